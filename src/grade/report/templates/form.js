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
  byId("needs-score").hidden = !needsScore(student) || now.isFinal;
}

function focusOn(input) {
  if (byId("other-rules").contains(input)) byId("other-rules").open = true;
  input.focus();
  input.select();
}

// Done on first sight, since a whole class's line numbers would slow the page's opening.
function prepareSource(panel) {
  if (panel.querySelector(".numbers")) return;
  for (const code of panel.querySelectorAll(".code")) {
    const numbers = document.createElement("pre");
    const count = code.textContent.split("\n").length - 1;
    numbers.className = "numbers";
    numbers.ariaHidden = "true";
    numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
    code.before(numbers);
  }
  const likeliest = panel.querySelector("button.line");
  if (likeliest) showLine(panel, likeliest.dataset);
}

function showLine(panel, place) {
  const source = panel.querySelector(".source");
  const listing = [...source.children].find((child) => child.dataset.file === place.file);
  if (!listing) return;
  listing.open = true;
  const code = listing.querySelector(".code");
  const top = code.getBoundingClientRect().top - source.getBoundingClientRect().top;
  const lineHeight = parseFloat(getComputedStyle(code).lineHeight);
  source.scrollTop += top + place.line * lineHeight - source.clientHeight / 3;
}
