// A game's table, as the server has drawn it: the board, or the panel beside it.

const CLOSE = 1.7; // Pixels for each millimetre of the board, when it is seen from close by.
const MARGIN = 22; // Millimetres kept in sight around a lit space.

// Pointing at a choice in one part lights it in the other too.
const table = (window.designerTable ??= { roots: new Set(), byKeys: false });

export default (component) =>
  mount(component, (view) => {
    const content = element("div", { class: "content" });
    const follow = view.data.svg ? board(view, content) : void view.root.append(content);
    table.roots.add(view.root);
    view.root.onpointerover = view.root.onpointerleave = point;
    view.root.addEventListener("focusin", point);
    view.root.onclick = ({ target, detail }) => {
      const { tool, id } = target.closest("[data-tool]")?.dataset ?? {};
      if (!tool || detail > 1 || isWaiting()) return;
      table.byKeys = !detail;
      view.send({ tool, ids: [id] });
    };
    return () => {
      const isNew = content.art !== view.data.html;
      showArt(content, view.data.html);
      if (follow) return follow();
      if (isNew && table.byKeys) content.querySelector("[data-tool]")?.focus();
      if (isNew) table.byKeys = false;
    };
  });

// A second click, before the first is answered, would be about a game that has moved on.
const isWaiting = () => outbox.edits.some(({ canvas }) => canvas === "table");

function point({ type, target }) {
  const wanted = (type !== "pointerleave" && target.closest("[data-choices]")?.dataset.choices.split(" ")) || [];
  for (const root of table.roots) {
    if (!root.isConnected) table.roots.delete(root);
    for (const own of root.querySelectorAll("[data-choices]")) {
      own.classList.toggle("pointed", own.dataset.choices.split(" ").some((id) => wanted.includes(id)));
    }
  }
}

// It comes close, and scrolls to where the move is. If that would hide a lit space, it shows all.
function board(view, content) {
  const [art, pawns] = ["art", "over"].map((name) => element("div", { class: name }));
  const stage = element("div", { class: "stage" }, art, content, pawns);
  const porthole = element("div", { class: "porthole", tabindex: -1 }, stage);
  const zoom = element("button", { class: "zoom" });
  view.root.append(porthole, zoom);
  porthole.style.setProperty("--above", `${view.data.subject ? 140 : 272}px`); // A replay has more controls.

  const look = (behavior) => {
    const { width, height, focus } = view.data;
    const [across, down] = [porthole.offsetWidth, porthole.offsetHeight];
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const lengths = focus.map((place) => place[axis]);
      return [Math.min(...lengths) - MARGIN, Math.max(...lengths) + MARGIN];
    });
    const whole = Math.min(across / width, down / height);
    const fits = (right - left) * CLOSE <= across && (bottom - top) * CLOSE <= down;
    view.isWhole = view.wantsWhole ?? !fits;
    const scale = view.isWhole ? whole : Math.max(whole, CLOSE);
    if (scale !== view.scale) behavior = "instant";
    stage.style.width = `${Math.floor(width * (view.scale = scale))}px`;
    zoom.textContent = view.isWhole ? "Look closer" : "Whole board";
    porthole.scrollTo({ left: ((left + right) * scale - across) / 2, top: ((top + bottom) * scale - down) / 2, behavior });
  };
  zoom.onclick = () => {
    view.wantsWhole = view.isWhole && view.wantsWhole ? null : !view.isWhole;
    look("instant");
  };
  new ResizeObserver(() => look("instant")).observe(view.root);

  return () => {
    const isStill = matchMedia("(prefers-reduced-motion)").matches;
    showArt(art, view.data.svg);
    showArt(pawns, view.data.pawns);
    if (isStill) pawns.querySelector("svg").setCurrentTime(60);
    if (view.seen === (view.seen = JSON.stringify(view.data.focus))) return;
    if (view.wantsWhole === false) view.wantsWhole = null;
    look(isStill ? "instant" : "smooth");
  };
}
