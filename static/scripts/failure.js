// If the wasm fails to load, or panics, this script says so in its place. The words are in index.html.

/** @param {unknown} cause */
function onFailure(cause) {
  // Once the page has started, any error but a trap is somebody else's, such as an extension's.
  const isLoading = document.querySelector(".loading") !== null;
  const template = document.getElementById("failure");
  if (!(template instanceof HTMLTemplateElement) || !(isLoading || cause instanceof WebAssembly.RuntimeError)) return;
  template.remove();
  document.documentElement.className = "";
  document.body.replaceChildren(template.content);
  if (cause instanceof Error && cause.message === "damaged copy") {
    document.getElementById("damaged-copy")?.removeAttribute("hidden");
  }
  for (const field of document.querySelectorAll("textarea")) field.value = location.href;
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      // The link itself may be what the page can't stand.
      if (button.value === "afresh") history.pushState(null, "", "#/table");
      location.reload();
    });
  }
}

// Capturing also hears a script that could not be fetched.
addEventListener("error", (event) => onFailure(event.error), true);
addEventListener("unhandledrejection", (event) => onFailure(event.reason));
