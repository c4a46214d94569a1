package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.sql.SqlText;

/** What all the blocks of one SQL statement share: the values that it is given, and names for its tables. */
final class Statement {
    /** A value that Java computes for the statement. */
    record Operand(Expression expression, OperandUsage usage) {}

    private final GraphCatalog catalog;
    private final Library library;
    private final List<Operand> constants = new ArrayList<>();
    private final List<Operand> inputs = new ArrayList<>();
    private final @Nullable Function<Expression, Optional<Value>> viewConstants;
    private int aliases;

    Statement(GraphCatalog catalog, Library library) {
        this(catalog, library, null);
    }

    /** @param viewConstants for a view, which is given nothing: the value of an expression, if that never changes */
    Statement(GraphCatalog catalog, Library library, @Nullable Function<Expression, Optional<Value>> viewConstants) {
        this.viewConstants = viewConstants;
        this.catalog = catalog;
        this.library = library;
    }

    GraphCatalog catalog() {
        return catalog;
    }

    Library library() {
        return library;
    }

    /** In the order of the columns of {@code given}. */
    List<Operand> constants() {
        return constants;
    }

    /** In the order of the columns of {@code input}. */
    List<Operand> inputs() {
        return inputs;
    }

    boolean isView() {
        return viewConstants != null;
    }

    String alias(String prefix) {
        return prefix + aliases++;
    }

    /** The column that has an expression's value. Literals are among these, so that like queries share a statement. */
    String operand(Expression expression, OperandUsage usage) {
        if (viewConstants != null) {
            return SqlText.literal(
                    usage.write(viewConstants.apply(expression).orElseThrow(Untranslatable::new)), usage.sqlType());
        }
        boolean constant = Calls.isConstant(expression, library);
        if (!Calls.isDeterministic(expression, library)
                || (!constant && usage == OperandUsage.CHOICES)
                || Calls.isCostly(expression, library)) {
            throw new Untranslatable();
        }
        List<Operand> operands = constant ? constants : inputs;
        Operand operand = new Operand(expression, usage);
        if (constant || !operands.contains(operand)) {
            operands.add(operand);
        }
        return (constant ? "given.c" : "input.c") + operands.lastIndexOf(operand);
    }

    /** What takes back the operands that are added from now on. */
    Runnable undo() {
        int constantCount = constants.size();
        int inputCount = inputs.size();
        return () -> {
            constants.subList(constantCount, constants.size()).clear();
            inputs.subList(inputCount, inputs.size()).clear();
        };
    }
}
