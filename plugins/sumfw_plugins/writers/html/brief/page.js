"use strict";
// Shows a view: the documents behind a quote or a count, copied from where the page holds them.

const AT_A_TIME = 40;
const LONG_TEXT = 700;
const CONTEXT = 100;
const ARROWS = { ArrowLeft: ["row", -1], ArrowRight: ["row", 1], ArrowUp: ["column", -1], ArrowDown: ["column", 1] };
const shelf = document.getElementById("shelf");
const views = JSON.parse(shelf.dataset.views);
const panel = document.querySelector("dialog");
const list = document.getElementById("list");
const more = button("more", () => extend(true));
let view = null;
let waiting = [];
let opener = null;

function button(name, act) {
  return Object.assign(document.createElement("button"), { className: name, onclick: act });
}

// A copy of a document, in which only this view's words are marked.
function copyOf(number) {
  const held = document.getElementById(`d${number}`) ?? shelf.content.getElementById(`d${number}`);
  const article = document.importNode(held, true);
  article.removeAttribute("id");
  article.tabIndex = -1;
  for (const piece of article.querySelectorAll("[data-of]")) {
    const mark = document.createElement("mark");
    mark.append(...piece.childNodes);
    piece.replaceWith(...(piece.matches(`[data-of~="${view}"]`) ? [mark] : mark.childNodes));
  }
  article.normalize();
  return article;
}

// In a list, a long text shows only what is near its marks, until all is asked for.
function excerptOf(number) {
  const article = copyOf(number);
  const length = article.textContent.length;
  if (length < LONG_TEXT) return article;
  for (const part of article.querySelectorAll(":scope > :not(header, .title, :has(mark))")) part.remove();
  for (const part of article.querySelectorAll(":scope > p")) part.childNodes.forEach(clip);
  if (article.textContent.length === length) return article;
  const whole = button("whole", () => {
    const copy = copyOf(number);
    article.replaceWith(copy);
    copy.focus({ preventScroll: true });
    reveal(copy.querySelector("mark"));
  });
  whole.textContent = "Show the whole text";
  article.append(whole);
  return article;
}

// Keeps of a run of text the words that touch its neighbours.
function clip(node) {
  const letters = node.nodeType === Node.TEXT_NODE ? [...node.data] : [];
  if (letters.length < 3 * CONTEXT) return;
  const head = node.previousSibling ? letters.slice(0, CONTEXT).join("").replace(/\s\S*$/, "") : "";
  const tail = node.nextSibling ? letters.slice(-CONTEXT).join("").replace(/^\S*\s/, "") : "";
  node.data = `${head} […] ${tail}`;
}

// Adds the next few documents. If the focus is on their button, it goes on to the first of them.
function extend(takeFocus = document.activeElement === more) {
  const articles = waiting.splice(0, AT_A_TIME).map(opener.matches(".quote") ? copyOf : excerptOf);
  more.remove();
  more.textContent = `Show more (${waiting.length} left)`;
  list.append(...articles, ...(waiting.length ? [more] : []));
  if (takeFocus) articles[0].focus();
}

// Words that run from the right would draw the count beside them to their side.
function isolated(words) {
  return Object.assign(document.createElement("bdi"), { textContent: words });
}

// `within` is the view of a segment, to which the list is narrowed.
function show(state) {
  view = state.view;
  const cell = state.within ? `[data-within="${state.within}"]` : ":not([data-within])";
  const selector = `[data-view="${view}"]${cell}`;
  if (!opener?.matches(selector)) opener = document.querySelector(selector);
  const [heading, subject, noun, documents] = views[view];
  const [, segment, , members] = views[state.within] ?? [];
  const wanted = new Set(members ?? documents);
  waiting = documents.filter((number) => wanted.has(number));
  const title = [heading, heading && subject ? ": " : "", isolated(subject)];
  if (members) title.push(" · ", isolated(segment));
  if (noun) title.push(` · ${waiting.length.toLocaleString("en")} ${noun}${waiting.length === 1 ? "" : "s"}`);
  document.getElementById("shown").replaceChildren(...title);
  list.replaceChildren();
  extend(false);
  if (!panel.open) panel.showModal();
  list.scrollTop = 0;
  if (opener.matches(".quote")) reveal(list.querySelector("mark"));
}

function reveal(mark) {
  const box = mark?.getBoundingClientRect();
  if (!box || box.bottom < innerHeight * 0.8) return;
  mark.scrollIntoView({ block: box.height < innerHeight * 0.6 ? "center" : "start" });
}

// An open panel is a step in the history, so that a phone's Back returns to the brief.
function follow() {
  if (history.state?.view) show(history.state);
  else panel.close();
}

addEventListener("popstate", follow);
panel.addEventListener("close", () => {
  if (panel.open) return;
  // This event comes late, so a quick Tab may have moved on already.
  if (!document.activeElement.closest("main")) opener.focus({ preventScroll: true });
  if (history.state?.view) history.back();
});
document.getElementById("close").addEventListener("click", () => panel.close());
// Only the backdrop is the panel's own. A selection that ends on it is no wish to leave.
panel.addEventListener("click", (event) => {
  if (event.target === panel && getSelection().isCollapsed) panel.close();
});

document.querySelector("main").addEventListener("click", (event) => {
  const chosen = event.target.closest("[data-view]");
  if (!chosen) return;
  event.preventDefault();
  opener = chosen;
  history.pushState({ ...chosen.dataset }, "");
  follow();
});

new IntersectionObserver((entries) => entries.at(-1).isIntersecting && waiting.length && extend(), {
  root: list,
  rootMargin: "600px",
}).observe(more);

// A table of segments is one stop for Tab, and the arrow keys move among its counts.
function steer(table) {
  const counts = [...table.querySelectorAll("button")];
  const stopAt = (stop) => counts.forEach((count) => (count.tabIndex = count === stop ? 0 : -1));
  stopAt(counts[0]);
  table.addEventListener("focusin", (event) => stopAt(event.target));
  table.addEventListener("keydown", (event) => {
    const [axis, step] = ARROWS[event.key] ?? [];
    if (!axis || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const lineOf = (count) => (axis === "row" ? count.closest("tr") : count.parentElement.cellIndex);
    const line = counts.filter((count) => lineOf(count) === lineOf(event.target));
    const next = line[line.indexOf(event.target) + step];
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

document.querySelectorAll(".scrolled table").forEach(steer);
document.documentElement.classList.add("live");
for (const count of document.querySelectorAll("button.count")) count.disabled = false;
follow();
