// `window.hotseat`, which Gradio's events call, and navigation between screens.

import { watchConfirmations } from "./confirmation.js";
import * as controls from "./controls.js";
import { stopDevices } from "./devices.js";
import { stopDictating } from "./dictation.js";
import { removeResume, watchDocuments } from "./documents.js";
import { getElement, openTab, setHiddenField } from "./dom.js";
import { watchDownloads } from "./downloads.js";
import * as editor from "./editor.js";
import { createRandomId, requestJson, resolveUrl } from "./http.js";
import { clearReport, loadHistory, loadSampleReport, refreshReport, watchForms } from "./reports.js";
import { clearRoom, drawClock, drawRoom, setNotice } from "./room.js";
import { refreshStatus, watchStatus } from "./status.js";
import { discardDrafts, preferences, tabStorage } from "./storage.js";
import { sleep } from "./time.js";
import * as typing from "./typing.js";
import { watchViews } from "./views.js";

const RECONNECT_DELAY_MS = 1500;
const UNUSED_CALL_TIMEOUT_MS = 15000; // a start that failed must not leave the microphone on
const FOCUS_TIMEOUT_MS = 3000;
const CLOCK_INTERVAL_MS = 250;
const SCREEN_LABELS = { setup: "Set-up", sample: "Sample report", report: "Report" };

let eventStream = null;
let startKey = ""; // the idempotency key of Start interview
let reportedInterviewId = "";
let isCodeLossAccepted = false;

const getScreen = () => getElement("app").dataset.screen;
const dispatchRoomEvent = (name) => document.dispatchEvent(new Event(`hotseat:${name}`));

function showScreen(screen) {
  const previousScreen = getScreen();
  if (previousScreen === screen) return;
  for (const container of [window, getElement("app").closest(".gradio-container")]) container.scrollTo(0, 0);
  getElement("app").dataset.screen = screen;
  if (previousScreen) focusScreen(screen);
  refreshOpenInterview();
}

/** Move the focus off a control that is now hidden. Gradio takes a few frames to reveal a tab, so this polls. */
async function focusScreen(screen) {
  if (!(screen in SCREEN_LABELS)) return;
  const deadline = Date.now() + FOCUS_TIMEOUT_MS;
  while (!getElement(screen)?.getClientRects().length && Date.now() < deadline) await new Promise(requestAnimationFrame);
  if (getScreen() !== screen) return;
  const region = Object.assign(getElement(screen), { tabIndex: -1, role: "region", ariaLabel: SCREEN_LABELS[screen] });
  region.focus({ preventScroll: true });
}

/** While this tab shows no interview, link to the newest one that has not ended. */
async function refreshOpenInterview() {
  const indicator = getElement("open-interview");
  const interview = hotseat.interviewId ? null : await requestJson("open-interview").catch(() => null);
  const roleSuffix = interview?.role ? `: ${interview.role}` : "";
  indicator.hidden = !interview || Boolean(hotseat.interviewId);
  indicator.dataset.id = interview?.id ?? "";
  indicator.querySelector("span").textContent = interview ? `Interview in progress${roleSuffix}` : "";
}

function leaveDeletedInterview(interviewId) {
  discardDrafts(interviewId);
  openInterview("");
}

/** Show the room or the report of `interviewId`, or the set-up screen if it is "". */
function openInterview(interviewId) {
  if (interviewId) openTab("tabs", "Interview");
  if (interviewId === hotseat.interviewId) return;
  if (hotseat.interviewId) {
    dispatchRoomEvent("leave");
    controls.hangUp();
  }
  eventStream?.close();
  stopDictating();
  clearRoom();
  clearReport();
  isCodeLossAccepted = false;
  if (!interviewId) startKey = "";
  hotseat.interviewId = interviewId;
  tabStorage.set("interview", interviewId);
  setHiddenField("interview-id", interviewId);
  typing.restoreAnswer();
  if (interviewId) subscribeToRoom(interviewId, true);
  else showScreen("setup");
}

/** Draw the room's server-sent events, and reconnect after an error. `isFirstUpdate` is false on a reconnection. */
function subscribeToRoom(interviewId, isFirstUpdate) {
  const stream = new EventSource(resolveUrl(`rooms/${interviewId}/events`));
  const isCurrent = () => eventStream === stream && hotseat.interviewId === interviewId;
  let previousExercise;
  let isConnected = false;
  eventStream = stream;
  stream.onmessage = ({ data }) => {
    const update = JSON.parse(data);
    if (update.gone) return leaveDeletedInterview(interviewId);
    if (!isConnected || update.transcript) refreshStatus(); // names the model that worded the turn, and clears stale errors
    isConnected = true;
    setNotice("stream", "");
    const state = drawRoom(update);
    if (state.ended && "report" in update) showReport(interviewId);
    else if (isFirstUpdate) showRoom(interviewId, state.mode);
    const exercise = state.problem?.id ?? state.design;
    const isNewExercise = exercise && exercise !== previousExercise && !state.ended;
    if (update.code) editor.receiveCode(interviewId, update.code);
    if (isNewExercise) editor.offerStarter(state.problem?.starter ?? "");
    if (update.answerKeys || update.ended) typing.confirmStoredAnswer(state.answerKeys);
    if (isNewExercise && state.problem) openTab("room-tabs", "Code");
    previousExercise = exercise;
    isFirstUpdate = false;
  };
  stream.onerror = async () => {
    stream.close();
    const failure = await requestJson(`rooms/${interviewId}`).then(() => null, (error) => error);
    if (!isCurrent()) return;
    if (failure?.status === 404) return leaveDeletedInterview(interviewId);
    showScreen(getScreen() ?? "room");
    setNotice("stream", `${failure?.message ?? ""} Reconnecting… The transcript so far is saved.`);
    await sleep(RECONNECT_DELAY_MS);
    if (isCurrent()) subscribeToRoom(interviewId, isFirstUpdate);
  };
}

function showRoom(interviewId, mode) {
  showScreen("room");
  openTab("room-tabs", "Transcript");
  dispatchRoomEvent("enter");
  if (mode === "speak") controls.resumeCall(interviewId);
  else controls.hangUp();
  const focusTarget = mode === "speak" ? getElement("asked") : typing.getAnswerBox();
  focusTarget.focus({ preventScroll: true });
}

function showReport(interviewId) {
  if (getScreen() !== "report" || reportedInterviewId !== interviewId) {
    controls.hangUpAfterPlayback();
    dispatchRoomEvent("leave");
    showScreen("report");
    openTab("room-tabs", "Report");
  }
  reportedInterviewId = interviewId;
  refreshReport();
}

/** Click handlers, by a button's `data-press`. */
const BUTTON_ACTIONS = {
  ...controls.BUTTON_ACTIONS,
  removeResume,
  chooseSampleResume: typing.chooseSampleResume,
  showSetup: () => openInterview(""),
  continueInterview: () => openInterview(getElement("open-interview").dataset.id),
  stopMicrophone: () => stopDevices("audio"),
  stopCamera: () => stopDevices("video"),
  togglePanel() {
    preferences.set("panel-hidden", !getElement("app").hasAttribute("data-panel-hidden"));
    drawPanelVisibility();
  },
};

function drawPanelVisibility() {
  const isHidden = preferences.get("panel-hidden") === "true";
  getElement("app").toggleAttribute("data-panel-hidden", isHidden);
  getElement("panel-switch").textContent = isHidden ? "Show notes" : "Hide notes";
}

function addPageListeners() {
  getElement("app").addEventListener("click", ({ target }) => {
    const action = target.closest("[data-press]")?.dataset.press;
    BUTTON_ACTIONS[action]?.();
  });
  getElement("room").addEventListener("keydown", ({ target }) => {
    if (target.matches("textarea, input, .cm-content")) controls.reportActivity();
  });
  window.addEventListener("pagehide", () => controls.hangUp());
  window.addEventListener("beforeunload", (event) => {
    const hasUnsavedWork = typing.getAnswerBox().value.trim() || editor.hasUnsavedCode();
    if (getScreen() === "room" && hasUnsavedWork) event.preventDefault();
  });
  for (const type of ["visibilitychange", "hotseat:deleted"]) document.addEventListener(type, refreshOpenInterview);
}

window.hotseat = {
  interviewId: "",
  editor,
  loadHistory,
  openInterview,
  showScreen,
  sendTypedAnswer: typing.sendTypedAnswer,

  start() {
    document.body.classList.toggle("hs-framed", window !== window.top);
    addPageListeners();
    drawPanelVisibility();
    controls.watchMicrophone();
    typing.watchAnswerBox();
    watchConfirmations();
    watchDocuments();
    watchDownloads();
    watchForms();
    watchStatus();
    watchViews();
    setInterval(drawClock, CLOCK_INTERVAL_MS);
    const storedInterviewId = tabStorage.get("interview");
    if (storedInterviewId) openInterview(storedInterviewId);
    else showScreen("setup");
  },

  showSampleReport() {
    showScreen("sample");
    loadSampleReport();
  },

  /** Open the microphone if `mode` is "speak". Return an idempotency key, so that a double click starts one interview. */
  prepareInterview(mode) {
    if (mode === "speak") {
      controls.prepareCall();
      setTimeout(controls.hangUpIfUnused, UNUSED_CALL_TIMEOUT_MS);
    }
    startKey ||= createRandomId();
    return startKey;
  },

  /** Store what was being said or typed, and then end. If any of it cannot be stored, the interview stays open. */
  async endInterview() {
    const { interviewId } = hotseat;
    const [isCodeSaved] = await Promise.all([editor.waitUntilCodeSaved(), controls.finishCall()]);
    if (interviewId !== hotseat.interviewId) return;
    if (isCodeSaved || isCodeLossAccepted) return typing.endWithTypedAnswer();
    isCodeLossAccepted = true;
    setNotice("typing", "The interview was not ended. To end it without saving your code, choose End interview again.");
  },
};
