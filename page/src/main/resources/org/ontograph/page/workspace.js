// What a user does after logging in. One task runs at a time, and a new one stops it.

import { Canvas } from "./canvas.js";
import { labelColour } from "./colours.js";
import { DataPicture } from "./data-picture.js";
import { download, entry, find, listButton } from "./dom.js";
import { Editor } from "./editor.js";
import { QueryHistory } from "./history.js";
import { closeInspector, inspect } from "./inspector.js";
import { clearMessages, offerTabs, say, setStatus, showError, showResult } from "./output.js";
import { drawSchema } from "./schema-picture.js";
import { loadSchema } from "./schema.js";
import { FEW, search, someNodes, someRelationships } from "./statements.js";
import { counted, entitiesIn } from "./values.js";

/** @import {Client, Result} from "./api.js" */
/** @import {Schema} from "./schema.js" */
/** @import {Neighbours} from "./statements.js" */

/** @type {Schema} */
const NO_SCHEMA = { labels: [], types: [], links: [], within: new Map(), nodes: 0, relationships: 0 };

export class Workspace {
  #client;
  #history;
  #schema = NO_SCHEMA;
  /** @type {DataPicture | undefined} */
  #picture;
  /** What a click on the schema's picture runs. @type {Map<string, string>} */
  #statements = new Map();
  /** @type {AbortController | undefined} */
  #running;
  /** Whether the user's own statement, which may write, is on its way. */
  #inStatement = false;
  #canvas = new Canvas(
    (id) => this.#click(id),
    (id) => this.#expand(id),
  );
  #editor = new Editor({
    run: () => this.#runWritten(),
    changed: (text) => (find("input", "parameters").hidden = !/\$\w/.test(text)),
    earlier: () => this.#history.statements,
  });

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    this.#history = new QueryHistory(client.role, (statement) => (this.#editor.text = statement));
    find("button", "run").onclick = () => this.#runWritten();
    find("button", "stop").onclick = () => this.#running?.abort();
    find("button", "show-schema").onclick = () => this.open(client.graph);
    find("button", "save-image").onclick = async () => download("graph.png", await this.#canvas.image());
    find("select", "colour-by").onchange = () => this.#picture?.recolour();
    find("form", "search").onsubmit = (event) => {
      event.preventDefault();
      this.#search(find("input", "search-text").value.trim());
    };
  }

  /** Shows a graph's schema. @param {string} graph */
  open(graph) {
    this.#task("Reading the schema…", async (signal) => {
      this.#client.graph = find("select", "graph").value = graph;
      history.replaceState(null, "", "#" + encodeURIComponent(graph));
      this.#clear();
      this.#list(NO_SCHEMA);
      const schema = this.#list(await loadSchema(this.#client, signal));
      offerTabs(["picture"]);
      const { statements, cut } = await drawSchema(this.#canvas, schema, signal);
      this.#statements = statements;
      if (cut) say("note", "The picture is cut: it has the most numerous labels. The list has all of them.");
      if (schema.nodes === 0) say("note", "This graph is empty. Try: CREATE (:Person {name: 'Ada'})");
      await this.#loadRoutines(signal);
      return `${counted(schema.nodes, "node")}, ${counted(schema.relationships, "relationship")}`;
    });
  }

  /**
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<string>} work gives the status line
   */
  async #task(doing, work) {
    if (this.#inStatement) {
      find("select", "graph").value = this.#client.graph;
      say("note", "A statement is running. Wait for it, or stop it.");
      return;
    }
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    this.#setBusy(true, doing);
    const status = await work(running.signal).catch((failure) => {
      if (running.signal.aborted) return "Stopped.";
      showError(failure);
      return "Failed.";
    });
    if (this.#running === running) this.#setBusy(false, status);
  }

  /** @param {boolean} busy @param {string} status */
  #setBusy(busy, status) {
    find("button", "stop").disabled = !busy;
    find("div", "workspace").ariaBusy = String(busy);
    setStatus(status);
  }

  #clear() {
    this.#picture = undefined;
    this.#statements = new Map();
    this.#canvas.clear();
    find("ul", "legend").replaceChildren();
    closeInspector();
    clearMessages();
    offerTabs([]);
  }

  /** Lists a schema's names beside the picture, and offers them in the editor. @param {Schema} schema */
  #list(schema) {
    this.#schema = this.#editor.names.schema = schema;
    const labels = schema.labels.map(({ name, count }) =>
      listButton(name, () => this.#show(someNodes(name)), entry(name, counted(count), labelColour(schema, name))),
    );
    const types = schema.types.map(({ name, count }) =>
      listButton(name, () => this.#show(someRelationships(name)), entry(name, counted(count))),
    );
    find("ul", "labels").replaceChildren(...labels);
    find("ul", "types").replaceChildren(...types);
    return schema;
  }

  /** @param {AbortSignal} signal */
  async #loadRoutines(signal) {
    for (const kind of /** @type {const} */ (["functions", "procedures"])) {
      if (this.#editor.names[kind].length === 0) {
        this.#editor.names[kind] = (await this.#client.read(`SHOW ${kind} YIELD name`, signal)).flat().map(String);
      }
    }
  }

  /** Runs a statement of the page's own, and leaves it in the editor to build on. @param {string} statement */
  #show(statement) {
    this.#task("Running…", async (signal) => {
      this.#clear();
      this.#editor.text = statement;
      return this.#present(await this.#client.run(statement, signal, "{}", "READ"), signal);
    });
  }

  #runWritten() {
    const statement = this.#editor.text;
    if (!statement.trim()) return;
    this.#task("Running…", async (signal) => {
      this.#clear();
      this.#history.add(statement);
      const startedAt = performance.now();
      const result = await this.#runMarkingPlaces(statement, signal);
      const milliseconds = Math.round(performance.now() - startedAt);
      const { containsUpdates, containsSystemUpdates } = result.summary.counters ?? {};
      const status = await this.#present(result, signal);
      if (containsSystemUpdates) await offerGraphs(this.#client);
      if (containsUpdates) {
        this.#list(await loadSchema(this.#client, signal));
        this.#picture?.recolour(this.#schema);
      }
      return `${status} in ${counted(milliseconds)} ms`;
    });
  }

  /** @param {string} statement @param {AbortSignal} signal */
  async #runMarkingPlaces(statement, signal) {
    const box = find("input", "parameters");
    const parameters = (!box.hidden && box.value.trim()) || "{}";
    try {
      JSON.parse(parameters);
    } catch (failure) {
      throw new Error(`The parameters are not JSON. ${failure}`);
    }
    /** @param {number[]} offsets @param {"error" | "warning"} kind */
    const mark = (offsets, kind) =>
      this.#editor.text === statement && this.#editor.mark(offsets.map((offset) => ({ offset, kind })));
    this.#inStatement = true;
    try {
      const result = await this.#client.run(statement, signal, parameters, "WRITE");
      mark(result.summary.notifications?.flatMap((note) => note.position?.offset ?? []) ?? [], "warning");
      return result;
    } catch (failure) {
      mark(/\(offset: (\d+)\)\)/.exec(String(failure))?.slice(1).map(Number) ?? [], "error");
      throw failure;
    } finally {
      this.#inStatement = false;
    }
  }

  /** @param {string} text */
  #search(text) {
    this.#task("Searching…", async (signal) => {
      this.#clear();
      const statement = search(this.#schema);
      const parameters = JSON.stringify({ text: text.toLowerCase() });
      const result = statement && (await this.#client.run(statement, signal, parameters, "READ"));
      if (!result || result.rows.length === 0) {
        say("note", `No node has “${text}” in its text or as its key.`);
        return "";
      }
      await this.#present({ ...result, summary: { queryType: "r" } }, signal);
      const [first] = this.#picture?.nodes.keys() ?? [];
      this.#canvas.select(first);
      this.#click(first);
      this.#canvas.fit();
      return `${result.rows.length === FEW ? "The first " : ""}${counted(result.rows.length, "node")} found`;
    });
  }

  /** @param {Result} result @param {AbortSignal} signal */
  async #present(result, signal) {
    const found = entitiesIn(result.rows);
    const drawable = found.nodes.size + found.relationships.size > 0;
    showResult(result, drawable);
    if (drawable) {
      setStatus("Drawing…");
      this.#picture = new DataPicture(this.#canvas, this.#client, this.#schema);
      say("note", await this.#picture.draw(found, signal));
      this.#canvas.fit();
    }
    return counted(result.rows.length, "row");
  }

  /** @param {string | undefined} id */
  #click(id = "") {
    const statement = this.#statements.get(id);
    if (statement) this.#show(statement);
    else inspect(this.#picture, id, (kind) => this.#expand(id, kind)).catch(showError);
  }

  /** @param {string} id @param {Neighbours} [kind] */
  #expand(id, kind) {
    const picture = this.#picture;
    if (!picture?.nodes.has(id)) return;
    this.#task("Expanding…", async (signal) => {
      say("note", await picture.expand(id, kind, signal));
      await inspect(picture, id, (next) => this.#expand(id, next));
      return `${counted(picture.nodes.size, "node")}, ${counted(picture.relationships.size, "relationship")} drawn`;
    });
  }
}

/** Fills the menu with the graphs that the role may read, and gives them, its home first. @param {Client} client */
export async function offerGraphs(client) {
  const rows = await client.read(`SHOW DATABASES YIELD name, home
    WHERE NOT name IN ['neo4j', 'system'] RETURN name ORDER BY home DESC, name`);
  const graphs = rows.map(([name]) => String(name));
  const menu = find("select", "graph");
  menu.replaceChildren(...graphs.toSorted().map((name) => new Option(name, name)));
  menu.value = client.graph;
  return graphs;
}
