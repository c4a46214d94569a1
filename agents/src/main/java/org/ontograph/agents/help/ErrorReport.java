package org.ontograph.agents.help;

import java.util.List;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.call.Fields;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.error.Undefined;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.Checker;

/** Says, without running a statement, what is wrong with it and how to repair it. */
final class ErrorReport {

    private ErrorReport() {}

    static Fields of(String query, QueryContext context) {
        String stage = "parse";
        try {
            ParsedStatement parsed = CypherParser.parse(query);
            stage = "compile";
            List<UnknownName> unknown = UnknownName.in(Checker.check(parsed, context.library()), context);
            if (unknown.isEmpty()) {
                return new Fields().put("ok", true);
            }
            UnknownName first = unknown.get(0);
            return problem(first.code(), first.message(), stage, first.nearest());
        } catch (CypherException failure) {
            if (CallFailures.mustPropagate(failure)) {
                throw failure;
            }
            List<String> suggestions =
                    failure.undefined().map(Undefined::nearest).orElse(List.of());
            return problem(code(failure, stage), failure.getMessage(), stage, suggestions)
                    .put("status", failure.status().code());
        }
    }

    private static String code(CypherException failure, String stage) {

        if (failure.status() == Status.UNSUPPORTED || failure.status() == Status.UNSUPPORTED_ADMINISTRATION_COMMAND) {
            return "UNSUPPORTED_SYNTAX";
        }
        return failure.undefined()
                .map(name -> name.kind() == Undefined.Kind.VARIABLE ? "UNBOUND_VARIABLE" : "UNKNOWN_FUNCTION")
                .orElse(stage.equals("parse") ? "CYPHER_PARSE_ERROR" : "COMPILE_ERROR");
    }

    private static Fields problem(String code, String message, String stage, List<String> suggestions) {
        return new Fields()
                .put("ok", false)
                .put("code", code)
                .put("message", message)
                .put("stage", stage)
                .put("suggestions", suggestions);
    }
}
