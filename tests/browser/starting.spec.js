// People start the page with `trunk serve`, or with the executable that has it inside.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve as resolvePath } from "node:path";
import { test } from "./class-server.js";
import { expect, SIX } from "./page.js";

const TRUNK_PORT = 8472;

async function winAHunt(game, site) {
  await game.open(`${site}#/table?${SIX}&second=you&step=end`);
  await game.hunt();
  await game.expectOutcome("won");
}

/** This resolves once Trunk has built the page and is listening. If Trunk stops first, the error has its log. */
function listening(trunk) {
  return new Promise((resolve, reject) => {
    let log = "";
    const read = (text) => {
      log += text;
      if (log.includes("server listening")) resolve();
    };
    trunk.stdout.on("data", read);
    trunk.stderr.on("data", read);
    trunk.on("error", reject).on("exit", () => reject(new Error(log)));
  });
}

test("trunk serve plays a game, and has the editor", async ({ game, page }) => {
  // It takes minutes if scripts/test has not made this build already.
  test.setTimeout(600_000);
  // Trunk would empty dist, which has the single file, and someone may be using its usual port.
  const trunk = spawn("trunk", ["serve", "--dist", "target/served", "--port", TRUNK_PORT]);
  try {
    await listening(trunk);
    await winAHunt(game, `http://127.0.0.1:${TRUNK_PORT}/`);
    await game.tab("Code");
    await expect(page.locator(".cm-editor")).toHaveCount(2);
    // The page would report the loss of Trunk's socket as an error.
    await page.goto("about:blank");
  } finally {
    if (trunk.kill()) await once(trunk, "exit");
  }
});

test.describe(() => {
  test.use({ program: { path: "target/packaged/executable" } });

  test("the packaged executable serves its own page, to the teacher and to a phone", async ({
    game,
    page,
    server,
    phone,
  }) => {
    await game.open(server.teacher);
    await phone("Sam");
    await expect(page.locator("[data-student]")).toHaveText(["Sam"]);
    await winAHunt(game, new URL("/", server.teacher).href);
  });
});

test("a double click opens the teacher's page, and a second one leaves its error to be read", async () => {
  test.skip(process.platform !== "linux", "the stand-in for the browser is an xdg-open");
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/xdg-open`, `#!/bin/sh\necho "$1" >"${folder}/opened"`, { mode: 0o755 });
  writeFileSync(`${folder}/opened`, "");
  const start = () => spawn(resolvePath("target/packaged/executable"), { cwd: folder, env: { PATH: folder } });
  const first = start();
  try {
    await expect
      .poll(() => readFileSync(`${folder}/opened`, "utf8"))
      .toMatch(/^http:..127.0.0.1:8052.#.class.room=.*key=/);
    const second = start();
    let shown = "";
    second.stderr.on("data", (text) => {
      shown += text;
    });
    await expect.poll(() => shown).toMatch(/running already.*Press Enter/s);
    expect(second.exitCode).toBe(null);
    second.stdin.write("\n");
    expect(await once(second, "exit")).toEqual([2, null]);
  } finally {
    first.kill();
  }
});
