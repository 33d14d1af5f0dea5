// Keeps unseen elements that mirror the canvas, for screen readers. src/web/browser/outline.rs says what they are to be.

/**
 * @param {HTMLElement} root holds the elements
 * @param {HTMLCanvasElement} canvas stands for the board, and has the keys while nothing else does
 * @param {(request: string) => void} send takes "click ID" or "focus ID"
 * @returns {(outline: {nodes: object[], focus: string, board: string | null}) => void}
 */
function mirrorScreen(root, canvas, send) {
  const STATES = ["label", "disabled", "checked", "pressed", "modal", "live", "level", "valuenow", "valuemin", "valuemax", "multiline"];
  let [elements, focused] = [new Map(), null];

  const set = (element, name, value) => {
    if (value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  };

  // An element stays for as long as its widget does, so that a screen reader keeps its place.
  function fill(parent, nodes, kept, [left, top]) {
    const children = nodes.map((node) => {
      const element = elements.get(node.id) ?? document.createElement("div");
      kept.set(node.id, element);
      set(element, "data-id", node.id);
      set(element, "role", node.role);
      set(element, "tabindex", node.focusable ? -1 : null);
      for (const state of STATES) set(element, `aria-${state}`, node[state]);
      const [x, y, width, height] = node.box?.map((pixels) => pixels / devicePixelRatio) ?? [left, top];
      set(element, "style", node.box && `left:${x - left}px;top:${y - top}px;width:${width}px;height:${height}px`);
      if (node.children) fill(element, node.children, kept, [x, y]);
      else if (element.textContent !== (node.text ?? "")) element.textContent = node.text;
      return element;
    });
    const wanted = new Set(children);
    for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
    children.forEach((child, place) => parent.children[place] === child || parent.insertBefore(child, parent.children[place] ?? null));
  }

  // The pointer passes through to the canvas, so only a screen reader clicks these.
  root.addEventListener("click", ({ target }) => target.dataset.id && send(`click ${target.dataset.id}`));
  root.addEventListener("focusin", ({ target }) => target.dataset.id !== focused && send(`focus ${target.dataset.id}`));

  return ({ nodes, focus, board }) => {
    const kept = new Map();
    fill(root, nodes, kept, [0, 0]);
    elements = kept;
    set(canvas, "aria-label", board ?? document.title);
    if (focus === focused && document.activeElement !== document.body) return;
    focused = focus;
    // A page in a frame must not take the keys from the page round it.
    if (window === top || document.hasFocus()) (elements.get(focus) ?? canvas).focus({ preventScroll: true });
  };
}

