// The box in which Cypher is written, on CodeMirror.

import { acceptCompletion, autocompletion, closeBrackets, closeCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { complete, cypher } from "./cypher.js";
import { find } from "./dom.js";

/** @import {StateEffectType} from "@codemirror/state" */
/** @import {DecorationSet} from "@codemirror/view" */
/** @import {Names} from "./cypher.js" */
/** @typedef {{offset: number, kind: "error" | "warning"}} Place */

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: tags.typeName, color: "var(--name)" },
  { tag: tags.string, color: "var(--string)" },
  { tag: tags.literal, color: "var(--literal)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "35vh", border: "1px solid var(--line)", borderRadius: "6px" },
  "&.cm-focused": { outline: "1px solid var(--accent)", borderColor: "var(--accent)" },
  ".cm-scroller": { font: "13px/20px var(--mono)" },
  ".cm-content": { padding: "6px 4px", caretColor: "var(--ink)" },
  ".cm-placeholder": { color: "var(--quiet)" },
  ".cm-tooltip": { border: "1px solid var(--line)", background: "var(--panel)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "13px var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--on-accent)" },
  ".error": { textDecoration: "underline wavy var(--error)", textUnderlineOffset: "3px" },
  ".warning": { textDecoration: "underline wavy var(--warning)", textUnderlineOffset: "3px" },
});

/** @type {StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();

/** The underlined places, which any edit makes stale. */
const marks = StateField.define({
  create: () => Decoration.none,
  update: (kept, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? (change.docChanged ? Decoration.none : kept),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** @type {Names} */
  names = { functions: [], procedures: [] };
  #view;

  /** @param {{run: () => void, changed: (text: string) => void, earlier: () => string[]}} owner */
  constructor({ run, changed, earlier }) {
    /** @param {number} step */
    const recall = (step) => {
      this.text = earlier()[earlier().indexOf(this.text) + step] ?? (step > 0 ? this.text : "");
      return true;
    };
    const keys = [
      { key: "Mod-Enter", run: (/** @type {EditorView} */ view) => (closeCompletion(view), run(), true) },
      { key: "Mod-ArrowUp", run: () => recall(1) },
      { key: "Mod-ArrowDown", run: () => recall(-1) },
      { key: "Tab", run: acceptCompletion },
    ];
    this.#view = new EditorView({
      // In a shadow root CodeMirror needs no inline style sheet, which the Content-Security-Policy forbids.
      parent: find("div", "editor").attachShadow({ mode: "open" }),
      extensions: [
        Prec.highest(keymap.of(keys)),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        autocompletion({ override: [(context) => complete(context, this.names)], icons: false }),
        [cypher, syntaxHighlighting(highlighting), theme, marks, history(), bracketMatching(), closeBrackets()],
        placeholder("Write Cypher, and run it with Ctrl+Enter"),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Cypher" }),
        EditorView.updateListener.of((update) => update.docChanged && changed(this.text)),
      ],
    });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  set text(insert) {
    const view = this.#view;
    const changes = view.state.changes({ from: 0, to: view.state.doc.length, insert });
    view.dispatch({ changes, selection: { anchor: changes.newLength } });
  }

  /** Underlines the word at each place; at the end of the text, its last character. @param {Place[]} places */
  mark(places) {
    const text = this.text;
    const ranges = places.map(({ offset, kind }) => {
      const from = Math.max(0, Math.min(offset, text.trimEnd().length - 1));
      const length = /^(`[^`]*`|[\p{L}\p{N}_$.]+)/u.exec(text.slice(from))?.[0].length ?? 1;
      return Decoration.mark({ class: kind }).range(from, from + length);
    });
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }
}
