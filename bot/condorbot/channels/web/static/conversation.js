// The turns on the page. They live in its memory alone, so each request carries them all.

const list = document.getElementById("turns");
const LONGEST_SUMMARY = 300;
const sentIn = new WeakMap();

const draftOf = (turn) => turn.querySelector(".draft textarea");
const isEdited = (turn) => draftOf(turn)?.value !== draftOf(turn)?.defaultValue;
const turns = () => [...list.querySelectorAll(".turn:not(.withdrawn)")];

export const messages = () => turns().map((turn) => sentIn.get(turn));
export const pending = () => turns().find((turn) => !turn.querySelector(".answer"));
export const isOwn = () =>
  [...list.children].some((turn) => !sentIn.get(turn).example || isEdited(turn));

export function replaceTurns(nodes) {
  const former = [...list.children];
  list.replaceChildren(...nodes);
  return former;
}

export function addTurn(message) {
  const turn = document.getElementById("turn").content.firstElementChild.cloneNode(true);
  const opening = message.text.trim().slice(0, LONGEST_SUMMARY).split("\n")[0];
  const names = message.files.map((file) => file.name);
  turn.querySelector("summary").textContent = [opening, ...names].filter(Boolean).join(" · ");
  turn.querySelector("pre").textContent = [...names, message.text].join("\n");
  sentIn.set(turn, message);
  list.append(turn);
  return turn;
}

// Gives back the turn's message. A draft that somebody has edited stays on the page.
export function withdraw(turn) {
  if (isEdited(turn)) {
    turn.classList.add("withdrawn");
    turn.replaceChildren(draftOf(turn).closest(".draft"));
  } else {
    turn.remove();
  }
  return sentIn.get(turn);
}

export function withdrawExamples() {
  turns().filter((turn) => sentIn.get(turn).example).forEach(withdraw);
}

// The request that asks for the answer to `last`.
export function requestBody(last) {
  const body = new FormData();
  turns().slice(0, turns().indexOf(last) + 1).forEach((turn, index) => {
    const prefix = turn === last ? "" : `earlier-${index + 1}-`;
    const { text, files } = sentIn.get(turn);
    body.append(`${prefix}text`, text);
    for (const file of files) body.append(`${prefix}file`, file);
    if (prefix) body.append(`${prefix}reply`, turn.querySelector(".answer").dataset.reply);
  });
  return body;
}

// The server has escaped all that people wrote.
export function showAnswer(turn, html) {
  turn.querySelector(".reply").innerHTML = html;
  const evidence = turn.querySelector(".rows .evidence");
  const rows = evidence?.parentElement;
  if (rows) rows.scrollTop = evidence.offsetTop - rows.clientHeight / 3;

  const edited = [...list.children].findLast(isEdited);
  turn.querySelector(".kept").hidden = !edited;
  turn.querySelector(".kept button").addEventListener("click", () => draftOf(edited).focus());

  const { activeElement } = document;
  if (activeElement.matches("textarea") && activeElement.value) {
    document.getElementById("announcer").textContent = "The answer has come.";
    return;
  }
  if (turn.previousElementSibling) turn.scrollIntoView();
  else scrollTo(0, 0);
  turn.querySelector(".verdict h2").focus({ preventScroll: true });
}
