import { expect, PHONE, SIX, test } from "./page.js";

test.use({ reducedMotion: "reduce" });

async function middle(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second click comes once the page has answered the first, and lands on `under` wherever that then is. */
async function doubleClick(game, control, under) {
  const { mouse } = game.page;
  await control.click();
  await game.drawn();
  if (under) await mouse.move(...(await middle(under)));
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await game.drawn();
}

test("in Play, a double click skips no verdict and gives no round up", async ({ game }) => {
  await game.open("#/play?challenge=find&level=1&seed=7");
  await doubleClick(game, game.button("Give up"));
  await game.expectOutcome("lost");
  await doubleClick(game, game.button("Next round"));
  await doubleClick(game, game.button("Hint"));
  await game.expectKey("moves", "stop,next,hint");
});

test("in Learn, a double click neither skips the answer nor asks for the next one", async ({ game }) => {
  await game.open("#/learn?page=practice&seed=7");
  await doubleClick(game, game.button("Show me"));
  await expect(game.narration).toContainText("The answer is");
  await doubleClick(game, game.button("Next"));
  await expect(game.narration).toContainText("Question 2 of 5");
});

test("on the Table, a double click takes one next step, and turns no card", async ({ game }) => {
  await game.table(`${SIX}&second=you&step=end`);
  await doubleClick(game, game.button("Give up"));
  await game.expectOutcome("lost");
  await game.expectKey("target", "2");

  await game.table(`${SIX}&first=you&second=you`);
  await game.button("Done: turn them over").click();
  await doubleClick(game, game.button("I’m the second player"), game.card(0));
  await expect(game.narration).toContainText("pick a card to turn up");
  await expect(game.faceUp).toHaveCount(0);
});

test("a double click leaves a dialog open, and still steps twice and selects a word", async ({ game, page }) => {
  await game.table(SIX);
  await doubleClick(game, game.button("Help"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await page
    .getByRole("dialog")
    .getByRole("heading")
    .first()
    .dblclick({ position: { x: 10, y: 10 } });
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe("Help");
  await game.press("Escape");
  await game.showSettings();
  await doubleClick(game, game.button("Flips: one more"));
  await game.expectKey("flips", "5");
  await doubleClick(game, game.button("Step forward"));
  await game.expectKey("step", "2");
});

test("a held Enter presses once", async ({ game, page }) => {
  await game.open("#/learn?page=practice&seed=7");
  await game.button("Show me").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter").then(() => game.drawn());
  await expect(game.narration).toContainText("The answer is");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps are judged by their own times, however late the page hears of them", async ({ game, page }) => {
    await game.open("#/play?challenge=find&level=3&seed=7");
    const devTools = await page.context().newCDPSession(page);
    let seconds = Date.now() / 1000;
    const tap = async (secondsLater, [x, y]) => {
      seconds += secondsLater;
      await devTools.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
        timestamp: seconds,
      });
      await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: seconds + 0.03 });
      // A busy page gets to the next tap later than any double tap lasts.
      await page.waitForTimeout(450);
      await game.drawn();
    };

    await tap(0, await middle(game.card(0)));
    await tap(0.15, await middle(game.card(1)));
    const giveUp = await middle(game.button("Give up"));
    await tap(1, giveUp);
    await tap(0.32, giveUp);
    await game.expectKey("moves", "f0,f1,stop");
    const next = await middle(game.button("Next round"));
    await tap(1, next);
    await tap(0.15, next);
    await game.expectKey("moves", "f0,f1,stop,next");
    await tap(1, await middle(game.button("Give up")));
    await game.expectKey("moves", "f0,f1,stop,next,stop");
  });
});

test("a double click on Watch the trick doesn't land on the timeline that takes its place", async ({ game, page }) => {
  await game.open("#/");
  await page.mouse.move(...(await middle(game.button("Watch the trick"))));
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await game.drawn();
  }
  await expect(game.button("Pause")).toBeVisible();
});
