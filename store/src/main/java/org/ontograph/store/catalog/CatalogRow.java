package org.ontograph.store.catalog;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** An object in the JSON that a catalog is read as. */
public record CatalogRow(MapValue columns) {
    public boolean has(String column) {
        return !columns.get(column).isNull();
    }

    public String text(String column) {
        return ((StringValue) columns.get(column)).value();
    }

    public long number(String column) {
        return ((IntegerValue) columns.get(column)).value();
    }

    public @Nullable String optionalText(String column) {
        return has(column) ? text(column) : null;
    }

    public double real(String column, double otherwise) {
        return columns.get(column) instanceof NumberValue number ? number.asDouble() : otherwise;
    }

    public int integer(String column) {
        return Math.toIntExact(number(column));
    }

    public boolean flag(String column) {
        return columns.get(column) == BooleanValue.TRUE;
    }

    public <E extends Enum<E>> E constant(String column, Class<E> type) {
        return Enum.valueOf(type, text(column).toUpperCase(Locale.ROOT));
    }

    public List<String> texts(String column) {
        return elements(column).map(text -> ((StringValue) text).value()).toList();
    }

    public Stream<CatalogRow> rows(String column) {
        return elements(column).map(row -> new CatalogRow((MapValue) row));
    }

    private Stream<Value> elements(String column) {
        return ((ListValue) columns.get(column)).elements().stream();
    }
}
