package org.ontograph.commands.transaction;

import java.util.Base64;
import java.util.Optional;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackReader;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueReader;
import org.ontograph.packstream.ValueWriter;
import org.ontograph.store.sql.Sql;

/** Maps that a transaction keeps in PostgreSQL's settings. */
final class MapSettings {
    private MapSettings() {}

    static String encode(MapValue map) {
        PackWriter out = new PackWriter();
        new ValueWriter(out, Dialect.BOLT_6_1).write(map);
        return Base64.getEncoder().encodeToString(out.toByteArray());
    }

    static Optional<MapValue> read(String setting, Sql sql) {
        byte[] encoded = sql.one(
                "SELECT decode(coalesce(current_setting(?, true), ''), 'base64')", row -> row.getBytes(1), setting);
        return encoded.length == 0
                ? Optional.empty()
                : Optional.of(new ValueReader(new PackReader(encoded), Dialect.BOLT_6_1, Long.MAX_VALUE).readMap());
    }
}
