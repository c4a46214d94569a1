package org.ontograph.search.text.memory;

import java.util.Arrays;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** The documents that hold one term, in ascending order, with the term's positions in each. */
final class Postings {
    private int[] documents = new int[1];
    /** The positions in the i-th document run from {@code starts[i]} to {@code starts[i + 1]}. */
    private int[] starts = new int[2];

    private int[] positions = new int[1];
    private int size;

    void add(int document, int[] at, int frequency) {
        int start = starts[size];
        documents = ArrayUtil.grow(documents, size + 1);
        starts = ArrayUtil.grow(starts, size + 2);
        positions = ArrayUtil.grow(positions, start + frequency);
        System.arraycopy(at, 0, positions, start, frequency);
        documents[size++] = document;
        starts[size] = start + frequency;
    }

    int documentCount() {
        return size;
    }

    int occurrenceCount() {
        return starts[size];
    }

    PostingsEnum iterator() {
        return new PostingsIterator();
    }

    private final class PostingsIterator extends PostingsEnum {
        private int index = -1;
        private int document = -1;
        private int positionsRead;

        @Override
        public int docID() {
            return document;
        }

        @Override
        public int nextDoc() {
            return moveTo(index + 1);
        }

        /** Gallops, since the target is usually near. */
        @Override
        public int advance(int target) {
            int from = index + 1;
            int step = 1;
            while (from + step < size && documents[from + step] < target) {
                from += step;
                step *= 2;
            }
            int found = Arrays.binarySearch(documents, Math.min(from, size), Math.min(from + step, size), target);
            return moveTo(found >= 0 ? found : -found - 1);
        }

        private int moveTo(int next) {
            index = next;
            positionsRead = 0;
            document = next < size ? documents[next] : NO_MORE_DOCS;
            return document;
        }

        @Override
        public int freq() {
            return starts[index + 1] - starts[index];
        }

        @Override
        public int nextPosition() {
            return positions[starts[index] + positionsRead++];
        }

        @Override
        public long cost() {
            return size;
        }

        @Override
        public int startOffset() {
            return -1;
        }

        @Override
        public int endOffset() {
            return -1;
        }

        @Override
        public @Nullable BytesRef getPayload() {
            return null;
        }
    }
}
