import { between, seededRandom, type Random } from './random'

/** MurmurHash3's last step. It mixes the bits of a 32-bit number, and no two give the same result. */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return (twice ^ (twice >>> 16)) >>> 0
}

/**
 * The seed of one trial. Each batch seed shuffles all the seeds in its own way, so none repeats in a
 * batch, two batches are unrelated, and any worker can start anywhere.
 */
export function trialSeed(batchSeed: number, trial: number): number {
  const key = mix(batchSeed + 0x9e3779b9)
  return mix(mix(mix(trial) ^ key) + mix(~key))
}

/** A scripted player's generator for the run with this seed. */
export function noiseFor(seed: number): Random {
  return seededRandom(mix(seed + 0x7f4a7c15))
}

/** Uniformly distributed from -1 to 1. */
export function uniformNoise(noise: Random): number {
  return between(-1_000_000, 1_000_000, noise) / 1_000_000
}

/**
 * Approximately normal, with mean 0 and standard deviation 1. It is a sum of twelve uniform numbers,
 * because logarithms differ between JavaScript engines.
 */
export function normalNoise(noise: Random): number {
  let sum = 0
  for (let draws = 0; draws < 12; draws++) sum += uniformNoise(noise)
  return sum / 2
}
