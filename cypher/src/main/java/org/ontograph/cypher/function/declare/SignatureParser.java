package org.ontograph.cypher.function.declare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Signature;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Reads the notation of {@link FunctionDeclaration}. Many signatures share a type, so each is read once. */
final class SignatureParser {
    private static final String TYPED = " :: ";

    private final Map<String, CypherType> types = new HashMap<>();

    /** @param nullPropagating has bit {@code i} set when null as argument {@code i} makes the result null */
    record Parsed(String name, List<Signature> signatures, int nullPropagating) {
        boolean givesNull(Value[] arguments) {
            for (int i = 0; i < arguments.length; i++) {
                if (arguments[i] == NullValue.NULL && (nullPropagating >> i & 1) != 0) {
                    return true;
                }
            }
            return false;
        }
    }

    Parsed parse(String text) {
        int open = text.indexOf('(');
        int close = text.lastIndexOf(')');
        CypherType result = type(text.substring(close + 1 + TYPED.length()));
        List<Signature> signatures = new ArrayList<>();
        List<Field> parameters = new ArrayList<>();
        int nullPropagating = 0;
        for (int start = open + 1; start < close; ) {
            int typed = text.indexOf(TYPED, start);
            int comma = text.indexOf(',', typed);
            int end = comma < 0 ? close : comma;
            int bracket = text.charAt(start) == '[' ? 1 : 0;
            if (bracket == 1) {
                signatures.add(new Signature(List.copyOf(parameters), false, result));
            }
            String head = text.substring(start + bracket, typed);
            Field parameter = parameter(head, type(text.substring(typed + TYPED.length(), end - bracket)));
            if (head.indexOf('?') < 0 && parameter.defaultValue() != NullValue.NULL) {
                nullPropagating |= 1 << parameters.size();
            }
            parameters.add(parameter);
            start = end + ", ".length();
        }
        signatures.add(new Signature(List.copyOf(parameters), text.contains("..."), result));
        return new Parsed(text.substring(0, open), List.copyOf(signatures), nullPropagating);
    }

    private static Field parameter(String head, CypherType type) {
        int equals = head.indexOf(" = ");
        String name =
                (equals < 0 ? head : head.substring(0, equals)).replace("?", "").replace("...", "");
        return new Field(name, type, equals < 0 ? null : literal(head.substring(equals + " = ".length())));
    }

    private static Value literal(String text) {
        return switch (text.charAt(0)) {
            case '\'' -> new StringValue(text.substring(1, text.length() - 1));
            case '[' ->
                text.equals("[]")
                        ? ListValue.EMPTY
                        : ListValue.ofFloats(Arrays.stream(
                                        text.substring(1, text.length() - 1).split(","))
                                .mapToDouble(Double::parseDouble)
                                .toArray());
            case '{' -> MapValue.EMPTY;
            case 'n' -> NullValue.NULL;
            case 't', 'f' -> BooleanValue.of(Boolean.parseBoolean(text));
            default -> new IntegerValue(Long.parseLong(text));
        };
    }

    private CypherType type(String text) {
        CypherType type = types.get(text);
        if (type == null) {
            type = newType(text);
            types.put(text, type);
        }
        return type;
    }

    /** A list type comes last in a union. */
    private CypherType newType(String text) {
        if (text.equals("NUMBER")) {
            return type("INTEGER | FLOAT");
        }
        if (text.equals("VECTOR")) {
            return CypherType.VectorOf.ANY;
        }
        if (text.startsWith("LIST<")) {
            return new CypherType.ListOf(type(text.substring("LIST<".length(), text.length() - 1)));
        }
        if (text.indexOf('|') < 0) {
            return CypherType.Simple.valueOf(text.replace(' ', '_'));
        }
        List<CypherType> members = new ArrayList<>();
        for (String member : text.split("\\|", -1)) {
            members.add(type(member.strip()));
        }
        return new CypherType.Union(List.copyOf(members));
    }
}
