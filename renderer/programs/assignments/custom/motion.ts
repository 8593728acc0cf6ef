// The checks `moves` and `stays-inside`. A program may move a shape, or draw a new one in each frame.
import { distance, type Box, type Point, type Size } from '../../../domain/geometry'
import { groupBy } from '../../../domain/group'
import type { ProgramFrame } from '../../core/FrameBuffer'
import { isShape, nounOf, type ShapeQuery } from '../../core/shape-query'
import { PASS, skipped } from '../../core/verdicts'
import type { VisibleShape } from '../../core/visible-shapes'
import { doubtAbout, findingWithout } from './drawing'
import type { CheckOfKind, DIRECTIONS, EDGES } from './file'
import { failed, latestShapes, type Finding, type RunWatcher } from './watcher'

/** In pixels. Less than this is rounding. */
const LEAST_TRAVEL = 2
/** A step of more than this share of the window is a jump, such as from the bottom back to the top. */
const JUMP = 1 / 3
/** Pairing each shape with the nearest takes the square of their number. */
const MAX_PAIRED = 300

/** How far a step goes in each direction. */
const WAYS: Record<(typeof DIRECTIONS)[number], (step: Point) => number> = {
  left: ({ x }) => -x,
  right: ({ x }) => x,
  up: ({ y }) => -y,
  down: ({ y }) => y,
  sideways: ({ x }) => Math.abs(x),
  vertically: ({ y }) => Math.abs(y),
}

/** As shares of the window: a shape this near has reached an edge, and one this far has not. */
const AT_EDGE = 0.04
const FAR_FROM_EDGE = 0.12

/** The way to each edge, and the share of the window that lies between a shape and that edge. */
const TO_EDGE: Record<
  (typeof EDGES)[number],
  [keyof typeof WAYS, (box: Box, window: Size) => number]
> = {
  left: ['left', (box, { width }) => (box.x - box.width / 2) / width],
  right: ['right', (box, { width }) => 1 - (box.x + box.width / 2) / width],
  top: ['up', (box, { height }) => (box.y - box.height / 2) / height],
  bottom: ['down', (box, { height }) => 1 - (box.y + box.height / 2) / height],
}

/** One shape, followed from frame to frame. */
interface Track {
  seen: VisibleShape
  wasInside: boolean
  hasMoved: boolean
}

type OnStep = (track: Track, step: Point, frame: ProgramFrame) => void

/** How unlike two shapes are. The same id, which only kept shapes have, settles it. */
function difference(a: VisibleShape, b: VisibleShape): number {
  const [first, second] = [a, b].map(({ shape }) => ('id' in shape ? shape.id : undefined))
  if (first !== undefined && first === second) return -1
  const sizes = Math.abs(a.box.width - b.box.width) + Math.abs(a.box.height - b.box.height)
  return distance(a.box, b.box) + 10 * sizes + (a.colour === b.colour ? 0 : 1000)
}

class Tracker {
  tracks: Track[] = []
  doubt: string | undefined
  readonly #query: ShapeQuery
  readonly #onStep: OnStep

  constructor(query: ShapeQuery, onStep: OnStep) {
    this.#query = query
    this.#onStep = onStep
  }

  see(frame: ProgramFrame): void {
    const all = latestShapes(frame)
    const shapes = all.filter((one) => isShape(one, this.#query))
    if (this.tracks.length === 0) this.doubt ??= doubtAbout(this.#query, all)
    if (shapes.length === 0) return
    const placeOf = ({ box }: VisibleShape): string => `${box.x.toFixed(2)} ${box.y.toFixed(2)}`
    const byPlace = groupBy(this.tracks, ({ seen }) => placeOf(seen))
    const pairs = shapes.map((seen) => ({ seen, track: byPlace.get(placeOf(seen))?.shift() }))
    const left = [...byPlace.values()].flat()
    const candidates = pairs
      .filter(({ track }) => !track)
      .slice(0, MAX_PAIRED)
      .flatMap((pair) =>
        left
          .slice(0, MAX_PAIRED)
          .map((track) => ({ pair, track, cost: difference(track.seen, pair.seen) })),
      )
    const unpaired = new Set(left)
    for (const { pair, track } of candidates.sort((a, b) => a.cost - b.cost)) {
      if (pair.track || !unpaired.delete(track)) continue
      const step = { x: pair.seen.box.x - track.seen.box.x, y: pair.seen.box.y - track.seen.box.y }
      pair.track = Object.assign(track, { seen: pair.seen, hasMoved: true })
      this.#onStep(track, step, frame)
    }
    const next = pairs.map(({ seen, track }) =>
      Object.assign(track ?? { hasMoved: false }, {
        seen,
        wasInside: track?.wasInside === true || seen.visibleBox !== undefined,
      }),
    )
    // A shape that has just been erased may be drawn elsewhere in the next frame.
    this.tracks = [...next, ...[...unpaired].slice(0, MAX_PAIRED)]
  }
}

function watchReaching(check: CheckOfKind<'moves'>, edge: (typeof EDGES)[number]): RunWatcher {
  const [direction, gapOf] = TO_EDGE[edge]
  const moving = watchMoving({ ...check, to: undefined, direction })
  let nearest: Pick<Finding, 'frame' | 'location'> & { gap: number } = { gap: Infinity }
  /** How far it has gone back since. Until it has turned, it may still be on its way. */
  let back = 0
  const tracker = new Tracker(check, ({ seen }, step, { windows: [window], number }) => {
    const along = WAYS[direction](step)
    const gap = window ? gapOf(seen.box, window) : Infinity
    if (along < 0) back -= along
    if (along <= 0 || gap >= nearest.gap) return
    nearest = { gap, frame: number, location: seen.shape.source }
    back = 0
  })
  return {
    see(frame) {
      if (nearest.gap <= AT_EDGE) return
      moving.see(frame)
      tracker.see(frame)
    },
    finding() {
      const { gap, ...where } = nearest
      if (gap <= AT_EDGE) return { ...PASS, frame: where.frame }
      if (gap === Infinity) return moving.finding()
      const message = `The ${nounOf(check)} comes no nearer to the ${edge} edge than ${Math.round(gap * 100)}% of the window.`
      if (back < LEAST_TRAVEL)
        return { ...where, ...skipped(`${message} It may have stopped there, or need more time.`) }
      return gap > FAR_FROM_EDGE ? failed(message, where) : { ...where, ...skipped(message) }
    },
  }
}

export function watchMoving(check: CheckOfKind<'moves'>): RunWatcher {
  if (check.to) return watchReaching(check, check.to)
  const way = check.direction && WAYS[check.direction]
  const travel = { inSteps: 0, inJumps: 0, anyWay: 0, frame: 0 }
  const tracker = new Tracker(check, ({ seen, wasInside }, step, { windows: [window], number }) => {
    if (!seen.visibleBox && !wasInside) return
    const length = Math.hypot(step.x, step.y)
    const along = way ? Math.max(0, way(step)) : length
    const isJump = window && length > JUMP * Math.min(window.width, window.height)
    travel[isJump ? 'inJumps' : 'inSteps'] += along
    if (!isJump) travel.anyWay += length
    travel.frame = number
  })
  return {
    see(frame) {
      if (travel.inSteps < LEAST_TRAVEL) tracker.see(frame)
    },
    finding() {
      const [first] = tracker.tracks
      if (travel.inSteps >= LEAST_TRAVEL) return { ...PASS, frame: travel.frame }
      if (travel.inJumps > 0 && travel.anyWay < LEAST_TRAVEL) return PASS
      if (!first) return findingWithout(check, tracker.doubt)
      const where = { location: first.seen.shape.source }
      if (travel.anyWay + travel.inJumps < LEAST_TRAVEL)
        return failed(`No ${nounOf(check)} changes its place.`, where)
      return failed(`The ${nounOf(check)} moves, but never ${check.direction}.`, where)
    },
  }
}

function sideOf({ box }: VisibleShape, { windows: [window] }: ProgramFrame): string {
  if (box.x < 0) return 'left'
  if (box.y < 0) return 'top'
  return window && box.x > window.width ? 'right' : 'bottom'
}

export function watchStaying(check: CheckOfKind<'stays-inside'>): RunWatcher {
  const leavers = new Set<Track>()
  let first: ReturnType<typeof failed> | undefined
  const tracker = new Tracker(check, (track, _step, frame) => {
    if (!track.wasInside || track.seen.visibleBox) return
    leavers.add(track)
    const message = `The ${nounOf(check)} leaves the window at the ${sideOf(track.seen, frame)}.`
    first ??= failed(message, { frame: frame.number, location: track.seen.shape.source })
  })
  return {
    see: (frame) => tracker.see(frame),
    finding() {
      if (!tracker.tracks.some(({ wasInside }) => wasInside))
        return findingWithout(check, tracker.doubt)
      if (!first) return PASS
      // One of another size or colour may be the one that is meant, and this one a passing cloud.
      const isLike = (a: VisibleShape, b: VisibleShape): boolean =>
        a.colour === b.colour && Math.abs(a.box.width - b.box.width) < 1
      const isOther = ({ seen, hasMoved }: Track): boolean =>
        hasMoved && ![...leavers].some((leaver) => isLike(leaver.seen, seen))
      if (!tracker.tracks.some(isOther)) return first
      return {
        ...first,
        ...skipped(`${first.message} Another one moves and stays inside. Look which is meant.`),
      }
    },
  }
}
