// The whole table: a terminal that fills the window, with a font at which the table fits.

import { Link } from "./websocket.js";

const FONTS = '"DejaVu Sans Mono", Menlo, Consolas, "Liberation Mono", monospace';
const LARGEST = { cols: 500, rows: 200 };
// The first of these sizes that fits at its smallest font is used, with the largest font that fits.
const LAYOUTS = [
  { cols: 160, rows: 50, smallestFont: 15 },
  { cols: 120, rows: 40, smallestFont: 11 },
  { cols: 80, rows: 24, smallestFont: 0 },
];
const SMALLEST_FONT = 4;
const LARGEST_FONT = 32;

// textual-serve's bundle exports nothing. On load it wraps xterm.js in an object that connects
// once, at one font size. This catches that object as it is made, and leaves it unconnected.
function openTerminal(start) {
  let wrapper;
  Object.defineProperty(Object.prototype, "websocket_url", {
    configurable: true,
    set() {
      wrapper = this;
      this.connect = () => {};
    },
  });
  try {
    start();
  } finally {
    delete Object.prototype.websocket_url;
  }
  wrapper.socket = { send() {} };
  window.onresize = null;
  return wrapper;
}

function fit(terminal, fitAddon) {
  // How much larger the cells could be. They grow with the font, though only by whole pixels.
  const slack = (layout) => {
    const room = fitAddon.proposeDimensions();
    return Math.min(room.cols / layout.cols, room.rows / layout.rows);
  };
  const fontFor = (layout) => terminal.options.fontSize * slack(layout);
  const layout = LAYOUTS.find((each) => fontFor(each) >= each.smallestFont) ?? LAYOUTS.at(-1);
  let font = Math.max(SMALLEST_FONT, Math.min(Math.ceil(fontFor(layout)), LARGEST_FONT));
  do terminal.options.fontSize = font--;
  while (slack(layout) < 1 && font >= SMALLEST_FONT);
  const room = fitAddon.proposeDimensions();
  terminal.resize(Math.min(room.cols, LARGEST.cols), Math.min(room.rows, LARGEST.rows));
}

let audio;

function ring() {
  // A browser plays no sound until the page has had a key or a click.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}

function begin(start) {
  const { terminal, fitAddon } = openTerminal(start);
  const notice = document.getElementById("notice");
  const code = document.getElementById("code");
  const button = notice.querySelector("button");
  const size = () => ({ width: terminal.cols, height: terminal.rows });
  const link = new Link("table", {
    hello: () => ({ size: size() }),
    receive(kind, value) {
      if (!notice.hidden) terminal.focus();
      notice.hidden = true;
      terminal.write(new Uint8Array(value));
    },
    down(why, again) {
      document.getElementById("why").textContent = why;
      document.title = "civboard (not connected)";
      notice.hidden = false;
      button.hidden = code.parentElement.hidden = again;
      code.value = location.hash.slice(1);
      if (!again) (code.value ? button : code).focus();
    },
  });
  notice.onsubmit = (event) => {
    event.preventDefault();
    history.replaceState(null, "", `#${code.value.trim()}`);
    link.connect();
  };

  terminal.options.fontFamily = FONTS;
  terminal.options.theme = { background: "#12141b" };
  terminal.onData((text) => link.send("stdin", text));
  terminal.onResize(() => link.send("resize", size()));
  terminal.onTitleChange((title) => (document.title = title));
  terminal.onBell(ring);
  let resizing;
  addEventListener("resize", () => {
    clearTimeout(resizing);
    resizing = setTimeout(fit, 100, terminal, fitAddon);
  });
  fit(terminal, fitAddon);
  link.connect();
  // For tests and for the browser's console.
  window.terminal = terminal;
}

const start = window.onload;
window.onload = () => begin(start);
