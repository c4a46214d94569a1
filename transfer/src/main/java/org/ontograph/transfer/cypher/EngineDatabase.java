package org.ontograph.transfer.cypher;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.Engine;
import org.ontograph.engine.Request;

/** One of our graphs, in the transaction that is open on the engine's connection. It never commits. */
public record EngineDatabase(Engine engine, String name) implements CypherDatabase {
    @Override
    public void query(String statement, Map<String, Value> parameters, Consumer<List<Value>> rows) {
        try (Result result = engine.run(new Request(name, statement, parameters, false, true, 0))) {
            boolean hasMoreWrites;
            do {
                // CALL IN TRANSACTIONS asks for commits here. An import is one transaction, so it gets none.
                hasMoreWrites = result.advance();
            } while (hasMoreWrites);
            for (List<Value[]> batch = result.nextRows(); !batch.isEmpty(); batch = result.nextRows()) {
                batch.forEach(row -> rows.accept(Arrays.asList(row)));
            }
        }
    }
}
