"use strict";

const ROWS_AT_ONCE = 100;
const HUES = [205, 35, 140, 320, 265, 0, 175, 65];

const byId = (id) => document.getElementById(id);
const lexicon = JSON.parse(byId("lexicon").textContent);
const packs = document.querySelectorAll(".pack");
const verbs = new Map(lexicon.verbs.map((verb) => [verb.name, verb]));
const frames = new Map(lexicon.frames.map((frame) => [frame.name, { ...frame, senses: [] }]));
for (const verb of verbs.values()) {
  for (const sense of verb.senses) {
    sense.verb = verb.name;
    frames.get(sense.frame)?.senses.push(sense);
  }
}

// Every string becomes a text node, so nothing that a user wrote is read as markup.
function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

const distinct = (items) => [...new Set(items.filter(Boolean))];
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const joined = (nodes, mark) => nodes.flatMap((node, at) => (at ? [mark, node] : [node]));
const native = (text) => make("bdi", { lang: lexicon.language }, text);
const muted = (...children) => make("span", { className: "muted" }, children);
const badge = (text) => [" ", make("span", { className: "badge" }, text)];
const prose = (text) => text && make("p", { className: "prose", dir: "auto" }, text);
const address = (kind, name) => `#${kind}/${encodeURIComponent(name)}`;
const frameLink = (name) => (frames.has(name) ? make("a", { href: address("frame", name) }, name) : name);

function table(headings, rows) {
  const row = (tag, cells) => make("tr", {}, cells.map((cell) => make(tag, {}, cell)));
  return rows.length && make("table", {}, row("th", headings), rows.map((cells) => row("td", cells)));
}

// The entries

// The FEs that a frame's entry spells out: core ones, own ones, and those that a case takes.
function mainElements(frame) {
  const used = new Set(frame.senses.flatMap((sense) => sense.roles.map(([, element]) => element)));
  return frame.elements.filter(([name, type, own]) => own || used.has(name) || type.startsWith("Core"));
}

function coloured(frameName, element, ...children) {
  const frame = frames.get(frameName);
  frame.byColour ??= distinct([...mainElements(frame), ...frame.elements].map(([name]) => name));
  const place = frame.byColour.indexOf(element);
  const node = make("span", { className: "element" }, children);
  node.style.setProperty("--hue", HUES[place % HUES.length]);
  return node;
}

function sentence(example, frame) {
  const pieces = example.pieces.map(([text, label]) => {
    if (label === 1) return make("b", { className: "target" }, text);
    return label ? coloured(frame, label, text, make("small", { lang: "en" }, label)) : text;
  });
  const remarks = [
    example.starred && "★",
    example.by.length && `✓ Checked by ${example.by.join(", ")}`,
    ...Object.entries(example.absent).map(([element, why]) => `${element}: ${why}`),
    example.source,
  ];
  const text = make("p", { lang: lexicon.language, dir: "auto" }, pieces);
  return make("div", { className: "sentence" }, text, muted(distinct(remarks).join(" · ")));
}

function valence(pattern, frame) {
  const units = pattern.units.map(([name, how]) => coloured(frame, name, name, make("small", {}, how)));
  const voice = pattern.voice !== "active" && badge(pattern.voice);
  const example = sentence(pattern.example, frame);
  return make("div", { className: "pattern" }, `${pattern.count} × `, joined(units, " "), voice, example);
}

async function sentencesOf({ sentences }) {
  if (!sentences) return { examples: [], patterns: [] };
  const [pack, place] = sentences;
  const bytes = Uint8Array.from(atob(packs[pack].textContent), (letter) => letter.charCodeAt(0));
  const unpacked = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(unpacked).json())[place];
}

async function senseSection(sense) {
  const { frame } = sense;
  const { examples, patterns } = await sentencesOf(sense);
  const roles = sense.roles.map(([slot, element, fillers]) => [
    slot,
    element ? coloured(frame, element, element) : "–",
    joined(fillers.map(native), ", "),
  ]);
  const decisions = sense.by.map(([annotator, day, note]) => [
    make("p", { className: "muted" }, `${frame ? "Approved" : "Decided"} by `, make("bdi", {}, annotator), `, ${day}`),
    prose(note),
  ]);
  return make(
    "section",
    {},
    make(
      "h3",
      {},
      frame ? [frameLink(frame), badge(`${sense.match} match`)] : "No frame fits",
      frames.get(frame)?.own && badge("own frame"),
      " ",
      muted(native(sense.id), ` · ${counted(sense.uses, "use")}`),
    ),
    table(["Case", "FE", "Commonest words"], roles),
    examples.map((example) => sentence(example, frame)),
    patterns.length &&
      make("details", {}, make("summary", {}, "Valence patterns"), patterns.map((each) => valence(each, frame))),
    decisions,
  );
}

async function verbEntry(verb) {
  const readings = verb.readings.filter((reading) => reading !== verb.name).join(", ");
  const sections = await Promise.all(verb.senses.map(senseSection));
  return [make("h2", {}, native(verb.name), " ", muted(native(readings))), sections];
}

function frameEntry(frame) {
  const main = mainElements(frame);
  const elements = main.map(([name, type, own, inherits, definition]) => [
    coloured(frame.name, name, name),
    [muted(type, inherits && `, from ${frame.parent}.${inherits}`), own && !frame.own && badge("own FE"), " ", definition],
  ]);
  const others = frame.elements.filter((each) => !main.includes(each)).map(([name]) => name);
  const senses = frame.senses.map((sense) => {
    const roles = sense.roles.filter(([, element]) => element);
    const shown = roles.map(([slot, name, [word]]) =>
      coloured(frame.name, name, native(word), make("small", {}, `${slot} ${name}`)),
    );
    return [make("a", { href: address("verb", sense.verb) }, native(sense.verb)), joined(shown, " ")];
  });
  return [
    make("h2", {}, frame.name, frame.own && badge("own frame")),
    frame.parent && make("p", {}, "Inherits from ", frameLink(frame.parent)),
    prose(frame.definition),
    make(
      "section",
      {},
      make("h3", {}, "Frame elements"),
      table([], elements),
      others.length && make("p", { className: "muted" }, `Others: ${others.join(", ")}`),
    ),
    make("section", {}, make("h3", {}, counted(senses.length, "sense")), table([], senses)),
  ];
}

// The index

const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("_", " ")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

const KINDS = {
  verb: {
    entries: verbs,
    draw: verbEntry,
    names: (verb) => [verb.name, ...verb.readings],
    words: (verb) => verb.senses.map((sense) => [sense.frame, sense.roles.map((role) => role.slice(1)), sense.by]),
    row: (verb) => [native(verb.name), muted(distinct(verb.senses.map((sense) => sense.frame)).join(", "))],
  },
  frame: {
    entries: frames,
    draw: frameEntry,
    names: (frame) => [frame.name],
    words: (frame) => [frame.definition, frame.elements.map(([name]) => name), frame.senses.map((sense) => sense.verb)],
    row: (frame) => [frame.name, muted(native(distinct(frame.senses.map((sense) => sense.verb)).slice(0, 12).join(", ")))],
  },
};
let listed = "verb";
let matches = {};

function searchText(kind, entry) {
  return (entry.searched ??= {
    names: folded(`\n${kind.names(entry).join("\n")}\n`),
    words: folded(kind.words(entry).join()),
  });
}

// A whole name comes first, then the start of a name, a part of one, and any other word.
function find(kind, query) {
  if (!query) return [...kind.entries.values()];
  const tiers = [[], [], [], []];
  const terms = query.split(/\s+/);
  for (const entry of kind.entries.values()) {
    const { names, words } = searchText(kind, entry);
    const tier = [`\n${query}\n`, `\n${query}`, query].findIndex((text) => names.includes(text));
    if (tier >= 0) tiers[tier].push(entry);
    else if (terms.every((term) => names.includes(term) || words.includes(term))) tiers[3].push(entry);
  }
  return tiers.flat();
}

function search() {
  const query = folded(byId("search").value).trim();
  matches = { verb: find(KINDS.verb, query), frame: find(KINDS.frame, query) };
  list([listed, "verb", "frame"].find((kind) => matches[kind].length) ?? listed);
}

function list(kind) {
  listed = kind;
  for (const each of Object.keys(KINDS)) {
    byId(`${each}-tab`).setAttribute("aria-pressed", each === kind);
    byId(`${each}-tab`).lastChild.textContent = matches[each].length.toLocaleString("en");
  }
  byId("index").firstChild.replaceChildren();
  byId("index").scrollTop = 0;
  byId("end").textContent = matches[kind].length ? "" : "Nothing matches.";
  listMore();
}

function listMore() {
  const rows = byId("index").firstChild;
  for (const entry of matches[listed].slice(rows.children.length, rows.children.length + ROWS_AT_ONCE)) {
    rows.append(make("li", {}, make("a", { href: address(listed, entry.name) }, KINDS[listed].row(entry))));
  }
  markCurrent();
}

function markCurrent() {
  for (const link of byId("index").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === location.hash ? "page" : null;
  }
}

async function show() {
  const { hash } = location;
  const [, kind, name] = hash.match(/^#(verb|frame)\/(.*)/) ?? [];
  const entry = kind && KINDS[kind].entries.get(new URLSearchParams(`name=${name}`).get("name"));
  const content = entry && (await KINDS[kind].draw(entry));
  if (hash !== location.hash) return;
  byId("entry").replaceChildren(make("div", {}, content));
  byId("entry").hidden = !entry;
  byId("credits").hidden = Boolean(entry);
  document.body.classList.toggle("reading", location.hash.length > 1);
  document.querySelector("main").scrollTop = 0;
  markCurrent();
}

// Folding every entry's words takes a moment, so it is done in slices before anyone types.
function prepareSearch(start) {
  const some = lexicon.verbs.slice(start, start + 500);
  for (const verb of some) searchText(KINDS.verb, verb);
  if (some.length) setTimeout(prepareSearch, 0, start + some.length);
}

byId("search").addEventListener("input", search);
byId("search").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) byId("index").querySelector("a")?.click();
});
for (const kind of Object.keys(KINDS)) byId(`${kind}-tab`).addEventListener("click", () => list(kind));
addEventListener("hashchange", show);
search();
show();
new IntersectionObserver((seen) => seen.at(-1).isIntersecting && listMore(), { root: byId("index"), rootMargin: "600px" }).observe(byId("end"));
setTimeout(prepareSearch, 0, 0);
