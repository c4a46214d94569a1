package org.ontograph.agents.check;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;

/**
 * The entities that a variable can stand for, or more than those.
 *
 * @param names labels or types, of which an entity has one; empty for any
 * @param reachedBy for a node without a label, the relationship that its pattern gives it
 */
record EntitySet(Entity entity, List<String> names, @Nullable Reach reachedBy) {
    static final EntitySet NODES = new EntitySet(Entity.NODE, List.of(), null);
    static final EntitySet RELATIONSHIPS = new EntitySet(Entity.RELATIONSHIP, List.of(), null);

    /** @param direction as seen from the node */
    record Reach(List<String> types, Direction direction) {}

    static EntitySet of(Entity entity, @Nullable LabelExpression labels) {
        return new EntitySet(entity, namesIn(labels), null);
    }

    private static List<String> namesIn(@Nullable LabelExpression labels) {
        if (labels instanceof LabelExpression.Name name) {
            return List.of(name.name());
        }
        if (labels instanceof LabelExpression.And all) {
            return namesIn(all.operands().get(0));
        }
        if (labels instanceof LabelExpression.Or any) {
            List<List<String>> alternatives =
                    any.operands().stream().map(EntitySet::namesIn).toList();
            return alternatives.stream().anyMatch(List::isEmpty)
                    ? List.of()
                    : alternatives.stream().flatMap(List::stream).toList();
        }
        return List.of();
    }

    boolean isEverything() {
        return names.isEmpty() && reachedBy == null;
    }

    /** A pattern that binds the entities to the variable, which may be empty. */
    String pattern(String variable) {
        if (entity == Entity.RELATIONSHIP) {
            return "()-[" + variable + alternatives(names) + "]->()";
        }
        return node(variable) + (reachedBy == null ? "" : arrow(reachedBy.types(), reachedBy.direction()) + "()");
    }

    String node(String variable) {
        return "(" + variable + alternatives(names) + ")";
    }

    /** How a note calls one of them. */
    String noun() {
        if (reachedBy != null) {
            return "node `n` of `" + pattern("n") + "`";
        }
        return (names.isEmpty() ? "" : "`" + String.join("|", names) + "` ")
                + (entity == Entity.NODE ? "node" : "relationship");
    }

    static String arrow(List<String> types, Direction direction) {
        return (direction == Direction.INCOMING ? "<-" : "-")
                + (types.isEmpty() ? "" : "[" + alternatives(types) + "]")
                + (direction == Direction.OUTGOING ? "->" : "-");
    }

    private static String alternatives(List<String> names) {
        return names.isEmpty()
                ? ""
                : names.stream().map(ExpressionText::name).collect(Collectors.joining("|", ":", ""));
    }
}
