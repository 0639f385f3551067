import { ApiOutage } from "./failures";

/** Two calls' own time-outs, so that one that hangs leaves time for the others. */
const PAGE_TIMEOUT_MS = 8000;

/** How long one request waits for the API in all, however many calls it makes one after another. */
export class Deadline {
  #allowedMs = PAGE_TIMEOUT_MS;
  #waiting = 0;
  #waitingSince = 0;
  #waitedMs = 0;

  /** The time during which at least one call was awaited. */
  get waitedMs(): number {
    return this.#waitedMs + (this.#waiting > 0 ? Date.now() - this.#waitingSince : 0);
  }

  /** Stops waiting when the time is up. The call itself goes on, since others may want its answer. */
  async waitFor<Value>(call: Promise<Value>): Promise<Value> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeUp = new Promise<never>((_resolve, reject) => {
      const giveUp = (): void => reject(new ApiOutage("The page has waited too long"));
      timer = setTimeout(giveUp, Math.max(0, this.#allowedMs - this.waitedMs));
    });
    try {
      return await this.#counting(Promise.race([call, timeUp]));
    } finally {
      clearTimeout(timer);
    }
  }

  /** An order, a payment or a message is waited for until its own time-out, on top of the page's. */
  async waitForSlow<Value>(call: Promise<Value>): Promise<Value> {
    const startedAt = Date.now();
    try {
      return await this.#counting(call);
    } finally {
      this.#allowedMs += Date.now() - startedAt;
    }
  }

  async #counting<Value>(call: Promise<Value>): Promise<Value> {
    if (this.#waiting++ === 0) this.#waitingSince = Date.now();
    try {
      return await call;
    } finally {
      if (--this.#waiting === 0) this.#waitedMs += Date.now() - this.#waitingSince;
    }
  }
}
