// The microphone: its track for WebRTC, its samples for everything else, and its error messages.

import { drawDevices, registerDevice, unregisterDevice } from "./devices.js";
import { preferences } from "./storage.js";

const TYPING_HINT = "You can type your answers meanwhile.";
const MAX_RECORDING_BLOCKS = 15_000; // five minutes, the server's limit

export class Microphone {
  onBlock = null;
  level = 0;
  hasSignal = false;

  /** `onStop` is called when the user presses Stop microphone, and must close it. */
  static async open({ onStop, isMuted = () => false }) {
    if (!window.isSecureContext) {
      throw new Error(`Browsers give the microphone only to HTTPS or localhost, and this page is plain HTTP. ${TYPING_HINT}`);
    }
    const microphone = Object.assign(new Microphone(), { onStop, isMuted });
    await microphone.selectDevice(preferences.get("microphone"));
    return microphone;
  }

  async selectDevice(deviceId) {
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };
    const deviceConstraint = this.stream ? { exact: deviceId } : deviceId || undefined; // a stored `deviceId` may be unplugged
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { ...audio, deviceId: deviceConstraint } }).catch((error) => {
      throw new Error(`${describeError(error)} ${TYPING_HINT}`);
    });
    this.close();
    this.stream = stream;
    [this.track] = stream.getAudioTracks();
    this.track.enabled = !this.isMuted();
    this.hasSignal = false;
    await this.#startCapture().catch((error) => {
      this.close();
      throw error;
    });
    this.applyMute(); // which may have changed meanwhile
    registerDevice(this.track, this.onStop);
  }

  applyMute() {
    this.track.enabled = !this.isMuted();
    drawDevices();
  }

  async #startCapture() {
    const context = new AudioContext();
    this.context = context;
    await context.audioWorklet.addModule(new URL("capture.worklet.js", import.meta.url));
    const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
    const createLowPassFilter = () => new BiquadFilterNode(context, { type: "lowpass", frequency: 7000 });
    this.source = context.createMediaStreamSource(this.stream);
    this.source.connect(createLowPassFilter()).connect(createLowPassFilter()).connect(capture);
    capture.port.onmessage = ({ data }) => {
      const peak = data.reduce((maximum, sample) => Math.max(maximum, Math.abs(sample)), 0) / 32768;
      this.level = Math.max(Math.sqrt(peak), this.level * 0.9);
      this.hasSignal ||= peak > 0;
      this.onBlock?.(data);
    };
  }

  /** Collect samples until the returned function is called, which returns them as a Blob. `onFull` must call it. */
  startRecording(onFull) {
    const blocks = [];
    const previousHandler = this.onBlock;
    this.onBlock = (block) => {
      blocks.push(block);
      if (blocks.length === MAX_RECORDING_BLOCKS) onFull();
    };
    return () => {
      this.onBlock = previousHandler;
      return new Blob(blocks, { type: "application/octet-stream" });
    };
  }

  close() {
    this.track?.stop();
    unregisterDevice(this.track);
    if (this.context?.state !== "closed") this.context?.close();
  }
}

export async function listMicrophones() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter((device) => device.kind === "audioinput");
}

function describeError(error) {
  if (error.name === "NotFoundError" || error.name === "OverconstrainedError") {
    return "No microphone was found. Plug one in, then choose Answer aloud.";
  }
  if (error.name === "NotReadableError" || error.name === "AbortError") {
    return "The microphone could not be started. Close other apps that use it, then choose Answer aloud.";
  }
  if (document.featurePolicy?.allowsFeature("microphone") === false) {
    return "The site that embeds this page blocks the microphone. Open Hotseat in a tab of its own.";
  }
  return "The microphone was refused. Allow it beside the address bar, then choose Answer aloud.";
}
