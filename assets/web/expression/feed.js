// Sends a webcam's frames to the server, one in flight at a time, and receives their signals.

import { UNREACHABLE_MESSAGE, createRandomId, openSocket, requestJson } from "../client/http.js";
import { sleep, withTimeout } from "../client/time.js";

const FRAME_INTERVAL_MS = 100;
const RETRY_DELAY_MS = 1000;
const CONNECT_TIMEOUT_MS = 3000;
const REPLY_TIMEOUT_MS = 8000;
const MAX_SIDE_PIXELS = 640;

/** Sends until `signal` aborts. Frames are sent unmirrored, which keeps left and right the person's own. */
export async function streamFrames(video, interview, signal, onReply) {
  const path = `cameras/${createRandomId()}?interview=${interview}`;
  const canvas = document.createElement("canvas");
  const closeCamera = () => requestJson(path, { method: "DELETE", keepalive: true }).catch(() => {});
  signal.addEventListener("abort", closeCamera);
  let socket = await connectSocket(path);
  let hasReceivedReply = false;
  let nextFrameTime = performance.now();
  while (!signal.aborted) {
    let reply;
    try {
      const frame = await captureFrame(video, canvas);
      if (frame && !signal.aborted) reply = await (socket ? sendFrame(socket, frame) : postFrame(path, frame));
      hasReceivedReply ||= Boolean(reply);
    } catch (error) {
      reply = { detail: error.message };
      socket?.close();
      socket = socket && hasReceivedReply ? await connectSocket(path) : null; // some proxies accept a socket but forward no messages
    }
    if (reply && !reply.dropped && !signal.aborted) onReply(reply);
    // After a slow frame the next is sent at once, so that the mean interval stays at FRAME_INTERVAL_MS.
    const earliestTime = performance.now() + (reply?.detail ? RETRY_DELAY_MS : -FRAME_INTERVAL_MS);
    nextFrameTime = Math.max(nextFrameTime + FRAME_INTERVAL_MS, earliestTime);
    await sleep(nextFrameTime - performance.now());
  }
  if (socket) socket.close();
  else closeCamera(); // again, since a frame in flight may have arrived after the first
}

/** Return null where WebSockets are blocked. */
async function connectSocket(path) {
  let socket;
  try {
    socket = openSocket(path);
    await withTimeout(CONNECT_TIMEOUT_MS, new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onclose: reject })));
    return socket;
  } catch {
    socket?.close();
    return null;
  }
}

function sendFrame(socket, frame) {
  const reply = new Promise((resolve, reject) => {
    if (socket.readyState !== WebSocket.OPEN) return reject();
    socket.onmessage = ({ data }) => resolve(JSON.parse(data));
    socket.onclose = reject;
    socket.send(frame);
  });
  return withTimeout(REPLY_TIMEOUT_MS, reply).catch(() => Promise.reject(new Error(UNREACHABLE_MESSAGE)));
}

const postFrame = (path, frame) => requestJson(path, { method: "POST", body: frame, signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) });

function captureFrame(video, canvas) {
  // A paused or covered camera would repeat its last frame.
  if (!video.videoWidth || video.paused || video.srcObject?.getVideoTracks()[0].muted) return null;
  const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = video.videoWidth * scale;
  canvas.height = video.videoHeight * scale;
  canvas.getContext("2d", { willReadFrequently: true }).drawImage(video, 0, 0, canvas.width, canvas.height);
  // toBlob waits for the page to be idle, which can take a second.
  const binary = atob(canvas.toDataURL("image/jpeg", 0.85).split(",")[1]);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
