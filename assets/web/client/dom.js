// Finds, creates and sets the page's elements.

/** Return the element whose id is `name` with the prefix "hs-". */
export const getElement = (name) => document.getElementById(`hs-${name}`);

export const getTextBox = (name) => getElement(name).querySelector("textarea, input");

export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Set `field` and dispatch `input`, which is how a Gradio component learns of a new value. */
export function setFieldValue(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Set the component made by `create_hidden_field(name)`, which fires its `change` event. */
export function setHiddenField(name, value) {
  setFieldValue(getTextBox(`field-${name}`), value);
}

export function openTab(tabsName, label) {
  const tabs = getElement(tabsName).querySelectorAll(":scope > .tab-wrapper :is([role=tab], .overflow-dropdown button)");
  const matchingTab = [...tabs].find((tab) => tab.textContent.trim() === label);
  matchingTab?.click();
}

/** Show `message` as an alert at the end of `parent`, in place of its previous one. "" only removes that. */
export function showError(parent, message) {
  parent.querySelector(":scope > .hs-error")?.remove();
  if (!message) return;
  const alert = createElement("span", { className: "hs-error", role: "alert" }, message);
  parent.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}
