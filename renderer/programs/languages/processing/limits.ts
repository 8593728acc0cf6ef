/** What a sketch may use, beside the limits of every program. The reference page states each. */
export const SKETCH_LIMITS = {
  /** Calls in progress. */
  depth: 1000,
  /** Of its arrays, objects and strings. */
  bytes: 200_000_000,
} as const
