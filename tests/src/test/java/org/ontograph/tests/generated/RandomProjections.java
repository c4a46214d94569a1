package org.ontograph.tests.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.tests.generated.Term.Kind;

/** Writes what follows WITH or RETURN, and puts its columns in scope. */
final class RandomProjections {
    private final Draft draft;
    private final Dice dice;
    private final RandomExpressions expressions;

    RandomProjections(Draft draft) {
        this.draft = draft;
        this.dice = draft.dice();
        this.expressions = new RandomExpressions(draft);
    }

    /** @param keepsNode whether later clauses should have a node to go on from */
    String items(boolean keepsNode) {
        boolean aggregates = dice.percent(35);
        boolean distinct = !aggregates && dice.percent(22);
        List<Term> items = new ArrayList<>();
        draft.variable(Kind.NODE).filter(node -> keepsNode).ifPresent(items::add);
        items.addAll(dice.several(
                aggregates || !items.isEmpty() ? 0 : 1, aggregates ? 1 : 3, () -> item(aggregates || distinct)));
        if ((aggregates || distinct) && items.stream().anyMatch(item -> item.kind() == Kind.VALUE)) {
            draft.note(Query.Trait.GROUPS_VALUES);
        }
        int keys = items.size();
        if (aggregates) {
            items.addAll(dice.several(1, 2, this::aggregate));
        }
        if (aggregates || distinct) {
            blur(items);
        }
        List<Term> columns = items.stream()
                .map(item -> draft.fresh(item.kind(), item.nullable()))
                .toList();
        draft.setScope(columns);
        String groupBy = aggregates && keys > 0 && draft.inCypher25(30)
                ? columns.stream().limit(keys).map(Term::text).collect(Collectors.joining(", ", " GROUP BY ", ""))
                : "";
        return IntStream.range(0, items.size())
                .mapToObj(i -> items.get(i) + " AS " + columns.get(i))
                .collect(Collectors.joining(", ", distinct ? "DISTINCT " : "", groupBy));
    }

    /** An order by every column, so that only equal rows tie, and perhaps a slice; or nothing, if a column has none. */
    String order(int sliceChance) {
        List<Term> columns = draft.scope();
        if (!columns.stream().allMatch(column -> column.isEntity() || column.isScalar())) {
            return "";
        }
        blur(columns);
        return dice.shuffled(columns).stream()
                        .map(column -> column + (column.isEntity() ? ".id" : "") + dice.pick("", "", " DESC"))
                        .collect(Collectors.joining(", ", " ORDER BY ", ""))
                + dice.maybe(sliceChance, this::slice);
    }

    private String slice() {
        return dice.maybe(25, () -> " SKIP " + draft.given(0, 2))
                + dice.maybe(92, () -> " LIMIT " + (dice.percent(90) ? draft.given(1, 12) : draft.given(1020, 1030)));
    }

    private void blur(List<Term> terms) {
        if (terms.stream().anyMatch(term -> term.kind() == Kind.VALUE || term.kind() == Kind.BAG)) {
            draft.note(Query.Trait.BLURS_NUMBERS);
        }
    }

    private Term item(boolean isKey) {
        Optional<Term> item =
                switch (dice.between(0, 9)) {
                    case 0, 1, 2 -> draft.variable(variable -> !isKey || variable.kind() != Kind.BAG);
                    case 3 -> isKey ? Optional.empty() : expressions.bag().map(bag -> new Term(bag, Kind.BAG));
                    default -> Optional.empty();
                };
        return item.orElseGet(expressions::value);
    }

    private String perhapsDistinct(Term argument) {
        boolean distinct = dice.percent(35);
        if (distinct && argument.kind() == Kind.VALUE) {
            draft.note(Query.Trait.GROUPS_VALUES);
        }
        return (distinct ? "DISTINCT " : "") + argument;
    }

    private Term aggregate() {

        return switch (dice.between(0, 11)) {
            case 0, 1, 2 -> new Term("count(*)", Kind.INTEGER);
            case 3, 4 -> new Term("count(" + perhapsDistinct(item(true)) + ")", Kind.INTEGER);
            case 5 ->
                new Term("sum(" + dice.pick("", "", "DISTINCT ") + expressions.integer() + ") % 1000", Kind.INTEGER);
            case 6 -> new Term(dice.pick("min(", "max(") + expressions.integer() + ")", Kind.INTEGER);
            case 7, 8 -> new Term(dice.pick("min(", "max(") + expressions.value() + ")", Kind.VALUE);
            case 9 -> new Term("collect(" + perhapsDistinct(expressions.value()) + ")", Kind.BAG);
            default ->
                new Term(
                        draft.variable(Term::isEntity)
                                .map(entity -> dice.pick(
                                                "sum(%s.i)",
                                                "sum(%s.i)",
                                                "sum(%s.f)",
                                                "round(avg(%s.i), 9)",
                                                "percentileDisc(%s.i, 0.5)")
                                        .formatted(entity))
                                .orElse("count(*) + 1"),
                        Kind.VALUE);
        };
    }
}
