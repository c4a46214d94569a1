package org.ontograph.tests.generated;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ontograph.tests.generated.Term.Kind;

/**
 * Writes the clauses that write. What they leave does not depend on the order of the rows: a property is set to a given
 * value, or to one that follows from the same entity alone.
 */
final class RandomWrites {
    private static final String EVERY_PROPERTY = "*";

    private final Draft draft;
    private final Dice dice;
    private final Set<String> written = new HashSet<>();

    RandomWrites(Draft draft) {
        this.draft = draft;
        this.dice = draft.dice();
    }

    String clause() {
        return switch (dice.between(0, 11)) {
            case 0, 1 -> create();
            case 2, 3, 4 -> merge();
            case 5 ->
                draft.nested(() -> {
                    String list = dice.percent(50)
                            ? "range(1, 2)"
                            : draft.variable(Term::isEntity)
                                    .map(entity -> entity + ".l")
                                    .orElse("[]");
                    return "FOREACH (" + draft.declare(Kind.INTEGER, false) + " IN " + list + " | " + plain() + ")";
                });
            case 6 ->
                draft.nested(() -> "WITH * CALL (*) { "
                        + dice.maybe(40, () -> draft.variable(Kind.NODE)
                                .map(node ->
                                        "MATCH (" + node + ")-[" + draft.declare(Kind.RELATIONSHIP, false) + ":T]->() ")
                                .orElse(""))
                        + plain() + " }");
            default -> update();
        };
    }

    /** Leaves only a count in scope, since what is deleted may not be read. */
    String delete() {
        String clause = draft.variable(variable -> variable.isEntity() || variable.kind() == Kind.PATH)
                .map(variable -> (variable.kind() == Kind.RELATIONSHIP ? "DELETE " : "DETACH DELETE ") + variable + " ")
                .orElse("");
        draft.setScope(List.of());
        return clause + "WITH count(*) AS " + draft.declare(Kind.INTEGER, false);
    }

    private String plain() {
        return switch (dice.between(0, 2)) {
            case 0 -> create();
            case 1 -> merge();
            default -> update();
        };
    }

    private String create() {
        Key key = Key.any(dice);
        String value = draft.variable(Term::isEntity)
                .filter(entity -> dice.percent(50))
                .map(entity -> RandomExpressions.property(entity, key))
                .orElseGet(() -> sample(key));
        String properties = " {" + key.property() + ": " + value + "}";
        Optional<Term> from = node();
        Optional<Term> to = node().filter(node -> dice.percent(40));
        String end = to.map(Term::text)
                .orElseGet(() -> draft.declare(Kind.NODE, false) + dice.pick("", ":A", ":B:C", ":New") + properties);
        return "CREATE "
                + from.filter(node -> to.isPresent() || dice.percent(60))
                        .map(node -> "(" + node + ")" + link(properties))
                        .orElse("")
                + "(" + end + ")";
    }

    private String merge() {
        Optional<Term> from = node().filter(node -> dice.percent(55));
        Optional<Term> to = node().filter(node -> from.isPresent() && dice.percent(60));
        String key = draft.variable(Term::isEntity)
                .map(entity -> "coalesce(" + entity + ".i, 9)")
                .orElseGet(() -> draft.given(0, 9));
        String properties = dice.percent(65) ? " {i: " + key + "}" : " {s: " + sample(Key.STRING) + "}";
        String pattern = from.map(node -> "(" + node + ")" + link(dice.percent(40) ? properties : ""))
                        .orElse("") + "("
                + to.map(Term::text)
                        .orElseGet(() ->
                                draft.declare(Kind.NODE, false) + dice.pick(":A", ":B", ":A:C", ":New") + properties)
                + ")";
        draft.multiplyRows(from.isPresent() ? 1 : draft.graphSize() / 10.0);
        Term merged = draft.scope().get(draft.scope().size() - 1);
        return "MERGE " + pattern
                + dice.maybe(40, () -> writing(" ON CREATE SET " + merged + ".made = " + sample(Key.MIXED), "made"))
                + dice.maybe(
                        40,
                        () -> writing(
                                " ON MATCH SET " + merged + ".met = "
                                        + dice.pick("1", "coalesce(" + merged + ".met, 0) + 1"),
                                "met"));
    }

    private String update() {
        return draft.variable(Term::isEntity).map(this::update).orElseGet(this::create);
    }

    private String update(Term entity) {
        if (draft.inCypher25(12)) {
            draft.note(Query.Trait.STORES_VECTORS);
            return writing(
                    "SET " + entity + "." + RandomVectors.KEY + " = " + new RandomVectors(draft).vector(entity),
                    RandomVectors.KEY);
        }
        Key key = Key.any(dice);
        String property = RandomExpressions.property(entity, key);
        return switch (dice.between(0, entity.kind() == Kind.NODE ? 8 : 6)) {
            case 0, 1 -> writing("SET " + property + " = " + sample(key), key.property());
            case 2 -> writing("SET " + entity + ".i = " + entity + dice.pick(".i + 1", ".id % 3"), "i");
            case 3 ->
                writing(
                        "SET " + entity + ".m = " + property + dice.maybe(40, () -> ", " + entity + ".b = null"),
                        "m",
                        "b");
            case 4 ->
                writing(
                        "SET " + entity + " += {" + key.property() + ": " + sample(key)
                                + dice.maybe(50, () -> ", made: null") + "}",
                        key.property(),
                        "made");
            case 5 ->
                writing(
                        "SET " + entity + " = {id: " + entity + ".id, " + key.property() + ": " + sample(key) + "}",
                        EVERY_PROPERTY);
            case 6 -> writing("REMOVE " + property, key.property());
            case 7 -> writing("SET " + entity + dice.pick(":A", ":B:C", ":New", ":$('B')"), "labels");
            default -> writing("REMOVE " + entity + dice.pick(":A", ":B:C"), "labels");
        };
    }

    private String writing(String clause, String... names) {
        List<String> touched = List.of(names);
        if (!Collections.disjoint(written, touched)
                || written.contains(EVERY_PROPERTY)
                || (touched.contains(EVERY_PROPERTY) && !written.isEmpty())) {
            draft.note(Query.Trait.OVERWRITES);
        }
        written.addAll(touched);
        return clause;
    }

    private String link(String properties) {
        return dice.pick("-[%s]->", "<-[%s]-")
                .formatted(draft.declare(Kind.RELATIONSHIP, false) + dice.pick(":R", ":S", ":NEW") + properties);
    }

    private Optional<Term> node() {
        return draft.variable(variable -> variable.kind() == Kind.NODE && !variable.nullable());
    }

    private String sample(Key key) {
        return draft.given(draft.sample(key));
    }
}
