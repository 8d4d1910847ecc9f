import { link, Refusal } from "./net/link.js";

const RETRY_MS = 1000;

/** The lifetime of a screen, or of a part of one. Its listeners, timers and requests end with it. */
export class Scope {
  alive = true;
  /** True when it ends only to be drawn again, as for a new language. */
  staying = false;
  /** @type {(() => void)[]} */
  #cleanups = [];

  /** @param {() => void} cleanup */
  onEnd(cleanup) {
    if (this.alive) this.#cleanups.push(cleanup);
    else cleanup();
  }

  end() {
    this.alive = false;
    for (const cleanup of this.#cleanups.splice(0).reverse()) cleanup();
  }

  child() {
    const child = new Scope();
    this.onEnd(() => child.end());
    return child;
  }

  /**
   * @param {EventTarget | {on(name: string, listener: (value: any) => void): () => void}} source
   * @param {string} name
   * @param {(value: any) => void} listener
   */
  on(source, name, listener) {
    if (!(source instanceof EventTarget)) return this.onEnd(source.on(name, listener));
    source.addEventListener(name, listener);
    this.onEnd(() => source.removeEventListener(name, listener));
  }

  /**
   * Runs `task` now, and then on a timer.
   * @param {number} ms
   * @param {() => void} task
   */
  every(ms, task) {
    const timer = setInterval(task, ms);
    this.onEnd(() => clearInterval(timer));
    task();
  }

  /**
   * Passes a promise on, unless the scope has ended by then: code after the `await` never runs.
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
  wait(promise) {
    return new Promise((resolve, reject) => {
      promise.then(
        (value) => this.alive && resolve(value),
        (error) => this.alive && reject(error),
      );
    });
  }

  /** @param {number} ms */
  sleep(ms) {
    return this.wait(new Promise((resolve) => setTimeout(resolve, ms)));
  }

  /**
   * Sends a request that is safe to repeat, until it gets through.
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  async ask(type, fields) {
    for (;;) {
      if (!link.online) await this.wait(link.whenOnline());
      try {
        return await this.wait(link.request(type, fields));
      } catch (refusal) {
        if (!(refusal instanceof Refusal && refusal.passing)) throw refusal;
        if (link.online) await this.sleep(refusal.retry_ms ?? RETRY_MS);
      }
    }
  }

  /**
   * Runs `refresh` again and again while the page is in view. A refusal ends it.
   * @param {number} ms
   * @param {() => Promise<unknown>} refresh
   */
  async poll(ms, refresh) {
    try {
      for (;;) {
        await this.sleep(ms);
        if (!document.hidden) await refresh();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
