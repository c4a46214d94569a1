# Model-written calls of the procedures and commands, with the answers recorded from Neo4j 5.26 and APOC core.
cases:
- name: expandConfig under each option
  steps:
  - run: CREATE (a:P {k:'a'})-[:F {n:1,w:1}]->(b:P {k:'b'})-[:F {n:2,w:2}]->(c:L {k:'c'})-[:F {n:3,w:1.5}]->(d:S:P {k:'d'}), (s:Q {k:'s'})-[:F {n:4,w:1}]->(a), (b)-[:G {n:5,w:1}]->(g:B {k:'g'}), (g)-[:G {n:6,w:9}]->(d), (c)-[:G {n:7,w:4}]->(a), (d)-[:H {n:8}]->(d), (:P {k:'z'})
    counters:
      nodes_created: 7
      relationships_created: 8
      properties_set: 22
      labels_added: 8
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {maxLevel: 2}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'', ''c'', ''b'']'
    - '[''a'', ''c'', ''d'']'
    - '[''a'', ''c'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {minLevel: 2, maxLevel: 3, bfs: false}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''a'']'
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''g'', ''d'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''c'', ''b'', ''a'']'
    - '[''a'', ''c'', ''b'', ''g'']'
    - '[''a'', ''c'', ''b'']'
    - '[''a'', ''c'', ''d'', ''d'']'
    - '[''a'', ''c'', ''d'', ''g'']'
    - '[''a'', ''c'', ''d'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {maxLevel: 0}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {relationshipFilter: ''F>'', minLevel: 1}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {relationshipFilter: ''<'', maxLevel: 3}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''c'', ''b'', ''a'']'
    - '[''a'', ''c'', ''b'']'
    - '[''a'', ''c'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {relationshipFilter: ''F>,G>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {relationshipFilter: ''F>,G>'', beginSequenceAtStart: false}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''g'', ''d'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {labelFilter: ''+P'', maxLevel: 3}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {labelFilter: ''-P'', filterStartNode: true}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {labelFilter: ''/S:P'', relationshipFilter: ''>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''g'', ''d'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {labelFilter: ''/P'', minLevel: 2, relationshipFilter: ''>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''a'']'
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''g'', ''d'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {labelFilter: ''P,P,*'', maxLevel: 3}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''a'']'
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''g'', ''d'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {labelFilter: ''>L|P'', maxLevel: 3}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''c'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {sequence: ''P,F>,P,G>,>B,G>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''g'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {sequence: ''F>,P,G>,B'', beginSequenceAtStart: false}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''g'', ''d'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {endNodes: [d], relationshipFilter: ''>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'', ''d'']'
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''g'', ''d'', ''d'']'
    - '[''a'', ''b'', ''g'', ''d'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {terminatorNodes: [c, g]}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''c'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {endNodes: [b], terminatorNodes: [c], relationshipFilter: ''F>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {allowlistNodes: [b, g]}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {whitelistNodes: [b], endNodes: [c]}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''c'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {denylistNodes: [b], maxLevel: 3}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''c'', ''d'', ''d'']'
    - '[''a'', ''c'', ''d'', ''g'']'
    - '[''a'', ''c'', ''d'']'
    - '[''a'', ''c'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {blacklistNodes: [a], filterStartNode: true}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {endNodes: [z], optional: true, maxLevel: 3}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - 'null'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {uniqueness: ''NODE_PATH''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'', ''g'']'
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''g'', ''d'', ''c'']'
    - '[''a'', ''b'', ''g'', ''d'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'', ''c'', ''b'', ''g'', ''d'']'
    - '[''a'', ''c'', ''b'', ''g'']'
    - '[''a'', ''c'', ''b'']'
    - '[''a'', ''c'', ''d'', ''g'', ''b'']'
    - '[''a'', ''c'', ''d'', ''g'']'
    - '[''a'', ''c'', ''d'']'
    - '[''a'', ''c'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {uniqueness: ''NONE'', maxLevel: 2}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'', ''c'', ''b'']'
    - '[''a'', ''c'', ''d'']'
    - '[''a'', ''c'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {uniqueness: ''node_level'', relationshipFilter: ''F'', maxLevel: 2}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {uniqueness: ''RELATIONSHIP_GLOBAL'', relationshipFilter: ''F>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {uniqueness: ''NODE_GLOBAL''}) YIELD path RETURN last(nodes(path)).k, length(path)'
    columns:
    - last(nodes(path)).k
    - length(path)
    rows:
    - "'a' | 0"
    - "'b' | 1"
    - "'c' | 1"
    - "'d' | 2"
    - "'g' | 2"
    - "'s' | 1"
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {limit: 3}) YIELD path RETURN length(path)'
    columns:
    - length(path)
    rows:
    - '0'
    - '1'
    - '1'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {limit: 0}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {maxLevel: ''1''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'']'
    - '[''a'', ''c'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {relationshipFilter: ''F|F>'', maxLevel: 1}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'']'
    - '[''a'', ''b'']'
    - '[''a'', ''s'']'
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {relationshipFilter: ''Missing''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.expandConfig(a, {relationshipFilter: ''H'', maxLevel: 2}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'']'
- name: start nodes and subgraphs
  steps:
  - run: CREATE (a:P {k:'a'})-[:F {n:1,w:1}]->(b:P {k:'b'})-[:F {n:2,w:2}]->(c:L {k:'c'})-[:F {n:3,w:1.5}]->(d:S:P {k:'d'}), (s:Q {k:'s'})-[:F {n:4,w:1}]->(a), (b)-[:G {n:5,w:1}]->(g:B {k:'g'}), (g)-[:G {n:6,w:9}]->(d), (c)-[:G {n:7,w:4}]->(a), (d)-[:H {n:8}]->(d), (:P {k:'z'})
    counters:
      nodes_created: 7
      relationships_created: 8
      properties_set: 22
      labels_added: 8
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphNodes([a, z], {maxLevel: 1}) YIELD node RETURN node.k'
    columns:
    - node.k
    rows:
    - "'a'"
    - "'b'"
    - "'c'"
    - "'s'"
    - "'z'"
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphNodes(id(a), {maxLevel: 1}) YIELD node RETURN node.k'
    columns:
    - node.k
    rows:
    - "'a'"
    - "'b'"
    - "'c'"
    - "'s'"
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphNodes([elementId(d)], {maxLevel: 1, minLevel: 1}) YIELD node RETURN node.k'
    columns:
    - node.k
    rows:
    - "'c'"
    - "'g'"
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.path.subgraphNodes(null, {}) YIELD node RETURN node.k
    columns:
    - node.k
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphNodes(a, {minLevel: 2}) YIELD node RETURN node.k'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphNodes(z, {minLevel: 1, optional: true}) YIELD node RETURN node'
    columns:
    - node
    rows:
    - 'null'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.path.subgraphNodes(true, {}) YIELD node RETURN node
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.spanningTree(a, {relationshipFilter: ''F>|G>''}) YIELD path RETURN [n IN nodes(path) | n.k] AS route'
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
    - '[''a'']'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.path.expand(d, 'H', '', 0, -1) YIELD path RETURN [n IN nodes(path) | n.k] AS route
    columns:
    - route
    rows:
    - '[''d'', ''d'']'
    - '[''d'']'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.path.expand(a, null, '-L|-Q', 1, 2) YIELD path RETURN [n IN nodes(path) | n.k] AS route
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''g'']'
    - '[''a'', ''b'']'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphAll(d, {maxLevel: 1}) YIELD nodes, relationships RETURN [n IN nodes | n.k] AS ns, [r IN relationships | r.n] AS rs'
    lists: unordered
    columns:
    - ns
    - rs
    rows:
    - '[''c'', ''d'', ''g''] | [3, 6, 8]'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphAll(a, {relationshipFilter: ''F>'', labelFilter: ''-S''}) YIELD nodes, relationships RETURN [n IN nodes | n.k] AS ns, [r IN relationships | r.n] AS rs'
    lists: unordered
    columns:
    - ns
    - rs
    rows:
    - '[''a'', ''b'', ''c''] | [1, 2, 7]'
  - run: 'MATCH (a {k:''a''}), (b {k:''b''}), (c {k:''c''}), (d {k:''d''}), (g {k:''g''}), (z {k:''z''}) CALL apoc.path.subgraphAll(a, {minLevel: 1, maxLevel: 1}) YIELD nodes, relationships RETURN [n IN nodes | n.k] AS ns, [r IN relationships | r.n] AS rs'
    lists: unordered
    columns:
    - ns
    - rs
    rows:
    - '[''b'', ''c'', ''s''] | [2]'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.path.subgraphAll([], {}) YIELD nodes, relationships RETURN [n IN nodes | n.k] AS ns, [r IN relationships | r.n] AS rs
    lists: unordered
    columns:
    - ns
    - rs
    rows:
    - '[] | []'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.cover([a, b, c]) YIELD rel RETURN rel.n
    columns:
    - rel.n
    rows:
    - '1'
    - '2'
    - '7'
- name: neighbours by hop
  steps:
  - run: CREATE (a:P {k:'a'})-[:F {n:1,w:1}]->(b:P {k:'b'})-[:F {n:2,w:2}]->(c:L {k:'c'})-[:F {n:3,w:1.5}]->(d:S:P {k:'d'}), (s:Q {k:'s'})-[:F {n:4,w:1}]->(a), (b)-[:G {n:5,w:1}]->(g:B {k:'g'}), (g)-[:G {n:6,w:9}]->(d), (c)-[:G {n:7,w:4}]->(a), (d)-[:H {n:8}]->(d), (:P {k:'z'})
    counters:
      nodes_created: 7
      relationships_created: 8
      properties_set: 22
      labels_added: 8
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop(a) YIELD node RETURN node.k
    columns:
    - node.k
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop(a, 'F') YIELD node RETURN node.k
    columns:
    - node.k
    rows:
    - "'b'"
    - "'s'"
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop(a, '>', 3) YIELD node RETURN node.k
    columns:
    - node.k
    rows:
    - "'b'"
    - "'c'"
    - "'d'"
    - "'g'"
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop(a, 'F>|<G', 2) YIELD node RETURN node.k
    columns:
    - node.k
    rows:
    - "'b'"
    - "'c'"
    - "'d'"
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop(d, 'H', 2) YIELD node RETURN node.k
    columns:
    - node.k
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop(a, 'F', 0) YIELD node RETURN node.k
    columns:
    - node.k
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.athop(a, 'F|G', 2) YIELD node RETURN node.k
    columns:
    - node.k
    rows:
    - "'d'"
    - "'g'"
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.athop(a, 'F>', 9) YIELD node RETURN node.k
    columns:
    - node.k
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.athop(d, 'H|G', 1) YIELD node RETURN node.k
    columns:
    - node.k
    rows:
    - "'d'"
    - "'g'"
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop.count(a, 'F|G', 2) YIELD value RETURN value
    columns:
    - value
    rows:
    - '5'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.athop.count(a, 'F>', 2) YIELD value RETURN value
    columns:
    - value
    rows:
    - '1'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.byhop.count(a, 'F>', 5) YIELD value RETURN value
    columns:
    - value
    rows:
    - '[1, 1, 1, 0, 0]'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.byhop.count(d, 'H|G', 2) YIELD value RETURN value
    columns:
    - value
    rows:
    - '[2, 1]'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.tohop.count(z, 'F', 2) YIELD value RETURN value
    columns:
    - value
    rows:
    - '0'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.neighbors.byhop(a, 'F>|G>', 4) YIELD nodes RETURN [n IN nodes | n.k]
    lists: unordered
    columns:
    - '[n IN nodes | n.k]'
    rows:
    - '[''b'']'
    - '[''c'', ''g'']'
    - '[''d'']'
    - '[]'
- name: cheapest and simple paths
  steps:
  - run: CREATE (a:P {k:'a'})-[:F {n:1,w:1}]->(b:P {k:'b'})-[:F {n:2,w:2}]->(c:L {k:'c'})-[:F {n:3,w:1.5}]->(d:S:P {k:'d'}), (s:Q {k:'s'})-[:F {n:4,w:1}]->(a), (b)-[:G {n:5,w:1}]->(g:B {k:'g'}), (g)-[:G {n:6,w:9}]->(d), (c)-[:G {n:7,w:4}]->(a), (d)-[:H {n:8}]->(d), (:P {k:'z'})
    counters:
      nodes_created: 7
      relationships_created: 8
      properties_set: 22
      labels_added: 8
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(a, d, 'F>|G>', 'w') YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
    rows:
    - '[''a'', ''b'', ''c'', ''d''] | 4.5'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(a, d, 'F|G', 'w', 1.0, 3) YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
    rows:
    - '[''a'', ''b'', ''c'', ''d''] | 4.5'
    - '[''a'', ''b'', ''g'', ''d''] | 11.0'
    - '[''a'', ''c'', ''d''] | 5.5'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(a, a, 'F', 'w') YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
    rows:
    - '[''a''] | 0.0'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(a, z, 'F', 'w') YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(a, d, 'F>', 'missing', 2.0) YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
    rows:
    - '[''a'', ''b'', ''c'', ''d''] | 6.0'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(a, d, '', 'w', 100.0) YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
    rows:
    - '[''a'', ''b'', ''c'', ''d''] | 4.5'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(d, a, '<F', 'w') YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
    rows:
    - '[''d'', ''c'', ''b'', ''a''] | 4.5'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.dijkstra(a, d, 'F>', 'missing') YIELD path, weight RETURN [n IN nodes(path) | n.k] AS route, weight
    columns:
    - route
    - weight
    rows:
    - '[''a'', ''b'', ''c'', ''d''] | nan'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.allSimplePaths(a, d, 'F|G', 3) YIELD path RETURN [n IN nodes(path) | n.k] AS route
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''g'', ''d'']'
    - '[''a'', ''c'', ''d'']'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.allSimplePaths(a, d, 'F>', 2) YIELD path RETURN [n IN nodes(path) | n.k] AS route
    columns:
    - route
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.allSimplePaths(a, a, 'F|G', 4) YIELD path RETURN [n IN nodes(path) | n.k] AS route
    columns:
    - route
    rows:
    - '[''a'']'
  - run: MATCH (a {k:'a'}), (b {k:'b'}), (c {k:'c'}), (d {k:'d'}), (g {k:'g'}), (z {k:'z'}) CALL apoc.algo.allSimplePaths(a, d, '', 10) YIELD path RETURN [n IN nodes(path) | n.k] AS route
    columns:
    - route
    rows:
    - '[''a'', ''b'', ''c'', ''d'']'
    - '[''a'', ''b'', ''g'', ''d'']'
    - '[''a'', ''c'', ''b'', ''g'', ''d'']'
    - '[''a'', ''c'', ''d'']'
- name: a merge sees the rows before it
  steps:
  - run: 'UNWIND [[[''A''], {k: 1}, {x: 1}, {}], [[''A''], {x: 1}, {y: 1}, {x: 2}], [[''A''], {x: 1}, {z: 1}, {}], [[], {k: 1.0}, {}, {seen: true}], [[''A'', ''B''], {k: 1}, {}, {}], [[''A''], {k: [1, 2]}, {}, {}], [[''A''], {k: [1, 2]}, {}, {again: 1}]] AS r CALL apoc.merge.node(r[0], r[1], r[2], r[3]) YIELD node RETURN count(*)'
    columns:
    - count(*)
    rows:
    - '7'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {again: 1, k: [1, 2]}) | null | null'
    - '(:A {k: 1, seen: true, x: 2}) | null | null'
    - '(:A {x: 1, z: 1}) | null | null'
    - '(:A:B {k: 1}) | null | null'
  - run: 'CALL apoc.merge.node.eager([''A''], {k: 1}, {}, {seen: null}) YIELD node RETURN node'
    columns:
    - node
    rows:
    - '(:A {k: 1, x: 2})'
    - '(:A:B {k: 1})'
  - run: 'CALL apoc.merge.nodeWithStats([''C'', ''D''], {k: 1}, {k: 2, b: null, c: 1}) YIELD stats, node RETURN *'
    columns:
    - node
    - stats
    rows:
    - '(:C:D {c: 1, k: 2}) | {constraintsAdded: 0, constraintsRemoved: 0, indexesAdded: 0, indexesRemoved: 0, labelsAdded: 2, labelsRemoved: 0, nodesCreated: 1, nodesDeleted: 0, propertiesSet: 4, relationshipsCreated: 0, relationshipsDeleted: 0}'
  - run: 'CALL apoc.merge.nodeWithStats([''C''], {k: 2}, {}, {c: null, d: null, e: 1}) YIELD stats, node RETURN *'
    columns:
    - node
    - stats
    rows:
    - '(:C:D {e: 1, k: 2}) | {constraintsAdded: 0, constraintsRemoved: 0, indexesAdded: 0, indexesRemoved: 0, labelsAdded: 0, labelsRemoved: 0, nodesCreated: 0, nodesDeleted: 0, propertiesSet: 3, relationshipsCreated: 0, relationshipsDeleted: 0}'
  - run: 'CALL apoc.merge.node([''''], {k: 1})'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.merge.node([null], {k: 1})'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.merge.node(null, {q: 1})'
    columns:
    - node
    rows:
    - '( {q: 1})'
  - run: 'CALL apoc.merge.node([''A''], {k: {a: 1}})'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.merge.node([''A''], {k: 0.0 / 0.0})'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL apoc.merge.node(['A'], null)
    error: Neo.ClientError.Procedure.ProcedureCallFailed
- name: merging relationships
  steps:
  - run: 'CREATE ({k: ''a''}), ({k: ''b''})'
    counters:
      nodes_created: 2
      properties_set: 2
  - run: 'MATCH (a {k: ''a''}), (b {k: ''b''}) UNWIND [1, 2, 1] AS i CALL apoc.merge.relationship(a, ''R'', {i: i}, {c: 1}, b, {m: 1}) YIELD rel RETURN count(*)'
    columns:
    - count(*)
    rows:
    - '3'
  - run: 'MATCH (a {k: ''a''}), (b {k: ''b''}) CALL apoc.merge.relationship(a, ''R'', null, null, b) YIELD rel RETURN rel'
    columns:
    - rel
    rows:
    - '[:R {c: 1, i: 1, m: 1}]'
    - '[:R {c: 1, i: 2}]'
  - run: 'MATCH (a {k: ''a''}), (b {k: ''b''}) CALL apoc.merge.relationshipWithStats(b, ''R'', {}, {x: 1}, a) YIELD stats, rel RETURN stats, rel'
    columns:
    - stats
    - rel
    rows:
    - '{constraintsAdded: 0, constraintsRemoved: 0, indexesAdded: 0, indexesRemoved: 0, labelsAdded: 0, labelsRemoved: 0, nodesCreated: 0, nodesDeleted: 0, propertiesSet: 1, relationshipsCreated: 1, relationshipsDeleted: 0} | [:R {x: 1}]'
  - run: 'MATCH (a {k: ''a''}), (b {k: ''b''}) CALL apoc.merge.relationship(a, ''R'', {}, {}, a, null) YIELD rel RETURN rel'
    columns:
    - rel
    rows:
    - '[:R {}]'
  - run: 'MATCH (a {k: ''a''}), (b {k: ''b''}) CALL apoc.merge.relationship(a, ''R'', {i: null}, {}, b) YIELD rel RETURN rel'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'MATCH (a {k: ''a''}), (b {k: ''b''}) CALL apoc.merge.relationship(a, null, {}, {}, b) YIELD rel RETURN rel'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'MATCH (a {k: ''a''}), (b {k: ''b''}) CALL apoc.merge.relationship(null, ''R'', {}, {}, b) YIELD rel RETURN rel'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '( {k: ''a''}) | [:R {c: 1, i: 1, m: 1}] | ''b'''
    - '( {k: ''a''}) | [:R {c: 1, i: 2}] | ''b'''
    - '( {k: ''a''}) | [:R {}] | ''a'''
    - '( {k: ''b''}) | [:R {x: 1}] | ''a'''
- name: procedures under a uniqueness constraint
  steps:
  - run: CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE
    counters:
      constraints_added: 1
  - run: 'CREATE (:A {k: 1}), (:A {k: 2, x: 1}), (:B {k: 1})'
    counters:
      nodes_created: 3
      properties_set: 4
      labels_added: 3
  - run: 'CALL apoc.create.node([''A''], {k: 1})'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.merge.node([''A''], {k: 1, other: 2})'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (b:B) CALL apoc.create.addLabels(b, ['A']) YIELD node RETURN node
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.cypher.doIt(''CREATE (:A {k: 1})'', {})'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.periodic.iterate(''UNWIND [1, 3] AS k RETURN k'', ''CREATE (:A {k: k})'', {batchSize: 1}) YIELD committedOperations, failedOperations RETURN *'
    columns:
    - committedOperations
    - failedOperations
    rows:
    - 1 | 1
  - run: MATCH (a:A) WHERE a.k < 3 WITH a ORDER BY a.k WITH collect(a) AS all CALL apoc.refactor.mergeNodes(all) YIELD node RETURN node
    columns:
    - node
    rows:
    - '(:A {k: 2, x: 1})'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: 2, x: 1}) | null | null'
    - '(:A {k: 3}) | null | null'
    - '(:B {k: 1}) | null | null'
- name: setting properties and labels from data
  steps:
  - run: 'CREATE (:A:B {k: ''a'', x: 1})-[:R {y: 1}]->(:C {k: ''b''})'
    counters:
      nodes_created: 2
      relationships_created: 1
      properties_set: 4
      labels_added: 3
  - run: MATCH (a)-[r]->(b) CALL apoc.create.setLabels(a, ['B', 'D']) YIELD node RETURN *
    columns:
    - a
    - b
    - node
    - r
    rows:
    - '(:B:D {k: ''a'', x: 1}) | (:C {k: ''b''}) | (:B:D {k: ''a'', x: 1}) | [:R {y: 1}]'
  - run: MATCH (a)-[r]->(b) CALL apoc.create.setProperties([a, b], ['p', 'x'], [1, null]) YIELD node RETURN *
    columns:
    - a
    - b
    - node
    - r
    rows:
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1}) | (:B:D {k: ''a'', p: 1}) | [:R {y: 1}]'
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1}) | (:C {k: ''b'', p: 1}) | [:R {y: 1}]'
  - run: MATCH (a)-[r]->(b) CALL apoc.create.setProperties(a, ['p'], []) YIELD node RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (a)-[r]->(b) CALL apoc.create.setProperty(id(b), 'q', [1, 2]) YIELD node RETURN *
    columns:
    - a
    - b
    - node
    - r
    rows:
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1, q: [1, 2]}) | (:C {k: ''b'', p: 1, q: [1, 2]}) | [:R {y: 1}]'
  - run: 'MATCH (a)-[r]->(b) CALL apoc.create.setProperty(a, ''q'', {a: 1}) YIELD node RETURN *'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (a)-[r]->(b) CALL apoc.create.removeProperties(elementId(b), ['q', 'none']) YIELD node RETURN *
    columns:
    - a
    - b
    - node
    - r
    rows:
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1}) | (:C {k: ''b'', p: 1}) | [:R {y: 1}]'
  - run: MATCH (a)-[r]->(b) CALL apoc.create.setRelProperty(r, 'z', 'x') YIELD rel RETURN *
    columns:
    - a
    - b
    - r
    - rel
    rows:
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1}) | [:R {y: 1, z: ''x''}] | [:R {y: 1, z: ''x''}]'
  - run: MATCH (a)-[r]->(b) CALL apoc.create.setRelProperties([r], ['a', 'y'], [true, null]) YIELD rel RETURN *
    columns:
    - a
    - b
    - r
    - rel
    rows:
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1}) | [:R {a: true, z: ''x''}] | [:R {a: true, z: ''x''}]'
  - run: MATCH (a)-[r]->(b) CALL apoc.create.removeRelProperties(r, ['a']) YIELD rel RETURN *
    columns:
    - a
    - b
    - r
    - rel
    rows:
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1}) | [:R {z: ''x''}] | [:R {z: ''x''}]'
  - run: MATCH (a)-[r]->(b) CALL apoc.create.addLabels([], ['X']) YIELD node RETURN *
    columns:
    - a
    - b
    - node
    - r
  - run: MATCH (a)-[r]->(b) CALL apoc.create.addLabels(a, null) YIELD node RETURN *
    columns:
    - a
    - b
    - node
    - r
    rows:
    - '(:B:D {k: ''a'', p: 1}) | (:C {k: ''b'', p: 1}) | (:B:D {k: ''a'', p: 1}) | [:R {z: ''x''}]'
  - run: MATCH (a)-[r]->(b) CALL apoc.create.addLabels(a, ['']) YIELD node RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (a)-[r]->(b) CALL apoc.create.addLabels(987654321, ['X']) YIELD node RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (a)-[r]->(b) CALL apoc.create.relationship(a, '', {}, b) YIELD rel RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (a)-[r]->(b) CALL apoc.create.relationship(b, 'S', null, null) YIELD rel RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.create.node([''A'', ''A''], {a: null, b: []})'
    columns:
    - node
    rows:
    - '(:A {b: []})'
  - run: CALL apoc.create.node(null, null)
    columns:
    - node
    rows:
    - ( {})
  - run: CALL apoc.create.nodes(['A'], [])
    columns:
    - node
  - run: 'CALL apoc.create.vNodes([''V''], [{a: 1}, {}])'
    columns:
    - node
    rows:
    - '(:V {a: 1})'
    - (:V {})
  - run: 'CALL apoc.create.virtualPath([''V''], {a: 1}, ''R'', {b: 2}, [''W''], {})'
    columns:
    - from
    - rel
    - to
    rows:
    - '(:V {a: 1}) | [:R {b: 2}] | (:W {})'
  - run: CALL apoc.create.uuids(2) YIELD row, uuid RETURN row, size(uuid)
    columns:
    - row
    - size(uuid)
    rows:
    - 0 | 36
    - 1 | 36
- name: mergeNodes with {}
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {}) YIELD node RETURN node
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: 3, k: ''c'', l: [2, 3], v: ''x''})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, r, m.k
    lists: unordered
    columns:
    - n.k
    - r
    - m.k
    rows:
    - "'c' | [:R {u: 1, w: 3}] | 'o'"
    - "'c' | [:R {w: 1}] | 'o'"
    - "'c' | [:R {w: 2}] | 'o'"
    - "'c' | [:S {w: 5}] | 'c'"
    - "'c' | [:S {w: 6}] | 'c'"
    - "'c' | [:S {w: 7}] | 'c'"
    - "'o' | [:R {w: 4}] | 'c'"
- name: 'mergeNodes with {mergeRels: true}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {mergeRels: true}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: 3, k: ''c'', l: [2, 3], v: ''x''})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, r, m.k
    lists: unordered
    columns:
    - n.k
    - r
    - m.k
    rows:
    - "'c' | [:R {u: 1, w: [1, 2, 3]}] | 'o'"
    - "'c' | [:S {w: 6}] | 'c'"
    - "'c' | [:S {w: [5, 7]}] | 'c'"
    - "'o' | [:R {w: 4}] | 'c'"
- name: 'mergeNodes with {mergeRels: true, properties: ''discard''}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {mergeRels: true, properties: ''discard''}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: 1, k: ''a'', l: [1, 2], v: ''x''})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, type(r), keys(r), m.k
    lists: unordered
    columns:
    - n.k
    - type(r)
    - keys(r)
    - m.k
    rows:
    - "'a' | 'R' | ['u', 'w'] | 'o'"
    - "'a' | 'S' | ['w'] | 'a'"
    - "'a' | 'S' | ['w'] | 'a'"
    - "'o' | 'R' | ['w'] | 'a'"
- name: 'mergeNodes with {mergeRels: true, properties: ''overwrite''}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {mergeRels: true, properties: ''overwrite''}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: 3, k: ''c'', l: [2, 3], v: ''x''})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, type(r), keys(r), m.k
    lists: unordered
    columns:
    - n.k
    - type(r)
    - keys(r)
    - m.k
    rows:
    - "'c' | 'R' | ['u', 'w'] | 'o'"
    - "'c' | 'S' | ['w'] | 'c'"
    - "'c' | 'S' | ['w'] | 'c'"
    - "'o' | 'R' | ['w'] | 'c'"
- name: 'mergeNodes with {properties: ''combine'', singleElementAsArray: true}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {properties: ''combine'', singleElementAsArray: true}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: [1, 2, 3], k: [''a'', ''b'', ''c''], l: [1, 2, 3], v: [''1'', ''x'']})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, r, m.k
    lists: unordered
    columns:
    - n.k
    - r
    - m.k
    rows:
    - "'o' | [:R {w: 4}] | ['a', 'b', 'c']"
    - '[''a'', ''b'', ''c''] | [:R {u: 1, w: 3}] | ''o'''
    - '[''a'', ''b'', ''c''] | [:R {w: 1}] | ''o'''
    - '[''a'', ''b'', ''c''] | [:R {w: 2}] | ''o'''
    - '[''a'', ''b'', ''c''] | [:S {w: 5}] | [''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''c''] | [:S {w: 6}] | [''a'', ''b'', ''c'']'
    - '[''a'', ''b'', ''c''] | [:S {w: 7}] | [''a'', ''b'', ''c'']'
- name: 'mergeNodes with {properties: {k: ''discard'', `[il]`: ''combine'', `.*`: ''overwrite''}}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {properties: {k: ''discard'', `[il]`: ''combine'', `.*`: ''overwrite''}}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: [1, 2, 3], k: ''a'', l: [1, 2, 3], v: ''x''})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, r, m.k
    lists: unordered
    columns:
    - n.k
    - r
    - m.k
    rows:
    - "'a' | [:R {u: 1, w: 3}] | 'o'"
    - "'a' | [:R {w: 1}] | 'o'"
    - "'a' | [:R {w: 2}] | 'o'"
    - "'a' | [:S {w: 5}] | 'a'"
    - "'a' | [:S {w: 6}] | 'a'"
    - "'a' | [:S {w: 7}] | 'a'"
    - "'o' | [:R {w: 4}] | 'a'"
- name: 'mergeNodes with {mergeRels: true, produceSelfRel: false}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {mergeRels: true, produceSelfRel: false}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: 3, k: ''c'', l: [2, 3], v: ''x''})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, r, m.k
    lists: unordered
    columns:
    - n.k
    - r
    - m.k
    rows:
    - "'c' | [:R {u: 1, w: [1, 2, 3]}] | 'o'"
    - "'c' | [:S {w: 6}] | 'c'"
    - "'o' | [:R {w: 4}] | 'c'"
- name: 'mergeNodes with {produceSelfRel: false}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {produceSelfRel: false}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: 3, k: ''c'', l: [2, 3], v: ''x''})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, r, m.k
    lists: unordered
    columns:
    - n.k
    - r
    - m.k
    rows:
    - "'c' | [:R {u: 1, w: 3}] | 'o'"
    - "'c' | [:R {w: 1}] | 'o'"
    - "'c' | [:R {w: 2}] | 'o'"
    - "'c' | [:S {w: 5}] | 'c'"
    - "'c' | [:S {w: 6}] | 'c'"
    - "'o' | [:R {w: 4}] | 'c'"
- name: 'mergeNodes with {mergeRels: true, preserveExistingSelfRels: false, properties: ''combine''}'
  steps:
  - run: 'CREATE (a:X {k: ''a'', i: 1, v: ''x'', l: [1, 2]}), (b:X:Y {k: ''b'', i: 2, v: 1, l: [2, 3]}), (c:X {k: ''c'', i: 3, v: ''x''}), (o {k: ''o''}), (a)-[:R {w: 1}]->(o), (b)-[:R {w: 2}]->(o), (c)-[:R {w: 3, u: 1}]->(o), (o)-[:R {w: 4}]->(b), (a)-[:S {w: 5}]->(b), (a)-[:S {w: 6}]->(a), (b)-[:S {w: 7}]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 7
      properties_set: 20
      labels_added: 4
  - run: 'MATCH (n:X) WITH n ORDER BY n.i WITH collect(n) AS all CALL apoc.refactor.mergeNodes(all, {mergeRels: true, preserveExistingSelfRels: false, properties: ''combine''}) YIELD node RETURN node'
    lists: unordered
    columns:
    - node
    rows:
    - '(:X:Y {i: [1, 2, 3], k: [''a'', ''b'', ''c''], l: [1, 2, 3], v: [''1'', ''x'']})'
  - run: MATCH (n)-[r]->(m) RETURN n.k, r, m.k
    lists: unordered
    columns:
    - n.k
    - r
    - m.k
    rows:
    - "'o' | [:R {w: 4}] | ['a', 'b', 'c']"
    - '[''a'', ''b'', ''c''] | [:R {u: 1, w: [1, 2, 3]}] | ''o'''
    - '[''a'', ''b'', ''c''] | [:S {w: [5, 6, 7]}] | [''a'', ''b'', ''c'']'
- name: mergeNodes over linked groups
  steps:
  - run: 'CREATE (a {k: ''a'', g: 1})-[:R]->(c {k: ''c'', g: 2}), (b {k: ''b'', g: 1})-[:R]->(d {k: ''d'', g: 2}), (d)-[:S]->(b)'
    counters:
      nodes_created: 4
      relationships_created: 3
      properties_set: 8
  - run: 'MATCH (n) WITH n ORDER BY n.k WITH n.g AS g, collect(n) AS all CALL apoc.refactor.mergeNodes(all, {properties: ''discard'', mergeRels: true}) YIELD node RETURN node'
    columns:
    - node
    rows:
    - '( {g: 1, k: ''a''})'
    - '( {g: 2, k: ''c''})'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '( {g: 1, k: ''a''}) | [:R {}] | ''c'''
    - '( {g: 2, k: ''c''}) | [:S {}] | ''a'''
  - run: CALL apoc.refactor.mergeNodes([])
    columns:
    - node
  - run: CALL apoc.refactor.mergeNodes(null)
    columns:
    - node
  - run: 'MATCH (n {k: ''a''}) CALL apoc.refactor.mergeNodes([n, n]) YIELD node RETURN node'
    columns:
    - node
    rows:
    - '( {g: 1, k: ''a''})'
- name: refactor setType(r, 'Q')
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.setType(r, ''Q'') YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '[:Q {w: 1}] | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:Q {w: 1}] | ''b'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: refactor to(r, c)
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.to(r, c) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '[:R {w: 1}] | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''c'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: refactor from(r, c)
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.from(r, c) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '[:R {w: 1}] | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | null | null'
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | [:R {w: 1}] | ''b'''
- name: refactor invert(r)
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.invert(r) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '[:R {w: 1}] | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | null | null'
    - '(:B {k: ''b'', x: 1}) | [:R {w: 1}] | ''a'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: refactor extractNode(r, ['M'], 'OUT', 'IN')
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.extractNode(r, [''M''], ''OUT'', ''IN'') YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '(:M {w: 1}) | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:IN {}] | null'
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
    - '(:M {w: 1}) | [:OUT {}] | ''b'''
- name: refactor collapseNode(b, 'Q')
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.collapseNode(b, ''Q'') YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '[:Q {k: ''b'', v: 2, w: 1, x: 1}] | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:Q {k: ''b'', v: 2, w: 1, x: 1}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: refactor collapseNode([a], 'Q')
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.collapseNode([a], ''Q'') YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - null | false
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: refactor cloneNodes([b], true, ['x'])
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.cloneNodes([b], true, [''x'']) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '(:B {k: ''b''}) | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:B {k: ''b''}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: refactor cloneNodes([a, b], true)
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.cloneNodes([a, b], true) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '(:A {k: ''a''}) | true'
    - '(:B {k: ''b'', x: 1}) | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: refactor cloneNodes([a])
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.cloneNodes([a]) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '(:A {k: ''a''}) | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:A {k: ''a''}) | null | null'
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
- name: 'refactor cloneSubgraph([a, b], [], {skipProperties: [''x'']})'
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.cloneSubgraph([a, b], [], {skipProperties: [''x'']}) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '(:A {k: ''a''}) | true'
    - '(:B {k: ''b''}) | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:B {k: ''b''}) | null | null'
    - '(:C {k: ''c''}) | null | null'
- name: 'refactor cloneSubgraph([a, b, c], [r, s], {standinNodes: [[a, c]]})'
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: 'MATCH (a {k: ''a''})-[r:R]->(b)-[s]->(c) CALL apoc.refactor.cloneSubgraph([a, b, c], [r, s], {standinNodes: [[a, c]]}) YIELD output, error RETURN output, error IS NULL AS fine'
    columns:
    - output
    - fine
    rows:
    - '(:B {k: ''b'', x: 1}) | true'
    - '(:C {k: ''c''}) | true'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:A {k: ''a''}) | [:R {w: 1}] | ''b'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:B {k: ''b'', x: 1}) | [:S {v: 2}] | ''c'''
    - '(:C {k: ''c''}) | [:R {w: 1}] | ''b'''
    - '(:C {k: ''c''}) | null | null'
- name: renaming
  steps:
  - run: 'CREATE (a:A {k: ''a''})-[:R {w: 1}]->(b:B {k: ''b'', x: 1})-[:S {v: 2}]->(c:C {k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: CALL apoc.refactor.rename.label('A', 'Z z') YIELD batches, total, committedOperations, failedOperations, batch, constraints, indexes RETURN *
    columns:
    - batch
    - batches
    - committedOperations
    - constraints
    - failedOperations
    - indexes
    - total
    rows:
    - '{committed: 1, errors: {}, failed: 0, total: 1} | 1 | 1 | [] | 0 | [] | 1'
  - run: CALL apoc.refactor.rename.label('None', 'Y') YIELD batches, total, committedOperations, failedOperations, batch, constraints, indexes RETURN *
    columns:
    - batch
    - batches
    - committedOperations
    - constraints
    - failedOperations
    - indexes
    - total
    rows:
    - '{committed: 1, errors: {}, failed: 0, total: 1} | 1 | 0 | [] | 0 | [] | 0'
  - run: CALL apoc.refactor.rename.type('R', 'Q') YIELD batches, total, committedOperations, failedOperations, batch, constraints, indexes RETURN *
    columns:
    - batch
    - batches
    - committedOperations
    - constraints
    - failedOperations
    - indexes
    - total
    rows:
    - '{committed: 1, errors: {}, failed: 0, total: 1} | 1 | 1 | [] | 0 | [] | 1'
  - run: CALL apoc.refactor.rename.nodeProperty('x', 'y') YIELD batches, total, committedOperations, failedOperations, batch, constraints, indexes RETURN *
    columns:
    - batch
    - batches
    - committedOperations
    - constraints
    - failedOperations
    - indexes
    - total
    rows:
    - '{committed: 1, errors: {}, failed: 0, total: 1} | 1 | 1 | [] | 0 | [] | 1'
  - run: CALL apoc.refactor.rename.typeProperty('v', 'u') YIELD batches, total, committedOperations, failedOperations, batch, constraints, indexes RETURN *
    columns:
    - batch
    - batches
    - committedOperations
    - constraints
    - failedOperations
    - indexes
    - total
    rows:
    - '{committed: 1, errors: {}, failed: 0, total: 1} | 1 | 1 | [] | 0 | [] | 1'
  - run: MATCH (b:B) CALL apoc.refactor.rename.nodeProperty('k', 'key', [b]) YIELD total RETURN total
    columns:
    - total
    rows:
    - '1'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '(:B {key: ''b'', y: 1}) | [:S {u: 2}] | ''c'''
    - '(:C {k: ''c''}) | null | null'
    - '(:Z z {k: ''a''}) | [:Q {w: 1}] | null'
- name: linking, folding and deleting
  steps:
  - run: 'UNWIND [''a'', ''b'', ''c''] AS k CREATE ({k: k, f: k})'
    counters:
      nodes_created: 3
      properties_set: 6
  - run: MATCH (n) WITH n ORDER BY n.k WITH collect(n) AS all CALL apoc.nodes.link(all, 'N') RETURN size(all)
    error: Neo.ClientError.Statement.SyntaxError
  - run: MATCH (n) WITH n ORDER BY n.k WITH collect(n) AS all CALL apoc.nodes.link(all, 'N') RETURN size(all)
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'MATCH (n) WITH n ORDER BY n.k WITH collect(n) AS all CALL apoc.nodes.link(all, ''N'', {avoidDuplicates: true}) RETURN size(all)'
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'MATCH ({k: ''a''})-[r]->() SET r.i = id(r) * 0 + 1 WITH collect(r) AS all CALL apoc.refactor.mergeRelationships(all) YIELD rel RETURN rel'
    columns:
    - rel
  - run: MATCH ()-[r]->() WITH collect(r) AS all CALL apoc.refactor.mergeRelationships(all) YIELD rel RETURN rel
    columns:
    - rel
  - run: MATCH (n) CALL apoc.refactor.normalizeAsBoolean(n, 'f', ['a'], ['b']) RETURN n
    columns:
    - n
    rows:
    - '( {f: false, k: ''b''})'
    - '( {f: true, k: ''a''})'
    - '( {k: ''c''})'
  - run: 'MATCH (n {k: ''c''}) CALL apoc.nodes.delete(n, 10) YIELD value RETURN value'
    columns:
    - value
    rows:
    - '1'
  - run: MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m.k
    columns:
    - n
    - r
    - m.k
    rows:
    - '( {f: false, k: ''b''}) | null | null'
    - '( {f: true, k: ''a''}) | null | null'
  - run: 'MATCH (n {k: ''a''}) CALL apoc.nodes.get([id(n), n]) YIELD node RETURN node.k'
    columns:
    - node.k
    rows:
    - "'a'"
    - "'a'"
- name: atomic changes
  steps:
  - run: 'CREATE ({i: 1, f: 1.5, s: ''a'', l: [1, 2]})'
    counters:
      nodes_created: 1
      properties_set: 4
  - run: MATCH (n) CALL apoc.atomic.add(n, 'i', 2) YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    columns:
    - property
    - oldValue
    - newValue
    rows:
    - "'i' | 1 | 3"
  - run: MATCH (n) CALL apoc.atomic.subtract(n, 'f', 1) YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    columns:
    - property
    - oldValue
    - newValue
    rows:
    - "'f' | 1.5 | 0.5"
  - run: MATCH (n) CALL apoc.atomic.add(n, 'none', 1) YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (n) CALL apoc.atomic.concat(n, 's', 'b') YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    columns:
    - property
    - oldValue
    - newValue
    rows:
    - "'s' | 'a' | 'ab'"
  - run: MATCH (n) CALL apoc.atomic.insert(n, 'l', 1, 9) YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    columns:
    - property
    - oldValue
    - newValue
    rows:
    - "'l' | [1, 2] | [1, 9, 2]"
  - run: MATCH (n) CALL apoc.atomic.insert(n, 'l', 10, 8) YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    columns:
    - property
    - oldValue
    - newValue
    rows:
    - "'l' | [1, 9, 2] | [1, 9, 2, 8]"
  - run: MATCH (n) CALL apoc.atomic.remove(n, 'l', 0) YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    columns:
    - property
    - oldValue
    - newValue
    rows:
    - "'l' | [1, 9, 2, 8] | [9, 2, 8]"
  - run: MATCH (n) CALL apoc.atomic.remove(n, 'l', 7) YIELD property, oldValue, newValue RETURN property, oldValue, newValue
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (n) RETURN n
    columns:
    - n
    rows:
    - '( {f: 0.5, i: 3, l: [9, 2, 8], s: ''ab''})'
- name: periodic batches
  steps:
  - run: 'CALL apoc.periodic.iterate(''UNWIND [2, 0, 1, 4, 5] AS d RETURN d'', ''CREATE (:S {p: 2 / d})'', {batchSize: 2, retries: 1, failedParams: 5}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '3 | 3 | {/ by zero: 2} | 1 | 4 | {0: [{d: 2}, {d: 0}]} | {committed: 3, errors: {/ by zero: 2}, failed: 4, total: 5} | 1 | 5'
  - run: 'CALL apoc.periodic.iterate(''UNWIND [1, 2, 3] AS d RETURN d'', ''CREATE (:T {p: $d, q: d})'', {batchSize: 2, batchMode: ''SINGLE''}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '2 | 3 | {} | 0 | 0 | {} | {committed: 3, errors: {}, failed: 0, total: 3} | 0 | 3'
  - run: 'CALL apoc.periodic.iterate(''UNWIND [1, 2, 3] AS d RETURN d'', ''UNWIND $_batch AS row CREATE (:U {p: row.d})'', {}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '1 | 3 | {} | 0 | 0 | {} | {committed: 3, errors: {}, failed: 0, total: 3} | 0 | 3'
  - run: 'CALL apoc.periodic.iterate(''UNWIND [1, 2] AS d RETURN d'', ''WITH $d AS e CREATE (:V {p: e})'', {iterateList: false}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '1 | 2 | {} | 0 | 0 | {} | {committed: 2, errors: {}, failed: 0, total: 2} | 0 | 2'
  - run: 'CALL apoc.periodic.iterate(''UNWIND [1, 2, 3] AS d RETURN d'', ''CREATE (:W {p: size($_batch)})'', {batchSize: 2, batchMode: ''BATCH_SINGLE''}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '2 | 3 | {} | 0 | 0 | {} | {committed: 3, errors: {}, failed: 0, total: 3} | 0 | 3'
  - run: CALL apoc.periodic.iterate('MATCH (n:None) RETURN n', 'DELETE n', {}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '1 | 0 | {} | 0 | 0 | {} | {committed: 0, errors: {}, failed: 0, total: 0} | 0 | 0'
  - run: 'CALL apoc.periodic.iterate(''MATCH (n:S) RETURN n'', ''DETACH DELETE n'', {batchSize: 2, parallel: true}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '2 | 3 | {} | 0 | 0 | {} | {committed: 3, errors: {}, failed: 0, total: 3} | 0 | 3'
  - run: CALL apoc.periodic.iterate('RETRN 1', 'RETURN 1', {}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.periodic.iterate(''RETURN 1 AS a'', ''RETURN 1'', {batchSize: 0}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.periodic.iterate(''MATCH (t:T), (u:U) WHERE t.p = u.p RETURN t, u'', ''MERGE (t)-[:SAME]->(u)'', {batchSize: 2}) YIELD batches, total, committedOperations, failedOperations, failedBatches, retries, errorMessages, operations, failedParams RETURN *'
    columns:
    - batches
    - committedOperations
    - errorMessages
    - failedBatches
    - failedOperations
    - failedParams
    - operations
    - retries
    - total
    rows:
    - '2 | 3 | {} | 0 | 0 | {} | {committed: 3, errors: {}, failed: 0, total: 3} | 0 | 3'
  - run: 'CALL apoc.periodic.iterate(''MATCH (t:T) RETURN t'', ''SET t:X, t.x = $x'', {params: {x: 1}}) YIELD updateStatistics, batch RETURN *'
    columns:
    - batch
    - updateStatistics
    rows:
    - '{committed: 1, errors: {}, failed: 0, total: 1} | {labelsAdded: 3, labelsRemoved: 0, nodesCreated: 0, nodesDeleted: 0, propertiesSet: 3, relationshipsCreated: 0, relationshipsDeleted: 0}'
  - run: CALL apoc.periodic.iterate('RETURN 1 AS a', 'CREAT', {}) YIELD failedBatches RETURN *
    columns:
    - failedBatches
    rows:
    - '1'
  - run: MATCH (n) RETURN n, COUNT { (n)-->() }
    columns:
    - n
    - COUNT { (n)-->() }
    rows:
    - '(:T:X {p: 1, q: 1, x: 1}) | 1'
    - '(:T:X {p: 2, q: 2, x: 1}) | 1'
    - '(:T:X {p: 3, q: 3, x: 1}) | 1'
    - '(:U {p: 1}) | 0'
    - '(:U {p: 2}) | 0'
    - '(:U {p: 3}) | 0'
    - '(:V {p: 1}) | 0'
    - '(:V {p: 2}) | 0'
    - '(:W {p: 1}) | 0'
    - '(:W {p: 2}) | 0'
  - run: 'CALL apoc.periodic.commit(''MATCH (n) WITH n LIMIT $limit DETACH DELETE n RETURN count(*)'', {limit: 4}) YIELD updates, executions, batches, failedBatches, batchErrors RETURN *'
    columns:
    - batchErrors
    - batches
    - executions
    - failedBatches
    - updates
    rows:
    - '{} | 4 | 3 | 0 | 10'
  - run: CALL apoc.periodic.commit('MATCH (n) DELETE n RETURN count(*)') YIELD updates, executions, batches, failedBatches, batchErrors RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL apoc.periodic.commit('WITH 0 AS z LIMIT 1 RETURN 1 / z') YIELD updates, executions, batches, failedBatches, batchErrors RETURN *
    columns:
    - batchErrors
    - batches
    - executions
    - failedBatches
    - updates
    rows:
    - '{/ by zero: 1} | 1 | 0 | 1 | 0'
  - run: CALL apoc.periodic.commit('MTCH (n) LIMIT 1 ') YIELD updates, executions, batches, failedBatches, batchErrors RETURN *
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: MATCH (n) RETURN count(n)
    columns:
    - count(n)
    rows:
    - '0'
- name: statements as text
  steps:
  - run: 'CREATE (:A {k: 1})'
    counters:
      nodes_created: 1
      properties_set: 1
      labels_added: 1
  - run: 'CALL apoc.cypher.run(''RETURN a, $a AS p, `b c`'', {a: 1, `b c`: [2]})'
    columns:
    - value
    rows:
    - '{a: 1, b c: [2], p: 1}'
  - run: CALL apoc.cypher.run('MATCH (n) RETURN n', null)
    columns:
    - value
    rows:
    - '{n: (:A {k: 1})}'
  - run: 'MATCH (n) CALL apoc.cypher.run(''MATCH (n) RETURN n.k AS k UNION RETURN 2 AS k'', {n: n}) YIELD value RETURN value'
    columns:
    - value
    rows:
    - '{k: 1}'
    - '{k: 2}'
  - run: CALL apoc.cypher.run('RETURN 1 / 0', {})
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL apoc.cypher.run('RETRN', {})
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL apoc.cypher.run('RETURN $none', {})
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL apoc.cypher.run('CALL db.labels()', {})
    columns:
    - value
    rows:
    - '{label: ''A''}'
  - run: CALL apoc.cypher.run('MATCH (n) SET n.k = 2', {})
    error: Neo.ClientError.Security.Forbidden
  - run: CALL apoc.when(true, 'CREATE (n) RETURN n')
    error: Neo.ClientError.Security.Forbidden
  - run: CALL apoc.cypher.doIt('CREATE (:B)', {})
    columns:
    - value
  - run: 'CALL apoc.cypher.runWrite(''CREATE (n:C {a: a}) RETURN n'', {a: 1})'
    columns:
    - value
    rows:
    - '{n: (:C {a: 1})}'
  - run: CALL apoc.cypher.runSchema('CREATE INDEX i FOR (n:A) ON n.k', {})
    columns:
    - value
  - run: |-
      CALL apoc.cypher.runMany('CREATE (:D {a: $a});
      MATCH (n:D) RETURN n.a AS a;', {a: 1}, {statistics: false})
    columns:
    - row
    - result
    rows:
    - '0 | {a: 1}'
  - run: CALL apoc.cypher.runMany('CREATE (:E) RETURN 1 AS x;', {}) YIELD row, result RETURN row, apoc.map.removeKey(result, 'time')
    columns:
    - row
    - apoc.map.removeKey(result, 'time')
    rows:
    - '-1 | {constraintsAdded: 0, constraintsRemoved: 0, indexesAdded: 0, indexesRemoved: 0, labelsAdded: 1, labelsRemoved: 0, nodesCreated: 1, nodesDeleted: 0, propertiesSet: 0, relationshipsCreated: 0, relationshipsDeleted: 0, rows: 1}'
    - '0 | {x: 1}'
  - run: CALL apoc.when(false, 'RETURN 1')
    columns:
    - value
    rows:
    - '{}'
  - run: CALL apoc.when(null, 'RETURN 1', 'RETURN 2')
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'CALL apoc.case([false, ''RETURN 1 AS a'', true, ''RETURN x AS a''], ''RETURN 3 AS a'', {x: 2})'
    columns:
    - value
    rows:
    - '{a: 2}'
  - run: CALL apoc.case([], 'RETURN 3 AS a')
    columns:
    - value
    rows:
    - '{a: 3}'
  - run: CALL apoc.case([true])
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL apoc.do.case([false, 'CREATE (:F)'], 'CREATE (:G)')
    columns:
    - value
  - run: 'MATCH (n:A) CALL apoc.do.when(true, ''SET n.k = 5'', '''', {n: n}) YIELD value RETURN n.k'
    columns:
    - n.k
  - run: MATCH (n) RETURN n
    columns:
    - n
    rows:
    - '(:A {k: 5})'
    - (:B {})
    - '(:C {a: 1})'
    - '(:D {a: 1})'
    - (:E {})
    - (:G {})
  - run: CALL apoc.util.validate(false, 'x', [])
  - run: CALL apoc.util.validate(true, '100%', null)
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: CALL apoc.util.sleep(1)
  - run: CALL apoc.coll.partition([1, 2, 3], 2)
    columns:
    - value
    rows:
    - '[1, 2]'
    - '[3]'
  - run: CALL apoc.coll.zipToRows([1, 2], ['a'])
    columns:
    - value
    rows:
    - '[1, ''a'']'
    - '[2, null]'
  - run: CALL apoc.coll.split([1, 0, 2, 3, 0, 0, 4, 0], 0)
    columns:
    - value
    rows:
    - '[1]'
    - '[2, 3]'
    - '[4]'
- name: paths as trees
  steps:
  - run: 'CREATE (a:A:Branch {k: ''a'', x: 1})-[:HAS {w: 1}]->(b:C {k: ''b'', x: 2})-[:IS]->({k: ''c''})'
    counters:
      nodes_created: 3
      relationships_created: 2
      properties_set: 6
      labels_added: 3
  - run: MATCH p = (:A)-[*]->() WITH collect(p) AS all CALL apoc.convert.toTree(all) YIELD value RETURN apoc.coll.sort(keys(value)), value._type, apoc.coll.sort(keys(value.has[0])), apoc.coll.sort(keys(value.has[0].is[0]))
    columns:
    - apoc.coll.sort(keys(value))
    - value._type
    - apoc.coll.sort(keys(value.has[0]))
    - apoc.coll.sort(keys(value.has[0].is[0]))
    rows:
    - '[''_elementId'', ''_id'', ''_type'', ''has'', ''k'', ''x''] | ''A:Branch'' | [''_elementId'', ''_id'', ''_type'', ''has._elementId'', ''has._id'', ''has.w'', ''is'', ''k'', ''x''] | [''_elementId'', ''_id'', ''_type'', ''is._elementId'', ''is._id'', ''k'']'
  - run: 'MATCH p = (:A)-->() WITH collect(p) AS all CALL apoc.paths.toJsonTree(all, false, {nodes: {C: [''-x''], A: [''k'']}}) YIELD value RETURN apoc.coll.sort(keys(value)), apoc.coll.sort(keys(value.HAS[0]))'
    columns:
    - apoc.coll.sort(keys(value))
    - apoc.coll.sort(keys(value.HAS[0]))
    rows:
    - '[''HAS'', ''_elementId'', ''_id'', ''_type'', ''k''] | [''HAS._elementId'', ''HAS._id'', ''HAS.w'', ''_elementId'', ''_id'', ''_type'', ''k'']'
  - run: CALL apoc.convert.toTree([])
    columns:
    - value
    rows:
    - '{}'
- name: describing a graph
  steps:
  - run: CREATE CONSTRAINT bn FOR (b:Boat) REQUIRE b.name IS UNIQUE
    counters:
      constraints_added: 1
  - run: CREATE INDEX pd FOR (p:Port) ON (p.depth, p.x)
    counters:
      indexes_added: 1
  - run: CREATE INDEX ri FOR ()-[p:D]-() ON (p.berth)
    counters:
      indexes_added: 1
  - run: CALL db.awaitIndexes()
  - run: 'CREATE (a:Boat:Ferry {name: ''a'', tags: [''x''], m: 1}), (b:Boat {name: ''b'', m: 2, e: []}), (p:Port:Town {name: ''p'', depth: 1.5, x: 1}), (q:Port {name: ''q'', f: [1.5], pt: point({x: 1, y: 2}), d: [date(''2020-01-01'')], du: duration(''P1D''), big: 1e20, nan: 0.0 / 0.0, v: [i IN range(1, 400) | i + 0.5]}), (u {name: ''u''}), (a)-[:D {berth: 1, l: [1]}]->(p), (a)-[:D]->(q), (b)-[:D {berth:
      2}]->(p), (a)-[:T]->(b), (p)-[:T {w: 1}]->(a), (u)-[:U]->(a)'
    counters:
      nodes_created: 5
      relationships_created: 6
      properties_set: 22
      labels_added: 6
  - run: CALL apoc.meta.schema() YIELD value UNWIND keys(value) AS k RETURN k, value[k]
    lists: unordered
    columns:
    - k
    - value[k]
    rows:
    - "'Boat' | {count: 2, labels: ['Ferry'], properties: {e: {existence: false, indexed: false, type: 'LIST', unique: false}, m: {existence: false, indexed: false, type: 'INTEGER', unique: false}, name: {existence: false, indexed: true, type: 'STRING', unique: true}, tags: {existence: false, indexed: false, type: 'LIST', unique: false}}, relationships: {D: {count: 0, direction: 'out', labels: ['Port',\
      \ 'Town'], properties: {berth: {array: false, existence: false, indexed: true, type: 'INTEGER'}, l: {array: true, existence: false, indexed: false, type: 'LIST'}}}, T: {count: 1, direction: 'out', labels: ['Boat'], properties: {w: {array: false, existence: false, indexed: false, type: 'INTEGER'}}}}, type: 'node'}"
    - "'D' | {count: 3, properties: {berth: {array: false, existence: false, indexed: true, type: 'INTEGER'}, l: {array: true, existence: false, indexed: false, type: 'LIST'}}, type: 'relationship'}"
    - "'Ferry' | {count: 1, labels: [], properties: {m: {existence: false, indexed: false, type: 'INTEGER', unique: false}, name: {existence: false, indexed: false, type: 'STRING', unique: false}, tags: {existence: false, indexed: false, type: 'LIST', unique: false}}, relationships: {D: {count: 0, direction: 'out', labels: ['Port', 'Town'], properties: {berth: {array: false, existence: false, indexed:\
      \ true, type: 'INTEGER'}, l: {array: true, existence: false, indexed: false, type: 'LIST'}}}, T: {count: 1, direction: 'out', labels: ['Boat'], properties: {w: {array: false, existence: false, indexed: false, type: 'INTEGER'}}}}, type: 'node'}"
    - "'Port' | {count: 2, labels: [], properties: {big: {existence: false, indexed: false, type: 'FLOAT', unique: false}, d: {existence: false, indexed: false, type: 'LIST', unique: false}, depth: {existence: false, indexed: true, type: 'FLOAT', unique: false}, du: {existence: false, indexed: false, type: 'DURATION', unique: false}, f: {existence: false, indexed: false, type: 'LIST', unique: false},\
      \ name: {existence: false, indexed: false, type: 'STRING', unique: false}, nan: {existence: false, indexed: false, type: 'FLOAT', unique: false}, pt: {existence: false, indexed: false, type: 'POINT', unique: false}, v: {existence: false, indexed: false, type: 'LIST', unique: false}, x: {existence: false, indexed: true, type: 'INTEGER', unique: false}}, relationships: {D: {count: 3, direction:\
      \ 'in', labels: ['Boat', 'Ferry'], properties: {berth: {array: false, existence: false, indexed: true, type: 'INTEGER'}, l: {array: true, existence: false, indexed: false, type: 'LIST'}}}, T: {count: 0, direction: 'out', labels: ['Boat', 'Ferry'], properties: {w: {array: false, existence: false, indexed: false, type: 'INTEGER'}}}}, type: 'node'}"
    - "'T' | {count: 2, properties: {w: {array: false, existence: false, indexed: false, type: 'INTEGER'}}, type: 'relationship'}"
    - "'Town' | {count: 1, labels: [], properties: {depth: {existence: false, indexed: false, type: 'FLOAT', unique: false}, name: {existence: false, indexed: false, type: 'STRING', unique: false}, x: {existence: false, indexed: false, type: 'INTEGER', unique: false}}, relationships: {D: {count: 3, direction: 'in', labels: ['Boat', 'Ferry'], properties: {berth: {array: false, existence: false, indexed:\
      \ true, type: 'INTEGER'}, l: {array: true, existence: false, indexed: false, type: 'LIST'}}}, T: {count: 0, direction: 'out', labels: ['Boat', 'Ferry'], properties: {w: {array: false, existence: false, indexed: false, type: 'INTEGER'}}}}, type: 'node'}"
    - "'U' | {count: 1, properties: {}, type: 'relationship'}"
  - run: CALL apoc.meta.data()
    lists: unordered
    columns:
    - label
    - property
    - count
    - unique
    - index
    - existence
    - type
    - array
    - sample
    - left
    - right
    - other
    - otherLabels
    - elementType
    rows:
    - "'Boat' | 'D' | 2 | false | false | false | 'RELATIONSHIP' | true | null | 1 | 0 | ['Port', 'Town'] | [] | 'node'"
    - "'Boat' | 'T' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 1 | ['Boat'] | [] | 'node'"
    - "'Boat' | 'e' | 0 | false | false | false | 'LIST' | true | null | 0 | 0 | [] | [] | 'node'"
    - "'Boat' | 'm' | 0 | false | false | false | 'INTEGER' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Boat' | 'name' | 0 | true | true | false | 'STRING' | false | null | 0 | 0 | [] | ['Ferry'] | 'node'"
    - "'Boat' | 'tags' | 0 | false | false | false | 'LIST' | true | null | 0 | 0 | [] | [] | 'node'"
    - "'D' | 'Boat' | 2 | false | false | false | 'RELATIONSHIP' | true | null | 1 | 0 | ['Port', 'Town'] | [] | 'relationship'"
    - "'D' | 'Ferry' | 1 | false | false | false | 'RELATIONSHIP' | true | null | 2 | 0 | ['Port', 'Town'] | [] | 'relationship'"
    - "'D' | 'berth' | 0 | false | true | false | 'INTEGER' | false | null | 0 | 0 | [] | [] | 'relationship'"
    - "'D' | 'l' | 0 | false | false | false | 'LIST' | true | null | 0 | 0 | [] | [] | 'relationship'"
    - "'Ferry' | 'D' | 1 | false | false | false | 'RELATIONSHIP' | true | null | 2 | 0 | ['Port', 'Town'] | [] | 'node'"
    - "'Ferry' | 'T' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 1 | ['Boat'] | [] | 'node'"
    - "'Ferry' | 'm' | 0 | false | false | false | 'INTEGER' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Ferry' | 'name' | 0 | false | false | false | 'STRING' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Ferry' | 'tags' | 0 | false | false | false | 'LIST' | true | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'T' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 0 | ['Boat', 'Ferry'] | [] | 'node'"
    - "'Port' | 'big' | 0 | false | false | false | 'FLOAT' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'd' | 0 | false | false | false | 'LIST' | true | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'depth' | 0 | false | true | false | 'FLOAT' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'du' | 0 | false | false | false | 'DURATION' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'f' | 0 | false | false | false | 'LIST' | true | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'name' | 0 | false | false | false | 'STRING' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'nan' | 0 | false | false | false | 'FLOAT' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'pt' | 0 | false | false | false | 'POINT' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'v' | 0 | false | false | false | 'LIST' | true | null | 0 | 0 | [] | [] | 'node'"
    - "'Port' | 'x' | 0 | false | true | false | 'INTEGER' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'T' | 'Boat' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 1 | ['Boat'] | [] | 'relationship'"
    - "'T' | 'Ferry' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 1 | ['Boat'] | [] | 'relationship'"
    - "'T' | 'Port' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 0 | ['Boat', 'Ferry'] | [] | 'relationship'"
    - "'T' | 'Town' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 0 | ['Boat', 'Ferry'] | [] | 'relationship'"
    - "'T' | 'w' | 0 | false | false | false | 'INTEGER' | false | null | 0 | 0 | [] | [] | 'relationship'"
    - "'Town' | 'T' | 1 | false | false | false | 'RELATIONSHIP' | false | null | 1 | 0 | ['Boat', 'Ferry'] | [] | 'node'"
    - "'Town' | 'depth' | 0 | false | false | false | 'FLOAT' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Town' | 'name' | 0 | false | false | false | 'STRING' | false | null | 0 | 0 | [] | [] | 'node'"
    - "'Town' | 'x' | 0 | false | false | false | 'INTEGER' | false | null | 0 | 0 | [] | [] | 'node'"
  - run: CALL apoc.meta.stats() YIELD nodeCount, relCount, labels, relTypes, relTypesCount RETURN *
    columns:
    - labels
    - nodeCount
    - relCount
    - relTypes
    - relTypesCount
    rows:
    - '{Boat: 2, Ferry: 1, Port: 2, Town: 1} | 5 | 6 | {()-[:D]->(): 3, ()-[:D]->(:Port): 3, ()-[:D]->(:Town): 2, ()-[:T]->(): 2, ()-[:T]->(:Boat): 2, ()-[:T]->(:Ferry): 1, ()-[:U]->(): 1, ()-[:U]->(:Boat): 1, ()-[:U]->(:Ferry): 1, (:Boat)-[:D]->(): 3, (:Boat)-[:T]->(): 1, (:Ferry)-[:D]->(): 2, (:Ferry)-[:T]->(): 1, (:Port)-[:T]->(): 1, (:Town)-[:T]->(): 1} | {D: 3, T: 2, U: 1}'
  - run: CALL apoc.meta.graph() YIELD nodes, relationships RETURN nodes, [r IN relationships | r]
    lists: unordered
    columns:
    - nodes
    - '[r IN relationships | r]'
    rows:
    - '[(:Boat {count: 2, name: ''Boat''}), (:Ferry {count: 1, name: ''Ferry''}), (:Port {count: 2, name: ''Port''}), (:Town {count: 1, name: ''Town''})] | [[:D {count: 3, in: 2, out: 2, type: ''D''}], [:D {count: 3, in: 2, out: 3, type: ''D''}], [:D {count: 3, in: 3, out: 2, type: ''D''}], [:D {count: 3, in: 3, out: 3, type: ''D''}], [:T {count: 2, in: 1, out: 1, type: ''T''}], [:T {count: 2, in: 1,
      out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}]]'
  - run: CALL apoc.meta.graphSample() YIELD nodes, relationships RETURN nodes, [r IN relationships | r]
    lists: unordered
    columns:
    - nodes
    - '[r IN relationships | r]'
    rows:
    - '[(:Boat {count: 2, name: ''Boat''}), (:Ferry {count: 1, name: ''Ferry''}), (:Port {count: 2, name: ''Port''}), (:Town {count: 1, name: ''Town''})] | [[:D {count: 3, in: 2, out: 2, type: ''D''}], [:D {count: 3, in: 2, out: 3, type: ''D''}], [:D {count: 3, in: 3, out: 2, type: ''D''}], [:D {count: 3, in: 3, out: 3, type: ''D''}], [:T {count: 2, in: 1, out: 1, type: ''T''}], [:T {count: 2, in: 1,
      out: 1, type: ''T''}], [:T {count: 2, in: 1, out: 1, type: ''T''}], [:T {count: 2, in: 1, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}]]'
  - run: 'CALL apoc.meta.subGraph({includeLabels: [''Boat'', ''Port''], includeRels: [''D'']}) YIELD nodes, relationships RETURN nodes, [r IN relationships | r]'
    lists: unordered
    columns:
    - nodes
    - '[r IN relationships | r]'
    rows:
    - '[(:Boat {count: 2, name: ''Boat''}), (:Port {count: 2, name: ''Port''})] | [[:D {count: 3, in: 3, out: 3, type: ''D''}]]'
  - run: 'CALL apoc.meta.subGraph({excludeLabels: [''Town'']}) YIELD nodes, relationships RETURN nodes, [r IN relationships | r]'
    lists: unordered
    columns:
    - nodes
    - '[r IN relationships | r]'
    rows:
    - '[(:Boat {count: 2, name: ''Boat''}), (:Ferry {count: 1, name: ''Ferry''}), (:Port {count: 2, name: ''Port''})] | [[:D {count: 3, in: 3, out: 2, type: ''D''}], [:D {count: 3, in: 3, out: 3, type: ''D''}], [:T {count: 2, in: 1, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}], [:T {count: 2, in: 2, out: 1, type: ''T''}]]'
  - run: CALL apoc.meta.nodeTypeProperties()
    lists: unordered
    columns:
    - nodeType
    - nodeLabels
    - propertyName
    - propertyTypes
    - mandatory
    - propertyObservations
    - totalObservations
    rows:
    - "':`Boat`' | ['Boat'] | 'e' | ['StringArray'] | false | 1 | 1"
    - "':`Boat`' | ['Boat'] | 'm' | ['Long'] | false | 1 | 1"
    - "':`Boat`' | ['Boat'] | 'name' | ['String'] | false | 1 | 1"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'm' | ['Long'] | false | 2 | 2"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'name' | ['String'] | false | 2 | 2"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'tags' | ['StringArray'] | false | 2 | 2"
    - "':`Port`' | ['Port'] | 'big' | ['Double'] | false | 1 | 1"
    - "':`Port`' | ['Port'] | 'd' | ['DateArray'] | false | 1 | 1"
    - "':`Port`' | ['Port'] | 'du' | ['Duration'] | false | 1 | 1"
    - "':`Port`' | ['Port'] | 'f' | ['DoubleArray'] | false | 1 | 1"
    - "':`Port`' | ['Port'] | 'name' | ['String'] | false | 1 | 1"
    - "':`Port`' | ['Port'] | 'nan' | ['Double'] | false | 1 | 1"
    - "':`Port`' | ['Port'] | 'pt' | ['Point'] | false | 1 | 1"
    - "':`Port`' | ['Port'] | 'v' | ['DoubleArray'] | false | 1 | 1"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'depth' | ['Double'] | false | 2 | 2"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'name' | ['String'] | false | 2 | 2"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'x' | ['Long'] | false | 2 | 2"
  - run: 'CALL apoc.meta.nodeTypeProperties({includeLabels: [''Ferry'']})'
    lists: unordered
    columns:
    - nodeType
    - nodeLabels
    - propertyName
    - propertyTypes
    - mandatory
    - propertyObservations
    - totalObservations
    rows:
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'm' | ['Long'] | false | 1 | 1"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'name' | ['String'] | false | 1 | 1"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'tags' | ['StringArray'] | false | 1 | 1"
  - run: 'CALL apoc.meta.nodeTypeProperties({excludeLabels: [''Port'']})'
    lists: unordered
    columns:
    - nodeType
    - nodeLabels
    - propertyName
    - propertyTypes
    - mandatory
    - propertyObservations
    - totalObservations
    rows:
    - "':`Boat`' | ['Boat'] | 'e' | ['StringArray'] | false | 1 | 1"
    - "':`Boat`' | ['Boat'] | 'm' | ['Long'] | false | 1 | 1"
    - "':`Boat`' | ['Boat'] | 'name' | ['String'] | false | 1 | 1"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'm' | ['Long'] | false | 2 | 2"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'name' | ['String'] | false | 2 | 2"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'tags' | ['StringArray'] | false | 2 | 2"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'depth' | ['Double'] | false | 1 | 1"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'name' | ['String'] | false | 1 | 1"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'x' | ['Long'] | false | 1 | 1"
  - run: CALL apoc.meta.relTypeProperties()
    lists: unordered
    columns:
    - relType
    - sourceNodeLabels
    - targetNodeLabels
    - propertyName
    - propertyTypes
    - mandatory
    - propertyObservations
    - totalObservations
    rows:
    - "':`D`' | ['Boat', 'Ferry'] | ['Port', 'Town'] | 'berth' | ['Long'] | false | 2 | 2"
    - "':`D`' | ['Boat', 'Ferry'] | ['Port', 'Town'] | 'l' | ['LongArray'] | false | 2 | 2"
    - "':`D`' | ['Boat', 'Ferry'] | ['Port'] | null | null | false | 0 | 2"
    - "':`D`' | ['Boat'] | ['Port', 'Town'] | 'berth' | ['Long'] | false | 1 | 1"
    - "':`T`' | ['Boat', 'Ferry'] | ['Boat'] | null | null | false | 0 | 2"
    - "':`T`' | ['Port', 'Town'] | ['Boat', 'Ferry'] | 'w' | ['Long'] | false | 2 | 2"
  - run: 'CALL apoc.meta.relTypeProperties({includeRels: [''T'']})'
    lists: unordered
    columns:
    - relType
    - sourceNodeLabels
    - targetNodeLabels
    - propertyName
    - propertyTypes
    - mandatory
    - propertyObservations
    - totalObservations
    rows:
    - "':`T`' | ['Boat', 'Ferry'] | ['Boat'] | null | null | false | 0 | 2"
    - "':`T`' | ['Port', 'Town'] | ['Boat', 'Ferry'] | 'w' | ['Long'] | false | 2 | 2"
  - run: CALL db.schema.nodeTypeProperties()
    lists: unordered
    columns:
    - nodeType
    - nodeLabels
    - propertyName
    - propertyTypes
    - mandatory
    rows:
    - "'' | [] | 'name' | ['String'] | true"
    - "':`Boat`' | ['Boat'] | 'e' | ['StringArray'] | true"
    - "':`Boat`' | ['Boat'] | 'm' | ['Long'] | true"
    - "':`Boat`' | ['Boat'] | 'name' | ['String'] | true"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'm' | ['Long'] | true"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'name' | ['String'] | true"
    - "':`Boat`:`Ferry`' | ['Boat', 'Ferry'] | 'tags' | ['StringArray'] | true"
    - "':`Port`' | ['Port'] | 'big' | ['Double'] | true"
    - "':`Port`' | ['Port'] | 'd' | ['DateArray'] | true"
    - "':`Port`' | ['Port'] | 'du' | ['Duration'] | true"
    - "':`Port`' | ['Port'] | 'f' | ['DoubleArray'] | true"
    - "':`Port`' | ['Port'] | 'name' | ['String'] | true"
    - "':`Port`' | ['Port'] | 'nan' | ['Double'] | true"
    - "':`Port`' | ['Port'] | 'pt' | ['Point'] | true"
    - "':`Port`' | ['Port'] | 'v' | ['DoubleArray'] | true"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'depth' | ['Double'] | true"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'name' | ['String'] | true"
    - "':`Port`:`Town`' | ['Port', 'Town'] | 'x' | ['Long'] | true"
  - run: CALL db.schema.relTypeProperties()
    lists: unordered
    columns:
    - relType
    - propertyName
    - propertyTypes
    - mandatory
    rows:
    - "':`D`' | 'berth' | ['Long'] | false"
    - "':`D`' | 'l' | ['LongArray'] | false"
    - "':`T`' | 'w' | ['Long'] | false"
    - "':`U`' | null | null | false"
  - run: CALL apoc.schema.relationships()
    lists: unordered
    columns:
    - name
    - type
    - properties
    - status
    - relationshipType
    rows:
    - "':<any-types>()' | 'LOOKUP' | [] | 'ONLINE' | '<any-types>'"
    - "':D(berth)' | 'RANGE' | ['berth'] | 'ONLINE' | 'D'"
  - run: CALL apoc.schema.properties.distinctCount()
    lists: unordered
    columns:
    - label
    - key
    - value
    - count
    rows:
    - "'Boat' | 'name' | 'a' | 1"
    - "'Boat' | 'name' | 'b' | 1"
    - "'Port' | 'depth' | 1.5 | 1"
    - "'Port' | 'x' | 1 | 1"
  - run: CALL apoc.schema.properties.distinctCount('Boat')
    lists: unordered
    columns:
    - label
    - key
    - value
    - count
    rows:
    - "'Boat' | 'name' | 'a' | 1"
    - "'Boat' | 'name' | 'b' | 1"
  - run: CALL apoc.schema.properties.distinct('None', 'm')
    lists: unordered
    columns:
    - value
    rows:
    - '[]'
  - run: CALL apoc.schema.nodes() YIELD name, label, properties, status, type, failure, populationProgress RETURN *
    columns:
    - failure
    - label
    - name
    - populationProgress
    - properties
    - status
    - type
    rows:
    - "'NO FAILURE' | '<any-labels>' | ':<any-labels>()' | 100.0 | [] | 'ONLINE' | 'LOOKUP'"
    - "'NO FAILURE' | 'Boat' | ':Boat(name)' | 0.0 | ['name'] | '' | 'UNIQUENESS'"
    - "'NO FAILURE' | 'Boat' | ':Boat(name)' | 100.0 | ['name'] | 'ONLINE' | 'RANGE'"
    - "'NO FAILURE' | 'Port' | ':Port(depth,x)' | 100.0 | ['depth', 'x'] | 'ONLINE' | 'RANGE'"
  - run: 'CALL apoc.schema.nodes({labels: [''Port'']}) YIELD name RETURN name'
    columns:
    - name
    rows:
    - "':Port(depth,x)'"
  - run: 'CALL apoc.schema.nodes({excludeLabels: [''Port'']}) YIELD name RETURN name'
    columns:
    - name
    rows:
    - "':<any-labels>()'"
    - "':Boat(name)'"
    - "':Boat(name)'"
  - run: CALL db.schema.visualization() YIELD relationships RETURN relationships
    lists: unordered
    columns:
    - relationships
    rows:
    - '[[:D {name: ''D''}], [:D {name: ''D''}], [:D {name: ''D''}], [:D {name: ''D''}], [:T {name: ''T''}], [:T {name: ''T''}], [:T {name: ''T''}], [:T {name: ''T''}], [:T {name: ''T''}], [:T {name: ''T''}], [:T {name: ''T''}], [:T {name: ''T''}]]'
- name: describing an empty graph
  steps:
  - run: CALL apoc.meta.data()
    columns:
    - label
    - property
    - count
    - unique
    - index
    - existence
    - type
    - array
    - sample
    - left
    - right
    - other
    - otherLabels
    - elementType
  - run: CALL apoc.meta.graph()
    columns:
    - nodes
    - relationships
    rows:
    - '[] | []'
  - run: CALL apoc.meta.nodeTypeProperties()
    columns:
    - nodeType
    - nodeLabels
    - propertyName
    - propertyTypes
    - mandatory
    - propertyObservations
    - totalObservations
  - run: CALL db.schema.relTypeProperties()
    columns:
    - relType
    - propertyName
    - propertyTypes
    - mandatory
  - run: CALL db.schema.visualization()
    columns:
    - nodes
    - relationships
    rows:
    - '[] | []'
  - run: CALL apoc.meta.stats() YIELD nodeCount, labels, relTypes RETURN *
    columns:
    - labels
    - nodeCount
    - relTypes
    rows:
    - '{} | 0 | {}'
- name: asserting a schema
  steps:
  - run: 'CALL apoc.schema.assert({A: [''x'', [''y'', ''z'']]}, {B: [''k'']})'
    columns:
    - label
    - key
    - keys
    - unique
    - action
    rows:
    - "'A' | 'x' | ['x'] | false | 'CREATED'"
    - "'A' | null | ['y', 'z'] | false | 'CREATED'"
    - "'B' | 'k' | ['k'] | true | 'CREATED'"
  - run: 'CALL apoc.schema.assert({C: [''x'']}, null, false)'
    columns:
    - label
    - key
    - keys
    - unique
    - action
    rows:
    - "'A' | 'x' | ['x'] | false | 'KEPT'"
    - "'A' | null | ['y', 'z'] | false | 'KEPT'"
    - "'B' | 'k' | ['k'] | true | 'KEPT'"
    - "'C' | 'x' | ['x'] | false | 'CREATED'"
  - run: 'CALL apoc.schema.assert({A: [''x'']}, {B: [''k''], C: [''k'']})'
    columns:
    - label
    - key
    - keys
    - unique
    - action
    rows:
    - "'A' | 'x' | ['x'] | false | 'KEPT'"
    - "'A' | null | ['y', 'z'] | false | 'DROPPED'"
    - "'B' | 'k' | ['k'] | true | 'KEPT'"
    - "'C' | 'k' | ['k'] | true | 'CREATED'"
    - "'C' | 'x' | ['x'] | false | 'DROPPED'"
  - run: CALL apoc.schema.assert({}, {})
    columns:
    - label
    - key
    - keys
    - unique
    - action
    rows:
    - "'A' | 'x' | ['x'] | false | 'DROPPED'"
    - "'B' | 'k' | ['k'] | true | 'DROPPED'"
    - "'C' | 'k' | ['k'] | true | 'DROPPED'"
  - run: SHOW INDEXES YIELD type
    columns:
    - type
    rows:
    - "'LOOKUP'"
    - "'LOOKUP'"
- name: index options and statements
  steps:
  - run: 'CREATE INDEX a FOR (n:A) ON (n.x, n.`y z`) OPTIONS {indexProvider: ''range-1.0''}'
    counters:
      indexes_added: 1
  - run: CREATE TEXT INDEX b FOR ()-[r:R]-() ON (r.x) OPTIONS {}
    counters:
      indexes_added: 1
  - run: 'CREATE CONSTRAINT c FOR ()-[r:R]-() REQUIRE (r.a, r.b) IS UNIQUE OPTIONS {indexConfig: {}}'
    counters:
      constraints_added: 1
  - run: CREATE FULLTEXT INDEX d FOR (n:A|B) ON EACH [n.x, n.y]
    counters:
      indexes_added: 1
  - run: 'CREATE VECTOR INDEX e FOR (n:A) ON n.v OPTIONS {indexConfig: {`vector.dimensions`: 3, `vector.similarity_function`: ''euclidean''}}'
    counters:
      indexes_added: 1
  - run: 'CREATE POINT INDEX f FOR (n:A) ON n.p OPTIONS {indexConfig: {`spatial.cartesian.min`: [-1.0, -1.0], `spatial.cartesian.max`: [1.0, 1.0]}}'
    counters:
      indexes_added: 1
  - run: CALL db.awaitIndexes()
  - run: SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, indexProvider, options, failureMessage, createStatement
    columns:
    - name
    - type
    - entityType
    - labelsOrTypes
    - properties
    - indexProvider
    - options
    - failureMessage
    - createStatement
    rows:
    - "'a' | 'RANGE' | 'NODE' | ['A'] | ['x', 'y z'] | 'range-1.0' | {indexConfig: {}, indexProvider: 'range-1.0'} | '' | 'CREATE RANGE INDEX `a` FOR (n:`A`) ON (n.`x`, n.`y z`)'"
    - "'b' | 'TEXT' | 'RELATIONSHIP' | ['R'] | ['x'] | 'text-2.0' | {indexConfig: {}, indexProvider: 'text-2.0'} | '' | 'CREATE TEXT INDEX `b` FOR ()-[r:`R`]-() ON (r.`x`)'"
    - "'c' | 'RANGE' | 'RELATIONSHIP' | ['R'] | ['a', 'b'] | 'range-1.0' | {indexConfig: {}, indexProvider: 'range-1.0'} | '' | 'CREATE CONSTRAINT `c` FOR ()-[r:`R`]-() REQUIRE (r.`a`, r.`b`) IS UNIQUE'"
    - "'d' | 'FULLTEXT' | 'NODE' | ['A', 'B'] | ['x', 'y'] | 'fulltext-1.0' | {indexConfig: {fulltext.analyzer: 'standard-no-stop-words', fulltext.eventually_consistent: false}, indexProvider: 'fulltext-1.0'} | '' | \"CREATE FULLTEXT INDEX `d` FOR (n:`A`|`B`) ON EACH [n.`x`, n.`y`] OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words',`fulltext.eventually_consistent`: false}}\""
    - "'e' | 'VECTOR' | 'NODE' | ['A'] | ['v'] | 'vector-2.0' | {indexConfig: {vector.dimensions: 3, vector.hnsw.ef_construction: 100, vector.hnsw.m: 16, vector.quantization.enabled: true, vector.similarity_function: 'EUCLIDEAN'}, indexProvider: 'vector-2.0'} | '' | \"CREATE VECTOR INDEX `e` FOR (n:`A`) ON (n.`v`) OPTIONS {indexConfig: {`vector.dimensions`: 3,`vector.hnsw.ef_construction`: 100,`vector.hnsw.m`:\
      \ 16,`vector.quantization.enabled`: true,`vector.similarity_function`: 'EUCLIDEAN'}}\""
    - "'f' | 'POINT' | 'NODE' | ['A'] | ['p'] | 'point-1.0' | {indexConfig: {spatial.cartesian-3d.max: [1000000.0, 1000000.0, 1000000.0], spatial.cartesian-3d.min: [-1000000.0, -1000000.0, -1000000.0], spatial.cartesian.max: [1.0, 1.0], spatial.cartesian.min: [-1.0, -1.0], spatial.wgs-84-3d.max: [180.0, 90.0, 1000000.0], spatial.wgs-84-3d.min: [-180.0, -90.0, -1000000.0], spatial.wgs-84.max: [180.0,\
      \ 90.0], spatial.wgs-84.min: [-180.0, -90.0]}, indexProvider: 'point-1.0'} | '' | 'CREATE POINT INDEX `f` FOR (n:`A`) ON (n.`p`) OPTIONS {indexConfig: {`spatial.cartesian-3d.max`: [1000000.0, 1000000.0, 1000000.0],`spatial.cartesian-3d.min`: [-1000000.0, -1000000.0, -1000000.0],`spatial.cartesian.max`: [1.0, 1.0],`spatial.cartesian.min`: [-1.0, -1.0],`spatial.wgs-84-3d.max`: [180.0, 90.0, 1000000.0],`spatial.wgs-84-3d.min`:\
      \ [-180.0, -90.0, -1000000.0],`spatial.wgs-84.max`: [180.0, 90.0],`spatial.wgs-84.min`: [-180.0, -90.0]}}'"
    - "'index_343aff4e' | 'LOOKUP' | 'NODE' | null | null | 'token-lookup-1.0' | {indexConfig: {}, indexProvider: 'token-lookup-1.0'} | '' | 'CREATE LOOKUP INDEX `index_343aff4e` FOR (n) ON EACH labels(n)'"
    - "'index_f7700477' | 'LOOKUP' | 'RELATIONSHIP' | null | null | 'token-lookup-1.0' | {indexConfig: {}, indexProvider: 'token-lookup-1.0'} | '' | 'CREATE LOOKUP INDEX `index_f7700477` FOR ()-[r]-() ON EACH type(r)'"
  - run: SHOW CONSTRAINTS YIELD name, options, createStatement
    columns:
    - name
    - options
    - createStatement
    rows:
    - "'c' | {indexConfig: {}, indexProvider: 'range-1.0'} | 'CREATE CONSTRAINT `c` FOR ()-[r:`R`]-() REQUIRE (r.`a`, r.`b`) IS UNIQUE'"
  - run: SHOW RELATIONSHIP UNIQUENESS CONSTRAINTS YIELD name
    columns:
    - name
    rows:
    - "'c'"
  - run: SHOW NODE UNIQUENESS CONSTRAINTS YIELD name
    columns:
    - name
  - run: SHOW LOOKUP INDEXES YIELD entityType
    columns:
    - entityType
    rows:
    - "'NODE'"
    - "'RELATIONSHIP'"
  - run: SHOW INDEXES YIELD * WHERE false
    columns:
    - id
    - name
    - state
    - populationPercent
    - type
    - entityType
    - labelsOrTypes
    - properties
    - indexProvider
    - owningConstraint
    - lastRead
    - readCount
    - trackedSince
    - options
    - failureMessage
    - createStatement
  - run: CREATE INDEX FOR (n:A) ON (n.q, n.q)
    error: Neo.ClientError.Schema.RepeatedPropertyInCompositeSchema
  - run: CREATE FULLTEXT INDEX FOR (n:A|A) ON EACH [n.q]
    error: Neo.ClientError.Schema.RepeatedLabelInSchema
  - run: 'CREATE INDEX FOR (n:A) ON (n.q) OPTIONS {other: 1}'
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'CREATE INDEX FOR (n:A) ON (n.q) OPTIONS {indexProvider: ''x''}'
    error: Neo.ClientError.General.InvalidArguments
  - run: 'CREATE INDEX FOR (n:A) ON (n.q) OPTIONS {indexConfig: {a: 1}}'
    error: Neo.ClientError.General.InvalidArguments
  - run: 'CREATE INDEX FOR (n:A) ON (n.q) OPTIONS {indexConfig: 1}'
    error: Neo.ClientError.General.InvalidArguments
  - run: CREATE TEXT INDEX FOR (n:A) ON (n.q, n.r)
    error: Neo.ClientError.Statement.SyntaxError
  - run: CREATE LOOKUP INDEX l IF NOT EXISTS FOR (n) ON EACH labels(n)
  - run: CALL db.awaitIndex('none')
    error: Neo.ClientError.Schema.IndexNotFound
  - run: CALL db.resampleIndex('a')
  - run: CALL db.resampleOutdatedIndexes()
  - run: DROP CONSTRAINT a
    error: Neo.DatabaseError.Schema.ConstraintDropFailed
  - run: DROP INDEX c IF EXISTS
    error: Neo.DatabaseError.Schema.IndexDropFailed
- name: listings of the server
  steps:
  - run: SHOW PROCEDURES YIELD name, signature, mode WHERE name IN ['db.labels', 'db.awaitIndex', 'apoc.merge.node', 'dbms.components']
    columns:
    - name
    - signature
    - mode
    rows:
    - "'apoc.merge.node' | 'apoc.merge.node(labels :: LIST<STRING>, identProps :: MAP, onCreateProps = {} :: MAP, onMatchProps = {} :: MAP) :: (node :: NODE)' | 'WRITE'"
    - "'db.awaitIndex' | 'db.awaitIndex(indexName :: STRING, timeOutSeconds = 300 :: INTEGER)' | 'READ'"
    - "'db.labels' | 'db.labels() :: (label :: STRING)' | 'READ'"
    - "'dbms.components' | 'dbms.components() :: (name :: STRING, versions :: LIST<STRING>, edition :: STRING)' | 'DBMS'"
  - run: SHOW PROCEDURES YIELD * WHERE false
    columns:
    - name
    - description
    - mode
    - worksOnSystem
    - signature
    - argumentDescription
    - returnDescription
    - admin
    - rolesExecution
    - rolesBoostedExecution
    - isDeprecated
    - deprecatedBy
    - option
  - run: SHOW FUNCTIONS YIELD * WHERE false
    columns:
    - name
    - category
    - description
    - signature
    - isBuiltIn
    - argumentDescription
    - returnDescription
    - aggregating
    - rolesExecution
    - rolesBoostedExecution
    - isDeprecated
    - deprecatedBy
  - run: SHOW FUNCTIONS WHERE false
    columns:
    - name
    - category
    - description
  - run: SHOW BUILT IN FUNCTIONS YIELD name, aggregating, category WHERE name IN ['count', 'toUpper', 'apoc.version']
    columns:
    - name
    - aggregating
    - category
    rows:
    - "'count' | true | 'Aggregating'"
    - "'toUpper' | false | 'String'"
  - run: SHOW USER DEFINED FUNCTIONS YIELD name, isBuiltIn WHERE name IN ['count', 'apoc.version']
    columns:
    - name
    - isBuiltIn
    rows:
    - "'apoc.version' | false"
  - run: SHOW DATABASES YIELD * WHERE false
    columns:
    - name
    - type
    - aliases
    - access
    - databaseID
    - serverID
    - address
    - role
    - writer
    - requestedStatus
    - currentStatus
    - statusMessage
    - default
    - home
    - currentPrimariesCount
    - currentSecondariesCount
    - requestedPrimariesCount
    - requestedSecondariesCount
    - creationTime
    - lastStartTime
    - lastStopTime
    - store
    - lastCommittedTxn
    - replicationLag
    - constituents
    - options
  - run: SHOW DATABASE system YIELD name, type, currentStatus
    columns:
    - name
    - type
    - currentStatus
    rows:
    - "'system' | 'system' | 'online'"
  - run: SHOW DEFAULT DATABASE YIELD type, access
    columns:
    - type
    - access
    rows:
    - "'standard' | 'read-write'"
  - run: SHOW HOME DATABASE WHERE false
    columns:
    - name
    - type
    - aliases
    - access
    - address
    - role
    - writer
    - requestedStatus
    - currentStatus
    - statusMessage
    - constituents
  - run: SHOW DATABASE none
    columns:
    - name
    - type
    - aliases
    - access
    - address
    - role
    - writer
    - requestedStatus
    - currentStatus
    - statusMessage
    - default
    - home
    - constituents
  - run: SHOW CURRENT USER WHERE false
    columns:
    - user
    - roles
    - passwordChangeRequired
    - suspended
    - home
  - run: CALL db.info() YIELD id RETURN size(id)
    columns:
    - size(id)
    rows:
    - '64'
  - run: CALL dbms.components() YIELD name, edition
    columns:
    - name
    - edition
    rows:
    - "'Neo4j Kernel' | 'community'"
  - run: CALL apoc.help('do.when') YIELD type, name
    columns:
    - type
    - name
    rows:
    - "'procedure' | 'apoc.do.when'"
