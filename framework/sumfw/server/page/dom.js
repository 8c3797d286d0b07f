// Builds elements. A string is always text, and never markup.

export const byId = (id) => document.getElementById(id);

/** h("a.link", { href, onclick }, "text", child). Children that are false or null are left out. */
export function h(spec, properties, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...present(children));
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (name === "style") Object.assign(element.style, value);
    else if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Someone's own words, which may run from right to left. */
export const own = (text) => h("bdi", {}, text);

export const between = (items, separator) =>
  present(items).flatMap((item, n) => (n ? [separator, item] : item));

/**
 * Replaces the content. The focus stays on the element of the same id, or else goes to a heading.
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...present(children));
  if (focused)
    (byId(focused.id) ?? element.querySelector("[tabindex]"))?.focus({ preventScroll: true });
}

/** The top of a view. */
export function header(title, lead, actions) {
  const heading = h("h1", { id: "title", tabIndex: -1 }, title);
  return h("header.page", {}, h("div", {}, heading, h("p.lead", {}, lead)), actions);
}

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

/** `choices` are pairs of a value and its label. */
export function select(id, choices, value, choose) {
  const options = choices.map(([value, label]) => h("option", { value }, label));
  return h("select", { id, value, onchange: (event) => choose?.(event.target.value) }, options);
}

/** A modal dialog, which is gone once it is closed. */
export function openDialog(kind, title, ...content) {
  const opener = document.activeElement.id;
  const close = h("button.quiet", { type: "button", onclick: () => dialog.close() }, "Close");
  const top = h("header", {}, h("h2", { id: "dialog-title" }, title), close);
  const dialog = h(`dialog.${kind}`, { "aria-labelledby": "dialog-title" }, top, content);
  dialog.onclose = () => {
    dialog.remove();
    // What opened it may have been drawn again since.
    if (document.activeElement === document.body) (byId(opener) ?? byId("title"))?.focus();
  };
  dialog.onmousedown = ({ target }) => kind === "drawer" && target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const closeDialogs = () =>
  document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
