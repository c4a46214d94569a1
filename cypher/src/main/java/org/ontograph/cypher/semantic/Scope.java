package org.ontograph.cypher.semantic;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables that are visible at one place of a query. */
final class Scope {
    private enum Kind {
        PLAIN,
        LOOP_BODY,
        REDEFINABLE
    }

    private final @Nullable Scope outer;
    private final Kind kind;
    private final Map<String, StaticType> own = new LinkedHashMap<>();

    /** Those of its own that are inherited ones, with a type that a pattern has narrowed. */
    private final Set<String> narrowed = new HashSet<>();

    private Scope(@Nullable Scope outer, Kind kind) {
        this.outer = outer;
        this.kind = kind;
    }

    static Scope empty() {
        return new Scope(null, Kind.PLAIN);
    }

    /** A scope that sees this one's variables, and keeps its own to itself. */
    Scope inner() {
        return new Scope(this, Kind.PLAIN);
    }

    /** An inner scope for the body of a FOREACH, which may give an outer name to something that it creates. */
    Scope loopBody() {
        return new Scope(this, Kind.LOOP_BODY);
    }

    boolean mayShadow(String name) {
        return kind == Kind.LOOP_BODY && inherits(name) && !own.containsKey(name);
    }

    /** The scope after a projection: only what comes from outside the query stays visible. */
    Scope successor() {
        return new Scope(outer, Kind.PLAIN);
    }

    /** A scope for a branch of a WHEN, which keeps this one's own variables throughout but may give their names away. */
    Scope conditional() {
        Scope kept = new Scope(outer, Kind.REDEFINABLE);
        kept.own.putAll(own);
        return kept.inner();
    }

    Scope copy() {
        Scope copy = new Scope(outer, kind);
        copy.own.putAll(own);
        copy.narrowed.addAll(narrowed);
        return copy;
    }

    /** Whether the name comes from outside the query, and no projection may give it another value. */
    boolean reserves(String name) {
        return outer != null
                && (outer.kind == Kind.REDEFINABLE
                        ? outer.reserves(name)
                        : outer.own.containsKey(name) || outer.reserves(name));
    }

    void declare(String name, StaticType type) {
        own.put(name, type);
        narrowed.remove(name);
    }

    /** Declares a pattern's variable, which stays a constant if it is one. */
    void declareOrNarrow(String name, StaticType type) {
        if (isConstant(name)) {
            narrowed.add(name);
        }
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

    /** Whether it has one value for all the rows of the query. */
    boolean isConstant(String name) {
        return inherits(name) && (!own.containsKey(name) || narrowed.contains(name));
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
