package org.ontograph.tests.generated;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.neo4j.driver.Values;
import org.ontograph.tests.generated.Term.Kind;

/** Writes values and conditions over the variables in scope. None of them can fail. */
final class RandomExpressions {
    private final Draft draft;
    private final Dice dice;

    RandomExpressions(Draft draft) {
        this.draft = draft;
        this.dice = draft.dice();
    }

    String where(int chance) {
        return dice.maybe(chance, () -> " WHERE " + condition());
    }

    String condition() {
        return switch (dice.between(0, 19)) {
            case 0, 1 -> test() + " AND " + condition();
            case 2, 3, 4 -> "(" + test() + " OR " + condition() + ")";
            case 5 -> "(" + test() + " XOR " + test() + ")";
            case 6, 7 -> "NOT (" + condition() + ")";
            default -> test();
        };
    }

    /** A condition that reads only that entity. */
    String conditionOn(Term entity) {
        return draft.nested(() -> {
            draft.setScope(List.of(entity));
            return propertyTest(entity);
        });
    }

    /** An integer or any other scalar. */
    Term value() {
        Optional<Term> entity = draft.variable(Term::isEntity);
        Optional<Term> scalar = draft.variable(Term::isScalar);
        if (scalar.isPresent() && (entity.isEmpty() || dice.percent(30))) {
            return scalar.get();
        } else if (entity.isEmpty() || dice.percent(20)) {
            return new Term(integer(), Kind.INTEGER);
        }
        return new Term(dice.percent(80) ? property(entity.get(), Key.any(dice)) : computed(entity.get()), Kind.VALUE);
    }

    String integer() {
        Optional<Term> variable = draft.variable(any -> any.kind() != Kind.VALUE);
        String plain = variable.map(this::integerOf).orElseGet(() -> draft.given(0, 3));
        return switch (dice.between(0, 19)) {
            case 0 -> "(" + plain + dice.pick(" + ", " - ", " * ") + integer() + ")";
            case 1 -> plain + " % " + draft.given(2, 4);
            case 2 -> "coalesce(" + plain + ", " + draft.given(0, 3) + ")";
            case 3 -> "CASE WHEN " + test() + " THEN " + plain + dice.maybe(70, () -> " ELSE " + integer()) + " END";
            case 4, 5, 6 ->
                subquery(patterns -> "COUNT { " + patterns.subqueryBody() + " }")
                        .orElse(plain);
            default -> plain;
        };
    }

    /** A list in no defined order. */
    Optional<String> bag() {
        return switch (dice.between(0, 5)) {
            case 0 -> draft.variable(Kind.NODE).map(node -> "labels(" + node + ")");
            case 1 -> draft.variable(Term::isEntity).map(entity -> "keys(" + entity + ")");
            case 2, 3 -> subquery(patterns -> "[" + patterns.fromBoundNode() + where(40) + " | " + value() + "]");
            default -> subquery(patterns -> "COLLECT { MATCH " + patterns.subqueryBody() + " RETURN " + value() + " }");
        };
    }

    static String property(Term entity, Key key) {
        return entity + "." + key.property();
    }

    String labels(List<String> names) {
        String one = dice.pick(names);
        // Neo4j counts a relationship twice in COUNT { (n)-[:R|R]->() }.
        String other =
                dice.pick(names.stream().filter(name -> !name.equals(one)).toList());
        return switch (dice.between(0, 19)) {
            case 0, 1 -> one + "|" + other;
            case 2 -> one + "&" + dice.pick(names);
            case 3 -> "!" + one;
            case 4 -> "(" + one + "|!" + dice.pick(names) + ")&%";
            default -> one;
        };
    }

    private String integerOf(Term variable) {
        return switch (variable.kind()) {
            case NODE, RELATIONSHIP -> variable + dice.pick(".i", ".i", ".id");
            case PATH -> "length(" + variable + ")";
            case ENTITIES ->
                dice.pick("size(%s)", "reduce(sum = 0, e IN %s | sum + e.id)", "head(%s).i", "%s[-1].id")
                        .formatted(variable);
            case BAG -> "size(" + variable + ")";
            default -> variable.text();
        };
    }

    private String computed(Term entity) {
        if (draft.inCypher25(25)) {
            return new RandomVectors(draft).value(entity);
        } else if (draft.inCypher25(30)) {
            return dice.pick(
                            "coll.sort(%s.l)",
                            "coll.distinct(%s.l)",
                            "coll.max(%s.l)",
                            "coll.indexOf(%s.l, 1)",
                            "coll.flatten([[%1$s.i], [[%1$s.s]]], 2)",
                            "replace(%s.s, 'a', 'x', 1)",
                            "cardinality(%s.l)",
                            "char_length(%s.s)")
                    .formatted(entity);
        }
        return switch (dice.between(0, 7)) {
            case 0 -> "coalesce(" + property(entity, Key.any(dice)) + ", " + draft.given(Key.STRING) + ")";
            case 1 -> "(" + test() + ")";
            case 2 -> entity.kind() == Kind.NODE ? "size(labels(" + entity + "))" : "type(" + entity + ")";
            case 3 ->
                subquery(patterns -> {
                            String body = patterns.subqueryBody();
                            return "COLLECT { MATCH " + body + " RETURN " + integer() + " AS e ORDER BY e"
                                    + dice.pick("", " DESC", " LIMIT 2") + " }";
                        })
                        .orElse(entity + ".id");
            default ->
                dice.pick(
                                "toUpper(%s.s)",
                                "size(%s.s)",
                                "left(%s.s, 1)",
                                "%s.s + 'x'",
                                "%s.f * 2",
                                "%s.f / 2",
                                "toString(%s.f)",
                                "%s.l[0]",
                                "%s.l[1..]",
                                "[e IN %s.l WHERE e > 1 | e * 2]",
                                "%s['m']",
                                "%s {.i, .s}",
                                "[%1$s.i, %1$s.s]",
                                "CASE %s.f WHEN 1 THEN 'one' WHEN > 1 THEN 'more' END")
                        .formatted(entity);
        };
    }

    private String test() {
        Optional<Term> entity = draft.variable(Term::isEntity);
        Optional<Term> other = draft.variable(variable -> !variable.isEntity());
        if (other.isPresent() && (entity.isEmpty() || dice.percent(35))) {
            return testOf(other.get());
        } else if (entity.isEmpty()) {
            return draft.given(0, 1) + " < " + draft.given(1, 3);
        }
        Term subject = entity.get();
        if (draft.inCypher25(6)) {
            return new RandomVectors(draft).test(subject);
        } else if (draft.inCypher25(8)) {
            String name = dice.pick(subject.kind() == Kind.NODE ? RandomGraph.LABELS : RandomGraph.TYPES);
            return dice.pick(
                            "%s IS LABELED %s",
                            "%s IS NOT LABELED %s", "%s:$('%s')", "%s:$any(['%s', 'B'])", "PROPERTY_EXISTS(%s, s)")
                    .formatted(subject, name);
        }
        Key key = Key.any(dice);
        return switch (dice.between(0, 19)) {
            case 0 -> subject + ":" + labels(subject.kind() == Kind.NODE ? RandomGraph.LABELS : RandomGraph.TYPES);
            case 1, 2 ->
                property(subject, key)
                        + comparator()
                        + property(
                                draft.variable(Term::isEntity).orElseThrow(), dice.percent(80) ? key : Key.any(dice));
            case 3 ->
                subject
                        + dice.pick(" <> ", " <> ", " = ")
                        + draft.variable(subject.kind()).orElseThrow();
            case 4, 5 ->
                subquery(patterns ->
                                dice.percent(60) ? "EXISTS { " + patterns.subqueryBody() + " }" : patterns.predicate())
                        .orElseGet(() -> propertyTest(subject));
            case 6 -> integer() + comparator() + draft.given(0, 3);
            case 7 ->
                dice.pick(
                                "%s.m IS :: INTEGER | FLOAT",
                                "%s.f IS NOT :: FLOAT",
                                "%s.s =~ '(?i)a.*'",
                                "%s.b",
                                "NOT %s.b",
                                "any(e IN %s.l WHERE e > 1)",
                                "size(%s.s) < 3",
                                "coalesce(%s.b, true)")
                        .formatted(subject);
            default -> propertyTest(subject);
        };
    }

    String testOf(Term variable) {
        return switch (variable.kind()) {
            case PATH, ENTITIES -> {
                String list = variable.kind() == Kind.PATH
                        ? dice.pick("nodes(", "relationships(") + variable + ")"
                        : variable.text();
                Term element = draft.fresh(Kind.NODE, false);
                if (draft.inCypher25(50)) {
                    yield "allReduce(sum = 0, %1$s IN %2$s | sum + %3$s, sum < %4$s)"
                            .formatted(
                                    element,
                                    list,
                                    dice.pick("coalesce(" + element + ".i, 1)", element + ".id % 3"),
                                    draft.given(1, 5));
                }
                yield dice.pick("all(", "any(", "none(") + element + " IN " + list + " WHERE " + conditionOn(element)
                        + ")";
            }
            case BAG -> dice.percent(50) ? "size(" + variable + ") > 0" : value() + " IN " + variable;
            default -> {
                Key key = variable.kind() == Kind.INTEGER ? Key.INTEGER : Key.any(dice);
                Optional<Term> entity = draft.variable(Term::isEntity).filter(any -> dice.percent(70));
                yield entity.isPresent()
                        ? property(entity.get(), key) + (dice.percent(50) ? " = " : comparator()) + variable
                        : variable
                                + (variable.kind() == Kind.VALUE && dice.percent(70)
                                        ? dice.pick(" IS NOT NULL", " <> 1")
                                        : comparator() + draft.given(key));
            }
        };
    }

    private String propertyTest(Term entity) {
        Key key = Key.any(dice);
        String property = property(entity, key);
        return switch (dice.between(0, 14)) {
            case 6 -> draft.given(dice.pick(List.of(Key.INTEGER, Key.NUMBER, key))) + " IN " + entity + ".l";
            case 7 -> "coalesce(" + property + ", " + draft.given(key) + ")" + comparator() + draft.given(key);
            case 8 ->
                "(" + draft.given(key) + dice.pick(" IS NULL", " > 1") + " OR " + property + comparator()
                        + draft.given(key) + ")";
            case 0 -> property + dice.pick(" IS NULL", " IS NOT NULL", " IS NOT NULL");
            case 1 -> property + " IN " + dice.several(0, 5, () -> draft.given(key));
            case 2 -> property + " IN " + draft.given(Values.value(dice.several(2, 6, () -> draft.sample(key))));
            case 3 ->
                entity
                        + dice.pick(".s", ".s", ".s", ".m")
                        + dice.pick(" STARTS WITH ", " STARTS WITH ", " ENDS WITH ", " CONTAINS ")
                        + (dice.percent(60) ? dice.pick("'a'", "'b'", "''") : draft.given(Key.STRING));
            case 4 -> draft.given(key) + comparator() + property;
            case 5 ->
                draft.given(-2, 1)
                        + dice.pick(" < ", " <= ")
                        + entity
                        + dice.pick(".i", ".f", ".m")
                        + dice.pick(" < ", " <= ")
                        + draft.given(2, 5);
            default -> property + comparator() + draft.given(key);
        };
    }

    private String comparator() {
        return dice.pick(" = ", " <> ", " <> ", " < ", " <= ", " > ", " >= ");
    }

    /** Empty if there is no node to start from, or too many rows to run it for. */
    private Optional<String> subquery(Function<RandomPatterns, String> text) {
        return draft.variable(Kind.NODE)
                .filter(node -> draft.affords(4))
                .map(node -> draft.nested(() -> {
                    draft.multiplyRows(2);
                    return text.apply(new RandomPatterns(draft, false));
                }));
    }
}
