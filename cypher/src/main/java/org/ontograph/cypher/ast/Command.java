package org.ontograph.cypher.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.CypherType;

/** A schema or administration command. A name is a string literal or a parameter, or a null literal when left out. */
public sealed interface Command extends Syntax {
    /** The parts that are known only when it runs, such as a name or options given as parameters. */
    List<Expression> arguments();

    /**
     * Only a full-text or a vector index has several labels or types; a lookup index has none, and no properties. A vector index has its vector first, and then the properties to filter by. The options are an
     * empty map when left out.
     */
    record CreateIndex(
            IndexKind kind,
            Expression name,
            boolean ifNotExists,
            Entity entity,
            List<String> labelsOrTypes,
            List<String> properties,
            Expression options)
            implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(name, options);
        }
    }

    record DropIndex(Expression name, boolean ifExists) implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(name);
        }
    }

    /** Only a constraint of the kind {@link ConstraintKind#PROPERTY_TYPE} has a property type. */
    record CreateConstraint(
            ConstraintKind kind,
            Expression name,
            boolean ifNotExists,
            Entity entity,
            String labelOrType,
            List<String> properties,
            @Nullable CypherType propertyType,
            Expression options)
            implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(name, options);
        }
    }

    record DropConstraint(Expression name, boolean ifExists) implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(name);
        }
    }

    record CreateDatabase(Expression name, boolean ifNotExists, boolean replace) implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(name);
        }
    }

    record DropDatabase(Expression name, boolean ifExists) implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(name);
        }
    }

    /** The ids are a string or a list of strings. */
    record TerminateTransactions(Expression ids) implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(ids);
        }
    }

    /**
     * What a SEARCH asks of an index. It yields an entity and its score.
     *
     * @param filter Cypher text about {@code node} or {@code relationship}, or a null literal
     * @param filterParameters a map of the parameters in that text
     */
    record SearchIndex(
            IndexKind kind,
            Entity entity,
            Expression name,
            Expression query,
            Expression analyzer,
            Expression skip,
            Expression limit,
            Expression filter,
            Expression filterParameters)
            implements Command {
        @Override
        public List<Expression> arguments() {
            return List.of(name, query, analyzer, skip, limit, filter, filterParameters);
        }
    }

    /** A listing. It is verbose when it has a YIELD, which chooses among all columns and not only the brief ones. */
    sealed interface Show extends Command {
        boolean verbose();

        @Override
        default List<Expression> arguments() {
            return List.of();
        }
    }

    /** Of every kind, when the kind is null. */
    record ShowIndexes(@Nullable IndexKind kind, boolean verbose) implements Show {}

    /** A null kind or entity does not filter. */
    record ShowConstraints(
            @Nullable ConstraintKind kind, @Nullable Entity entity, CypherVersion version, boolean verbose)
            implements Show {}

    record ShowProcedures(boolean verbose) implements Show {}

    record ShowFunctions(FunctionOrigin origin, boolean verbose) implements Show {}

    record ShowCurrentUser(boolean verbose) implements Show {}

    record ShowUsers(boolean verbose) implements Show {}

    record ShowRoles(boolean onlyPopulated, boolean withUsers, boolean verbose) implements Show {}

    /** The names are a string or a list of strings; null stands for all. */
    record ShowSettings(Expression names, boolean verbose) implements Show {
        @Override
        public List<Expression> arguments() {
            return List.of(names);
        }
    }

    /** All of them, when the name is null; only the default one for SHOW DEFAULT DATABASE and SHOW HOME DATABASE. */
    record ShowDatabases(Expression name, boolean onlyDefault, boolean verbose) implements Show {
        @Override
        public List<Expression> arguments() {
            return List.of(name);
        }
    }

    /** The ids are a string or a list of strings; null stands for all. */
    record ShowTransactions(Expression ids, CypherVersion version, boolean verbose) implements Show {
        @Override
        public List<Expression> arguments() {
            return List.of(ids);
        }
    }

    enum IndexKind {
        RANGE,
        TEXT,
        POINT,
        LOOKUP,
        FULLTEXT,
        VECTOR
    }

    enum ConstraintKind {
        UNIQUE,
        KEY,
        EXISTENCE,
        PROPERTY_TYPE
    }

    enum FunctionOrigin {
        ALL,
        BUILT_IN,
        USER_DEFINED
    }
}
