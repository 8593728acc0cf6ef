import { scaleToFit } from '../../../domain/geometry'
import type { IdentifiedImage } from '../../../domain/pictures/identify'
import { checkFrameCount, DAMAGED, keptSize } from '../../../domain/pictures/limits'
import { boundsSize, fullBounds } from '../../../domain/pictures/bounds'
import { playedDelay } from '../../../domain/pictures/timeline'
import { findContentBounds } from './content-bounds'
import type { DecodeOptions, DecoderMessage } from './messages'
import { openFrameDecoder } from './frame-decoder'
import { Resizer } from './Resizer'

/** Reports each frame, and then the picture's info. It holds one full-size frame at a time. */
export async function decode(
  file: IdentifiedImage,
  options: DecodeOptions,
  report: (message: DecoderMessage) => void,
): Promise<void> {
  const decoder = await openFrameDecoder(file)
  try {
    checkFrameCount(decoder.count)
    let frame = decoder.count > 0 ? await decoder.frameAt(0) : undefined
    if (!frame) throw new Error(DAMAGED)

    const picture = { width: frame.bitmap.width, height: frame.bitmap.height }
    const total = Math.min(decoder.count, options.maxFrames ?? decoder.count)
    const content = options.trim
      ? await findContentBounds(decoder, picture, total, options, frame)
      : fullBounds(picture)
    const size = boundsSize(content)
    const fitIn = options.onlyShrink && scaleToFit(size, options.fitIn) > 1 ? size : options.fitIn
    const resizer = new Resizer(picture, content, keptSize(size, fitIn, total), options)
    let done = 0
    while (frame) {
      const bitmap = await resizer.resize(frame.bitmap)
      report({ type: 'frame', bitmap, delayMs: playedDelay(frame.delayMs), total })
      frame.bitmap.close()
      done += 1
      frame = done < total ? await decoder.frameAt(done) : undefined
    }
    const truncated = file.truncated || done < total
    const info = { ...picture, format: file.format, truncated, cleared: resizer.cleared }
    report({ type: 'done', info })
  } finally {
    decoder.close()
  }
}
