// The front page's panel in the pocket: whether all is safe on this device, and the one file.

import { saveFile } from "../page/controls/download.js";
import { attempt, attempting } from "../page/controls/toasts.js";
import { find, mark, setText } from "../page/dom.js";
import { locale, ngettext } from "../page/i18n.js";
import { ApiError } from "../page/server/api.js";
import { pocket, siteAddress } from "../page/server/transport.js";

const install = find("#install", HTMLButtonElement);
const chooser = find("#file-to-read", HTMLInputElement);
const read = find("#read-file", HTMLButtonElement);
const done = find("#file-read", HTMLDialogElement);

async function show() {
  mark(find("#stored"), { hidden: !pocket?.isStored() });
  mark(find("#not-stored"), { hidden: pocket?.isStored() });
  const installed = top?.matchMedia("(display-mode: standalone)").matches;
  mark(install, { hidden: installed || !pocket?.offer });
  mark(find("#install-by-hand"), { hidden: installed || !!pocket?.offer });
  mark(find("#may-be-cleared"), { hidden: await navigator.storage.persisted() });
}

/** @param {RequestInit} [sent] */
async function ask(sent) {
  const response = await pocket?.fetch(siteAddress(`api/pocket/file?lang=${locale}`), sent);
  if (response?.ok) return response;
  const { code, message } = (await response?.json()).error;
  throw new ApiError(code, message, response?.status ?? 0);
}

/** @param {File} body */
async function readIn(body) {
  const problem = find("#file-problem");
  setText(problem, "");
  try {
    const { taken, apart } = await (await ask({ method: "POST", body })).json();
    await pocket?.restore();
    const kept = ngettext(
      "{n} table or club has gone on both here and in the file, and stays as it is here. To have the file’s, delete it here and read the file again.",
      "{n} tables or clubs have gone on both here and in the file, and stay as they are here. To have the file’s, delete them here and read the file again.",
      apart,
    );
    const news = ngettext("{n} table or club was read in.", "{n} tables or clubs were read in.", taken);
    setText(find("p", HTMLElement, done), apart ? `${news} ${kept}` : news);
    done.showModal();
  } catch (error) {
    setText(problem, Object(error).message);
  }
}

find("#save-file").onclick = attempting(async () => {
  saveFile(await (await ask()).arrayBuffer(), `viuda-${new Date().toLocaleDateString("sv")}.viuda`);
});
read.onclick = () => chooser.click();
chooser.onchange = () => {
  const [file] = chooser.files ?? [];
  if (file) attempt(read, () => readIn(file).finally(() => (chooser.value = "")));
};
done.addEventListener("close", () => location.reload());
install.onclick = () => pocket?.offer?.prompt?.();

// Firefox asks the player, so this waits until they have done something.
addEventListener("click", () => navigator.storage.persist().then(show), { once: true });
addEventListener("pocketchange", show);
show();
