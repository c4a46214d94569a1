package org.ontograph.cypher.function.declare;

import java.util.List;
import java.util.Map;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** One call of a function. Each typed reader of an argument fails with a type error that names the function. */
public final class Invocation {
    private final String function;
    private final Value[] arguments;
    private final QueryContext context;

    Invocation(String function, Value[] arguments, QueryContext context) {
        this.function = function;
        this.arguments = arguments;
        this.context = context;
    }

    public String function() {
        return function;
    }

    public QueryContext context() {
        return context;
    }

    public Guard guard() {
        return context.guard();
    }

    public int count() {
        return arguments.length;
    }

    public Value value(int index) {
        return arguments[index];
    }

    public boolean isNull(int index) {
        return arguments[index].isNull();
    }

    public boolean bool(int index) {
        return as(BooleanValue.class, "a boolean", arguments[index]).value();
    }

    public String string(int index) {
        return string(arguments[index]);
    }

    /** The text of a part of an argument. */
    public String string(Value part) {
        return as(StringValue.class, "a string", part).value();
    }

    public double number(int index) {
        return number(arguments[index]);
    }

    public double number(Value part) {
        return as(NumberValue.class, "a number", part).asDouble();
    }

    /** A float loses its fraction. */
    public long integer(int index) {
        return arguments[index] instanceof IntegerValue integer ? integer.value() : (long) number(index);
    }

    /** An integer for a position or a count, where all beyond the range of an {@code int} mean the same. */
    public int position(int index) {
        return (int) number(index);
    }

    /** A list that may be a view of a billion elements: for those who do not copy it. */
    public List<Value> listView(int index) {
        if (!Lists.isList(arguments[index])) {
            throw mismatch("a list", arguments[index]);
        }
        return Lists.elements(arguments[index]);
    }

    /** A list of which a copy fits in memory. Null is the empty list. */
    public List<Value> list(int index) {
        List<Value> elements = isNull(index) ? List.of() : listView(index);
        requireCopy(arguments[index]);
        return elements;
    }

    public List<String> strings(int index) {
        return list(index).stream().map(this::string).toList();
    }

    /** The entries of a map or the properties of an entity. Null is the empty map. */
    public Map<String, Value> map(int index) {
        return map(arguments[index]);
    }

    public Map<String, Value> map(Value part) {
        if (part instanceof RelationshipValue relationship && relationship.isDeleted()) {
            // Neo4j is less strict with a node, which then has no properties.
            throw Status.ENTITY_NOT_FOUND.exception(
                    "Relationship with id " + relationship.id() + " has been deleted in this transaction");
        }
        if (part instanceof EntityValue entity) {
            return entity.properties();
        }
        requireCopy(part);
        return part.isNull() ? Map.of() : as(MapValue.class, "a map", part).entries();
    }

    public NodeValue node(int index) {
        return as(NodeValue.class, "a node", arguments[index]);
    }

    public RelationshipValue relationship(int index) {
        return as(RelationshipValue.class, "a relationship", arguments[index]);
    }

    public EntityValue entity(int index) {
        return as(EntityValue.class, "a node or a relationship", arguments[index]);
    }

    public PathValue path(int index) {
        return as(PathValue.class, "a path", arguments[index]);
    }

    public <T extends Value> T as(Class<T> type, String expected, Value value) {
        if (!type.isInstance(value)) {
            throw mismatch(expected, value);
        }
        return type.cast(value);
    }

    /** Fails unless a string of this length fits in the statement's memory. */
    public void requireString(long length) {
        guard().require(Footprint.ofString(length));
    }

    public void requireCopy(Value value) {
        guard().require(Footprint.of(value));
    }

    public void requireList(long size) {
        guard().require(Footprint.ofList(size));
    }

    public CypherException mismatch(String expected, Value actual) {
        return Status.TYPE_ERROR
                .exception("Invalid input for function '" + function + "()': Expected " + expected + ", got: "
                        + Types.describe(actual))
                .as(GqlStatus.INVALID_FUNCTION_ARGUMENT);
    }
}
