// Several names in one field.

const BETWEEN = /[,;\t\r\n]/;

/** @param {string} typed */
export const namesIn = (typed) => typed.split(BETWEEN).map((name) => name.trim()).filter(Boolean);

/**
 * A field turns the line breaks of a pasted list into spaces, which would make one name of all.
 * @param {HTMLInputElement} field
 */
export function takeLists(field) {
  field.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!BETWEEN.test(pasted)) return;
    event.preventDefault();
    field.setRangeText(namesIn(pasted).join(", "), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  });
  return field;
}
