package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Degree;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;

/** Translates the steps that find nodes and relationships into joins, and chooses their indexes. */
final class MatchTranslator {
    private final Block block;
    private final Statement statement;
    private final Tables tables;

    MatchTranslator(Block block) {
        this.block = block;
        this.statement = block.statement();
        this.tables = statement.catalog().tables();
    }

    /** @param conditions those that the next step will test; one on a range of an indexed property narrows the scan */
    void scan(Scan scan, List<Expression> conditions) {
        List<String> bounds = bounds(scan, conditions);

        String names = bounds.isEmpty()
                ? Predicates.scans(scan.entity(), "e", scan.names())
                : Predicates.matches(scan.entity(), "e", scan.names());
        bounds.add(0, names);
        if (statement.isView()) {
            // A filter on the view may suit an index of the label's.
            bounds.add(Predicates.matches(scan.entity(), "e", scan.names()));
        }
        find(scan.entity(), scan.variable(), bounds);
    }

    /** A scan that PostgreSQL can do in the order of the index on a key. Gives the property as that index spells it. */
    Term scanInOrder(Scan scan, String key, List<Expression> conditions) {
        if (sortedBy(scan.entity(), scan.names(), List.of(key)).isEmpty()) {
            throw new Untranslatable();
        }
        List<String> bounds = bounds(scan, conditions);
        bounds.add(Predicates.matches(scan.entity(), "e", scan.names()));
        String alias = statement.alias("e");
        block.select().merge(rows(scan.entity(), bounds), alias);
        bind(scan.entity(), scan.variable(), alias);
        return Term.of(Representation.STORED, Predicates.property(alias, key));
    }

    /** The scan that a step is or narrows, if the next step's conditions tell SQL as much. Null for any other step. */
    static @Nullable Scan scanOf(Step step, Library library) {
        if (step instanceof RangeSeek seek) {
            return seek.expressions().stream().allMatch(bound -> Calls.isConstant(bound, library)) ? seek.scan() : null;
        }
        return step instanceof Scan scan ? scan : null;
    }

    void seek(Seek seek) {
        List<String> keys = seek.keys().stream().map(key -> key.property()).toList();
        List<String> indexed = sortedBy(seek.entity(), seek.names(), keys);
        List<String> conditions = new ArrayList<>();
        conditions.add(
                indexed.isEmpty()
                        ? Predicates.scans(seek.entity(), "e", seek.names())
                        : Predicates.matches(seek.entity(), "e", seek.names()));
        for (MatchStep.Key key : seek.keys()) {
            boolean anyOf = key.choice().anyOf();
            String given = constant(key.choice().value(), anyOf ? OperandUsage.CHOICES : OperandUsage.EQUATED);
            String property = Predicates.property("e", key.property());
            conditions.add(property + " = " + (anyOf ? "ANY (" + given + ")" : given));
            if (indexed.contains(key.property())) {
                conditions.add(
                        anyOf ? Predicates.sortsLikeAny(property, given) : Predicates.sortsLike(property, given));
            }
        }
        find(seek.entity(), seek.variable(), conditions);
    }

    void expand(Expand expand) {
        String alias = statement.alias("r");
        Link link = expand.link();
        String from = block.node(expand.from());
        String steps = expand.into()
                ? Predicates.stepsTo(
                        tables.relationship(), from, block.node(expand.to()), link.direction(), link.types())
                : steps(from, link.direction(), link.types());
        block.select().probe(steps, alias);
        block.bind(link.relationship(), relationship(alias));
        if (!expand.into()) {
            block.bind(expand.to(), Term.of(Representation.NODE, alias + ".far"));
        }
    }

    void degree(Degree degree) {
        String steps = steps(block.node(degree.node()), degree.direction(), degree.types());
        String alias = statement.alias("d");
        block.select().probe("SELECT count(*) AS degree FROM (" + steps + ") steps", alias);
        block.bind(degree.variable(), Term.of(Representation.INTEGER, alias + ".degree"));
    }

    void ends(Ends ends) {
        List<String> columns = new ExpressionTranslator(block)
                .translate(new Variable(ends.relationship()))
                .expect(Representation.RELATIONSHIP)
                .columns();
        String source = columns.get(1);
        String target = columns.get(3);
        String forwards = "SELECT " + source + " AS near, " + target + " AS far";
        String backwards = "SELECT " + target + " AS near, " + source + " AS far";
        String alias = statement.alias("n");
        block.select()
                .probe(
                        switch (ends.direction()) {
                            case OUTGOING -> forwards;
                            case INCOMING -> backwards;
                            case BOTH -> forwards + " UNION ALL " + backwards + " WHERE " + source + " <> " + target;
                        },
                        alias);
        block.bind(ends.from(), Term.of(Representation.NODE, alias + ".near"));
        block.bind(ends.to(), Term.of(Representation.NODE, alias + ".far"));
    }

    private void find(Entity entity, String variable, List<String> conditions) {
        String alias = statement.alias("e");
        block.select().probe(rows(entity, conditions), alias);
        bind(entity, variable, alias);
    }

    private String rows(Entity entity, List<String> conditions) {
        return "SELECT * FROM " + tables.of(entity) + " e WHERE " + String.join(" AND ", conditions);
    }

    private void bind(Entity entity, String variable, String alias) {
        block.bind(variable, entity == Entity.NODE ? Term.of(Representation.NODE, alias + ".id") : relationship(alias));
        block.addRow(alias + ".id", alias);
    }

    private static Term relationship(String alias) {
        return new Term(
                Representation.RELATIONSHIP,
                Stream.of(".id", ".source", ".type", ".target")
                        .map(alias::concat)
                        .toList(),
                Set.of());
    }

    private String steps(String node, Direction direction, List<String> types) {
        return Predicates.steps(tables.relationship(), node, direction, types);
    }

    private List<String> bounds(Scan scan, List<Expression> conditions) {
        List<String> bounds = new ArrayList<>();
        for (Expression condition : conditions) {
            if (condition instanceof Binary comparison) {
                block.attempt(() -> bounds.add(bound(scan, comparison)));
            }
        }
        return bounds;
    }

    /** Bounds on the sort key that every value which meets the comparison is within. */
    private String bound(Scan scan, Binary comparison) {
        boolean mirrored = !(comparison.left() instanceof Property);
        if (!((mirrored ? comparison.right() : comparison.left()) instanceof Property property)
                || !property.subject().equals(new Variable(scan.variable()))
                || sortedBy(scan.entity(), scan.names(), List.of(property.key()))
                        .isEmpty()) {
            throw new Untranslatable();
        }
        String stored = Predicates.property("e", property.key());
        Expression other = mirrored ? comparison.left() : comparison.right();
        if (comparison.operator() == BinaryOperator.STARTS_WITH && !mirrored) {
            return Predicates.startsWith(stored, "to_jsonb(" + constant(other, OperandUsage.SEARCHED) + ")");
        }
        boolean below =
                switch (comparison.operator()) {
                    case LESS, LESS_OR_EQUAL -> !mirrored;
                    case GREATER, GREATER_OR_EQUAL -> mirrored;
                    default -> throw new Untranslatable();
                };
        String limit = constant(other, OperandUsage.ORDERED);
        return below ? Predicates.atMost(stored, limit) : Predicates.atLeast(stored, limit);
    }

    private List<String> sortedBy(Entity entity, List<String> names, List<String> keys) {
        boolean oneIndexHasAll = entity == Entity.NODE || names.size() == 1;
        return oneIndexHasAll ? statement.catalog().sortedBy(entity, names, keys) : List.of();
    }

    private String constant(Expression expression, OperandUsage usage) {
        if (!Calls.isConstant(expression, statement.library())) {
            throw new Untranslatable();
        }
        return statement.operand(expression, usage);
    }
}
