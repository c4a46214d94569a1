package org.ontograph.search.text.analysis;

import com.carrotsearch.hppc.IntArrayList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.OutputStreamDataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * One entity's indexed properties as terms with their positions, which a {@code tsvector} cannot hold exactly.
 *
 * <p>The encoding is part of the storage format. For each field: its number of tokens and of distinct terms, and for
 * each term its UTF-8 length and bytes, its frequency and the gaps between its positions; all numbers as varints.
 */
public final class DocumentTokens {
    /** Is told of a document's parts in the order of the encoding. */
    public interface Visitor {
        void field(int field, int length);

        /** The arguments are reused; only the first {@code frequency} positions count. */
        void term(int field, BytesRef term, int[] positions, int frequency);
    }

    private DocumentTokens() {}

    /** @param fields the texts of each field: none, one, or the strings of a list */
    public static byte[] encode(TextAnalyzer analyzer, List<List<String>> fields) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutput out = new OutputStreamDataOutput(bytes);
        try {
            for (List<String> texts : fields) {
                Map<String, IntArrayList> field = analyze(analyzer, texts);
                out.writeVInt(length(field));
                out.writeVInt(field.size());
                for (Map.Entry<String, IntArrayList> term : field.entrySet()) {
                    IntArrayList positions = term.getValue();
                    out.writeString(term.getKey());
                    out.writeVInt(positions.size());
                    for (int i = 0; i < positions.size(); i++) {
                        out.writeVInt(positions.get(i) - (i == 0 ? 0 : positions.get(i - 1)));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static void decode(byte[] encoded, Visitor visitor) {
        ByteArrayDataInput in = new ByteArrayDataInput(encoded);
        BytesRef term = new BytesRef(encoded);
        int[] positions = new int[8];
        for (int field = 0; !in.eof(); field++) {
            visitor.field(field, in.readVInt());
            for (int terms = in.readVInt(); terms > 0; terms--) {
                term.length = in.readVInt();
                term.offset = in.getPosition();
                in.skipBytes(term.length);
                int frequency = in.readVInt();
                if (frequency > positions.length) {
                    positions = new int[Math.min(frequency, encoded.length)];
                }
                for (int i = 0; i < frequency; i++) {
                    positions[i] = in.readVInt() + (i == 0 ? 0 : positions[i - 1]);
                }
                visitor.term(field, term, positions, frequency);
            }
        }
    }

    private static int length(Map<String, IntArrayList> field) {
        return field.values().stream().mapToInt(IntArrayList::size).sum();
    }

    static Map<String, IntArrayList> analyze(TextAnalyzer analyzer, List<String> texts) {
        Map<String, IntArrayList> terms = new HashMap<>();
        int position = -1;
        for (String text : texts) {
            try (TokenStream stream = analyzer.lucene().tokenStream("", text)) {
                CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
                PositionIncrementAttribute step = stream.addAttribute(PositionIncrementAttribute.class);
                stream.reset();
                while (stream.incrementToken()) {
                    position += step.getPositionIncrement();
                    terms.computeIfAbsent(term.toString(), first -> new IntArrayList(1))
                            .add(position);
                }
                stream.end();
                position += step.getPositionIncrement();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return terms;
    }
}
