// A client of the Query API. The password lives in this object, and nowhere else.

/** @import {Value} from "./values.js" */
/**
 * @typedef {{description: string, severity: string, position?: {offset: number}}} Note
 * @typedef {{operatorType: string, children: Plan[],
 *   arguments: {Details?: string, Source?: string, EstimatedRows?: number, Rows?: number, Time?: number}}} Plan
 * @typedef {{queryType: string, notifications?: Note[], counters?: Record<string, number | boolean>,
 *   queryPlan?: Plan, profiledQueryPlan?: Plan, bookmarks?: string[]}} Summary
 * @typedef {{fields: string[], rows: Value[][], cut: boolean, summary: Summary}} Result
 * @typedef {{code: string, message: string}} Failure
 * @typedef {{$event: "Header", _body: {fields: string[]}} | {$event: "Record", _body: Value[]}
 *   | {$event: "Summary", _body: Summary} | {$event: "Error", _body: Failure[]}} StreamEvent
 */

const TYPED_LINES = "application/vnd.neo4j.query.v1.2+jsonl";
const MAX_ROWS = 10_000;
const MAX_CHARACTERS = 50_000_000;

export class QueryError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.name = failure.code.slice(failure.code.lastIndexOf(".") + 1);
  }
}

export class Client {
  #authorization;
  /** @type {string[]} */
  #bookmarks = [];
  graph = "system";

  /** @param {string} role @param {string} password */
  constructor(role, password) {
    this.role = role;
    this.#authorization = "Basic " + btoa(String.fromCharCode(...new TextEncoder().encode(`${role}:${password}`)));
  }

  /**
   * The rows of a read, in plain JSON.
   * @param {string} statement
   * @param {AbortSignal} [signal]
   * @param {object} [parameters]
   * @returns {Promise<unknown[][]>}
   */
  async read(statement, signal, parameters = {}) {
    const response = await this.#post(statement, JSON.stringify(parameters), "READ", "application/json", signal);
    const { data, errors } = await response.json();
    if (errors) throw new QueryError(errors[0]);
    return data.values;
  }

  /**
   * Runs a statement, and keeps as many of its rows as a page can hold.
   * @param {string} statement
   * @param {AbortSignal} signal
   * @param {string} parameters as JSON, whose numbers may be beyond JavaScript's
   * @param {"READ" | "WRITE"} mode
   * @returns {Promise<Result>}
   */
  async run(statement, signal, parameters, mode) {
    const response = await this.#post(statement, parameters, mode, TYPED_LINES, signal);
    if (response.headers.get("content-type") !== TYPED_LINES) throw new QueryError((await response.json()).errors[0]);
    /** @type {Omit<Result, "summary">} */
    const result = { fields: [], rows: [], cut: false };
    let characters = 0;
    for await (const line of lines(response)) {
      /** @type {StreamEvent} */
      const event = JSON.parse(line);
      if (event.$event === "Error") throw new QueryError(event._body[0]);
      if (event.$event === "Summary") {
        this.#bookmarks = event._body.bookmarks ?? [];
        return { ...result, summary: event._body };
      }
      if (event.$event === "Header") {
        result.fields = event._body.fields;
      } else if (result.rows.length < MAX_ROWS && characters < MAX_CHARACTERS) {
        result.rows.push(event._body);
        characters += line.length;
      } else if (!result.cut) {
        result.cut = true;
        // Leaving rolls the statement back, so only one that merely reads may be left.
        const explained = await this.#explain(statement, signal, parameters);
        if (explained?.queryType === "r") {
          return { ...result, summary: { queryType: "r", notifications: explained.notifications } };
        }
      }
    }
    throw new Error("The answer broke off.");
  }

  /**
   * Nothing for a PROFILE, whose plan comes only at its end, or where the answer is long in coming.
   * @param {string} statement @param {AbortSignal} signal @param {string} parameters
   */
  async #explain(statement, signal, parameters) {
    if (/\bPROFILE\b/i.test(statement)) return undefined;
    const patience = AbortSignal.any([signal, AbortSignal.timeout(10_000)]);
    const result = await this.run("EXPLAIN " + statement, patience, parameters, "WRITE").catch(() => undefined);
    result?.summary.notifications?.forEach((note) => delete note.position);
    return result?.summary;
  }

  /**
   * @param {string} statement @param {string} parameters @param {"READ" | "WRITE"} accessMode
   * @param {string} accept @param {AbortSignal} [signal]
   */
  #post(statement, parameters, accessMode, accept, signal) {
    const rest = JSON.stringify({ statement, accessMode, includeCounters: true, bookmarks: this.#bookmarks });
    return fetch(`db/${encodeURIComponent(this.graph)}/query/v2`, {
      method: "POST",
      headers: { authorization: this.#authorization, "content-type": "application/json", accept },
      body: `{"parameters":${parameters},${rest.slice(1)}`,
      // The browser would otherwise answer a wrong password with a dialog of its own.
      credentials: "omit",
      signal,
    }).catch((failure) => {
      throw signal?.aborted ? failure : new Error("The listener does not answer.");
    });
  }
}

/** @param {Response} response */
async function* lines(response) {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  try {
    let open = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const parts = piece.value.split("\n");
      parts[0] = open + parts[0];
      open = parts.pop() ?? "";
      yield* parts;
    }
  } finally {
    await reader.cancel();
  }
}
