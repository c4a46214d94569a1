package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Assignment.SetLabels;
import org.ontograph.cypher.ast.Assignment.SetProperties;
import org.ontograph.cypher.ast.Assignment.SetProperty;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.PathOf;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.Traversal;
import org.ontograph.cypher.plan.WriteStep.Create;
import org.ontograph.cypher.plan.WriteStep.Creation;
import org.ontograph.cypher.plan.WriteStep.Delete;
import org.ontograph.cypher.plan.WriteStep.Merge;
import org.ontograph.cypher.plan.WriteStep.NewNode;
import org.ontograph.cypher.plan.WriteStep.NewRelationship;
import org.ontograph.cypher.plan.WriteStep.Update;
import org.ontograph.cypher.value.StringValue;

/** Plans CREATE, MERGE, SET, REMOVE and DELETE. */
final class WritePlanner {
    private static final Expression NO_PROPERTIES = new MapLiteral(List.of());

    private final Pipeline pipeline;
    private final Scope scope;
    private final Map<String, List<String>> declaredLabels;
    private final Set<String> created = new HashSet<>();
    private final List<Creation> creations = new ArrayList<>();
    private final List<RowStep.Binding> paths = new ArrayList<>();

    WritePlanner(Pipeline pipeline, Scope scope) {
        this.pipeline = pipeline;
        this.scope = scope;
        this.declaredLabels = pipeline.planner().declaredLabels();
    }

    void add(Clause clause) {
        if (clause instanceof Clause.Create create) {
            create.patterns().forEach(pattern -> PathChain.names(pattern).forEach(scope::findOrDeclare));
            create.patterns().forEach(pattern -> read(pattern, pipeline::lift));
            pipeline.add(new Create(creations));
            paths.forEach(path -> pipeline.project(path.variable(), path.value()));
        } else if (clause instanceof Clause.Merge merge) {
            merge(merge);
        } else if (clause instanceof Clause.Update update) {
            pipeline.add(update(update.assignments(), pipeline::lift));
        } else {
            Clause.Delete delete = (Clause.Delete) clause;
            pipeline.add(new Delete(delete.detach(), pipeline.liftAll(scope.resolveAll(delete.targets()))));
        }
    }

    private void merge(Clause.Merge merge) {
        PathChain.names(merge.pattern()).forEach(scope::findOrDeclare);
        read(merge.pattern(), this::computeEntries);
        Pipeline match = pipeline.nested();
        MatchPlanner.plan(toMatch(), match);
        pipeline.add(new Merge(
                match.build(),
                new Create(creations),
                update(merge.onCreate(), this::withPaths),
                update(merge.onMatch(), this::withPaths)));
        paths.forEach(path -> pipeline.project(path.variable(), path.value()));
    }

    /** The match and the creation must agree on each value, so it is computed before both, into a variable of its own. */
    private Expression computeEntries(Expression properties) {
        return Expressions.mapChildren(properties, value -> {
            if (!pipeline.canEvaluate(value)) {
                return value;
            }
            String variable = pipeline.planner().fresh("key");
            pipeline.project(variable, value);
            return new Variable(variable);
        });
    }

    /** ON CREATE and ON MATCH run before the step that names the path. */
    private Expression withPaths(Expression expression) {
        for (RowStep.Binding path : paths) {
            if (expression.equals(new Variable(path.variable()))) {
                return path.value();
            }
        }
        return expression instanceof NestedPlan ? expression : Expressions.mapChildren(expression, this::withPaths);
    }

    private QueryGraph toMatch() {
        QueryGraph graph = new QueryGraph();
        List<Traversal> earlier = new ArrayList<>();
        for (Creation creation : creations) {
            List<String> types = new ArrayList<>();
            for (Expression name : creation.names()) {
                String literal = Effects.literal(name);
                if (literal != null && creation instanceof NewRelationship) {
                    types.add(literal);
                } else {
                    graph.require(new HasLabels(
                            new Variable(creation.variable()),
                            literal != null
                                    ? new LabelExpression.Name(literal)
                                    : new LabelExpression.Dynamic(name, true)));
                }
            }
            Merge.entries(creation)
                    .forEach(entry ->
                            graph.require(Conditions.hasProperty(creation.variable(), entry.key(), entry.value())));
            if (creation instanceof NewRelationship joining) {
                Link link =
                        new Link(joining.variable(), joining.directed() ? Direction.OUTGOING : Direction.BOTH, types);
                PatternReader.connect(
                        List.of(joining.start(), joining.end()), List.of(link), earlier, PathPattern.Mode.TRAIL, graph);
            } else {
                graph.nodes().add(creation.variable());
            }
        }
        return graph;
    }

    private void read(PathPattern pattern, Function<Expression, Expression> prepare) {
        List<PathPattern.Element> elements = pattern.elements();
        PathPattern.Node first = (PathPattern.Node) elements.get(0);
        String left = elements.size() == 1 ? newNode(first, prepare) : node(first, prepare);
        List<Expression> steps = new ArrayList<>(List.of(new Variable(left)));
        for (int i = 1; i < elements.size(); i += 2) {
            PathPattern.Relationship relationship = (PathPattern.Relationship) elements.get(i);
            String right = node((PathPattern.Node) elements.get(i + 1), prepare);
            List<Expression> types = names(relationship.types());
            Expression properties = properties(relationship.properties(), prepare);
            String variable = unbound(relationship.variable());
            boolean backwards = relationship.direction() == Direction.INCOMING;
            creations.add(new NewRelationship(
                    variable,
                    types,
                    properties,
                    backwards ? right : left,
                    backwards ? left : right,
                    relationship.direction() != Direction.BOTH));
            steps.add(new Variable(variable));
            left = right;
        }
        if (pattern.variable() != null) {
            paths.add(new RowStep.Binding(unbound(pattern.variable()), new PathOf(steps)));
        }
    }

    private String node(PathPattern.Node node, Function<Expression, Expression> prepare) {
        String known = scope.find(node.variable());
        return known != null && (pipeline.isBound(known) || created.contains(known)) ? known : newNode(node, prepare);
    }

    private String newNode(PathPattern.Node node, Function<Expression, Expression> prepare) {
        List<Expression> labels = names(node.labels());
        Expression properties = properties(node.properties(), prepare);
        String variable = unbound(node.variable());
        created.add(variable);
        List<String> inherited = labels.stream()
                .map(Effects::literal)
                .filter(Objects::nonNull)
                .flatMap(label -> declaredLabels.getOrDefault(label, List.of()).stream())
                .toList();
        creations.add(new NewNode(variable, labels, inherited, properties));
        return variable;
    }

    /** The variable for something new. In a FOREACH, its name may be that of an outer variable, which it then hides. */
    private String unbound(@Nullable String name) {
        String variable = scope.findOrDeclare(name);
        return pipeline.isBound(variable) ? scope.declare(name) : variable;
    }

    private Expression properties(@Nullable Expression properties, Function<Expression, Expression> prepare) {
        return properties == null ? NO_PROPERTIES : prepare.apply(scope.resolve(properties));
    }

    private List<Expression> names(@Nullable LabelExpression labels) {
        if (labels instanceof LabelExpression.Name name) {
            return List.of(new Literal(new StringValue(name.name())));
        } else if (labels instanceof LabelExpression.Dynamic dynamic) {
            return List.of(scope.resolve(dynamic.names()));
        } else if (labels instanceof LabelExpression.And all) {
            return all.operands().stream()
                    .flatMap(operand -> names(operand).stream())
                    .toList();
        }
        return List.of();
    }

    private Update update(List<Assignment> assignments, Function<Expression, Expression> prepare) {
        Function<Expression, Expression> resolve = expression -> prepare.apply(scope.resolve(expression));
        List<Assignment> resolved = new ArrayList<>();
        for (Assignment assignment : assignments) {
            Expression target = resolve.apply(assignment.target());
            if (assignment instanceof SetProperty set) {
                resolved.add(new SetProperty(target, resolve.apply(set.key()), resolve.apply(set.value())));
            } else if (assignment instanceof SetProperties set) {
                resolved.add(new SetProperties(target, resolve.apply(set.value()), set.replace()));
            } else if (assignment instanceof SetLabels set) {
                resolved.add(
                        new SetLabels(target, set.labels().stream().map(resolve).toList(), set.remove()));
            }
        }
        return new Update(resolved, resolved.stream().anyMatch(this::maySetDeclaredType));
    }

    private boolean maySetDeclaredType(Assignment assignment) {
        return assignment instanceof SetLabels set
                && !set.remove()
                && !declaredLabels.isEmpty()
                && set.labels().stream()
                        .map(Effects::literal)
                        .anyMatch(label -> label == null || declaredLabels.containsKey(label));
    }
}
