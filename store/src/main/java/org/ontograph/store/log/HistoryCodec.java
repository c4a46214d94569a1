package org.ontograph.store.log;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.codec.BinaryWriter;

/** A history as bytes, from which another process can go on. */
public final class HistoryCodec {
    private HistoryCodec() {}

    public static ByteBuffer encode(ChangeHistory history) {
        BinaryWriter out = new BinaryWriter();
        ChangeHistory.Origin origin = history.origin();
        out.putLong(origin.id()).putLongs(origin.visibility().bounds()).putLong(origin.foreignParts());
        out.putText(history.snapshot().text());
        ChangeHistory.Progress progress = history.progress();
        out.putLongs(progress.visibility().bounds()).putLongs(progress.witnesses());
        out.putLong(progress.position()).putLong(progress.bytes());
        Changes changes = history.changes();
        for (SegmentHistories<RowChange> track : List.of(changes.nodes(), changes.relationships())) {
            write(track, out, List::of, change -> {});
        }
        for (SegmentHistories<LinkChange> track : List.of(changes.outgoing(), changes.incoming())) {
            write(track, out, change -> change.oldestFirst(0), change -> {
                Link link = change.link();
                out.putLong(link.id())
                        .putLong(link.source())
                        .putText(link.type())
                        .putLong(link.target());
                out.putBoolean(change.exists());
            });
        }
        for (NameSpread spread : List.of(changes.labels(), changes.types())) {
            out.putInt(spread.all().size());
            spread.all().forEach((name, segments) -> out.putText(name).putLongs(segments));
        }
        return out.finish();
    }

    public static ChangeHistory decode(ByteBuffer bytes) {
        BinaryReader in = new BinaryReader(bytes);
        Supplier<RowChange> row = () -> new RowChange(in.readInt(), in.readLong(), RowChange.ANY_NAMES);
        Supplier<LinkChange> link = () -> new LinkChange(
                in.readInt(),
                in.readLong(),
                new Link(in.readLong(), in.readLong(), in.readText(), in.readLong()),
                in.readBoolean(),
                null);
        return new ChangeHistory(
                new ChangeHistory.Origin(in.readLong(), new Visibility(in.readLongs()), in.readLong()),
                new Snapshot(in.readText()),
                new ChangeHistory.Progress(
                        new Visibility(in.readLongs()), in.readLongs(), in.readLong(), in.readLong()),
                new Changes(
                        read(in, SegmentHistories.Limits.ROWS, row),
                        read(in, SegmentHistories.Limits.ROWS, row),
                        read(in, SegmentHistories.Limits.LINKS, link),
                        read(in, SegmentHistories.Limits.LINKS, link),
                        readSpread(in),
                        readSpread(in)),
                0,
                0);
    }

    private static <C extends Change<C>> void write(
            SegmentHistories<C> track, BinaryWriter out, Function<C, Collection<C>> oldestFirst, Consumer<C> details) {
        out.putInt(track.segments().size());
        for (LongObjectCursor<SegmentHistory<C>> segment : track.segments()) {
            List<SegmentHistory.Step> steps = segment.value.steps();
            out.putLong(segment.key).putInt(steps.size());
            steps.forEach(step -> out.putLong(step.position).putLongs(step.xids).putInt(step.weight));
            List<C> changes = segment.value.overlay().since(0).stream()
                    .flatMap(change -> oldestFirst.apply(change).stream())
                    .toList();
            out.putInt(changes.size());
            for (C change : changes) {
                out.putInt(change.offset()).putLong(change.position());
                details.accept(change);
            }
        }
    }

    private static <C extends Change<C>> SegmentHistories<C> read(
            BinaryReader in, SegmentHistories.Limits limits, Supplier<C> change) {
        LongObjectHashMap<SegmentHistory<C>> segments = new LongObjectHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            segments.put(
                    in.readLong(),
                    SegmentHistory.of(
                            in.readList(
                                    () -> new SegmentHistory.Step(in.readLong(), in.readLongs(), in.readInt(), null)),
                            in.readList(change)));
        }
        return new SegmentHistories<>(limits, segments);
    }

    private static NameSpread readSpread(BinaryReader in) {
        return new NameSpread(in.readList(() -> Map.entry(in.readText(), in.readLongs())).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }
}
