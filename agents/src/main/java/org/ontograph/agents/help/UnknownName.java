package org.ontograph.agents.help;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.semantic.NearestNames;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.store.GraphSession;

/** A label, a type or a property key that a statement looks for and the graph does not have. */
record UnknownName(String code, int offset, String message, List<String> nearest) {
    static List<UnknownName> in(CheckedStatement statement, QueryContext context) {
        UnknownNames.Vocabulary vocabulary = context.service(GraphSession.class).vocabulary();
        return statement.namesRead().stream()
                .filter(used -> !vocabulary.contains(used.kind(), used.name()))
                .sorted(Comparator.comparingInt(used -> used.position().offset()))
                .map(used -> of(used, List.copyOf(vocabulary.names(used.kind()))))
                .toList();
    }

    private static UnknownName of(GraphName used, List<String> known) {
        String advice = UnknownNames.advice(used.name(), known);
        String noun = used.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return new UnknownName(
                "UNKNOWN_" + used.kind(),
                used.position().offset(),
                "The " + noun + " `" + used.name() + "` does not exist." + advice,
                NearestNames.of(used.name(), known));
    }
}
