// A board of spaces and trails. Points are millimetres on the art, until they are sent.

export default (component) =>
  mount(component, (view) => {
    let [drag, naming, symbol] = [null, null, view.data.symbol];
    view.root.classList.add("board");

    const apart = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
    const nearest = (things, distance, reach) => {
      const [best] = [...things].sort((one, other) => distance(one) - distance(other));
      return best && distance(best) <= reach ? best : null;
    };
    const spaceAt = (point) => nearest(view.data.spaces, ({ at }) => apart(at, point), 1.3 * view.data.radius);
    const placeOf = (id) => view.data.spaces.find((space) => space.id === id)?.at ?? [0, 0];
    const trailAt = (point) => {
      const detour = ([one, other]) =>
        apart(placeOf(one), point) + apart(point, placeOf(other)) - apart(placeOf(one), placeOf(other));
      return nearest(view.data.trails, detour, 1.5);
    };
    const onBoard = (point) => point.map((length, axis) => (length - view.data.origin[axis]) / view.data.scale);
    const onArt = (at) => at.map((length, axis) => length * view.data.scale + view.data.origin[axis]);

    // What the drag would do if the hand lifted now.
    const edit = ({ tool, from, start, to }) => {
      const [onto, ids] = [spaceAt(to), from ? [from.id] : []];
      // Little of a trail shows between two spaces, so all of that counts.
      const isOnSpace = onto && apart(onto.at, to) < view.data.radius;
      if (tool === "add") return isOnSpace ? null : { tool, ids: [], at: onBoard(to) };
      if (tool === "move") return from && apart(start, to) > 1 ? { tool, ids, at: onBoard(to) } : null;
      if (tool === "join") return from && onto && onto.id !== from.id ? { tool, ids: [...ids, onto.id] } : null;
      if (tool === "remove" && trailAt(to) && !isOnSpace) return { tool, ids: trailAt(to) };
      return onto && { tool, ids: [onto.id] };
    };

    const disc = ([cx, cy], kind) => element("circle", { cx, cy, r: view.data.radius, class: kind });
    const line = ([x1, y1], [x2, y2], kind) => element("line", { x1, y1, x2, y2, class: kind });
    const sketch = ({ tool, ids = [], at }) => {
      const [places, { radius, tools, trails }] = [ids.map(placeOf), view.data];
      if (tool === "add") return [disc(onArt(at), "ghost")];
      if (tool === "name") return [disc(places[0], "picked")];
      if (tool === "move") {
        const ends = trails.filter((trail) => trail.includes(ids[0])).flat().filter((id) => id !== ids[0]);
        const lines = ends.map((id) => line(placeOf(id), onArt(at), "ghost"));
        return [disc(places[0], "gone"), ...lines, disc(onArt(at), "ghost")];
      }
      if (places.length === 2) return [line(...places, tool === "join" ? "ghost" : "gone")];
      const href = tools.find(({ id }) => id === tool)?.stamp;
      if (!href) return places.map((place) => disc(place, "gone"));
      const [x, y] = places[0].map((length) => length - radius);
      return [element("image", { href, x, y, width: 2 * radius, height: 2 * radius })];
    };

    // The cursor jumps from space to space, but roams freely with a tool that needs open ground.
    const roams = () => view.tool === "add" || (view.tool === "move" && view.held);
    const stops = () => {
      const halfway = (trail) => [0, 1].map((axis) => (placeOf(trail[0])[axis] + placeOf(trail[1])[axis]) / 2);
      return [...view.data.spaces.map(({ at }) => at), ...(view.tool === "remove" ? view.data.trails.map(halfway) : [])];
    };
    const roamed = (point, way) =>
      [view.data.width, view.data.height].map((most, axis) =>
        Math.min(most, Math.max(0, point[axis] + (way[axis] * view.data.radius) / 2)),
      );
    const keys = {
      settle: (point) => point ?? stops()[0],
      step: (point, way) => (roams() ? roamed(point, way) : nextPoint(stops(), point, way)),
      radius: () => 1.35 * view.data.radius,
      drags: () => ["move", "join"].includes(view.tool),
      sweeps: () => false,
      help: () => "Enter uses the tool.",
      name: (point) =>
        nearest(view.data.spaces, ({ at }) => apart(at, point), view.data.radius)?.text ??
        (trailAt(point) ? "A trail" : "Open ground"),
    };

    const hand = {
      down: (point) => (drag = { tool: view.tool, from: spaceAt(point), start: point, to: point }),
      move: (point) => (drag.to = point),
      up(_, cancelled) {
        const done = edit(drag);
        drag = null;
        if (!done || cancelled) return;
        naming = done.tool === "name" ? done.ids[0] : null;
        view.send(done);
      },
      draw() {
        const spaces = view.data.spaces.map(({ id, at, text, flawed }) => {
          const ring = disc(at, flawed ? "space ring" : "space");
          ring.dataset.id = id;
          ring.append(element("title", {}, text));
          return ring;
        });
        const picked = view.data.spaces.filter((space) => space.picked).map(({ at }) => disc(at, "picked"));
        const edits = [...view.pending, drag && edit(drag)].filter(Boolean);
        const thread = drag?.tool === "join" && drag.from ? [line(drag.from.at, drag.to, "ghost")] : [];
        return [...edits.flatMap(sketch), ...thread, ...picked, ...spaces];
      },
    };
    const draw = easel(view, hand, keys);
    return () => {
      // Whoever chooses a symbol means to paint it.
      if (symbol !== view.data.symbol && !view.tool.endsWith(`:${symbol}`)) view.tool = `yellow:${view.data.symbol}`;
      symbol = view.data.symbol;
      if (naming && !view.pending.length) {
        focusOn(`[class*="st-key-place-${CSS.escape(naming)}-"] input`);
        naming = null;
      }
      view.root.classList.toggle("close", view.data.close);
      draw();
    };
  });

// The page may need a moment more to build the field.
function focusOn(selector, tries = 40) {
  const field = document.querySelector(selector);
  if (field) field.focus({ preventScroll: true });
  else if (tries) setTimeout(() => focusOn(selector, tries - 1), 50);
}
