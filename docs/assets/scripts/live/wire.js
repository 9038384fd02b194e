// A live table's place in the page: its calls to Python, its bar, and its part of the dice tray.

/** @typedef {import("../widgets/widget.js").Widget} Widget */
/** @typedef {import("../widgets/widget.js").Reply} Reply */
/** @typedef {import("../widgets/queue.js").Job} Job */

export class Wire {
  /** @param {import("./start.js").Shell} shell @param {import("./start.js").LiveTable} table */
  constructor(shell, table) {
    this.shell = shell;
    this.table = table;
    this.closed = false;
    /** @type {Map<Job, (live: Record<string, any>) => void>} */
    this.calls = new Map();
    // The bar and the tray are drawn again only while they are on show.
    this.watcher = new IntersectionObserver((entries) => {
      for (const each of entries)
        if (each.isIntersecting) shell.refresh(shell.widgetAround(each.target));
    });
    this.bar = this.mount("live-bar", ".rb-banners", {});
    this.tray = this.mount("live-tray", "#tray-roll", { in_tray: true }, "beforebegin");
    shell.tabMemo.set("live", table);
    this.show("connecting");
  }

  /** @param {string} id @param {string} place @param {object} view @param {InsertPosition} where */
  mount(id, place, view, where = "beforeend") {
    const element = Object.assign(document.createElement("div"), { id, tabIndex: -1 });
    element.className = `rb-widget rb-${id}`;
    element.dataset.widget = `${this.table.game}/live_${this.table.role}`;
    element.dataset.view = JSON.stringify(view);
    document.querySelector(place)?.insertAdjacentElement(where, element);
    this.watcher.observe(element);
    return Object.assign(this.shell.widgetAround(element), { route: this.table.id });
  }

  /**
   * Run an action in Python, and return the `live` part of its reply.
   * @param {string} action @param {Record<string, any>} args
   * @returns {Promise<Record<string, any>>}
   */
  call(action, args = {}) {
    args = { ...args, visit: this.table.id };
    const job = { widget: this.guestsPage() ?? this.bar, action, args, background: true };
    return new Promise((resolve) => {
      this.calls.set(job, resolve);
      this.shell.act(job);
    });
  }

  /**
   * The guest's page, if it is on show. It takes the bar's calls, so that one request both hears a
   * message and draws the page.
   */
  guestsPage() {
    const sheet = document.querySelector(`main [data-visit="${this.table.id}"]`);
    if (sheet) return this.shell.widgetAround(sheet);
    const element = document.querySelector(`main [data-widget="${this.table.game}/join"]`);
    const widget = element && this.shell.widgetAround(element);
    return widget?.route === this.table.id ? widget : undefined;
  }

  /** @param {Reply} reply @param {Job} job @returns Whether it answers one of this wire's calls. */
  settle(reply, job) {
    const resolve = this.calls.get(job);
    if (!resolve && job.widget !== this.tray) return false;
    this.calls.delete(job);
    resolve?.(reply.live ?? {});
    const keys = Object.keys(reply.writes ?? {});
    for (const element of document.querySelectorAll("[data-widget]")) {
      const widget = this.shell.widgetAround(element);
      const unseen = [this.bar, this.tray].includes(widget) && !element.getClientRects().length;
      if (widget !== job.widget && widget.dependsOn(keys) && !unseen) this.shell.refresh(widget);
    }
    return Boolean(resolve);
  }

  /**
   * Turn a roll in the tray into a roll for the whole table, if the player has chosen that.
   * @param {Job} job
   */
  forTheTable(job) {
    const chosen = !this.closed && this.tray.element.querySelector(":checked");
    if (!chosen || job.widget.element.id !== "tray-roll" || job.action !== "roll") return job;
    const faces = job.widget.element.querySelector("[name=faces]");
    if (faces instanceof HTMLInputElement && faces.value) {
      faces.value = "";
      faces.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return { widget: this.tray, action: "show_roll", args: job.args, clicked: true };
  }

  /** @param {string} link "connecting", "connected", or why not, as live_parts.html names it. */
  show(link) {
    const { state, announce } = this.shell;
    if (this.closed || state.link === link) return;
    const wasLost = state.connection === "lost";
    state.link = link;
    if (link === "elsewhere") delete state.connection;
    else state.connection = link.startsWith("connect") ? link : "lost";
    const cause = document.querySelector(`.rb-connection [data-when=${link}]`)?.textContent;
    if (state.connection === "lost") announce(cause ?? "Not connected.");
    else if (wasLost && link === "connected") announce("Connected again.");
  }

  /** @param {import("./relay.js").State[]} states Each relay's, for live_relays.html. */
  showRelays(states) {
    const { style } = document.documentElement;
    for (const name of [...style]) if (name.startsWith("--relay-")) style.removeProperty(name);
    for (const [at, state] of states.entries())
      style.setProperty(`--relay-${at}-${state}`, "inline");
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.watcher.disconnect();
    this.bar.element.remove();
    this.tray.element.remove();
    this.shell.tabMemo.set("live", null);
    delete this.shell.state.connection;
    delete this.shell.state.link;
  }
}
