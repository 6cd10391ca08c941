// A websocket to the host that reconnects by itself. `websocket.py` is its other end.

const LONGEST_WAIT = 5000;
const PING_EVERY = 20000;
const PONG_WITHIN = 8000;
const TOO_LARGE = 1009;

export class Link {
  // `page.hello()` gives what to send with the code, `page.receive(kind, value)` takes each
  // message (binary ones have the kind "bytes"), and `page.down(why, again)` is told of each loss.
  constructor(route, page) {
    this.url = new URL(route, location.href);
    this.url.protocol = this.url.protocol.replace("http", "ws");
    this.page = page;
    this.socket = null;
    this.again = false;
    this.failures = 0;
    // A connection that died during sleep looks open until something is sent on it.
    setInterval(() => this.probe(), PING_EVERY);
    addEventListener("online", () => this.probe());
    document.addEventListener("visibilitychange", () => document.hidden || this.probe());
    addEventListener("hashchange", () => this.connect());
  }

  connect() {
    this.hangUp();
    const code = location.hash.slice(1).replaceAll("%20", " ");
    if (!code) return this.lose("Type the code from your invitation.", false);
    const socket = (this.socket = new WebSocket(this.url));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.send("hello", { code, ...this.page.hello() });
    socket.onmessage = (event) => this.hear(event.data);
    socket.onclose = (event) =>
      event.code === TOO_LARGE
        ? this.lose("You sent more at once than the host accepts.", false)
        : this.lose("", true);
  }

  send(...message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  hear(data) {
    clearTimeout(this.timer);
    const [kind, value] = typeof data === "string" ? JSON.parse(data) : ["bytes", data];
    if (kind === "end") return this.lose(value.why, value.again);
    this.failures = 0;
    if (kind !== "pong") this.page.receive(kind, value);
  }

  probe() {
    if (!this.socket) return this.again && this.connect();
    this.send("ping");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose("", true), PONG_WITHIN);
  }

  lose(why, again) {
    this.hangUp();
    this.again = again;
    this.page.down(again ? `${why || "The host cannot be reached."} Trying again…` : why, again);
    const wait = Math.min(250 * 2 ** this.failures++, LONGEST_WAIT);
    if (again) this.timer = setTimeout(() => this.connect(), wait);
  }

  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
