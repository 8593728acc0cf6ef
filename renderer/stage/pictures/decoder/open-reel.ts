import type { Identified } from '../../../domain/pictures/identify'
import type { Reel } from './reel'

export async function openReel(file: Identified): Promise<Reel> {
  if (!('ImageDecoder' in globalThis)) return (await import('./patched-reel')).openPatchedReel(file)
  const { type, data } = file
  const decoder = new ImageDecoder({ type, data, transfer: [data.buffer] })
  await decoder.tracks.ready.catch(() => {})
  return {
    count: decoder.tracks.selectedTrack?.frameCount ?? 0,
    async frameAt(frameIndex) {
      const { image } = await decoder.decode({ frameIndex }).catch(() => ({ image: undefined }))
      if (!image) return undefined
      // Drawing the frame itself would leave a full-size copy in a cache that grows to 500 MB.
      const frame = {
        bitmap: await createImageBitmap(image),
        delayMs: (image.duration ?? 0) / 1000,
      }
      image.close()
      return frame
    },
    close: () => decoder.close(),
  }
}
