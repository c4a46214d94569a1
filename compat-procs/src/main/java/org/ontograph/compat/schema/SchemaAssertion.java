package org.ontograph.compat.schema;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.ConstraintDefinition;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;

/** {@code apoc.schema.assert}: keeps what is asked for, drops the rest if told to, and creates what is missing. */
final class SchemaAssertion {
    private record Rule(Entity entity, List<String> labels, List<String> keys) {}

    private SchemaAssertion() {}

    static List<Value[]> run(Value[] arguments, QueryContext context) {
        GraphSession session = context.service(GraphSession.class);
        GraphCatalog before = session.catalog();
        Set<Rule> indexes = rules(arguments[0], "indexes");
        Set<Rule> constraints = rules(arguments[1], "constraints");
        boolean dropsOthers = Read.flag(arguments[2], "dropExisting");
        List<Value[]> rows = new ArrayList<>();
        for (IndexDefinition index : before.indexes()) {
            Rule rule = new Rule(index.entity(), index.labelsOrTypes(), index.properties());
            boolean managed = !index.isUnique() && index.kind() != IndexKind.LOOKUP && index.kind() != IndexKind.VECTOR;
            if (managed && (indexes.remove(rule) || !dropsOthers)) {
                rows.add(row(rule, false, "KEPT"));
            } else if (managed && index.labelsOrTypes().size() == 1) {
                session.schema().dropIndex(index.name(), false);
                rows.add(row(rule, false, "DROPPED"));
            }
        }
        for (ConstraintDefinition constraint : before.constraints()) {
            Rule rule = new Rule(constraint.entity(), List.of(constraint.labelOrType()), constraint.properties());
            boolean unique = before.index(constraint.name()).isPresent();
            if ((unique && constraints.remove(rule)) || !dropsOthers) {
                rows.add(row(rule, unique, "KEPT"));
            } else {
                session.schema().dropConstraint(constraint.name(), false);
                rows.add(row(rule, unique, "DROPPED"));
            }
        }
        for (Rule rule : indexes) {
            session.schema()
                    .createIndex(
                            IndexKind.RANGE, null, false, rule.entity(), rule.labels(), rule.keys(), MapValue.EMPTY);
            rows.add(row(rule, false, "CREATED"));
        }
        for (Rule rule : constraints) {
            ConstraintKind kind = rule.keys().size() > 1 ? ConstraintKind.KEY : ConstraintKind.UNIQUE;
            session.schema()
                    .createConstraint(
                            kind, null, false, rule.entity(), rule.labels().get(0), rule.keys(), null);
            rows.add(row(rule, true, "CREATED"));
        }
        return rows;
    }

    private static Set<Rule> rules(Value byLabel, String name) {
        Set<Rule> rules = new LinkedHashSet<>();
        Read.map(byLabel, name).forEach((label, entries) -> {
            for (Value keys : Read.list(entries)) {
                if (!Read.list(keys).isEmpty()) {
                    rules.add(new Rule(Entity.NODE, List.of(label), Read.tokens(keys, name)));
                }
            }
        });
        return rules;
    }

    private static Value[] row(Rule rule, boolean unique, String action) {
        return new Fields()
                .put("label", rule.labels().get(0))
                .put("key", rule.keys().size() == 1 ? rule.keys().get(0) : null)
                .put("keys", rule.keys())
                .put("unique", unique)
                .put("action", action)
                .toRow();
    }
}
