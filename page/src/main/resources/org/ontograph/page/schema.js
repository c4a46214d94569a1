// What a graph holds: its labels and types with their counts, and which labels each type joins.

import { quoted } from "./values.js";

/** @import {Client} from "./api.js" */
/**
 * @typedef {{name: string, type: string, key: boolean}} Property
 * @typedef {{name: string, count: number, properties: Property[]}} Kind a label or a relationship type
 * @typedef {{source: string, type: string, target: string, count?: number}} Link
 * @typedef {{labels: Kind[], types: Kind[], links: Link[], within: Map<string, string[]>, nodes: number,
 *   relationships: number}} Schema `within` gives the labels that a label's nodes carry too
 * @typedef {Record<string, number>} Counts
 * @typedef {{labels: Counts, relTypes: Counts, relTypesCount: Counts, nodeCount: number, relCount: number}} Stats
 * @typedef {{name: string, properties: Property[]}[]} Described
 */

const DESCRIBE = `
  CALL apoc.meta.stats() YIELD stats, relTypesCount
  CALL ontograph.schema(1000000) YIELD value
  CALL db.schema.visualization() YIELD relationships
  RETURN stats {.*, relTypesCount}, value,
    [r IN relationships | {source: startNode(r).name, type: type(r), target: endNode(r).name}]`;

const SAMPLED_LABELS = 100;
const SAMPLED_NODES = 200;

/** @param {Client} client @param {AbortSignal} signal @returns {Promise<Schema>} */
export async function loadSchema(client, signal) {
  const [[stats, described, links]] =
    /** @type {[Stats, {entity_types: Described, relation_types: Described}, Link[]][]} */ (
      await client.read(DESCRIBE, signal)
    );
  const labels = kinds(stats.labels, described.entity_types);
  const within = await inclusions(client, signal, labels);
  return {
    labels,
    types: kinds(stats.relTypesCount, described.relation_types),
    links: telling(links, within, stats),
    within,
    nodes: stats.nodeCount,
    relationships: stats.relCount,
  };
}

/** The most numerous first. @param {Counts} counts @param {Described} described @returns {Kind[]} */
function kinds(counts, described) {
  const properties = new Map(described.map((kind) => [kind.name, kind.properties]));
  return Object.entries(counts)
    .map(([name, count]) => ({ name, count, properties: properties.get(name) ?? [] }))
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name));
}

/**
 * For each label, the more numerous ones that all of a sample of its nodes carry.
 * @param {Client} client @param {AbortSignal} signal @param {Kind[]} labels
 * @returns {Promise<Map<string, string[]>>}
 */
async function inclusions(client, signal, labels) {
  const names = labels.slice(0, SAMPLED_LABELS).map((label) => label.name);
  if (names.length < 2) return new Map();
  const samples = names.map(
    (name, at) => `MATCH (n:${quoted(name)}) WITH n LIMIT ${SAMPLED_NODES}
      RETURN ${at} AS at, collect(DISTINCT labels(n)) AS sets`,
  );
  const rows = /** @type {[number, string[][]][]} */ (await client.read(samples.join(" UNION ALL "), signal));
  return new Map(
    rows.map(([at, sets]) => [
      names[at],
      names.slice(0, at).filter((wider) => sets.length > 0 && sets.every((set) => set.includes(wider))),
    ]),
  );
}

/**
 * A relationship joins each label of one node to each of the other. Of a label and a wider one, this keeps the narrow
 * one if it accounts for all that the wide one has, and otherwise the wide one.
 * @param {Link[]} links @param {Map<string, string[]>} within @param {Stats} stats
 * @returns {Link[]}
 */
function telling(links, within, stats) {
  /** @param {"source" | "target"} end @param {string} label @param {string} type */
  const count = (end, label, type) =>
    stats.relTypes[end === "source" ? `(:${label})-[:${type}]->()` : `()-[:${type}]->(:${label})`] ?? 0;
  /** @param {Link} link @param {"source" | "target"} end */
  const tells = (link, end) => {
    const own = count(end, link[end], link.type);
    const hasWider = within.get(link[end])?.some((wider) => count(end, wider, link.type) > own);
    const hasNarrower = [...within].some(
      ([narrower, wider]) => wider.includes(link[end]) && count(end, narrower, link.type) === own,
    );
    return !hasWider && !hasNarrower;
  };
  return links
    .filter((link) => tells(link, "source") && tells(link, "target"))
    .map((link) => {
      const ends = [count("source", link.source, link.type), count("target", link.target, link.type)];
      // Each end is counted by itself, which is exact only if the other end leaves nothing out.
      return ends.includes(stats.relTypesCount[link.type]) ? { ...link, count: Math.min(...ends) } : link;
    });
}
