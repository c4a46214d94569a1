package org.ontograph.agents.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.agents.check.Assumption.Folding;
import org.ontograph.agents.check.Assumption.Test;
import org.ontograph.agents.check.GraphSampler.Sample;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Finds constants of another type than the property's, and texts that narrowly miss a stored one. */
record ComparisonCheck(GraphSampler sampler, Assumption.Key key, Folding folding, Test test, Constant constant) {
    /** A property with no more values than this, which repeat, is taken for a list of choices. */
    private static final int MOST_CHOICES = 12;

    Optional<Note> note() {
        if (compared(sampler.values(key, GraphSampler.FEW)).stream().anyMatch(this::passes)) {
            return Optional.empty();
        }
        Sample<Value> sample = sampler.values(key, GraphSampler.MANY);
        List<Value> values = compared(sample);
        Optional<Value> example =
                sample.distinct().stream().filter(value -> !value.isNull()).findFirst();
        if (example.isEmpty() || values.stream().anyMatch(this::passes)) {
            return Optional.empty();
        }
        if (values.stream().noneMatch(this::isComparable)) {
            return otherType(example.get(), values).map(text -> new Note(text, sample.complete()));
        }
        return otherText(sample, values);
    }

    /** What the constant meets: the values, or the elements of the lists. */
    private List<Value> compared(Sample<Value> sample) {
        return sample.distinct().stream()
                .flatMap(value -> test != Test.HAS_ELEMENT
                        ? Stream.of(value)
                        : Lists.isList(value) ? Lists.elements(value).stream() : Stream.empty())
                .filter(value -> !value.isNull())
                .distinct()
                .toList();
    }

    private boolean isComparable(Value value) {
        return value.kind() == constant.kind() || (isNumber(value.kind()) && isNumber(constant.kind()));
    }

    private static boolean isNumber(Value.Kind kind) {
        return kind == Value.Kind.INTEGER || kind == Value.Kind.FLOAT;
    }

    /** Only texts are tested: a number or a date that nothing has is a fair question. */
    private boolean passes(Value value) {
        if (value instanceof StringValue stored && constant.value() instanceof StringValue wanted) {
            return meets(folding.apply(stored.value()), wanted.value());
        }
        return isComparable(value);
    }

    private boolean meets(String stored, String wanted) {
        return switch (test) {
            case EQUALS, IS_AMONG, HAS_ELEMENT -> stored.equals(wanted);
            case ORDER -> true;
            case STARTS_WITH -> stored.startsWith(wanted);
            case ENDS_WITH -> stored.endsWith(wanted);
            case CONTAINS -> stored.contains(wanted);
        };
    }

    private Optional<String> otherType(Value example, List<Value> values) {
        if (values.isEmpty() && Lists.isList(example)) {
            return Optional.empty();
        }
        String repair;
        if (values.isEmpty()) {
            repair = "It is no list: compare it with `=`.";
        } else if (Lists.isList(values.get(0))) {
            repair = "Test for an element with `" + wanted() + " IN " + key.text() + "`.";
        } else {
            repair = conversion(values.get(0));
        }
        return Optional.of("`" + key.text() + "` holds " + name(example.kind()) + " values such as "
                + ValueText.brief(example) + ", so comparing it with this " + name(constant.kind()) + " tells nothing. "
                + repair);
    }

    private String conversion(Value stored) {
        String text = constant.value().isNull() ? "" : ValueText.toString(constant.value());
        boolean textual = test == Test.STARTS_WITH || test == Test.ENDS_WITH || test == Test.CONTAINS;
        String ofStored = Constant.CONSTRUCTORS.get(stored.kind());
        String ofConstant = Constant.CONSTRUCTORS.get(constant.kind());
        if (textual) {
            return "Write `toString(" + key.text() + ")`.";
        }
        if (ofStored != null) {
            return text.matches("[0-9]{4}")
                    ? "Write `" + key.text() + ".year` and `" + text + "`."
                    : "Compare it with `" + ofStored + "(" + (constant.kind() == Value.Kind.STRING ? wanted() : "…")
                            + ")`"
                            + (ofConstant == null ? "." : ", or write `" + ofConstant + "(" + key.text() + ")`.");
        }
        if (stored.kind() == Value.Kind.STRING) {
            String function =
                    ofConstant != null ? ofConstant : constant.kind() == Value.Kind.BOOLEAN ? "toBoolean" : "toFloat";
            return "Compare it with a string" + (text.isEmpty() ? "" : " such as `'" + text + "'`") + ", or write `"
                    + function + "(" + key.text() + ")`.";
        }
        if (stored.kind() == Value.Kind.BOOLEAN) {
            return "Compare it with `true` or `false`.";
        }
        return isNumber(stored.kind()) && text.matches("-?[0-9]+([.][0-9]+)?")
                ? "Write `" + text + "`, without quotes."
                : "Compare it with a value of that type.";
    }

    private Optional<Note> otherText(Sample<Value> sample, List<Value> values) {
        String wanted = ValueText.toString(constant.value());
        List<String> stored = values.stream()
                .filter(StringValue.class::isInstance)
                .map(value -> folding.apply(ValueText.toString(value)))
                .distinct()
                .toList();
        boolean equality = test == Test.EQUALS || test == Test.IS_AMONG || test == Test.HAS_ELEMENT;
        Optional<String> repair = equality ? nearValue(wanted, stored, sample.size()) : otherCase(wanted, stored);
        boolean canLookUp = folding == Folding.NONE && equality && test != Test.HAS_ELEMENT;
        if (repair.isEmpty() || (canLookUp && !sample.complete() && sampler.holds(key, constant.value()))) {
            return Optional.empty();
        }
        boolean whole =
                sample.complete() && stored.stream().allMatch(text -> text.length() < GraphSampler.LONGEST_TEXT / 2);
        return Optional.of(Note.of(
                "No " + key.owner().noun() + " has " + wanted() + " in `" + key.text() + "`",
                canLookUp || whole,
                repair.get()));
    }

    private Optional<String> nearValue(String wanted, List<String> stored, long entities) {
        List<String> near = NearValues.of(wanted, stored);
        if (!near.isEmpty()) {
            return Optional.of("Did you mean " + quoted(near, " or ") + "?");
        }
        List<String> otherKeys = sampler.keysHolding(key.owner(), constant.value()).stream()
                .filter(other -> !other.equals(key.key()))
                .toList();
        if (!otherKeys.isEmpty()) {
            return Optional.of("It is a value of " + Note.listed(otherKeys) + ".");
        }
        return stored.size() <= MOST_CHOICES && entities >= 2L * stored.size()
                ? Optional.of("Its values are " + quoted(stored, ", ") + ".")
                : Optional.empty();
    }

    private Optional<String> otherCase(String wanted, List<String> stored) {
        String lower = Folding.LOWER_CASE.apply(wanted);
        return stored.stream()
                .filter(text -> meets(Folding.LOWER_CASE.apply(text), lower))
                .findFirst()
                .map(text -> "Case matters: " + quoted(List.of(text), "") + " would match `toLower(" + key.text()
                        + ")` and " + quoted(List.of(lower), "") + ".");
    }

    private String wanted() {
        return constant.value().isNull() ? "…" : ValueText.brief(constant.value());
    }

    private static String quoted(List<String> texts, String separator) {
        return texts.stream()
                .map(text -> ValueText.brief(new StringValue(text)))
                .collect(Collectors.joining(separator));
    }

    private static String name(Value.Kind kind) {
        return kind.name().replace("DATE_TIME", "DATETIME").replace('_', ' ');
    }
}
