// The class: its table, moving from student to student, and the keys.
// Without this script the page can still be read, but not marked.
const table = byId("grid").tBodies[0];
const panels = document.querySelectorAll("aside");
const students = [...table.rows].map((line, place) => {
  return { ...JSON.parse(panels[place].dataset.marking), line, panel: panels[place] };
});
let ordered = students;
let current = null;
let scrolledTo = 0;
let hasSaved = false;

const listed = () => ordered.filter((student) => !student.line.hidden);

function updateLine(student) {
  const now = standing(student);
  const line = student.line;
  line.classList.toggle("open", !now.isFinal);
  line.classList.toggle("outdated", isOutdated(student));
  if (student.edits.size === 0) return;
  line.classList.add("edited");
  line.classList.toggle("waiting", !now.isFinal);
  line.dataset.score = now.score;
  line.querySelector(".number").textContent = scoreWords(now);
  line.querySelectorAll(".mark").forEach((cell, place) => {
    cell.textContent = markOf(student, file.rubricRows[place]);
  });
}

function updateProgress() {
  const final = students.filter((student) => !student.line.classList.contains("open")).length;
  const unsaved = students.filter(isUnsaved).length;
  let words = `${final} of ${students.length} final${unsaved ? `, ${unsaved} not saved` : ""}.`;
  if (storageFailed) words += " This browser keeps nothing over a reload, so save often.";
  for (const place of document.querySelectorAll(".progress")) place.textContent = words;
  const awaitsRun = unsaved === 0 && (hasSaved || students.some((student) => student.edits.size > 0));
  for (const place of document.querySelectorAll(".saved")) place.hidden = !awaitsRun;
}

function mark(marks) {
  setMarks(current, marks);
  updateForm(current);
  updateLine(current);
  updateProgress();
}

function show(student) {
  const last = current;
  if (student === last) return;
  current = student;
  if (last) last.panel.classList.remove("shown");
  else scrolledTo = window.scrollY;
  document.documentElement.classList.toggle("marking", student !== null);
  if (student === null) {
    window.scrollTo(0, scrolledTo);
    return last.line.querySelector("a").focus();
  }
  student.panel.classList.add("shown");
  fillForm(student);
  prepareSource(student);
  const all = listed();
  const place = all.indexOf(student);
  byId("position").textContent = place < 0 ? "" : `${place + 1} of ${all.length}`;
  byId("previous").disabled = place <= 0;
  byId("next").disabled = place === all.length - 1;
  focusOnFirst(student);
}

// The address follows, so that a reload comes back to the same student.
function goTo(student) {
  show(student);
  history.replaceState(null, "", `#${student?.panel.id ?? "closed"}`);
}

function followAddress() {
  const target = byId(decodeURIComponent(location.hash.slice(1)));
  show(students.find((student) => student.panel.contains(target)) ?? null);
  if (current && target !== current.panel) target.scrollIntoView();
}

function step(by) {
  const all = listed();
  const student = all[all.indexOf(current) + by];
  if (student) goTo(student);
  else if (by > 0) form.querySelector(".save").focus();
}

function nextMark(input) {
  if (badMark(current)) return focusOn(inputFor(badMark(current)));
  const main = mainInputs(current);
  const next = main.includes(input) && main[main.indexOf(input) + 1];
  if (next) focusOn(next);
  else step(1);
}

// replay would refuse a file with a bad mark, so that is shown instead.
function save() {
  const faulty = students.find(badMark);
  if (faulty) {
    goTo(faulty);
    return focusOn(inputFor(badMark(faulty)));
  }
  download(students);
  hasSaved = true;
  updateProgress();
}

function filter() {
  const plain = (text) => text.normalize().toLowerCase();
  const words = plain(byId("find").value.trim());
  const kind = byId("show").value;
  for (const { line } of students) {
    const isKind = kind === "" || line.classList.contains(kind);
    line.hidden = !(isKind && plain(line.dataset.words).includes(words));
  }
  byId("count").value = `${listed().length} of ${students.length}`;
}

function order() {
  const lowestFirst = (a, b) => a.line.dataset.score - b.line.dataset.score;
  ordered = byId("order").value === "lowest" ? [...students].sort(lowestFirst) : students;
  table.append(...ordered.map((student) => student.line));
}

function actionFor({ key, target, altKey, ctrlKey, metaKey }) {
  const isControl = ctrlKey || metaKey;
  const isTyping = inputs.includes(target);
  if (isControl && key === "s") return save;
  if (!current) return null;
  if (key === "Escape") return () => goTo(null);
  if (key === "Enter" && isControl) return () => step(1);
  if (key === "Enter" && target.matches("input")) return () => nextMark(target);
  const steps = altKey ? { ArrowDown: 1, ArrowUp: -1 } : { j: 1, k: -1, ArrowRight: 1, ArrowLeft: -1 };
  return steps[key] && !isControl && (altKey || !isTyping) ? () => step(steps[key]) : null;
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
});
form.addEventListener("input", ({ target }) => mark([[target.dataset.field, target.value]]));
form.addEventListener("submit", (event) => event.preventDefault());
byId("confirm").addEventListener("click", () => mark([]));
byId("give-all").addEventListener("click", () => {
  const blank = current.toReview.filter((rule) => markOf(current, rule).trim() === "");
  mark(blank.map((rule) => [rule, String(fields.get(rule).most)]));
  fillForm(current);
  const [row] = file.rubricRows;
  if (row) focusOn(inputFor(row));
  else current.panel.focus();
});
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("begin").addEventListener("click", () => {
  const isOpen = (student) => !standing(student).isFinal || isOutdated(student);
  goTo(listed().find(isOpen) ?? listed()[0] ?? null);
});
byId("find").addEventListener("input", filter);
byId("show").addEventListener("change", filter);
byId("order").addEventListener("change", order);
window.addEventListener("hashchange", followAddress);
// Soon after loading, a browser takes the focus away as it goes to whatever the address names.
window.addEventListener("load", () => {
  const refocus = () => current && document.activeElement === document.body && focusOnFirst(current);
  for (const milliseconds of [0, 50, 200, 500]) setTimeout(refocus, milliseconds);
});
// The same page in another tab.
window.addEventListener("storage", ({ key }) => {
  const student = students.find((one) => storageKey(one) === key);
  if (!student) return;
  loadEdits(student);
  updateLine(student);
  updateProgress();
  if (student === current) fillForm(student);
});
window.addEventListener("beforeunload", (event) => {
  if (storageFailed && students.some(isUnsaved)) event.preventDefault();
});

for (const student of students) {
  loadEdits(student);
  storeEdits(student);
  updateLine(student);
}
document.documentElement.classList.add("scripted");
byId("controls").hidden = byId("start").hidden = false;
updateProgress();
filter();
followAddress();
