"use strict";
// Every link works without this script; it adds the highlight, the keys and the way back.

const items = [...document.querySelectorAll("[data-sentence]")];
const sideBySide = matchMedia("screen and (min-width: 56rem)");
const linkOf = (item) => item.querySelector(".sentence");
const targetOf = (address) => document.getElementById(address.slice(1));
let chosen = null;
let followed = null;

function choose(item) {
  if (chosen) linkOf(chosen).removeAttribute("aria-current");
  for (const old of document.querySelectorAll(".active, .echo")) old.classList.remove("active", "echo");
  chosen = item;
  followed = linkOf(item);
  followed.setAttribute("aria-current", "true");
  const having = (name) => document.querySelectorAll(`[data-${name}~="${item.dataset.sentence}"]`);
  for (const element of [item, ...having("of")]) element.classList.add("active");
  for (const element of having("like")) element.classList.add("echo");
}

function reveal(target, takeFocus) {
  const source = target.closest("article");
  source.classList.add("active");
  const fits = target.getBoundingClientRect().height < innerHeight * 0.6;
  target.scrollIntoView({ block: fits ? "center" : "start" });
  // The source takes the focus, not the passage, as its links stand before its text.
  if (takeFocus) source.focus({ preventScroll: true });
  const name = source.querySelector("h3").textContent;
  document.getElementById("status").textContent = `Showing ${name}: ${target.textContent}`;
}

// One name may stand for several sources.
function takeTurn(link) {
  const turns = link.dataset.turns?.split(" ");
  const address = link.hash;
  if (turns) link.setAttribute("href", turns[(turns.indexOf(address) + 1) % turns.length]);
  return address;
}

function follow(link, takeFocus) {
  const address = takeTurn(link);
  choose(link.closest("[data-sentence]"));
  followed = link;
  // In one column the source replaces the summary, so the browser's Back must undo that.
  if (!sideBySide.matches) history[history.state ? "replaceState" : "pushState"]("source", "", address);
  reveal(targetOf(address), takeFocus || !sideBySide.matches);
}

function showSummary() {
  const target = followed ?? document.getElementById("summary");
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: followed && !sideBySide.matches ? "center" : "nearest" });
}

function goBack() {
  showSummary();
  if (!history.state) return;
  // Going back takes a moment, in which a second press must not leave the page.
  history.replaceState(null, "");
  history.back();
}

addEventListener("popstate", () => {
  if (!location.hash) showSummary();
});

// A passage that several sentences share leads to each of them in turn.
function ownerOf(mark) {
  const owners = [...new Set(mark.dataset.of.split(" "))].map((number) => items[number - 1]);
  return owners[(owners.indexOf(chosen) + 1) % owners.length];
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-sentence] a, #back");
  const mark = event.target.closest("mark");
  if (link) {
    event.preventDefault();
    // Beside the sources, the focus stays in the summary, where ↑ and ↓ step.
    link.id === "back" ? goBack() : follow(link, false);
  } else if (mark && getSelection().isCollapsed) {
    choose(ownerOf(mark));
    if (sideBySide.matches) goBack();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Escape") return goBack();
  if (event.key === "Enter" && event.target.matches("[data-sentence] a")) {
    event.preventDefault();
    return follow(event.target, true);
  }
  const step = { ArrowUp: -1, ArrowDown: 1, " ": 0 }[event.key];
  if (step === undefined || !event.target.matches(".sentence")) return;
  const next = items[items.indexOf(event.target.parentElement) + step];
  if (!next) return;
  event.preventDefault();
  linkOf(next).focus();
  if (sideBySide.matches || step === 0) follow(linkOf(next), false);
});

// The way back shows only while the sentences are out of sight.
new IntersectionObserver(
  (entries) => (document.getElementById("back").hidden = entries.at(-1).isIntersecting),
  { rootMargin: "-10% 0px 100000px" },
).observe(document.querySelector(".sentences"));
