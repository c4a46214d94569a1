package org.ontograph.store.mapped.read;

import java.util.List;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.store.mapped.sql.ElementKey;

final class MappedNode extends MappedEntity implements NodeValue {
    MappedNode(HandleBatch batch, ElementKey key) {
        super(batch, key);
    }

    @Override
    public List<String> labels() {
        return table().labels();
    }
}
