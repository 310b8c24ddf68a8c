// A program gets additions for what its sandbox can't find out while it runs. No line changes its number.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { ChangeSet, Text } from "@codemirror/state";

/** @typedef {import("@lezer/common").SyntaxNode} SyntaxNode */
/** @typedef {import("@codemirror/state").ChangeSpec} Change */

/** MicroPython's compiler knows these calls by name. */
const NOT_FUNCTIONS = ["super", "const"];

/** The move that ends a run must end it, so each `catch` first checks for that. @param {SyntaxNode} node */
function guardCatch(node) {
  const block = node.name === "CatchClause" && node.getChild("Block");
  return block ? [{ from: block.from + 1, insert: "$stopIfOver();" }] : [];
}

/**
 * In Python, only a bare `except` and `except BaseException` can catch the end of a run.
 * @param {SyntaxNode} node @param {Text} text
 */
function guardExcept(node, text) {
  const caught = node.name === "except" && node.nextSibling;
  if (!caught) return [];
  if (caught.name === "Body") return [{ from: node.to, insert: " __catchable__()" }];
  const { from, to } = caught;
  return text.sliceString(from, to) === "BaseException" ? [{ from, to, insert: "__catchable__()" }] : [];
}

/** Any name may stand for `guess` or `doSwap`. @param {SyntaxNode} node @param {Text} text */
function noteLine(node, text) {
  const called = node.name === "CallExpression" ? node.firstChild : null;
  if (called?.name !== "VariableName") return [];
  const { from, to } = called;
  const name = text.sliceString(from, to);
  return NOT_FUNCTIONS.includes(name) ? [] : [{ from, to, insert: `__on_line__(${text.lineAt(from).number},${name})` }];
}

/** @param {string} code @param {string} language @param {boolean} isTraced */
export function instrument(code, language, isTraced) {
  const text = Text.of(code.split("\n"));
  const isPython = language === "python";
  const { parser } = isPython ? pythonLanguage : javascriptLanguage;
  /** @type {Change[]} */
  const changes = [];
  parser.parse(code).iterate({
    enter({ node }) {
      changes.push(isPython ? guardExcept(node, text) : guardCatch(node));
      if (isPython && isTraced) changes.push(noteLine(node, text));
      // An f-string can print its own source.
      return node.name !== "FormatString";
    },
  });
  return ChangeSet.of(changes, text.length).apply(text).toString();
}
