// What every canvas shares.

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
// Its `pending` edits are those that the server's art does not show yet.
function mount({ parentElement, data }, build) {
  const view = (parentElement.view ??= { pending: [] });
  view.send = (edit) => {
    const { project, canvas, subject = "" } = view.data;
    view.pending.push(outbox.send({ ...edit, project, canvas, subject }));
    view.redraw();
  };
  view.data = data;
  outbox.acknowledge(data.acknowledged);
  view.pending = outbox.edits.filter(({ project, canvas }) => project === data.project && canvas === data.canvas);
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

