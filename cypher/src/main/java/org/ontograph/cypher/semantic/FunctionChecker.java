package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.Signature;

/** Checks calls of functions against the library's signatures. */
final class FunctionChecker {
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

    FunctionCall normalized(FunctionCall call) {
        return new FunctionCall(resolve(call).name(), call.distinct(), call.arguments());
    }

    StaticType type(FunctionCall call, Site site) {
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
        checkSpecialCases(function.name(), call);
        List<Signature> candidates = withArity(function, call);
        List<StaticType> arguments = new ArrayList<>();
        for (Expression argument : call.arguments()) {
            StaticType type = expressions.type(argument, aggregate ? site.insideAggregate() : site);
            candidates = accepting(candidates, arguments.size(), type, argument);
            arguments.add(type);
        }
        return result(function.name(), candidates, arguments);
    }

    private CypherFunction resolve(FunctionCall call) {
        CypherFunction function = library.function(call.name());
        if (function == null) {
            List<String> known =
                    library.functions().stream().map(CypherFunction::name).toList();
            String suggestion = NearestNames.suggestion(call.name(), known);
            throw findings.error(
                    "Unknown function '" + call.name() + "'" + (suggestion.isEmpty() ? "" : "." + suggestion), call);
        }
        return function;
    }

    private StaticType exists(FunctionCall call, Site site) {
        Expression argument = call.arguments().size() == 1 ? call.arguments().get(0) : call;
        if (argument instanceof Property || argument instanceof Subscript) {
            throw findings.error(
                    "The property existence syntax `... exists(variable.property)` is no longer supported. Please use"
                            + " `variable.property IS NOT NULL` instead: `" + ExpressionText.of(argument)
                            + " IS NOT NULL`.",
                    call);
        }
        if (!(argument instanceof PatternExpression)) {
            throw findings.error("Argument to exists(...) is not a pattern", argument);
        }
        expressions.condition(argument, site);
        expressions.replace(call, expressions.normalized(argument));
        return StaticType.BOOLEAN;
    }

    private void checkAggregate(FunctionCall call, Site site) {
        if (site.aggregation() != Site.Aggregation.ALLOWED) {
            throw findings.error(
                    switch (site.aggregation()) {
                        case IN_AGGREGATE -> "Can't use aggregate functions inside of aggregate functions.";
                        case IN_LOOP -> "Can't use aggregating expressions inside of expressions executing over lists";
                        default -> "Invalid use of aggregating function " + call.name() + "(...) in this context";
                    },
                    call);
        }
        refuseRandom(call);
    }

    private void refuseRandom(Expression expression) {
        if (expression instanceof FunctionCall call && call.name().equalsIgnoreCase("rand")) {
            throw findings.error("Can't use non-deterministic (random) functions inside of aggregate functions.", call);
        }
        Expressions.children(expression).forEach(this::refuseRandom);
    }

    private void checkSpecialCases(String name, FunctionCall call) {
        if (name.equals("id")) {
            findings.deprecated("The query used a deprecated function: `id`.", call);
        } else if (name.equals("size")
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof PatternExpression pattern
                && pattern.pattern().selector() == null) {
            throw findings.error(
                    "A pattern expression should only be used in order to test the existence of a pattern. It can no"
                            + " longer be used inside the function size(), an alternative is to replace size() with"
                            + " COUNT {}.",
                    pattern);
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
            throw findings.mismatch(expected, type, argument);
        }
        return accepting;
    }

    /** A signature cannot say that a result has the type of an argument, so those functions are named here. */
    private static StaticType result(String name, List<Signature> signatures, List<StaticType> arguments) {
        return switch (name) {
            case "collect" -> arguments.get(0).list();
            case "head", "last" -> arguments.get(0).elements();
            case "tail" -> arguments.get(0).elements().list();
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
