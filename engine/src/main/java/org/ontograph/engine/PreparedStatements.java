package org.ontograph.engine;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ontograph.cypher.routine.Library;

/** The statements that a connection ran last, by their text. */
final class PreparedStatements {
    private static final int MOST_STATEMENTS = 1000;
    private static final int MOST_CHARACTERS = 1 << 20;

    private final Library library;
    private final Map<String, Prepared> byText = new LinkedHashMap<>(16, 0.75f, true);
    private long characters;

    PreparedStatements(Library library) {
        this.library = library;
    }

    Library library() {
        return library;
    }

    Prepared get(String text) {
        Prepared prepared = byText.get(text);
        if (prepared == null) {
            prepared = new Prepared(text, library);
            byText.put(text, prepared);
            characters += text.length();
            evict();
        }
        return prepared;
    }

    private void evict() {
        Iterator<String> oldest = byText.keySet().iterator();
        while (byText.size() > MOST_STATEMENTS || characters > MOST_CHARACTERS) {
            characters -= oldest.next().length();
            oldest.remove();
        }
    }
}
