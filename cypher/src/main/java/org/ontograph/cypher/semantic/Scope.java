package org.ontograph.cypher.semantic;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables that are visible at one place of a query. */
final class Scope {
    private final @Nullable Scope outer;
    private final boolean isLoopBody;
    private final Map<String, StaticType> own = new LinkedHashMap<>();

    private Scope(@Nullable Scope outer, boolean isLoopBody) {
        this.outer = outer;
        this.isLoopBody = isLoopBody;
    }

    static Scope empty() {
        return new Scope(null, false);
    }

    /** A scope that sees this one's variables, and keeps its own to itself. */
    Scope inner() {
        return new Scope(this, false);
    }

    /** An inner scope for the body of a FOREACH, which may give an outer name to something that it creates. */
    Scope loopBody() {
        return new Scope(this, true);
    }

    boolean mayShadow(String name) {
        return isLoopBody && inherits(name) && !own.containsKey(name);
    }

    /** The scope after a projection: only what comes from outside the query stays visible. */
    Scope successor() {
        return new Scope(outer, false);
    }

    void declare(String name, StaticType type) {
        own.put(name, type);
    }

    @Nullable
    StaticType find(String name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            StaticType type = scope.own.get(name);
            if (type != null) {
                return type;
            }
        }
        return null;
    }

    boolean has(String name) {
        return find(name) != null;
    }

    boolean inherits(String name) {
        return outer != null && outer.has(name);
    }

    /** The variables declared in this scope itself, in order. */
    Map<String, StaticType> own() {
        return Collections.unmodifiableMap(own);
    }

    Set<String> visible() {
        Set<String> names = outer == null ? new LinkedHashSet<>() : outer.visible();
        names.addAll(own.keySet());
        return names;
    }
}
