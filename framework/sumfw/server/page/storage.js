// Keeps each piece of work in the browser's own database, with its files and its latest results.

import { showProblem } from "./status.js";

const otherTabs = new BroadcastChannel("sumfw");

const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("sumfw", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("works", { keyPath: "id" });
    request.result.createObjectStore("parts");
  };
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function transact(mode, act) {
  const transaction = (await database).transaction(["works", "parts"], mode);
  const request = act(transaction.objectStore("works"), transaction.objectStore("parts"));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const read = (act) => transact("readonly", act).catch(() => undefined);

const write = (act) =>
  transact("readwrite", act).catch(() =>
    showProblem(
      "This browser cannot keep your work: its storage is full or off. Download the codes and the rows before you leave",
    ),
  );

export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");

export const loadWorks = async () => (await read((works) => works.getAll())) ?? [];

export const loadWork = (id) => read((works) => works.get(id));

/** The large parts of a work, which change seldom, are kept apart from it. */
export const loadPart = (id, name) => read((_, parts) => parts.get([id, name]));

export const savePart = (id, name, value) => write((_, parts) => parts.put(value, [id, name]));

export async function saveWork(work) {
  await write((works) => works.put(work));
  otherTabs.postMessage(work.id);
}

export async function deleteWork(id) {
  await write((works, parts) => {
    parts.delete(IDBKeyRange.bound([id], [id, []]));
    return works.delete(id);
  });
  otherTabs.postMessage(id);
}

/** `listener` gets the id of a work that another tab has changed or deleted. */
export const onChangeElsewhere = (listener) => (otherTabs.onmessage = ({ data }) => listener(data));
