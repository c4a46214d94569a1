package org.ontograph.transfer.cypher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.TransferException;

/** Runs a script written for cypher-shell, such as APOC's exports, in the transaction that is open. */
public final class ScriptRunner {
    private static final Pattern PARAMETER = Pattern.compile(":params?\\s+`?(\\w+)`?\\s*=>(.+)");
    private static final Pattern PARAMETERS = Pattern.compile(":params?\\s+(\\{.*})");

    private final CypherDatabase database;
    private final Progress progress;
    private final Map<String, Value> parameters = new HashMap<>();
    private long statements;

    public ScriptRunner(CypherDatabase database, Progress progress) {
        this.database = database;
        this.progress = progress;
    }

    public void run(Path script) {
        try (Reader text = new BufferedReader(new InputStreamReader(InputFiles.open(script), UTF_8.newDecoder()))) {
            ScriptReader steps = new ScriptReader(text, script.toString());
            for (ScriptReader.Step step = steps.next(); step != null; step = steps.next()) {
                try {
                    run(step);
                } catch (CypherException failure) {
                    throw new TransferException(
                            "In the statement at " + step.place() + ": " + failure.getMessage(), failure);
                }
                progress.counted(++statements, "Statements");
            }
        } catch (CharacterCodingException failure) {
            throw new TransferException(script + " is not UTF-8 text. Save it as UTF-8.", failure);
        } catch (FileSystemException failure) {
            throw new TransferException(script + " is not a file that can be read", failure);
        } catch (IOException failure) {
            throw InputFiles.unreadable(script, failure);
        }
    }

    private void run(ScriptReader.Step step) {
        String text = step.text();
        Matcher one = PARAMETER.matcher(text);
        Matcher several = PARAMETERS.matcher(text);
        if (!text.startsWith(":")) {
            database.query(text, parameters, row -> {});
        } else if (one.matches()) {
            bind("{`" + one.group(1) + "`: " + one.group(2) + "\n}");
        } else if (several.matches()) {
            bind(several.group(1));
        } else if (!text.equals(":begin") && !text.equals(":commit")) {
            throw new TransferException(
                    step.place() + ": of the shell's commands, only :begin, :commit and a one-line :param are read.");
        }
    }

    private void bind(String map) {
        database.query(
                "RETURN " + map, Map.copyOf(parameters), row -> parameters.putAll(((MapValue) row.get(0)).entries()));
    }
}
