// This adds what a hosted site needs to the folder that scripts/package-page has filled: a preview for links, a
// manifest, and a service worker that keeps every file.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileLink, shortDigest, withDigest } from "./digest.js";

const site = process.argv[2];
const publicAddress = process.env.CARD_TRICK_URL;
/** @param {string} path */
const read = (path) => readFileSync(join(site, path));

/** This puts a digest into each catalogue's name, and returns the links to them. */
function renameLanguages() {
  return readdirSync(join(site, "locales")).map((file) => {
    const name = `locales/${file}`;
    const path = withDigest(name, read(name));
    renameSync(join(site, name), join(site, path));
    return fileLink(name, path);
  });
}

/** Messengers want the picture's whole address, which only CARD_TRICK_URL can give. */
function preview() {
  const picture = publicAddress ? new URL("preview.png", publicAddress).href : "preview.png";
  return `
<meta property="og:type" content="website">
<meta property="og:title" content="Card Trick">
<meta property="og:description" content="Three swaps, thirteen flips, any card of 52. Watch the trick, and see why it works.">
<meta property="og:image" content="${picture.replaceAll("&", "&amp;")}">
<meta property="og:image:alt" content="A row of cards on green felt, above the rings that they form.">
<meta name="twitter:card" content="summary_large_image">`;
}

function listFiles() {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
  return paths
    .filter((path) => statSync(join(site, path)).isFile() && path !== "index.html")
    .sort()
    .map((path) => {
      const integrity = `sha256-${createHash("sha256").update(read(path)).digest("base64")}`;
      return path.endsWith(".html") ? { path } : { path, integrity };
    });
}

cpSync("static/site", site, { recursive: true });
const head = `${renameLanguages().join("")}${fileLink("card-trick.html", "card-trick.html")}${preview()}
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">
<script type="module">${readFileSync("static/scripts/site/register.js", "utf8")}</script>`;
const page = String(read("index.html")).replace("</title>", (end) => end + head);

const files = listFiles();
const id = shortDigest(page + JSON.stringify(files));
writeFileSync(join(site, "index.html"), page.replace("</title>", `$&\n<meta name="release" content="${id}">`));
const worker = readFileSync("static/scripts/site/service-worker.js", "utf8");
writeFileSync(join(site, "service-worker.js"), `const release = ${JSON.stringify({ id, files })};\n\n${worker}`);
