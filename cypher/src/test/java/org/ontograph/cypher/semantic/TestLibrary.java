package org.ontograph.cypher.semantic;

import java.util.List;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.function.BuiltIns;
import org.ontograph.cypher.parse.CypherParser;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;

/** The built-in functions, a few procedures, and one listing that stands for every command. */
public final class TestLibrary {
    public static final Library LIBRARY = new Library(
            BuiltIns.all(),
            List.of(
                    ProcedureBuilder.reading("test.read", "")
                            .takes("name", CypherType.Simple.STRING)
                            .takes("limit", CypherType.Simple.INTEGER, new IntegerValue(10))
                            .yields(CypherType.Simple.STRING, "value", "key")
                            .perRow((arguments, context) -> List.of()),
                    ProcedureBuilder.writing("test.write", "").does((arguments, context) -> {}),
                    ProcedureBuilder.reading("apoc.meta.schema", "")
                            .takes("config", CypherType.Simple.MAP, MapValue.EMPTY)
                            .yields(CypherType.Simple.MAP, "value")
                            .perRow((arguments, context) -> List.of())),
            command -> command instanceof Command.Show
                    ? ProcedureBuilder.reading("show", "")
                            .yields(CypherType.Simple.STRING, "name", "category")
                            .perRow((arguments, context) -> List.of())
                    : ProcedureBuilder.writing("change", "").does((arguments, context) -> {}));

    private TestLibrary() {}

    public static CheckedStatement check(String text) {
        return Checker.check(CypherParser.parse(text), LIBRARY);
    }
}
