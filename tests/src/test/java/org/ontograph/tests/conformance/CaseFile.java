package org.ontograph.tests.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.AbstractConstruct;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A file of statements, with the answers that Neo4j gave.
 *
 * @param fixture the statements that load the graph on which all its cases run; none when each starts on an empty graph
 */
record CaseFile(String name, List<String> fixture, List<Case> cases) {
    record Case(String name, List<Step> steps) {}

    record Step(String query, Value parameters, boolean ordered, boolean sortsLists, Answer answer) {}

    /** Counters that are zero are left out. A failure has only its status code. */
    record Answer(List<String> columns, List<String> rows, Map<String, Integer> counters, String error) {}

    static CaseFile read(Path file) throws IOException {
        Object document = new Yaml(new DatesConstructor()).load(Files.readString(file));
        Value content = Values.value(document);
        List<String> fixture = content.containsKey("graph")
                ? Stream.of(Files.readString(
                                        file.resolveSibling(content.get("graph").asString()))
                                .split(";\n"))
                        .filter(statement -> !statement.isBlank())
                        .toList()
                : List.of();
        List<Case> cases = content.get("cases")
                .asList(each ->
                        new Case(each.get("name").asString(), each.get("steps").asList(CaseFile::step)));
        return new CaseFile(file.getFileName().toString(), fixture, cases);
    }

    private static Step step(Value step) {
        Answer answer = new Answer(
                step.get("columns").asList(Value::asString, List.of()),
                step.get("rows").asList(Value::asString, List.of()),
                new TreeMap<>(step.get("counters").asMap(Value::asInt, Map.of())),
                step.get("error", ""));
        return new Step(
                step.get("run").asString(),
                step.get("params", Values.EmptyMap),
                step.get("ordered", false),
                step.get("lists", "").equals("unordered"),
                answer);
    }

    /** Reads YAML's dates and timestamps as the types that a driver sends. */
    private static final class DatesConstructor extends SafeConstructor {
        DatesConstructor() {
            super(new LoaderOptions());
            yamlConstructors.put(Tag.TIMESTAMP, new AbstractConstruct() {
                @Override
                public Object construct(Node node) {
                    return DateTimeFormatter.ofPattern("uuuu-MM-dd['T'HH:mm:ss[.SSSSSS][XXX]]", Locale.ROOT)
                            .parseBest(
                                    ((ScalarNode) node).getValue().replace(' ', 'T'),
                                    ZonedDateTime::from,
                                    LocalDateTime::from,
                                    LocalDate::from);
                }
            });
        }
    }
}
