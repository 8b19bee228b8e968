// The script of the worker that counts odds. The first message brings the registry, and each later one jobs.
/** @import { Entry, RegistryData } from "../runtime/types.js" */
/** @import { Job } from "./state/counter.js" */
import { Counter } from "./state/counter.js";

/** @param {MessageEvent<{registry: RegistryData, lang: string}>} start */
self.onmessage = ({ data: { registry, lang } }) => {
  const counter = new Counter(registry, lang);
  /** @param {MessageEvent<{entries: Entry[], jobs: Job[]}>} order `entries` are those loaded since the last. */
  self.onmessage = ({ data: { entries, jobs } }) => {
    for (const entry of entries) registry.entries[entry.id] = entry;
    self.postMessage(counter.count(jobs));
  };
};
