// Runs in every page of the browser tests, before the page's own scripts.

window.driver = {
  /** Timers of these lengths run out after others. A new control ignores taps for 600 ms, and each click would wait. */
  timers: { 600: 20 },

  /** The page drops keys for 600 ms after a turn ends. This resolves when its latest timer of that length has run. */
  takesKeys: Promise.resolve(),

  /** The control that the next click is meant for, until a click reaches it. */
  aim: null,

  /** Calls a function until its result is truthy. It waits here, since asking from outside costs far more. */
  async until(check, args, ms) {
    for (const end = performance.now() + ms; ; await new Promise((next) => setTimeout(next, 20))) {
      const last = performance.now() > end;
      try {
        const result = await check(...args);
        if (result) return result;
      } catch (error) {
        if (last) throw error;
      }
      if (last) throw new Error("it has not happened");
    }
  },
};

{
  const realTimeout = setTimeout;
  window.setTimeout = (run, ms, ...args) => {
    const instead = driver.timers[ms];
    const timer = realTimeout(run, instead ?? ms, ...args);
    // Of two timers of one length, the one that is set later runs later.
    if (ms === 600 && instead) driver.takesKeys = new Promise((over) => realTimeout(over, instead));
    return timer;
  };
}

// A control can move after it has been located. A click that misses it must do nothing, so that it can be repeated.
for (const type of ["mousedown", "click"]) {
  const keepFromOthers = (event) => {
    if (!driver.aim || !event.isTrusted) return;
    if (!driver.aim.contains(event.target)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === "click") driver.aim = null;
  };
  addEventListener(type, keepFromOthers, { capture: true });
}
