// Uploads one file, and reads the JSON lines that the server sends while it processes the file.

import { resolveUrl } from "./http.js";

/** `onSent` receives the ratio uploaded, which XMLHttpRequest reports and `fetch` does not. */
export function uploadFile(path, file, maxBytes, { onUpdate, onSent, signal, query = {} }) {
  return new Promise((resolve, reject) => {
    // A browser that is refused in mid-upload reports only a broken connection.
    if (file.size > maxBytes) throw new Error(`${file.name} is over the limit of ${(maxBytes / 2 ** 20).toLocaleString()} MB.`);
    const request = new XMLHttpRequest();
    let parsedLength = 0;
    let lastUpdate = null;
    const parseNewLines = () => {
      if (request.status !== 200) return;
      const completeLines = request.responseText.slice(parsedLength).split("\n").slice(0, -1);
      for (const line of completeLines) {
        parsedLength += line.length + 1;
        lastUpdate = JSON.parse(line);
        if (!lastUpdate.finished && !lastUpdate.detail) onUpdate(lastUpdate);
      }
    };
    request.open("POST", resolveUrl(`${path}?${new URLSearchParams({ name: file.name, ...query })}`));
    request.upload.onprogress = ({ loaded, total }) => onSent?.(loaded / total);
    request.onprogress = parseNewLines;
    request.onloadend = () => {
      parseNewLines();
      if (lastUpdate?.finished || signal?.aborted) return resolve();
      const isJsonError = request.status > 200 && request.getResponseHeader("content-type") === "application/json";
      const errorBody = isJsonError ? JSON.parse(request.responseText) : lastUpdate;
      reject(new Error(errorBody?.detail ?? `${file.name} was not read to its end: the connection broke.`));
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
