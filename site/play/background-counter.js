// Counts odds in a worker, so that the page answers the reader meanwhile.
/** @import { RegistryData } from "../runtime/types.js" */
/** @import { Counted, Job } from "./state/counter.js" */
import { loadWorkerScript } from "../shared/data.js";
import { lang } from "../shared/words.js";

// A count that nobody wants any more is stopped within this time. A quick one ends first, and spares a restart.
const CHECK_MS = 150;

/**
 * @param {Job[]} jobs
 * @returns {Counted[]}
 */
const givenUp = (jobs) => jobs.map(() => ({ problem: { code: "given-up", message: "" } }));

export class BackgroundCounter {
  /** @type {string | undefined} */
  #scriptUrl;
  /**
   * The worker, and the ids of the entries that it has.
   * @type {{worker: Worker, sent: Set<string>} | undefined}
   */
  #running;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {RegistryData} registry
   * @param {Job[]} jobs
   * @param {() => boolean} isWanted
   */
  count(registry, jobs, isWanted) {
    const counting = this.#queue.then(() =>
      isWanted() ? this.#run(registry, jobs, isWanted) : givenUp(jobs),
    );
    this.#queue = Promise.allSettled([counting]);
    return counting;
  }

  /** @param {RegistryData} registry */
  async #start(registry) {
    this.#scriptUrl ??= URL.createObjectURL(
      new Blob([await loadWorkerScript()], { type: "text/javascript" }),
    );
    const worker = new Worker(this.#scriptUrl);
    worker.postMessage({ registry, lang });
    return { worker, sent: new Set(Object.keys(registry.entries)) };
  }

  /**
   * @param {RegistryData} registry
   * @param {Job[]} jobs
   * @param {() => boolean} isWanted
   * @returns {Promise<Counted[]>}
   */
  async #run(registry, jobs, isWanted) {
    this.#running ??= await this.#start(registry);
    const { worker, sent } = this.#running;
    const entries = Object.values(registry.entries).filter(({ id }) => !sent.has(id));
    for (const { id } of entries) sent.add(id);
    let timer = 0;
    try {
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage({ entries, jobs });
        timer = setInterval(() => {
          if (isWanted()) return;
          worker.terminate();
          this.#running = undefined;
          resolve(givenUp(jobs));
        }, CHECK_MS);
      });
    } finally {
      clearInterval(timer);
    }
  }
}
