import { createHash } from "node:crypto";

/** @param {string | Buffer} content */
export const shortDigest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** With its digest in its name, a file can't be taken for another release's.
 * @param {string} path @param {string | Buffer} content */
export const withDigest = (path, content) => path.replace(/\.\w+$/, `-${shortDigest(content)}$&`);

/** This tells the page where the file is that it knows by `name`. @param {string} name @param {string} path */
export const fileLink = (name, path) => `\n<link data-file="${name}" href="${path}">`;
