// Send each message with those before it, and lose nothing that was typed, dropped or edited.

import * as box from "./box.js";
import * as conversation from "./conversation.js";
import { forgetJump } from "./jumps.js";
import { showProblem, withProgress } from "./notices.js";
import { addOpinion } from "./opinion.js";

const byId = (id) => document.getElementById(id);
const form = byId("ask");
const text = byId("text");
const firstPrompt = text.placeholder;
const NOTHING = { text: "", files: [] };

let request = null;
let cleared = null;

const hasWork = () => conversation.isOwn() || !box.isEmpty(box.message());

function refresh() {
  document.body.classList.toggle("answered", byId("turns").hasChildNodes());
  const followsUp = conversation.messages().some((message) => !message.example);
  text.placeholder = followsUp ? text.dataset.followUp : firstPrompt;
  byId("examples").hidden = hasWork();
  byId("undo").hidden = !cleared;
  byId("to-knowledge").target = hasWork() || cleared ? "_blank" : "";
}

function fits(messages) {
  const files = messages.flatMap((message) => message.files);
  const bytes = new Blob([...messages.map((message) => message.text), ...files]).size;
  return bytes <= Number(form.dataset.mostBytes) && files.length <= Number(form.dataset.mostFiles);
}

function takeBack(turn) {
  box.putBefore(conversation.withdraw(turn));
}

function stop() {
  request?.abort();
  const turn = conversation.pending();
  if (turn) takeBack(turn);
}

async function fetchAnswer(turn, example, signal) {
  const address = form.action + (example ? "?example" : "");
  const body = conversation.requestBody(turn);
  const response = await fetch(address, { method: "POST", body, signal }).catch(() => {
    throw new Error("The desk's server did not answer. Try again.");
  });
  if (response.ok) return response.text();
  if (response.status === 401) throw new Error("Sign in again in another tab, then try again.");
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The server answered with status ${response.status}.`);
}

// What is added while an answer is awaited goes with that message.
function gather() {
  request?.abort();
  conversation.withdrawExamples();
  stop();
}

async function ask({ example = false, refused = "" } = {}) {
  if (box.isEmpty(box.message())) return box.focus();
  gather();
  showProblem(refused);
  const message = { ...box.message(), example };
  if (!fits([...conversation.messages(), message])) {
    refresh();
    return showProblem(`With all the rest, ${form.dataset.tooLarge}.`);
  }
  const turn = conversation.addTurn(message);
  box.fill(NOTHING);
  forgetJump();
  turn.scrollIntoView({ block: "nearest" });
  const { signal } = (request = new AbortController());
  try {
    const html = await withProgress(fetchAnswer(turn, example, signal), stop);
    if (signal.aborted) return;
    conversation.showAnswer(turn, html);
    if (!example) addOpinion(turn);
  } catch (error) {
    if (signal.aborted) return;
    takeBack(turn);
    showProblem(`${refused} ${error.message}`.trim());
  }
}

// Each is copied, since a log that is still being written could not be sent a second time.
async function addFiles(chosen) {
  const taken = [];
  const refusals = [];
  for (const file of chosen) {
    const added = { text: "", files: [...taken, file] };
    if (!fits([...conversation.messages(), box.message(), added])) {
      refusals.push([file.name, form.dataset.tooLarge]);
      continue;
    }
    await file.arrayBuffer().then(
      (bytes) => taken.push(new File([bytes], file.name, file)),
      () => refusals.push([file.name, "a folder, or a file that cannot be opened"]),
    );
  }
  const refused = [...new Set(refusals.map(([, why]) => why))].map((why) => {
    const names = refusals.filter((each) => each[1] === why).map(([name]) => name);
    return `Left out ${names.slice(0, 5).join(", ")}${names.length > 5 ? " and others" : ""}: ${why}.`;
  }).join(" ");
  if (!taken.length) return showProblem(refused);
  gather();
  box.attach(taken);
  ask({ refused });
}

// Clearing, and undoing that, each keep what they take off the page.
function exchange(next) {
  stop();
  const worthKeeping = hasWork();
  const former = { turns: conversation.replaceTurns(next.turns), message: box.message() };
  if (worthKeeping || next === cleared) cleared = worthKeeping ? former : null;
  box.fill(next.message);
  showProblem("");
  forgetJump();
  box.focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  ask();
});
text.addEventListener("paste", (event) => {
  if (!event.clipboardData.getData("text/plain")) addFiles([...event.clipboardData.files]);
});
for (const example of form.querySelectorAll("[data-example]")) {
  example.addEventListener("click", () => {
    box.fill({ text: example.dataset.example, files: [] });
    ask({ example: true });
  });
}

byId("pick").addEventListener("click", () => byId("picker").click());
byId("picker").addEventListener("change", async ({ target }) => {
  await addFiles([...target.files]);
  target.value = "";
});
byId("clear").addEventListener("click", () => exchange({ turns: [], message: NOTHING }));
byId("undo").addEventListener("click", () => exchange(cleared));
byId("turns").addEventListener("click", ({ target }) => {
  if (!target.matches("[data-change]")) return;
  request?.abort();
  takeBack(target.closest(".turn"));
  forgetJump();
  box.focus();
});
for (const link of document.querySelectorAll('a[href="#text"]')) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    box.focus();
  });
}

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", type === "dragover");
    if (type === "drop") addFiles([...event.dataTransfer.files]);
  });
}
addEventListener("input", refresh);
addEventListener("beforeunload", (event) => {
  if (hasWork()) event.preventDefault();
});

refresh();
if (text.value) ask({ example: text.value === text.defaultValue });
