// Destructive actions take a second, separate press. A dialog would be blocked in some iframes.
//
// A button with `data-confirm` shows that text after its first press, and acts on its second.
// A `.hs-confirmation-trigger` button reveals a `.hs-confirmation` button, which acts.

const LOCK_MS = 700; // longer than a double click, and than the delay before a held key repeats

let unlockTimer = 0;
let armedButton = null;

export function watchConfirmations() {
  // In the capture phase on `window`, so that an ignored press reaches no other handler.
  window.addEventListener("click", handleClick, true);
}

function handleClick(event) {
  if (event.target.closest?.(".hs-confirmation-trigger")) return lockConfirmations();
  const button = event.target.closest?.("button[data-confirm], .hs-confirmation");
  if (!button) return;
  const isFirstPress = "confirm" in button.dataset && button !== armedButton;
  if (!isFirstPress && !unlockTimer && event.detail <= 1) {
    setTimeout(() => button.dispatchEvent(new Event("hotseat:confirmed"))); // after the button's own handlers
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  if (isFirstPress) armButton(button);
  lockConfirmations();
}

function armButton(button) {
  const { textContent, ariaLabel } = button;
  const listeners = new AbortController();
  const disarm = () => {
    listeners.abort();
    Object.assign(button, { textContent, ariaLabel, ariaDisabled: null });
    if (armedButton === button) armedButton = null;
  };
  button.focus();
  armedButton = button;
  button.textContent = button.dataset.confirm;
  button.ariaLabel = button.dataset.confirm;
  for (const type of ["blur", "hotseat:confirmed"]) button.addEventListener(type, disarm, { signal: listeners.signal });
}

/** Each ignored press restarts the lock, so no run of rapid presses can confirm. */
function lockConfirmations() {
  const setLocked = (isLocked) => {
    document.body.classList.toggle("hs-confirmation-locked", isLocked);
    if (armedButton) armedButton.ariaDisabled = isLocked ? "true" : null;
  };
  setLocked(true);
  clearTimeout(unlockTimer);
  unlockTimer = setTimeout(() => {
    unlockTimer = 0;
    setLocked(false);
  }, LOCK_MS);
}
