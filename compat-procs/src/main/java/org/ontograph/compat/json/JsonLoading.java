package org.ontograph.compat.json;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import com.jayway.jsonpath.JsonPathException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.compat.function.ApocJsonReader;
import org.ontograph.compat.function.JsonPaths;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.CsvSource;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.load.json}, from the import folder or from bytes. It fetches nothing. */
public final class JsonLoading {
    private JsonLoading() {}

    public static List<Procedure> all() {
        return List.of(
                loading("json", "Gives the objects of a JSON file in the import folder.", ANY)
                        .yields(MAP, "value")
                        .perRow((arguments, context) -> Rows.each(documents(arguments, context)
                                .flatMap(JsonLoading::objects)
                                .toList())),
                loading("jsonArray", "Gives the arrays of a JSON file in the import folder.", STRING)
                        .yields(ANY, "value")
                        .perRow((arguments, context) -> Rows.each(documents(arguments, context)
                                .flatMap(document -> holdsObjects(document) ? objects(document) : Stream.of(document))
                                .toList())));
    }

    private static ProcedureBuilder loading(String name, String description, CypherType source) {
        return reading("apoc.load." + name, description)
                .takes("url", source)
                .takes("path", STRING, new StringValue(""))
                .takes("config", MAP, MapValue.EMPTY);
    }

    private static Stream<Value> documents(Value[] arguments, QueryContext context) {
        Config config = Config.of(arguments[2]);
        if (!config.string("compression", "NONE").equals("NONE")) {
            throw Status.ARGUMENT_ERROR.exception("`compression` is not supported. A file named *.gz is decompressed.");
        }
        String path = Read.stringOrEmpty(arguments[1], "path");
        return read(arguments[0], config.flag("failOnError", true), context).stream()
                .map(document -> path.isBlank() ? document : part(document, path, config, context));
    }

    private static List<Value> read(Value source, boolean failOnError, QueryContext context) {
        boolean compressed = source instanceof StringValue url && url.value().endsWith(".gz");
        try (InputStream file = open(source, context);
                InputStream json = compressed ? new GZIPInputStream(file) : file) {
            return ApocJsonReader.readAll(json, context.guard());
        } catch (IOException failure) {
            throw Status.EXTERNAL_RESOURCE_FAILED.exception("The file is not JSON: " + failure.getMessage(), failure);
        } catch (CypherException failure) {
            if (failOnError || failure.status() != Status.EXTERNAL_RESOURCE_FAILED) {
                throw failure;
            }
            return List.of();
        }
    }

    private static InputStream open(Value source, QueryContext context) {
        if (source instanceof BytesValue bytes) {
            return new ByteArrayInputStream(bytes.value());
        }
        String url = Read.string(source, "url");
        return context.service(CsvSource.class).bytes(url.contains(":") ? url : "file:///" + url);
    }

    private static Value part(Value document, String path, Config config, QueryContext context) {
        try {
            return JsonPaths.read(document, path, config.get("pathOptions"), context.guard());
        } catch (JsonPathException | IllegalArgumentException failure) {
            throw Status.ARGUMENT_ERROR.exception(String.valueOf(failure.getMessage()), failure);
        }
    }

    private static boolean holdsObjects(Value document) {
        return document instanceof ListValue list && list.size() > 0 && list.get(0) instanceof MapValue;
    }

    /** An array of objects is a row for each, and any other array one row, under the key {@code result}. */
    private static Stream<Value> objects(Value document) {
        if (document instanceof ListValue list && list.size() > 0 && !holdsObjects(list)) {
            return Stream.of(new MapValue(Map.of("result", list)));
        }
        return Read.list(document).stream()
                .map(object -> object.isNull() ? object : Read.as(MapValue.class, object, "value"));
    }
}
