// A grid of spaces: to paint with tools or, with none, to cross one by one.

const PADLOCK = "M.7 2h2.6v2H.7zM1.2 2v-.6a.8.8 0 0 1 1.6 0V2";

export default (component) =>
  mount(component, (view) => {
    let stroke = null;
    let last = null;

    const cellAt = ([x, y]) => {
      const { frame, space, terrain } = view.data;
      const [row, column] = [y, x].map((length) => Math.floor((length - frame) / space));
      return isOpen(terrain[row]?.[column]) ? [row, column] : null;
    };
    // A painter may reach the gaps, to draw or to name something there.
    const isOpen = (letter) => letter && (letter !== "-" || view.data.tools.length > 0);
    const waiting = () => view.pending.filter(({ cells, subject }) => cells && subject === view.data.subject);
    const areaAround = (first) => {
      const terrain = view.data.terrain.map((row) => [...row]);
      for (const { tool, cells } of waiting().filter(({ tool }) => tool.startsWith("terrain:"))) {
        for (const [row, column] of cells) if (terrain[row]) terrain[row][column] = tool.at(-1);
      }
      const [letter, area] = [terrain[first[0]][first[1]], new Map([[`${first}`, first]])];
      for (const [row, column] of area.values()) {
        for (const [across, down] of Object.values(ARROWS)) {
          const next = [row + down, column + across];
          if (terrain[next[0]]?.[next[1]] === letter) area.set(`${next}`, next);
        }
      }
      return [...area.values()];
    };
    const touch = (point) => {
      const cell = cellAt(point);
      if (!cell) return;
      if (["swap", "turn", "cross"].includes(stroke.tool)) stroke.cells = [stroke.cells[0] ?? cell, cell];
      else if (["start", "label"].includes(stroke.tool)) stroke.cells = [cell];
      else if (view.bucket && stroke.tool.startsWith("terrain:")) stroke.cells = areaAround(cell);
      else if (!stroke.cells.some((other) => `${other}` === `${cell}`)) stroke.cells.push(cell);
    };

    // It would only earn a rebuke for crossing a space twice.
    const isSecondClick = ({ tool, cells }) => {
      const crossed = view.data.marks.filter(({ kind }) => kind === "crossed").map(({ at }) => at);
      const sent = waiting().map((edit) => edit.cells.at(-1));
      return tool === "cross" && [...crossed, ...sent.slice(-1)].some((at) => `${at}` === `${cells.at(-1)}`);
    };

    const middle = (at) => at.map((n) => view.data.frame + (n + 0.5) * view.data.space).reverse();
    const stops = () =>
      view.data.terrain.flatMap((row, r) => [...row].flatMap((letter, c) => (isOpen(letter) ? [middle([r, c])] : [])));
    const keys = {
      settle: (point) => nearestPoint(stops(), point ?? middle(view.data.start ?? [0, 0])),
      step: (point, way) => nextPoint(stops(), point, way),
      radius: () => 0.62 * view.data.space,
      drags: () => view.tool === "swap",
      sweeps: () => Boolean(view.tool) && !["swap", "turn", "start", "label"].includes(view.tool),
      help: () => (view.tool ? "Enter uses the tool, and Shift with an arrow drags it." : "Enter crosses."),
      name(point) {
        const [at, { names, terrain, objects, marks, columns }] = [cellAt(point), view.data];
        const [row, column] = at;
        const notes = marks.filter((mark) => `${mark.at}` === `${at}`).map(({ text }) => text);
        const shown = [names.terrain[terrain[row][column]], names.objects[objects[row][column]], ...notes];
        return [`${columns[column]}${row + 1}`, ...shown.filter(Boolean)].join(", ");
      },
    };

    const hand = {
      down(point) {
        stroke = { tool: view.tool ?? "cross", cells: [] };
        touch((last = point));
      },
      // A quick hand skips spaces between two events.
      move([x, y]) {
        const steps = Math.ceil(Math.hypot(x - last[0], y - last[1]));
        for (let step = 1; step <= steps; step++) {
          touch([last[0] + ((x - last[0]) * step) / steps, last[1] + ((y - last[1]) * step) / steps]);
        }
        last = [x, y];
      },
      up(_, cancelled) {
        const done = stroke;
        stroke = null;
        if (done.cells.length && !cancelled && !isSecondClick(done)) view.send(done);
      },
      draw() {
        return sketch(view.data, stroke ? [...waiting(), stroke] : waiting());
      },
    };
    return easel(view, hand, keys);
  });

// The edits that the server has not drawn yet, and the marks on the spaces.
function sketch({ frame, space, tile, terrain, objects, marks, tools }, edits) {
  const corner = ([row, column]) => ({ x: frame + column * space, y: frame + row * space });
  const box = (at, side = 1) => ({ ...corner(at), width: side * space, height: side * space });
  const painted = new Map();
  const shapes = [];
  let shown = marks;
  for (const { tool, cells } of edits) {
    const [layer, letter] = tool.split(":");
    for (const at of tool === "cross" ? cells.slice(-1) : cells) {
      const [row, column] = at;
      if (!terrain[row]?.[column]) continue;
      if (letter === "-" || tool === "start" || tool === "label") {
        shapes.push(element("rect", { class: letter ? "erased" : "held", ...box(at) }));
      } else if (letter) {
        const before = painted.get(`${at}`) ?? { at, terrain: terrain[row][column], objects: objects[row][column] };
        painted.set(`${at}`, { ...before, [layer]: letter, ...(letter === "?" && { objects: "?" }) });
      } else if (tool === "lock" || tool === "unlock") {
        shown = shown.filter((mark) => mark.kind !== "lock" || `${mark.at}` !== `${at}`);
        if (tool === "lock") shown = [...shown, { at, kind: "lock", text: "Locked" }];
      } else if (tool === "cross") {
        const { x, y } = corner(at);
        const legal = marks.some((mark) => mark.kind === "lit" && `${mark.at}` === `${at}`);
        if (legal) shapes.push(element("path", { class: "cross", d: `M${x + 1.8} ${y + 1.8}l6.4 6.4m0-6.4l-6.4 6.4` }));
      } else {
        shapes.push(element("rect", { class: "held", ...box(at.map((n) => n - (n % tile)), tile) }));
      }
    }
  }
  const stamps = [...painted.values()].flatMap((cell) =>
    tools
      .filter(({ id }) => id === `terrain:${cell.terrain}` || (id === `objects:${cell.objects}` && cell.objects !== "."))
      .map(({ stamp }) => element("image", { class: "wet", href: stamp, ...box(cell.at) })),
  );
  const marked = shown.map(({ at, kind, text }) => {
    const { x, y } = corner(at);
    const parts = [element("rect", { x: 0.6, y: 0.6, width: space - 1.2, height: space - 1.2, rx: 1.4 })];
    if (kind === "lock") parts.push(element("path", { d: PADLOCK }));
    const place = { class: kind, "data-at": at, transform: `translate(${x} ${y})` };
    return element("g", place, ...parts, element("title", {}, text));
  });
  return [...stamps, ...marked, ...shapes];
}
