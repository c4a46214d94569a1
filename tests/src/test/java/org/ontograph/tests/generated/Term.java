package org.ontograph.tests.generated;

/** A variable, or any other expression. */
record Term(String text, Kind kind, boolean nullable) {
    enum Kind {
        NODE("n"),
        RELATIONSHIP("r"),
        PATH("p"),
        /** Nodes or relationships, in the order of a path. */
        ENTITIES("es"),
        /** A small one, which is safe to compute with. */
        INTEGER("k"),
        /** Any other value. It may stand for an equal one, so nothing may ask for its type. */
        VALUE("v"),
        /** Values in no defined order. */
        BAG(Query.BAG);

        private final String prefix;

        Kind(String prefix) {
            this.prefix = prefix;
        }

        String prefix() {
            return prefix;
        }
    }

    Term(String text, Kind kind) {
        this(text, kind, true);
    }

    boolean isEntity() {
        return kind == Kind.NODE || kind == Kind.RELATIONSHIP;
    }

    boolean isScalar() {
        return kind == Kind.INTEGER || kind == Kind.VALUE;
    }

    @Override
    public String toString() {
        return text;
    }
}
