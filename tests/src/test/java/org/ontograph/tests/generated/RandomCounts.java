package org.ontograph.tests.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small graphs full of loops and parallel relationships, and queries that count or sum the matches of a pattern in them. */
final class RandomCounts {
    private final Random random;
    private final List<String> nodes = new ArrayList<>();
    private final List<String> relationships = new ArrayList<>();
    private final List<String> optional = new ArrayList<>();
    private int names;

    RandomCounts(long seed) {
        random = new Random(seed);
    }

    /** The type L has no loops, since knowing that spares most corrections. */
    String graph(int size, int edges) {
        List<String> parts = new ArrayList<>();
        for (int node = 0; node < size; node++) {
            parts.add("(n" + node + pick("", ":A", ":A", ":B", ":A:B") + " {k: " + node + ", v: "
                    + pick("0", "1", "2", "-3", "null") + ", f: " + pick("1", "0.5") + "})");
        }
        for (int edge = 0; edge < edges; edge++) {
            int from = random.nextInt(1 + random.nextInt(size));
            int to = random.nextInt(7) == 0 ? from : random.nextInt(size);
            parts.add("(n" + from + ")-[:" + (from == to ? pick("R", "S") : pick("R", "S", "L")) + " {w: "
                    + pick("1", "2", "5", "null") + "}]->(n" + to + ")");
        }
        return "CREATE " + String.join(", ", parts);
    }

    String query() {
        nodes.clear();
        relationships.clear();
        optional.clear();
        names = 0;
        String start = node(nodes);
        StringBuilder text = new StringBuilder(pick("", "", "", "UNWIND [1, 2] AS x ", "WITH 1 AS x "));
        boolean hasInput = text.length() > 0;
        text.append("MATCH (")
                .append(start)
                .append(pick("", ":A", ":B", " {k: 1}"))
                .append(") ");
        text.append(pick("", "", "", "WITH * SKIP 0 "));
        if (random.nextInt(8) == 0) {
            return text + "RETURN " + start + ".k, COUNT { " + match(3, nodes, relationships) + " }";
        }
        text.append(match(4, nodes, relationships));
        if (random.nextInt(4) == 0) {
            text.append(match(2, nodes, relationships));
        }
        for (int left = random.nextInt(6) - 3; left > 0; left--) {
            List<String> visible = new ArrayList<>(optional.isEmpty() || random.nextBoolean() ? nodes : optional);
            int known = visible.size();
            text.append("OPTIONAL ").append(match(2, visible, new ArrayList<>()));
            optional.addAll(visible.subList(known, visible.size()));
        }
        if (!optional.isEmpty() && random.nextInt(4) == 0) {
            text.append("WITH * WHERE ").append(any(optional)).append(pick(" IS NULL ", " IS NOT NULL "));
        }
        List<String> items = new ArrayList<>();
        for (int left = random.nextInt(4) - 1; left > 0; left--) {
            items.add(hasInput && random.nextBoolean() ? "x" : any(nodes) + pick(".k", ".v"));
        }
        IntStream.rangeClosed(0, random.nextInt(2)).forEach(i -> items.add(aggregate()));
        return text + "RETURN "
                + IntStream.range(0, items.size())
                        .mapToObj(i -> items.get(i) + " AS c" + i)
                        .collect(Collectors.joining(", "));
    }

    private String aggregate() {
        String node = any(optional.isEmpty() || random.nextBoolean() ? nodes : optional);
        return pick(
                "count(*)",
                "count(*)",
                "count(*)",
                "count(" + node + ")",
                "count(" + node + ".v)",
                "sum(" + node + ".v)",
                "sum(coalesce(" + node + ".v, 7))",
                "sum(" + any(relationships) + ".w)",
                "count(" + any(relationships) + ")",
                "count(DISTINCT " + node + ")",
                "max(" + node + ".v)",
                "sum(" + node + pick(".k)", ".k)", ".f)"));
    }

    /** A clause whose edges hang on the given nodes, to which it adds its own. */
    private String match(int mostEdges, List<String> visible, List<String> links) {
        List<String> edges = new ArrayList<>();
        String type = pick(":R", ":L", ":S");
        for (int left = 1 + random.nextInt(mostEdges); left > 0; left--) {
            String link = "r" + names++;
            links.add(link);
            String from = any(visible);
            String to = visible.size() > 1 && random.nextInt(4) == 0 ? any(visible) : node(visible);
            edges.add("(" + from + pick("", "", "", ":A") + ")" + arrow(link + pick(type, type, type, ":R", ":R|L", ""))
                    + "(" + to + pick("", "", "", "", ":A", ":B") + ")");
        }
        List<String> conditions = new ArrayList<>();
        for (int left = random.nextInt(5) - 1; left > 0; left--) {
            conditions.add(condition(visible, links));
        }
        return "MATCH " + String.join(", ", edges)
                + (conditions.isEmpty() ? " " : " WHERE " + String.join(" AND ", conditions) + " ");
    }

    private String condition(List<String> visible, List<String> links) {
        String one = any(visible);
        String other = visible.get(
                (visible.indexOf(one) + 1 + random.nextInt(Math.max(1, visible.size() - 1))) % visible.size());
        String link = arrow(pick(":R", ":L", ":S"));
        return pick(
                one + " <> " + other,
                one + " <> " + other,
                "NOT id(" + one + ") = id(" + other + ")",
                pick(one + " = " + other, one + ".k <= " + other + ".k"),
                one + pick(".v > 0", ".k % 3 <> 0", ":A|B"),
                any(links) + ".w < 5",
                "NOT (" + one + ")" + link + "(" + other + ")",
                pick("", "NOT ") + "(" + one + ")" + link + "(" + pick(":B", other) + ")",
                pick("", "NOT ") + "(" + one + ")" + link + "()" + link + "(" + pick("", other) + ")");
    }

    private String arrow(String inside) {
        return pick("-[" + inside + "]->", "<-[" + inside + "]-", "-[" + inside + "]-");
    }

    private String node(List<String> visible) {
        String name = "n" + names++;
        visible.add(name);
        return name;
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String pick(String... choices) {
        return any(List.of(choices));
    }
}
