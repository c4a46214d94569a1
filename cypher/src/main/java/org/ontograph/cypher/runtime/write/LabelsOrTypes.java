package org.ontograph.cypher.runtime.write;

import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.Value;

/** The distinct labels or types that a pattern or an assignment gives for a row. */
@FunctionalInterface
interface LabelsOrTypes {
    List<String> evaluate(Value[] row, Execution execution);

    static LabelsOrTypes of(List<Expression> expressions, Compilation compilation) {
        List<String> written =
                expressions.stream().map(Effects::literal).distinct().toList();
        if (!written.contains(null)) {
            return (row, execution) -> written;
        }
        Evaluator[] evaluators = compilation.evaluators(expressions);
        return (row, execution) -> Arrays.stream(evaluators)
                .flatMap(names -> Names.listedBy(names.evaluate(row, execution)).stream())
                .distinct()
                .toList();
    }
}
