// A tap on a button that comes before the page's scripts waits for them. This is no module, so
// that it has run before there is anything to tap.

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
