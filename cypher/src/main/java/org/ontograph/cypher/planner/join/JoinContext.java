package org.ontograph.cypher.planner.join;

import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.graph.IndexCatalog;
import org.ontograph.cypher.planner.cardinality.CardinalityModel;
import org.ontograph.cypher.planner.cardinality.Selectivity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.Library;

/** What ordering a pattern goes by. */
public record JoinContext(
        CardinalityModel model,
        Selectivity selectivity,
        IndexCatalog indexes,
        Library library,
        Rules rules,
        Guard guard) {}
