// On a phone a large dialog fills the screen like a page, so Back must close it and not leave the page.

/** A step back through the history is over only some time after it was asked for. */
let leaving = Promise.resolve();

/** @param {HTMLDialogElement} dialog */
export async function showDialog(dialog) {
  if (dialog.isConnected) dialog.showModal();
  if (!dialog.matches(".panel") || !matchMedia("(pointer: coarse), (max-width: 600px)").matches) return;
  // The dialog that this one replaces has yet to hear that it is closed.
  await new Promise((later) => setTimeout(later));
  await leaving;
  if (!dialog.open) return;
  const depth = () => history.state?.minestoneDialogs ?? 0;
  const own = depth() + 1;
  history.pushState({ ...history.state, minestoneDialogs: own }, "");
  const follow = () => depth() < own && dialog.close();
  addEventListener("popstate", follow);
  dialog.onclose = () => {
    removeEventListener("popstate", follow);
    if (depth() !== own) return;
    leaving = new Promise((done) => addEventListener("popstate", () => done(), { once: true }));
    history.back();
  };
}
