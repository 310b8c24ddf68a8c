// This stands in for the browser's "Translate this page", which needs the network. Its language is CAPITALS.
//
// Like Chrome's, it merges neighbouring texts, puts two nested `font` elements in the place of each, follows the page's
// changes, and keeps to `translate="no"`. It reads a text when that appears, and answers only when the test says so.

function translator({ changesWordOrder }) {
  const read = new WeakSet();
  const requests = [];

  function readNewTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const isWanted = (text) => {
      const parent = text.parentElement;
      return parent?.translate && text.data.trim() && !read.has(text) && !parent.closest("font, svg, textarea");
    };
    for (const text of texts.filter(isWanted)) text.parentElement?.normalize();
    for (const text of texts.filter(isWanted)) {
      read.add(text);
      requests.push({ text, translation: text.data.toUpperCase() });
    }
  }

  function answer() {
    const changed = new Set();
    for (const { text, translation } of requests.splice(0).filter(({ text }) => text.isConnected)) {
      const parent = text.parentElement;
      if (parent.matches("option")) {
        text.nodeValue = translation;
        continue;
      }
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = translation;
      parent.insertBefore(font, text);
      parent.removeChild(text);
      changed.add(parent);
    }
    if (changesWordOrder) for (const parent of changed) parent.append(parent.firstChild);
  }

  document.documentElement.classList.add("translated-ltr");
  new MutationObserver(readNewTexts).observe(document.body, { childList: true, characterData: true, subtree: true });
  document.addEventListener("answer", answer);
  readNewTexts();
}

/** A desktop browser keeps its translator's scripts apart from the page's. An extension or a proxy may not. */
export async function startTranslating(page, { isApart, changesWordOrder }) {
  const session = await page.context().newCDPSession(page);
  const frameId = (await session.send("Page.getFrameTree")).frameTree.frame.id;
  const world = isApart ? await session.send("Page.createIsolatedWorld", { frameId }) : {};
  const { exceptionDetails } = await session.send("Runtime.evaluate", {
    expression: `(${translator})({ changesWordOrder: ${changesWordOrder} })`,
    contextId: world.executionContextId,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
}

/** The translations of all that has been read so far arrive. */
export function deliverTranslations(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("answer")));
}
