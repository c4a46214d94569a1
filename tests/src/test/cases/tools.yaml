# Model-written cases of what clients match on, with the answers recorded from Neo4j 5.26 and APOC core.
cases:
- name: capabilities can be listed (neo4j-jdbc asks before any metadata call)
  steps:
  - run: CALL dbms.listCapabilities() YIELD name, value WHERE name = 'harbour.open' RETURN value
    columns:
    - value
- name: a setting can be shown (neo4j-jdbc, getMaxConnections)
  steps:
  - run: SHOW SETTINGS YIELD name, value WHERE name = 'harbour.depth' RETURN value
    columns:
    - value
  - run: SHOW SETTINGS YIELD name, value WHERE name = 'server.bolt.thread_pool_max_size' RETURN toInteger(value) > 0 AS some
    columns:
    - some
    rows:
    - 'true'
- name: validate names RuntimeException in its message (the GraphQL library looks for it)
  steps:
  - run: UNWIND [1] AS i CALL (i) { CALL apoc.util.validate(i = 1, 'no berth', []) CREATE (:Boat) } IN TRANSACTIONS ON ERROR CONTINUE REPORT STATUS AS s RETURN s.errorMessage AS message
    columns:
    - message
    rows:
    - "'Failed to invoke procedure `apoc.util.validate`: Caused by: java.lang.RuntimeException: no berth'"
- name: validatePredicate names RuntimeException in its message
  steps:
  - run: 'UNWIND [1] AS i CALL (i) { CREATE (:Boat {ok: apoc.util.validatePredicate(i = 1, ''no berth'', [])}) } IN TRANSACTIONS ON ERROR CONTINUE REPORT STATUS AS s RETURN s.errorMessage AS message'
    columns:
    - message
    rows:
    - "'Failed to invoke function `apoc.util.validatePredicate`: Caused by: java.lang.RuntimeException: no berth'"
- name: transaction metadata from Cypher
  steps:
  - run: 'CALL tx.setMetaData({job: ''tide''}) CALL tx.getMetaData() YIELD metadata RETURN metadata.job AS job'
    columns:
    - job
    rows:
    - "'tide'"
- name: query caches can be cleared
  steps:
  - run: CALL db.clearQueryCaches() YIELD value RETURN count(value) AS answers
    columns:
    - answers
    rows:
    - '1'
