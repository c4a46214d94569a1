# Model-written cases of vectors and UUIDs as values, with the answers recorded from Neo4j 2026.10.
cases:
- name: vector makes each type
  steps:
  - run: CYPHER 25 UNWIND [vector([1.9, -1.9], 2, INT8), vector([1], 1, INTEGER16), vector([1], 1, INT32), vector([9007199254740], 1, SIGNED INTEGER), vector([0.1, 1e20], 2, FLOAT32 NOT NULL), vector(' [1, 2e0] ', 2, FLOAT)] AS v RETURN toString(v), valueType(v), size(v), vector_dimension_count(v), toFloatList(v), toIntegerList(v)
    columns:
    - toString(v)
    - valueType(v)
    - size(v)
    - vector_dimension_count(v)
    - toFloatList(v)
    - toIntegerList(v)
    rows:
    - "'vector([0.1, 1.0E20], 2, FLOAT32)' | 'VECTOR<FLOAT32 NOT NULL>(2) NOT NULL' | 2 | 2 | [0.10000000149, 1.00000002e+20] | [0, 9223372036854775807]"
    - "'vector([1, -1], 2, INTEGER8)' | 'VECTOR<INTEGER8 NOT NULL>(2) NOT NULL' | 2 | 2 | [1.0, -1.0] | [1, -1]"
    - "'vector([1.0, 2.0], 2, FLOAT64)' | 'VECTOR<FLOAT NOT NULL>(2) NOT NULL' | 2 | 2 | [1.0, 2.0] | [1, 2]"
    - "'vector([1], 1, INTEGER16)' | 'VECTOR<INTEGER16 NOT NULL>(1) NOT NULL' | 1 | 1 | [1.0] | [1]"
    - "'vector([1], 1, INTEGER32)' | 'VECTOR<INTEGER32 NOT NULL>(1) NOT NULL' | 1 | 1 | [1.0] | [1]"
    - "'vector([9007199254740], 1, INTEGER64)' | 'VECTOR<INTEGER NOT NULL>(1) NOT NULL' | 1 | 1 | [9007199254700.0] | [9007199254740]"
  - run: RETURN vector(null, 1, INT8) AS a, vector([1], null, INT8) AS b, 'a' + vector([1], 1, INT8) AS c
    columns:
    - a
    - b
    - c
    rows:
    - null | null | 'avector([1], 1, INTEGER8)'
  - run: CYPHER 25 RETURN vector([128], 1, INT8)
    error: Neo.ClientError.Statement.ArithmeticError
  - run: CYPHER 25 RETURN vector([1e40], 1, FLOAT32)
    error: Neo.ClientError.Statement.ArgumentError
  - run: CYPHER 25 RETURN vector([1e40], 1, INT64)
    error: Neo.ClientError.Statement.ArithmeticError
  - run: CYPHER 25 RETURN vector([1, null], 2, INT8)
    error: Neo.ClientError.Statement.TypeError
  - run: CYPHER 25 RETURN vector([1], 2, INT8)
    error: Neo.ClientError.Statement.TypeError
  - run: CYPHER 25 RETURN vector([], 0, INT8)
    error: Neo.ClientError.Statement.SyntaxError
  - run: CYPHER 25 UNWIND [5000] AS d RETURN vector(range(1, d), d, INT)
    error: Neo.ClientError.Statement.ArgumentError
  - run: CYPHER 25 RETURN vector('[1,a]', 2, INT8)
    error: Neo.ClientError.Statement.TypeError
  - run: CYPHER 25 RETURN vector([1], 1, FLOAT16)
    error: Neo.ClientError.Statement.SyntaxError
- name: a driver of Bolt 5 gets a map in place of a vector or a UUID
  steps:
  - run: CYPHER 25 RETURN vector([1, 2], 2, INT8) AS a, [uuid(1, 2)] AS b
    columns:
    - a
    - b
    rows:
    - '{originalType: ''VECTOR(2, INTEGER8)'', reason: ''UNKNOWN_TYPE''} | [{originalType: ''UUID'', reason: ''UNKNOWN_TYPE''}]'
- name: vectors compare and sort
  steps:
  - run: CYPHER 25 RETURN vector([1], 1, INT8) = vector([1], 1, INT8) AS a, vector([1], 1, INT8) = vector([1], 1, INT16) AS b, vector([1], 1, INT8) = [1] AS c, vector([1], 1, INT8) < vector([2], 1, INT8) AS d, vector([1], 1, INT8) <= vector([1], 1, INT8) AS e
    columns:
    - a
    - b
    - c
    - d
    - e
    rows:
    - true | false | false | null | true
  - run: 'CYPHER 25 UNWIND [vector([2], 1, INT8), vector([1, 1], 2, INT8), vector([1], 1, FLOAT32), vector([1], 1, FLOAT64), vector([0], 1, INT64), vector([-1], 1, INT8), vector([2], 1, INT8), 1, ''a'', true, uuid(1, 1), uuid(-1, 1), [1], point({x: 1, y: 1})] AS x WITH DISTINCT x ORDER BY x RETURN collect(toString(x)), valueType(collect(x))'
    columns:
    - collect(toString(x))
    - valueType(collect(x))
    rows:
    - '[''[1]'', ''vector([-1], 1, INTEGER8)'', ''vector([2], 1, INTEGER8)'', ''vector([1, 1], 2, INTEGER8)'', ''vector([0], 1, INTEGER64)'', ''vector([1.0], 1, FLOAT32)'', ''vector([1.0], 1, FLOAT64)'', "point({x: 1.0, y: 1.0, crs: ''cartesian''})", ''a'', ''true'', ''00000000-0000-0001-0000-000000000001'', ''ffffffff-ffff-ffff-0000-000000000001'', ''1''] | ''LIST<BOOLEAN NOT NULL | STRING NOT NULL
      | UUID NOT NULL | INTEGER NOT NULL | POINT NOT NULL | VECTOR<INTEGER8 NOT NULL>(1) NOT NULL | VECTOR<INTEGER8 NOT NULL>(2) NOT NULL | VECTOR<INTEGER NOT NULL>(1) NOT NULL | VECTOR<FLOAT32 NOT NULL>(1) NOT NULL | VECTOR<FLOAT NOT NULL>(1) NOT NULL | LIST<INTEGER NOT NULL> NOT NULL> NOT NULL'''
- name: vectors have types
  steps:
  - run: 'CYPHER 25 WITH vector([1, 2], 2, INT8) AS v RETURN v IS :: VECTOR AS a, v IS :: VECTOR(2) AS b, v IS :: VECTOR<INT8> AS c, v IS :: VECTOR<INT8>(3) AS d, v IS :: VECTOR(2, INT16) AS e, v IS :: LIST<ANY> AS f, null IS :: VECTOR<INT8> AS g, v IS :: PROPERTY VALUE AS h, [v] IS :: PROPERTY VALUE AS i, [1] IS :: VECTOR AS j'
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
    - j
    rows:
    - true | true | true | false | false | false | true | true | false | false
  - run: CYPHER 25 WITH vector([1, 2], 2, INT8) AS v RETURN v[0]
    error: Neo.ClientError.Statement.SyntaxError
- name: vectors are measured
  steps:
  - run: CYPHER 25 WITH vector([1.1, 2, 3], 3, FLOAT64) AS a, vector([2, 2, 5], 3, INT8) AS b RETURN vector_distance(a, b, EUCLIDEAN), vector_distance(a, b, EUCLIDEAN_SQUARED), vector_distance(a, b, MANHATTAN), vector_distance(a, b, COSINE), vector_distance(a, b, DOT), vector_distance(a, b, HAMMING), vector_norm(a, EUCLIDEAN), vector_norm(a, MANHATTAN), vector.similarity.cosine(a, b), vector.similarity.euclidean(a,
      [2, 2, 5])
    columns:
    - vector_distance(a, b, EUCLIDEAN)
    - vector_distance(a, b, EUCLIDEAN_SQUARED)
    - vector_distance(a, b, MANHATTAN)
    - vector_distance(a, b, COSINE)
    - vector_distance(a, b, DOT)
    - vector_distance(a, b, HAMMING)
    - vector_norm(a, EUCLIDEAN)
    - vector_norm(a, MANHATTAN)
    - vector.similarity.cosine(a, b)
    - vector.similarity.euclidean(a, [2, 2, 5])
    rows:
    - 2.1931712627 | 4.8099999428 | 2.9000000954 | 0.021001875401 | -21.200000763 | 2.0 | 3.7696154118 | 6.0999999046 | 0.9894990921 | 0.17211703956
  - run: CYPHER 25 UNWIND range(1, 12) AS i WITH vector([i, -2.5, 3.3, i * i], 4, FLOAT32) AS a, vector([2, i, 5, -1], 4, INT) AS b RETURN round(vector_distance(a, b, COSINE), 6), vector_distance(a, b, EUCLIDEAN)
    columns:
    - round(vector_distance(a, b, COSINE), 6)
    - vector_distance(a, b, EUCLIDEAN)
    rows:
    - 0.3842 | 4.4877610207
    - 0.676378 | 6.9382996559
    - 0.90718 | 11.581882477
    - 1.013006 | 18.388584137
    - 1.057425 | 27.278930664
    - 1.070011 | 146.07580566
    - 1.073634 | 123.08590698
    - 1.075402 | 38.211776733
    - 1.077169 | 102.09867859
    - 1.080256 | 83.115219116
    - 1.081544 | 51.167762756
    - 1.082187 | 66.137283325
  - run: CYPHER 25 RETURN vector_distance(vector([0], 1, INT8), vector([1], 1, INT8), COSINE) AS a, vector_distance(null, vector([1], 1, INT8), DOT) AS b
    columns:
    - a
    - b
    rows:
    - nan | null
  - run: CYPHER 25 RETURN vector_distance(vector([0, 1], 2, INT8), vector([1], 1, INT8), DOT)
    error: Neo.ClientError.Statement.ArgumentError
  - run: CYPHER 25 RETURN vector_distance([1], [1], DOT)
    error: Neo.ClientError.Statement.SyntaxError
- name: UUIDs
  steps:
  - run: 'CYPHER 25 RETURN uuid(''550E8400-e29b-41d4-a716-446655440000'') = uuid(''550e8400-e29b-41d4-a716-446655440000'') AS a, toString(uuid(1, 2)) AS b, valueType(uuid()) AS c, uuid.mostSignificantBits(uuid(-1, 2)) AS d, uuid.leastSignificantBits(uuid(-1, 2)) AS e, uuid(1, 1) < uuid(1, 2) AS f, uuid(null) AS g, uuid(1, 1) = toString(uuid(1, 1)) AS h, [uuid()] IS :: PROPERTY VALUE AS i, uuid() = uuid()
      AS j, s''{uuid(0, 1)}'' AS k'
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
    - j
    - k
    rows:
    - true | '00000000-0000-0001-0000-000000000002' | 'UUID NOT NULL' | -1 | 2 | null | null | false | true | false | '00000000-0000-0000-0000-000000000001'
  - run: CYPHER 25 RETURN uuid('550e8400e29b41d4a716446655440000')
    error: Neo.ClientError.Statement.ArgumentError
