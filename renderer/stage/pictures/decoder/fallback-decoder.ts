import type { IdentifiedImage } from '../../../domain/pictures/identify'
import type { FrameDecoder, SourceFrame } from './frame-decoder'
import { patchesOf, type Patches } from './patches'
import { createContext2d } from './canvas'

/** Draws the patches in order, and starts over when an earlier frame is asked for. */
function compositor(patches: Patches): (index: number) => Promise<SourceFrame | undefined> {
  const context = createContext2d(patches)
  let next = 0

  async function drawNext(): Promise<SourceFrame | undefined> {
    const patch = patches.at(next++)
    if (!patch) return undefined
    const area = [patch.left, patch.top, patch.width, patch.height] as const
    const under = patch.disposal === 'restore' ? context.getImageData(...area) : undefined
    const image = await createImageBitmap(patch.image)
    if (patch.replaces) context.clearRect(...area)
    context.drawImage(image, patch.left, patch.top)
    image.close()
    const bitmap = await createImageBitmap(context.canvas)
    if (patch.disposal === 'clear') context.clearRect(...area)
    if (under) context.putImageData(under, patch.left, patch.top)
    return { bitmap, delayMs: patch.delayMs }
  }

  return async (index) => {
    if (index < next) {
      context.clearRect(0, 0, patches.width, patches.height)
      next = 0
    }
    while (next < index) (await drawNext())?.bitmap.close()
    return drawNext()
  }
}

/** For Safari, and for any page served without HTTPS, which have no ImageDecoder. */
export function openFallbackDecoder(file: IdentifiedImage): FrameDecoder {
  const patches = patchesOf(file)
  const still = async (): Promise<SourceFrame> => ({
    bitmap: await createImageBitmap(new Blob([file.data], { type: file.type })),
    delayMs: 0,
  })
  const frameAt = patches ? compositor(patches) : still
  return {
    count: patches?.count ?? 1,
    frameAt: (index) => frameAt(index).catch(() => undefined),
    close() {},
  }
}
