package org.ontograph.store.packed.part;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some relationship types, or all. They are interned, as a part's are, so that a test reads no characters. */
public final class TypeFilter {
    private final String[] types;

    /** @param types empty for all */
    public TypeFilter(List<String> types) {
        this.types = new String[types.size()];
        Arrays.setAll(this.types, i -> types.get(i).intern());
    }

    /** Null unless it accepts exactly one. */
    public @Nullable String onlyType() {
        return types.length == 1 ? types[0] : null;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean accepts(String interned) {
        for (String type : types) {
            if (type == interned) {
                return true;
            }
        }
        return types.length == 0;
    }
}
