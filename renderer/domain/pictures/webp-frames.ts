import { concatBytes } from '@noble/hashes/utils.js'
import type { Size } from '../geometry'
import { webpSize } from './declared-size'

/** One frame as an animation's file holds it: a rectangle that is drawn over the frames before. */
export interface Patch<Image> extends Size {
  readonly left: number
  readonly top: number
  readonly delayMs: number
  /** What was under it does not show through. */
  readonly replaces: boolean
  /** What becomes of its area before the next frame. */
  readonly disposal: 'keep' | 'clear' | 'restore'
  readonly image: Image
}

/** Its image is a still WebP file of its own. */
type WebpFrame = Patch<Uint8Array<ArrayBuffer>>

const [FILE_HEAD, CHUNK_HEAD, FRAME_HEAD] = [12, 8, 16]
const HAS_ALPHA = 0x10

const letters = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0))
const littleEndian = (value: number): number[] =>
  [0, 8, 16, 24].map((shift) => (value >>> shift) & 0xff)

function stillOf(frame: Uint8Array): Uint8Array<ArrayBuffer> {
  const extended = [
    ...letters('VP8X'),
    ...littleEndian(10),
    ...littleEndian(HAS_ALPHA),
    ...frame.subarray(6, 12),
  ]
  const picture = frame.subarray(FRAME_HEAD)
  const head = [
    ...letters('RIFF'),
    ...littleEndian(4 + extended.length + picture.length),
    ...letters('WEBP'),
    ...extended,
  ]
  return concatBytes(Uint8Array.from(head), picture)
}

/** Splits an animated WebP, without decoding it. A still one has no frames. */
export function webpFrames(bytes: Uint8Array): Size & { frames: WebpFrame[] } {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const frames: WebpFrame[] = []
  for (let at = FILE_HEAD; at + CHUNK_HEAD + FRAME_HEAD <= bytes.length;) {
    const [start, length] = [at + CHUNK_HEAD, file.getUint32(at + 4, true)]
    const field = (index: number): number => file.getUint32(start + 3 * index, true) & 0xffffff
    const flags = file.getUint8(start + 15)
    if (String.fromCharCode(...bytes.subarray(at, at + 4)) === 'ANMF') {
      frames.push({
        left: 2 * field(0),
        top: 2 * field(1),
        width: field(2) + 1,
        height: field(3) + 1,
        delayMs: field(4),
        replaces: (flags & 2) !== 0,
        disposal: flags & 1 ? 'clear' : 'keep',
        image: stillOf(bytes.subarray(start, start + length)),
      })
    }
    at = start + length + (length % 2)
  }
  return { ...webpSize(file), frames }
}
