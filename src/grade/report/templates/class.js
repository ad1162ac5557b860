// The page works without this script, which adds filtering, ordering and the Escape key.
const byId = (id) => document.getElementById(id);
const body = byId("grid").tBodies[0];
const rows = [...body.rows];

function filter() {
  const words = byId("find").value.trim().toLowerCase();
  const kind = byId("show").value;
  for (const row of rows) {
    const isKind = kind === "" || row.classList.contains(kind);
    row.hidden = !(isKind && row.dataset.words.toLowerCase().includes(words));
  }
  byId("count").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function order() {
  const lowestFirst = (a, b) => a.dataset.score - b.dataset.score;
  body.append(...(byId("order").value === "lowest" ? [...rows].sort(lowestFirst) : rows));
}

byId("find").addEventListener("input", filter);
byId("show").addEventListener("change", filter);
byId("order").addEventListener("change", order);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") location.hash = "closed";
});
byId("controls").hidden = false;
filter();
