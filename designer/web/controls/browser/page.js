// What every page does: it posts the outbox, and looks after hasty clicks and the keys for Undo.

const RESEND_MS = 1500;
const MENU_LINK = "a[data-testid*=Nav]";

export default ({ data, setStateValue }) => {
  const isNew = !outbox.project;
  outbox.project = data.project;
  outbox.acknowledge(data.acknowledged);
  outbox.post = () => {
    outbox.sent = Date.now();
    setStateValue("outbox", { edits: outbox.edits, sent: outbox.sent });
  };
  if (!isNew) return;
  setInterval(() => outbox.edits.length && !(Date.now() - outbox.sent < RESEND_MS) && outbox.post(), 250);
  // Coming back from another tab or an editor shows what was changed there.
  document.addEventListener("visibilitychange", () => document.hidden || outbox.post());
  window.addEventListener("focus", () => outbox.post());
  document.addEventListener("click", countOnce, true);
  document.addEventListener("keydown", undoByKey);
  keepFocus();
  saveBeforeLeaving();
};

// One click ends the typing and turns the page, and a busy Streamlit keeps only the second.
// So the menu first sends an empty edit, which takes the typing along, and waits for its receipt.
function saveBeforeLeaving() {
  const pause = (ms) => new Promise((then) => setTimeout(then, ms));
  let hasTyped = false;
  const hold = async (event) => {
    const link = event.target.closest(MENU_LINK);
    if (!link || !hasTyped || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const isWaiting = "leaving" in document.body.dataset;
    document.body.dataset.leaving = link.href;
    if (isWaiting) return;
    await pause(250); // For the typing's own message, which a close follower can cut short.
    outbox.send({ project: outbox.project, canvas: "page", tool: "leave" });
    while (outbox.edits.length) await pause(40);
    hasTyped = false;
    [...document.querySelectorAll(MENU_LINK)].find(({ href }) => href === document.body.dataset.leaving)?.click();
    delete document.body.dataset.leaving;
  };
  document.addEventListener("input", () => (hasTyped = true), true);
  document.addEventListener("click", hold, true);
}

// A button that is drawn afresh loses the focus, which would send a keyboard back to the top.
function keepFocus() {
  const app = document.querySelector("[data-test-script-state]");
  let key = null;
  const note = ({ target, detail }) => {
    const names = detail ? [] : (target.closest(".stElementContainer")?.classList ?? []);
    key = [...names].find((name) => name.startsWith("st-key-"));
  };
  const restore = () => {
    if (!key || document.activeElement !== document.body) return;
    [...document.querySelectorAll(`.${CSS.escape(key)} button`)].find((own) => own.offsetParent)?.focus();
  };
  document.addEventListener("click", note, true);
  new MutationObserver(() => requestAnimationFrame(restore)).observe(app, { attributeFilter: ["data-test-script-state"] });
}

// A second click is dropped if it follows at once, or while the first is still being answered.
function countOnce(event) {
  const button = event.target.closest(".stButton button, .stDownloadButton button");
  if (!button || button.closest("[class*=st-key-again-]")) return;
  const busy = !document.querySelector("[data-test-script-state=notRunning]");
  const isImpatient = busy && outbox.clicked === button && outbox.unanswered;
  if (event.detail > 1 || isImpatient) return event.stopPropagation();
  Object.assign(outbox, { clicked: button, unanswered: true });
  const app = document.querySelector("[data-test-script-state]");
  new MutationObserver((_, observer) => {
    if (app.dataset.testScriptState !== "notRunning") return;
    outbox.unanswered = false;
    observer.disconnect();
  }).observe(app, { attributeFilter: ["data-test-script-state"] });
}

function undoByKey(event) {
  const tool = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key?.toLowerCase()];
  const isTyping = event.target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
  if (!tool || !(event.ctrlKey || event.metaKey) || isTyping) return;
  event.preventDefault();
  outbox.send({ project: outbox.project, canvas: "page", tool });
}
