package org.ontograph.compat.meta;

import java.util.List;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.value.Value;

/** The labels and relationship types that a config includes and does not exclude. */
record NameFilter(List<String> included, List<String> excluded) {
    static NameFilter ofLabels(Config config) {
        return of(config.get("includeLabels", "labels"), config.get("excludeLabels", "excludes"));
    }

    static NameFilter ofTypes(Config config) {
        return of(config.get("includeRels", "rels"), config.get("excludeRels", "excludes"));
    }

    private static NameFilter of(Value included, Value excluded) {
        return new NameFilter(Read.tokens(included, "included names"), Read.tokens(excluded, "excluded names"));
    }

    boolean allows(String name) {
        return (included.isEmpty() || included.contains(name)) && !excluded.contains(name);
    }
}
