// Dictation into a text box: one press starts recording, and the next adds the recognised words.

import { setFieldValue, showError } from "./dom.js";
import { requestJson } from "./http.js";
import { Microphone } from "./microphone.js";

let finishRecording = null;

export async function dictate(buttonId, textboxId) {
  const button = document.getElementById(buttonId);
  const textBox = document.querySelector(`#${textboxId} :is(textarea, input)`);
  if (finishRecording) return finishRecording();
  const label = button.textContent;
  finishRecording = () => {};
  try {
    const microphone = await Microphone.open({ onStop: stopDictating });
    const stopRecording = microphone.startRecording(stopDictating);
    button.textContent = "Stop recording";
    await new Promise((resolve) => (finishRecording = resolve));
    microphone.close();
    button.textContent = "Transcribing…";
    const { text } = await requestJson("dictation", { method: "POST", body: stopRecording() });
    if (!text) throw new Error("No words were heard.");
    setFieldValue(textBox, `${textBox.value} ${text}`.trim());
    showError(button.parentElement, "");
  } catch (error) {
    showError(button.parentElement, error.message);
  } finally {
    button.textContent = label;
    finishRecording = null;
  }
}

export const stopDictating = () => finishRecording?.();
