# Cases of one or more requests, whose replies are recorded from Neo4j in replies.json. A `path` follows
# /db/GRAPH/query/v2, and TX in it stands for the transaction that the case began.
plain values:
- body: '{"statement": "RETURN null AS nothing, true AS yes, 1 AS one, 9007199254740993 AS big, 1.0 AS whole, 1e30 AS large, -0.0 AS zero, 0.0/0 AS nan, -1.0/0 AS low, ''é\\n<😀'' AS text, [1, [2.5]] AS list, {a: {b: null}} AS map, date(''2020-01-02'') AS date, date(''+12345-01-01'') AS far, time(''12:00+01:00'') AS time, localtime(''12:00:01.120'') AS local, datetime(''2020-01-02T03:04Z'') AS utc, datetime(''2020-01-02T03:04:05.1+02:00'') AS offset, datetime(''2020-01-02T03:04[Europe/Paris]'') AS zoned, localdatetime(''2020-01-02T03:04'') AS wall, duration(''P1Y2M3DT4H5M6.5S'') AS long, duration(''PT-1.5S'') AS back, duration(''PT0S'') AS none, point({x: 1, y: 2}) AS flat, point({longitude: 1, latitude: 2.5, height: 3}) AS high"}'
plain entities:
- body: '{"statement": "CREATE p = (a:Pier {x: 1})-[r:FERRY {y: 2.0}]->(b)<-[:CABLE]-(c), loop = (c)-[:CABLE]->(c) RETURN a, r, p, loop, {in: [a, r]} AS nested", "includeCounters": true}'
typed values:
- accept: application/vnd.neo4j.query
  body: '{"statement": "RETURN null AS nothing, true AS yes, 1 AS one, 9007199254740993 AS big, 1.0 AS whole, 1e30 AS large, -0.0 AS zero, 0.0/0 AS nan, -1.0/0 AS low, ''é\\n<😀'' AS text, [1, [2.5]] AS list, {a: {b: null}} AS map, date(''2020-01-02'') AS date, date(''+12345-01-01'') AS far, time(''12:00+01:00'') AS time, localtime(''12:00:01.120'') AS local, datetime(''2020-01-02T03:04Z'') AS utc, datetime(''2020-01-02T03:04:05.1+02:00'') AS offset, datetime(''2020-01-02T03:04[Europe/Paris]'') AS zoned, localdatetime(''2020-01-02T03:04'') AS wall, duration(''P1Y2M3DT4H5M6.5S'') AS long, duration(''PT-1.5S'') AS back, duration(''PT0S'') AS none, point({x: 1, y: 2}) AS flat, point({longitude: 1, latitude: 2.5, height: 3}) AS high"}'
typed entities:
- accept: application/vnd.neo4j.query
  body: '{"statement": "CREATE p = (a:Pier {x: 1})-[r:FERRY {y: 2.0}]->(b)<-[:CABLE]-(c), loop = (c)-[:CABLE]->(c) RETURN a, r, p, loop, {in: [a, r]} AS nested", "includeCounters": true}'
vectors and UUIDs, plain:
- body: '{"statement": "RETURN vector([1, -2], 2, INT8) AS a, vector([1], 1, INT16) AS b, vector([1], 1, INT32) AS c, vector([9007199254740993], 1, INT64) AS d, vector([1.5, 2.1], 2, FLOAT32) AS e, vector([2.1], 1, FLOAT64) AS f"}'
- body: '{"statement": "RETURN uuid(''123e4567-e89b-42d3-a456-426614174000'') AS id"}'
vectors and UUIDs, typed 1.0:
- accept: application/vnd.neo4j.query.v1.0
  body: '{"statement": "RETURN vector([1, -2], 2, INT8) AS a, vector([1], 1, INT16) AS b, vector([1], 1, INT32) AS c, vector([9007199254740993], 1, INT64) AS d, vector([1.5, 2.1], 2, FLOAT32) AS e, vector([2.1], 1, FLOAT64) AS f"}'
- accept: application/vnd.neo4j.query.v1.0
  body: '{"statement": "RETURN uuid(''123e4567-e89b-42d3-a456-426614174000'') AS id"}'
vectors and UUIDs, typed 1.1:
- accept: application/vnd.neo4j.query.v1.1
  body: '{"statement": "RETURN vector([1, -2], 2, INT8) AS a, vector([1], 1, INT16) AS b, vector([1], 1, INT32) AS c, vector([9007199254740993], 1, INT64) AS d, vector([1.5, 2.1], 2, FLOAT32) AS e, vector([2.1], 1, FLOAT64) AS f"}'
- accept: application/vnd.neo4j.query.v1.1
  body: '{"statement": "RETURN uuid(''123e4567-e89b-42d3-a456-426614174000'') AS id"}'
vectors and UUIDs, typed 1.2:
- accept: application/vnd.neo4j.query.v1.2
  body: '{"statement": "RETURN vector([1, -2], 2, INT8) AS a, vector([1], 1, INT16) AS b, vector([1], 1, INT32) AS c, vector([9007199254740993], 1, INT64) AS d, vector([1.5, 2.1], 2, FLOAT32) AS e, vector([2.1], 1, FLOAT64) AS f"}'
- accept: application/vnd.neo4j.query.v1.2
  body: '{"statement": "RETURN uuid(''123e4567-e89b-42d3-a456-426614174000'') AS id"}'
vectors and UUIDs, typed lines 1.0:
- accept: application/vnd.neo4j.query.v1.0+jsonl
  body: '{"statement": "RETURN vector([1, -2], 2, INT8) AS a, vector([1], 1, INT16) AS b, vector([1], 1, INT32) AS c, vector([9007199254740993], 1, INT64) AS d, vector([1.5, 2.1], 2, FLOAT32) AS e, vector([2.1], 1, FLOAT64) AS f"}'
- accept: application/vnd.neo4j.query.v1.0+jsonl
  body: '{"statement": "RETURN uuid(''123e4567-e89b-42d3-a456-426614174000'') AS id"}'
typed parameters:
- contentType: application/vnd.neo4j.query.v1.2
  accept: application/vnd.neo4j.query.v1.2
  body: '{"statement": "RETURN $all AS all", "parameters": {"all": {"$type": "List", "_value": [{"$type": "Null", "_value": null}, {"$type": "Boolean", "_value": true}, {"$type": "Integer", "_value": "-9223372036854775808"}, {"$type": "Integer", "_value": 1}, {"$type": "Float", "_value": "NaN"}, {"$type": "Float", "_value": "1.5"}, {"$type": "String", "_value": "é"}, {"$type": "Base64", "_value": "AQI="}, {"$type": "List", "_value": [{"$type": "Integer", "_value": "1"}]}, {"$type": "Map", "_value": {"$type": {"$type": "String", "_value": "x"}}}, {"$type": "Date", "_value": "2020-01-02"}, {"$type": "Time", "_value": "12:00:01+01:00"}, {"$type": "LocalTime", "_value": "12:00:01.5"}, {"$type": "LocalDateTime", "_value": "2020-01-02T03:04:05"}, {"$type": "OffsetDateTime", "_value": "2020-01-02T03:04:05-08:00"}, {"$type": "ZonedDateTime", "_value": "2020-07-02T03:04:05+02:00[Europe/Paris]"}, {"$type": "Duration", "_value": "P1Y14DT16H12M0.5S"}, {"$type": "Point", "_value": "SRID=4326;POINT (1.0 2.0)"}, {"$type": "Point", "_value": "SRID=9157;POINT Z (1.0 2.0 3.0)"}, {"$type": "Vector", "_value": {"coordinatesType": "FLOAT32", "coordinates": ["1", "2.1"]}}, {"$type": "Vector", "_value": {"coordinatesType": "INT16", "coordinates": ["300"]}}, {"$type": "UUID", "_value": "123e4567-e89b-42d3-a456-426614174000"}]}}}'
- contentType: application/vnd.neo4j.query.v1.2
  body: '{"statement": "RETURN $all AS all", "parameters": {"all": {"$type": "List", "_value": [{"$type": "Null", "_value": null}, {"$type": "Boolean", "_value": true}, {"$type": "Integer", "_value": "-9223372036854775808"}, {"$type": "Integer", "_value": 1}, {"$type": "Float", "_value": "NaN"}, {"$type": "Float", "_value": "1.5"}, {"$type": "String", "_value": "é"}, {"$type": "Base64", "_value": "AQI="}, {"$type": "List", "_value": [{"$type": "Integer", "_value": "1"}]}, {"$type": "Map", "_value": {"$type": {"$type": "String", "_value": "x"}}}, {"$type": "Date", "_value": "2020-01-02"}, {"$type": "Time", "_value": "12:00:01+01:00"}, {"$type": "LocalTime", "_value": "12:00:01.5"}, {"$type": "LocalDateTime", "_value": "2020-01-02T03:04:05"}, {"$type": "OffsetDateTime", "_value": "2020-01-02T03:04:05-08:00"}, {"$type": "ZonedDateTime", "_value": "2020-07-02T03:04:05+02:00[Europe/Paris]"}, {"$type": "Duration", "_value": "P1Y14DT16H12M0.5S"}, {"$type": "Point", "_value": "SRID=4326;POINT (1.0 2.0)"}, {"$type": "Point", "_value": "SRID=9157;POINT Z (1.0 2.0 3.0)"}, {"$type": "Vector", "_value": {"coordinatesType": "FLOAT32", "coordinates": ["1", "2.1"]}}, {"$type": "Vector", "_value": {"coordinatesType": "INT16", "coordinates": ["300"]}}, {"$type": "UUID", "_value": "123e4567-e89b-42d3-a456-426614174000"}]}}}'
plain parameters:
- accept: application/vnd.neo4j.query
  body: '{"statement": "RETURN $all AS all", "parameters": {"all": [1, 1.0, 100.0, "2020-01-02", null, true, {"$type": "x"}, [[]]]}}'
malformed typed parameters:
- contentType: application/vnd.neo4j.query
  body: '{"statement": "RETURN $a", "parameters": {"a": 1}}'
- contentType: application/vnd.neo4j.query
  body: '{"statement": "RETURN $a", "parameters": {"a": {"$type": "Integer", "_value": "x"}}}'
- contentType: application/vnd.neo4j.query
  body: '{"statement": "RETURN $a", "parameters": {"a": {"$type": "Date", "_value": "soon"}}}'
- contentType: application/vnd.neo4j.query
  body: '{"statement": "RETURN $a", "parameters": {"a": {"$type": "Nope", "_value": "x"}}}'
- contentType: application/vnd.neo4j.query
  body: '{"statement": "RETURN $a", "parameters": {"a": {"$type": "Node", "_value": {}}}}'
- contentType: application/vnd.neo4j.query
  body: '{"statement": "RETURN $a", "parameters": {"a": {"$type": "Vector", "_value": {"coordinatesType": "INT8", "coordinates": ["1"]}}}}'
choosing a format:
- accept: '*/*'
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- accept: 'application/*'
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- accept: application/jsonl
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- accept: application/vnd.neo4j.query.v1.1+jsonl
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- accept: 'text/html, application/json;q=0.1, application/vnd.neo4j.query;q=0.9'
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- accept: text/html
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- contentType: text/plain
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- contentType: application/json; charset=utf-8
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
counters:
- body: '{"statement": "CREATE (:Buoy {n: 1})"}'
- body: '{"statement": "MATCH (b:Buoy) SET b:Lit REMOVE b:Buoy", "includeCounters": true}'
- body: '{"statement": "MATCH (b:Lit) DELETE b", "includeCounters": true}'
- body: '{"statement": "RETURN 1", "includeCounters": true}'
- body: '{"statement": "CREATE INDEX by_name FOR (b:Berth) ON (b.name)", "includeCounters": true}'
- body: '{"statement": "DROP INDEX by_name", "includeCounters": true}'
notifications:
- body: '{"statement": "MATCH (n:Nowhere) RETURN n"}'
- body: '{"statement": "MATCH (n:Nowhere) RETURN n", "notificationsFilter": {"minimumSeverityLevel": "OFF"}}'
- body: '{"statement": "MATCH (n:Nowhere) RETURN n", "notificationsFilter": {"disabledCategories": ["UNRECOGNIZED"]}}'
plans:
- body: '{"statement": "EXPLAIN MATCH (n) RETURN n"}'
- body: '{"statement": "PROFILE RETURN 1 AS one"}'
statements that are refused:
- body: '{"statement": "RETURN 1 +"}'
- accept: application/jsonl
  body: '{"statement": "RETURN 1 +"}'
- body: '{"statement": "RETURN $missing"}'
- body: '{"statement": "CREATE ()", "accessMode": "READ"}'
- body: '{"statement": "RETURN 1", "accessMode": "read"}'
statements that fail as they run:
- body: '{"statement": "UNWIND [0] AS x RETURN 1 / x AS y"}'
- accept: application/vnd.neo4j.query
  body: '{"statement": "UNWIND [0] AS x RETURN 1 / x AS y"}'
- accept: application/jsonl
  body: '{"statement": "UNWIND [0] AS x RETURN 1 / x AS y"}'
- body: '{"statement": "UNWIND [0] AS x CREATE ({y: 1 / x})"}'
malformed bodies:
- body: ''
- body: '{}'
- body: '{"statement": ""}'
- body: '{'
- body: '[]'
- body: '{"statement": "RETURN 1", "limit": 1}'
- body: '{"statement": "RETURN 1", "parameters": [1]}'
- body: '{"statement": "RETURN 1", "accessMode": "both"}'
- body: '{"statement": "RETURN $a", "parameters": {"a": 99999999999999999999}}'
wrong places:
- graph: absent
  body: '{"statement": "RETURN 1"}'
- graph: absent
  path: /tx
  body: '{}'
- method: GET
- path: /elsewhere
  body: '{}'
- path: /tx/unknown
  body: '{}'
a transaction that commits:
- path: /tx
  body: '{"statement": "CREATE (:Tug) RETURN 1 AS one", "includeCounters": true}'
- body: '{"statement": "MATCH (t:Tug) RETURN count(t) AS tugs", "notificationsFilter": {"minimumSeverityLevel": "OFF"}}'
- path: /tx/TX
  body: '{}'
- path: /tx/TX
  body: '{"statement": "CREATE (:Tug)"}'
- path: /tx/TX/commit
  body: '{"statement": "CREATE (:Tug) RETURN 3 AS three"}'
- body: '{"statement": "MATCH (t:Tug) RETURN count(t) AS tugs", "notificationsFilter": {"minimumSeverityLevel": "OFF"}}'
- path: /tx/TX
  body: '{}'
- body: '{"statement": "MATCH (t:Tug) DELETE t"}'
a transaction that is deleted:
- path: /tx
  body: '{"statement": "CREATE (:Tug)"}'
- method: DELETE
  path: /tx/TX
- body: '{"statement": "MATCH (t:Tug) RETURN count(t) AS tugs", "notificationsFilter": {"minimumSeverityLevel": "OFF"}}'
- method: DELETE
  path: /tx/TX
a transaction that fails:
- path: /tx
  body: '{"statement": "CREATE (:Tug)"}'
- path: /tx/TX
  body: '{"statement": "UNWIND [0] AS x RETURN 1 / x AS y"}'
- path: /tx/TX/commit
  body: '{}'
- body: '{"statement": "MATCH (t:Tug) RETURN count(t) AS tugs", "notificationsFilter": {"minimumSeverityLevel": "OFF"}}'
an empty transaction in lines:
- path: /tx
  accept: application/jsonl
  body: '{}'
- path: /tx/TX
  accept: application/jsonl
  body: '{"statement": "UNWIND [1, 2] AS x RETURN x"}'
- path: /tx/TX/commit
  accept: application/jsonl
  body: ''
