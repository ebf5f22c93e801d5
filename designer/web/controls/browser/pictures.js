// Pictures side by side, of which some may be picked.

export default (component) =>
  mount(component, (view) => {
    view.root.classList.add("gallery");
    return () => {
      const { items, least, picked, pickable, badge } = view.data;
      view.root.style.setProperty("--least", `${least}px`);
      view.root.classList.toggle("single", items.length === 1 && !pickable);
      while (view.root.children.length > items.length) view.root.lastChild.remove();
      items.forEach((item, index) => {
        const frame = view.root.children[index] ?? view.root.appendChild(newFrame(pickable));
        const [stage, caption] = frame.children;
        showArt(stage.children[0], item.svg);
        showArt(stage.children[1], item.overlay);
        caption.textContent = item.caption;
        if (!pickable) return;
        stage.dataset.badge = badge;
        frame.setAttribute("aria-label", item.label || item.caption);
        frame.setAttribute("aria-pressed", picked.includes(item.id));
        frame.onclick = ({ detail }) => detail > 1 || view.send({ tool: badge ? "toggle" : "pick", ids: [item.id] });
      });
    };
  });

function newFrame(pickable) {
  const layers = ["art", "over"].map((name) => element("div", { class: name }));
  const stage = element("div", { class: "stage" }, ...layers);
  return element(pickable ? "button" : "div", { class: "frame" }, stage, element("span"));
}
