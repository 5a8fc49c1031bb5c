// Keeps an entry in the browser's history for each screen that the player has gone down, so that Back
// goes up one. Each is added just after the tap that opened its screen: Chrome's Back skips an entry
// that a page adds unasked.

const withoutLink = () => location.pathname + location.search;

/** @type {number} */
let depth = history.state?.depth ?? 0;
let isRewinding = false;

/** @param {(kind: string, value?: unknown) => void} tell */
export function followHistory(tell) {
  const arrive = () => {
    history.replaceState({ depth }, "");
    if (location.hash.length > 1) tell("link", location.hash.slice(1));
  };
  arrive();
  addEventListener("popstate", ({ state }) => {
    const [before, wasAsked] = [depth, isRewinding];
    [depth, isRewinding] = [state?.depth ?? depth + 1, false];
    // Only an address that was typed or followed has no state yet.
    if (!state) arrive();
    else if (depth < before && !wasAsked) tell("back");
    else tell("history");
  });
}

/** @param {number} wanted */
export function setDepth(wanted) {
  if (isRewinding) return;
  while (depth < wanted) {
    // A link stays with the newest entry, so that going back does not open it again.
    const address = location.href;
    forgetLink();
    history.pushState({ depth: ++depth }, "", address);
  }
  isRewinding = depth > wanted;
  if (isRewinding) history.go(wanted - depth);
}

/** Once a link's board is saved or left, a reload should not start it again. */
export const forgetLink = () => history.replaceState(history.state, "", withoutLink());
