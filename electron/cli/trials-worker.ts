import { parentPort } from 'node:worker_threads'
import { playChunk, type Job } from '../../renderer/domain/batch/chunk'

parentPort?.on('message', (job: Job) => parentPort?.postMessage(playChunk(job)))
