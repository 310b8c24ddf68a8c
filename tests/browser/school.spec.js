// Several teachers share a school's server.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { violations } from "./axe.js";
import { click, freePort, openTeachersView, rowsOf, test, typeAndEnter } from "./class-server.js";
import { expect, PHONE } from "./page.js";

/** This runs the manual's own recipe, with a real nginx on loopback. */
function startNginx({ folder, port: serverPort }, port) {
  const [, recipe] = readFileSync("docs/hosting.md", "utf8").match(/```nginx\n(.*?)```/s);
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=class.test -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; proxy_max_temp_file_size 0; ${temporary.join("")} server {
       listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
       ${recipe.replace("8052", serverPort)}
     } }`,
  );
  return spawn(process.env.NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
}

test("two teachers run classes of their own behind nginx, over TLS and under a path", async ({
  server,
  device,
  playwright,
}) => {
  test.skip(!process.env.NGINX, "no nginx on PATH");
  test.slow();
  const port = await freePort();
  const nginx = startNginx(server, port);
  try {
    await server.kill();
    server.options = ["--public-url", `https://class.test:${port}/cards/`];
    await server.start();
    const trusting = { ignoreHTTPSErrors: true };
    const request = await playwright.request.newContext(trusting);
    await expect(() => request.get(`https://127.0.0.1:${port}/cards/alive`, { failOnStatusCode: true })).toPass();

    const teachers = [];
    const phones = [];
    for (const name of ["7b", "9a"]) {
      const teacher = await device(server.staff, trusting);
      await teacher.expectKey("staff", null);
      await expect(teacher.page.getByText("You have started no class yet")).toBeVisible();
      await typeAndEnter(teacher, name);
      const link = await teacher.page.locator("a[data-join]").getAttribute("href");
      expect(link).toContain(`https://class.test:${port}/cards/#/join`);
      phones.push(await device(link, { ...PHONE, ...trusting }));
      await typeAndEnter(phones.at(-1), `Student of ${name}`);
      await expect(teacher.page.locator("[data-student]")).toHaveText([`Student of ${name}`]);
      teachers.push(teacher);
    }
    const [first, second] = teachers;
    await click(first);
    await phones[0].button("1 in 2").tap();
    await expect(phones[1].page.locator(".phone-bar h2")).toHaveText("Lobby");
    await second.open(first.page.url());
    await expect(second.alert).toContainText("no room with this code");

    // The first teacher starts another class, and then changes browser.
    await first.page.goBack();
    await typeAndEnter(first, "8c");
    await expect(first.page.locator(".lobby")).toBeVisible();
    await first.open(server.staff);
    await first.page.getByText("Use another browser").click();
    const elsewhere = await device(server.staff, trusting);
    await typeAndEnter(elsewhere, "Made at home");
    await expect(elsewhere.page.locator(".lobby")).toBeVisible();
    await elsewhere.open(await first.page.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(elsewhere.page.getByRole("rowheader")).toHaveText(["8c", "7b"]);
    expect(await violations(elsewhere.page)).toEqual([]);
    const csv = await elsewhere.download("Save results", elsewhere.page.getByRole("row", { name: /7b/ }));
    expect(rowsOf(csv)).toMatchObject([{ name: '"Student of 7b"', prediction: "1 in 2" }]);
    for (const box of await elsewhere.page.getByRole("checkbox").all()) await box.check();
    await elsewhere.button("End 2 classes…").click();
    await elsewhere.button("End and delete").click();
    await expect(phones[0].alert).toContainText("The class has ended");
    await expect(first.page.getByRole("rowheader")).toHaveCount(0);
    await elsewhere.page.getByRole("link", { name: "under another link" }).click();
    await expect(elsewhere.page.getByRole("rowheader")).toHaveText(["Made at home"]);
    await second.open(server.staff);
    await expect(second.page.getByRole("rowheader")).toHaveText(["9a"]);
  } finally {
    nginx.kill();
  }
});

test("signing out leaves no way to any class in any window, until its link is opened", async ({
  game,
  page,
  server,
  phone,
  device,
}) => {
  const linkOnShow = ({ page }) => page.getByRole("dialog").getByRole("textbox").inputValue();
  const atHome = await device(server.staff);
  await atHome.button("Sign out…").click();
  const ownLink = await linkOnShow(atHome);

  // A colleague has started a class in this browser, and has not signed out.
  await game.open(server.staff);
  await typeAndEnter(game, "Year 9");
  await expect(page.locator(".lobby")).toBeVisible();
  await game.open(ownLink);
  await expect(page.getByText("You have started no class yet")).toBeVisible();
  await typeAndEnter(game, "Year 7");
  await phone("Sam", await page.locator("a[data-join]").getAttribute("href"));
  const otherWindow = await openTeachersView(game);
  await expect(otherWindow.page.getByRole("rowheader")).toHaveText(["Sam"]);

  await page.goBack();
  await game.button("Sign out…").click();
  await expect(page.getByRole("dialog")).toContainText("will forget that link too");
  expect(await linkOnShow(game)).toBe(ownLink);
  await game.button("Sign out").click();
  await expect(page.getByRole("rowheader")).toHaveCount(0);
  await expect(otherWindow.alert).toContainText("Only a teacher");
  await page.goForward();
  await expect(game.alert).toContainText("Only a teacher");

  await game.open(server.staff);
  await expect(page.getByText("You have started no class yet")).toBeVisible();
  await expect(page.getByRole("link", { name: "under another link" })).toHaveCount(0);
  await expect(otherWindow.alert).toContainText("no room with this code");

  await game.open(ownLink);
  await expect(page.getByRole("rowheader")).toHaveText(["Year 7"]);
  await expect(otherWindow.page.getByRole("rowheader")).toHaveText(["Sam"]);
});
