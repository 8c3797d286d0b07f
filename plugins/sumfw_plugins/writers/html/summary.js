"use strict";
// Every link works without this script; it adds the highlight, the keys and the way back.

const items = [...document.querySelectorAll("[data-sentence]")];
const sideBySide = matchMedia("screen and (min-width: 56rem)");
const linkOf = (item) => item.querySelector(".sentence");
const targetOf = (link) => document.getElementById(link.getAttribute("href").slice(1));
let chosen = null;

function choose(item) {
  if (chosen) linkOf(chosen).removeAttribute("aria-current");
  for (const old of document.querySelectorAll(".active")) old.classList.remove("active");
  chosen = item;
  linkOf(item).setAttribute("aria-current", "true");
  const marks = document.querySelectorAll(`mark[data-of~="${item.dataset.sentence}"]`);
  for (const element of [item, ...marks]) element.classList.add("active");
}

function reveal(target) {
  const source = target.closest("article");
  source.classList.add("active");
  const fits = target.getBoundingClientRect().height < innerHeight * 0.8;
  target.scrollIntoView({ block: fits ? "center" : "start" });
  // Beside the sources, focus stays in the summary, ready for the next sentence.
  if (!sideBySide.matches) target.focus({ preventScroll: true });
  const name = source.querySelector("h3").textContent;
  document.getElementById("status").textContent = `Showing the source: ${name}`;
}

function follow(link) {
  choose(link.closest("[data-sentence]"));
  reveal(targetOf(link));
}

function goBack() {
  const target = chosen ? linkOf(chosen) : document.getElementById("summary");
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: chosen && !sideBySide.matches ? "center" : "nearest" });
}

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
    link.id === "back" ? goBack() : follow(link);
  } else if (mark && getSelection().isCollapsed) {
    choose(ownerOf(mark));
    if (sideBySide.matches) goBack();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Escape") return goBack();
  const step = { ArrowUp: -1, ArrowDown: 1, " ": 0 }[event.key];
  if (step === undefined || !event.target.matches(".sentence")) return;
  const next = items[items.indexOf(event.target.parentElement) + step];
  if (!next) return;
  event.preventDefault();
  linkOf(next).focus();
  if (sideBySide.matches || step === 0) follow(linkOf(next));
});

// The way back shows only while the sentences are out of sight.
new IntersectionObserver(
  (entries) => (document.getElementById("back").hidden = entries.at(-1).isIntersecting),
  { rootMargin: "-30% 0px 100000px" },
).observe(document.querySelector(".sentences"));
