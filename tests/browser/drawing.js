// When Yew has worked for 16 ms, it leaves the rest to a timer with no delay. Until that fires, the last input may
// not have reached the document or the storage. That is rare on a fast machine, and usual on a busy one. The address bar
// is always written by such a timer, after the next frame.

/** Call this before the page is opened. */
export function watchDrawing(page) {
  return page.addInitScript(() => {
    const set = setTimeout;
    const request = requestAnimationFrame;
    const pending = new Set();
    window.setTimeout = (callback, delay, ...parts) => {
      const timer = set(callback, delay, ...parts);
      if (delay === 0) {
        pending.add(timer);
        set(() => pending.delete(timer), 0);
      }
      return timer;
    };
    const untilNonePending = async () => {
      while (pending.size > 0) await new Promise((resume) => set(resume, 0));
    };
    window.untilDrawn = async () => {
      await untilNonePending();
      await new Promise((resume) => request(resume));
      await untilNonePending();
    };
  });
}

/** Waits until the page has dealt with all the input so far. Animations may go on. */
export function untilDrawn(page) {
  return page.evaluate(() => window.untilDrawn?.());
}
