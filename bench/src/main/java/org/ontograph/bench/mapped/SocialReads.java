package org.ontograph.bench.mapped;

import java.util.List;

/** Questions to the tables of {@code social.sql}, after the fixed-length reads of LDBC's interactive workload. */
final class SocialReads {
    private static final int PERSONS = 1000;
    private static final int MESSAGES = 200_000;

    private static final String BOTH_WAYS =
            "(SELECT person1_id AS id, person2_id AS friend, created FROM knows UNION ALL SELECT person2_id, person1_id, created FROM knows)";

    static final List<TwinRead> ALL = List.of(
            TwinRead.fixed(
                    "IS1 a profile",
                    PERSONS,
                    "MATCH (p:Person {id: $id})-[:CITY]->(c) RETURN p.first_name, p.last_name, p.birthday, p.ip, c.id, p.created",
                    "SELECT first_name, last_name, birthday, ip, city_id, created FROM person WHERE id = $id"),
            TwinRead.fixed(
                    "IS3 friends",
                    PERSONS,
                    "MATCH (:Person {id: $id})-[k:KNOWS]-(f) RETURN f.id, f.first_name, f.last_name, k.created ORDER BY k.created DESC, f.id",
                    "SELECT f.id, first_name, last_name, k.created FROM " + BOTH_WAYS
                            + " k JOIN person f ON f.id = friend WHERE k.id = $id ORDER BY 4 DESC, 1"),
            TwinRead.fixed(
                    "IS5 a message's creator",
                    MESSAGES,
                    "MATCH (:Message {id: $id})-[:CREATOR]->(p) RETURN p.id, p.first_name, p.last_name",
                    "SELECT p.id, first_name, last_name FROM message m JOIN person p ON p.id = creator_id WHERE m.id = $id"),
            TwinRead.fixed(
                    "IS7 replies",
                    MESSAGES,
                    """
                    MATCH (a)<-[:CREATOR]-(m:Message {id: $id})<-[:PARENT]-(c)-[:CREATOR]->(p)
                    RETURN c.id, c.content, p.first_name, EXISTS { (a)-[:KNOWS]-(p) } ORDER BY c.created DESC, c.id""",
                    "SELECT c.id, c.content, first_name, EXISTS (SELECT FROM " + BOTH_WAYS
                            + " k WHERE k.id = m.creator_id AND friend = p.id)"
                            + " FROM message m JOIN message c ON c.parent_id = m.id JOIN person p ON p.id = c.creator_id"
                            + " WHERE m.id = $id ORDER BY c.created DESC, c.id"),
            TwinRead.fixed(
                    "IC2 friends' recent messages",
                    PERSONS,
                    """
                    MATCH (:Person {id: $id})-[:KNOWS]-(f)<-[:CREATOR]-(m) WHERE m.created <= 1340000000000
                    RETURN f.id, f.first_name, m.id, coalesce(m.content, m.image_file) ORDER BY m.created DESC, m.id LIMIT 20""",
                    "SELECT f.id, first_name, m.id, coalesce(content, image_file) FROM " + BOTH_WAYS
                            + " k JOIN person f ON f.id = friend JOIN message m ON creator_id = friend"
                            + " WHERE k.id = $id AND m.created <= 1340000000000 ORDER BY m.created DESC, m.id LIMIT 20"),
            TwinRead.fixed(
                    "IC4 friends' topics",
                    PERSONS,
                    """
                    MATCH (:Person {id: $id})-[:KNOWS]-()<-[:CREATOR]-(m)-[:HAS_TAG]->(t) WHERE m.created < 1320000000000
                    WITH t, sum(CASE WHEN m.created >= 1310000000000 THEN 1 ELSE 0 END) AS fresh, count(*) AS uses WHERE fresh = uses
                    RETURN t.name, fresh ORDER BY fresh DESC, t.id LIMIT 10""",
                    "SELECT name, count(*) FROM " + BOTH_WAYS + " k JOIN message m ON creator_id = friend"
                            + " JOIN has_tag ON message_id = m.id JOIN tag t ON t.id = tag_id WHERE k.id = $id AND m.created < 1320000000000"
                            + " GROUP BY t.id HAVING min(m.created) >= 1310000000000 ORDER BY 2 DESC, t.id LIMIT 10"),
            TwinRead.fixed(
                    "IC7 recent likers",
                    PERSONS,
                    """
                    MATCH (me:Person {id: $id})<-[:CREATOR]-()<-[l:LIKES]-(p) WITH me, p, max(l.created) AS latest
                    RETURN p.id, p.last_name, latest, NOT (me)-[:KNOWS]-(p) ORDER BY latest DESC, p.id LIMIT 20""",
                    "SELECT p.id, last_name, latest, NOT EXISTS (SELECT FROM " + BOTH_WAYS
                            + " k WHERE k.id = $id AND friend = p.id)"
                            + " FROM (SELECT person_id, max(l.created) AS latest FROM message m JOIN likes l ON message_id = m.id"
                            + " WHERE creator_id = $id GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 20) l JOIN person p ON p.id = person_id ORDER BY 3 DESC, 1"),
            TwinRead.fixed(
                    "IC8 recent replies",
                    PERSONS,
                    """
                    MATCH (:Person {id: $id})<-[:CREATOR]-()<-[:PARENT]-(c)-[:CREATOR]->(p)
                    RETURN p.id, p.first_name, c.created, c.id, c.content ORDER BY c.created DESC, c.id LIMIT 20""",
                    """
                    SELECT p.id, first_name, c.created, c.id, c.content FROM message m JOIN message c ON c.parent_id = m.id
                    JOIN person p ON p.id = c.creator_id WHERE m.creator_id = $id AND c.id <> m.id ORDER BY 3 DESC, 4 LIMIT 20"""),
            TwinRead.fixed(
                    "IC9 recent messages within two steps",
                    PERSONS,
                    """
                    MATCH (me:Person {id: $id})-[:KNOWS*1..2]-(f) WHERE f <> me WITH DISTINCT f
                    MATCH (f)<-[:CREATOR]-(m) WHERE m.created < 1300000000000
                    RETURN f.id, f.first_name, m.id, m.content ORDER BY m.created DESC, m.id LIMIT 20""",
                    "WITH friends AS (SELECT friend FROM " + BOTH_WAYS
                            + " k WHERE id = $id) SELECT f.id, first_name, m.id, content"
                            + " FROM (TABLE friends UNION SELECT k.friend FROM friends JOIN " + BOTH_WAYS
                            + " k ON k.id = friends.friend WHERE k.friend <> $id) near JOIN person f ON f.id = friend"
                            + " JOIN message m ON creator_id = friend WHERE m.created < 1300000000000 ORDER BY m.created DESC, m.id LIMIT 20"),
            TwinRead.fixed(
                    "IC10 friends of friends who are no friends",
                    PERSONS,
                    """
                    MATCH (me:Person {id: $id})-[:KNOWS]-()-[:KNOWS]-(p) WHERE p <> me AND NOT (me)-[:KNOWS]-(p)
                    RETURN p.id, count(*) AS shared ORDER BY shared DESC, p.id LIMIT 10""",
                    "SELECT b.friend, count(*) FROM " + BOTH_WAYS + " a JOIN " + BOTH_WAYS + " b ON b.id = a.friend"
                            + " WHERE a.id = $id AND b.friend <> a.id AND NOT EXISTS (SELECT FROM " + BOTH_WAYS
                            + " k WHERE k.id = $id AND k.friend = b.friend) GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10"),
            TwinRead.deep(
                    "persons within four steps",
                    PERSONS,
                    "MATCH (me:Person {id: $id})-[:KNOWS*0..4]-(p) RETURN count(DISTINCT p)",
                    "WITH RECURSIVE near (id, steps) AS (SELECT $id::int8, 0 UNION SELECT friend, steps + 1 FROM near JOIN "
                            + BOTH_WAYS + " k USING (id) WHERE steps < 4) SELECT count(DISTINCT id) FROM near"),
            TwinRead.deep(
                    "all who can be reached",
                    PERSONS,
                    "MATCH (me:Person {id: $id})-[:KNOWS*0..]-(p) RETURN count(DISTINCT p)",
                    "WITH RECURSIVE near (id) AS (SELECT $id::int8 UNION SELECT friend FROM near JOIN " + BOTH_WAYS
                            + " k USING (id)) SELECT count(*) FROM near"),
            TwinRead.deep(
                    "IC13 the shortest path",
                    PERSONS,
                    "MATCH p = shortestPath((:Person {id: $id})-[:KNOWS*]-(:Person {id: 1400})) RETURN length(p)",
                    "WITH RECURSIVE near (id, steps) AS (SELECT $id::int8, 0 UNION SELECT friend, steps + 1 FROM near JOIN "
                            + BOTH_WAYS
                            + " k USING (id) WHERE steps < 10) SELECT steps FROM near WHERE id = 1400 LIMIT 1"));

    private SocialReads() {}
}
