import type { Identified } from '../../../domain/pictures/identify'
import type { Reel, ReelFrame } from './reel'
import { patchesOf, type Patches } from './patches'
import { newSheet } from './sheet'

/** Lays the patches in order, and starts over when an earlier frame is asked for. */
function layer(patches: Patches): (index: number) => Promise<ReelFrame | undefined> {
  const sheet = newSheet(patches)
  let next = 0

  async function layNext(): Promise<ReelFrame | undefined> {
    const patch = patches.at(next++)
    if (!patch) return undefined
    const area = [patch.left, patch.top, patch.width, patch.height] as const
    const under = patch.after === 'restore' ? sheet.getImageData(...area) : undefined
    const image = await createImageBitmap(patch.image)
    if (patch.replaces) sheet.clearRect(...area)
    sheet.drawImage(image, patch.left, patch.top)
    image.close()
    const bitmap = await createImageBitmap(sheet.canvas)
    if (patch.after === 'clear') sheet.clearRect(...area)
    if (under) sheet.putImageData(under, patch.left, patch.top)
    return { bitmap, delayMs: patch.delayMs }
  }

  return async (index) => {
    if (index < next) {
      sheet.clearRect(0, 0, patches.width, patches.height)
      next = 0
    }
    while (next < index) (await layNext())?.bitmap.close()
    return layNext()
  }
}

/** For Safari, and for any page served without HTTPS, which have no ImageDecoder. */
export function openPatchedReel(file: Identified): Reel {
  const patches = patchesOf(file)
  const still = async (): Promise<ReelFrame> => ({
    bitmap: await createImageBitmap(new Blob([file.data], { type: file.type })),
    delayMs: 0,
  })
  const frameAt = patches ? layer(patches) : still
  return {
    count: patches?.count ?? 1,
    frameAt: (index) => frameAt(index).catch(() => undefined),
    close() {},
  }
}
