// Sums up one frame's shapes as figures, labels and the colour of the sky.
import { median } from 'simple-statistics'
import { areaOf, contains, type Box, type Size } from '../../../domain/geometry'
import { contoursOf, transformPoint } from '../../core/contours'
import type { SceneShape } from '../../core/messages'
import { boundsOf, cornersFrom, cornersOfBox } from '../../core/polygons'
import type { ChaseFigure, ChaseFrame, ChaseLabel } from './report'

const MOST_FIGURES = 80
const MOST_LABELS = 40
/** As shares of the window. The horizon is at a quarter of its height. */
const SKY_POINTS = [0.03, 0.11, 0.19].flatMap((y) =>
  [0.07, 0.29, 0.51, 0.73, 0.95].map((x) => ({ x, y })),
)

export interface DrawnShape {
  readonly shape: SceneShape
  /** The objects whose methods were running. */
  readonly owners: readonly Pick<ChaseFigure, 'id' | 'className' | 'route'>[]
}

interface Placed extends DrawnShape {
  readonly box: Box
}

function boxOf(shape: SceneShape, window: Size): Box {
  if (shape.kind === 'background' || shape.kind === 'text')
    return boundsOf(contoursOf(shape, window, new Map()).flatMap(({ corners }) => corners))
  const box = boundsOf(cornersFrom(shape.points))
  return shape.transform
    ? boundsOf(cornersOfBox(box).map((corner) => transformPoint(shape, corner)))
    : box
}

function isDisc({ kind, fill, points }: SceneShape): boolean {
  const { width, height } = boundsOf(cornersFrom(points))
  return kind === 'oval' && !!fill && Math.abs(width - height) < 3
}

function figureOf(owner: DrawnShape['owners'][number], parts: readonly Placed[]): ChaseFigure {
  const largestFirst = parts.toSorted((a, b) => areaOf(b.box) - areaOf(a.box))
  const box = boundsOf(parts.flatMap((part) => cornersOfBox(part.box)))
  const discs = largestFirst.filter(({ shape }) => isDisc(shape))
  // A glow is larger than the sun, but transparent.
  const disc = discs.find(({ shape }) => shape.fill?.length === 7) ?? discs[0]
  return {
    ...owner,
    box,
    centre: {
      x: median(parts.map((part) => part.box.x)),
      y: median(parts.map((part) => part.box.y)),
    },
    body: largestFirst[0]?.box ?? box,
    disc: disc?.shape.fill,
    location: parts[0]?.shape.source,
  }
}

function labelOf({ shape, box }: Placed, before: readonly Placed[], window: Size): ChaseLabel {
  const isSmall = ({ width, height }: Size): boolean =>
    width < window.width / 3 && height < window.height / 5
  const isUnder = (one: Placed): boolean =>
    one.shape.kind !== 'text' && isSmall(one.box) && one.box.height > 10 && contains(one.box, box)
  return { text: (shape.text ?? '').slice(0, 200), box, button: before.findLast(isUnder)?.box }
}

/** Only wide shapes and stripes from the top count, so that the sun, a bird or a button is not taken for the sky. */
function skyOf(shapes: readonly Placed[], window: Size, earlier: readonly number[]): number[] {
  const isStripe = ({ y, height }: Box): boolean =>
    y - height / 2 <= 1 && height > window.height * 0.2
  const wide = shapes.filter(
    ({ shape, box }) => shape.kind !== 'text' && (box.width > window.width * 0.6 || isStripe(box)),
  )
  return SKY_POINTS.flatMap(({ x, y }, index) => {
    const point = { x: x * window.width, y: y * window.height }
    const covering = wide.filter(({ box, shape }) =>
      contains(
        { ...box, width: box.width + 1, height: box.height + (shape.width ?? 0) + 1 },
        point,
      ),
    )
    return covering.reduce(
      (under, { shape }) => {
        const hex = (shape.fill || shape.outline) ?? '#00000000'
        const [red = 0, green = 0, blue = 0, alpha = 255] =
          hex.match(/\w\w/g)?.map((pair) => parseInt(pair, 16)) ?? []
        return [red, green, blue].map((level, at) =>
          Math.round((under[at] ?? 0) + ((level - (under[at] ?? 0)) * alpha) / 255),
        )
      },
      [0, 1, 2].map((at) => earlier[3 * index + at] ?? 0),
    )
  })
}

export function summariseFrame(
  drawn: readonly DrawnShape[],
  window: Size,
  earlierSky: readonly number[],
): Omit<ChaseFrame, 'chases'> {
  const shapes = drawn
    .map((one) => ({ ...one, box: boxOf(one.shape, window) }))
    .filter(({ box }) => Number.isFinite(areaOf(box)))
  const byOwner = new Map<number, { owner: DrawnShape['owners'][number]; parts: Placed[] }>()
  const labels: ChaseLabel[] = []
  for (const [index, one] of shapes.entries()) {
    if (one.shape.kind === 'text' && labels.length < MOST_LABELS)
      labels.push(labelOf(one, shapes.slice(0, index), window))
    // An object that draws the sun may draw the sky too.
    if (one.shape.kind === 'text' || one.box.width > window.width * 0.9) continue
    for (const owner of one.owners) {
      const entry = byOwner.get(owner.id) ?? { owner, parts: [] }
      entry.parts.push(one)
      byOwner.set(owner.id, entry)
    }
  }
  const kept = [...byOwner.values()]
    .sort((a, b) => b.parts.length - a.parts.length)
    .slice(0, MOST_FIGURES)
  return {
    figures: kept.map(({ owner, parts }) => figureOf(owner, parts)),
    labels,
    sky: skyOf(shapes, window, earlierSky),
  }
}
