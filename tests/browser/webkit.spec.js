// These run in Safari's engine. That is not an iPhone: it has no touch, no sleep and no phone's limit on memory.
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { openTeachersView } from "./class-server.js";
import { cycles, expect } from "./page.js";
import { test } from "./webkit.js";

test.skip(!process.env.WEBKIT_DRIVER, "no WebKitWebDriver on PATH");
test.slow();

const FITS = { sideways: 0, down: 0 };

async function followTheCards(webkit) {
  await expect.poll(() => webkit.all(".slot.is-next")).toHaveLength(1);
  while ((await webkit.all("[data-outcome]")).length === 0) {
    const [position] = await webkit.all(".slot.is-next", "data-position");
    await webkit.click(`[data-position="${position}"]`);
    await webkit.expectText(`[data-position="${position}"][data-value]`, /\d/);
  }
  expect(await webkit.overflow()).toEqual(FITS);
  return webkit.all("[data-outcome]", "data-outcome");
}

test("in WebKit, the story leads to the cut, which is painted", async ({ webkit, baseURL }) => {
  await webkit.open(`${baseURL}#/learn?page=arrows`);
  while (!(await webkit.driver.getCurrentUrl()).includes("page=cut")) {
    const before = await webkit.driver.getCurrentUrl();
    await webkit.type("body", Key.PAGE_DOWN);
    await expect.poll(() => webkit.driver.getCurrentUrl()).not.toBe(before);
  }
  const longest = async () => Math.max(...cycles(await webkit.row()).map((ring) => ring.length));
  expect(await longest()).toBeGreaterThan(4);
  for (const position of await webkit.all(".slot.is-next", "data-position")) {
    await webkit.click(`[data-position="${position}"]`);
  }
  await expect.poll(longest).toBeLessThanOrEqual(4);
  const hasPaint = () => {
    const canvas = document.querySelector(".rings canvas");
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  };
  await expect.poll(() => webkit.driver.executeScript(hasPaint)).toBe(true);
  expect(await webkit.overflow()).toEqual(FITS);
});

test("in WebKit, a duel is won, and outlasts a reload", async ({ webkit, baseURL }) => {
  await webkit.open(`${baseURL}#/play?challenge=duel&level=5&deck=1,2,3,4,5,6,7,8,0,10,9&flips=3`);
  const cut = async (length) => {
    await webkit.expectText("[data-turn=you]", /./);
    const ring = cycles(await webkit.row()).find((own) => own.length > 3);
    for (const position of [ring[0], ring[length]]) await webkit.click(`[data-position="${position}"]`);
  };
  await cut(2);
  await webkit.expectText("[data-score=opponent]", /3/);
  await webkit.open(await webkit.driver.getCurrentUrl());
  await cut(2);
  await webkit.expectText("[data-outcome=won]", /./);
  expect(await webkit.all("[data-score]")).toEqual(["6", "3"]);
});

test("in WebKit, a phone hunts in a live class, through a restart of the server", async ({ webkit, game, server }) => {
  game.expectConsoleErrors(/WebSocket|ERR_CONNECTION/);
  await game.open(`${server.teacher}&view=teacher`);
  await webkit.open(server.printed.join);
  await webkit.type("input", "Sam", Key.ENTER);
  await expect(game.page.getByRole("rowheader")).toHaveText(["Sam"]);
  await game.button("Together").click();
  await webkit.expectText(".phone-bar", /Together/);
  await server.kill();
  await webkit.expectText("[role=alert]", /connection is lost/);
  await server.start();
  await webkit.expectText("[role=alert]", /^$/);
  expect(await followTheCards(webkit)).toEqual(["won"]);
  await expect(game.page.getByRole("row", { name: /Sam/ })).toContainText("Flip");
});

test("in WebKit, a phone hunts in a show of hands, and hands in its ticket", async ({ webkit, game, page }) => {
  await game.open("#/class?hands=on&students=28&seed=5");
  await webkit.open(await page.locator("a[data-join]").getAttribute("href"));
  await webkit.press("7");
  const teacher = await openTeachersView(game);
  const goTo = async (title) => {
    await teacher.button(title).click();
    await expect(page.locator("[aria-current=step]")).toHaveText(title);
    await webkit.type("input", await page.locator("[data-code]").textContent(), Key.ENTER);
  };
  await goTo("Again");
  expect(await followTheCards(webkit)).toEqual(["won"]);

  await goTo("Exit ticket");
  await webkit.expectText("h2", /Three questions/);
  await webkit.type("input", "Sam", Key.ENTER);
  for (const number of [1, 2, 3]) {
    await webkit.expectText(".narration", new RegExp(`Question ${number}`));
    await webkit.type(".narration-actions button", Key.ENTER);
    await webkit.type(".narration-actions .button-primary:not([aria-disabled])", Key.ENTER);
  }
  await webkit.type("textarea", "It cuts the ring.");
  await webkit.press("Finish, and get my link");
  await webkit.press("Copy the link");
  await webkit.expectText(".copy-box", /Copied/);
  await teacher.open((await webkit.all("textarea", "value"))[0]);
  await expect(teacher.page.getByText("Work from Sam")).toBeVisible();
});

test.describe(() => {
  test.use({ window: { width: 1280, height: 800 } });

  for (const [name, file] of [["the site"], ["the single file", pathToFileURL("dist/card-trick.html").href]]) {
    test(`in WebKit, Python is judged from ${name}`, async ({ webkit, baseURL }) => {
      await webkit.open(`${file ?? baseURL}#/code`);
      await webkit.expectText(".cm-content", /def guessCard/);
      await webkit.press("Judge");
      await webkit.expectText(".code-report[data-outcome]", /1 of 5 groups passed/);
      await webkit.expectText(".cm-line.is-lit", /guess\(target\)/);
    });
  }
});
