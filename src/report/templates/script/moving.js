// Moving between the class and its students, and from box to box.
let current = null;
let scrolledTo = 0;

function show(student) {
  const last = current;
  if (student === last) return;
  current = student;
  if (last) last.panel.classList.remove("shown");
  else scrolledTo = window.scrollY;
  document.documentElement.classList.toggle("marking", student !== null);
  if (student === null) {
    updateOverview(students);
    arrange();
    window.scrollTo(0, scrolledTo);
    return last.line.querySelector("a").focus({ preventScroll: true });
  }
  student.panel.classList.add("shown");
  fillForm(student);
  prepareSource(student);
  const all = listed();
  const place = all.indexOf(student);
  byId("position").textContent = place < 0 ? "" : `${place + 1} of ${all.length}`;
  byId("previous").disabled = place <= 0;
  byId("next").disabled = place === all.length - 1;
  focusOnFirstEmpty(student);
}

// The address follows, so that a reload comes back to the same student, and Back to the class.
function goTo(student) {
  const address = `#${student?.panel.id ?? "closed"}`;
  if (current && student) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  show(student);
}

function followAddress() {
  const target = byId(decodeURIComponent(location.hash.slice(1)));
  show(students.find((student) => student.panel.contains(target)) ?? null);
  if (current && target !== current.panel) target.scrollIntoView();
}

// After a reload, typing goes on in the box that it was in.
function resumeFocus(last) {
  if (last?.key === current.key && inputFor(last.field)) focusOn(inputFor(last.field), true);
  else focusOnFirstEmpty(current);
}

function goToNeighbour(by) {
  const all = listed();
  const student = all[all.indexOf(current) + by];
  if (student) goTo(student);
  else if (by > 0) form.querySelector(".save").focus();
}

// From outside a box, the focus stays outside, so that the same key moves on again.
function browse(by) {
  goToNeighbour(by);
  form.focus();
}

function nextBox(input) {
  if (badMarks(current).includes(input.dataset.field)) return focusOn(input);
  const main = mainInputs(current);
  const rules = [...byId("other-rules").querySelectorAll("input")];
  const boxes = [main, rules].find((list) => list.includes(input)) ?? [];
  focusOn(boxes[boxes.indexOf(input) + 1] ?? inputFor("comment"));
}

// replay would refuse a file with a bad mark, so that is shown instead.
function save() {
  const faulty = students.find((student) => badMarks(student).length > 0);
  if (!faulty) return download(students);
  goTo(faulty);
  focusOn(inputFor(badMarks(faulty)[0]));
}

function actionFor({ key, target, altKey, ctrlKey, metaKey }) {
  const isControl = ctrlKey || metaKey;
  if (isControl && key === "s") return save;
  if (!current) return null;
  if (key === "Escape") return () => goTo(null);
  if (key === "Enter" && (isControl || (target.matches("textarea") && target.value === ""))) return () => goToNeighbour(1);
  if (key === "Enter" && target.matches("input")) return () => nextBox(target);
  const by = (altKey ? { ArrowDown: 1, ArrowUp: -1 } : { j: 1, k: -1, ArrowRight: 1, ArrowLeft: -1 })[key];
  if (!by || isControl) return null;
  if (altKey) return () => goToNeighbour(by);
  return inputs.includes(target) ? null : () => browse(by);
}
