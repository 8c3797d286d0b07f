"use strict";

const QUESTIONS = {
  "table.text_column": "Which column holds the text?",
  "table.sheet": "Which sheet should be read?",
  topic: "Which topic should be read?",
};
const NAMES_SHOWN = 5;
const element = (id) => document.getElementById(id);

let files = [];
let options = {}; // The answers so far, by the option that was asked about.
let latest = 0; // A reply to files that have since been replaced is dropped.

function take(chosen) {
  if (!chosen.length) return;
  files = [...chosen];
  options = {};
  element("choice").hidden = true;
  element("choices").replaceChildren();
  const more = files.length > NAMES_SHOWN ? ` and ${files.length - NAMES_SHOWN} more` : "";
  element("names").textContent = files.slice(0, NAMES_SHOWN).map((f) => f.name).join(", ") + more;
  showStart();
  submit();
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`));
    reader.readAsDataURL(new Blob([file]));
  });
}

async function send() {
  if (!files.length) throw new Error("Choose a file first.");
  const headers = { "Content-Type": "application/json" };
  const token = element("token").value.trim();
  if (token) headers.Authorization = `Bearer ${token}`;
  const body = JSON.stringify({
    files: await Promise.all(files.map(encoded)),
    query: element("query").value.trim() || null,
    language: element("language").value.trim() || null,
    options,
  });
  const reply = await fetch("upload", { method: "POST", headers, body }).catch(() => {
    throw new Error("The server did not answer. Is it still running?");
  });
  if (reply.ok) return { brief: await reply.blob() };
  const fault = await reply.json().catch(() => ({ detail: `The server failed (${reply.status}).` }));
  return { ...fault, status: reply.status };
}

async function submit() {
  const turn = ++latest;
  element("problem").textContent = "";
  setBusy(true);
  const outcome = await send().catch((error) => ({ detail: error.message }));
  if (turn !== latest) return;
  setBusy(false);
  if (outcome.brief) showBrief(outcome.brief);
  else if (outcome.choices?.length && !(outcome.option in options)) ask(outcome);
  else if (outcome.status === 401) askToken();
  else element("problem").textContent = outcome.detail;
}

function setBusy(busy) {
  element("go").disabled = busy;
  element("status").textContent = busy ? "Reading…" : "";
}

function ask({ option, choices, detail }) {
  element("question").textContent = QUESTIONS[option] ?? detail;
  const labels = choices.map((value) => {
    const radio = Object.assign(document.createElement("input"), { type: "radio", name: option, value });
    const label = document.createElement("label");
    label.append(radio, value);
    return label;
  });
  element("choices").replaceChildren(...labels);
  element("choice").hidden = false;
  labels[0].firstChild.click();
  labels[0].firstChild.focus();
  element("go").scrollIntoView({ block: "nearest" });
}

function askToken() {
  element("problem").textContent = element("token").value ? "That is not the token." : "";
  element("locked").hidden = false;
  element("token").focus();
}

function showBrief(brief) {
  const address = URL.createObjectURL(brief);
  const frame = Object.assign(document.createElement("iframe"), { title: "The brief" });
  // A sandbox would break the brief's links to its own parts. Its policy runs only its own script.
  frame.src = address;
  element("result").append(frame);
  const stem = files.length === 1 ? `${files[0].name.replace(/\.[^.]*$/, "")}-` : "";
  Object.assign(element("save"), { href: address, download: `${stem}brief.html` });
  element("start").hidden = true;
  element("result").hidden = false;
  element("save").focus();
}

function showStart() {
  URL.revokeObjectURL(element("save").href);
  document.querySelector("iframe")?.remove();
  element("result").hidden = true;
  element("start").hidden = false;
}

element("files").addEventListener("change", (event) => {
  take(event.target.files);
  event.target.value = ""; // So that the same file can be chosen again after an edit.
});
element("choices").addEventListener("change", ({ target }) => (options[target.name] = target.value));
element("back").addEventListener("click", () => {
  showStart();
  element("query").focus();
});
element("form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
for (const name of ["dragover", "dragleave", "drop"]) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", name === "dragover");
    if (name === "drop") take(event.dataTransfer.files);
  });
}
