// The ways in which a browser takes a dialog away: Back, and leaving the page.

/**
 * Calls `ask()` in place of going back, and has the browser ask before the page is left, while
 * `unsaved()`. The returned function ends that.
 */
export function guardLeaving(node, unsaved, ask) {
  const id = `${performance.timeOrigin} ${performance.now()}`;
  const isOnTop = () => history.state?.lociDraft === id;
  const listening = new AbortController();
  const listen = (target, type, listener) =>
    target.addEventListener(type, listener, { signal: listening.signal });
  let added = false;

  // Back then undoes this entry, and leaves the page as it is.
  function addEntry() {
    if (added || !unsaved()) return;
    history.pushState({ ...history.state, lociDraft: id }, "");
    added = true;
  }

  listen(node, "input", addEntry);
  listen(window, "popstate", () => {
    if (!added || isOnTop()) return;
    added = false;
    addEntry();
    ask();
  });
  listen(window, "beforeunload", (event) => {
    if (unsaved()) event.preventDefault();
  });
  return () => {
    listening.abort();
    if (isOnTop()) history.back();
  };
}
