package org.ontograph.store.mapped.catalog;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.CatalogRow;

/** A vertex table, whose rows are nodes, or an edge table, whose rows are relationships. */
public final class ElementTable {
    /** Equal values of these kinds are spelled alike, so that a foreign key can stand in for the key that it refers to. */
    private static final Set<ColumnKind> ONE_SPELLING = EnumSet.of(
            ColumnKind.TEXT,
            ColumnKind.UUID,
            ColumnKind.ENUM,
            ColumnKind.DATE,
            ColumnKind.TIMESTAMP,
            ColumnKind.TIMESTAMPTZ,
            ColumnKind.BYTEA);

    /** A B-tree on the table's own columns. */
    public record Index(String name, List<String> columns, boolean unique) {}

    private final int id;
    private final List<String> labels;
    private final long relationId;
    private final String relation;
    private final Map<String, Column> columns = new LinkedHashMap<>();
    private final List<String> key;
    private final List<Column> properties;
    private final Map<String, Integer> propertyPlaces = new HashMap<>();
    private final List<Index> indexes;
    private final List<Endpoint> ends;
    private final double rows;
    private final boolean rowSecurity;
    private final boolean hasIntegerKey;
    private final @Nullable String comment;
    private final @Nullable String damage;
    private final @Nullable String refusal;

    ElementTable(CatalogRow row, List<Column> readable, List<Endpoint> ends) {
        this.id = row.integer("id");
        this.labels = row.texts("labels");
        this.relationId = row.has("relation") ? row.number("relation") : 0;
        this.relation = row.text("relation_name");
        this.ends = ends;
        this.rows = row.real("rows", 0);
        this.rowSecurity = row.flag("row_security");
        this.comment = row.optionalText("comment");
        this.damage = row.optionalText("damage");
        this.refusal = row.optionalText("refusal");
        readable.forEach(column -> columns.put(column.name(), column));
        this.key = isUsable() ? row.texts("key") : List.of();
        this.properties = row.texts("properties").stream().map(this::column).toList();
        properties.forEach(column -> propertyPlaces.put(column.name(), propertyPlaces.size()));
        this.indexes = row.rows("indexes")
                .map(index -> new Index(index.text("name"), index.texts("columns"), index.flag("is_unique")))
                .toList();
        this.hasIntegerKey = key.size() == 1 && isInteger(column(key.get(0)).type());
    }

    /** It stays the same for as long as the table is in the graph. */
    public int id() {
        return id;
    }

    public Entity entity() {
        return ends.isEmpty() ? Entity.NODE : Entity.RELATIONSHIP;
    }

    /** The labels of its nodes, or the one type of its relationships. */
    public List<String> labels() {
        return labels;
    }

    /** The oid; 0 once the table is dropped. */
    public long relationId() {
        return relationId;
    }

    /** As SQL names it. */
    public String relation() {
        return relation;
    }

    public Collection<Column> columns() {
        return columns.values();
    }

    public Column column(String name) {
        return requireNonNull(columns.get(name), name);
    }

    public List<String> key() {
        return key;
    }

    public boolean hasIntegerKey() {
        return hasIntegerKey;
    }

    public List<Column> properties() {
        return properties;
    }

    /** Where a key is among the {@link #properties}; negative if it is none. */
    public int placeOf(String property) {
        return propertyPlaces.getOrDefault(property, -1);
    }

    public boolean hasProperty(String property) {
        return propertyPlaces.containsKey(property);
    }

    public List<Index> indexes() {
        return indexes;
    }

    public Endpoint end(Endpoint.Side side) {
        return ends.get(side.ordinal());
    }

    /** An estimate. */
    public double rows() {
        return rows;
    }

    /** Whether a policy hides rows from the role. */
    public boolean rowSecurity() {
        return rowSecurity;
    }

    public @Nullable String comment() {
        return comment;
    }

    /** Whether a relationship and the node at one end are the same row, as where a foreign key is the relationship. */
    public boolean isRowOf(Endpoint.Side side) {
        Endpoint end = end(side);
        return end.vertex().relationId == relationId
                && end.columns().equals(key)
                && end.referenced().equals(key)
                && end.vertex().key.equals(key);
    }

    /** Whether the columns that refer to the node at one end are spelled just as its key is. */
    public boolean spellsKeyOf(Endpoint.Side side) {
        Endpoint end = end(side);
        for (int i = 0; i < end.columns().size(); i++) {
            SqlType referring = column(end.columns().get(i)).type();
            SqlType referenced = end.vertex().column(end.referenced().get(i)).type();
            if (!(isInteger(referring) && isInteger(referenced))
                    && !(ONE_SPELLING.contains(referring.kind())
                            && referring.kind() == referenced.kind()
                            && Objects.equals(referring.collation(), referenced.collation()))) {
                return false;
            }
        }
        return Set.copyOf(end.referenced()).equals(Set.copyOf(end.vertex().key));
    }

    /** Whether a row tells the node at one end, and that the role sees it, without a look at the vertex table. */
    public boolean implies(Endpoint.Side side) {
        return end(side).enforced() && !end(side).vertex().rowSecurity && spellsKeyOf(side);
    }

    /** Whether a column of an edge table refers to one of its ends. */
    public boolean isJoinedOn(String column) {
        return ends.stream().anyMatch(end -> end.columns().contains(column));
    }

    /** Whether following it from one end meets the self-loops that following it from the other has given already. */
    public boolean meetsLoopsAgain(Direction direction, Endpoint.Side near) {
        return direction == Direction.BOTH
                && near == Endpoint.Side.TARGET
                && end(near).vertex().equals(end(near.opposite()).vertex());
    }

    public boolean isUsable() {
        return damage == null && refusal == null;
    }

    /** Whether a migration took away something that it needs. */
    public boolean isDamaged() {
        return damage != null;
    }

    /** Why a table that is not usable cannot be read. */
    public CypherException failure() {
        String subject =
                (ends.isEmpty() ? "The label `" : "The relationship type `") + labels.get(0) + "` cannot be read: ";
        return damage != null
                ? Status.EXTERNAL_RESOURCE_FAILED
                        .exception(subject + damage + ". Take it out of the graph with og_map_remove.")
                        .withSqlState("42P01")
                : Status.FORBIDDEN.exception(subject + refusal + ".");
    }

    private static boolean isInteger(SqlType type) {
        return type.is(ColumnKind.INTEGER) || type.is(ColumnKind.BIGINT);
    }
}
