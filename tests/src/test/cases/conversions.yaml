# Model-written calls of APOC's conversions, trees and formats; the answers are recorded from Neo4j 5.26 and APOC core.
cases:
- name: JSON paths
  steps:
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$..age'') AS found'
    columns:
    - found
    rows:
    - '[null, 31, 44.5]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[?(@.age > 40)].n'') AS found'
    columns:
    - found
    rows:
    - '[''bo'']'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[?(@.tags)].n'') AS found'
    columns:
    - found
    rows:
    - '[''ann'']'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[?(@.n == "ann")]'') AS found'
    columns:
    - found
    rows:
    - '[{age: 31, n: ''ann'', tags: [''a'']}]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[?(@.n =~ /B.*/i)].age'') AS found'
    columns:
    - found
    rows:
    - '[44.5]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[?(@.n in ["bo"])].age'') AS found'
    columns:
    - found
    rows:
    - '[44.5]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[?(@.age < $.crew[1].age)].n'') AS found'
    columns:
    - found
    rows:
    - '[''ann'']'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0:1].n'') AS found'
    columns:
    - found
    rows:
    - '[''ann'']'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[-1].n'') AS found'
    columns:
    - found
    rows:
    - "'bo'"
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0,1].n'') AS found'
    columns:
    - found
    rows:
    - '[''ann'', ''bo'']'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0]["n","age"]'') AS found'
    columns:
    - found
    rows:
    - '{age: 31, n: ''ann''}'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew.length()'') AS found'
    columns:
    - found
    rows:
    - '2'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0].keys()'') AS found'
    columns:
    - found
    rows:
    - '[''n'', ''age'', ''tags'']'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$..age.sum()'') AS found'
    columns:
    - found
    rows:
    - '75.5'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.max($..age)'') AS found'
    columns:
    - found
    rows:
    - '44.5'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[*].tags'') AS found'
    columns:
    - found
    rows:
    - '[[''a''], null]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[7]'') AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[7].n'') AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.no.such'') AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.none'') AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.none[*]'') AS found'
    columns:
    - found
    rows:
    - '[]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew.n'') AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''crew[0].n'') AS found'
    columns:
    - found
    rows:
    - "'ann'"
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$["a b"]'') AS found'
    columns:
    - found
    rows:
    - '1'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.*'') AS found'
    columns:
    - found
    rows:
    - '[[{age: 31, n: ''ann'', tags: [''a'']}, {age: 44.5, n: ''bo''}], null, 1]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew['') AS found'
    columns:
    - found
    rows:
    - '[{age: 31, n: ''ann'', tags: [''a'']}, {age: 44.5, n: ''bo''}]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[?(@.age >)]'') AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew.nosuch()'') AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', '' '') AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew.first().n'') AS found'
    columns:
    - found
    rows:
    - '{age: 31, n: ''ann'', tags: [''a'']}'
- name: JSON path options
  steps:
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.no'', []) AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[*].tags'', []) AS found'
    columns:
    - found
    rows:
    - '[[''a'']]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[*].tags'', [''REQUIRE_PROPERTIES'']) AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.no'', [''SUPPRESS_EXCEPTIONS'']) AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.no'', [''DEFAULT_PATH_LEAF_TO_NULL'']) AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$..age'', [''AS_PATH_LIST'']) AS found'
    columns:
    - found
    rows:
    - '["$[''crew''][0][''age'']", "$[''crew''][1][''age'']"]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.no'', [''ALWAYS_RETURN_LIST'', ''SUPPRESS_EXCEPTIONS'']) AS found'
    columns:
    - found
    rows:
    - '[]'
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.none'', [''nope'']) AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.json.path(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', '''', [''ALWAYS_RETURN_LIST'']) AS found'
    columns:
    - found
    rows:
    - '{a b: 1, crew: [{age: 31, n: ''ann'', tags: [''a'']}, {age: 44.5, n: ''bo''}], none: null}'
  - run: 'RETURN apoc.convert.fromJsonList(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0].n'') AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.convert.fromJsonList(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0].n'', [''ALWAYS_RETURN_LIST'']) AS found'
    columns:
    - found
    rows:
    - '[''ann'']'
  - run: 'RETURN apoc.convert.fromJsonList(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.no'') AS found'
    columns:
    - found
    rows:
    - 'null'
  - run: 'RETURN apoc.convert.fromJsonMap(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0]'') AS found'
    columns:
    - found
    rows:
    - '{age: 31, n: ''ann'', tags: [''a'']}'
  - run: 'RETURN apoc.convert.fromJsonMap(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew'') AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.convert.fromJsonMap(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', ''$.crew[0]'', [''ALWAYS_RETURN_LIST'']) AS found'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.convert.fromJsonMap(''{"crew": [{"n": "ann", "age": 31, "tags": ["a"]}, {"n": "bo", "age": 44.5}], "none": null, "a b": 1}'', null) AS found'
    columns:
    - found
    rows:
    - '{a b: 1, crew: [{age: 31, n: ''ann'', tags: [''a'']}, {age: 44.5, n: ''bo''}], none: null}'
  - run: RETURN apoc.json.path('null', '$.a') AS found
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: RETURN apoc.json.path('7') AS found
    columns:
    - found
    rows:
    - '7'
  - run: RETURN apoc.json.path('[]', '$[*]') AS found
    columns:
    - found
    rows:
    - '[]'
- name: JSON in a property
  steps:
  - run: 'CREATE (n:Doc) WITH n CALL apoc.convert.setJsonProperty(n, ''body'', {rows: [{id: 1}, {id: 2}]}) RETURN n.body AS body'
    columns:
    - body
    rows:
    - "'{\"rows\":[{\"id\":1},{\"id\":2}]}'"
    counters:
      nodes_created: 1
      labels_added: 1
  - run: MATCH (n:Doc) RETURN apoc.convert.getJsonProperty(n, 'body', '$..id') AS ids, apoc.convert.getJsonPropertyMap(n, 'body', '$.rows[1]') AS last
    columns:
    - ids
    - last
    rows:
    - '[null, 1, 2] | {id: 2}'
- name: conversions of paths and of other values
  steps:
  - run: 'CREATE (:Dock {no: 1})-[:NEXT]->(:Dock {no: 2})'
    counters:
      nodes_created: 2
      relationships_created: 1
      properties_set: 2
      labels_added: 2
  - run: MATCH p = (:Dock)-->() RETURN apoc.convert.toList(p) AS made
    columns:
    - made
    rows:
    - '[(:Dock {no: 1}), [:NEXT {}], (:Dock {no: 2})]'
  - run: RETURN apoc.convert.toList([1, null, 1]) AS made
    columns:
    - made
    rows:
    - '[1, null, 1]'
  - run: 'RETURN apoc.convert.toList({a: 1}) AS made'
    columns:
    - made
    rows:
    - '[{a: 1}]'
  - run: MATCH ()-[r]->() RETURN apoc.convert.toList(r) AS made
    columns:
    - made
    rows:
    - '[[:NEXT {}]]'
  - run: MATCH p = (:Dock)-->() RETURN apoc.convert.toSet(p) AS made
    columns:
    - made
    rows:
    - '[(:Dock {no: 1}), [:NEXT {}], (:Dock {no: 2})]'
  - run: RETURN apoc.convert.toSet([1, null, 1]) AS made
    columns:
    - made
    rows:
    - '[1, null]'
  - run: 'RETURN apoc.convert.toSet({a: 1}) AS made'
    columns:
    - made
    rows:
    - '[{a: 1}]'
  - run: MATCH ()-[r]->() RETURN apoc.convert.toSet(r) AS made
    columns:
    - made
    rows:
    - '[[:NEXT {}]]'
  - run: MATCH p = (:Dock)-->() RETURN apoc.convert.toNodeList(p) AS made
    columns:
    - made
    rows:
    - '[(:Dock {no: 1}), null, (:Dock {no: 2})]'
  - run: RETURN apoc.convert.toNodeList([1, null, 1]) AS made
    columns:
    - made
    rows:
    - '[null, null, null]'
  - run: 'RETURN apoc.convert.toNodeList({a: 1}) AS made'
    columns:
    - made
    rows:
    - '[null]'
  - run: MATCH ()-[r]->() RETURN apoc.convert.toNodeList(r) AS made
    columns:
    - made
    rows:
    - '[null]'
  - run: MATCH p = (:Dock)-->() RETURN apoc.convert.toRelationshipList(p) AS made
    columns:
    - made
    rows:
    - '[null, [:NEXT {}], null]'
  - run: RETURN apoc.convert.toRelationshipList([1, null, 1]) AS made
    columns:
    - made
    rows:
    - '[null, null, null]'
  - run: 'RETURN apoc.convert.toRelationshipList({a: 1}) AS made'
    columns:
    - made
    rows:
    - '[null]'
  - run: MATCH ()-[r]->() RETURN apoc.convert.toRelationshipList(r) AS made
    columns:
    - made
    rows:
    - '[[:NEXT {}]]'
  - run: MATCH p = (:Dock)-->() RETURN apoc.convert.toMap(p) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: RETURN apoc.convert.toMap([1, null, 1]) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: 'RETURN apoc.convert.toMap({a: 1}) AS made'
    columns:
    - made
    rows:
    - '{a: 1}'
  - run: MATCH ()-[r]->() RETURN apoc.convert.toMap(r) AS made
    columns:
    - made
    rows:
    - '{}'
  - run: MATCH p = (:Dock)-->() RETURN apoc.convert.toSortedJsonMap(p) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: RETURN apoc.convert.toSortedJsonMap([1, null, 1]) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'RETURN apoc.convert.toSortedJsonMap({a: 1}) AS made'
    columns:
    - made
    rows:
    - "'{\"a\":1}'"
- name: exact numbers
  steps:
  - run: RETURN apoc.number.exact.toInteger('987654.9', 1, 'UP') AS n
    columns:
    - n
    rows:
    - '987654'
  - run: RETURN apoc.number.exact.toInteger('123456789012', 1, 'UP') AS n
    columns:
    - n
    rows:
    - '123456789100'
  - run: RETURN apoc.number.exact.toInteger('12.9') AS n
    columns:
    - n
    rows:
    - '12'
  - run: RETURN apoc.number.exact.toInteger('-12.9', 3, 'FLOOR') AS n
    columns:
    - n
    rows:
    - '-12'
  - run: RETURN apoc.number.exact.toInteger('1e3') AS n
    columns:
    - n
    rows:
    - '1000'
  - run: RETURN apoc.number.exact.toInteger('x') AS n
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: RETURN apoc.number.exact.toInteger('5', 1, 'sideways') AS n
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: RETURN apoc.number.exact.toFloat('987654', 2, 'HALF_UP') AS n, apoc.number.exact.toExact(5) AS exact
    columns:
    - n
    - exact
    rows:
    - 990000.0 | 5
- name: trees
  steps:
  - run: 'CREATE (a:T {k: ''a''})-[:R {w: 1}]->(b:T {k: ''b''})-[:R {w: 2}]->(c:T {k: ''c''})-[:R {w: 3}]->(a), (a)-[:R {w: 4}]->(d:T {k: ''d''})-[:R {w: 5}]->(c), (c)-[:S]->(:U {k: ''e''})'
    counters:
      nodes_created: 5
      relationships_created: 6
      properties_set: 10
      labels_added: 5
  - run: 'MATCH p = ({k: ''a''})-[:R*0..2]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, null]]], ['d', 4, [['c', null, null]]]]"
  - run: 'MATCH p = ({k: ''a''})-[:R*1..2]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps, true, {sortPaths: false}) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, null]]], ['d', 4, [['c', null, null]]]]"
  - run: 'MATCH p = ({k: ''a''})-[:R*2]->()-[:S]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, ['e']]]], ['d', 4, [['c', null, null]]]]"
  - run: 'MATCH p = ({k: ''c''})<-[:R*1..2]-() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, null], ['d', 4, null]]"
    - "'b' | [['c', 2, null]]"
    - "'d' | [['c', 5, null]]"
  - run: 'MATCH p = ({k: ''a''})-[:R*3]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', ['a'], null]]], ['d', 4, [['c', null, null]]]]"
  - run: MATCH p = (n)-[r:R WHERE r.w < 3]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, null]]]]"
  - run: MATCH p = (n)-[r:R WHERE r.w < 3]->() WITH p ORDER BY [x IN nodes(p) | x.k] DESC WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, null]]"
    - "'b' | [['c', 2, null]]"
  - run: MATCH p = (:U) WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.paths.toJsonTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below
    columns:
    - root
    - below
    rows:
    - "'e' | null"
  - run: 'MATCH p = ()-[:S]->() CALL apoc.paths.toJsonTree([p], false, {nodes: {T: [''k'', ''-x'']}}) YIELD value RETURN value.k AS root'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'MATCH p = ({k: ''a''})-[:R*0..2]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.convert.toTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, null]]], ['d', 4, [['c', null, null]]]]"
  - run: 'MATCH p = ({k: ''a''})-[:R*1..2]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.convert.toTree(ps, true, {sortPaths: false}) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, null]]], ['d', 4, [['c', null, null]]]]"
  - run: 'MATCH p = ({k: ''a''})-[:R*2]->()-[:S]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.convert.toTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, ['e']]]], ['d', 4, [['c', null, ['e']]]]]"
  - run: 'MATCH p = ({k: ''c''})<-[:R*1..2]-() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.convert.toTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'c' | [['b', 2, [['a', null, null]]], ['d', 5, [['a', null, null]]]]"
  - run: 'MATCH p = ({k: ''a''})-[:R*3]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.convert.toTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below'
    columns:
    - root
    - below
    rows:
    - "'a' | null"
  - run: MATCH p = (n)-[r:R WHERE r.w < 3]->() WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.convert.toTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, [['c', null, null]]]]"
    - "'b' | [['c', 2, null]]"
  - run: MATCH p = (n)-[r:R WHERE r.w < 3]->() WITH p ORDER BY [x IN nodes(p) | x.k] DESC WITH collect(p) AS ps CALL apoc.convert.toTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below
    columns:
    - root
    - below
    rows:
    - "'a' | [['b', 1, null]]"
    - "'b' | null"
  - run: MATCH p = (:U) WITH p ORDER BY [x IN nodes(p) | x.k] WITH collect(p) AS ps CALL apoc.convert.toTree(ps) YIELD value RETURN value.k AS root, [x IN value.r | [x.k, x.`r.w`, [y IN x.r | [y.k, [z IN y.r | z.k], [z IN y.s | z.k]]]]] AS below
    columns:
    - root
    - below
    rows:
    - "'e' | null"
  - run: 'MATCH p = ()-[:S]->() CALL apoc.convert.toTree([p], false, {nodes: {T: [''k'', ''-x'']}}) YIELD value RETURN value.k AS root'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
- name: named formats of times
  steps:
  - run: UNWIND ['basic_date', 'basic_date_time', 'basic_date_time_no_millis', 'basic_ordinal_date', 'basic_ordinal_date_time', 'basic_ordinal_date_time_no_millis', 'basic_time', 'basic_time_no_millis', 'basic_t_time', 'basic_t_time_no_millis', 'date', 'date_hour', 'date_hour_minute', 'date_hour_minute_second', 'date_hour_minute_second_fraction', 'date_hour_minute_second_millis', 'date_time', 'date_time_no_millis',
      'hour', 'hour_minute', 'hour_minute_second', 'hour_minute_second_fraction', 'hour_minute_second_millis', 'ordinal_date', 'ordinal_date_time', 'ordinal_date_time_no_millis', 'time', 'time_no_millis', 't_time', 't_time_no_millis', 'year', 'year_month', 'year_month_day', 'rfc_1123_date_time'] AS name RETURN name, apoc.temporal.format(datetime('2019-07-08T09:10:11.120+02:00'), name) AS text
    columns:
    - name
    - text
    rows:
    - "'basic_date' | '20190708'"
    - "'basic_date_time' | '20190708T091011.120+0200'"
    - "'basic_date_time_no_millis' | '20190708T091011+0200'"
    - "'basic_ordinal_date' | '2019189'"
    - "'basic_ordinal_date_time' | '2019189T091011.120+0200'"
    - "'basic_ordinal_date_time_no_millis' | '2019189T091011+0200'"
    - "'basic_t_time' | 'T091011.120+0200'"
    - "'basic_t_time_no_millis' | 'T091011+0200'"
    - "'basic_time' | '091011.120+0200'"
    - "'basic_time_no_millis' | '091011+0200'"
    - "'date' | '2019-07-08'"
    - "'date_hour' | '2019-07-08T09'"
    - "'date_hour_minute' | '2019-07-08T09:10'"
    - "'date_hour_minute_second' | '2019-07-08T09:10:11'"
    - "'date_hour_minute_second_fraction' | '2019-07-08T09:10:11.120'"
    - "'date_hour_minute_second_millis' | '2019-07-08T09:10:11.120'"
    - "'date_time' | '2019-07-08T09:10:11.120+0200'"
    - "'date_time_no_millis' | '2019-07-08T09:10:11+0200'"
    - "'hour' | '09'"
    - "'hour_minute' | '09:10'"
    - "'hour_minute_second' | '09:10:11'"
    - "'hour_minute_second_fraction' | '09:10:11.120'"
    - "'hour_minute_second_millis' | '09:10:11.120'"
    - "'ordinal_date' | '2019-189'"
    - "'ordinal_date_time' | '2019-189T09:10:11.120+0200'"
    - "'ordinal_date_time_no_millis' | '2019-189T09:10:11+0200'"
    - "'rfc_1123_date_time' | 'Mon, 8 Jul 2019 09:10:11 +0200'"
    - "'t_time' | 'T09:10:11.120+0200'"
    - "'t_time_no_millis' | 'T09:10:11+0200'"
    - "'time' | '09:10:11.120+0200'"
    - "'time_no_millis' | '09:10:11+0200'"
    - "'year' | '2019'"
    - "'year_month' | '2019-07'"
    - "'year_month_day' | '2019-07-08'"
  - run: RETURN apoc.date.convertFormat('09:10', 'hour_minute', 'hour') AS text
    columns:
    - text
    rows:
    - "'09'"
  - run: RETURN apoc.date.convertFormat('2019-07-08T09:10:11+0200', 'date_time_no_millis', 'iso_instant') AS text
    columns:
    - text
    rows:
    - "'2019-07-08T07:10:11Z'"
  - run: UNWIND ['basic_iso_date', 'iso_date', 'iso_local_date', 'iso_ordinal_date', 'date_hour', 'hour_minute_second_millis', 'iso_time', 'iso_local_time', 'iso_date_time', 'iso_local_date_time', 'basic_time'] AS name RETURN name, apoc.temporal.formatDuration(duration('P1Y2M3DT4H5M6.12S'), name) AS text
    columns:
    - name
    - text
    rows:
    - "'basic_iso_date' | '00010203'"
    - "'basic_time' | '040506.120Z'"
    - "'date_hour' | '0001-02-03T04'"
    - "'hour_minute_second_millis' | '04:05:06.120'"
    - "'iso_date' | '0001-02-03'"
    - "'iso_date_time' | '0001-02-03T04:05:06.12'"
    - "'iso_local_date' | '0001-02-03'"
    - "'iso_local_date_time' | '0001-02-03T04:05:06.12'"
    - "'iso_local_time' | '04:05:06.12'"
    - "'iso_ordinal_date' | '0001-003'"
    - "'iso_time' | '04:05:06.12'"
- name: nulls among the arguments of procedures
  steps:
  - run: 'CREATE (:A:B {x: 1, y: 2})-[:R {x: 1}]->(:C)-[:S]->(:D)'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 3
      labels_added: 4
  - run: MATCH (a:A)-[r]->()-[s]->() RETURN length(apoc.path.create(a, [null, r, null, s])) AS hops
    columns:
    - hops
    rows:
    - '2'
  - run: MATCH (n:A) CALL apoc.create.removeLabels(n, [null, 'B']) YIELD node RETURN labels(node) AS kinds
    columns:
    - kinds
    rows:
    - '[''A'']'
  - run: MATCH (n:A) CALL apoc.create.setLabels(n, ['A', null]) YIELD node RETURN labels(node) AS kinds
    columns:
    - kinds
    rows:
    - '[''A'']'
  - run: CALL apoc.create.node(['E', null], {}) YIELD node RETURN node
    columns:
    - node
    rows:
    - (:E {})
  - run: 'RETURN apoc.create.vNode([''E'', null], {a: null}) AS node'
    columns:
    - node
    rows:
    - (:E {})
  - run: 'CALL apoc.create.vNode([''E'', null], {a: 1}) YIELD node RETURN node'
    columns:
    - node
    rows:
    - '(:E {a: 1})'
  - run: MATCH (n:A) CALL apoc.create.addLabels([n, null], ['A']) YIELD node RETURN node
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (n:A) CALL apoc.create.removeProperties(n, [null, 'y']) YIELD node RETURN node.x AS x
    columns:
    - x
    rows:
    - '1'
- name: virtual entities change in place
  steps:
  - run: 'WITH apoc.create.vNode([''A''], {x: 1}) AS v CALL apoc.create.addLabels(v, [''B'']) YIELD node RETURN node, v'
    columns:
    - node
    - v
    rows:
    - '(:A:B {x: 1}) | (:A:B {x: 1})'
  - run: 'WITH apoc.create.vNode([''A'', ''B''], {x: 1}) AS v CALL apoc.create.removeLabels(v, [''A'']) YIELD node RETURN node'
    columns:
    - node
    rows:
    - '(:B {x: 1})'
  - run: 'WITH apoc.create.vNode([''A''], {x: 1}) AS v CALL apoc.create.setLabels(v, [''C'']) YIELD node RETURN node'
    columns:
    - node
    rows:
    - '(:C {x: 1})'
  - run: 'WITH apoc.create.vNode([''A''], {x: 1}) AS v CALL apoc.create.setProperties(v, [''x'', ''y''], [2, 3]) YIELD node RETURN node'
    columns:
    - node
    rows:
    - '(:A {x: 2, y: 3})'
  - run: 'WITH apoc.create.vNode([''A''], {x: 1}) AS v CALL apoc.create.removeProperties(v, [''x'']) YIELD node RETURN node'
    columns:
    - node
    rows:
    - (:A {})
  - run: WITH apoc.create.vNode(['A']) AS v CALL apoc.create.setRelProperty(apoc.create.vRelationship(v, 'R', {}, v), 'w', 2) YIELD rel RETURN rel
    columns:
    - rel
    rows:
    - '[:R {w: 2}]'
  - run: MATCH (n) RETURN count(n) AS stored
    columns:
    - stored
    rows:
    - '0'
- name: node properties by the types of relationships
  steps:
  - run: 'CREATE (:Cook {n: 1})-[:BAKES]->(:Pie), (:Cook {m: 1})-[:FILES]->(:Form), (:Idle), (c:Cook {n: 2})-[:BAKES]->(:Pie), (c)-[:FILES]->(:Form)'
    counters:
      nodes_created: 8
      relationships_created: 4
      properties_set: 3
      labels_added: 8
  - run: 'CALL apoc.meta.nodeTypeProperties({includeRels: [''BAKES'']}) YIELD nodeType, propertyName, totalObservations RETURN *'
    columns:
    - nodeType
    - propertyName
    - totalObservations
    rows:
    - "':`Cook`' | 'n' | 2"
    - "':`Idle`' | null | 1"
    - "':`Pie`' | null | 2"
  - run: 'CALL apoc.meta.nodeTypeProperties({excludeRels: [''BAKES'']}) YIELD nodeType, propertyName, totalObservations RETURN *'
    columns:
    - nodeType
    - propertyName
    - totalObservations
    rows:
    - "':`Cook`' | 'm' | 2"
    - "':`Cook`' | 'n' | 2"
    - "':`Form`' | null | 2"
    - "':`Idle`' | null | 1"
  - run: 'CALL apoc.meta.nodeTypeProperties({includeRels: [''BAKES''], excludeRels: [''BAKES'']}) YIELD nodeType RETURN *'
    columns:
    - nodeType
    rows:
    - "':`Idle`'"
- name: a copy that breaks a constraint
  steps:
  - run: CREATE CONSTRAINT firm FOR (n:Firm) REQUIRE n.no IS UNIQUE
    counters:
      constraints_added: 1
  - run: 'CREATE (:Firm {no: 1})-[:OWNS]->(:Van)'
    counters:
      nodes_created: 2
      relationships_created: 1
      properties_set: 1
      labels_added: 2
  - run: MATCH (n) WITH n ORDER BY n.no WITH collect(n) AS ns CALL apoc.refactor.cloneNodes(ns) YIELD output, error RETURN output, error IS NOT NULL AS failed
    columns:
    - output
    - failed
    rows:
    - (:Van {}) | false
    - null | true
  - run: MATCH (n) RETURN labels(n) AS kinds, count(*) AS total
    columns:
    - kinds
    - total
    rows:
    - '[''Firm''] | 1'
    - '[''Van''] | 2'
  - run: MATCH (n:Firm) CALL apoc.refactor.cloneSubgraph([n]) YIELD output, error RETURN output, error IS NOT NULL AS failed
    columns:
    - output
    - failed
    rows:
    - null | true
  - run: MATCH (n) RETURN labels(n) AS kinds, count(*) AS total
    columns:
    - kinds
    - total
    rows:
    - '[''Firm''] | 1'
    - '[''Van''] | 2'
- name: map projections of deleted entities
  steps:
  - run: 'CREATE (:Ticket {seat: 3})-[:FOR {n: 1}]->(:Show {n: 2})'
    counters:
      nodes_created: 2
      relationships_created: 1
      properties_set: 3
      labels_added: 2
  - run: MATCH ()-[r]->() DELETE r RETURN r {.n} AS gone
    columns:
    - gone
    rows:
    - 'null'
    counters:
      relationships_deleted: 1
  - run: MATCH (t:Ticket) DELETE t RETURN t {.*} AS gone
    columns:
    - gone
    rows:
    - '{}'
    counters:
      nodes_deleted: 1
  - run: 'MATCH (t:Show) DELETE t RETURN t {x: 1} AS gone'
    columns:
    - gone
    rows:
    - '{x: 1}'
    counters:
      nodes_deleted: 1
- name: types that no property can have
  steps:
  - run: 'CREATE CONSTRAINT shape FOR (n:Plot) REQUIRE n.a IS :: ANY'
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'CREATE CONSTRAINT shape FOR (n:Plot) REQUIRE n.a IS :: LIST<STRING>'
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'CREATE CONSTRAINT shape FOR (n:Plot) REQUIRE n.a IS :: STRING NOT NULL'
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'CREATE CONSTRAINT shape FOR ()-[n:EDGES]-() REQUIRE n.a IS :: STRING | NODE'
    error: Neo.ClientError.Statement.SyntaxError
- name: summary aggregates
  steps:
  - run: UNWIND [2, 4, null, 9, 0] AS kg RETURN apoc.agg.statistics(kg) AS all, apoc.agg.percentiles(kg) AS marks
    columns:
    - all
    - marks
    rows:
    - '{0.5: 2, 0.75: 4, 0.9: 9, 0.95: 9, 0.99: 9, max: 9, mean: 3.75, min: 0, minNonZero: 2.0, stdev: 3.3447720401, total: 4} | [2, 4, 9, 9, 9]'
  - run: UNWIND [1.5, 2.25, 8.0] AS kg RETURN apoc.agg.statistics(kg, [0.5]) AS all, apoc.agg.percentiles(kg, [0.0, 1.0, null]) AS marks
    columns:
    - all
    - marks
    rows:
    - '{0.5: 2.2500076294, max: 8.0, mean: 3.9166793823, min: 1.5, minNonZero: 1.5, stdev: 2.9035547445, total: 3} | [1.5, 8.0000534058, null]'
  - run: UNWIND [1.5, 3, 123456] AS kg RETURN apoc.agg.statistics(kg, [0.5]) AS all
    columns:
    - all
    rows:
    - '{0.5: 3.0000076294, max: 123456, mean: 41153.583336, min: 1.5, minNonZero: 1.5, stdev: 58196.773711, total: 3}'
  - run: UNWIND range(1, 100000, 997) AS kg RETURN apoc.agg.percentiles(kg, [0.25, 0.99]) AS marks
    columns:
    - marks
    rows:
    - '[23935, 98751]'
  - run: UNWIND [] AS kg RETURN apoc.agg.statistics(kg).total AS total
    columns:
    - total
    rows:
    - '0'
  - run: UNWIND [-1] AS kg RETURN apoc.agg.percentiles(kg) AS marks
    error: Neo.ClientError.Procedure.ProcedureCallFailed
- name: statements with a time limit
  steps:
  - run: CALL apoc.cypher.runTimeboxed('UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b RETURN count(a + b) AS n', {}, 50) YIELD value RETURN value
    columns:
    - value
- name: exports as a stream
  steps:
  - run: 'CALL apoc.export.json.query(''UNWIND [1, 2] AS i RETURN i, {b: [i], a: date("2020-01-02")} AS m, null AS z'', null, {stream: true}) YIELD file, source, format, nodes, relationships, properties, rows, batchSize, batches, done, data RETURN *'
    columns:
    - batchSize
    - batches
    - data
    - done
    - file
    - format
    - nodes
    - properties
    - relationships
    - rows
    - source
    rows:
    - '-1 | 0 | ''{"i":1,"m":{"a":"2020-01-02","b":[1]},"z":null}\n{"i":2,"m":{"a":"2020-01-02","b":[2]},"z":null}'' | true | null | ''json'' | 0 | 8 | 0 | 2 | ''statement: cols(3)'''
  - run: 'CALL apoc.export.json.query(''RETURN $n AS n'', null, {stream: true, params: {n: ''x''}}) YIELD data RETURN data'
    columns:
    - data
    rows:
    - "'{\"n\":\"x\"}'"
  - run: 'CALL apoc.export.json.query(''UNWIND [] AS i RETURN i'', null, {stream: true}) YIELD data RETURN data'
    columns:
    - data
    rows:
    - "''"
  - run: 'CALL apoc.export.json.query(''UNWIND [1, 2] AS i RETURN i'', null, {stream: true, jsonFormat: ''ARRAY_JSON''}) YIELD data RETURN data'
    columns:
    - data
    rows:
    - "'[{\"i\":1},{\"i\":2}]'"
  - run: 'CREATE (:A {x: 1})-[:R {w: 2}]->(:B)'
    counters:
      nodes_created: 2
      relationships_created: 1
      properties_set: 2
      labels_added: 2
  - run: 'CALL apoc.export.json.query(''MATCH p = (a)-[r]->() RETURN a, r, p'', null, {stream: true}) YIELD nodes, relationships, properties, rows, data RETURN nodes, relationships, properties, rows, apoc.text.replace(data, ''"id":"[^"]*"'', ''"id":""'') AS data'
    columns:
    - nodes
    - relationships
    - properties
    - rows
    - data
    rows:
    - 3 | 2 | 4 | 6 | '{"a":{"type":"node","id":"","labels":["A"],"properties":{"x":1}},"r":{"type":"relationship","id":"","label":"R","properties":{"w":2},"start":{"id":"","labels":["A"],"properties":{"x":1}},"end":{"id":"","labels":["B"]}},"p":{"length":1,"rels":[{"type":"relationship","id":"","label":"R","properties":{"w":2},"start":{"id":"","labels":["A"],"properties":{"x":1}},"end":{"id":"","labels":["B"]}}],"nodes":[{"type":"node","id":"","labels":["A"],"properties":{"x":1}},{"type":"node","id":"","labels":["B"]}]}}'
  - run: 'CALL apoc.export.json.all(null, {stream: true}) YIELD source, nodes, relationships, properties, rows, data RETURN source, nodes, relationships, properties, rows, apoc.coll.sort(split(apoc.text.replace(data, ''"id":"[^"]*"'', ''"id":""''), ''\n'')) AS data'
    columns:
    - source
    - nodes
    - relationships
    - properties
    - rows
    - data
    rows:
    - "'database: nodes(2), rels(1)' | 2 | 1 | 2 | 3 | ['{\"type\":\"node\",\"id\":\"\",\"labels\":[\"A\"],\"properties\":{\"x\":1}}', '{\"type\":\"node\",\"id\":\"\",\"labels\":[\"B\"]}', '{\"type\":\"relationship\",\"id\":\"\",\"label\":\"R\",\"properties\":{\"w\":2},\"start\":{\"id\":\"\",\"labels\":[\"A\"],\"properties\":{\"x\":1}},\"end\":{\"id\":\"\",\"labels\":[\"B\"]}}']"
  - run: 'MATCH (a)-[r]->() CALL apoc.export.json.data([a], [r], null, {stream: true}) YIELD source, nodes, relationships, properties, rows, data RETURN source, nodes, relationships, properties, rows, apoc.text.replace(data, ''"id":"[^"]*"'', ''"id":""'') AS data'
    columns:
    - source
    - nodes
    - relationships
    - properties
    - rows
    - data
    rows:
    - "'data: nodes(1), rels(1)' | 1 | 1 | 2 | 2 | '{\"type\":\"node\",\"id\":\"\",\"labels\":[\"A\"],\"properties\":{\"x\":1}}\\n{\"type\":\"relationship\",\"id\":\"\",\"label\":\"R\",\"properties\":{\"w\":2},\"start\":{\"id\":\"\",\"labels\":[\"A\"],\"properties\":{\"x\":1}},\"end\":{\"id\":\"\",\"labels\":[\"B\"]}}'"
  - run: CALL apoc.export.json.query('RETURN 1', 'out.json', {}) YIELD data RETURN data
    error: Neo.ClientError.Procedure.ProcedureCallFailed
- name: nodes by a key
  steps:
  - run: 'CREATE (:Key {cut: ''a''}), (:Key {cut: 7}), (:Key)'
    counters:
      nodes_created: 3
      properties_set: 2
      labels_added: 3
  - run: RETURN apoc.map.fromNodes('Key', 'cut') AS cuts, apoc.map.fromNodes('Lock', 'cut') AS none
    columns:
    - cuts
    - none
    rows:
    - '{7: (:Key {cut: 7}), a: (:Key {cut: ''a''})} | {}'
- name: tokens made ahead of their use
  steps:
  - run: CALL db.createProperty('plannedKey')
  - run: CALL db.createRelationshipType('PLANNED')
  - run: CALL db.createLabel('')
    error: Neo.ClientError.Schema.TokenNameError
  - run: CALL db.createLabel(null)
    error: Neo.ClientError.Schema.TokenNameError
  - run: CALL db.propertyKeys() YIELD propertyKey WHERE propertyKey = 'plannedKey' RETURN propertyKey
    columns:
    - propertyKey
    rows:
    - "'plannedKey'"
  - run: CALL db.relationshipTypes() YIELD relationshipType RETURN relationshipType
    columns:
    - relationshipType
- name: a byte array and a list of its numbers
  steps:
  - run: 'WITH apoc.util.compress(''ab'', {compression: ''NONE''}) AS b RETURN b = [97, 98] AS a, [97.0, 98] = b AS c, b <> [97] AS d, b IN [[97, 98]] AS e, b = [97, null] AS f'
    columns:
    - a
    - c
    - d
    - e
    - f
    rows:
    - true | true | true | true | null
  - run: 'CREATE (:Mark {v: apoc.util.compress(''ab'', {compression: ''NONE''})}), (:Mark {v: [97, 98]}), (:Mark {v: [97]})'
    counters:
      nodes_created: 3
      properties_set: 3
      labels_added: 3
  - run: 'MATCH (m:Mark {v: [97, 98]}) RETURN count(m) AS found'
    columns:
    - found
    rows:
    - '2'
  - run: 'MATCH (m:Mark) WHERE m.v = apoc.util.compress(''ab'', {compression: ''NONE''}) RETURN count(m) AS found'
    columns:
    - found
    rows:
    - '2'
  - run: MATCH (m:Mark) RETURN count(DISTINCT m.v) AS different
    columns:
    - different
    rows:
    - '2'
  - run: CREATE INDEX marks FOR (m:Mark) ON m.v
    counters:
      indexes_added: 1
  - run: CALL db.awaitIndexes()
  - run: 'MATCH (m:Mark {v: [97, 98]}) RETURN count(m) AS found'
    columns:
    - found
    rows:
    - '2'
  - run: 'UNWIND [[97, 98], apoc.util.compress(''ab'', {compression: ''NONE''})] AS v MATCH (m:Mark {v: v}) RETURN count(m) AS found'
    columns:
    - found
    rows:
    - '4'
- name: vectors of very small and very large numbers
  steps:
  - run: 'CREATE VECTOR INDEX faint FOR (n:Echo) ON n.v OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: ''cosine''}}'
    counters:
      indexes_added: 1
  - run: CALL db.awaitIndexes()
  - run: 'UNWIND [[1e-30, 0.0], [1e30, 1e30], [1e-44, 1e-44], [1e-60, 1e-60], [1e60, 1e60], [0.0, 0.0], [1e-20, 1.0]] AS v CREATE (:Echo {v: v})'
    counters:
      nodes_created: 7
      properties_set: 7
      labels_added: 7
  - run: CALL db.index.vector.queryNodes('faint', 9, [1.0, 0.0]) YIELD node, score RETURN node.v AS v, round(score, 1) AS score
    columns:
    - v
    - score
    rows:
    - '[1e+30, 1e+30] | 0.9'
    - '[1e+60, 1e+60] | 0.9'
    - '[1e-20, 1.0] | 0.5'
    - '[1e-30, 0.0] | 1.0'
    - '[1e-44, 1e-44] | 0.9'
    - '[1e-60, 1e-60] | 0.9'
  - run: CALL db.index.vector.queryNodes('faint', 9, [1e-30, 0.0]) YIELD node RETURN count(node) AS found
    columns:
    - found
    rows:
    - '6'
  - run: RETURN vector.similarity.cosine([1e-30, 1e-30], [1.0, 1.0]) > 0.99 AS alike, vector.similarity.cosine([1e30, 1e30], [1.0, 1.0]) > 0.99 AS too
    columns:
    - alike
    - too
    rows:
    - true | true
