// Draws the server's updates. Plain values are set as text; `html` ones come from escaped templates.

import { createElement, getElement } from "./dom.js";
import { UNREACHABLE_MESSAGE } from "./http.js";
import { formatDuration } from "./time.js";

const MAX_BOLD_CHARACTERS = 130; // a longer question is never all in bold
const MAX_LARGE_TYPE_CHARACTERS = 220; // a longer question is set smaller, so that it fits
const MAX_CLOCK_EXTRAPOLATION_SECONDS = 3;

let state = {};
let clockReadAt = 0;
const notices = { stream: "" }; // by source, in the order shown

const removeUnreachable = (message) => message.replace(UNREACHABLE_MESSAGE, "").trim();

// Any response removes UNREACHABLE_MESSAGE. The rest of a notice stays until its source clears it.
document.addEventListener("hotseat:reachable", () => {
  for (const [source, message] of Object.entries(notices)) {
    if (message.includes(UNREACHABLE_MESSAGE)) setNotice(source, removeUnreachable(message));
  }
});

export function clearRoom() {
  state = {};
  for (const id of ["turns", "question", "aside", "caption", "heard", "panel", "problem", "farewell", "unsent"]) getElement(id).replaceChildren();
  for (const source of ["server", "stream", "typing", "editor", "merge"]) setNotice(source, "");
}

export function setNotice(source, message) {
  notices[source] = message;
  const messages = Object.values(notices);
  const cause = messages.some((text) => text.includes(UNREACHABLE_MESSAGE)) ? UNREACHABLE_MESSAGE : "";
  const text = [...new Set([cause, ...messages.map(removeUnreachable)])].filter(Boolean).join(" ");
  if (getElement("notice").textContent !== text) getElement("notice").textContent = text; // or a screen reader says it again
  drawActivity();
}

export function drawRoom(update) {
  Object.assign(state, update);
  for (const name of ["speaker", "aside", "step", "caption", "farewell"]) {
    if (name in update) getElement(name).textContent = update[name];
  }
  if ("question" in update) drawQuestion(update.question);
  if ("caption" in update) getElement("heard").textContent = update.caption;
  if ("transcript" in update) {
    [...getElement("turns").children].slice(update.transcript.from).forEach((turn) => turn.remove());
    getElement("turns").insertAdjacentHTML("beforeend", update.transcript.html);
  }
  if ("panel" in update) {
    const isTimingsOpen = getElement("timings")?.open ?? false;
    getElement("panel").innerHTML = update.panel;
    getElement("timings")?.toggleAttribute("open", isTimingsOpen);
  }
  if ("problem" in update) getElement("problem").innerHTML = update.problem?.html ?? "";
  if ("offersSample" in update) getElement("use-sample").hidden = !update.offersSample;
  if ("progress" in update) getElement("progress").value = update.progress;
  if ("notice" in update) setNotice("server", update.notice);
  if ("elapsed" in update) clockReadAt = Date.now();
  drawActivity();
  drawClock();
  return state;
}

function drawActivity() {
  let activity = state.activity ?? "listening";
  if (state.isSending) activity = "thinking";
  if (notices.stream) activity = "out of reach";
  getElement("interviewer").dataset.activity = activity;
  getElement("activity").textContent = state.candidateSpeaking && activity === "listening" ? "hears you" : `is ${activity}`;
}

/** The sentences that lead up to the question itself are set lighter. */
function drawQuestion(text) {
  const defaultPreamble = text.length > MAX_BOLD_CHARACTERS ? text : "";
  const preamble = text.match(/^.*[.!]”?\s(?=[A-Z][^.!]*\?$)/s)?.[0] ?? defaultPreamble;
  getElement("question").replaceChildren(createElement("span", {}, preamble), text.slice(preamble.length));
  getElement("question").classList.toggle("hs-long", text.length > MAX_LARGE_TYPE_CHARACTERS);
  getElement("asked").scrollTop = 0;
}

export function drawClock() {
  if (state.elapsed === undefined) return;
  const secondsSinceUpdate = Math.floor((Date.now() - clockReadAt) / 1000);
  const extrapolatedSeconds = state.ended ? 0 : Math.min(MAX_CLOCK_EXTRAPOLATION_SECONDS, secondsSinceUpdate);
  getElement("clock").textContent = formatDuration(state.elapsed + extrapolatedSeconds) + (state.minutes ? ` of ${state.minutes}:00` : "");
}
