/** Lets `burst` things happen at once, and `perSecond` from then on. */
export class Allowance {
  /** @param {number} burst @param {number} perSecond */
  constructor(burst, perSecond) {
    this.burst = burst;
    this.perSecond = perSecond;
    this.left = burst;
    this.at = performance.now();
  }

  /** Milliseconds until the next thing may happen. */
  get wait() {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.at) / 1000) * this.perSecond);
    this.at = now;
    return Math.max(0, ((1 - this.left) / this.perSecond) * 1000);
  }

  spend() {
    this.left -= 1;
  }
}
