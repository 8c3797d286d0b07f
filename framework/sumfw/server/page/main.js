// Ties the page together: which view the address asks for, the bar on top, and what a drop means.

import { post } from "./api.js";
import * as checking from "./checking.js";
import { byId, closeDialogs, field, fill, h, select } from "./dom.js";
import { openDownloads } from "./downloads.js";
import { onChoice, onDrop, uploadsOf } from "./files.js";
import * as reading from "./reading.js";
import * as report from "./report.js";
import { takeBack } from "./returning.js";
import * as segments from "./segments.js";
import { Session } from "./session.js";
import { drawStart, showWaiting } from "./start.js";
import { attempt, clearProblem, notify, showProblem } from "./status.js";
import { loadWork, onChangeElsewhere } from "./storage.js";
import { sync } from "./syncing.js";
import * as themes from "./themes.js";

// Each view has a `title`, what it `needs` of the server, and `draw`, which gives its content.
const VIEWS = { file: reading, themes, check: checking, segments, report };

let session = null;
let asked = "file";
let taking = null; // The job of the latest drop.
let waiting = []; // Files of codes that came before the texts that they are for.

const address = (name) => `#/${session.work.id}/${name}`;

function viewNames() {
  if (!session.question) return ["file"];
  return session.isFeedback ? Object.keys(VIEWS) : ["file", "report"];
}

const viewName = () => (viewNames().includes(asked) ? asked : "file");

async function route() {
  const { hash } = location;
  const [, id, name] = hash.split("/");
  const next = id === session?.work.id ? session : id && (await Session.load(id));
  if (hash !== location.hash) return;
  closeDialogs();
  if (next !== session) notify();
  [session, asked] = [next || null, name];
  if (session) session.onChange = refresh;
  clearProblem();
  if (id && !session)
    showProblem("That work is not kept in this browser. Drop its files to go on with it");
  refresh();
  scrollTo(0, 0);
  if (session) focusView();
}

function focusView() {
  (byId("view").querySelector("[data-first]") ?? byId("title"))?.focus({ preventScroll: true });
}

function refresh() {
  draw();
  sync(session, session && VIEWS[viewName()].needs, arrived);
}

function arrived(what) {
  // Drawing again between a press and its release would swallow the click.
  if (byId("view").querySelector(":is(a, button, label):active:hover"))
    return setTimeout(arrived, 100, what);
  if (!session) return;
  const view = VIEWS[viewName()];
  const wasEmpty = !byId("view").hasChildNodes();
  if (what === "counts" && view.recounted && !wasEmpty) view.recounted(session);
  else if (what === "reading" || what === view.needs) draw();
  if (wasEmpty && !document.querySelector("dialog[open]")) focusView();
}

function draw() {
  byId("start").hidden = Boolean(session);
  document.body.dataset.view = session ? viewName() : "start";
  document.title = session ? `${VIEWS[viewName()].title} · ${session.work.name} · sumfw` : "sumfw";
  drawTop();
  const isReady = session?.reading && (session.isRead || viewName() === "file");
  fill(byId("view"), isReady && VIEWS[viewName()].draw(session, { address, receive, travel }));
  if (!session) drawStart();
}

function drawTop() {
  byId("name").textContent = session?.work.name ?? "";
  byId("tools").hidden = !session?.question;
  const link = (name) =>
    h(
      "a",
      { id: `to-${name}`, href: address(name), "aria-current": name === viewName() && "page" },
      VIEWS[name].title,
    );
  fill(byId("steps"), session && viewNames().map(link));
  for (const way of ["undo", "redo"]) {
    const step = session?.work[way].at(-1);
    byId(way).hidden = !session?.isFeedback || (way === "redo" && !step);
    byId(way).setAttribute("aria-disabled", !step);
    byId(way).title = step ? `${byId(way).textContent} the ${step.label}` : "";
  }
  const columns = (session?.reading?.questions ?? []).map(({ column }) => [column, column]);
  const choose = (column) => session.change({ column });
  const hasChoice = columns.length > 1 && viewName() !== "file";
  fill(
    byId("question"),
    hasChoice && field("Question", select("column", columns, session.question.column, choose)),
  );
}

function travel(way) {
  const label = session?.isFeedback && session.travel(way);
  if (label) notify(`${way === "undo" ? "Undid" : "Redid"} the ${label}.`);
}

async function receive(files) {
  closeDialogs();
  try {
    const uploads = await uploadsOf(files);
    await attempt("Opening the file…", (job) => take(uploads, job));
  } catch (error) {
    showProblem(error.message);
  }
}

/**
 * Codes and rows go to the work that is open, if they fit it. Anything else is a new piece of
 * work.
 */
async function take(uploads, job) {
  taking?.abort();
  taking = job;
  const [found] = (await post("read", { uploads }, job)).results;
  clearProblem();
  const returned = uploads.filter(({ name }) => found.returned.includes(name));
  const texts = uploads.filter((upload) => !returned.includes(upload));
  let misfit;
  if (!texts.length && session?.isFeedback) {
    [misfit] = await takeBack(session, returned, job);
    if (!misfit) return (location.hash = address("themes"));
  }
  if (!texts.length && !found.questions.length && !found.table) {
    if (misfit) return showProblem(misfit);
    showWaiting((waiting = returned));
    return (location.hash = "#/");
  }
  const { problem } = found;
  if (problem && (!problem.choices?.length || problem.option === "reader"))
    return showProblem(problem.detail);
  const resumed = [...waiting, ...returned];
  const next = await Session.create(texts.length ? texts : uploads, resumed, found);
  showWaiting((waiting = []));
  session = next;
  location.hash = address(firstView(resumed.length > 0));
}

/** A table is shown before it is read, as a column may have been taken for something else. */
function firstView(isResumed) {
  if (isResumed && session.isFeedback) return "themes";
  return session.reading.table || !session.question || session.question.column ? "file" : "report";
}

async function tryExample() {
  const name = "kettle-reviews.csv";
  const file = await attempt(
    "Opening the file…",
    async () => new File([await (await fetch(`page/${name}`)).blob()], name),
  );
  if (file) receive([file]);
}

onChangeElsewhere(async (id) => {
  if (!session) return drawStart();
  if (id !== session.work.id) return;
  const work = await loadWork(id);
  if (id !== session?.work.id) return;
  if (!work) return (location.hash = "#/");
  // Each tab stays with what it is looking at. A dialog or a notice may be of a theme that is gone.
  const { column, by } = session.work;
  session.work = { ...work, column, by };
  closeDialogs();
  notify();
  refresh();
});

addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (!["z", "y"].includes(key) || event.target.closest("dialog, textarea, [type=text]")) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
});
addEventListener("hashchange", route);
onDrop(window, receive);
byId("files").onchange = onChoice(receive);
byId("example").onclick = tryExample;
byId("undo").onclick = () => travel("undo");
byId("redo").onclick = () => travel("redo");
byId("download").onclick = () => openDownloads(session);
route();
