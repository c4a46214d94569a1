package org.ontograph.tests.conformance;

import java.util.regex.Pattern;

/** The scenarios or cases that a run was asked for. */
final class Selection {
    private static final Pattern ONLY = Pattern.compile(System.getProperty("ontograph.only", ""));

    private Selection() {}

    static boolean isEverything() {
        return ONLY.pattern().isEmpty();
    }

    static boolean includes(String name) {
        return ONLY.matcher(name).find();
    }
}
