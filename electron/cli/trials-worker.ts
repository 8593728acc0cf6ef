import { parentPort } from 'node:worker_threads'
import { playChunk, type Job } from '../../renderer/trials/core/chunk'
import { findSimulation } from '../../renderer/simulations'

parentPort?.on('message', (job: Job) =>
  parentPort?.postMessage(playChunk(findSimulation(job.simulation), job)),
)
