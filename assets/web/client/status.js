// Shows which models are still loading, and which one words the interview.

import { getElement } from "./dom.js";
import { requestJson } from "./http.js";
import { sleep } from "./time.js";

const LOADING_POLL_INTERVAL_MS = 700;
const IDLE_POLL_INTERVAL_MS = 10000;

function describeLoading({ loading, downloads }) {
  if (!loading.length) return [];
  const downloadLines = Object.entries(downloads).map(([name, ratio]) => `Downloading the ${name}: ${Math.round(ratio * 100)}%.`);
  const lines = downloadLines.length ? downloadLines : [`Loading the ${loading[0]}…`];
  return [...lines, "Typing works meanwhile."];
}

/** Draw the server's status. Return true if a model is loading or the request failed. */
export async function refreshStatus() {
  const status = await requestJson("status").catch((error) => ({ errors: [error.message], loading: [], downloads: {} }));
  const isLoading = status.loading.length > 0;
  const text = [...status.errors, ...describeLoading(status), status.note ?? ""].join(" ").trim();
  const [downloadRatio] = Object.values(status.downloads);
  for (const line of document.querySelectorAll(".hs-status")) {
    if (line.textContent !== text) line.textContent = text;
    line.style.cssText = isLoading && downloadRatio !== undefined ? `--done: ${downloadRatio * 100}%` : "";
  }
  for (const element of [getElement("wording"), getElement("llm-wording")]) {
    if (element && status.wording && element.textContent !== status.wording) element.textContent = status.wording;
  }
  return isLoading || !status.wording;
}

export async function watchStatus() {
  for (;;) {
    const isPending = !document.hidden && (await refreshStatus());
    await sleep(isPending ? LOADING_POLL_INTERVAL_MS : IDLE_POLL_INTERVAL_MS);
  }
}
