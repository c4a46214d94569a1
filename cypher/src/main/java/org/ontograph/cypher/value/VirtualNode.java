package org.ontograph.cypher.value;

import java.util.List;
import java.util.Map;

/** A node that is stored nowhere. Each one made is a different node. */
public final class VirtualNode extends VirtualEntity implements NodeValue {
    private List<String> labels;

    public VirtualNode(List<String> labels, Map<String, Value> properties) {
        super(properties);
        this.labels = labels.stream().distinct().toList();
    }

    public void setLabels(List<String> all) {
        labels = all.stream().distinct().toList();
    }

    @Override
    public List<String> labels() {
        return labels;
    }

    @Override
    public Kind kind() {
        return Kind.NODE;
    }
}
