// This minifies the style sheets that Trunk has put into a page. Trunk's own minifier would also join the page's lines,
// which scripts/package-page edits.

import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const path = process.argv[2];
const page = readFileSync(path, "utf8");
/** @param {string} css */
const minified = (css) => transformSync(css, { loader: "css", minify: true }).code;
writeFileSync(path, page.replace(/(?<=<style[^>]*>).*?(?=<\/style>)/gs, minified));
