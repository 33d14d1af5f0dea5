// Watches gamepads, which send no events for their buttons.

/**
 * @param {() => void} wake is called when one has done something
 * @returns {() => string | null} gives, as JSON, each change since the last call: whether it is of an axis, its place in the
 * standard layout, and its value
 */
function watchGamepads(wake) {
  const POLL_MS = 8;
  const [last, changes] = [new Map(), []];
  let timer = null;

  function poll() {
    const pads = [...navigator.getGamepads()].filter((pad) => pad?.connected);
    // All pads count as one, so one that goes away lets go of what it held.
    const note = (isAxis, place, values) => {
      const value = values.reduce((most, next) => (Math.abs(next) > Math.abs(most) ? next : most), 0);
      const [key, rounded] = [`${isAxis} ${place}`, Math.round(value * 20) / 20];
      if ((last.get(key) ?? 0) !== rounded) changes.push([isAxis, place, rounded]);
      last.set(key, rounded);
    };
    for (let place = 0; place < 16; place++) note(false, place, pads.map((pad) => Number(pad.buttons[place]?.pressed ?? 0)));
    for (let place = 0; place < 4; place++) note(true, place, pads.map((pad) => pad.axes[place] ?? 0));
    if (changes.length > 0) wake();
    timer = pads.length > 0 ? setTimeout(poll, POLL_MS) : null;
  }

  addEventListener("gamepadconnected", () => timer === null && poll());
  return () => (changes.length > 0 ? JSON.stringify(changes.splice(0)) : null);
}

