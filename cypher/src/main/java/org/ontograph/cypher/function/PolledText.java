package org.ontograph.cypher.function;

import org.ontograph.cypher.routine.Guard;

/** Text that polls a guard as it is read: what lets a library's long search through it be cancelled. */
public final class PolledText implements CharSequence {
    private static final int POLL_MASK = 0xFFF;

    private final String text;
    private final Guard guard;
    private int reads;

    public PolledText(String text, Guard guard) {
        this.text = text;
        this.guard = guard;
    }

    @Override
    public char charAt(int index) {
        if ((++reads & POLL_MASK) == 0) {
            guard.poll();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
