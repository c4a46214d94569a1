package org.ontograph.bench;

import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/** One query that reads, with other parameters each round. */
class Read implements Workload {
    private final String name;
    private final IntFunction<String> query;
    private final Function<Random, Map<String, Object>> parameters;

    Read(String name, IntFunction<String> query, Function<Random, Map<String, Object>> parameters) {
        this.name = name;
        this.query = query;
        this.parameters = parameters;
    }

    Read(String name, String query, Function<Random, Map<String, Object>> parameters) {
        this(name, round -> query, parameters);
    }

    /** Neighbouring seeds would give a plain Random nearly the same first number. */
    static Random random(int round) {
        return new Random(new SplittableRandom(round).nextLong());
    }

    @Override
    public final String name() {
        return name;
    }

    final String query(int round) {
        return query.apply(round);
    }

    final Map<String, Object> parameters(int round) {
        return parameters.apply(random(round));
    }

    @Override
    public Answer run(Side side, int round) {
        return side.run(query(round), parameters(round));
    }
}
