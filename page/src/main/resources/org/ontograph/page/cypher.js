// As much of Cypher as highlighting and completion need.

import { StreamLanguage } from "@codemirror/language";
import { quoted } from "./values.js";

/** @import {CompletionContext, CompletionResult} from "@codemirror/autocomplete" */
/** @import {Schema} from "./schema.js" */
/** @typedef {{schema?: Schema, functions: string[], procedures: string[]}} Names */

const KEYWORDS =
  `ALL AND ANY AS ASC BY CALL CASE CONSTRAINT CONTAINS COUNT CREATE CSV CYPHER DELETE DESC DETACH DISTINCT
  DROP ELSE END ENDS EXISTS EXPLAIN FILTER FINISH FOR FOREACH FROM HEADERS IF IN INDEX INDEXES CONSTRAINTS INSERT IS LET
  LIMIT LOAD MATCH MERGE NEXT NOT OFFSET ON OPTIONAL OR ORDER PROFILE REMOVE REQUIRE RETURN SEARCH SET SHORTEST SHOW SKIP
  STARTS THEN TRANSACTIONS UNION UNIQUE UNWIND USE WHEN WHERE WITH XOR YIELD`.split(/\s+/);

const NAME = /[\p{L}_][\p{L}\p{N}_]*|`[^`]*`?/u;

/** @param {string[]} brackets those that are open, the innermost last @param {string} before the text before a colon */
function startsMapValue(brackets, before) {
  return brackets.at(-1) === "{" && /(^|[{,])\s*([\p{L}\p{N}_]+|`[^`]*`)\s*$/u.test(before);
}

export const cypher = StreamLanguage.define({
  startState: () => ({ inComment: false, brackets: /** @type {string[]} */ ([]), expected: "" }),
  token(stream, state) {
    if (state.inComment || stream.match("/*")) {
      state.inComment = !stream.match(/.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return "comment";
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/\/\/.*/)) return "comment";
    const expected = state.expected;
    state.expected = "";
    if (stream.match(/^(["'])(\\.|(?!\1).)*\1?/)) return "string";
    if (stream.match(/^(\d[\d_]*(\.\d+)?(e[+-]?\d+)?|\$[\p{L}\p{N}_]+)/iu)) return "literal";
    if (stream.match(NAME)) {
      const word = stream.current().toUpperCase();
      if (expected === "label" && stream.match(/^\s*[|&]/, false)) state.expected = "label";
      if (expected) return expected === "label" ? "typeName" : null;
      if (["TRUE", "FALSE", "NULL"].includes(word)) return "literal";
      return KEYWORDS.includes(word) && !stream.match(/^(\s*:|\()/, false) ? "keyword" : null;
    }
    const sign = stream.next() ?? "";
    if ("([{".includes(sign)) state.brackets.push(sign);
    else if (")]}".includes(sign)) state.brackets.pop();
    else if (sign === ".") state.expected = "key";
    else if ("|&!".includes(sign)) state.expected = expected;
    else if (sign === ":" && !startsMapValue(state.brackets, stream.string.slice(0, stream.start)))
      state.expected = "label";
    return null;
  },
  languageData: { commentTokens: { line: "//" }, closeBrackets: { brackets: ["(", "[", "{", "'", '"', "`"] } },
});

/**
 * Offers what fits before the cursor: labels, types, a variable's keys, procedures, or keywords and functions.
 * @param {CompletionContext} context @param {Names} names
 * @returns {CompletionResult | null}
 */
export function complete(context, { schema, functions, procedures }) {
  if (!schema || context.tokenBefore(["string", "comment"])) return null;
  const statement = context.state.doc.toString();
  const before = statement.slice(Math.max(0, context.pos - 500), context.pos);
  const word = /[\p{L}\p{N}_]*$/u.exec(before)?.[0] ?? "";
  const lead = before.slice(0, before.length - word.length);
  /** @param {string[]} labels @param {string} typed @param {(name: string) => string} [written] */
  const offer = (labels, typed, written = String) => ({
    from: context.pos - typed.length,
    options: [...new Set(labels)].map((label) => ({ label, apply: written(label) })),
  });
  const namesOf = (/** @type {{name: string}[]} */ things) => things.map((thing) => thing.name);

  const procedure = /\bCALL\s+([\w.]*)$/i.exec(before);
  if (procedure) return offer(procedures, procedure[1]);
  if (/\[\s*\w*\s*:([^\]{]*[|&!])?$/.test(lead)) return offer(namesOf(schema.types), word, quoted);
  if (/[:|&]$/.test(lead) && !/[{,]\s*\w+\s*:$/.test(lead)) return offer(namesOf(schema.labels), word, quoted);

  const dotted = /[\w.]*$/.exec(before)?.[0] ?? "";
  const kinds = [...schema.labels, ...schema.types];
  /** @param {string | undefined} name of a label or type, if it is known */
  const keys = (name) => {
    const own = kinds.filter((kind) => kind.name === name);
    return offer(
      (own.length ? own : kinds).flatMap((kind) => namesOf(kind.properties)),
      word,
      quoted,
    );
  };
  const variable = /(?<![\w.])([A-Za-z_]\w*)\.$/.exec(lead)?.[1];
  if (variable && !functions.some((name) => name.startsWith(variable + "."))) {
    return keys(new RegExp(`[(\\[]\\s*${variable}\\s*:\\s*(\\w+)`).exec(statement)?.[1]);
  }
  const patternMap = /:\s*(\w+)\s*\{([^{}]*,)?\s*$/.exec(lead);
  if (patternMap) return keys(patternMap[1]);
  return dotted.length > 1 || context.explicit ? offer([...KEYWORDS, ...functions], dotted) : null;
}
