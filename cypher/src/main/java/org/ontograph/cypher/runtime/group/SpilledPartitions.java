package org.ontograph.cypher.runtime.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.spill.RunMerger;
import org.ontograph.cypher.runtime.spill.SpillFile;
import org.ontograph.cypher.runtime.spill.SpilledRows;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/**
 * The rows whose keys came too late for a full table, on disk in partitions by their hash. Each gains a last slot with its
 * serial number, by which the partitions' results are merged: a query cannot tell by their order that they were here.
 */
final class SpilledPartitions {
    private static final int PARTITION_BITS = 5;

    private final SpillFile file;
    private final SpilledRows[] partitions = new SpilledRows[1 << PARTITION_BITS];
    private long count;

    SpilledPartitions(Arguments arguments) {
        file = new SpillFile(arguments);
        Arrays.setAll(partitions, i -> file.newRun());
    }

    void add(Value[] row, int hash) {
        Value[] numbered = Arrays.copyOf(row, row.length + 1);
        numbered[row.length] = new IntegerValue(count++);
        partitions[hash >>> (Integer.SIZE - PARTITION_BITS)].add(numbered);
    }

    /** @param reduction gives a row for each key of a partition, in the order and with the last slot of the key's first row */
    Rows reduce(UnaryOperator<Rows> reduction) {
        List<SpilledRows> results = new ArrayList<>();
        for (SpilledRows partition : partitions) {
            results.add(file.newRun().addAll(reduction.apply(partition.rows())));
        }
        return RunMerger.of(
                        results, Comparator.comparingLong(row -> ((IntegerValue) row[row.length - 1]).value()), file)
                .map(batch -> {
                    batch.replaceAll(row -> Arrays.copyOf(row, row.length - 1));
                    return batch;
                })
                .atEnd(file::close);
    }
}
