// Where the site has a language model, add its opinion under an answer that is already shown.

import { requestBody } from "./conversation.js";

function note(words) {
  return Object.assign(document.createElement("p"), { className: "note", textContent: words });
}

export async function addOpinion(turn) {
  const place = turn.querySelector("[data-opinion]");
  if (!place) return;
  place.replaceChildren(note("Asking the language model…"));
  try {
    const response = await fetch(place.dataset.opinion, { method: "POST", body: requestBody(turn) });
    if (!response.ok) throw new Error(response.statusText);
    // The server has escaped all that the model wrote.
    place.innerHTML = (await response.text()).trim();
  } catch {
    place.replaceChildren(note("No second opinion: the desk's server is busy or did not answer."));
  }
}
