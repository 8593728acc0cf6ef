import { clamp } from '../../domain/geometry'
import { pointOfTrial, totalOf, type Batch } from './batch'
import type { Chunk, Job } from './chunk'

/** Long enough to be worth a message, and short enough for smooth progress. */
const CHUNK_MS = 40
const MAX_CHUNK_SIZE = 20_000
/** Jobs queued for each worker. Beyond that it waits for the reader, so memory use stays bounded. */
const JOBS_AHEAD = 3

/** A web worker or a Node worker that answers each job with `playChunk`. */
export interface Thread {
  postMessage(job: Job): void
  terminate(): unknown
}

/** The part of an AbortSignal that is used here. */
interface Signal {
  readonly aborted: boolean
  addEventListener(type: 'abort', listener: () => void, options: { once: true }): void
}

export interface Threads {
  readonly max: number
  start(onChunk: (chunk: Chunk) => void, onError: (error: Error) => void): Thread
}

/** Plays a batch on workers, and gives its chunks in trial order. An abort ends it without an error. */
export async function* playBatch(
  batch: Batch,
  form: Job['form'],
  threads: Threads,
  signal?: Signal,
): AsyncGenerator<Chunk> {
  const total = totalOf(batch)
  const workers: { readonly thread: Thread; jobs: number }[] = []
  const arrived = new Map<number, Chunk>()
  let failure: Error | undefined
  let wake = (): void => {}
  let [sent, yielded, pendingJobs, size] = [0, 0, 0, 16]

  function idlestWorker(): (typeof workers)[number] {
    const idlest = workers.toSorted((a, b) => a.jobs - b.jobs)[0]
    if (idlest && (idlest.jobs === 0 || workers.length === threads.max)) return idlest
    const onChunk = (chunk: Chunk): void => {
      worker.jobs -= 1
      arrived.set(chunk.first, chunk)
      const fitting = Math.floor((chunk.count * CHUNK_MS) / Math.max(chunk.ms, 1))
      size = clamp(fitting, 1, MAX_CHUNK_SIZE)
      wake()
    }
    const onError = (error: Error): void => {
      failure = error
      wake()
    }
    const worker = { thread: threads.start(onChunk, onError), jobs: 0 }
    workers.push(worker)
    return worker
  }

  function sendJob(): void {
    const point = pointOfTrial(batch, sent + 1)
    const count = Math.min(size, (point + 1) * batch.count - sent, total - sent)
    const settings = batch.points[point] ?? {}
    const worker = idlestWorker()
    const job = { simulation: batch.simulation.id, settings, batchSeed: batch.seed, form }
    worker.thread.postMessage({ ...job, first: sent + 1, count })
    worker.jobs += 1
    pendingJobs += 1
    sent += count
  }

  signal?.addEventListener('abort', () => wake(), { once: true })
  try {
    while (yielded < total && !signal?.aborted) {
      if (failure) throw failure
      while (sent < total && pendingJobs < JOBS_AHEAD * threads.max) sendJob()
      const chunk = arrived.get(yielded + 1)
      if (chunk) {
        arrived.delete(chunk.first)
        pendingJobs -= 1
        yielded += chunk.count
        yield chunk
      } else {
        await new Promise<void>((resolve) => (wake = resolve))
      }
    }
  } finally {
    for (const { thread } of workers) thread.terminate()
  }
}
