package org.ontograph.cypher.error;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure's status in GQL's terms, as Neo4j gives it. One that refines another is sent as that one's cause. */
public enum GqlStatus {
    INVALID_SYNTAX("42001", "invalid syntax"),
    INVALID_INPUT("42I06", "invalid input", INVALID_SYNTAX),
    INVALID_NAME("42I11", "invalid name", INVALID_SYNTAX),
    NOT_GROUPED("42I18", "reference to non-grouping sub-expression", INVALID_SYNTAX),
    MISPLACED_AGGREGATE("42I24", "invalid use of aggregate function", INVALID_SYNTAX),
    REMOVED_SYNTAX("42I52", "no longer valid syntax", INVALID_SYNTAX),
    NO_SUCH_PROCEDURE("42N08", "no such procedure", INVALID_SYNTAX),
    UNALIASED_ITEM("42N21", "unaliased return item", INVALID_SYNTAX),
    DUPLICATE_ITEM("42N38", "duplicate return item name", INVALID_SYNTAX),
    INCOMPATIBLE_COLUMNS("42N39", "incompatible return column names", INVALID_SYNTAX),
    INACCESSIBLE_VARIABLE("42N44", "inaccessible variable", INVALID_SYNTAX),
    NO_SUCH_FUNCTION("42N48", "no such function", INVALID_SYNTAX),
    VARIABLE_ALREADY_DEFINED("42N59", "variable already defined", INVALID_SYNTAX),
    VARIABLE_NOT_DEFINED("42N62", "variable not defined", INVALID_SYNTAX),
    INCOMPLETE_QUERY("42N71", "incomplete query", INVALID_SYNTAX),
    MISSING_PARAMETER("42N81", "missing request parameter", INVALID_SYNTAX),
    TYPE_MISMATCH("22NB1", "type mismatch", INVALID_SYNTAX),
    INVALID_SETTING("22N04", "invalid input value", INVALID_SYNTAX),
    READ_ONLY("42N18", "read-only database"),
    ACCESS_DENIED("42NFF", "permission/access denied"),
    DATA_EXCEPTION("22000", ""),
    INVALID_ARGUMENT("22N11", "invalid argument", DATA_EXCEPTION),
    GRAPH_NOT_FOUND("22N51", "graph reference not found", DATA_EXCEPTION),
    OUT_OF_RANGE("22003", "numeric value out of range"),
    OVERFLOW("22N28", "overflow error", OUT_OF_RANGE),
    INVALID_TEMPORAL("22007", "invalid date, time, or datetime format"),
    DIVISION_BY_ZERO("22012", "division by zero"),
    INVALID_VALUE_TYPE("22G03", "invalid value type"),
    INVALID_TYPE("22N01", "invalid type", INVALID_VALUE_TYPE),
    WRONG_ARGUMENT_TYPE("22N27", "invalid entity type", INVALID_VALUE_TYPE),
    INVALID_MERGE_PROPERTY("22N31", "invalid properties in merge pattern", INVALID_VALUE_TYPE),
    INVALID_PROPERTY_VALUE("22N39", "unsupported property value type", INVALID_VALUE_TYPE),
    INVALID_FUNCTION_ARGUMENT("22N38", "invalid function argument"),
    RESOURCE_NOT_LOADED("22N43", "unable to load external resource"),
    EQUIVALENT_CONSTRAINT("22N65", "equivalent constraint already exists"),
    DUPLICATE_CONSTRAINT_NAME("22N67", "duplicated constraint name"),
    NO_SUCH_INDEX("22N69", "index does not exist"),
    EQUIVALENT_INDEX("22N70", "equivalent index already exists"),
    DUPLICATE_INDEX_NAME("22N71", "duplicated index name"),
    REPEATED_TOKEN("22N76", "index contains duplicated tokens"),
    PROPERTY_MISSING("22N77", "property presence verification failed"),
    PROPERTY_OF_WRONG_TYPE("22N78", "property type verification failed"),
    NOT_UNIQUE("22N79", "property uniqueness constraint violated"),
    INVALID_DIMENSIONS("22NBE", "invalid vector dimensions"),
    INVALID_COORDINATES("22NBG", "invalid vector coordinates"),
    PROTOCOL_ERROR("08N06", "protocol error"),
    DATABASE_UNAVAILABLE("08N09", "database unavailable"),
    INVALID_BOOKMARK("08N12", "failed to parse bookmark"),
    START_FAILED("25N06", "transaction start failed"),
    CONFLICTING_STATE("25N11", "conflicting transaction state"),
    ENTITY_REMOVED("25N13", "cannot access entity after removal"),
    TERMINATED("25N14", "transaction termination client error"),
    TERMINATED_TRANSIENTLY("25N16", "transaction termination transient error"),
    COMMIT_FAILED("2DN01", "commit failed"),
    INTERNAL_ERROR("50N00", "internal error"),
    DEADLOCK("50N05", "deadlock detected"),
    INDEX_DROP_FAILED("50N10", "index drop failed"),
    CONSTRAINT_CREATION_FAILED("50N11", "constraint creation failed"),
    CONSTRAINT_DROP_FAILED("50N12", "constraint drop failed"),
    UNEXPECTED("50N42", "unexpected error"),
    NOT_SUPPORTED("51N31", "not supported"),
    MEMORY_LIMIT("51N73", "transaction memory limit reached"),
    PROCEDURE_FAILED("52N37", "procedure execution error"),
    EDGES_STILL_EXIST("G1001", "edges still exist");

    private final String code;
    private final String subcondition;
    private final @Nullable GqlStatus refined;

    GqlStatus(String code, String subcondition) {
        this(code, subcondition, null);
    }

    GqlStatus(String code, String subcondition, @Nullable GqlStatus refined) {
        this.code = code;
        this.subcondition = subcondition;
        this.refined = refined;
    }

    public String code() {
        return code;
    }

    /** The more general status of which this one is the cause. */
    public Optional<GqlStatus> refined() {
        return Optional.ofNullable(refined);
    }

    /** Such as {@code error: data exception - division by zero}. */
    public String description() {
        String condition =
                switch (code.substring(0, 2)) {
                    case "08" -> "connection exception";
                    case "22" -> "data exception";
                    case "25" -> "invalid transaction state";
                    case "2D" -> "invalid transaction termination";
                    case "42" -> "syntax error or access rule violation";
                    case "51" -> "system configuration or operation exception";
                    case "52" -> "procedure exception";
                    case "G1" -> "dependent object error";
                    default -> "general processing exception";
                };
        return "error: " + condition + (subcondition.isEmpty() ? "" : " - " + subcondition);
    }
}
