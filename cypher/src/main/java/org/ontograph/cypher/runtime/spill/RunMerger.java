package org.ontograph.cypher.runtime.spill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Value;

/** Merges sorted runs, by a tournament tree. Of rows that tie, those of the earlier run come first. */
public final class RunMerger implements Rows {
    /** Each run has a block in memory while it is merged. */
    private static final int MOST_RUNS = 64;

    private final Comparator<Value[]> order;
    private final Run[] runs;

    /** The winner is first, and then for each match of the tree its loser. */
    private final int[] tree;

    private RunMerger(List<SpilledRows> sorted, Comparator<Value[]> order) {
        this.order = order;
        runs = sorted.stream().map(run -> new Run(run.rows())).toArray(Run[]::new);
        tree = new int[runs.length];
        tree[0] = play(1);
    }

    /** @param runs at least one */
    public static Rows of(List<SpilledRows> runs, Comparator<Value[]> order, SpillFile file) {
        if (runs.size() <= MOST_RUNS) {
            return new RunMerger(runs, order);
        }
        List<SpilledRows> longer = new ArrayList<>();
        for (int from = 0; from < runs.size(); from += MOST_RUNS) {
            longer.add(file.newRun()
                    .addAll(new RunMerger(runs.subList(from, Math.min(runs.size(), from + MOST_RUNS)), order)));
        }
        return of(longer, order, file);
    }

    /** A batch takes no more blocks than are in memory anyway, since rows may be large. */
    @Override
    public List<Value[]> next() {
        List<Value[]> rows = new ArrayList<>();
        int blocks = 0;
        for (int winner = tree[0];
                rows.size() < BATCH && blocks < MOST_RUNS && !runs[winner].isDone();
                tree[0] = winner) {
            rows.add(runs[winner].head());
            blocks += runs[winner].advance() ? 1 : 0;
            for (int match = (winner + runs.length) / 2; match > 0; match /= 2) {
                if (beats(tree[match], winner)) {
                    int loser = winner;
                    winner = tree[match];
                    tree[match] = loser;
                }
            }
        }
        return rows;
    }

    /** Gives the winner below a place of the tree. */
    private int play(int place) {
        if (place >= runs.length) {
            return place - runs.length;
        }
        int left = play(2 * place);
        int right = play(2 * place + 1);
        boolean leftWins = beats(left, right);
        tree[place] = leftWins ? right : left;
        return leftWins ? left : right;
    }

    private boolean beats(int one, int other) {
        if (runs[one].isDone() || runs[other].isDone()) {
            return !runs[one].isDone();
        }
        int comparison = order.compare(runs[one].head(), runs[other].head());
        return comparison < 0 || (comparison == 0 && one < other);
    }

    private static final class Run {
        private final Rows rows;
        private List<Value[]> block;
        private int position;

        Run(Rows rows) {
            this.rows = rows;
            block = rows.next();
        }

        boolean isDone() {
            return position == block.size();
        }

        Value[] head() {
            return block.get(position);
        }

        /** Tells whether that took a new block. */
        boolean advance() {
            if (++position < block.size()) {
                return false;
            }
            block = rows.next();
            position = 0;
            return true;
        }
    }
}
