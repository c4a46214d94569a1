package org.ontograph.cypher.result;

/** Whether a statement reads, writes or does both. Whatever changes anything, the schema too, writes. */
public enum QueryType {
    READ("r"),
    WRITE("w"),
    READ_WRITE("rw");

    private final String code;

    QueryType(String code) {
        this.code = code;
    }

    public String code() {
        return code;
    }
}
