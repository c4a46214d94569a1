package org.ontograph.compat.call;

import java.util.List;
import org.ontograph.cypher.value.CypherType;

/** The types that signatures use most, beyond the simple ones. */
public final class SignatureTypes {
    public static final CypherType STRINGS = new CypherType.ListOf(CypherType.Simple.STRING);
    public static final CypherType NODES = new CypherType.ListOf(CypherType.Simple.NODE);
    public static final CypherType RELATIONSHIPS = new CypherType.ListOf(CypherType.Simple.RELATIONSHIP);
    public static final CypherType PATHS = new CypherType.ListOf(CypherType.Simple.PATH);
    public static final CypherType MAPS = new CypherType.ListOf(CypherType.Simple.MAP);
    public static final CypherType LIST = new CypherType.ListOf(CypherType.Simple.ANY);
    public static final CypherType NUMBER =
            new CypherType.Union(List.of(CypherType.Simple.INTEGER, CypherType.Simple.FLOAT));

    private SignatureTypes() {}
}
