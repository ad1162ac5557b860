// Writes the marks file, with each edit's word in its row's stamp: see `classroom/marks/stamp.rs`.

// FNV-1a, as in the stamp.
function hash(text) {
  const step = (sum, byte) => Math.imul(sum ^ byte, 0x01000193);
  return hex(new TextEncoder().encode(text).reduce(step, 0x811c9dc5));
}

function stampWith(stamp, tag, edit) {
  const outOf = edit.outOf == null ? "" : Math.round(edit.outOf * 100);
  const word = [tag, hash(plainValue(edit)), outOf, edit.id, ...edit.replaces].join("_");
  return [...stamp.split(" ").filter((other) => !other.startsWith(`${tag}_`)), word].join(" ");
}

function marksCsv(students) {
  const header = [...marksFile.header];
  const rows = marksFile.rows.map((row) => [...row]);
  const columns = new Map(marksFile.fields.map((field) => [field.name, field.column]));
  for (const student of students) {
    const row = rows[student.row];
    for (const name of unreadNames(student)) {
      const edit = student.edits.get(name);
      if (columns.get(name) === null) columns.set(name, header.push(guarded(name)) - 1);
      row[columns.get(name)] = guarded(edit.value.trim());
      row[marksFile.stampColumn] = stampWith(row[marksFile.stampColumn], fields.get(name).tag, edit);
    }
  }
  const quoted = (cell) => (/["\r\n,;\t|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const full = rows.map((row) => header.map((_, column) => row[column] ?? ""));
  const lines = [...marksFile.above, header, ...full].map((row) => row.map(quoted).join(marksFile.delimiter));
  const text = `${lines.join("\n")}\n`;
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

// A page cannot tell whether a download went through, so marks count as saved only once a run has read them.
function download(students) {
  students.forEach(loadEdits);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([marksCsv(students)], { type: "text/csv" }));
  link.download = "marks.csv";
  link.click();
  for (const student of students.filter(isUnsaved)) {
    for (const edit of student.edits.values()) edit.isDownloaded = true;
    storeEdits(student);
  }
  for (const place of document.querySelectorAll(".saved")) place.hidden = false;
}
