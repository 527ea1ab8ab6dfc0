// From a citation to its line, and back by the button, Escape or the browser's Back.

const wayBack = document.getElementById("way-back");
let citation = null;

export function forgetJump() {
  citation = null;
  wayBack.hidden = true;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('.turn a[href^="#line-"]');
  if (!link) return;
  event.preventDefault();
  const row = link.closest(".turn").querySelector(`[data-line="${link.hash.split("-")[1]}"]`);
  if (!row) return;
  if (!history.state?.jumped) history.pushState({ jumped: true }, "");
  citation = link;
  wayBack.hidden = false;
  row.scrollIntoView({ block: "center" });
  row.focus({ preventScroll: true });
});
wayBack.addEventListener("click", () => history.back());
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && citation && !event.repeat) history.back();
});
addEventListener("popstate", () => {
  citation?.focus();
  forgetJump();
});
