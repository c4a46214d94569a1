package org.ontograph.cypher.error;

/** A kind of failure, as Bolt clients and SQL clients each name it. */
public enum Status {
    SYNTAX_ERROR("ClientError.Statement.SyntaxError", "42601", GqlStatus.INVALID_SYNTAX),
    SEMANTIC_ERROR("ClientError.Statement.SemanticError", "42000", GqlStatus.INVALID_ARGUMENT),
    PARAMETER_MISSING("ClientError.Statement.ParameterMissing", "42P02", GqlStatus.MISSING_PARAMETER),
    TYPE_ERROR("ClientError.Statement.TypeError", "42804", GqlStatus.INVALID_TYPE),
    ARGUMENT_ERROR("ClientError.Statement.ArgumentError", "22023", GqlStatus.INVALID_ARGUMENT),
    ARITHMETIC_ERROR("ClientError.Statement.ArithmeticError", "22003", GqlStatus.OVERFLOW),
    ENTITY_NOT_FOUND("ClientError.Statement.EntityNotFound", "P0002", GqlStatus.ENTITY_REMOVED),
    ACCESS_MODE("ClientError.Statement.AccessMode", "25006", GqlStatus.READ_ONLY),
    EXTERNAL_RESOURCE_FAILED("ClientError.Statement.ExternalResourceFailed", "58030", GqlStatus.RESOURCE_NOT_LOADED),
    UNSUPPORTED("ClientError.Statement.UnsupportedOperationError", "0A000", GqlStatus.NOT_SUPPORTED),
    UNSUPPORTED_ADMINISTRATION_COMMAND(
            "ClientError.Statement.UnsupportedAdministrationCommand", "0A000", GqlStatus.NOT_SUPPORTED),
    EXECUTION_FAILED("DatabaseError.Statement.ExecutionFailed", "XX000", GqlStatus.INTERNAL_ERROR),

    PROCEDURE_NOT_FOUND("ClientError.Procedure.ProcedureNotFound", "42883", GqlStatus.NO_SUCH_PROCEDURE),
    PROCEDURE_CALL_FAILED("ClientError.Procedure.ProcedureCallFailed", "38000", GqlStatus.PROCEDURE_FAILED),

    CONSTRAINT_VALIDATION_FAILED("ClientError.Schema.ConstraintValidationFailed", "23000", GqlStatus.NOT_UNIQUE),
    CONSTRAINT_ALREADY_EXISTS("ClientError.Schema.ConstraintAlreadyExists", "42710", GqlStatus.EQUIVALENT_CONSTRAINT),
    CONSTRAINT_WITH_NAME_ALREADY_EXISTS(
            "ClientError.Schema.ConstraintWithNameAlreadyExists", "42710", GqlStatus.DUPLICATE_CONSTRAINT_NAME),
    CONSTRAINT_CREATION_FAILED(
            "DatabaseError.Schema.ConstraintCreationFailed", "23000", GqlStatus.CONSTRAINT_CREATION_FAILED),
    CONSTRAINT_DROP_FAILED("DatabaseError.Schema.ConstraintDropFailed", "42704", GqlStatus.CONSTRAINT_DROP_FAILED),
    EQUIVALENT_SCHEMA_RULE_ALREADY_EXISTS(
            "ClientError.Schema.EquivalentSchemaRuleAlreadyExists", "42710", GqlStatus.EQUIVALENT_INDEX),
    INDEX_ALREADY_EXISTS("ClientError.Schema.IndexAlreadyExists", "42710", GqlStatus.EQUIVALENT_INDEX),
    INDEX_WITH_NAME_ALREADY_EXISTS(
            "ClientError.Schema.IndexWithNameAlreadyExists", "42710", GqlStatus.DUPLICATE_INDEX_NAME),
    TOKEN_NAME_ERROR("ClientError.Schema.TokenNameError", "42602", GqlStatus.INVALID_NAME),
    REPEATED_LABEL("ClientError.Schema.RepeatedLabelInSchema", "42701", GqlStatus.REPEATED_TOKEN),
    REPEATED_RELATIONSHIP_TYPE(
            "ClientError.Schema.RepeatedRelationshipTypeInSchema", "42701", GqlStatus.REPEATED_TOKEN),
    INVALID_ARGUMENTS("ClientError.General.InvalidArguments", "22023", GqlStatus.INVALID_SETTING),
    REPEATED_PROPERTY_IN_COMPOSITE_SCHEMA(
            "ClientError.Schema.RepeatedPropertyInCompositeSchema", "42701", GqlStatus.REPEATED_TOKEN),
    INDEX_NOT_FOUND("ClientError.Schema.IndexNotFound", "42704", GqlStatus.NO_SUCH_INDEX),
    INDEX_DROP_FAILED("DatabaseError.Schema.IndexDropFailed", "42704", GqlStatus.INDEX_DROP_FAILED),

    DATABASE_NOT_FOUND("ClientError.Database.DatabaseNotFound", "3D000", GqlStatus.GRAPH_NOT_FOUND),
    EXISTING_DATABASE_FOUND("ClientError.Database.ExistingDatabaseFound", "42P04", GqlStatus.INVALID_ARGUMENT),
    DATABASE_UNAVAILABLE("TransientError.General.DatabaseUnavailable", "57P03", GqlStatus.DATABASE_UNAVAILABLE),

    UNAUTHORIZED("ClientError.Security.Unauthorized", "28P01", GqlStatus.ACCESS_DENIED),
    FORBIDDEN("ClientError.Security.Forbidden", "42501", GqlStatus.ACCESS_DENIED),
    AUTHENTICATION_RATE_LIMIT("ClientError.Security.AuthenticationRateLimit", "28000", GqlStatus.ACCESS_DENIED),

    TRANSACTION_START_FAILED("DatabaseError.Transaction.TransactionStartFailed", "25001", GqlStatus.START_FAILED),
    TRANSACTION_COMMIT_FAILED("DatabaseError.Transaction.TransactionCommitFailed", "08007", GqlStatus.COMMIT_FAILED),
    TRANSACTION_TIMED_OUT(
            "ClientError.Transaction.TransactionTimedOutClientConfiguration", "57014", GqlStatus.TERMINATED),
    INVALID_BOOKMARK("ClientError.Transaction.InvalidBookmark", "22023", GqlStatus.INVALID_BOOKMARK),
    TERMINATED("ClientError.Transaction.Terminated", "57014", GqlStatus.TERMINATED),
    DEADLOCK_DETECTED("TransientError.Transaction.DeadlockDetected", "40P01", GqlStatus.DEADLOCK),
    OUTDATED("TransientError.Transaction.Outdated", "40001", GqlStatus.CONFLICTING_STATE),
    LOCK_ACQUISITION_TIMEOUT(
            "TransientError.Transaction.LockAcquisitionTimeout", "55P03", GqlStatus.TERMINATED_TRANSIENTLY),

    MEMORY_LIMIT_EXCEEDED("ClientError.General.TransactionOutOfMemoryError", "53200", GqlStatus.MEMORY_LIMIT),
    REQUEST_INVALID("ClientError.Request.Invalid", "08P01", GqlStatus.PROTOCOL_ERROR),
    UNKNOWN_ERROR("DatabaseError.General.UnknownError", "XX000", GqlStatus.UNEXPECTED);

    private final String code;
    private final String sqlState;

    private final GqlStatus gqlStatus;

    /** @param gqlStatus that of a failure which names no closer one */
    Status(String code, String sqlState, GqlStatus gqlStatus) {
        this.gqlStatus = gqlStatus;
        this.code = "Neo." + code;
        this.sqlState = sqlState;
    }

    public String code() {
        return code;
    }

    public String sqlState() {
        return sqlState;
    }

    GqlStatus gqlStatus() {
        return gqlStatus;
    }

    /** {@code CLIENT_ERROR}, {@code DATABASE_ERROR} or {@code TRANSIENT_ERROR}. */
    public String classification() {
        return isTransient()
                ? "TRANSIENT_ERROR"
                : code.startsWith("Neo.ClientError.") ? "CLIENT_ERROR" : "DATABASE_ERROR";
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
