package org.ontograph.bench;

import java.util.List;
import java.util.Map;

/** The writes to a graph of people. */
final class WriteRows {
    private static final int BATCH = 5000;
    private static final String CLEAN_NODES =
            "MATCH (n:Scratch) CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 10000 ROWS";
    private static final String CREATE = "UNWIND $rows AS row CREATE (n:Scratch {id: row.id, name: row.name})";

    private WriteRows() {}

    static List<Workload> of(int people) {
        Write.RowMaker row = (id, random) -> Map.of(
                "id", id,
                "name", Documents.word(random.nextInt(50_000)),
                "a", random.nextInt(people),
                "b", random.nextInt(people));
        String ends = "UNWIND $rows AS row MATCH (a:Person {id: row.a}), (b:Person {id: row.b}) ";
        return List.of(
                new Write(
                        "One MERGE",
                        0,
                        row,
                        null,
                        "MERGE (n:Scratch {id: $id}) ON CREATE SET n.name = 'new'",
                        CLEAN_NODES),
                new Write("UNWIND 5,000 nodes", BATCH, row, null, CREATE, CLEAN_NODES),
                new Write(
                        "UNWIND 5,000 relationships",
                        BATCH,
                        row,
                        null,
                        ends + "CREATE (a)-[:MET {id: row.id}]->(b)",
                        "MATCH ()-[m:MET]->() CALL (m) { DELETE m } IN TRANSACTIONS OF 10000 ROWS"),
                new Write(
                        "UNWIND 5,000 MERGE, half new",
                        BATCH,
                        row,
                        "UNWIND $rows AS row WITH row WHERE row.id % 2 = 0 CREATE (:Scratch {id: row.id})",
                        "UNWIND $rows AS row MERGE (n:Scratch {id: row.id}) SET n.name = row.name",
                        CLEAN_NODES),
                new Write(
                        "DETACH DELETE 2,000 nodes",
                        2000,
                        row,
                        ends + "CREATE (a)-[:MET]->(:Scratch {id: row.id})-[:MET]->(b)",
                        "MATCH (n:Scratch) DETACH DELETE n",
                        CLEAN_NODES));
    }
}
