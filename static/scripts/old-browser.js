// This script warns a browser that is too old, so it keeps to old syntax. The words are in index.html, and
// docs/development.md has the versions.

const hasAllThatIsNeeded =
  typeof WebAssembly === "object" &&
  // These three features were the last to come in Safari, in Firefox and in Chrome.
  typeof DecompressionStream === "function" &&
  CSS.supports("selector(:has(*))") &&
  CSS.supports("grid-template-rows", "subgrid");

const oldBrowserNotice = /** @type {HTMLElement} */ (document.getElementById("old-browser"));

function dismissOldBrowserNotice() {
  oldBrowserNotice.hidden = true;
}

if (!hasAllThatIsNeeded) {
  oldBrowserNotice.hidden = false;
  oldBrowserNotice.getElementsByTagName("button")[0].onclick = dismissOldBrowserNotice;
  // Much may work all the same, so the page still starts, which empties the body.
  document.body.insertAdjacentElement("beforebegin", oldBrowserNotice);
}
