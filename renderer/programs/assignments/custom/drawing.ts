// The check `draws`.
import { distance, type Point } from '../../../domain/geometry'
import { groupBy } from '../../../domain/group'
import { counted } from '../../../domain/words'
import { namesOfColour } from '../../core/colour-names'
import type { ProgramFrame } from '../../core/FrameBuffer'
import { hashOfScene } from '../../core/frame-looks'
import { rasterise } from '../../core/raster'
import type { SceneWindow } from '../../core/scene'
import { hasSize, isShape, nounOf, withArticle, type ShapeQuery } from '../../core/shape-query'
import { PASS, skipped } from '../../core/verdicts'
import { readableTexts, shapesIn, visibleShape, type VisibleShape } from '../../core/visible-shapes'
import type { CheckOfKind } from './file'
import { IS_PLACED, lyingApart } from './placing'
import { placeOf, wantedShapes } from './sentences'
import { failed, type Finding, type RunWatcher } from './watcher'

/** Of a canvas that piles up, this many of the latest shapes are looked at in each frame. */
export const MAX_PILED = 500
/** Finding out what is covered is slow, so a check that keeps failing does it less and less often. */
const EAGER_LOOKS = 30

/** A window's shapes, above one for its own colour. */
export function shapesWithBackground(
  frame: ProgramFrame,
  window: SceneWindow,
  most?: number,
): VisibleShape[] {
  const plain = { kind: 'background' as const, points: [], fill: window.background }
  const background = visibleShape(plain, window, frame.pictures)
  return [...(background ? [background] : []), ...shapesIn(frame, window, most)]
}

function isBackdrop(
  { visibleBox: box, kind }: VisibleShape,
  { width, height }: SceneWindow,
): boolean {
  return kind === 'rectangle' && box !== undefined && box.width * box.height > 0.95 * width * height
}

/** A white sheet or a frame around the window, as Racket's `empty-scene` is. Nobody counts it as a shape. */
function isBlankPage(seen: VisibleShape, window: SceneWindow): boolean {
  return isBackdrop(seen, window) && (seen.colour === '#ffffff' || !seen.isFilled)
}

/** A rectangle that fills the window serves as its background. */
function fits(seen: VisibleShape, query: ShapeQuery, window: SceneWindow): boolean {
  const asBackground = query.shape === 'background' && isBackdrop(seen, window)
  if (!asBackground && !query.colour && isBlankPage(seen, window)) return false
  return (
    Boolean(seen.visibleBox) &&
    isShape(asBackground ? { ...seen, kind: 'background' } : seen, query)
  )
}

/** An outline that is drawn over a filled shape, or a shape that is drawn twice, is one shape. */
function distinct(shapes: readonly VisibleShape[]): VisibleShape[] {
  const places = groupBy(shapes, ({ box }) => Object.values(box).map(Math.round).join())
  return [...places.values()].flatMap((same) => same.slice(0, 1))
}

function uncovered(all: VisibleShape[], frame: ProgramFrame, window: SceneWindow): VisibleShape[] {
  const isTop = new Uint8Array(all.length)
  for (const top of rasterise(all, window, frame.pictures).tops) if (top >= 0) isTop[top] = 1
  const readable = new Set(readableTexts(all))
  return all.filter((one, at) => isTop[at] && (one.kind !== 'text' || readable.has(one)))
}

/** Every different shape that can be seen in a frame. */
export function shownShapes(frame: ProgramFrame): VisibleShape[] {
  return frame.windows.flatMap((window) =>
    distinct(uncovered(shapesWithBackground(frame, window, MAX_PILED), frame, window)).filter(
      (one) => !isBlankPage(one, window),
    ),
  )
}

/** Whether the program may have made such a shape out of something else. */
export function doubtAbout(
  { shape }: ShapeQuery,
  shapes: readonly VisibleShape[],
): string | undefined {
  if (shape === 'shape' || shape === 'picture') return undefined
  if (shapes.some(({ kind }) => kind === 'picture')) return 'a picture or single pixels'
  const lines = shapes.filter(({ kind }) => kind === 'line').slice(-MAX_PILED)
  const ends = lines.map(({ contours: [one] }) => [one?.corners[0], one?.corners.at(-1)])
  const meets = (end: Point | undefined, own: unknown): boolean =>
    ends.some(
      (other) => other !== own && other.some((one) => one && end && distance(one, end) <= 2),
    )
  const joined = ends.filter((own) => own.every((end) => meets(end, own)))
  const isOutline = !['line', 'text', 'point', 'background'].includes(shape)
  if (isOutline && joined.length >= 3) return 'lines that meet'
  const isRound = shape === 'circle' || shape === 'oval'
  const isManySided = ({ kind, contours }: VisibleShape): boolean =>
    kind === 'polygon' && (contours[0]?.corners.length ?? 0) >= 12
  if (isRound && shapes.some(isManySided)) return 'a polygon with many corners'
  const isThin = ({ kind, box }: VisibleShape): boolean =>
    kind === 'rectangle' && Math.min(box.width, box.height) <= 5
  return shape === 'line' && shapes.some(isThin) ? 'a thin rectangle' : undefined
}

/** The verdict on a program that never drew such a shape. */
export function findingWithout(query: ShapeQuery, doubt: string | undefined): Finding {
  const missing = `It draws no ${nounOf(query)}`
  return doubt
    ? skipped(`${missing}, but it draws ${doubt}. Look whether that is one.`)
    : failed(`${missing}.`)
}

/** The size of a background is that of its window, even if the program paints all over it. */
function watchWindow(
  check: CheckOfKind<'draws'>,
  size: NonNullable<ShapeQuery['size']>,
): RunWatcher {
  let finding: Finding = failed('It opens no window.')
  return {
    see({ windows, number }) {
      const [first] = windows
      if (!first || finding.verdict === 'pass') return
      finding = windows.some((window) => hasSize(window, size))
        ? { ...PASS, frame: number }
        : failed(
            `Its window is ${first.width} by ${first.height} pixels, and should be ${typeof size === 'string' ? size : size.join(' by ')}.`,
          )
    },
    finding: () => finding,
  }
}

/** Once the shapes are there, this says whether they lie where they should. */
function watchPlacing(check: CheckOfKind<'draws'>): RunWatcher {
  const { place, of, apart } = check
  const there = watchShapes(check)
  const anchors = of && watchShapes({ ...of, kind: 'draws', id: check.id, points: 0 })
  const placed = watchShapes(check, (found, all) => {
    const others = all.filter((one) => of && one.visibleBox && isShape(one, of))
    const isPlaced = (one: VisibleShape): boolean =>
      !place || others.some((other) => other !== one && IS_PLACED[place](one.box, other.box))
    return apart ? lyingApart(found.filter(isPlaced)) : found.filter(isPlaced)
  })
  return {
    see: (frame) => [there, anchors, placed].forEach((watcher) => watcher?.see(frame)),
    finding() {
      const [result, plain] = [placed.finding(), there.finding()]
      if (result.verdict === 'pass') return result
      if (plain.verdict !== 'pass') return plain
      if (of && anchors?.finding().verdict !== 'pass')
        return skipped(`It shows no ${nounOf(of)} to compare the place with.`)
      return failed(`It shows ${wantedShapes(check)}, but not${placeOf(check)}.`, {
        frame: plain.frame,
      })
    },
  }
}

export function watchDrawing(check: CheckOfKind<'draws'>): RunWatcher {
  if (check.shape === 'background' && check.size) return watchWindow(check, check.size)
  return check.place || check.apart ? watchPlacing(check) : watchShapes(check)
}

/** `narrow` picks, of the shapes that fit, those that count. */
function watchShapes(
  check: CheckOfKind<'draws'>,
  narrow: (found: VisibleShape[], all: VisibleShape[]) => VisibleShape[] = (found) => found,
): RunWatcher {
  const { count = 1, exactly, shape } = check
  let best = { count: 0, frame: 0, isCovered: false }
  let [scene, looks, changes] = [0, 0, 0]
  let last: ProgramFrame | undefined
  let doubt: string | undefined
  let otherColour: VisibleShape | undefined

  function look(frame: ProgramFrame, isThorough: boolean): void {
    const windows = frame.windows.map((window) => {
      const all = shapesWithBackground(frame, window, isThorough ? undefined : MAX_PILED)
      doubt ??= doubtAbout(check, all)
      const nearest = (query: ShapeQuery): VisibleShape | undefined =>
        all.findLast((one) => fits(one, query, window))
      otherColour = nearest({ shape, colour: check.colour }) ?? nearest({ shape }) ?? otherColour
      const found = distinct(all.filter((one) => fits(one, check, window)))
      return { window, all, found: narrow(found, all) }
    })
    const drawn = windows.flatMap(({ found }) => found).length
    if (drawn <= best.count || (!isThorough && looks >= EAGER_LOOKS && changes % EAGER_LOOKS > 0))
      return
    looks++
    const shown = windows.flatMap(({ window, all }) =>
      narrow(
        distinct(uncovered(all, frame, window).filter((one) => fits(one, check, window))),
        all,
      ),
    ).length
    if (shown >= best.count) best = { count: shown, frame: frame.number, isCovered: shown < drawn }
  }

  return {
    see(frame) {
      if (frame.windows.length > 0) last = frame
      if ((best.count >= count && !exactly) || hashOfScene(frame) === scene) return
      scene = hashOfScene(frame)
      changes++
      look(frame, Boolean(frame.waitingFor))
    },
    finding() {
      if (last && (best.count < count || exactly)) look(last, true)
      if (exactly ? best.count === count : best.count >= count)
        return { ...PASS, frame: best.frame }
      const where = { frame: best.count > 0 || best.isCovered ? best.frame : undefined }
      if (best.count > count || (best.count > 0 && !doubt) || best.isCovered) {
        const covered = best.isCovered && best.count < count ? ' Other shapes cover the rest.' : ''
        const shown = best.count > 0 ? counted(best.count, nounOf(check)) : `no ${nounOf(check)}`
        return failed(`It shows ${shown}, and should show ${wantedShapes(check)}.${covered}`, where)
      }
      if (best.count > 0)
        return skipped(
          `It shows only ${counted(best.count, nounOf(check))}, but it also draws ${doubt}.`,
        )
      if (!otherColour?.colour || check.text) return findingWithout(check, doubt)
      const [name = otherColour.colour] = check.colour?.startsWith('#')
        ? []
        : namesOfColour(otherColour.colour)
      const outlined = check.filled && !otherColour.isFilled ? ' as an outline only' : ''
      const { width, height } = otherColour.box
      const size: ShapeQuery['size'] = check.size && [Math.round(width), Math.round(height)]
      const instead = withArticle(nounOf({ shape, colour: name, size })) + outlined
      const finding = findingWithout(check, doubt?.startsWith('a picture') ? doubt : undefined)
      return {
        ...finding,
        message: `${finding.message} It draws ${instead}.`,
        location: otherColour.shape.source,
      }
    },
  }
}
