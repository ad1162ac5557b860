// The table of students: its lines, its filter and its order.
const table = byId("grid").tBodies[0];
const panels = document.querySelectorAll("aside");
const students = [...table.rows].map((line, place) => {
  return { ...JSON.parse(panels[place].dataset.marking), line, panel: panels[place] };
});
const STATUS_CLASSES = { pass: "pass", fail: "fail", "needs review": "review", reviewed: "reviewed" };
const controls = ["find", "show", "order"].map(byId);
let ordered = students;

const listed = () => ordered.filter((student) => !student.line.hidden);

function updateLine(student) {
  const now = currentScore(student);
  const { line, panel } = student;
  for (const [status, name] of Object.entries(STATUS_CLASSES)) line.classList.toggle(name, status === now.status);
  line.classList.toggle("open", !now.isFinal);
  line.classList.toggle("waiting", !now.isFinal && now.status !== "needs review");
  line.classList.toggle("unsettled", !now.isFinal && unsettledMarks(student).length > 0);
  line.classList.toggle("outdated", isOutdated(student));
  line.classList.toggle("edited", isUnsaved(student));
  for (const badge of [line, panel].map((part) => part.querySelector(".badge"))) {
    badge.className = `badge ${STATUS_CLASSES[now.status]}`;
    badge.textContent = now.status;
  }
  line.dataset.score = now.score ?? -1;
  line.querySelector(".number").textContent = scoreWords(now);
  line.querySelectorAll(".mark").forEach((cell, place) => {
    cell.replaceChildren(markOf(student, marksFile.rubricRows[place]) || element("i", {}, now.isFinal ? "" : "waiting"));
  });
  for (const cell of line.querySelectorAll("[data-check]")) {
    const overruled = isOverruled(student, cell.dataset.check);
    cell.className = overruled ? "overruled" : "broken";
    cell.title = `${cell.dataset.check}: ${overruled ? "overruled by you" : "broken"}`;
    cell.firstChild.textContent = overruled ? "○" : "✗";
  }
}

function updateProgress() {
  const final = students.length - withClass(students, "open").length;
  const unsaved = withClass(students, "edited").length;
  let words = `${final} of ${students.length} final${unsaved ? `, ${unsaved} not saved until replay reads the file` : ""}.`;
  if (storageFailed) words += " This browser keeps nothing over a reload, so save often.";
  for (const place of document.querySelectorAll(".progress")) place.textContent = words;
}

function arrange() {
  const plain = (text) => text.normalize().toLowerCase();
  const [words, kind, order] = controls.map((control) => control.value);
  for (const { line } of students) {
    const isKind = kind === "" || line.classList.contains(kind);
    line.hidden = !(isKind && plain(line.dataset.words).includes(plain(words.trim())));
  }
  const lowestFirst = (one, other) => one.line.dataset.score - other.line.dataset.score;
  ordered = order === "lowest" ? [...students].sort(lowestFirst) : students;
  table.append(...ordered.map((student) => student.line));
  byId("count").value = `${listed().length} of ${students.length}`;
  remember("controls", [words, kind, order]);
}
