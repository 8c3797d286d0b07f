// The first view: the work that this browser keeps, to go on with or to delete.

import { byId, fill, h, openDialog, own } from "./dom.js";
import { deleteWork, loadWorks } from "./storage.js";
import { counted } from "./words.js";

export async function drawStart() {
  const works = (await loadWorks()).sort((a, b) => b.saved - a.saved);
  byId("kept").hidden = !works.length;
  fill(byId("works"), works.map(item));
  byId("clear").onclick = () => confirmDeletion("Delete all your work?", works);
}

export function showWaiting(files) {
  byId("waiting").hidden = !files.length;
  const names = files.map(({ name }) => name).join(", ");
  fill(byId("waiting"), own(names), " will be used. Now drop the reviews or answers to count.");
}

function item(work) {
  const codings = [...work.codings.values()].filter(({ codes }) => codes);
  const themes = codings.flatMap(({ codes }) => codes).length;
  const rows = codings.reduce((sum, { checks }) => sum + checks.size, 0);
  const saved = new Date(work.saved).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = [
    saved,
    themes && counted(themes, "theme"),
    rows && `${counted(rows, "row")} checked`,
  ];
  const onclick = () => confirmDeletion(["Delete ", own(work.name), "?"], [work]);
  return h(
    "li",
    {},
    h("a", { href: `#/${work.id}/${themes ? "themes" : "file"}` }, own(work.name)),
    h("span.hint", {}, about.filter(Boolean).join(" · ")),
    h("button.quiet", { onclick, "aria-label": `Delete ${work.name}` }, "Delete"),
  );
}

function confirmDeletion(title, works) {
  const erase = async () => {
    await Promise.all(works.map(({ id }) => deleteWork(id)));
    await drawStart();
    dialog.close();
    byId("files").focus();
  };
  const dialog = openDialog(
    "box",
    title,
    h(
      "p",
      {},
      "This browser's copy of the files goes, with your themes and checks. That cannot be undone. Files on your disk stay as they are.",
    ),
    h(
      "div.actions",
      {},
      h("button", { autofocus: true, onclick: () => dialog.close() }, "Keep it"),
      h("button.danger", { id: "erase", onclick: erase }, "Delete"),
    ),
  );
}
