package org.ontograph.store.mapped.pushdown;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.read.Handles;
import org.ontograph.store.mapped.read.MappedReader;
import org.ontograph.store.mapped.sql.NumberedInput;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Backoff;
import org.ontograph.store.pushdown.Fragments;
import org.ontograph.store.pushdown.Untranslatable;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/** A relation as a whole statement. It is given one row as constants, and several as arrays that it is joined to. */
final class TableFragment implements Fragment {
    private static final int MOST_ROWS = 1_000_000;

    /** Where a later LIMIT may need only the first few, more rows than this stream better in batches. */
    private static final int MOST_ROWS_BEFORE_LIMIT = 8192;

    private static final int ROW_BYTES = 160;

    private final Statement statement;
    private final List<OutputColumn> columns;
    private final String query;
    private final boolean mayFail;
    private final int mostRows;
    private final List<Statement.Operand> constants = new ArrayList<>();
    private final List<Statement.Operand> inputs = new ArrayList<>();
    private final Backoff backoff = new Backoff();
    private final PlanChoice forOneRow = new PlanChoice(System::nanoTime);
    private final PlanChoice forManyRows = new PlanChoice(System::nanoTime);

    private TableFragment(Statement statement, List<OutputColumn> columns, String marked, int mostRows) {
        this.statement = statement;
        this.columns = columns;
        this.mostRows = mostRows;
        this.query = Statement.withoutFailureMarks(marked);
        this.mayFail = query.length() < marked.length();
        Statement.MARK
                .matcher(query)
                .results()
                .map(mark -> statement.operandAt(mark.group(1)))
                .distinct()
                .forEach(operand -> (Calls.isConstant(operand.expression(), statement.library()) ? constants : inputs)
                        .add(operand));
    }

    /** @param rest the steps that take its rows */
    static Optional<TableFragment> of(Statement statement, Relation relation, List<Step> rest, Set<String> results) {
        Set<String> read = Fragments.readBy(rest, results);
        Set<String> inspected = Fragments.readBy(
                rest.stream()
                        .filter(step -> step instanceof Project || step instanceof Filter)
                        .toList(),
                results);
        try {
            Branch branch = relation.united(read, statement);
            List<OutputColumn> columns = branch.terms().entrySet().stream()
                    .filter(entry -> read.contains(entry.getKey()))
                    .map(entry -> OutputColumn.of(
                            entry.getKey(), entry.getValue(), inspected.contains(entry.getKey()) && !narrows(rest)))
                    .toList();
            String record = TypedSql.record(columns.stream()
                    .flatMap(column -> column.fields(branch.joins()).stream())
                    .toList());
            String query = branch.joins().select(record) + branch.orderBy(relation.order());
            return Optional.of(
                    new TableFragment(statement, columns, query, isLimited(rest) ? MOST_ROWS_BEFORE_LIMIT : MOST_ROWS));
        } catch (Untranslatable e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Expression> constants() {
        return constants.stream().map(Statement.Operand::expression).toList();
    }

    @Override
    public List<Expression> inputs() {
        return inputs.stream().map(Statement.Operand::expression).toList();
    }

    @Override
    public List<String> outputs() {
        return columns.stream().map(OutputColumn::variable).toList();
    }

    @Override
    public String text() {
        return fill(operand -> parameter(operand.form().sqlType()));
    }

    @Override
    public Optional<List<Output>> run(List<Value> values, List<Value[]> rows, QueryContext context) {
        boolean many = rows.size() > 1 && !inputs.isEmpty();
        Map<Statement.Operand, @Nullable String> texts = new HashMap<>();
        try {
            for (int i = 0; i < constants.size(); i++) {
                texts.put(constants.get(i), constants.get(i).form().write(values.get(i)));
            }
            for (int i = 0; i < inputs.size(); i++) {
                OperandForm form = inputs.get(i).form();
                List<@Nullable String> column = new ArrayList<>(rows.size());
                for (Value[] row : rows) {
                    column.add(form.write(row[i]));
                }
                texts.put(inputs.get(i), many ? SqlText.arrayText(column) : column.get(0));
            }
        } catch (Untranslatable e) {
            return Optional.empty();
        }
        long rowBytes =
                ROW_BYTES + columns.stream().mapToLong(OutputColumn::heapBytes).sum();
        int most = (int) Math.min(mostRows, context.guard().memoryLimit() / 2 / rowBytes);
        MappedReader reader = context.service(MappedReader.class);
        return backoff.attempt(() -> fetch(texts, many, most, reader.sql())
                .map(records -> read(records, many, reader))
                .filter(found -> (long) found.size() * (many ? 1 : rows.size()) <= most)
                .map(found -> many ? found : forEach(rows.size(), found)));
    }

    private Optional<PackedRows> fetch(
            Map<Statement.Operand, @Nullable String> texts, boolean many, int most, Sql sql) {
        Supplier<String> withValues = () ->
                whole(many, String.valueOf(most + 1), (operand, type) -> SqlText.literal(texts.get(operand), type));
        Supplier<PackedRows> prepared = () -> {
            List<@Nullable String> parameters = new ArrayList<>();
            String text = whole(many, "ontograph.without_workers(" + (most + 1) + ")", (operand, type) -> {
                parameters.add(texts.get(operand));
                return parameter(type);
            });
            return sql.packed(text, parameters.toArray());
        };
        List<PackedRows> result = new ArrayList<>();
        Runnable running = () -> result.add((many ? forManyRows : forOneRow).run(planning -> switch (planning) {
            case PREPARED -> prepared.get();
            case FOR_VALUES -> sql.packedWithOwnPlan(withValues.get());
            case FOR_SCANS -> sql.packed("SELECT ontograph.run_scanning(?)", withValues.get());
        }));
        try {
            if (mayFail) {
                sql.attemptOnData(running);
            } else {
                running.run();
            }
        } catch (CypherException e) {
            if (!Sql.isTooLarge(e)) {
                throw e;
            }
        }
        return result.stream().findFirst();
    }

    /** @param value gives SQL for an operand as a type, and is called in the order of the text */
    private String whole(boolean many, String limit, BiFunction<Statement.Operand, String, String> value) {
        String records = many
                ? "SELECT " + TypedSql.record(List.of("input.place")) + " || found.record FROM "
                        + NumberedInput.source(
                                "input",
                                inputs.stream()
                                        .map(input -> value.apply(input, "text[]"))
                                        .toList())
                        + ", LATERAL ("
                : "";
        records += fill(operand -> many && inputs.contains(operand)
                ? "input.c" + inputs.indexOf(operand) + "::" + operand.form().sqlType()
                : value.apply(operand, operand.form().sqlType()));
        records += (many ? ") found (record)" : "") + " LIMIT " + limit;
        return columns.stream().anyMatch(OutputColumn::isUnbounded) ? Sql.bounded(records) : records;
    }

    private String fill(Function<Statement.Operand, String> value) {
        return Statement.MARK
                .matcher(query)
                .replaceAll(mark -> Matcher.quoteReplacement(value.apply(statement.operandAt(mark.group(1)))));
    }

    /** The subquery converts it once, and the cast after that keeps ANY from taking it for a list of rows. */
    private static String parameter(String sqlType) {
        return "(SELECT ?::text::" + sqlType + ")::" + sqlType;
    }

    private List<Output> read(PackedRows packed, boolean many, MappedReader reader) {
        RecordReader records = new RecordReader(packed);
        List<Handles> handles =
                columns.stream().map(column -> reader.newHandles()).toList();
        List<Output> found = new ArrayList<>();
        while (records.next()) {
            int input = 0;
            if (many) {
                input = NumberedInput.place(records);
                records.next();
            }
            Value[] values = new Value[columns.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = columns.get(i).read(records, handles.get(i));
            }
            found.add(new Output(input, values));
        }
        found.sort(Comparator.comparingInt(Output::input));
        return found;
    }

    /** The same rows for each of so many inputs. */
    private static List<Output> forEach(int inputs, List<Output> found) {
        return inputs == 1
                ? found
                : IntStream.range(0, inputs)
                        .boxed()
                        .flatMap(input -> found.stream().map(output -> new Output(input, output.values())))
                        .toList();
    }

    /** Whether the steps are likely to drop most rows before anybody looks at their properties. */
    private static boolean narrows(List<Step> steps) {
        return steps.stream()
                .anyMatch(step -> step instanceof Aggregate || step instanceof Slice || step instanceof Distinct);
    }

    private static boolean isLimited(List<Step> steps) {
        return steps.stream()
                .filter(step -> step instanceof Sort || step instanceof Aggregate || step instanceof Slice)
                .findFirst()
                .filter(step -> step instanceof Slice slice && slice.limit() != null)
                .isPresent();
    }
}
