package org.ontograph.cypher.ast;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression.AllReduce;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.IsNormalized;
import org.ontograph.cypher.ast.Expression.IsTyped;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.MapComprehension;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.PathOf;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Slice;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;

/** Walks and rewrites expressions. */
public final class Expressions {
    private Expressions() {}

    /** The direct sub-expressions, in the order of the text. Those in a subquery or a pattern are not among them. */
    public static List<Expression> children(Expression expression) {
        if (isLeaf(expression)) {
            return List.of();
        } else if (expression instanceof Property property) {
            return List.of(property.subject());
        } else if (expression instanceof Binary binary) {
            return List.of(binary.left(), binary.right());
        }
        List<Expression> children = new ArrayList<>(2);
        mapChildren(expression, child -> {
            children.add(child);
            return child;
        });
        return children;
    }

    /** The first that passes the test, among the expression and all that {@link #children} lead to. */
    public static @Nullable Expression find(Expression expression, Predicate<Expression> test) {
        if (test.test(expression)) {
            return expression;
        }
        for (Expression child : children(expression)) {
            Expression found = find(child, test);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Whether {@link #find} finds one. */
    public static boolean anyPart(Expression expression, Predicate<Expression> test) {
        return find(expression, test) != null;
    }

    /** The same expression with each of its {@link #children} rewritten. */
    public static Expression mapChildren(Expression expression, UnaryOperator<Expression> rewrite) {
        return mapChildren(expression, rewrite, rewrite);
    }

    /** The same, with {@code rewriteBody} for the children that see its {@link #localVariables}. */
    public static Expression mapChildren(
            Expression expression, UnaryOperator<Expression> rewrite, UnaryOperator<Expression> rewriteBody) {
        if (isLeaf(expression)) {
            return expression;
        } else if (expression instanceof Property e) {
            return new Property(rewrite.apply(e.subject()), e.key());
        } else if (expression instanceof Binary e) {
            return new Binary(e.operator(), rewrite.apply(e.left()), rewrite.apply(e.right()));
        } else if (expression instanceof FunctionCall e) {
            return new FunctionCall(e.name(), e.distinct(), mapAll(e.arguments(), rewrite));
        } else if (expression instanceof Logical e) {
            return new Logical(e.operator(), mapAll(e.operands(), rewrite));
        } else if (expression instanceof Unary e) {
            return new Unary(e.operator(), rewrite.apply(e.operand()));
        } else if (expression instanceof ListLiteral e) {
            return new ListLiteral(mapAll(e.elements(), rewrite));
        } else if (expression instanceof MapLiteral e) {
            return new MapLiteral(mapEntries(e.entries(), rewrite));
        } else if (expression instanceof MapProjection e) {
            return new MapProjection(rewrite.apply(e.subject()), e.allProperties(), mapEntries(e.entries(), rewrite));
        } else if (expression instanceof Subscript e) {
            return new Subscript(rewrite.apply(e.subject()), rewrite.apply(e.index()));
        } else if (expression instanceof Slice e) {
            return new Slice(rewrite.apply(e.list()), mapOptional(e.from(), rewrite), mapOptional(e.to(), rewrite));
        } else if (expression instanceof HasLabels e) {
            return new HasLabels(rewrite.apply(e.subject()), mapDynamicLabels(e.labels(), rewrite));
        } else if (expression instanceof IsTyped e) {
            return new IsTyped(rewrite.apply(e.subject()), e.type());
        } else if (expression instanceof IsNormalized e) {
            return new IsNormalized(rewrite.apply(e.subject()), e.form());
        } else if (expression instanceof Case e) {
            List<When> branches = new ArrayList<>();
            for (When branch : e.branches()) {
                branches.add(new When(rewrite.apply(branch.condition()), rewrite.apply(branch.result())));
            }
            return new Case(branches, rewrite.apply(e.otherwise()));
        } else if (expression instanceof Comprehension e) {
            return new Comprehension(
                    e.variable(),
                    rewrite.apply(e.list()),
                    mapOptional(e.where(), rewriteBody),
                    mapOptional(e.result(), rewriteBody));
        } else if (expression instanceof Quantified e) {
            return new Quantified(
                    e.quantifier(), e.variable(), rewrite.apply(e.list()), rewriteBody.apply(e.predicate()));
        } else if (expression instanceof Reduce e) {
            return new Reduce(
                    e.accumulator(),
                    rewrite.apply(e.initial()),
                    e.variable(),
                    rewrite.apply(e.list()),
                    rewriteBody.apply(e.step()));
        } else if (expression instanceof AllReduce e) {
            return new AllReduce(
                    (Reduce) mapChildren(e.reduction(), rewrite, rewriteBody), rewriteBody.apply(e.predicate()));
        } else if (expression instanceof MapComprehension e) {
            return new MapComprehension(
                    e.keyVariable(),
                    e.variable(),
                    rewrite.apply(e.source()),
                    mapOptional(e.where(), rewriteBody),
                    rewriteBody.apply(e.key()),
                    rewriteBody.apply(e.value()));
        } else if (expression instanceof PathOf e) {
            return new PathOf(mapAll(e.steps(), rewrite));
        } else if (expression instanceof NestedPlan e) {
            return new NestedPlan(e.subquery(), mapAll(e.reads(), rewrite));
        }
        return expression;
    }

    /** The same label expression with the expression of each dynamic label rewritten. */
    public static LabelExpression mapDynamicLabels(LabelExpression labels, UnaryOperator<Expression> rewrite) {
        if (labels instanceof LabelExpression.Dynamic dynamic) {
            return new LabelExpression.Dynamic(rewrite.apply(dynamic.names()), dynamic.all());
        } else if (labels instanceof LabelExpression.Not not) {
            return new LabelExpression.Not(mapDynamicLabels(not.operand(), rewrite));
        } else if (labels instanceof LabelExpression.And and) {
            return new LabelExpression.And(mapAll(and.operands(), operand -> mapDynamicLabels(operand, rewrite)));
        } else if (labels instanceof LabelExpression.Or or) {
            return new LabelExpression.Or(mapAll(or.operands(), operand -> mapDynamicLabels(operand, rewrite)));
        }
        return labels;
    }

    /** The variables that it binds for some of its {@link #children}. */
    public static List<String> localVariables(Expression expression) {
        if (expression instanceof Comprehension e) {
            return List.of(e.variable());
        } else if (expression instanceof Quantified e) {
            return List.of(e.variable());
        } else if (expression instanceof Reduce e) {
            return List.of(e.accumulator(), e.variable());
        } else if (expression instanceof AllReduce e) {
            return localVariables(e.reduction());
        }
        return expression instanceof MapComprehension e ? e.variables() : List.of();
    }

    /** The variables that it reads from outside. A subquery or a pattern counts as reading each one that it mentions. */
    public static Set<String> freeVariables(Expression expression) {
        return freeVariablesOutside(List.of(), expression);
    }

    /** The variables that the reading clauses of a query mention. */
    public static Set<String> freeVariables(Query query) {
        return freeVariables(new Expression.Subquery(Expression.SubqueryKind.EXISTS, query));
    }

    /** Its {@link #freeVariables(Expression)}, were it without these parts, wherever they stand in it. */
    public static Set<String> freeVariablesOutside(List<Expression> parts, Expression expression) {
        return FreeVariables.of(expression, parts);
    }

    private static boolean isLeaf(Expression expression) {
        return expression instanceof Literal || expression instanceof Variable || expression instanceof Parameter;
    }

    private static @Nullable Expression mapOptional(
            @Nullable Expression expression, UnaryOperator<Expression> rewrite) {
        return expression == null ? null : rewrite.apply(expression);
    }

    private static <T> List<T> mapAll(List<T> items, UnaryOperator<T> rewrite) {
        List<T> mapped = new ArrayList<>(items.size());
        for (T item : items) {
            mapped.add(rewrite.apply(item));
        }
        return mapped;
    }

    private static List<MapEntry> mapEntries(List<MapEntry> entries, UnaryOperator<Expression> rewrite) {
        return mapAll(entries, entry -> new MapEntry(entry.key(), rewrite.apply(entry.value())));
    }
}
