package org.ontograph.cypher.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Assignment.SetLabels;
import org.ontograph.cypher.ast.Assignment.SetProperties;
import org.ontograph.cypher.ast.Assignment.SetProperty;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;

/** A step that changes the graph. It acts on its rows one after another. */
public sealed interface WriteStep extends Step {
    /** An entity to create. Its names, which give labels or a type, are as in {@link SetLabels}. */
    sealed interface Creation {
        String variable();

        List<Expression> names();

        Expression properties();
    }

    /** @param inherited the labels that the ontology adds to those written out */
    record NewNode(String variable, List<Expression> names, List<String> inherited, Expression properties)
            implements Creation {}

    /** Only MERGE leaves a direction open; it then creates the relationship from start to end. */
    record NewRelationship(
            String variable, List<Expression> names, Expression properties, String start, String end, boolean directed)
            implements Creation {}

    record Create(List<Creation> creations) implements WriteStep {
        @Override
        public List<Expression> expressions() {
            List<Expression> all = new ArrayList<>();
            for (Creation creation : creations) {
                all.addAll(creation.names());
                all.add(creation.properties());
                if (creation instanceof NewRelationship relationship) {
                    all.add(new Variable(relationship.start()));
                    all.add(new Variable(relationship.end()));
                }
            }
            return all;
        }

        @Override
        public List<String> binds() {
            return creations.stream().map(Creation::variable).toList();
        }
    }

    /** @param setsDeclaredType whether it may give a node a type, which adds ancestors' labels and converts properties */
    record Update(List<Assignment> assignments, boolean setsDeclaredType) implements WriteStep {
        @Override
        public List<Expression> expressions() {
            List<Expression> all = new ArrayList<>();
            for (Assignment assignment : assignments) {
                all.add(assignment.target());
                all.addAll(operands(assignment));
            }
            return all;
        }

        /** What an assignment evaluates besides its target. */
        public static List<Expression> operands(Assignment assignment) {
            if (assignment instanceof SetProperty set) {
                return List.of(set.key(), set.value());
            }
            return assignment instanceof SetProperties set ? List.of(set.value()) : ((SetLabels) assignment).labels();
        }
    }

    record Delete(boolean detach, List<Expression> targets) implements WriteStep {
        @Override
        public List<Expression> expressions() {
            return targets;
        }
    }

    /** The match and the creation bind the same variables. */
    record Merge(Plan match, Create create, Update onCreate, Update onMatch) implements WriteStep {
        /** The properties of an entity that is merged, which are always written out. */
        public static List<Expression.MapEntry> entries(Creation creation) {
            return ((Expression.MapLiteral) creation.properties()).entries();
        }

        @Override
        public List<Expression> expressions() {
            return Stream.of(create, onCreate, onMatch)
                    .flatMap(part -> part.expressions().stream())
                    .toList();
        }

        @Override
        public List<String> binds() {
            return create.binds();
        }

        @Override
        public List<Plan> subplans() {
            return List.of(match);
        }
    }
}
