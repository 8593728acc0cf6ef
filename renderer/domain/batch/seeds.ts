import { between, seededRandom, type Random } from '../engine/random'

/** MurmurHash3's last step. It scatters 32-bit numbers, and no two land on the same place. */
function scatter(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return (twice ^ (twice >>> 16)) >>> 0
}

/**
 * The seed of one trial. Each batch seed shuffles all the seeds in its own way, so none repeats in a
 * batch, two batches are unrelated, and any worker can start anywhere.
 */
export function trialSeed(batchSeed: number, trial: number): number {
  const key = scatter(batchSeed + 0x9e3779b9)
  return scatter(scatter(scatter(trial) ^ key) + scatter(~key))
}

/** A scripted player's generator for the run with this seed. */
export function noiseFor(seed: number): Random {
  return seededRandom(scatter(seed + 0x7f4a7c15))
}

/** Evenly from -1 to 1. */
export function evenNoise(noise: Random): number {
  return between(-1_000_000, 1_000_000, noise) / 1_000_000
}

/** A bell curve with mean 0 and deviation 1. A sum of twelve needs no logarithm, so engines agree. */
export function bellNoise(noise: Random): number {
  let sum = 0
  for (let draws = 0; draws < 12; draws++) sum += evenNoise(noise)
  return sum / 2
}
