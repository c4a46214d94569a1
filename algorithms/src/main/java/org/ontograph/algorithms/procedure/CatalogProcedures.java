package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.store.GraphAliases;

/** Lists and drops projections. */
public final class CatalogProcedures {
    private CatalogProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                list(),
                drop(),
                reading("gds.graph.exists", "Tells whether the role has a projection of this name.")
                        .takes("graphName", STRING)
                        .yields(STRING, "graphName")
                        .yields(BOOLEAN, "exists")
                        .perRow((arguments, context) -> Arguments.one(
                                arguments[0], toValue(new Catalog(context).exists(Arguments.graphName(arguments))))));
    }

    private static Procedure list() {
        ProcedureBuilder procedure = reading("gds.graph.list", "Describes the role's projections, or one of them.")
                .takes("graphName", STRING, NULL);
        Listing.LISTED.forEach(column -> procedure.yields(column.type(), column.name()));
        return procedure.lazy((arguments, context) -> {
            Catalog catalog = new Catalog(context);
            return (arguments[0].isNull()
                            ? catalog.all().stream()
                            : catalog.find(Arguments.graphName(arguments)).stream())
                    .map(named -> new Listing(named, catalog.database(), false).row())
                    .iterator();
        });
    }

    private static Procedure drop() {
        ProcedureBuilder procedure = reading("gds.graph.drop", "Removes projections.")
                .takes("graphName", ANY)
                .takes("failIfMissing", BOOLEAN, toValue(true))
                .takes("dbName", STRING, toValue(""))
                .takes("username", STRING, toValue(""));
        Listing.DROPPED.forEach(column -> procedure.yields(column.type(), column.name()));
        return procedure.lazy((arguments, context) -> {
            Catalog catalog = new Catalog(context);
            Optional<String> graph =
                    Arguments.optionalName(arguments[2]).map(context.service(GraphAliases.class)::graphOf);
            if (isOther(graph, catalog.database()) || isOther(Arguments.optionalName(arguments[3]), catalog.role())) {
                throw Settings.invalid("A role can drop only its own projections, of the database that it is using.");
            }
            List<NamedProjection> found = Settings.names("graphName", arguments[0]).stream()
                    .flatMap(name -> arguments[1] == BooleanValue.FALSE
                            ? catalog.find(name).stream()
                            : Stream.of(catalog.get(name)))
                    .toList();
            found.forEach(named -> catalog.drop(named.name()));
            return found.stream()
                    .map(named -> new Listing(named, catalog.database(), true).row())
                    .iterator();
        });
    }

    private static boolean isOther(Optional<String> name, String own) {
        return !name.orElse(own).equalsIgnoreCase(own);
    }
}
