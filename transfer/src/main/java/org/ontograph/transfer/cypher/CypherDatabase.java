package org.ontograph.transfer.cypher;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.GraphSize;

/** A graph that answers Cypher: one of ours, or a Neo4j database. */
public interface CypherDatabase extends StatementTarget {
    String name();

    void query(String statement, Map<String, Value> parameters, Consumer<List<Value>> rows);

    @Override
    default void execute(String statement) {
        query(statement, Map.of(), row -> {});
    }

    @Override
    default void executeForEach(List<Value> rows, String statement) {
        query("UNWIND $rows AS row " + statement, Map.of("rows", new ListValue(rows)), row -> {});
    }

    default List<List<Value>> rows(String statement) {
        List<List<Value>> rows = new ArrayList<>();
        query(statement, Map.of(), rows::add);
        return rows;
    }

    default GraphSize counts() {
        return new GraphSize(count("MATCH (n) RETURN count(n)"), count("MATCH ()-[r]->() RETURN count(r)"));
    }

    private long count(String statement) {
        return ((IntegerValue) rows(statement).get(0).get(0)).value();
    }
}
