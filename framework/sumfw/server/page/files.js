// Takes files from the user, and hands files back.

import { Problem } from "./api.js";
import { h } from "./dom.js";
import facts from "./facts.js";
import { number } from "./words.js";

const megabytes = (bytes) => `${Number((Math.ceil(bytes / 1e4) / 100).toFixed(2))} MB`;

/** Copies, as the API takes them, so that it does not matter what becomes of the originals. */
export async function uploadsOf(files) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const subject = files.length > 1 ? "these files have" : `${files[0]?.name}: it has`;
  if (!files.length) throw new Problem({ detail: "there are no files in that folder" });
  if (size > facts.mostBytes) {
    const limit = megabytes(facts.mostBytes);
    const detail = `${subject} ${megabytes(size)}, and the limit is ${limit}. Leave out the columns or rows that you do not need`;
    throw new Problem({ detail });
  }
  if (files.length > facts.mostFiles) {
    throw new Problem({
      detail: `these are ${number(files.length)} files, and the limit is ${number(facts.mostFiles)}`,
    });
  }
  return Promise.all(files.map(encoded));
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const detail = `${file.name}: it was changed or moved since you chose it. Please choose it again`;
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Problem({ detail }));
    reader.readAsDataURL(new Blob([file]));
  });
}

/** Calls `take` with the files that are dropped on a window, those in folders too. */
export function onDrop(target, take) {
  for (const name of ["dragover", "dragleave", "drop"]) {
    target.addEventListener(name, async (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name !== "drop") return;
      const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
      const found = items.map((item) =>
        item.webkitGetAsEntry()?.isDirectory ? filesIn(item.webkitGetAsEntry()) : item.getAsFile(),
      );
      take((await Promise.all(found)).flat());
    });
  }
}

async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let some = await next(); some.length; some = await next()) entries.push(...some);
  const shown = entries
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(shown.map(filesIn))).flat();
}

/** A handler for a file input. The same file can then be chosen again. */
export const onChoice =
  (take) =>
  ({ target }) => {
    const files = [...target.files];
    target.value = "";
    if (files.length) take(files);
  };

export function blobOf(base64, type) {
  const text = atob(base64);
  return new Blob([new Uint8Array(text.length).map((_, n) => text.charCodeAt(n))], { type });
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
