package org.ontograph.tests.conformance;

import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleDocString;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleTable;
import io.cucumber.messages.types.PickleTableCell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario of the TCK, or one example of an outline.
 *
 * @param id such as {@code Match3 [29] #1}, where the last number counts the examples
 */
record Scenario(String id, String title, List<Step> steps) {
    /** A step's sentence, and the text or the table that follows it. */
    record Step(String sentence, String text, List<List<String>> table) {}

    static List<Scenario> load(Path features) throws IOException {
        List<Scenario> scenarios = new ArrayList<>();
        try (Stream<Path> files = Files.walk(features)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".feature"))
                    .sorted()
                    .toList()) {
                scenarios.addAll(inFile(file));
            }
        }
        return scenarios;
    }

    private static List<Scenario> inFile(Path file) throws IOException {
        String feature = file.getFileName().toString().replace(".feature", "");
        Map<String, Integer> examples = new HashMap<>();
        List<Scenario> scenarios = new ArrayList<>();
        for (Envelope envelope : GherkinParser.builder().build().parse(file).toList()) {
            if (envelope.getParseError().isPresent()) {
                throw new IOException(
                        file + ": " + envelope.getParseError().get().getMessage());
            }
            Pickle pickle = envelope.getPickle().orElse(null);
            if (pickle != null) {
                String[] numberAndTitle = pickle.getName().split(" ", 2);
                int example = examples.merge(numberAndTitle[0], 1, Integer::sum);
                scenarios.add(new Scenario(
                        feature + " " + numberAndTitle[0] + " #" + example,
                        numberAndTitle[1],
                        pickle.getSteps().stream().map(Scenario::step).toList()));
            }
        }
        return scenarios;
    }

    private static Step step(PickleStep step) {
        Optional<PickleStepArgument> argument = step.getArgument();
        String text = argument.flatMap(PickleStepArgument::getDocString)
                .map(PickleDocString::getContent)
                .orElse("");
        List<List<String>> table =
                argument.flatMap(PickleStepArgument::getDataTable).map(PickleTable::getRows).orElse(List.of()).stream()
                        .map(row -> row.getCells().stream()
                                .map(PickleTableCell::getValue)
                                .toList())
                        .toList();
        return new Step(step.getText(), text, table);
    }
}
