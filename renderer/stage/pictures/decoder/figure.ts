import { scaleToFit, type Size } from '../../../domain/geometry'
import { clearBackground } from '../../../domain/pictures/background'
import { scaled } from '../../../domain/pictures/limits'
import {
  inPicture,
  NO_EDGES,
  sizeWithin,
  widened,
  type Edges,
} from '../../../domain/pictures/margins'
import type { Recipe } from './messages'
import type { Reel, ReelFrame } from './reel'
import { newSheet } from './sheet'

/** A larger picture is searched at this size. */
const SEARCHED_IN = { width: 640, height: 640 }

/** What is left of a picture without the margin that is clear in each of its first `count` frames. */
export async function findFigure(
  reel: Reel,
  picture: Size,
  count: number,
  recipe: Recipe,
  first: ReelFrame,
): Promise<Edges> {
  const sample = scaled(picture, Math.min(1, scaleToFit(picture, SEARCHED_IN)))
  const sheet = newSheet(sample)
  let edges = NO_EDGES
  for (let at = 0; at < count; at++) {
    const frame = at === 0 ? first : await reel.frameAt(at)
    if (!frame) break
    sheet.clearRect(0, 0, sample.width, sample.height)
    sheet.drawImage(frame.bitmap, 0, 0, sample.width, sample.height)
    if (at > 0) frame.bitmap.close()
    const pixels = sheet.getImageData(0, 0, sample.width, sample.height)
    if (recipe.clearBackground) clearBackground(pixels)
    edges = widened(edges, pixels)
    const { width, height } = sizeWithin(edges)
    if (width === sample.width && height === sample.height) break
  }
  return inPicture(edges, sample, picture)
}
