// Delays, timeouts and the clock's format.

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Settle as `promise` does, or reject after `timeoutMs`. */
export function withTimeout(timeoutMs, promise) {
  const timeout = sleep(timeoutMs).then(() => Promise.reject(new Error(`Timed out after ${timeoutMs} ms.`)));
  return Promise.race([promise, timeout]);
}

/** Return `seconds` as "m:ss". */
export function formatDuration(seconds) {
  const paddedSeconds = String(Math.floor(seconds % 60)).padStart(2, "0");
  return `${Math.floor(seconds / 60)}:${paddedSeconds}`;
}
