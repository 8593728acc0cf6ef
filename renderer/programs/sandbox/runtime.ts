/**
 * How a language's programs run in the sandbox: the default export of `languages/<id>/runtime`.
 *
 * A worker answers each message with one message. The first is the result of `prepare`, which it
 * answers with `true`. The others are JSON: a `StartRequest`, and then `FrameRequest`s. It answers
 * those with JSON that matches the schema `frames`, or with the report of a probe.
 */
export interface Runtime {
  /** Loads what all of the language's workers need. It is called once. */
  prepare(cache: SnapshotCache): Promise<unknown>
  /** Each student's program gets a new worker. */
  createWorker(): Worker
}

/** Calls `make` only if the host has no sound snapshot from this `build`. */
export type SnapshotCache = (
  build: string,
  make: () => Promise<Uint8Array<ArrayBuffer>>,
) => Promise<Uint8Array>

/** Sends a message, or a promise's value. Returns the worker's answer, or undefined if it fails. */
export function askWorker(worker: Worker, message: unknown): Promise<unknown> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = () => resolve(undefined)
    Promise.resolve(message)
      .then((value) => worker.postMessage(value))
      .catch(reject)
  })
}
