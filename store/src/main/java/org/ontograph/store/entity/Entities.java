package org.ontograph.store.entity;

import java.util.List;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ElementIds;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;

/** What one statement's handles have in common. */
public final class Entities {
    private final EntityTable nodes;
    private final EntityTable relationships;
    private final LabelOrder labelOrder;
    private boolean outdated;

    /** The SQL must not flush: edits lie over whatever it reads. */
    public Entities(Sql sql, Tables tables, ElementIds elementIds) {
        labelOrder = new LabelOrder(sql, tables);
        nodes = new EntityTable(Entity.NODE, new RowLoader(sql, tables, Entity.NODE), elementIds::ofNode, labelOrder);
        relationships = new EntityTable(
                Entity.RELATIONSHIP,
                new RowLoader(sql, tables, Entity.RELATIONSHIP),
                elementIds::ofRelationship,
                labelOrder);
    }

    public Handles newHandles() {
        return new Handles(this);
    }

    public LabelOrder labelOrder() {
        return labelOrder;
    }

    public EntityTable nodes() {
        return nodes;
    }

    public EntityTable relationships() {
        return relationships;
    }

    public EntityTable tableOf(EntityValue entity) {
        return entity instanceof NodeValue ? nodes : relationships;
    }

    public int editCount() {
        return nodes.editCount() + relationships.editCount();
    }

    /** Frees the edits, which must all have been sent, and makes every handle read its row again. */
    public void forgetEdits() {
        nodes.forgetEdits();
        relationships.forgetEdits();
    }

    /** To be called when a lock shows that other transactions have committed. Every handle reads its row again. */
    public void outdate() {
        outdated = true;
        nodes.outdate();
        relationships.outdate();
    }

    /** Whether reads must now see later commits than those before the statement began, as only the tables do. */
    public boolean isOutdated() {
        return outdated;
    }

    /** To be called wherever the caller may commit. */
    public void assumeLocksReleased() {
        nodes.assumeLocksReleased();
        relationships.assumeLocksReleased();
    }

    /** What takes the handles back to now, once the database is back there too. */
    public Runnable undo() {
        List<Runnable> steps = List.of(nodes.undo(), relationships.undo());
        return () -> steps.forEach(Runnable::run);
    }
}
