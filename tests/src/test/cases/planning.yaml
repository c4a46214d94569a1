# Model-written cases in which a rewrite of the plan could change the answer, recorded from Neo4j 5.26.
cases:
- name: a condition on a shortest path's steps reads its bound ends
  steps:
  - run: CREATE (:A {cap:5})-[:R {w:1}]->(:M)-[:R {w:1}]->(:M)-[:R {w:1}]->(:B {cap:5})
    counters:
      nodes_created: 4
      relationships_created: 3
      properties_set: 5
      labels_added: 4
  - run: MATCH (a:A), (b:B) WITH a, b MATCH p = shortestPath((a)-[:R*]->(b)) WHERE all(r IN relationships(p) WHERE r.w <= b.cap) RETURN length(p) AS l
    columns:
    - l
    rows:
    - '3'
  - run: MATCH (a:A), (b:B) WITH a, b MATCH p = shortestPath((a)-[:R*]->(b)) WHERE all(r IN relationships(p) WHERE r.w <= a.cap) RETURN length(p) AS l
    columns:
    - l
    rows:
    - '3'
  - run: MATCH (a:A), (b:B) WITH a, b MATCH p = SHORTEST 1 (a)(()-[r]->() WHERE r.w <= b.cap AND r.w <= a.cap)+(b) RETURN length(p) AS l
    columns:
    - l
    rows:
    - '3'
  - run: MATCH (a:A) WITH a MATCH p = ALL SHORTEST (a)(()-[r]->() WHERE r.w <= a.cap)+(b) RETURN length(p) AS l
    columns:
    - l
    rows:
    - '1'
    - '2'
    - '3'
- name: a hash join keeps a condition that is written twice
  steps:
  - run: CREATE (:A {k:1, x:5}), (:B {k:1, x:2})
    counters:
      nodes_created: 2
      properties_set: 4
      labels_added: 2
  - run: MATCH (a:A), (b:B) WHERE a.k + 1 = b.k + 1 AND a.x < b.x WITH a, b WHERE a.x < b.x RETURN count(*) AS c
    columns:
    - c
    rows:
    - '0'
  - run: MATCH (a:A), (b:B) WHERE a.k + 1 = b.k + 1 AND a.x < b.x AND a.x < b.x RETURN count(*) AS c
    columns:
    - c
    rows:
    - '0'
- name: a sorted and limited aggregate may contain an earlier one
  steps:
  - run: UNWIND [1, 1, 2] AS k RETURN k, count(*) + 1 AS a, toFloat(count(*) + 1) AS b ORDER BY b LIMIT 1
    columns:
    - k
    - a
    - b
    rows:
    - 2 | 2 | 2.0
  - run: UNWIND [1.0, 1.0, 2.6] AS x RETURN x, sum(x) / count(*) AS mean, round(sum(x) / count(*)) AS r ORDER BY r DESC LIMIT 1
    columns:
    - x
    - mean
    - r
    rows:
    - 2.6 | 2.6 | 3.0
- name: alternatives inside a shortest pattern hold before the choice
  steps:
  - run: CREATE (a:S)-[:R]->({k:0})-[:R]->(b:T), (a)-[:R]->({k:1})-[:R]->()-[:R]->(b)
    counters:
      nodes_created: 5
      relationships_created: 5
      properties_set: 2
      labels_added: 2
  - run: MATCH p = SHORTEST 1 (:S)-->+(m WHERE m.k = 1 OR m.k = 2)-->+(:T) RETURN length(p) AS l
    columns:
    - l
    rows:
    - '3'
- name: a subquery in a loop runs for each element
  steps:
  - run: WITH [i IN range(1, 3) | COLLECT { RETURN randomUUID() }[0]] AS ids UNWIND ids AS id RETURN count(DISTINCT id) AS c
    columns:
    - c
    rows:
    - '3'
  - run: UNWIND [0] AS z WITH z, range(1, z) AS l RETURN [i IN l | COLLECT { RETURN 1 / z }] AS l
    columns:
    - l
    rows:
    - '[]'
- name: a nested subquery that is not read to its end gives its memory back
  steps:
  - run: RETURN size([i IN range(1, 2000) WHERE EXISTS { CALL (i) { UNWIND range(1, 3000) AS x RETURN x ORDER BY x + i DESC } RETURN x }]) AS n
    columns:
    - n
    rows:
    - '2000'
- name: many rows each seek a long list
  steps:
  - run: CREATE INDEX FOR (n:P) ON (n.id)
    counters:
      indexes_added: 1
  - run: UNWIND range(1, 50) AS i CREATE (:P {id:i * 100})
    counters:
      nodes_created: 50
      properties_set: 50
      labels_added: 50
  - run: UNWIND range(1, 40) AS i MATCH (n:P) WHERE n.id IN range(i * 100, i * 100 + 2000) RETURN count(n) AS c, sum(n.id) AS s
    columns:
    - c
    - s
    rows:
    - 785 | 2265000
- name: a lookup by a dynamic label sees all earlier writes
  steps:
  - run: UNWIND range(1, 2000) AS i CREATE (:A {id:i})
    counters:
      nodes_created: 2000
      properties_set: 2000
      labels_added: 2000
  - run: WITH ['B'][0] AS l MATCH (a:A) SET a:B WITH a, l MATCH (b:$(l) {id:2001 - a.id}) RETURN count(*) AS c
    columns:
    - c
    rows:
    - '2000'
    counters:
      labels_added: 2000
  - run: WITH ['A'][0] AS l MATCH (a:A) SET a.k = a.id WITH a, l MATCH (b:$(l) {k:2001 - a.id}) RETURN count(*) AS c
    columns:
    - c
    rows:
    - '2000'
    counters:
      properties_set: 2000
- name: a unique key is handed from one node to another
  steps:
  - run: CREATE CONSTRAINT FOR (n:U) REQUIRE n.k IS UNIQUE
    counters:
      constraints_added: 1
  - run: CREATE (:U {k:1}), (:U {k:2}), (:U {k:3})
    counters:
      nodes_created: 3
      properties_set: 3
      labels_added: 3
  - run: MATCH (n:U) WITH n ORDER BY n.k DESC SET n.k = n.k + 1
    counters:
      properties_set: 3
  - run: MATCH (a:U {k:2}), (b:U {k:4}) REMOVE b.k SET a.k = 4
    counters:
      properties_set: 2
  - run: MATCH (n:U) RETURN n.k AS k ORDER BY k
    columns:
    - k
    rows:
    - '3'
    - '4'
    - 'null'
  - run: MATCH (n:U) SET n.k = 7
    error: Neo.ClientError.Schema.ConstraintValidationFailed
  - run: MATCH (n:U) RETURN n.k AS k ORDER BY k
    columns:
    - k
    rows:
    - '3'
    - '4'
    - 'null'
- name: a random condition is drawn for the rows of its own clause
  steps:
  - run: CREATE (p:P) WITH p UNWIND range(1, 100) AS i CREATE (p)-[:K]->()
    counters:
      nodes_created: 101
      relationships_created: 100
      labels_added: 1
  - run: MATCH (p:P) WHERE rand() < 0.5 MATCH (p)-[:K]->(f) RETURN count(f) % 100 AS rest
    columns:
    - rest
    rows:
    - '0'
- name: a count leaves out the nulls that a later optional pattern starts from
  steps:
  - run: CREATE (:P {id:1})-[:K]->(:P {id:2})-[:K]->(:P {id:3})
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 3
      labels_added: 3
  - run: UNWIND [null] AS z OPTIONAL MATCH (z)-[:K]->(c) RETURN count(z) AS n
    columns:
    - n
    rows:
    - '0'
  - run: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b) OPTIONAL MATCH (b)-[:K]->(c) RETURN a.id, count(b), count(c), collect(DISTINCT b.id)
    columns:
    - a.id
    - count(b)
    - count(c)
    - collect(DISTINCT b.id)
    rows:
    - 1 | 1 | 1 | [2]
    - 2 | 1 | 0 | [3]
    - 3 | 0 | 0 | []
  - run: MATCH (a:P) OPTIONAL MATCH (a)-[:K]->(b) WITH DISTINCT b OPTIONAL MATCH (b)-[:K]->(c) RETURN count(b) AS n
    columns:
    - n
    rows:
    - '2'
  - run: OPTIONAL MATCH (z:Nope) MATCH (a:P)-[:K]->(b) WHERE NOT (b)--(z) RETURN count(z) AS n
    columns:
    - n
    rows:
    - '0'
- name: a bound list of relationships is followed and not searched for
  steps:
  - run: UNWIND range(1, 7) AS i CREATE (:P {id:i})
    counters:
      nodes_created: 7
      properties_set: 7
      labels_added: 7
  - run: MATCH (a:P), (b:P) WHERE a.id < b.id CREATE (a)-[:K]->(b)
    counters:
      relationships_created: 21
  - run: MATCH (a:P {id:4})-[r:K*2]->() WITH r, a MATCH (a)-[r*]-(y) RETURN y.id
    columns:
    - y.id
    rows:
    - '6'
    - '7'
    - '7'
