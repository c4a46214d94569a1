package org.ontograph.store.pushdown;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.store.catalog.Predicates;

/** A SELECT while steps are added to it, and the term for each variable that they bind. */
final class Block {
    private final Statement statement;
    private Select select;
    private Map<String, Term> terms = new LinkedHashMap<>();

    /** For an entity's id, the alias of its row, once that is joined. */
    private Map<String, String> rows = new HashMap<>();

    private Set<String> doubts = new LinkedHashSet<>();

    Block(Statement statement) {
        this.statement = statement;
        this.select = new Select(!statement.isView());
    }

    /** A subquery, which sees this block's variables. */
    Block nested() {
        Block inner = new Block(statement);
        inner.terms.putAll(terms);
        inner.rows.putAll(rows);
        return inner;
    }

    Statement statement() {
        return statement;
    }

    Select select() {
        return select;
    }

    Map<String, Term> terms() {
        return terms;
    }

    /** Whether a row is in doubt for any reason so far. */
    String doubt() {
        return doubts.isEmpty() ? "false" : "(" + String.join(" OR ", doubts) + ") IS TRUE";
    }

    boolean hasDoubts() {
        return !doubts.isEmpty();
    }

    void bind(String variable, Term term) {
        terms.put(variable, term);
        doubts.addAll(term.doubts());
    }

    void addDoubts(Term term) {
        doubts.addAll(term.doubts());
    }

    /** A row in doubt passes, so that its doubt is reported. */
    void require(Term condition) {
        addDoubts(condition);
        select.conditions()
                .add(Stream.concat(Stream.of(condition.sql()), condition.doubts().stream())
                        .collect(Collectors.joining(" OR ", "(", ")")));
    }

    /** Whether the expression needs something that only this statement has. */
    boolean owns(Expression expression) {
        return !Collections.disjoint(Expressions.freeVariables(expression), terms.keySet());
    }

    /** The id of a node, be it this statement's or the input's. */
    String node(String variable) {
        Term term = terms.get(variable);
        return term != null
                ? term.expect(Representation.NODE).sql()
                : statement.operand(new Expression.Variable(variable), OperandUsage.NODE);
    }

    /** Notes that an alias has the whole row of an entity. */
    void addRow(String id, String alias) {
        rows.put(id, alias);
    }

    /** The alias of an entity's row, which is fetched only when something asks for it. */
    String row(Term entity) {
        return rows.computeIfAbsent(entity.sql(), id -> {
            Entity kind = entity.representation() == Representation.NODE ? Entity.NODE : Entity.RELATIONSHIP;
            String alias = statement.alias("e");
            select.probe("SELECT * FROM " + statement.catalog().tables().of(kind) + " e WHERE e.id = " + id, alias);
            return alias;
        });
    }

    /** What to order by. A row whose value that may misplace is in doubt. */
    String sortKey(Term term, boolean descending) {
        if (term.representation() == Representation.STORED) {
            addDoubts(term.doubting("NOT ontograph.sorts_exactly(" + term.sql() + ")"));
        }
        return (term.representation() == Representation.STORED ? Predicates.sortKey(term.sql()) : term.sql())
                + (descending ? " DESC" : "");
    }

    /** How many rows a slice with a limit skips and takes. */
    String rowsUpTo(Slice slice) {
        return slice.expressions().stream()
                .map(rows -> statement.operand(rows, OperandUsage.ROWS))
                .collect(Collectors.joining(" + "));
    }

    /** Makes the rows so far into groups, of which only these variables are left. */
    void group(Map<String, Term> keys, Map<String, Term> aggregates) {
        keys.values().forEach(key -> addDoubts(key.asKey()));
        String doubt = hasDoubts() ? "bool_or(" + doubt() + ")" : null;
        keys.values().forEach(key -> select.groups().addAll(key.columns()));
        if (keys.isEmpty()) {
            // One row, even when no aggregate is read and so none is selected.
            select.groups().add("()");
        }
        terms = new LinkedHashMap<>();
        keys.forEach((variable, key) -> terms.put(variable, new Term(key.representation(), key.columns(), Set.of())));
        terms.putAll(aggregates);
        doubts = new LinkedHashSet<>(Stream.ofNullable(doubt).toList());
    }

    /** Makes a change, or if part of it cannot be translated leaves everything as it was. */
    boolean attempt(Runnable change) {
        Select selectBefore = select.copy();
        Map<String, Term> termsBefore = new LinkedHashMap<>(terms);
        Map<String, String> rowsBefore = new HashMap<>(rows);
        Set<String> doubtsBefore = new LinkedHashSet<>(doubts);
        Runnable undo = statement.undo();
        try {
            change.run();
            return true;
        } catch (Untranslatable e) {
            select = selectBefore;
            terms = termsBefore;
            rows = rowsBefore;
            doubts = doubtsBefore;
            undo.run();
            return false;
        }
    }
}
