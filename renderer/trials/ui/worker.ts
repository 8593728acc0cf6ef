import { playChunk, type Job } from '../core/chunk'
import { findSimulation } from '../../simulations'

addEventListener('message', ({ data }: MessageEvent<Job>) =>
  postMessage(playChunk(findSimulation(data.simulation), data)),
)
