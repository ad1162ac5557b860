// One student's panel: the form, and the source beside it.
const form = byId("marks");
const inputs = [...form.querySelectorAll("[data-field]")];
const ruleInputs = [...byId("other-rules").querySelectorAll("input")];
const inputFor = (name) => inputs.find((input) => input.dataset.field === name);
const needsScore = (student) => student.toReview.length === ruleInputs.length;

function scoreWords({ score, isFinal }) {
  return score === null ? "" : `${score} / ${fields.get("score").most}${isFinal ? "" : " so far"}`;
}

// The fields that this student's score waits for, in the order that Enter goes through them.
function mainInputs(student) {
  return (needsScore(student) ? ["score"] : [...student.toReview, ...file.rubricRows]).map(inputFor);
}

function fillForm(student) {
  student.panel.append(form);
  const toDecide = needsScore(student) ? [] : student.toReview;
  for (const input of ruleInputs) {
    const isOpen = toDecide.includes(input.dataset.field);
    byId(isOpen ? "to-review" : "other-rules").querySelector("div").append(input.parentElement);
    input.placeholder = isOpen ? "" : (student.earned[input.dataset.field] ?? "");
  }
  for (const input of inputs) input.value = markOf(student, input.dataset.field);
  byId(needsScore(student) ? "other-rules" : "to-review").append(byId("give-all"));
  byId("give-all").hidden = student.toReview.length === 0;
  byId("to-review").hidden = toDecide.length === 0;
  byId("other-rules").open = ruleInputs.some((it) => it.value && !toDecide.includes(it.dataset.field));
  updateForm(student);
}

function updateForm(student) {
  const bad = badMark(student);
  const complaint = bad ? `${bad} must be empty, or a number from 0 to ${fields.get(bad).most}.` : "";
  for (const input of inputs) input.setCustomValidity(input.dataset.field === bad ? complaint : "");
  const now = standing(student);
  byId("trouble").textContent = complaint;
  byId("trouble").hidden = !bad;
  byId("total").value = scoreWords(now) || "No score yet";
  byId("outdated").hidden = !isOutdated(student);
  // They count for nothing beside a whole score, and would draw their marks into its field.
  const isMarked = (input) => input.value !== "";
  const parts = [...ruleInputs, ...file.rubricRows.map(inputFor)];
  byId("rubric-rows").hidden = needsScore(student) && !parts.some(isMarked);
  byId("screen-remarks").textContent = student.screenRemarks.join(" ");
  byId("screen-remarks").hidden = student.screenRemarks.length === 0;
  byId("needs-score").hidden = !needsScore(student) || now.isFinal;
}

function focusOn(input) {
  if (byId("other-rules").contains(input)) byId("other-rules").open = true;
  input.focus();
  input.select();
}

function focusOnFirst(student) {
  const [first] = mainInputs(student);
  if (first) focusOn(first);
  else student.panel.focus();
}

// Gives each line an element, to be numbered. Done for a whole class, it would slow the opening.
function prepareSource(student) {
  if (student.isPrepared) return;
  student.isPrepared = true;
  for (const code of student.panel.querySelectorAll(".code")) {
    const lines = document.createDocumentFragment();
    for (const stretch of code.childNodes) {
      for (const text of stretch.textContent.split("\n").slice(0, -1)) {
        const line = stretch.nodeName === "MARK" ? stretch.cloneNode() : document.createElement("span");
        line.textContent = text;
        lines.append(line);
      }
    }
    code.replaceChildren(lines);
  }
  const likeliest = student.panel.querySelector("button.line");
  if (likeliest) showLine(student.panel, likeliest.dataset);
}

function showLine(panel, place) {
  const listing = [...panel.querySelector(".source").children].find((it) => it.dataset.file === place.file);
  if (!listing) return;
  listing.open = true;
  listing.querySelector(".code").children[place.line - 1]?.scrollIntoView({ block: "center" });
}
