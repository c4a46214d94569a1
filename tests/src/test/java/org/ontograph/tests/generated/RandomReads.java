package org.ontograph.tests.generated;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ontograph.tests.generated.Term.Kind;

/** Writes the clauses that read. */
final class RandomReads {
    private final Draft draft;
    private final Dice dice;
    private final RandomExpressions expressions;
    private final RandomProjections projections;

    RandomReads(Draft draft) {
        this.draft = draft;
        this.dice = draft.dice();
        this.expressions = new RandomExpressions(draft);
        this.projections = new RandomProjections(draft);
    }

    /** A MATCH, and up to so many clauses after it. */
    String opening(int most) {
        return dice.maybe(8, () -> unwind() + " ")
                + match(false)
                + String.join("", dice.several(0, most, () -> " " + clause()));
    }

    String match(boolean optional) {
        String patterns = new RandomPatterns(draft, optional).any();
        boolean takesMode = !patterns.contains("ACYCLIC") && draft.inCypher25(15);
        return (optional ? "OPTIONAL MATCH " : "MATCH ")
                + (takesMode
                        ? dice.pick("REPEATABLE ELEMENTS ", "REPEATABLE ELEMENTS ", "DIFFERENT RELATIONSHIPS ")
                        : "")
                + patterns
                + expressions.where(65);
    }

    private String clause() {
        if (draft.inCypher25(30)) {
            return newerClause();
        }
        return switch (dice.between(0, 12)) {
            case 0, 1 -> match(false);
            case 2, 3, 4 -> match(true);
            case 5 -> unwind();
            case 6, 7 -> draft.variable(Kind.NODE).map(this::call).orElseGet(this::with);
            case 8 ->
                draft.variable(node -> node.kind() == Kind.NODE && !node.nullable() && draft.affords(30))
                        .map(this::shortest)
                        .orElseGet(this::with);
            default -> with();
        };
    }

    private String newerClause() {
        return switch (dice.between(0, 6)) {
            case 0, 1 -> let();
            case 2, 3 -> dice.pick("FILTER ", "FILTER WHERE ") + expressions.condition();
            case 4 -> unwind().replaceFirst("UNWIND (.*) AS (\\w+)", "FOR $2 IN $1");
            default -> next();
        };
    }

    private String let() {
        return dice.several(1, 2, expressions::value).stream()
                .map(value -> draft.declare(value.kind(), true) + " = " + value)
                .collect(Collectors.joining(", ", "LET ", ""));
    }

    /** Passes the rows on, perhaps through a union or a choice that keeps one node. */
    private String next() {
        String text = "RETURN " + projections.items(true) + dice.maybe(30, () -> projections.order(100)) + " NEXT";
        Optional<Term> node = draft.variable(Kind.NODE).filter(any -> dice.percent(40));
        if (node.isEmpty()) {
            return text;
        }
        List<Term> passed = draft.scope();
        Supplier<String> branch = () -> {
            draft.setScope(passed);
            return match(dice.percent(15));
        };
        return text + " " + (dice.percent(50) ? union(branch) : conditional(branch)) + " NEXT";
    }

    private String with() {
        return "WITH " + projections.items(dice.percent(80)) + dice.maybe(30, () -> projections.order(100))
                + expressions.where(30);
    }

    private String unwind() {
        draft.multiplyRows(3);
        Optional<Term> bag = draft.variable(Kind.BAG);
        Optional<Term> entity = draft.variable(Term::isEntity);
        Optional<Term> path = draft.variable(Kind.PATH);
        if (bag.isPresent()) {
            return "UNWIND " + bag.get() + " AS " + draft.declare(Kind.VALUE, true);
        } else if (path.isPresent()) {
            return "UNWIND nodes(" + path.get() + ") AS " + draft.declare(Kind.NODE, false);
        } else if (dice.percent(40)) {
            Key key = Key.any(dice);
            return "UNWIND " + dice.several(1, 4, () -> draft.given(key)) + " AS " + draft.declare(Kind.VALUE, true);
        }
        String list =
                entity.isPresent() && dice.percent(50) ? entity.get() + ".l" : "range(0, " + draft.given(0, 3) + ")";
        if (draft.affords(400) && dice.percent(15)) {
            draft.multiplyRows(400);
            list = "[e IN range(1, 1200) | e % 7]";
        }
        return "UNWIND " + list + " AS " + draft.declare(Kind.INTEGER, false);
    }

    private String shortest(Term from) {
        draft.multiplyRows(4);
        Term to = draft.declare(Kind.NODE, false);
        boolean optional = dice.percent(20);
        return "MATCH (" + to + ") WHERE " + to + ".id IN "
                + dice.several(2, 4, () -> draft.given(0, RandomGraph.SMALL - 1))
                + " WITH * WHERE " + from + " <> " + to + (optional ? " OPTIONAL MATCH " : " MATCH ")
                + new RandomPatterns(draft, optional).shortest(from, to);
    }

    private String call(Term imported) {
        List<Term> outer = draft.scope();
        boolean scoped = dice.percent(60);
        boolean optional = dice.percent(20);
        Supplier<String> start = () -> {
            draft.setScope(List.of(imported));
            return (scoped ? "" : "WITH " + imported + " ") + match(dice.percent(15));
        };
        if (scoped) {
            draft.setScope(List.of(imported));
        }
        String body = scoped && draft.inCypher25(20)
                ? conditional(start)
                : dice.percent(20)
                        ? union(start)
                        : start.get() + " RETURN " + projections.items(dice.percent(30))
                                + dice.maybe(40, () -> projections.order(100));
        List<Term> columns = draft.scope();
        draft.setScope(outer);
        columns.forEach(column -> draft.declare(new Term(column.text(), column.kind(), optional || column.nullable())));
        return (optional ? "OPTIONAL CALL " : "CALL ") + (scoped ? "(" + imported + ") { " : "{ ") + body + " }";
    }

    /** Two branches that each return values under the same names, which are then the scope. */
    String union(Supplier<String> branch) {
        List<Term> columns = dice.several(1, 2, () -> draft.fresh(Kind.VALUE, true));
        Supplier<String> whole = () -> returning(branch, columns);
        boolean all = dice.percent(50);
        if (!all) {
            draft.note(Query.Trait.BLURS_NUMBERS);
            draft.note(Query.Trait.GROUPS_VALUES);
        }
        String text = draft.nested(whole) + (all ? " UNION ALL " : " UNION ") + whole.get();
        draft.setScope(columns);
        return text;
    }

    /** As {@link #union}, with WHEN choosing among the branches. */
    String conditional(Supplier<String> branch) {
        List<Term> columns = dice.several(1, 2, () -> draft.fresh(Kind.VALUE, true));
        Supplier<String> whole = () -> draft.nested(() -> returning(branch, columns));
        String text =
                String.join(" ", dice.several(1, 2, () -> "WHEN " + expressions.condition() + " THEN " + whole.get()))
                        + dice.maybe(60, () -> " ELSE " + whole.get());
        draft.multiplyRows(draft.scope().isEmpty() ? 1 : 4);
        draft.setScope(columns);
        return text;
    }

    private String returning(Supplier<String> branch, List<Term> columns) {
        String text = branch.get()
                + columns.stream()
                        .map(column -> expressions.value() + " AS " + column)
                        .collect(Collectors.joining(", ", " RETURN ", ""));
        return text.contains(" NEXT") ? "{ " + text + " }" : text;
    }
}
