package org.ontograph.tests.conformance;

import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ontograph.cypher.routine.Extension;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/**
 * The procedures that TCK scenarios declare. Scenarios reuse a name with other signatures, so each signature has a name
 * of its own here. A procedure answers from the table that {@code tck.table} was last given in the same JVM.
 */
public final class TckProcedures implements Extension {
    private static final Pattern FIELD = Pattern.compile("(\\w+) :: (\\w+)");
    private static final Map<String, CypherType> TYPES = Map.of(
            "STRING",
            STRING,
            "INTEGER",
            INTEGER,
            "FLOAT",
            FLOAT,
            "NUMBER",
            new CypherType.Union(List.of(INTEGER, FLOAT)));
    private static final List<String> SIGNATURES = List.of(
            "() :: ()",
            "() :: (label :: STRING)",
            "(in :: INTEGER) :: (label :: STRING)",
            "(in :: INTEGER) :: (a :: INTEGER, b :: INTEGER)",
            "(in :: INTEGER) :: (out :: INTEGER)",
            "(in :: INTEGER) :: (out :: STRING)",
            "(in :: FLOAT) :: (out :: STRING)",
            "(in :: NUMBER) :: (out :: STRING)",
            "(name :: STRING, id :: INTEGER) :: (city :: STRING, country_code :: INTEGER)",
            "(name :: STRING, in :: INTEGER) :: (out :: INTEGER)");

    private static volatile ListValue table = ListValue.EMPTY;

    static String nameOf(String signature) {
        int index = SIGNATURES.indexOf(signature.replace("?", "").strip());
        if (index < 0) {
            throw new IllegalArgumentException("No test procedure has the signature " + signature);
        }
        return "tck.procedure" + index;
    }

    @Override
    public List<Procedure> procedures() {
        Procedure setTable = ProcedureBuilder.reading(
                        "tck.table", "Sets the rows that the TCK's procedures answer from.")
                .takes("rows", new CypherType.ListOf(CypherType.Simple.ANY))
                .does((arguments, context) -> setTable((ListValue) arguments[0]));
        return Stream.concat(Stream.of(setTable), SIGNATURES.stream().map(TckProcedures::procedure))
                .toList();
    }

    private static void setTable(ListValue rows) {
        table = rows;
    }

    private static Procedure procedure(String signature) {
        int arrow = signature.indexOf(") :: (");
        Procedure.PerRow lookUp = (arguments, context) -> table.elements().stream()
                .map(row -> ((ListValue) row).elements())
                .filter(row -> row.subList(0, arguments.length).equals(List.of(arguments)))
                .map(row -> row.subList(arguments.length, row.size()).toArray(Value[]::new))
                .toList();
        return new Procedure(
                nameOf(signature),
                "A procedure of the TCK.",
                Procedure.Mode.READ,
                fields(signature.substring(0, arrow)),
                fields(signature.substring(arrow)),
                lookUp);
    }

    private static List<Field> fields(String text) {
        return FIELD.matcher(text)
                .results()
                .map(field -> new Field(field.group(1), Objects.requireNonNull(TYPES.get(field.group(2)))))
                .toList();
    }
}
