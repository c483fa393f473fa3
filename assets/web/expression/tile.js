// The camera tile: the mirrored video, its landmarks and its signals.

import { findTracks, registerDevice, unregisterDevice } from "../client/devices.js";
import { streamFrames } from "./feed.js";
import { SIGNALS, formatSignal } from "./signals.js";

const STALE_TIMEOUT_MS = 2500; // older signals are removed
const MIN_TURNED_DEGREES = 12;
const LANDMARK_SCALE = 1000; // the server sends coordinates in thousandths of the frame

const ADVICE = {
  "no face": "Move into the picture.",
  "more than one face": "Signals are read for one person.",
  "too dark": "Add some light in front of you.",
  "turned away": "Face the screen.",
  "baseline not ready": "Rest your face for two seconds.",
};

const ERROR_MESSAGES = {
  NotAllowedError: "The camera was refused. Allow it in the address bar, then try again.",
  NotFoundError: "No camera was found. Connect one, then try again.",
  NotReadableError: "Another program has the camera. Close it, then try again.",
  TypeError: "Browsers offer the camera only over HTTPS or on localhost.",
};

const MARKUP = `
  <div class="hs-cam-off">
    <p class="hs-cam-why" role="status"></p>
    <button type="button" data-press="camera-on">Turn camera on</button>
    <p>Frames are analysed in memory on the server and never stored.</p>
  </div>
  <div class="hs-cam-view">
    <video muted playsinline aria-label="Your camera, mirrored"></video>
    <canvas aria-hidden="true"></canvas>
    <div class="hs-cam-buttons">
      <button type="button" class="hs-cam-points" aria-pressed="false">Landmarks</button>
      <button type="button" class="hs-cam-stop" aria-label="Turn camera off">Off</button>
    </div>
    <span class="hs-cam-note"></span>
  </div>
  <p class="hs-cam-reason" role="status"><strong></strong> <span></span></p>
  <div class="hs-cam-signals">
    ${SIGNALS.map(({ name, label }) => `<p data-signal="${name}"><span>${label}</span> <b></b></p>`).join("")}
  </div>`;

export class Tile {
  #abortController = null;
  #staleTimer = 0;
  #errorMessage = "";

  /** With an `interview`, the server stores the signals. `onReply` gets the reply to each frame. */
  constructor(element, { interview = () => "", onStart = () => {}, onReply = () => {}, onStop = () => {} }) {
    Object.assign(this, { element, interview, onStart, onReply, onStop });
    element.classList.add("hs-cam");
    element.innerHTML = MARKUP;
    this.video = this.#findElement("video");
    this.#findElement("[data-press]").onclick = () => this.start();
    this.#findElement(".hs-cam-stop").onclick = () => {
      this.stop();
      this.#findElement("[data-press]").focus();
    };
    this.#findElement(".hs-cam-points").onclick = ({ target }) =>
      target.setAttribute("aria-pressed", element.toggleAttribute("data-points"));
    document.addEventListener("hotseat:devices", () => this.#drawOffReason());
    window.addEventListener("pagehide", () => this.stop());
    this.stop();
  }

  async start() {
    if (this.#abortController) return;
    this.#abortController = new AbortController();
    const { signal } = this.#abortController;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { width: 640, height: 480, frameRate: 15, facingMode: "user" } });
      const [track] = stream.getVideoTracks();
      if (signal.aborted) return track.stop();
      registerDevice(track, () => this.stop());
      signal.addEventListener("abort", () => {
        track.stop();
        unregisterDevice(track);
      });
      track.onended = () => this.stop("The camera was disconnected.");
      this.video.srcObject = stream;
      this.#drawReply({ reason: "baseline not ready" });
      this.#findElement(".hs-cam-stop").focus({ preventScroll: true });
      await this.video.play();
    } catch (error) {
      if (!signal.aborted) this.stop(ERROR_MESSAGES[error.name] ?? "The camera could not be started. Try again.");
      return;
    }
    this.onStart();
    streamFrames(this.video, this.interview(), signal, (reply) => {
      this.#drawReply(reply);
      this.onReply(reply);
      clearTimeout(this.#staleTimer);
      this.#staleTimer = setTimeout(() => this.#drawReply({ detail: "Waiting for the next reading." }), STALE_TIMEOUT_MS);
    });
  }

  stop(errorMessage = "") {
    this.#abortController?.abort();
    this.#abortController = this.video.srcObject = null;
    clearTimeout(this.#staleTimer);
    this.element.dataset.state = "off";
    this.#errorMessage = errorMessage;
    this.onStop();
    this.#drawOffReason();
  }

  #drawOffReason() {
    const isOnElsewhere = !this.#abortController && findTracks("video").length > 0;
    const state = isOnElsewhere ? "The camera is on in your interview." : "Signals unavailable: camera off";
    this.#setText(".hs-cam-why", this.#errorMessage || state);
    this.#findElement(".hs-cam-why").classList.toggle("hs-cam-trouble", Boolean(this.#errorMessage));
  }

  #findElement(selector) {
    return this.element.querySelector(selector);
  }

  #setText(selector, text) {
    if (this.#findElement(selector).textContent !== text) this.#findElement(selector).textContent = text;
  }

  #drawReply({ signals, reason, detail, advice, speaking, yaw, points = [] }) {
    this.element.dataset.state = signals ? "ok" : "unavailable";
    const heading = reason ? `Unavailable: ${reason}` : "Unavailable";
    this.#setText(".hs-cam-reason strong", signals ? "" : heading);
    this.#setText(".hs-cam-reason span", detail || advice || ADVICE[reason] || "");
    const turnNote = Math.abs(yaw) > MIN_TURNED_DEGREES ? `Turned to your ${yaw > 0 ? "left" : "right"}` : "";
    this.#setText(".hs-cam-note", signals && speaking ? "* Moved by speech too" : turnNote);
    for (const signal of SIGNALS) {
      const row = this.#findElement(`[data-signal=${signal.name}]`);
      const value = signals?.[signal.name];
      row.style.setProperty("--level", Math.min(1, (value ?? 0) / signal.maximum));
      row.lastChild.textContent = formatSignal(signal, value) + (signal.isMouth && speaking ? "*" : "");
    }
    if (this.element.hasAttribute("data-points")) this.#drawLandmarks(points);
  }

  #drawLandmarks(points) {
    const canvas = Object.assign(this.#findElement("canvas"), { width: this.video.videoWidth, height: this.video.videoHeight });
    const context = canvas.getContext("2d");
    const size = (1.1 * canvas.width) / (canvas.clientWidth || canvas.width);
    context.fillStyle = "#7dffd4";
    for (let index = 0; index < points.length; index += 2) {
      const x = (points[index] * canvas.width) / LANDMARK_SCALE;
      const y = (points[index + 1] * canvas.height) / LANDMARK_SCALE;
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
}
