package org.ontograph.bolt.query;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.ontograph.bolt.message.Fields;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** What follows a response's rows, gathered from the metadata of Bolt's replies. */
final class ResponseSummary {
    private static final Pattern HYPHENATED = Pattern.compile("-(.)");

    private final Metadata members = new Metadata();

    MapValue toValue() {
        return members.toValue();
    }

    /** @param started the reply to RUN, and {@code ended} the one to PULL */
    void addStatement(Fields started, Fields ended, boolean includeCounters) {
        if (includeCounters) {
            members.with("counters", counters(ended.nested("stats")));
        }
        List<Value> notifications = ended.each("statuses").stream()
                .filter(status -> status.string("neo4j_code").isPresent())
                .map(ResponseSummary::notification)
                .toList();
        if (!notifications.isEmpty()) {
            members.with("notifications", new ListValue(notifications));
        }
        ended.get("plan", MapValue.class).ifPresent(plan -> members.with("queryPlan", plan(new Fields(plan), false)));
        ended.get("profile", MapValue.class)
                .ifPresent(plan -> members.with("profiledQueryPlan", plan(new Fields(plan), true)));
        long available = started.integer("t_first", 0);
        members.with("queryType", queryType(ended))
                .with("resultAvailableAfter", available)
                .with("resultConsumedAfter", available + ended.integer("t_last", 0));
        addBookmark(ended);
    }

    void addBookmark(Fields reply) {
        reply.string("bookmark").ifPresent(mark -> members.with("bookmarks", ListValue.ofStrings(List.of(mark))));
    }

    void addTransaction(OpenTransactions.Entry transaction) {
        members.with(
                "transaction",
                new Metadata()
                        .with("id", transaction.id())
                        .with("expires", transaction.expiryIfLeftNow().toString())
                        .toValue());
    }

    /** Over Bolt a change of the schema counts as a write, since tools that guard against writes look for that. */
    private static String queryType(Fields ended) {
        boolean changedSchema = ended.nested("stats").map().entries().keySet().stream()
                .anyMatch(counter -> counter.startsWith("indexes-") || counter.startsWith("constraints-"));
        return changedSchema ? "s" : ended.string("type").orElseThrow();
    }

    private static Value counters(Fields stats) {
        Metadata counters = new Metadata()
                .with("containsUpdates", flag(stats, "contains-updates"))
                .with("containsSystemUpdates", flag(stats, "contains-system-updates"));
        for (Counters.Counter counter : Counters.Counter.values()) {
            String name = HYPHENATED.matcher(counter.key()).replaceAll(initial -> initial.group(1)
                    .toUpperCase(Locale.ROOT));
            counters.with(name, stats.integer(counter.key(), 0));
        }
        return counters.toValue();
    }

    private static Value flag(Fields fields, String key) {
        return fields.get(key, BooleanValue.class).orElse(BooleanValue.FALSE);
    }

    private static Value notification(Fields status) {
        MapValue diagnostics = status.nested("diagnostic_record").map();
        Metadata notification = new Metadata()
                .with("code", status.map().get("neo4j_code"))
                .with("description", status.map().get("description"))
                .with("severity", diagnostics.get("_severity"))
                .with("title", status.map().get("title"));
        if (diagnostics.get("_position") instanceof MapValue position) {
            notification.with("position", position);
        }
        return notification.with("category", diagnostics.get("_classification")).toValue();
    }

    private static Value plan(Fields operator, boolean profiled) {
        Metadata plan = new Metadata()
                .with("operatorType", operator.map().get("operatorType"))
                .with("arguments", operator.nested("args").map())
                .with("identifiers", operator.map().get("identifiers"));
        if (profiled) {
            plan.with("dbHits", operator.integer("dbHits", 0))
                    .with("records", operator.integer("rows", 0))
                    .with("pageCacheHits", 0)
                    .with("pageCacheMisses", 0)
                    .with("pageCacheHitRatio", new FloatValue(0))
                    .with("hasPageCacheStats", BooleanValue.FALSE);
        }
        List<Value> children = operator.each("children").stream()
                .map(child -> plan(child, profiled))
                .toList();
        return plan.with("children", new ListValue(children)).toValue();
    }
}
