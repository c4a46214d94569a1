package org.ontograph.compat.meta;

import java.util.Locale;

/** The names that Neo4j's procedures give to the data types of the ontology and of {@code ontograph.census_type}. */
final class DataTypes {
    private DataTypes() {}

    static boolean isList(String dataType) {
        return dataType.endsWith("[]") || dataType.startsWith("vector(") || dataType.equals("bytes");
    }

    /** Such as {@code LOCAL_DATE_TIME}. */
    static String apocName(String dataType) {
        if (isList(dataType)) {
            return "LIST";
        }
        String name = javaName(dataType);
        return switch (name) {
            case "Long" -> "INTEGER";
            case "Double" -> "FLOAT";
            default -> name.replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        };
    }

    /** Such as {@code LIST<INTEGER NOT NULL> NOT NULL}, for a {@link #javaName}. */
    static String cypherName(String javaName) {
        if (javaName.endsWith("Array")) {
            return "LIST<" + cypherName(javaName.substring(0, javaName.length() - "Array".length())) + "> NOT NULL";
        }
        return switch (javaName) {
                    case "Long", "Byte" -> "INTEGER";
                    case "Double" -> "FLOAT";
                    case "DateTime" -> "ZONED DATETIME";
                    case "LocalDateTime" -> "LOCAL DATETIME";
                    case "Time" -> "ZONED TIME";
                    case "LocalTime" -> "LOCAL TIME";
                    default -> javaName.toUpperCase(Locale.ROOT);
                } + " NOT NULL";
    }

    /** Such as {@code LongArray}. */
    static String javaName(String dataType) {
        if (dataType.endsWith("[]")) {
            return javaName(dataType.substring(0, dataType.length() - 2)) + "Array";
        }
        return switch (dataType) {
            case "int", "long" -> "Long";
            case "float", "real", "numeric" -> "Double";
            case "bool", "boolean" -> "Boolean";
            case "bytes" -> "ByteArray";
            case "date" -> "Date";
            case "datetime" -> "DateTime";
            case "localdatetime" -> "LocalDateTime";
            case "time" -> "Time";
            case "localtime" -> "LocalTime";
            case "duration" -> "Duration";
            case "point" -> "Point";
            case "vector" -> "Vector";
            case "map" -> "Map";
            case "list" -> "List";
            default -> "String";
        };
    }
}
