package org.ontograph.cypher.parse;

import java.util.BitSet;

/**
 * Settles a statement's ambiguities by trial. A reading makes the likely choice at each. If it fails, the next reading
 * reverses the last choice that is not reversed yet. Nearly every statement needs one reading.
 */
final class Backtracking {
    /** A wrong choice shows within a few tokens, so only a wrong text needs more. */
    private static final int MOST_READINGS_WITHOUT_PROGRESS = 32;

    private static final int MOST_TOKENS_READ = 8 * SizeLimits.TOKENS;
    private static final int AMBIGUITIES = Ambiguity.values().length;

    private final BitSet met = new BitSet();
    private final BitSet reversed = new BitSet();
    private int furthest;
    private int readingsWithoutProgress;
    private int tokensRead;

    boolean choose(Ambiguity ambiguity, int position, boolean likely) {
        int choice = position * AMBIGUITIES + ambiguity.ordinal();
        met.set(choice);
        return likely != reversed.get(choice);
    }

    void countToken() {
        tokensRead++;
    }

    /** Takes note of a reading that failed at a position, and tells whether another is left to try. */
    boolean retry(int position) {
        readingsWithoutProgress = position > furthest ? 0 : readingsWithoutProgress + 1;
        furthest = Math.max(furthest, position);
        met.andNot(reversed);
        int last = met.length() - 1;
        if (last < 0 || readingsWithoutProgress > MOST_READINGS_WITHOUT_PROGRESS || tokensRead > MOST_TOKENS_READ) {
            return false;
        }
        reversed.clear(last, Math.max(last, reversed.length()));
        reversed.set(last);
        met.clear();
        return true;
    }

    /** The position of the first token that no reading could take. */
    int furthest() {
        return furthest;
    }
}
