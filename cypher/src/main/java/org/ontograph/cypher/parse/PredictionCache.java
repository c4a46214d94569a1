package org.ontograph.cypher.parse;

import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionContextCache;
import org.antlr.v4.runtime.dfa.DFA;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;

/** What all parsers have learnt of the grammar's choices. ANTLR never forgets, so this starts over when it grows large. */
final class PredictionCache {
    private static final int MOST_STATES = 10_000;
    private static volatile PredictionCache shared = new PredictionCache();

    private final DFA[] decisions;
    private final PredictionContextCache contexts = new PredictionContextCache();

    private PredictionCache() {
        ATN grammar = Cypher25Parser._ATN;
        decisions = new DFA[grammar.getNumberOfDecisions()];
        for (int i = 0; i < decisions.length; i++) {
            decisions[i] = new DFA(grammar.getDecisionState(i), i);
        }
    }

    static ParserATNSimulator simulator(Parser parser) {
        PredictionCache predictions = shared;
        if (predictions.states() > MOST_STATES) {
            predictions = new PredictionCache();
            shared = predictions;
        }
        return new ParserATNSimulator(parser, Cypher25Parser._ATN, predictions.decisions, predictions.contexts);
    }

    private int states() {
        int states = 0;
        for (DFA decision : decisions) {
            states += decision.states.size();
        }
        return states;
    }
}
