// Places nodes by simulating forces, in slices of time that leave the page responsive.

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { breathe } from "./dom.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {id: string, fx?: number, fy?: number}} Body one with `fx` and `fy` stays where it is
 * @typedef {{source: string, target: string}} Link
 */

const SLICE_MILLISECONDS = 30;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A picture with so few links is laid out from several starts, since forces alone leave tangles. */
const FEW_LINKS = 80;
const STARTS = 12;

/**
 * Finds a place for each new id, in their order.
 * @param {string[]} ids
 * @param {Body[]} fixed what the picture has already
 * @param {Link[]} links
 * @param {{spacing: number, origin?: Point, signal: AbortSignal}} options `spacing` is the length that a link tends to
 * @returns {Promise<Point[]>}
 */
export async function layOut(ids, fixed, links, { spacing, origin = { x: 0, y: 0 }, signal }) {
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  let best = { crossings: Infinity, bodies: fixed };
  const starts = fixed.length === 0 && links.length <= FEW_LINKS ? STARTS : 1;
  for (let start = 0; start < starts && best.crossings > 0; start++) {
    const bodies = ids.map((id, at) => {
      const [radius, angle] = [10 * Math.sqrt(at + 1), at * (GOLDEN_ANGLE + start)];
      return { id, x: origin.x + radius * Math.cos(angle), y: origin.y + radius * Math.sin(angle) };
    });
    for (const _ of simulate([...bodies, ...fixed], links, spacing, fixed.length === 0)) {
      if (performance.now() < sliceEnd) continue;
      await breathe();
      signal.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    const crossings = starts > 1 ? countCrossings(bodies, links) : 0;
    if (crossings < best.crossings) best = { crossings, bodies };
  }
  return best.bodies.map(({ x, y }) => ({ x, y }));
}

/**
 * Moves the bodies, and yields after each step.
 * @param {Body[]} bodies @param {Link[]} links @param {number} spacing
 * @param {boolean} centred bodies that join a picture belong beside their neighbours, and not in its middle
 */
function* simulate(bodies, links, spacing, centred) {
  const steps = bodies.length > 500 ? 120 : 240;
  const springs = links.filter((link) => link.source !== link.target).map(({ source, target }) => ({ source, target }));
  const length = centred ? spacing : spacing * Math.max(1, Math.sqrt(links.length / 12));
  // What no link holds together would drift apart, until its captions were too small to read.
  const gravity = centred ? 1 + 4 * Math.max(0, 1.1 - springs.length / bodies.length) : 0;
  const simulation = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / steps))
    .force(
      "links",
      forceLink(springs)
        .id((body) => /** @type {Body} */ (body).id)
        .distance(length),
    )
    .force(
      "charge",
      forceManyBody()
        .strength(-0.022 * spacing ** 2)
        .distanceMax(centred ? Infinity : 3 * spacing),
    )
    .force("x", forceX().strength(0.035 * gravity))
    .force("y", forceY().strength(0.075 * gravity));
  for (let step = 0; step < steps; step++) {
    // Until they have sorted themselves out, bodies must be able to pass through one another.
    if (step === steps / 2) simulation.force("overlap", forceCollide(0.36 * spacing));
    yield simulation.tick();
  }
}

/** @param {Body[]} bodies @param {Link[]} links */
function countCrossings(bodies, links) {
  const lines = links.map(({ source, target }) => bodies.filter(({ id }) => id === source || id === target));
  /** @param {Point[]} line @param {Point} point */
  const side = ([a, b = a], point) => Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
  /** @param {Point[]} line @param {Point[]} other */
  const separates = (line, [a, b = a]) => side(line, a) * side(line, b) < 0;
  return lines.flatMap((one) => lines.filter((other) => separates(one, other) && separates(other, one))).length;
}
