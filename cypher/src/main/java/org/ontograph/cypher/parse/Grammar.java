package org.ontograph.cypher.parse;

import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.ParseTree;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser;
import org.neo4j.cypher.internal.parser.v5.Cypher5Parser.StatementsContext;
import org.ontograph.cypher.error.Status;

/** Runs the generated parser, and keeps its parse tree small. */
final class Grammar extends Cypher5Parser {
    private int openRules;

    private Grammar(List<Token> tokens, PredictionMode mode) {
        super(new Lookahead(tokens));
        removeErrorListeners();
        setErrorHandler(new BailErrorStrategy());
        setInterpreter(Predictions.simulator(this));
        getInterpreter().setPredictionMode(mode);
    }

    /** The quick prediction mode decides nearly all statements; only the full one can tell that a text is wrong. */
    static StatementsContext parse(List<Token> tokens, Source source) {
        try {
            return new Grammar(tokens, PredictionMode.SLL).statements();
        } catch (ParseCancellationException undecided) {
            Grammar grammar = new Grammar(tokens, PredictionMode.LL);
            try {
                return grammar.statements();
            } catch (ParseCancellationException failure) {
                throw InvalidInput.error(grammar.furthestToken(), tokens, source);
            }
        }
    }

    /** Whether more tokens could make a statement of these. */
    static boolean isBeginning(List<Token> tokens) {
        Grammar grammar = new Grammar(tokens, PredictionMode.SLL);
        try {
            grammar.statements();
            return true;
        } catch (ParseCancellationException failure) {
            return grammar.furthestToken().getType() == Token.EOF;
        }
    }

    /** The token that no reading of those before it could take, which may lie beyond where the parser gave up. */
    private Token furthestToken() {
        return _input.get(((Lookahead) _input).furthest);
    }

    private static final class Lookahead extends BufferedTokenStream {
        private int furthest;

        Lookahead(List<Token> tokens) {
            super(new ListTokenSource(tokens));
        }

        @Override
        public void consume() {
            super.consume();
            furthest = Math.max(furthest, index());
        }
    }

    /** A backstop for nesting that the tokens do not show, such as a CASE beside a variable that is named end. */
    @Override
    public void enterRule(ParserRuleContext rule, int state, int index) {
        if (++openRules > SizeLimits.RULES) {
            throw Status.SYNTAX_ERROR.exception(SizeLimits.TOO_NESTED);
        }
        super.enterRule(rule, state, index);
    }

    /** Each operand passes through eleven levels of precedence. Those without an operator are left out of the tree. */
    @Override
    public void exitRule() {
        ParserRuleContext rule = _ctx;
        super.exitRule();
        openRules--;
        if (rule.getChildCount() == 1 && isPrecedenceLevel(rule.getRuleIndex())) {
            List<ParseTree> siblings = _ctx.children;
            ParseTree operand = rule.getChild(0);
            operand.setParent(_ctx);
            siblings.set(siblings.size() - 1, operand);
        }
    }

    private static boolean isPrecedenceLevel(int rule) {
        return switch (rule) {
            case RULE_expression2,
                    RULE_expression3,
                    RULE_expression4,
                    RULE_expression5,
                    RULE_expression6,
                    RULE_expression7,
                    RULE_expression8,
                    RULE_expression9,
                    RULE_expression10,
                    RULE_expression11 -> true;
            default -> false;
        };
    }
}
