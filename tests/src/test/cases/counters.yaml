# Model-written statements, with the answers recorded from Neo4j 5.26.
cases:
- name: a null that removes nothing counts only among several assignments
  steps:
  - run: 'CREATE (:N {a: 1}), (:Other {b: 1, c: 1})'
    counters:
      nodes_created: 2
      properties_set: 3
      labels_added: 2
  - run: MATCH (n:N) SET n.b = n.c
  - run: MATCH (n:N) REMOVE n.b, n.c
  - run: MATCH (n:N) SET n.a = 2, n.b = n.c
    counters:
      properties_set: 2
