package org.ontograph.bench.mapped;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Value;
import org.ontograph.bench.server.Side;

/** Times a read with SQL over pgjdbc, prepared, and with Cypher over Bolt on each host, in turns. */
record TwinTimer(Connection connection, List<Side> hosts, double seconds) {
    private static final int FEWEST_ROUNDS = 3;

    /** A side's first run in its turn also pays for waking up, which depends on how long the others took. */
    private static final int RUNS_IN_A_TURN = 5;

    /** @param millis the median of SQL, and then of each host */
    record Times(List<Double> millis, boolean agree) {}

    Times time(TwinRead read) throws SQLException {
        try (PreparedStatement sql = connection.prepareStatement(read.sql().replace("$id", "?"))) {
            Random random = new Random(1);
            for (int side = 0; side <= hosts.size(); side++) {
                warm(read, sql, side, random);
            }
            return measure(read, sql, random);
        }
    }

    /** Alone, or a quick side would get only as many runs as the slowest has time for. */
    private void warm(TwinRead read, PreparedStatement sql, int side, Random random) throws SQLException {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        do {
            answer(read, sql, side, 1 + random.nextInt(read.ids()));
        } while (System.nanoTime() < end);
    }

    private List<@Nullable Object> answer(TwinRead read, PreparedStatement sql, int side, int id) throws SQLException {
        return side == 0 ? withSql(read, sql, id) : withCypher(read, hosts.get(side - 1), id);
    }

    private Times measure(TwinRead read, PreparedStatement sql, Random random) throws SQLException {
        List<List<Double>> times = Stream.<List<Double>>generate(ArrayList::new)
                .limit(1L + hosts.size())
                .toList();
        boolean agree = true;
        long end = System.nanoTime() + (long) (seconds * 1e9);
        for (int round = 0; round < FEWEST_ROUNDS || System.nanoTime() < end; round++) {
            int[] ids = random.ints(RUNS_IN_A_TURN, 1, read.ids() + 1).toArray();
            Set<List<List<String>>> answers = new HashSet<>();
            for (int turn = 0; turn < times.size(); turn++) {
                int side = (round + turn) % times.size();
                List<List<String>> answered = new ArrayList<>();
                for (int id : ids) {
                    long started = System.nanoTime();
                    List<@Nullable Object> cells = answer(read, sql, side, id);
                    times.get(side).add((System.nanoTime() - started) / 1e6);
                    answered.add(cells.stream().map(TwinTimer::text).toList());
                }
                answers.add(answered);
            }
            agree &= answers.size() == 1;
        }
        return new Times(
                times.stream()
                        .map(each -> each.stream().sorted().toList().get(each.size() / 2))
                        .toList(),
                agree);
    }

    private static List<@Nullable Object> withSql(TwinRead read, PreparedStatement sql, int id) throws SQLException {
        long uses = Pattern.compile("\\$id").matcher(read.sql()).results().count();
        for (int place = 1; place <= uses; place++) {
            sql.setInt(place, id);
        }
        List<@Nullable Object> cells = new ArrayList<>();
        try (ResultSet rows = sql.executeQuery()) {
            int width = rows.getMetaData().getColumnCount();
            while (rows.next()) {
                for (int column = 1; column <= width; column++) {
                    cells.add(rows.getObject(column));
                }
            }
        }
        return cells;
    }

    private static List<@Nullable Object> withCypher(TwinRead read, Side host, int id) {
        List<@Nullable Object> cells = new ArrayList<>();
        host.run(read.cypher(), Map.of("id", id))
                .rows()
                .forEach(row -> row.stream().map(Value::asObject).forEach(cells::add));
        return cells;
    }

    private static String text(@Nullable Object cell) {
        return String.valueOf(cell instanceof Number number ? (Object) number.doubleValue() : cell);
    }
}
