// A picture with four corners to drag. Each is sent as shares of its width and height.

export default (component) =>
  mount(component, (view) => {
    let drag = null;

    const size = () => [view.data.width, view.data.height];
    const within = (point) => point.map((length, axis) => Math.min(size()[axis], Math.max(0, length)));
    const shares = (point) => within(point).map((length, axis) => length / size()[axis]);
    const corners = () => {
      const found = [...view.data.corners];
      for (const { ids, at } of [...view.pending, ...(drag ? [drag] : [])]) found[ids[0]] = at;
      return found.map((at) => at.map((share, axis) => share * size()[axis]));
    };
    const indexAt = (point) => corners().map(String).indexOf(`${nearestPoint(corners(), point)}`);

    const keys = {
      settle: (point) => (view.held ? point : nearestPoint(corners(), point ?? [0, 0])),
      step: (point, way) => (view.held ? within(point.map((length, axis) => length + way[axis])) : nextPoint(corners(), point, way)),
      radius: () => 6,
      drags: () => true,
      sweeps: () => false,
      help: () => "Enter picks it up.",
      name: (point) => `${["Top left", "Top right", "Bottom right", "Bottom left"][indexAt(point)]} corner`,
    };
    const hand = {
      down: (point) => (drag = { tool: "corner", ids: [`${indexAt(point)}`], at: shares(point) }),
      move: (point) => (drag.at = shares(point)),
      up(_, cancelled) {
        const done = drag;
        drag = null;
        if (!cancelled) view.send(done);
      },
      draw: () => [
        element("polygon", { class: "edge", points: corners().join(" ") }),
        ...corners().map(([cx, cy]) => element("circle", { class: "handle", cx, cy, r: 4 })),
      ],
    };
    return easel(view, hand, keys);
  });
