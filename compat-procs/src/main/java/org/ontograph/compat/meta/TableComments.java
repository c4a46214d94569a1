package org.ontograph.compat.meta;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.compat.call.Fields;
import org.ontograph.store.GraphSession;
import org.ontograph.store.MappedSession;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Mapping;

/** The comments on the tables and columns of a mapped graph. A stored graph has none. */
record TableComments(@Nullable Mapping mapping) {
    static TableComments of(GraphSession session) {
        return new TableComments(session instanceof MappedSession mapped ? mapped.mapping() : null);
    }

    /** The first fields of a label's or a type's entry. */
    Fields describe(Census.Owner owner) {
        return description(tables(owner)
                .filter(table -> table.labels().get(0).equals(owner.name()))
                .map(ElementTable::comment));
    }

    Fields describe(Census.Owner owner, String key) {
        return description(tables(owner).filter(table -> table.hasProperty(key)).map(table -> table.column(key)
                .comment()));
    }

    private Stream<ElementTable> tables(Census.Owner owner) {
        return mapping == null ? Stream.empty() : mapping.usable(owner.entity(), List.of(owner.name()));
    }

    private static Fields description(Stream<@Nullable String> comments) {
        String text = comments.filter(Objects::nonNull).distinct().collect(Collectors.joining(" "));
        return text.isEmpty() ? new Fields() : new Fields().put("description", text);
    }
}
