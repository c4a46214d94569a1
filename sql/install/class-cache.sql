-- Makes the archive of loaded classes, from a new backend that has run typical statements.

SELECT pg_catalog.pg_stat_file(:'class_archive', true) IS NULL AS is_missing \gset
\if :is_missing
    \connect
    BEGIN;
    SET LOCAL search_path = pg_catalog, pg_temp;
    SET LOCAL client_min_messages = error;
    SELECT set_config('pljava.vmoptions', '-XX:+RecordDynamicDumpInfo ' || :'uncached_vmoptions', false)
        AS training \gset
    SELECT md5(random()::text) AS scratch \gset
    SELECT public.og_create_graph(:'scratch') AS created \gset
    SELECT count(public.og_cypher_json(:'scratch', statement, '{"name": "a", "rows": [{"name": "b", "age": 1.5}]}')) AS ran
    FROM string_to_table($cypher$
        CREATE CONSTRAINT FOR (p:Person) REQUIRE p.name IS UNIQUE;
        CREATE FULLTEXT INDEX names FOR (p:Person) ON EACH [p.name];
        CREATE (:Person {name: $name, born: date('2000-01-01')})-[:KNOWS {since: datetime()}]->(:Person {name: 'c'});
        UNWIND $rows AS row MERGE (p:Person {name: row.name}) ON CREATE SET p += row
            WITH p MATCH (q:Person {name: $name}) MERGE (p)-[r:KNOWS]->(q) SET r.n = coalesce(r.n, 0) + 1 RETURN p, r;
        MATCH (p:Person {name: $name})-[:KNOWS]->(q) WHERE q.name STARTS WITH 'c' OR q.age > 1
            RETURN q.name ORDER BY q.name LIMIT 10;
        MATCH (p:Person) OPTIONAL MATCH (p)-[:KNOWS*1..3]-(q) WITH p, count(DISTINCT q) AS n, collect(q.name) AS names
            RETURN p {.name, n}, [x IN names | toUpper(x)], CASE WHEN EXISTS { (p)-->() } THEN 1 END ORDER BY n DESC;
        MATCH path = shortestPath((:Person {name: 'b'})-[*]-(:Person {name: 'c'})) RETURN path;
        CALL db.index.fulltext.queryNodes('names', 'b') YIELD node, score RETURN node, score;
        CALL apoc.meta.schema();
        SHOW INDEXES;
        MATCH (p:Person) REMOVE p.age DETACH DELETE p
    $cypher$, ';') AS statement \gset
    SELECT ontograph.write_class_cache(:'class_archive') AS written \gset
    ROLLBACK;
\endif
