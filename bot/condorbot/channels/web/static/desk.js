// Send what was pasted or dropped, and show the answer, which the server renders and escapes.

const byId = (id) => document.getElementById(id);
const form = byId("ask");
const text = byId("text");
const answer = byId("answer");
const examples = [...form.querySelectorAll("[data-example]")];

let files = [];
let request = null;
let draftAtRisk = false;

function mayDropDraft() {
  return !draftAtRisk || confirm("You have edited the draft and not copied it. Discard it?");
}

function showProblem(message) {
  byId("problem").textContent = message.replaceAll("`", "");
  byId("problem").hidden = !message;
}

function showAnswer(html) {
  answer.innerHTML = html;
  answer.classList.remove("stale");
  draftAtRisk = false;
  document.body.classList.toggle("answered", Boolean(html));
  if (!html) return;
  text.scrollTop = 0;
  const rows = byId("rows");
  const evidence = rows.querySelector(".evidence");
  if (evidence) rows.scrollTop = evidence.offsetTop - rows.clientHeight / 3;
  byId("verdict").focus();
}

function inputChanged() {
  const own = text.value.trim() && !examples.some((each) => each.dataset.example === text.value);
  // An example would replace the person's own paste, and so would leaving the page.
  byId("examples").hidden = Boolean(own || files.length);
  byId("to-knowledge").target = text.value || files.length ? "_blank" : "";
  answer.classList.add("stale");
}

function setFiles(chosen) {
  files = chosen;
  byId("files").replaceChildren(...files.map(fileChip));
  inputChanged();
}

function fileChip(file) {
  const chip = document.createElement("li");
  const remove = document.createElement("button");
  remove.type = "button";
  remove.textContent = "×";
  remove.setAttribute("aria-label", `Remove ${file.name}`);
  remove.addEventListener("click", () => {
    setFiles(files.filter((each) => each !== file));
    showProblem("");
    text.focus();
  });
  chip.append(file.name, remove);
  return chip;
}

function addFiles(added) {
  if (!added.length) return;
  // An example's job must not end up in the answer about someone's own files.
  if (examples.some((each) => each.dataset.example === text.value)) text.value = "";
  const same = (a, b) => ["name", "size", "lastModified"].every((key) => a[key] === b[key]);
  setFiles([...files.filter((file) => !added.some((each) => same(each, file))), ...added]);
  ask();
}

async function fetchAnswer(signal) {
  const bytes = new Blob([text.value, ...files]).size;
  if (bytes > Number(form.dataset.mostBytes) || files.length > Number(form.dataset.mostFiles)) {
    throw new Error(form.dataset.tooLarge);
  }
  const body = new FormData(form);
  for (const file of files) body.append("file", file);
  const response = await fetch(form.action, { method: "POST", body, signal }).catch(() => {
    const orFile = files.length ? ", or a file is a folder or has changed since you added it" : "";
    throw new Error(`The desk's server did not answer${orFile}. Try again.`);
  });
  if (response.ok) return response.text();
  if (response.status === 401) throw new Error("Sign in again in another tab, then try again.");
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The server answered with status ${response.status}.`);
}

async function ask() {
  if (!mayDropDraft()) return;
  request?.abort();
  const { signal } = (request = new AbortController());
  showProblem("");
  form.setAttribute("aria-busy", "true");
  try {
    showAnswer(await fetchAnswer(signal));
  } catch (error) {
    if (signal.aborted) return;
    showProblem(error.message);
  }
  form.removeAttribute("aria-busy");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
text.addEventListener("input", inputChanged);
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  ask();
});
text.addEventListener("paste", (event) => {
  if (!event.clipboardData.getData("text/plain")) addFiles([...event.clipboardData.files]);
});

for (const example of examples) {
  example.addEventListener("click", () => {
    text.value = example.dataset.example;
    inputChanged();
    ask();
  });
}

byId("pick").addEventListener("click", () => byId("picker").click());
byId("picker").addEventListener("change", ({ target }) => {
  addFiles([...target.files]);
  target.value = "";
});
byId("clear").addEventListener("click", () => {
  if (!mayDropDraft()) return;
  request?.abort();
  form.removeAttribute("aria-busy");
  text.value = "";
  setFiles([]);
  showProblem("");
  showAnswer("");
  text.focus();
});

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", type === "dragover");
    if (type === "drop") addFiles([...event.dataTransfer.files]);
  });
}

answer.addEventListener("input", () => (draftAtRisk = true));
answer.addEventListener("copied", ({ target }) => {
  if (target.id === "draft") draftAtRisk = false;
});
answer.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#line-"]');
  if (!link) return;
  event.preventDefault();
  const row = byId(link.hash.slice(1));
  row?.scrollIntoView({ block: "center" });
  row?.focus({ preventScroll: true });
});
addEventListener("beforeunload", (event) => {
  if (draftAtRisk) event.preventDefault();
});

inputChanged();
if (text.value) ask();
