import { scaleToFit } from '../../../domain/geometry'
import type { Identified } from '../../../domain/pictures/identify'
import { checkFrameCount, DAMAGED, keptSize } from '../../../domain/pictures/limits'
import { sizeWithin, wholeOf } from '../../../domain/pictures/margins'
import { playedDelay } from '../../../domain/pictures/timeline'
import { findFigure } from './figure'
import type { Recipe, Report } from './messages'
import { openReel } from './open-reel'
import { Resizer } from './Resizer'

/** Reports each frame, and then the facts. Only one full-size frame is decoded at a time. */
export async function decode(
  file: Identified,
  recipe: Recipe,
  report: (message: Report) => void,
): Promise<void> {
  const reel = await openReel(file)
  try {
    checkFrameCount(reel.count)
    let frame = reel.count > 0 ? await reel.frameAt(0) : undefined
    if (!frame) throw new Error(DAMAGED)

    const picture = { width: frame.bitmap.width, height: frame.bitmap.height }
    const total = Math.min(reel.count, recipe.mostFrames ?? reel.count)
    const figure = recipe.trim
      ? await findFigure(reel, picture, total, recipe, frame)
      : wholeOf(picture)
    const size = sizeWithin(figure)
    const room = recipe.onlyShrink && scaleToFit(size, recipe.room) > 1 ? size : recipe.room
    const resizer = new Resizer(picture, figure, keptSize(size, room, total), recipe)
    let done = 0
    while (frame) {
      const bitmap = await resizer.resize(frame.bitmap)
      report({ type: 'frame', bitmap, delayMs: playedDelay(frame.delayMs), total })
      frame.bitmap.close()
      done += 1
      frame = done < total ? await reel.frameAt(done) : undefined
    }
    const cutShort = file.cutShort || done < total
    const facts = { ...picture, format: file.format, cutShort, cleared: resizer.cleared }
    report({ type: 'done', facts })
  } finally {
    reel.close()
  }
}
