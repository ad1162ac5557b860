// Ties the page's events to their actions, and starts it. Without this script it can be read, but not marked.
function mark(marks) {
  setMarks(current, marks);
  updateForm(current);
  updateLine(current);
  updateProgress();
}

function markAndFill(marks) {
  mark(marks);
  fillForm(current);
}

function applyRuling(button, isForAll) {
  const { check } = button.closest("section").dataset;
  toggleRuling(isForAll ? studentsWhoFailed(check) : [current], check);
  fillForm(current);
  updateProgress();
}

document.addEventListener("keydown", (event) => {
  const action = event.isComposing ? null : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
document.addEventListener("click", ({ target }) => {
  if (target.matches(".save")) save();
  if (target.matches("button.line")) showLine(current.panel, target.dataset);
  if (target.matches(".ruling button")) applyRuling(target, target.matches(".excuse-all"));
  if (target.matches("#earlier-comments button")) {
    markAndFill([["comment", withOfferedLine(inputFor("comment").value, target.textContent)]]);
    focusOn(inputFor("comment"));
  }
});
form.addEventListener("input", ({ target }) => mark([[target.dataset.field, target.value]]));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("focusin", ({ target }) => remember("focus", { key: current?.key, field: target.dataset.field }));
byId("confirm").addEventListener("click", () => mark([]));
byId("give-all").addEventListener("click", () => {
  const blank = current.toReview.filter((name) => markOf(current, name).trim() === "");
  markAndFill(blank.map((name) => [name, String(fields.get(name).most)]));
  (marksFile.rubricRows.map(inputFor).find((input) => input.value === "") ?? form).focus();
});
byId("previous").addEventListener("click", () => goToNeighbour(-1));
byId("next").addEventListener("click", () => goToNeighbour(1));
byId("begin").addEventListener("click", () => {
  const isOpen = (student) => !currentScore(student).isFinal || isOutdated(student);
  goTo(listed().find(isOpen) ?? listed()[0] ?? null);
});
byId("find").addEventListener("input", arrange);
byId("show").addEventListener("change", arrange);
byId("order").addEventListener("change", arrange);
window.addEventListener("hashchange", followAddress);
// The same page in another tab.
window.addEventListener("storage", ({ key }) => {
  const student = students.find((one) => storageKey(one) === key);
  if (!student) return;
  loadEdits(student);
  updateLine(student);
  updateProgress();
  if (current) fillForm(current);
  else updateOverview(students);
});
window.addEventListener("beforeunload", (event) => {
  if (storageFailed && students.some(isUnsaved)) event.preventDefault();
});

const lastFocus = recall("focus");
// Soon after loading, a browser takes the focus away as it goes to whatever the address names.
window.addEventListener("load", () => {
  const refocus = () => current && !form.contains(document.activeElement) && resumeFocus(lastFocus);
  for (const milliseconds of [0, 50, 200, 500]) setTimeout(refocus, milliseconds);
});

students.forEach(loadEdits);
students.forEach(updateLine);
recall("controls")?.forEach((value, place) => (controls[place].value = value));
document.documentElement.classList.add("scripted");
byId("controls").hidden = byId("start").hidden = false;
updateOverview(students);
updateProgress();
arrange();
followAddress();
if (current) resumeFocus(lastFocus);
