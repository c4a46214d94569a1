package org.ontograph.store.catalog;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The declared types of a graph, by name, in the order of their declaration. */
public record Ontology(Map<String, DeclaredType> types) {
    public enum TypeKind {
        ENTITY,
        RELATION,
        ATTRIBUTE
    }

    /** A type with all its properties and roles, the inherited ones too. */
    public record DeclaredType(
            String name,
            TypeKind kind,
            boolean isAbstract,
            List<String> parents,
            List<String> ancestors,
            List<DeclaredProperty> properties,
            List<DeclaredRole> roles) {}

    /** The data type is in its one spelling of docs/ontology.md, such as {@code long} or {@code datetime}. */
    public record DeclaredProperty(String name, String dataType, boolean required, boolean key) {}

    /** Ordinal 0 is the source and 1 the target. Null stands for any player, and for no maximum. */
    public record DeclaredRole(
            String name, @Nullable String playerType, int ordinal, int minimum, @Nullable Integer maximum) {}

    /** The labels, each once, and after them those of their types' ancestors. */
    public List<String> withAncestors(List<String> labels) {
        if (labels.size() <= 1 && types.isEmpty()) {
            return List.copyOf(labels);
        }
        Set<String> all = new LinkedHashSet<>(labels);
        for (String label : labels) {
            DeclaredType type = types.get(label);
            if (type != null && type.kind() != TypeKind.RELATION) {
                all.addAll(type.ancestors());
            }
        }
        return List.copyOf(all);
    }
}
