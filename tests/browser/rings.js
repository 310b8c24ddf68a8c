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
    // The page repaints only a part. Whatever it draws across that part's edge was there before.
    const isRepainted = ({ cleared: [from, to] }, { x, y }) => x >= from.x && x < to.x && y >= from.y && y < to.y;
    const pixel = (brush, x, y) => {
      const point = brush.getTransform().transformPoint({ x, y });
      return { x: point.x, y: point.y };
    };
    // The page does this after each change of size, which blanks the canvas.
    note("setTransform", ({ canvas }) => Object.assign(canvas, { beads: [], lengths: [] }));
    note("clearRect", (brush, x, y, width, height) => {
      const { canvas } = brush;
      canvas.cleared = [pixel(brush, x, y), pixel(brush, x + width, y + height)];
      canvas.beads = canvas.beads.filter((bead) => !isRepainted(canvas, bead));
      canvas.lengths = canvas.lengths.filter((length) => !isRepainted(canvas, length));
      canvas.lastBead = undefined;
    });
    note("arc", (brush, x, y) => {
      const { canvas } = brush;
      canvas.lastBead = { ...pixel(brush, x, y), colour: brush.fillStyle };
      if (isRepainted(canvas, canvas.lastBead)) canvas.beads.push(canvas.lastBead);
    });
    // The lengths come before the first bead, and each bead's name after its disc.
    note("fillText", (brush, text, x, y) => {
      const { canvas, globalAlpha } = brush;
      const place = pixel(brush, x, y);
      if (canvas.lastBead) Object.assign(canvas.lastBead, { name: text, isDim: globalAlpha < 1 });
      else if (Number(text) && isRepainted(canvas, place)) canvas.lengths.push({ ...place, length: Number(text) });
    });
  });
}

const canvas = (page) => page.locator(".rings canvas");

/** This lists the beads as last painted, the lowest name first, with their middles in the viewport's pixels. */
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

/** This lists the numbers inside the rings, the greatest first. */
export async function lengths(page) {
  const painted = await canvas(page).evaluate((element) => element.lengths ?? []);
  return painted.map(({ length }) => length).toSorted((a, b) => b - a);
}
