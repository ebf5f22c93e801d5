// What every canvas shares. The script of one kind is joined on below.

const RESEND_MS = 3000;

function element(tag, attributes = {}, ...children) {
  const inHtml = ["div", "span", "button", "img"].includes(tag);
  const made = inHtml
    ? document.createElement(tag)
    : document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// The server's own drawing, in which all text is escaped.
function showArt(holder, svg) {
  if (holder.art !== svg) holder.innerHTML = holder.art = svg;
}

// A view outlives the server's updates. `build` makes its elements, and gives its `draw`.
function mount({ parentElement, data, setStateValue }, build) {
  const view = (parentElement.view ??= { pending: [], count: 0 });
  const post = () => {
    clearTimeout(view.timer);
    if (!view.pending.length || !view.root.isConnected) return;
    setStateValue("outbox", { edits: view.pending, sent: Date.now() });
    view.timer = setTimeout(post, RESEND_MS);
  };
  view.send = (edit) => {
    const { token, subject = "" } = view.data;
    view.pending = [...view.pending, { ...edit, token, subject, number: ++view.count }];
    post();
    view.redraw();
  };
  view.data = data;
  view.count = Math.max(view.count, data.taken);
  view.pending = view.pending.filter(({ token, number }) => token === data.token && number > data.taken);
  if (!view.root) {
    view.root = parentElement.appendChild(element("div", { class: "view" }));
    const draw = build(view);
    view.redraw = () => {
      view.root.setAttribute("aria-busy", view.pending.length > 0);
      draw();
    };
  }
  view.redraw();
}

// Tools beside some art, under a sheet of glass that the hand touches and `draw` draws on.
function easel(view, { down, move, up, draw }) {
  const [palette, art, overlay] = ["palette", "art", "over"].map((name) => element("div", { class: name }));
  const glass = element("svg", { class: "glass", tabindex: 0 });
  const stage = element("div", { class: "stage" }, art, overlay, glass);
  view.root.append(element("div", { class: "easel" }, palette, element("div", { class: "room" }, stage)));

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
    follow(down)(event);
  };
  glass.onpointermove = follow(move);
  glass.onpointerup = glass.onpointercancel = follow(up, true);
  view.root.onkeydown = (event) => {
    const tool = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
    if (!tool || !(event.ctrlKey || event.metaKey) || !view.data.tools.length) return;
    event.preventDefault();
    view.send({ tool });
  };

  return () => {
    const { svg, over = "", width, height, tools } = view.data;
    showArt(art, svg);
    showArt(overlay, over);
    showTools(view, palette, tools);
    stage.style.setProperty("--shape", width / height);
    glass.setAttribute("viewBox", `0 0 ${width} ${height}`);
    glass.replaceChildren(...draw());
  };
}

function showTools(view, palette, tools) {
  if (!tools.some(({ id }) => id === view.tool)) view.tool = tools[0]?.id;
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
    button.setAttribute("aria-pressed", button.value === view.tool);
  }
}

function toolButton(view, { id, label, stamp }) {
  const face = stamp ? element("img", { src: stamp, alt: "" }) : label;
  const named = { value: id, title: label, "aria-label": label, class: stamp ? "stamp" : "word" };
  const button = element("button", named, face);
  button.onclick = () => {
    view.tool = id;
    view.redraw();
  };
  return button;
}
