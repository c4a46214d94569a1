package org.ontograph.cypher.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.CreateConstraint;
import org.ontograph.cypher.ast.Command.CreateIndex;
import org.ontograph.cypher.ast.Command.DropConstraint;
import org.ontograph.cypher.ast.Command.DropIndex;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.ast.Command.ShowConstraints;
import org.ontograph.cypher.ast.Command.ShowIndexes;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.error.Undefined;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.NormalTypes;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.Types;

/** Reads the commands for indexes and constraints, from after their verb. */
final class SchemaCommandParser extends Parser {
    private static final Set<String> INDEX_KINDS = Set.of("RANGE", "TEXT", "POINT", "LOOKUP", "FULLTEXT", "VECTOR");

    /** What follows FOR. */
    private record Target(Entity entity, String variable, List<String> labelsOrTypes) {}

    /** How many labels or types a target has. */
    private enum Names {
        NONE,
        ONE,
        SEVERAL
    }

    SchemaCommandParser(Reading reading) {
        super(reading);
    }

    Command create(boolean replace) {
        if (replace) {
            refuse("`OR REPLACE` cannot be used together with this command.", in.peek());
        }
        return in.accept("CONSTRAINT") ? createConstraint() : createIndex();
    }

    Command drop() {
        return in.expectEither("INDEX", "CONSTRAINT").is("INDEX")
                ? new DropIndex(nameOrParameter(), in.acceptPhrase("IF", "EXISTS"))
                : new DropConstraint(nameOrParameter(), in.acceptPhrase("IF", "EXISTS"));
    }

    /** @param all whether ALL was read, which no other filter may follow */
    Command shown(boolean all) {
        IndexKind indexKind = all ? null : optionalIndexKind();
        if (indexKind != null || in.at("INDEX") || in.at("INDEXES")) {
            in.expectEither("INDEX", "INDEXES");
            return new ShowIndexes(indexKind, in.at("YIELD"));
        }
        Entity entity = all ? null : optionalEntity();
        boolean unfiltered = all || (entity == null && (in.at("CONSTRAINT") || in.at("CONSTRAINTS")));
        ConstraintKind kind = unfiltered ? null : shownKind();
        in.expectEither("CONSTRAINT", "CONSTRAINTS");
        return new ShowConstraints(kind, entity, reading.version(), in.at("YIELD"));
    }

    private ConstraintKind shownKind() {
        if (in.accept("KEY")) {
            return ConstraintKind.KEY;
        } else if (in.accept("PROPERTY") && in.accept("TYPE")) {
            return ConstraintKind.PROPERTY_TYPE;
        } else if (in.acceptEither("UNIQUE", "UNIQUENESS")) {
            return ConstraintKind.UNIQUE;
        }
        in.expectEither("EXIST", "EXISTENCE");
        return ConstraintKind.EXISTENCE;
    }

    private Command createIndex() {
        IndexKind kind = Objects.requireNonNullElse(optionalIndexKind(), IndexKind.RANGE);
        in.expect("INDEX");
        Token first = in.peek();
        Expression name = optionalName();
        boolean ifNotExists = in.acceptPhrase("IF", "NOT", "EXISTS");
        Target target = target(
                switch (kind) {
                    case LOOKUP -> Names.NONE;
                    case FULLTEXT, VECTOR -> Names.SEVERAL;
                    default -> Names.ONE;
                });
        in.expect("ON");
        List<String> properties = new ArrayList<>();
        if (kind == IndexKind.LOOKUP) {
            lookupFunction(target);
        } else if (kind == IndexKind.FULLTEXT) {
            in.expectPhrase("EACH", "[");
            properties.addAll(propertiesUpTo("]", target));
        } else {
            properties.addAll(properties(target));
        }
        if (properties.size() > 1 && kind != IndexKind.RANGE && kind != IndexKind.FULLTEXT) {
            refuse("Only single property " + kind.name().toLowerCase(Locale.ROOT) + " indexes are supported", first);
        }
        if (kind == IndexKind.VECTOR && in.acceptPhrase("WITH", "[")) {
            properties.addAll(propertiesUpTo("]", target));
        }
        return new CreateIndex(kind, name, ifNotExists, target.entity(), target.labelsOrTypes(), properties, options());
    }

    private void lookupFunction(Target target) {
        if (target.entity() == Entity.NODE) {
            in.expect("EACH");
        } else {
            in.acceptKeyword("EACH");
        }
        String expected = target.entity() == Entity.NODE ? "labels" : "type";
        Token function = in.expectName();
        if (!function.name().equalsIgnoreCase(expected)) {
            refuse(
                    "Failed to create lookup index: Function '" + function.name()
                            + "' is not allowed, valid function is '" + expected + "'.",
                    function);
        }
        in.expect("(");
        variableOf(target);
        in.expect(")");
    }

    private Command createConstraint() {
        Expression name = optionalName();
        boolean ifNotExists = in.acceptPhrase("IF", "NOT", "EXISTS");
        Target target = target(Names.ONE);
        Token demand = in.expect("REQUIRE");
        List<String> properties = properties(target);
        ConstraintKind kind = demandedKind(target, demand);
        if (properties.size() > 1 && kind != ConstraintKind.UNIQUE && kind != ConstraintKind.KEY) {
            refuse("An existence or type constraint does not allow multiple properties", demand);
        }
        return new CreateConstraint(
                kind,
                name,
                ifNotExists,
                target.entity(),
                target.labelsOrTypes().get(0),
                properties,
                kind == ConstraintKind.PROPERTY_TYPE ? propertyType() : null,
                options());
    }

    private ConstraintKind demandedKind(Target target, Token demand) {
        if (in.expectEither("::", "IS").is("::") || in.acceptEither("::", "TYPED")) {
            return ConstraintKind.PROPERTY_TYPE;
        } else if (in.acceptPhrase("NOT", "NULL")) {
            return ConstraintKind.EXISTENCE;
        }
        Entity named = optionalEntity();
        if (named != null && named != target.entity()) {
            refuse(
                    "A " + named + " constraint does not allow "
                            + target.entity().name().toLowerCase(Locale.ROOT) + " patterns",
                    demand);
        }
        return ConstraintKind.valueOf(in.expectEither("UNIQUE", "KEY").key());
    }

    private CypherType propertyType() {
        Token first = in.peek();
        CypherType type = new TypeParser(reading).type();
        if (!Storable.isPropertyType(NormalTypes.normalize(type))) {
            refuse(
                    "Invalid property type `" + Types.name(type) + "`. A constraint takes simple types such as STRING,"
                            + " lists of them such as LIST<STRING NOT NULL>, vectors such as VECTOR<FLOAT32>(3), and unions of those.",
                    first);
        }
        return type;
    }

    private @Nullable IndexKind optionalIndexKind() {
        return in.atAny(INDEX_KINDS) ? IndexKind.valueOf(in.next().key()) : null;
    }

    private @Nullable Entity optionalEntity() {
        return in.accept("NODE") ? Entity.NODE : in.acceptEither("RELATIONSHIP", "REL") ? Entity.RELATIONSHIP : null;
    }

    private Expression optionalName() {
        return in.at("FOR", "(") || in.at("IF", "NOT") ? nothing() : nameOrParameter();
    }

    private Target target(Names names) {
        in.expectPhrase("FOR", "(");
        if (!in.accept(")")) {
            return targetUpTo(")", Entity.NODE, names);
        }
        ElementParser arrows = new ElementParser(reading);
        arrows.arrowStart();
        in.expect("[");
        Target target = targetUpTo("]", Entity.RELATIONSHIP, names);
        arrows.arrowEnd(false);
        in.expectPhrase("(", ")");
        return target;
    }

    private Target targetUpTo(String bracket, Entity entity, Names names) {
        String variable = variable();
        List<String> labelsOrTypes = new ArrayList<>();
        if (names != Names.NONE) {
            in.expect(":");
            do {
                labelsOrTypes.add(name());
            } while (names == Names.SEVERAL && in.accept("|"));
        }
        in.expect(bracket);
        return new Target(entity, variable, labelsOrTypes);
    }

    private List<String> properties(Target target) {
        return in.accept("(") ? propertiesUpTo(")", target) : List.of(property(target));
    }

    private List<String> propertiesUpTo(String bracket, Target target) {
        List<String> properties = new ArrayList<>();
        do {
            properties.add(property(target));
        } while (in.accept(","));
        in.expect(bracket);
        return properties;
    }

    private String property(Target target) {
        variableOf(target);
        in.expect(".");
        return name();
    }

    private void variableOf(Target target) {
        Token variable = in.expectName();
        if (!variable.name().equals(target.variable())) {
            reading.refuse(() -> error("Variable `" + variable.name() + "` not defined", variable)
                    .because(Undefined.VARIABLE));
        }
    }

    private Expression options() {
        return in.accept("OPTIONS") ? mapOrParameter() : new MapLiteral(List.of());
    }
}
