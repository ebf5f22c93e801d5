// Edits wait here until the server has acknowledged them. All scripts of a tab share it.

const outbox = (window.designerOutbox ??= {
  edits: JSON.parse(sessionStorage.getItem("outbox") ?? "[]"),
  post() {}, // The page's script gives the way to the server.
  keep(edits) {
    this.edits = edits;
    sessionStorage.setItem("outbox", JSON.stringify(edits));
  },
  send(edit) {
    const numbered = { ...edit, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    this.keep([...this.edits, numbered]);
    this.post();
    return numbered;
  },
  acknowledge(ids = []) {
    this.keep(this.edits.filter(({ id }) => !ids.includes(id)));
  },
});

