package org.ontograph.transfer.cypher;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.stream.Collectors;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.TransferException;

/** Writes statements down as a script that cypher-shell and {@code ontograph import} both run. */
public record ScriptWriter(Writer script) implements StatementTarget {
    /** How a statement that has parameters begins. Its rows take the parameter's place, one on each line. */
    static final String UNWIND_ROWS = "UNWIND $rows AS row ";

    @Override
    public void execute(String statement, Map<String, Value> parameters) {
        try {
            if (parameters.get("rows") instanceof ListValue rows) {
                script.write(rows.elements().stream()
                        .map(Literals::of)
                        .collect(Collectors.joining(",\n  ", "UNWIND [\n  ", "\n] AS row\n")));
                script.write(statement.substring(UNWIND_ROWS.length()));
            } else {
                script.write(statement);
            }
            script.write(";\n");
        } catch (IOException failure) {
            throw new TransferException("Cannot write the script: " + failure.getMessage(), failure);
        }
    }
}
