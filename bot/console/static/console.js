// Submits forms with fetch, so that an error response preserves the input.

import { guardAllForms, guardDomUpdate } from "./tap_guard.js";

function showFormError(form, message) {
  const note = Object.assign(document.createElement("p"), {
    className: "note danger form-error",
    role: "alert",
    textContent: message,
  });
  guardDomUpdate(() => {
    form.append(note);
    note.scrollIntoView({ block: "center" });
  });
}

function completeSubmission(form, path) {
  if (path) return location.assign(path);
  // A page that refreshes itself, such as the order board, cancels this event.
  const saved = new Event("saved", { bubbles: true, cancelable: true });
  if (form.dispatchEvent(saved)) location.reload();
}

async function submitForm(form, submitter) {
  const body = new FormData(form, submitter);
  guardAllForms();
  form.querySelector(".form-error")?.remove();
  form.ariaBusy = "true";
  try {
    const response = await fetch(form.getAttribute("action"), {
      method: "POST",
      headers: { "X-Requested-With": "fetch" },
      body,
    });
    if (response.ok) completeSubmission(form, response.headers.get("Location"));
    else if (response.status === 413) showFormError(form, "That file is too large to upload.");
    else showFormError(form, await response.text());
  } catch {
    showFormError(form, "The server did not answer. Check the connection and try again.");
  } finally {
    form.ariaBusy = null;
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("inPlace" in form.dataset)) return;
  event.preventDefault();
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  submitForm(form, event.submitter);
});

document.addEventListener("click", async ({ target }) => {
  for (const menu of document.querySelectorAll(".dropdown[open]")) {
    menu.open = menu.contains(target);
  }
  if ("print" in target.dataset) print();
  if (target.dataset.copy) {
    const source = document.getElementById(target.dataset.copy);
    getSelection().selectAllChildren(source);
    // Without HTTPS there is no clipboard, and the text is left selected instead.
    await navigator.clipboard?.writeText(source.textContent);
    target.textContent = navigator.clipboard ? "Copied" : "Selected";
  }
});

// A toast follows a saved form, whose button's position may now hold a different button.
if (document.querySelector(".toast")) guardAllForms();
