package org.ontograph.store.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.sql.PackedRows;

/** The entities with some labels, or of one type, in the order of their ids. Holds one page of them at a time. */
final class Scan<T extends EntityValue> implements Cursor<T> {
    private static final int BATCH = 1024;
    private static final int LARGEST_PAGE = 64 * BATCH;

    /** More than any row takes, since large properties stay behind. */
    private static final int ROW_BYTES = 1300;

    private final ReadScope scope;
    private final RowDecoder<T> decoder;
    private final List<String> labelsOrType;
    private @Nullable PackedRows page;

    /** The first page is small, in case the reader wants only a few rows. */
    private int pageSize = BATCH;

    private int readFromPage;
    private long lastId = -1;

    Scan(ReadScope scope, RowDecoder<T> decoder, List<String> labelsOrType) {
        this.scope = scope;
        this.decoder = decoder;
        this.labelsOrType = labelsOrType;
    }

    @Override
    public List<T> next() {
        Handles handles = scope.entities().newHandles();
        List<T> batch = new ArrayList<>();
        while (batch.isEmpty()) {
            PackedRows rows = pageWithRows();
            if (rows == null) {
                break;
            }
            while (rows.hasNext() && batch.size() < BATCH) {
                T entity = decoder.read(rows, handles);
                readFromPage++;
                lastId = entity.id();
                if (!entity.isDeleted()) {
                    batch.add(entity);
                }
            }
        }
        return batch;
    }

    private @Nullable PackedRows pageWithRows() {
        if (page == null) {
            page = fetch();
        } else if (!page.hasNext() && readFromPage == pageSize) {
            pageSize = (int) Math.max(BATCH, Math.min(LARGEST_PAGE, scope.sql().largestResult() / ROW_BYTES));
            readFromPage = 0;
            page = fetch();
        }
        return page.hasNext() ? page : null;
    }

    private PackedRows fetch() {
        String rows = "SELECT " + decoder.fields() + " FROM (SELECT * FROM " + scope.visible(decoder.entity())
                + " e WHERE " + Predicates.scans(decoder.entity(), "e", labelsOrType) + " AND e.id > ?";
        String limit = " LIMIT " + pageSize + ") e";
        if (decoder.entity() == Entity.NODE || labelsOrType.isEmpty()) {
            return scope.sql().packed(rows + " ORDER BY e.id" + limit, lastId);
        }
        String byBlock = " AND %1$s >= %2$s ORDER BY %1$s, e.id"
                .formatted(Predicates.block("e.id"), Predicates.block("?::int8"));
        return scope.sql().packed(rows + byBlock + limit, lastId, lastId);
    }
}
