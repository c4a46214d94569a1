package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.StoredSession;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.pushdown.Statement.Operand;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;

/** A block as a whole statement: its operands come first, and its rows leave packed. */
final class SqlFragment implements Fragment {
    private static final int MOST_ROWS_PER_INPUT = 64;

    private final List<Operand> constants;
    private final List<Operand> inputs;
    private final List<OutputColumn> columns = new ArrayList<>();
    private final String text;
    private final int mostRows;
    private final Backoff backoff = new Backoff();

    /**
     * @param read the variables that later steps read
     * @param inspected those whose labels or properties they may want
     * @param mostRows beyond how many rows, and some for each input, it declines
     */
    SqlFragment(Block block, Set<String> read, Set<String> inspected, int mostRows) {
        this.mostRows = mostRows;
        Statement statement = block.statement();
        constants = List.copyOf(statement.constants());
        inputs = List.copyOf(statement.inputs());
        List<String> selected = new ArrayList<>(List.of(block.doubt() + " AS doubt"));
        List<String> fields = new ArrayList<>(
                List.of(PackedRows.int4(inputs.isEmpty() ? "1" : "input.place"), PackedRows.bool("found.doubt")));
        block.terms().forEach((variable, term) -> {
            if (read.contains(variable)) {
                List<String> names = new ArrayList<>();
                for (String column : term.columns()) {
                    names.add("found.o" + selected.size());
                    selected.add(column + " AS o" + selected.size());
                }
                OutputColumn column = new OutputColumn(variable, term.representation(), inspected.contains(variable));
                columns.add(column);
                fields.add(column.fields(names, statement.catalog().tables()));
            }
        });
        Select whole = new Select(true);
        if (!constants.isEmpty()) {
            whole.sources().add("(SELECT " + each(constants, "?::text::%s AS c%d") + " OFFSET 0) given");
        }
        if (!inputs.isEmpty()) {
            whole.sources()
                    .add("unnest(" + each(inputs, "?::text::%s[]") + ") WITH ORDINALITY input (" + each(inputs, "c%2$d")
                            + ", place)");
        }
        whole.probe(block.select().text(String.join(", ", selected)), "found");
        whole.ending().add("LIMIT ?");
        text = whole.text(PackedRows.record(fields.toArray(String[]::new)));
    }

    @Override
    public List<Expression> constants() {
        return constants.stream().map(Operand::expression).toList();
    }

    @Override
    public List<Expression> inputs() {
        return inputs.stream().map(Operand::expression).toList();
    }

    @Override
    public List<String> outputs() {
        return columns.stream().map(OutputColumn::variable).toList();
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public Optional<List<Output>> run(List<Value> values, List<Value[]> rows, QueryContext context) {
        StoredSession session = context.service(GraphSession.class).stored();
        int most = mostRows + MOST_ROWS_PER_INPUT * rows.size();
        @Nullable Object[] parameters;
        try {
            parameters = parameters(values, rows, most + 1);
        } catch (Untranslatable e) {
            return Optional.empty();
        }
        return backoff.attempt(() -> fetch(parameters, session).filter(found -> found.size() <= most));
    }

    private Optional<List<Output>> fetch(@Nullable Object[] parameters, StoredSession session) {
        try {
            return Optional.of(read(session.sql().packed(text, parameters), session));
        } catch (Untranslatable e) {
            return Optional.empty();
        } catch (CypherException e) {
            if (Sql.isTooLarge(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private @Nullable Object[] parameters(List<Value> values, List<Value[]> rows, int limit) {
        List<@Nullable Object> parameters = new ArrayList<>();
        for (int i = 0; i < constants.size(); i++) {
            parameters.add(constants.get(i).usage().write(values.get(i)));
        }
        for (int i = 0; i < inputs.size(); i++) {
            List<@Nullable String> column = new ArrayList<>(rows.size());
            for (Value[] row : rows) {
                column.add(inputs.get(i).usage().write(row[i]));
            }
            parameters.add(column);
        }
        parameters.add((long) limit);
        return parameters.toArray();
    }

    private List<Output> read(PackedRows packed, StoredSession session) {
        List<Handles> handles =
                columns.stream().map(column -> session.newHandles()).toList();
        List<Output> found = new ArrayList<>();
        while (packed.hasNext()) {
            int input = packed.readInt() - 1;
            if (packed.readBoolean()) {
                throw new Untranslatable();
            }
            Value[] values = new Value[columns.size()];
            Arrays.setAll(values, i -> columns.get(i).read(packed, handles.get(i)));
            if (session.isInMemory()) {
                Arrays.setAll(
                        values,
                        i -> values[i] instanceof NodeValue node
                                ? session.nodeHandles(new long[] {node.id()}).get(0)
                                : values[i]);
            }
            found.add(new Output(input, values));
        }
        found.sort(Comparator.comparingInt(Output::input));
        return found;
    }

    private static String each(List<Operand> operands, String format) {
        return IntStream.range(0, operands.size())
                .mapToObj(i -> String.format(
                        Locale.ROOT, format, operands.get(i).usage().sqlType(), i))
                .collect(Collectors.joining(", "));
    }
}
