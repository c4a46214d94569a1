package org.ontograph.engine.wire;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueReader;
import org.ontograph.packstream.ValueWriter;

/** Carries a statement's summary in a chunk. The listener words it for the client's version of Bolt. */
final class SummaryCodec {
    private static final List<Counters.Counter> COUNTERS = List.of(Counters.Counter.values());

    private SummaryCodec() {}

    static void write(Result.Summary summary, PackWriter out) {
        for (Counters.Counter counter : COUNTERS) {
            out.writeInteger(summary.counters().get(counter));
        }
        out.beginList(summary.notifications().size());
        for (Notification notification : summary.notifications()) {
            write(notification, out);
        }
        MapValue plan = summary.plan();
        new ValueWriter(out, Dialect.BOLT_5).write(plan == null ? NullValue.NULL : plan);
        out.writeBoolean(summary.profiled());
    }

    static Result.Summary read(PackReader in) {
        Counters counters = new Counters();
        for (Counters.Counter counter : COUNTERS) {
            counters.add(counter, in.readInteger());
        }
        List<Notification> notifications = new ArrayList<>();
        for (int left = in.beginList(); left > 0; left--) {
            notifications.add(readNotification(in));
        }
        MapValue plan = in.readIfNull() ? null : new ValueReader(in, Dialect.BOLT_5, Long.MAX_VALUE).readMap();
        return new Result.Summary(counters, notifications, plan, in.readBoolean());
    }

    private static void write(Notification notification, PackWriter out) {
        out.writeString(notification.code())
                .writeString(notification.gqlStatus())
                .writeString(notification.gqlText())
                .writeString(notification.title())
                .writeString(notification.description())
                .writeString(notification.severity().name())
                .writeString(notification.category());
        PositionCodec.write(notification.position(), out);
    }

    private static Notification readNotification(PackReader in) {
        return new Notification(
                in.readString(),
                in.readString(),
                in.readString(),
                in.readString(),
                in.readString(),
                Notification.Severity.valueOf(in.readString()),
                in.readString(),
                PositionCodec.read(in));
    }
}
