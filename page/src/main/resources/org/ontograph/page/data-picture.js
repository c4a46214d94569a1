// Nodes and relationships as a picture, which grows as nodes are expanded.

import { byLabel, byProperty } from "./colours.js";
import { entry, find, make } from "./dom.js";
import { COUNT_NEIGHBOURS, FEW, moreNeighbours, NODES_BY_ID, RELATIONSHIPS_AMONG } from "./statements.js";
import { caption, counted, entitiesIn, shortened } from "./values.js";

/** @import {Client} from "./api.js" */
/** @import {Canvas} from "./canvas.js" */
/** @import {Colouring} from "./colours.js" */
/** @import {Schema} from "./schema.js" */
/** @import {Neighbours} from "./statements.js" */
/** @import {Entities, GraphNode, Relationship} from "./values.js" */

const MAX_NODES = 2000;
const MAX_RELATIONSHIPS = 6000;
const MAX_KINDS_AT_ONCE = FEW;
const BY_LABEL = "";
const BY_PROPERTY = ".";

export class DataPicture {
  /** @type {Map<string, GraphNode>} */
  nodes = new Map();
  /** @type {Map<string, Relationship>} */
  relationships = new Map();
  /** The degree of each node that has been expanded. @type {Map<string, number>} */
  #degrees = new Map();
  #canvas;
  #client;
  #schema;

  /** @param {Canvas} canvas @param {Client} client @param {Schema} schema */
  constructor(canvas, client, schema) {
    this.#canvas = canvas;
    this.#client = client;
    this.#schema = schema;
  }

  /**
   * Draws a result. Relationships get the nodes that they lack, and bare nodes the relationships between them.
   * @param {Entities} found @param {AbortSignal} signal
   * @returns {Promise<string | undefined>} a note, if not all was drawn
   */
  async draw(found, signal) {
    if (found.relationships.size === 0 && found.nodes.size > 1) {
      const parameters = { ids: [...found.nodes.keys()].slice(0, MAX_NODES), limit: MAX_RELATIONSHIPS + 1 };
      found.relationships = (await this.#fetch(RELATIONSHIPS_AMONG, parameters, signal)).relationships;
    }
    const lacking = new Set([...found.relationships.values()].flatMap(ends).filter((id) => !found.nodes.has(id)));
    if (lacking.size > 0) {
      const { nodes } = await this.#fetch(NODES_BY_ID, { ids: [...lacking].slice(0, MAX_NODES + 1) }, signal);
      nodes.forEach((node, id) => found.nodes.set(id, node));
    }
    return this.#add(found, undefined, signal);
  }

  /**
   * A node's relationships by kind, each with the number that the picture has.
   * @param {string} id @param {AbortSignal} [signal]
   * @returns {Promise<(Neighbours & {shown: number})[]>}
   */
  async neighbours(id, signal) {
    const rows = /** @type {[string, boolean, number][]} */ (await this.#client.read(COUNT_NEIGHBOURS, signal, { id }));
    const drawn = this.#touching(id);
    return rows.map(([type, outgoing, count]) => {
      const shown = drawn.filter((each) => each._type === type && (each._start_node_element_id === id) === outgoing);
      return { type, outgoing, count, shown: shown.length };
    });
  }

  /**
   * Adds a few more of a node's neighbours: of one kind, or a share of each.
   * @param {string} id @param {Neighbours | undefined} kind @param {AbortSignal} signal
   */
  async expand(id, kind, signal) {
    const all = await this.neighbours(id, signal);
    const remaining = all.reduce((sum, each) => sum + each.count - each.shown, 0);
    const kinds = kind ? [kind] : all.filter((each) => each.shown < each.count).slice(0, MAX_KINDS_AT_ONCE);
    this.#degrees.set(
      id,
      all.reduce((sum, each) => sum + each.count, 0),
    );
    if (kinds.length === 0) return undefined;
    const statement = moreNeighbours(kinds, remaining <= FEW ? FEW : Math.ceil(FEW / kinds.length));
    const shown = this.#touching(id).map((each) => each._element_id);
    return this.#add(await this.#fetch(statement, { id, shown }, signal), id, signal);
  }

  /** Colours the nodes as the menu says. @param {Schema} schema a newer one, after a write */
  recolour(schema = this.#schema) {
    this.#schema = schema;
    const colouring = this.#colouring([...this.nodes.values()]);
    this.#canvas.update([...this.nodes].map(([id, node]) => [id, { colour: colouring.of(node) }]));
    this.#showLegend(colouring);
  }

  /** @param {Colouring} colouring */
  #showLegend(colouring) {
    const lines = colouring.legend.map(({ name, count, colour }) =>
      make("li", {}, ...entry(name, count === undefined ? "" : counted(count), colour)),
    );
    find("ul", "legend").replaceChildren(...lines);
  }

  /** @param {Entities} found @param {string | undefined} near @param {AbortSignal} signal */
  async #add(found, near, signal) {
    const newNodes = [...found.nodes].filter(([id]) => !this.nodes.has(id));
    const nodes = new Map(newNodes.slice(0, MAX_NODES - this.nodes.size));
    const drawable = [...found.relationships].filter(
      ([id, each]) => !this.relationships.has(id) && ends(each).every((end) => nodes.has(end) || this.nodes.has(end)),
    );
    const relationships = drawable.slice(0, MAX_RELATIONSHIPS - this.relationships.size);
    const all = [...this.nodes.values(), ...nodes.values()];
    this.#offerKeys(all);
    const colouring = this.#colouring(all);
    await this.#canvas.add(
      [...nodes].map(([id, node]) => ({ id, caption: captionLine(node), colour: colouring.of(node) })),
      relationships.map(([id, each]) => {
        const [source, target] = ends(each);
        return { id, source, target, caption: shortened(each._type, 24) };
      }),
      { spacing: all.length > 300 ? 60 : 175, near, signal },
    );
    nodes.forEach((node, id) => this.nodes.set(id, node));
    relationships.forEach(([id, each]) => this.relationships.set(id, each));
    if (near === undefined) this.#showLegend(colouring);
    else this.recolour();
    this.#markHubs();
    if (nodes.size === newNodes.length && relationships.length === drawable.length) return undefined;
    const limits = `${counted(MAX_NODES, "node")} and ${counted(MAX_RELATIONSHIPS, "relationship")}`;
    return `The picture is cut: it holds at most ${limits}.`;
  }

  #markHubs() {
    for (const [id, degree] of this.#degrees) {
      const [node, hidden] = [this.nodes.get(id), degree - this.#touching(id).length];
      const more = hidden > 0 ? `\n+${counted(hidden)} more` : "";
      if (node) this.#canvas.update([[id, { caption: captionLine(node) + more }]]);
    }
  }

  /** @param {GraphNode[]} nodes */
  #offerKeys(nodes) {
    const menu = find("select", "colour-by");
    const chosen = menu.value;
    const keys = [...new Set(nodes.flatMap((node) => Object.keys(node._properties)))].sort();
    menu.replaceChildren(
      make("option", { value: BY_LABEL }, "Label"),
      ...keys.map((key) => make("option", { value: BY_PROPERTY + key }, key)),
    );
    menu.value = chosen;
    if (menu.selectedIndex < 0) menu.value = BY_LABEL;
  }

  /** @param {GraphNode[]} nodes */
  #colouring(nodes) {
    const chosen = find("select", "colour-by").value;
    return chosen === BY_LABEL ? byLabel(nodes, this.#schema) : byProperty(nodes, chosen.slice(BY_PROPERTY.length));
  }

  /** @param {string} id */
  #touching(id) {
    return [...this.relationships.values()].filter((each) => ends(each).includes(id));
  }

  /** @param {string} statement @param {object} parameters @param {AbortSignal} signal */
  async #fetch(statement, parameters, signal) {
    return entitiesIn((await this.#client.run(statement, signal, JSON.stringify(parameters), "READ")).rows);
  }
}

/** @param {Relationship} relationship */
function ends(relationship) {
  return [relationship._start_node_element_id, relationship._end_node_element_id];
}

/** @param {GraphNode} node */
function captionLine(node) {
  return shortened(caption(node), 20).replace(/\s+/g, " ");
}
