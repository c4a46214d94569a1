package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.ontograph.compat.call.Config;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.Value;

enum ApocMap implements FunctionDefinition.OfScalar {
    CLEAN(
            "apoc.map.clean(map :: MAP, keys? :: LIST<STRING>, values? :: LIST<ANY>) :: MAP",
            "A map without these keys, these values and nulls."),
    FLATTEN(
            "apoc.map.flatten(map :: MAP, delimiter = '.' :: STRING) :: MAP",
            "Lifts inner maps up, joining their keys."),
    FROM_LISTS(
            "apoc.map.fromLists(keys? :: LIST<STRING>, values? :: LIST<ANY>) :: MAP",
            "A map from its keys and its values."),
    FROM_NODES(
            "apoc.map.fromNodes(label :: STRING, prop :: STRING) :: MAP",
            "The nodes with a label, by their values of a key."),
    FROM_PAIRS("apoc.map.fromPairs(pairs? :: LIST<LIST<ANY>>) :: MAP", "A map from [key, value] pairs."),
    FROM_VALUES("apoc.map.fromValues(values? :: LIST<ANY>) :: MAP", "A map from keys and values in turn."),
    GET(
            "apoc.map.get(map :: MAP, key :: STRING, value = null :: ANY, fail = true :: BOOLEAN) :: ANY",
            "The value under a key, or else a default, or else a failure."),
    GROUP_BY(
            "apoc.map.groupBy(values :: LIST<ANY>, key :: STRING) :: MAP", "The last element for each value of a key."),
    GROUP_BY_MULTI(
            "apoc.map.groupByMulti(values :: LIST<ANY>, key :: STRING) :: MAP",
            "The elements for each value of a key."),
    MERGE("apoc.map.merge(map1? :: MAP, map2? :: MAP) :: MAP", "Two maps as one; the second wins."),
    MERGE_LIST("apoc.map.mergeList(maps :: LIST<MAP>) :: MAP", "Many maps as one; the last wins."),
    MGET(
            "apoc.map.mget(map :: MAP, keys :: LIST<STRING>, values? = [] :: LIST<ANY>, fail = true :: BOOLEAN) :: LIST<ANY>",
            "apoc.map.get for each of several keys."),
    REMOVE_KEY(
            "apoc.map.removeKey(map :: MAP, key :: STRING, config? = {} :: MAP) :: MAP",
            "A map without a key, at every depth if `recursive`."),
    REMOVE_KEYS(
            "apoc.map.removeKeys(map :: MAP, keys :: LIST<STRING>, config? = {} :: MAP) :: MAP",
            "A map without some keys, at every depth if `recursive`."),
    SET_ENTRY("apoc.map.setEntry(map? :: MAP, key :: STRING, value? :: ANY) :: MAP", "The same as apoc.map.setKey."),
    SET_KEY("apoc.map.setKey(map? :: MAP, key :: STRING, value? :: ANY) :: MAP", "A map with one entry set."),
    SET_LISTS(
            "apoc.map.setLists(map? :: MAP, keys? :: LIST<STRING>, values? :: LIST<ANY>) :: MAP",
            "A map with entries set from keys and values."),
    SET_PAIRS("apoc.map.setPairs(map? :: MAP, pairs? :: LIST<LIST<ANY>>) :: MAP", "A map with entries set from pairs."),
    SET_VALUES(
            "apoc.map.setValues(map? :: MAP, pairs? :: LIST<ANY>) :: MAP",
            "A map with entries set from keys and values in turn."),
    SORTED_PROPERTIES(
            "apoc.map.sortedProperties(map :: MAP, ignoreCase = true :: BOOLEAN) :: LIST<ANY>",
            "The [key, value] pairs of a map, by key."),
    SUBMAP(
            "apoc.map.submap(map :: MAP, keys :: LIST<STRING>, values? = [] :: LIST<ANY>, fail = true :: BOOLEAN) :: MAP",
            "The entries under some keys, with defaults as in apoc.map.get."),
    UNFLATTEN("apoc.map.unflatten(map :: MAP, delimiter = '.' :: STRING) :: MAP", "Splits keys into inner maps."),
    VALUES(
            "apoc.map.values(map? :: MAP, keys? = [] :: LIST<STRING>, addNullsForMissing = false :: BOOLEAN) :: LIST<ANY>",
            "The values under some keys.");

    private final FunctionDeclaration declaration;

    ApocMap(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != FROM_NODES;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case CLEAN -> clean(call);
            case FLATTEN -> toValue(NestedMaps.flatten(call.map(0), call.string(1)));
            case FROM_LISTS -> withLists(Map.of(), call.list(0), call.list(1));
            case FROM_NODES -> groups(nodes(call), call.string(1));
            case FROM_PAIRS -> withPairs(Map.of(), call.list(0));
            case FROM_VALUES -> withAlternating(Map.of(), call.list(0));
            case GET -> get(call, call.string(1), call.value(2));
            case GROUP_BY, GROUP_BY_MULTI -> groups(call.list(0), call.string(1));
            case MERGE -> merged(List.of(call.value(0), call.value(1)), call);
            case MERGE_LIST -> merged(call.list(0), call);
            case MGET -> toValue(getEach(call));
            case REMOVE_KEY -> without(Set.of(call.string(1)), call);
            case REMOVE_KEYS -> without(new HashSet<>(call.strings(1)), call);
            case SET_ENTRY, SET_KEY -> withLists(call.map(0), List.of(call.value(1)), List.of(call.value(2)));
            case SET_LISTS -> withLists(call.map(0), call.list(1), call.list(2));
            case SET_PAIRS -> withPairs(call.map(0), call.list(1));
            case SET_VALUES -> withAlternating(call.map(0), call.list(1));
            case SORTED_PROPERTIES ->
                toValue(NestedMaps.sorted(call.map(0), call.bool(1)).entrySet().stream()
                        .map(entry -> ListValue.of(toValue(entry.getKey()), entry.getValue()))
                        .toList());
            case SUBMAP -> withLists(Map.of(), call.list(1), getEach(call));
            case UNFLATTEN -> NestedMaps.unflatten(call.map(0), call.string(1).isBlank() ? "." : call.string(1));
            case VALUES ->
                toValue(call.strings(1).stream()
                        .filter(key -> call.bool(2) || call.map(0).containsKey(key))
                        .map(key -> call.map(0).getOrDefault(key, NULL))
                        .toList());
        };
    }

    private static Value clean(Invocation call) {
        Set<Value> unwanted = new HashSet<>(call.list(2));
        Map<String, Value> map = new LinkedHashMap<>(call.map(0));
        call.strings(1).forEach(map::remove);
        map.values()
                .removeIf(value -> value.isNull()
                        || unwanted.contains(value)
                        || (!unwanted.isEmpty() && unwanted.contains(toValue(JavaText.of(value)))));
        return toValue(map);
    }

    private static Value withLists(Map<String, Value> base, List<Value> keys, List<Value> values) {
        if (keys.size() != values.size()) {
            throw new IllegalArgumentException("There are " + keys.size() + " keys for " + values.size() + " values");
        }
        Map<String, Value> map = new LinkedHashMap<>(base);
        for (int i = 0; i < keys.size(); i++) {
            map.put(key(keys.get(i)), values.get(i));
        }
        return toValue(map);
    }

    private static Value withPairs(Map<String, Value> base, List<Value> pairs) {
        Map<String, Value> map = new LinkedHashMap<>(base);
        for (Value each : pairs) {
            List<Value> pair = Lists.elements(each);
            if (!pair.isEmpty()) {
                map.put(key(pair.get(0)), pair.size() > 1 ? pair.get(1) : NULL);
            }
        }
        return toValue(map);
    }

    private static Value withAlternating(Map<String, Value> base, List<Value> list) {
        return withLists(base, everyOther(list, 0), everyOther(list, 1));
    }

    private static List<Value> everyOther(List<Value> list, int first) {
        return IntStream.iterate(first, i -> i < list.size(), i -> i + 2)
                .mapToObj(list::get)
                .toList();
    }

    private static String key(Value key) {
        if (key.isNull()) {
            throw new IllegalArgumentException("A key must not be null");
        }
        return JavaText.of(key);
    }

    private static Value get(Invocation call, String key, Value otherwise) {
        Map<String, Value> map = call.map(0);
        if (otherwise.isNull() && call.bool(3) && !map.containsKey(key)) {
            throw new IllegalArgumentException("Key " + key + " is not of one of the existing keys " + map.keySet());
        }
        return map.getOrDefault(key, otherwise);
    }

    private static List<Value> getEach(Invocation call) {
        List<String> keys = call.strings(1);
        List<Value> defaults = call.list(2);
        return IntStream.range(0, keys.size())
                .mapToObj(i -> get(call, keys.get(i), i < defaults.size() ? defaults.get(i) : NULL))
                .toList();
    }

    /** As a statement of its own, so that the nodes count towards the limit on memory. */
    private static List<Value> nodes(Invocation call) {
        return call
                .context()
                .run("MATCH (n:" + Names.quoted(call.string(0)) + ") RETURN n", Map.of(), false)
                .rows()
                .stream()
                .map(row -> row[0])
                .toList();
    }

    private Value groups(List<Value> elements, String property) {
        Map<String, List<Value>> members = new LinkedHashMap<>();
        for (Value element : elements) {
            Value key = ApocEntity.property(element, property);
            if (!key.isNull()) {
                members.computeIfAbsent(JavaText.of(key), text -> new ArrayList<>())
                        .add(element);
            }
        }
        Map<String, Value> groups = new LinkedHashMap<>();
        members.forEach(
                (key, group) -> groups.put(key, this == GROUP_BY_MULTI ? toValue(group) : group.get(group.size() - 1)));
        return toValue(groups);
    }

    private static Value merged(List<Value> maps, Invocation call) {
        Map<String, Value> merged = new LinkedHashMap<>();
        maps.forEach(map -> merged.putAll(call.map(map)));
        return toValue(merged);
    }

    private static Value without(Set<String> keys, Invocation call) {
        return toValue(NestedMaps.without(call.map(0), keys, new Config(call.map(2)).flag("recursive", false)));
    }
}
