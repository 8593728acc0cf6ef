import type { IdentifiedImage } from '../../../domain/pictures/identify'

export interface SourceFrame {
  /** At its full size, the right way up. Whoever asked for it must close it. */
  readonly bitmap: ImageBitmap
  readonly delayMs: number
}

/** A picture's frames, which are decoded as they are asked for. */
export interface FrameDecoder {
  readonly count: number
  /** Undefined where the file is damaged. */
  frameAt(index: number): Promise<SourceFrame | undefined>
  close(): void
}

export async function openFrameDecoder(file: IdentifiedImage): Promise<FrameDecoder> {
  if (!('ImageDecoder' in globalThis))
    return (await import('./fallback-decoder')).openFallbackDecoder(file)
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
