// What iOS before 15.4, Chrome before 92 and Firefox before 98 lack: `at` and <dialog>.

if (!("at" in Array.prototype)) {
  Object.defineProperty(Array.prototype, "at", {
    /** @param {number} place */
    value(place) {
      return this[place < 0 ? this.length + place : place];
    },
    configurable: true,
    writable: true,
  });
}

if (!window.HTMLDialogElement) standInForDialogs();

function standInForDialogs() {
  /** @type {Dialog[]} From the lowest to the one on top. */
  const stack = [];

  class Dialog extends HTMLElement {
    returnValue = "";
    /** @type {Element | null} */
    opener = null;

    get open() {
      return this.hasAttribute("open");
    }

    showModal() {
      if (this.open) return;
      stack.push(this);
      this.opener = document.activeElement;
      this.style.zIndex = String(100 + stack.length);
      this.setAttribute("open", "");
      this.enter();
    }

    enter() {
      const first = this.querySelector("[autofocus]") ?? this.querySelector("button");
      if (first instanceof HTMLElement) first.focus();
    }

    /** @param {string} [answer] */
    close(answer = this.returnValue) {
      if (!this.open) return;
      stack.splice(stack.indexOf(this), 1);
      this.returnValue = answer;
      this.removeAttribute("open");
      if (this.opener instanceof HTMLElement) this.opener.focus();
      setTimeout(() => this.dispatchEvent(new Event("close")));
    }
  }

  Object.assign(window, { HTMLDialogElement: Dialog });
  for (const dialog of document.querySelectorAll("dialog")) {
    Object.setPrototypeOf(dialog, Dialog.prototype);
    dialog.classList.add("stand-in");
    dialog.setAttribute("role", "dialog");
    dialog.setAttribute("aria-modal", "true");
  }

  /** @param {Event} event */
  const outside = ({ target }) => target instanceof Node && stack.at(-1)?.contains(target) === false;

  document.addEventListener("keydown", ({ key }) => key === "Escape" && stack.at(-1)?.close());
  document.addEventListener("focusin", (event) => outside(event) && stack.at(-1)?.enter());
  document.addEventListener(
    "click",
    (event) => {
      // A script's own click, as on a download's link, is no tap.
      if (!event.isTrusted || !outside(event)) return;
      event.preventDefault();
      event.stopPropagation();
      stack.at(-1)?.close();
    },
    { capture: true },
  );
}
