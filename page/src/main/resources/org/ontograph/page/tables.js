// A result as a table, as its plan, and as CSV.

import { make } from "./dom.js";
import { counted, isNumber, shortened, text } from "./values.js";

/** @import {Plan, Result} from "./api.js" */
/** @import {Value} from "./values.js" */

const ROWS_AT_ONCE = 200;
const MAX_CELL_LENGTH = 2000;

/** @param {Result} result */
export function resultTable({ fields, rows }) {
  if (rows.length === 0) return [make("p", { className: "quiet" }, "No rows.")];
  const body = make("tbody");
  const more = make("button", { onclick: showMore });
  function showMore() {
    const next = rows.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE);
    body.append(...next.map((row) => make("tr", {}, ...row.map(cell))));
    more.hidden = body.rows.length === rows.length;
    more.textContent = `Show more (${counted(rows.length - body.rows.length)} left)`;
  }
  showMore();
  const headings = fields.map((name, at) => make("th", { className: isNumber(rows[0][at]) ? "number" : "" }, name));
  return [make("table", {}, make("thead", {}, make("tr", {}, ...headings)), body), more];
}

/** @param {Value} value */
function cell(value) {
  const className = isNumber(value) ? "number" : value.$type === "Null" ? "quiet" : "";
  return make("td", { className }, shortened(text(value), MAX_CELL_LENGTH));
}

/** Rows flow upwards. An operator's first child stands below it, and its others branch off. @param {Plan} root */
export function planTable(root) {
  const profiled = root.arguments.Rows !== undefined;
  const figures = profiled ? ["Estimated rows", "Rows", "Milliseconds"] : ["Estimated rows"];
  /** @param {Plan} operator @param {string} indent @returns {HTMLElement[]} */
  const lines = ({ operatorType, children, arguments: { Details = "", Source, EstimatedRows, Rows, Time } }, indent) => {
    const numbers = [counted(Math.round(EstimatedRows ?? 0)), counted(Rows ?? 0), ((Time ?? 0) / 1e6).toFixed(2)];
    const cells = numbers.slice(0, figures.length).map((number) => make("td", { className: "number" }, number));
    return [
      make("tr", {}, make("td", {}, indent + operatorType), make("td", {}, Source ? `${Details} (from ${Source})` : Details), ...cells),
      ...children.slice(1).flatMap((child) => lines(child, indent + "│ ")),
      ...children.slice(0, 1).flatMap((child) => lines(child, indent)),
    ];
  };
  const headings = [
    ...["Operator", "Details"].map((name) => make("th", {}, name)),
    ...figures.map((name) => make("th", { className: "number" }, name)),
  ];
  return make("table", {}, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...lines(root, "")));
}

/** The mark at the start tells spreadsheets that it is UTF-8. @param {Result} result */
export function csv({ fields, rows }) {
  /** @param {Value} value */
  const field = (value) => (value.$type === "Null" ? "" : isNumber(value) ? text(value) : csvText(text(value)));
  const lines = [fields.map(csvText), ...rows.map((row) => row.map(field))];
  return new Blob(["\ufeff", ...lines.map((line) => line.join(",") + "\r\n")], { type: "text/csv" });
}

/** An apostrophe keeps a spreadsheet from running text as a formula. @param {string} content */
function csvText(content) {
  return `"${content.replace(/^(?=[\t\r\n]|\s*[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;
}
