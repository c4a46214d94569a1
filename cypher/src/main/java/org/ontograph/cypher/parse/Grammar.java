package org.ontograph.cypher.parse;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.StatementsContext;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.Status;

/** Runs the generated parser, and keeps its parse tree small. */
final class Grammar extends Cypher25Parser {
    /** Each costs another parse. */
    private static final int MOST_LABEL_TESTS_ENCLOSED = 20;

    private final Set<Integer> ambiguousVariables = new HashSet<>();
    private @Nullable StatementsContext tree;
    private int openRules;

    private Grammar(List<Token> tokens, PredictionMode mode) {
        super(new Lookahead(tokens));
        removeErrorListeners();
        setErrorHandler(new BailErrorStrategy());
        setInterpreter(PredictionCache.simulator(this));
        getInterpreter().setPredictionMode(mode);
    }

    static StatementsContext parse(List<Token> tokens, CypherVersion version, Source source) {
        List<Token> read = version == CypherVersion.CYPHER_5 ? Cypher5Tokens.withWholeNames(tokens) : tokens;
        Grammar grammar = read(read);
        if (grammar.tree == null) {
            int offending = grammar.furthest();
            grammar = readEnclosingLabelTests(grammar);
            if (grammar.tree == null) {
                throw SyntaxErrors.error(read, offending, source);
            }
        }
        StatementsContext tree = grammar.tree;
        if (version == CypherVersion.CYPHER_5 && !grammar.ambiguousVariables.isEmpty()) {
            return Objects.requireNonNullElse(
                    read(Cypher5Tokens.withVariables(grammar.tokens(), grammar.ambiguousVariables)).tree, tree);
        }
        return tree;
    }

    /** The quick prediction mode decides nearly all statements; only the full one can tell that a text is wrong. */
    private static Grammar read(List<Token> tokens) {
        Grammar quick = read(tokens, PredictionMode.SLL);
        return quick.tree != null ? quick : read(tokens, PredictionMode.LL);
    }

    private static Grammar read(List<Token> tokens, PredictionMode mode) {
        Grammar grammar = new Grammar(tokens, mode);
        try {
            grammar.tree = grammar.statements();
        } catch (ParseCancellationException failure) {
            grammar.tree = null;
        }
        return grammar;
    }

    private static Grammar readEnclosingLabelTests(Grammar failed) {
        Grammar grammar = failed;
        for (int i = 0; i < MOST_LABEL_TESTS_ENCLOSED && grammar.tree == null; i++) {
            Optional<List<Token>> enclosed = Cypher5Tokens.withLabelTestEnclosed(grammar.tokens(), grammar.furthest());
            if (enclosed.isEmpty()) {
                break;
            }
            grammar = read(enclosed.get());
        }
        return grammar;
    }

    /** Whether more tokens could make a statement of these. */
    static boolean isBeginning(List<Token> tokens) {
        Grammar grammar = read(tokens, PredictionMode.SLL);
        return grammar.tree != null || grammar.furthest() == tokens.size() - 1;
    }

    private List<Token> tokens() {
        return ((Lookahead) _input).all;
    }

    /** The index of the token that no reading of those before it could take, which may lie beyond where the parser gave up. */
    private int furthest() {
        return ((Lookahead) _input).furthest;
    }

    private static final class Lookahead extends BufferedTokenStream {
        private final List<Token> all;
        private int furthest;

        Lookahead(List<Token> tokens) {
            super(new ListTokenSource(tokens));
            all = tokens;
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
        if (rule.getRuleIndex() == RULE_variable && Cypher5Tokens.isAmbiguous(rule.start.getType())) {
            ambiguousVariables.add(rule.start.getType());
        }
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
