// Each of these saves one of the manual's screenshots.
import { answerQuestions, test, typeAndEnter } from "../browser/class-server.js";
import { Coder } from "../browser/coder.js";
import { expect } from "../browser/page.js";

async function save(game, name) {
  await game.drawn();
  await game.page.screenshot({ path: `docs/pictures/${name}.png`, animations: "disabled" });
}

test("the projector", async ({ game, page }) => {
  await game.open("#/class?hands=on&seed=5&students=24&part=follow");
  await game.button("Show the result").press("Enter");
  await game.button("Untangle the links").press("Enter");
  await page.locator(":focus").blur();
  await expect(page.getByText("Stand up")).toBeVisible();
  await save(game, "projector");
});

test("the teacher's view", async ({ game }) => {
  await game.open("#/class?rehearse=on&seed=5&part=together&view=teacher");
  await expect(game.page.getByText(/Waiting for 1\d/)).toBeVisible();
  await save(game, "teachers-view");
});

test("homework", async ({ game, page }) => {
  await game.openHosted("#/homework?set=4821");
  const links = [];
  const sentences = ["It cuts the long ring into two short ones.", "It moves my card closer.", "No ring is too long."];
  for (const [index, sentence] of sentences.entries()) {
    await typeAndEnter(game, `Student ${index + 1}`);
    await answerQuestions(game, index);
    await page.getByRole("textbox").fill(sentence);
    await game.button("Finish, and get my link").press("Enter");
    links.push(await page.getByLabel("Your link").inputValue());
    await page.locator(".phone-bar button").press("Enter");
  }
  await game.openHosted("#/homework?marks=4821");
  await page.getByLabel("Paste what they send back").fill(links.join("\n"));
  await game.button("Find the links").click();
  await page.getByRole("table").scrollIntoViewIfNeeded();
  await save(game, "homework");
});

test("a duel", async ({ game }) => {
  await game.open("#/play?challenge=duel&level=2&seed=7");
  await save(game, "duel");
});

test("the Code tab", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await (await Coder.open(game)).judge();
  await save(game, "code");
});
