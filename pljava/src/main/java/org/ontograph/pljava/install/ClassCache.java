package org.ontograph.pljava.install;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import javax.management.JMException;
import javax.management.ObjectName;

/** The archive of loaded classes from which a backend's JVM starts. */
public final class ClassCache {
    private static final Pattern ENGINE_CLASS = Pattern.compile("(org/ontograph/[^-]+)\\.class");

    private ClassCache() {}

    /** Does what {@code jcmd VM.cds dynamic_dump} does: the file appears only once it is whole. */
    public static void write(String path) throws JMException, IOException {
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            linkAll(jar);
        }
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmCds",
                        new Object[] {new String[] {"dynamic_dump", path}},
                        new String[] {String[].class.getName()});
    }

    /** Only linked classes are archived, and the parser loads hundreds that it does not link until it meets their syntax. */
    private static void linkAll(String jar) throws IOException {
        try (ZipFile entries = new ZipFile(jar)) {
            entries.stream()
                    .map(entry -> ENGINE_CLASS.matcher(entry.getName()))
                    .filter(Matcher::matches)
                    .forEach(name -> link(name.group(1).replace('/', '.')));
        }
    }

    @SuppressWarnings("ReturnValueIgnored") // Reflection links a class without initializing it.
    private static void link(String name) {
        try {
            Class.forName(name, false, ClassCache.class.getClassLoader()).getDeclaredConstructors();
        } catch (ClassNotFoundException | LinkageError unused) {
            // It needs a library that is not installed, so the engine never runs it.
        }
    }
}
