// A take's card: its video or image beside its plots, with a cursor that follows playback.

import { createPlots, drawLevels, drawPlots } from "./plots.js";

const LIVE_WINDOW_SECONDS = 30;
const BASELINE_NOTES = {
  own: "Measured against this person's own resting face.",
  capped: "This face smiled from the start, so its smile is measured against the highest that a resting one reads.",
  absolute: "An image has no baseline, so these signals are absolute, and some people's smiles read near 0. A video corrects for that.",
};

const MARKUP = `
  <div class="hs-lab-head">
    <h3></h3>
    <span class="hs-take-partial" hidden></span>
    <button type="button" class="hs-button" hidden>Download ELAN</button>
  </div>
  <div class="hs-take-body">
    <div class="hs-take-media" hidden><p class="hs-take-phrase"></p></div>
    <div class="hs-take-plots">
      <div class="hs-timeline" role="img"></div>
      <div class="hs-take-cursor" hidden></div>
    </div>
  </div>
  <p class="hs-aside hs-take-note"></p>`;

export class TakeView {
  element = Object.assign(document.createElement("section"), { className: "hs-card hs-take", innerHTML: MARKUP });
  #take;
  #video = null;
  #mediaUrl = "";
  #mediaError = "";
  #axisEndTime = 0;
  #plots = this.#findElement(".hs-timeline");

  /** Call it after `take`'s first update, which says whether it is an image. */
  constructor(take, onDownloadElan) {
    this.#take = take;
    this.#findElement("h3").textContent = `Take ${take.number}: ${take.name}`;
    Object.assign(this.#findElement("button"), { hidden: take.isImage, ariaLabel: `Download ELAN for take ${take.number}`, onclick: onDownloadElan });
    if (take.isImage) {
      this.#plots.removeAttribute("role");
      this.element.classList.add("hs-take-image");
    } else {
      this.#plots.ariaLabel = `The signals of take ${take.number} over time. The CSV has the values.`;
      createPlots(this.#plots);
    }
    if (take.file) this.#attachMedia(take.file);
  }

  draw() {
    const take = this.#take;
    if (take.isImage) drawLevels(this.#plots, take.rows[0].signals ?? {});
    else this.#drawTimeline();
    Object.assign(this.#findElement(".hs-take-partial"), { hidden: !take.partialReason, textContent: take.partialReason });
    const baseline = take.rows.findLast((row) => row.baseline)?.baseline;
    const notes = [BASELINE_NOTES[baseline], formatReasonCounts(take.reasonCounts), this.#mediaError];
    this.#findElement(".hs-take-note").textContent = notes.filter(Boolean).join(" ");
  }

  remove() {
    this.element.remove();
    URL.revokeObjectURL(this.#mediaUrl);
  }

  #findElement(selector) {
    return this.element.querySelector(selector);
  }

  #drawTimeline() {
    const { file, isClosed, rows, annotations, endTime } = this.#take;
    if (!file && !isClosed) {
      const startTime = Math.max(0, endTime - LIVE_WINDOW_SECONDS);
      const visibleRows = rows.slice(rows.findLastIndex(({ time }) => time < startTime) + 1);
      return drawPlots(this.#plots, visibleRows, annotations, startTime, startTime + LIVE_WINDOW_SECONDS);
    }
    // A browser's own recording has no duration until it has been played to its end.
    const videoDuration = Number.isFinite(this.#video?.duration) ? this.#video.duration - this.#getMediaStartTime() : 0;
    this.#axisEndTime = Math.max(endTime, videoDuration);
    drawPlots(this.#plots, rows, annotations, 0, this.#axisEndTime);
    this.#drawCursor();
  }

  /** The browser plays its own copy of `file`, so nothing is fetched from the server. */
  #attachMedia(file) {
    const isVideo = !this.#take.isImage && !file.type.startsWith("image/");
    const media = document.createElement(isVideo ? "video" : "img");
    const container = this.#findElement(".hs-take-media");
    this.#mediaUrl = URL.createObjectURL(file);
    media.onerror = () => {
      container.hidden = this.#findElement(".hs-take-cursor").hidden = true;
      this.#video = null;
      this.#mediaError = "This browser cannot show the file's format.";
      this.draw();
    };
    if (isVideo) this.#bindVideo(media);
    else Object.assign(media, { alt: file.name, loading: "lazy" });
    media.src = this.#mediaUrl;
    container.prepend(media);
    container.hidden = false;
  }

  #bindVideo(video) {
    this.#video = Object.assign(video, { controls: true, playsInline: true, preload: "metadata", ariaLabel: this.#take.name });
    const animateCursor = () => {
      this.#drawCursor();
      if (!video.paused) requestAnimationFrame(animateCursor);
    };
    video.onplay = animateCursor;
    video.onseeking = video.ontimeupdate = () => this.#drawCursor();
    video.onloadedmetadata = video.ondurationchange = () => this.draw();
    this.#plots.onclick = ({ clientX }) => {
      const { left, width } = this.#plots.querySelector("svg").getBoundingClientRect();
      if (clientX >= left) video.currentTime = this.#getMediaStartTime() + ((clientX - left) / width) * this.#axisEndTime;
    };
    new ResizeObserver(([{ target }]) => {
      if (target.getClientRects().length) this.#drawCursor();
      else video.pause(); // another tab is shown
    }).observe(this.#plots);
  }

  /** The table's times start at the first frame, and the video's may not. */
  #getMediaStartTime() {
    return this.#video.seekable.length ? this.#video.seekable.start(0) : 0;
  }

  #drawCursor() {
    if (!this.#video) return;
    const time = this.#video.currentTime - this.#getMediaStartTime();
    const plotBounds = this.#plots.querySelector("svg").getBoundingClientRect();
    const ratio = Math.min(1, time / (this.#axisEndTime || 1));
    const cursor = this.#findElement(".hs-take-cursor");
    cursor.hidden = false;
    cursor.style.left = `${plotBounds.left - this.#plots.getBoundingClientRect().left + ratio * plotBounds.width}px`;
    const phrase = this.#take.phrases.find(({ start, end }) => start <= time && time < end);
    this.#findElement(".hs-take-phrase").textContent = phrase?.text ?? "";
  }
}

export function formatReasonCounts(reasonCounts) {
  const counts = [...reasonCounts].map(([reason, count]) => `${reason} (${count.toLocaleString()})`);
  return counts.length ? `Unavailable: ${counts.join(", ")}.` : "";
}
