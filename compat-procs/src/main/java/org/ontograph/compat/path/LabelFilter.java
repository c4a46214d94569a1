package org.ontograph.compat.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.value.NodeValue;

/** APOC's choice of nodes: {@code +Allowed|-Denied|/Terminating|>End}, where {@code A:B} needs both labels. */
record LabelFilter(Map<Role, List<List<String>>> labelSets) {
    enum Role {
        ALLOWED,
        DENIED,
        TERMINATING,
        END
    }

    static LabelFilter parse(String text) {
        Map<Role, List<List<String>>> labelSets = new EnumMap<>(Role.class);
        for (String part : text.strip().split("\\|", -1)) {
            String labels = part.replaceFirst("^[-+/>]?:?", "");
            if (!labels.isEmpty() && !labels.equals("*")) {
                labelSets
                        .computeIfAbsent(role(part.charAt(0)), role -> new ArrayList<>())
                        .add(Arrays.stream(labels.split("(?<!\\\\):"))
                                .map(label -> label.replace("\\:", ":"))
                                .toList());
            }
        }
        return new LabelFilter(labelSets);
    }

    private static Role role(char sign) {
        return switch (sign) {
            case '-' -> Role.DENIED;
            case '/' -> Role.TERMINATING;
            case '>' -> Role.END;
            default -> Role.ALLOWED;
        };
    }

    boolean namesEnds() {
        return labelSets.containsKey(Role.END) || labelSets.containsKey(Role.TERMINATING);
    }

    Evaluation judge(NodeValue node, boolean onlyEnds, boolean tooShort) {
        if (has(Role.DENIED, node)) {
            return Evaluation.REJECT;
        }
        if (has(Role.TERMINATING, node)) {
            return new Evaluation(true, tooShort);
        }
        if (has(Role.END, node)) {
            return Evaluation.ACCEPT;
        }
        return !labelSets.containsKey(Role.ALLOWED) || has(Role.ALLOWED, node)
                ? new Evaluation(!onlyEnds, true)
                : Evaluation.REJECT;
    }

    private boolean has(Role role, NodeValue node) {
        return labelSets.getOrDefault(role, List.of()).stream()
                .anyMatch(labels -> node.unorderedLabels().containsAll(labels));
    }
}
