// What the browser stores: this tab's state, the user's preferences and unsaved drafts.

/** Return `{get, set}` on `window[storageName]`. A cross-site frame that is refused storage uses partitioned cookies. */
function createStore(storageName, cookieAttributes) {
  try {
    const storage = window[storageName];
    return {
      get: (key) => storage.getItem(`hotseat.${key}`) ?? "",
      set: (key, value) => storage.setItem(`hotseat.${key}`, value),
    };
  } catch {
    return {
      get: (key) => document.cookie.match(`(?:^|; )hotseat.${key}=([^;]*)`)?.[1] ?? "",
      set(key, value) {
        document.cookie = `hotseat.${key}=${value}; SameSite=None; Secure; Partitioned${cookieAttributes}`;
      },
    };
  }
}

export const tabStorage = createStore("sessionStorage", "");
export const preferences = createStore("localStorage", "; Max-Age=31536000");

/** Unsaved work, as JSON in this tab's storage. It is too large and too private for the cookie fallback. */
export const drafts = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(`hotseat.draft.${key}`));
    } catch {
      return null;
    }
  },
  /** A `value` of null removes the draft. */
  set(key, value) {
    try {
      if (value === null) sessionStorage.removeItem(`hotseat.draft.${key}`);
      else sessionStorage.setItem(`hotseat.draft.${key}`, JSON.stringify(value));
    } catch {
      // Storage is refused or full. The page still asks before it unloads.
    }
  },
};

export function discardDrafts(interviewId) {
  for (const kind of ["answer", "code"]) drafts.set(`${kind}.${interviewId}`, null);
}
