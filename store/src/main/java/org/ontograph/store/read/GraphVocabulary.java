package org.ontograph.store.read;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.semantic.GraphName.Kind;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.Ontology;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.SqlText;

/** The labels, types and property keys of a graph. As in Neo4j, a name stays known after its last use. */
public final class GraphVocabulary implements UnknownNames.Vocabulary {
    private static final int MAX_REMEMBERED = 10_000;

    private final ReadScope scope;
    private final Set<String> remembered;

    /** The set outlives the statement, and spares later ones the question. */
    public GraphVocabulary(ReadScope scope, Set<String> remembered) {
        this.scope = scope;
        this.remembered = remembered;
    }

    /** Under row-level security every name passes, since the answer would tell of hidden rows. */
    @Override
    public boolean contains(Kind kind, String name) {
        String token = tokenKind(kind) + ":" + name;
        if (scope.rowSecurity() || remembered.contains(token)) {
            return true;
        }
        boolean known = declared(kind).anyMatch(name::equals) || isToken(kind, name);
        if (known && remembered.size() < MAX_REMEMBERED) {
            remembered.add(token);
        }
        return known;
    }

    /** In the order of names: the labels and types that some entity has, and every property key ever used. */
    @Override
    public List<String> names(Kind kind) {
        String query = scope.rowSecurity() ? visibleNames(kind) : tokensInUse(kind) + " UNION ALL " + missedNames(kind);
        return scope.sql().strings("SELECT DISTINCT name COLLATE \"C\" FROM (" + query + ") names (name) ORDER BY 1");
    }

    private boolean isToken(Kind kind, String name) {
        String query = "SELECT EXISTS (SELECT FROM " + scope.tables().qualify("token") + " WHERE name = ? AND kind = '"
                + tokenKind(kind) + "' OFFSET 0) OR ? IN (" + missedNames(kind) + ")";
        return name.indexOf(0) < 0 && scope.sql().one(query, row -> row.getBoolean(1), name, name);
    }

    /** Reads the tables if the triggers that list names were ever disabled. */
    private String missedNames(Kind kind) {
        return "SELECT ontograph.missed_names(" + SqlText.literal(scope.tables().schema()) + ", '" + tokenKind(kind)
                + "')";
    }

    private String tokensInUse(Kind kind) {
        Tables tables = scope.tables();
        String tokens = "SELECT name FROM " + tables.qualify("token") + " WHERE kind = '" + tokenKind(kind) + "'";
        // Without MATERIALIZED, the hope of an early match would make each name a scan of the table.
        return switch (kind) {
            case LABEL ->
                tokens + " AND EXISTS (WITH labelled AS MATERIALIZED (SELECT FROM " + tables.node()
                        + " WHERE labels @> ARRAY[name]) SELECT FROM labelled)";
            case RELATIONSHIP_TYPE ->
                tokens + " AND (SELECT id FROM " + tables.relationship() + " WHERE type COLLATE \"POSIX\" >= name"
                        + " AND type COLLATE \"POSIX\" <= name ORDER BY type COLLATE \"POSIX\" LIMIT 1) IS NOT NULL";
            case PROPERTY_KEY -> tokens;
        };
    }

    private String visibleNames(Kind kind) {
        String nodes = " FROM " + scope.visible(Entity.NODE) + " e";
        String relationships = " FROM " + scope.visible(Entity.RELATIONSHIP) + " e";
        return switch (kind) {
            case LABEL -> "SELECT unnest(labels)" + nodes;
            case RELATIONSHIP_TYPE -> "SELECT type" + relationships;
            case PROPERTY_KEY ->
                "SELECT jsonb_object_keys(properties)" + nodes + " UNION SELECT jsonb_object_keys(properties)"
                        + relationships;
        };
    }

    private Stream<String> declared(Kind kind) {
        GraphCatalog catalog = scope.catalog().get();
        Collection<Ontology.DeclaredType> types = catalog.ontology().types().values();
        if (kind == Kind.PROPERTY_KEY) {
            return Stream.concat(
                    catalog.indexes().stream().flatMap(index -> index.properties().stream()),
                    types.stream().flatMap(type -> type.properties().stream()).map(Ontology.DeclaredProperty::name));
        }
        boolean ofNodes = kind == Kind.LABEL;
        return Stream.concat(
                catalog.indexes().stream()
                        .filter(index -> (index.entity() == Entity.NODE) == ofNodes)
                        .flatMap(index -> index.labelsOrTypes().stream()),
                types.stream()
                        .filter(type -> (type.kind() != Ontology.TypeKind.RELATION) == ofNodes)
                        .map(Ontology.DeclaredType::name));
    }

    private static String tokenKind(Kind kind) {
        return switch (kind) {
            case LABEL -> "label";
            case RELATIONSHIP_TYPE -> "type";
            case PROPERTY_KEY -> "key";
        };
    }
}
