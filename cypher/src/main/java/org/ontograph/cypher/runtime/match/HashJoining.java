package org.ontograph.cypher.runtime.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.ImportedValues;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.MemoryAccount;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.RunLocal;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Joins rows with those of another plan, which it keeps in a hash table. */
public final class HashJoining implements Operator {
    /** Beyond this, the plan runs again for each batch, and only the rows that the batch asks for are kept. */
    private static final long MOST_BYTES = 96 << 20;

    private static final long ROW_BYTES = 96;

    private final Subplan build;
    private final int[] imports;
    private final Evaluator[] probeKeys;
    private final Evaluator[] buildKeys;
    private final int[] payload;
    private final RunLocal<Tables> lasting;

    public HashJoining(HashJoin join, Compilation compilation) {
        build = compilation.subplan(join.build());
        imports = compilation.slots(List.copyOf(join.build().imports()));
        probeKeys = compilation.evaluators(join.probeKeys());
        buildKeys = compilation.evaluators(
                join.buildKeys().stream().map(Variable::new).toList());
        payload = compilation.slots(join.payload());
        lasting = compilation.newLocal(execution -> new Tables(execution, execution));
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        Tables tables = execution.writes() ? new Tables(arguments, execution) : execution.get(lasting);
        return new Fanout(input, arguments, batch -> {
            List<Value> keys =
                    batch.stream().map(row -> key(probeKeys, row, execution)).toList();
            tables.startBatch(keys);
            return index -> {
                Value[] row = batch.get(index);
                return keys.get(index).isNull()
                        ? Matches.NONE
                        : Matches.each(tables.find(row, keys.get(index)), values -> {
                            for (int i = 0; i < payload.length; i++) {
                                row[payload[i]] = values[i];
                            }
                        });
            };
        });
    }

    /** Null if any part is. */
    private static Value key(Evaluator[] parts, Value[] row, Execution execution) {
        if (parts.length == 1) {
            return parts[0].evaluate(row, execution);
        }
        List<Value> values = Arrays.asList(Evaluator.evaluateAll(parts, row, execution));
        return values.contains(NullValue.NULL) ? NullValue.NULL : new ListValue(values);
    }

    /** A table for each combination of imported values that was met. */
    private final class Tables {
        private final MemoryAccount memory;
        private final Execution execution;
        private final Map<ImportedValues, Map<Value, List<Value[]>>> byImports = new HashMap<>();
        private long held;

        /** Null for as long as whole tables fit. */
        private @Nullable Set<Value> wanted;

        private List<Value> batchKeys = List.of();

        Tables(MemoryAccount memory, Execution execution) {
            this.memory = memory;
            this.execution = execution;
        }

        void startBatch(List<Value> keys) {
            batchKeys = keys;
            if (wanted != null) {
                wanted = new HashSet<>(keys);
                clear();
            }
        }

        List<Value[]> find(Value[] row, Value key) {
            ImportedValues imported = new ImportedValues(row, imports);
            Map<Value, List<Value[]>> table = byImports.get(imported);
            if (table == null) {
                if (held > MOST_BYTES / 2) {
                    clear();
                }
                table = load(row);
                hold(imported.footprint());
                byImports.put(imported, table);
            }
            return table.getOrDefault(key, List.of());
        }

        private Map<Value, List<Value[]>> load(Value[] argument) {
            Map<Value, List<Value[]>> table = new HashMap<>();
            Rows rows = build.run(build.arguments(List.<Value[]>of(argument), execution));
            for (List<Value[]> batch = rows.next(); !batch.isEmpty(); batch = rows.next()) {
                for (Value[] row : batch) {
                    Value key = key(buildKeys, row, execution);
                    if (!key.isNull() && (wanted == null || wanted.contains(key))) {
                        add(table, key, payloadOf(row));
                    }
                }
                if (wanted == null && held > MOST_BYTES) {
                    table = narrowed(table);
                }
            }
            return table;
        }

        private Map<Value, List<Value[]>> narrowed(Map<Value, List<Value[]>> table) {
            wanted = new HashSet<>(batchKeys);
            clear();
            Map<Value, List<Value[]>> kept = new HashMap<>();
            wanted.forEach(key -> table.getOrDefault(key, List.of()).forEach(values -> add(kept, key, values)));
            return kept;
        }

        private Value[] payloadOf(Value[] row) {
            Value[] values = new Value[payload.length];
            Arrays.setAll(values, i -> Evaluator.read(row, payload[i]));
            return values;
        }

        private void add(Map<Value, List<Value[]>> table, Value key, Value[] values) {
            long bytes = ROW_BYTES + Footprint.of(key);
            for (Value value : values) {
                bytes += Footprint.of(value);
            }
            hold(bytes);
            table.computeIfAbsent(key, first -> new ArrayList<>(1)).add(values);
        }

        private void hold(long bytes) {
            memory.reserve(bytes);
            held += bytes;
        }

        private void clear() {
            byImports.clear();
            memory.release(held);
            held = 0;
        }
    }
}
