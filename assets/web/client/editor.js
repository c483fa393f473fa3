// Keeps the editor and the server's copy of the code equal, without discarding an edit from either.

import { setHiddenField } from "./dom.js";
import { createRandomId, requestJson, sendJson } from "./http.js";
import { mergeText } from "./merge.js";
import { setNotice } from "./room.js";
import { drafts } from "./storage.js";
import { sleep } from "./time.js";

const SAVE_INTERVAL_MS = 250;
const RETRY_INTERVAL_MS = 2000;
const FLUSH_TIMEOUT_MS = 5000;
const POLL_INTERVAL_MS = 50;
const MAX_UNCONFIRMED_SAVES = 8;
const MERGE_NOTICE = "Another tab changed the same lines of code. The editor now has both versions.";
const NO_UPDATE = { __type__: "update" };

let currentDocument = null; // the CodeDocument of the current interview
let fillCount = 0;
let pendingSubmission = null;

const isSameCode = (a, b) => a?.source === b?.source && a?.language === b?.language;

class CodeDocument {
  remote = null; // a revision later than `base`, until it is merged into the editor
  starter = null; // starter code to add: "" for a design exercise, null for none
  #staleValues = []; // Gradio applies a fill a frame later, and reports these values until then
  #isSaving = false;
  #hasConflict = false;

  constructor(interviewId, stored) {
    const draft = drafts.get(`code.${interviewId}`);
    this.interviewId = interviewId;
    this.base = draft?.base ?? stored; // the stored revision that `local` is an edit of
    this.local = draft?.local ?? stored;
    this.sent = draft?.sent ?? []; // saves with no response, which may have been stored
  }

  get isSaved() {
    return isSameCode(this.local, this.base);
  }

  /** Apply a stored revision. Returns true if the editor must be filled to show it. */
  receive(stored) {
    if ((stored.revision ?? 0) <= ((this.remote ?? this.base).revision ?? 0)) return false;
    if (this.remote || !this.sent.some((code) => isSameCode(code, stored))) {
      this.remote = stored;
      return true;
    }
    this.base = stored;
    this.sent = [];
    this.#persist();
    this.#saveUntilCurrent();
    return false;
  }

  edit(editorValue) {
    if (this.#isStale(editorValue)) return;
    this.#staleValues = [];
    if (!isSameCode(editorValue, this.local)) this.#hasConflict = false;
    this.local = editorValue;
    this.#persist();
    this.#saveUntilCurrent();
  }

  /** Return what the editor should hold. `editorValue` is null while it holds another interview's code. */
  fill(editorValue) {
    if (editorValue && !this.#isStale(editorValue)) this.local = editorValue;
    const previous = this.local;
    if (this.remote) this.#mergeRemote();
    if (this.starter !== null) this.local = addStarter(this.local, this.starter, editorValue !== null);
    this.starter = null;
    if (editorValue && !isSameCode(previous, this.local)) this.#staleValues.push(previous);
    this.#persist();
    this.#saveUntilCurrent();
    return this.local;
  }

  #isStale(editorValue) {
    return !isSameCode(editorValue, this.local) && this.#staleValues.some((code) => isSameCode(code, editorValue));
  }

  #mergeRemote() {
    const { base, local, remote } = this;
    const { text, hasConflict } = mergeText(base.source, local.source, remote.source);
    this.local = { source: text, language: local.language === base.language ? remote.language : local.language };
    this.base = remote;
    this.remote = null;
    this.sent = [];
    this.#hasConflict ||= hasConflict;
  }

  #persist() {
    const { base, local, sent } = this;
    drafts.set(`code.${this.interviewId}`, this.isSaved ? null : { base, local, sent });
    if (this !== currentDocument) return;
    setNotice("merge", this.#hasConflict ? MERGE_NOTICE : "");
    if (this.isSaved) setNotice("editor", "");
  }

  /** One request at a time, each with the latest text, so that an older one can never arrive last. */
  async #saveUntilCurrent() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    let rejected = null;
    while (this === currentDocument && !this.isSaved && !this.remote && !isSameCode(this.local, rejected)) {
      const code = this.local;
      try {
        await this.#save(code);
        await sleep(SAVE_INTERVAL_MS);
      } catch (error) {
        if (this === currentDocument && error.status !== 404) setNotice("editor", `Your code is not saved yet. ${error.message}`);
        if (error.status < 500) rejected = code;
        else await sleep(RETRY_INTERVAL_MS);
      }
    }
    this.#isSaving = false;
  }

  async #save(code) {
    const path = `rooms/${this.interviewId}/code`;
    const { revision } = this.base;
    this.sent = [...this.sent.filter((earlier) => !isSameCode(earlier, code)), code].slice(-MAX_UNCONFIRMED_SAVES);
    this.#persist();
    const stored = await sendJson(path, "PUT", { ...code, revision }).catch(async (error) => {
      const latest = error.status === 409 ? await requestJson(path) : null;
      if ((latest?.revision ?? 0) > (revision ?? 0)) return latest;
      throw error;
    });
    if (this.receive(stored) && this === currentDocument) requestFill();
  }
}

function addStarter({ source, language }, starter, isNewExercise) {
  const signature = starter.match(/^def \w+\(/m)?.[0];
  if (signature && !source.includes(signature) && (language === "python" || isNewExercise || !source.trim())) {
    const earlier = language === "python" ? source : source.replace(/^(?=.)/gm, "# ");
    const parts = [starter.trimEnd(), earlier.trim() && `# Earlier work\n${earlier}`];
    return { source: parts.filter(Boolean).join("\n\n\n") + "\n", language: "python" };
  }
  return { source, language: starter === "" && !source.trim() ? "notes" : language };
}

const requestFill = () => setHiddenField("editor", String(++fillCount));

/** Apply the code that the server has stored. The first call for an interview also restores its unsaved draft. */
export function receiveCode(interviewId, stored) {
  const isNew = currentDocument?.interviewId !== interviewId;
  if (isNew) currentDocument = new CodeDocument(interviewId, stored);
  if (currentDocument.receive(stored) || isNew) requestFill();
}

export function offerStarter(starter) {
  currentDocument.starter = starter;
  requestFill();
}

/** Gradio calls this with the editor's state, and sets the editor and the results to what it returns. */
export function fillEditor(editorInterviewId, source, language) {
  const isOpen = editorInterviewId === currentDocument.interviewId;
  const results = isOpen && currentDocument.starter === null ? NO_UPDATE : "";
  const code = currentDocument.fill(isOpen ? { source: source ?? "", language } : null);
  return [currentDocument.interviewId, code.source, code.language, results];
}

export function saveCode(editorInterviewId, source, language) {
  if (editorInterviewId === currentDocument?.interviewId) currentDocument.edit({ source: source ?? "", language });
}

export const hasUnsavedCode = () => currentDocument?.interviewId === hotseat.interviewId && !currentDocument.isSaved;

/** Resolve to whether the code was saved within `FLUSH_TIMEOUT_MS`. */
export async function waitUntilCodeSaved() {
  const deadline = Date.now() + FLUSH_TIMEOUT_MS;
  do await sleep(POLL_INTERVAL_MS); // Gradio reports the last keystroke a frame or two late
  while (hasUnsavedCode() && Date.now() < deadline);
  return !hasUnsavedCode();
}

/** Return Submit's arguments with an idempotency key, which is reused until the same code gets a response. */
export async function prepareSubmission(editorInterviewId, source, language) {
  const submitted = JSON.stringify([editorInterviewId, source, language]);
  if (pendingSubmission?.submitted !== submitted) pendingSubmission = { submitted, key: createRandomId() };
  const { key } = pendingSubmission;
  await waitUntilCodeSaved(); // the submission may end the interview, after which nothing is saved
  return [editorInterviewId, source, language, key];
}

export function confirmSubmission() {
  pendingSubmission = null;
}
