package org.ontograph.agents.check;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.agents.check.GraphSampler.Sample;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.semantic.NearestNames;
import org.ontograph.store.GraphSession;

/** Finds properties that are read from a label or a type that does not have them. */
record KeyCheck(GraphSampler sampler, Assumption.Key key) {
    Optional<Note> note() {
        if (isIndexed() || sampler.presence(key, GraphSampler.FEW).distinct().contains(true)) {
            return Optional.empty();
        }
        Sample<Boolean> sample = sampler.presence(key, GraphSampler.MANY);
        if (sample.size() == 0 || sample.distinct().contains(true)) {
            return Optional.empty();
        }
        List<String> keys = sampler.keys(key.owner());
        List<String> owners = Stream.concat(
                        sampler.owners(EntitySet.NODES, key.key()).stream()
                                .map(label -> GraphSampler.EdgePattern.node(List.of(label))),
                        sampler.owners(EntitySet.RELATIONSHIPS, key.key()).stream()
                                .map(type -> "[:" + ExpressionText.name(type) + "]"))
                .toList();
        String suggestion = NearestNames.suggestion(key.key(), keys);
        if (!sample.complete() && suggestion.isEmpty() && owners.isEmpty()) {
            // It is more likely rare than mistaken.
            return Optional.empty();
        }
        String repair = suggestion
                + (keys.isEmpty() ? " They have no properties." : " They have " + Note.listed(keys) + ".")
                + (owners.isEmpty() ? "" : " `" + key.key() + "` belongs to " + Note.listed(owners) + ".");
        return Optional.of(Note.of(
                "`" + key.text() + "` is null: no " + key.owner().noun() + " has that property",
                sample.complete(),
                repair.strip()));
    }

    /** An index shows that the property is meant to be there. */
    private boolean isIndexed() {
        return sampler.context().service(GraphSession.class).catalog().indexes().stream()
                .anyMatch(index -> index.entity() == key.owner().entity()
                        && index.properties().contains(key.key())
                        && !Collections.disjoint(
                                index.labelsOrTypes(), key.owner().names()));
    }
}
