package org.ontograph.store.mapped.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.catalog.SqlType;

/**
 * The FROM and WHERE of one SELECT on mapped tables. They are flat, so that PostgreSQL orders the joins, and a table is
 * joined only when something needs more of it than a foreign key tells.
 */
public final class Joins {
    private record Identity(String relation, List<String> keyColumns, List<String> key) {
        static Identity of(Row row) {
            return new Identity(row.table().relation(), row.table().key(), row.key());
        }
    }

    private record End(int edgeTable, List<String> key, Endpoint.Side side) {}

    /** @param condition of an outer join */
    private record Source(String text, @Nullable String condition) {}

    private final AtomicInteger aliases;
    private final List<Source> sources = new ArrayList<>();
    private final Set<String> conditions = new LinkedHashSet<>();
    private final Map<Identity, Row> joined = new HashMap<>();
    private final Map<End, Row> ends = new HashMap<>();

    public Joins() {
        this(new AtomicInteger());
    }

    private Joins(AtomicInteger aliases) {
        this.aliases = aliases;
    }

    /** Another SELECT of the same statement. */
    public Joins sibling() {
        return new Joins(aliases);
    }

    /** A subquery, which can use the rows of this one. */
    public Joins nested() {
        Joins inner = sibling();
        inner.joined.putAll(joined);
        inner.ends.putAll(ends);
        return inner;
    }

    public Joins copy() {
        Joins copy = sibling();
        copy.addAll(this);
        return copy;
    }

    /** Makes a subquery's joins a part of these. */
    public void addAll(Joins other) {
        sources.addAll(other.sources);
        conditions.addAll(other.conditions);
        joined.putAll(other.joined);
        ends.putAll(other.ends);
    }

    public String newAlias(String prefix) {
        return prefix + aliases.getAndIncrement();
    }

    /** Joins anything that a FROM can list. */
    public void join(String source) {
        sources.add(new Source(source, null));
    }

    public void leftJoin(String source, String condition) {
        sources.add(new Source(source, condition));
    }

    public void require(String condition) {
        if (!condition.equals("true")) {
            conditions.add(condition);
        }
    }

    /** Joins every node or relationship of a table. */
    public Row scan(ElementTable table) {
        Row row = join(table);
        if (table.entity() == Entity.RELATIONSHIP) {
            end(row, Endpoint.Side.SOURCE);
            end(row, Endpoint.Side.TARGET);
        }
        return row;
    }

    /** Joins the rows of an edge table that have a node at one end. They are relationships once the other {@link #end} is taken. */
    public Row follow(Row node, ElementTable edge, Endpoint.Side side) {
        Row row;
        if (edge.isRowOf(side)) {
            require(node.isPresent());
            row = new Row(edge, known(node).columns(), false);
        } else {
            row = join(edge);
            refer(row, edge.end(side), node);
        }
        ends.put(new End(edge.id(), row.key(), side), node.withOptional(false));
        return row;
    }

    /** The node at one end of a relationship. Rows that have none are dropped. */
    public Row end(Row relationship, Endpoint.Side side) {
        require(relationship.isPresent());
        End end = new End(relationship.table().id(), relationship.key(), side);
        Row node = ends.get(end);
        if (node == null) {
            node = findEnd(relationship.withOptional(false), side);
            ends.put(end, node);
        }
        return node;
    }

    /** SQL for a column of a row, whose table is joined if need be. */
    public String column(Row row, String name) {
        String sql = row.columns().get(name);
        return sql != null ? sql : requireNonNull(whole(row).columns().get(name), name);
    }

    /** The row with all that is at hand of it, without another join. */
    public Row known(Row row) {
        Row whole = joined.get(Identity.of(row));
        return whole == null ? row : new Row(row.table(), whole.columns(), row.optional());
    }

    public String select(String columns) {
        StringBuilder text = new StringBuilder("SELECT ").append(columns);
        for (int i = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            if (source.condition() != null) {
                text.append(i == 0 ? " FROM (SELECT) one" : "")
                        .append(" LEFT JOIN ")
                        .append(source.text())
                        .append(" ON ")
                        .append(source.condition());
            } else {
                text.append(i == 0 ? " FROM " : " CROSS JOIN ").append(source.text());
            }
        }
        return conditions.isEmpty() ? text.toString() : text + " WHERE " + String.join(" AND ", conditions);
    }

    private Row join(ElementTable table) {
        String alias = newAlias("t");
        Row row = Row.ofAlias(table, alias, false);
        join(table.relation() + " " + alias);
        requireValues(row, table.key());
        return row;
    }

    private void requireValues(Row row, List<String> columns) {
        columns.stream()
                .filter(name -> !row.table().column(name).notNull())
                .forEach(name -> require(column(row, name) + " IS NOT NULL"));
    }

    private Row findEnd(Row relationship, Endpoint.Side side) {
        ElementTable edge = relationship.table();
        Endpoint end = edge.end(side);
        if (edge.isRowOf(side)) {
            return new Row(end.vertex(), relationship.columns(), false);
        } else if (edge.implies(side)) {
            requireValues(relationship, end.columns());
            List<String> key = end.vertex().key().stream()
                    .map(name -> column(
                            relationship, end.columns().get(end.referenced().indexOf(name))))
                    .toList();
            return Row.ofKey(end.vertex(), key, false);
        }
        Row node = join(end.vertex());
        refer(relationship, end, node);
        return node;
    }

    /** Compares as a foreign key does: by the referenced column's operator and collation. */
    private void refer(Row relationship, Endpoint end, Row node) {
        for (int i = 0; i < end.columns().size(); i++) {
            SqlType referring =
                    relationship.table().column(end.columns().get(i)).type();
            SqlType referenced = end.vertex().column(end.referenced().get(i)).type();
            boolean collates = referenced.collation() != null
                    && referring.collation() != null
                    && !referenced.collation().equals(referring.collation());
            require(column(node, end.referenced().get(i)) + " " + referenced.operator("=") + " "
                    + column(relationship, end.columns().get(i))
                    + (collates ? " COLLATE " + referenced.collation() : ""));
        }
    }

    private Row whole(Row row) {
        Row known = known(row);
        if (known.columns().size() == row.table().columns().size()) {
            return known;
        }
        String alias = newAlias("t");
        Row whole = Row.ofAlias(row.table(), alias, row.optional());
        if (row.optional()) {
            leftJoin(row.table().relation() + " " + alias, whole.isSameAs(row));
        } else {
            join(row.table().relation() + " " + alias);
            require(whole.isSameAs(row));
        }
        joined.put(Identity.of(row), whole);
        return whole;
    }
}
