package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Reads what the catalog's procedures are given. */
final class Arguments {
    static final CypherType STRINGS = new CypherType.ListOf(STRING);
    static final Value EVERY = ListValue.ofStrings(List.of(Selection.ALL));

    private Arguments() {}

    static String text(String parameter, Value value) {
        if (value instanceof StringValue text) {
            return text.value();
        }
        throw Settings.invalid("`" + parameter + "` must be a string, but was " + ValueText.brief(value) + ".");
    }

    /** The empty text is how an optional name is left out. */
    static Optional<String> optionalName(Value argument) {
        return argument instanceof StringValue name && !name.value().isEmpty()
                ? Optional.of(name.value())
                : Optional.empty();
    }

    static String graphName(Value[] arguments) {
        return text("graphName", arguments[0]);
    }

    static List<Value[]> one(Value... row) {
        return Collections.singletonList(row);
    }
}
