import { crc32 } from '@exodus/bytes/crc.js'
import { concatBytes } from '@noble/hashes/utils.js'

export interface PngFrame {
  /** A still PNG. All frames have one size and one kind of pixel. */
  readonly png: Uint8Array
  readonly delayMs: number
}

const SIGNATURE_LENGTH = 8

function uint32s(...values: number[]): Uint8Array {
  return Uint8Array.from(values.flatMap((value) => [24, 16, 8, 0].map((bits) => value >>> bits)))
}

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = concatBytes(
    Uint8Array.from(type, (letter) => letter.charCodeAt(0)),
    ...parts,
  )
  return concatBytes(uint32s(body.length - 4), body, uint32s(crc32(body)))
}

function chunkData(png: Uint8Array, type: string): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset)
  const found = []
  for (let at = SIGNATURE_LENGTH; at < png.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) === type)
      found.push(png.subarray(at + 8, at + 8 + view.getUint32(at)))
  }
  return concatBytes(...found)
}

/** Joins still PNGs into one looping APNG, without decompressing their pixels. */
export function encodeApng(frames: readonly PngFrame[]): Uint8Array<ArrayBuffer> {
  const first = frames[0]?.png ?? new Uint8Array()
  const header = chunkData(first, 'IHDR')
  const chunks = frames.flatMap(({ png, delayMs }, at) => {
    const [size, corner, replacing] = [header.subarray(0, 8), uint32s(0, 0), new Uint8Array(2)]
    const delay = uint32s(Math.min(Math.round(delayMs), 0xffff) * 0x10000 + 1000)
    const pixels = chunkData(png, 'IDAT')
    return [
      chunk('fcTL', uint32s(Math.max(0, 2 * at - 1)), size, corner, delay, replacing),
      at === 0 ? chunk('IDAT', pixels) : chunk('fdAT', uint32s(2 * at), pixels),
    ]
  })
  return concatBytes(
    first.subarray(0, SIGNATURE_LENGTH),
    chunk('IHDR', header),
    chunk('acTL', uint32s(frames.length, 0)),
    ...chunks,
    chunk('IEND'),
  )
}
