package org.ontograph.tests.generated;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.tests.generated.Term.Kind;

/** A query while it is being written: its variables, its parameters, and about how many rows flow at this point. */
final class Draft {
    private static final int MOST_ROWS = 6000;

    private final Dice dice;
    private final RandomGraph graph;
    private final CypherVersion version;
    private final Map<String, Value> parameters = new TreeMap<>();
    private final Set<Query.Trait> traits = EnumSet.noneOf(Query.Trait.class);
    private List<Term> scope = new ArrayList<>();
    private double rows = 1;
    private int names;

    Draft(Dice dice, RandomGraph graph, CypherVersion version) {
        this.dice = dice;
        this.graph = graph;
        this.version = version;
    }

    Dice dice() {
        return dice;
    }

    int graphSize() {
        return graph.size();
    }

    Query finish(String text) {
        return new Query((version == CypherVersion.CYPHER_25 ? "CYPHER 25 " : "") + text, parameters, traits);
    }

    /** Whether to write something that only Cypher 25 has. */
    boolean inCypher25(int chance) {
        return version == CypherVersion.CYPHER_25 && dice.percent(chance);
    }

    void note(Query.Trait trait) {
        traits.add(trait);
    }

    List<Term> scope() {
        return List.copyOf(scope);
    }

    void setScope(List<Term> variables) {
        scope = new ArrayList<>(variables);
    }

    /** A variable that the query does not have yet, and that is not in scope. */
    Term fresh(Kind kind, boolean nullable) {
        return new Term(kind.prefix() + names++, kind, nullable);
    }

    Term declare(Kind kind, boolean nullable) {
        return declare(fresh(kind, nullable));
    }

    Term declare(Term variable) {
        scope.add(variable);
        return variable;
    }

    /** A variable in scope, and more likely a recent one. */
    Optional<Term> variable(Predicate<Term> wanted) {
        List<Term> fit = scope.stream().filter(wanted).toList();
        int last = fit.size() - 1;
        return fit.isEmpty()
                ? Optional.empty()
                : Optional.of(fit.get(Math.max(dice.between(0, last), dice.between(0, last))));
    }

    Optional<Term> variable(Kind kind) {
        return variable(variable -> variable.kind() == kind);
    }

    boolean affords(double factor) {
        return rows * factor <= MOST_ROWS;
    }

    void multiplyRows(double factor) {
        rows *= factor;
    }

    /** Writes a part whose variables and rows do not outlast it. */
    <T> T nested(Supplier<T> part) {
        List<Term> outer = scope();
        double outerRows = rows;
        T written = part.get();
        setScope(outer);
        rows = outerRows;
        return written;
    }

    /** The value as a literal or as a parameter. */
    String given(Value value) {
        return Literals.of(value)
                .filter(literal -> literal.length() < 60 && dice.percent(60))
                .orElseGet(() -> {
                    String name = "p" + parameters.size();
                    parameters.put(name, value);
                    return "$" + name;
                });
    }

    String given(int least, int most) {
        return given(Values.value(dice.between(least, most)));
    }

    /** Mostly a value that the property may hold, but sometimes one of another type, or null. */
    String given(Key key) {
        return given(dice.percent(3) ? Values.NULL : sample(dice.percent(92) ? key : Key.any(dice)));
    }

    Value sample(Key key) {
        return key.sample(dice, graph.avoided());
    }
}
