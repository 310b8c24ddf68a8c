// The rings are painted on a canvas, so tests learn what it shows by noting the calls that paint it.

/** Call this before the page is opened. */
export function watchRings(page) {
  return page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const note = (name, record) => {
      const original = context[name];
      context[name] = function (...parts) {
        record(this, ...parts);
        return original.apply(this, parts);
      };
    };
    note("clearRect", ({ canvas }) => Object.assign(canvas, { beads: [], lengths: [] }));
    note("arc", (brush, x, y) => {
      const point = brush.getTransform().transformPoint({ x, y });
      brush.canvas.beads.push({ x: point.x, y: point.y, colour: brush.fillStyle });
    });
    // The lengths come before the first bead, and each bead's name after its disc.
    note("fillText", ({ canvas, globalAlpha }, text) => {
      if (canvas.beads.length > 0) Object.assign(canvas.beads.at(-1), { name: text, isDim: globalAlpha < 1 });
      else if (Number(text)) canvas.lengths.push(Number(text));
    });
  });
}

const canvas = (page) => page.locator(".rings canvas");

/** The beads as last painted, the lowest name first, with their middles in the viewport's pixels. */
export function beads(page) {
  return canvas(page).evaluateAll((elements) => {
    const placed = elements.flatMap((element) => {
      const { left, top, width } = element.getBoundingClientRect();
      const scale = width / element.width;
      return (element.beads ?? []).map((bead) => ({ ...bead, x: left + bead.x * scale, y: top + bead.y * scale }));
    });
    return placed.toSorted((a, b) => a.name - b.name);
  });
}

/** The numbers inside the rings, as last painted. */
export const lengths = (page) => canvas(page).evaluate((element) => element.lengths);
