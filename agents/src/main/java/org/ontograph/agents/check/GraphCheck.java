package org.ontograph.agents.check;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ontograph.agents.check.Assumption.Symptom;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/**
 * Checks the statements of one connection. A result vouches for most of its statement's assumptions, so the graph is asked
 * only about those that it leaves in doubt.
 */
public final class GraphCheck {
    private static final int MOST_NOTES = 5;
    private static final Expression ANY_CONSTANT = new Expression.Literal(NullValue.NULL);

    private final VerdictCache verdicts = new VerdictCache();

    /** What the first row of a result says of the statement's assumptions. */
    public static final class Evidence {
        public static final Evidence NO_ROWS = new Evidence(Symptom.NOTHING_FOUND);

        private final Symptom symptom;

        private Evidence(Symptom symptom) {
            this.symptom = symptom;
        }

        public static Evidence of(Value[] firstRow) {
            int gaps = 0;
            for (Value value : firstRow) {
                gaps += isGap(value) ? 1 : 0;
            }
            return gaps == firstRow.length ? NO_ROWS : new Evidence(gaps > 0 ? Symptom.GAP : Symptom.NONE);
        }

        private static boolean isGap(Value value) {
            return value.isNull()
                    || value.equals(BooleanValue.FALSE)
                    || (value instanceof IntegerValue integer && integer.value() == 0)
                    || (value instanceof FloatValue number && number.value() == 0)
                    || (value instanceof ListValue list && list.size() == 0);
        }
    }

    public List<Notification> notifications(
            Assumptions assumptions, Evidence evidence, Map<String, Value> parameters, QueryContext context) {
        List<Assumption> doubted = assumptions.inDoubt(evidence.symptom);
        if (doubted.isEmpty()) {
            return List.of();
        }
        GraphSession session = context.service(GraphSession.class);
        String viewer = session.catalog().elementIds().graph()
                + (session.rowSecurity()
                        ? session.sql().strings("SELECT current_user::text").get(0)
                        : "");
        Set<Note> notes = new LinkedHashSet<>();
        boolean wrongLink = false;
        for (Assumption assumption : doubted) {
            if (notes.size() < MOST_NOTES && !(wrongLink && restsOnLink(assumption))) {
                VerdictCache.Question question = question(viewer, assumption, parameters);
                for (Note note :
                        verdicts.on(question, session::version, () -> check(question, new GraphSampler(context)))) {
                    // A sample alone is too little to doubt a result that looks whole.
                    if (note.proven() || evidence.symptom != Symptom.NONE) {
                        notes.add(note);
                        wrongLink |= assumption instanceof Assumption.Link;
                    }
                }
            }
        }
        return notes.stream().map(Note::toNotification).toList();
    }

    private static VerdictCache.Question question(String viewer, Assumption assumption, Map<String, Value> parameters) {
        return assumption instanceof Assumption.Comparison comparison
                ? new VerdictCache.Question(
                        viewer,
                        new Assumption.Comparison(
                                comparison.property(), comparison.folding(), comparison.test(), ANY_CONSTANT),
                        Constant.in(comparison, parameters))
                : new VerdictCache.Question(viewer, assumption, List.of());
    }

    /** Whether it is about nodes that are known only by a relationship, and so as wrong as that is. */
    private static boolean restsOnLink(Assumption assumption) {
        if (assumption instanceof Assumption.Link link) {
            return link.from().reachedBy() != null || link.to().reachedBy() != null;
        }
        return assumption instanceof Assumption.Key key
                ? key.owner().reachedBy() != null
                : restsOnLink(((Assumption.Comparison) assumption).property());
    }

    private static List<Note> check(VerdictCache.Question question, GraphSampler sampler) {
        try {
            return notes(question, sampler).flatMap(Optional::stream).toList();
        } catch (CypherException failure) {
            // A sample may pass a role's memory, or meet a node that the transaction has deleted. The answer stands.
            if (failure.status() == Status.MEMORY_LIMIT_EXCEEDED || failure.status() == Status.ENTITY_NOT_FOUND) {
                return List.of();
            }
            throw failure;
        }
    }

    private static Stream<Optional<Note>> notes(VerdictCache.Question question, GraphSampler sampler) {
        if (question.subject() instanceof Assumption.Comparison comparison) {
            return question.constants().stream().map(constant -> new ComparisonCheck(
                            sampler, comparison.property(), comparison.folding(), comparison.test(), constant)
                    .note());
        }
        return Stream.of(
                question.subject() instanceof Assumption.Link link
                        ? new LinkCheck(sampler, link).note()
                        : new KeyCheck(sampler, (Assumption.Key) question.subject()).note());
    }
}
