package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.RunCommand;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Clause.YieldItem;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.error.Undefined;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.Procedure;

/** Checks calls of procedures, and commands, which run as procedures. */
final class CallChecker {
    private final Findings findings;
    private final Library library;
    private final ExpressionChecker expressions;

    CallChecker(Findings findings, Library library, ExpressionChecker expressions) {
        this.findings = findings;
        this.library = library;
        this.expressions = expressions;
    }

    /** A call that is the whole statement may leave out its arguments and its YIELD. */
    Clause check(CallProcedure call, Scope scope, boolean standalone) {
        Procedure procedure = resolve(call.name());
        if (procedure.mode() == Procedure.Mode.WRITE || procedure.mode() == Procedure.Mode.SCHEMA) {
            findings.countWrite();
        }
        checkSpelling(call, procedure, standalone);
        List<Expression> arguments = arguments(call, procedure, scope);
        return new CallProcedure(call.optional(), procedure.name(), arguments, yields(call.yields(), procedure, scope));
    }

    Clause check(RunCommand run, Scope scope) {
        Command command = run.command();
        if (!(command instanceof Command.Show)) {
            findings.countWrite();
        }
        for (Expression argument : command.arguments()) {
            expressions.type(argument, ExpressionContext.in(scope));
        }
        return new RunCommand(command, yields(run.yields(), library.command(command), scope));
    }

    private Procedure resolve(String name) {
        Procedure procedure = library.procedure(name);
        if (procedure == null) {
            List<String> known =
                    library.procedures().stream().map(Procedure::name).toList();
            throw Status.PROCEDURE_NOT_FOUND
                    .exception("There is no procedure with the name `" + name
                            + "` registered for this database instance. Please ensure you've spelled the procedure name"
                            + " correctly and that the procedure is properly deployed."
                            + NearestNames.suggestion(name, known))
                    .because(Undefined.routine(NearestNames.of(name, known)));
        }
        return procedure;
    }

    private void checkSpelling(CallProcedure call, Procedure procedure, boolean standalone) {
        Yield yields = call.yields();
        if (procedure.columns().isEmpty() && (yields.all() || !yields.items().isEmpty())) {
            throw findings.error("Cannot yield value from void procedure.", call);
        }
        if (standalone) {
            if (yields.where() != null) {
                throw findings.error(
                        "Cannot use standalone call with WHERE (instead use: `CALL ... WITH * WHERE ... RETURN *`)",
                        yields.where());
            }
        } else if (yields.all()) {
            throw findings.error("Cannot use `YIELD *` outside standalone call", call);
        } else if (call.arguments() == null && !procedure.parameters().isEmpty()) {
            throw findings.error(
                    "Procedure call inside a query does not support passing arguments implicitly. Please pass"
                            + " arguments explicitly in parentheses after procedure name for " + call.name(),
                    call);
        } else if (yields.items().isEmpty() && !procedure.columns().isEmpty()) {
            throw findings.error(
                    "Procedure call inside a query does not support naming results implicitly (name explicitly using"
                            + " `YIELD` instead)",
                    call);
        }
    }

    private List<Expression> arguments(CallProcedure call, Procedure procedure, Scope scope) {
        List<Field> parameters = procedure.parameters();
        List<Expression> written = call.arguments() == null ? implicitArguments(parameters) : call.arguments();
        if (written.size() > parameters.size()) {
            throw wrongCount(call, procedure, "provides too many arguments", written.size());
        }
        List<Expression> arguments = new ArrayList<>();
        for (Field parameter : parameters) {
            if (arguments.size() < written.size()) {
                Expression argument = withoutPythonNone(procedure, written.get(arguments.size()), scope);
                StaticType expected = StaticType.of(parameter.type());
                StaticType actual = expressions.type(argument, ExpressionContext.in(scope));
                if (!actual.mayBe(expected.withCoercions())) {
                    throw findings.mismatch(expected, actual, argument);
                }
                arguments.add(expressions.normalized(argument));
            } else if (parameter.defaultValue() != null) {
                arguments.add(new Literal(parameter.defaultValue()));
            } else {
                throw wrongCount(call, procedure, "does not provide the required number of arguments", written.size());
            }
        }
        return arguments;
    }

    private static List<Expression> implicitArguments(List<Field> parameters) {
        return parameters.stream()
                .filter(parameter -> parameter.defaultValue() == null)
                .<Expression>map(parameter -> new Parameter(parameter.name()))
                .toList();
    }

    /** mcp-neo4j-cypher sends {@code apoc.meta.schema({sample: None})} when it was given no sample size. */
    private static Expression withoutPythonNone(Procedure procedure, Expression argument, Scope scope) {
        boolean none = procedure.name().equals("apoc.meta.schema")
                && !scope.has("None")
                && argument.equals(new MapLiteral(List.of(new MapEntry("sample", new Variable("None")))));
        return none ? new MapLiteral(List.of()) : argument;
    }

    private CypherException wrongCount(CallProcedure call, Procedure procedure, String fault, int count) {
        String parameters = procedure.parameters().stream()
                .map(field -> field.defaultValue() == null ? field.name() : "[" + field.name() + "]")
                .collect(Collectors.joining(", "));
        return findings.error(
                "Procedure call " + fault + ": got " + count + " for " + procedure.name() + "(" + parameters + ")",
                call);
    }

    private Yield yields(Yield yields, Procedure procedure, Scope scope) {
        Map<String, Field> columns = new LinkedHashMap<>();
        procedure.columns().forEach(column -> columns.put(column.name(), column));
        List<YieldItem> items = yields.items().isEmpty()
                ? columns.keySet().stream()
                        .map(name -> new YieldItem(name, name))
                        .toList()
                : yields.items();
        for (YieldItem item : items) {
            Field column = columns.get(item.column());
            if (column == null) {
                throw findings.error(
                        "Unknown procedure output: `" + item.column() + "`. The columns are "
                                + String.join(", ", columns.keySet()),
                        item);
            }
            StaticType type = StaticType.of(column.type());
            findings.declare(scope, item.variable(), type.is(StaticType.MAP) ? StaticType.MAP_OR_ENTITY : type, item);
        }
        return new Yield(false, items, expressions.checkCondition(yields.where(), ExpressionContext.in(scope)));
    }
}
