package org.ontograph.pljava.install;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** The archive of loaded classes from which a backend's JVM starts. */
public final class ClassCache {
    private ClassCache() {}

    /** Does what {@code jcmd VM.cds dynamic_dump} does: the file appears only once it is whole. */
    public static void write(String path) throws JMException {
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmCds",
                        new Object[] {new String[] {"dynamic_dump", path}},
                        new String[] {String[].class.getName()});
    }
}
