package org.ontograph.compat.meta;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.ConstraintDefinition;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.Ontology;

/** What the indexes, constraints and ontology say of one property of a label or a type. */
record PropertyRules(boolean indexed, boolean unique, boolean required) {
    static PropertyRules of(Census.Owner owner, String key, GraphCatalog catalog) {
        Set<Command.ConstraintKind> constraints = catalog.constraints().stream()
                .filter(constraint -> constraint.entity() == owner.entity()
                        && constraint.labelOrType().equals(owner.name())
                        && constraint.properties().contains(key))
                .map(ConstraintDefinition::kind)
                .collect(Collectors.toSet());
        Optional<Ontology.DeclaredProperty> declared = Stream.ofNullable(
                        catalog.ontology().types().get(owner.name()))
                .filter(type -> (type.kind() == Ontology.TypeKind.RELATION) == (owner.entity() == Entity.RELATIONSHIP))
                .flatMap(type -> type.properties().stream())
                .filter(property -> property.name().equals(key))
                .findFirst();
        boolean isKey = constraints.contains(Command.ConstraintKind.KEY);
        return new PropertyRules(
                catalog.indexes().stream()
                        .anyMatch(index -> index.entity() == owner.entity()
                                && index.labelsOrTypes().contains(owner.name())
                                && index.properties().contains(key)),
                isKey
                        || constraints.contains(Command.ConstraintKind.UNIQUE)
                        || declared.filter(Ontology.DeclaredProperty::key).isPresent(),
                isKey
                        || constraints.contains(Command.ConstraintKind.EXISTENCE)
                        || declared.filter(Ontology.DeclaredProperty::required).isPresent());
    }
}
