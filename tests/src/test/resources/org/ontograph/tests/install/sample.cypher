CREATE RANGE INDEX by_name FOR (n:Thing) ON (n.name);
CREATE INDEX by_pair FOR (n:Thing) ON (n.integer, n.float);
CREATE TEXT INDEX by_text FOR (n:Thing) ON (n.text);
CREATE POINT INDEX by_place FOR (n:Thing) ON (n.place);
CREATE INDEX by_weight FOR ()-[r:LINKS]-() ON (r.weight);
CREATE FULLTEXT INDEX words FOR (n:Thing) ON EACH [n.text];
CREATE FULLTEXT INDEX notes FOR ()-[r:LINKS]-() ON EACH [r.note];
CREATE VECTOR INDEX near FOR (n:Thing) ON n.embedding OPTIONS {indexConfig: {`vector.dimensions`: 200}};
CREATE CONSTRAINT one_code FOR (n:Thing) REQUIRE n.code IS UNIQUE;
CREATE CONSTRAINT has_name FOR (n:Thing) REQUIRE n.name IS NOT NULL;
CREATE CONSTRAINT keyed FOR (n:Keyed) REQUIRE (n.a, n.b) IS NODE KEY;
CREATE CONSTRAINT weighs FOR ()-[r:LINKS]-() REQUIRE r.weight IS :: FLOAT;
CREATE (a:Thing:Keyed {
    name: 'first', code: 1, a: 1, b: 'x', text: 'salt and pepper', embedding: [i IN range(1, 200) | i / 7.0],
    integer: -9223372036854775808, float: 1e20, whole: 1.0, negativeZero: -0.0, nan: 0.0 / 0.0, infinite: 1.0 / 0.0,
    boolean: true, unusual: 'nul \u0000 quote \' 라일락 😀', bytes: $bytes, empty: [], numbers: [1, 2], strings: ['a', ''],
    date: date('2024-02-29'), time: time('12:00:00.000000001+05:30'), localTime: localtime('23:59'),
    dateTime: datetime('2024-10-27T02:30+01:00[Europe/Stockholm]'), offsetTime: datetime('1969-12-31T23:59:59-08:00'),
    localDateTime: localdatetime('0001-01-01T00:00'), duration: duration('P1Y-2DT0.000000003S'),
    dates: [date('2000-01-01')], place: point({latitude: 55.6, longitude: 12.9}), space: point({x: 1, y: 2, z: 3})})
CREATE (b:Thing {name: 'second', code: 2, text: 'sugar and spice', embedding: [i IN range(1, 200) | 3.5 / i]})
CREATE (a)-[:LINKS {weight: 0.5, note: 'goes well with'}]->(b), (b)-[:LOOPS]->(b), ();
