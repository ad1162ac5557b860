// The first screen: how the class did, what it got wrong, and who needs the teacher.
const BARS = 10;
// A name for each group, and the class that its students' lines have in the table.
const NEEDS = [
  ["Needs review", "review"],
  ["A mark to settle", "unsettled"],
  ["Marked for an earlier version", "outdated"],
  ["Waiting for marks", "waiting"],
  ["Identical source", "identical"],
];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const withClass = (students, name) => students.filter((student) => student.line.classList.contains(name));

// In the words of the terminal's last line.
function updateHeadline(students) {
  const count = (name) => withClass(students, name).length;
  const ifAny = (before, name, words) => (count(name) > 0 ? `${before} ${count(name)} ${words}` : "");
  byId("headline").textContent = [
    `${students.length} submission${students.length === 1 ? "" : "s"}: ${count("pass")} pass, ${count("fail")} fail`,
    ifAny(",", "review", "needs review"),
    ifAny(",", "reviewed", "reviewed"),
    ifAny(";", "waiting", "waiting for marks"),
    ".",
  ].join("");
}

function updateSpread(students) {
  const { most } = fields.get("score");
  const scored = students.map(currentScore).filter(({ status }) => status !== "needs review");
  byId("spread").hidden = scored.length === 0 || most === 0;
  const barOf = ({ score }) => Math.min(Math.floor(rounded((score / most) * BARS * 100) / 100), BARS - 1);
  const bars = Array.from({ length: BARS }, (_, place) => scored.filter((one) => barOf(one) === place));
  const tallest = Math.max(...bars.map((bar) => bar.length), 1);
  const start = (place) => (place * 100) / BARS;
  const words = (bar, place) => `${bar.length} from ${start(place)}% to ${start(place + 1)}%`;
  const block = (className, count) => element("span", { className, style: `height: ${(count / tallest) * 6.5}rem` });
  const column = (bar, place) => {
    const final = bar.filter(({ isFinal }) => isFinal).length;
    const parts = [block("so-far", bar.length - final), block("final", final), element("small", {}, start(place))];
    return element("div", { title: words(bar, place) }, element("b", {}, bar.length || ""), ...parts);
  };
  const picture = byId("spread").firstElementChild;
  picture.replaceChildren(...bars.map(column));
  picture.ariaLabel = `Scores: ${bars.map(words).join(", ")}`;
  const scores = scored.map(({ score }) => score).sort((one, other) => one - other);
  const median = rounded((scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2);
  const pale = scored.some(({ isFinal }) => !isFinal) ? " Pale bars are not final." : "";
  byId("spread").lastElementChild.textContent = `Scores in percent. The median is ${median} of ${most}.${pale}`;
}

function updateMistakes(students) {
  const byAddress = new Map(students.map((student) => [`#${student.panel.id}`, student]));
  const counts = new Map();
  for (const mistake of byId("mistakes").children) {
    const { name } = mistake.dataset;
    const links = [...mistake.querySelectorAll("a")];
    for (const link of links) link.hidden = isOverruled(byAddress.get(link.getAttribute("href")), name);
    const count = links.filter((link) => !link.hidden).length;
    counts.set(name, count);
    mistake.hidden = count === 0;
    mistake.style.order = -count;
    mistake.querySelector("b").textContent = count;
    mistake.querySelector(".bar span").style.width = `${(count * 100) / students.length}%`;
  }
  byId("no-mistakes").hidden = [...counts.values()].some((count) => count > 0);
  for (const cell of document.querySelectorAll("tfoot td")) cell.textContent = counts.get(cell.dataset.name) ?? 0;
}

function updateNeeds(students) {
  const linkTo = ({ panel }) => element("a", { href: `#${panel.id}` }, panel.ariaLabel);
  const groups = NEEDS.flatMap(([title, name]) => {
    const group = withClass(students, name);
    const names = element("p", { className: "names" }, ...group.map(linkTo));
    return group.length === 0 ? [] : [element("h3", {}, `${title}: ${group.length}`), names];
  });
  byId("needs").lastElementChild.replaceChildren(...(groups.length > 0 ? groups : ["Nobody: every score is final."]));
  byId("needs").hidden = false;
}

function updateOverview(students) {
  for (const update of [updateHeadline, updateSpread, updateMistakes, updateNeeds]) update(students);
}
