// The box that holds the next message: its text and its files.

const text = document.getElementById("text");
const chips = document.getElementById("files");
let files = [];

export const message = () => ({ text: text.value, files });
export const isEmpty = (sent) => !sent.text.trim() && !sent.files.length;
export const focus = () => text.focus();

export function fill(next) {
  if (text.value !== next.text) text.value = next.text;
  files = next.files;
  chips.replaceChildren(...files.map(chip));
  text.dispatchEvent(new Event("input", { bubbles: true }));
}

export function putBefore(earlier) {
  const joined = [earlier.text, text.value].filter((each) => each.trim()).join("\n\n");
  fill({ text: joined, files: [...earlier.files, ...files] });
}

export function attach(added) {
  const same = (a, b) => ["name", "size", "lastModified"].every((key) => a[key] === b[key]);
  const others = files.filter((file) => !added.some((each) => same(each, file)));
  fill({ text: text.value, files: [...others, ...added] });
}

function chip(file) {
  const item = document.createElement("li");
  const remove = document.createElement("button");
  remove.type = "button";
  remove.textContent = "×";
  remove.setAttribute("aria-label", `Remove ${file.name}`);
  remove.addEventListener("click", () => {
    fill({ text: text.value, files: files.filter((each) => each !== file) });
    focus();
  });
  item.append(file.name, remove);
  return item;
}
