// A [data-copy] button copies the [data-source] of the [data-copyable] that it is in.

const SHOWN_MS = 1600;

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    // Browsers keep the clipboard API from pages on plain HTTP, other than localhost's.
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const source = button.closest("[data-copyable]").querySelector("[data-source]");
  const copied = await copy(source);

  const announcer = document.getElementById("announcer");
  button.dataset.label ??= button.textContent;
  button.textContent = announcer.textContent = copied ? "Copied" : "Press Ctrl+C";
  setTimeout(() => {
    button.textContent = button.dataset.label;
    announcer.textContent = "";
  }, SHOWN_MS);
});
