package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;
import org.neo4j.cypher.internal.parser.v25.Cypher25Lexer;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CommandNameExpressionContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CommandOptionsContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ConstraintIsUniqueContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ConstraintKeyContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ConstraintTypeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.ConstraintTypedContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateConstraintContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateIndexContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateLookupIndexContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.CreateVectorIndexContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DropConstraintContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.DropIndexContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.EnclosedPropertyListContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.LabelTypeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PropertyContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.PropertyListContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.RelTypeContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.SymbolicNameStringContext;
import org.neo4j.cypher.internal.parser.v25.Cypher25Parser.VariableContext;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.CreateConstraint;
import org.ontograph.cypher.ast.Command.CreateIndex;
import org.ontograph.cypher.ast.Command.DropConstraint;
import org.ontograph.cypher.ast.Command.DropIndex;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.ast.Command.ShowConstraints;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.error.Undefined;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.NormalTypes;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.Types;

/** Builds the commands for indexes and constraints. */
final class SchemaCommandBuilder {
    private final Source source;
    private final Terminals terminals;
    private final ExpressionBuilder expressions;

    /** What follows FOR. */
    private record Target(Entity entity, String variable, List<String> labelsOrTypes) {}

    SchemaCommandBuilder(Source source, ExpressionBuilder expressions) {
        this.source = source;
        this.terminals = new Terminals(source);
        this.expressions = expressions;
    }

    Command createIndex(CreateIndexContext command, boolean replace) {
        refuseReplace(replace, command);

        IndexKind kind = Objects.requireNonNullElse(indexKind(command), IndexKind.RANGE);
        ParserRuleContext rule = (ParserRuleContext) command.getChild(command.getChildCount() - 1);
        Target target = target(rule);
        List<String> properties = new ArrayList<>();

        if (rule instanceof CreateLookupIndexContext lookup) {
            checkLookup(lookup, target);
        } else {
            properties.addAll(properties(rule, target));
        }
        if (properties.size() > 1 && kind != IndexKind.RANGE && kind != IndexKind.FULLTEXT) {
            throw source.error(
                    "Only single property " + kind.name().toLowerCase(Locale.ROOT) + " indexes are supported", rule);
        }
        if (rule instanceof CreateVectorIndexContext vector && vector.withProperties() != null) {
            properties.addAll(properties(vector.withProperties(), target));
        }
        return new CreateIndex(
                kind, name(rule), hasIf(rule), target.entity(), target.labelsOrTypes(), properties, options(rule));
    }

    /** The kind that the rule starts with, if any. */
    @Nullable
    IndexKind indexKind(ParserRuleContext rule) {
        return switch (Terminals.type(rule)) {
            case Cypher25Lexer.RANGE -> IndexKind.RANGE;
            case Cypher25Lexer.TEXT -> IndexKind.TEXT;
            case Cypher25Lexer.POINT -> IndexKind.POINT;
            case Cypher25Lexer.LOOKUP -> IndexKind.LOOKUP;
            case Cypher25Lexer.FULLTEXT -> IndexKind.FULLTEXT;
            case Cypher25Lexer.VECTOR -> IndexKind.VECTOR;

            default -> null;
        };
    }

    private void checkLookup(CreateLookupIndexContext rule, Target target) {
        String expected = target.entity() == Entity.NODE ? "labels" : "type";
        String function = terminals.name(rule.symbolicNameString());
        if (!function.equalsIgnoreCase(expected)) {
            throw source.error(
                    "Failed to create lookup index: Function '" + function + "' is not allowed, valid function is '"
                            + expected + "'.",
                    rule.symbolicNameString());
        }
        checkVariable(rule.variable(), target);
    }

    Command dropIndex(DropIndexContext rule) {
        return new DropIndex(name(rule), hasIf(rule));
    }

    Command createConstraint(CreateConstraintContext rule, boolean replace) {
        refuseReplace(replace, rule);
        ConstraintTypeContext demand = rule.constraintType();

        Target target = target(rule);
        Entity named = entity(Terminals.type(demand.getChild(demand.getChildCount() - 2)));
        if (named != null && named != target.entity()) {
            throw source.error(
                    "A " + named + " constraint does not allow "
                            + target.entity().name().toLowerCase(Locale.ROOT) + " patterns",
                    demand);
        }
        ConstraintKind kind = constraintKind(demand);
        List<String> properties = properties(demand, target);
        if (properties.size() > 1 && kind != ConstraintKind.UNIQUE && kind != ConstraintKind.KEY) {
            throw source.error("An existence or type constraint does not allow multiple properties", demand);
        }
        return new CreateConstraint(
                kind,
                name(rule),
                hasIf(rule),
                target.entity(),
                target.labelsOrTypes().get(0),
                properties,
                demand instanceof ConstraintTypedContext typed ? propertyType(typed) : null,
                options(rule));
    }

    private CypherType propertyType(ConstraintTypedContext demand) {
        CypherType type = new TypeBuilder(source).type(demand.type());
        if (!Storable.isPropertyType(NormalTypes.normalize(type))) {
            throw source.error(
                    "Invalid property type `" + Types.name(type) + "`. A constraint takes simple types such as STRING,"
                            + " lists of them such as LIST<STRING NOT NULL>, vectors such as VECTOR<FLOAT32>(3), and unions of those.",
                    demand.type());
        }
        return type;
    }

    private static ConstraintKind constraintKind(ConstraintTypeContext demand) {
        if (demand instanceof ConstraintIsUniqueContext) {
            return ConstraintKind.UNIQUE;
        } else if (demand instanceof ConstraintKeyContext) {
            return ConstraintKind.KEY;
        }
        return demand instanceof ConstraintTypedContext ? ConstraintKind.PROPERTY_TYPE : ConstraintKind.EXISTENCE;
    }

    Command dropConstraint(DropConstraintContext rule) {
        return new DropConstraint(name(rule), hasIf(rule));
    }

    Command showConstraints(ParserRuleContext rule, CypherVersion version, boolean verbose) {

        ConstraintKind kind = null;
        if (rule.getChildCount() > 1) {
            ParseTree filter = rule.getChild(rule.getChildCount() - 2);
            int word = filter instanceof ParserRuleContext words ? words.stop.getType() : Terminals.type(filter);
            kind = switch (word) {
                case Cypher25Lexer.UNIQUE, Cypher25Lexer.UNIQUENESS -> ConstraintKind.UNIQUE;
                case Cypher25Lexer.KEY -> ConstraintKind.KEY;
                case Cypher25Lexer.EXIST, Cypher25Lexer.EXISTENCE -> ConstraintKind.EXISTENCE;
                case Cypher25Lexer.TYPE -> ConstraintKind.PROPERTY_TYPE;
                default -> null;
            };
        }
        return new ShowConstraints(kind, entity(Terminals.type(rule)), version, verbose);
    }

    private static @Nullable Entity entity(int word) {
        return switch (word) {
            case Cypher25Lexer.NODE -> Entity.NODE;
            case Cypher25Lexer.RELATIONSHIP, Cypher25Lexer.REL -> Entity.RELATIONSHIP;
            default -> null;
        };
    }

    private Target target(ParserRuleContext rule) {
        int keyword = rule.children.indexOf(rule.getToken(Cypher25Lexer.FOR, 0));
        ParserRuleContext pattern = (ParserRuleContext) rule.getChild(keyword + 1);
        List<String> names = terminals.names(pattern.getRuleContexts(ParserRuleContext.class).stream()
                .filter(part -> part instanceof LabelTypeContext
                        || part instanceof RelTypeContext
                        || part instanceof SymbolicNameStringContext)
                .toList());
        return new Target(
                pattern.getToken(Cypher25Lexer.LBRACKET, 0) == null ? Entity.NODE : Entity.RELATIONSHIP,
                terminals.name(pattern.getRuleContext(VariableContext.class, 0)),
                names);
    }

    private List<String> properties(ParserRuleContext rule, Target target) {
        List<String> properties = new ArrayList<>();
        for (ParseTree part : rule.children) {
            if (part instanceof PropertyListContext || part instanceof EnclosedPropertyListContext) {
                properties.addAll(properties((ParserRuleContext) part, target));
            } else if (part instanceof VariableContext variable) {
                checkVariable(variable, target);
            } else if (part instanceof PropertyContext property) {
                properties.add(terminals.name(property));
            }
        }
        return properties;
    }

    private void checkVariable(VariableContext variable, Target target) {
        if (!terminals.name(variable).equals(target.variable())) {
            throw source.error("Variable `" + terminals.name(variable) + "` not defined", variable)
                    .because(Undefined.VARIABLE);
        }
    }

    private Expression name(ParserRuleContext rule) {
        return expressions.commandName(rule.getRuleContext(CommandNameExpressionContext.class, 0));
    }

    private Expression options(ParserRuleContext rule) {
        CommandOptionsContext options = rule.getRuleContext(CommandOptionsContext.class, 0);
        return options == null ? new MapLiteral(List.of()) : expressions.expression(options);
    }

    private static boolean hasIf(ParserRuleContext rule) {
        return rule.getToken(Cypher25Lexer.IF, 0) != null;
    }

    private void refuseReplace(boolean replace, ParserRuleContext rule) {
        if (replace) {
            throw source.error("`OR REPLACE` cannot be used together with this command.", rule);
        }
    }
}
