// A theme's count as a bar, with its sides and its interval, and as figures.

import { h } from "./dom.js";
import { number, share } from "./words.js";

const percent = (part) => `${100 * part}%`;

/**
 * Its estimate if it has one, and else its count. A theme that is yet to be counted has no point.
 */
export const sizeOf = (point) => point?.estimate?.count ?? point?.documents.length ?? 0;

/** Each code with its `point`, and `top`, the end of the longest bar. */
export function themesOf(session) {
  const themes = session.coding.codes.map((code) => ({
    ...code,
    point: session.counts?.points.get(code.id),
  }));
  const top = Math.max(1, ...themes.map(({ point }) => point?.estimate?.high ?? sizeOf(point)));
  return themes.map((theme) => ({ ...theme, top }));
}

export const ranked = (themes) => themes.toSorted((a, b) => sizeOf(b.point) - sizeOf(a.point));

export function bar({ point, top }) {
  const { negative = [], positive = [], documents = [], estimate } = point ?? {};
  const neutral = documents.length - new Set([...negative, ...positive]).size;
  const sides = {
    negative: negative.length,
    neutral: documents.length ? neutral : 1,
    positive: positive.length,
  };
  const parts = Object.entries(sides).map(
    ([side, count]) => count > 0 && h(`i.${side}`, { style: { flexGrow: count } }),
  );
  const place = estimate && {
    left: percent(estimate.low / top),
    width: percent((estimate.high - estimate.low) / top),
  };
  const filled = h("span.filled", { style: { width: percent(sizeOf(point) / top) } }, parts);
  return h(
    "span.bar",
    { "aria-hidden": true },
    filled,
    estimate && h("span.interval", { style: place }),
  );
}

export function figures(point, total) {
  if (!point) return [h("b", {}, "…")];
  const range =
    point.estimate &&
    h("span.range", {}, `(${number(point.estimate.low)}–${number(point.estimate.high)})`);
  return [
    h("b", {}, range && "≈ ", number(sizeOf(point))),
    range,
    h("span.share", {}, share(sizeOf(point), total)),
  ];
}

export function legend(themes) {
  const key = (side, name) => h("span", {}, h(`i.${side}`), name);
  const hasIntervals = themes.some(({ point }) => point?.estimate);
  const keys = [
    key("negative", "Complaints and requests"),
    key("neutral", "Mentions"),
    key("positive", "Praise"),
  ];
  return h("p.legend", {}, keys, hasIntervals && key("interval", "95% interval"));
}
