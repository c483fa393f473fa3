// The room's voice controls, and the call that they operate.

import { Call } from "./call.js";
import { getElement } from "./dom.js";
import { UNREACHABLE_MESSAGE } from "./http.js";
import { listMicrophones } from "./microphone.js";
import { setNotice } from "./room.js";
import { preferences, tabStorage } from "./storage.js";

const SILENT_DEVICE_TIMEOUT_MS = 8000;
const ACTIVITY_INTERVAL_MS = 2000;
const METER_INTERVAL_MS = 80;
const SILENT_DEVICE_MESSAGE = "The microphone is sending no sound. Check that it is not muted, or pick another below.";

let call = null;
let stopRecording = null; // set during a push-to-talk recording
let pendingUpload = null;
let unsentRecording = "";
let activityReportedAt = 0;
let connectedAt = 0;

const getButton = (action) => document.querySelector(`[data-press=${action}]`);
const isPressed = (action) => getButton(action).getAttribute("aria-pressed") === "true";
const setPressed = (action, value) => getButton(action).setAttribute("aria-pressed", value);

const callListener = {
  onNotice: (message) => setNotice("device", message),
  onSoundBlocked() {
    getElement("sound").hidden = false;
  },
  onConnectionChange(kind, label) {
    getElement("controls").dataset.link = kind;
    getElement("link").textContent = label;
    connectedAt = Date.now();
    if (call?.microphone) drawMicrophoneOptions();
  },
  onFailure(message) {
    hangUp();
    const advice = message === UNREACHABLE_MESSAGE ? " The call has stopped. Choose Answer aloud to restart it." : "";
    setNotice("device", message + advice);
  },
  async onMicrophoneStop() {
    if (call.roomPath) storeMicrophoneState("stopped");
    const callFinished = finishCall();
    call?.microphone?.close(); // without waiting for a recording's upload
    await callFinished;
  },
};

export function prepareCall() {
  if (call) return;
  call = new Call(callListener);
  setVoiceOff(preferences.get("voice-off") === "true");
}

/** Join the interview's call with the microphone state that this tab stored: "muted", "stopped" or "". */
export function resumeCall(interviewId) {
  const microphoneState = tabStorage.get(`microphone.${interviewId}`);
  if (microphoneState === "stopped") return hangUp();
  prepareCall();
  setMuted(microphoneState === "muted");
  if (!call.roomPath) call.join(interviewId);
}

const storeMicrophoneState = (state) => tabStorage.set(`microphone.${hotseat.interviewId}`, state);

function setMuted(isMuted) {
  storeMicrophoneState(isMuted ? "muted" : "");
  setPressed("toggleMute", isMuted);
  call.setMuted(isMuted);
}

export function hangUpIfUnused() {
  if (call && !call.roomPath) hangUp();
}

export function hangUpAfterPlayback() {
  call?.hangUpAfterPlayback();
}

export function hangUp() {
  const callClosed = call?.hangUp();
  call = null;
  stopRecording = null;
  unsentRecording = "";
  drawRecordingState();
  getElement("scene").style.removeProperty("--level");
  callListener.onConnectionChange("none", "Typing.");
  setNotice("device", "");
  return callClosed;
}

/** Hang up, once any recording in progress has been uploaded. */
export async function finishCall() {
  await (stopRecording ? sendRecording() : pendingUpload);
  await hangUp();
}

/** Tell the server that the user is typing or recording, so that the interviewer does not prompt them. */
export function reportActivity() {
  if (Date.now() - activityReportedAt < ACTIVITY_INTERVAL_MS) return;
  activityReportedAt = Date.now();
  call?.sendControl("typing");
}

function setVoiceOff(isVoiceOff) {
  setPressed("toggleVoice", isVoiceOff);
  call.speaker.muted = isVoiceOff || stopRecording !== null;
}

async function drawMicrophoneOptions() {
  const currentDeviceId = call.microphone.track.getSettings().deviceId;
  const devices = await listMicrophones();
  const options = devices.map(({ label, deviceId }) => new Option(label || "Microphone", deviceId, false, deviceId === currentDeviceId));
  getElement("microphone").replaceChildren(...options);
}

/** Click handlers, by a button's `data-press`. */
export const BUTTON_ACTIONS = {
  async restartCall() {
    await hangUp();
    storeMicrophoneState("");
    resumeCall(hotseat.interviewId);
  },
  endTurn: () => call.sendControl("done"),
  toggleMute: () => setMuted(!isPressed("toggleMute")),
  toggleVoice() {
    setVoiceOff(!isPressed("toggleVoice"));
    preferences.set("voice-off", isPressed("toggleVoice"));
  },
  unblockSound() {
    getElement("sound").hidden = true;
    call?.speaker?.unblock();
  },
  toggleRecording() {
    if (stopRecording) return sendRecording();
    setMuted(false); // push-to-talk has no Mute button
    stopRecording = call.microphone.startRecording(sendRecording);
    drawRecordingState();
  },
};

/** Upload the recording. If that fails, it is kept and prepended to the next one. */
async function sendRecording() {
  const recording = new Blob([unsentRecording, stopRecording()]);
  stopRecording = null;
  unsentRecording = "";
  drawRecordingState();
  setNotice("device", "");
  pendingUpload = call.uploadRecording(recording).catch((error) => {
    if (error.status === 413) return setNotice("device", error.message);
    unsentRecording = recording;
    setNotice("device", `${error.message} Your recording is kept, and goes with the next one.`);
  });
  await pendingUpload;
}

function drawRecordingState() {
  const button = getButton("toggleRecording");
  button.textContent = stopRecording ? "Stop and send" : "Push to talk";
  button.toggleAttribute("data-recording", stopRecording !== null);
  if (call?.speaker) setVoiceOff(isPressed("toggleVoice"));
}

export function watchMicrophone() {
  getElement("microphone").onchange = async ({ target }) => {
    preferences.set("microphone", target.value);
    connectedAt = Date.now();
    await call.selectMicrophone(target.value).catch((error) => setNotice("device", error.message));
  };
  let wasSilent = false;
  setInterval(() => {
    const microphone = call?.connection && call.microphone;
    if (!microphone) return;
    getElement("scene").style.setProperty("--level", microphone.level.toFixed(2));
    if (stopRecording) reportActivity();
    const hasTimedOut = Date.now() - connectedAt > SILENT_DEVICE_TIMEOUT_MS;
    const isSilent = !microphone.hasSignal && !isPressed("toggleMute") && hasTimedOut;
    if (isSilent !== wasSilent) setNotice("device", isSilent ? SILENT_DEVICE_MESSAGE : "");
    wasSilent = isSilent;
  }, METER_INTERVAL_MS);
}
