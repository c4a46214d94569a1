cases:
- name: the catalog
  steps:
  - run: CREATE (a:A {k:0,s:5,x:1.5,v:[1.0,2.0],iv:[1,2]}),(b:A {k:1,s:5,x:2.0,v:[0.5,2.0],iv:[2,3]}),(c:A:B {k:2,s:7,x:0.5,v:[3.0,-1.0],iv:[1]}),(d:B {k:3,x:1.0,v:[1.0,1.0],iv:[1,2,3]}),(e:B {k:4,s:9,v:[-1.0,2.0],iv:[4]}),(f:B {k:5,v:[2.0,2.0],iv:[2]}),(g:C {k:6,name:'x'}), (a)-[:R {w:1.0}]->(b),(b)-[:R {w:2.0}]->(c),(c)-[:R {w:3.0}]->(a),(a)-[:R {w:4.0}]->(b),(c)-[:S {w:0.5}]->(d),(d)-[:R {w:1}]->(e),(e)-[:R]->(f),(f)-[:R
      {w:2.5}]->(d),(d)-[:R {w:7.0}]->(d),(b)-[:R {w:8.0}]->(a)
    counters:
      nodes_created: 7
      relationships_created: 10
      properties_set: 37
      labels_added: 8
  - run: 'CALL gds.graph.project(''d'', ''*'', ''*'', {relationshipProperties: {w: {defaultValue: 1.0}}, nodeProperties: [''k'', ''s'', ''x'']}) YIELD nodeProjection, relationshipProjection, graphName, nodeCount, relationshipCount'
    columns:
    - nodeProjection
    - relationshipProjection
    - graphName
    - nodeCount
    - relationshipCount
    rows:
    - '{__ALL__: {label: ''*'', properties: {k: {defaultValue: null, property: ''k''}, s: {defaultValue: null, property: ''s''}, x: {defaultValue: null, property: ''x''}}}} | {__ALL__: {aggregation: ''DEFAULT'', indexInverse: false, orientation: ''NATURAL'', properties: {w: {aggregation: ''DEFAULT'', defaultValue: 1.0, property: ''w''}}, type: ''*''}} | ''d'' | 7 | 10'
  - run: 'CALL gds.graph.project(''u'', [''A'', ''B'', ''C''], {R: {orientation: ''UNDIRECTED'', properties: {w: {defaultValue: 1.0}}}, S: {orientation: ''UNDIRECTED'', properties: ''w''}}, {nodeProperties: [''k'', ''s'']}) YIELD nodeCount, relationshipCount'
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 7 | 20
  - run: CALL gds.graph.list() YIELD graphName, nodeCount, relationshipCount, density, degreeDistribution, schemaWithOrientation
    columns:
    - graphName
    - nodeCount
    - relationshipCount
    - density
    - degreeDistribution
    - schemaWithOrientation
    rows:
    - "'d' | 7 | 10 | 0.2380952381 | {max: 2, mean: 1.4285714286, min: 0, p50: 2, p75: 2, p90: 2, p95: 2, p99: 2, p999: 2} | {graphProperties: {}, nodes: {__ALL__: {k: 'Integer (DefaultValue(-9223372036854775808), PERSISTENT)', s: 'Integer (DefaultValue(-9223372036854775808), PERSISTENT)', x: 'Float (DefaultValue(NaN), PERSISTENT)'}}, relationships: {__ALL__: {direction: 'DIRECTED', properties: {w:\
      \ 'Float (DefaultValue(1.0), PERSISTENT, Aggregation.NONE)'}}}}"
    - "'u' | 7 | 20 | 0.47619047619 | {max: 5, mean: 2.8571428571, min: 0, p50: 3, p75: 4, p90: 4, p95: 5, p99: 5, p999: 5} | {graphProperties: {}, nodes: {A: {k: 'Integer (DefaultValue(-9223372036854775808), PERSISTENT)', s: 'Integer (DefaultValue(-9223372036854775808), PERSISTENT)'}, B: {k: 'Integer (DefaultValue(-9223372036854775808), PERSISTENT)', s: 'Integer (DefaultValue(-9223372036854775808),\
      \ PERSISTENT)'}, C: {k: 'Integer (DefaultValue(-9223372036854775808), PERSISTENT)', s: 'Integer (DefaultValue(-9223372036854775808), PERSISTENT)'}}, relationships: {R: {direction: 'UNDIRECTED', properties: {w: 'Float (DefaultValue(1.0), PERSISTENT, Aggregation.NONE)'}}, S: {direction: 'UNDIRECTED', properties: {w: 'Float (DefaultValue(NaN), PERSISTENT, Aggregation.NONE)'}}}}"
  - run: CALL gds.graph.exists('d')
    columns:
    - graphName
    - exists
    rows:
    - "'d' | true"
  - run: RETURN gds.graph.exists('u') AS u, gds.graph.exists('x') AS x
    columns:
    - u
    - x
    rows:
    - true | false
  - run: CALL gds.graph.list('x') YIELD graphName
    columns:
    - graphName
  - run: CALL gds.graph.nodeProperties.stream('u', ['s', 'k'], ['B']) YIELD nodeId, nodeProperty, propertyValue RETURN gds.util.asNode(nodeId).k AS k, nodeProperty, propertyValue
    columns:
    - k
    - nodeProperty
    - propertyValue
    rows:
    - 2 | 'k' | 2
    - 2 | 's' | 7
    - 3 | 'k' | 3
    - 3 | 's' | -9223372036854775808
    - 4 | 'k' | 4
    - 4 | 's' | 9
    - 5 | 'k' | 5
    - 5 | 's' | -9223372036854775808
  - run: MATCH (n:A) RETURN n.k, gds.util.nodeProperty('d', n, 'x') AS x
    columns:
    - n.k
    - x
    rows:
    - 0 | 1.5
    - 1 | 2.0
    - 2 | 0.5
  - run: CALL gds.graph.relationshipProperties.stream('u', ['w']) YIELD sourceNodeId, targetNodeId, relationshipType, relationshipProperty, propertyValue RETURN gds.util.asNode(sourceNodeId).k AS a, gds.util.asNode(targetNodeId).k AS b, relationshipType, relationshipProperty, propertyValue
    columns:
    - a
    - b
    - relationshipType
    - relationshipProperty
    - propertyValue
    rows:
    - 0 | 1 | 'R' | 'w' | 1.0
    - 0 | 1 | 'R' | 'w' | 4.0
    - 0 | 1 | 'R' | 'w' | 8.0
    - 0 | 2 | 'R' | 'w' | 3.0
    - 1 | 0 | 'R' | 'w' | 1.0
    - 1 | 0 | 'R' | 'w' | 4.0
    - 1 | 0 | 'R' | 'w' | 8.0
    - 1 | 2 | 'R' | 'w' | 2.0
    - 2 | 0 | 'R' | 'w' | 3.0
    - 2 | 1 | 'R' | 'w' | 2.0
    - 2 | 3 | 'S' | 'w' | 0.5
    - 3 | 2 | 'S' | 'w' | 0.5
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 4 | 'R' | 'w' | 1.0
    - 3 | 5 | 'R' | 'w' | 2.5
    - 4 | 3 | 'R' | 'w' | 1.0
    - 4 | 5 | 'R' | 'w' | 1.0
    - 5 | 3 | 'R' | 'w' | 2.5
    - 5 | 4 | 'R' | 'w' | 1.0
  - run: CALL gds.graph.relationships.drop('u', 'S')
    columns:
    - graphName
    - relationshipType
    - deletedRelationships
    - deletedProperties
    rows:
    - "'u' | 'S' | 2 | {w: 2}"
  - run: CALL gds.graph.nodeProperties.drop('u', ['s'])
    columns:
    - graphName
    - nodeProperties
    - propertiesRemoved
    rows:
    - "'u' | ['s'] | 7"
  - run: CALL gds.graph.list('u') YIELD relationshipCount, schema
    columns:
    - relationshipCount
    - schema
    rows:
    - '18 | {graphProperties: {}, nodes: {A: {k: ''Integer (DefaultValue(-9223372036854775808), PERSISTENT)''}, B: {k: ''Integer (DefaultValue(-9223372036854775808), PERSISTENT)''}, C: {k: ''Integer (DefaultValue(-9223372036854775808), PERSISTENT)''}}, relationships: {R: {w: ''Float (DefaultValue(1.0), PERSISTENT, Aggregation.NONE)''}}}'
  - run: MATCH (n) DETACH DELETE n
    counters:
      nodes_deleted: 7
      relationships_deleted: 10
  - run: CALL gds.wcc.stats('d') YIELD componentCount
    columns:
    - componentCount
    rows:
    - '2'
  - run: CALL gds.graph.drop(['d', 'u', 'x'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'d'"
    - "'u'"
  - run: CALL gds.graph.list() YIELD graphName
    columns:
    - graphName
- name: parallel relationships
  steps:
  - run: CREATE (a:A {k:0,s:5,x:1.5,v:[1.0,2.0],iv:[1,2]}),(b:A {k:1,s:5,x:2.0,v:[0.5,2.0],iv:[2,3]}),(c:A:B {k:2,s:7,x:0.5,v:[3.0,-1.0],iv:[1]}),(d:B {k:3,x:1.0,v:[1.0,1.0],iv:[1,2,3]}),(e:B {k:4,s:9,v:[-1.0,2.0],iv:[4]}),(f:B {k:5,v:[2.0,2.0],iv:[2]}),(g:C {k:6,name:'x'}), (a)-[:R {w:1.0}]->(b),(b)-[:R {w:2.0}]->(c),(c)-[:R {w:3.0}]->(a),(a)-[:R {w:4.0}]->(b),(c)-[:S {w:0.5}]->(d),(d)-[:R {w:1}]->(e),(e)-[:R]->(f),(f)-[:R
      {w:2.5}]->(d),(d)-[:R {w:7.0}]->(d),(b)-[:R {w:8.0}]->(a)
    counters:
      nodes_created: 7
      relationships_created: 10
      properties_set: 37
      labels_added: 8
  - run: 'CALL gds.graph.project(''a'', [''A'', ''B''], {R: {orientation: ''REVERSE'', properties: {w: {aggregation: ''SUM''}, d: {property: ''w'', aggregation: ''SUM'', defaultValue: 5}, n: {property: ''*'', aggregation: ''COUNT''}}}}) YIELD relationshipCount'
    columns:
    - relationshipCount
    rows:
    - '8'
  - run: CALL gds.graph.relationshipProperties.stream('a', ['w', 'd', 'n']) YIELD sourceNodeId, targetNodeId, relationshipType, relationshipProperty, propertyValue RETURN gds.util.asNode(sourceNodeId).k AS a, gds.util.asNode(targetNodeId).k AS b, relationshipType, relationshipProperty, propertyValue
    columns:
    - a
    - b
    - relationshipType
    - relationshipProperty
    - propertyValue
    rows:
    - 0 | 1 | 'R' | 'd' | 8.0
    - 0 | 1 | 'R' | 'n' | 1.0
    - 0 | 1 | 'R' | 'w' | 8.0
    - 0 | 2 | 'R' | 'd' | 3.0
    - 0 | 2 | 'R' | 'n' | 1.0
    - 0 | 2 | 'R' | 'w' | 3.0
    - 1 | 0 | 'R' | 'd' | 5.0
    - 1 | 0 | 'R' | 'n' | 2.0
    - 1 | 0 | 'R' | 'w' | 5.0
    - 2 | 1 | 'R' | 'd' | 2.0
    - 2 | 1 | 'R' | 'n' | 1.0
    - 2 | 1 | 'R' | 'w' | 2.0
    - 3 | 3 | 'R' | 'd' | 7.0
    - 3 | 3 | 'R' | 'n' | 1.0
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 5 | 'R' | 'd' | 2.5
    - 3 | 5 | 'R' | 'n' | 1.0
    - 3 | 5 | 'R' | 'w' | 2.5
    - 4 | 3 | 'R' | 'd' | 1.0
    - 4 | 3 | 'R' | 'n' | 1.0
    - 4 | 3 | 'R' | 'w' | 1.0
    - 5 | 4 | 'R' | 'd' | 5.0
    - 5 | 4 | 'R' | 'n' | 1.0
    - 5 | 4 | 'R' | 'w' | 0.0
  - run: CALL gds.graph.drop(['a'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'a'"
  - run: 'CALL gds.graph.project(''a'', [''A'', ''B''], {R: {orientation: ''REVERSE'', properties: {w: {aggregation: ''MIN''}, d: {property: ''w'', aggregation: ''MIN'', defaultValue: 5}, n: {property: ''*'', aggregation: ''COUNT''}}}}) YIELD relationshipCount'
    columns:
    - relationshipCount
    rows:
    - '8'
  - run: CALL gds.graph.relationshipProperties.stream('a', ['w', 'd', 'n']) YIELD sourceNodeId, targetNodeId, relationshipType, relationshipProperty, propertyValue RETURN gds.util.asNode(sourceNodeId).k AS a, gds.util.asNode(targetNodeId).k AS b, relationshipType, relationshipProperty, propertyValue
    columns:
    - a
    - b
    - relationshipType
    - relationshipProperty
    - propertyValue
    rows:
    - 0 | 1 | 'R' | 'd' | 8.0
    - 0 | 1 | 'R' | 'n' | 1.0
    - 0 | 1 | 'R' | 'w' | 8.0
    - 0 | 2 | 'R' | 'd' | 3.0
    - 0 | 2 | 'R' | 'n' | 1.0
    - 0 | 2 | 'R' | 'w' | 3.0
    - 1 | 0 | 'R' | 'd' | 1.0
    - 1 | 0 | 'R' | 'n' | 2.0
    - 1 | 0 | 'R' | 'w' | 1.0
    - 2 | 1 | 'R' | 'd' | 2.0
    - 2 | 1 | 'R' | 'n' | 1.0
    - 2 | 1 | 'R' | 'w' | 2.0
    - 3 | 3 | 'R' | 'd' | 7.0
    - 3 | 3 | 'R' | 'n' | 1.0
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 5 | 'R' | 'd' | 2.5
    - 3 | 5 | 'R' | 'n' | 1.0
    - 3 | 5 | 'R' | 'w' | 2.5
    - 4 | 3 | 'R' | 'd' | 1.0
    - 4 | 3 | 'R' | 'n' | 1.0
    - 4 | 3 | 'R' | 'w' | 1.0
    - 5 | 4 | 'R' | 'd' | 5.0
    - 5 | 4 | 'R' | 'n' | 1.0
    - 5 | 4 | 'R' | 'w' | inf
  - run: CALL gds.graph.drop(['a'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'a'"
  - run: 'CALL gds.graph.project(''a'', [''A'', ''B''], {R: {orientation: ''REVERSE'', properties: {w: {aggregation: ''MAX''}, d: {property: ''w'', aggregation: ''MAX'', defaultValue: 5}, n: {property: ''*'', aggregation: ''COUNT''}}}}) YIELD relationshipCount'
    columns:
    - relationshipCount
    rows:
    - '8'
  - run: CALL gds.graph.relationshipProperties.stream('a', ['w', 'd', 'n']) YIELD sourceNodeId, targetNodeId, relationshipType, relationshipProperty, propertyValue RETURN gds.util.asNode(sourceNodeId).k AS a, gds.util.asNode(targetNodeId).k AS b, relationshipType, relationshipProperty, propertyValue
    columns:
    - a
    - b
    - relationshipType
    - relationshipProperty
    - propertyValue
    rows:
    - 0 | 1 | 'R' | 'd' | 8.0
    - 0 | 1 | 'R' | 'n' | 1.0
    - 0 | 1 | 'R' | 'w' | 8.0
    - 0 | 2 | 'R' | 'd' | 3.0
    - 0 | 2 | 'R' | 'n' | 1.0
    - 0 | 2 | 'R' | 'w' | 3.0
    - 1 | 0 | 'R' | 'd' | 4.0
    - 1 | 0 | 'R' | 'n' | 2.0
    - 1 | 0 | 'R' | 'w' | 4.0
    - 2 | 1 | 'R' | 'd' | 2.0
    - 2 | 1 | 'R' | 'n' | 1.0
    - 2 | 1 | 'R' | 'w' | 2.0
    - 3 | 3 | 'R' | 'd' | 7.0
    - 3 | 3 | 'R' | 'n' | 1.0
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 5 | 'R' | 'd' | 2.5
    - 3 | 5 | 'R' | 'n' | 1.0
    - 3 | 5 | 'R' | 'w' | 2.5
    - 4 | 3 | 'R' | 'd' | 1.0
    - 4 | 3 | 'R' | 'n' | 1.0
    - 4 | 3 | 'R' | 'w' | 1.0
    - 5 | 4 | 'R' | 'd' | 5.0
    - 5 | 4 | 'R' | 'n' | 1.0
    - 5 | 4 | 'R' | 'w' | -inf
  - run: CALL gds.graph.drop(['a'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'a'"
  - run: 'CALL gds.graph.project(''a'', [''A'', ''B''], {R: {orientation: ''REVERSE'', properties: {w: {aggregation: ''COUNT''}, d: {property: ''w'', aggregation: ''COUNT'', defaultValue: 5}, n: {property: ''*'', aggregation: ''COUNT''}}}}) YIELD relationshipCount'
    columns:
    - relationshipCount
    rows:
    - '8'
  - run: CALL gds.graph.relationshipProperties.stream('a', ['w', 'd', 'n']) YIELD sourceNodeId, targetNodeId, relationshipType, relationshipProperty, propertyValue RETURN gds.util.asNode(sourceNodeId).k AS a, gds.util.asNode(targetNodeId).k AS b, relationshipType, relationshipProperty, propertyValue
    columns:
    - a
    - b
    - relationshipType
    - relationshipProperty
    - propertyValue
    rows:
    - 0 | 1 | 'R' | 'd' | 1.0
    - 0 | 1 | 'R' | 'n' | 1.0
    - 0 | 1 | 'R' | 'w' | 1.0
    - 0 | 2 | 'R' | 'd' | 1.0
    - 0 | 2 | 'R' | 'n' | 1.0
    - 0 | 2 | 'R' | 'w' | 1.0
    - 1 | 0 | 'R' | 'd' | 2.0
    - 1 | 0 | 'R' | 'n' | 2.0
    - 1 | 0 | 'R' | 'w' | 2.0
    - 2 | 1 | 'R' | 'd' | 1.0
    - 2 | 1 | 'R' | 'n' | 1.0
    - 2 | 1 | 'R' | 'w' | 1.0
    - 3 | 3 | 'R' | 'd' | 1.0
    - 3 | 3 | 'R' | 'n' | 1.0
    - 3 | 3 | 'R' | 'w' | 1.0
    - 3 | 5 | 'R' | 'd' | 1.0
    - 3 | 5 | 'R' | 'n' | 1.0
    - 3 | 5 | 'R' | 'w' | 1.0
    - 4 | 3 | 'R' | 'd' | 1.0
    - 4 | 3 | 'R' | 'n' | 1.0
    - 4 | 3 | 'R' | 'w' | 1.0
    - 5 | 4 | 'R' | 'd' | 0.0
    - 5 | 4 | 'R' | 'n' | 1.0
    - 5 | 4 | 'R' | 'w' | 0.0
  - run: CALL gds.graph.drop(['a'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'a'"
  - run: 'CALL gds.graph.project(''a'', ''*'', {T: {type: ''R'', aggregation: ''SINGLE'', orientation: ''UNDIRECTED''}}) YIELD relationshipCount'
    columns:
    - relationshipCount
    rows:
    - '13'
  - run: CALL gds.graph.drop(['a'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'a'"
- name: projections of queries
  steps:
  - run: CREATE (a:A {k:0,s:5,x:1.5,v:[1.0,2.0],iv:[1,2]}),(b:A {k:1,s:5,x:2.0,v:[0.5,2.0],iv:[2,3]}),(c:A:B {k:2,s:7,x:0.5,v:[3.0,-1.0],iv:[1]}),(d:B {k:3,x:1.0,v:[1.0,1.0],iv:[1,2,3]}),(e:B {k:4,s:9,v:[-1.0,2.0],iv:[4]}),(f:B {k:5,v:[2.0,2.0],iv:[2]}),(g:C {k:6,name:'x'}), (a)-[:R {w:1.0}]->(b),(b)-[:R {w:2.0}]->(c),(c)-[:R {w:3.0}]->(a),(a)-[:R {w:4.0}]->(b),(c)-[:S {w:0.5}]->(d),(d)-[:R {w:1}]->(e),(e)-[:R]->(f),(f)-[:R
      {w:2.5}]->(d),(d)-[:R {w:7.0}]->(d),(b)-[:R {w:8.0}]->(a)
    counters:
      nodes_created: 7
      relationships_created: 10
      properties_set: 37
      labels_added: 8
  - run: 'CALL gds.graph.project.cypher(''c'', ''MATCH (n) RETURN id(n) AS id, labels(n) AS labels, n.k AS k'', ''MATCH (a)-[r]->(b) WHERE r.w > $least RETURN id(a) AS source, id(b) AS target, type(r) AS type, r.w AS w'', {parameters: {least: 0}}) YIELD nodeCount, relationshipCount'
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 7 | 9
  - run: CALL gds.graph.relationshipProperties.stream('c', ['w']) YIELD sourceNodeId, targetNodeId, relationshipType, relationshipProperty, propertyValue RETURN gds.util.asNode(sourceNodeId).k AS a, gds.util.asNode(targetNodeId).k AS b, relationshipType, relationshipProperty, propertyValue
    columns:
    - a
    - b
    - relationshipType
    - relationshipProperty
    - propertyValue
    rows:
    - 0 | 1 | 'R' | 'w' | 1.0
    - 0 | 1 | 'R' | 'w' | 4.0
    - 1 | 0 | 'R' | 'w' | 8.0
    - 1 | 2 | 'R' | 'w' | 2.0
    - 2 | 0 | 'R' | 'w' | 3.0
    - 2 | 3 | 'S' | 'w' | 0.5
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 4 | 'R' | 'w' | 1.0
    - 5 | 3 | 'R' | 'w' | 2.5
  - run: 'MATCH (a) OPTIONAL MATCH (a)-[r]->(b) WITH gds.graph.project(''f'', a, b, {sourceNodeLabels: labels(a), targetNodeLabels: labels(b), relationshipType: type(r), relationshipProperties: r {.w}}, {undirectedRelationshipTypes: [''R'']}) AS g RETURN g.graphName, g.nodeCount, g.relationshipCount'
    columns:
    - g.graphName
    - g.nodeCount
    - g.relationshipCount
    rows:
    - "'f' | 7 | 19"
  - run: CALL gds.graph.relationshipProperties.stream('f', ['w']) YIELD sourceNodeId, targetNodeId, relationshipType, relationshipProperty, propertyValue RETURN gds.util.asNode(sourceNodeId).k AS a, gds.util.asNode(targetNodeId).k AS b, relationshipType, relationshipProperty, propertyValue
    columns:
    - a
    - b
    - relationshipType
    - relationshipProperty
    - propertyValue
    rows:
    - 0 | 1 | 'R' | 'w' | 1.0
    - 0 | 1 | 'R' | 'w' | 4.0
    - 0 | 1 | 'R' | 'w' | 8.0
    - 0 | 2 | 'R' | 'w' | 3.0
    - 1 | 0 | 'R' | 'w' | 1.0
    - 1 | 0 | 'R' | 'w' | 4.0
    - 1 | 0 | 'R' | 'w' | 8.0
    - 1 | 2 | 'R' | 'w' | 2.0
    - 2 | 0 | 'R' | 'w' | 3.0
    - 2 | 1 | 'R' | 'w' | 2.0
    - 2 | 3 | 'S' | 'w' | 0.5
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 3 | 'R' | 'w' | 7.0
    - 3 | 4 | 'R' | 'w' | 1.0
    - 3 | 5 | 'R' | 'w' | 2.5
    - 4 | 3 | 'R' | 'w' | 1.0
    - 4 | 5 | 'R' | 'w' | nan
    - 5 | 3 | 'R' | 'w' | 2.5
    - 5 | 4 | 'R' | 'w' | nan
  - run: MATCH (a:A)-[:S]->(b:C) RETURN gds.graph.project('e', a, b) AS g
    columns:
    - g
    rows:
    - 'null'
  - run: CALL gds.graph.drop(['c', 'f', 'e'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'c'"
    - "'f'"
- name: refusals
  steps:
  - run: CREATE (a:A {k:0,s:5,x:1.5,v:[1.0,2.0],iv:[1,2]}),(b:A {k:1,s:5,x:2.0,v:[0.5,2.0],iv:[2,3]}),(c:A:B {k:2,s:7,x:0.5,v:[3.0,-1.0],iv:[1]}),(d:B {k:3,x:1.0,v:[1.0,1.0],iv:[1,2,3]}),(e:B {k:4,s:9,v:[-1.0,2.0],iv:[4]}),(f:B {k:5,v:[2.0,2.0],iv:[2]}),(g:C {k:6,name:'x'}), (a)-[:R {w:1.0}]->(b),(b)-[:R {w:2.0}]->(c),(c)-[:R {w:3.0}]->(a),(a)-[:R {w:4.0}]->(b),(c)-[:S {w:0.5}]->(d),(d)-[:R {w:1}]->(e),(e)-[:R]->(f),(f)-[:R
      {w:2.5}]->(d),(d)-[:R {w:7.0}]->(d),(b)-[:R {w:8.0}]->(a)
    counters:
      nodes_created: 7
      relationships_created: 10
      properties_set: 37
      labels_added: 8
  - run: 'CALL gds.graph.project(''d'', ''*'', ''*'', {relationshipProperties: {w: {defaultValue: 1.0}}, nodeProperties: [''k'', ''s'', ''x'']}) YIELD nodeProjection, relationshipProjection, graphName, nodeCount, relationshipCount'
    columns:
    - nodeProjection
    - relationshipProjection
    - graphName
    - nodeCount
    - relationshipCount
    rows:
    - '{__ALL__: {label: ''*'', properties: {k: {defaultValue: null, property: ''k''}, s: {defaultValue: null, property: ''s''}, x: {defaultValue: null, property: ''x''}}}} | {__ALL__: {aggregation: ''DEFAULT'', indexInverse: false, orientation: ''NATURAL'', properties: {w: {aggregation: ''DEFAULT'', defaultValue: 1.0, property: ''w''}}, type: ''*''}} | ''d'' | 7 | 10'
  - run: CALL gds.graph.project('d', '*', '*') YIELD graphName
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.graph.project('x', 'Missing', '*') YIELD graphName
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.graph.project('x', '*', 'MISSING') YIELD graphName
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.graph.project(''x'', ''*'', ''*'', {nodeProperties: ''name''}) YIELD graphName'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.graph.project(''x'', ''*'', ''*'', {relationshipProperties: ''missing''}) YIELD graphName'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.graph.project(''x'', ''A'', ''*'', {validateRelationships: true}) YIELD graphName'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.graph.project(''x'', ''*'', {R: {orientation: ''SIDEWAYS''}}) YIELD graphName'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.graph.project(' ', '*', '*') YIELD graphName
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.graph.project.cypher('x', 'CREATE (n) RETURN id(n) AS id', 'RETURN 0 AS source, 0 AS target') YIELD graphName
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.graph.drop('x') YIELD graphName
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.wcc.stream('x') YIELD nodeId
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.wcc.stream(''d'', {treshold: 1}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.wcc.stream(''d'', {threshold: 1}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.wcc.stream(''d'', {nodeLabels: [''A'']}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.wcc.stream(''d'', {seedProperty: ''missing''}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.wcc.stream(''d'', {seedProperty: ''s'', consecutiveIds: true}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.leiden.stream('d') YIELD nodeId
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.kcore.stream('d') YIELD nodeId
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.pageRank.stream(''d'', {dampingFactor: 1.0}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.pageRank.stream(''d'', {maxIterations: ''many''}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.pageRank.stream(''d'', {relationshipWeightProperty: ''missing''}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.pageRank.stream(''d'', {sourceNodes: [999999999]}) YIELD nodeId'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.fastRP.stream('d') YIELD nodeId
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL gds.wcc.mutate(''d'', {mutateProperty: ''s''}) YIELD componentCount'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.wcc.write('d') YIELD componentCount
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: RETURN gds.similarity.cosine([1], [1, 2]) AS c
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.graph.drop(['d', 'x'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'d'"
- name: the modes
  steps:
  - run: CREATE (a:A {k:0,s:5,x:1.5,v:[1.0,2.0],iv:[1,2]}),(b:A {k:1,s:5,x:2.0,v:[0.5,2.0],iv:[2,3]}),(c:A:B {k:2,s:7,x:0.5,v:[3.0,-1.0],iv:[1]}),(d:B {k:3,x:1.0,v:[1.0,1.0],iv:[1,2,3]}),(e:B {k:4,s:9,v:[-1.0,2.0],iv:[4]}),(f:B {k:5,v:[2.0,2.0],iv:[2]}),(g:C {k:6,name:'x'}), (a)-[:R {w:1.0}]->(b),(b)-[:R {w:2.0}]->(c),(c)-[:R {w:3.0}]->(a),(a)-[:R {w:4.0}]->(b),(c)-[:S {w:0.5}]->(d),(d)-[:R {w:1}]->(e),(e)-[:R]->(f),(f)-[:R
      {w:2.5}]->(d),(d)-[:R {w:7.0}]->(d),(b)-[:R {w:8.0}]->(a)
    counters:
      nodes_created: 7
      relationships_created: 10
      properties_set: 37
      labels_added: 8
  - run: 'CALL gds.graph.project(''d'', ''*'', ''*'', {relationshipProperties: {w: {defaultValue: 1.0}}, nodeProperties: [''k'', ''s'', ''x'']}) YIELD nodeProjection, relationshipProjection, graphName, nodeCount, relationshipCount'
    columns:
    - nodeProjection
    - relationshipProjection
    - graphName
    - nodeCount
    - relationshipCount
    rows:
    - '{__ALL__: {label: ''*'', properties: {k: {defaultValue: null, property: ''k''}, s: {defaultValue: null, property: ''s''}, x: {defaultValue: null, property: ''x''}}}} | {__ALL__: {aggregation: ''DEFAULT'', indexInverse: false, orientation: ''NATURAL'', properties: {w: {aggregation: ''DEFAULT'', defaultValue: 1.0, property: ''w''}}, type: ''*''}} | ''d'' | 7 | 10'
  - run: 'CALL gds.graph.project(''u'', [''A'', ''B'', ''C''], {R: {orientation: ''UNDIRECTED'', properties: {w: {defaultValue: 1.0}}}, S: {orientation: ''UNDIRECTED'', properties: ''w''}}, {nodeProperties: [''k'', ''s'']}) YIELD nodeCount, relationshipCount'
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 7 | 20
  - run: 'CALL gds.wcc.write(''d'', {writeProperty: ''c'', minComponentSize: 2}) YIELD nodePropertiesWritten, componentCount, componentDistribution'
    columns:
    - nodePropertiesWritten
    - componentCount
    - componentDistribution
    rows:
    - '6 | 2 | {max: 6, mean: 3.5, min: 1, p1: 1, p10: 1, p25: 1, p5: 1, p50: 1, p75: 6, p90: 6, p95: 6, p99: 6, p999: 6}'
  - run: MATCH (n) RETURN count(n.c), count(DISTINCT n.c)
    columns:
    - count(n.c)
    - count(DISTINCT n.c)
    rows:
    - 6 | 1
  - run: 'CALL gds.pageRank.mutate(''u'', {mutateProperty: ''rank'', nodeLabels: [''B'', ''C''], relationshipTypes: [''R'']}) YIELD nodePropertiesWritten, ranIterations, didConverge, centralityDistribution'
    columns:
    - nodePropertiesWritten
    - ranIterations
    - didConverge
    - centralityDistribution
    rows:
    - '5 | 20 | false | {max: 1.3668661118, mean: 0.636743927, min: 0.14999961853, p50: 0.75842952728, p75: 0.75842952728, p90: 1.3668661118, p95: 1.3668661118, p99: 1.3668661118, p999: 1.3668661118}'
  - run: 'CALL gds.graph.nodeProperties.write(''u'', [{rank: ''r''}]) YIELD propertiesWritten, nodeProperties'
    columns:
    - propertiesWritten
    - nodeProperties
    rows:
    - 5 | ['r']
  - run: MATCH (n) RETURN n.k, n.r
    columns:
    - n.k
    - n.r
    rows:
    - 0 | null
    - 1 | null
    - 2 | 0.15
    - 3 | 1.3668607034
    - 4 | 0.75843035169
    - 5 | 0.75843035169
    - 6 | 0.15
  - run: 'CALL gds.degree.stats(''u'', {jobId: ''j''}) YIELD centralityDistribution, configuration'
    columns:
    - centralityDistribution
    - configuration
    rows:
    - '{max: 5.0000152588, mean: 2.8571493966, min: 0.0, p50: 3.0, p75: 4.0000152588, p90: 4.0000152588, p95: 5.0000152588, p99: 5.0000152588, p999: 5.0000152588} | {concurrency: 4, jobId: ''j'', logProgress: true, nodeLabels: [''*''], orientation: ''NATURAL'', relationshipTypes: [''*''], sudo: false}'
  - run: 'CALL gds.pageRank.stats(''d'', {jobId: ''j'', MAXITERATIONS: 3}) YIELD configuration'
    columns:
    - configuration
    rows:
    - '{concurrency: 4, dampingFactor: 0.85, jobId: ''j'', logProgress: true, maxIterations: 3, nodeLabels: [''*''], relationshipTypes: [''*''], scaler: ''NONE'', sourceNodes: [], sudo: false, tolerance: 1e-07}'
  - run: 'CALL gds.leiden.write(''u'', {writeProperty: ''l'', includeIntermediateCommunities: true, randomSeed: 1}) YIELD communityCount, modularity, nodePropertiesWritten'
    columns:
    - communityCount
    - modularity
    - nodePropertiesWritten
    rows:
    - 3 | 0.395 | 7
  - run: MATCH (n) WITH n.l[-1] AS c, min(n.k) AS first, count(*) AS size RETURN first, size
    columns:
    - first
    - size
    rows:
    - 0 | 3
    - 3 | 3
    - 6 | 1
  - run: CALL gds.louvain.stats('u') YIELD communityCount, modularity, ranLevels
    columns:
    - communityCount
    - modularity
    - ranLevels
    rows:
    - 3 | 0.395 | 1
  - run: 'CALL gds.nodeSimilarity.mutate(''d'', {mutateRelationshipType: ''LIKE'', mutateProperty: ''score''}) YIELD nodesCompared, relationshipsWritten, similarityDistribution'
    columns:
    - nodesCompared
    - relationshipsWritten
    - similarityDistribution
    rows:
    - '6 | 4 | {max: 0.50000190735, mean: 0.41666698456, min: 0.33333206177, p1: 0.33333206177, p10: 0.33333206177, p100: 0.50000190735, p25: 0.33333206177, p5: 0.33333206177, p50: 0.33333206177, p75: 0.50000190735, p90: 0.50000190735, p95: 0.50000190735, p99: 0.50000190735, stdDev: 0.083334922791}'
  - run: CALL gds.graph.relationship.write('d', 'LIKE', 'score') YIELD relationshipsWritten, propertiesWritten
    columns:
    - relationshipsWritten
    - propertiesWritten
    rows:
    - 4 | 4
  - run: MATCH (a)-[r:LIKE]->(b) RETURN a.k, b.k, r.score
    columns:
    - a.k
    - b.k
    - r.score
    rows:
    - 1 | 2 | 0.33333333333
    - 2 | 1 | 0.33333333333
    - 2 | 5 | 0.5
    - 5 | 2 | 0.5
  - run: 'MATCH (a {k: 0}), (b {k: 4}) CALL gds.shortestPath.yens.write(''u'', {sourceNode: a, targetNode: b, k: 3, relationshipWeightProperty: ''w'', writeRelationshipType: ''ROUTE'', writeCosts: true}) YIELD relationshipsWritten RETURN relationshipsWritten'
    columns:
    - relationshipsWritten
    rows:
    - '3'
  - run: MATCH (a)-[r:ROUTE]->(b) RETURN a.k, b.k, r
    columns:
    - a.k
    - b.k
    - r
    rows:
    - '0 | 4 | [:ROUTE {costs: [0.0, 1.0, 3.0, 3.5, 4.5], totalCost: 4.5}]'
    - '0 | 4 | [:ROUTE {costs: [0.0, 3.0, 3.5, 4.5], totalCost: 4.5}]'
    - '0 | 4 | [:ROUTE {costs: [0.0, 3.0, 3.5, 6.0, 7.0], totalCost: 7.0}]'
  - run: 'MATCH (a {k: 0}), (b {k: 2}) CALL gds.shortestPath.dijkstra.stream(''d'', {relationshipTypes: [''__ALL__''], sourceNode: a, targetNode: b, relationshipWeightProperty: ''w''}) YIELD path RETURN [n IN nodes(path) | n.k] AS stops, relationships(path) AS steps'
    columns:
    - stops
    - steps
    rows:
    - '[0, 1, 2] | [[:PATH_0 {cost: 1.0}], [:PATH_0 {cost: 2.0}]]'
  - run: CALL gds.wcc.stats.estimate('d', {}) YIELD nodeCount, relationshipCount
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 7 | 14
  - run: 'CALL gds.pageRank.stream.estimate({nodeCount: 1000, relationshipCount: 5000, nodeProjection: ''*'', relationshipProjection: ''*''}, {}) YIELD nodeCount, relationshipCount'
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 1000 | 5000
  - run: CALL gds.graph.drop(['d', 'u'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'d'"
    - "'u'"
- name: functions
  steps:
  - run: RETURN gds.version() AS version, gds.isLicensed() AS licensed
    columns:
    - version
    - licensed
    rows:
    - "'2.13.9' | false"
  - run: CALL gds.list('wcc.st') YIELD name, type
    columns:
    - name
    - type
    rows:
    - "'gds.wcc.stats' | 'procedure'"
    - "'gds.wcc.stats.estimate' | 'procedure'"
    - "'gds.wcc.stream' | 'procedure'"
    - "'gds.wcc.stream.estimate' | 'procedure'"
  - run: RETURN [x IN [1, gds.util.NaN(), gds.util.infinity(), null] | [gds.util.isFinite(x), gds.util.isInfinite(x)]] AS checks, gds.util.asNode(999999999) AS gone
    columns:
    - checks
    - gone
    rows:
    - '[[true, false], [false, true], [false, true], [false, true]] | null'
  - run: UNWIND [[[1, 1, 2, 5], [1, 1, 3, 4]], [[0.5, -2], [3, 1.5]], [[1, 1], [1, 2]], [[0, 0], [1, 2]]] AS v RETURN gds.similarity.cosine(v[0], v[1]) AS cosine, gds.similarity.euclidean(v[0], v[1]) AS euclidean, gds.similarity.euclideanDistance(v[0], v[1]) AS euclideanDistance, gds.similarity.pearson(v[0], v[1]) AS pearson, gds.similarity.jaccard(v[0], v[1]) AS jaccard, gds.similarity.overlap(v[0],
      v[1]) AS overlap
    columns:
    - cosine
    - euclidean
    - euclideanDistance
    - pearson
    - jaccard
    - overlap
    rows:
    - -0.21693045782 | 0.18863786477 | 4.3011626335 | 1.0 | 0.0 | 0.0
    - 0.94868329805 | 0.5 | 1.0 | 0.0 | 0.33333333333 | 0.5
    - 0.96782158175 | 0.41421356237 | 1.4142135624 | 0.90979926987 | 0.33333333333 | 0.25
    - nan | 0.30901699437 | 2.2360679775 | 0.0 | 0.0 | 0.0
- name: random graph 1, directed
  steps:
  - run: 'CALL () { UNWIND range(0, $nodes - 1) AS a RETURN a, null AS b, null AS w UNION ALL UNWIND split($links, '' '') AS link WITH split(link, '','') AS f RETURN toInteger(f[0]) AS a, toInteger(f[1]) AS b, toFloat(f[2]) AS w } WITH a, b, w, [x IN [a, b] | {seed: x % 7, mass: 1.0 + x % 3, v: [sin(x), cos(3 * x), sin(7 * x + 1)], lat: sin(x) / 500, lon: cos(x) / 500}] AS p WITH gds.graph.project(''r'',
      a, b, {sourceNodeProperties: p[0], targetNodeProperties: CASE WHEN b IS NOT NULL THEN p[1] END, relationshipProperties: {w: w}}, {readConcurrency: 1, undirectedRelationshipTypes: []}) AS g RETURN g.nodeCount, g.relationshipCount'
    params:
      nodes: 14
      links: 6,9,8.609375 0,11,36.4375 7,4,54.25 11,3,51.359375 9,1,48.890625 5,0,4.046875 0,0,16.328125 10,8,7.546875 0,6,31.71875 10,3,48.703125 6,11,28.78125 0,8,30.234375 3,7,41.703125 7,8,24.296875 3,5,50.484375 3,10,13.4375 3,7,6.015625 6,9,31.234375 11,0,1.828125 7,4,57.1875 3,3,53.5 9,9,24.953125
    columns:
    - g.nodeCount
    - g.relationshipCount
    rows:
    - 14 | 22
  - run: CALL gds.pageRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.639966, 0.380634, 0.15, 0.487922, 0.328999, 0.232944, 0.285989, 0.315889, 0.474488, 0.54269, 0.232944, 0.367017, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.547429, 0.376961, 0.15, 0.870122, 0.403759, 0.376066, 0.278635, 0.363681, 0.35191, 0.403332, 0.210172, 0.397092, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {sourceNodes: [6, 8]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.03311, 0.065771, 0.0, 0.0289, 0.005567, 0.004913, 0.157035, 0.009825, 0.161907, 0.154757, 0.004913, 0.051529, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 11 | true
  - run: CALL gds.articleRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.316051, 0.219873, 0.15, 0.287721, 0.233461, 0.187216, 0.198218, 0.224432, 0.284506, 0.293586, 0.187216, 0.235074, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.427578, 0.357136, 0.15, 0.791759, 0.386353, 0.353789, 0.249126, 0.342625, 0.318678, 0.37591, 0.204243, 0.350692, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {sourceNodes: [6, 8]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.008696, 0.017577, 0.0, 0.008349, 0.000803, 0.00108, 0.151327, 0.00216, 0.151985, 0.073851, 0.00108, 0.029464, 0.0, 0.0]'
  - run: 'CALL gds.articleRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 6 | true
  - run: CALL gds.eigenvector.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.384038, 0.145035, 0.0, 0.384038, 0.332971, 0.178797, 0.178797, 0.357594, 0.428526, 0.311521, 0.178797, 0.26204, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.418206, 0.165145, 0.0, 0.65943, 0.256808, 0.258346, 0.148151, 0.244194, 0.209028, 0.194577, 0.068764, 0.249858, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {sourceNodes: [6, 8]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.384038, 0.145039, 0.0, 0.384038, 0.332971, 0.178797, 0.178797, 0.357594, 0.428525, 0.311525, 0.178797, 0.26204, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 8 | true
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''MinMax''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[1.0, 0.470714, 0.0, 0.689685, 0.36533, 0.169286, 0.277547, 0.338572, 0.662266, 0.801465, 0.169286, 0.442922, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Max''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[1.0, 0.594772, 0.234388, 0.762419, 0.514089, 0.363995, 0.446881, 0.493603, 0.741427, 0.847999, 0.363995, 0.573494, 0.234388, 0.234388]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Mean''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.615209, 0.085924, -0.384791, 0.304894, -0.019461, -0.215505, -0.107244, -0.046219, 0.277475, 0.416674, -0.215505, 0.058131, -0.384791, -0.384791]'
  - run: 'CALL gds.degree.stream(''r'', {relationshipWeightProperty: ''w'', orientation: ''REVERSE''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[22.203125, 48.890625, 0.0, 153.5625, 111.4375, 50.484375, 31.71875, 47.71875, 62.078125, 64.796875, 13.4375, 65.21875, 0.0, 0.0]'
  - run: CALL gds.betweenness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[22.0, 0.0, 0.0, 23.0, 0.0, 10.0, 10.0, 6.666667, 0.0, 6.0, 0.333333, 16.0, 0.0, 0.0]'
  - run: 'CALL gds.betweenness.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[22.0, 0.0, 0.0, 23.0, 0.0, 10.0, 10.0, 6.0, 0.0, 6.0, 1.0, 16.0, 0.0, 0.0]'
  - run: CALL gds.closeness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.555556, 0.28, 0.0, 0.555556, 0.318182, 0.454545, 0.416667, 0.4, 0.583333, 0.333333, 0.384615, 0.454545, 0.0, 0.0]'
  - run: 'CALL gds.closeness.stream(''r'', {useWassermanFaust: true}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.213675, 0.150769, 0.0, 0.213675, 0.171329, 0.174825, 0.160256, 0.184615, 0.314103, 0.153846, 0.147929, 0.174825, 0.0, 0.0]'
  - run: CALL gds.closeness.harmonic.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.25641, 0.207692, 0.0, 0.25641, 0.220513, 0.205128, 0.198718, 0.224359, 0.371795, 0.201282, 0.185897, 0.237179, 0.0, 0.0]'
  - run: CALL gds.wcc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 13]'
  - run: 'CALL gds.wcc.stream(''r'', {relationshipWeightProperty: ''w'', threshold: 30}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 13]'
  - run: 'CALL gds.wcc.stream(''r'', {seedProperty: ''seed''}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 6]'
  - run: 'CALL gds.scc.stream(''r'', {consecutiveIds: true}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 2, 0, 3, 0, 0, 4, 5, 6, 0, 0, 7, 8]'
  - run: CALL gds.scc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 1, 2, 0, 4, 0, 0, 7, 8, 9, 0, 0, 12, 13]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 2, 4, 4, 0, 1, 4, 8, 1, 4, 0, 12, 13]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, relationshipWeightProperty: ''w'', nodeWeightProperty: ''mass''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[5, 1, 2, 11, 4, 5, 5, 4, 8, 1, 11, 11, 12, 13]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, seedProperty: ''seed''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 2, 0, 4, 0, 1, 4, 1, 1, 0, 0, 5, 6]'
  - run: 'CALL gds.modularity.stats(''r'', {communityProperty: ''seed'', relationshipWeightProperty: ''w''}) YIELD modularity, communityCount'
    columns:
    - modularity
    - communityCount
    rows:
    - -0.042946394943 | 7
  - run: 'CALL gds.shortestPath.dijkstra.stream(''r'', {sourceNode: 6, targetNode: 8, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 60.84375 | [6, 11, 0, 8] | [0.0, 28.78125, 30.609375, 60.84375]
  - run: 'CALL gds.shortestPath.astar.stream(''r'', {sourceNode: 6, targetNode: 8, latitudeProperty: ''lat'', longitudeProperty: ''lon'', relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 60.84375 | [6, 11, 0, 8] | [0.0, 28.78125, 30.609375, 60.84375]
  - run: 'CALL gds.shortestPath.yens.stream(''r'', {sourceNode: 6, targetNode: 8, k: 5, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 60.84375 | [6, 11, 0, 8] | [0.0, 28.78125, 30.609375, 60.84375]
    - 1 | 101.125 | [6, 11, 3, 10, 8] | [0.0, 28.78125, 80.140625, 93.578125, 101.125]
    - 2 | 110.453125 | [6, 11, 3, 7, 8] | [0.0, 28.78125, 80.140625, 86.15625, 110.453125]
    - 3 | 146.140625 | [6, 11, 3, 7, 8] | [0.0, 28.78125, 80.140625, 121.84375, 146.140625]
    - 4 | 164.90625 | [6, 11, 3, 5, 0, 8] | [0.0, 28.78125, 80.140625, 130.625, 134.671875, 164.90625]
  - run: 'CALL gds.allShortestPaths.dijkstra.stream(''r'', {sourceNode: 6}) YIELD nodeIds RETURN collect(nodeIds) AS paths'
    columns:
    - paths
    rows:
    - '[[6], [6, 9], [6, 11], [6, 9, 1], [6, 11, 3], [6, 11, 0], [6, 11, 3, 10], [6, 11, 0, 8], [6, 11, 3, 7], [6, 11, 3, 5], [6, 11, 3, 7, 4]]'
  - run: 'CALL gds.allShortestPaths.delta.stream(''r'', {sourceNode: 6, relationshipWeightProperty: ''w''}) YIELD targetNode, totalCost WITH * ORDER BY targetNode RETURN collect(totalCost) AS costs'
    columns:
    - costs
    rows:
    - '[30.609375, 57.5, 80.140625, 140.40625, 130.625, 0.0, 86.15625, 60.84375, 8.609375, 93.578125, 28.78125]'
  - run: CALL gds.allShortestPaths.stream('r', {}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 63 | 1098.0
  - run: 'CALL gds.allShortestPaths.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 77 | 32031.90625
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 6, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 9, 11, 1, 0, 3, 8, 5, 7, 10, 4]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 6, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 9, 11, 1, 0, 3]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 6, targetNodes: [8], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 9, 11, 1, 0, 3, 8]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 6, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 11, 3, 10, 8, 7, 4, 5, 0, 9, 1]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 6, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 11, 3, 0, 9, 1]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 6, targetNodes: [8], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 11, 3, 10, 8]'
  - run: CALL gds.nodeSimilarity.stream('r', {}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 12 | 30.25
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topK: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 10 | 27.25
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {similarityMetric: ''OVERLAP'', degreeCutoff: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 10 | 35.5
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 12 | 24.364678
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {relationshipWeightProperty: ''w'', similarityMetric: ''COSINE''}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 12 | 32.370734
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {bottomK: 1, similarityCutoff: 0}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 8 | 0.0
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topN: 5}) YIELD node1, similarity RETURN count(*), round(sum(similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 5 | 2.0
  - run: 'CALL gds.knn.stream(''r'', {nodeProperties: ''v'', topK: 13}) YIELD similarity RETURN count(*), round(sum(similarity * similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 182 | 52.41203
  - run: 'CALL gds.knn.stream(''r'', {nodeProperties: {v: ''EUCLIDEAN''}, topK: 13}) YIELD similarity RETURN count(*), round(sum(similarity * similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 182 | 29.367422
  - run: 'CALL gds.knn.stream(''r'', {nodeProperties: {v: ''PEARSON''}, topK: 13}) YIELD similarity RETURN count(*), round(sum(similarity * similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 182 | 60.576003
  - run: 'CALL gds.knn.stream(''r'', {nodeProperties: [''mass'', ''seed''], topK: 13}) YIELD similarity RETURN count(*), round(sum(similarity * similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 182 | 47.817721
  - run: CALL gds.graph.drop(['r'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'r'"
- name: random graph 1, undirected
  steps:
  - run: 'CALL () { UNWIND range(0, $nodes - 1) AS a RETURN a, null AS b, null AS w UNION ALL UNWIND split($links, '' '') AS link WITH split(link, '','') AS f RETURN toInteger(f[0]) AS a, toInteger(f[1]) AS b, toFloat(f[2]) AS w } WITH a, b, w, [x IN [a, b] | {seed: x % 7, mass: 1.0 + x % 3, v: [sin(x), cos(3 * x), sin(7 * x + 1)], lat: sin(x) / 500, lon: cos(x) / 500}] AS p WITH gds.graph.project(''r'',
      a, b, {sourceNodeProperties: p[0], targetNodeProperties: CASE WHEN b IS NOT NULL THEN p[1] END, relationshipProperties: {w: w}}, {readConcurrency: 1, undirectedRelationshipTypes: [''*'']}) AS g RETURN g.nodeCount, g.relationshipCount'
    params:
      nodes: 14
      links: 6,9,8.609375 0,11,36.4375 7,4,54.25 11,3,51.359375 9,1,48.890625 5,0,4.046875 0,0,16.328125 10,8,7.546875 0,6,31.71875 10,3,48.703125 6,11,28.78125 0,8,30.234375 3,7,41.703125 7,8,24.296875 3,5,50.484375 3,10,13.4375 3,7,6.015625 6,9,31.234375 11,0,1.828125 7,4,57.1875 3,3,53.5 9,9,24.953125
    columns:
    - g.nodeCount
    - g.relationshipCount
    rows:
    - 14 | 44
  - run: CALL gds.pageRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[1.535293, 0.373707, 0.15, 1.734976, 0.551677, 0.51787, 0.973955, 1.189912, 0.739459, 1.32459, 0.723862, 0.908344, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[1.112405, 0.530249, 0.15, 2.177741, 0.8126, 0.468602, 0.865697, 1.29343, 0.553448, 1.276668, 0.564837, 0.917968, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {sourceNodes: [6, 8]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.29849, 0.041673, 0.0, 0.22849, 0.055295, 0.06, 0.303083, 0.164186, 0.246708, 0.246759, 0.117684, 0.160114, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 30 | true
  - run: CALL gds.articleRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.384791, 0.183642, 0.15, 0.418049, 0.216816, 0.214136, 0.282855, 0.320045, 0.250023, 0.322281, 0.248375, 0.280042, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.97865, 0.471704, 0.15, 1.909604, 0.728394, 0.427063, 0.762497, 1.14576, 0.499568, 1.102218, 0.510516, 0.813154, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {sourceNodes: [6, 8]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.061698, 0.005485, 0.0, 0.020943, 0.00573, 0.006768, 0.169969, 0.027446, 0.161571, 0.052549, 0.025552, 0.032165, 0.0, 0.0]'
  - run: 'CALL gds.articleRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 8 | true
  - run: CALL gds.eigenvector.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.434735, 0.031341, 0.0, 0.583663, 0.13145, 0.204087, 0.216981, 0.328164, 0.208087, 0.156057, 0.275519, 0.334803, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.293403, 0.110963, 0.0, 0.66579, 0.230129, 0.113929, 0.219832, 0.379971, 0.130736, 0.312618, 0.145427, 0.252411, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {sourceNodes: [6, 8]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.438376, 0.032416, 0.0, 0.580001, 0.130132, 0.204099, 0.220524, 0.325639, 0.207868, 0.160288, 0.27364, 0.336646, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 15 | true
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''MinMax''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.874015, 0.141142, 0.0, 1.0, 0.253428, 0.232098, 0.519853, 0.656106, 0.371904, 0.741078, 0.362063, 0.478457, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Max''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.884908, 0.215396, 0.086457, 1.0, 0.317974, 0.298488, 0.561365, 0.685838, 0.426207, 0.763463, 0.417217, 0.523548, 0.086457, 0.086457]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Mean''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.471862, -0.261011, -0.402153, 0.597847, -0.148725, -0.170055, 0.1177, 0.253952, -0.030249, 0.338924, -0.04009, 0.076304, -0.402153, -0.402153]'
  - run: 'CALL gds.degree.stream(''r'', {relationshipWeightProperty: ''w'', orientation: ''REVERSE''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[136.921875, 48.890625, 0.0, 318.703125, 111.4375, 54.53125, 100.34375, 183.453125, 62.078125, 138.640625, 69.6875, 118.40625, 0.0, 0.0]'
  - run: CALL gds.betweenness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[11.666667, 0.0, 0.0, 13.933333, 0.0, 0.333333, 16.0, 9.5, 6.4, 9.0, 0.5, 9.666667, 0.0, 0.0]'
  - run: 'CALL gds.betweenness.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[22.0, 0.0, 0.0, 4.0, 0.0, 0.0, 16.0, 9.0, 17.0, 9.0, 2.0, 21.0, 0.0, 0.0]'
  - run: CALL gds.closeness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.555556, 0.27027, 0.0, 0.526316, 0.3125, 0.454545, 0.47619, 0.434783, 0.5, 0.357143, 0.4, 0.526316, 0.0, 0.0]'
  - run: 'CALL gds.closeness.stream(''r'', {useWassermanFaust: true}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.42735, 0.2079, 0.0, 0.404858, 0.240385, 0.34965, 0.3663, 0.334448, 0.384615, 0.274725, 0.307692, 0.404858, 0.0, 0.0]'
  - run: CALL gds.closeness.harmonic.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.512821, 0.267949, 0.0, 0.50641, 0.303846, 0.416667, 0.455128, 0.444872, 0.467949, 0.361538, 0.39359, 0.474359, 0.0, 0.0]'
  - run: CALL gds.wcc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 13]'
  - run: 'CALL gds.wcc.stream(''r'', {relationshipWeightProperty: ''w'', threshold: 30}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 13]'
  - run: 'CALL gds.wcc.stream(''r'', {seedProperty: ''seed''}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 6]'
  - run: 'CALL gds.scc.stream(''r'', {consecutiveIds: true}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 9, 2, 3, 3, 0, 0, 3, 3, 9, 3, 0, 12, 13]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, relationshipWeightProperty: ''w'', nodeWeightProperty: ''mass''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[11, 9, 2, 11, 7, 11, 11, 7, 7, 9, 11, 11, 12, 13]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, seedProperty: ''seed''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 2, 2, 0, 0, 0, 0, 0, 0, 2, 0, 0, 5, 6]'
  - run: 'CALL gds.modularity.stats(''r'', {communityProperty: ''seed'', relationshipWeightProperty: ''w''}) YIELD modularity, communityCount'
    columns:
    - modularity
    - communityCount
    rows:
    - 0.039153039277 | 7
  - run: CALL gds.kcore.stream('r', {}) YIELD nodeId, coreValue AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[3, 1, 0, 3, 2, 2, 3, 3, 3, 3, 3, 3, 0, 0]'
  - run: CALL gds.triangleCount.stream('r', {}) YIELD nodeId, triangleCount AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0]'
  - run: 'CALL gds.triangleCount.stream(''r'', {maxDegree: 6}) YIELD nodeId, triangleCount AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[-1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]'
  - run: CALL gds.localClusteringCoefficient.stream('r', {}) YIELD nodeId, localClusteringCoefficient AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.1, 0.0, 0.0, 0.0, 0.0, 0.0, 0.333333, 0.0, 0.0, 0.0, 0.0, 0.333333, 0.0, 0.0]'
  - run: CALL gds.triangles('r') YIELD nodeA, nodeB, nodeC WITH [nodeA, nodeB, nodeC] AS t ORDER BY t RETURN collect(t) AS t
    columns:
    - t
    rows:
    - '[[0, 6, 11]]'
  - run: 'CALL gds.spanningTree.stream(''r'', {sourceNode: 6, relationshipWeightProperty: ''w'', objective: ''minimum''}) YIELD nodeId, parentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[11, 9, 10, 7, 0, 6, 3, 0, 6, 8, 6]'
  - run: 'CALL gds.spanningTree.stream(''r'', {sourceNode: 6, relationshipWeightProperty: ''w'', objective: ''maximum''}) YIELD nodeId, parentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[6, 9, 11, 7, 3, 6, 3, 0, 6, 3, 0]'
  - run: 'CALL gds.shortestPath.dijkstra.stream(''r'', {sourceNode: 6, targetNode: 8, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 60.84375 | [6, 11, 0, 8] | [0.0, 28.78125, 30.609375, 60.84375]
  - run: 'CALL gds.shortestPath.astar.stream(''r'', {sourceNode: 6, targetNode: 8, latitudeProperty: ''lat'', longitudeProperty: ''lon'', relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 60.84375 | [6, 11, 0, 8] | [0.0, 28.78125, 30.609375, 60.84375]
  - run: 'CALL gds.shortestPath.yens.stream(''r'', {sourceNode: 6, targetNode: 8, k: 5, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 60.84375 | [6, 11, 0, 8] | [0.0, 28.78125, 30.609375, 60.84375]
    - 1 | 61.953125 | [6, 0, 8] | [0.0, 31.71875, 61.953125]
    - 2 | 95.453125 | [6, 11, 0, 8] | [0.0, 28.78125, 65.21875, 95.453125]
    - 3 | 101.125 | [6, 11, 3, 10, 8] | [0.0, 28.78125, 80.140625, 93.578125, 101.125]
    - 4 | 105.890625 | [6, 0, 11, 3, 10, 8] | [0.0, 31.71875, 33.546875, 84.90625, 98.34375, 105.890625]
  - run: 'CALL gds.allShortestPaths.dijkstra.stream(''r'', {sourceNode: 6}) YIELD nodeIds RETURN collect(nodeIds) AS paths'
    columns:
    - paths
    rows:
    - '[[6], [6, 0], [6, 11], [6, 9], [6, 11, 3], [6, 9, 1], [6, 0, 8], [6, 0, 5], [6, 11, 3, 7], [6, 11, 3, 10], [6, 11, 3, 7, 4]]'
  - run: 'CALL gds.allShortestPaths.delta.stream(''r'', {sourceNode: 6, relationshipWeightProperty: ''w''}) YIELD targetNode, totalCost WITH * ORDER BY targetNode RETURN collect(totalCost) AS costs'
    columns:
    - costs
    rows:
    - '[30.609375, 57.5, 80.140625, 139.390625, 34.65625, 0.0, 85.140625, 60.84375, 8.609375, 68.390625, 28.78125]'
  - run: CALL gds.allShortestPaths.stream('r', {}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 110 | 1754.0
  - run: 'CALL gds.allShortestPaths.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 124 | 43812.71875
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 6, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 0, 9, 11, 5, 8, 1, 3, 7, 10, 4]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 6, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 0, 9, 11, 5, 8, 1, 3]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 6, targetNodes: [8], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 0, 9, 11, 5, 8]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 6, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 11, 3, 10, 8, 7, 4, 5, 9, 1, 0]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 6, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 11, 3, 9, 1, 0, 8, 5]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 6, targetNodes: [8], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[6, 11, 3, 10, 8]'
  - run: CALL gds.nodeSimilarity.stream('r', {}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 46 | 95.5
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topK: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 21 | 57.566667
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {similarityMetric: ''OVERLAP'', degreeCutoff: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 40 | 150.666667
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {bottomK: 1, similarityCutoff: 0}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 11 | 0.0
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topN: 5}) YIELD node1, similarity RETURN count(*), round(sum(similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 5 | 3.066667
  - run: CALL gds.graph.drop(['r'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'r'"
- name: random graph 2, directed
  steps:
  - run: 'CALL () { UNWIND range(0, $nodes - 1) AS a RETURN a, null AS b, null AS w UNION ALL UNWIND split($links, '' '') AS link WITH split(link, '','') AS f RETURN toInteger(f[0]) AS a, toInteger(f[1]) AS b, toFloat(f[2]) AS w } WITH a, b, w, [x IN [a, b] | {seed: x % 7, mass: 1.0 + x % 3, v: [sin(x), cos(3 * x), sin(7 * x + 1)], lat: sin(x) / 500, lon: cos(x) / 500}] AS p WITH gds.graph.project(''r'',
      a, b, {sourceNodeProperties: p[0], targetNodeProperties: CASE WHEN b IS NOT NULL THEN p[1] END, relationshipProperties: {w: w}}, {readConcurrency: 1, undirectedRelationshipTypes: []}) AS g RETURN g.nodeCount, g.relationshipCount'
    params:
      nodes: 30
      links: 24,11,61.1875 25,18,55.25 11,11,60.671875 27,14,54.34375 5,24,3.625 12,22,5.875 23,14,5.4375 20,16,23.109375 7,15,53.484375 8,15,10.828125 16,16,47.109375 26,25,51.78125 11,21,42.875 14,14,54.65625 11,18,19.734375 23,17,16.109375 23,14,38.78125 15,21,13.59375 7,10,38.84375 26,22,2.296875 26,5,37.203125 19,8,43.609375 24,15,10.140625 9,9,27.578125 25,22,40.875 26,16,25.1875 17,16,51.4375
        16,20,46.28125 19,18,55.0625 13,9,32.59375 23,6,60.765625 15,16,23.8125 11,21,34.828125 19,2,59.890625 25,26,28.484375 10,23,32.140625 0,26,17.171875 6,23,57.6875 3,1,2.3125 18,20,55.75 1,8,1.765625 18,7,23.3125 21,3,29.765625 24,16,59.640625 4,27,20.390625 8,7,58.109375 26,6,24.328125 1,13,27.125 22,24,57.078125 1,1,56.59375 11,11,33.65625 5,7,10.53125 21,0,35.875 2,3,11.359375 2,0,15.125 1,23,14.765625
        0,11,1.53125 8,4,11.3125 26,5,20.8125 23,5,11.125 16,22,8.75 0,12,32.65625 18,1,23.03125 25,7,32.890625 4,1,43.171875 0,11,35.84375 19,20,11.640625 23,23,57.203125 3,9,28.53125 10,15,51.0 24,11,26.546875 18,25,47.015625 11,11,33.625 3,3,58.03125 5,5,58.15625
    columns:
    - g.nodeCount
    - g.relationshipCount
    rows:
    - 30 | 75
  - run: CALL gds.pageRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.676359, 0.795979, 0.181875, 0.942167, 0.24909, 0.525051, 0.325936, 0.56842, 0.35044, 4.169044, 0.391051, 1.797116, 0.293168, 0.318565, 3.845929, 0.956713, 2.88438, 0.275318, 0.500021, 0.15, 1.100807, 1.061663, 1.327302, 0.886453, 1.421508, 0.306464, 0.358154, 0.255759, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.610489, 0.63185, 0.194864, 1.173874, 0.173019, 0.916658, 0.453226, 0.495854, 0.192118, 4.407957, 0.327151, 1.524323, 0.343817, 0.295186, 3.197453, 0.635023, 4.306954, 0.220077, 0.405806, 0.15, 1.931695, 0.790475, 0.831469, 0.970245, 0.89232, 0.341324, 0.304327, 0.197178, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {sourceNodes: [24, 16]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.041197, 0.030955, 0.0, 0.057313, 0.001824, 0.006758, 0.003383, 0.013177, 0.006516, 0.11755, 0.005544, 0.240172, 0.008694, 0.006516, 0.022142, 0.07028, 0.522198, 0.001894, 0.035779, 0.0, 0.155069, 0.097475, 0.158235, 0.013568, 0.285828, 0.009048, 0.010602, 0.000764, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 46 | true
  - run: CALL gds.articleRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.236552, 0.297441, 0.169615, 0.279793, 0.182224, 0.262748, 0.201412, 0.28008, 0.208512, 0.315813, 0.202904, 0.401938, 0.180934, 0.188896, 0.338313, 0.308199, 0.440961, 0.180682, 0.236174, 0.15, 0.268648, 0.288603, 0.309184, 0.306819, 0.265694, 0.201614, 0.207299, 0.18442, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.545515, 0.595282, 0.194215, 1.021959, 0.17218, 0.826009, 0.428041, 0.469611, 0.190886, 2.852038, 0.313422, 1.28386, 0.318564, 0.28351, 2.517463, 0.592965, 3.290533, 0.214091, 0.380985, 0.15, 1.508716, 0.692687, 0.647046, 0.898765, 0.70953, 0.327558, 0.288175, 0.195173, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {sourceNodes: [24, 16]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.003023, 0.001566, 0.0, 0.003575, 3.2e-05, 0.000154, 7.9e-05, 0.000969, 0.000205, 0.000795, 0.000183, 0.060241, 0.000395, 0.000205, 7.8e-05, 0.020938, 0.216477, 2.9e-05, 0.006136, 0.0, 0.034258, 0.016003, 0.033714, 0.000287, 0.158211, 0.000853, 0.000507, 6e-06, 0.0, 0.0]'
  - run: 'CALL gds.articleRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 7 | true
  - run: CALL gds.eigenvector.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.128022, 0.173013, 0.0, 0.179504, 0.014233, 0.090996, 0.047349, 0.13264, 0.049623, 0.092142, 0.038039, 0.739234, 0.036716, 0.049623, 0.085173, 0.078075, 0.131233, 0.029795, 0.236493, 0.0, 0.105446, 0.446396, 0.090194, 0.103903, 0.051953, 0.085381, 0.061205, 0.004082, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.020273, 0.007484, 0.0, 0.052948, 2.1e-05, 0.024692, 0.005421, 0.006755, 0.000139, 0.750569, 0.00307, 0.091035, 0.00786, 0.002129, 0.406839, 0.009644, 0.455016, 0.001227, 0.009971, 0.0, 0.212266, 0.035933, 0.04897, 0.012875, 0.051128, 0.004923, 0.005056, 7e-06, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {sourceNodes: [24, 16]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.128013, 0.172976, 0.0, 0.179486, 0.014228, 0.09102, 0.04736, 0.132634, 0.049608, 0.092123, 0.038042, 0.739222, 0.036711, 0.049608, 0.085259, 0.078096, 0.131342, 0.029811, 0.236471, 0.0, 0.105486, 0.446384, 0.090229, 0.103918, 0.051989, 0.085362, 0.061191, 0.004082, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 13 | true
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Log''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[-0.391032, -0.228183, -1.704436, -0.059573, -1.389941, -0.644259, -1.121054, -0.564895, -1.048566, 1.427687, -0.938917, 0.586183, -1.227009, -1.143929, 1.347015, -0.044252, 1.05931, -1.289828, -0.693104, -1.89712, 0.096044, 0.059836, 0.283149, -0.120527, 0.351718, -1.182654, -1.026791, -1.363521, -1.89712, -1.89712]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''StdScore''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[-0.227861, -0.109764, -0.716049, 0.034564, -0.64969, -0.377242, -0.573822, -0.334425, -0.54963, 3.22036, -0.509536, 0.878628, -0.606173, -0.5811, 2.901359, 0.048924, 1.952051, -0.623796, -0.401953, -0.747519, 0.191184, 0.152538, 0.414796, -0.020441, 0.507802, -0.593046, -0.542014, -0.643106, -0.747519, -0.747519]'
  - run: 'CALL gds.degree.stream(''r'', {relationshipWeightProperty: ''w'', orientation: ''REVERSE''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[51.0, 125.109375, 59.890625, 99.15625, 11.3125, 127.296875, 85.09375, 124.84375, 45.375, 88.703125, 38.84375, 253.0625, 32.65625, 27.125, 153.21875, 125.453125, 230.296875, 16.109375, 130.046875, 0.0, 113.671875, 91.296875, 57.796875, 161.796875, 60.703125, 98.796875, 45.65625, 20.390625, 0.0, 0.0]'
  - run: CALL gds.betweenness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[86.590476, 171.009524, 6.233333, 54.5, 28.833333, 61.244444, 7.0, 46.097222, 78.833333, 0.0, 12.5, 171.865079, 2.361111, 5.5, 0.0, 89.657143, 77.5, 10.5, 143.098413, 0.0, 4.0, 129.857143, 104.166667, 100.509524, 171.902778, 25.133333, 49.77381, 2.333333, 0.0, 0.0]'
  - run: 'CALL gds.betweenness.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[75.0, 214.0, 13.0, 153.0, 30.0, 105.0, 3.0, 22.0, 87.0, 0.0, 6.0, 67.0, 0.0, 3.0, 0.0, 241.0, 78.0, 0.0, 72.0, 0.0, 3.0, 210.0, 93.0, 128.0, 204.0, 1.0, 34.0, 0.0, 0.0, 0.0]'
  - run: CALL gds.closeness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.261364, 0.302632, 1.0, 0.267442, 0.198276, 0.264368, 0.258427, 0.323944, 0.242105, 0.247525, 0.252747, 0.315068, 0.216981, 0.24, 0.252525, 0.377049, 0.45098, 0.25, 0.27381, 0.0, 0.348485, 0.319444, 0.377049, 0.302632, 0.338235, 0.237113, 0.232323, 0.171429, 0.0, 0.0]'
  - run: 'CALL gds.closeness.stream(''r'', {useWassermanFaust: true}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.207288, 0.240018, 0.034483, 0.212109, 0.157253, 0.209671, 0.204959, 0.256921, 0.192015, 0.213383, 0.200455, 0.249882, 0.172088, 0.198621, 0.217694, 0.299039, 0.357674, 0.198276, 0.217159, 0.0, 0.276385, 0.253352, 0.299039, 0.240018, 0.268256, 0.188055, 0.184256, 0.141872, 0.0, 0.0]'
  - run: CALL gds.closeness.harmonic.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.268391, 0.325287, 0.034483, 0.272989, 0.204721, 0.289737, 0.281117, 0.351149, 0.260755, 0.282594, 0.251806, 0.301149, 0.215928, 0.249261, 0.29376, 0.373563, 0.431034, 0.246346, 0.295402, 0.0, 0.344253, 0.308046, 0.375862, 0.327094, 0.316092, 0.255255, 0.253859, 0.186658, 0.0, 0.0]'
  - run: CALL gds.wcc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 28, 29]'
  - run: 'CALL gds.wcc.stream(''r'', {relationshipWeightProperty: ''w'', threshold: 30}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 0, 3, 1, 0, 0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 28, 29]'
  - run: 'CALL gds.wcc.stream(''r'', {seedProperty: ''seed''}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]'
  - run: 'CALL gds.scc.stream(''r'', {consecutiveIds: true}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 3, 4, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 6, 7, 8]'
  - run: CALL gds.scc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 2, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 13, 14, 0, 0, 0, 0, 19, 0, 0, 0, 0, 0, 0, 0, 27, 28, 29]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[1, 1, 1, 1, 1, 1, 14, 1, 1, 9, 1, 1, 1, 9, 14, 1, 16, 16, 1, 1, 16, 1, 1, 14, 1, 1, 1, 14, 28, 29]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, relationshipWeightProperty: ''w'', nodeWeightProperty: ''mass''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[11, 1, 11, 3, 1, 5, 23, 23, 23, 9, 23, 11, 11, 9, 14, 20, 20, 20, 20, 11, 20, 11, 11, 23, 11, 5, 5, 14, 28, 29]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, seedProperty: ''seed''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1]'
  - run: 'CALL gds.modularity.stats(''r'', {communityProperty: ''seed'', relationshipWeightProperty: ''w''}) YIELD modularity, communityCount'
    columns:
    - modularity
    - communityCount
    rows:
    - 0.12904159104 | 7
  - run: 'CALL gds.shortestPath.dijkstra.stream(''r'', {sourceNode: 24, targetNode: 16, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 33.953125 | [24, 15, 16] | [0.0, 10.140625, 33.953125]
  - run: 'CALL gds.shortestPath.astar.stream(''r'', {sourceNode: 24, targetNode: 16, latitudeProperty: ''lat'', longitudeProperty: ''lon'', relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 33.953125 | [24, 15, 16] | [0.0, 10.140625, 33.953125]
  - run: 'CALL gds.shortestPath.yens.stream(''r'', {sourceNode: 24, targetNode: 16, k: 5, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 33.953125 | [24, 15, 16] | [0.0, 10.140625, 33.953125]
    - 1 | 59.640625 | [24, 16] | [0.0, 59.640625]
    - 2 | 101.96875 | [24, 15, 21, 0, 26, 16] | [0.0, 10.140625, 23.734375, 59.609375, 76.78125, 101.96875]
    - 3 | 105.71875 | [24, 11, 18, 1, 8, 15, 16] | [0.0, 26.546875, 46.28125, 69.3125, 71.078125, 81.90625, 105.71875]
    - 4 | 125.140625 | [24, 11, 18, 20, 16] | [0.0, 26.546875, 46.28125, 102.03125, 125.140625]
  - run: 'CALL gds.allShortestPaths.dijkstra.stream(''r'', {sourceNode: 24}) YIELD nodeIds RETURN collect(nodeIds) AS paths'
    columns:
    - paths
    rows:
    - '[[24], [24, 11], [24, 16], [24, 15], [24, 16, 22], [24, 16, 20], [24, 11, 18], [24, 11, 21], [24, 11, 18, 25], [24, 11, 21, 3], [24, 11, 18, 1], [24, 11, 21, 0], [24, 11, 18, 7], [24, 11, 21, 0, 12], [24, 11, 18, 7, 10], [24, 11, 18, 1, 13], [24, 11, 18, 1, 8], [24, 11, 18, 25, 26], [24, 11, 21, 3, 9], [24, 11, 18, 1, 23], [24, 11, 18, 25, 26, 5], [24, 11, 18, 1, 23, 17], [24, 11, 18, 1, 23,
      14], [24, 11, 18, 25, 26, 6], [24, 11, 18, 1, 8, 4], [24, 11, 18, 1, 8, 4, 27]]'
  - run: 'CALL gds.allShortestPaths.delta.stream(''r'', {sourceNode: 24, relationshipWeightProperty: ''w''}) YIELD targetNode, totalCost WITH * ORDER BY targetNode RETURN collect(totalCost) AS costs'
    columns:
    - costs
    rows:
    - '[59.609375, 55.8125, 53.5, 68.890625, 81.703125, 101.109375, 69.59375, 57.578125, 82.03125, 108.4375, 26.546875, 92.265625, 82.9375, 76.015625, 10.140625, 33.953125, 86.6875, 46.28125, 80.234375, 23.734375, 42.703125, 70.578125, 0.0, 93.296875, 76.78125, 89.28125]'
  - run: CALL gds.allShortestPaths.stream('r', {}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 605 | 32190.0
  - run: 'CALL gds.allShortestPaths.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 635 | 752048.76562
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 24, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 11, 15, 16, 18, 21, 20, 22, 1, 7, 25, 0, 3, 8, 13, 23, 10, 26, 12, 9, 4, 5, 6, 14, 17, 27]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 24, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 11, 15, 16, 18, 21, 20, 22]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 24, targetNodes: [16], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 11, 15, 16]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 24, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 16, 22, 20, 15, 21, 3, 9, 1, 23, 17, 14, 6, 5, 7, 10, 13, 8, 4, 27, 0, 26, 25, 18, 12, 11]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 24, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 16, 22, 20, 15, 21, 11, 18]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 24, targetNodes: [16], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 16]'
  - run: CALL gds.nodeSimilarity.stream('r', {}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 100 | 447.546429
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topK: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 47 | 259.188095
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {similarityMetric: ''OVERLAP'', degreeCutoff: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 70 | 486.416667
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 100 | 248.496554
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {relationshipWeightProperty: ''w'', similarityMetric: ''COSINE''}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 100 | 571.344139
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {bottomK: 1, similarityCutoff: 0}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 26 | 0.0
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topN: 5}) YIELD node1, similarity RETURN count(*), round(sum(similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 5 | 4.5
  - run: CALL gds.graph.drop(['r'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'r'"
- name: random graph 2, undirected
  steps:
  - run: 'CALL () { UNWIND range(0, $nodes - 1) AS a RETURN a, null AS b, null AS w UNION ALL UNWIND split($links, '' '') AS link WITH split(link, '','') AS f RETURN toInteger(f[0]) AS a, toInteger(f[1]) AS b, toFloat(f[2]) AS w } WITH a, b, w, [x IN [a, b] | {seed: x % 7, mass: 1.0 + x % 3, v: [sin(x), cos(3 * x), sin(7 * x + 1)], lat: sin(x) / 500, lon: cos(x) / 500}] AS p WITH gds.graph.project(''r'',
      a, b, {sourceNodeProperties: p[0], targetNodeProperties: CASE WHEN b IS NOT NULL THEN p[1] END, relationshipProperties: {w: w}}, {readConcurrency: 1, undirectedRelationshipTypes: [''*'']}) AS g RETURN g.nodeCount, g.relationshipCount'
    params:
      nodes: 30
      links: 24,11,61.1875 25,18,55.25 11,11,60.671875 27,14,54.34375 5,24,3.625 12,22,5.875 23,14,5.4375 20,16,23.109375 7,15,53.484375 8,15,10.828125 16,16,47.109375 26,25,51.78125 11,21,42.875 14,14,54.65625 11,18,19.734375 23,17,16.109375 23,14,38.78125 15,21,13.59375 7,10,38.84375 26,22,2.296875 26,5,37.203125 19,8,43.609375 24,15,10.140625 9,9,27.578125 25,22,40.875 26,16,25.1875 17,16,51.4375
        16,20,46.28125 19,18,55.0625 13,9,32.59375 23,6,60.765625 15,16,23.8125 11,21,34.828125 19,2,59.890625 25,26,28.484375 10,23,32.140625 0,26,17.171875 6,23,57.6875 3,1,2.3125 18,20,55.75 1,8,1.765625 18,7,23.3125 21,3,29.765625 24,16,59.640625 4,27,20.390625 8,7,58.109375 26,6,24.328125 1,13,27.125 22,24,57.078125 1,1,56.59375 11,11,33.65625 5,7,10.53125 21,0,35.875 2,3,11.359375 2,0,15.125 1,23,14.765625
        0,11,1.53125 8,4,11.3125 26,5,20.8125 23,5,11.125 16,22,8.75 0,12,32.65625 18,1,23.03125 25,7,32.890625 4,1,43.171875 0,11,35.84375 19,20,11.640625 23,23,57.203125 3,9,28.53125 10,15,51.0 24,11,26.546875 18,25,47.015625 11,11,33.625 3,3,58.03125 5,5,58.15625
    columns:
    - g.nodeCount
    - g.relationshipCount
    rows:
    - 30 | 150
  - run: CALL gds.pageRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[1.034538, 1.473507, 0.619925, 1.129707, 0.683429, 1.128007, 0.584193, 1.044338, 0.957113, 0.897493, 0.591845, 1.862978, 0.446402, 0.495084, 1.000963, 1.043458, 1.49912, 0.438744, 1.177547, 0.783914, 0.738406, 0.84263, 0.894135, 1.756832, 0.965517, 1.007017, 1.306276, 0.511614, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.854026, 1.370624, 0.582767, 1.130666, 0.554178, 0.987251, 0.740905, 1.155881, 0.756379, 0.875097, 0.692019, 2.055358, 0.348082, 0.496687, 1.196397, 0.889182, 1.621496, 0.428018, 1.389842, 0.996687, 0.727101, 0.83224, 0.639727, 1.717598, 1.043013, 1.257267, 1.03462, 0.541628, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {sourceNodes: [24, 16]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.058385, 0.03779, 0.019643, 0.027613, 0.013129, 0.092301, 0.022659, 0.054889, 0.036491, 0.010865, 0.027229, 0.180917, 0.024516, 0.006178, 0.022405, 0.096509, 0.33897, 0.037872, 0.064958, 0.036196, 0.079293, 0.049123, 0.09649, 0.070754, 0.246482, 0.061208, 0.102237, 0.007379, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 31 | true
  - run: CALL gds.articleRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.278713, 0.325342, 0.21588, 0.282211, 0.217087, 0.29833, 0.212993, 0.280494, 0.260221, 0.240863, 0.214304, 0.418871, 0.193497, 0.194021, 0.25977, 0.280474, 0.345836, 0.191953, 0.300556, 0.238617, 0.23582, 0.254577, 0.25836, 0.369817, 0.275322, 0.278375, 0.32241, 0.195146, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.737667, 1.163472, 0.514589, 0.967809, 0.48664, 0.87049, 0.655917, 1.007632, 0.663843, 0.743118, 0.613163, 1.778342, 0.315958, 0.435151, 1.028565, 0.78101, 1.408898, 0.388409, 1.206856, 0.865672, 0.643833, 0.727683, 0.568327, 1.486542, 0.915047, 1.097762, 0.908124, 0.477427, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {sourceNodes: [24, 16]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.006012, 0.001158, 0.000823, 0.000849, 0.000328, 0.019009, 0.00169, 0.004827, 0.002848, 9.3e-05, 0.002679, 0.040423, 0.002793, 8.5e-05, 0.000576, 0.02681, 0.199289, 0.012334, 0.005928, 0.003102, 0.024912, 0.00642, 0.027388, 0.004129, 0.171664, 0.005985, 0.01869, 8.4e-05, 0.0, 0.0]'
  - run: 'CALL gds.articleRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 8 | true
  - run: CALL gds.eigenvector.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.264685, 0.050354, 0.044778, 0.060949, 0.01054, 0.093002, 0.023839, 0.058105, 0.030519, 0.011415, 0.024267, 0.83893, 0.041989, 0.007729, 0.015603, 0.091406, 0.105707, 0.018808, 0.147911, 0.033953, 0.049065, 0.260746, 0.072476, 0.044513, 0.254074, 0.078406, 0.101021, 0.003304, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.128499, 0.220576, 0.081447, 0.184595, 0.072979, 0.184713, 0.134678, 0.202595, 0.117967, 0.117417, 0.114081, 0.44296, 0.035719, 0.059931, 0.200527, 0.151673, 0.30697, 0.06263, 0.260704, 0.159652, 0.126862, 0.147109, 0.106007, 0.332535, 0.201274, 0.237972, 0.192147, 0.07253, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {sourceNodes: [24, 16]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.264724, 0.050106, 0.044762, 0.060882, 0.010465, 0.092678, 0.023623, 0.057936, 0.030404, 0.011382, 0.024134, 0.839165, 0.041975, 0.007679, 0.015321, 0.091297, 0.105481, 0.018685, 0.147788, 0.033891, 0.048958, 0.260803, 0.072351, 0.044023, 0.254021, 0.078225, 0.100759, 0.003241, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 18 | true
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Log''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.033955, 0.387645, -0.478156, 0.121958, -0.380632, 0.120452, -0.537524, 0.043383, -0.043834, -0.10815, -0.52451, 0.622176, -0.806535, -0.703028, 0.000962, 0.04254, 0.404878, -0.82384, 0.163433, -0.243455, -0.303261, -0.171228, -0.111898, 0.563512, -0.035092, 0.006992, 0.267181, -0.670184, -1.89712, -1.89712]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''StdScore''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.311871, 1.386625, -0.703247, 0.544879, -0.547767, 0.540717, -0.790733, 0.335867, 0.122309, -0.023662, -0.771997, 2.340188, -1.128093, -1.008904, 0.229667, 0.333711, 1.449333, -1.146844, 0.662008, -0.301744, -0.413164, -0.157988, -0.031883, 2.080305, 0.142883, 0.244491, 0.977185, -0.968431, -1.853792, -1.853792]'
  - run: 'CALL gds.degree.stream(''r'', {relationshipWeightProperty: ''w'', orientation: ''REVERSE''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[138.203125, 225.359375, 86.375, 188.03125, 74.875, 199.609375, 142.78125, 217.171875, 125.625, 116.28125, 121.984375, 478.453125, 38.53125, 59.71875, 207.875, 162.859375, 332.4375, 67.546875, 279.15625, 170.203125, 136.78125, 156.9375, 114.875, 351.21875, 218.21875, 256.296875, 207.265625, 74.734375, 0.0, 0.0]'
  - run: CALL gds.betweenness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[28.018929, 75.716623, 11.399148, 31.629668, 16.277528, 16.73242, 6.288475, 17.004366, 27.001597, 2.083333, 5.416667, 15.215382, 1.434524, 6.709524, 9.255806, 32.363278, 29.839959, 5.215497, 42.825367, 12.070786, 7.200866, 20.939191, 14.986266, 62.588245, 13.242725, 15.01956, 33.990938, 1.533333, 0.0, 0.0]'
  - run: 'CALL gds.betweenness.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[41.0, 102.0, 26.0, 54.0, 26.0, 89.0, 0.0, 18.0, 91.0, 0.0, 0.0, 15.0, 0.0, 0.0, 0.0, 69.0, 40.0, 0.0, 0.0, 7.0, 10.0, 0.0, 54.0, 80.0, 45.0, 0.0, 79.0, 0.0, 0.0, 0.0]'
  - run: CALL gds.closeness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.409091, 0.490909, 0.385714, 0.415385, 0.375, 0.442623, 0.385714, 0.457627, 0.457627, 0.303371, 0.402985, 0.435484, 0.321429, 0.341772, 0.329268, 0.490909, 0.457627, 0.391304, 0.5, 0.409091, 0.402985, 0.421875, 0.385714, 0.457627, 0.435484, 0.428571, 0.435484, 0.3, 0.0, 0.0]'
  - run: 'CALL gds.closeness.stream(''r'', {useWassermanFaust: true}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.380878, 0.457053, 0.359113, 0.386737, 0.349138, 0.412097, 0.359113, 0.426067, 0.426067, 0.282449, 0.375193, 0.405451, 0.299261, 0.318202, 0.30656, 0.457053, 0.426067, 0.364318, 0.465517, 0.380878, 0.375193, 0.39278, 0.359113, 0.426067, 0.405451, 0.399015, 0.405451, 0.27931, 0.0, 0.0]'
  - run: CALL gds.closeness.harmonic.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.46954, 0.531609, 0.41954, 0.451149, 0.412069, 0.474138, 0.402299, 0.508621, 0.497126, 0.331609, 0.433908, 0.471264, 0.362644, 0.366092, 0.360345, 0.528736, 0.514368, 0.408046, 0.534483, 0.448276, 0.433908, 0.45977, 0.456322, 0.508621, 0.485632, 0.468391, 0.5, 0.332759, 0.0, 0.0]'
  - run: CALL gds.wcc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 28, 29]'
  - run: 'CALL gds.wcc.stream(''r'', {relationshipWeightProperty: ''w'', threshold: 30}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 0, 3, 1, 0, 0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 28, 29]'
  - run: 'CALL gds.wcc.stream(''r'', {seedProperty: ''seed''}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]'
  - run: 'CALL gds.scc.stream(''r'', {consecutiveIds: true}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[11, 1, 1, 1, 1, 5, 23, 5, 1, 1, 5, 11, 5, 1, 14, 5, 5, 5, 1, 1, 1, 11, 5, 23, 5, 5, 5, 1, 28, 29]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, relationshipWeightProperty: ''w'', nodeWeightProperty: ''mass''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[11, 1, 19, 3, 1, 5, 23, 8, 8, 1, 8, 11, 11, 1, 14, 8, 20, 20, 5, 19, 20, 11, 5, 23, 11, 5, 5, 14, 28, 29]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, seedProperty: ''seed''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1]'
  - run: 'CALL gds.modularity.stats(''r'', {communityProperty: ''seed'', relationshipWeightProperty: ''w''}) YIELD modularity, communityCount'
    columns:
    - modularity
    - communityCount
    rows:
    - 0.13450584278 | 7
  - run: CALL gds.kcore.stream('r', {}) YIELD nodeId, coreValue AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[4, 4, 3, 4, 2, 4, 3, 4, 3, 3, 3, 6, 2, 2, 4, 4, 4, 2, 4, 3, 3, 4, 4, 4, 4, 4, 4, 2, 0, 0]'
  - run: CALL gds.triangleCount.stream('r', {}) YIELD nodeId, triangleCount AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[1, 1, 0, 0, 1, 0, 0, 3, 2, 0, 1, 1, 0, 0, 0, 3, 3, 0, 2, 1, 1, 1, 3, 0, 2, 2, 2, 0, 0, 0]'
  - run: 'CALL gds.triangleCount.stream(''r'', {maxDegree: 6}) YIELD nodeId, triangleCount AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, -1, 0, 0, 0, -1, 0, 2, 1, 0, 1, -1, 0, 0, 0, 2, -1, 0, -1, 0, 0, 0, 0, -1, 0, 0, -1, 0, 0, 0]'
  - run: CALL gds.localClusteringCoefficient.stream('r', {}) YIELD nodeId, localClusteringCoefficient AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.1, 0.047619, 0.0, 0.0, 0.333333, 0.0, 0.0, 0.2, 0.2, 0.0, 0.333333, 0.1, 0.0, 0.0, 0.0, 0.2, 0.142857, 0.0, 0.133333, 0.166667, 0.333333, 0.166667, 0.3, 0.0, 0.2, 0.333333, 0.133333, 0.0, 0.0, 0.0]'
  - run: CALL gds.triangles('r') YIELD nodeA, nodeB, nodeC WITH [nodeA, nodeB, nodeC] AS t ORDER BY t RETURN collect(t) AS t
    columns:
    - t
    rows:
    - '[[0, 11, 21], [1, 4, 8], [7, 8, 15], [7, 10, 15], [7, 18, 25], [15, 16, 24], [16, 22, 24], [16, 22, 26], [18, 19, 20], [22, 25, 26]]'
  - run: 'CALL gds.spanningTree.stream(''r'', {sourceNode: 24, relationshipWeightProperty: ''w'', objective: ''minimum''}) YIELD nodeId, parentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[2, 8, 3, 1, 8, 24, 26, 5, 15, 3, 23, 0, 22, 1, 23, 24, 22, 23, 11, 20, 16, 15, 26, 5, 24, 26, 0, 4]'
  - run: 'CALL gds.spanningTree.stream(''r'', {sourceNode: 24, relationshipWeightProperty: ''w'', objective: ''maximum''}) YIELD nodeId, parentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[21, 13, 19, 21, 1, 26, 23, 8, 19, 3, 15, 24, 0, 9, 23, 7, 24, 16, 20, 18, 16, 11, 24, 10, 24, 18, 25, 14]'
  - run: 'CALL gds.shortestPath.dijkstra.stream(''r'', {sourceNode: 24, targetNode: 16, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 33.953125 | [24, 15, 16] | [0.0, 10.140625, 33.953125]
  - run: 'CALL gds.shortestPath.astar.stream(''r'', {sourceNode: 24, targetNode: 16, latitudeProperty: ''lat'', longitudeProperty: ''lon'', relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 33.953125 | [24, 15, 16] | [0.0, 10.140625, 33.953125]
  - run: 'CALL gds.shortestPath.yens.stream(''r'', {sourceNode: 24, targetNode: 16, k: 5, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 33.953125 | [24, 15, 16] | [0.0, 10.140625, 33.953125]
    - 1 | 35.484375 | [24, 5, 26, 22, 16] | [0.0, 3.625, 24.4375, 26.734375, 35.484375]
    - 2 | 49.625 | [24, 5, 26, 16] | [0.0, 3.625, 24.4375, 49.625]
    - 3 | 51.875 | [24, 5, 26, 22, 16] | [0.0, 3.625, 40.828125, 43.125, 51.875]
    - 4 | 56.296875 | [24, 11, 0, 26, 22, 16] | [0.0, 26.546875, 28.078125, 45.25, 47.546875, 56.296875]
  - run: 'CALL gds.allShortestPaths.dijkstra.stream(''r'', {sourceNode: 24}) YIELD nodeIds RETURN collect(nodeIds) AS paths'
    columns:
    - paths
    rows:
    - '[[24], [24, 5], [24, 22], [24, 11], [24, 16], [24, 15], [24, 16, 20], [24, 15, 10], [24, 22, 25], [24, 15, 8], [24, 16, 17], [24, 5, 26], [24, 11, 0], [24, 11, 18], [24, 5, 7], [24, 11, 21], [24, 5, 23], [24, 22, 12], [24, 5, 23, 14], [24, 16, 20, 19], [24, 11, 0, 2], [24, 15, 8, 4], [24, 5, 26, 6], [24, 15, 8, 1], [24, 11, 21, 3], [24, 15, 8, 1, 13], [24, 11, 21, 3, 9], [24, 5, 23, 14, 27]]'
  - run: 'CALL gds.allShortestPaths.delta.stream(''r'', {sourceNode: 24, relationshipWeightProperty: ''w''}) YIELD targetNode, totalCost WITH * ORDER BY targetNode RETURN collect(totalCost) AS costs'
    columns:
    - costs
    rows:
    - '[28.078125, 22.734375, 36.40625, 25.046875, 32.28125, 3.625, 48.765625, 14.15625, 20.96875, 53.578125, 46.890625, 26.546875, 32.609375, 49.859375, 20.1875, 10.140625, 33.953125, 30.859375, 37.46875, 64.578125, 57.0625, 23.734375, 26.734375, 14.75, 0.0, 47.046875, 24.4375, 52.671875]'
  - run: CALL gds.allShortestPaths.stream('r', {}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 756 | 27358.0
  - run: 'CALL gds.allShortestPaths.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 786 | 500941.70312
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 24, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 5, 11, 15, 16, 22, 7, 23, 26, 0, 18, 21, 8, 10, 17, 20, 12, 25, 1, 6, 14, 2, 19, 3, 4, 13, 27, 9]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 24, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 5, 11, 15, 16, 22, 7, 23, 26, 0, 18, 21, 8, 10, 17, 20, 12, 25]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 24, targetNodes: [16], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 5, 11, 15, 16]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 24, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 22, 26, 6, 23, 17, 14, 27, 4, 8, 19, 20, 18, 2, 3, 21, 9, 13, 7, 10, 1, 0, 25, 12, 16, 15, 11, 5]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 24, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 22, 26, 25, 12, 16, 20, 17, 15, 21, 10, 8, 7, 11, 18, 0, 5, 23]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 24, targetNodes: [16], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[24, 22, 26, 6, 23, 17, 14, 27, 4, 8, 19, 20, 18, 2, 3, 21, 9, 13, 7, 10, 1, 0, 25, 12, 16]'
  - run: CALL gds.nodeSimilarity.stream('r', {}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 251 | 664.960462
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topK: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 56 | 232.337302
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {similarityMetric: ''OVERLAP'', degreeCutoff: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 251 | 1449.033333
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {bottomK: 1, similarityCutoff: 0}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 28 | 0.0
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topN: 5}) YIELD node1, similarity RETURN count(*), round(sum(similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 5 | 2.4
  - run: CALL gds.graph.drop(['r'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'r'"
- name: random graph 3, directed
  steps:
  - run: 'CALL () { UNWIND range(0, $nodes - 1) AS a RETURN a, null AS b, null AS w UNION ALL UNWIND split($links, '' '') AS link WITH split(link, '','') AS f RETURN toInteger(f[0]) AS a, toInteger(f[1]) AS b, toFloat(f[2]) AS w } WITH a, b, w, [x IN [a, b] | {seed: x % 7, mass: 1.0 + x % 3, v: [sin(x), cos(3 * x), sin(7 * x + 1)], lat: sin(x) / 500, lon: cos(x) / 500}] AS p WITH gds.graph.project(''r'',
      a, b, {sourceNodeProperties: p[0], targetNodeProperties: CASE WHEN b IS NOT NULL THEN p[1] END, relationshipProperties: {w: w}}, {readConcurrency: 1, undirectedRelationshipTypes: []}) AS g RETURN g.nodeCount, g.relationshipCount'
    params:
      nodes: 40
      links: 17,30,15.234375 24,27,37.9375 25,36,34.84375 28,8,8.359375 23,6,23.6875 2,8,58.625 31,13,38.65625 16,27,30.34375 19,26,40.046875 32,24,37.1875 36,22,4.203125 34,37,38.765625 26,37,0.84375 14,21,58.171875 1,17,53.609375 10,20,30.03125 34,36,16.609375 36,6,35.265625 13,36,15.0 17,18,12.28125 7,4,45.90625 30,30,30.109375 5,22,34.625 4,26,53.546875 9,1,35.1875 18,27,30.5 26,7,25.421875 2,2,40.90625
        24,37,55.109375 21,35,9.640625 17,32,14.84375 15,2,40.640625 19,0,9.71875 4,6,55.5625 34,2,59.265625 12,26,33.484375 18,16,24.96875 9,2,47.453125 21,20,0.984375 23,8,42.984375 24,24,49.75 29,33,4.109375 24,35,10.203125 6,32,48.53125 17,27,61.28125 17,30,37.84375 27,24,2.75 25,36,19.28125 3,3,49.9375 23,23,2.0
    columns:
    - g.nodeCount
    - g.relationshipCount
    rows:
    - 40 | 50
  - run: CALL gds.pageRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.21375, 0.21375, 0.667391, 0.96124, 0.473466, 0.15, 0.646772, 0.380549, 0.620444, 0.15, 0.15, 0.15, 0.15, 0.2775, 0.15, 0.15, 0.237714, 0.331688, 0.206387, 0.15, 0.395438, 0.2775, 0.513747, 0.209302, 2.001054, 0.15, 0.542472, 0.921364, 0.15, 0.15, 1.674306, 0.15, 0.75614, 0.2775, 0.15, 0.693143, 0.555875, 0.848255, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.1749, 0.204288, 0.640313, 0.96124, 0.766756, 0.15, 0.930881, 0.725671, 0.679911, 0.15, 0.15, 0.15, 0.15, 0.2775, 0.15, 0.15, 0.21653, 0.323645, 0.173879, 0.15, 0.299353, 0.2775, 0.325642, 0.153808, 2.622784, 0.15, 0.699919, 1.087073, 0.15, 0.15, 1.613992, 0.15, 0.969952, 0.2775, 0.15, 0.512642, 0.531847, 1.014949, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {sourceNodes: [17, 27]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.010838, 0.15, 0.0255, 0.0, 0.0, 0.0, 0.0, 0.0, 0.309602, 0.0, 0.0, 0.261339, 0.0, 0.0, 0.324496, 0.0, 0.0255, 0.0, 0.0, 0.06579, 0.0, 0.06579, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 36 | true
  - run: CALL gds.articleRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.189231, 0.189231, 0.373611, 0.241071, 0.237089, 0.15, 0.337525, 0.230529, 0.34188, 0.15, 0.15, 0.15, 0.15, 0.206667, 0.15, 0.15, 0.197109, 0.221487, 0.180122, 0.15, 0.260718, 0.206667, 0.294684, 0.1875, 0.489348, 0.15, 0.307905, 0.380922, 0.15, 0.15, 0.337893, 0.15, 0.307632, 0.206667, 0.15, 0.283279, 0.336536, 0.339757, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.174289, 0.203479, 0.627517, 0.857675, 0.705453, 0.15, 0.869746, 0.671311, 0.651524, 0.15, 0.15, 0.15, 0.15, 0.273506, 0.15, 0.15, 0.214859, 0.319016, 0.173332, 0.15, 0.291769, 0.274818, 0.317585, 0.153738, 1.976871, 0.15, 0.663925, 0.934261, 0.15, 0.15, 1.33674, 0.15, 0.89883, 0.247762, 0.15, 0.450773, 0.507492, 0.810195, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {sourceNodes: [17, 27]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.005335, 0.15, 0.0204, 0.0, 0.0, 0.0, 0.0, 0.0, 0.09635, 0.0, 0.0, 0.19335, 0.0, 0.0, 0.065571, 0.0, 0.0204, 0.0, 0.0, 0.015599, 0.0, 0.015599, 0.0, 0.0]'
  - run: 'CALL gds.articleRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 8 | true
  - run: CALL gds.eigenvector.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.0, 0.0, 0.000111, 2.8e-05, 4.8e-05, 0.0, 6.9e-05, 5.1e-05, 0.000139, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.8e-05, 0.682658, 0.0, 4.1e-05, 0.421875, 0.0, 0.0, 0.000195, 0.0, 7.9e-05, 0.0, 0.0, 0.421875, 0.0, 0.421926, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.0, 0.0, 1.1e-05, 0.453879, 0.028337, 0.0, 0.018542, 0.022059, 1.6e-05, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.173511, 0.0, 0.017869, 0.055195, 0.0, 0.0, 0.866927, 0.0, 0.023649, 0.0, 0.0, 0.014844, 0.0, 0.08091, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {sourceNodes: [17, 27]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.682646, 0.0, 0.0, 0.421898, 0.0, 0.0, 0.000198, 0.0, 0.0, 0.0, 0.0, 0.421898, 0.0, 0.421898, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 15 | true
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''L1Norm''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.012466, 0.012466, 0.038922, 0.05606, 0.027613, 0.008748, 0.03772, 0.022194, 0.036184, 0.008748, 0.008748, 0.008748, 0.008748, 0.016184, 0.008748, 0.008748, 0.013864, 0.019344, 0.012037, 0.008748, 0.023062, 0.016184, 0.029962, 0.012207, 0.116702, 0.008748, 0.031637, 0.053734, 0.008748, 0.008748, 0.097646, 0.008748, 0.044098, 0.016184, 0.008748, 0.040424, 0.032419, 0.04947, 0.008748, 0.008748]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''L2Norm''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.057319, 0.057319, 0.178968, 0.257767, 0.126965, 0.040224, 0.173439, 0.102048, 0.166379, 0.040224, 0.040224, 0.040224, 0.040224, 0.074415, 0.040224, 0.040224, 0.063746, 0.088946, 0.055345, 0.040224, 0.106041, 0.074415, 0.137767, 0.056127, 0.536605, 0.040224, 0.14547, 0.247074, 0.040224, 0.040224, 0.448984, 0.040224, 0.202767, 0.074415, 0.040224, 0.185874, 0.149064, 0.227469, 0.040224, 0.040224]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Center''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[-0.214919, -0.214919, 0.238723, 0.532572, 0.044798, -0.278669, 0.218103, -0.048119, 0.191775, -0.278669, -0.278669, -0.278669, -0.278669, -0.151169, -0.278669, -0.278669, -0.190954, -0.096981, -0.222282, -0.278669, -0.033231, -0.151169, 0.085078, -0.219366, 1.572385, -0.278669, 0.113804, 0.492696, -0.278669, -0.278669, 1.245637, -0.278669, 0.327471, -0.151169, -0.278669, 0.264474, 0.127206,
      0.419586, -0.278669, -0.278669]'
  - run: 'CALL gds.degree.stream(''r'', {relationshipWeightProperty: ''w'', orientation: ''REVERSE''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[9.71875, 35.1875, 188.265625, 49.9375, 45.90625, 0.0, 114.515625, 25.421875, 109.96875, 0.0, 0.0, 0.0, 0.0, 38.65625, 0.0, 0.0, 24.96875, 53.609375, 12.28125, 0.0, 31.015625, 58.171875, 38.828125, 2.0, 89.6875, 0.0, 127.078125, 160.0625, 0.0, 0.0, 83.1875, 0.0, 63.375, 4.109375, 0.0, 19.84375, 85.734375, 94.71875, 0.0, 0.0]'
  - run: CALL gds.betweenness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.0, 9.0, 3.0, 0.0, 22.0, 0.0, 49.0, 18.0, 0.0, 0.0, 0.0, 0.0, 0.0, 8.0, 0.0, 0.0, 0.0, 16.0, 3.0, 0.0, 0.0, 2.0, 0.0, 0.0, 45.0, 0.0, 19.0, 10.5, 0.0, 0.0, 0.0, 0.0, 46.5, 0.0, 0.0, 0.0, 27.0, 0.0, 0.0, 0.0]'
  - run: 'CALL gds.betweenness.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.0, 9.0, 3.0, 0.0, 22.0, 0.0, 49.0, 18.0, 0.0, 0.0, 0.0, 0.0, 0.0, 8.0, 0.0, 0.0, 0.0, 16.0, 15.0, 0.0, 0.0, 2.0, 0.0, 0.0, 45.0, 0.0, 19.0, 15.0, 0.0, 0.0, 0.0, 0.0, 42.0, 0.0, 0.0, 0.0, 27.0, 0.0, 0.0, 0.0]'
  - run: CALL gds.closeness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[1.0, 1.0, 1.0, 0.0, 0.444444, 0.0, 0.44, 0.571429, 0.666667, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.4, 0.666667, 0.5, 0.0, 0.75, 1.0, 0.545455, 0.0, 0.296875, 0.0, 0.8, 0.263889, 0.0, 0.0, 0.5, 0.0, 0.348837, 1.0, 0.0, 0.252874, 0.8, 0.327869, 0.0, 0.0]'
  - run: 'CALL gds.closeness.stream(''r'', {useWassermanFaust: true}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.025641, 0.025641, 0.076923, 0.0, 0.045584, 0.0, 0.124103, 0.058608, 0.102564, 0.0, 0.0, 0.0, 0.0, 0.025641, 0.0, 0.0, 0.041026, 0.034188, 0.038462, 0.0, 0.057692, 0.025641, 0.083916, 0.0, 0.144631, 0.0, 0.082051, 0.128561, 0.0, 0.0, 0.038462, 0.0, 0.134168, 0.025641, 0.0, 0.142647, 0.082051, 0.168138, 0.0, 0.0]'
  - run: CALL gds.closeness.harmonic.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.025641, 0.025641, 0.076923, 0.0, 0.055556, 0.0, 0.15812, 0.064103, 0.115385, 0.0, 0.0, 0.0, 0.0, 0.025641, 0.0, 0.0, 0.053419, 0.038462, 0.047009, 0.0, 0.064103, 0.025641, 0.098291, 0.0, 0.187607, 0.0, 0.089744, 0.200916, 0.0, 0.0, 0.047009, 0.0, 0.168376, 0.025641, 0.0, 0.191087, 0.089744, 0.22265, 0.0, 0.0]'
  - run: CALL gds.wcc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 29, 0, 0, 0, 29, 0, 0, 0, 0, 38, 39]'
  - run: 'CALL gds.wcc.stream(''r'', {relationshipWeightProperty: ''w'', threshold: 30}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 1, 3, 1, 5, 1, 1, 1, 1, 10, 11, 1, 13, 14, 1, 1, 1, 1, 1, 10, 14, 5, 1, 1, 1, 1, 1, 28, 29, 1, 13, 1, 33, 1, 35, 1, 1, 38, 39]'
  - run: 'CALL gds.wcc.stream(''r'', {seedProperty: ''seed''}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 3, 4]'
  - run: 'CALL gds.scc.stream(''r'', {consecutiveIds: true}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 2, 3, 4, 5, 6, 4, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 4, 23, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36]'
  - run: CALL gds.scc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 1, 2, 3, 4, 5, 6, 4, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 4, 24, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 24, 2, 3, 6, 22, 24, 6, 8, 2, 20, 11, 6, 22, 20, 2, 24, 24, 24, 0, 20, 20, 22, 8, 24, 22, 6, 24, 8, 33, 30, 22, 24, 33, 2, 35, 22, 37, 38, 39]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, relationshipWeightProperty: ''w'', nodeWeightProperty: ''mass''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 37, 8, 3, 26, 22, 37, 26, 8, 8, 20, 11, 26, 37, 35, 8, 37, 37, 37, 26, 20, 35, 22, 8, 37, 37, 26, 37, 8, 33, 30, 37, 37, 33, 8, 35, 37, 37, 38, 39]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, seedProperty: ''seed''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 1, 3, 0, 1, 0, 0, 1, 0, 6, 4, 0, 0, 0, 1, 0, 0, 0, 0, 6, 0, 1, 1, 0, 0, 0, 0, 1, 5, 2, 0, 0, 5, 0, 0, 0, 2, 3, 4]'
  - run: 'CALL gds.modularity.stats(''r'', {communityProperty: ''seed'', relationshipWeightProperty: ''w''}) YIELD modularity, communityCount'
    columns:
    - modularity
    - communityCount
    rows:
    - 0.061996971236 | 7
  - run: 'CALL gds.shortestPath.dijkstra.stream(''r'', {sourceNode: 17, targetNode: 27, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 42.78125 | [17, 18, 27] | [0.0, 12.28125, 42.78125]
  - run: 'CALL gds.shortestPath.astar.stream(''r'', {sourceNode: 17, targetNode: 27, latitudeProperty: ''lat'', longitudeProperty: ''lon'', relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 42.78125 | [17, 18, 27] | [0.0, 12.28125, 42.78125]
  - run: 'CALL gds.shortestPath.yens.stream(''r'', {sourceNode: 17, targetNode: 27, k: 5, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 42.78125 | [17, 18, 27] | [0.0, 12.28125, 42.78125]
    - 1 | 61.28125 | [17, 27] | [0.0, 61.28125]
    - 2 | 67.59375 | [17, 18, 16, 27] | [0.0, 12.28125, 37.25, 67.59375]
    - 3 | 89.96875 | [17, 32, 24, 27] | [0.0, 14.84375, 52.03125, 89.96875]
  - run: 'CALL gds.allShortestPaths.dijkstra.stream(''r'', {sourceNode: 17}) YIELD nodeIds RETURN collect(nodeIds) AS paths'
    columns:
    - paths
    rows:
    - '[[17], [17, 18], [17, 32], [17, 27], [17, 30], [17, 32, 24], [17, 18, 16], [17, 32, 24, 37], [17, 32, 24, 35]]'
  - run: 'CALL gds.allShortestPaths.delta.stream(''r'', {sourceNode: 17, relationshipWeightProperty: ''w''}) YIELD targetNode, totalCost WITH * ORDER BY targetNode RETURN collect(totalCost) AS costs'
    columns:
    - costs
    rows:
    - '[37.25, 0.0, 12.28125, 45.53125, 42.78125, 15.234375, 14.84375, 55.734375, 100.640625]'
  - run: CALL gds.allShortestPaths.stream('r', {}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 157 | 8370.0
  - run: 'CALL gds.allShortestPaths.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 197 | 284992.1875
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 17, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 18, 27, 30, 32, 16, 24, 35, 37]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 17, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 18, 27, 30, 32, 16, 24]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 17, targetNodes: [27], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 18, 27]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 17, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 32, 24, 37, 35, 30, 27, 18, 16]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 17, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 32, 24, 30, 27, 18, 16]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 17, targetNodes: [27], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 32, 24, 37, 35, 30, 27]'
  - run: CALL gds.nodeSimilarity.stream('r', {}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 58 | 491.566667
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topK: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 41 | 387.416667
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {similarityMetric: ''OVERLAP'', degreeCutoff: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 24 | 256.333333
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 58 | 272.792402
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {relationshipWeightProperty: ''w'', similarityMetric: ''COSINE''}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 58 | 652.401396
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {bottomK: 1, similarityCutoff: 0}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 28 | 0.0
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topN: 5}) YIELD node1, similarity RETURN count(*), round(sum(similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 5 | 5.0
  - run: CALL gds.graph.drop(['r'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'r'"
- name: random graph 3, undirected
  steps:
  - run: 'CALL () { UNWIND range(0, $nodes - 1) AS a RETURN a, null AS b, null AS w UNION ALL UNWIND split($links, '' '') AS link WITH split(link, '','') AS f RETURN toInteger(f[0]) AS a, toInteger(f[1]) AS b, toFloat(f[2]) AS w } WITH a, b, w, [x IN [a, b] | {seed: x % 7, mass: 1.0 + x % 3, v: [sin(x), cos(3 * x), sin(7 * x + 1)], lat: sin(x) / 500, lon: cos(x) / 500}] AS p WITH gds.graph.project(''r'',
      a, b, {sourceNodeProperties: p[0], targetNodeProperties: CASE WHEN b IS NOT NULL THEN p[1] END, relationshipProperties: {w: w}}, {readConcurrency: 1, undirectedRelationshipTypes: [''*'']}) AS g RETURN g.nodeCount, g.relationshipCount'
    params:
      nodes: 40
      links: 17,30,15.234375 24,27,37.9375 25,36,34.84375 28,8,8.359375 23,6,23.6875 2,8,58.625 31,13,38.65625 16,27,30.34375 19,26,40.046875 32,24,37.1875 36,22,4.203125 34,37,38.765625 26,37,0.84375 14,21,58.171875 1,17,53.609375 10,20,30.03125 34,36,16.609375 36,6,35.265625 13,36,15.0 17,18,12.28125 7,4,45.90625 30,30,30.109375 5,22,34.625 4,26,53.546875 9,1,35.1875 18,27,30.5 26,7,25.421875 2,2,40.90625
        24,37,55.109375 21,35,9.640625 17,32,14.84375 15,2,40.640625 19,0,9.71875 4,6,55.5625 34,2,59.265625 12,26,33.484375 18,16,24.96875 9,2,47.453125 21,20,0.984375 23,8,42.984375 24,24,49.75 29,33,4.109375 24,35,10.203125 6,32,48.53125 17,27,61.28125 17,30,37.84375 27,24,2.75 25,36,19.28125 3,3,49.9375 23,23,2.0
    columns:
    - g.nodeCount
    - g.relationshipCount
    rows:
    - 40 | 100
  - run: CALL gds.pageRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.528455, 0.661756, 1.89532, 0.96124, 1.013766, 0.519074, 1.213062, 0.733542, 1.047983, 0.6958, 0.581851, 0.15, 0.448399, 0.873428, 0.529409, 0.416486, 0.608415, 1.552491, 0.845452, 0.895429, 1.021415, 1.347706, 0.873428, 1.211331, 1.86121, 0.71874, 1.767732, 1.310222, 0.444898, 0.96124, 1.012602, 0.519074, 0.847692, 0.96124, 0.966289, 0.753377, 2.022265, 0.944078, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.27782, 0.77245, 2.395928, 0.96124, 1.523726, 0.80781, 1.504798, 0.777112, 1.131808, 0.741212, 0.917318, 0.15, 0.47476, 0.859518, 0.952223, 0.435201, 0.565624, 1.538039, 0.658926, 0.773902, 0.938234, 1.124209, 0.872378, 0.743288, 1.916419, 0.654163, 1.76173, 1.340317, 0.222631, 0.96124, 0.910867, 0.673577, 0.873587, 0.96124, 1.000032, 0.350819, 1.381896, 0.809851, 0.15, 0.15]'
  - run: 'CALL gds.pageRank.stream(''r'', {sourceNodes: [17, 27]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.00227, 0.069093, 0.037187, 0.0, 0.014259, 0.001719, 0.035396, 0.007632, 0.011509, 0.034369, 0.004013, 0.0, 0.003683, 0.004204, 0.006421, 0.005163, 0.102602, 0.386781, 0.156487, 0.005534, 0.009708, 0.023127, 0.004204, 0.018084, 0.217972, 0.005625, 0.0222, 0.344826, 0.003166, 0.0, 0.18932, 0.001719, 0.088354, 0.0, 0.01776, 0.032736, 0.020425, 0.034934, 0.0, 0.0]'
  - run: 'CALL gds.pageRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 32 | true
  - run: CALL gds.articleRank.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.195244, 0.23441, 0.407842, 0.241071, 0.278035, 0.19506, 0.317528, 0.235078, 0.279252, 0.235061, 0.195688, 0.15, 0.192109, 0.238552, 0.194351, 0.190784, 0.23253, 0.400092, 0.2741, 0.239525, 0.241875, 0.286978, 0.238552, 0.317796, 0.436667, 0.232361, 0.371549, 0.354432, 0.193157, 0.198113, 0.311483, 0.19506, 0.270602, 0.198113, 0.274242, 0.233421, 0.411806, 0.273562, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.250514, 0.694928, 2.070183, 0.857675, 1.297623, 0.638739, 1.295783, 0.672203, 0.962803, 0.662364, 0.672305, 0.15, 0.416645, 0.720702, 0.786153, 0.394885, 0.513321, 1.367614, 0.594831, 0.638002, 0.687183, 0.920803, 0.68791, 0.647953, 1.67272, 0.570539, 1.466653, 1.189235, 0.210533, 0.318124, 0.821306, 0.570407, 0.772166, 0.318124, 0.878808, 0.314218, 1.172709, 0.720055, 0.15, 0.15]'
  - run: 'CALL gds.articleRank.stream(''r'', {sourceNodes: [17, 27]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[2.5e-05, 0.020934, 0.00126, 0.0, 0.000739, 1.6e-05, 0.00435, 0.000239, 0.000242, 0.00408, 3.5e-05, 0.0, 0.000125, 8.7e-05, 0.000176, 0.000126, 0.029353, 0.201636, 0.047691, 0.000131, 0.000184, 0.001139, 8.7e-05, 0.000821, 0.060848, 0.000167, 0.001101, 0.193967, 3.7e-05, 0.0, 0.05461, 1.6e-05, 0.026177, 0.0, 0.001096, 0.00562, 0.000834, 0.005739, 0.0, 0.0]'
  - run: 'CALL gds.articleRank.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 9 | true
  - run: CALL gds.eigenvector.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.003238, 0.091658, 0.064559, 0.0, 0.038763, 0.00307, 0.088126, 0.022278, 0.028807, 0.036186, 0.002033, 0.0, 0.013347, 0.013117, 0.00846, 0.015257, 0.150203, 0.365324, 0.218004, 0.014092, 0.008923, 0.03712, 0.013117, 0.050955, 0.600956, 0.024786, 0.058194, 0.44115, 0.006827, 0.0, 0.305806, 0.00307, 0.240542, 0.0, 0.06548, 0.145467, 0.053198, 0.165532, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.01602, 0.119027, 0.405094, 0.141212, 0.249281, 0.089574, 0.254856, 0.115653, 0.157221, 0.113315, 0.124095, 0.0, 0.054811, 0.095665, 0.128736, 0.05694, 0.073508, 0.260586, 0.090006, 0.081655, 0.127209, 0.151202, 0.09845, 0.104169, 0.348981, 0.090237, 0.249998, 0.219595, 0.011907, 0.141212, 0.148798, 0.069743, 0.148793, 0.141212, 0.166188, 0.035927, 0.207772, 0.136199, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stream(''r'', {sourceNodes: [17, 27]}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.003074, 0.091474, 0.053028, 0.0, 0.036764, 0.002582, 0.084022, 0.021184, 0.023267, 0.032862, 0.002031, 0.0, 0.01283, 0.011397, 0.008456, 0.011984, 0.150963, 0.367941, 0.219352, 0.013528, 0.008919, 0.037109, 0.011397, 0.044574, 0.600966, 0.021629, 0.056391, 0.442497, 0.005254, 0.0, 0.309353, 0.002582, 0.240126, 0.0, 0.060031, 0.145459, 0.047719, 0.163465, 0.0, 0.0]'
  - run: 'CALL gds.eigenvector.stats(''r'', {maxIterations: 200, tolerance: 0.001}) YIELD ranIterations, didConverge'
    columns:
    - ranIterations
    - didConverge
    rows:
    - 23 | true
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''L1Norm''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.014673, 0.018374, 0.052625, 0.026689, 0.028148, 0.014412, 0.033681, 0.020367, 0.029098, 0.019319, 0.016155, 0.004165, 0.01245, 0.024251, 0.014699, 0.011564, 0.016893, 0.043106, 0.023474, 0.024862, 0.02836, 0.03742, 0.024251, 0.033633, 0.051677, 0.019956, 0.049082, 0.036379, 0.012353, 0.026689, 0.028115, 0.014412, 0.023537, 0.026689, 0.02683, 0.020918, 0.056149, 0.026213, 0.004165, 0.004165]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''L2Norm''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.082838, 0.103733, 0.2971, 0.150679, 0.158913, 0.081367, 0.190153, 0.114986, 0.164276, 0.10907, 0.091208, 0.023513, 0.070289, 0.136914, 0.082987, 0.065286, 0.095372, 0.24336, 0.132529, 0.140363, 0.160111, 0.211259, 0.136914, 0.189882, 0.291753, 0.112666, 0.2771, 0.205383, 0.06974, 0.150679, 0.15873, 0.081367, 0.13288, 0.150679, 0.15147, 0.118095, 0.316999, 0.147989, 0.023513, 0.023513]'
  - run: 'CALL gds.pageRank.stream(''r'', {scaler: ''Center''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[-0.371943, -0.238642, 0.994923, 0.060843, 0.113369, -0.381323, 0.312665, -0.166855, 0.147586, -0.204597, -0.318546, -0.750397, -0.451999, -0.02697, -0.370989, -0.483911, -0.291982, 0.652094, -0.054945, -0.004968, 0.121017, 0.447308, -0.02697, 0.310933, 0.960813, -0.181657, 0.867334, 0.409825, -0.4555, 0.060843, 0.112204, -0.381323, -0.052706, 0.060843, 0.065891, -0.147021, 1.121868, 0.043681,
      -0.750397, -0.750397]'
  - run: 'CALL gds.degree.stream(''r'', {relationshipWeightProperty: ''w'', orientation: ''REVERSE''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[9.71875, 88.796875, 287.796875, 99.875, 155.015625, 34.625, 163.046875, 71.328125, 109.96875, 82.640625, 30.03125, 0.0, 33.484375, 53.65625, 58.171875, 40.640625, 55.3125, 195.09375, 67.75, 49.765625, 31.015625, 68.796875, 38.828125, 70.671875, 242.6875, 54.125, 153.34375, 162.8125, 8.359375, 4.109375, 113.296875, 38.65625, 100.5625, 4.109375, 114.640625, 19.84375, 125.203125, 94.71875, 0.0,
      0.0]'
  - run: CALL gds.betweenness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.0, 23.483333, 84.616667, 0.0, 43.716667, 0.0, 152.233333, 0.0, 39.0, 21.95, 0.0, 0.0, 0.0, 32.0, 0.0, 0.0, 0.0, 85.933333, 4.916667, 32.0, 32.0, 92.0, 32.0, 31.75, 196.033333, 0.0, 112.4, 61.983333, 0.0, 0.0, 0.0, 0.0, 108.683333, 0.0, 120.45, 116.0, 154.233333, 153.616667, 0.0, 0.0]'
  - run: 'CALL gds.betweenness.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.0, 23.0, 64.0, 0.0, 4.0, 0.0, 117.0, 0.0, 35.0, 15.0, 0.0, 0.0, 0.0, 32.0, 0.0, 0.0, 0.0, 97.0, 63.0, 32.0, 32.0, 92.0, 32.0, 42.0, 200.0, 0.0, 129.0, 69.0, 0.0, 0.0, 0.0, 0.0, 83.0, 0.0, 153.0, 116.0, 165.0, 208.0, 0.0, 0.0]'
  - run: CALL gds.closeness.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.189655, 0.246269, 0.292035, 0.0, 0.289474, 0.196429, 0.351064, 0.255814, 0.246269, 0.251908, 0.157143, 0.0, 0.229167, 0.242647, 0.183333, 0.227586, 0.221477, 0.289474, 0.251908, 0.232394, 0.185393, 0.222973, 0.242647, 0.284483, 0.336735, 0.23913, 0.294643, 0.279661, 0.198795, 1.0, 0.226027, 0.196429, 0.336735, 1.0, 0.336735, 0.270492, 0.311321, 0.351064, 0.0, 0.0]'
  - run: 'CALL gds.closeness.stream(''r'', {useWassermanFaust: true}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x'
    columns:
    - x
    rows:
    - '[0.160477, 0.208381, 0.247107, 0.0, 0.244939, 0.166209, 0.297054, 0.216458, 0.208381, 0.213153, 0.132967, 0.0, 0.19391, 0.205317, 0.155128, 0.192573, 0.187403, 0.244939, 0.213153, 0.196641, 0.156871, 0.188669, 0.205317, 0.240716, 0.284929, 0.202341, 0.249313, 0.236636, 0.168211, 0.025641, 0.191254, 0.166209, 0.284929, 0.025641, 0.284929, 0.228878, 0.263425, 0.297054, 0.0, 0.0]'
  - run: CALL gds.closeness.harmonic.stream('r', {}) YIELD nodeId, score AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.194231, 0.268864, 0.324603, 0.0, 0.312637, 0.201445, 0.367094, 0.26862, 0.280189, 0.270788, 0.166941, 0.0, 0.234432, 0.263095, 0.192094, 0.231471, 0.238767, 0.332906, 0.279915, 0.251526, 0.209188, 0.253724, 0.263095, 0.292552, 0.352991, 0.246001, 0.335043, 0.315812, 0.207855, 0.025641, 0.232967, 0.201445, 0.344444, 0.025641, 0.346581, 0.281624, 0.356654, 0.351282, 0.0, 0.0]'
  - run: CALL gds.wcc.stream('r', {}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 29, 0, 0, 0, 29, 0, 0, 0, 0, 38, 39]'
  - run: 'CALL gds.wcc.stream(''r'', {relationshipWeightProperty: ''w'', threshold: 30}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 1, 1, 3, 1, 5, 1, 1, 1, 1, 10, 11, 1, 13, 14, 1, 1, 1, 1, 1, 10, 14, 5, 1, 1, 1, 1, 1, 28, 29, 1, 13, 1, 33, 1, 35, 1, 1, 38, 39]'
  - run: 'CALL gds.wcc.stream(''r'', {seedProperty: ''seed''}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 3, 4]'
  - run: 'CALL gds.scc.stream(''r'', {consecutiveIds: true}) YIELD nodeId, componentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 3, 0, 0, 0, 0, 4, 5]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[6, 2, 2, 3, 6, 22, 6, 6, 2, 2, 20, 11, 6, 31, 20, 2, 18, 18, 18, 6, 20, 20, 22, 23, 18, 36, 6, 18, 2, 33, 18, 31, 18, 33, 2, 18, 36, 2, 38, 39]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, relationshipWeightProperty: ''w'', nodeWeightProperty: ''mass''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[26, 17, 2, 3, 26, 22, 32, 26, 2, 2, 20, 11, 26, 31, 21, 2, 17, 17, 17, 26, 20, 21, 22, 2, 32, 36, 26, 17, 2, 33, 17, 31, 32, 33, 2, 32, 36, 2, 38, 39]'
  - run: 'CALL gds.labelPropagation.stream(''r'', {concurrency: 1, seedProperty: ''seed''}) YIELD nodeId, communityId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 2, 2, 3, 0, 1, 0, 0, 2, 2, 0, 4, 0, 1, 0, 2, 2, 2, 2, 0, 0, 0, 1, 2, 0, 1, 0, 2, 2, 5, 2, 1, 0, 5, 0, 0, 1, 0, 3, 4]'
  - run: 'CALL gds.modularity.stats(''r'', {communityProperty: ''seed'', relationshipWeightProperty: ''w''}) YIELD modularity, communityCount'
    columns:
    - modularity
    - communityCount
    rows:
    - 0.072485643494 | 7
  - run: CALL gds.kcore.stream('r', {}) YIELD nodeId, coreValue AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[1, 2, 2, 2, 2, 1, 2, 2, 2, 2, 1, 0, 1, 1, 1, 1, 2, 3, 2, 1, 1, 1, 1, 2, 3, 2, 2, 3, 1, 1, 3, 1, 2, 1, 2, 1, 2, 2, 0, 0]'
  - run: CALL gds.triangleCount.stream('r', {}) YIELD nodeId, triangleCount AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]'
  - run: 'CALL gds.triangleCount.stream(''r'', {maxDegree: 6}) YIELD nodeId, triangleCount AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 0, 0, 0, 0, 0, -1, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]'
  - run: CALL gds.localClusteringCoefficient.stream('r', {}) YIELD nodeId, localClusteringCoefficient AS x WITH nodeId, x ORDER BY nodeId RETURN collect(round(x, 6)) AS x
    columns:
    - x
    rows:
    - '[0.0, 0.0, 0.0, 0.0, 0.333333, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.1, 0.666667, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.1, 0.333333, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]'
  - run: CALL gds.triangles('r') YIELD nodeA, nodeB, nodeC WITH [nodeA, nodeB, nodeC] AS t ORDER BY t RETURN collect(t) AS t
    columns:
    - t
    rows:
    - '[[4, 7, 26], [16, 18, 27], [17, 18, 27]]'
  - run: 'CALL gds.spanningTree.stream(''r'', {sourceNode: 17, relationshipWeightProperty: ''w'', objective: ''minimum''}) YIELD nodeId, parentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[19, 17, 9, 7, 22, 32, 26, 23, 1, 20, 26, 36, 21, 2, 18, 17, 17, 26, 21, 35, 36, 6, 27, 36, 37, 16, 8, 17, 13, 17, 36, 24, 6, 34]'
  - run: 'CALL gds.spanningTree.stream(''r'', {sourceNode: 17, relationshipWeightProperty: ''w'', objective: ''maximum''}) YIELD nodeId, parentId AS x WITH nodeId, x ORDER BY nodeId RETURN collect(x) AS x'
    columns:
    - x
    rows:
    - '[19, 17, 34, 6, 22, 32, 4, 2, 2, 20, 26, 36, 21, 2, 27, 17, 27, 26, 21, 35, 36, 8, 27, 36, 4, 17, 8, 17, 13, 24, 37, 24, 6, 24]'
  - run: 'CALL gds.shortestPath.dijkstra.stream(''r'', {sourceNode: 17, targetNode: 27, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 42.78125 | [17, 18, 27] | [0.0, 12.28125, 42.78125]
  - run: 'CALL gds.shortestPath.astar.stream(''r'', {sourceNode: 17, targetNode: 27, latitudeProperty: ''lat'', longitudeProperty: ''lon'', relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 42.78125 | [17, 18, 27] | [0.0, 12.28125, 42.78125]
  - run: 'CALL gds.shortestPath.yens.stream(''r'', {sourceNode: 17, targetNode: 27, k: 5, relationshipWeightProperty: ''w''}) YIELD index, totalCost, nodeIds, costs'
    columns:
    - index
    - totalCost
    - nodeIds
    - costs
    rows:
    - 0 | 42.78125 | [17, 18, 27] | [0.0, 12.28125, 42.78125]
    - 1 | 54.78125 | [17, 32, 24, 27] | [0.0, 14.84375, 52.03125, 54.78125]
    - 2 | 61.28125 | [17, 27] | [0.0, 61.28125]
    - 3 | 67.59375 | [17, 18, 16, 27] | [0.0, 12.28125, 37.25, 67.59375]
    - 4 | 89.96875 | [17, 32, 24, 27] | [0.0, 14.84375, 52.03125, 89.96875]
  - run: 'CALL gds.allShortestPaths.dijkstra.stream(''r'', {sourceNode: 17}) YIELD nodeIds RETURN collect(nodeIds) AS paths'
    columns:
    - paths
    rows:
    - '[[17], [17, 1], [17, 32], [17, 18], [17, 30], [17, 27], [17, 32, 6], [17, 1, 9], [17, 32, 24], [17, 18, 16], [17, 32, 24, 37], [17, 32, 24, 35], [17, 32, 6, 36], [17, 32, 6, 4], [17, 32, 6, 23], [17, 1, 9, 2], [17, 32, 6, 23, 8], [17, 1, 9, 2, 15], [17, 32, 6, 36, 25], [17, 32, 24, 37, 34], [17, 32, 6, 36, 13], [17, 32, 24, 37, 26], [17, 32, 6, 36, 22], [17, 32, 24, 35, 21], [17, 32, 6, 4, 7],
      [17, 32, 24, 35, 21, 20], [17, 32, 24, 35, 21, 14], [17, 32, 24, 37, 26, 19], [17, 32, 24, 37, 26, 12], [17, 32, 6, 23, 8, 28], [17, 32, 6, 36, 13, 31], [17, 32, 6, 36, 22, 5], [17, 32, 24, 35, 21, 20, 10], [17, 32, 24, 37, 26, 19, 0]]'
  - run: 'CALL gds.allShortestPaths.delta.stream(''r'', {sourceNode: 17, relationshipWeightProperty: ''w''}) YIELD targetNode, totalCost WITH * ORDER BY targetNode RETURN collect(totalCost) AS costs'
    columns:
    - costs
    rows:
    - '[151.25, 53.609375, 136.25, 118.9375, 137.46875, 63.375, 126.90625, 130.046875, 88.796875, 96.390625, 134.96875, 113.640625, 123.546875, 176.890625, 37.25, 0.0, 12.28125, 141.53125, 66.359375, 65.375, 102.84375, 87.0625, 45.53125, 117.921875, 101.484375, 42.78125, 138.40625, 15.234375, 152.296875, 14.84375, 115.25, 55.734375, 98.640625, 100.640625]'
  - run: CALL gds.allShortestPaths.stream('r', {}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 1124 | 86187.0
  - run: 'CALL gds.allShortestPaths.stream(''r'', {relationshipWeightProperty: ''w''}) YIELD sourceNodeId, distance RETURN count(*), sum(distance * (sourceNodeId + 1)) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 1164 | 2353290.0938
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 17, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 1, 18, 27, 30, 32, 9, 16, 24, 6, 2, 35, 37, 4, 23, 36, 8, 15, 34, 21, 26, 7, 13, 22, 25, 28, 14, 20, 12, 19, 31, 5, 10, 0]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 17, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 1, 18, 27, 30, 32, 9, 16, 24, 6]'
  - run: 'CALL gds.bfs.stream(''r'', {sourceNode: 17, targetNodes: [27], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 1, 18, 27]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 17, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 32, 24, 37, 34, 36, 25, 22, 5, 13, 31, 2, 15, 9, 8, 28, 23, 26, 19, 0, 12, 7, 4, 35, 21, 20, 10, 14, 6, 30, 27, 16, 18, 1]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 17, maxDepth: 2, concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 32, 24, 6, 30, 27, 16, 18, 1, 9]'
  - run: 'CALL gds.dfs.stream(''r'', {sourceNode: 17, targetNodes: [27], concurrency: 1}) YIELD nodeIds'
    columns:
    - nodeIds
    rows:
    - '[17, 32, 24, 37, 34, 36, 25, 22, 5, 13, 31, 2, 15, 9, 8, 28, 23, 26, 19, 0, 12, 7, 4, 35, 21, 20, 10, 14, 6, 30, 27]'
  - run: CALL gds.nodeSimilarity.stream('r', {}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum
    columns:
    - count(*)
    - sum
    rows:
    - 162 | 869.677381
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topK: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 64 | 444.985714
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {similarityMetric: ''OVERLAP'', degreeCutoff: 2}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 116 | 1059.25
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {bottomK: 1, similarityCutoff: 0}) YIELD node1, similarity RETURN count(*), round(sum(similarity * (node1 + 1)), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 36 | 0.0
  - run: 'CALL gds.nodeSimilarity.stream(''r'', {topN: 5}) YIELD node1, similarity RETURN count(*), round(sum(similarity), 6) AS sum'
    columns:
    - count(*)
    - sum
    rows:
    - 5 | 2.5
  - run: CALL gds.graph.drop(['r'], false) YIELD graphName RETURN graphName
    columns:
    - graphName
    rows:
    - "'r'"
- name: lists that are empty or repeat
  steps:
  - run: CREATE (a:A {k:0})-[:R]->(b:A {k:1})-[:R]->(c:A {k:2})-[:R]->(a), (c)-[:R]->(:B {k:3})-[:R]->(a), (:B {k:4})
    counters:
      nodes_created: 5
      relationships_created: 5
      properties_set: 5
      labels_added: 5
  - run: 'CALL gds.graph.project(''lists'', [''A'', ''B''], ''R'', {nodeProperties: ''k''}) YIELD nodeCount'
    columns:
    - nodeCount
    rows:
    - '5'
  - run: 'CALL gds.wcc.stats(''lists'', {nodeLabels: []}) YIELD componentCount'
    columns:
    - componentCount
    rows:
    - '2'
  - run: 'CALL gds.wcc.stats(''lists'', {relationshipTypes: []}) YIELD componentCount'
    columns:
    - componentCount
    rows:
    - '5'
  - run: 'MATCH (a:A {k: 0}) CALL gds.shortestPath.dijkstra.stream(''lists'', {sourceNode: a, targetNodes: []}) YIELD totalCost RETURN totalCost'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'MATCH (a:A {k: 0}), (c:A {k: 2}) CALL gds.shortestPath.dijkstra.stream(''lists'', {sourceNode: a, targetNode: c, targetNodes: []}) YIELD totalCost RETURN totalCost'
    columns:
    - totalCost
    rows:
    - '2.0'
  - run: 'MATCH (a:A {k: 0}) CALL gds.eigenvector.stream(''lists'', {sourceNodes: [a, a], maxIterations: 4}) YIELD nodeId, score RETURN gds.util.asNode(nodeId).k AS k, round(score, 6) AS score'
    columns:
    - k
    - score
    rows:
    - 0 | 0.425615
    - 1 | 0.483912
    - 2 | 0.69518
    - 3 | 0.318442
    - 4 | 0.0
  - run: 'CALL gds.graph.nodeProperties.write(''lists'', [{k: ''x''}, {k: ''y''}, ''k'']) YIELD nodeProperties, propertiesWritten'
    columns:
    - nodeProperties
    - propertiesWritten
    rows:
    - '[''k'', ''x'', ''y''] | 15'
  - run: MATCH (n) RETURN n.k, n.x, n.y
    columns:
    - n.k
    - n.x
    - n.y
    rows:
    - 0 | 0 | 0
    - 1 | 1 | 1
    - 2 | 2 | 2
    - 3 | 3 | 3
    - 4 | 4 | 4
  - run: CALL gds.listProgress('none') YIELD jobId
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL gds.graph.drop('lists') YIELD graphName
    columns:
    - graphName
    rows:
    - "'lists'"
- name: the estimate of a projection takes names that the graph lacks
  steps:
  - run: CREATE (:A)-[:R]->(:A)
    counters:
      nodes_created: 2
      relationships_created: 1
      labels_added: 2
  - run: CALL gds.graph.project.estimate('A', 'NEVER_MADE') YIELD nodeCount, relationshipCount
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 2 | 0
  - run: CALL gds.graph.project.estimate('NeverMade', 'R') YIELD nodeCount, relationshipCount
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 0 | 0
  - run: 'CALL gds.graph.project.estimate({A: {properties: ''neverMade''}}, {R: {properties: ''neverMade''}}) YIELD nodeCount, relationshipCount'
    columns:
    - nodeCount
    - relationshipCount
    rows:
    - 2 | 1
