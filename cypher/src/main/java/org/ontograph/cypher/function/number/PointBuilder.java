package org.ontograph.cypher.function.number;

import static org.ontograph.cypher.value.NullValue.NULL;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Makes the point that a map describes. */
public final class PointBuilder {
    private final Map<String, Value> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private PointBuilder(Map<String, Value> fields) {
        this.fields.putAll(fields);
    }

    public static Value build(Map<String, Value> fields) {
        return fields.values().stream().anyMatch(Value::isNull) ? NULL : new PointBuilder(fields).point();
    }

    private PointValue point() {
        boolean geographic = !(fields.containsKey("x") && fields.containsKey("y"));
        if (geographic && !(fields.containsKey("longitude") && fields.containsKey("latitude"))) {
            throw invalid("A point must contain either 'x' and 'y' or 'latitude' and 'longitude'");
        }
        String third = geographic && !fields.containsKey("z") ? "height" : "z";
        int dimensions = fields.containsKey(third) ? 3 : 2;
        Crs crs = system(geographic, dimensions);
        if (geographic && !crs.isGeographic()) {
            throw invalid("Geographic points do not support coordinate reference system: " + crs.cypherName());
        }
        if (crs.dimensions() != dimensions) {
            throw invalid("Cannot create point with %dD coordinate reference system and %d coordinates"
                    .formatted(crs.dimensions(), dimensions));
        }
        double x = coordinate(geographic ? "longitude" : "x");
        double y = coordinate(geographic ? "latitude" : "y");
        return PointValue.checked(crs, x, y, dimensions == 3 ? coordinate(third) : 0);
    }

    private Crs system(boolean geographic, int dimensions) {
        Value name = fields.get("crs");
        Value srid = fields.get("srid");
        if (name != null && srid != null) {
            throw invalid("Cannot specify both CRS and SRID");
        }
        if (srid != null) {
            if (srid instanceof IntegerValue code) {
                return Crs.ofSrid(code.value());
            }
            throw unassignable("srid", srid);
        }
        for (Crs crs : Crs.values()) {
            if (name == null
                    ? crs.isGeographic() == geographic && crs.dimensions() == dimensions
                    : crs.cypherName().equalsIgnoreCase(ValueText.toString(name))) {
                return crs;
            }
        }
        throw invalid("Unknown coordinate reference system: " + ValueText.brief(Objects.requireNonNull(name)));
    }

    private double coordinate(String name) {
        Value value = fields.getOrDefault(name, NULL);
        if (value instanceof NumberValue number && Double.isFinite(number.asDouble())) {
            return number.asDouble();
        }
        throw unassignable(name, value);
    }

    private static CypherException unassignable(String field, Value value) {
        return invalid("Cannot assign " + Types.describe(value) + " to field '" + field + "' of a point");
    }

    private static CypherException invalid(String message) {
        return Status.ARGUMENT_ERROR.exception(message);
    }
}
