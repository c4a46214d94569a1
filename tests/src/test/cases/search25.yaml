# Model-written cases of Cypher 25 that need a schema or commit, with the answers recorded from Neo4j 2026.10.
cases:
- name: SEARCH finds the nearest vectors
  steps:
  - run: 'CYPHER 25 CREATE (a:A {k: 1, v: [1.0, 0.0], a: 1, b: ''x''}), (b:A {k: 2, v: [1.0, 1.0], a: 2, b: ''y''}), (c:B {k: 3, v: [0.0, 1.0], a: 3}), (:A {k: 4}), (:C {k: 5, v: [1.0, 0.0]}), (a)-[:R {k: 1, v: [1.0, 0.0]}]->(b), (b)-[:S {k: 2, v: [0.0, 1.0]}]->(c)'
    counters:
      nodes_created: 5
      relationships_created: 2
      properties_set: 18
      labels_added: 5
  - run: 'CYPHER 25 CREATE VECTOR INDEX nodes FOR (n:A|B) ON n.v WITH [n.a, n.b] OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.quantization.type`: ''none'', `vector.default_search_expansion_factor`: 2}}'
    counters:
      indexes_added: 1
  - run: 'CYPHER 25 CREATE VECTOR INDEX links FOR ()-[r:R|S]-() ON r.v WITH [r.k] OPTIONS {indexConfig: {`vector.quantization.type`: ''none''}}'
    counters:
      indexes_added: 1
  - run: CYPHER 25 CALL db.awaitIndexes()
  - run: CYPHER 25 SHOW VECTOR INDEXES YIELD name, labelsOrTypes, properties, options RETURN name, labelsOrTypes, properties, options.indexConfig['vector.quantization.type'] AS type
    columns:
    - name
    - labelsOrTypes
    - properties
    - type
    rows:
    - "'links' | ['R', 'S'] | ['v', 'k'] | 'NONE'"
    - "'nodes' | ['A', 'B'] | ['v', 'a', 'b'] | 'NONE'"
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0.1] LIMIT 5) SCORE AS s RETURN n.k, round(s, 4) ORDER BY s DESC
    ordered: true
    columns:
    - n.k
    - round(s, 4)
    rows:
    - 1 | 0.9975
    - 2 | 0.887
    - 3 | 0.5498
  - run: MATCH (n:A) SEARCH n IN (VECTOR INDEX nodes FOR vector($q, 2, FLOAT32) LIMIT $k) RETURN n.k
    params:
      q:
      - 0.1
      - 1
      k: 2
    columns:
    - n.k
    rows:
    - '2'
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0.1] LIMIT 2) SCORE AS s WHERE s < 0.9 RETURN n.k
    columns:
    - n.k
    rows:
    - '2'
  - run: CYPHER 25 MATCH (n) WHERE n.k > 1 SEARCH n IN (VECTOR INDEX nodes FOR [1, 0.1] LIMIT 2) RETURN n.k
    columns:
    - n.k
    rows:
    - '2'
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0] LIMIT 0) RETURN n.k
    columns:
    - n.k
  - run: CYPHER 25 MATCH (m) OPTIONAL MATCH (n:A) SEARCH n IN (VECTOR INDEX nodes FOR m.v LIMIT 1) SCORE AS s RETURN m.k, n.k, round(s, 4)
    columns:
    - m.k
    - n.k
    - round(s, 4)
    rows:
    - 1 | 1 | 1.0
    - 2 | 2 | 1.0
    - 3 | null | null
    - 4 | null | null
    - 5 | 1 | 1.0
  - run: CYPHER 25 MATCH (n:A) MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [0, 1] LIMIT 2) RETURN n.k
    columns:
    - n.k
    rows:
    - '2'
  - run: CYPHER 25 MATCH (n:A) OPTIONAL MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [0, 1] LIMIT 2) SCORE AS s RETURN n.k, round(s, 4)
    columns:
    - n.k
    - round(s, 4)
    rows:
    - 1 | null
    - 2 | 0.8536
    - 4 | null
  - run: CYPHER 25 MATCH (m:A|B) MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR m.v WHERE n.a < m.a LIMIT 1) RETURN m.k, n.k
    columns:
    - m.k
    - n.k
    rows:
    - 2 | 1
    - 3 | 2
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0] WHERE n.b IS NULL AND 1 < n.a <= $most LIMIT 1) RETURN n.k
    params:
      most: 3
    columns:
    - n.k
    rows:
    - '3'
  - run: CYPHER 25 MATCH (node) SEARCH node IN (VECTOR INDEX nodes FOR [1, 0] WHERE node.b IN ['y', 'z'] LIMIT 1) MATCH (node)-->(m) RETURN node.k, m.k
    columns:
    - node.k
    - m.k
    rows:
    - 2 | 3
  - run: CYPHER 25 MATCH ()-[r]->() SEARCH r IN (VECTOR INDEX links FOR [1, 0] WHERE r.k > 1 LIMIT 1) RETURN type(r)
    columns:
    - type(r)
    rows:
    - "'S'"
  - run: CYPHER 25 MATCH ()-[r]-() SEARCH r IN (VECTOR INDEX links FOR [1, 0] LIMIT 1) RETURN r.k
    columns:
    - r.k
    rows:
    - '1'
    - '1'
  - run: CYPHER 25 MATCH (m:B) RETURN COLLECT { MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR m.v LIMIT 2) SCORE AS s RETURN n.k ORDER BY s DESC } AS near
    columns:
    - near
    rows:
    - '[3, 2]'
  - run: CYPHER 25 MATCH (n:C) SET n:B, n.v = [-1.0, 0.0]
    counters:
      properties_set: 1
      labels_added: 1
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [-1, 0] LIMIT 1) RETURN n.k
    columns:
    - n.k
    rows:
    - '5'
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0] LIMIT -1) RETURN n
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0] SKIP 1 LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0, 0] LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.TypeError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [0, 0] LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.ArgumentError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR 'a' LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 UNWIND ['a', 1] AS q MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR q LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.TypeError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nope FOR [1, 0] LIMIT 1) RETURN n
    error: Neo.ClientError.Schema.IndexNotFound
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX links FOR [1, 0] LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.TypeError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (FULLTEXT INDEX nodes FOR 'a' LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.ArgumentError
  - run: CYPHER 25 MATCH (n) SEARCH m IN (VECTOR INDEX nodes FOR [1, 0] LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR n.v LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 MATCH (n) SEARCH n IN (VECTOR INDEX nodes FOR [1, 0] LIMIT 1) SCORE AS n RETURN n
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 CREATE VECTOR INDEX twice FOR (n:A) ON n.v WITH [n.v]
    error: Neo.ClientError.Schema.RepeatedPropertyInCompositeSchema
  - run: 'CYPHER 25 CREATE VECTOR INDEX odd FOR (n:A) ON n.w OPTIONS {indexConfig: {`vector.quantization.type`: ''odd''}}'
    error: Neo.ClientError.General.InvalidArguments
  - run: 'CYPHER 25 CREATE VECTOR INDEX odd FOR (n:A) ON n.w OPTIONS {indexConfig: {`vector.default_search_expansion_factor`: 0.5}}'
    error: Neo.ClientError.General.InvalidArguments
- name: SEARCH finds text
  steps:
  - run: 'CYPHER 25 CREATE (:A {k: 1, t: ''red fox''}), (:A {k: 2, t: ''red red dog''}), (:A {k: 3, t: ''blue whale''})'
    counters:
      nodes_created: 3
      properties_set: 6
      labels_added: 3
  - run: CYPHER 25 CREATE FULLTEXT INDEX texts FOR (n:A) ON EACH [n.t]
    counters:
      indexes_added: 1
  - run: CYPHER 25 CALL db.awaitIndexes()
  - run: CYPHER 25 MATCH (n) SEARCH n IN (FULLTEXT INDEX texts FOR 'red' LIMIT 5) SCORE AS s RETURN n.k, round(s, 4) ORDER BY s DESC
    ordered: true
    columns:
    - n.k
    - round(s, 4)
    rows:
    - 2 | 0.2719
    - 1 | 0.2269
  - run: CYPHER 25 MATCH (n) SEARCH n IN (FULLTEXT INDEX texts FOR 'red' SKIP 1 LIMIT 1) RETURN n.k
    columns:
    - n.k
    rows:
    - '1'
  - run: CYPHER 25 MATCH (n) SEARCH n IN (FULLTEXT INDEX texts FOR 'dogs' WITH ANALYZER 'english' LIMIT 1) RETURN n.k
    columns:
    - n.k
    rows:
    - '2'
  - run: CYPHER 25 UNWIND ['whale', null, 'fox OR dog'] AS q MATCH (n) SEARCH n IN (FULLTEXT INDEX texts FOR q LIMIT 3) RETURN q, n.k
    columns:
    - q
    - n.k
    rows:
    - "'fox OR dog' | 1"
    - "'fox OR dog' | 2"
    - "'whale' | 3"
  - run: CYPHER 25 MATCH (n) SEARCH n IN (FULLTEXT INDEX texts FOR 'red' WHERE n.t = 'x' LIMIT 1) RETURN n
    error: Neo.ClientError.Statement.SyntaxError
- name: Cypher 25 words the schema differently
  steps:
  - run: CYPHER 25 CREATE CONSTRAINT key FOR (n:U) REQUIRE n.k IS UNIQUE
    counters:
      constraints_added: 1
  - run: 'CYPHER 25 CREATE (:U {k: 1, l: [''a''], d: datetime()})'
    counters:
      nodes_created: 1
      properties_set: 3
      labels_added: 1
  - run: CYPHER 25 SHOW CONSTRAINTS YIELD name, type, enforcedLabel, classification
    columns:
    - name
    - type
    - enforcedLabel
    - classification
    rows:
    - "'key' | 'NODE_PROPERTY_UNIQUENESS' | null | 'undesignated'"
  - run: CYPHER 5 SHOW CONSTRAINTS YIELD name, type
    columns:
    - name
    - type
    rows:
    - "'key' | 'UNIQUENESS'"
  - run: CYPHER 25 CALL db.schema.nodeTypeProperties() YIELD propertyName, propertyTypes
    columns:
    - propertyName
    - propertyTypes
    rows:
    - "'d' | ['ZONED DATETIME NOT NULL']"
    - "'k' | ['INTEGER NOT NULL']"
    - "'l' | ['LIST<STRING NOT NULL> NOT NULL']"
  - run: CYPHER 25 SHOW TRANSACTIONS YIELD startTime RETURN DISTINCT valueType(startTime) AS type
    columns:
    - type
    rows:
    - "'ZONED DATETIME NOT NULL'"
  - run: CYPHER 25 CALL dbms.components() YIELD name, versions WHERE name = 'Cypher' RETURN versions
    columns:
    - versions
    rows:
    - '[''5'', ''25'']'
- name: batches are retried only after passing failures
  steps:
  - run: 'CYPHER 25 UNWIND [1, 0, 2] AS x CALL (x) { CREATE (:Done {v: 1 / x}) } IN TRANSACTIONS OF 1 ROW ON ERROR RETRY FOR 0.5 SECONDS THEN CONTINUE REPORT STATUS AS s RETURN x, s.committed'
    columns:
    - x
    - s.committed
    rows:
    - 0 | false
    - 1 | true
    - 2 | true
    counters:
      nodes_created: 2
      properties_set: 2
      labels_added: 2
  - run: 'CYPHER 25 UNWIND [1, 0, 2] AS x CALL (x) { CREATE (:Done {v: 1 / x}) } IN TRANSACTIONS OF 1 ROW ON ERROR RETRY THEN BREAK REPORT STATUS AS s RETURN x, s.started'
    columns:
    - x
    - s.started
    rows:
    - 0 | true
    - 1 | true
    - 2 | false
    counters:
      nodes_created: 1
      properties_set: 1
      labels_added: 1
  - run: 'CYPHER 25 UNWIND [1, 0, 2] AS x CALL (x) { CREATE (:Done {v: 1 / x}) } IN TRANSACTIONS OF 1 ROW ON ERROR RETRY'
    error: Neo.ClientError.Statement.ArithmeticError
  - run: CYPHER 25 UNWIND [1, 2] AS x RETURN x NEXT CALL (x) { CREATE (:Done) } IN 2 CONCURRENT TRANSACTIONS DISJOINT BY (x)
    counters:
      nodes_created: 2
      labels_added: 2
  - run: CYPHER 25 MATCH (n:Done) RETURN count(n)
    columns:
    - count(n)
    rows:
    - '6'
  - run: CYPHER 25 UNWIND [1] AS x CALL (x) { CREATE () } IN TRANSACTIONS DISJOINT BY AUTO
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 WHEN true THEN CALL () { CREATE () } IN TRANSACTIONS
    error: Neo.ClientError.Statement.SyntaxError
