// All that is below the editor: messages, the status line, and the tabs with their buttons.

import { download, find, make } from "./dom.js";
import { csv, planTable, resultTable } from "./tables.js";
import { counted } from "./values.js";

/** @import {Result} from "./api.js" */

const TABS = /** @type {const} */ (["picture", "table", "plan"]);
const messages = find("div", "messages");

/** @typedef {typeof TABS[number]} Tab */

/** @param {Tab | undefined} chosen */
function choose(chosen) {
  for (const tab of TABS) {
    find("section", tab).hidden = tab !== chosen;
    find("button", tab + "-tab").ariaSelected = String(tab === chosen);
  }
  find("button", "save-image").hidden = chosen !== "picture";
  find("label", "colouring").hidden = chosen !== "picture" || find("button", "table-tab").disabled;
}

TABS.forEach((tab) => (find("button", tab + "-tab").onclick = () => choose(tab)));

/** Enables some tabs, and opens the first of them. @param {Tab[]} tabs */
export function offerTabs(tabs) {
  TABS.forEach((tab) => (find("button", tab + "-tab").disabled = !tabs.includes(tab)));
  find("button", "save-csv").hidden = !tabs.includes("table");
  choose(tabs[0]);
}

/** @param {Result} result @param {boolean} drawable */
export function showResult(result, drawable) {
  const plan = result.summary.profiledQueryPlan ?? result.summary.queryPlan;
  find("section", "table").replaceChildren(...resultTable(result));
  find("section", "plan").replaceChildren(plan ? planTable(plan) : "");
  find("button", "save-csv").onclick = () => download("result.csv", csv(result));
  const offered = { plan: Boolean(plan), picture: drawable, table: !result.summary.queryPlan };
  offerTabs(/** @type {Tab[]} */ (["plan", "picture", "table"]).filter((tab) => offered[tab]));
  if (result.cut) {
    say("note", `The result is cut: only its first ${counted(result.rows.length, "row")} are shown and saved.`);
  }
  const changes = Object.entries(result.summary.counters ?? {}).flatMap(([name, count]) =>
    typeof count === "number" && count > 0 ? [`${name.replace(/[A-Z]/g, " $&").toLowerCase()}: ${counted(count)}`] : [],
  );
  if (changes.length) say("note", `Changed the graph. ${changes.join(", ").replace(/^./, (c) => c.toUpperCase())}.`);
  result.summary.notifications?.forEach((note) =>
    say(note.severity === "WARNING" ? "warning" : "note", note.description),
  );
}

/** @param {string} text */
export function setStatus(text) {
  find("span", "status").textContent = text;
}

/** @param {"note" | "warning"} kind @param {string | undefined} text */
export function say(kind, text) {
  if (text && messages.lastChild?.textContent !== text) messages.append(make("p", { className: kind }, text));
}

/** The lines after a message's first quote the statement, and point into it. @param {unknown} failure */
export function showError(failure) {
  const { name, message } = failure instanceof Error ? failure : new Error(String(failure));
  const [first, ...quotation] = message.split("\n");
  const details = quotation.length ? [make("pre", {}, quotation.join("\n"))] : [];
  messages.append(make("div", { className: "error" }, make("strong", {}, name), " ", first, ...details));
}

export function clearMessages() {
  messages.replaceChildren();
}
