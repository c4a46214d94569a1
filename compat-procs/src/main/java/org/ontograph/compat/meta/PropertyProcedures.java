package org.ontograph.compat.meta;

import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Rows;
import org.ontograph.compat.meta.PropertyHistogram.Observation;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/** The types that each property has, and how often it occurs. */
public final class PropertyProcedures {
    private PropertyProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                propertyColumns(nodeColumns(
                                reading("db.schema.nodeTypeProperties", "Lists the properties of each set of labels.")))
                        .perRow((arguments, context) -> PropertyHistogram.ofNodes(session(context)).stream()
                                .map(each -> property(
                                                nodeFields(each),
                                                inTermsOf(context.version(), each),
                                                isEverywhere(each))
                                        .toRow())
                                .toList()),
                propertyColumns(reading(
                                        "db.schema.relTypeProperties",
                                        "Lists the properties of each relationship type.")
                                .yields(STRING, "relType"))
                        .perRow((arguments, context) -> PropertyHistogram.ofRelationships(session(context)).stream()
                                .map(each -> property(
                                                typeFields(each),
                                                inTermsOf(context.version(), each),
                                                isEverywhere(each))
                                        .toRow())
                                .toList()),
                propertyColumns(nodeColumns(
                                reading("apoc.meta.nodeTypeProperties", "Counts the properties of each set of labels.")
                                        .takes("config", MAP, MapValue.EMPTY)))
                        .yields(INTEGER, "propertyObservations", "totalObservations")
                        .perRow(PropertyProcedures::countedNodeProperties),
                propertyColumns(reading(
                                        "apoc.meta.relTypeProperties",
                                        "Counts the properties of each relationship type.")
                                .takes("config", MAP, MapValue.EMPTY)
                                .yields(STRING, "relType")
                                .yields(STRINGS, "sourceNodeLabels", "targetNodeLabels"))
                        .yields(INTEGER, "propertyObservations", "totalObservations")
                        .perRow(PropertyProcedures::countedRelationshipProperties));
    }

    private static ProcedureBuilder nodeColumns(ProcedureBuilder procedure) {
        return procedure.yields(STRING, "nodeType").yields(STRINGS, "nodeLabels");
    }

    private static ProcedureBuilder propertyColumns(ProcedureBuilder procedure) {
        return procedure
                .yields(STRING, "propertyName")
                .yields(STRINGS, "propertyTypes")
                .yields(BOOLEAN, "mandatory");
    }

    private static List<Value[]> countedNodeProperties(Value[] arguments, QueryContext context) {
        NameFilter labels = NameFilter.ofLabels(Config.of(arguments[0]));
        return PropertyHistogram.ofNodes(session(context), NameFilter.ofTypes(Config.of(arguments[0]))).stream()
                .flatMap(each -> counted(
                        nodeFields(each),
                        each,
                        labels,
                        each.group().labels().stream().map(Census.Owner::label),
                        context))
                .toList();
    }

    private static List<Value[]> countedRelationshipProperties(Value[] arguments, QueryContext context) {
        NameFilter labels = NameFilter.ofLabels(Config.of(arguments[0]));
        NameFilter types = NameFilter.ofTypes(Config.of(arguments[0]));
        return PropertyHistogram.ofRelationshipsByEnds(session(context)).stream()
                .filter(each -> types.allows(each.group().type()))
                .flatMap(each -> counted(
                        typeFields(each)
                                .put("sourceNodeLabels", each.group().labels())
                                .put("targetNodeLabels", each.group().targetLabels()),
                        each,
                        labels,
                        Stream.of(Census.Owner.type(each.group().type())),
                        context))
                .toList();
    }

    /** APOC visits the nodes of one label after another, and so counts a node once for each label that it has. */
    private static Stream<Value[]> counted(
            Fields fields,
            Observation observation,
            NameFilter labels,
            Stream<Census.Owner> owners,
            QueryContext context) {
        long visits =
                observation.group().labels().stream().filter(labels::allows).count();
        String key = observation.key();
        boolean mandatory = key != null
                && owners.anyMatch(owner ->
                        PropertyRules.of(owner, key, session(context).catalog()).required());
        Fields row = property(fields, observation, mandatory)
                .put("propertyObservations", visits * observation.occurrences())
                .put("totalObservations", visits * observation.entities());
        return visits == 0 ? Stream.empty() : Rows.one(row.toRow()).stream();
    }

    private static Fields nodeFields(Observation observation) {
        List<String> labels = observation.group().labels();
        return new Fields()
                .put(
                        "nodeType",
                        labels.stream().map(label -> ":`" + label + "`").collect(Collectors.joining()))
                .put("nodeLabels", labels);
    }

    private static Fields typeFields(Observation observation) {
        return new Fields().put("relType", ":`" + observation.group().type() + "`");
    }

    private static Observation inTermsOf(CypherVersion version, Observation seen) {
        return version == CypherVersion.CYPHER_5
                ? seen
                : new Observation(
                        seen.group(),
                        seen.entities(),
                        seen.key(),
                        seen.occurrences(),
                        seen.types().stream()
                                .map(DataTypes::cypherName)
                                .collect(Collectors.toCollection(TreeSet::new)));
    }

    private static Fields property(Fields fields, Observation observation, boolean mandatory) {
        return fields.put("propertyName", observation.key())
                .put(
                        "propertyTypes",
                        observation.key() == null ? NullValue.NULL : ListValue.ofStrings(observation.types()))
                .put("mandatory", mandatory);
    }

    private static boolean isEverywhere(Observation observation) {
        return observation.occurrences() == observation.entities();
    }

    private static GraphSession session(QueryContext context) {
        return context.service(GraphSession.class);
    }
}
