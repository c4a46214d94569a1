package org.ontograph.algorithms.definition;

import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;

import java.util.Locale;
import java.util.regex.Pattern;
import org.ontograph.cypher.value.CypherType;

/** A column of an algorithm's result, whose name is the constant's in camel case. */
public enum Column {
    AVERAGE_CLUSTERING_COEFFICIENT(FLOAT),
    CENTRALITY_DISTRIBUTION(MAP),
    COMMUNITY_COUNT(INTEGER),
    COMMUNITY_DISTRIBUTION(MAP),
    COMMUNITY_ID(INTEGER),
    COMPONENT_COUNT(INTEGER),
    COMPONENT_DISTRIBUTION(MAP),
    COMPONENT_ID(INTEGER),
    COMPUTE_MILLIS(INTEGER),
    CONFIGURATION(MAP),
    CORE_VALUE(INTEGER),
    COSTS(new CypherType.ListOf(FLOAT)),
    DEGENERACY(INTEGER),
    DID_CONVERGE(BOOLEAN),
    DISTANCE(FLOAT),
    EFFECTIVE_NODE_COUNT(INTEGER),
    EMBEDDING(new CypherType.ListOf(FLOAT)),
    GLOBAL_TRIANGLE_COUNT(INTEGER),
    INDEX(INTEGER),
    INTERMEDIATE_COMMUNITY_IDS(new CypherType.ListOf(INTEGER)),
    LOCAL_CLUSTERING_COEFFICIENT(FLOAT),
    MODULARITIES(new CypherType.ListOf(FLOAT)),
    MODULARITY(FLOAT),
    MUTATE_MILLIS(INTEGER),
    NODE1(INTEGER),
    NODE2(INTEGER),
    NODE_A(INTEGER),
    NODE_B(INTEGER),
    NODE_C(INTEGER),
    NODE_COUNT(INTEGER),
    NODE_ID(INTEGER),
    NODE_IDS(new CypherType.ListOf(INTEGER)),
    NODE_PAIRS_CONSIDERED(INTEGER),
    NODE_PROPERTIES_WRITTEN(INTEGER),
    NODES_COMPARED(INTEGER),
    PARENT_ID(INTEGER),
    PATH(CypherType.Simple.PATH),
    POST_PROCESSING_MILLIS(INTEGER),
    PRE_PROCESSING_MILLIS(INTEGER),
    RAN_ITERATIONS(INTEGER),
    RAN_LEVELS(INTEGER),
    RELATIONSHIP_COUNT(INTEGER),
    RELATIONSHIPS_WRITTEN(INTEGER),
    SCORE(FLOAT),
    SIMILARITY(FLOAT),
    SIMILARITY_DISTRIBUTION(MAP),
    SIMILARITY_PAIRS(INTEGER),
    SOURCE_NODE(INTEGER),
    SOURCE_NODE_ID(INTEGER),
    TARGET_NODE(INTEGER),
    TARGET_NODE_ID(INTEGER),
    TOTAL_COST(FLOAT),
    TOTAL_WEIGHT(FLOAT),
    TRIANGLE_COUNT(INTEGER),
    WEIGHT(FLOAT),
    WRITE_MILLIS(INTEGER);

    private final CypherType type;

    Column(CypherType type) {
        this.type = type;
    }

    public CypherType type() {
        return type;
    }

    public String label() {
        return Pattern.compile("_(.)").matcher(name().toLowerCase(Locale.ROOT)).replaceAll(letter -> letter.group(1)
                .toUpperCase(Locale.ROOT));
    }
}
