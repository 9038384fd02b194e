// Which of the GM's tabs hosts a table. A hidden tab may be suspended, and keeps its locks even
// then, so a tab that is in front takes its place.

/** @param {string} table */
const lockNames = (table) => ({ host: `rollbook-host:${table}`, front: `rollbook-front:${table}` });

/** Which of a table's two locks any tab holds. @param {string} table */
export async function locksHeld(table) {
  const held = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
  const { host, front } = lockNames(table);
  return { host: held.includes(host), front: held.includes(front) };
}

/**
 * One tab's place in the queue for a lock. If another tab steals the lock, this tab queues again.
 */
class Claim {
  /** @param {string} name @param {(lost: AbortSignal) => void} onGain */
  constructor(name, onGain) {
    this.name = name;
    this.onGain = onGain;
    this.isHeld = false;
    this.request = new AbortController();
  }

  /** @param {boolean} steal Whether to take the lock from the tab that holds it. */
  make(steal) {
    if (this.isHeld) return;
    this.request.abort();
    this.request = new AbortController();
    const { signal } = this.request;
    const hold = () => {
      if (signal.aborted) return undefined;
      this.isHeld = true;
      this.onGain(signal);
      return new Promise((release) => signal.addEventListener("abort", release));
    };
    // Browsers have no locks on plain HTTP.
    if (!navigator.locks) return void hold();
    navigator.locks.request(this.name, steal ? { steal } : { signal }, hold).catch(() => {
      if (signal.aborted) return;
      this.drop();
      this.make(false);
    });
  }

  drop() {
    this.isHeld = false;
    this.request.abort();
  }
}

export class HostingTab {
  /**
   * @param {string} table
   * @param {(lost: AbortSignal) => void} host Called when this tab is to host.
   * @param {() => void} standBy Called when another tab hosts.
   */
  constructor(table, host, standBy) {
    const names = lockNames(table);
    this.leaving = new AbortController();
    const { signal } = this.leaving;
    const standByIfStaying = () => signal.aborted || standBy();
    this.hosting = new Claim(names.host, (lost) => {
      lost.addEventListener("abort", standByIfStaying);
      host(lost);
    });
    // Only visible tabs ask for this lock, so two windows side by side do not keep swapping the
    // host.
    this.inFront = new Claim(names.front, () => this.hosting.make(true));
    const followVisibility = () =>
      document.hidden ? this.inFront.drop() : this.inFront.make(false);
    document.addEventListener("visibilitychange", followVisibility, { signal });
    locksHeld(table).then((held) => {
      if (signal.aborted) return;
      if (held.host) standBy();
      this.hosting.make(false);
      followVisibility();
    });
  }

  takeOver() {
    this.inFront.make(true);
  }

  leave() {
    this.leaving.abort();
    this.inFront.drop();
    this.hosting.drop();
  }
}
