// Lists the microphone and the camera on every screen while they are open, each with a button that stops it.

import { getElement } from "./dom.js";

const openDevices = new Map(); // MediaStreamTrack -> the function that closes it

/** List `track` until `unregisterDevice(track)` is called, or its device is unplugged. */
export function registerDevice(track, stop) {
  if (track.readyState === "ended") return;
  openDevices.set(track, stop);
  track.addEventListener("ended", () => unregisterDevice(track));
  drawDevices();
}

export function unregisterDevice(track) {
  if (openDevices.delete(track)) drawDevices();
}

/** `kind` is a track's: "audio" or "video". */
export const findTracks = (kind) => [...openDevices.keys()].filter((track) => track.kind === kind);

export function drawDevices() {
  for (const indicator of getElement("indicators").querySelectorAll("[data-kind]")) {
    const { kind, name } = indicator.dataset;
    const tracks = findTracks(kind);
    const state = tracks.some((track) => track.enabled) ? "on" : "muted";
    if (!tracks.length && indicator.contains(document.activeElement)) getElement("tabs").querySelector("[role=tab][aria-selected=true]").focus();
    indicator.hidden = !tracks.length;
    indicator.dataset.state = state;
    indicator.querySelector("span").textContent = tracks.length ? `${name} ${state}` : "";
  }
  document.dispatchEvent(new Event("hotseat:devices"));
}

export function stopDevices(kind) {
  for (const track of findTracks(kind)) openDevices.get(track)?.();
}
