// Puts images over, beside and inside each other.
import { ProgramError } from '../errors'
import { looseImage } from './figures'
import { cornersOf, translation, UNCHANGED, type XY } from './geometry'
import { RacketImage, type ImageFigure, type ImageBox } from './image'

export type ImagePlace =
  'left' | 'right' | 'top' | 'bottom' | 'middle' | 'center' | 'baseline' | 'pinhole'
export type ImageAlignment = readonly [x: ImagePlace, y: ImagePlace]

export const CENTRED: ImageAlignment = ['middle', 'middle']

function offsetOf(place: ImagePlace, box: ImageBox, axis: 0 | 1): number {
  const length = axis === 0 ? box.width : box.height
  if (place === 'left' || place === 'top') return 0
  if (place === 'right' || place === 'bottom') return length
  if (place === 'baseline') return box.baseline ?? length
  if (place !== 'pinhole') return length / 2
  if (box.pinhole) return box.pinhole[axis]
  throw new ProgramError('when x-place or y-place is "pinhole", then the images must have pinholes')
}

export function anchorOf(box: ImageBox, [x, y]: ImageAlignment): XY {
  return [offsetOf(x, box, 0), offsetOf(y, box, 1)]
}

/** Where the corner of `second` lies from that of `first`, when the two are aligned. */
export function alignedOffset(first: ImageBox, second: ImageBox, alignment: ImageAlignment): XY {
  const [[x, y], [u, v]] = [anchorOf(first, alignment), anchorOf(second, alignment)]
  return [x - u, y - v]
}

function shifted(point: XY | undefined, [dx, dy]: XY): XY | undefined {
  return point && [point[0] + dx, point[1] + dy]
}

/** The corner of `second` lies at (dx, dy) from that of `first`, whose pinhole the result has. */
export function join(
  first: RacketImage,
  [dx, dy]: XY,
  second: RacketImage,
  order: 'over' | 'under' | 'beside',
): RacketImage {
  const [x, y, u, v] = [Math.max(0, -dx), Math.max(0, -dy), Math.max(0, dx), Math.max(0, dy)]
  const [one, other] = [first.baseline + y, second.baseline + v]
  // Side by side, the baseline is that of the image which reaches further below its own.
  const deeper =
    order === 'beside' ? first.height - first.baseline - (second.height - second.baseline) : 0
  const box = {
    width: Math.max(first.width + x, second.width + u),
    height: Math.max(first.height + y, second.height + v),
    baseline: deeper === 0 ? Math.max(one, other) : deeper > 0 ? one : other,
    pinhole: shifted(first.pinhole, [x, y]),
  }
  const layers = [
    { image: first, transform: translation(x, y) },
    { image: second, transform: translation(u, v) },
  ]
  return new RacketImage(box, {
    kind: 'layers',
    layers: order === 'under' ? layers : layers.reverse(),
  })
}

export function crop(image: RacketImage, [x, y]: XY, width: number, height: number): RacketImage {
  const box = {
    width,
    height,
    baseline: Math.min(height, image.baseline),
    pinhole: shifted(image.pinhole, [-x, -y]),
  }
  const layers = [{ image, transform: translation(-x, -y) }]
  return new RacketImage(box, { kind: 'layers', layers, clip: cornersOf(width, height) })
}

export function placeImage(
  image: RacketImage,
  [x, y]: XY,
  alignment: ImageAlignment,
  scene: RacketImage,
): RacketImage {
  const [u, v] = anchorOf(image, alignment)
  const both = join(scene, [x - u, y - v], image, 'under')
  return crop(both, [Math.max(0, u - x), Math.max(0, v - y)], scene.width, scene.height)
}

/** The figure is cut off at the scene's edges. */
export function drawOnScene(scene: RacketImage, figure: ImageFigure): RacketImage {
  const cut = crop(looseImage(figure), [0, 0], scene.width, scene.height)
  const layers = [scene, cut].map((image) => ({ image, transform: UNCHANGED }))
  return new RacketImage(scene, { kind: 'layers', layers })
}

/** The image grows to hold the figure, which reaches from `least` to `most`. */
export function addFigure(
  image: RacketImage,
  figure: ImageFigure,
  least: XY,
  most: XY,
): RacketImage {
  const [x, y] = [Math.max(0, -least[0]), Math.max(0, -least[1])]
  const box = {
    width: x + Math.max(image.width, most[0]),
    height: y + Math.max(image.height, most[1]),
    baseline: y + image.baseline,
    pinhole: image.pinhole,
  }
  const layers = [image, looseImage(figure)].map((one) => ({
    image: one,
    transform: translation(x, y),
  }))
  return new RacketImage(box, { kind: 'layers', layers })
}

export function withPinhole(image: RacketImage, pinhole: XY | undefined): RacketImage {
  const { width, height, baseline } = image
  return new RacketImage(
    { width, height, baseline, pinhole },
    { kind: 'layers', layers: [{ image, transform: UNCHANGED }] },
  )
}
