// Finds the balloon in each scene, and measures how fast it shrinks.
import type { VisibleShape } from '../../core/visible-shapes'
import type { WorldRun, WorldScene } from '../worlds/WorldRun'

/** Sizes that differ by less are the same. */
export const TINY = 1e-6

export interface BalloonSight {
  readonly scene: WorldScene
  /** The diameter, which is 0 if there is no balloon. */
  readonly size: number
  readonly shape: VisibleShape | undefined
  /** All the circles that change, such as an outline around the balloon. */
  readonly circles: readonly VisibleShape[]
}

function circlesIn({ shapes }: WorldScene): VisibleShape[] {
  return shapes.filter(({ kind }) => kind === 'circle' || kind === 'oval')
}

function without(
  circles: readonly VisibleShape[],
  unwanted: readonly VisibleShape[],
): VisibleShape[] {
  const left = [...circles]
  for (const { box } of unwanted) {
    const at = left.findIndex((one) => Math.abs(one.box.width - box.width) < TINY)
    if (at >= 0) left.splice(at, 1)
  }
  return left
}

/** The circles that keep their size when another first changes, such as a sun or a cloud. */
export function decorationsOf({ scenes }: WorldRun): VisibleShape[] {
  const all = scenes.map(circlesIn).filter(({ length }) => length > 0)
  const [first = []] = all
  const changed = all.find((circles) => without(first, circles).length > 0)
  return changed ? without(first, without(first, changed)) : []
}

/** The balloon is the largest circle that is no decoration, and a solid one if there is any. */
export function sightOf(scene: WorldScene, decorations: readonly VisibleShape[]): BalloonSight {
  const circles = without(circlesIn(scene), decorations)
  const solid = circles.filter(({ shape }) => shape.fill)
  const [shape] = (solid.length > 0 ? solid : circles).toSorted((a, b) => b.box.width - a.box.width)
  return { scene, size: shape?.box.width ?? 0, shape, circles }
}

/**
 * How the speed of shrinking in the last quarter of the time compares with that in the first. Time
 * around a click does not count. A size may be rounded, so one more step is allowed for either way.
 */
export function trendOf(sights: readonly BalloonSight[]): 'faster' | 'not faster' | 'unclear' {
  const steps = sights.slice(0, -1).flatMap(({ scene, size }, at) => {
    const [earlier, before] = [sights[at - 3], sights[at - 1]]
    const isQuiet = before && (earlier ?? sights[0])?.scene.inputsUsed === scene.inputsUsed
    return isQuiet && size > 0 && size <= before.size
      ? { ms: scene.ms - before.scene.ms, loss: before.size - size }
      : []
  })
  const quarter = Math.floor(steps.length / 4)
  const smallest = steps.reduce(
    (least, { loss }) => (loss > TINY ? Math.min(least, loss) : least),
    Infinity,
  )
  if (quarter < 2 || smallest === Infinity) return 'unclear'
  const speedOf = (part: typeof steps, extra: number): number =>
    part.reduce((sum, { loss }) => sum + loss, extra) / part.reduce((sum, { ms }) => sum + ms, 0)
  const [early, late] = [steps.slice(0, quarter), steps.slice(-quarter)]
  if (speedOf(late, -smallest) > 1.1 * speedOf(early, smallest)) return 'faster'
  return speedOf(late, -smallest) <= 1.01 * speedOf(early, smallest) ? 'not faster' : 'unclear'
}

/** How many different speeds it shrinks at, away from clicks. Rounded sizes give some extra ones. */
export function countSpeeds(sights: readonly BalloonSight[]): number {
  const changes = sights.filter(({ size }, at) => size !== sights[at - 1]?.size).slice(0, -2)
  const speeds = changes.flatMap(({ scene, size }, at) => {
    const [earlier, before] = [changes[at - 3], changes[at - 1]]
    if (!before || earlier?.scene.inputsUsed !== scene.inputsUsed) return []
    return ((before.size - size) / (scene.ms - before.scene.ms)).toPrecision(3)
  })
  return new Set(speeds).size
}
