// Each part of the phone's page, made from its data. `page.py` makes the data.
// Every text goes in as a text node, so that nothing a player typed is read as HTML.

const SHORT_TEXT = 18;
const METER = /^ *[■·━][■·━ ]*$/;

function make(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) if (value) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const box = (selector, ...children) => make(selector, {}, ...children);
const optional = (selector, text) => text && box(selector, text);

function inked(node, colour) {
  node.style.setProperty("--own", `var(--${colour})`);
  return node;
}

// A screen reader skips a meter that has its figures beside it.
const spans = (line) =>
  line.map(({ text, colour, bold }) => {
    const skipped = line.length > 1 && METER.test(text);
    return inked(make(bold ? "b.ink" : "span.ink", { "aria-hidden": skipped }, text), colour);
  });

const badge = (letter, seat) =>
  inked(make("span.badge", { "aria-hidden": true }, letter), `seat-${seat}`);

const face = ({ lead, name, note, text }) =>
  box(
    "div.face",
    box(
      "p.line",
      box("span", optional("i", lead && `${lead} `), box("b", name)),
      note.length && box("span.note", " ", spans(note)),
    ),
    optional("p.text", text),
  );

const button = (selector, row, ...children) =>
  Object.assign(make(selector, { "data-id": row.id }, ...children), { row });

const choice = (row, section) =>
  button(
    row.passes ? "button.choice.passes" : "button.choice",
    { ...row, section },
    box("span.line", box("b", row.label), " ", optional("span.cost", row.cost)),
    optional("span.text", row.detail && ` ${row.detail}`),
  );

const choices = ({ title, rows }) =>
  make(
    rows.every(({ label }) => /^\d+$/.test(label)) ? "div.choices.amounts" : "div.choices",
    { role: "group", "aria-label": title },
    optional("h3", title),
    rows.map((row) => choice(row, title)),
  );

const folded = (id, title, ...children) =>
  box("details", make("summary", { "data-id": id }, title), ...children);

const section = (title, ...children) =>
  make("section", { "aria-label": title }, optional("h2", title), ...children);

export const parts = {
  head: ({ seat, letter, name, civilization, when, figures }) => [
    box(
      "div.who",
      badge(letter, seat),
      box("h1", box("bdi", name), optional("small", civilization && ` ${civilization}`)),
      box("p", when),
    ),
    box(
      "dl",
      figures.map(({ name, value, ink }) =>
        inked(box("div", box("dt", name), box("dd.ink", value)), ink),
      ),
    ),
  ],

  status: ({ text }) => [text],

  offers: (offers) =>
    offers.map((row) =>
      box("div.offer", box("p", row.text), button("button", { ...row, detail: row.text }, row.label)),
    ),

  question: (question) =>
    question && [
      make(
        question.whole ? "section.question.whole" : "section.question",
        { "aria-label": "Your choice" },
        make("h2", { id: "asked", tabindex: "-1" }, question.title),
        optional("p.prompt", question.prompt),
        question.sections.map(choices),
        question.refused.length &&
          folded(
            "refused",
            `Not now (${question.refused.length})`,
            box(
              "ul.refused",
              question.refused.map(({ label, reason }) => box("li", box("b", label), ` ${reason}`)),
            ),
          ),
        question.less.length && folded("less", "Ask me less", question.less.map(choices)),
      ),
    ],

  secret: (text) => text && [section("For your eyes only", box("p.secret", text))],

  hand: (groups) =>
    groups.length
      ? groups.map(({ title, cards }) => {
          const small = cards.flat().every(({ text }) => text.length <= SHORT_TEXT);
          const items = cards.map((faces) => box("li", faces.map(face)));
          return section(title, box(small ? "ul.cards.small" : "ul.cards", items));
        })
      : [box("p.empty", "You hold no cards.")],

  sheet: (sections) =>
    sections.map(({ title, note, lines }) =>
      section(
        title,
        optional("p.aside", note),
        box("ul.list", lines.map((line) => box("li", face(line)))),
      ),
    ),

  log: (lines) => [
    section(
      "Latest first",
      box(
        "ul.log",
        lines.map(({ text, heading, seat, letter, secret }) =>
          box(
            heading ? "li.heading" : "li",
            !heading && badge(letter, seat),
            box("p", text, secret && box("i", " Secret.")),
          ),
        ),
      ),
    ),
  ],

  talk: ({ lines }) => [
    lines.length
      ? box("ul.list", lines.map((line) => box("li", spans(line))))
      : box("p.empty", "Nobody has said anything. A whisper reaches only its player's own screen."),
  ],

  sure: ({ section, label, cost, detail, notes = [], warning }) => [
    optional("p.aside", section),
    make("h2", { id: "sure-title" }, label),
    make(
      "div",
      { id: "sure-text" },
      optional("p.cost", cost),
      optional("p", detail),
      notes.map((line) => box("p.preview", spans(line))),
      optional("p.warning", warning),
    ),
  ],
};
