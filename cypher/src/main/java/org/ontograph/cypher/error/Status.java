package org.ontograph.cypher.error;

/** A kind of failure, as Bolt clients and SQL clients each name it. */
public enum Status {
    SYNTAX_ERROR("ClientError.Statement.SyntaxError", "42601"),
    SEMANTIC_ERROR("ClientError.Statement.SemanticError", "42000"),
    PARAMETER_MISSING("ClientError.Statement.ParameterMissing", "42P02"),
    TYPE_ERROR("ClientError.Statement.TypeError", "42804"),
    ARGUMENT_ERROR("ClientError.Statement.ArgumentError", "22023"),
    ARITHMETIC_ERROR("ClientError.Statement.ArithmeticError", "22003"),
    ENTITY_NOT_FOUND("ClientError.Statement.EntityNotFound", "P0002"),
    ACCESS_MODE("ClientError.Statement.AccessMode", "25006"),
    EXTERNAL_RESOURCE_FAILED("ClientError.Statement.ExternalResourceFailed", "58030"),
    UNSUPPORTED("ClientError.Statement.UnsupportedOperationError", "0A000"),
    UNSUPPORTED_ADMINISTRATION_COMMAND("ClientError.Statement.UnsupportedAdministrationCommand", "0A000"),
    EXECUTION_FAILED("DatabaseError.Statement.ExecutionFailed", "XX000"),

    PROCEDURE_NOT_FOUND("ClientError.Procedure.ProcedureNotFound", "42883"),
    PROCEDURE_CALL_FAILED("ClientError.Procedure.ProcedureCallFailed", "38000"),

    CONSTRAINT_VALIDATION_FAILED("ClientError.Schema.ConstraintValidationFailed", "23000"),
    CONSTRAINT_ALREADY_EXISTS("ClientError.Schema.ConstraintAlreadyExists", "42710"),
    CONSTRAINT_WITH_NAME_ALREADY_EXISTS("ClientError.Schema.ConstraintWithNameAlreadyExists", "42710"),
    CONSTRAINT_CREATION_FAILED("DatabaseError.Schema.ConstraintCreationFailed", "23000"),
    CONSTRAINT_DROP_FAILED("DatabaseError.Schema.ConstraintDropFailed", "42704"),
    EQUIVALENT_SCHEMA_RULE_ALREADY_EXISTS("ClientError.Schema.EquivalentSchemaRuleAlreadyExists", "42710"),
    INDEX_ALREADY_EXISTS("ClientError.Schema.IndexAlreadyExists", "42710"),
    INDEX_WITH_NAME_ALREADY_EXISTS("ClientError.Schema.IndexWithNameAlreadyExists", "42710"),
    TOKEN_NAME_ERROR("ClientError.Schema.TokenNameError", "42602"),
    REPEATED_LABEL("ClientError.Schema.RepeatedLabelInSchema", "42701"),
    REPEATED_RELATIONSHIP_TYPE("ClientError.Schema.RepeatedRelationshipTypeInSchema", "42701"),
    INVALID_ARGUMENTS("ClientError.General.InvalidArguments", "22023"),
    REPEATED_PROPERTY_IN_COMPOSITE_SCHEMA("ClientError.Schema.RepeatedPropertyInCompositeSchema", "42701"),
    INDEX_NOT_FOUND("ClientError.Schema.IndexNotFound", "42704"),
    INDEX_DROP_FAILED("DatabaseError.Schema.IndexDropFailed", "42704"),

    DATABASE_NOT_FOUND("ClientError.Database.DatabaseNotFound", "3D000"),
    EXISTING_DATABASE_FOUND("ClientError.Database.ExistingDatabaseFound", "42P04"),
    DATABASE_UNAVAILABLE("TransientError.General.DatabaseUnavailable", "57P03"),

    UNAUTHORIZED("ClientError.Security.Unauthorized", "28P01"),
    FORBIDDEN("ClientError.Security.Forbidden", "42501"),
    AUTHENTICATION_RATE_LIMIT("ClientError.Security.AuthenticationRateLimit", "28000"),

    TRANSACTION_START_FAILED("DatabaseError.Transaction.TransactionStartFailed", "25001"),
    TRANSACTION_COMMIT_FAILED("DatabaseError.Transaction.TransactionCommitFailed", "08007"),
    TRANSACTION_TIMED_OUT("ClientError.Transaction.TransactionTimedOutClientConfiguration", "57014"),
    INVALID_BOOKMARK("ClientError.Transaction.InvalidBookmark", "22023"),
    TERMINATED("ClientError.Transaction.Terminated", "57014"),
    DEADLOCK_DETECTED("TransientError.Transaction.DeadlockDetected", "40P01"),
    OUTDATED("TransientError.Transaction.Outdated", "40001"),
    LOCK_ACQUISITION_TIMEOUT("TransientError.Transaction.LockAcquisitionTimeout", "55P03"),

    MEMORY_LIMIT_EXCEEDED("ClientError.General.TransactionOutOfMemoryError", "53200"),
    REQUEST_INVALID("ClientError.Request.Invalid", "08P01"),
    UNKNOWN_ERROR("DatabaseError.General.UnknownError", "XX000");

    private final String code;
    private final String sqlState;

    Status(String code, String sqlState) {
        this.code = "Neo." + code;
        this.sqlState = sqlState;
    }

    public String code() {
        return code;
    }

    public String sqlState() {
        return sqlState;
    }

    /** Whether the same work may succeed in another transaction. */
    public boolean isTransient() {
        return code.startsWith("Neo.TransientError.");
    }

    /** Whether the statement must stop, even where it is meant to carry on after errors. */
    public boolean endsStatement() {
        return this == TERMINATED || this == TRANSACTION_TIMED_OUT || this == DATABASE_UNAVAILABLE;
    }

    public CypherException exception(String message) {
        return new CypherException(this, message, null);
    }

    public CypherException exception(String message, Throwable cause) {
        return new CypherException(this, message, cause);
    }
}
