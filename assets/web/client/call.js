// One voice call. It uses the best transport that connects, and reconnects when that drops.

import { createRandomId, requestJson } from "./http.js";
import { Microphone } from "./microphone.js";
import { Speaker } from "./speaker.js";
import { tabStorage } from "./storage.js";
import { sleep } from "./time.js";
import { connectServerEvents, connectWebRTC, connectWebSocket } from "./transports.js";

const MAX_RECONNECT_ATTEMPTS = 8;
const RECONNECT_DELAY_MS = 1500;
const MIN_STABLE_CONNECTION_MS = 15000; // a connection that lasted this long resets the attempt count
const WEBRTC_BACKOFF_MS = 600_000; // how long to skip WebRTC after it has failed in this tab
const FINAL_STATUSES = [404, 409]; // the interview is deleted or has ended, or another tab has the call

export class Call {
  microphone = null;
  connection = null;
  roomPath = null;
  #listener;
  #isClosed = false;
  #isMuted = false;
  #tabId = createRandomId();
  #microphoneReady;
  #microphoneError = "";

  /** Construct this during the click, so that the microphone opens while the server creates the interview. */
  constructor(listener) {
    this.#listener = listener;
    this.speaker = new Speaker(listener.onSoundBlocked);
    this.#microphoneReady = this.#openMicrophone();
  }

  async #openMicrophone() {
    try {
      const microphone = await Microphone.open({ onStop: this.#listener.onMicrophoneStop, isMuted: () => this.#isMuted });
      if (this.#isClosed) microphone.close();
      else this.microphone = microphone;
    } catch (error) {
      this.#microphoneError = error.message;
    }
  }

  async join(interviewId) {
    this.roomPath = `rooms/${interviewId}`;
    this.#listener.onConnectionChange("connecting", "Waiting for the microphone…");
    await this.#microphoneReady;
    if (this.#isClosed) return;
    this.#listener.onNotice(this.#microphoneError);
    for (let attemptCount = 0, isFirstAttempt = true; !this.#isClosed; attemptCount++) {
      try {
        const transportOptions = await this.#openCall(isFirstAttempt);
        await this.#connect(transportOptions);
        isFirstAttempt = false;
        const connectedAt = Date.now();
        await this.connection.dropped;
        this.connection.close();
        if (Date.now() - connectedAt > MIN_STABLE_CONNECTION_MS) attemptCount = 0;
        if (attemptCount >= MAX_RECONNECT_ATTEMPTS) throw new Error("The call keeps dropping.");
      } catch (error) {
        if (this.#isClosed) return;
        const isFinal = isFirstAttempt || attemptCount >= MAX_RECONNECT_ATTEMPTS || FINAL_STATUSES.includes(error.status);
        if (isFinal) return this.#listener.onFailure(error.message);
        await sleep(RECONNECT_DELAY_MS);
      }
      if (!this.#isClosed) this.#listener.onConnectionChange("connecting", "The call dropped. Reconnecting…");
    }
  }

  /** Return the server's transport options, polling while its speech models load. */
  async #openCall(isFirstAttempt) {
    if (isFirstAttempt) this.#listener.onConnectionChange("connecting", "Connecting…");
    while (!this.#isClosed) {
      const options = await requestJson(`${this.roomPath}/call?tab=${this.#tabId}&redial=${!isFirstAttempt}`, { method: "POST" });
      if (options.open) return options;
      this.#listener.onConnectionChange("connecting", "Voice starts once its models have loaded.");
    }
  }

  async #connect(options) {
    const { connection, kind, label } = await this.#connectBestTransport(options);
    if (!connection) throw new Error("No audio connection could be made. Type your answers, or choose Answer aloud to try again.");
    this.connection = connection;
    if (this.#isClosed) return connection.drop();
    if (this.microphone) this.#listener.onConnectionChange(kind, label);
    else this.#listener.onConnectionChange("output", "Typing, as there is no microphone.");
    this.sendControl(this.#isMuted ? "mute" : "unmute");
  }

  async #connectBestTransport(options) {
    const { roomPath, microphone, speaker } = this;
    let fallbackReason = this.#getWebRTCFallbackReason(options);
    if (!fallbackReason) {
      const peer = await this.#tryTransport(() => connectWebRTC(roomPath, microphone, speaker, options.iceServers));
      if (peer) return { connection: peer, kind: "duplex", label: "Voice: WebRTC." };
      if (!this.#isClosed) tabStorage.set("webrtc-failed", Date.now());
      fallbackReason = "WebRTC did not connect";
    }
    const socket = await this.#tryTransport(() => connectWebSocket(roomPath, microphone, speaker));
    if (socket) return { connection: socket, kind: "duplex", label: `Voice: WebSocket, as ${fallbackReason}.` };
    const stream = await this.#tryTransport(() => connectServerEvents(roomPath, speaker));
    return { connection: stream, kind: "push", label: `Push-to-talk, as ${fallbackReason} and WebSockets are blocked.` };
  }

  /** Return the connection that `connect` makes, or null if it fails or the call has closed. */
  async #tryTransport(connect) {
    try {
      return this.#isClosed ? null : await connect();
    } catch {
      return null;
    }
  }

  #getWebRTCFallbackReason(options) {
    if (!this.microphone) return "there is no microphone";
    if (!options.webrtc) return "this host has no relay for WebRTC";
    const failedAt = Number(tabStorage.get("webrtc-failed"));
    return Date.now() - failedAt < WEBRTC_BACKOFF_MS ? "WebRTC did not connect" : "";
  }

  sendControl(control) {
    if (this.connection) requestJson(`${this.roomPath}/controls/${control}`, { method: "POST" }).catch(() => {});
  }

  setMuted(isMuted) {
    this.#isMuted = isMuted;
    this.microphone?.applyMute();
    this.sendControl(isMuted ? "mute" : "unmute");
  }

  async selectMicrophone(deviceId) {
    await this.microphone.selectDevice(deviceId);
    await this.connection?.replaceTrack?.();
  }

  uploadRecording(recording) {
    return requestJson(`${this.roomPath}/recording`, { method: "POST", body: recording });
  }

  /** Release the microphone and stop reconnecting. The server drops the connection after the closing line. */
  hangUpAfterPlayback() {
    this.#isClosed = true;
    this.microphone?.close();
    this.connection?.dropped.then(() => this.hangUp());
  }

  async hangUp() {
    const { roomPath } = this;
    this.#isClosed = true;
    this.microphone?.close();
    this.connection?.close();
    this.connection?.drop();
    this.speaker?.close();
    Object.assign(this, { speaker: null, connection: null, roomPath: null });
    if (roomPath) await requestJson(`${roomPath}/call?tab=${this.#tabId}`, { method: "DELETE", keepalive: true }).catch(() => {});
  }
}
