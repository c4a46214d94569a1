package org.ontograph.cypher.semantic;

import static org.ontograph.cypher.semantic.StaticType.BOOLEAN;
import static org.ontograph.cypher.semantic.StaticType.DURATION;
import static org.ontograph.cypher.semantic.StaticType.FLOAT;
import static org.ontograph.cypher.semantic.StaticType.INTEGER;
import static org.ontograph.cypher.semantic.StaticType.LIST;
import static org.ontograph.cypher.semantic.StaticType.NUMBER;
import static org.ontograph.cypher.semantic.StaticType.STRING;
import static org.ontograph.cypher.semantic.StaticType.TEMPORAL;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;

/** The types that each binary operator takes and gives. */
final class OperatorTypes {
    private record Overload(StaticType left, StaticType right, StaticType result) {}

    private static final List<Overload> NUMERIC = List.of(
            new Overload(INTEGER, INTEGER, INTEGER),
            new Overload(FLOAT, NUMBER, FLOAT),
            new Overload(INTEGER, FLOAT, FLOAT));
    private static final List<Overload> ADD = numericAnd(
            new Overload(STRING, STRING.or(NUMBER).or(StaticType.VECTOR), STRING),
            new Overload(NUMBER.or(StaticType.VECTOR), STRING, STRING),
            new Overload(DURATION, DURATION, DURATION),
            new Overload(TEMPORAL, DURATION, TEMPORAL),
            new Overload(DURATION, TEMPORAL, TEMPORAL),
            new Overload(StaticType.MAP, StaticType.MAP, StaticType.MAP),
            new Overload(LIST, StaticType.ANY, LIST),
            new Overload(StaticType.ANY, LIST, LIST));
    private static final List<Overload> SUBTRACT =
            numericAnd(new Overload(DURATION, DURATION, DURATION), new Overload(TEMPORAL, DURATION, TEMPORAL));
    private static final List<Overload> MULTIPLY =
            numericAnd(new Overload(DURATION, NUMBER, DURATION), new Overload(NUMBER, DURATION, DURATION));
    private static final List<Overload> DIVIDE = numericAnd(new Overload(DURATION, NUMBER, DURATION));
    private static final List<Overload> POWER = List.of(new Overload(NUMBER, NUMBER, FLOAT));
    private static final List<Overload> CONCATENATE =
            List.of(new Overload(STRING, STRING, STRING), new Overload(LIST, LIST, LIST));
    private static final List<Overload> IN = List.of(new Overload(StaticType.ANY, LIST, BOOLEAN));
    private static final List<Overload> MATCHES = List.of(new Overload(STRING, STRING, BOOLEAN));
    private static final List<Overload> COMPARISON = List.of(new Overload(StaticType.ANY, StaticType.ANY, BOOLEAN));

    private OperatorTypes() {}

    private static List<Overload> numericAnd(Overload... others) {
        List<Overload> all = new ArrayList<>(NUMERIC);
        Collections.addAll(all, others);
        return all;
    }

    static StaticType result(Binary binary, StaticType left, StaticType right, Findings findings) {
        StaticType lefts = StaticType.NOTHING;
        StaticType rights = StaticType.NOTHING;
        StaticType result = StaticType.NOTHING;
        for (Overload overload : overloads(binary.operator())) {
            lefts = lefts.or(overload.left());
            if (left.mayBe(overload.left())) {
                rights = rights.or(overload.right());
                result = right.mayBe(overload.right()) ? result.or(overload.result()) : result;
            }
        }
        findings.expect(lefts, left, binary.left());
        findings.expect(rights, right, binary.right());
        return result;
    }

    private static List<Overload> overloads(BinaryOperator operator) {
        return switch (operator) {
            case ADD -> ADD;
            case SUBTRACT -> SUBTRACT;
            case MULTIPLY -> MULTIPLY;
            case DIVIDE -> DIVIDE;
            case MODULO -> NUMERIC;
            case POWER -> POWER;
            case CONCATENATE -> CONCATENATE;
            case IN -> IN;
            case MATCHES -> MATCHES;
            default -> COMPARISON;
        };
    }
}
