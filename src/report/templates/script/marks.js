// A student's marks and score, as the next run will have them.
//
// The page has no server to ask, so it adds typed marks to what `classroom/score` found without them. It decides
// no rule's points itself. The tests in `tests/cli` check its totals against those of the next run.
const rounded = (points) => Math.round(points * 100) / 100;
const pointFields = marksFile.fields.filter((field) => field.most !== null).map((field) => field.name);

// Reads "4", "4.5", "4,5" or "4.5/5" as replay does. Gives null for nothing, and NaN for the rest.
function readPoints(text, most) {
  if (text.trim() === "") return null;
  const number = (part) => {
    const isPlain = /^'?\+?(\d+[.,]?\d*|[.,]\d+)$/.test(part.trim()) && !/,\d{3}$/.test(part.trim());
    return isPlain ? Number(part.replace("'", "").replace(",", ".")) : NaN;
  };
  const [value, outOf = most, ...rest] = text.split("/").map(number);
  return value <= most && outOf === most && rest.length === 0 ? rounded(value) : NaN;
}

// An edit's value in its plainest form.
function plainValue({ value, outOf }) {
  const points = outOf == null ? null : readPoints(value, outOf);
  return points === null || Number.isNaN(points) ? value.trim() : String(points);
}

// What a box shows. It reads "8 or 5" where markers disagree, and "8 out of 10" where the maximum has changed.
function markOf(student, name) {
  const edit = unreadEdit(student, name);
  if (!edit) return inFile(student, name);
  const { most } = fields.get(name);
  const shown = (text, outOf) => (outOf === most || text === "" || text === "0" ? text : `${text} out of ${outOf}`);
  const own = shown(plainValue(edit), edit.outOf);
  const rivals = Object.entries(registerOf(student, name).standing)
    .filter(([id]) => !edit.replaces.includes(id))
    .map(([, value]) => shown(value.text, value.out_of))
    .filter((text) => text !== "" && text !== own);
  if (rivals.length === 0 && edit.outOf === most) return edit.value;
  return [own, ...rivals].filter((text) => text !== "").join(most === null ? "\n" : " or ");
}

const pointsOf = (student, name) => readPoints(markOf(student, name), fields.get(name).most);

// The marks that cannot count as they are.
const unsettledMarks = (student) => pointFields.filter((name) => Number.isNaN(pointsOf(student, name)));

// Those of them for which replay would refuse the file.
function badMarks(student) {
  const isBad = (edit) => edit?.outOf != null && Number.isNaN(readPoints(edit.value, edit.outOf));
  return pointFields.filter((name) => isBad(unreadEdit(student, name)));
}

function isOutdated(student) {
  const typedFor = unreadEdit(student, VERSION)?.value;
  return typedFor === undefined ? student.isOutdated : typedFor !== student.version;
}

// A failed check is a broken rule or a failed scenario. Giving it all its points overrules it.
function isOverruled(student, check) {
  return fields.has(check) && pointsOf(student, check) === fields.get(check).most;
}

function statusOf(student, isReviewed) {
  if (student.verdict === "pass") return "pass";
  if (student.verdict === "ungraded") return isReviewed ? "reviewed" : "needs review";
  const isCleared = !student.breaksDown && student.failedChecks.every((check) => isOverruled(student, check));
  return isCleared && isReviewed ? "reviewed" : "fail";
}

function currentScore(student) {
  if (!isUnsaved(student)) return { score: student.score, isFinal: student.isFinal, status: student.status };
  const given = (name) => (Number.isNaN(pointsOf(student, name)) ? null : pointsOf(student, name));
  if (given("score") !== null) {
    return { score: given("score"), isFinal: badMarks(student).length === 0, status: statusOf(student, true) };
  }
  // The full mark as it is shown stands for the unrounded weight.
  const exact = (name, points) => (points === fields.get(name).most ? fields.get(name).worth : (points ?? 0));
  const sum = (earned) => earned.reduce((total, [name, points]) => total + exact(name, points), 0);
  const unmarked = (earned) => Object.entries(earned).filter(([name]) => given(name) === null);
  const forRules = Math.max(sum(unmarked(student.rulesEarned)) - student.costs, 0);
  const byHand = sum(pointFields.map((name) => [name, given(name)]));
  const score = rounded(forRules + sum(unmarked(student.scenariosEarned)) + byHand);
  const areGiven = (names) => names.every((name) => given(name) !== null);
  const isReviewed = areGiven(student.toReview);
  const isFinal = isReviewed && areGiven(marksFile.rubricRows) && unsettledMarks(student).length === 0;
  return { score, isFinal, status: statusOf(student, isReviewed) };
}

function scoreWords({ score, isFinal }) {
  return score === null ? "" : `${score} / ${fields.get("score").most}${isFinal ? "" : " so far"}`;
}
