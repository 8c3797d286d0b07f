// Tells what is going on, what was done, and what went wrong.

import { byId, fill, h } from "./dom.js";
import { number, sentence } from "./words.js";

const NOTICE_MILLISECONDS = 8000;
// Sentences. Fewer are read in a moment, or are only the themes' examples.
const FEWEST_TO_SHOW = 300;

const running = new Set();
let noticeTimer;

/** Shows `title` and a way to cancel while `work` runs. It is handed what `api.post` needs. */
export async function working(title, work) {
  const job = Object.assign(new AbortController(), { title, step: null });
  job.report = ({ task, done, total }) => {
    const isLong = task === "reading" ? total >= FEWEST_TO_SHOW : total > 1;
    job.step = isLong && done < total ? { task, done, total } : null;
    showJobs();
  };
  running.add(job);
  showJobs();
  try {
    return await work(job);
  } finally {
    running.delete(job);
    showJobs();
  }
}

export const wasCancelled = (error) => error.name === "AbortError";

function showJobs() {
  const jobs = [...running];
  const { title, step } = jobs.find((job) => job.step) ?? jobs.at(-1) ?? {};
  byId("busy").hidden = !title;
  const task = step?.task === "reading" ? "Reading the texts…" : (title ?? "");
  if (byId("task").textContent !== task) byId("task").textContent = task;
  byId("done").textContent =
    step?.task === "reading" ? `${number(step.done)} of ${number(step.total)} sentences` : "";
  if (step) byId("progress").value = step.done / step.total;
  else byId("progress").removeAttribute("value");
}

/** `actions` are pairs of a button's label and what it does. Gives a way to take it back. */
export function showProblem(message, ...actions) {
  const buttons = [...actions, ["Dismiss"]].map(([label, act]) => {
    const onclick = () => {
      clearProblem();
      document.querySelector("#title, #start:not([hidden]) h1")?.focus({ preventScroll: true });
      act?.();
    };
    return h(act ? "button" : "button.quiet", { onclick }, label);
  });
  const words = h("p", {}, sentence(message));
  fill(byId("problem"), words, h("div.actions", {}, buttons));
  byId("problem").scrollIntoView({ block: "nearest" });
  // What had the focus may be gone, as "Cancel" is once it has been pressed.
  if (document.activeElement.matches("body, #cancel")) buttons[0].focus();
  return () => words.isConnected && clearProblem();
}

export const clearProblem = () => byId("problem").replaceChildren();

/** Does what the user asked for, and offers to try again if it fails. */
export async function attempt(title, work) {
  clearProblem();
  try {
    return await working(title, work);
  } catch (error) {
    if (error.isFinal) showProblem(error.message);
    else if (!wasCancelled(error))
      showProblem(error.message, ["Try again", () => attempt(title, work)]);
  }
}

export function notify(message, undo) {
  clearTimeout(noticeTimer);
  fill(
    byId("notice"),
    message && h("span", {}, message),
    undo && h("button.link", { onclick: undo }, "Undo"),
  );
  if (message) noticeTimer = setTimeout(notify, NOTICE_MILLISECONDS);
}

// The server stops a job whose page has gone, and a long one would have to start again.
addEventListener("beforeunload", (event) => {
  if ([...running].some((job) => job.step)) event.preventDefault();
});

byId("cancel").onclick = () => running.forEach((job) => job.abort());
