// Usage: node driver.js URI... with NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE set. Prints each URI that works.
import assert from 'node:assert/strict';
import neo4j from 'neo4j-driver';

const { NEO4J_USERNAME, NEO4J_PASSWORD, NEO4J_DATABASE: database } = process.env;
const { Date: CypherDate, DateTime, Duration, Point } = neo4j.types;

const properties = {
  integer: 2n ** 62n,
  float: 0.1,
  text: '라일락 🌸',
  flags: [true, false],
  bytes: new Int8Array([-1, 0, 1]),
  day: new CypherDate(2024n, 2n, 29n),
  instant: new DateTime(2024n, 7n, 1n, 12n, 0n, 0n, 1n, 7200n, 'Europe/Berlin'),
  span: new Duration(14n, 3n, 5n, 7n),
  place: new Point(4326n, 127.5, 37.5),
  short: neo4j.vector(Int8Array.from([-128, 0, 127])),
  embedding: neo4j.vector(Float32Array.from({ length: 100 }, (_, i) => i / 7)),
};

for (const uri of process.argv.slice(2)) {
  const driver = neo4j.driver(uri, neo4j.auth.basic(NEO4J_USERNAME, NEO4J_PASSWORD), { useBigInt: true });
  const session = driver.session({ database, fetchSize: 100 });

  const created = await driver.executeQuery(
    'CREATE path = (a:Start)-[:TO]->(:End) SET a = $properties RETURN path', { properties }, { database });
  const path = created.records[0].get('path');
  assert.equal(created.summary.counters.updates().nodesCreated, 2);
  assert.equal(path.segments[0].relationship.type, 'TO');
  assert.deepEqual({ ...path.start.properties }, properties);

  const transaction = await session.beginTransaction();
  await transaction.run('MATCH (n) DETACH DELETE n');
  await transaction.rollback();
  const found = await session.executeRead((read) =>
    read.run('MATCH (n) WHERE elementId(n) = $id RETURN n', { id: path.start.elementId }));
  assert.deepEqual({ ...found.records[0].get('n').properties }, properties);

  let sum = 0n;
  for await (const row of session.run('UNWIND range(1, 1000) AS i RETURN i')) {
    sum += row.get('i');
  }
  assert.equal(sum, 500500n);
  await assert.rejects(async () => session.run('RETRUN 1'), { code: 'Neo.ClientError.Statement.SyntaxError' });

  await session.close();
  await driver.close();
  console.log(uri);
}
