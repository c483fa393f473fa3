// Loads the report, the sample report and History, and posts their forms.

import { getElement, showError } from "./dom.js";
import { createRandomId, requestJson, sendJson } from "./http.js";
import { addViewListener, clearFormState, drawView, isFocusedElementGone, revealElement } from "./views.js";

const busyEndpoints = new Set();
let shownCoachKey = "";
let isReportStale = false;
let isReportLoading = false;
let historyRequestCount = 0;

export function clearReport() {
  drawReport({ report: "", coach: "", coachKey: "" });
  showError(getElement("report-view"), "");
}

/** Load the current interview's report, one request at a time, so that an older one is never drawn last. */
export async function refreshReport() {
  isReportStale = true;
  if (isReportLoading) return;
  isReportLoading = true;
  while (isReportStale && hotseat.interviewId) {
    isReportStale = false;
    await loadReport(hotseat.interviewId);
  }
  isReportLoading = false;
}

async function loadReport(interviewId) {
  let errorMessage = "";
  try {
    const views = await requestJson(`views/report/${interviewId}`);
    if (interviewId === hotseat.interviewId) drawReport(views);
  } catch (error) {
    errorMessage = error.message;
  }
  if (interviewId === hotseat.interviewId) showError(getElement("report-view"), errorMessage);
}

/** The coach's conversation is kept unless `coachKey` says that the report it describes has changed. */
function drawReport({ report, coach, coachKey }) {
  drawView("report", report);
  if (coachKey !== shownCoachKey) drawView("coach", coach);
  shownCoachKey = coachKey;
}

export async function loadSampleReport() {
  try {
    const { html } = await requestJson("views/sample");
    drawView("sample-report", html);
  } catch (error) {
    showError(getElement("sample-report-view"), error.message);
  }
}

export async function loadHistory() {
  showError(getElement("history-view"), "");
  await requestHistory({ do: "list" }).catch((error) => showError(getElement("history-view"), error.message));
}

async function requestHistory(values) {
  const requestNumber = ++historyRequestCount;
  const { html } = await sendJson("views/history", "POST", values);
  if (requestNumber === historyRequestCount) drawView("history", html);
}

// By a form's `data-endpoint`. Each posts `values`, and calls `onAccepted` before it draws the response.
const FORM_HANDLERS = {
  async report(values, onAccepted) {
    if (values.do === "drill") return startDrill(values);
    const views = await sendJson(`views/report/${values.id}`, "POST", values);
    onAccepted();
    if (values.id !== hotseat.interviewId) return;
    drawReport(views);
    if (isReportLoading) refreshReport(); // that request may return the report from before this change
  },
  async coach(values, onAccepted) {
    const { html } = await sendJson(`views/coach/${values.id}`, "POST", values);
    onAccepted();
    if (values.id === hotseat.interviewId) drawView("coach", html);
  },
  async history(values) {
    if (values.do === "open") return hotseat.openInterview(values.id);
    await requestHistory(values);
    if (values.do === "rescore") return hotseat.openInterview(values.id); // its report updates as it is scored
    if (values.do === "delete" && values.id === hotseat.interviewId) hotseat.openInterview("");
    if (values.do === "delete") document.dispatchEvent(new Event("hotseat:deleted"));
    if (isFocusedElementGone()) revealElement("hs-history-title");
  },
};

async function startDrill({ id, mode }) {
  hotseat.prepareInterview(mode); // audio may start only during the click
  const drill = await sendJson(`views/drill/${id}`, "POST", { idempotency_key: createRandomId() });
  hotseat.openInterview(drill.id);
}

/** Return the fields of `form`, overridden by the `data-` attributes of `button`. A name ending in [] is a list. */
function serializeForm(form, button) {
  const values = {};
  for (const [name, value] of new FormData(form)) {
    const listName = name.endsWith("[]") ? name.slice(0, -2) : "";
    if (listName) values[listName] = [...(values[listName] ?? []), value];
    else values[name] = value;
  }
  return { ...values, ...button?.dataset };
}

/** After a failure the form keeps its text, and shows the cause beside `button`. */
async function submitForm(form, button) {
  const endpoint = form.dataset.endpoint;
  if (busyEndpoints.has(endpoint)) return;
  const values = serializeForm(form, button);
  busyEndpoints.add(endpoint);
  form.ariaBusy = "true";
  for (const alert of form.querySelectorAll(".hs-error")) alert.remove();
  try {
    await FORM_HANDLERS[endpoint](values, () => clearFormState(form));
    revealElement(values.show);
  } catch (error) {
    // The view may have been replaced meanwhile.
    showError(form.isConnected ? (button?.parentElement ?? form) : getElement(`${endpoint}-view`), error.message);
  } finally {
    busyEndpoints.delete(endpoint);
    form.ariaBusy = null;
  }
}

export function watchForms() {
  addViewListener("submit", (event) => {
    event.preventDefault();
    submitForm(event.target, event.submitter);
  });
  addViewListener("change", ({ target }) => {
    if (target.matches("select")) submitForm(target.form);
  });
  // Enter on a checkbox would otherwise press the form's first button, which belongs to another row.
  addViewListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target.type !== "checkbox") return;
    event.preventDefault();
    event.target.click();
  });
}
