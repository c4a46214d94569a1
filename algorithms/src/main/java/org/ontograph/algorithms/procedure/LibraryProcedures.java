package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** What clients ask about the library before they use it. */
public final class LibraryProcedures {
    /** The release of Graph Data Science whose interface this is. */
    static final String VERSION = "2.13.9";

    private LibraryProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                reading("gds.version", "The release of Graph Data Science whose interface these procedures have.")
                        .yields(STRING, "gdsVersion")
                        .perRow((arguments, context) -> Arguments.one(toValue(VERSION))),
                reading("gds.license.state", "Says that no licence of Graph Data Science is in use.")
                        .yields(BOOLEAN, "isLicensed")
                        .yields(STRING, "details")
                        .perRow((arguments, context) ->
                                Arguments.one(toValue(false), toValue("These algorithms are Ontograph's own."))),
                reading("gds.debug.sysInfo", "Describes the library and its resources.")
                        .yields(STRING, "key")
                        .yields(ANY, "value")
                        .perRow((arguments, context) -> List.of(
                                new Value[] {toValue("gdsVersion"), toValue(VERSION)},
                                new Value[] {toValue("gdsEdition"), toValue("Unlicensed")},
                                new Value[] {
                                    toValue("availableCPUs"),
                                    toValue(Runtime.getRuntime().availableProcessors())
                                },
                                new Value[] {
                                    toValue("heapMaxInBytes"),
                                    toValue(context.guard().memoryLimit())
                                })),
                reading("gds.debug.arrow", "Says that there is no Arrow server, which the Python client asks first.")
                        .yields(BOOLEAN, "running", "enabled")
                        .yields(STRING, "listenAddress")
                        .yields(Arguments.STRINGS, "versions")
                        .perRow((arguments, context) ->
                                Arguments.one(toValue(false), toValue(false), toValue(""), ListValue.EMPTY)),
                routines());
    }

    private static Procedure routines() {
        return reading("gds.list", "Lists the procedures and functions of gds whose name holds a text.")
                .takes("name", STRING, toValue(""))
                .yields(STRING, "name", "description", "signature", "type")
                .perRow((arguments, context) -> Stream.of("procedure", "function")
                        .flatMap(kind -> context
                                .run(
                                        "SHOW " + kind
                                                + "s YIELD name, description, signature WHERE name STARTS WITH 'gds.'"
                                                + " AND name <> 'gds.list' AND name CONTAINS $text RETURN name, description, signature, $kind",
                                        Map.of("text", arguments[0], "kind", toValue(kind)),
                                        false)
                                .rows()
                                .stream())
                        .toList());
    }
}
