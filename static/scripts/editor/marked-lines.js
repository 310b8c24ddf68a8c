// The editor lights the line that the stepper is on, and the one that crashed.

import { Decoration, EditorView } from "@codemirror/view";

/**
 * Lines count from 1, and 0 is none.
 * @param {import("@codemirror/state").Text} text @param {{ lit: number, faulty: number }} lines
 */
export function markedLines(text, { lit, faulty }) {
  /** @param {number} number @param {string} name */
  const mark = (number, name) =>
    number > 0 && number <= text.lines ? [Decoration.line({ class: name }).range(text.line(number).from)] : [];
  const marks = Decoration.set([...mark(lit, "is-lit"), ...mark(faulty, "is-faulty")], true);
  // The marks are no longer true once the text has changed.
  return EditorView.decorations.of((view) => (view.state.doc.eq(text) ? marks : Decoration.none));
}
