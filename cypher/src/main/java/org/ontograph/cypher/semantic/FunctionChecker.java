package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Undefined;
import org.ontograph.cypher.function.FunctionAliases;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.Signature;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.VectorValue;

/** Checks calls of functions against the library's signatures. */
final class FunctionChecker {
    /** Neo4j lets these take any type, and answers null or fails only when they run. */
    private static final Set<String> CHECKED_WHEN_RUN = Set.of("toInteger", "point.distance", "point.withinBBox");

    private final Findings findings;
    private final Library library;
    private final ExpressionChecker expressions;

    FunctionChecker(Findings findings, Library library, ExpressionChecker expressions) {
        this.findings = findings;
        this.library = library;
        this.expressions = expressions;
    }

    boolean isAggregate(Expression expression) {
        CypherFunction function = expression instanceof FunctionCall call ? library.function(call.name()) : null;
        return function != null && function.body() instanceof CypherFunction.Aggregating;
    }

    boolean containsAggregate(Expression expression) {
        return Expressions.anyPart(expression, this::isAggregate);
    }

    FunctionCall normalized(FunctionCall call) {
        return new FunctionCall(resolve(call).name(), call.distinct(), call.arguments());
    }

    StaticType type(FunctionCall call, ExpressionContext site) {
        if (call.name().equalsIgnoreCase("exists")) {
            return exists(call, site);
        }
        CypherFunction function = resolve(call);
        boolean aggregate = function.body() instanceof CypherFunction.Aggregating;
        if (aggregate) {
            checkAggregate(call, site);
        } else if (call.distinct()) {
            throw findings.error("Invalid use of DISTINCT with function '" + call.name() + "'", call);
        }
        String name = function.name();
        List<Signature> candidates = withArity(function, call);
        checkSpecialCases(name, call);
        List<StaticType> arguments = new ArrayList<>();
        for (Expression argument : call.arguments()) {
            StaticType type = expressions.type(argument, aggregate ? site.insideAggregate() : site);
            if (name.equals("toString") && findings.version() == CypherVersion.CYPHER_5) {
                findings.expect(StaticType.SCALAR, type, argument);
            } else if (!CHECKED_WHEN_RUN.contains(name)) {
                candidates = accepting(candidates, arguments.size(), type, argument);
            }
            arguments.add(type);
        }
        return result(name, candidates, arguments);
    }

    private CypherFunction resolve(FunctionCall call) {
        CypherFunction function = library.function(FunctionAliases.original(call.name()));
        if (function == null) {
            List<String> known =
                    library.functions().stream().map(CypherFunction::name).toList();
            String suggestion = NearestNames.suggestion(call.name(), known);
            throw findings.error(
                            "Unknown function '" + call.name() + "'" + (suggestion.isEmpty() ? "" : "." + suggestion),
                            call)
                    .because(Undefined.routine(NearestNames.of(call.name(), known)))
                    .as(GqlStatus.NO_SUCH_FUNCTION);
        }
        return function;
    }

    private StaticType exists(FunctionCall call, ExpressionContext site) {
        Expression argument = call.arguments().size() == 1 ? call.arguments().get(0) : call;
        if (argument instanceof Property || argument instanceof Subscript) {
            throw findings.error(
                            "The property existence syntax `... exists(variable.property)` is no longer supported. Please use"
                                    + " `variable.property IS NOT NULL` instead: `" + ExpressionText.of(argument)
                                    + " IS NOT NULL`.",
                            call)
                    .as(GqlStatus.REMOVED_SYNTAX);
        }
        if (!(argument instanceof PatternExpression)) {
            throw findings.error("Argument to exists(...) is not a pattern", argument);
        }
        expressions.condition(argument, site);
        expressions.replace(call, expressions.normalized(argument));
        return StaticType.BOOLEAN;
    }

    private void checkAggregate(FunctionCall call, ExpressionContext site) {
        if (site.aggregation() != ExpressionContext.Aggregation.ALLOWED) {
            throw findings.error(
                            switch (site.aggregation()) {
                                case IN_AGGREGATE -> "Can't use aggregate functions inside of aggregate functions.";
                                case IN_LOOP ->
                                    "Can't use aggregating expressions inside of expressions executing over lists";
                                default ->
                                    "Invalid use of aggregating function " + call.name() + "(...) in this context";
                            },
                            call)
                    .as(GqlStatus.MISPLACED_AGGREGATE);
        }
        Expression random = Expressions.find(call, FunctionChecker::isRandom);
        if (random != null) {
            throw findings.error(
                    "Can't use non-deterministic (random) functions inside of aggregate functions.", random);
        }
    }

    private static boolean isRandom(Expression expression) {
        return expression instanceof FunctionCall call
                && (call.name().equalsIgnoreCase("rand") || call.name().equalsIgnoreCase("randomUUID"));
    }

    private void checkSpecialCases(String name, FunctionCall call) {
        Expression last = call.arguments().isEmpty()
                ? call
                : call.arguments().get(call.arguments().size() - 1);
        if (name.equals("id")) {
            findings.deprecatedFunction("id", call);
        } else if (name.equals("size")
                && last instanceof PatternExpression pattern
                && pattern.pattern().selector() == null) {
            throw findings.error(
                            "A pattern expression should only be used in order to test the existence of a pattern. It can no"
                                    + " longer be used inside the function size(), an alternative is to replace size() with"
                                    + " COUNT {}.",
                            pattern)
                    .as(GqlStatus.REMOVED_SYNTAX);
        } else if (name.equals("replace")
                && last instanceof Literal literal
                && literal.value() instanceof IntegerValue limit
                && limit.value() < 0) {
            throw findings.error("The limit needs to be greater than or equal to 0.", last);
        } else if (name.equals("vector")
                && call.arguments().get(1) instanceof Literal literal
                && literal.value() instanceof IntegerValue dimension
                && (dimension.value() < 1 || dimension.value() > VectorValue.MOST_DIMENSIONS)) {
            throw findings.error(
                    "Invalid input. '" + dimension.value()
                            + "' is not a valid value. Must be a number in the range 1 to "
                            + VectorValue.MOST_DIMENSIONS + ".",
                    literal);
        } else if (name.equals("point") && last instanceof MapLiteral map) {
            checkCoordinates(map);
        } else if (name.startsWith("percentile")
                && last instanceof Literal literal
                && (literal.value().isNull()
                        || (literal.value() instanceof FloatValue fraction
                                && (fraction.value() < 0 || fraction.value() > 1)))) {
            throw findings.error(
                    "Invalid input '" + ExpressionText.of(literal)
                            + "' is not a valid argument, must be a number in the range 0.0 to 1.0",
                    last);
        }
    }

    private void checkCoordinates(MapLiteral map) {
        List<String> keys = map.entries().stream().map(MapEntry::key).toList();
        if (!keys.containsAll(List.of("x", "y")) && !keys.containsAll(List.of("latitude", "longitude"))) {
            throw findings.error(
                    "A map with keys " + keys
                            + " is not describing a valid point, which has either x and y, or latitude and longitude",
                    map);
        }
    }

    private List<Signature> withArity(CypherFunction function, FunctionCall call) {
        int count = call.arguments().size();
        List<Signature> fitting = new ArrayList<>();
        boolean tooMany = true;
        for (Signature signature : function.signatures()) {
            List<Field> parameters = signature.parameters();
            if (count <= parameters.size() || signature.variadic()) {
                tooMany = false;
                if (count >= parameters.size() || parameters.get(count).defaultValue() != null) {
                    fitting.add(signature);
                }
            }
        }
        if (fitting.isEmpty()) {
            throw findings.error(
                    (tooMany ? "Too many" : "Insufficient") + " parameters for function '" + function.name() + "'",
                    call);
        }
        return fitting;
    }

    private List<Signature> accepting(List<Signature> candidates, int index, StaticType type, Expression argument) {
        List<Signature> accepting = new ArrayList<>();
        StaticType expected = StaticType.NOTHING;
        for (Signature signature : candidates) {
            List<Field> parameters = signature.parameters();
            StaticType parameter = StaticType.of(
                    parameters.get(Math.min(index, parameters.size() - 1)).type());
            expected = expected.or(parameter);
            if (type.mayBe(parameter.withCoercions())) {
                accepting.add(signature);
            }
        }
        if (accepting.isEmpty()) {
            throw findings.mismatch(expected, type, argument).as(GqlStatus.WRONG_ARGUMENT_TYPE);
        }
        return accepting;
    }

    /** A signature cannot say that a result has the type of an argument, so those functions are named here. */
    private static StaticType result(String name, List<Signature> signatures, List<StaticType> arguments) {
        return switch (name) {
            case "collect" -> arguments.get(0).list();
            case "min", "max" -> arguments.get(0);
            case "head", "last", "coll.max", "coll.min" -> arguments.get(0).elements();
            case "coll.distinct", "coll.remove", "coll.sort", "tail" ->
                arguments.get(0).elements().list();
            default -> {
                StaticType result = StaticType.NOTHING;
                for (Signature signature : signatures) {
                    result = result.or(StaticType.of(signature.result()));
                }
                yield result;
            }
        };
    }
}
