import { playChunk, type Job } from '../../domain/batch/chunk'

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(playChunk(data)))
