package org.ontograph.tests.harness;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ontograph.pljava.install.JarScript;

/**
 * The jars that tests install: those of the build, and one of the class folders on the class path. That one brings the
 * tests' own procedures, and the whole engine when the tests run without Maven.
 */
final class EngineJars {
    private static final Pattern LIBRARIES =
            Pattern.compile("(jackson-|lucene-|hppc|fastcsv|json-(path|smart)|accessors-smart|asm-9|slf4j-api"
                    + "|HdrHistogram|commons-(text|lang3|codec|io)).*\\.jar");
    private static final Pattern CLIENT_SIDE = Pattern.compile("org/ontograph/(bolt|cli|mcp|transfer|examples)/.*");

    private EngineJars() {}

    /** Writes a script for install.sql's {@code jars} option. */
    static Path write(Path folder) throws IOException {
        String built = System.getProperty("ontograph.jars");
        List<Path> jars = new ArrayList<>(built == null ? libraries() : List.of());
        jars.add(packClassFolders(folder.resolve("classes.jar")));
        Path script = folder.resolve("jars.sql");
        JarScript.write(script, jars);
        if (built != null) {
            Files.writeString(script, Files.readString(Path.of(built)) + Files.readString(script));
        }
        return script;
    }

    static List<Path> libraries() {
        return classPath()
                .filter(jar -> LIBRARIES.matcher(jar.getFileName().toString()).matches())
                .sorted()
                .toList();
    }

    private static Path packClassFolders(Path jar) throws IOException {
        Map<String, List<Path>> entries = new TreeMap<>();
        for (Path folder : classPath().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.filter(Files::isRegularFile).forEach(file -> entries.computeIfAbsent(
                                folder.relativize(file).toString(), name -> new ArrayList<>())
                        .add(file));
            }
        }
        entries.keySet().removeIf(CLIENT_SIDE.asMatchPredicate());
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            out.setLevel(0);
            for (Map.Entry<String, List<Path>> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                boolean listsServices = entry.getKey().startsWith("META-INF/services/");
                for (Path file :
                        listsServices ? entry.getValue() : entry.getValue().subList(0, 1)) {
                    Files.copy(file, out);
                }
            }
        }
        return jar;
    }

    private static Stream<Path> classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of);
    }
}
