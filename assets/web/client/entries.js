// What was read from the resume, as editable entries. The state is the JSON in the hidden field "resume",
// which Start sends and draft.js saves. Every value is set as text, never as HTML.

import { createElement, getElement, getTextBox, setHiddenField } from "./dom.js";

const DATES_AND_LOCATION = { dates: "Dates", location: "Location" };
const CLAIMS_AND_DETAILS = { highlights: "Lines to ask about", details: "Other details" };
// `fields` are strings, and `lists` are arrays that are edited one item a line.
const ENTRY_TYPES = {
  work: { heading: "Jobs", noun: "job", fields: { position: "Title", name: "Employer", ...DATES_AND_LOCATION }, lists: CLAIMS_AND_DETAILS },
  projects: { heading: "Projects", noun: "project", fields: { name: "Project", dates: "Dates" }, lists: { ...CLAIMS_AND_DETAILS, keywords: "Keywords" } },
  education: { heading: "Education", noun: "school", fields: { degree: "Degree", institution: "School", ...DATES_AND_LOCATION }, lists: { ...CLAIMS_AND_DETAILS, courses: "Courses" } },
};
const PERSON = { fields: { name: "Name", label: "Headline" }, paragraphs: { summary: "Summary" } };
const RESUME_LISTS = { skills: "Skills", achievements: "Achievements", languages: "Languages" };

let resume = null;
let renderedJson = "";
let originalClaims = new Set();

export function setResume(value) {
  setHiddenField("resume", value ? JSON.stringify(value) : "");
  renderResume();
}

/** Draw the hidden field's resume, unless it is already drawn: redrawing would drop the focus. */
export function renderResume() {
  const json = getTextBox("field-resume").value;
  if (json === renderedJson) return;
  renderedJson = json;
  resume = json ? JSON.parse(json) : null;
  originalClaims = new Set(resume ? listClaims().filter((claim) => !resume.edited_lines.includes(claim)) : []);
  getElement("resume-found").replaceChildren(...(resume ? [buildSummary()] : []));
  getElement("resume-entries").replaceChildren(...(resume ? buildGroups() : []));
  if (resume) updateSummary();
}

function saveResume() {
  resume.edited_lines = listClaims().filter((claim) => !originalClaims.has(claim));
  renderedJson = JSON.stringify(resume);
  setHiddenField("resume", renderedJson);
  updateSummary();
}

function listClaims() {
  const entries = Object.keys(ENTRY_TYPES).flatMap((key) => resume[key]);
  return [...entries.flatMap((entry) => entry.highlights ?? []), ...resume.achievements];
}

const createButton = (text, onclick) => createElement("button", { type: "button", className: "hs-text-button", onclick }, text);
const formatCount = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function buildSummary() {
  const button = createButton("Remove", null);
  button.dataset.press = "removeResume";
  button.setAttribute("aria-label", "Remove this resume");
  return createElement("div", { className: "hs-found" }, createElement("p"), button);
}

function updateSummary() {
  const doubtfulCount = getElement("resume-entries").querySelectorAll("[data-doubtful]").length;
  const counts = [formatCount(resume.work.length, "job"), formatCount(resume.projects.length, "project"), formatCount(resume.skills.length, "skill"), formatCount(listClaims().length, "claim")];
  const name = resume.name || "Your resume";
  const text = `: ${counts.join(", ")} to ask about.${doubtfulCount ? ` Check ${formatCount(doubtfulCount, "marked field")}.` : ""}`;
  const paragraph = getElement("resume-found").querySelector("p");
  // It is a live region, so an unchanged text is not written again.
  if (paragraph.textContent !== name + text) paragraph.replaceChildren(createElement("strong", {}, name), text);
}

function buildGroups() {
  const groups = [buildCard(resume, PERSON, () => [resume.name, resume.label].filter(Boolean).join(", ") || "Name and summary")];
  for (const [key, entryType] of Object.entries(ENTRY_TYPES)) groups.push(buildEntryGroup(resume[key], entryType));
  groups.push(createElement("h3", {}, "Everything else"));
  for (const [key, label] of Object.entries(RESUME_LISTS)) {
    groups.push(buildCard(resume, { lists: { [key]: "One a line" } }, () => `${label} (${resume[key].length})`));
  }
  for (const section of resume.sections.filter(({ lines }) => lines.length)) {
    groups.push(buildCard(section, { lists: { lines: "Kept, but not asked about" } }, () => section.heading || "Contact and other lines"));
  }
  return groups;
}

function buildEntryGroup(entries, entryType) {
  const addButton = createButton(`Add a ${entryType.noun}`, () => {
    entries.push({});
    const card = group.appendChild(buildEntryCard(entries.at(-1)));
    card.open = true;
    card.querySelector("input").focus();
    saveResume();
  });

  function buildEntryCard(entry) {
    const getTitle = () => Object.keys(entryType.fields).slice(0, 3).map((key) => entry[key]).filter(Boolean).join(" · ") || `Unnamed ${entryType.noun}`;
    const card = buildCard(entry, entryType, getTitle);
    const removeButton = createButton(`Remove this ${entryType.noun}`, () => {
      entries.splice(entries.indexOf(entry), 1);
      card.remove();
      addButton.focus();
      saveResume();
    });
    card.querySelector(".hs-fields").append(removeButton);
    return card;
  }

  const group = createElement("div", {}, createElement("h3", {}, entryType.heading, addButton), ...entries.map(buildEntryCard));
  return group;
}

/** Return a disclosure that edits `target` in place. It starts open if one of its fields is doubtful. */
function buildCard(target, { fields = {}, paragraphs = {}, lists = {} }, getTitle) {
  const summary = createElement("summary", {}, getTitle());
  const body = createElement("div", { className: "hs-fields" });
  const minConfidence = Number(getElement("resume-entries").dataset.minConfidence);

  function confirmField(input) {
    target[`${input.name}_confidence`] = null;
    input.removeAttribute("data-doubtful");
    input.removeAttribute("aria-description");
  }

  function addControl(tag, name, label, value, parseValue = (text) => text) {
    const control = createElement(tag, { name, value, autocomplete: "off" });
    control.oninput = () => {
      target[name] = parseValue(control.value);
      if (name in fields) confirmField(control);
      summary.textContent = getTitle();
      saveResume();
    };
    body.append(createElement("label", {}, label, control));
    return control;
  }

  for (const [name, label] of Object.entries(fields)) {
    const input = addControl("input", name, label, target[name] ?? "");
    if ((target[`${name}_confidence`] ?? 1) < minConfidence) {
      input.toggleAttribute("data-doubtful", true);
      input.setAttribute("aria-description", "May be misread");
    }
  }
  const confirmButton = createButton("It is right", () => {
    body.querySelectorAll("[data-doubtful]").forEach(confirmField);
    summary.focus();
    saveResume();
  });
  body.append(createElement("p", { className: "hs-doubt" }, "A marked field may be misread, so it is not said aloud.", confirmButton));
  for (const [name, label] of Object.entries(paragraphs)) addControl("textarea", name, label, target[name]);
  for (const [name, label] of Object.entries(lists)) {
    const items = target[name] ?? [];
    const isOptional = !["highlights", ...Object.keys(RESUME_LISTS)].includes(name);
    if (items.length || !isOptional) addControl("textarea", name, label, items.join("\n"), splitLines).rows = Math.min(8, items.length + 1);
  }
  return createElement("details", { open: Boolean(body.querySelector("[data-doubtful]")) }, summary, body);
}

const splitLines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
