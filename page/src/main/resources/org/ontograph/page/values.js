// The Query API's typed values, and their forms as text.

/**
 * @typedef {Record<string, Value>} Properties
 * @typedef {{_element_id: string, _labels: string[], _properties: Properties}} GraphNode
 * @typedef {{_element_id: string, _start_node_element_id: string, _end_node_element_id: string, _type: string,
 *   _properties: Properties}} Relationship
 * @typedef {{$type: "Null", _value: null} | {$type: "Boolean", _value: boolean}
 *   | {$type: "Integer" | "Float" | "String" | "Base64" | "Point" | "Duration" | "Date" | "Time" | "LocalTime"
 *     | "LocalDateTime" | "OffsetDateTime" | "ZonedDateTime" | "UUID", _value: string}
 *   | {$type: "Vector", _value: {coordinatesType: string, coordinates: string[]}}
 *   | {$type: "List" | "Path", _value: Value[]} | {$type: "Map", _value: Properties}
 *   | {$type: "Node", _value: GraphNode} | {$type: "Relationship", _value: Relationship}} Value
 * @typedef {{nodes: Map<string, GraphNode>, relationships: Map<string, Relationship>}} Entities
 */

const CAPTION_KEYS = [/^(name|title)$/i, /name$|title$|^label$|^subject$/i, /^(text|content|body|email)$/i];

/** @param {string} name a label, type or key, for use in a statement */
export function quoted(name) {
  // Cypher resolves \u escapes even between backticks.
  return /^[A-Za-z_]\w*$/.test(name) ? name : "`" + name.replaceAll("`", "``").replaceAll("\\u", "\\u005Cu") + "`";
}

/** @param {number} count @param {string} [noun] */
export function counted(count, noun) {
  const digits = count.toLocaleString("en");
  return noun ? `${digits} ${noun}${count === 1 ? "" : "s"}` : digits;
}

/** @param {string} text @param {number} length */
export function shortened(text, length) {
  return text.length <= length ? text : text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "") + "…";
}

/** @param {Value} value */
export function isNumber(value) {
  return value.$type === "Integer" || value.$type === "Float";
}

/** A string as it is, and any other value as a literal. @param {Value} value */
export function text(value) {
  return value.$type === "String" ? value._value : literal(value);
}

/** @param {Value} value @returns {string} */
function literal(value) {
  switch (value.$type) {
    case "String":
      return JSON.stringify(value._value);
    case "List":
      return `[${value._value.map(literal).join(", ")}]`;
    case "Vector":
      return `[${value._value.coordinates.join(", ")}]`;
    case "Map":
      return entries(value._value);
    case "Node":
      return `(${entity(value._value._labels, value._value._properties)})`;
    case "Relationship":
      return `[${entity([value._value._type], value._value._properties)}]`;
    case "Path":
      return value._value.map((step, at) => pathStep(step, value._value[at - 1])).join("");
    default:
      return String(value._value);
  }
}

/** @param {Properties} properties */
function entries(properties) {
  const pairs = Object.entries(properties).map(([key, value]) => `${quoted(key)}: ${literal(value)}`);
  return `{${pairs.join(", ")}}`;
}

/** @param {string[]} names @param {Properties} properties */
function entity(names, properties) {
  const written = names.map((name) => ":" + quoted(name)).join("");
  return Object.keys(properties).length ? `${written} ${entries(properties)}`.trim() : written;
}

/** @param {Value} step @param {Value} previous */
function pathStep(step, previous) {
  if (step.$type !== "Relationship" || previous.$type !== "Node") return literal(step);
  const forward = step._value._start_node_element_id === previous._value._element_id;
  return forward ? `-${literal(step)}->` : `<-${literal(step)}-`;
}

/** What a node is called: its most name-like property. @param {GraphNode} node */
export function caption(node) {
  const properties = Object.entries(node._properties);
  const strings = properties.filter(([, value]) => value.$type === "String");
  const [first, last] = [/^first_?name$/i, /^last_?name$/i].map((name) => strings.find(([key]) => name.test(key)));
  if (first && last) return `${text(first[1])} ${text(last[1])}`;
  const named = CAPTION_KEYS.map((name) => strings.find(([key]) => name.test(key))).find(Boolean);
  const best = named ?? properties.find(([key]) => key.toLowerCase() === "id") ?? strings[0] ?? properties[0];
  const label = node._labels[0] ?? "";
  if (!best) return label;
  return best[1].$type === "String" ? text(best[1]) : `${label} ${text(best[1])}`.trim();
}

/** Every node and relationship in some rows, however deep. @param {Value[][]} rows @returns {Entities} */
export function entitiesIn(rows) {
  /** @type {Entities} */
  const found = { nodes: new Map(), relationships: new Map() };
  /** @param {Value} value */
  const visit = (value) => {
    if (value.$type === "Node") found.nodes.set(value._value._element_id, value._value);
    else if (value.$type === "Relationship") found.relationships.set(value._value._element_id, value._value);
    else if (value.$type === "List" || value.$type === "Path") value._value.forEach(visit);
    else if (value.$type === "Map") Object.values(value._value).forEach(visit);
  };
  rows.forEach((row) => row.forEach(visit));
  return found;
}
