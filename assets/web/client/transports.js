// Three audio transports. Each resolves once it is connected, to {close, dropped}, or rejects.

import { openSocket, resolveUrl, sendJson } from "./http.js";
import { sleep, withTimeout } from "./time.js";

const CONNECT_TIMEOUT_MS = 4000;
const ICE_GATHERING_TIMEOUT_MS = 1500;
const DISCONNECT_GRACE_MS = 2000; // "disconnected" often recovers within this
const MAX_UNSENT_BYTES = 640_000; // 20 s of audio

async function establishConnection(connect, close) {
  const connection = { close };
  connection.dropped = new Promise((resolve) => (connection.drop = resolve));
  try {
    const rejectedOnDrop = connection.dropped.then(() => Promise.reject(new Error("The transport closed while connecting.")));
    await withTimeout(CONNECT_TIMEOUT_MS, Promise.race([connect(connection), rejectedOnDrop]));
  } catch (error) {
    close();
    throw error;
  }
  return connection;
}

export function connectWebRTC(roomPath, microphone, speaker, iceServers) {
  const peer = new RTCPeerConnection({ iceServers });
  const connect = async (connection) => {
    const sender = peer.addTrack(microphone.track, microphone.stream);
    connection.replaceTrack = () => sender.replaceTrack(microphone.track);
    peer.ontrack = ({ track }) => speaker.playStream(new MediaStream([track]));
    const connected = new Promise((resolve) => {
      peer.onconnectionstatechange = async () => {
        if (peer.connectionState === "connected") return resolve();
        if (peer.connectionState === "disconnected") await sleep(DISCONNECT_GRACE_MS);
        if (["disconnected", "failed", "closed"].includes(peer.connectionState)) connection.drop();
      };
    });
    // Send the offer at the first usable ICE candidate: a relay if one is configured, else any.
    const gathered = new Promise((resolve) => {
      peer.onicecandidate = ({ candidate }) => (!candidate || !iceServers.length || candidate.type === "relay") && resolve();
    });
    await peer.setLocalDescription();
    await Promise.race([gathered, sleep(ICE_GATHERING_TIMEOUT_MS)]);
    const answer = await sendJson(`${roomPath}/offer`, "POST", { sdp: peer.localDescription.sdp });
    await peer.setRemoteDescription(answer);
    sender.transport.onstatechange = ({ target }) => target.state === "closed" && connection.drop();
    await connected;
  };
  return establishConnection(connect, () => peer.close());
}

export function connectWebSocket(roomPath, microphone, speaker) {
  const socket = openSocket(`${roomPath}/audio`);
  socket.binaryType = "arraybuffer";
  const connect = async (connection) => {
    socket.onclose = connection.drop;
    socket.onmessage = ({ data }) => speaker.playFrame(data);
    await new Promise((resolve) => (socket.onopen = resolve));
    if (!microphone) return;
    microphone.onBlock = (block) => {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) connection.drop();
      else if (socket.readyState === WebSocket.OPEN) socket.send(block);
    };
  };
  return establishConnection(connect, () => socket.close());
}

/** Receive audio only. Recordings are uploaded by POST. */
export function connectServerEvents(roomPath, speaker) {
  const events = new EventSource(resolveUrl(`${roomPath}/speech`));
  const connect = (connection) =>
    new Promise((resolve) => {
      events.onerror = connection.drop;
      events.onmessage = ({ data }) => {
        resolve();
        const bytes = Uint8Array.from(atob(JSON.parse(data)), (character) => character.charCodeAt(0));
        speaker.playFrame(bytes.buffer);
      };
    });
  return establishConnection(connect, () => events.close());
}
