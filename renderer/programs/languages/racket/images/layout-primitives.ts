// The primitives that combine, turn, cut and measure images.
import { ProgramError } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { Flonum, toExact, type Exact } from '../numbers/tower'
import { listOf } from '../primitives/contracts'
import { many, predicate, primitive } from '../primitives/define'
import { alignedOffset, CENTRED, crop, join, placeImage, withPinhole } from './combine'
import type { ImageAlignment, ImagePlace } from './combine'
import { ANGLE, COORDINATE, FACTOR, IMAGE, LENGTH, POINT, X_PLACE, Y_PLACE } from './contracts'
import { flatten } from './flatten'
import { rotation, scaling, type Affine, type XY } from './geometry'
import { wholePixels, withoutNoise, type RacketImage } from './image'
import { reorient, scale } from './transform'

const IMAGES = many(IMAGE, 2)
const XY_PAIR = [COORDINATE, COORDINATE] as const
const PLACES = [X_PLACE, Y_PLACE] as const
const SCATTERED = [listOf('a list of images', IMAGE), listOf('a list of posns', POINT)] as const

function centrePinhole(image: RacketImage): RacketImage {
  return withPinhole(image, [image.width / 2, image.baseline / 2])
}

/** The six forms of `overlay`, or of `underlay`. */
function stacking(name: string, order: 'over' | 'under'): BuiltIn[] {
  const pair = (
    first: RacketImage,
    [dx, dy]: XY,
    second: RacketImage,
    alignment: ImageAlignment,
  ): RacketImage => {
    const [x, y] = alignedOffset(first, second, alignment)
    return join(first, [x + dx, y + dy], second, order)
  }
  const all = (images: RacketImage[], alignment: ImageAlignment): RacketImage =>
    order === 'over'
      ? images.reduce((above, below) => pair(above, [0, 0], below, alignment))
      : images.reduceRight((above, below) => pair(below, [0, 0], above, alignment))
  return [
    primitive(name, [IMAGES], (images) => all(images, CENTRED)),
    primitive(`${name}/align`, [...PLACES, IMAGES], (x, y, images) => all(images, [x, y])),
    primitive(`${name}/pinhole`, [IMAGES], (images) =>
      all(
        images.map((image) => (image.pinhole ? image : centrePinhole(image))),
        ['pinhole', 'pinhole'],
      ),
    ),
    primitive(`${name}/xy`, [IMAGE, ...XY_PAIR, IMAGE], (first, dx, dy, second) =>
      join(first, [dx, dy], second, order),
    ),
    primitive(`${name}/offset`, [IMAGE, ...XY_PAIR, IMAGE], (first, dx, dy, second) =>
      pair(first, [dx, dy], second, CENTRED),
    ),
    primitive(
      `${name}/align/offset`,
      [...PLACES, IMAGE, ...XY_PAIR, IMAGE],
      (x, y, first, dx, dy, second) => pair(first, [dx, dy], second, [x, y]),
    ),
  ]
}

function beside(place: ImagePlace, images: RacketImage[]): RacketImage {
  return images.reduce((left, right) =>
    join(left, [left.width, alignedOffset(left, right, ['left', place])[1]], right, 'beside'),
  )
}

function above(place: ImagePlace, images: RacketImage[]): RacketImage {
  return images.reduce((top, bottom) =>
    join(top, [alignedOffset(top, bottom, [place, 'top'])[0], top.height], bottom, 'over'),
  )
}

function placeImages(
  images: RacketImage[],
  points: XY[],
  alignment: ImageAlignment,
  scene: RacketImage,
): RacketImage {
  if (images.length !== points.length)
    throw new ProgramError(
      'place-images: expected images and posns arguments to have the same length',
    )
  return images.reduceRight(
    (below, image, at) => placeImage(image, points[at] ?? [0, 0], alignment, below),
    scene,
  )
}

function flipping(name: string, mirror: Affine): BuiltIn {
  return primitive(name, [IMAGE], (image) => {
    if (flatten(image).some(({ figure }) => figure.kind === 'text'))
      throw new ProgramError('flip: cannot flip shapes that contain text')
    return reorient(image, mirror)
  })
}

function exactly(length: number): Exact {
  return toExact(new Flonum(withoutNoise(length)))
}

export const LAYOUT_PRIMITIVES: readonly BuiltIn[] = [
  ...stacking('overlay', 'over'),
  ...stacking('underlay', 'under'),
  primitive('beside', [IMAGES], (images) => beside('middle', images)),
  primitive('beside/align', [Y_PLACE, IMAGES], beside),
  primitive('above', [IMAGES], (images) => above('middle', images)),
  primitive('above/align', [X_PLACE, IMAGES], above),

  primitive('place-image', [IMAGE, ...XY_PAIR, IMAGE], (image, x, y, scene) =>
    placeImage(image, [x, y], CENTRED, scene),
  ),
  primitive(
    'place-image/align',
    [IMAGE, ...XY_PAIR, ...PLACES, IMAGE],
    (image, x, y, across, down, scene) => placeImage(image, [x, y], [across, down], scene),
  ),
  primitive('place-images', [...SCATTERED, IMAGE], (images, points, scene) =>
    placeImages(images, points, CENTRED, scene),
  ),
  primitive('place-images/align', [...SCATTERED, ...PLACES, IMAGE], (images, points, x, y, scene) =>
    placeImages(images, points, [x, y], scene),
  ),
  primitive('put-image', [IMAGE, ...XY_PAIR, IMAGE], (image, x, y, scene) =>
    placeImage(image, [x, wholePixels(scene.height) - y], CENTRED, scene),
  ),

  primitive('rotate', [ANGLE, IMAGE], (angle, image) => reorient(image, rotation(angle))),
  primitive('scale', [FACTOR, IMAGE], (factor, image) => scale(image, factor, factor)),
  primitive('scale/xy', [FACTOR, FACTOR, IMAGE], (x, y, image) => scale(image, x, y)),
  flipping('flip-horizontal', scaling(-1, 1)),
  flipping('flip-vertical', scaling(1, -1)),
  primitive('crop', [...XY_PAIR, LENGTH, LENGTH, IMAGE], (x, y, width, height, image) =>
    crop(image, [x, y], width, height),
  ),
  primitive('crop/align', [...PLACES, LENGTH, LENGTH, IMAGE], (x, y, width, height, image) =>
    crop(image, alignedOffset(image, { width, height }, [x, y]), width, height),
  ),

  primitive('image-width', [IMAGE], ({ width }) => exactly(wholePixels(width))),
  primitive('image-height', [IMAGE], ({ height }) => exactly(wholePixels(height))),
  primitive('image-baseline', [IMAGE], ({ baseline }) => exactly(wholePixels(baseline))),
  primitive('put-pinhole', [...XY_PAIR, IMAGE], (x, y, image) => withPinhole(image, [x, y])),
  primitive('center-pinhole', [IMAGE], centrePinhole),
  primitive('clear-pinhole', [IMAGE], (image) => withPinhole(image, undefined)),
  primitive('pinhole-x', [IMAGE], ({ pinhole }) => (pinhole ? exactly(pinhole[0]) : false)),
  primitive('pinhole-y', [IMAGE], ({ pinhole }) => (pinhole ? exactly(pinhole[1]) : false)),
  predicate('x-place?', X_PLACE),
  predicate('y-place?', Y_PLACE),
]
