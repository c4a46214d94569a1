package org.ontograph.compat.agent;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.call.Fields;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.parse.ParsedStatement;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.Checker;

/** Says, without running a statement, what is wrong with it and how to repair it. */
final class ErrorReport {
    private static final Pattern SUGGESTIONS = Pattern.compile("Did you mean `(.*?)`\\?");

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
            Matcher suggested = SUGGESTIONS.matcher(failure.getMessage());
            List<String> suggestions =
                    suggested.find() ? List.of(suggested.group(1).split("` or `")) : List.of();
            return problem(code(failure, stage), failure.getMessage(), stage, suggestions)
                    .put("status", failure.status().code());
        }
    }

    /** Neo4j has one status for most mistakes, which only their messages tell apart. */
    private static String code(CypherException failure, String stage) {
        String message = failure.getMessage();
        if (failure.status() == Status.UNSUPPORTED || failure.status() == Status.UNSUPPORTED_ADMINISTRATION_COMMAND) {
            return "UNSUPPORTED_SYNTAX";
        }
        if (failure.status() == Status.PROCEDURE_NOT_FOUND || message.startsWith("Unknown function")) {
            return "UNKNOWN_FUNCTION";
        }
        if (message.matches("(?s)Variable `.*` not defined.*")) {
            return "UNBOUND_VARIABLE";
        }
        return stage.equals("parse") ? "CYPHER_PARSE_ERROR" : "COMPILE_ERROR";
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
