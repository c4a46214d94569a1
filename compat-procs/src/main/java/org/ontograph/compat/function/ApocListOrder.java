package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.ontograph.compat.call.Config;
import org.ontograph.cypher.function.aggregate.DeviationAccumulator;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** Sorts and shuffles lists, and sums them up. */
enum ApocListOrder implements FunctionDefinition.OfScalar {
    AVG("apoc.coll.avg(coll :: LIST<NUMBER>) :: FLOAT", "The mean of a list."),
    MAX("apoc.coll.max(values :: LIST<ANY>) :: ANY", "The greatest element."),
    MIN("apoc.coll.min(values :: LIST<ANY>) :: ANY", "The least element."),
    RANDOM_ITEM("apoc.coll.randomItem(coll :: LIST<ANY>) :: ANY", "An element chosen at random."),
    RANDOM_ITEMS(
            "apoc.coll.randomItems(coll? :: LIST<ANY>, itemCount :: INTEGER, allowRepick = false :: BOOLEAN) :: LIST<ANY>",
            "Some elements chosen at random."),
    RUNNING_TOTAL("apoc.coll.runningTotal(list :: LIST<NUMBER>) :: LIST<ANY>", "The sum up to each element."),
    SHUFFLE("apoc.coll.shuffle(coll? :: LIST<ANY>) :: LIST<ANY>", "A list in random order."),
    SORT("apoc.coll.sort(coll? :: LIST<ANY>) :: LIST<ANY>", "A list in ascending order."),
    SORT_MAPS(
            "apoc.coll.sortMaps(list? :: LIST<MAP>, prop :: STRING) :: LIST<ANY>",
            "Maps by a key: descending, or ascending for '^key'."),
    SORT_MULTI(
            "apoc.coll.sortMulti(coll? :: LIST<MAP>, orderFields? = [] :: LIST<STRING>, limit = -1 :: INTEGER,"
                    + " skip = 0 :: INTEGER) :: LIST<ANY>",
            "Maps by several keys, each descending, or ascending for '^key'."),
    SORT_NODES(
            "apoc.coll.sortNodes(coll? :: LIST<NODE>, prop :: STRING) :: LIST<ANY>",
            "Nodes by a property: descending, or ascending for '^key'."),
    SORT_TEXT(
            "apoc.coll.sortText(coll? :: LIST<STRING>, conf? = {} :: MAP) :: LIST<ANY>",
            "Strings in the order of a dictionary, for the language that `locale` names."),
    STDEV(
            "apoc.coll.stdev(list :: LIST<NUMBER>, isBiasCorrected = true :: BOOLEAN) :: NUMBER",
            "The standard deviation of a sample, or of a population."),
    SUM("apoc.coll.sum(coll :: LIST<NUMBER>) :: FLOAT", "The sum of a list."),
    SUM_LONGS("apoc.coll.sumLongs(coll :: LIST<NUMBER>) :: INTEGER", "The sum of the whole parts of a list's numbers.");

    private final FunctionDeclaration declaration;

    ApocListOrder(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != RANDOM_ITEM && this != RANDOM_ITEMS && this != SHUFFLE;
    }

    @Override
    public Value apply(Invocation call) {
        List<Value> list = call.list(0);
        return switch (this) {
            case AVG -> list.isEmpty() ? NULL : toValue(sum(list, call) / list.size());
            case MAX -> present(list).max(Ordering::compare).orElse(NULL);
            case MIN -> present(list).min(Ordering::compare).orElse(NULL);
            case RANDOM_ITEM -> list.isEmpty() ? NULL : pick(list);
            case RANDOM_ITEMS -> randomItems(list, Math.max(0, call.position(1)), call);
            case RUNNING_TOTAL -> list.isEmpty() ? NULL : runningTotal(list, call);
            case SHUFFLE -> toValue(shuffled(list));
            case SORT -> toValue(list.stream().sorted(Ordering::compare).toList());
            case SORT_MAPS, SORT_NODES ->
                toValue(sortedBy(List.of(call.string(1)), call).toList());
            case SORT_MULTI ->
                toValue(sortedBy(call.strings(1), call)
                        .skip(Math.max(0, call.integer(3)))
                        .limit(call.integer(2) < 0 ? Long.MAX_VALUE : call.integer(2))
                        .toList());
            case SORT_TEXT -> sortText(call);
            case STDEV -> deviation(list, call.bool(1));
            case SUM -> list.isEmpty() ? NULL : toValue(sum(list, call));
            case SUM_LONGS ->
                list.stream()
                        .map(number -> number instanceof IntegerValue ? number : toValue((long) call.number(number)))
                        .reduce(toValue(0), Arithmetic::add);
        };
    }

    private static Stream<Value> present(List<Value> list) {
        return list.stream().filter(element -> !element.isNull());
    }

    private static double sum(List<Value> list, Invocation call) {
        if (list.contains(NULL)) {
            throw new IllegalArgumentException("The list must not hold null");
        }
        return list.stream().mapToDouble(call::number).reduce(0, Double::sum);
    }

    private static Value runningTotal(List<Value> list, Invocation call) {
        List<Value> totals = new ArrayList<>();
        Value total = toValue(0);
        for (Value number : list) {
            total = Arithmetic.add(total, call.as(NumberValue.class, "a number", number));
            totals.add(total);
        }
        return toValue(totals);
    }

    private static Value deviation(List<Value> list, boolean ofSample) {
        DeviationAccumulator deviation = new DeviationAccumulator(ofSample);
        list.forEach(number -> deviation.add(new Value[] {number}));
        return deviation.result();
    }

    private static Value pick(List<Value> list) {
        return list.get(ThreadLocalRandom.current().nextInt(list.size()));
    }

    private static List<Value> shuffled(List<Value> list) {
        List<Value> copy = new ArrayList<>(list);
        Collections.shuffle(copy);
        return copy;
    }

    private static Value randomItems(List<Value> list, int count, Invocation call) {
        if (list.isEmpty() || !call.bool(2)) {
            return toValue(shuffled(list).subList(0, Math.min(count, list.size())));
        }
        call.requireList(count);
        return toValue(Stream.generate(() -> pick(list)).limit(count).toList());
    }

    private static Stream<Value> sortedBy(List<String> fields, Invocation call) {
        return fields.stream()
                .map(field -> order(field, call))
                .reduce(Comparator::thenComparing)
                .map(order -> call.list(0).stream().sorted(order))
                .orElseGet(() -> call.list(0).stream());
    }

    /** A missing key is less than any value. */
    private static Comparator<Value> order(String field, Invocation call) {
        String key = field.startsWith("^") ? field.substring(1) : field;
        Comparator<Value> ascending = Comparator.comparing(
                element -> call.map(element).getOrDefault(key, NULL),
                Comparator.comparing((Value value) -> !value.isNull()).thenComparing(Ordering::compare));
        return field.startsWith("^") ? ascending : ascending.reversed();
    }

    private static Value sortText(Invocation call) {
        Locale locale = Locale.forLanguageTag(new Config(call.map(1)).string("locale", "en"));
        return ListValue.ofStrings(
                call.strings(0).stream().sorted(Collator.getInstance(locale)).toList());
    }
}
