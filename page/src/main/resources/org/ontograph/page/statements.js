// The statements that the page writes for its user. Stored values reach them only as parameters.

import { quoted } from "./values.js";

/** @import {Schema} from "./schema.js" */
/** @typedef {{type: string, outgoing: boolean, count: number}} Neighbours a node's relationships of one kind */

/** How many nodes a click brings. */
export const FEW = 25;

export const NODES_BY_ID = "MATCH (n) WHERE elementId(n) IN $ids RETURN n";

export const RELATIONSHIPS_AMONG = `
  MATCH (a) WHERE elementId(a) IN $ids WITH collect(a) AS nodes
  UNWIND nodes AS a MATCH (a)-[r]->(b) WHERE b IN nodes RETURN r LIMIT $limit`;

export const COUNT_NEIGHBOURS = `
  MATCH (n) WHERE elementId(n) = $id MATCH (n)-[r]-()
  RETURN type(r) AS type, startNode(r) = n AS outgoing, count(*) AS count ORDER BY type, outgoing`;

/** @param {string} label */
export function someNodes(label) {
  return `MATCH (n:${quoted(label)}) RETURN n LIMIT ${FEW}`;
}

/** @param {string} type @param {string} [source] @param {string} [target] */
export function someRelationships(type, source, target) {
  const [from, to] = [source, target].map((label) => (label === undefined ? "" : ":" + quoted(label)));
  return `MATCH p = (${from})-[:${quoted(type)}]->(${to}) RETURN p LIMIT ${FEW}`;
}

/** Up to `limit` relationships of each kind that are not among `$shown`. @param {Neighbours[]} kinds @param {number} limit */
export function moreNeighbours(kinds, limit) {
  const branches = kinds.map(({ type, outgoing }) => {
    const step = outgoing ? `-[r:${quoted(type)}]->` : `<-[r:${quoted(type)}]-`;
    return `MATCH (n) WHERE elementId(n) = $id MATCH (n)${step}(m)
      WHERE NOT elementId(r) IN $shown RETURN r, m LIMIT ${limit}`;
  });
  return branches.join(" UNION ALL ");
}

/**
 * Nodes that have `$text` in a string or as a key, those of small labels first.
 * @param {Schema} schema
 */
export function search(schema) {
  const branches = schema.labels.toReversed().flatMap((label) => {
    const tests = label.properties.flatMap(({ name, type, key }) => {
      const value = `toLower(toStringOrNull(n.${quoted(name)}))`;
      if (type === "string") return [`${value} CONTAINS $text`];
      return key || /id$/i.test(name) ? [`${value} = $text`] : [];
    });
    return tests.length ? [`MATCH (n:${quoted(label.name)}) WHERE ${tests.join(" OR ")} RETURN n LIMIT ${FEW}`] : [];
  });
  return branches.length ? `CALL () { ${branches.join(" UNION ")} } RETURN n LIMIT ${FEW}` : undefined;
}
