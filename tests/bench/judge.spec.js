import { execFileSync } from "node:child_process";
import { test } from "../browser/page.js";
import { median, report, timed } from "./measure.js";

test("judging a correct solution", async ({ game }) => {
  test.slow();
  const compiled = () => execFileSync("target/release/card-trick", ["judge", "examples/solution.cpp"]);
  report("card-trick judge, with compiling (target 15)", (await median(() => timed(compiled))) / 1000, "s");
  const inPage = async () => {
    await game.page.goto("about:blank");
    await game.open("#/code");
    await game.button("Solution").click();
    return timed(() =>
      game
        .button("Judge")
        .click()
        .then(() => game.page.waitForFunction(() => document.querySelector("[data-outcome=won]"))),
    );
  };
  report("The Code tab (target 5)", (await median(inPage)) / 1000, "s");
});
