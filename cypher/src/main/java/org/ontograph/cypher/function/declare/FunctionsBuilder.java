package org.ontograph.cypher.function.declare;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Turns families of definitions into the functions of a library. */
public final class FunctionsBuilder {
    private final List<CypherFunction> functions = new ArrayList<>();
    private final SignatureParser parser = new SignatureParser();
    private final FailureReport report;

    /** Says how the failure of a body reaches the caller. */
    @FunctionalInterface
    public interface FailureReport {
        RuntimeException of(String function, RuntimeException failure);
    }

    public FunctionsBuilder(FailureReport report) {
        this.report = report;
    }

    public FunctionsBuilder add(String category, FunctionDefinition... definitions) {
        for (FunctionDefinition definition : definitions) {
            SignatureParser.Parsed parsed =
                    parser.parse(definition.declaration().signature());
            functions.add(new CypherFunction(
                    parsed.name(),
                    category,
                    definition.declaration().description(),
                    parsed.signatures(),
                    body(definition, parsed),
                    definition.deterministic()));
        }
        return this;
    }

    public List<CypherFunction> build() {
        return List.copyOf(functions);
    }

    private CypherFunction.Body body(FunctionDefinition definition, SignatureParser.Parsed parsed) {
        if (definition instanceof FunctionDefinition.OfScalar scalar) {
            return scalarBody(scalar, parsed);
        }
        if (definition instanceof FunctionDefinition.OfBatch batch) {
            return batchedBody(batch, parsed);
        }
        return (CypherFunction.Aggregating) ((FunctionDefinition.OfAggregate) definition)::start;
    }

    private CypherFunction.Scalar scalarBody(FunctionDefinition.OfScalar definition, SignatureParser.Parsed parsed) {
        return (arguments, context) -> {
            if (parsed.givesNull(arguments)) {
                return NullValue.NULL;
            }
            Value result;
            try {
                result = definition.apply(new Invocation(parsed.name(), arguments, context));
            } catch (RuntimeException e) {
                throw report.of(parsed.name(), e);
            }
            return definition.givesView() ? result : context.guard().admit(result);
        };
    }

    private CypherFunction.Batched batchedBody(FunctionDefinition.OfBatch definition, SignatureParser.Parsed parsed) {
        return (rows, context) -> {
            List<Invocation> calls = rows.stream()
                    .filter(arguments -> !parsed.givesNull(arguments))
                    .map(arguments -> new Invocation(parsed.name(), arguments, context))
                    .toList();
            try {
                Iterator<Value> results = definition.applyAll(calls).iterator();
                return rows.stream()
                        .map(arguments -> parsed.givesNull(arguments) ? NullValue.NULL : results.next())
                        .toList();
            } catch (RuntimeException e) {
                throw report.of(parsed.name(), e);
            }
        };
    }
}
