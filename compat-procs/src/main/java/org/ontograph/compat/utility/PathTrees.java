package org.ontograph.compat.utility;

import static org.ontograph.compat.call.SignatureTypes.PATHS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Turns paths into nested maps, joining those that meet. */
public final class PathTrees {
    private static final int MOST_LEVELS = 200;

    /** One place of a node in the tree, with the branches that leave it. */
    private static final class Tree {
        private final NodeValue node;
        private final Map<RelationshipValue, Tree> children = new LinkedHashMap<>();

        Tree(NodeValue node) {
            this.node = node;
        }
    }

    private final boolean lowerCaseTypes;
    private final Config config;

    private PathTrees(boolean lowerCaseTypes, Config config) {
        this.lowerCaseTypes = lowerCaseTypes;
        this.config = config;
    }

    public static List<Procedure> all() {
        return List.of(
                procedure(
                        "apoc.paths.toJsonTree",
                        "Nests paths along their outgoing relationships.",
                        PathTrees::alongArrows),
                procedure("apoc.convert.toTree", "Nests paths from their first nodes.", PathTrees::alongPaths));
    }

    @FunctionalInterface
    private interface Growth {
        /** The roots of the paths, which are given as they came and in the order in which they are added. */
        List<Tree> roots(List<PathValue> given, List<PathValue> ordered);
    }

    private static Procedure procedure(String name, String description, Growth growth) {
        return reading(name, description)
                .takes("paths", PATHS)
                .takes("lowerCaseRels", BOOLEAN, BooleanValue.TRUE)
                .takes("config", MAP, MapValue.EMPTY)
                .yields(MAP, "value")
                .perRow((arguments, context) -> new PathTrees(
                                Read.flag(arguments[1], "lowerCaseRels"), Config.of(arguments[2]))
                        .rows(Read.listOf(PathValue.class, arguments[0], "paths"), growth));
    }

    private List<Value[]> rows(List<PathValue> paths, Growth growth) {
        if (paths.isEmpty()) {
            return Rows.one(MapValue.EMPTY);
        }
        List<PathValue> ordered = new ArrayList<>(paths);
        if (config.flag("sortPaths", true)) {
            ordered.sort(Comparator.comparingInt(path -> -path.relationships().size()));
        }
        return Rows.each(growth.roots(paths, ordered).stream()
                .map(root -> fields(root, 0).toMap())
                .toList());
    }

    /** A node branches where it first appears, and is a root if nothing had led to it by then. */
    private static List<Tree> alongArrows(List<PathValue> given, List<PathValue> ordered) {
        Map<NodeValue, Tree> first = new HashMap<>();
        List<Tree> roots = new ArrayList<>();
        Function<NodeValue, Tree> newRoot = node -> {
            roots.add(new Tree(node));
            return roots.get(roots.size() - 1);
        };
        for (PathValue path : ordered) {
            if (path.relationships().isEmpty()) {
                first.computeIfAbsent(path.nodes().get(0), newRoot);
            }
            for (RelationshipValue step : path.relationships()) {
                Tree parent = first.computeIfAbsent(step.start(), newRoot);
                first.putIfAbsent(step.end(), parent.children.computeIfAbsent(step, unseen -> new Tree(step.end())));
            }
        }
        roots.sort(Comparator.comparingLong(root -> root.node.id()));
        return roots;
    }

    /** A node branches where it last appeared. */
    private static List<Tree> alongPaths(List<PathValue> given, List<PathValue> ordered) {
        Map<NodeValue, Tree> last = new HashMap<>();
        for (PathValue path : ordered) {
            for (int i = 0; i < path.relationships().size(); i++) {
                Tree parent = last.computeIfAbsent(path.nodes().get(i), Tree::new);
                Tree child = new Tree(path.nodes().get(i + 1));
                if (parent.children.putIfAbsent(path.relationships().get(i), child) == null) {
                    last.put(child.node, child);
                }
            }
        }
        return given.stream()
                .map(path -> path.nodes().get(0))
                .distinct()
                .map(node -> last.computeIfAbsent(node, Tree::new))
                .toList();
    }

    private Fields fields(Tree tree, int level) {
        if (level > MOST_LEVELS) {
            throw Status.ARGUMENT_ERROR.exception("A tree can have at most " + MOST_LEVELS + " levels");
        }
        Fields fields = new Fields();
        List<String> labels = tree.node.labels();
        put(fields, "", tree.node, selection("nodes", labels));
        fields.put("_type", String.join(":", labels));
        Map<String, List<Value>> byType = new LinkedHashMap<>();
        tree.children.forEach((relationship, child) -> {
            String type = lowerCaseTypes ? relationship.type().toLowerCase(Locale.ROOT) : relationship.type();
            Fields nested = fields(child, level + 1);
            put(nested, type + ".", relationship, selection("rels", List.of(type)));
            byType.computeIfAbsent(type, key -> new ArrayList<>()).add(nested.toMap());
        });
        byType.forEach((type, children) -> fields.put(type, new ListValue(children)));
        return fields;
    }

    /** The keys that the config names for a label or a type; a leading minus leaves one out. */
    private List<String> selection(String entry, List<String> names) {
        Map<String, Value> byName = Read.map(config.get(entry), entry);
        return names.stream()
                .filter(byName::containsKey)
                .findFirst()
                .map(name -> Read.tokens(byName.getOrDefault(name, ListValue.EMPTY), entry))
                .orElse(List.of());
    }

    private static void put(Fields fields, String prefix, EntityValue entity, List<String> selection) {
        boolean onlyListed = selection.stream().anyMatch(key -> !key.startsWith("-"));
        if (onlyListed && selection.stream().anyMatch(key -> key.startsWith("-"))) {
            throw Status.ARGUMENT_ERROR.exception("Properties can be included or excluded, but not both: " + selection);
        }
        fields.put(prefix + "_id", entity.id()).put(prefix + "_elementId", entity.elementId());
        entity.properties().forEach((key, value) -> {
            if (onlyListed ? selection.contains(key) : !selection.contains("-" + key)) {
                fields.put(prefix + key, value);
            }
        });
    }
}
