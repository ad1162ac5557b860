// One student's form, and the rulings on that student's mistakes.
// More would push the Save button off a laptop's screen.
const COMMENTS_OFFERED = 5;
const form = byId("marks");
const inputs = [...form.querySelectorAll("[data-field]")];
const ruleInputs = [...byId("other-rules").querySelectorAll("input")];
const inputFor = (name) => inputs.find((input) => input.dataset.field === name);
const needsScore = (student) => student.toReview.length === ruleInputs.length;
const studentsWhoFailed = (check) => students.filter((student) => student.failedChecks.includes(check));

// The fields that this student's score waits for, in the order that Enter goes through them.
function mainInputs(student) {
  return (needsScore(student) ? ["score"] : [...student.toReview, ...marksFile.rubricRows]).map(inputFor);
}

function fillForm(student) {
  // Moving it would take the focus away.
  if (form.parentElement !== student.panel) placeForm(student);
  for (const input of inputs) {
    const value = markOf(student, input.dataset.field);
    if (input.value !== value) input.value = value;
  }
  byId("other-rules").open = ruleInputs.some((input) => input.value && byId("other-rules").contains(input));
  updateForm(student);
}

function placeForm(student) {
  student.panel.append(form);
  const toDecide = needsScore(student) ? [] : student.toReview;
  const earned = { ...student.rulesEarned, ...student.scenariosEarned };
  for (const input of ruleInputs) {
    const isOpen = toDecide.includes(input.dataset.field);
    byId(isOpen ? "to-review" : "other-rules").querySelector("div").append(input.parentElement);
    input.placeholder = isOpen ? "" : (earned[input.dataset.field] ?? "");
  }
  byId(needsScore(student) ? "other-rules" : "to-review").append(byId("give-all"));
  byId("give-all").hidden = student.toReview.length === 0;
  byId("to-review").hidden = toDecide.length === 0;
  byId("screen-remarks").textContent = student.screenRemarks.join(" ");
  byId("screen-remarks").hidden = student.screenRemarks.length === 0;
}

function complaintAbout(student, name) {
  const { most } = fields.get(name);
  if (badMarks(student).includes(name)) return `${name} must be empty, or a number from 0 to ${most}.`;
  return `${name} was marked ${markOf(student, name)}. Type the one mark that counts, out of ${most}.`;
}

function updateForm(student) {
  const complaints = new Map(unsettledMarks(student).map((name) => [name, complaintAbout(student, name)]));
  for (const input of inputs) input.setCustomValidity(complaints.get(input.dataset.field) ?? "");
  const now = currentScore(student);
  byId("trouble").textContent = [...complaints.values()].join("\n");
  byId("trouble").hidden = complaints.size === 0;
  byId("total").value = scoreWords(now) || "No score yet";
  byId("outdated").hidden = !isOutdated(student);
  // They count for nothing beside a whole score, and would draw their marks into its field.
  const parts = [...ruleInputs, ...marksFile.rubricRows.map(inputFor)];
  byId("rubric-rows").hidden = needsScore(student) && parts.every((input) => input.value === "");
  byId("needs-score").hidden = !needsScore(student) || now.isFinal;
  updateRulings(student);
  offerComments(student);
}

function updateRulings(student) {
  const markable = (selector) => [...student.panel.querySelectorAll(selector)].filter((it) => fields.has(it.dataset.check));
  for (const section of markable("section[data-check]")) {
    const { check } = section.dataset;
    const [forOne, forAll] = section.querySelectorAll(".ruling button");
    const failing = studentsWhoFailed(check);
    const isExcusedForAll = failing.every((one) => isOverruled(one, check));
    section.classList.toggle("excused", isOverruled(student, check));
    forOne.hidden = false;
    forOne.textContent = isOverruled(student, check) ? "Count it again" : "Excuse it";
    forAll.hidden = failing.length === 1;
    forAll.textContent = `${isExcusedForAll ? "Count it again" : "Excuse it"} for all ${failing.length} who made it`;
  }
  for (const row of markable("tr[data-check]")) {
    const { check } = row.dataset;
    row.className = isOverruled(student, check) ? "is-overruled" : "is-broken";
    row.cells[1].textContent = isOverruled(student, check) ? "overruled by the teacher" : "broken";
    row.cells[3].textContent = `${pointsOf(student, check) || 0} / ${fields.get(check).most}`;
  }
}

// Excuses the failed check for all these students, or counts it again if it is excused for all already.
function toggleRuling(failing, check) {
  const isExcused = failing.every((one) => isOverruled(one, check));
  for (const one of failing) {
    setMarks(one, [[check, isExcused ? "" : String(fields.get(check).most)]]);
    updateLine(one);
  }
}

// Lines of other students' comments. Those that match the typing come first, then those for a like mistake.
function offerComments(student) {
  const linesOf = (one) => markOf(one, "comment").split("\n").map((line) => line.trim());
  const own = linesOf(student);
  const typed = own.at(-1).toLowerCase();
  const uses = new Map();
  for (const other of students.filter((one) => one !== student)) {
    const weight = other.failedChecks.some((check) => student.failedChecks.includes(check)) ? students.length : 1;
    for (const line of linesOf(other)) uses.set(line, (uses.get(line) ?? 0) + weight);
  }
  const matches = (line) => Number(line.toLowerCase().includes(typed));
  const lines = [...uses.keys()].filter((line) => line !== "" && !own.includes(line));
  lines.sort((one, other) => matches(other) - matches(one) || uses.get(other) - uses.get(one));
  const buttons = lines.slice(0, COMMENTS_OFFERED).map((line) => element("button", { type: "button", title: line }, line));
  byId("earlier-comments").lastElementChild.replaceChildren(...buttons);
  byId("earlier-comments").hidden = lines.length === 0;
}

// The offered line takes the place of a last line that began it.
function withOfferedLine(comment, line) {
  const lines = comment.split("\n");
  if (line.toLowerCase().startsWith(lines.at(-1).trim().toLowerCase())) lines.pop();
  return [...lines, line].join("\n");
}

// A mark is selected, to be typed over. A comment is added to.
function focusOn(input, isResumed = false) {
  if (byId("other-rules").contains(input)) byId("other-rules").open = true;
  input.focus();
  if (isResumed || input.matches("textarea")) input.setSelectionRange(input.value.length, input.value.length);
  else input.select();
}

// Coming to a student must never put a given mark under the next key.
function focusOnFirstEmpty(student) {
  const empty = mainInputs(student).find((input) => input.value === "");
  (empty ?? form).focus();
}
