package org.ontograph.compat.nested;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.CounterMaps;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.periodic.iterate}: runs an action on the rows of a statement, with a commit after each batch. */
final class PeriodicIterate implements Procedure.Steps {
    private enum BatchMode {
        BATCH,
        BATCH_SINGLE,
        SINGLE
    }

    private static final int DEFAULT_BATCH_SIZE = 10_000;
    private static final Pattern UNWINDS_BATCH = Pattern.compile("(?i)UNWIND\\s+\\$_batch\\s+AS\\s");

    private final QueryContext context;
    private final Config config;
    private final Map<String, Value> parameters;
    private final BatchRunner<MapValue> batches;
    private final String action;
    private final boolean rowByRow;
    private final Counters updates = new Counters();

    static PeriodicIterate start(Value[] arguments, QueryContext context) {
        return new PeriodicIterate(
                Read.string(arguments[0], "cypherIterate"),
                Read.string(arguments[1], "cypherAction"),
                Config.of(arguments[2]),
                context);
    }

    PeriodicIterate(String statement, String written, Config config, QueryContext context) {
        this.context = context;
        this.config = config;
        parameters = Read.map(config.get("params"), "params");
        QueryContext.Table source = context.run(statement, parameters, true);
        batches = new BatchRunner<>(NestedStatements.maps(source), config, DEFAULT_BATCH_SIZE, context.graph());

        BatchMode mode =
                config.choice("batchMode", config.flag("iterateList", true) ? BatchMode.BATCH : BatchMode.SINGLE);
        boolean bindsColumnsItself = source.columns().stream()
                .anyMatch(column -> Pattern.compile("\\$" + Pattern.quote(column) + "\\s+(?i:AS)\\s")
                        .matcher(written)
                        .find());
        rowByRow = bindsColumnsItself || mode == BatchMode.SINGLE;
        if (bindsColumnsItself
                || mode == BatchMode.BATCH_SINGLE
                || UNWINDS_BATCH.matcher(written).find()) {
            action = written;
        } else if (rowByRow) {
            action = NestedStatements.binding(source.columns(), name -> "$" + name) + written;
        } else {
            action = "UNWIND $_batch AS _batch " + NestedStatements.binding(source.columns(), name -> "_batch." + name)
                    + written;
        }
    }

    @Override
    public boolean step() {
        List<Counters> changes = new ArrayList<>();
        long committedBefore = batches.committed();
        boolean worked = batches.next(batch -> {
            changes.clear();
            for (MapValue row : rowByRow ? batch : List.of(MapValue.EMPTY)) {
                Map<String, Value> values = new HashMap<>(parameters);
                values.putAll(row.entries());
                values.put("_batch", ListValue.copyOf(batch));
                values.put("_count", new IntegerValue(batches.done()));
                changes.add(context.run(action, values, true).counters());
            }
        });
        if (batches.committed() > committedBefore) {
            for (Counters.Counter counter : Counters.Counter.values()) {
                changes.forEach(change -> updates.add(counter, change.get(counter)));
            }
        }
        return worked;
    }

    /** The values of {@link BatchRunner#columns}. */
    Fields report() {
        return batches.report();
    }

    @Override
    public List<Value[]> result() {
        long kept = config.integer("failedParams", -1);
        Fields failedParameters = new Fields();
        if (kept >= 0) {
            batches.failed()
                    .forEach((number, rows) -> failedParameters.put(
                            number.toString(),
                            ListValue.copyOf(rows.subList(0, (int) Math.min(rows.size() - 1L, kept) + 1))));
        }
        return Rows.one(report().put("wasTerminated", false)
                .put("failedParams", failedParameters)
                .put("updateStatistics", CounterMaps.ofData(updates))
                .toRow());
    }
}
