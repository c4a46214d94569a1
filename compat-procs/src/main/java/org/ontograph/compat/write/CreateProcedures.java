package org.ontograph.compat.write;

import static org.ontograph.compat.call.SignatureTypes.LIST;
import static org.ontograph.compat.call.SignatureTypes.MAPS;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.RELATIONSHIP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.ontograph.compat.call.Entities;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.compat.function.ApocJsonWriter;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VirtualEntity;
import org.ontograph.cypher.value.VirtualNode;

/** {@code apoc.create.*}: entities, labels and properties whose names come from data. */
public final class CreateProcedures {
    @FunctionalInterface
    private interface Change<E extends EntityValue> {
        void apply(E entity, Value[] arguments, Graph graph);
    }

    private CreateProcedures() {}

    public static List<Procedure> all() {
        return Stream.of(
                        entities(),
                        labels(),
                        properties(Entities.NODES, "", "node", NODE),
                        properties(Entities.RELATIONSHIPS, "Rel", "rel", RELATIONSHIP))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Procedure> entities() {
        return List.of(
                writing("apoc.convert.setJsonProperty", "Stores a value in a property as JSON text.")
                        .takes("node", NODE)
                        .takes("key", STRING)
                        .takes("value", ANY)
                        .does((arguments, context) -> setProperty(
                                Read.node(arguments[0], "node"),
                                Read.token(arguments[1], "key"),
                                new StringValue(ApocJsonWriter.write(arguments[2], context.guard())),
                                context.graph())),
                writing("apoc.create.node", "Creates a node.")
                        .takes("labels", STRINGS)
                        .takes("props", MAP)
                        .yields(NODE, "node")
                        .perRow((arguments, context) -> Rows.one(createNode(arguments[0], arguments[1], context))),
                writing("apoc.create.nodes", "Creates a node for each map of properties.")
                        .takes("labels", STRINGS)
                        .takes("props", MAPS)
                        .yields(NODE, "node")
                        .perRow((arguments, context) -> Read.list(arguments[1]).stream()
                                .map(properties -> Rows.row(createNode(arguments[0], properties, context)))
                                .toList()),
                writing("apoc.create.relationship", "Creates a relationship.")
                        .takes("from", NODE)
                        .takes("relType", STRING)
                        .takes("props", MAP)
                        .takes("to", NODE)
                        .yields(RELATIONSHIP, "rel")
                        .perRow((arguments, context) -> Rows.one(context.graph()
                                .createRelationship(
                                        Read.node(arguments[0], "from"),
                                        Read.token(arguments[1], "relType"),
                                        Read.node(arguments[3], "to"),
                                        Read.properties(arguments[2], "props")))));
    }

    private static NodeValue createNode(Value labels, Value properties, QueryContext context) {
        return context.graph()
                .createNode(
                        Read.tokensOrNulls(labels, "labels").stream().distinct().toList(),
                        Read.properties(properties, "props"));
    }

    private static List<Procedure> labels() {
        return List.of(
                relabelling("addLabels", "Adds labels to nodes.", (had, given) -> Stream.concat(
                                had.stream(), given.stream())
                        .toList()),
                relabelling("removeLabels", "Removes labels from nodes.", (had, given) -> had.stream()
                        .filter(label -> !given.contains(label))
                        .toList()),
                relabelling("setLabels", "Replaces the labels of nodes.", (had, given) -> given));
    }

    /** @param wanted the labels that a node is to have, from those that it had and those given */
    private static Procedure relabelling(String name, String description, BinaryOperator<List<String>> wanted) {
        return writing("apoc.create." + name, description)
                .takes("nodes", ANY)
                .takes("labels", STRINGS)
                .yields(NODE, "node")
                .batched(changing(
                        Entities.NODES,
                        (node, arguments, graph) -> setLabels(
                                node, wanted.apply(node.labels(), Read.tokensOrNulls(arguments[1], "labels")), graph)));
    }

    private static void setLabels(NodeValue node, List<String> labels, Graph graph) {
        if (node instanceof VirtualNode virtual) {
            virtual.setLabels(labels);
            return;
        }
        node.labels().stream()
                .filter(label -> !labels.contains(label))
                .forEach(label -> graph.removeLabel(node, label));
        labels.forEach(label -> graph.addLabel(node, label));
    }

    private static void setProperty(EntityValue entity, String key, Value value, Graph graph) {
        if (entity instanceof VirtualEntity virtual) {
            virtual.setProperty(key, value);
        } else {
            graph.setProperty(entity, key, value);
        }
    }

    private static <E extends EntityValue> List<Procedure> properties(
            Entities<E> kind, String infix, String column, CypherType type) {
        return List.of(
                writing("apoc.create.set" + infix + "Property", "Sets a property, or removes it when given null.")
                        .takes(column + "s", ANY)
                        .takes("key", STRING)
                        .takes("value", ANY)
                        .yields(type, column)
                        .batched(changing(
                                kind,
                                (entity, arguments, graph) ->
                                        setProperty(entity, Read.token(arguments[1], "key"), arguments[2], graph))),
                writing(
                                "apoc.create.set" + infix + "Properties",
                                "Sets properties from a list of keys and one of values.")
                        .takes(column + "s", ANY)
                        .takes("keys", STRINGS)
                        .takes("values", LIST)
                        .yields(type, column)
                        .batched(changing(kind, CreateProcedures::setProperties)),
                writing("apoc.create.remove" + infix + "Properties", "Removes properties.")
                        .takes(column + "s", ANY)
                        .takes("keys", STRINGS)
                        .yields(type, column)
                        .batched(changing(kind, (entity, arguments, graph) -> Read.tokensOrNulls(arguments[1], "keys")
                                .forEach(key -> setProperty(entity, key, NullValue.NULL, graph)))));
    }

    private static void setProperties(EntityValue entity, Value[] arguments, Graph graph) {
        List<String> keys = Read.tokens(arguments[1], "keys");
        List<Value> values = Read.list(arguments[2]);
        if (keys.size() != values.size()) {
            throw Status.ARGUMENT_ERROR.exception("keys and values lists have to be not null and of same size");
        }
        for (int i = 0; i < keys.size(); i++) {
            setProperty(entity, keys.get(i), values.get(i), graph);
        }
    }

    /** Applies a change to each entity that the first argument names, and yields the entity. */
    private static <E extends EntityValue> Procedure.Batched changing(Entities<E> kind, Change<E> change) {
        return (rows, context) -> {
            List<List<E>> entities =
                    kind.ofEach(rows.stream().map(row -> row[0]).toList(), context.graph());
            context.graph().lock(entities.stream().flatMap(List::stream).toList());
            List<List<Value[]>> results = new ArrayList<>();
            for (int i = 0; i < rows.size(); i++) {
                for (E entity : entities.get(i)) {
                    change.apply(entity, rows.get(i), context.graph());
                }
                results.add(Rows.each(entities.get(i)));
            }
            return results;
        };
    }
}
