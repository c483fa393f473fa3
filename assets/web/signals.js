// The Signals tab. It plots a webcam or files, and exports CSV and ELAN. The server does not store the tables.

import { getElement } from "./client/dom.js";
import { sendJson } from "./client/http.js";
import { formatDuration } from "./client/time.js";
import { uploadFile } from "./client/upload.js";
import { createPlots } from "./expression/plots.js";
import { Take } from "./expression/take.js";
import { TakeView, formatReasonCounts } from "./expression/take_view.js";
import { Tile } from "./expression/tile.js";

const MIN_ESTIMATE_MS = 2000; // elapsed time before the remaining time is estimated
const DOWNLOAD_URL_LIFETIME_MS = 60000;

const getTabElement = (name) => getElement(`signals-${name}`);
const views = new Map(); // Take -> TakeView, in take order
let tile;
let webcamTake = null;
let webcamTakeId = null;
let uploadController = null;
let progressText = "";
let hasUnsavedRows = false;

function addUpdate(take, update) {
  take.addUpdate(update);
  if (!views.has(take)) {
    views.set(take, new TakeView(take, () => downloadElan(take)));
    getTabElement("takes").prepend(views.get(take).element);
  }
  hasUnsavedRows ||= update.rows.length > 0;
  views.get(take).draw();
  drawStatus();
}

function closeTake(take) {
  take.close();
  views.get(take)?.draw();
}

function clearTakes() {
  tile.stop();
  for (const view of views.values()) view.remove();
  views.clear();
  hasUnsavedRows = false;
  progressText = "";
  getTabElement("errors").replaceChildren();
  drawStatus();
}

function drawStatus() {
  let frameCount = 0;
  const reasonCounts = new Map();
  for (const take of views.keys()) {
    frameCount += take.frameCount;
    for (const [reason, count] of take.reasonCounts) reasonCounts.set(reason, (reasonCounts.get(reason) ?? 0) + count);
  }
  const totalText = frameCount ? `${frameCount.toLocaleString()} ${frameCount === 1 ? "frame" : "frames"} in the table.` : "";
  const status = [progressText, totalText, formatReasonCounts(reasonCounts)].filter(Boolean).join(" ");
  getTabElement("status").textContent = status || "Turn the camera on, or choose files.";
  getTabElement("download").disabled = getTabElement("download-events").disabled = !frameCount;
  getTabElement("plots").hidden = views.size > 0;
  getTabElement("stop").hidden = getTabElement("progress").hidden = !uploadController;
  getTabElement("files").disabled = Boolean(uploadController);
  const clearButton = getTabElement("clear");
  clearButton.disabled = !views.size || Boolean(uploadController);
  // client/confirmation.js then requires a second press, which a double click cannot supply.
  if (hasUnsavedRows) clearButton.dataset.confirm = "Discard without downloading?";
  else delete clearButton.dataset.confirm;
}

function showError(message) {
  getTabElement("errors").append(Object.assign(document.createElement("p"), { textContent: message }));
}

function handleCameraReply({ takeId, line, stopLine, events, openEvents, time, signals, reason, baseline }) {
  if (!line) return;
  // A reconnection also starts a take, because the server takes a new baseline and restarts its clock.
  if (!webcamTake || takeId !== webcamTakeId) {
    closeWebcamTake();
    webcamTake = new Take(views.size + 1, null);
    webcamTakeId = takeId;
  }
  const setTakeNumber = (csvLine) => csvLine.replace(`,${takeId},`, `,${webcamTake.number},`);
  const renumberEvent = (event) => ({ ...event, line: setTakeNumber(event.line) });
  addUpdate(webcamTake, {
    rows: [{ time, signals, reason, baseline }],
    lines: setTakeNumber(line),
    stopLine: setTakeNumber(stopLine),
    events: events.map(renumberEvent),
    openEvents: openEvents.map(renumberEvent),
  });
}

function closeWebcamTake() {
  if (webcamTake) closeTake(webcamTake);
  webcamTake = null;
}

async function readFiles(files) {
  tile.stop();
  uploadController = new AbortController();
  const { signal } = uploadController;
  getTabElement("errors").replaceChildren();
  const totalBytes = files.reduce((sum, { size }) => sum + size, 0) || 1;
  const startTime = performance.now();
  let finishedBytes = 0;
  for (const file of files) {
    const showProgress = (verb, ratio) => {
      const overallRatio = (finishedBytes + (verb === "Reading" ? ratio * file.size : 0)) / totalBytes;
      const elapsedMs = performance.now() - startTime;
      const hasEstimate = overallRatio > 0 && elapsedMs > MIN_ESTIMATE_MS;
      const timeLeft = hasEstimate ? `, about ${formatDuration((elapsedMs / overallRatio - elapsedMs) / 1000)} left` : "";
      getTabElement("progress").value = overallRatio;
      progressText = `${verb} ${file.name}: ${Math.floor(ratio * 100)}%${timeLeft}.`;
      drawStatus();
    };
    await readFile(file, signal, showProgress);
    finishedBytes += file.size;
    if (signal.aborted) break;
  }
  uploadController = null;
  getTabElement("files").value = "";
  progressText = signal.aborted ? "Stopped." : "";
  drawStatus();
}

async function readFile(file, signal, showProgress) {
  const take = new Take(views.size + 1, file);
  const onUpdate = (update) => {
    addUpdate(take, update);
    update.warnings.forEach(showError);
    showProgress("Reading", update.progress);
  };
  const onSent = (ratio) => showProgress("Sending", ratio);
  const query = { take: take.number, speech: getTabElement("speech").checked };
  onSent(0);
  try {
    await uploadFile("signals/file", file, getElement("signals").dataset.maxBytes, { onUpdate, onSent, signal, query });
  } catch (error) {
    showError(error.message);
  }
  closeTake(take);
}

function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFETIME_MS);
}

function downloadFrames() {
  const lines = [...views.keys()].flatMap((take) => take.getFrameLines());
  saveFile("hotseat-signals.csv", "text/csv", [getElement("signals").dataset.header, ...lines]);
  hasUnsavedRows = false;
  drawStatus();
}

function downloadEvents() {
  const lines = [...views.keys()].flatMap((take) => take.getEventLines());
  saveFile("hotseat-events.csv", "text/csv", [getElement("signals").dataset.eventHeader, ...lines]);
}

async function downloadElan(take) {
  const annotations = take.annotations.map(({ tier, start, end, text }) => ({ tier, start, end, text }));
  try {
    const reply = await sendJson("signals/elan", "POST", { media_name: take.file?.name ?? "", annotations });
    saveFile(`${take.name.replace(/\.\w+$/, "")}-take-${take.number}.eaf`, "application/octet-stream", [reply.document]);
  } catch (error) {
    showError(error.message);
  }
}

function initializeTab() {
  tile = new Tile(getTabElement("camera"), {
    onStart: () => uploadController?.abort(),
    onReply: handleCameraReply,
    onStop: closeWebcamTake,
  });
  createPlots(getTabElement("plots"));
  getTabElement("files").onchange = ({ target }) => readFiles([...target.files]);
  getTabElement("stop").onclick = () => uploadController.abort();
  getTabElement("clear").onclick = clearTakes;
  getTabElement("download").onclick = downloadFrames;
  getTabElement("download-events").onclick = downloadEvents;
  window.addEventListener("beforeunload", (event) => {
    if (hasUnsavedRows) event.preventDefault();
  });
  // The camera must not keep running while another tab is shown.
  new ResizeObserver(([{ target }]) => {
    const isRendered = target.getClientRects().length > 0; // a width of 0 also occurs during a window resize
    if (!isRendered) tile.stop();
  }).observe(getElement("signals"));
}

// Gradio renders a tab's contents when it is first opened.
if (getElement("signals")) initializeTab();
else {
  new MutationObserver((_, observer) => {
    if (!getElement("signals")) return;
    observer.disconnect();
    initializeTab();
  }).observe(getElement("app"), { childList: true, subtree: true });
}
