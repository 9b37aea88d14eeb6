"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

const functions = data.functions.map(
  ([name, module, self, total, calls, file, lines], id) => ({
    id, name, self, total, calls, file, lines,
    module: baseName(data.modules[module].path),
  }),
);
let chosen = functions[0];

// The arcs at one end of a function, dearest first. One pass over the flat
// array is quicker than an index would be to build.
const CALLER = 0, CALLEE = 1;
function neighbours(f, side) {
  const arcs = data.arcs, found = [];
  for (let i = 0; i < arcs.length; i += 4)
    if (arcs[i + 1 - side] === f.id)
      found.push({ f: functions[arcs[i + side]], count: arcs[i + 2], cost: arcs[i + 3] });
  return found.sort((a, b) => b.cost - a.cost || b.count - a.count);
}

// Text

const commas = new Intl.NumberFormat("en-US").format;
const share = (cost) => (data.cost ? (100 * cost) / data.cost : 0);
const percent = (cost) => (cost ? share(cost).toFixed(1) + "%" : "");

function amount(cost) {
  const units = data.unit === "events" ? ["", "k", "M", "G", "T"] : ["ns", "us", "ms", "s"];
  for (; units.length > 1 && cost >= 999.5; cost /= 1000) units.shift();
  return cost ? `${Number(cost.toPrecision(3))} ${units[0]}` : "0";
}

// Strings among the children become text nodes, never markup.
function fill(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const bar = (tag, cost) =>
  html(tag, { class: "bar", style: `--share: ${share(cost)}%`, title: amount(cost) }, percent(cost));

// The table. Only the rows in view exist.

const ROW_HEIGHT = 24;
let sorted = functions, listed = functions;

function drawRows() {
  const scroller = byId("scroller");
  const first = Math.floor(scroller.scrollTop / ROW_HEIGHT);
  const count = Math.ceil(scroller.clientHeight / ROW_HEIGHT) + 1;
  byId("rows").replaceChildren(
    ...listed.slice(first, first + count).map((f, i) =>
      html(
        "a",
        {
          href: "#" + f.id,
          class: f === chosen ? "row chosen" : "row",
          style: `top: ${(first + i) * ROW_HEIGHT}px`,
        },
        bar("span", f.self),
        bar("span", f.total),
        html("span", {}, f.calls ? commas(f.calls) : ""),
        html("span", { title: f.name }, f.name),
      ),
    ),
  );
}

function search() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const text = (f) => (f.text ??= `${f.name} ${baseName(f.file)} ${f.module}`.toLowerCase());
  listed = sorted.filter((f) => words.every((word) => text(f).includes(word)));
  byId("matches").textContent = `${commas(listed.length)} of ${commas(functions.length)}`;
  byId("rows").style.height = listed.length * ROW_HEIGHT + "px";
  byId("scroller").scrollTop = 0;
  drawRows();
}

function sortBy(button) {
  const key = button.dataset.key;
  const order = -Number(button.dataset.order) || (key === "name" ? 1 : -1);
  for (const other of byId("columns").children) delete other.dataset.order;
  button.dataset.order = order;
  sorted = [...functions].sort((a, b) => order * ((a[key] > b[key]) - (a[key] < b[key])));
  search();
}

// The picture: the dearest callers and callees, two steps each way.

const PER_LAYER = 5, BOX_HEIGHT = 34, LAYER_HEIGHT = 56;

function nextLayer(layer, side, placed, edges) {
  const arcs = layer
    .flatMap((near) => neighbours(near, side).map((arc) => ({ ...arc, near })))
    .filter((arc) => !placed.has(arc.f))
    .sort((a, b) => b.cost - a.cost || b.count - a.count);
  const next = [...new Set(arcs.map((arc) => arc.f))].slice(0, PER_LAYER);
  const kept = arcs.filter((arc) => next.includes(arc.f));
  for (const arc of kept)
    edges.push({ ...arc, ends: side === CALLER ? [arc.f, arc.near] : [arc.near, arc.f] });
  next.forEach((f) => placed.add(f));
  // Near the function that leads to them, so that few edges cross.
  const anchor = (f) => layer.indexOf(kept.find((arc) => arc.f === f).near);
  return next.sort((a, b) => anchor(a) - anchor(b));
}

function drawBox(f, { x, y, width }) {
  const room = Math.floor(width / 7.2);
  const box = { x: x - width / 2, y, width, height: BOX_HEIGHT, rx: 5 };
  return svg(
    "a",
    { href: "#" + f.id, class: f === chosen ? "chosen" : "" },
    svg("title", {}, f.name),
    svg("rect", { ...box, class: "backing" }),
    svg("rect", { ...box, style: `fill: rgb(var(--heat) / ${0.7 * share(f.total)}%)` }),
    svg("text", { x, y: y + 15 }, f.name.length > room ? f.name.slice(0, room - 1) + "\u2026" : f.name),
    svg("text", { x, y: y + 28, class: "faint" },
      f.total ? percent(f.total) : f.calls ? commas(f.calls) + "\u00d7" : ""),
  );
}

function drawGraph() {
  const placed = new Set([chosen]), edges = [];
  const below = nextLayer([chosen], CALLEE, placed, edges);
  const above = nextLayer([chosen], CALLER, placed, edges);
  const layers = [
    nextLayer(above, CALLER, placed, edges), above, [chosen],
    below, nextLayer(below, CALLEE, placed, edges),
  ].filter((layer) => layer.length);

  const graph = byId("graph"), spots = new Map();
  layers.forEach((layer, row) => {
    const step = graph.clientWidth / layer.length;
    layer.forEach((f, i) =>
      spots.set(f, { x: step * (i + 0.5), y: 10 + row * LAYER_HEIGHT, width: Math.min(step - 12, 190) }),
    );
  });
  const drawEdge = ({ ends, count, cost }) => {
    const [from, to] = ends.map((f) => spots.get(f));
    const top = from.y + BOX_HEIGHT, middle = (top + to.y) / 2;
    return svg(
      "path",
      {
        d: `M${from.x} ${top} C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`,
        "stroke-width": 1 + share(cost) / 20,
      },
      svg("title", {}, commas(count) + " calls"),
    );
  };
  graph.style.height = (layers.length - 1) * LAYER_HEIGHT + BOX_HEIGHT + 20 + "px";
  graph.replaceChildren(...edges.map(drawEdge), ...[...spots].map(([f, spot]) => drawBox(f, spot)));
}

// The chosen function

const remark = (text) => html("tr", {}, html("td", { class: "faint", colspan: 4 }, text));

function drawNeighbours(table, arcs, shown = 200) {
  table.replaceChildren(
    ...arcs.slice(0, shown).map(({ f, count, cost }) =>
      html("tr", {}, bar("td", cost), html("td", {}, commas(count) + "\u00d7"),
        html("td", {}, html("a", { href: "#" + f.id, title: f.name }, f.name))),
    ),
  );
  if (!arcs.length) table.append(remark("None recorded"));
  if (arcs.length > shown) {
    const more = html("button", {}, `${commas(arcs.length - shown)} more`);
    more.onclick = () => drawNeighbours(table, arcs, 5 * shown);
    table.append(remark(more));
  }
}

function drawSource() {
  const table = byId("source");
  const hottest = chosen.lines.reduce((most, line) => Math.max(most, line[2]), 0);
  table.replaceChildren();
  chosen.lines.forEach(([line, text, cost, calls], i) => {
    if (i && line > chosen.lines[i - 1][0] + 1) table.append(remark("\u22ef"));
    table.append(
      html("tr", cost ? { style: `background: rgb(var(--heat) / ${8 + (37 * cost) / hottest}%)` } : {},
        html("td", { title: amount(cost) }, percent(cost)),
        html("td", { title: "Calls made" }, calls ? commas(calls) + "\u00d7" : ""),
        html("td", { class: "faint" }, String(line)),
        html("td", {}, text)),
    );
  });
  if (!chosen.lines.some((line) => line[1]))
    table.append(remark(chosen.file ? "The source file was not found" : "No debug information: compile with -g"));
}

function choose() {
  chosen = functions[Number(location.hash.slice(1))] ?? functions[0];
  byId("detail").hidden = !chosen;
  if (!chosen) return;
  byId("name").textContent = chosen.name;
  byId("place").textContent = [
    `${amount(chosen.self)} self`, `${amount(chosen.total)} total`,
    `${commas(chosen.calls)} calls`, chosen.module, baseName(chosen.file),
  ].filter(Boolean).join(" \u00b7 ");
  byId("place").title = chosen.file;
  byId("detail").scrollTop = 0;
  drawNeighbours(byId("callers"), neighbours(chosen, CALLER));
  drawNeighbours(byId("callees"), neighbours(chosen, CALLEE));
  drawSource();
  drawGraph();
  drawRows();
}

function onKey(event) {
  if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const row = listed.indexOf(chosen) + step, scroller = byId("scroller");
  if (!listed[row] || !byId("functions").contains(event.target)) return;
  event.preventDefault();
  const top = row * ROW_HEIGHT;
  scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, top + ROW_HEIGHT - scroller.clientHeight));
  location.replace("#" + listed[row].id);
}

document.title = baseName(data.program) + " profile";
byId("program").textContent = baseName(data.program);
byId("headline").textContent = [data.headline, ...data.cpus].join(" \u00b7 ");
byId("notes").append(...data.notes.map((note) => html("li", {}, note + ".")));
for (const button of byId("columns").children) button.onclick = () => sortBy(button);
byId("search").oninput = search;
byId("scroller").onscroll = drawRows;
// Rows are replaced as they scroll, so the keyboard must not stay on one.
byId("rows").onclick = () => byId("scroller").focus();
window.onhashchange = window.onresize = choose;
window.onkeydown = onKey;
sortBy(byId("columns").firstElementChild);
choose();
