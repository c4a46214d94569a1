package org.ontograph.compat.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Entities;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** The filters of an expansion's config: which relationships to follow at each depth, and which paths to keep. */
final class PathRules {
    private final long minLevel;
    private final long maxLevel;
    private final boolean filtersStart;
    private final int skippedSteps;
    private final List<LabelFilter> labelSteps = new ArrayList<>();
    private final List<AdjacencyCache> relationshipSteps = new ArrayList<>();
    private final boolean onlyEndLabels;
    private final Set<NodeValue> ends;
    private final Set<NodeValue> terminators;
    private final Set<NodeValue> allowed;
    private final Set<NodeValue> denied;

    PathRules(Config config, QueryContext context) {
        minLevel = config.integer("minLevel", -1);
        long max = config.integer("maxLevel", -1);
        maxLevel = max == -1 ? Long.MAX_VALUE : max;
        filtersStart = config.flag("filterStartNode", false);
        skippedSteps = config.flag("beginSequenceAtStart", true) ? 0 : 1;
        List<String> labels = new ArrayList<>();
        List<String> relationships = new ArrayList<>();
        String sequence = config.string("sequence", "");
        if (sequence.isBlank()) {
            labels.addAll(steps(config.string("labelFilter", "")));
            relationships.addAll(steps(config.string("relationshipFilter", "")));
        } else {
            List<String> steps = steps(sequence);
            for (int i = 0; i < steps.size(); i++) {
                (i % 2 == skippedSteps ? labels : relationships).add(steps.get(i));
            }
        }
        labels.forEach(step -> labelSteps.add(LabelFilter.parse(step)));
        relationships.forEach(
                step -> relationshipSteps.add(new AdjacencyCache(RelationshipFilter.parse(step), context)));
        if (labelSteps.isEmpty() || relationshipSteps.isEmpty()) {
            throw Status.ARGUMENT_ERROR.exception("A sequence needs both a label filter and a relationship filter");
        }
        onlyEndLabels = labelSteps.stream().anyMatch(LabelFilter::namesEnds);
        ends = nodes(config.get("endNodes"), context);
        terminators = nodes(config.get("terminatorNodes"), context);
        allowed = nodes(config.get("allowlistNodes", "whitelistNodes"), context);
        denied = nodes(config.get("denylistNodes", "blacklistNodes"), context);
    }

    private static List<String> steps(String sequence) {
        return List.of(sequence.split(","));
    }

    private static Set<NodeValue> nodes(Value references, QueryContext context) {
        return Set.copyOf(Entities.NODES.of(references, context.graph()));
    }

    /** The relationships that may follow a path of this length. The steps repeat, but for a skipped first one. */
    AdjacencyCache after(int length) {
        int repeating = relationshipSteps.size() - skippedSteps;
        return length < skippedSteps || repeating == 0
                ? relationshipSteps.get(0)
                : relationshipSteps.get(skippedSteps + (length - skippedSteps) % repeating);
    }

    Evaluation judge(TraversalBranch branch) {
        int length = branch.length();
        return new Evaluation(length >= minLevel && length <= maxLevel, length < maxLevel)
                .and(byLabels(branch))
                .and(byNodes(branch));
    }

    private Evaluation byLabels(TraversalBranch branch) {
        int length = branch.length();
        if (length == 0 && (!filtersStart || skippedSteps > 0)) {
            return new Evaluation(!onlyEndLabels, true);
        }
        return labelSteps
                .get((length - skippedSteps) % labelSteps.size())
                .judge(branch.end(), onlyEndLabels, length < minLevel);
    }

    private Evaluation byNodes(TraversalBranch branch) {
        boolean anyEnd = ends.isEmpty() && terminators.isEmpty();
        if (branch.length() == 0 && !filtersStart) {
            return new Evaluation(anyEnd, true);
        }
        NodeValue node = branch.end();
        boolean isEnd = ends.contains(node) || terminators.contains(node);
        if (denied.contains(node) || !(allowed.isEmpty() || isEnd || allowed.contains(node))) {
            return Evaluation.REJECT;
        }
        return new Evaluation(anyEnd || isEnd, branch.length() < minLevel || !terminators.contains(node));
    }
}
