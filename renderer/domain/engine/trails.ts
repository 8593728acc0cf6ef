import { distance } from '../geometry'
import type { Run } from './run'
import type { Mover } from './simulation'

/** Further than anything runs in one tick. */
const JUMP = 101

export interface Trail {
  readonly name: string
  /** A point for each tick. A jump, such as the hero's to the house, starts a new trail. */
  readonly points: (Mover & { readonly tick: number })[]
}

/** The paths of all that moves between two ticks. Past the run's end, no more inputs come. */
export function trailsBetween(run: Run, from: number, to: number): Trail[] {
  const fork = run.fork()
  const trails: Trail[] = []
  const latest = new Map<string, Trail>()
  for (fork.seek(from); ; fork.step()) {
    const { tick } = fork
    for (const mover of run.simulation.movers(fork.world, run.params)) {
      let trail = latest.get(mover.name)
      const last = trail?.points.at(-1)
      if (!trail || last?.tick !== tick - 1 || distance(last, mover) > JUMP) {
        trail = { name: mover.name, points: [] }
        trails.push(trail)
        latest.set(mover.name, trail)
      }
      trail.points.push({ name: mover.name, x: mover.x, y: mover.y, radius: mover.radius, tick })
    }
    if (tick >= to || fork.isWaiting) return trails
  }
}
