// The statements that a role has run in this browser, the latest first.

import { find, listButton, make } from "./dom.js";
import { shortened } from "./values.js";

const LENGTH = 50;
const MAX_STORED_CHARACTERS = 20_000;

/** Such a statement may hold a secret, so it is remembered only until the page closes. */
const SENSITIVE = /password|secret|token|credential|api_?key|:\/\/[^\s/]*@/i;

export class QueryHistory {
  /** @type {string[]} */
  statements;
  #key;
  #onChoose;

  /** @param {string} role @param {(statement: string) => void} onChoose */
  constructor(role, onChoose) {
    this.#key = "history " + role;
    this.#onChoose = onChoose;
    this.statements = JSON.parse(localStorage.getItem(this.#key) ?? "[]");
    find("button", "clear-history").onclick = () => this.#keep([]);
    this.#show();
  }

  /** @param {string} statement */
  add(statement) {
    this.#keep([statement, ...this.statements.filter((each) => each !== statement)].slice(0, LENGTH));
  }

  /** @param {string[]} statements */
  #keep(statements) {
    this.statements = statements;
    const stored = statements.filter((each) => each.length <= MAX_STORED_CHARACTERS && !SENSITIVE.test(each));
    localStorage.setItem(this.#key, JSON.stringify(stored));
    this.#show();
  }

  #show() {
    const lines = this.statements.map((statement) => {
      const brief = shortened(statement, 500);
      return listButton(brief, () => this.#onChoose(statement), [make("span", { className: "name" }, brief)]);
    });
    find("ul", "history").replaceChildren(...lines);
  }
}
