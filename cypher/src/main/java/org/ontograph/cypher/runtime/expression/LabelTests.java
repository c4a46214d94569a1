package org.ontograph.cypher.runtime.expression;

import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.LabelExpression.And;
import org.ontograph.cypher.ast.LabelExpression.Dynamic;
import org.ontograph.cypher.ast.LabelExpression.Name;
import org.ontograph.cypher.ast.LabelExpression.Not;
import org.ontograph.cypher.ast.LabelExpression.Or;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** Tests a node's labels or a relationship's type. */
final class LabelTests {
    @FunctionalInterface
    private interface Test {
        boolean passes(EntityValue entity, Value[] row, Execution execution);
    }

    private LabelTests() {}

    static Evaluator of(Expression.HasLabels has, Compilation compilation) {
        Evaluator subject = compilation.evaluator(has.subject());
        Test test = compile(has.labels(), compilation);
        return (row, execution) -> {
            Value value = subject.evaluate(row, execution);
            if (value instanceof EntityValue entity) {
                return BooleanValue.of(test.passes(entity, row, execution));
            }
            if (value.isNull()) {
                return value;
            }
            throw Types.mismatch("a node or a relationship", value);
        };
    }

    private static Test compile(LabelExpression labels, Compilation compilation) {
        if (labels instanceof Name name) {
            String label = name.name().intern();
            return (entity, row, execution) -> entity.hasLabelOrType(label);
        } else if (labels instanceof Dynamic dynamic) {
            Evaluator names = compilation.evaluator(dynamic.names());
            return (entity, row, execution) -> {
                Stream<String> each = Names.listedBy(names.evaluate(row, execution)).stream();
                return dynamic.all() ? each.allMatch(entity::hasLabelOrType) : each.anyMatch(entity::hasLabelOrType);
            };
        } else if (labels instanceof Not not) {
            Test operand = compile(not.operand(), compilation);
            return (entity, row, execution) -> !operand.passes(entity, row, execution);
        } else if (labels instanceof And and) {
            return decidedBy(false, and.operands(), compilation);
        } else if (labels instanceof Or or) {
            return decidedBy(true, or.operands(), compilation);
        }
        return (entity, row, execution) ->
                !(entity instanceof NodeValue node && node.unorderedLabels().isEmpty());
    }

    private static Test decidedBy(boolean deciding, List<LabelExpression> operands, Compilation compilation) {
        List<Test> tests =
                operands.stream().map(operand -> compile(operand, compilation)).toList();
        return (entity, row, execution) -> {
            for (Test test : tests) {
                if (test.passes(entity, row, execution) == deciding) {
                    return deciding;
                }
            }
            return !deciding;
        };
    }
}
