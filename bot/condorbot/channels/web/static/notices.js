// What went wrong, and how long the server is taking. Both stay in sight wherever the page is.

const PATIENCE_SECONDS = 2;
const UNUSUAL_SECONDS = 30;
const problem = document.getElementById("problem");
const progress = document.getElementById("progress");

function show(notice, message) {
  notice.hidden = !message;
  notice.firstElementChild.textContent = message.replaceAll("`", "");
}

export function showProblem(message) {
  show(problem, message);
}

export async function withProgress(work, stop) {
  const timers = [
    [PATIENCE_SECONDS, "Still reading. Large logs and pictures take a while."],
    [UNUSUAL_SECONDS, `No answer after ${UNUSUAL_SECONDS} seconds. Wait, or stop and try again: your message is kept.`],
  ].map(([seconds, message]) => setTimeout(show, seconds * 1000, progress, message));
  progress.querySelector("button").onclick = stop;
  try {
    return await work;
  } finally {
    timers.forEach(clearTimeout);
    show(progress, "");
  }
}

problem.querySelector("button").addEventListener("click", () => showProblem(""));
