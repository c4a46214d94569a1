package org.ontograph.compat.path;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.EntityValue;

/** How often a walk may meet the same node or relationship. */
enum Uniqueness {
    NODE_GLOBAL,
    NODE_PATH,
    NODE_RECENT,
    NODE_LEVEL,
    RELATIONSHIP_GLOBAL,
    RELATIONSHIP_PATH,
    RELATIONSHIP_RECENT,
    RELATIONSHIP_LEVEL,
    NONE;

    private record Visit(@Nullable EntityValue entity, int level) {}

    /** A test for one walk, which remembers the branches that it has let through. */
    Predicate<TraversalBranch> newTest() {
        Set<Visit> visits = new HashSet<>();
        return switch (this) {
            case NODE_GLOBAL, NODE_RECENT -> branch -> visits.add(new Visit(branch.end(), 0));
            case NODE_LEVEL -> branch -> visits.add(new Visit(branch.end(), branch.length()));
            case NODE_PATH -> branch -> !branch.repeats(TraversalBranch::end);
            case RELATIONSHIP_GLOBAL, RELATIONSHIP_RECENT ->
                branch -> branch.length() == 0 || visits.add(new Visit(branch.last(), 0));
            case RELATIONSHIP_LEVEL ->
                branch -> branch.length() == 0 || visits.add(new Visit(branch.last(), branch.length()));
            case RELATIONSHIP_PATH -> branch -> !branch.repeats(TraversalBranch::last);
            case NONE -> branch -> true;
        };
    }
}
