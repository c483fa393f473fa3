// The set-up screen's two drop zones. A resume is shown as editable entries, and a job description as text.

import { getElement, getTextBox, setFieldValue } from "./dom.js";
import { setResume } from "./entries.js";
import { uploadFile } from "./upload.js";

let pendingCount = 0;

export function watchDocuments() {
  const readChosenFiles = () => {
    for (const input of getElement("form").querySelectorAll("[type=file]:enabled")) {
      if (input.files.length) readFile(input, input.files[0]);
    }
  };
  readChosenFiles(); // one may have been dropped while this script was loading
  getElement("form").addEventListener("change", readChosenFiles);
  getElement("form").addEventListener("click", ({ target }) => {
    const input = getElement("resume-file").querySelector("input");
    if (!target.closest("#hs-resume-read") || input.disabled) return;
    readFile(input, new File([getTextBox("resume-text").value], "your text"));
  });
}

export function removeResume() {
  setResume(null);
  setFieldValue(getTextBox("resume-text"), "");
  getElement("resume-file").querySelector("input").focus();
}

async function readFile(input, file) {
  const zone = input.closest(".hs-drop");
  const showStatus = (state, text) => {
    zone.dataset.state = state;
    zone.querySelector("[role=status]").textContent = text;
  };
  const onUpdate = ({ step, text, resume }) => {
    if (step) showStatus("reading", `${step}…`);
    if (resume) setResume(resume);
    if (text) setFieldValue(getTextBox("job-text"), text);
  };
  // Start is disabled meanwhile, or a click would begin an interview without the file.
  pendingCount++;
  input.disabled = true;
  getElement("start").disabled = true;
  showStatus("reading", `Reading ${file.name}…`);
  try {
    await uploadFile(`documents/${zone.dataset.kind}`, file, zone.dataset.maxBytes, { onUpdate });
    showStatus("", "");
  } catch (error) {
    showStatus("failed", error.message);
  }
  Object.assign(input, { disabled: false, value: "" });
  pendingCount--;
  getElement("start").disabled = pendingCount > 0;
}
