import type { Chunk } from '../core/chunk'
import type { Threads } from '../core/pool'
import { clamp } from '../../domain/geometry'
import TrialsWorker from './worker?worker'

const cores = navigator.hardwareConcurrency

export const webThreads: Threads = {
  // Where there are cores to spare, one is left for the windows.
  max: clamp(cores - 1, Math.min(cores, 2), 16),
  start(onChunk, onError) {
    const worker = new TrialsWorker()
    worker.onmessage = ({ data }: MessageEvent<Chunk>) => onChunk(data)
    worker.onerror = ({ message }) =>
      onError(new Error(`The trials stopped: ${message || 'a worker could not start'}.`))
    return worker
  },
}
