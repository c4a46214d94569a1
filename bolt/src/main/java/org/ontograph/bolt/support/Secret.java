package org.ontograph.bolt.support;

/** A password or token, which no message or log shows by accident. */
public record Secret(String value) {
    @Override
    public String toString() {
        return "(secret)";
    }
}
