// The box for typed answers. Text leaves it only once the server has stored it, and survives a reload until then.

import { getElement, getTextBox, setFieldValue } from "./dom.js";
import { createRandomId, sendJson } from "./http.js";
import { drawRoom, setNotice } from "./room.js";
import { drafts } from "./storage.js";
import { sleep } from "./time.js";

const PREVIEW_INTERVAL_MS = 400;
const MAX_PREVIEW_CHARACTERS = 20_000; // the server's limit for an answer

let pendingRequest = null;
let unconfirmedAnswer = null; // {key, text} of a request that may have been stored, although no response came
let storedKeys = [];
let isPreviewRunning = false;
let isPreviewStale = false;

export const getAnswerBox = () => getTextBox("answer");

export function watchAnswerBox() {
  getElement("typing").addEventListener("input", () => {
    persistDraft();
    schedulePreview();
  });
}

/** Fill the box with the unsent text of the current interview. */
export function restoreAnswer() {
  const draft = drafts.get(`answer.${hotseat.interviewId}`);
  unconfirmedAnswer = draft?.unconfirmed ?? null;
  storedKeys = [];
  setFieldValue(getAnswerBox(), draft?.text ?? "");
}

export function sendTypedAnswer() {
  if (pendingRequest || !getAnswerBox().value.trim()) return;
  drawRoom({ isSending: true });
  pendingRequest = postAnswer("answers", "Your answer was not confirmed.").finally(() => {
    pendingRequest = null;
    drawRoom({ isSending: false });
    confirmStoredAnswer();
  });
}

/** Answer the sample's first question with the choice of its resume. The fixed key makes a double click harmless. */
export async function chooseSampleResume() {
  const body = { text: "Maya", idempotency_key: "use-sample" };
  await sendJson(`rooms/${hotseat.interviewId}/answers`, "POST", body).then(
    () => setNotice("typing", ""),
    (error) => setNotice("typing", error.message),
  );
}

/** End the interview, with any unsent text as its last answer. */
export async function endWithTypedAnswer() {
  while (pendingRequest) await pendingRequest;
  pendingRequest = postAnswer("end", "The interview was not ended.").finally(() => {
    pendingRequest = null;
    confirmStoredAnswer();
  });
  await pendingRequest;
}

/** `keys` are the idempotency keys of the stored answers. They confirm an answer whose response was lost. */
export function confirmStoredAnswer(keys = storedKeys) {
  storedKeys = keys;
  if (!pendingRequest && keys.includes(unconfirmedAnswer?.key)) removeStoredText(unconfirmedAnswer.text);
  // Shown once the interview has ended, which can happen by voice or in another tab.
  getElement("unsent").textContent = pendingRequest ? "" : getAnswerBox().value.trim();
}

async function postAnswer(route, failureMessage) {
  const interviewId = hotseat.interviewId;
  const text = getAnswerBox().value;
  const isRetry = unconfirmedAnswer !== null;
  // An edited retry keeps the key: if the first request was stored, this one must not answer the next question.
  unconfirmedAnswer ??= { key: createRandomId(), text };
  const { key } = unconfirmedAnswer;
  persistDraft();
  try {
    await sendJson(`rooms/${interviewId}/${route}`, "POST", { text, idempotency_key: key });
    // Ending also succeeds on an interview that has just ended, without storing `text`. The stream tells which.
    if (interviewId === hotseat.interviewId && route === "answers") removeStoredText(text);
  } catch (error) {
    if (interviewId !== hotseat.interviewId) return;
    const wasRejected = error.status < 500;
    if (wasRejected && !isRetry) unconfirmedAnswer = null;
    persistDraft();
    setNotice("typing", wasRejected ? error.message : `${failureMessage} ${error.message}`);
  }
}

function removeStoredText(text) {
  const answerBox = getAnswerBox();
  unconfirmedAnswer = null;
  const { value } = answerBox;
  setFieldValue(answerBox, value.startsWith(text) ? value.slice(text.length).trimStart() : value);
  setNotice("typing", "");
}

function persistDraft() {
  const text = getAnswerBox().value;
  if (hotseat.interviewId) drafts.set(`answer.${hotseat.interviewId}`, text ? { text, unconfirmed: unconfirmedAnswer } : null);
}

/** Send the box's text at intervals while it changes, one request at a time. A failed preview is not retried. */
async function schedulePreview() {
  isPreviewStale = true;
  if (isPreviewRunning) return;
  isPreviewRunning = true;
  while (isPreviewStale) {
    await sleep(PREVIEW_INTERVAL_MS);
    isPreviewStale = false;
    const text = getAnswerBox().value;
    const isInRoom = hotseat.interviewId && getElement("app").dataset.screen === "room";
    if (!isInRoom || pendingRequest || text.length > MAX_PREVIEW_CHARACTERS) continue;
    await sendJson(`rooms/${hotseat.interviewId}/preview`, "PUT", { text }).catch(() => {});
  }
  isPreviewRunning = false;
}
