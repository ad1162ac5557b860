// One student's source, and the program's output beside it.

// Gives each line an element, to be numbered. Done for a whole class, it would slow the opening.
function prepareSource(student) {
  if (student.isPrepared) return;
  student.isPrepared = true;
  for (const code of student.panel.querySelectorAll(".code")) {
    const lines = document.createDocumentFragment();
    for (const part of code.childNodes) {
      for (const text of part.textContent.split("\n").slice(0, -1)) {
        const line = part.nodeName === "MARK" ? part.cloneNode() : document.createElement("span");
        line.textContent = text;
        lines.append(line);
      }
    }
    code.replaceChildren(lines);
  }
  for (const turn of student.panel.querySelectorAll(".output mark")) turn.parentElement.scrollTop = turn.offsetTop - 40;
  const likeliest = student.panel.querySelector("button.line");
  if (likeliest) showLine(student.panel, likeliest.dataset);
}

function showLine(panel, place) {
  const listing = [...panel.querySelector(".source").children].find((it) => it.dataset.file === place.file);
  if (!listing) return;
  listing.open = true;
  listing.querySelector(".code").children[place.line - 1]?.scrollIntoView({ block: "center" });
}
