// Compares two pictures by their pixels, so that it does not matter which calls drew them.
import { distance, type Point } from '../../../domain/geometry'
import { quoted } from '../../../domain/words'
import { areSameChannels, namesOfColour } from '../../core/colour-names'
import type { ProgramFrame } from '../../core/FrameBuffer'
import { rasterise, type Raster } from '../../core/raster'
import type { ScenePictures, SceneShape } from '../../core/scene'
import { squeezed } from '../../core/shape-query'
import { PASS, skipped } from '../../core/verdicts'
import { visibleShape, type VisibleShape } from '../../core/visible-shapes'
import { shapesWithBackground } from './drawing'
import type { ExpectedPicture } from './file'
import { failed, type Finding } from './watcher'

/** In pixels: how far an edge may be from the solution's, and how far a text may be. */
const EDGE_REACH = 2
const TEXT_REACH = 12
/** Fewer different pixels than this are rounding at corners. */
const LEAST_PIXELS = 6

/** The first window, without anything that tells of the code. */
export function pictureOf(frame: ProgramFrame): ExpectedPicture | undefined {
  const [window] = frame.windows
  if (!window) return undefined
  const shapes = shapesWithBackground(frame, window).map(({ shape }) => {
    const unseen = ['id', 'window', 'source', 'owner']
    return Object.fromEntries(
      Object.entries(shape).filter(([key]) => !unseen.includes(key)),
    ) as SceneShape
  })
  const pictures = [...frame.pictures.values()].filter(({ id }) =>
    shapes.some(({ picture }) => picture === id),
  )
  return { width: window.width, height: window.height, shapes, pictures }
}

function seenIn(picture: ExpectedPicture): { shapes: VisibleShape[]; raster: Raster } {
  const pictures: ScenePictures = new Map(picture.pictures.map((one) => [one.id, one]))
  const shapes = picture.shapes.flatMap((shape) => visibleShape(shape, picture, pictures) ?? [])
  return { shapes, raster: rasterise(shapes, picture, pictures) }
}

function channelsAt({ channels, width }: Raster, x: number, y: number): number[] {
  const at = 3 * (y * width + x)
  return [channels[at] ?? 0, channels[at + 1] ?? 0, channels[at + 2] ?? 0]
}

function channelsNear(raster: Raster, x: number, y: number): number[][] {
  const near: number[][] = []
  for (
    let row = Math.max(0, y - EDGE_REACH);
    row <= Math.min(raster.height - 1, y + EDGE_REACH);
    row++
  )
    for (
      let column = Math.max(0, x - EDGE_REACH);
      column <= Math.min(raster.width - 1, x + EDGE_REACH);
      column++
    )
      near.push(channelsAt(raster, column, row))
  return near
}

/** The pixels of `one` whose colour `other` lacks nearby: at its edges, and away from them. */
function differences(one: Raster, other: Raster): { atEdges: number; clear: Point[] } {
  const found = { atEdges: 0, clear: [] as Point[] }
  for (let y = 0; y < one.height; y++)
    for (let x = 0; x < one.width && found.clear.length < 1000; x++) {
      const [own, theirs] = [channelsAt(one, x, y), channelsAt(other, x, y)]
      if (areSameChannels(own, theirs)) continue
      const near = channelsNear(other, x, y)
      if (near.some((colour) => areSameChannels(own, colour))) continue
      const isAtBorder = Math.min(x, y, one.width - 1 - x, one.height - 1 - y) < EDGE_REACH
      if (isAtBorder || near.some((colour) => !areSameChannels(theirs, colour))) found.atEdges++
      else found.clear.push({ x, y })
    }
  return found
}

function compareTexts(theirs: VisibleShape[], ours: VisibleShape[]): Finding {
  const [shown = [], wanted = []] = [theirs, ours].map((shapes) =>
    shapes.filter(({ kind, visibleBox }) => kind === 'text' && visibleBox),
  )
  const isSame = (a: VisibleShape, b: VisibleShape): boolean =>
    squeezed(a.shape.text ?? '') === squeezed(b.shape.text ?? '')
  const missing = wanted.find((one) => !shown.some((other) => isSame(one, other)))
  if (missing) return failed(`Its picture lacks the text ${quoted(missing.shape.text)}.`)
  const extra = shown.find((one) => !wanted.some((other) => isSame(one, other)))
  if (extra)
    return failed(
      `Its picture has the text ${quoted(extra.shape.text)}, and the solution’s has not.`,
      {
        location: extra.shape.source,
      },
    )
  const isLike = (a: VisibleShape, b: VisibleShape): boolean =>
    isSame(a, b) && distance(a.box, b.box) <= TEXT_REACH && a.colour === b.colour
  const moved = wanted.find((one) => !shown.some((other) => isLike(one, other)))
  return moved
    ? skipped(
        `Only the text ${quoted(moved.shape.text)} differs from the solution’s, in place or colour.`,
      )
    : PASS
}

function describeColours(colours: number[][]): string[] {
  const codes = colours.map(
    (rgb) => `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`,
  )
  const names = codes.map((code) => namesOfColour(code)[0] ?? code)
  return names[0] === names[1] ? codes : names
}

export function comparePicture(
  frame: ProgramFrame | undefined,
  expected: ExpectedPicture,
): Finding {
  const [window] = frame?.windows ?? []
  if (!frame || !window) return failed('It opens no window.')
  const { width, height } = window
  if (width !== expected.width || height !== expected.height)
    return failed(
      `Its window is ${width} by ${height} pixels, and the solution’s is ${expected.width} by ${expected.height}.`,
    )
  const shapes = shapesWithBackground(frame, window)
  const raster = rasterise(shapes, window, frame.pictures)
  const ours = seenIn(expected)
  const found = [differences(raster, ours.raster), differences(ours.raster, raster)]
  const clear = found.flatMap((one) => one.clear)
  const point = clear[clear.length >> 2]
  if (point && clear.length >= LEAST_PIXELS) {
    const { x, y } = point
    const [theirs, wanted] = describeColours(
      [raster, ours.raster].map((one) => channelsAt(one, x, y)),
    )
    const location = shapes[raster.tops[y * width + x] ?? -1]?.shape.source
    const message = `At (${x}, ${y}) its picture is ${theirs}, and the solution’s is ${wanted}.`
    const isStandIn = [...frame.pictures.values()].some(({ pixels }) => !pixels)
    return isStandIn
      ? skipped(`${message} One of its picture files is missing.`)
      : failed(message, { location })
  }
  const texts = compareTexts(shapes, ours.shapes)
  const isRagged = found.some(({ atEdges }) => atEdges >= 4 * LEAST_PIXELS)
  return isRagged && texts.verdict !== 'fail'
    ? skipped('Its picture differs from the solution’s only along outlines.')
    : texts
}
