// What a page and the service worker say to each other.

export interface OfflineRequest {
  /** The reader's yes to copying a large book. */
  agreed: boolean;
}

export type OfflineNews =
  | { state: "ready" | "copied" | "renewed" | "failed" }
  | { state: "copying"; percent: number }
  | { state: "large"; megabytes: number };
