package org.ontograph.compat.function;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** Lists as sets and bags. The order of a union, and of its kin, is that of a hash table, as in APOC. */
enum ApocSet implements FunctionDefinition.OfScalar {
    CONTAINS("apoc.coll.contains(coll? :: LIST<ANY>, value? :: ANY) :: BOOLEAN", "Whether a list holds a value."),
    CONTAINS_ALL(
            "apoc.coll.containsAll(coll1? :: LIST<ANY>, coll2? :: LIST<ANY>) :: BOOLEAN",
            "Whether a list holds every element of another."),
    CONTAINS_ALL_SORTED(
            "apoc.coll.containsAllSorted(coll1? :: LIST<ANY>, coll2? :: LIST<ANY>) :: BOOLEAN",
            "Whether a sorted list holds every element of another."),
    CONTAINS_DUPLICATES("apoc.coll.containsDuplicates(coll? :: LIST<ANY>) :: BOOLEAN", "Whether an element repeats."),
    CONTAINS_SORTED(
            "apoc.coll.containsSorted(coll? :: LIST<ANY>, value? :: ANY) :: BOOLEAN",
            "Whether a sorted list holds a value."),
    DIFFERENT("apoc.coll.different(coll? :: LIST<ANY>) :: BOOLEAN", "Whether no element repeats."),
    DISJUNCTION(
            "apoc.coll.disjunction(list1? :: LIST<ANY>, list2? :: LIST<ANY>) :: LIST<ANY>",
            "The values that are in just one of two lists."),
    DUPLICATES("apoc.coll.duplicates(coll? :: LIST<ANY>) :: LIST<ANY>", "The values that repeat."),
    DUPLICATES_WITH_COUNT(
            "apoc.coll.duplicatesWithCount(coll? :: LIST<ANY>) :: LIST<ANY>",
            "The values that repeat, as {item, count}."),
    FREQUENCIES(
            "apoc.coll.frequencies(coll? :: LIST<ANY>) :: LIST<ANY>", "How often each value occurs, as {item, count}."),
    FREQUENCIES_AS_MAP(
            "apoc.coll.frequenciesAsMap(coll? :: LIST<ANY>) :: MAP", "How often each value occurs, keyed by its text."),
    INDEX_OF("apoc.coll.indexOf(coll? :: LIST<ANY>, value? :: ANY) :: INTEGER", "Where a value first occurs, or -1."),
    INTERSECTION(
            "apoc.coll.intersection(list1? :: LIST<ANY>, list2? :: LIST<ANY>) :: LIST<ANY>",
            "The values that are in both lists."),
    IS_EQUAL_COLLECTION(
            "apoc.coll.isEqualCollection(coll? :: LIST<ANY>, values? :: LIST<ANY>) :: BOOLEAN",
            "Whether two lists differ in order at most."),
    OCCURRENCES("apoc.coll.occurrences(coll? :: LIST<ANY>, item? :: ANY) :: INTEGER", "How often a value occurs."),
    REMOVE_ALL(
            "apoc.coll.removeAll(list1 :: LIST<ANY>, list2? :: LIST<ANY>) :: LIST<ANY>",
            "A list without the elements that another holds."),
    SUBTRACT(
            "apoc.coll.subtract(list1 :: LIST<ANY>, list2? :: LIST<ANY>) :: LIST<ANY>",
            "The distinct values of a list that another lacks."),
    TO_SET("apoc.coll.toSet(coll :: LIST<ANY>) :: LIST<ANY>", "The distinct values, in order of first occurrence."),
    UNION(
            "apoc.coll.union(list1? :: LIST<ANY>, list2? :: LIST<ANY>) :: LIST<ANY>",
            "The distinct values of two lists."),
    UNION_ALL("apoc.coll.unionAll(list1? :: LIST<ANY>, list2? :: LIST<ANY>) :: LIST<ANY>", "One list after another.");

    private final FunctionDeclaration declaration;

    ApocSet(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        List<Value> list = call.list(0);
        return switch (this) {
            case CONTAINS, CONTAINS_SORTED -> toValue(!call.isNull(1) && list.contains(call.value(1)));
            case CONTAINS_ALL, CONTAINS_ALL_SORTED ->
                toValue(!list.isEmpty() && !call.isNull(1) && new HashSet<>(list).containsAll(call.list(1)));
            case CONTAINS_DUPLICATES -> toValue(new HashSet<>(list).size() < list.size());
            case DIFFERENT -> toValue(!call.isNull(0) && new HashSet<>(list).size() == list.size());
            case DISJUNCTION ->
                combine(call, Stream.concat(filter(list, call.list(1), false), filter(call.list(1), list, false)));
            case DUPLICATES -> duplicates(list);
            case DUPLICATES_WITH_COUNT -> counted(list, 2);
            case FREQUENCIES -> counted(list, 1);
            case FREQUENCIES_AS_MAP -> frequenciesByText(list);
            case INDEX_OF -> toValue(call.isNull(1) ? -1 : list.indexOf(call.value(1)));
            case INTERSECTION -> distinct(filter(list, call.list(1), true));
            case IS_EQUAL_COLLECTION ->
                toValue(call.isNull(0) == call.isNull(1) && frequencies(list).equals(frequencies(call.list(1))));
            case OCCURRENCES -> toValue(call.isNull(1) ? 0 : Collections.frequency(list, call.value(1)));
            case REMOVE_ALL -> toValue(filter(list, call.list(1), false).toList());
            case SUBTRACT -> distinct(filter(list, call.list(1), false));
            case TO_SET -> ListValue.copyOf(new LinkedHashSet<>(list));
            case UNION, UNION_ALL -> combine(call, Stream.concat(list.stream(), call.list(1).stream()));
        };
    }

    /** When one list is null, the other is the answer as it is. */
    private Value combine(Invocation call, Stream<Value> elements) {
        if (call.isNull(0) || call.isNull(1)) {
            return call.value(call.isNull(0) ? 1 : 0);
        }
        return this == UNION_ALL ? toValue(elements.toList()) : distinct(elements);
    }

    private static Stream<Value> filter(List<Value> list, List<Value> other, boolean inOther) {
        Set<Value> members = new HashSet<>(other);
        return list.stream().filter(element -> members.contains(element) == inOther);
    }

    private static Value distinct(Stream<Value> elements) {
        return ListValue.copyOf(elements.collect(Collectors.toCollection(HashSet<Value>::new)));
    }

    private static Value duplicates(List<Value> list) {
        Set<Value> seen = new HashSet<>();
        return toValue(
                list.stream().filter(element -> !seen.add(element)).distinct().toList());
    }

    private static Map<Value, Long> frequencies(List<Value> list) {
        Map<Value, Long> counts = new LinkedHashMap<>();
        list.forEach(element -> counts.merge(element, 1L, Long::sum));
        return counts;
    }

    private static Value counted(List<Value> list, int atLeast) {
        return toValue(frequencies(list).entrySet().stream()
                .filter(entry -> entry.getValue() >= atLeast)
                .map(entry -> toValue(Map.of("item", entry.getKey(), "count", toValue(entry.getValue()))))
                .toList());
    }

    private static Value frequenciesByText(List<Value> list) {
        Map<String, Value> counts = new LinkedHashMap<>();
        list.forEach(element -> counts.merge(JavaText.of(element), toValue(1), Arithmetic::add));
        return toValue(counts);
    }
}
