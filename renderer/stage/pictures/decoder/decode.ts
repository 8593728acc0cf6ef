import { DAMAGED, type Identified } from '../../../domain/pictures/identify'
import { checkFrameCount, keptSize } from '../../../domain/pictures/limits'
import { playedDelay } from '../../../domain/pictures/timeline'
import type { Recipe, Report } from './messages'
import { Resizer } from './Resizer'

/** Reports each frame, and then the facts. Only one full-size frame exists at a time. */
export async function decode(
  { format, type, data, cutShort }: Identified,
  recipe: Recipe,
  report: (message: Report) => void,
): Promise<void> {
  const decoder = new ImageDecoder({ type, data, transfer: [data.buffer] })
  const frameAt = (frameIndex: number): Promise<VideoFrame | undefined> =>
    decoder.decode({ frameIndex }).then(
      ({ image }) => image,
      () => undefined,
    )

  try {
    await decoder.tracks.ready.catch(() => {})
    const count = decoder.tracks.selectedTrack?.frameCount ?? 0
    checkFrameCount(count)
    let frame = count > 0 ? await frameAt(0) : undefined
    if (!frame) throw new Error(DAMAGED)

    // The display size already follows a photo's rotation.
    const picture = { width: frame.displayWidth, height: frame.displayHeight }
    const total = Math.min(count, recipe.mostFrames ?? count)
    const resizer = new Resizer(picture, keptSize(picture, recipe.room, total), recipe)
    let done = 0
    while (frame) {
      const delayMs = playedDelay((frame.duration ?? 0) / 1000)
      report({ type: 'frame', bitmap: await resizer.resize(frame), delayMs, total })
      frame.close()
      done += 1
      frame = done < total ? await frameAt(done) : undefined
    }
    const { cleared } = resizer
    report({
      type: 'done',
      facts: { ...picture, format, cutShort: cutShort || done < total, cleared },
    })
  } finally {
    decoder.close()
  }
}
