cases:
- name: a subquery runs only for rows that other operands of OR leave open
  steps:
  - run: UNWIND [0, 1] AS x RETURN x, x = 0 OR EXISTS { WITH 1 / x AS y WHERE y > 0 RETURN y } AS a
    columns:
    - x
    - a
    rows:
    - 0 | true
    - 1 | true
  - run: UNWIND [0, 1, 2] AS x RETURN x, x = 0 OR COUNT { WITH 1 / x AS y WHERE y > 0 RETURN y } > 0 AS a
    columns:
    - x
    - a
    rows:
    - 0 | true
    - 1 | true
    - 2 | false
  - run: UNWIND [0, 1, 2] AS x WITH x WHERE EXISTS { WITH 1 / x AS y WHERE y > 0 RETURN y } OR x = 0 RETURN x
    columns:
    - x
    rows:
    - '0'
    - '1'
  - run: UNWIND [0, 1, 2] AS x WITH x WHERE EXISTS { UNWIND [0] AS z WITH z WHERE z = x RETURN z } OR EXISTS { WITH 1 / x AS y WHERE y > 0 RETURN y } RETURN x
    columns:
    - x
    rows:
    - '0'
    - '1'
  - run: UNWIND [0, 1] AS x RETURN x = 1 OR EXISTS { WITH 1 / x AS y WHERE y > 0 RETURN y } AS a
    error: Neo.ClientError.Statement.ArithmeticError
- name: a subquery runs only for rows that CASE and coalesce need it for
  steps:
  - run: UNWIND [0, 1, 2] AS x RETURN x, CASE WHEN x <> 0 THEN COLLECT { RETURN 2 / x } END AS a
    columns:
    - x
    - a
    rows:
    - 0 | null
    - 1 | [2]
    - 2 | [1]
  - run: UNWIND [0, 1, 2] AS x RETURN x, coalesce(CASE x WHEN 0 THEN [] END, COLLECT { RETURN 2 / x }) AS a
    columns:
    - x
    - a
    rows:
    - 0 | []
    - 1 | [2]
    - 2 | [1]
- name: subqueries in three-valued logic
  steps:
  - run: 'CREATE (a:Person {name: ''Ann'', age: 30})-[:KNOWS]->(b:Person {name: ''Bob'', age: 25})-[:KNOWS]->(c:Person {name: ''Cy''})-[:KNOWS]->(a), (a)-[:OWNS]->(:Dog {name: ''Rex''}), (:Person {name: ''Di'', age: 30})'
    counters:
      nodes_created: 5
      relationships_created: 4
      properties_set: 8
      labels_added: 5
  - run: MATCH (p:Person) RETURN p.name, p.age > 26 OR (p)-[:OWNS]->() OR COUNT { (p)--() } = 0 AS x
    columns:
    - p.name
    - x
    rows:
    - "'Ann' | true"
    - "'Bob' | false"
    - "'Cy' | null"
    - "'Di' | true"
  - run: MATCH (p:Person) RETURN p.name, p.age > 26 AND NOT (p)-[:OWNS]->() AS x
    columns:
    - p.name
    - x
    rows:
    - "'Ann' | false"
    - "'Bob' | false"
    - "'Cy' | null"
    - "'Di' | true"
  - run: MATCH (p:Person) RETURN p.name, (p.age < 26 AND (p)-->()) OR (p.age > 26 AND NOT (p)-->()) AS x
    columns:
    - p.name
    - x
    rows:
    - "'Ann' | false"
    - "'Bob' | true"
    - "'Cy' | null"
    - "'Di' | true"
  - run: MATCH (p:Person) RETURN p.name, any(t IN ['Bob', 'Di'] WHERE t = p.name OR (p)-[:OWNS]->()) AS x
    columns:
    - p.name
    - x
    rows:
    - "'Ann' | true"
    - "'Bob' | true"
    - "'Cy' | false"
    - "'Di' | true"
- name: a subquery beside an aggregate reads a property that is a grouping key
  steps:
  - run: 'CREATE (a:Person {name: ''Ann'', age: 30})-[:KNOWS]->(b:Person {name: ''Bob'', age: 25})-[:KNOWS]->(c:Person {name: ''Cy''})-[:KNOWS]->(a), (a)-[:OWNS]->(:Dog {name: ''Rex''}), (:Person {name: ''Di'', age: 30})'
    counters:
      nodes_created: 5
      relationships_created: 4
      properties_set: 8
      labels_added: 5
  - run: 'MATCH (p:Person) RETURN p.age, count(*) + COUNT { (q {age: p.age}) } AS c'
    columns:
    - p.age
    - c
    rows:
    - 25 | 2
    - 30 | 4
    - null | 1
  - run: MATCH (p:Person) RETURN p.age, count(*) + COUNT { MATCH (q:Person)-->() WHERE q.age >= p.age } AS c
    columns:
    - p.age
    - c
    rows:
    - 25 | 4
    - 30 | 4
    - null | 1
  - run: 'MATCH (p:Person) RETURN p.age, p.name, collect(1) + [(q {age: p.age})-[:OWNS]->(z) WHERE q.name = p.name | z.name] AS c'
    columns:
    - p.age
    - p.name
    - c
    rows:
    - 25 | 'Bob' | [1]
    - 30 | 'Ann' | [1, 'Rex']
    - 30 | 'Di' | [1]
    - null | 'Cy' | [1]
  - run: MATCH (p:Person) RETURN p, p.age, count(*) + COUNT { (p)-->(q WHERE q.age < p.age) } AS c
    columns:
    - p
    - p.age
    - c
    rows:
    - '(:Person {age: 25, name: ''Bob''}) | 25 | 1'
    - '(:Person {age: 30, name: ''Ann''}) | 30 | 2'
    - '(:Person {age: 30, name: ''Di''}) | 30 | 1'
    - '(:Person {name: ''Cy''}) | null | 1'
  - run: 'MATCH (p:Person) WITH p.age AS age, count(*) > 1 AND EXISTS { ({age: p.age})-[:OWNS]->() } AS c RETURN age, c'
    columns:
    - age
    - c
    rows:
    - 25 | false
    - 30 | true
    - null | false
  - run: 'MATCH (p:Person) RETURN p.age, sum(COUNT { (p)--() }) + COUNT { ({age: p.age}) } AS c'
    columns:
    - p.age
    - c
    rows:
    - 25 | 3
    - 30 | 5
    - null | 2
  - run: MATCH (p:Person) RETURN p.age, count(*) + COUNT { (p)--() } AS c
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'MATCH (p:Person) RETURN p.age, count(*) + COUNT { ({name: p.name}) } AS c'
    error: Neo.ClientError.Statement.SyntaxError
- name: CREATE in FOREACH hides an outer node
  steps:
  - run: CREATE (:A)
    counters:
      nodes_created: 1
      labels_added: 1
  - run: 'MATCH (n) FOREACH (i IN [1, 2] | CREATE (n:B {i: i}) SET n.z = 1) RETURN n'
    columns:
    - n
    rows:
    - (:A {})
    counters:
      nodes_created: 2
      properties_set: 4
      labels_added: 2
  - run: MATCH (n) RETURN n
    columns:
    - n
    rows:
    - (:A {})
    - '(:B {i: 1, z: 1})'
    - '(:B {i: 2, z: 1})'
  - run: FOREACH (i IN [1] | CREATE (n:C) FOREACH (j IN [1] | CREATE (n:D)))
    counters:
      nodes_created: 2
      labels_added: 2
- name: CREATE in FOREACH hides an outer relationship, path or value
  steps:
  - run: CREATE (:A)-[:R]->()
    counters:
      nodes_created: 2
      relationships_created: 1
      labels_added: 1
  - run: MATCH (n)-[r]->(m) FOREACH (i IN [1] | CREATE (n)-[r:S]->(m) SET r.x = 1) RETURN r
    columns:
    - r
    rows:
    - '[:R {}]'
    counters:
      relationships_created: 1
      properties_set: 1
  - run: MATCH ()-[r]->() RETURN r
    columns:
    - r
    rows:
    - '[:R {}]'
    - '[:S {x: 1}]'
  - run: WITH 1 AS p, 2 AS n FOREACH (i IN [1] | CREATE p = (n:B)) RETURN p, n
    columns:
    - p
    - n
    rows:
    - 1 | 2
    counters:
      nodes_created: 1
      labels_added: 1
- name: MERGE in FOREACH hides an outer node
  steps:
  - run: CREATE (:A)
    counters:
      nodes_created: 1
      labels_added: 1
  - run: MATCH (n) FOREACH (i IN [1, 2] | MERGE (n:B)) RETURN n
    columns:
    - n
    rows:
    - (:A {})
    counters:
      nodes_created: 1
      labels_added: 1
  - run: MATCH (n) RETURN n
    columns:
    - n
    rows:
    - (:A {})
    - (:B {})
- name: FOREACH cannot declare its own variables again
  steps:
  - run: FOREACH (i IN [1] | CREATE (i:B))
    error: Neo.ClientError.Statement.SyntaxError
  - run: FOREACH (i IN [1] | CREATE (n) CREATE (n))
    error: Neo.ClientError.Statement.SyntaxError
  - run: CREATE (n) FOREACH (i IN [1] | CREATE (n:B)-[:R]->(:C))
    error: Neo.ClientError.Statement.SyntaxError
  - run: CREATE (n) FOREACH (i IN [1] | CREATE (n)-[:R]->() CREATE (n:B))
    error: Neo.ClientError.Statement.SyntaxError
  - run: CREATE (n) WITH n CALL (n) { CREATE (n) }
    error: Neo.ClientError.Statement.SyntaxError
- name: a Unicode escape stands for its character anywhere
  steps:
  - run: RETURN 1 \u002B 2 AS \u0041
    columns:
    - A
    rows:
    - '3'
  - run: RETURN 'a\u0027 + \u0027b' AS x
    columns:
    - x
    rows:
    - "'ab'"
  - run: RETURN 'a\u0027b'
    error: Neo.ClientError.Statement.SyntaxError
  - run: RETURN "a\u0027b" AS w, 'a\u005Cnb' AS x, 'a\\u0041' AS y, '\u005Cu0041' AS z
    columns:
    - w
    - x
    - y
    - z
    rows:
    - '"a''b" | ''a\nb'' | ''a\\u0041'' | ''\\u0041'''
  - run: RETURN '\u0041', size('\uD83D\uDE00'), 1 AS `a\u0060\u0060b`
    columns:
    - "'\\u0041'"
    - size('\uD83D\uDE00')
    - a`b
    rows:
    - "'A' | 1 | 1"
  - run: RETURN 1 // \u000A + 1 AS x
    columns:
    - x
    rows:
    - '2'
  - run: RETURN 1 /* \u00 */ AS x
    error: Neo.ClientError.Statement.SyntaxError
- name: SHOW FUNCTIONS lists those with a syntax of their own
  steps:
  - run: SHOW BUILT IN FUNCTIONS YIELD name, category, signature, returnDescription, aggregating, isDeprecated WHERE name IN ['all', 'any', 'exists', 'id', 'none', 'normalize', 'reduce', 'single', 'trim']
    columns:
    - name
    - category
    - signature
    - returnDescription
    - aggregating
    - isDeprecated
    rows:
    - "'all' | 'Predicate' | 'all(variable :: VARIABLE IN list :: LIST<ANY> WHERE predicate :: ANY) :: BOOLEAN' | 'BOOLEAN' | false | false"
    - "'any' | 'Predicate' | 'any(variable :: VARIABLE IN list :: LIST<ANY> WHERE predicate :: ANY) :: BOOLEAN' | 'BOOLEAN' | false | false"
    - "'exists' | 'Predicate' | 'exists(input :: ANY) :: BOOLEAN' | 'BOOLEAN' | false | false"
    - "'id' | 'Scalar' | 'id(input :: NODE | RELATIONSHIP) :: INTEGER' | 'INTEGER' | false | true"
    - "'none' | 'Predicate' | 'none(variable :: VARIABLE IN list :: LIST<ANY> WHERE predicate :: ANY) :: BOOLEAN' | 'BOOLEAN' | false | false"
    - "'normalize' | 'String' | 'normalize(input :: STRING) :: STRING' | 'STRING' | false | false"
    - "'normalize' | 'String' | 'normalize(input :: STRING, normalForm = NFC :: [NFC, NFD, NFKC, NFKD]) :: STRING' | 'STRING' | false | false"
    - "'reduce' | 'List' | 'reduce(accumulator :: VARIABLE = initial :: ANY, variable :: VARIABLE IN list :: LIST<ANY> | expression :: ANY) :: ANY' | 'ANY' | false | false"
    - "'single' | 'Predicate' | 'single(variable :: VARIABLE IN list :: LIST<ANY> WHERE predicate :: ANY) :: BOOLEAN' | 'BOOLEAN' | false | false"
    - "'trim' | 'String' | 'trim([[LEADING | TRAILING | BOTH] [trimCharacterString :: STRING] FROM] input :: STRING) :: STRING' | 'STRING' | false | false"
    - "'trim' | 'String' | 'trim(input :: STRING) :: STRING' | 'STRING' | false | false"
- name: a deleted node has no properties, and those of a deleted relationship cannot be read
  steps:
  - run: 'CREATE ({x: 1})-[:R {x: 1}]->()'
    counters:
      nodes_created: 2
      relationships_created: 1
      properties_set: 2
  - run: MATCH ()-[r]->() DELETE r RETURN keys(r)
    error: Neo.ClientError.Statement.EntityNotFound
  - run: MATCH ()-[r]->() DELETE r RETURN properties(r)
    error: Neo.ClientError.Statement.EntityNotFound
  - run: MATCH (n) DETACH DELETE n RETURN keys(n), properties(n)
    columns:
    - keys(n)
    - properties(n)
    rows:
    - '[] | {}'
    - '[] | {}'
    counters:
      nodes_deleted: 2
      relationships_deleted: 1
- name: arguments that functions refuse
  steps:
  - run: UNWIND [1, 2] AS x RETURN percentileDisc(x, null)
    error: Neo.ClientError.Statement.SyntaxError
  - run: CREATE (n) RETURN isEmpty(n)
    error: Neo.ClientError.Statement.TypeError
- name: the least integer wraps around in abs and in a division
  steps:
  - run: UNWIND [-9223372036854775808, -7, 7] AS x RETURN abs(x) AS a, x / -1 AS q
    columns:
    - a
    - q
    rows:
    - -9223372036854775808 | -9223372036854775808
    - 7 | -7
    - 7 | 7
  - run: RETURN abs(-9223372036854775808) AS a, -9223372036854775808 / -1 AS q
    columns:
    - a
    - q
    rows:
    - -9223372036854775808 | -9223372036854775808
