package org.ontograph.tests.generated;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.tests.generated.Term.Kind;

/** Writes the patterns of one MATCH or subquery, and declares their variables. */
final class RandomPatterns {
    /** By about how much a pattern of variable length multiplies the rows. */
    private static final int REPEAT_GROWTH = 20;

    private final Draft draft;
    private final Dice dice;
    private final RandomExpressions expressions;
    private final boolean optional;

    RandomPatterns(Draft draft, boolean optional) {
        this.draft = draft;
        this.dice = draft.dice();
        this.expressions = new RandomExpressions(draft);
        this.optional = optional;
    }

    /** One or two paths, from a bound node if there is one. */
    String any() {
        String first = start();
        if (dice.percent(22) && draft.affords(REPEAT_GROWTH)) {
            draft.multiplyRows(REPEAT_GROWTH);
            if (draft.inCypher25(25)) {
                return named("ACYCLIC " + first + arrow(list() + types()) + dice.pick("{1,3}", "{0,3}") + node()
                        + hops(0, 1));
            }
            return named(first + repetition() + node() + hops(0, dice.percent(25) ? 1 : 0));
        }
        return named(first + hops(draft.scope().size() > 1 ? 1 : 0, 2))
                + dice.maybe(12, () -> ", " + start() + hops(0, 1));
    }

    /** A MATCH's text from its pattern on, which binds a path only if every engine must choose the same ones. */
    String shortest(Term from, Term to) {
        draft.multiplyRows(3);
        if (dice.percent(40)) {
            boolean all = dice.percent(50);
            String link = arrow(types() + dice.pick("*", "*..4", "*1..6", "*0..3"));
            return selected(
                    (all ? "allShortestPaths((" : "shortestPath((") + from + ")" + link + "(" + to + "))",
                    all,
                    link.contains("..") ? 35 : 0);
        }
        String link = dice.percent(70)
                ? arrow(types()) + dice.pick("{1,4}", "{0,3}", "{2,4}")
                : draft.nested(this::quantifiedPath);
        boolean anyEnd = dice.percent(25) && draft.affords(REPEAT_GROWTH);
        draft.multiplyRows(anyEnd ? REPEAT_GROWTH : 1);
        String path = "(" + from + ")" + link
                + (anyEnd ? "(" + filler(draft.declare(Kind.NODE, optional), labels()) + ")" : "(" + to + ")");
        boolean all = dice.percent(50);
        return selected(
                (all
                                ? dice.pick("ALL SHORTEST ", "SHORTEST 2 GROUPS ")
                                : dice.pick("ANY SHORTEST ", "SHORTEST 1 ", "SHORTEST 3 "))
                        + path,
                all,
                all ? 35 : 0);
    }

    String subqueryBody() {
        String from = boundNode();
        if (dice.percent(12) && draft.affords(REPEAT_GROWTH)) {
            draft.multiplyRows(REPEAT_GROWTH);
            return from + repetition() + node() + expressions.where(40);
        }
        return from + hop() + hops(0, dice.percent(25) ? 1 : 0) + expressions.where(40);
    }

    String fromBoundNode() {
        return boundNode() + hop();
    }

    /** A pattern as a condition, which declares nothing. */
    String predicate() {
        return "exists(" + boundNode() + arrow(types()) + (dice.percent(20) ? boundNode() : "(" + labels() + ")") + ")";
    }

    /** A node that is found by itself, and so multiplies the rows by the graph's size unless its id is given. */
    String newStart() {
        if (draft.affords(draft.graphSize()) && dice.percent(92)) {
            draft.multiplyRows(draft.graphSize() * 0.7);
            return "(" + filler(draft.declare(Kind.NODE, optional), labels()) + ")";
        }
        return "(" + draft.declare(Kind.NODE, optional) + dice.pick("", ":A") + " {id: "
                + draft.given(0, RandomGraph.SMALL - 1) + "})";
    }

    private String selected(String path, boolean isDefined, int whereChance) {
        Term variable = draft.fresh(Kind.PATH, optional);
        String match =
                variable + " = " + path + dice.maybe(whereChance, () -> " WHERE " + expressions.testOf(variable));
        if (isDefined) {
            draft.declare(variable);
            return match;
        }
        String kept = draft.scope().stream().map(each -> each + ", ").collect(Collectors.joining());
        return match + " WITH " + kept + "length(" + variable + ") AS " + draft.declare(Kind.INTEGER, optional);
    }

    private String named(String path) {
        return dice.maybe(12, () -> draft.declare(Kind.PATH, optional) + " = ") + path;
    }

    private String start() {
        return draft.variable(Kind.NODE).isPresent() && dice.percent(88) ? boundNode() : newStart();
    }

    private String boundNode() {
        return "(" + draft.variable(Kind.NODE).orElseThrow() + ")";
    }

    private String hops(int least, int most) {
        return String.join("", dice.several(least, most, () -> draft.affords(2) ? hop() : ""));
    }

    private String hop() {
        draft.multiplyRows(2);
        String types = dice.maybe(55, () -> ":" + expressions.labels(RandomGraph.TYPES));
        return arrow(dice.percent(55) ? filler(draft.declare(Kind.RELATIONSHIP, optional), types) : types) + node();
    }

    private String node() {
        if (dice.percent(5)) {
            return boundNode();
        }
        String labels = dice.maybe(50, this::labels);
        return "(" + (dice.percent(80) ? filler(draft.declare(Kind.NODE, optional), labels) : labels) + ")";
    }

    private String filler(Term variable, String labels) {
        Key key = dice.pick(List.of(Key.INTEGER, Key.INTEGER, Key.BOOLEAN, Key.any(dice)));
        return variable
                + labels
                + switch (dice.between(0, 19)) {
                    case 0 -> " {" + key.property() + ": " + draft.given(key) + "}";
                    case 1 -> " WHERE " + expressions.conditionOn(variable);
                    default -> "";
                };
    }

    private String repetition() {
        return switch (dice.between(0, 2)) {
            case 0 ->
                arrow(list()
                        + types()
                        + dice.pick("*1..2", "*..3", "*0..2", "*2", "*2..3", "*0..1")
                        + dice.maybe(10, () -> " {b: true}"));
            case 1 -> arrow(list() + types()) + dice.pick("{1,2}", "{1,3}", "{0,2}", "{2}", "{,1}");
            default -> quantifiedPath();
        };
    }

    private String list() {
        return dice.maybe(35, () -> draft.declare(Kind.ENTITIES, optional).text());
    }

    private String quantifiedPath() {
        List<Term> parts = Stream.of(Kind.NODE, Kind.RELATIONSHIP, Kind.NODE)
                .map(kind -> draft.fresh(kind, false))
                .toList();
        String path = "(" + parts.get(0) + ")" + arrow(parts.get(1) + types()) + "(" + parts.get(2)
                + dice.maybe(30, this::labels) + ")";
        boolean twoHops = dice.percent(20);
        String condition = dice.maybe(
                50,
                () -> " WHERE "
                        + (dice.percent(60)
                                ? expressions.conditionOn(dice.pick(parts))
                                : parts.get(0) + ".i" + dice.pick(" <= ", " <> ") + parts.get(2) + ".i"));
        draft.declare(new Term(dice.pick(parts).text(), Kind.ENTITIES));
        return " (" + path + (twoHops ? "-[:R]->()" : "") + condition + ")"
                + dice.pick("{1,2}", "{0,2}", twoHops ? "{1,2}" : "{1,3}") + " ";
    }

    private String labels() {
        return dice.maybe(75, () -> ":" + expressions.labels(RandomGraph.LABELS));
    }

    private String types() {
        return dice.pick("", "", ":R", ":R", ":S", ":R|S", ":S|T");
    }

    private String arrow(String inside) {
        return dice.pick("-[%s]->", "-[%s]->", "<-[%s]-", "-[%s]-").formatted(inside);
    }
}
