/**
 * Tells work that had to wait whether newer work has started meanwhile, so that a stale result is never
 * shown.
 */
export class Latest {
  #started = 0;

  /** Gives a function that is true until the next call. */
  start() {
    this.#started += 1;
    const turn = this.#started;
    return () => turn === this.#started;
  }
}
