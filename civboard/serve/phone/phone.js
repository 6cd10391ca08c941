// The phone's page: it shows the parts that the host sends, and sends back taps.

import { Link } from "./websocket.js";
import { parts } from "./parts.js";

// A new question takes no tap for this long, so that a double tap cannot answer it.
const SETTLE = 300;
const LATE_NOTICE = 3000;
const BUZZ = [120, 60, 120];

const find = (selector) => document.querySelector(selector);
const dialog = find("dialog");
const notice = find("#notice");
const tabs = [...document.querySelectorAll("nav button")];
const page = {};
let confirming;
let settling;
let lateUntil = 0;

function say(text) {
  find("#spoken").textContent = text;
}

function buttonFor(id) {
  return [...document.querySelectorAll("[data-id]")].find((each) => each.dataset.id === id);
}

function turnTo(name) {
  for (const tab of tabs) {
    const current = tab.dataset.page === name;
    tab.setAttribute("aria-current", current ? "page" : "false");
    find(`#${tab.dataset.page}-page`).hidden = !current;
    if (current) tab.classList.remove("news");
  }
  scrollTo(0, 0);
}

// Whatever had the focus, or was unfolded, stays so in the new part.
function redraw(name) {
  const part = document.getElementById(name);
  const focused = part.contains(document.activeElement) && document.activeElement;
  const unfolded = [...part.querySelectorAll("[open] > summary")].map((each) => each.dataset.id);
  part.replaceChildren(...(parts[name](page[name]) || []));
  for (const id of unfolded) buttonFor(id)?.parentElement.setAttribute("open", "");
  if (focused) refocus(focused.dataset.id);
}

function refocus(id) {
  ((id && buttonFor(id)) || find("#asked") || find("#status")).focus({ preventScroll: true });
}

function show(changed) {
  const before = { ...page };
  Object.assign(page, changed);
  for (const name of Object.keys(changed)) if (name in parts) redraw(name);
  document.title = page.title;
  document.body.style.setProperty("--seat", `var(--seat-${page.head.seat})`);
  find("#status").classList.toggle("yours", page.status.yours);
  find("#status").classList.toggle("unseen", Boolean(page.question?.whole));
  if (dialog.open && !buttonFor(confirming)) {
    dialog.close();
    refocus();
  }
  if (changed.talk) showTalk(before.talk);
  announce(before);
}

function showTalk(before) {
  const { others, whispers } = page.talk;
  if (JSON.stringify(others) !== JSON.stringify(before?.others)) {
    const whom = others.map(({ name, seat }) => new Option(`${name} only`, seat));
    find("#to").replaceChildren(...whom, new Option("Everybody", ""));
  }
  if (before && whispers > before.whispers && find("#talk-page").hidden) {
    tabs.at(-1).classList.add("news");
  }
}

function announce(before) {
  const { question, status, secret, talk } = page;
  const news = secret && secret !== before.secret ? [secret] : [];
  if (before.talk && talk.whispers > before.talk.whispers) news.push("You have a whisper.");
  if (question && question.id !== before.question?.id) {
    settle();
    if (question.whole) {
      news.push(question.prompt);
      turnTo("hand");
      // Who is asked is public, so the buzz betrays no card.
      if (!before.question?.whole && navigator.userActivation?.hasBeenActive !== false) {
        navigator.vibrate?.(BUZZ);
      }
    }
  }
  if (!question?.whole && status.text !== before.status?.text) news.push(status.text);
  if (news.length) say(news.join(" "));
}

function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), SETTLE);
}

function showNotice(why, asksForCode = false) {
  notice.hidden = false;
  find("#why").textContent = why;
  find("#notice label").hidden = find("#notice button").hidden = !asksForCode;
}

const link = new Link("hand", {
  hello: () => ({}),
  receive(kind, value) {
    if (kind === "late") {
      showNotice("The game had moved on, so that tap did nothing.");
      lateUntil = Date.now() + LATE_NOTICE;
      return scrollTo(0, 0);
    }
    if (Date.now() > lateUntil) notice.hidden = true;
    find("nav").hidden = false;
    document.body.classList.remove("offline", "shut");
    find("#question").inert = find("#offers").inert = false;
    show(value);
  },
  down(why, again) {
    dialog.close();
    lateUntil = 0;
    showNotice(why, !again);
    document.title = "civboard (not connected)";
    // The hand stays readable while the page tries again. A code that has ended shows nothing.
    document.body.classList.add(again ? "offline" : "shut");
    find("#question").inert = find("#offers").inert = true;
    find("#code").value = location.hash.slice(1);
  },
});

find("main").addEventListener("click", ({ target }) => {
  const row = target.closest("button")?.row;
  if (!row) return;
  settle();
  if (!row.confirmed) return link.send("tap", row.id);
  confirming = row.id;
  find("#sure").replaceChildren(...parts.sure(row).filter(Boolean));
  dialog.showModal();
});

find("#confirm").onclick = () => link.send("tap", confirming);

dialog.onclick = ({ target }) => {
  if (target === dialog && !document.body.classList.contains("settling")) dialog.close();
};

for (const tab of tabs) tab.onclick = () => turnTo(tab.dataset.page);

find("#say").onsubmit = (event) => {
  event.preventDefault();
  if (document.body.classList.contains("offline")) return scrollTo(0, 0);
  const to = find("#to").value;
  link.send("say", { text: find("#line").value, to: to === "" ? null : Number(to) });
  find("#line").value = "";
};

notice.onsubmit = (event) => {
  event.preventDefault();
  history.replaceState(null, "", `#${find("#code").value.trim()}`);
  link.connect();
};

link.connect();
