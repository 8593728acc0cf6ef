// Plays one trial of the experiment, and finds its dots.
import { distance, type Point } from '../../../domain/geometry'
import { isColour } from '../../core/colour-names'
import { partAt, type VisibleShape } from '../../core/visible-shapes'
import type { WorldRun, WorldScene } from '../worlds/WorldRun'

/** A dot may be placed on a whole pixel. */
const ROUNDING = 1.5
const LARGEST_DOT = 60
const READY_MS = 2000
const LONGEST_STAGE_MS = 12_000
const THINKING_MS = 6000

export interface MidpointTask {
  readonly a: Point
  readonly b: Point
  readonly click: Point
}

/** The scenes of each stage. One that never came has none. */
export interface MidpointTrial extends MidpointTask {
  readonly run: WorldRun
  readonly middle: Point
  readonly showing: readonly WorldScene[]
  readonly waiting: readonly WorldScene[]
  readonly afterClick: readonly WorldScene[]
}

export function entryFor({ a, b }: MidpointTask): string {
  return `(launch-experiment (make-posn ${a.x} ${a.y}) (make-posn ${b.x} ${b.y}))`
}

/** The small shapes that are centred on a point. One can also be hidden by being white or covered. */
export function dotsAt({ shapes }: WorldScene, point: Point): VisibleShape[] {
  const covers = (one: VisibleShape): boolean =>
    one.box.width > LARGEST_DOT && one.shape.fill?.length === 7 && partAt(one, point) === 'fill'
  const isErased = (one: VisibleShape): boolean =>
    isColour(one.colour ?? '#000000', '#ffffff') && Boolean(one.shape.fill)
  const dots = shapes
    .slice(shapes.findLastIndex(covers) + 1)
    .filter(
      ({ kind, box }) =>
        kind !== 'text' &&
        kind !== 'line' &&
        box.width <= LARGEST_DOT &&
        distance(box, point) <= ROUNDING,
    )
  return dots.filter(
    (dot, at) =>
      !dots.slice(at).some((above) => isErased(above) && above.box.width >= dot.box.width),
  )
}

function showsPoints(scene: WorldScene | undefined, { a, b }: MidpointTask): boolean {
  return scene !== undefined && dotsAt(scene, a).length + dotsAt(scene, b).length > 0
}

/** Plays up to the moment for the answer. A program may first wait for a click on a title screen. */
export async function watchPoints(run: WorldRun, task: MidpointTask): Promise<void> {
  const hasShown = (): boolean => run.scenes.some((scene) => showsPoints(scene, task))
  await run.waitUntil(hasShown, READY_MS)
  if (!hasShown()) await run.press(task.click)
  await run.waitUntil(hasShown, READY_MS)
  await run.waitUntil(() => !showsPoints(run.scenes.at(-1), task), LONGEST_STAGE_MS, 100)
}

export async function playTrial(run: WorldRun, task: MidpointTask): Promise<MidpointTrial> {
  await watchPoints(run, task)
  await run.wait(THINKING_MS)
  const before = [...run.scenes]
  await run.press(task.click)
  await run.wait(LONGEST_STAGE_MS)
  const start = before.findIndex((scene) => showsPoints(scene, task))
  const shown = start < 0 ? [] : before.slice(start)
  const hidden = shown.findIndex((scene) => !showsPoints(scene, task))
  return {
    ...task,
    run,
    middle: { x: (task.a.x + task.b.x) / 2, y: (task.a.y + task.b.y) / 2 },
    showing: hidden < 0 ? shown : shown.slice(0, hidden),
    waiting: hidden < 0 ? [] : shown.slice(hidden),
    afterClick: run.scenes.slice(before.length),
  }
}
