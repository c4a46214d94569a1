package org.ontograph.compat.utility;

import static org.ontograph.compat.call.SignatureTypes.PATHS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

/** Turns paths into nested maps, one for each node at which paths start. */
public final class PathTrees {
    private static final int MOST_LEVELS = 200;

    /** A node of the tree, with the branches that leave it. */
    private record Tree(NodeValue node, Map<RelationshipValue, Tree> children) {
        Tree(NodeValue node) {
            this(node, new LinkedHashMap<>());
        }
    }

    private final boolean lowerCaseTypes;
    private final Config config;

    private PathTrees(boolean lowerCaseTypes, Config config) {
        this.lowerCaseTypes = lowerCaseTypes;
        this.config = config;
    }

    public static List<Procedure> all() {
        return Stream.of("apoc.paths.toJsonTree", "apoc.convert.toTree")
                .map(name -> reading(name, "Gives paths as nested maps.")
                        .takes("paths", PATHS)
                        .takes("lowerCaseRels", BOOLEAN, BooleanValue.TRUE)
                        .takes("config", MAP, MapValue.EMPTY)
                        .yields(MAP, "value")
                        .perRow((arguments, context) -> new PathTrees(
                                        Read.flag(arguments[1], "lowerCaseRels"), Config.of(arguments[2]))
                                .rows(Read.listOf(PathValue.class, arguments[0], "paths"))))
                .toList();
    }

    private List<Value[]> rows(List<PathValue> paths) {
        Map<NodeValue, Tree> roots = new LinkedHashMap<>();
        for (PathValue path : paths) {
            if (path.relationships().size() > MOST_LEVELS) {
                throw Status.ARGUMENT_ERROR.exception("A tree can have at most " + MOST_LEVELS + " levels");
            }
            Tree tree = roots.computeIfAbsent(path.nodes().get(0), Tree::new);
            for (RelationshipValue step : path.relationships()) {
                NodeValue next = step.otherEnd(tree.node());
                tree = tree.children().computeIfAbsent(step, relationship -> new Tree(next));
            }
        }
        return roots.isEmpty()
                ? Rows.one(MapValue.EMPTY)
                : Rows.each(roots.values().stream()
                        .map(root -> fields(root).toMap())
                        .toList());
    }

    private Fields fields(Tree tree) {
        Fields fields = new Fields();
        List<String> labels = tree.node().labels();
        put(fields, "", tree.node(), selection("nodes", labels));
        fields.put("_type", labels.stream().sorted().collect(Collectors.joining(":")));
        Map<String, List<Value>> byType = new LinkedHashMap<>();
        tree.children().forEach((relationship, child) -> {
            String type = lowerCaseTypes ? relationship.type().toLowerCase(Locale.ROOT) : relationship.type();
            Fields nested = fields(child);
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
        fields.put(prefix + "_id", entity.id()).put(prefix + "_elementId", entity.elementId());
        entity.properties().forEach((key, value) -> {
            if (onlyListed ? selection.contains(key) : !selection.contains("-" + key)) {
                fields.put(prefix + key, value);
            }
        });
    }
}
