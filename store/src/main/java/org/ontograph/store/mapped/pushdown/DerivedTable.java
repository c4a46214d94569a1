package org.ontograph.store.mapped.pushdown;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.store.mapped.catalog.Column;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.pushdown.Untranslatable;

/** A subquery in FROM that unites some branches, while its columns are chosen. */
final class DerivedTable {
    private final List<Branch> branches;
    private final Statement statement;
    private final boolean isDistinct;
    private final String alias;
    private final Map<List<String>, String> columns = new LinkedHashMap<>();

    DerivedTable(List<Branch> branches, Statement statement) {
        this(branches, statement, false);
    }

    private DerivedTable(List<Branch> branches, Statement statement, boolean isDistinct) {
        this.isDistinct = isDistinct;
        this.branches = branches;
        this.statement = statement;
        this.alias = branches.get(0).joins().newAlias("s");
    }

    /** One that has each row of several branches once, and of an entity only its key. */
    static DerivedTable distinct(List<Branch> branches, Statement statement) {
        return new DerivedTable(branches, statement, true);
    }

    /** @param optional whether it is outer-joined */
    Map<String, Term> exposeAll(List<String> variables, boolean optional) {
        Map<String, Term> terms = new LinkedHashMap<>();
        for (String variable : variables) {
            terms.put(
                    variable,
                    expose(
                            branches.stream()
                                    .map(branch -> branch.term(variable))
                                    .toList(),
                            optional));
        }
        return terms;
    }

    /** Selects a value of its only branch. */
    Term.Scalar expose(Term.Scalar scalar) {
        return new Term.Scalar(scalar.type(), column(List.of(scalar.sql())), scalar.isTotal());
    }

    /** Selects an expression of each branch. */
    String column(List<String> expressions) {
        return alias + "." + columns.computeIfAbsent(expressions, first -> "c" + columns.size());
    }

    int width() {
        return columns.size();
    }

    /** For a FROM clause. */
    String text(String ending) {
        StringJoiner union =
                new StringJoiner(isDistinct ? " UNION " : " UNION ALL ", "LATERAL (", ending + ") " + alias);
        for (int i = 0; i < branches.size(); i++) {
            int branch = i;
            union.add(branches.get(i)
                    .joins()
                    .select(columns.entrySet().stream()
                            .map(column -> column.getKey().get(branch) + " AS " + column.getValue())
                            .collect(Collectors.joining(", "))));
        }
        return union.toString();
    }

    Branch select(String ending, Map<String, Term> terms) {
        Joins joins = branches.get(0).joins().sibling();
        joins.join(text(ending));
        return new Branch(joins, terms);
    }

    private Term expose(List<Term> terms, boolean optional) {
        List<Term> present =
                terms.stream().filter(term -> !(term instanceof Term.Null)).toList();
        if (present.isEmpty()) {
            return Term.NULL;
        } else if (present.stream().allMatch(Term.Element.class::isInstance)) {
            return exposeElements(terms, optional);
        } else if (!present.stream().allMatch(Term.Scalar.class::isInstance)) {
            throw new Untranslatable();
        }
        List<Term.Scalar> scalars =
                present.stream().map(Term.Scalar.class::cast).toList();
        boolean isTotal = scalars.stream().anyMatch(Term.Scalar::isTotal);
        if (isTotal && (optional || terms.size() > 1)) {
            throw new Untranslatable();
        }
        SqlType type =
                Term.Scalar.commonType(scalars.stream().map(Term.Scalar::type).toList());
        List<String> values = terms.stream()
                .map(term -> term instanceof Term.Scalar scalar ? scalar.convertedTo(type) : "NULL::" + type.name())
                .toList();
        return new Term.Scalar(type, column(values), isTotal);
    }

    private Term exposeElements(List<Term> terms, boolean optional) {
        List<ElementTable> tables = terms.stream()
                .flatMap(term -> term instanceof Term.Element element ? element.rows().stream() : Stream.empty())
                .map(Row::table)
                .distinct()
                .toList();
        if (tables.stream().map(ElementTable::entity).distinct().count() > 1) {
            throw new Untranslatable();
        }
        List<Row> exposed = new ArrayList<>();
        for (ElementTable table : tables) {
            List<Optional<Row>> rows = IntStream.range(0, terms.size())
                    .mapToObj(i -> terms.get(i) instanceof Term.Element element
                            ? element.rowOf(table).map(branches.get(i).joins()::known)
                            : Optional.<Row>empty())
                    .toList();
            exposed.add(exposeRow(table, rows, optional));
        }
        return new Term.Element(exposed);
    }

    /** Beside the key, it selects the columns at hand that later steps may want, which spares those a join. */
    private Row exposeRow(ElementTable table, List<Optional<Row>> rows, boolean optional) {
        Map<String, String> exposed = new LinkedHashMap<>();
        for (Column column : table.columns()) {
            String name = column.name();
            boolean wanted = table.key().contains(name)
                    || (!isDistinct && (statement.keysRead().contains(name) || table.isJoinedOn(name)));
            if (wanted
                    && rows.stream().flatMap(Optional::stream).allMatch(row -> row.columns()
                            .containsKey(name))) {
                exposed.put(
                        name,
                        column(rows.stream()
                                .map(row -> row.map(found -> found.columns().get(name))
                                        .orElse("NULL::" + column.type().name()))
                                .toList()));
            }
        }
        return new Row(
                table,
                exposed,
                optional || rows.stream().anyMatch(row -> row.map(Row::optional).orElse(true)));
    }
}
