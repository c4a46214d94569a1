package org.ontograph.bench.ldbc;

import java.util.List;

/** The report, as Markdown that is printed while it grows. */
final class Output {
    private final StringBuilder text = new StringBuilder();
    private boolean isSound = true;

    void table(String title, List<String> heads) {
        line("\n### " + title + "\n");
        cells(heads);
        line("|---|" + "---:|".repeat(heads.size() - 1));
    }

    void cells(List<String> cells) {
        line("| " + String.join(" | ", cells) + " |");
    }

    void line(String line) {
        System.out.println(line);
        text.append(line).append('\n');
    }

    /** Notes that a query failed, or that answers differed. */
    void markUnsound() {
        isSound = false;
    }

    boolean isSound() {
        return isSound;
    }

    String text() {
        return text.toString();
    }
}
