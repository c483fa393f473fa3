// Downloads are fetched, not navigated to, so that a failure shows beside its link and the app stays open.

import { createElement, showError } from "./dom.js";
import { fetchOrThrow } from "./http.js";

const DOWNLOAD_LINKS = 'a[href*="hotseat/reports/"], a[href$="hotseat/history.json"]';
const OBJECT_URL_TTL_MS = 60_000;

async function downloadFile(url) {
  const response = await fetchOrThrow(url);
  const fileName = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "";
  const objectUrl = URL.createObjectURL(await response.blob());
  createElement("a", { download: fileName, href: objectUrl }).click();
  setTimeout(() => URL.revokeObjectURL(objectUrl), OBJECT_URL_TTL_MS);
}

export function watchDownloads() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest?.(DOWNLOAD_LINKS);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showError(link.parentElement, "");
    downloadFile(link.href).catch((error) => showError(link.parentElement, error.message));
  });
}
