package org.ontograph.tests.generated;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.tests.generated.Term.Kind;

/** Writes statements that give the planner a choice: cycles, joins on values, ORs, ranges and subqueries that repeat. */
final class RandomJoins {
    private final Draft draft;
    private final Dice dice;
    private final List<String> nodes = new ArrayList<>();
    private final List<String> entities = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final List<String> nodeLists = new ArrayList<>();
    private final Key key;

    private RandomJoins(Draft draft) {
        this.draft = draft;
        this.dice = draft.dice();
        this.key = Key.any(dice);
    }

    static Query write(Draft draft) {
        return draft.finish(new RandomJoins(draft).statement());
    }

    private String statement() {
        StringBuilder text = new StringBuilder(opening()).append("MATCH ").append(pattern(true, 2));
        String passing = dice.maybe(30, () -> " WITH * " + dice.maybe(50, () -> "WHERE " + comparison()));
        text.append(passing)
                .append(
                        switch (dice.between(0, 5)) {
                            case 0, 1 -> " MATCH " + pattern(dice.percent(25), 2);
                            case 2 -> " OPTIONAL MATCH " + pattern(dice.percent(40), 2);
                            case 3 -> " WITH *, " + subquery("COUNT") + " AS " + declare(values, Kind.INTEGER);
                            case 4 -> " WITH * WHERE " + dice.pick("", "NOT ") + subquery("EXISTS");
                            default -> "";
                        });
        return text + (dice.percent(12) ? writing() : returning());
    }

    private String opening() {
        return switch (dice.between(0, 5)) {
            case 0 ->
                "UNWIND " + dice.several(1, 3, () -> draft.given(key)) + " AS " + declare(values, Kind.VALUE) + " ";
            case 1 -> "WITH " + draft.given(key) + " AS " + declare(values, Kind.VALUE) + " ";
            case 2 ->
                "MATCH (m)-->() WHERE m.i > " + draft.given(0, 2) + " WITH collect(m) + [null, 1] AS "
                        + declare(nodeLists, Kind.ENTITIES) + " ";
            case 3 -> "OPTIONAL MATCH (" + declareNode() + ":A {id: " + draft.given(0, RandomGraph.SMALL) + "}) ";
            default -> "";
        };
    }

    /** @param startsAnew whether it begins at a node that nothing leads to */
    private String pattern(boolean startsAnew, int mostHops) {
        List<String> paths = new ArrayList<>();
        List<String> conditions = new ArrayList<>();
        if (startsAnew) {
            boolean isFirst = nodes.isEmpty();
            String earlier = isFirst ? "" : dice.pick(nodes);
            String node = declareNode();
            paths.add("(" + node + label() + ")");
            if (!isFirst) {
                conditions.add(valueJoin(node, earlier));
            }
        }
        paths.addAll(dice.several(startsAnew ? 0 : 1, mostHops, this::hop));
        conditions.addAll(dice.several(0, 2, this::condition));
        return String.join(", ", dice.shuffled(paths))
                + (conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions));
    }

    private String hop() {
        String from = dice.pick(nodes);
        String to = dice.percent(15) ? dice.pick(nodes) : declareNode() + dice.maybe(40, this::label);
        String types = dice.pick("", "", ":R", ":R", ":S", ":R|S");
        String inside = dice.percent(15)
                ? types + dice.pick("*0..1", "*1..2", "*2")
                : dice.maybe(40, () -> declare(entities, Kind.RELATIONSHIP)) + types;
        return "(" + from + ")" + dice.pick("-[%s]->", "<-[%s]-", "-[%s]-").formatted(inside) + "(" + to + ")";
    }

    private String condition() {
        String node = dice.pick(nodes);
        return switch (dice.between(0, 9)) {
            case 0, 1 ->
                "(" + comparison() + " OR " + comparison() + dice.maybe(30, () -> " AND " + comparison()) + ")";
            case 2 ->
                "(" + node + ".i = " + draft.given(Key.INTEGER) + " OR " + node + ".i = " + draft.given(Key.INTEGER)
                        + ")";
            case 3, 4 ->
                node + " IN "
                        + (nodeLists.isEmpty() ? dice.several(2, 3, () -> dice.pick(nodes)) : dice.pick(nodeLists));
            case 5 -> dice.pick("", "NOT ") + "(" + node + ")-[:R]-(" + dice.maybe(50, () -> dice.pick(nodes)) + ")";
            case 6 ->
                node + ".s STARTS WITH " + (dice.percent(50) ? draft.given(Key.STRING) : dice.pick(entities) + ".s");
            default -> comparison();
        };
    }

    private String comparison() {
        Key compared = dice.percent(60) ? key : Key.INTEGER;
        String property = "." + compared.property();
        String other = !values.isEmpty() && dice.percent(60)
                ? dice.pick(values)
                : dice.percent(30) ? dice.pick(entities) + property : draft.given(compared);
        return dice.pick(entities) + property + dice.pick(" = ", " < ", " <= ", " > ", " >= ", " >= ") + other;
    }

    private String valueJoin(String node, String earlier) {
        String property = "." + key.property();
        return dice.pick(
                node + property + " = " + earlier + property,
                "[" + node + property + "] = [" + earlier + property + "]",
                node + ".id + 1 = " + earlier + ".id",
                earlier + ".id <= " + node + ".id <= " + earlier + ".id + 2");
    }

    /** Its variables do not outlast it. */
    private String subquery(String kind) {
        int nodesBefore = nodes.size();
        int entitiesBefore = entities.size();
        String body = dice.percent(25) ? "(" + label() + ")-[:R]->()" : pattern(dice.percent(40), 2);
        nodes.subList(nodesBefore, nodes.size()).clear();
        entities.subList(entitiesBefore, entities.size()).clear();
        return kind + " { MATCH " + body + " }";
    }

    private String writing() {
        draft.note(Query.Trait.WRITES);
        String node = dice.pick(nodes);
        return " WITH * WHERE " + node + " IS NOT NULL "
                + dice.pick(
                        "CREATE (" + node + ")-[:R]->(:A {i: 1})",
                        "SET " + node + ".i = 1, " + node + ":A",
                        "WITH DISTINCT " + node + " SET " + node + ".w = COUNT { (:A)-->({i: 1}) }")
                + " RETURN count(*), COUNT { (:A {i: 1}) }";
    }

    private String returning() {
        List<String> items = new ArrayList<>(dice.several(1, 3, () -> dice.pick(entities) + ".id").stream()
                .distinct()
                .toList());
        if (dice.percent(30)) {
            return " RETURN DISTINCT " + String.join(", ", items);
        }
        items.addAll(values);
        return " RETURN " + String.join(", ", items);
    }

    private String label() {
        return dice.pick("", ":A", ":A", ":A", ":B", ":A|B");
    }

    private String declareNode() {
        String node = declare(nodes, Kind.NODE);
        entities.add(node);
        return node;
    }

    private String declare(List<String> scope, Kind kind) {
        String variable = draft.fresh(kind, true).text();
        scope.add(variable);
        return variable;
    }
}
