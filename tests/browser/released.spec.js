// What people have kept from each release still opens as it did. If one of these fails, mend the page.
import { readdirSync, readFileSync } from "node:fs";
import { test } from "./class-server.js";
import { expectAsRecorded, STORAGE_KEY } from "./observe.js";
import { expect } from "./page.js";

test.use({ reducedMotion: "reduce" });

const EMPTY_PAGE = '<link rel="icon" href="data:,">';
const PLACES_KEY = "card-trick.places.v1";

const releases = readdirSync("tests/released", { withFileTypes: true }).filter((entry) => entry.isDirectory());
const fixture = (release, name) => JSON.parse(readFileSync(`tests/released/${release}/${name}.json`, "utf8"));

/** Storage belongs to an origin, so it is filled from an empty page there, which asks for no icon. */
async function fillStorage(page, site, { stored, places }) {
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body: EMPTY_PAGE }));
  await page.goto(new URL("empty", site).href);
  await page.unrouteAll();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, stored]);
  if (places) await page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [PLACES_KEY, places]);
}

for (const { name: release } of releases) {
  for (const [kind, allLinks] of Object.entries(fixture(release, "links"))) {
    // src/web/app/tests/released.rs plays the games that are recorded step by step.
    const links = allLinks.filter(({ shows }) => !shows.everyStep);
    if (links.length === 0) continue;
    test(`links to ${kind} from ${release} open as they did`, async ({ game }) => {
      test.slow();
      for (const recorded of links) await expectAsRecorded(game, recorded);
    });
  }

  test(`the record stored by ${release} opens whole`, async ({ game, page, baseURL }) => {
    const record = fixture(release, "stored");
    if (record.today) {
      await game.fakeClock();
      await page.clock.setFixedTime(record.today);
    }
    await fillStorage(page, baseURL, record);
    // The second round shows that opening it lost nothing.
    for (const recorded of [...record.pages, ...record.pages]) await expectAsRecorded(game, recorded);
    const pairs = new URLSearchParams(await page.evaluate((key) => localStorage.getItem(key), STORAGE_KEY));
    expect(Object.fromEntries(pairs)).toMatchObject(record.unchanged ?? {});
  });
}

test.describe(() => {
  test.use({ database: "tests/released/a935dac/class.sqlite" });

  test("the key and the seat stored by a935dac lead back into its class", async ({ game, page, server }) => {
    const record = fixture("a935dac", "stored");
    const site = new URL("/", server.teacher).href;
    await fillStorage(page, site, record);
    for (const { link, shows } of record.classPages) await expectAsRecorded(game, { link: site + link, shows });
  });
});
