package org.ontograph.transfer.graphml;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.SourceLocation;
import org.ontograph.transfer.TransferException;
import org.ontograph.transfer.csv.CsvOptions;
import org.ontograph.transfer.csv.FieldParsers;

/** One pass over a GraphML document, which gives nodes or edges their typed data. */
final class GraphmlReader {
    private static final Set<String> CAPTIONS = Set.of("NodeLabel", "EdgeLabel", "Label.Text");

    record Element(String tag, Map<String, String> attributes, Map<String, Value> properties, SourceLocation place) {
        String required(String attribute) {
            String value = attributes.get(attribute);
            if (value == null) {
                throw new TransferException(place + ": the " + tag + " has no " + attribute + ".");
            }
            return value;
        }
    }

    /** Some tools give a key for nodes and one for edges the same id. */
    private record KeyId(String domain, String id) {}

    private record Key(String name, Function<String, Value> parser, boolean isText) {}

    /** @param isDrawing whether it has elements, of which the text is only the caption */
    private record Content(String text, boolean isDrawing) {}

    private final XMLStreamReader xml;
    private final String file;
    private final Map<KeyId, Key> keys = new HashMap<>();
    private final Map<String, Map<String, Value>> defaults = new HashMap<>();
    private final Deque<Element> open = new ArrayDeque<>();

    GraphmlReader(XMLStreamReader xml, String file) {
        this.xml = xml;
        this.file = file;
    }

    void read(String wanted, Consumer<Element> elements) throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == START_ELEMENT) {
                start(wanted);
            } else if (event == END_ELEMENT) {
                Element ended = open.pop();
                if (ended.tag().equals(wanted)) {
                    defaults.getOrDefault(wanted, Map.of()).forEach(ended.properties()::putIfAbsent);
                    defaults.getOrDefault("all", Map.of()).forEach(ended.properties()::putIfAbsent);
                    ended.properties().values().removeIf(Value::isNull);
                    elements.accept(ended);
                }
            }
        }
    }

    private void start(String wanted) throws XMLStreamException {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        Element element = new Element(
                xml.getLocalName(),
                attributes,
                new LinkedHashMap<>(),
                new SourceLocation(file, xml.getLocation().getLineNumber()));
        Element parent = open.peek();
        if (parent == null && !element.tag().equals("graphml")) {
            throw new TransferException(
                    element.place() + ": this is XML, but not GraphML: it starts with <" + element.tag() + ">.");
        }
        try {
            switch (element.tag()) {
                case "hyperedge" ->
                    throw new IllegalArgumentException(
                            "a hyperedge cannot be stored, since a relationship has two ends.");
                case "key" -> {
                    declare(element);
                    open.push(element);
                }
                case "default", "data" -> {
                    Content content = content();
                    if (parent != null && parent.tag().equals("key")) {
                        Key key = key(domainOf(parent), parent.required("id"));
                        if (!content.isDrawing() && !content.text().isBlank()) {
                            defaults.computeIfAbsent(domainOf(parent), domain -> new LinkedHashMap<>())
                                    .put(key.name(), value(key, content.text()));
                        }
                    } else if (parent != null && parent.tag().equals(wanted)) {
                        add(parent, element.required("key"), content);
                    }
                }
                default -> open.push(element);
            }
        } catch (IllegalArgumentException failure) {
            throw new TransferException(element.place() + ": " + failure.getMessage(), failure);
        }
    }

    private void declare(Element key) {
        String id = key.required("id");
        String list = key.attributes().get("attr.list");
        String type = list != null ? list + "[]" : key.attributes().getOrDefault("attr.type", "string");
        keys.put(
                new KeyId(domainOf(key), id),
                new Key(key.attributes().getOrDefault("attr.name", id), parser(type), type.equals("string")));
    }

    private static Function<String, Value> parser(String type) {
        Function<String, Value> parser = FieldParsers.of(type, Map.of(), CsvOptions.DEFAULTS);
        // XML Schema has spellings of its own.
        Map<String, String> spellings = type.equals("boolean")
                ? Map.of("1", "true", "0", "false")
                : type.equals("string") ? Map.of() : Map.of("INF", "Infinity", "-INF", "-Infinity", "nan", "NaN");
        return text -> parser.apply(spellings.getOrDefault(text.strip(), text));
    }

    private static String domainOf(Element key) {
        return key.attributes().getOrDefault("for", "all");
    }

    /** APOC declares no keys unless it is asked for types. */
    private Key key(String domain, String id) {
        Key key = keys.getOrDefault(new KeyId(domain, id), keys.get(new KeyId("all", id)));
        return key != null ? key : new Key(id, StringValue::new, true);
    }

    private void add(Element owner, String keyId, Content content) {
        if (content.isDrawing()) {
            if (!content.text().isBlank()) {
                owner.properties()
                        .putIfAbsent("label", new StringValue(content.text().strip()));
            }
            return;
        }
        // APOC gives labels and types both as an attribute and as data.
        boolean repeatsLabels = keyId.equals(owner.tag().equals("node") ? "labels" : "label")
                && content.text().equals(owner.attributes().get(keyId));
        if (!repeatsLabels) {
            Key key = key(owner.tag(), keyId);
            owner.properties().put(key.name(), value(key, content.text()));
        }
    }

    private static Value value(Key key, String text) {
        try {
            return !key.isText() && text.isBlank()
                    ? NullValue.NULL
                    : key.parser().apply(text);
        } catch (IllegalArgumentException failure) {
            throw new IllegalArgumentException("in '" + key.name() + "', " + failure.getMessage(), failure);
        }
    }

    /** Reads up to the end of the current element. */
    private Content content() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        StringBuilder caption = new StringBuilder();
        Deque<String> inside = new ArrayDeque<>();
        boolean isDrawing = false;
        for (int event = xml.next(); event != END_ELEMENT || !inside.isEmpty(); event = xml.next()) {
            if (event == START_ELEMENT) {
                inside.push(xml.getLocalName());
                isDrawing = true;
            } else if (event == END_ELEMENT) {
                if (CAPTIONS.contains(inside.pop())) {
                    caption.append('\n');
                }
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                if (inside.isEmpty()) {
                    text.append(xml.getText());
                } else if (CAPTIONS.contains(inside.peek())) {
                    caption.append(xml.getText());
                }
            }
        }
        // Text with markup in it is no drawing, and must not be lost without a word.
        if (isDrawing && !text.toString().isBlank()) {
            throw new IllegalArgumentException("the data mixes text and elements. Escape its < as &lt;.");
        }
        return new Content((isDrawing ? caption : text).toString(), isDrawing);
    }
}
