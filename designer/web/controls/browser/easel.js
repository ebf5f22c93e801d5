// Tools beside some art, under a sheet of glass that the hand or the keys touch.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// `hand` hears of each drag, and draws on the glass. `keys` says where the cursor may go.
function easel(view, hand, keys) {
  const [palette, art, overlay] = ["palette", "art", "over"].map((name) => element("div", { class: name }));
  const glass = element("svg", { class: "glass", tabindex: 0, role: "application" });
  const stage = element("div", { class: "stage" }, art, overlay, glass);
  const status = element("div", { class: "status", role: "status" });
  view.root.append(element("div", { class: "easel" }, palette, element("div", { class: "room" }, stage, status)));
  followPointer(view, glass, hand);
  followKeys(view, glass, hand, keys);

  return () => {
    const { svg, over = "", width, height, tools, label } = view.data;
    showArt(art, svg);
    showArt(overlay, over);
    showTools(view, palette, tools);
    stage.style.setProperty("--shape", width / height);
    glass.setAttribute("viewBox", `0 0 ${width} ${height}`);
    glass.setAttribute("aria-label", label);
    view.cursor = keys.settle(view.cursor);
    const [cx, cy] = view.cursor;
    const cursor = ["halo", "line"].map((part) => element("circle", { class: `cursor ${part}`, cx, cy, r: keys.radius() }));
    glass.replaceChildren(...hand.draw(), ...cursor);
    const help = view.held ? "Enter ends the drag, and Escape drops it." : keys.help();
    status.textContent = `${keys.name(view.cursor)}. Arrow keys move. ${help}`;
  };
}

function followPointer(view, glass, { down, move, up }) {
  const where = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(glass.getScreenCTM().inverse());
    return [x, y];
  };
  const follow = (step, last) => (event) => {
    if (event.pointerId !== view.pointer) return;
    if (last) view.pointer = null;
    step(where(event), event.type === "pointercancel");
    view.redraw();
  };
  glass.onpointerdown = (event) => {
    if (event.button || !event.isPrimary) return;
    glass.setPointerCapture((view.pointer = event.pointerId));
    Object.assign(view, { held: false, cursor: where(event) });
    follow(down)(event);
  };
  glass.onpointermove = follow(move);
  glass.onpointerup = glass.onpointercancel = follow(up, true);
}

// Enter is a click. For a tool that drags, it presses, and the next Enter lifts.
function followKeys(view, glass, { down, move, up }, { step, drags, sweeps }) {
  const press = (held) => {
    down(view.cursor);
    view.held = held;
  };
  const lift = (cancelled) => {
    if (view.held) up(view.cursor, cancelled);
    view.held = false;
    view.redraw();
  };
  glass.onkeydown = (event) => {
    const way = ARROWS[event.key];
    if (view.pointer != null || event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) {
      if (event.shiftKey && !view.held && sweeps()) press("sweep");
      view.cursor = step(view.cursor, way);
      if (view.held) move(view.cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat && view.held) lift(false);
      else if (!event.repeat) press(drags() ? "drag" : "click");
      if (view.held === "click") lift(false);
    } else if (event.key === "Escape") lift(true);
    else return;
    event.preventDefault();
    view.redraw();
  };
  glass.onkeyup = (event) => event.key === "Shift" && view.held === "sweep" && lift(false);
  glass.onblur = () => lift(view.held !== "sweep");
}

// The nearest of the points that lies this way, straight on if there is one.
function nextPoint(points, [x, y], [across, down]) {
  const cost = ([u, v]) => {
    const [ahead, aside] = [(u - x) * across + (v - y) * down, Math.abs((u - x) * down - (v - y) * across)];
    return ahead > 0.01 ? ahead + 2.5 * aside : Infinity;
  };
  return points.reduce((best, point) => (cost(point) < cost(best) ? point : best), [x, y]);
}

function nearestPoint(points, [x, y]) {
  const apart = ([u, v]) => Math.hypot(u - x, v - y);
  return points.reduce((best, point) => (apart(point) < apart(best) ? point : best));
}

function showTools(view, palette, tools) {
  // A brush keeps its label when what it paints is changed, such as a species symbol.
  const held = tools.find(({ id }) => id === view.tool) ?? tools.find(({ label }) => label === view.toolLabel) ?? tools[0];
  [view.tool, view.toolLabel] = [held?.id, held?.label];
  const ids = tools.map(({ id }) => id).join();
  if (palette.ids !== ids) {
    palette.ids = ids;
    const groups = [...new Set(tools.map(({ group }) => group))].map((name) => {
      const buttons = tools.filter(({ group }) => group === name).map((tool) => toolButton(view, tool));
      return element("div", { class: "group" }, element("span", {}, name), ...buttons);
    });
    palette.replaceChildren(...groups);
  }
  for (const button of palette.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", button.value === "bucket" ? Boolean(view.bucket) : button.value === view.tool);
  }
}

function toolButton(view, { id, label, stamp }) {
  const face = stamp ? element("img", { src: stamp, alt: "" }) : label;
  const named = { value: id, title: label, "aria-label": label, class: stamp ? "stamp" : "word" };
  const button = element("button", named, face);
  button.onclick = () => {
    if (id === "bucket") view.bucket = !view.bucket;
    else view.tool = id;
    view.redraw();
  };
  return button;
}

