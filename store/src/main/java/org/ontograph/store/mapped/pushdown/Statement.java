package org.ontograph.store.mapped.pushdown;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Mapping;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.pushdown.Untranslatable;
import org.ontograph.store.sql.SqlText;

/**
 * What all the parts of one SQL statement share. Its operands stand in the text as marks, which no name or literal can
 * contain, so that a translation that is given up leaves nothing behind.
 */
final class Statement {
    static final Pattern MARK = Pattern.compile("\0(\\d+)\0");

    /** Stands before SQL that some values make fail, as by an overflow. */
    static final String MAY_FAIL = "\0!\0";

    /** A value that Java computes for the statement. */
    record Operand(Expression expression, OperandForm form) {}

    private final Mapping mapping;
    private final Library library;
    private final Set<String> keysRead;
    private final Function<Expression, Optional<Value>> constants;
    private final List<Operand> operands = new ArrayList<>();
    private final Set<String> withheld = new HashSet<>();

    /**
     * @param keysRead the property keys that the plan mentions
     * @param constants the value of an expression, if it is known already
     */
    Statement(Mapping mapping, Library library, Set<String> keysRead, Function<Expression, Optional<Value>> constants) {
        this.mapping = mapping;
        this.library = library;
        this.keysRead = keysRead;
        this.constants = constants;
    }

    Library library() {
        return library;
    }

    Set<String> keysRead() {
        return keysRead;
    }

    /** Asks the mapping for tables. It is for the operators to tell that one is damaged, if they need it. */
    List<ElementTable> tables(Function<Mapping, List<ElementTable>> lookup) {
        try {
            return lookup.apply(mapping);
        } catch (CypherException e) {
            throw new Untranslatable();
        }
    }

    Optional<Value> known(Expression expression) {
        return constants.apply(expression);
    }

    /** Notes a variable that is bound only after the statement has run. */
    void withhold(String variable) {
        withheld.add(variable);
    }

    void requireAvailable(Set<String> variables) {
        if (!Collections.disjoint(variables, withheld)) {
            throw new Untranslatable();
        }
    }

    /** SQL for the value of an expression that reads nothing of this statement's. */
    String operand(Expression expression, OperandForm form) {
        Optional<Value> value = known(expression);
        if (value.isPresent()) {
            return SqlText.literal(form.write(value.get()), form.sqlType());
        }
        requireAvailable(Expressions.freeVariables(expression));
        if (!Calls.isDeterministic(expression, library)
                || Calls.isCostly(expression, library)
                || (form instanceof OperandForm.Choices && !Calls.isConstant(expression, library))) {
            throw new Untranslatable();
        }
        Operand operand = new Operand(expression, form);
        if (!operands.contains(operand)) {
            operands.add(operand);
        }
        return "\0" + operands.indexOf(operand) + "\0";
    }

    /** The operand of a {@link #MARK}, by the digits in it. */
    Operand operandAt(String digits) {
        return operands.get(Integer.parseInt(digits));
    }

    /** A node or a relationship that the statement is given. */
    Term.Element given(String variable, Entity entity) {
        List<Row> rows = new ArrayList<>();
        for (ElementTable table : mapping.usable(entity, List.of()).toList()) {
            List<String> key = IntStream.range(0, table.key().size())
                    .mapToObj(place -> new OperandForm.KeyColumn(table, place))
                    .map(column -> column.valueOf(operand(new Variable(variable), column)))
                    .toList();
            rows.add(Row.ofKey(table, key, true));
        }
        if (rows.isEmpty()) {
            throw new Untranslatable();
        }
        return new Term.Element(rows);
    }

    static String withoutFailureMarks(String sql) {
        return sql.replace(MAY_FAIL, "");
    }
}
