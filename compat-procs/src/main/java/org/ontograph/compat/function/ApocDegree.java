package org.ontograph.compat.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.path.RelationshipFilter;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Asks about the relationships of nodes, for many rows in one read. The last argument is a filter such as {@code A>|B}. */
enum ApocDegree implements FunctionDefinition.OfBatch {
    CONNECTED(
            "apoc.nodes.connected(startNode :: NODE, endNode :: NODE, types? = '' :: STRING) :: BOOLEAN",
            "Whether a relationship joins two nodes."),
    DEGREE("apoc.node.degree(node :: NODE, relTypes? = '' :: STRING) :: INTEGER", "How many relationships a node has."),
    DEGREE_IN(
            "apoc.node.degree.in(node :: NODE, relTypes? = '' :: STRING) :: INTEGER",
            "How many relationships point to a node."),
    DEGREE_OUT(
            "apoc.node.degree.out(node :: NODE, relTypes? = '' :: STRING) :: INTEGER",
            "How many relationships point from a node."),
    EXISTS(
            "apoc.node.relationship.exists(node :: NODE, relTypes? = '' :: STRING) :: BOOLEAN",
            "Whether a node has such a relationship."),
    TYPES(
            "apoc.node.relationship.types(node :: NODE, relTypes? = '' :: STRING) :: LIST<ANY>",
            "The types of a node's relationships.");

    private final FunctionDeclaration declaration;

    ApocDegree(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public List<Value> applyAll(List<Invocation> calls) {
        Map<Invocation, Value> answers = new HashMap<>();
        calls.stream().collect(Collectors.groupingBy(ApocDegree::filter)).forEach((filter, group) -> {
            List<List<RelationshipValue>> found = RelationshipFilter.parse(filter)
                    .expand(
                            group.get(0).context().graph(),
                            group.stream().map(call -> call.node(0)).toList());
            for (int i = 0; i < group.size(); i++) {
                answers.put(group.get(i), answer(group.get(i), found.get(i).stream()));
            }
        });
        return calls.stream()
                .map(call -> Objects.requireNonNull(answers.get(call)))
                .toList();
    }

    private static String filter(Invocation call) {
        return Read.stringOrEmpty(call.value(call.count() - 1), "relTypes");
    }

    private Value answer(Invocation call, Stream<RelationshipValue> relationships) {
        NodeValue node = call.node(0);
        return switch (this) {
            case CONNECTED ->
                toValue(relationships.anyMatch(each -> each.otherEnd(node).equals(call.node(1))));
            case DEGREE -> toValue(relationships.count());
            case DEGREE_IN ->
                toValue(relationships.filter(each -> each.end().equals(node)).count());
            case DEGREE_OUT ->
                toValue(relationships.filter(each -> each.start().equals(node)).count());
            case EXISTS -> toValue(relationships.findAny().isPresent());
            case TYPES ->
                ListValue.ofStrings(relationships
                        .sorted(Comparator.comparingLong(RelationshipValue::id))
                        .map(RelationshipValue::type)
                        .distinct()
                        .toList());
        };
    }
}
