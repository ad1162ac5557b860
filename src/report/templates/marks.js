// The marks: the file as it was when the page was written, and what has been typed since.
// Typing is kept in the browser's storage until a later page finds it in the file.
const byId = (id) => document.getElementById(id);
const file = JSON.parse(byId("marks-file").textContent);
const fields = new Map(file.fields.map((field) => [field.name, field]));
const VERSION = "marked_version";
let storageFailed = false;

const storageKey = (student) => `replay:${file.id}:${student.key}`;

// An apostrophe keeps a spreadsheet from running text as a formula, and replay takes it off again.
const guarded = (text) => text.replace(/(^|;)(?=[\s"]*[-=+@＝＋－＠])/g, "$1'");
const unguarded = (text) => text.replace(/(^|;)'(?=[\s"]*[-=+@＝＋－＠])/g, "$1");

function inFile(student, name) {
  return unguarded((file.rows[student.row][fields.get(name)?.column] ?? "").trim());
}

// An edit is its value, the file's cell when it was typed, and whether it has been saved.
function loadEdits(student) {
  student.edits = new Map();
  try {
    for (const [name, edit] of JSON.parse(localStorage.getItem(storageKey(student)) ?? "[]")) {
      const cell = inFile(student, name);
      const hasFileMovedOn = edit.isSaved && cell !== edit.base;
      if (cell !== edit.value.trim() && !hasFileMovedOn) student.edits.set(name, edit);
    }
  } catch {
    storageFailed = true;
  }
}

function storeEdits(student) {
  try {
    if (student.edits.size === 0) localStorage.removeItem(storageKey(student));
    else localStorage.setItem(storageKey(student), JSON.stringify([...student.edits]));
  } catch {
    storageFailed = true;
  }
}

function markOf(student, name) {
  return student.edits.get(name)?.value ?? inFile(student, name);
}

// Whoever marks a submission has seen this version of it.
function setMarks(student, marks) {
  for (const [name, value] of [...marks, [VERSION, student.version]]) {
    student.edits.set(name, { value, base: inFile(student, name), isSaved: false });
  }
  storeEdits(student);
}

// Reads "4", "4.5", "4,5" or "4.5/5" as replay does. Gives null for nothing, and NaN for the rest.
function pointsOf(student, name) {
  const text = markOf(student, name).trim();
  if (text === "") return null;
  const number = (part) => {
    const isPlain = /^'?\+?(\d+[.,]?\d*|[.,]\d+)$/.test(part.trim()) && !/,\d{3}$/.test(part.trim());
    return isPlain ? Number(part.replace("'", "").replace(",", ".")) : NaN;
  };
  const most = fields.get(name).most;
  const [value, outOf = most, ...rest] = text.split("/").map(number);
  return value <= most && outOf === most && rest.length === 0 ? value : NaN;
}

function badMark(student) {
  const isBad = (name) => fields.get(name)?.most != null && Number.isNaN(pointsOf(student, name));
  return [...student.edits.keys()].find(isBad);
}

function isOutdated(student) {
  const typedFor = student.edits.get(VERSION)?.value;
  return typedFor === undefined ? student.isOutdated : typedFor !== student.version;
}

// The score as the next run will have it.
function standing(student) {
  if (student.edits.size === 0) return { score: student.score, isFinal: student.isFinal };
  const given = (name) => (Number.isNaN(pointsOf(student, name)) ? null : pointsOf(student, name));
  if (given("score") !== null) return { score: given("score"), isFinal: true };
  let score = -student.costs;
  for (const [rule, earned] of Object.entries(student.earned)) {
    const points = given(rule) ?? earned;
    // The full mark as it is shown stands for the unrounded weight.
    score += points === fields.get(rule).most ? file.weights[rule] : points;
  }
  score = file.rubricRows.reduce((sum, row) => sum + given(row), Math.max(score, 0));
  const isFinal = [...student.toReview, ...file.rubricRows].every((name) => given(name) !== null);
  return { score: Math.round(score * 100) / 100, isFinal };
}

function marksCsv(students) {
  const header = [...file.header];
  const rows = file.rows.map((row) => [...row]);
  const columns = new Map(file.fields.map((field) => [field.name, field.column]));
  for (const student of students) {
    for (const [name, edit] of student.edits) {
      // The rubric may have lost a row since this was typed.
      if (!columns.has(name)) continue;
      if (columns.get(name) === null) columns.set(name, header.push(name) - 1);
      rows[student.row][columns.get(name)] = guarded(edit.value.trim());
    }
  }
  const quoted = (cell) => (/["\r\n,;\t|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const full = rows.map((row) => header.map((_, column) => row[column] ?? ""));
  const lines = [...file.above, header, ...full].map((row) => row.map(quoted).join(file.delimiter));
  const text = `${lines.join("\n")}\n`;
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

function download(students) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([marksCsv(students)], { type: "text/csv" }));
  link.download = "marks.csv";
  link.click();
  for (const student of students) {
    for (const edit of student.edits.values()) edit.isSaved = true;
    storeEdits(student);
  }
}

const isUnsaved = (student) => [...student.edits.values()].some((edit) => !edit.isSaved);
