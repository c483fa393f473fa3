// Shows the HTML that the server renders for the report, the coach and History.
// A view can be replaced at any moment, so what the user has opened, typed, checked or focused is restored afterwards.

import { dictate } from "./dictation.js";
import { getElement } from "./dom.js";

const openStates = new Map(); // the id of a <details> -> whether it is open
const typedTexts = new Map(); // the id of a text box -> its value
const checkedIds = new Set();
const shownHtml = new Map(); // a view's name -> its HTML
let focusedId = "";

const findById = (id) => (id ? document.getElementById(id) : null);

/** Replace the content of the view `name` with `html`, which comes from an escaped template. */
export function drawView(name, html) {
  if (shownHtml.get(name) === html) return;
  shownHtml.set(name, html);
  getElement(`${name}-view`).innerHTML = html;
  restoreUserState();
  localizeDates();
}

/** Discard what was typed into `form`, and close the <details> around it. */
export function clearFormState(form) {
  const textBoxes = [...form.querySelectorAll("textarea, input[type=text]")];
  for (const { id } of textBoxes) typedTexts.delete(id);
  if (textBoxes.length) openStates.delete(form.closest("details")?.id);
  shownHtml.clear(); // the next drawView must replace the form, even with the same HTML
}

/** Open the <details> around the element with `id`, focus it and scroll to it. */
export function revealElement(id) {
  const element = findById(id);
  if (!element) return;
  for (let details = element.closest("details"); details; details = details.parentElement.closest("details")) details.open = true;
  const isDetails = element.matches("details");
  const focusTarget = isDetails ? element.querySelector("summary") : element;
  focusTarget.focus({ preventScroll: true });
  if (isDetails) element.scrollIntoView({ block: "start" });
  else element.scrollIntoView({ block: element.matches("input, textarea") ? "center" : "nearest" });
}

export const isFocusedElementGone = () => !findById(focusedId);

/** Call `handler` with each event of `type` inside a view. The capture phase also sees `toggle`, which does not bubble. */
export function addViewListener(type, handler) {
  document.addEventListener(type, (event) => event.target.closest?.(".hs-sheet") && handler(event), true);
}

export function watchViews() {
  addViewListener("toggle", ({ target }) => {
    if (target.id) openStates.set(target.id, target.open);
  });
  addViewListener("focusin", ({ target }) => {
    focusedId = target.id;
  });
  addViewListener("input", ({ target }) => {
    if (target.name === "text") typedTexts.set(target.id, target.value);
  });
  addViewListener("change", ({ target }) => {
    if (target.checked) checkedIds.add(target.id);
    else checkedIds.delete(target.id);
  });
  addViewListener("click", (event) => {
    const dictateButton = event.target.closest("[data-dictate]");
    if (dictateButton) dictate(dictateButton.id, dictateButton.dataset.dictate);
    const anchor = event.target.closest("a.hs-jump");
    if (!anchor) return;
    event.preventDefault();
    revealElement(anchor.hash.slice(1));
  });
}

function restoreUserState() {
  for (const [id, isOpen] of openStates) findById(id)?.toggleAttribute("open", isOpen);
  for (const [id, text] of typedTexts) if (findById(id)) findById(id).value = text;
  for (const id of checkedIds) if (findById(id)) findById(id).checked = true;
  if (document.activeElement === document.body) findById(focusedId)?.focus({ preventScroll: true });
}

/** The server does not know the reader's time zone. */
function localizeDates() {
  for (const time of document.querySelectorAll(".hs-sheet time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
  for (const element of document.querySelectorAll(".hs-sheet [data-date]")) {
    const { date, label, prefix = "" } = element.dataset;
    const localDate = new Date(date).toLocaleDateString([], { dateStyle: "medium" });
    if (label) element.setAttribute("aria-label", label + localDate);
    else element.textContent = prefix + localDate;
  }
  for (const link of document.querySelectorAll(".hs-sheet a[data-created]")) {
    const url = new URL(link.href);
    url.searchParams.set("utc_offset", -new Date(link.dataset.created).getTimezoneOffset());
    link.href = url;
  }
}
