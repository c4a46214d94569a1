package org.ontograph.bench.ldbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.bench.server.Answer;
import org.ontograph.cli.release.Release;

/** Ladybug, embedded in a Node.js process, with the tables and the texts that LSQB has for Kuzu, which it succeeds. */
final class Ladybug implements Contender, AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final List<String> texts = new ArrayList<>();
    private final Network network;
    private final Path folder;
    private final Process process;

    /**
     * @param installed the folder into which npm has installed it
     * @param folder where its database is kept, with the files that were copied into it
     */
    Ladybug(Path installed, Path queries, Network network, Path folder) throws IOException {
        Suite.LSQB.read(queries, network).forEach(query -> texts.add(query.text()));
        this.network = network;
        this.folder = Files.createDirectories(folder);
        ProcessBuilder node = new ProcessBuilder(
                        "node",
                        Release.home().resolve("bench/ladybug.cjs").toString(),
                        folder.resolve("database").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        node.environment()
                .put(
                        "NODE_PATH",
                        installed.toAbsolutePath().resolve("node_modules").toString());
        process = node.start();
        Path loaded = folder.resolve("loaded");
        if (!Files.exists(loaded)) {
            load();
            Files.createFile(loaded);
        }
    }

    @Override
    public String name() {
        return "Ladybug";
    }

    @Override
    public boolean isReference() {
        return true;
    }

    @Override
    public Answer run(Query query, int execution, Duration timeout) {
        return Answer.of(query(texts.get(query.number() - 1), timeout).asLong());
    }

    @Override
    public void close() throws IOException {
        process.outputWriter(UTF_8).close();
        process.onExit().join();
    }

    private void load() throws IOException {
        for (String label : List.of("Country", "City", "Tag", "TagClass", "Forum", "Person", "Message")) {
            execute("CREATE NODE TABLE " + label + "(" + label + "Id INT64, PRIMARY KEY (" + label + "Id))");
            copy(
                    label,
                    label.equals("Message") ? List.of("Post", "Comment") : List.of(label),
                    fields -> Stream.of(fields[0]));
        }
        Function<String[], Stream<String>> ends = fields -> Stream.of(fields[0] + "," + fields[1]);
        link("City_isPartOf_Country", "Place_IS_PART_OF_Place", fields -> ends.apply(fields)
                .filter(row -> Long.parseLong(fields[0]) >= Network.FIRST_CITY));
        link("Person_isLocatedIn_City", "Person_IS_LOCATED_IN_Place", ends);
        link("Person_hasInterest_Tag", "Person_HAS_INTEREST_Tag", ends);
        link("Person_likes_Message", "Person_LIKES_Message", ends);
        link(
                "Person_knows_Person",
                "Person_KNOWS_Person",
                fields -> Stream.concat(ends.apply(fields), Stream.of(fields[1] + "," + fields[0])));
        link("Forum_hasMember_Person", "Forum_HAS_MEMBER_Person", ends);
        link("Forum_containerOf_Message", "Forum_CONTAINER_OF_Message", ends);
        link("Message_hasCreator_Person", "Message_HAS_CREATOR_Person", ends);
        link("Message_hasTag_Tag", "Message_HAS_TAG_Tag", ends);
        link("Message_replyOf_Message", "Message_REPLY_OF_Message", ends);
        link("Tag_hasType_TagClass", "Tag_HAS_TYPE_TagClass", ends);
        execute("CREATE REL TABLE Comment_replyOf_Post(FROM Message TO Message)");
        copy("Comment_replyOf_Post", List.of("Message_REPLY_OF_Message"), fields -> ends.apply(fields)
                .filter(row -> Long.parseLong(fields[1]) < network.posts()));
    }

    /** The table's name begins and ends with those of the node tables that it joins. */
    private void link(String table, String file, Function<String[], Stream<String>> rows) throws IOException {
        String from = table.substring(0, table.indexOf('_'));
        String to = table.substring(table.lastIndexOf('_') + 1);
        execute("CREATE REL TABLE " + table + "(FROM " + from + " TO " + to + ")");
        copy(table, List.of(file), rows);
    }

    /** @param rows makes the table's rows of the first fields of a file's line */
    private void copy(String table, List<String> files, Function<String[], Stream<String>> rows) throws IOException {
        Path target = folder.resolve(table + ".csv");
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(target))) {
            for (String file : files) {
                try (Stream<String> lines = Files.lines(network.folder().resolve(file + ".csv"))) {
                    lines.skip(1)
                            .flatMap(line -> rows.apply(line.split("\\|", 3)))
                            .forEach(out::println);
                }
            }
        }
        execute("COPY " + table + " FROM '"
                + target.toString().replace("\\", "\\\\").replace("'", "\\'") + "' (header=false)");
    }

    private void execute(String text) {
        query(text, Duration.ofHours(1));
    }

    /** The first value of the answer. */
    private JsonNode query(String text, Duration timeout) {
        try {
            Writer requests = process.outputWriter(UTF_8);
            requests.write(JSON.createObjectNode().put("text", text).put("timeout", timeout.toMillis()) + "\n");
            requests.flush();
            JsonNode reply =
                    JSON.readTree(requireNonNull(process.inputReader(UTF_8).readLine(), "Ladybug has ended."));
            if (reply.has("error")) {
                throw new IllegalStateException(reply.path("error").asText());
            }
            return reply.path("value");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
