package org.ontograph.tests.generated;

/** Puts clauses together into a statement. */
final class Queries {
    private Queries() {}

    static Query write(Draft draft) {
        Dice dice = draft.dice();
        RandomReads reads = new RandomReads(draft);
        if (dice.percent(18)) {
            return draft.finish(reads.opening(1) + writing(draft));
        } else if (dice.percent(6)) {
            return draft.finish(reads.union(() -> reads.opening(1)));
        } else if (draft.inCypher25(4)) {
            return draft.finish(reads.conditional(() -> reads.opening(1)));
        }
        RandomProjections projections = new RandomProjections(draft);
        String text = reads.opening(2) + " RETURN " + projections.items(false);
        String order = dice.maybe(45, () -> projections.order(70));
        if (!order.isEmpty()) {
            draft.note(Query.Trait.ORDERED);
        }
        return draft.finish(text + order);
    }

    /** Nothing is ordered after a write, since new entities have no {@code id}. */
    private static String writing(Draft draft) {
        Dice dice = draft.dice();
        draft.note(Query.Trait.WRITES);
        RandomWrites writes = new RandomWrites(draft);
        boolean deletes = dice.percent(22);
        String text = String.join("", dice.several(deletes ? 0 : 1, 2, () -> " " + writes.clause()));
        if (deletes) {
            text += " " + writes.delete();
        } else if (dice.percent(25)) {
            return text + dice.pick("", " FINISH");
        }
        return text
                + dice.maybe(
                        30,
                        () -> (draft.inCypher25(60) ? " " : " WITH * ")
                                + new RandomReads(draft).match(dice.percent(30)))
                + " RETURN " + new RandomProjections(draft).items(false);
    }
}
