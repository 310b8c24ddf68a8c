import { violations } from "./axe.js";
import { answerQuestions, test, typeAndEnter } from "./class-server.js";
import { cycles, expect, Game } from "./page.js";

test.use({ reducedMotion: "reduce" });

async function finish(phone, sentence) {
  await phone.page.getByRole("textbox").fill(sentence);
  await phone.button("Finish, and get my link").press("Enter");
  return phone.page.getByLabel("Your link").inputValue();
}

/** This works each answer out from the cards on show. */
async function answerRightly(phone) {
  const chips = (kind) => phone.narration.locator(`.chip-${kind}`).allTextContents();
  const longest = (row) => Math.max(...cycles(row).map((cycle) => cycle.length));
  const solvers = [
    async (row) => {
      const [card] = await chips("card");
      return cycles(row).find((cycle) => cycle.includes(card - 1)).length;
    },
    longest,
    async (row) => {
      const [a, b] = await chips("position");
      return longest(row.with(a - 1, row[b - 1]).with(b - 1, row[a - 1]));
    },
  ];
  for (const [index, solve] of solvers.entries()) {
    await expect(phone.narration).toContainText(`Question ${index + 1}`);
    // A second press of either button answers nothing more.
    const answer = phone.button(String(await solve(await phone.row())));
    await answer.press("Enter");
    await answer.press("Enter");
    await phone.button("Next").press("Enter");
    if (index < 2) await phone.button("Next").press("Enter");
    await phone.drawn();
    await phone.page.reload();
  }
}

function paste(page, text) {
  return page.locator("#hand-ins").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

const quoted = (link) => link.match(/.{1,60}/g).join("\r\n> ");

test("homework goes out as one link, comes back in a thread of mail, and ends as a CSV", async ({
  game,
  page,
  device,
}) => {
  test.slow();
  await game.open("#/");
  await game.button("Classroom").click();
  await page.getByRole("link", { name: "Homework" }).click();
  const assignment = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();

  const careful = await device(assignment);
  await typeAndEnter(careful, "Zoë");
  await answerRightly(careful);
  const links = [await finish(careful, '=SUM(1;2), "it cuts"\nthe ring')];
  await careful.page.reload();
  await expect(careful.page.getByLabel("Your link")).toHaveValue(links[0]);

  // The others share one phone.
  const shared = await device(assignment);
  const given = [];
  for (const name of ["Zoe\u0308", "<b>민준</b>", "@Sam", "Cut Off"]) {
    await typeAndEnter(shared, name);
    given.push(await answerQuestions(shared, given.length));
    links.push(await finish(shared, `Why, by ${name}`));
    await shared.page.locator(".phone-bar button").press("Enter");
  }
  await shared.open("#/homework?set=1234567");
  await typeAndEnter(shared, "Elsewhere");
  await answerQuestions(shared, 0);
  const foreign = await finish(shared, "Another class.");

  const mail = (link) => `From: a student\r\nSubject: Re: homework?\r\n\r\n> > ${quoted(link)}\r\n> Thanks\r\n`;
  await paste(page, [...links.slice(0, 4), links[0], foreign, links[4].slice(0, -20)].map(mail).join("\r\n"));
  await expect(page.getByRole("status").filter({ hasText: "4 students’ work was added" })).toBeVisible();
  await expect(game.alert).toHaveText("One link could not be read.");
  await expect(page.locator(".paste-report li")).toHaveText([
    /Elsewhere is for another assignment/,
    /One link was a repeat.*Zoë/,
    /damaged.*seems to be from Cut Off/,
  ]);
  expect(await violations(page)).toEqual([]);
  await game.open(links[4]);
  await game.button("I am the teacher: mark it").click();
  await game.expectKey("work", null);
  await page.reload();
  await expect(page.locator("tbody bdi")).toHaveText(["Zoë", "Zoë (2)", "<b>민준</b>", "@Sam", "Cut Off"]);

  const [, first, ...others] = (await game.download("Save as CSV")).trim().split("\r\n");
  expect(first).toMatch(/^"Zoë",3(,\d+,yes,){3},"'=SUM\(1;2\), ""it cuts"" the ring"$/);
  for (const [index, row] of others.entries()) {
    const fields = row.split(",");
    expect([fields[2], fields[5], fields[8]]).toEqual(given[index]);
    expect([3, 6, 9].map((at) => fields[at] === "no")).toEqual([4, 7, 10].map((at) => fields[at] !== ""));
  }
  await game.open(`${page.url()}&lang=de`);
  expect(await game.download(/CSV/)).toMatch(/^\uFEFFname;score;/);
});

test("a paste past the limit, or with no link, is refused and changes nothing", async ({ game, page }) => {
  await game.open("#/homework?marks=5");
  await paste(page, "x".repeat(5_000_001));
  await expect(game.alert).toContainText("more than 5 MB");
  await paste(page, "Dear teacher, I forgot.");
  await expect(game.alert).toContainText("no hand-in link");
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("a choice that one student hasn't confirmed is not passed to the next", async ({ game, page, context }) => {
  await game.open("#/homework?set=1");
  await typeAndEnter(game, "Sam");
  await page.locator(".narration-actions button").first().click();
  const chosen = page.getByRole("button", { pressed: true });
  await expect(chosen).toHaveCount(1);
  const otherTab = new Game(await context.newPage());
  await otherTab.open(page.url());
  await otherTab.button("Sam").click();
  await typeAndEnter(otherTab, "Kim");
  await expect(game.button("Kim")).toBeVisible();
  await expect(chosen).toHaveCount(0);
});
