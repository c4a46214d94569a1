package org.ontograph.cypher.value;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Evenly spaced integers, computed as they are read. */
public final class IntegerRange extends AbstractList<Value> implements RandomAccess {
    private final long first;
    private final long step;
    private final int size;

    public IntegerRange(long first, long step, int size) {
        this.first = first;
        this.step = step;
        this.size = size;
    }

    @Override
    public Value get(int index) {
        return new IntegerValue(first + Objects.checkIndex(index, size) * step);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public List<Value> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new IntegerRange(first + from * step, step, to - from);
    }

    @Override
    public boolean contains(Object candidate) {
        if (!(candidate instanceof NumberValue number)) {
            return false;
        }
        long integer = number instanceof IntegerValue exact ? exact.value() : (long) number.asDouble();
        long index =
                step > 0 ? Long.divideUnsigned(integer - first, step) : Long.divideUnsigned(first - integer, -step);
        return index >= 0 && index < size && get((int) index).equals(number);
    }
}
