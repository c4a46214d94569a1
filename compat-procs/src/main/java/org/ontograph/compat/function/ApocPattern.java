package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ontograph.cypher.function.PolledText;
import org.ontograph.cypher.function.Regex;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** The functions that take a regular expression. */
enum ApocPattern implements FunctionDefinition.OfScalar {
    GROUPS(
            "apoc.text.regexGroups(text? :: STRING, regex? :: STRING) :: LIST<ANY>",
            "For each match, its text and its groups."),
    GROUPS_BY_NAME(
            "apoc.text.regexGroupsByName(text? :: STRING, regex? :: STRING) :: LIST<ANY>",
            "For each match, its text and its named groups."),
    REGREPLACE(
            "apoc.text.regreplace(text :: STRING, regex :: STRING, replacement :: STRING) :: STRING",
            "The same as apoc.text.replace."),
    REPLACE(
            "apoc.text.replace(text :: STRING, regex :: STRING, replacement :: STRING) :: STRING",
            "Replaces each match; $1 stands for the first group."),
    SPLIT(
            "apoc.text.split(text :: STRING, regex :: STRING, limit = 0 :: INTEGER) :: LIST<ANY>",
            "The parts of a text between matches.");

    private final FunctionDeclaration declaration;

    ApocPattern(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case GROUPS -> eachMatch(call, ApocPattern::groups);
            case GROUPS_BY_NAME -> eachMatch(call, ApocPattern::namedGroups);
            case REGREPLACE, REPLACE ->
                toValue(Regex.replaceAll(call.string(0), call.string(1), call.string(2), call.guard()));
            case SPLIT -> split(call);
        };
    }

    private static Value split(Invocation call) {
        PolledText text = new PolledText(call.string(0), call.guard());
        return Regex.search(call.string(0), call.string(1), call.guard(), matcher -> {
            call.requireList(3 * matcher.results().count());
            return ListValue.ofStrings(List.of(matcher.pattern().split(text, call.position(2))));
        });
    }

    private static Value eachMatch(Invocation call, Function<Matcher, Value> describe) {
        if (call.isNull(0) || call.isNull(1)) {
            return ListValue.EMPTY;
        }
        return Regex.search(call.string(0), call.string(1), call.guard(), matcher -> {
            List<Value> matches = new ArrayList<>();
            long bytes = 0;
            while (matcher.find()) {
                Value match = describe.apply(matcher);
                bytes += Footprint.of(match);
                call.guard().require(bytes);
                matches.add(match);
            }
            return toValue(matches);
        });
    }

    private static Value groups(MatchResult match) {
        return toValue(IntStream.rangeClosed(0, match.groupCount())
                .mapToObj(group -> match.start(group) < 0 ? NULL : toValue(match.group(group)))
                .toList());
    }

    private static Value namedGroups(Matcher match) {
        Map<String, Value> groups = new LinkedHashMap<>();
        Matcher names = Pattern.compile("\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>")
                .matcher(match.pattern().pattern());
        while (names.find()) {
            if (match.start(names.group(1)) >= 0) {
                groups.put(names.group(1), toValue(match.group(names.group(1))));
            }
        }
        return toValue(Map.of("group", toValue(match.group()), "matches", toValue(groups)));
    }
}
