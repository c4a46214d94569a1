package org.ontograph.cypher.parse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.IsNormalized;
import org.ontograph.cypher.ast.Expression.IsTyped;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Slice;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.Precedence;

/** Reads operators, by precedence climbing, down to their operands. */
final class ExpressionParser extends Parser {
    static final Set<String> NORMAL_FORMS = Set.of("NFC", "NFD", "NFKC", "NFKD");

    private final TreeSize size;

    ExpressionParser(Reading reading) {
        super(reading);
        size = reading.size();
    }

    /** An expression whose operators all bind at least so tightly. */
    Expression atLeast(Precedence loosest) {
        int siblings = size.beginSubtree();
        Token first = in.peek();
        List<Token> negations = List.of();
        if (in.at("NOT") && Precedence.NOT.isBetween(loosest, Precedence.SIGN)) {
            negations = new ArrayList<>();
            while (in.acceptKeyword("NOT")) {
                negations.add(in.previous());
            }
        }
        Expression left = negations.isEmpty() ? signed() : negated(negations);
        Precedence tightest = negations.isEmpty() ? Precedence.POWER : Precedence.AND;
        for (Precedence next = precedenceOf(in.peek());
                next != null && next.isBetween(loosest, tightest);
                next = precedenceOf(in.peek())) {
            left = switch (next) {
                case OR, XOR, AND -> logical(left, next);
                case COMPARISON -> comparisons(left, first);
                case PREDICATE -> predicate(left);
                default -> binary(left, in.next(), next.tighter());
            };
            // In Cypher 5 a label test is an operand, as in n:A IS NULL.
            tightest = next != Precedence.PREDICATE
                    ? next
                    : left instanceof HasLabels ? Precedence.POWER : Precedence.COMPARISON;
        }
        size.endSubtree(siblings);
        return left;
    }

    /** Reads once more what was read from a position, so that a copy counts towards the statement's size. */
    Expression again(int position, Precedence loosest) {
        int resumption = in.position();
        in.moveTo(position);
        Expression copy = atLeast(loosest);
        in.moveTo(resumption);
        return copy;
    }

    /** What a simple CASE tests its subject for: a comparison, a predicate, or a value to equal. */
    Expression test(Expression subject) {
        Token first = in.peek();
        Precedence operator = precedenceOf(first);
        if (operator == Precedence.COMPARISON) {
            return binary(subject, in.next(), Precedence.PREDICATE);
        } else if (operator == Precedence.PREDICATE && (!first.isName() || in.choose(Ambiguity.KEYWORD, true))) {
            return predicate(subject);
        }
        return place(new Binary(BinaryOperator.EQUAL, subject, expression()), first);
    }

    /** An operand with its property lookups, subscripts and slices. */
    Expression postfixed() {
        Expression result = new OperandParser(reading).operand();
        while (in.at(".") || in.at("[")) {
            Token operator = in.next();
            result = operator.is(".") ? placeWith(new Property(result, name()), result) : subscript(result, operator);
            size.addLevel(operator);
        }
        return result;
    }

    private Expression subscript(Expression subject, Token bracket) {
        Token first = in.peek();
        Expression from = in.at("..") ? null : expression();
        if (from != null && in.accept("]")) {
            return place(new Subscript(subject, from), first);
        }
        in.expect("..");
        Expression to = in.at("]") ? null : expression();
        in.expect("]");
        return place(new Slice(subject, from, to), bracket);
    }

    private Expression negated(List<Token> negations) {
        Expression result = atLeast(Precedence.COMPARISON);
        for (int i = negations.size() - 1; i >= 0; i--) {
            result = unary(UnaryOperator.NOT, result, negations.get(i));
        }
        return result;
    }

    /** The minus of a number is a part of the literal. */
    private Expression signed() {
        if (in.at("+") || (in.at("-") && !in.peek(1).isNumber())) {
            Token sign = in.next();
            return unary(sign.is("+") ? UnaryOperator.PLUS : UnaryOperator.NEGATE, postfixed(), sign);
        }
        return postfixed();
    }

    private Expression unary(UnaryOperator operator, Expression operand, Token at) {
        size.addLevel(at);
        return place(new Unary(operator, operand), at);
    }

    private Expression logical(Expression first, Precedence level) {
        List<Expression> operands = new ArrayList<>(List.of(first));
        Token operator;
        do {
            operator = in.next();
            operands.add(atLeast(level.tighter()));
        } while (in.at(operator.key()));
        size.addLevel(operator);
        return place(new Logical(LogicalOperator.valueOf(operator.key()), operands), operator);
    }

    /** {@code a < b < c} is {@code a < b AND b < c}. */
    private Expression comparisons(Expression left, Token first) {
        int siblings = size.beginSubtree();
        int shared = in.position() + 1;
        List<Expression> links = new ArrayList<>(List.of(comparison(left)));
        while (precedenceOf(in.peek()) == Precedence.COMPARISON) {
            Expression copy = again(shared, Precedence.PREDICATE);
            shared = in.position() + 1;
            links.add(comparison(copy));
        }
        size.endSubtree(siblings);
        size.addLevel(first);
        return links.size() == 1 ? links.get(0) : place(new Logical(LogicalOperator.AND, links), first);
    }

    private Expression comparison(Expression left) {
        Token operator = in.next();
        return place(new Binary(binaryOperator(operator), left, atLeast(Precedence.PREDICATE)), operator);
    }

    private Expression binary(Expression left, Token operator, Precedence ofRight) {
        Expression binary = new Binary(binaryOperator(operator), left, atLeast(ofRight));
        size.addLevel(operator);
        return place(binary, operator);
    }

    private BinaryOperator binaryOperator(Token token) {
        if (token.is("!=")) {
            refuse(
                    "Unknown operation '!=' (you probably meant to use '<>', which is the operator for inequality testing)",
                    token);
        }
        return switch (token.key()) {
            case "=" -> BinaryOperator.EQUAL;
            case "<" -> BinaryOperator.LESS;
            case "<=" -> BinaryOperator.LESS_OR_EQUAL;
            case ">" -> BinaryOperator.GREATER;
            case ">=" -> BinaryOperator.GREATER_OR_EQUAL;
            case "+" -> BinaryOperator.ADD;
            case "-" -> BinaryOperator.SUBTRACT;
            case "*" -> BinaryOperator.MULTIPLY;
            case "/" -> BinaryOperator.DIVIDE;
            case "%" -> BinaryOperator.MODULO;
            case "^" -> BinaryOperator.POWER;
            case "||" -> BinaryOperator.CONCATENATE;
            case "IN" -> BinaryOperator.IN;
            case "STARTS" -> BinaryOperator.STARTS_WITH;
            case "ENDS" -> BinaryOperator.ENDS_WITH;
            case "CONTAINS" -> BinaryOperator.CONTAINS;
            case "=~" -> BinaryOperator.MATCHES;
            default -> BinaryOperator.NOT_EQUAL;
        };
    }

    private Expression predicate(Expression subject) {
        Token operator = in.next();
        if (operator.is("STARTS") || operator.is("ENDS")) {
            in.expect("WITH");
        }
        return switch (operator.key()) {
            case "IS" -> is(subject, operator);
            case "::" -> tested(new IsTyped(subject, new TypeParser(reading).type()), operator, false);
            case ":" -> hasLabels(subject, new LabelParser(reading).ofTest(operator), operator, false);
            default -> binary(subject, operator, Precedence.SUM);
        };
    }

    /** From after the IS. */
    private Expression is(Expression subject, Token operator) {
        boolean negated = in.acceptKeyword("NOT");
        if (in.acceptKeyword("NULL")) {
            return unary(negated ? UnaryOperator.IS_NOT_NULL : UnaryOperator.IS_NULL, subject, operator);
        } else if (in.accept("::") || in.acceptKeyword("TYPED")) {
            return tested(new IsTyped(subject, new TypeParser(reading).type()), operator, negated);
        }
        boolean hasForm = in.atAny(NORMAL_FORMS) && in.peek(1).is("NORMALIZED");
        Normalizer.Form form = hasForm ? Normalizer.Form.valueOf(in.next().key()) : Normalizer.Form.NFC;
        if (hasForm ? in.accept("NORMALIZED") : in.acceptKeyword("NORMALIZED")) {
            return tested(new IsNormalized(subject, form), operator, negated);
        }
        in.acceptKeyword("LABELED");
        return hasLabels(subject, new LabelParser(reading).ofTest(operator), operator, negated);
    }

    private Expression hasLabels(Expression subject, LabelExpression labels, Token operator, boolean negated) {
        if (subject instanceof Binary sum && sum.operator() == BinaryOperator.ADD) {
            // No sum has labels, so this can only mean what it did in Cypher 5.
            return placeWith(
                    new Binary(sum.operator(), sum.left(), hasLabels(sum.right(), labels, operator, negated)), sum);
        }
        return tested(new HasLabels(subject, labels), operator, negated);
    }

    private Expression tested(Expression predicate, Token operator, boolean negated) {
        size.addLevel(operator);
        place(predicate, operator);
        return negated ? unary(UnaryOperator.NOT, predicate, operator) : predicate;
    }

    /** Null for a token that is no operator after an operand. */
    private static @Nullable Precedence precedenceOf(Token token) {
        return switch (token.key()) {
            case "OR" -> Precedence.OR;
            case "XOR" -> Precedence.XOR;
            case "AND" -> Precedence.AND;
            case "=", "<>", "!=", "<", "<=", ">", ">=" -> Precedence.COMPARISON;
            case "=~", "STARTS", "ENDS", "CONTAINS", "IN", "IS", "::", ":" -> Precedence.PREDICATE;
            case "+", "-", "||" -> Precedence.SUM;
            case "*", "/", "%" -> Precedence.PRODUCT;
            case "^" -> Precedence.POWER;
            default -> null;
        };
    }
}
