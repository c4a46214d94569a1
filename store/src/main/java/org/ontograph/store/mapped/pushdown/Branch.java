package org.ontograph.store.mapped.pushdown;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.plan.RowStep.Order;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Untranslatable;

/** One SELECT, for one choice of tables, and the term for each variable that it binds. */
record Branch(Joins joins, Map<String, Term> terms) {
    Branch copy() {
        return new Branch(joins.copy(), new LinkedHashMap<>(terms));
    }

    /** With the rows and the variables of one of its subqueries. */
    Branch joinedWith(Branch inner, Collection<String> variables) {
        Branch joined = copy();
        joined.joins.addAll(inner.joins);
        variables.stream()
                .filter(inner.terms::containsKey)
                .forEach(variable -> joined.terms.put(variable, inner.term(variable)));
        return joined;
    }

    Term term(String variable) {
        Term term = terms.get(variable);
        if (term == null) {
            throw new Untranslatable();
        }
        return term;
    }

    /** What to order by, for ORDER BY or an aggregate. Nulls are last in both languages, and first when descending. */
    String orderBy(List<Order> orders) {
        List<String> keys = new ArrayList<>();
        for (Order order : orders) {
            Term term = term(order.variable());
            if (term instanceof Term.Scalar scalar && TypedSql.isComparable(scalar.type())) {
                String value = scalar.asFloat().sql();
                if (value.equals("true") || value.equals("false")) {
                    // A condition that the mapping decides orders nothing, and SQL refuses it.
                    continue;
                }
                keys.add(TypedSql.sortKey(scalar.type(), value) + (order.descending() ? " DESC" : ""));
                if (scalar.type().is(ColumnKind.DOUBLE) || scalar.type().is(ColumnKind.REAL)) {
                    // Cypher has -0.0 before 0.0, and a zero's sign is the first of its bytes.
                    keys.add("CASE WHEN " + value + " = 0 THEN float8send(" + value + ") END"
                            + (order.descending() ? "" : " DESC"));
                }
            } else if (!(term instanceof Term.Null)) {
                throw new Untranslatable();
            }
        }
        return keys.isEmpty() ? "" : " ORDER BY " + String.join(", ", keys);
    }
}
