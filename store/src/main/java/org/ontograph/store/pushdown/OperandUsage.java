package org.ontograph.store.pushdown;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.Spellings;
import org.ontograph.store.codec.ValueEncoder;
import org.ontograph.store.read.Comparands;
import org.ontograph.store.sql.SqlText;

/** What a statement does with a value that it is given, and so how that is written, and which values it can take. */
enum OperandUsage {
    NODE("int8"),
    EQUATED("jsonb"),
    ORDERED("jsonb"),
    /** An element to look for in a list, or a value to stand in for a stored one. */
    SCALAR("jsonb"),
    TRUTH("bool"),
    SEARCHED("text"),
    CHOICES("jsonb[]"),
    ROWS("int8");

    /** SQL goes through the choices for every row, where Java hashes them. */
    private static final int MOST_CHOICES = 256;

    private final String sqlType;

    OperandUsage(String sqlType) {
        this.sqlType = sqlType;
    }

    String sqlType() {
        return sqlType;
    }

    /**
     * The value as PostgreSQL reads it from text; null for Cypher's.
     *
     * @throws Untranslatable if SQL would not treat it as Cypher does
     */
    @Nullable
    String write(Value value) {
        if (value.isNull() && this != ROWS && this != CHOICES) {
            return null;
        }
        String text =
                switch (this) {
                    case NODE -> value instanceof NodeValue node ? Long.toString(node.id()) : null;
                    case EQUATED -> Comparands.isWellFormed(value) ? onlySpelling(value) : null;
                    case ORDERED -> Comparands.isOrdered(value) ? ValueEncoder.encode(value) : null;
                    case SCALAR -> Comparands.isScalar(value) ? ValueEncoder.encode(value) : null;
                    case TRUTH -> value instanceof BooleanValue truth ? Boolean.toString(truth.value()) : null;
                    case SEARCHED ->
                        value instanceof StringValue string && Comparands.isPlain(string) ? string.value() : null;
                    case CHOICES ->
                        value instanceof ListValue list && list.size() <= MOST_CHOICES
                                ? SqlText.arrayText(list.elements().stream()
                                        .map(EQUATED::write)
                                        .toList())
                                : null;
                    case ROWS ->
                        value instanceof IntegerValue rows && rows.value() >= 0 && rows.value() <= Integer.MAX_VALUE
                                ? Long.toString(rows.value())
                                : null;
                };
        if (text == null) {
            throw new Untranslatable();
        }
        return text;
    }

    /** Not of a list or a map, since comparing one with a stored one that holds a null can give null. */
    private static @Nullable String onlySpelling(Value value) {
        List<String> spellings =
                value instanceof ListValue || value instanceof MapValue ? List.of() : Spellings.of(value);
        return spellings.size() == 1 ? spellings.get(0) : null;
    }
}
