import type { Size } from '../geometry'

const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b]

export interface GifLayout extends Size {
  /** The frames that are there in full. */
  readonly frames: number
  /** Where the last of them ends. */
  readonly end: number
  readonly truncated: boolean
}

/** Steps through a GIF's blocks without decoding them. */
export function scanGif(bytes: Uint8Array): GifLayout {
  const byte = (at: number): number => bytes[at] ?? 0
  const word = (at: number): number => byte(at) + 256 * byte(at + 1)
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0)
  const layout = { width: word(6), height: word(8), frames: 0, end: 0 }

  let at = 13 + paletteBytes(byte(10))
  while (byte(at) === EXTENSION || byte(at) === IMAGE) {
    const isImage = byte(at) === IMAGE
    if (isImage && layout.frames === 0) {
      // Browsers grow the canvas to hold the first frame.
      layout.width = Math.max(layout.width, word(at + 1) + word(at + 5))
      layout.height = Math.max(layout.height, word(at + 3) + word(at + 7))
    }
    at += isImage ? 11 + paletteBytes(byte(at + 9)) : 2
    while (byte(at) > 0) at += byte(at) + 1
    at += 1
    if (isImage && at <= bytes.length) {
      layout.frames += 1
      layout.end = at
    }
  }
  return { ...layout, truncated: byte(at) !== TRAILER }
}

/** A well-formed GIF of the frames that are there in full. */
export function completeFrames(bytes: Uint8Array, { end }: GifLayout): Uint8Array<ArrayBuffer> {
  const repaired = new Uint8Array(end + 1)
  repaired.set(bytes.subarray(0, end))
  repaired[end] = TRAILER
  return repaired
}
