package org.ontograph.commands.server;

import static org.ontograph.compat.call.SignatureTypes.MAPS;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Listing;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.Signature;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Lists the library: SHOW PROCEDURES, SHOW FUNCTIONS and {@code apoc.help}. */
public final class RoutineListings {
    private RoutineListings() {}

    public static Procedure show(Command.ShowProcedures command) {
        return new Listing("SHOW PROCEDURES", command)
                .brief(STRING, "name", "description", "mode")
                .brief(BOOLEAN, "worksOnSystem")
                .verbose(STRING, "signature")
                .verbose(MAPS, "argumentDescription", "returnDescription")
                .verbose(BOOLEAN, "admin")
                .verbose(STRINGS, "rolesExecution", "rolesBoostedExecution")
                .verbose(BOOLEAN, "isDeprecated")
                .verbose(STRING, "deprecatedBy")
                .verbose(MAP, "option")
                .lists((arguments, context) ->
                        context.library().procedures().stream().map(RoutineListings::describe));
    }

    public static Procedure show(Command.ShowFunctions command) {
        return new Listing("SHOW FUNCTIONS", command)
                .brief(STRING, "name", "category", "description")
                .verbose(STRING, "signature")
                .verbose(BOOLEAN, "isBuiltIn")
                .verbose(MAPS, "argumentDescription")
                .verbose(STRING, "returnDescription")
                .verbose(BOOLEAN, "aggregating")
                .verbose(STRINGS, "rolesExecution", "rolesBoostedExecution")
                .verbose(BOOLEAN, "isDeprecated")
                .verbose(STRING, "deprecatedBy")
                .lists((arguments, context) -> functions(context.library())
                        .filter(function -> command.origin() == Command.FunctionOrigin.ALL
                                || function.toMap().get("isBuiltIn")
                                        == BooleanValue.of(command.origin() == Command.FunctionOrigin.BUILT_IN))
                        .sorted(Comparator.comparing(
                                function -> function.toMap().get("name"), Ordering::compare)));
    }

    /** One for each signature. */
    private static Stream<Fields> functions(Library library) {
        return Stream.concat(
                KeywordFunction.ALL.stream().map(RoutineListings::describe),
                library.functions().stream()
                        .filter(function -> !KeywordFunction.isNamed(function.name()))
                        .flatMap(function -> function.signatures().stream().map(each -> describe(function, each))));
    }

    public static Procedure help() {
        return reading("apoc.help", "Lists the APOC procedures and functions whose name holds a text.")
                .takes("proc", STRING)
                .yields(STRING, "type", "name", "text", "signature")
                .yields(STRINGS, "roles")
                .yields(BOOLEAN, "writes", "core", "isDeprecated")
                .perRow((arguments, context) -> help(Read.stringOrEmpty(arguments[0], "proc"), context.library()));
    }

    private static List<Value[]> help(String part, Library library) {
        Predicate<String> wanted = name ->
                name.startsWith("apoc.") && name.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT));
        return Stream.concat(
                        library.procedures().stream()
                                .filter(each -> wanted.test(each.name()))
                                .map(each -> helpRow("procedure", describe(each).toMap())),
                        library.functions().stream()
                                .filter(each -> wanted.test(each.name()))
                                .map(each -> helpRow(
                                        "function",
                                        describe(each, each.signatures().get(0)).toMap())))
                .toList();
    }

    private static Value[] helpRow(String type, MapValue routine) {
        return Rows.row(
                new StringValue(type),
                routine.get("name"),
                routine.get("description"),
                routine.get("signature"),
                NullValue.NULL,
                NullValue.NULL,
                BooleanValue.TRUE,
                BooleanValue.FALSE);
    }

    private static Fields describe(Procedure procedure) {
        String result = procedure.columns().isEmpty() ? "" : " :: " + text(procedure.columns());
        return describe(procedure.name(), procedure.description(), procedure.parameters(), result)
                .put("mode", procedure.mode().name())
                .put("worksOnSystem", procedure.mode() == Procedure.Mode.DBMS)
                .put("returnDescription", describe(procedure.columns()))
                .put("admin", false)
                .put("option", new Fields().put("deprecated", false));
    }

    private static Fields describe(CypherFunction function, Signature signature) {
        return describe(function.name(), function.category(), function.description(), signature)
                .put("aggregating", function.body() instanceof CypherFunction.Aggregating);
    }

    private static Fields describe(KeywordFunction function) {
        String result = Types.name(function.signature().result());
        return describe(function.name(), function.category(), function.description(), function.signature())
                .put("signature", function.name() + "(" + function.syntax() + ") :: " + result)
                .put("aggregating", false);
    }

    private static Fields describe(String name, String category, String description, Signature signature) {
        String result = Types.name(signature.result());
        return describe(name, description, signature.parameters(), " :: " + result)
                .put("category", category)
                .put("isBuiltIn", Stream.of("apoc.", "gds.", "genai.").noneMatch(name::startsWith))
                .put("returnDescription", result)
                .put("isDeprecated", name.equals("id"));
    }

    private static Fields describe(String name, String description, List<Field> parameters, String result) {
        return new Fields()
                .put("name", name)
                .put("description", description)
                .put("signature", name + text(parameters) + result)
                .put("argumentDescription", describe(parameters))
                .put("isDeprecated", false);
    }

    private static Value describe(List<Field> fields) {
        return ListValue.copyOf(fields.stream().map(RoutineListings::describe).toList());
    }

    private static MapValue describe(Field field) {
        String type = Types.name(field.type());
        Fields description = new Fields()
                .put("name", field.name())
                .put("type", type)
                .put("description", "")
                .put("isDeprecated", false);
        Value otherwise = field.defaultValue();
        if (otherwise != null) {
            description.put(
                    "default", "DefaultParameterValue{value=" + ValueText.toString(otherwise) + ", type=" + type + "}");
        }
        return description.toMap();
    }

    private static String text(List<Field> fields) {
        return fields.stream().map(RoutineListings::text).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String text(Field field) {
        Value otherwise = field.defaultValue();
        return field.name() + (otherwise == null ? "" : " = " + ValueText.toString(otherwise)) + " :: "
                + Types.name(field.type());
    }
}
