// The panel beside the picture, with one node's or relationship's properties.

import { entry, find, listButton, make } from "./dom.js";
import { caption, counted, shortened, text } from "./values.js";

/** @import {DataPicture} from "./data-picture.js" */
/** @import {Neighbours} from "./statements.js" */
/** @import {Properties} from "./values.js" */

const MAX_VALUE_LENGTH = 5000;
const panel = find("aside", "inspector");

/**
 * Shows the entity with an id, or hides the panel if the picture has none.
 * @param {DataPicture | undefined} picture
 * @param {string} id
 * @param {(kind?: Neighbours) => void} expand
 */
export async function inspect(picture, id, expand) {
  const [node, relationship] = [picture?.nodes.get(id), picture?.relationships.get(id)];
  panel.hidden = !node && !relationship;
  if (relationship) {
    panel.replaceChildren(...heading(relationship._type, "Relationship"), ...details(id, relationship._properties));
  } else if (picture && node) {
    const neighbours = make("div");
    const labels = node._labels.map((label) => ":" + label).join(" ");
    panel.replaceChildren(...heading(caption(node), labels), neighbours, ...details(id, node._properties));
    const kinds = await picture.neighbours(id);
    const remaining = kinds.reduce((sum, kind) => sum + kind.count - kind.shown, 0);
    const lines = kinds.map((kind) =>
      listButton(
        kind.type,
        kind.shown < kind.count ? () => expand(kind) : undefined,
        entry(`${kind.outgoing ? "→" : "←"} ${kind.type}`, `${counted(kind.shown)} of ${counted(kind.count)}`),
      ),
    );
    const offer = remaining > 0 ? `Expand (${counted(remaining)} more)` : "Nothing more to expand";
    neighbours.append(
      make("button", { onclick: () => expand(), disabled: remaining <= 0 }, offer),
      ...(lines.length ? [make("h2", {}, "Relationships shown"), make("ul", {}, ...lines)] : []),
    );
  }
}

export function closeInspector() {
  panel.hidden = true;
}

/** @param {string} title @param {string} kind */
function heading(title, kind) {
  return [make("h3", {}, shortened(title, 120)), make("p", { className: "quiet" }, kind)];
}

/** @param {string} id @param {Properties} properties */
function details(id, properties) {
  const pairs = Object.entries(properties).map(([key, value]) => [key, shortened(text(value), MAX_VALUE_LENGTH)]);
  pairs.sort(([a], [b]) => a.localeCompare(b)).push(["element id", id]);
  const terms = pairs.flatMap(([key, value]) => [make("dt", {}, key), make("dd", {}, value)]);
  return [make("h2", {}, "Properties"), make("dl", {}, ...terms)];
}
