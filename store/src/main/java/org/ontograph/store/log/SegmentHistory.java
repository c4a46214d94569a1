package org.ontograph.store.log;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The recent changes of one segment. Laid over a copy of the segment from any time since the floor, they give its present
 * state. Only the older half is dropped at a time, so that a copy which any process has made lately serves all others.
 */
public final class SegmentHistory<C extends Change<C>> {
    /** The changes that were taken in together. Their transactions committed after those of the step before. */
    static final class Step {
        final long position;
        final long[] xids;
        final int weight;
        final @Nullable Step previous;

        Step(long position, long[] xids, int weight, @Nullable Step previous) {
            this.position = position;
            this.xids = xids;
            this.weight = weight;
            this.previous = previous;
        }
    }

    private static final long LONG_AGO = System.nanoTime() - TimeUnit.DAYS.toNanos(1);

    /** Also that of a part to which no change matters. */
    public static final SegmentHistory<RowChange> UNCHANGED = new SegmentHistory<>();

    private final Step floor;
    private final @Nullable Step newest;
    private final Overlay<C> overlay;
    private final long weight;
    private final long floorRaisedAt;

    SegmentHistory() {
        this(new Step(0, new long[0], 0, null), null, new Overlay<>(), 0, LONG_AGO);
    }

    private SegmentHistory(Step floor, @Nullable Step newest, Overlay<C> overlay, long weight, long floorRaisedAt) {
        this.floor = floor;
        this.newest = newest;
        this.overlay = overlay;
        this.weight = weight;
        this.floorRaisedAt = floorRaisedAt;
    }

    /** @param steps the floor, and then the others in their order */
    static <C extends Change<C>> SegmentHistory<C> of(List<Step> steps, List<C> changes) {
        return of(steps, new Overlay<C>().with(changes), LONG_AGO);
    }

    private static <C extends Change<C>> SegmentHistory<C> of(List<Step> steps, Overlay<C> overlay, long raisedAt) {
        Step newest = null;
        long weight = 0;
        for (Step step : steps.subList(1, steps.size())) {
            newest = new Step(step.position, step.xids, step.weight, newest);
            weight += step.weight;
        }
        Step floor = steps.get(0);
        return new SegmentHistory<>(new Step(floor.position, floor.xids, 0, null), newest, overlay, weight, raisedAt);
    }

    /** What a copy lacks that has the changes up to a position; null if nothing. */
    public @Nullable Overlay<C> overlayAfter(long position) {
        return newest == null || newest.position <= position ? null : overlay;
    }

    /** The position that a copy must have reached to be of use. */
    public long floor() {
        return floor.position;
    }

    /** As {@link System#nanoTime} counts. */
    public long floorRaisedAt() {
        return floorRaisedAt;
    }

    /** The position up to which a copy has every change; negative if it is older than the floor. */
    public long reachedBy(Visibility copy) {
        long reached = -1;
        for (Step step : steps()) {
            if (step.position >= ChangeHistory.UNCOMMITTED || !copy.seesAll(step.xids)) {
                break;
            }
            reached = step.position;
        }
        return reached;
    }

    long weight() {
        return weight;
    }

    Overlay<C> overlay() {
        return overlay;
    }

    /** The floor, and then the others in their order. */
    List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Step step = newest; step != null; step = step.previous) {
            steps.add(step);
        }
        steps.add(floor);
        Collections.reverse(steps);
        return steps;
    }

    SegmentHistory<C> with(long position, long[] xids, List<C> changes) {
        return new SegmentHistory<>(
                floor,
                new Step(position, xids, changes.size(), newest),
                overlay.with(changes),
                weight + changes.size(),
                floorRaisedAt);
    }

    /** After more changes than are worth keeping. */
    static <C extends Change<C>> SegmentHistory<C> rewritten(long position, long[] xids) {
        return of(List.of(new Step(position, xids, 0, null)), new Overlay<C>(), System.nanoTime());
    }

    SegmentHistory<C> halved() {
        List<Step> steps = steps();
        int newFloor = 0;
        for (long dropped = 0; 2 * dropped < weight; dropped += steps.get(newFloor).weight) {
            newFloor++;
        }
        return of(
                steps.subList(newFloor, steps.size()), overlay.above(steps.get(newFloor).position), System.nanoTime());
    }
}
