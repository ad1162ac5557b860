// What has been typed on this page, kept in the browser's storage, which all its tabs share.
//
// An edit is an entry as in `classroom/marks/register.rs`: a value, an id, and the ids that it replaces.
// None is ever deleted, since an older tab may still need it. A page ignores those that its run has read.
const byId = (id) => document.getElementById(id);
const marksFile = JSON.parse(byId("marks-file").textContent);
const fields = new Map(marksFile.fields.map((field) => [field.name, field]));
const VERSION = "marked_version";
let storageFailed = false;

const storageKey = (student) => `replay:${marksFile.id}:${student.key}`;
const hex = (number) => (number >>> 0).toString(16).padStart(8, "0");
const newId = () => hex(crypto.getRandomValues(new Uint32Array(1))[0]);

// An apostrophe keeps a spreadsheet from running text as a formula, and replay takes it off again.
const guarded = (text) => text.replace(/(^|;)(?=[\s"]*[-=+@＝＋－＠])/g, "$1'");
const unguarded = (text) => text.replace(/(^|;)'(?=[\s"]*[-=+@＝＋－＠])/g, "$1");

function inFile(student, name) {
  return unguarded((marksFile.rows[student.row][fields.get(name)?.column] ?? "").trim());
}

// The entries for one mark that replay had read when it wrote this page.
function registerOf(student, name) {
  return student.registers[fields.get(name)?.tag] ?? { standing: {}, replaced: [] };
}

function idsRead(student, name) {
  const { standing, replaced } = registerOf(student, name);
  return [...Object.keys(standing), ...replaced];
}

// The edit of a mark, unless replay has read it or the rubric has lost the mark.
function unreadEdit(student, name) {
  const edit = student.edits.get(name);
  return edit && fields.has(name) && !idsRead(student, name).includes(edit.id) ? edit : null;
}

const unreadNames = (student) => [...student.edits.keys()].filter((name) => unreadEdit(student, name));
const isUnsaved = (student) => unreadNames(student).length > 0;

// The first format had no ids: only the value, the file's cell when it was typed, and whether it was saved.
function fromFirstFormat(student, name, { value, base, isSaved }) {
  const cell = inFile(student, name);
  if (cell === value.trim() || (isSaved && cell !== base)) return null;
  const replaces = cell === base ? idsRead(student, name) : [];
  return { value, id: newId(), replaces, outOf: fields.get(name)?.most, isDownloaded: false };
}

function loadEdits(student) {
  student.edits ??= new Map();
  // Storage that has failed holds less than this page does.
  if (storageFailed) return;
  try {
    const stored = JSON.parse(localStorage.getItem(storageKey(student)) ?? "[]");
    const edits = stored.map(([name, edit]) => [name, edit.id ? edit : fromFirstFormat(student, name, edit)]);
    student.edits = new Map(edits.filter(([, edit]) => edit));
    if (stored.some(([, edit]) => !edit.id)) storeEdits(student);
  } catch {
    storageFailed = true;
  }
}

function storeEdits(student) {
  try {
    localStorage.setItem(storageKey(student), JSON.stringify([...student.edits]));
  } catch {
    storageFailed = true;
  }
}

function setMark(student, name, value) {
  const last = student.edits.get(name);
  const replaces = new Set([...idsRead(student, name), ...(last?.replaces ?? [])]);
  // An edit that no file holds can simply be changed, so that keystrokes do not pile up.
  const isOnlyHere = last && !last.isDownloaded && !replaces.has(last.id);
  if (last && !isOnlyHere) replaces.add(last.id);
  const id = isOnlyHere ? last.id : newId();
  student.edits.set(name, { value, id, replaces: [...replaces], outOf: fields.get(name).most, isDownloaded: false });
  if (value.trim() === "" && replaces.size === 0) student.edits.delete(name);
}

// Whoever marks a submission has seen this version of it.
function setMarks(student, marks) {
  loadEdits(student);
  for (const [name, value] of marks) setMark(student, name, value);
  if ((unreadEdit(student, VERSION)?.value ?? inFile(student, VERSION)) !== student.version) {
    setMark(student, VERSION, student.version);
  }
  storeEdits(student);
}

// What one tab remembers over a reload. Without storage it remembers nothing, which is no harm.
function remember(name, value) {
  try {
    sessionStorage.setItem(`replay:${marksFile.id}:${name}`, JSON.stringify(value));
  } catch {
    return;
  }
}

function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`replay:${marksFile.id}:${name}`));
  } catch {
    return null;
  }
}
