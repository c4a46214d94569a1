package org.ontograph.store.mapped.pushdown;

import java.util.List;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.read.Handles;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;

/**
 * How one variable of a fragment is sent and read back.
 *
 * @param withData whether a node or a relationship brings its properties along
 */
record OutputColumn(String variable, Term term, boolean withData) {
    /** @param inspected whether an entity's properties are likely to be wanted */
    static OutputColumn of(String variable, Term term, boolean inspected) {
        boolean withData = inspected
                && term instanceof Term.Element element
                && (element.entity() == Entity.NODE || element.rows().stream().noneMatch(Row::optional));
        return new OutputColumn(variable, term, withData);
    }

    List<String> fields(Joins joins) {
        if (term instanceof Term.Element element) {
            return element.rows().stream()
                    .flatMap(row -> Handles.fields(joins, row, withData).stream())
                    .toList();
        }
        return term instanceof Term.Scalar scalar ? List.of(TypedSql.field(scalar.type(), scalar.sql())) : List.of();
    }

    boolean isUnbounded() {
        return withData || (term instanceof Term.Scalar scalar && scalar.type().isUnbounded());
    }

    /** About what a value takes on the heap, beside its bytes. */
    int heapBytes() {
        return term instanceof Term.Element element
                ? 96
                        + (withData
                                ? 64
                                        * element.rows()
                                                .get(0)
                                                .table()
                                                .properties()
                                                .size()
                                : 0)
                : 56;
    }

    Value read(RecordReader record, Handles handles) {
        Value value = NullValue.NULL;
        if (term instanceof Term.Scalar scalar) {
            value = record.value(scalar.type());
            return scalar.isTotal() && value.isNull() ? new IntegerValue(0) : value;
        } else if (term instanceof Term.Element element) {
            for (Row row : element.rows()) {
                Value candidate = handles.read(record, row.table(), withData);
                value = candidate.isNull() ? value : candidate;
            }
        }
        return value;
    }
}
