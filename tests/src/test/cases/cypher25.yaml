# Model-written cases of Cypher 25, with the answers recorded from Neo4j 2026.10.
graph: ferries.cypher
cases:
- name: LET binds values
  steps:
  - run: CYPHER 25 MATCH (p:Port) LET twice = p.size * 2, name = toUpper(p.name) LET more = twice + 1 RETURN name, more
    columns:
    - name
    - more
    rows:
    - "'ARRAN' | 7"
    - "'BUTE' | 11"
    - "'COLL' | 3"
    - "'DEER' | 9"
    - "'EIGG' | null"
  - run: MATCH (p:Hub) LET n = COUNT { (p)-->() } RETURN *
    columns:
    - n
    - p
    rows:
    - '2 | (:Hub:Port {name: ''Bute'', region: ''west'', size: 5})'
    - '2 | (:Hub:Port {name: ''Deer'', region: ''north'', size: 4})'
  - run: CYPHER 25 MATCH (p:Hub) RETURN p.name, COLLECT { MATCH (p)-->(q) LET sum = p.size + q.size RETURN sum ORDER BY sum } AS sums
    columns:
    - p.name
    - sums
    rows:
    - "'Bute' | [6, 9]"
    - "'Deer' | [8, 9]"
- name: LET binds values, refused 1
  steps:
  - run: CYPHER 25 LET a = 1, b = a + 1 RETURN b
    error: Neo.ClientError.Statement.SyntaxError
- name: LET binds values, refused 2
  steps:
  - run: CYPHER 25 UNWIND [1] AS x LET x = 2 RETURN x
    error: Neo.ClientError.Statement.SyntaxError
- name: LET binds values, refused 3
  steps:
  - run: CYPHER 25 UNWIND [1] AS x LET c = count(x) RETURN c
    error: Neo.ClientError.Statement.SyntaxError
- name: LET binds values, refused 4
  steps:
  - run: CYPHER 25 LET a = 1
    error: Neo.ClientError.Statement.SyntaxError
- name: FILTER drops rows
  steps:
  - run: CYPHER 25 MATCH (p:Port) FILTER p.size > 2 FILTER WHERE p:Hub RETURN p.name
    columns:
    - p.name
    rows:
    - "'Bute'"
    - "'Deer'"
  - run: MATCH (p:Port) OPTIONAL MATCH (p)-[:TOWS]->(q) FILTER q.size > 1 RETURN p.name, q.name
    columns:
    - p.name
    - q.name
    rows:
    - "'Coll' | 'Deer'"
    - "'Deer' | 'Deer'"
  - run: CYPHER 25 MATCH (p:Port) FILTER (p)-[:TOWS]->() RETURN p.name
    columns:
    - p.name
    rows:
    - "'Coll'"
    - "'Deer'"
- name: FILTER drops rows, refused 1
  steps:
  - run: CYPHER 25 FILTER 1 RETURN 1
    error: Neo.ClientError.Statement.SyntaxError
- name: FILTER drops rows, refused 2
  steps:
  - run: CYPHER 25 MATCH (p) FILTER p.size > 1
    error: Neo.ClientError.Statement.SyntaxError
- name: FOR unwinds
  steps:
  - run: CYPHER 25 FOR x IN [1, 2] FOR y IN range(1, x) RETURN x, y
    columns:
    - x
    - y
    rows:
    - 1 | 1
    - 2 | 1
    - 2 | 2
- name: ALL keeps repeated rows
  steps:
  - run: CYPHER 25 UNWIND [1, 1] AS x WITH ALL x RETURN ALL x
    columns:
    - x
    rows:
    - '1'
    - '1'
- name: NEXT passes the table on
  steps:
  - run: CYPHER 25 MATCH (p:Port) RETURN p NEXT MATCH (p)-[:SAILS]->(q) RETURN p.name AS name, q.size AS size NEXT RETURN name, sum(size)
    columns:
    - name
    - sum(size)
    rows:
    - "'Arran' | 5"
    - "'Bute' | 5"
    - "'Coll' | 3"
    - "'Deer' | 5"
  - run: MATCH (p:Port) RETURN p.name AS name ORDER BY name DESC LIMIT 2 NEXT RETURN collect(name) AS names
    columns:
    - names
    rows:
    - '[''Eigg'', ''Deer'']'
  - run: CYPHER 25 MATCH (p:Hub) RETURN * NEXT RETURN p.name AS a UNION ALL RETURN p.region AS a NEXT RETURN count(a), min(a)
    columns:
    - count(a)
    - min(a)
    rows:
    - 4 | 'Bute'
  - run: CYPHER 25 MATCH (p:Port) RETURN p, p.size AS size NEXT RETURN count(p) AS n UNION ALL RETURN sum(size) AS n UNION ALL MATCH (p)-[:TOWS]->() RETURN p.size AS n
    columns:
    - n
    rows:
    - '1'
    - '13'
    - '4'
    - '5'
  - run: CYPHER 25 UNWIND [1, 1, 2, null] AS x RETURN x NEXT RETURN x AS y UNION RETURN x * 2 AS y
    columns:
    - y
    rows:
    - '1'
    - '2'
    - '4'
    - 'null'
  - run: CYPHER 25 UNWIND [] AS x RETURN x NEXT RETURN count(x) AS c UNION ALL RETURN 5 AS c
    columns:
    - c
    rows:
    - '0'
  - run: CYPHER 25 UNWIND [1, 2] AS x RETURN x NEXT { RETURN count(x) AS c }
    columns:
    - c
    rows:
    - '2'
  - run: CYPHER 25 RETURN 1 AS a NEXT RETURN a + 1
    columns:
    - a + 1
    rows:
    - '2'
- name: NEXT passes the table on, refused 1
  steps:
  - run: CYPHER 25 RETURN 1 NEXT RETURN 2
    error: Neo.ClientError.Statement.SyntaxError
- name: NEXT passes the table on, refused 2
  steps:
  - run: CYPHER 25 UNWIND [1] AS x RETURN x AS y NEXT RETURN x
    error: Neo.ClientError.Statement.SyntaxError
- name: NEXT passes the table on, refused 3
  steps:
  - run: CYPHER 25 MATCH (p) NEXT RETURN 1 AS a
    error: Neo.ClientError.Statement.SyntaxError
- name: NEXT after a query without columns starts again
  steps:
  - run: 'CYPHER 25 UNWIND [1, 2] AS x CREATE (:Buoy {x: x}) NEXT MATCH (b:Buoy) RETURN b.x'
    columns:
    - b.x
    rows:
    - '1'
    - '2'
    counters:
      nodes_created: 2
      properties_set: 2
      labels_added: 2
  - run: CYPHER 25 UNWIND [] AS x FINISH NEXT RETURN 1 AS a
    columns:
    - a
    rows:
    - '1'
  - run: CYPHER 25 MATCH (b:Buoy) RETURN b NEXT SET b.seen = true UNION CREATE (:Light) NEXT MATCH (n:Buoy|Light) RETURN labels(n), n.seen
    columns:
    - labels(n)
    - n.seen
    rows:
    - '[''Buoy''] | true'
    - '[''Buoy''] | true'
    - '[''Light''] | null'
    - '[''Light''] | null'
    counters:
      nodes_created: 2
      properties_set: 2
      labels_added: 2
- name: NEXT in subqueries
  steps:
  - run: CYPHER 25 MATCH (p:Port) CALL (p) { MATCH (p)-->(q) RETURN q NEXT RETURN count(q) AS n UNION ALL RETURN p.size AS n NEXT RETURN sum(n) AS total } RETURN p.name, total
    columns:
    - p.name
    - total
    rows:
    - "'Arran' | 4"
    - "'Bute' | 12"
    - "'Coll' | 4"
    - "'Deer' | 10"
    - "'Eigg' | 0"
  - run: CYPHER 25 MATCH (p:Port) RETURN p.name, COLLECT { MATCH (p)-->(q) RETURN q.size AS size NEXT RETURN sum(size) + p.size } AS sum
    columns:
    - p.name
    - sum
    rows:
    - "'Arran' | [8]"
    - "'Bute' | [10]"
    - "'Coll' | [8]"
    - "'Deer' | [13]"
    - "'Eigg' | [null]"
  - run: CYPHER 25 MATCH (p:Port) WHERE EXISTS { MATCH (p)-->(q) RETURN q NEXT MATCH (q:Hub) RETURN q } RETURN p.name
    columns:
    - p.name
    rows:
    - "'Arran'"
    - "'Bute'"
    - "'Coll'"
    - "'Deer'"
- name: NEXT in subqueries, refused 1
  steps:
  - run: CYPHER 25 UNWIND [1] AS x CALL { WITH x RETURN x AS y NEXT RETURN y AS z } RETURN z
    error: Neo.ClientError.Statement.SyntaxError
- name: WHEN chooses a branch
  steps:
  - run: CYPHER 25 WHEN false THEN RETURN 1 AS x WHEN null THEN RETURN 2 AS x WHEN true THEN RETURN 3 AS x WHEN 1 / 0 = 1 THEN RETURN 4 AS x ELSE RETURN 5 AS x
    columns:
    - x
    rows:
    - '3'
  - run: WHEN $n > 1 THEN MATCH (p:Hub) RETURN count(p) AS n, 'hubs' AS what ELSE MATCH (p) RETURN 'all' AS what, count(p) AS n
    params:
      n: 0
    columns:
    - n
    - what
    rows:
    - 5 | 'all'
  - run: CYPHER 25 WHEN false THEN RETURN 1 AS x
    columns:
    - x
  - run: CYPHER 25 MATCH (p:Port) RETURN p NEXT WHEN p:Hub THEN MATCH (p)-->(q) RETURN p.name AS name, count(q) AS n ELSE RETURN p.name AS name, -1 AS n
    columns:
    - name
    - n
    rows:
    - "'Arran' | -1"
    - "'Bute' | 2"
    - "'Coll' | -1"
    - "'Deer' | 2"
    - "'Eigg' | -1"
  - run: CYPHER 25 UNWIND [1, 2, 3] AS x RETURN x NEXT WHEN x > 1 THEN WITH 10 AS y RETURN x + y AS x
    columns:
    - x
    rows:
    - '12'
    - '13'
  - run: CYPHER 25 MATCH (p:Port) CALL (p) { WHEN p.size > 3 THEN RETURN 'large' AS kind WHEN p.size > 0 THEN { RETURN 'small' AS kind UNION RETURN 'open' AS kind } } RETURN p.name, kind
    columns:
    - p.name
    - kind
    rows:
    - "'Arran' | 'open'"
    - "'Arran' | 'small'"
    - "'Bute' | 'large'"
    - "'Coll' | 'open'"
    - "'Coll' | 'small'"
    - "'Deer' | 'large'"
  - run: CYPHER 25 MATCH (p:Port) OPTIONAL CALL (*) { WHEN EXISTS { (p)-[:TOWS]->() } THEN RETURN true AS tows } RETURN p.name, tows
    columns:
    - p.name
    - tows
    rows:
    - "'Arran' | null"
    - "'Bute' | null"
    - "'Coll' | true"
    - "'Deer' | true"
    - "'Eigg' | null"
  - run: CYPHER 25 MATCH (p:Port) RETURN p.name, COLLECT { WHEN p:Hub THEN RETURN p.size AS a ELSE RETURN 0 AS a } AS a, EXISTS { WHEN p.size > 1 THEN MATCH (p)-->(q:Hub) RETURN q } AS b
    columns:
    - p.name
    - a
    - b
    rows:
    - "'Arran' | [0] | true"
    - "'Bute' | [5] | true"
    - "'Coll' | [0] | false"
    - "'Deer' | [4] | true"
    - "'Eigg' | [0] | false"
- name: WHEN chooses a branch, refused 1
  steps:
  - run: CYPHER 25 WHEN true THEN RETURN 1 AS a ELSE RETURN 2 AS b
    error: Neo.ClientError.Statement.SyntaxError
- name: WHEN chooses a branch, refused 2
  steps:
  - run: CYPHER 25 WHEN true THEN RETURN 1
    error: Neo.ClientError.Statement.SyntaxError
- name: WHEN chooses a branch, refused 3
  steps:
  - run: CYPHER 25 WHEN 1 THEN RETURN 1 AS a
    error: Neo.ClientError.Statement.SyntaxError
- name: WHEN chooses a branch, refused 4
  steps:
  - run: CYPHER 25 WHEN true THEN CREATE () ELSE RETURN 1 AS a
    error: Neo.ClientError.Statement.SyntaxError
- name: WHEN writes in the chosen branch only
  steps:
  - run: CYPHER 25 MATCH (p:Port) CALL (p) { WHEN p:Hub THEN SET p.busy = true ELSE CREATE (p)-[:HAS]->(:Jetty) } RETURN count(*)
    columns:
    - count(*)
    rows:
    - '5'
    counters:
      nodes_created: 3
      relationships_created: 3
      properties_set: 2
      labels_added: 3
  - run: CYPHER 25 MATCH (p:Port) RETURN p.name, p.busy, COUNT { (p)-[:HAS]->() }
    columns:
    - p.name
    - p.busy
    - COUNT { (p)-[:HAS]->() }
    rows:
    - "'Arran' | null | 1"
    - "'Bute' | true | 0"
    - "'Coll' | null | 1"
    - "'Deer' | true | 0"
    - "'Eigg' | null | 1"
  - run: 'CYPHER 25 UNWIND [''x'', ''y'', ''x''] AS name CALL (name) { WHEN EXISTS { (:Isle {name: name}) } THEN RETURN ''old'' AS was ELSE CREATE (:Isle {name: name}) RETURN ''new'' AS was } RETURN name, was'
    columns:
    - name
    - was
    rows:
    - "'x' | 'new'"
    - "'x' | 'old'"
    - "'y' | 'new'"
    counters:
      nodes_created: 2
      properties_set: 2
      labels_added: 2
  - run: CYPHER 25 WHEN true THEN CREATE (:Once) ELSE CREATE (:Never)
    counters:
      nodes_created: 1
      labels_added: 1
- name: braces combine unions
  steps:
  - run: CYPHER 25 { MATCH (p:Port) RETURN p.region AS a UNION RETURN 'west' AS a } UNION ALL RETURN 'west' AS a
    columns:
    - a
    rows:
    - "'north'"
    - "'west'"
    - "'west'"
    - 'null'
  - run: RETURN 1 AS a UNION { RETURN 1 AS a UNION ALL RETURN 2 AS a UNION ALL RETURN 2 AS a }
    columns:
    - a
    rows:
    - '1'
    - '2'
  - run: CYPHER 25 { RETURN 1 AS a NEXT RETURN a + 1 AS a } UNION { WHEN true THEN RETURN 5 AS a }
    columns:
    - a
    rows:
    - '2'
    - '5'
  - run: CYPHER 25 MATCH (p:Hub) CALL (p) { { RETURN p.size AS a UNION RETURN p.size AS a } UNION ALL RETURN 0 AS a } RETURN p.name, a
    columns:
    - p.name
    - a
    rows:
    - "'Bute' | 0"
    - "'Bute' | 5"
    - "'Deer' | 0"
    - "'Deer' | 4"
- name: braces combine unions, refused 1
  steps:
  - run: CYPHER 25 { RETURN 1 }
    error: Neo.ClientError.Statement.SyntaxError
- name: a read follows a write
  steps:
  - run: 'CYPHER 25 CREATE (:Port {name: ''Fara''}) MATCH (p:Port) RETURN count(p)'
    columns:
    - count(p)
    rows:
    - '6'
    counters:
      nodes_created: 1
      properties_set: 1
      labels_added: 1
  - run: 'MATCH (p:Hub) SET p.size = 9 MATCH (q:Port {size: 9}) RETURN p.name, q.name'
    columns:
    - p.name
    - q.name
    rows:
    - "'Bute' | 'Bute'"
    - "'Bute' | 'Deer'"
    - "'Deer' | 'Bute'"
    - "'Deer' | 'Deer'"
    counters:
      properties_set: 2
  - run: 'CYPHER 25 MERGE (p:Port {name: ''Gigha''}) UNWIND [1, 2] AS x CREATE (p)-[:HAS]->(:Jetty) CALL (p) { MATCH (p)-->(j) RETURN count(j) AS n } RETURN x, n'
    columns:
    - x
    - n
    rows:
    - 1 | 2
    - 2 | 2
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 1
      labels_added: 3
  - run: CYPHER 25 MATCH (j:Jetty) DETACH DELETE j OPTIONAL MATCH (k:Jetty) RETURN k
    columns:
    - k
    rows:
    - 'null'
    - 'null'
    counters:
      nodes_deleted: 2
      relationships_deleted: 2
- name: REPEATABLE ELEMENTS lets relationships repeat
  steps:
  - run: 'CYPHER 25 MATCH REPEATABLE ELEMENTS (a {name: ''Arran''})-[r]-(b)-[s]-(c) RETURN b.name, c.name, r = s'
    columns:
    - b.name
    - c.name
    - r = s
    rows:
    - "'Bute' | 'Arran' | true"
    - "'Bute' | 'Coll' | false"
    - "'Bute' | 'Deer' | false"
    - "'Bute' | 'Deer' | false"
    - "'Coll' | 'Arran' | true"
    - "'Coll' | 'Bute' | false"
    - "'Coll' | 'Deer' | false"
  - run: 'MATCH REPEATABLE ELEMENTS p = (:Port {name: ''Deer''})-->{1,4}(:Hub) RETURN [r IN relationships(p) | r.hours] AS hours'
    columns:
    - hours
    rows:
    - '[5, 2, 3, 1]'
    - '[5, 2, 6, 5]'
    - '[5, 2, 6, 7]'
    - '[5, 2, 6]'
    - '[5, 4, 5, 4]'
    - '[5, 4, 5]'
    - '[5, 4, 7, 5]'
    - '[5, 4, 7, 7]'
    - '[5, 4, 7]'
    - '[5, 4]'
    - '[5]'
    - '[7, 5, 2, 6]'
    - '[7, 5, 4, 5]'
    - '[7, 5, 4, 7]'
    - '[7, 5, 4]'
    - '[7, 5]'
    - '[7, 7, 5, 4]'
    - '[7, 7, 5]'
    - '[7, 7, 7, 5]'
    - '[7, 7, 7, 7]'
    - '[7, 7, 7]'
    - '[7, 7]'
    - '[7]'
  - run: 'CYPHER 25 MATCH REPEATABLE ELEMENTS (a {name: ''Arran''})-[:SAILS*1..2]-(b) RETURN DISTINCT b.name'
    columns:
    - b.name
    rows:
    - "'Arran'"
    - "'Bute'"
    - "'Coll'"
    - "'Deer'"
  - run: CYPHER 25 MATCH REPEATABLE ELEMENTS (a)-[r:SAILS]->(b), (c)-[r]->(d) RETURN count(*)
    columns:
    - count(*)
    rows:
    - '5'
  - run: CYPHER 25 MATCH REPEATABLE ELEMENTS (a)--(b)--(c)--(d) RETURN count(*)
    columns:
    - count(*)
    rows:
    - '156'
  - run: CYPHER 25 MATCH REPEATABLE ELEMENTS (a)--{2,3}(b) RETURN count(*)
    columns:
    - count(*)
    rows:
    - '201'
  - run: 'CYPHER 25 MATCH REPEATABLE ELEMENTS p = SHORTEST 3 GROUPS (a {name: ''Arran''})-[:SAILS]-{1,4}(a) RETURN length(p), count(*)'
    columns:
    - length(p)
    - count(*)
    rows:
    - 2 | 2
    - 3 | 2
    - 4 | 10
  - run: 'CYPHER 25 MATCH REPEATABLE ELEMENTS p = ANY SHORTEST (a {name: ''Arran''})-->{1,3}(b:Hub), q = ANY SHORTEST (b)-->{1,3}(a) RETURN b.name, length(p), length(q)'
    columns:
    - b.name
    - length(p)
    - length(q)
    rows:
    - "'Bute' | 1 | 2"
    - "'Deer' | 2 | 3"
  - run: CYPHER 25 MATCH DIFFERENT RELATIONSHIPS (a)--(b)--(c) RETURN count(*), COUNT { REPEATABLE ELEMENTS ()--()--() } AS walks
    columns:
    - count(*)
    - walks
    rows:
    - 32 | 45
- name: REPEATABLE ELEMENTS lets relationships repeat, refused 1
  steps:
  - run: CYPHER 25 MATCH REPEATABLE ELEMENTS (a)-->+(b) RETURN a
    error: Neo.ClientError.Statement.SyntaxError
- name: REPEATABLE ELEMENTS lets relationships repeat, refused 2
  steps:
  - run: CYPHER 25 MATCH REPEATABLE ELEMENTS (a)-[*]->(b) RETURN a
    error: Neo.ClientError.Statement.SyntaxError
- name: REPEATABLE ELEMENTS lets relationships repeat, refused 3
  steps:
  - run: CYPHER 25 MATCH REPEATABLE ELEMENTS TRAIL (a)-->(b) RETURN a
    error: Neo.ClientError.Statement.SyntaxError
- name: REPEATABLE ELEMENTS lets relationships repeat, refused 4
  steps:
  - run: CYPHER 25 MATCH DIFFERENT RELATIONSHIPS shortestPath((a)-[*]->(b)) RETURN a
    error: Neo.ClientError.Statement.SyntaxError
- name: ACYCLIC repeats no node
  steps:
  - run: 'CYPHER 25 MATCH p = ACYCLIC (:Port {name: ''Arran''})-->*() RETURN [n IN nodes(p) | n.name] AS names'
    columns:
    - names
    rows:
    - '[''Arran'', ''Bute'', ''Coll'', ''Deer'']'
    - '[''Arran'', ''Bute'', ''Coll'']'
    - '[''Arran'', ''Bute'', ''Deer'']'
    - '[''Arran'', ''Bute'']'
    - '[''Arran'']'
  - run: MATCH ACYCLIC (a)--(b)--(c) RETURN count(*)
    columns:
    - count(*)
    rows:
    - '22'
  - run: CYPHER 25 MATCH p = ACYCLIC (a)-[:SAILS]->{0,2}(b)-->(c)--{0,2}(d) RETURN length(p), count(*)
    columns:
    - length(p)
    - count(*)
    rows:
    - 1 | 6
    - 2 | 17
    - 3 | 18
  - run: CYPHER 25 MATCH ACYCLIC (a)-->(b), ACYCLIC (b)-->(a) RETURN a.name, b.name
    columns:
    - a.name
    - b.name
    rows:
    - "'Bute' | 'Deer'"
    - "'Deer' | 'Bute'"
  - run: CYPHER 25 MATCH ACYCLIC (a) ((x)-->(y)--(z))+ (b) RETURN a.name, count(*)
    columns:
    - a.name
    - count(*)
    rows:
    - "'Arran' | 3"
    - "'Bute' | 3"
    - "'Coll' | 3"
    - "'Deer' | 2"
  - run: 'CYPHER 25 MATCH p = SHORTEST 2 ACYCLIC GROUPS (a {name: ''Coll''})-->+(b) RETURN b.name, length(p)'
    columns:
    - b.name
    - length(p)
    rows:
    - "'Arran' | 1"
    - "'Bute' | 2"
    - "'Bute' | 2"
    - "'Deer' | 1"
    - "'Deer' | 3"
  - run: 'CYPHER 25 MATCH p = ALL SHORTEST ACYCLIC (a {name: ''Coll''})--*(b) RETURN b.name, length(p)'
    columns:
    - b.name
    - length(p)
    rows:
    - "'Arran' | 1"
    - "'Bute' | 1"
    - "'Coll' | 0"
    - "'Deer' | 1"
  - run: CYPHER 25 MATCH WALK (a)--{2}(b) RETURN count(*), COUNT { TRAIL ()--{2}() } AS trails
    columns:
    - count(*)
    - trails
    rows:
    - 32 | 32
- name: ACYCLIC repeats no node, refused 1
  steps:
  - run: CYPHER 25 MATCH ACYCLIC (a)-->(b), (b)-->(c) RETURN a
    error: Neo.ClientError.Statement.SyntaxError
- name: ACYCLIC repeats no node, refused 2
  steps:
  - run: CYPHER 25 MATCH (ACYCLIC (a)-->(b))+ RETURN a
    error: Neo.ClientError.Statement.SyntaxError
- name: ACYCLIC repeats no node, refused 3
  steps:
  - run: CYPHER 25 CREATE ACYCLIC (a)-[:R]->(b)
    error: Neo.ClientError.Statement.SyntaxError
- name: selectors take parameters
  steps:
  - run: 'CYPHER 25 MATCH p = SHORTEST $k (:Port {name: ''Arran''})-->+(:Port {name: ''Deer''}) RETURN length(p)'
    params:
      k: 2
    columns:
    - length(p)
    rows:
    - '2'
    - '3'
  - run: 'CYPHER 25 MATCH p = SHORTEST $k GROUPS (:Port {name: ''Arran''})--+(:Port {name: ''Deer''}) RETURN length(p), count(*)'
    params:
      k: 1
    columns:
    - length(p)
    - count(*)
    rows:
    - 2 | 3
  - run: 'CYPHER 25 MATCH p = ANY $k (:Port {name: ''Arran''})-->+(:Port {name: ''Deer''}) RETURN count(*)'
    params:
      k: 2
    columns:
    - count(*)
    rows:
    - '2'
- name: GROUP BY names the keys
  steps:
  - run: CYPHER 25 MATCH (p:Port) RETURN p.region AS region, sum(p.size) AS size GROUP BY region ORDER BY size
    ordered: true
    columns:
    - region
    - size
    rows:
    - null | 0
    - "'north' | 5"
    - "'west' | 8"
  - run: CYPHER 25 MATCH (p:Port) RETURN count(*) AS n GROUP BY p.region ORDER BY p.region
    ordered: true
    columns:
    - n
    rows:
    - '2'
    - '2'
    - '1'
  - run: CYPHER 25 MATCH (p:Port)-->(q) RETURN p.name, p.size + count(q) AS n GROUP BY p
    columns:
    - p.name
    - n
    rows:
    - "'Arran' | 4"
    - "'Bute' | 7"
    - "'Coll' | 3"
    - "'Deer' | 6"
  - run: CYPHER 25 MATCH (p:Port) WITH max(p.size) AS most GROUP BY p.region WHERE p.region = 'west' RETURN *
    columns:
    - most
    rows:
    - '5'
  - run: CYPHER 25 MATCH (p:Port) RETURN p.region GROUP BY p.region ORDER BY sum(p.size) DESC LIMIT 2
    ordered: true
    columns:
    - p.region
    rows:
    - "'west'"
    - "'north'"
  - run: CYPHER 25 MATCH (p:Port) RETURN p.region, p:Hub AS hub, count(*) GROUP BY ALL
    columns:
    - p.region
    - hub
    - count(*)
    rows:
    - "'north' | false | 1"
    - "'north' | true | 1"
    - "'west' | false | 1"
    - "'west' | true | 1"
    - null | false | 1
  - run: CYPHER 25 UNWIND [1, 2, 3] AS x RETURN x % 2 AS x, count(*) AS n GROUP BY x
    columns:
    - x
    - n
    rows:
    - 0 | 1
    - 1 | 2
  - run: CYPHER 25 UNWIND [1, 1] AS x RETURN * GROUP BY x
    columns:
    - x
    rows:
    - '1'
  - run: CYPHER 25 UNWIND [] AS x RETURN 1 AS a, count(*) AS n GROUP BY ()
    columns:
    - a
    - n
    rows:
    - 1 | 0
  - run: CYPHER 25 UNWIND [1, 2] AS x RETURN 1 AS a GROUP BY ()
    columns:
    - a
    rows:
    - '1'
  - run: CYPHER 25 MATCH (p:Port) RETURN p.region AS region, count(*) AS n ORDER BY sum(p.size)
    ordered: true
    columns:
    - region
    - n
    rows:
    - null | 1
    - "'north' | 2"
    - "'west' | 2"
- name: GROUP BY names the keys, refused 1
  steps:
  - run: CYPHER 25 MATCH (p:Port) RETURN p.name, count(*) GROUP BY p.region
    error: Neo.ClientError.Statement.SyntaxError
- name: GROUP BY names the keys, refused 2
  steps:
  - run: CYPHER 25 MATCH (p:Port) RETURN count(*) AS n GROUP BY n
    error: Neo.ClientError.Statement.SyntaxError
- name: GROUP BY names the keys, refused 3
  steps:
  - run: CYPHER 25 MATCH (p:Port) RETURN p.region AS r GROUP BY r ORDER BY p.name
    ordered: true
    error: Neo.ClientError.Statement.SyntaxError
- name: label tests
  steps:
  - run: CYPHER 25 MATCH (p:Port) RETURN p.name, p IS LABELED Hub, p IS NOT LABELED Hub, p IS NOT Hub, CASE p WHEN IS LABELED Hub THEN 1 ELSE 0 END AS c
    columns:
    - p.name
    - p IS LABELED Hub
    - p IS NOT LABELED Hub
    - p IS NOT Hub
    - c
    rows:
    - "'Arran' | false | true | true | 0"
    - "'Bute' | true | false | false | 1"
    - "'Coll' | false | true | true | 0"
    - "'Deer' | true | false | false | 1"
    - "'Eigg' | false | true | true | 0"
  - run: CYPHER 25 MATCH (p)-[r]->() WHERE p:$($label) AND r:$any($types) RETURN p.name, r.hours
    params:
      label: Hub
      types:
      - TOWS
      - X
    columns:
    - p.name
    - r.hours
    rows:
    - "'Deer' | 7"
  - run: CYPHER 25 MATCH (p:Hub) RETURN [l IN ['Port', 'X'] | p:$(l)] AS has
    columns:
    - has
    rows:
    - '[true, false]'
    - '[true, false]'
- name: dynamic labels find nodes
  steps:
  - run: CYPHER 25 UNWIND ['Hub', 'Port', 'None'] AS label MATCH (p:$(label)) RETURN label, count(p)
    columns:
    - label
    - count(p)
    rows:
    - "'Hub' | 2"
    - "'Port' | 5"
  - run: 'CYPHER 25 UNWIND [[''Hub'', ''Port''], [], [''Port'']] AS labels MATCH (p:$all(labels) {region: ''west''}) RETURN labels, p.name'
    columns:
    - labels
    - p.name
    rows:
    - '[''Hub'', ''Port''] | ''Bute'''
    - '[''Port''] | ''Arran'''
    - '[''Port''] | ''Bute'''
    - '[] | ''Arran'''
    - '[] | ''Bute'''
  - run: CYPHER 25 UNWIND [['Hub', 'X'], []] AS labels MATCH (p:$any(labels)) RETURN labels, p.name
    columns:
    - labels
    - p.name
    rows:
    - '[''Hub'', ''X''] | ''Bute'''
    - '[''Hub'', ''X''] | ''Deer'''
  - run: CYPHER 25 UNWIND ['TOWS', 'SAILS'] AS type MATCH ()-[r:$(type)]->() RETURN type, sum(r.hours)
    columns:
    - type
    - sum(r.hours)
    rows:
    - "'SAILS' | 15"
    - "'TOWS' | 13"
  - run: 'CYPHER 25 UNWIND [{l: ''Hub'', n: ''Bute''}, {l: ''Isle'', n: ''Bute''}, {l: ''Isle'', n: ''Bute''}] AS row MERGE (n:$(row.l) {name: row.n}) RETURN row.l, n.size'
    columns:
    - row.l
    - n.size
    rows:
    - "'Hub' | 5"
    - "'Isle' | null"
    - "'Isle' | null"
    counters:
      nodes_created: 1
      properties_set: 1
      labels_added: 1
- name: allReduce tests each step
  steps:
  - run: CYPHER 25 RETURN allReduce(a = 0, x IN [1, 2, 3] | a + x, a < 7) AS a, allReduce(a = 0, x IN [1, 2, 3] | a + x, a < 6) AS b, allReduce(a = 9, x IN [] | a, false) AS c, allReduce(a = 0, x IN null | a, true) AS d, allReduce(a = 0, x IN [1, null] | a + x, a < 6) AS e, allReduce(a = 0, x IN [1, 0] | 1 / x, x > 1) AS f
    columns:
    - a
    - b
    - c
    - d
    - e
    - f
    rows:
    - true | false | true | null | null | false
  - run: 'MATCH (:Port {name: ''Arran''}) (()-[r]->())+ (b) WHERE allReduce(sum = 0, step IN r | sum + step.hours, sum < 10) RETURN b.name, [step IN r | step.hours] AS hours'
    columns:
    - b.name
    - hours
    rows:
    - "'Arran' | [1, 2, 3]"
    - "'Bute' | [1]"
    - "'Coll' | [1, 2]"
    - "'Deer' | [1, 2, 6]"
    - "'Deer' | [1, 4]"
  - run: 'CYPHER 25 MATCH (a) (()-[r]-(n))+ (:Port {name: ''Arran''}) WHERE allReduce(last = 0, port IN n | port.size, last > 1) AND allReduce(sum = a.size, step IN r | sum + step.hours, sum < 12) RETURN a.name, count(*)'
    columns:
    - a.name
    - count(*)
    rows:
    - "'Bute' | 1"
    - "'Coll' | 2"
    - "'Deer' | 2"
- name: allReduce tests each step, refused 1
  steps:
  - run: CYPHER 25 RETURN allReduce(1, 2)
    error: Neo.ClientError.Statement.SyntaxError
- name: map comprehensions and sums
  steps:
  - run: 'CYPHER 25 RETURN {k IN [''a'', ''b'', ''a''] | k + ''!'': size(k)} AS a, {k: v IN {x: 1, y: 2} WHERE v > 1 | k: v * 10} AS b, {k IN null | k: 1} AS c, {a: 1, b: 2} + {b: null, c: 3} AS d'
    columns:
    - a
    - b
    - c
    - d
    rows:
    - '{a!: 1, b!: 1} | {y: 20} | null | {a: 1, b: null, c: 3}'
  - run: 'MATCH (p:Hub) RETURN {k: v IN properties(p) | toUpper(k): [v, p.size]} AS m'
    columns:
    - m
    rows:
    - '{NAME: [''Bute'', 5], REGION: [''west'', 5], SIZE: [5, 5]}'
    - '{NAME: [''Deer'', 4], REGION: [''north'', 4], SIZE: [4, 4]}'
- name: map comprehensions and sums, refused 1
  steps:
  - run: 'CYPHER 25 RETURN {k IN [1] | k: 1}'
    error: Neo.ClientError.Statement.SyntaxError
- name: map comprehensions and sums, refused 2
  steps:
  - run: 'CYPHER 25 UNWIND [[1, ''a'']] AS l RETURN {k IN l | k: 1}'
    error: Neo.ClientError.Statement.TypeError
- name: interpolated strings
  steps:
  - run: CYPHER 25 MATCH (p:Port) RETURN s"{p.name} has {p.size + 1} \{berths\}\n" AS a, S'{s'{1.5}'}\'{date('2020-01-02')}' AS b, s'' AS c
    columns:
    - a
    - b
    - c
    rows:
    - "'Arran has 4 {berths}\\n' | \"1.5'2020-01-02\" | ''"
    - "'Bute has 6 {berths}\\n' | \"1.5'2020-01-02\" | ''"
    - "'Coll has 2 {berths}\\n' | \"1.5'2020-01-02\" | ''"
    - "'Deer has 5 {berths}\\n' | \"1.5'2020-01-02\" | ''"
    - null | "1.5'2020-01-02" | ''
- name: CASE takes any predicate
  steps:
  - run: 'CYPHER 25 UNWIND [''abc'', ''x'', 1] AS v RETURN CASE v WHEN CONTAINS ''b'' THEN 1 WHEN IN [''x''] THEN 2 WHEN IS :: INT64 THEN 3 END AS n'
    columns:
    - n
    rows:
    - '1'
    - '2'
    - '3'
- name: SET reaches through expressions
  steps:
  - run: 'CYPHER 25 MATCH (p {name: ''Eigg''}) WITH p, {port: p} AS m SET m.port[''a''] = 1, [p][0].b = 2 REMOVE m.port[''name''] RETURN p'
    columns:
    - p
    rows:
    - '(:Port {a: 1, b: 2})'
    counters:
      properties_set: 3
- name: outer variables are constants in subqueries
  steps:
  - run: CYPHER 25 WITH 1 AS g RETURN COLLECT { UNWIND [] AS x WITH count(*) AS n RETURN n + g } AS a, COLLECT { UNWIND [] AS x RETURN count(*) + g } AS b
    columns:
    - a
    - b
    rows:
    - '[1] | [1]'
  - run: CYPHER 5 WITH 1 AS g RETURN COLLECT { UNWIND [] AS x WITH count(*) AS n RETURN n + g } AS a
    columns:
    - a
    rows:
    - '[]'
  - run: CYPHER 25 UNWIND [1, 2] AS g CALL (g) { MATCH (p:Hub) RETURN count(p) * g AS n } RETURN n
    columns:
    - n
    rows:
    - '2'
    - '4'
- name: SHOW stands beside other clauses
  steps:
  - run: CYPHER 25 UNWIND ['abs', 'nothing'] AS wanted SHOW FUNCTIONS YIELD name AS known WHERE name = wanted RETURN wanted, known
    columns:
    - wanted
    - known
    rows:
    - "'abs' | 'abs'"
  - run: SHOW FUNCTIONS YIELD name WHERE name = 'coll.max' MATCH (p:Hub) RETURN name, p.name
    columns:
    - name
    - p.name
    rows:
    - "'coll.max' | 'Bute'"
    - "'coll.max' | 'Deer'"
  - run: CYPHER 25 CALL () { SHOW PROCEDURES YIELD name WHERE name = 'db.labels' RETURN count(*) AS n } RETURN n
    columns:
    - n
    rows:
    - '1'
- name: SHOW stands beside other clauses, refused 1
  steps:
  - run: CYPHER 25 SHOW FUNCTIONS YIELD name MATCH (n)
    error: Neo.ClientError.Statement.SyntaxError
- name: Cypher 5 keeps its readings
  steps:
  - run: CYPHER 5 WITH [1, 2] AS all RETURN all[0], all(x IN all WHERE x > 0) AS b
    columns:
    - all[0]
    - b
    rows:
    - 1 | true
  - run: CYPHER 25 WITH [1, 2] AS all RETURN all[0]
    columns:
    - '[0]'
    rows:
    - '[0]'
  - run: 'CYPHER 5 WITH 3 AS all WITH all MATCH (p {size: all}) RETURN all - 1, p.name'
    columns:
    - all - 1
    - p.name
    rows:
    - 2 | 'Arran'
  - run: CYPHER 5 WITH [1] AS in RETURN CASE 1 WHEN in[0] THEN 'same' END AS a
    columns:
    - a
    rows:
    - "'same'"
  - run: 'CYPHER 5 MATCH (where {name: ''Bute''}) RETURN where.size'
    columns:
    - where.size
    rows:
    - '5'
  - run: 'CYPHER 5 CREATE (a$b:Outer$Inner {c$1: $d$e}) RETURN a$b.c$1, labels(a$b)'
    params:
      d$e: 1
    columns:
    - a$b.c$1
    - labels(a$b)
    rows:
    - 1 | ['Outer$Inner']
    counters:
      nodes_created: 1
      properties_set: 1
      labels_added: 1
  - run: 'CYPHER 5 MATCH (p {name: ''Bute''}) RETURN p:Hub IS NULL, p:Port&Hub IN [true], p:A|Hub IS :: BOOLEAN, [1] + p:Hub'
    columns:
    - p:Hub IS NULL
    - p:Port&Hub IN [true]
    - 'p:A|Hub IS :: BOOLEAN'
    - '[1] + p:Hub'
    rows:
    - false | true | true | [1, true]
  - run: CYPHER 5 WITH 1 AS next, 2 AS let, 3 AS filter, 4 AS search, 5 AS vector, 6 AS for, 7 AS group WITH next, let, filter, search, vector, for, group RETURN next + let + filter + search + vector + for + group AS sum
    columns:
    - sum
    rows:
    - '28'
  - run: CYPHER 5 RETURN toStringOrNull([1]) AS a, toStringList([[1], null]) AS b
    columns:
    - a
    - b
    rows:
    - null | [null, null]
  - run: CYPHER 25 RETURN $0a AS a LIMIT$n
    params:
      0a: 1
      n: 1
    columns:
    - a
    rows:
    - '1'
- name: coll functions
  steps:
  - run: CYPHER 25 RETURN coll.distinct([1, 1.0, null, null, [1], [1]]) AS a, coll.distinct(null) AS b, coll.flatten([1, [2, [3, [4]]], null]) AS c, coll.flatten([1, [2, [3, [4]]]], 2) AS d, coll.flatten([[1]], 0) AS e, coll.flatten([[1]], null) AS f
    columns:
    - a
    - b
    - c
    - d
    - e
    - f
    rows:
    - '[1, null, [1]] | null | [1, 2, [3, [4]], null] | [1, 2, 3, [4]] | [[1]] | null'
  - run: RETURN coll.indexOf([1, null, 2], 2) AS a, coll.indexOf([1, null], null) AS b, coll.indexOf([1], 3) AS c, coll.indexOf([1], 1.0) AS d, coll.indexOf([[null]], [null]) AS e
    columns:
    - a
    - b
    - c
    - d
    - e
    rows:
    - 2 | null | -1 | 0 | -1
  - run: CYPHER 25 RETURN coll.insert([1], 0, 2) AS a, coll.insert([1], 1, null) AS b, coll.insert([1], null, 1) AS c, coll.remove([1, 2], 1) AS d
    columns:
    - a
    - b
    - c
    - d
    rows:
    - '[2, 1] | [1, null] | null | [1]'
  - run: CYPHER 25 RETURN coll.max([1, null, 'a']) AS a, coll.min([1, null, 'a']) AS b, coll.max([]) AS c, coll.sort([3, null, 'a', 1.5, [1]]) AS d, coll.max([1, 1.0]) AS e
    columns:
    - a
    - b
    - c
    - d
    - e
    rows:
    - null | 'a' | null | [[1], 'a', 1.5, 3, null] | 1
- name: coll functions, refused 1
  steps:
  - run: CYPHER 25 RETURN coll.flatten([[1]], -1)
    error: Neo.ClientError.Statement.ArgumentError
- name: coll functions, refused 2
  steps:
  - run: CYPHER 25 RETURN coll.insert([1], 2, 2)
    error: Neo.ClientError.Statement.ArgumentError
- name: coll functions, refused 3
  steps:
  - run: CYPHER 25 RETURN coll.remove([], 0)
    error: Neo.ClientError.Statement.ArgumentError
- name: string functions
  steps:
  - run: CYPHER 25 RETURN string.indexOf('😀ab', 'b') AS a, string.indexOf('a', '') AS b, string.indexOf('a', 'x') AS c, string.join(['a', null, 'b'], '-') AS d, string.join([], '-') AS e, string.regexReplace('abcb', '(b)', '[$1]') AS f
    columns:
    - a
    - b
    - c
    - d
    - e
    - f
    rows:
    - 2 | 0 | -1 | 'a-b' | '' | 'a[b]c[b]'
  - run: CYPHER 25 RETURN replace('aaa', 'a', 'b', 2) AS a, replace('aaa', 'a', 'b', 0) AS b, replace('abc', '', '-', 2) AS c, replace('ab', '', '-') AS d, replace('a', 'a', 'b', null) AS e
    columns:
    - a
    - b
    - c
    - d
    - e
    rows:
    - "'bba' | 'aaa' | '-a-bc' | '-a-b-' | null"
- name: string functions, refused 1
  steps:
  - run: CYPHER 25 RETURN replace('aaa', 'a', 'b', -1)
    error: Neo.ClientError.Statement.SyntaxError
- name: string functions, refused 2
  steps:
  - run: CYPHER 25 RETURN string.regexReplace('abc', '(b', 'x')
    error: Neo.ClientError.Statement.SemanticError
- name: toString takes anything
  steps:
  - run: 'CYPHER 25 MATCH p = ({name: ''Arran''})-[r]->(b)<-[{hours: 5}]-() RETURN toString(p) AS a, toString(r) AS b, toString([1, ''it\''s'', null, {b: 1, `c d`: [2.0], a: b}]) AS c, toStringOrNull({}) AS d, toStringList([[1], null]) AS e'
    columns:
    - a
    - b
    - c
    - d
    - e
    rows:
    - "'(:Port)-[:SAILS]->(:Hub:Port)<-[:SAILS]-(:Hub:Port)' | '[:SAILS]' | \"[1, it's, null, {a: (:Hub:Port), b: 1, `c d`: [2.0]}]\" | '{}' | ['[1]', 'null']"
- name: a division that overflows fails
  steps:
  - run: CYPHER 25 WITH -9223372036854775808 AS x RETURN x / -1
    error: Neo.ClientError.Statement.ArithmeticError
- name: an abs that overflows fails
  steps:
  - run: CYPHER 25 WITH -9223372036854775808 AS x RETURN abs(x)
    error: Neo.ClientError.Statement.ArithmeticError
- name: scalar functions and GQL's names
  steps:
  - run: 'CYPHER 25 MATCH p = (a {name: ''Arran''})-[r]->() RETURN cardinality(p), cardinality({a: 1}), cardinality([1, null]), path_length(p), property_exists(a, size), PROPERTY_EXISTS(r, size)'
    columns:
    - cardinality(p)
    - 'cardinality({a: 1})'
    - cardinality([1, null])
    - path_length(p)
    - property_exists(a, size)
    - PROPERTY_EXISTS(r, size)
    rows:
    - 3 | 1 | 2 | 1 | true | false
  - run: CYPHER 25 RETURN ceiling(1.2), ln(1), cosh(1), sinh(1), tanh(1), coth(1), coth(0), local_time('10:00'), local_datetime('2020-01-01T10:00'), zoned_time('10:00Z'), zoned_datetime('2020-01-01T10:00Z'), duration_between(date('2020-01-01'), date('2020-02-02'))
    columns:
    - ceiling(1.2)
    - ln(1)
    - cosh(1)
    - sinh(1)
    - tanh(1)
    - coth(1)
    - coth(0)
    - local_time('10:00')
    - local_datetime('2020-01-01T10:00')
    - zoned_time('10:00Z')
    - zoned_datetime('2020-01-01T10:00Z')
    - duration_between(date('2020-01-01'), date('2020-02-02'))
    rows:
    - 2.0 | 0.0 | 1.5430806348 | 1.1752011936 | 0.76159415596 | 1.3130352855 | nan | time(10:00:00.000000000) | datetime(2020-01-01T10:00:00.000000000) | time(10:00:00.000000000+00:00) | datetime(2020-01-01T10:00:00.000000000+00:00 UTC) | duration(P1M1D)
  - run: CYPHER 25 UNWIND [1, 2, 4] AS n RETURN collect_list(n), percentile_cont(n, 0.25), percentile_disc(n, 0.5), stdev_samp(n), stdev_pop(n), stDev(null)
    columns:
    - collect_list(n)
    - percentile_cont(n, 0.25)
    - percentile_disc(n, 0.5)
    - stdev_samp(n)
    - stdev_pop(n)
    - stDev(null)
    rows:
    - '[1, 2, 4] | 1.5 | 2 | 1.5275252317 | 1.2472191289 | null'
- name: format writes instants
  steps:
  - run: CYPHER 25 WITH datetime('1986-11-18T06:04:45.123456789+01:00[Europe/Berlin]') AS d RETURN format(d) AS a, format(d, "EEEE EEE d MMMM yyyy G QQQ w e h:mm a z VV xxx SSS 'at' D") AS b, format(date(d), 'dd/MM/yy') AS c, format(time(d), 'HH:mm X') AS e, format(d, null) AS f
    columns:
    - a
    - b
    - c
    - e
    - f
    rows:
    - "'1986-11-18T06:04:45.123456789+01:00[Europe/Berlin]' | 'Tuesday Tue 18 November 1986 AD Q4 47 3 6:04 AM CET Europe/Berlin +01:00 123 at 322' | '18/11/86' | '06:04 +01' | null"
- name: format writes instants, refused 1
  steps:
  - run: CYPHER 25 RETURN format(date('2020-01-01'), 'HH')
    error: Neo.ClientError.Statement.ArgumentError
- name: format writes instants, refused 2
  steps:
  - run: CYPHER 25 RETURN format(date('2020-01-01'), 'bb')
    error: Neo.ClientError.Statement.ArgumentError
- name: format writes durations
  steps:
  - run: CYPHER 25 WITH duration('P1Y5M17DT28H5M6.007008009S') AS d UNWIND ['y', 'M', 'y q M', 'w d', 'y d', 'h m', 'm', 'H s', 's SSS', 's nnnnnn', 'A', 'N', 's A', 'm A', 's A N', 'y MM dd HH mm ss', "'days''s' d E [k]"] AS p RETURN p, format(d, p), format(d * -1, p)
    columns:
    - p
    - format(d, p)
    - format(d * -1, p)
    rows:
    - '"''days''''s'' d E [k]" | "days''s 17 E [28]" | "days''s -17 E [-28]"'
    - "'A' | '101106007' | '-101106008'"
    - "'H s' | '28 306' | '-28 -307'"
    - "'M' | '17' | '-17'"
    - "'N' | '101106007008009' | '-101106007008009'"
    - "'h m' | '28 5' | '-28 -5'"
    - "'m A' | '1685 6007' | '-1685 -6008'"
    - "'m' | '1685' | '-1685'"
    - "'s A N' | '101106 7 8009' | '-101107 992 991991'"
    - "'s A' | '101106 7' | '-101107 992'"
    - "'s SSS' | '101106 007' | '-101107 992'"
    - "'s nnnnnn' | '101106 007008' | '-101107 992991'"
    - "'w d' | '2 3' | '-2 -3'"
    - "'y MM dd HH mm ss' | '1 05 17 28 05 06' | '-1 -5 -17 -28 -5 -7'"
    - "'y d' | '1 17' | '-1 -17'"
    - "'y q M' | '1 1 2' | '-1 -1 -2'"
    - "'y' | '1' | '-1'"
- name: temporal values are read by patterns
  steps:
  - run: RETURN date('18.11.1986', 'dd.MM.yyyy') AS a, datetime('11/18/1986', 'MM/dd/yyyy') AS b, time('5 PM', 'h a') AS c, localtime('10', 'HH') AS d, datetime('1986-11-18 10 Europe/Berlin', 'yyyy-MM-dd HH VV') AS e, time('10 +02', 'HH X') AS f, localdatetime('3 Nov 1986 10:30', 'd MMM yyyy HH:mm') AS g, date('31.02.1986', 'dd.MM.yyyy') AS h, date('x', null) AS i
    columns:
    - a
    - b
    - c
    - d
    - e
    - f
    - g
    - h
    - i
    rows:
    - date(1986-11-18) | datetime(1986-11-18T00:00:00.000000000+00:00 UTC) | time(17:00:00.000000000+00:00) | time(10:00:00.000000000) | datetime(1986-11-18T10:00:00.000000000+01:00 Europe/Berlin) | time(10:00:00.000000000+02:00) | datetime(1986-11-03T10:30:00.000000000) | date(1986-02-28) | null
  - run: CYPHER 25 UNWIND [['1 2 3 4 5 6 007', 'y M d H m s SSS'], ['100:90', 'H:m'], ['5 weeks', "w 'weeks'"], ['-5', 'd'], ['1 5', 'q A'], ['1 5', 's n']] AS pair RETURN pair[1], toString(duration(pair[0], pair[1]))
    columns:
    - pair[1]
    - toString(duration(pair[0], pair[1]))
    rows:
    - '"w ''weeks''" | ''P35D'''
    - "'H:m' | 'PT101H30M'"
    - "'d' | 'P-5D'"
    - "'q A' | 'P3MT0.005S'"
    - "'s n' | 'PT1.5S'"
    - "'y M d H m s SSS' | 'P1Y2M3DT4H5M6.007S'"
- name: temporal values are read by patterns, refused 1
  steps:
  - run: CYPHER 25 RETURN date('1986-03', 'yyyy-MM')
    error: Neo.ClientError.Statement.SyntaxError
- name: temporal values are read by patterns, refused 2
  steps:
  - run: CYPHER 25 RETURN localtime('1986-01-01', 'yyyy-MM-dd')
    error: Neo.ClientError.Statement.SyntaxError
- name: temporal values are read by patterns, refused 3
  steps:
  - run: 'CYPHER 25 RETURN date({year: 2020}, ''yyyy'')'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
- name: temporal values are read by patterns, refused 4
  steps:
  - run: CYPHER 25 RETURN duration('x', 'd')
    error: Neo.ClientError.Statement.SyntaxError
- name: scoping, an imported node stays whole beside an aggregate
  steps:
  - run: CREATE (p:P {name:'a', bonus:10})-[:R]->(:M), (p)-[:KNOWS]->(:F {name:'f'})
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 3
      labels_added: 3
  - run: 'CYPHER 25 MATCH (p:P) CALL (p) { MATCH (p)-[:R]->(m) RETURN p.name AS name, {n: count(m), friends: [(p)-[:KNOWS]->(f) | f.name]} AS info } RETURN info'
    columns:
    - info
    rows:
    - '{friends: [''f''], n: 1}'
  - run: CYPHER 25 MATCH (p:P) CALL (p) { MATCH (p)-[:R]->(m) RETURN p.name AS name, sum(COUNT { (m)--() }) + p.bonus AS s } RETURN s
    columns:
    - s
    rows:
    - '11'
- name: scoping, a leading LET imports nothing
  steps:
  - run: CREATE (:P), (:P), (:P)
    counters:
      nodes_created: 3
      labels_added: 3
  - run: CYPHER 25 MATCH (n:P) CALL { LET c = COUNT { (n:P) } RETURN c } RETURN c
    columns:
    - c
    rows:
    - '3'
    - '3'
    - '3'
- name: a WHEN after NEXT sees what earlier rows wrote
  steps:
  - run: CYPHER 25 UNWIND [1, 2] AS i RETURN i NEXT WHEN NOT EXISTS { (:N) } THEN CREATE (:N {v:10})
    counters:
      nodes_created: 1
      properties_set: 1
      labels_added: 1
  - run: CYPHER 25 UNWIND [1, 2, 3] AS i MATCH (n:N) RETURN n NEXT WHEN n.v >= 6 THEN SET n.v = n.v - 6 RETURN 'paid' AS s ELSE RETURN 'refused' AS s
    columns:
    - s
    rows:
    - "'paid'"
    - "'refused'"
    - "'refused'"
    counters:
      properties_set: 1
- name: an imported variable stays a constant when a pattern names it
  steps:
  - run: CREATE (:C {v:10})<-[:L]-()
    counters:
      nodes_created: 2
      relationships_created: 1
      properties_set: 1
      labels_added: 1
  - run: CYPHER 25 MATCH (p:C) CALL (p) { MATCH (p)--(q) RETURN p.v + count(*) AS z } RETURN z
    columns:
    - z
    rows:
    - '11'
  - run: CYPHER 25 MATCH (p:C) CALL (p) { MATCH (p)--(q) RETURN p.v AS z GROUP BY q } RETURN z
    columns:
    - z
    rows:
    - '10'
  - run: CYPHER 25 MATCH (p:C) CALL (p) { MATCH (p)-[:K]-() WITH *, count(*) AS c RETURN c + p.v AS c } RETURN c
    columns:
    - c
    rows:
    - '10'
  - run: CYPHER 25 MATCH (p:C) RETURN COLLECT { MATCH (p)-[:K]-() WITH *, count(*) AS c RETURN c + p.v } AS c
    columns:
    - c
    rows:
    - '[10]'
  - run: CYPHER 25 MATCH (p:C) RETURN COLLECT { WITH * MATCH (p)--(q) WITH * RETURN p.v } AS c
    columns:
    - c
    rows:
    - '[10]'
  - run: CYPHER 25 MATCH (p:C) CALL (p) { CREATE (p)-[:M]->() RETURN p.v + count(*) AS z } RETURN z
    columns:
    - z
    rows:
    - '11'
    counters:
      nodes_created: 1
      relationships_created: 1
