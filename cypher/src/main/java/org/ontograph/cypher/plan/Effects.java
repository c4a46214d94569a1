package org.ontograph.cypher.plan;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Assignment.SetLabels;
import org.ontograph.cypher.ast.Assignment.SetProperty;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;

/** What parts of the graph a step may read and write. */
public final class Effects {
    private enum Part {
        NODES,
        RELATIONSHIPS,
        LABEL,
        PROPERTY,
        /** That an entity which a row holds is not deleted. */
        EXISTENCE
    }

    /** The nodes with a label, the relationships of a type, or who has a label or key. No name stands for any. */
    private record Aspect(Part part, @Nullable String name) {
        boolean overlaps(Aspect other) {
            return part == other.part && (name == null || other.name == null || name.equals(other.name));
        }
    }

    private static final Set<String> READ_ALL_PROPERTIES = Set.of("properties", "keys", "property_exists");
    private static final String UNLABELLED = "";

    private final Set<Aspect> reads = new HashSet<>();
    private final Set<Aspect> writes = new HashSet<>();

    private Effects() {}

    public static Effects of(List<? extends Step> steps) {
        Effects effects = new Effects();
        steps.forEach(effects::add);
        return effects;
    }

    /** Whether any of the steps writes; cheaper than finding out what. */
    public static boolean mayWrite(List<Step> steps) {
        for (Step step : steps) {
            if (step instanceof WriteStep
                    || step instanceof NestedStep.Transactions
                    || (step instanceof RowStep.Call call && call.writes())
                    || step.subplans().stream().anyMatch(plan -> mayWrite(plan.steps()))) {
                return true;
            }
        }
        return false;
    }

    public void include(Effects other) {
        reads.addAll(other.reads);
        writes.addAll(other.writes);
    }

    public boolean writes() {
        return !writes.isEmpty();
    }

    /** Whether it looks for entities, as opposed to reading those that it is given. */
    public boolean searches() {
        return reads.stream().anyMatch(Effects::isMembership);
    }

    /** Whether it can matter which of the two runs first. Two steps that only create never conflict. */
    public boolean conflictsWith(Effects other) {
        return overlap(writes, other.reads)
                || overlap(reads, other.writes)
                || overlap(
                        writes.stream().filter(aspect -> !isMembership(aspect)).toList(), other.writes);
    }

    private static boolean isMembership(Aspect aspect) {
        return aspect.part == Part.NODES || aspect.part == Part.RELATIONSHIPS;
    }

    private static boolean overlap(Collection<Aspect> some, Collection<Aspect> others) {
        return some.stream().anyMatch(aspect -> others.stream().anyMatch(aspect::overlaps));
    }

    private void add(Step step) {
        if (step instanceof Pushed pushed) {
            pushed.original().forEach(this::add);
            return;
        }
        step.expressions().forEach(this::addReads);
        step.subplans().forEach(plan -> plan.steps().forEach(this::add));
        if (step instanceof MatchStep match) {
            addSearch(match);
        } else if (step instanceof WriteStep write) {
            reads.add(new Aspect(Part.EXISTENCE, null));
            addWrites(write);
        } else if (step instanceof RowStep.Call call) {
            addEverything(reads);
            if (call.writes()) {
                addEverything(writes);
            }
        }
    }

    private void addSearch(MatchStep step) {
        if (step instanceof MatchStep.Lookup lookup) {
            addSearch(lookup.entity(), lookup.names());
            if (step instanceof MatchStep.Seek seek) {
                seek.keys().forEach(key -> reads.add(new Aspect(Part.PROPERTY, key.property())));
            } else if (step instanceof MatchStep.DynamicLookup dynamic) {
                reads.add(new Aspect(Part.LABEL, null));
                dynamic.keys().forEach(key -> reads.add(new Aspect(Part.PROPERTY, key.property())));
            } else if (step instanceof MatchStep.RangeSeek seek) {
                reads.add(new Aspect(Part.PROPERTY, seek.key()));
            }
        } else if (step instanceof MatchStep.Expand expand) {
            addSearch(Entity.RELATIONSHIP, expand.link().types());
        } else {
            addSearch(Entity.RELATIONSHIP, List.of());
        }
    }

    private void addSearch(Entity entity, List<String> names) {
        Part part = entity == Entity.NODE ? Part.NODES : Part.RELATIONSHIPS;
        if (names.isEmpty()) {
            reads.add(new Aspect(part, null));
        }
        for (String name : names) {
            reads.add(new Aspect(part, name));
            if (entity == Entity.NODE) {
                reads.add(new Aspect(Part.LABEL, name));
            }
        }
    }

    private void addWrites(WriteStep step) {
        if (step instanceof WriteStep.Create create) {
            for (WriteStep.Creation creation : create.creations()) {
                Part part = creation instanceof WriteStep.NewNode ? Part.NODES : Part.RELATIONSHIPS;
                writes.add(new Aspect(part, UNLABELLED));
                creation.names().forEach(name -> writes.add(new Aspect(part, literal(name))));
                if (creation instanceof WriteStep.NewNode node) {
                    node.inherited().forEach(label -> writes.add(new Aspect(part, label)));
                }
            }
        } else if (step instanceof WriteStep.Update update) {
            update.assignments().forEach(this::addWrites);
            if (update.setsDeclaredType()) {
                writes.add(new Aspect(Part.LABEL, null));
                writes.add(new Aspect(Part.PROPERTY, null));
            }
        } else if (step instanceof WriteStep.Merge merge) {
            List.of(merge.create(), merge.onCreate(), merge.onMatch()).forEach(this::addWrites);
        } else {
            addEverything(writes);
        }
    }

    private void addWrites(Assignment assignment) {
        if (assignment instanceof SetLabels set) {
            set.labels().forEach(label -> writes.add(new Aspect(Part.LABEL, literal(label))));
        } else {
            writes.add(new Aspect(Part.PROPERTY, assignment instanceof SetProperty set ? literal(set.key()) : null));
            if (!(assignment instanceof SetProperty)) {
                reads.add(new Aspect(Part.PROPERTY, null));
            }
        }
    }

    private void addReads(Expression expression) {
        if (expression instanceof Property property) {
            reads.add(new Aspect(Part.PROPERTY, property.key()));
        } else if (expression instanceof Subscript subscript) {
            if (!(subscript.index() instanceof Literal index && index.value() instanceof IntegerValue)) {
                reads.add(new Aspect(Part.PROPERTY, literal(subscript.index())));
            }
        } else if (expression instanceof MapProjection projection && projection.allProperties()) {
            reads.add(new Aspect(Part.PROPERTY, null));
        } else if (expression instanceof HasLabels has) {
            reads.add(new Aspect(Part.LABEL, has.labels() instanceof LabelExpression.Name name ? name.name() : null));
        } else if (expression instanceof NestedPlan nested) {
            ((NestedStep.Subquery) nested.subquery()).plan().steps().forEach(this::add);
        } else if (expression instanceof FunctionCall call) {
            addReads(call);
        }
        Expressions.children(expression).forEach(this::addReads);
    }

    private void addReads(FunctionCall call) {
        boolean mayReadCoordinates =
                call.name().equals("point") && !(call.arguments().get(0) instanceof Expression.MapLiteral);
        if (mayReadCoordinates || READ_ALL_PROPERTIES.contains(call.name())) {
            reads.add(new Aspect(Part.PROPERTY, null));
        } else if (call.name().equals("labels")) {
            reads.add(new Aspect(Part.LABEL, null));
        } else if (call.name().startsWith("apoc.")) {
            addEverything(reads);
        }
    }

    private static void addEverything(Set<Aspect> aspects) {
        for (Part part : Part.values()) {
            aspects.add(new Aspect(part, null));
        }
    }

    /** The text of a string literal; null for any other expression. */
    public static @Nullable String literal(Expression expression) {
        return expression instanceof Literal literal && literal.value() instanceof StringValue text
                ? text.value()
                : null;
    }
}
