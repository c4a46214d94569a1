package org.ontograph.cypher.runtime.row;

import java.util.List;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.routine.CsvSource;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** LOAD CSV. */
public final class CsvLoading implements Operator {
    private final RowStep.LoadCsv step;
    private final Evaluator url;
    private final int[] slots;

    public CsvLoading(RowStep.LoadCsv step, Compilation compilation) {
        this.step = step;
        this.url = compilation.evaluator(step.url());
        this.slots = compilation.slots(step.binds());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return Fanout.perRow(input, arguments, row -> records(row, arguments.execution()));
    }

    private Matches records(Value[] row, Execution execution) {
        Value location = url.evaluate(row, execution);
        if (!(location instanceof StringValue text)) {
            throw Types.mismatch("a string as the URL", location);
        }
        CsvSource.Records records = execution.context().service(CsvSource.class).open(text.value(), step.separator());
        execution.onClose(records::close);
        List<Value> headings = step.withHeaders() ? records.next() : null;
        CsvHeader header = headings == null ? null : new CsvHeader(headings, text.value(), execution.context()::notify);
        Value file = new StringValue(records.file());
        return () -> {
            List<Value> fields = records.next();
            if (fields == null) {
                records.close();
                return false;
            }
            row[slots[0]] = header == null ? new ListValue(fields) : header.named(fields);
            row[slots[1]] = file;
            row[slots[2]] = new IntegerValue(records.lineNumber());
            return true;
        };
    }
}
