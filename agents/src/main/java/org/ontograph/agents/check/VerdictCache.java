package org.ontograph.agents.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.ontograph.store.log.ChangeHistory;

/**
 * What one connection's checks have found, and the ration that keeps them from slowing an application: a property or a
 * pattern that was checked ten times to no purpose is checked again only as time passes.
 */
final class VerdictCache {
    private static final int MOST_KEPT = 1000;
    private static final long TRUSTED_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final int CHECKS_AT_ONCE = 10;
    private static final long NANOS_PER_CHECK = TimeUnit.SECONDS.toNanos(5);

    /**
     * @param viewer tells apart those who may see different data
     * @param subject what is rationed
     * @param constants what it is compared with
     */
    record Question(String viewer, Assumption subject, List<Constant> constants) {}

    private record Verdict(List<Note> notes, Optional<ChangeHistory.Version> version, long given) {}

    private final Map<Question, Verdict> verdicts = new HashMap<>();

    /** For each subject, the time up to which its ration is spent. */
    private final Map<Question, Long> spent = new HashMap<>();

    /** What was true stays trusted for a while. A note is given again only on the very same data. */
    List<Note> on(Question question, Supplier<Optional<ChangeHistory.Version>> versions, Supplier<List<Note>> check) {
        long now = System.nanoTime();
        // Only a note tells what the statement calls an entity.
        Question unnamed = new Question(question.viewer(), question.subject().unnamed(), question.constants());
        Verdict ofAnyName = verdicts.get(unnamed);
        if (ofAnyName != null && ofAnyName.notes().isEmpty() && now - ofAnyName.given() < TRUSTED_NANOS) {
            return List.of();
        }
        Verdict known = verdicts.getOrDefault(
                question, ofAnyName != null && ofAnyName.notes().isEmpty() ? ofAnyName : null);
        Optional<ChangeHistory.Version> version = versions.get();
        if (known != null && version.isPresent() && version.equals(known.version())) {
            return known.notes();
        }
        Question subject = new Question(question.viewer(), unnamed.subject(), List.of());
        long debt = Math.max(0, spent.getOrDefault(subject, now) - now);
        if (debt > (CHECKS_AT_ONCE - 1) * NANOS_PER_CHECK) {
            return List.of();
        }
        List<Note> notes = check.get();
        if (notes.isEmpty() || known != null) {
            keep(spent, subject, now + debt + NANOS_PER_CHECK);
        }
        verdicts.remove(question);
        keep(verdicts, notes.isEmpty() ? unnamed : question, new Verdict(notes, version, now));
        return notes;
    }

    private static <T> void keep(Map<Question, T> map, Question question, T value) {
        if (map.size() == MOST_KEPT) {
            map.clear();
        }
        map.put(question, value);
    }
}
