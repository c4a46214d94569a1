package org.ontograph.search.index;

import java.util.List;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.catalog.Tables;

/** Reads the arguments of search procedures, failing with the argument's name. */
public final class SearchArguments {
    private SearchArguments() {}

    public static String text(Value value, String name) {
        if (value instanceof StringValue text) {
            return text.value();
        }
        throw wrong(name, "a string", value);
    }

    /** A number of rows. More than fit an int are as good as all. */
    public static int count(Value value, String name, int least) {
        if (value instanceof NumberValue number && number.asDouble() >= least) {
            return (int) number.asDouble();
        }
        throw wrong(name, "a number of at least " + least, value);
    }

    public static int count(MapValue options, String key, int least, int otherwise) {
        return options.get(key).isNull() ? otherwise : count(options.get(key), key, least);
    }

    /** @param keys all that the map may have, so that a slip does not go unnoticed */
    public static MapValue options(Value value, String name, List<String> keys) {
        if (!(value instanceof MapValue options)) {
            throw wrong(name, "a map", value);
        }
        for (String key : options.entries().keySet()) {
            if (!keys.contains(key)) {
                throw Status.PROCEDURE_CALL_FAILED.exception(
                        "'" + name + "' has no key `" + key + "`; it takes " + String.join(", ", keys));
            }
        }
        return options;
    }

    /** A node or a relationship, given as itself or by its id. */
    public static long id(Value value, Entity entity, String name) {
        if (value instanceof IntegerValue id) {
            return id.value();
        }
        if (value instanceof EntityValue given && (given instanceof NodeValue) == (entity == Entity.NODE)) {
            return given.id();
        }
        throw wrong(name, "made of " + Tables.nameOf(entity) + "s or their ids", value);
    }

    public static CypherException wrong(String name, String expected, Value actual) {
        return Status.PROCEDURE_CALL_FAILED.exception(
                "'" + name + "' must be " + expected + ", but is " + ValueText.brief(actual));
    }
}
