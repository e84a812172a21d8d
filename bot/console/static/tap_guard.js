// Ignores taps on a form for a moment after it moves or appears, because such a tap was aimed at
// whatever was there before. Typing and keyboard activation are not affected.

const GUARD_MS = 1000;

const timers = new WeakMap();

function guardForm(form) {
  clearTimeout(timers.get(form));
  form.classList.add("guarded");
  timers.set(form, setTimeout(() => form.classList.remove("guarded"), GUARD_MS));
}

function measureForms() {
  return new Map([...document.forms].map((form) => [form, form.getBoundingClientRect()]));
}

function hasMoved(before, after) {
  return !before || Math.hypot(before.x - after.x, before.y - after.y) >= 1;
}

function intersects(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function guardAllForms() {
  for (const form of document.forms) guardForm(form);
}

// Calls `updateDom`, then guards each form that it added, moved or uncovered.
export function guardDomUpdate(updateDom) {
  const before = measureForms();
  updateDom();
  const removed = [...before].filter(([form]) => !form.isConnected).map(([, rect]) => rect);
  for (const [form, rect] of measureForms()) {
    const isUncovered = removed.some((other) => intersects(rect, other));
    if (isUncovered || hasMoved(before.get(form), rect)) guardForm(form);
  }
}
