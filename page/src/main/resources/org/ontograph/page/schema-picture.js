// The schema as a picture: a shape for each label, and an arrow for each way in which a type joins two.

import { labelColour } from "./colours.js";
import { someNodes, someRelationships } from "./statements.js";
import { counted, shortened } from "./values.js";

/** @import {Arrow, Canvas} from "./canvas.js" */
/** @import {Schema} from "./schema.js" */

const MAX_LABELS = 300;
const MAX_LINKS = 2000;

/**
 * @param {Canvas} canvas @param {Schema} schema @param {AbortSignal} signal
 * @returns {Promise<{statements: Map<string, string>, cut: boolean}>} with the statement that each id stands for
 */
export async function drawSchema(canvas, schema, signal) {
  /** @type {Map<string, string>} */
  const statements = new Map();
  const labels = schema.labels.slice(0, MAX_LABELS);
  const idOf = (/** @type {string} */ label) => "label " + label;
  const shapes = labels.map(({ name, count }) => {
    statements.set(idOf(name), someNodes(name));
    const caption = `${shortened(name, 30)}\n${counted(count)}`;
    return { id: idOf(name), caption, colour: labelColour(schema, name) };
  });
  /** @type {Arrow[]} */
  const arrows = schema.links
    .filter((link) => statements.has(idOf(link.source)) && statements.has(idOf(link.target)))
    .slice(0, MAX_LINKS)
    .map(({ source, type, target, count }, at) => {
      statements.set("link " + at, someRelationships(type, source, target));
      const caption = shortened(type, 30) + (count === undefined ? "" : ` ${counted(count)}`);
      return { id: "link " + at, source: idOf(source), target: idOf(target), caption };
    });
  const cut = labels.length < schema.labels.length || arrows.length === MAX_LINKS;
  for (const [label, wider] of schema.within) {
    for (const nearest of wider.slice(-1)) {
      arrows.push({
        id: "within " + label,
        source: idOf(label),
        target: idOf(nearest),
        caption: "is also",
        dashed: true,
      });
    }
  }
  await canvas.add(shapes, arrows, { spacing: 230, signal });
  return { statements, cut };
}
