// What runs before there is anything to tap, and so is no module: it adds the fallbacks that an old
// browser needs, and makes an early tap on a button wait for the page's scripts.

if (!window.HTMLDialogElement || !("at" in Array.prototype)) {
  const fallbacks = new URL("fallbacks/basics.js", Object(document.currentScript).src);
  // Only a script that the parser meets runs in order with the rest.
  document.write(`<script type="module" src="${fallbacks}"></script>`);
}

{
  let ready = false;
  /** @type {HTMLButtonElement | undefined} */
  let tapped;

  /** @param {Event} click */
  const hold = (click) => {
    const button = click.target instanceof Element && click.target.closest("button");
    if (ready || !button) return;
    click.preventDefault();
    click.stopImmediatePropagation();
    tapped?.removeAttribute("aria-busy");
    (tapped = button).setAttribute("aria-busy", "true");
  };

  /** @param {Event} loaded */
  const release = ({ target }) => {
    if (!(target instanceof Element && target.matches("script[data-ready]"))) return;
    ready = true;
    tapped?.removeAttribute("aria-busy");
    tapped?.click();
  };

  addEventListener("click", hold, { capture: true });
  for (const outcome of ["load", "error"]) document.addEventListener(outcome, release, { capture: true });
  // Scripts send every form, and the browser none.
  addEventListener("submit", (event) => event.preventDefault(), { capture: true });
}
