// Gives nodes their colours, by label or by a property.

import { isNumber, text } from "./values.js";

/** @import {GraphNode} from "./values.js" */
/** @import {Schema} from "./schema.js" */
/** @typedef {{of: (node: GraphNode) => string, legend: {name: string, count?: number, colour: string}[]}} Colouring */

/** Light enough for dark text, in either theme. */
const PALETTE = "#7db1f7 #f7ad66 #6fcfa2 #f394b3 #b9a0f0 #ecd062 #6ad0de #d1a07c #ef8a80 #b0d46c #9aa5e8 #e6abe0".split(
  " ",
);
const NONE = "#b4bcc9";
const LEGEND_LENGTH = 12;

/** Past the palette, hues follow the golden angle, which keeps neighbours apart. @param {number} rank */
function colourAt(rank) {
  return PALETTE[rank] ?? `hsl(${Math.round((rank * 137.5) % 360)}, 55%, ${62 + (rank % 3) * 8}%)`;
}

/** @param {Schema} schema @param {string} label */
export function labelColour(schema, label) {
  const rank = schema.labels.findIndex((each) => each.name === label);
  return rank < 0 ? NONE : colourAt(rank);
}

/** By each node's rarest label, which says most about it. @param {GraphNode[]} nodes @param {Schema} schema */
export function byLabel(nodes, schema) {
  const rarestFirst = schema.labels.map((label) => label.name).reverse();
  return byGroup(
    nodes,
    (node) => rarestFirst.find((name) => node._labels.includes(name)) ?? node._labels[0],
    (name, rank) => (rarestFirst.includes(name) ? labelColour(schema, name) : colourAt(rarestFirst.length + rank)),
  );
}

/** Floats, such as scores, run along a scale; any other value is a group. @param {GraphNode[]} nodes @param {string} key */
export function byProperty(nodes, key) {
  /** @param {GraphNode} node */
  const valueOf = (node) => (Object.hasOwn(node._properties, key) ? node._properties[key] : undefined);
  const values = nodes.flatMap((node) => valueOf(node) ?? []);
  if (values.every(isNumber) && values.some((value) => value.$type === "Float")) {
    return byScale(nodes, (node) => Number(valueOf(node)?._value));
  }
  const groupOf = (/** @type {GraphNode} */ node) => {
    const value = valueOf(node);
    return value && text(value);
  };
  return byGroup(nodes, groupOf, (_, rank) => colourAt(rank));
}

/**
 * @param {GraphNode[]} nodes
 * @param {(node: GraphNode) => string | undefined} groupOf
 * @param {(name: string, rank: number) => string} colourOf
 * @returns {Colouring}
 */
function byGroup(nodes, groupOf, colourOf) {
  const groups = [...Map.groupBy(nodes, groupOf)].sort(([, a], [, b]) => b.length - a.length);
  const colours = new Map(groups.map(([name], rank) => [name, name === undefined ? NONE : colourOf(name, rank)]));
  /** @type {Colouring["legend"]} */
  const legend = groups.slice(0, LEGEND_LENGTH).map(([name, members]) => ({
    name: name ?? "(none)",
    count: members.length,
    colour: colours.get(name) ?? NONE,
  }));
  if (groups.length > LEGEND_LENGTH) legend.push({ name: `and ${groups.length - LEGEND_LENGTH} more`, colour: "none" });
  return { of: (node) => colours.get(groupOf(node)) ?? NONE, legend };
}

/** @param {GraphNode[]} nodes @param {(node: GraphNode) => number} numberOf @returns {Colouring} */
function byScale(nodes, numberOf) {
  const numbers = nodes.map(numberOf).filter(Number.isFinite);
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  /** @param {number} number */
  const shade = (number) => {
    const share = (number - low) / (high - low || 1);
    return Number.isFinite(share) ? `hsl(${Math.round(215 + 150 * share) % 360}, 80%, 70%)` : NONE;
  };
  return {
    of: (node) => shade(numberOf(node)),
    legend: [high, low].map((number) => ({ name: String(Number(number.toPrecision(4))), colour: shade(number) })),
  };
}
