package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PatternText;
import org.ontograph.cypher.ast.Syntax;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.StringValue;

/** Checks label expressions, and notes the names that they read or write. */
final class LabelChecker {
    /** What an expression must give to name labels or types. */
    static final StaticType NAMES = StaticType.STRING.or(StaticType.STRING.list());

    private final Findings findings;
    private final ExpressionChecker expressions;

    LabelChecker(Findings findings, ExpressionChecker expressions) {
        this.findings = findings;
        this.expressions = expressions;
    }

    /** A test such as {@code n:Label}. */
    void checkTest(LabelExpression labels, StaticType subject, ExpressionContext site) {
        for (LabelExpression leaf : leaves(labels)) {
            if (leaf instanceof LabelExpression.Dynamic dynamic) {
                checkNames(dynamic.names());
                expressions.expect(dynamic.names(), NAMES, site);
            }
        }
        if (subject.is(StaticType.NODE)) {
            noteReads(labels, GraphName.Kind.LABEL);
        } else if (subject.is(StaticType.RELATIONSHIP)) {
            noteReads(labels, GraphName.Kind.RELATIONSHIP_TYPE);
        }
    }

    @Nullable
    LabelExpression checkMatched(@Nullable LabelExpression labels, GraphName.Kind kind, Scope scope) {
        if (labels == null) {
            return null;
        }
        noteReads(labels, kind);
        if (kind == GraphName.Kind.RELATIONSHIP_TYPE && fitsNoType(labels)) {
            findings.advise(Advice.UNSATISFIABLE_TYPES, PatternText.of(labels), labels);
        }
        return Expressions.mapDynamicLabels(labels, names -> checkDynamic(names, scope));
    }

    /** All the types that it does not name are alike, and the empty name stands for them. */
    private static boolean fitsNoType(LabelExpression types) {
        List<LabelExpression> leaves = leaves(types);
        return leaves.stream().noneMatch(LabelExpression.Dynamic.class::isInstance)
                && leaves.stream()
                        .noneMatch(leaf -> leaf instanceof LabelExpression.Name type && fits(types, type.name()))
                && !fits(types, "");
    }

    private static boolean fits(LabelExpression types, String type) {
        if (types instanceof LabelExpression.Name name) {
            return name.name().equals(type);
        } else if (types instanceof LabelExpression.Not not) {
            return !fits(not.operand(), type);
        } else if (types instanceof LabelExpression.And and) {
            return and.operands().stream().allMatch(operand -> fits(operand, type));
        } else if (types instanceof LabelExpression.Or or) {
            return or.operands().stream().anyMatch(operand -> fits(operand, type));
        }
        return true;
    }

    /** Only names can be created, alone or in a conjunction. */
    LabelExpression checkCreated(LabelExpression labels, GraphName.Kind kind, String clause, Scope scope) {
        if (labels instanceof LabelExpression.Name name) {
            findings.writes(kind, checkName(name.name(), name));
            return name;
        } else if (labels instanceof LabelExpression.Dynamic dynamic) {
            if (!dynamic.all()) {
                throw findings.error("Dynamic labels using `$any()` are not allowed in CREATE or MERGE.", labels);
            }
            return new LabelExpression.Dynamic(checkDynamic(dynamic.names(), scope), true);
        } else if (labels instanceof LabelExpression.And and && kind == GraphName.Kind.LABEL) {
            return new LabelExpression.And(and.operands().stream()
                    .map(operand -> checkCreated(operand, kind, clause, scope))
                    .toList());
        }
        throw findings.error(
                kind == GraphName.Kind.LABEL
                        ? "Label expressions in patterns are not allowed in a " + clause
                                + " clause, but only in a MATCH clause and in expressions"
                        : "A single relationship type must be specified for " + clause,
                labels);
    }

    Expression checkDynamic(Expression names, Scope scope) {
        checkNames(names);
        return expressions.check(names, NAMES, scope);
    }

    private void checkNames(Expression names) {
        for (Expression name : names instanceof ListLiteral list ? list.elements() : List.of(names)) {
            if (name instanceof Literal literal && literal.value() instanceof StringValue text) {
                checkName(text.value(), name);
            } else if (name instanceof Literal literal && literal.value().isNull()) {
                throw findings.error(
                        "Null is not a valid token name. Token names cannot be empty or contain any null-bytes.", name);
            }
        }
    }

    /** Gives back the name of a label, type or property key if it is one that can be stored. */
    String checkName(String name, Syntax at) {
        if (!Names.isToken(name)) {
            throw findings.error(Names.notAToken(name), at);
        }
        return name;
    }

    private void noteReads(LabelExpression labels, GraphName.Kind kind) {
        for (LabelExpression leaf : leaves(labels)) {
            if (leaf instanceof LabelExpression.Name name) {
                findings.reads(kind, checkName(name.name(), name), name);
            }
        }
    }

    private static List<LabelExpression> leaves(LabelExpression labels) {
        if (labels instanceof LabelExpression.Not not) {
            return leaves(not.operand());
        } else if (labels instanceof LabelExpression.And and) {
            return leaves(and.operands());
        } else if (labels instanceof LabelExpression.Or or) {
            return leaves(or.operands());
        }
        return List.of(labels);
    }

    private static List<LabelExpression> leaves(List<LabelExpression> operands) {
        List<LabelExpression> leaves = new ArrayList<>();
        for (LabelExpression operand : operands) {
            leaves.addAll(leaves(operand));
        }
        return leaves;
    }
}
