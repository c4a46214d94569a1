# Model-written calls of db.stats.retrieve, with the answers recorded from Neo4j 2026.10.
cases:
- name: db.stats.retrieve counts the graph
  steps:
  - run: CREATE (a:Buoy:Light {depth:1})-[:MARKS]->(b:Buoy {depth:2})-[:MARKS]->(:Reef), (b)-[:FOLLOWS]->(a)
    counters:
      nodes_created: 3
      relationships_created: 3
      properties_set: 2
      labels_added: 4
  - run: CALL db.stats.retrieve('GRAPH COUNTS') YIELD section, data UNWIND data.nodes + data.relationships AS entry WITH * WHERE entry.count > 0 RETURN section, entry
    columns:
    - section
    - entry
    rows:
    - "'GRAPH COUNTS' | {count: 1, endLabel: 'Buoy', relationshipType: 'FOLLOWS'}"
    - "'GRAPH COUNTS' | {count: 1, endLabel: 'Buoy', relationshipType: 'MARKS'}"
    - "'GRAPH COUNTS' | {count: 1, endLabel: 'Light', relationshipType: 'FOLLOWS'}"
    - "'GRAPH COUNTS' | {count: 1, endLabel: 'Reef', relationshipType: 'MARKS'}"
    - "'GRAPH COUNTS' | {count: 1, label: 'Light'}"
    - "'GRAPH COUNTS' | {count: 1, label: 'Reef'}"
    - "'GRAPH COUNTS' | {count: 1, relationshipType: 'FOLLOWS', startLabel: 'Buoy'}"
    - "'GRAPH COUNTS' | {count: 1, relationshipType: 'FOLLOWS'}"
    - "'GRAPH COUNTS' | {count: 1, relationshipType: 'MARKS', startLabel: 'Light'}"
    - "'GRAPH COUNTS' | {count: 2, label: 'Buoy'}"
    - "'GRAPH COUNTS' | {count: 2, relationshipType: 'MARKS', startLabel: 'Buoy'}"
    - "'GRAPH COUNTS' | {count: 2, relationshipType: 'MARKS'}"
    - "'GRAPH COUNTS' | {count: 3}"
    - "'GRAPH COUNTS' | {count: 3}"
  - run: CALL db.stats.retrieve('tokens') YIELD section, data RETURN section, 'Reef' IN data.labels AS label, 'MARKS' IN data.relationshipTypes AS type, 'depth' IN data.propertyKeys AS key
    columns:
    - section
    - label
    - type
    - key
    rows:
    - "'TOKENS' | true | true | true"
  - run: CALL db.stats.retrieve('TIDES')
    error: Neo.ClientError.General.InvalidArguments
- name: db.stats.retrieve lists indexes and constraints
  steps:
  - run: CREATE CONSTRAINT FOR (b:Buoy) REQUIRE b.depth IS UNIQUE
    counters:
      constraints_added: 1
  - run: CREATE INDEX FOR ()-[m:MARKS]-() ON (m.since)
    counters:
      indexes_added: 1
  - run: CALL db.stats.retrieve('GRAPH COUNTS') YIELD data UNWIND data.indexes AS i WITH * WHERE i.indexType <> 'LOOKUP' RETURN i {.labels, .relationshipTypes, .properties, .indexType, .indexProvider, .indexConfig} AS index, data.constraints AS constraints
    columns:
    - index
    - constraints
    rows:
    - '{indexConfig: {}, indexProvider: ''range-1.0'', indexType: ''RANGE'', labels: [''Buoy''], properties: [''depth''], relationshipTypes: null} | [{label: ''Buoy'', properties: [''depth''], type: ''Uniqueness constraint''}]'
    - '{indexConfig: {}, indexProvider: ''range-1.0'', indexType: ''RANGE'', labels: null, properties: [''since''], relationshipTypes: [''MARKS'']} | [{label: ''Buoy'', properties: [''depth''], type: ''Uniqueness constraint''}]'
