package org.ontograph.transfer.cypher;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.TransferException;

/** Writes statements down as a script that cypher-shell and {@code ontograph import} both run. */
public record ScriptWriter(Writer script) implements StatementTarget {
    @Override
    public void executeForEach(List<Value> rows, String statement) {
        execute(withLiteralRows(rows, statement));
    }

    static String withLiteralRows(List<Value> rows, String statement) {
        String version = rows.stream().anyMatch(VectorsAndUuids::occurIn) ? "CYPHER 25 " : "";
        return rows.stream()
                .map(Literals::of)
                .collect(Collectors.joining(",\n  ", version + "UNWIND [\n  ", "\n] AS row\n" + statement));
    }

    @Override
    public void execute(String statement) {
        try {
            script.append(statement).append(";\n");
        } catch (IOException failure) {
            throw new TransferException("Cannot write the script: " + failure.getMessage(), failure);
        }
    }
}
