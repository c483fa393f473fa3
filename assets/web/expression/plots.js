// A bar chart for each signal and a strip for each annotation tier, on one time axis.

import { formatDuration } from "../client/time.js";
import { SIGNALS, TIERS, formatSignal } from "./signals.js";

const BIN_COUNT = 300;
const MAX_FRAME_DURATION_SECONDS = 0.5;

const renderPlot = (attribute) =>
  `<svg ${attribute} viewBox="0 0 ${BIN_COUNT} 1" preserveAspectRatio="none"><path class="hs-timeline-track"/><path/></svg>`;

export function createPlots(element) {
  element.innerHTML = [
    ...SIGNALS.map(({ name, label, unit }) => `<span>${label}${unit ? `, ${unit}` : ""}</span>${renderPlot(`data-signal="${name}"`)}`),
    `<span></span><p class="hs-aside"><span></span><span></span></p>`,
  ].join("");
}

/** Draw `rows` and `annotations` from `startTime` to `endTime`. The background has a gap where nothing was measured. */
export function drawPlots(element, rows, annotations, startTime, endTime) {
  const toPosition = (time) => (BIN_COUNT * (time - startTime)) / (endTime - startTime || 1);
  for (const signal of SIGNALS) {
    const [track, bars] = element.querySelector(`[data-signal=${signal.name}]`).children;
    const means = computeBinMeans(rows, signal.name, toPosition);
    const buildPath = (getHeight) => means.map((mean, bin) => (mean === null ? "" : `M${bin} 1v-${getHeight(mean)}h1V1z`)).join("");
    track.setAttribute("d", buildPath(() => 1));
    bars.setAttribute("d", buildPath((mean) => Math.min(1, mean / signal.maximum).toFixed(3)));
  }
  for (const tier of TIERS) {
    const intervals = annotations.filter(({ tier: name, end }) => name === tier.name && end >= startTime);
    const path = intervals.map(({ start, end }) => {
      const left = Math.max(0, toPosition(start));
      const right = Math.max(left + 1, Math.min(BIN_COUNT, toPosition(end)));
      return `M${left.toFixed(1)} 0H${right.toFixed(1)}V1H${left.toFixed(1)}z`;
    });
    if (path.length || findTierPlot(element, tier)) getOrCreateTierPlot(element, tier).lastChild.setAttribute("d", path.join(""));
  }
  const [startLabel, endLabel] = element.querySelector("p").children;
  startLabel.textContent = formatDuration(startTime);
  endLabel.textContent = formatDuration(endTime);
}

/** Draw one horizontal bar for each of a still image's `signals`. */
export function drawLevels(element, signals) {
  const measuredSignals = SIGNALS.filter(({ name }) => signals[name] != null);
  element.innerHTML = measuredSignals.map((signal) => `<span>${signal.label} ${formatSignal(signal, signals[signal.name])}</span>${renderPlot("data-level")}`).join("");
  element.querySelectorAll("svg").forEach(({ children: [track, bar] }, index) => {
    track.setAttribute("d", `M0 0H${BIN_COUNT}V1H0z`);
    bar.setAttribute("d", `M0 0H${BIN_COUNT * signals[measuredSignals[index].name]}V1H0z`);
  });
}

const findTierPlot = (element, { name }) => element.querySelector(`[data-tier=${name}]`);

function getOrCreateTierPlot(element, tier) {
  if (!findTierPlot(element, tier)) {
    const axisRow = element.querySelector("p").previousSibling;
    axisRow.insertAdjacentHTML("beforebegin", `<span>${tier.label}</span>${renderPlot(`data-tier="${tier.name}"`)}`);
  }
  return findTierPlot(element, tier);
}

/** Return each bin's mean of the signal `name`, or null. A row covers the time until the next row. */
function computeBinMeans(rows, name, toPosition) {
  const sums = new Float64Array(BIN_COUNT);
  const counts = new Uint32Array(BIN_COUNT);
  rows.forEach(({ time, signals }, index) => {
    if (signals?.[name] == null) return;
    const endTime = Math.min(time + MAX_FRAME_DURATION_SECONDS, rows[index + 1]?.time ?? time);
    const firstBin = Math.floor(toPosition(time));
    const endBin = Math.min(BIN_COUNT, Math.max(firstBin + 1, Math.floor(toPosition(endTime))));
    for (let bin = Math.max(0, firstBin); bin < endBin; bin++) {
      sums[bin] += signals[name];
      counts[bin]++;
    }
  });
  return [...counts].map((count, bin) => (count ? sums[bin] / count : null));
}
