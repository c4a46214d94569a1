package org.ontograph.bench;

import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/**
 * A statement that writes rows of its own each round. Both hosts share a graph, so each side has its own rows: the second
 * to write the same vector, or to link the same nodes, would have less to do.
 */
final class Write implements Workload {
    /** Makes one of a statement's rows. */
    @FunctionalInterface
    interface RowMaker {
        Map<String, Object> make(long id, Random random);
    }

    private final String name;
    private final int size;
    private final RowMaker maker;
    private final @Nullable String setUp;
    private final String statement;
    private final String cleanUp;
    private Map<String, Object> parameters = Map.of();

    /** Both statements get the round's {@code $rows}. */
    Write(String name, int size, RowMaker maker, @Nullable String setUp, String statement, String cleanUp) {
        this.name = name;
        this.size = size;
        this.maker = maker;
        this.setUp = setUp;
        this.statement = statement;
        this.cleanUp = cleanUp;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void prepare(Side side, int round) {
        int turn = round * Side.NAMES.size() + side.index();
        Random random = Read.random(turn);
        long first = (long) turn << 20;
        parameters = Map.of(
                "id",
                first,
                "rows",
                LongStream.range(first, first + size)
                        .mapToObj(id -> maker.make(id, random))
                        .toList());
        if (setUp != null) {
            side.run(setUp, parameters);
        }
    }

    @Override
    public Answer run(Side side, int round) {
        return side.run(statement, parameters);
    }

    @Override
    public void finish(Side side) {
        side.run(cleanUp);
    }
}
