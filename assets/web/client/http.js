// Requests to the server. Each `path` is relative to /hotseat/.

export const UNREACHABLE_MESSAGE = "The server cannot be reached.";
const GATEWAY_STATUSES = [502, 503, 504];

export const createRandomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const resolveUrl = (path) => new URL(`../../${path}`, import.meta.url);
export const openSocket = (path) => new WebSocket(resolveUrl(path).href.replace(/^http/, "ws"));

/** Return the successful response from `url`. An error has the server's message, and its `status` if it responded. */
export async function fetchOrThrow(url, options = {}) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new Error(UNREACHABLE_MESSAGE);
  }
  const errorBody = response.ok ? null : await response.json().catch(() => null);
  if (GATEWAY_STATUSES.includes(response.status) && !errorBody?.detail) throw new Error(UNREACHABLE_MESSAGE);
  document.dispatchEvent(new Event("hotseat:reachable"));
  if (response.ok) return response;
  const message = typeof errorBody?.detail === "string" ? errorBody.detail : `The server answered ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

export async function requestJson(path, options = {}) {
  const response = await fetchOrThrow(resolveUrl(path), options);
  return response.json().catch(() => Promise.reject(new Error(UNREACHABLE_MESSAGE)));
}

export function sendJson(path, method, body) {
  return requestJson(path, { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
}
