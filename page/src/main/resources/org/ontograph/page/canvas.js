// Draws shapes and arrows with Cytoscape. It knows nothing of what they stand for.

import cytoscape from "cytoscape";
import { breathe, find } from "./dom.js";
import { layOut } from "./layout.js";

/**
 * @typedef {{id: string, caption: string, colour: string}} Shape
 * @typedef {{id: string, source: string, target: string, caption: string, dashed?: boolean}} Arrow
 */

/** A picture of more elements is drawn as dots and bare lines, which is several times faster. */
const MAX_DETAILED = 500;
const ELEMENTS_PER_SLICE = 400;
const MAX_FITTED_ZOOM = 1.25;
const MARGIN = 36;

const FONT = "system-ui, sans-serif";
const FONT_SIZE = 12;
const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `${FONT_SIZE}px ${FONT}`;

/** @param {cytoscape.NodeSingular} node */
function captionLines(node) {
  return String(node.data("caption")).split("\n");
}

/** @param {string} name */
function themed(name) {
  return getComputedStyle(document.documentElement).getPropertyValue("--" + name);
}

/** @param {boolean} detailed @returns {cytoscape.StylesheetJson} */
function styles(detailed) {
  const text = { "font-family": FONT, "min-zoomed-font-size": detailed ? 5 : 9 };
  /** @type {cytoscape.Css.Edge} */
  const arrow = {
    ...text,
    "curve-style": "bezier",
    "control-point-step-size": 46,
    "loop-sweep": "-50deg",
    "target-arrow-shape": "triangle",
    "target-arrow-color": themed("edge"),
    label: "data(caption)",
    color: themed("quiet"),
    "font-size": 9,
    "text-wrap": "wrap",
    "text-rotation": "autorotate",
    "text-background-color": themed("paper"),
    "text-background-opacity": 1,
    "text-background-padding": "1px",
  };
  /** A caption inside its shape hides no arrow's head. @type {cytoscape.Css.Node} */
  const plate = {
    shape: "round-rectangle",
    "corner-radius": "14px",
    width: (node) => 20 + Math.max(8, ...captionLines(node).map((line) => ruler?.measureText(line).width ?? 0)),
    height: (node) => 14 + 14 * captionLines(node).length,
    color: "#101623",
    "text-valign": "center",
  };
  /** @type {cytoscape.Css.Node} */
  const dot = {
    width: 26,
    height: 26,
    color: themed("ink"),
    "text-valign": "bottom",
    "text-outline-color": themed("paper"),
    "text-outline-width": 2,
  };
  /** @type {cytoscape.Css.Node} */
  const node = {
    ...text,
    ...(detailed ? plate : dot),
    "background-color": "data(colour)",
    label: "data(caption)",
    "font-size": FONT_SIZE,
    "line-height": 1.15,
    "text-wrap": "wrap",
  };
  return [
    { selector: "node", style: node },
    {
      selector: "edge",
      style: { width: detailed ? 1.4 : 3, "line-color": themed("edge"), ...(detailed ? arrow : {}) },
    },
    { selector: "edge[?dashed]", style: { "line-style": "dashed" } },
    { selector: "node:selected", style: { "border-width": 3, "border-color": themed("ink") } },
    {
      selector: "edge:selected",
      style: { ...arrow, width: 3, "line-color": themed("accent"), "target-arrow-color": themed("accent") },
    },
  ];
}

export class Canvas {
  #detailed = true;
  #cy = cytoscape({
    container: find("div", "canvas"),
    style: styles(true),
    textureOnViewport: true,
    minZoom: 0.02,
    maxZoom: 4,
  });

  /**
   * @param {(id: string | undefined) => void} onClick with no id for the background
   * @param {(id: string) => void} onDoubleClick
   */
  constructor(onClick, onDoubleClick) {
    const cy = this.#cy;
    /** Cytoscape takes any two quick clicks for a double one, wherever they fall. @type {(string | undefined)[]} */
    let lastTwo = [];
    cy.on("tap", (event) => {
      lastTwo = [lastTwo[1], event.target === cy ? undefined : event.target.id()];
      onClick(lastTwo[1]);
    });
    cy.on("dbltap", "node", (event) => lastTwo[0] === lastTwo[1] && onDoubleClick(event.target.id()));
    matchMedia("(prefers-color-scheme: dark)").onchange = () => cy.style(styles(this.#detailed));
    find("button", "zoom-in").onclick = () => this.#zoomBy(1.4);
    find("button", "zoom-out").onclick = () => this.#zoomBy(1 / 1.4);
    find("button", "fit").onclick = () => this.fit();
  }

  clear() {
    this.#cy.elements().remove();
  }

  /**
   * Adds to the picture, and leaves what it has in place.
   * @param {Shape[]} shapes
   * @param {Arrow[]} arrows
   * @param {{spacing: number, near?: string, signal: AbortSignal}} placing `near` is where new shapes start from
   */
  async add(shapes, arrows, { spacing, near, signal }) {
    const cy = this.#cy;
    const origin = near === undefined ? undefined : cy.getElementById(near).position();
    const fixed = cy.nodes().map((node) => {
      const { x, y } = node.position();
      return { id: node.id(), x, y, fx: x, fy: y };
    });
    const places = await layOut(
      shapes.map((shape) => shape.id),
      fixed,
      arrows,
      { spacing, origin, signal },
    );
    this.#setDetailed(cy.elements().length + shapes.length + arrows.length <= MAX_DETAILED);
    const elements = [
      ...shapes.map((data, at) => ({ data, position: places[at] })),
      ...arrows.map((data) => ({ data })),
    ];
    for (let start = 0; start < elements.length; start += ELEMENTS_PER_SLICE) {
      if (start > 0) await breathe();
      signal.throwIfAborted();
      cy.add(elements.slice(start, start + ELEMENTS_PER_SLICE));
      if (start < shapes.length && !origin) this.fit();
    }
    const [view, drawn] = [cy.resize().extent(), cy.nodes().boundingBox()];
    if (drawn.x1 < view.x1 || drawn.x2 > view.x2 || drawn.y1 < view.y1 || drawn.y2 > view.y2) this.fit();
  }

  /** @param {[id: string, change: Partial<Shape>][]} changes */
  update(changes) {
    this.#cy.batch(() => changes.forEach(([id, change]) => this.#cy.getElementById(id).data(change)));
  }

  /** @param {string} id */
  select(id) {
    this.#cy.getElementById(id).select();
  }

  fit() {
    const cy = this.#cy.resize().fit(undefined, MARGIN);
    if (cy.zoom() > MAX_FITTED_ZOOM) cy.zoom(MAX_FITTED_ZOOM).center();
  }

  image() {
    const { w, h } = this.#cy.elements().boundingBox();
    const scale = Math.min(2, 4096 / Math.max(w, h));
    return this.#cy.png({ output: "blob-promise", full: true, scale, bg: themed("paper") });
  }

  /** @param {boolean} detailed */
  #setDetailed(detailed) {
    if (detailed !== this.#detailed) this.#cy.style(styles((this.#detailed = detailed)));
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const cy = this.#cy;
    cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
  }
}
