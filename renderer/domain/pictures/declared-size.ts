// ImageDecoder tells a picture's size only after allocating it, which is too late to refuse.
// Each of these reads the size from a header, and throws a RangeError if the file ends first.
import type { Size } from '../geometry'

export function pngSize(file: DataView): Size {
  return { width: file.getUint32(16), height: file.getUint32(20) }
}

export function bmpSize(file: DataView): Size {
  const OLDEST_HEADER = 12
  if (file.getUint32(14, true) === OLDEST_HEADER)
    return { width: file.getUint16(18, true), height: file.getUint16(20, true) }
  // A negative height means that the rows run downward.
  return { width: file.getInt32(18, true), height: Math.abs(file.getInt32(22, true)) }
}

export function jpegSize(file: DataView): Size {
  const NOT_FRAMES = [0xc4, 0xc8, 0xcc]
  for (let at = 2; ;) {
    const marker = file.getUint8(at + 1)
    const isPadding = file.getUint8(at) !== 0xff || marker === 0xff || marker === 0
    if (!isPadding && marker >> 4 === 0xc && !NOT_FRAMES.includes(marker))
      return { width: file.getUint16(at + 7), height: file.getUint16(at + 5) }
    at += isPadding ? 1 : 2 + file.getUint16(at + 2)
  }
}

export function webpSize(file: DataView): Size {
  const bits = (at: number, skip: number, count: number): number =>
    (file.getUint32(at, true) >>> skip) % 2 ** count
  const kind = String.fromCharCode(file.getUint8(15))
  if (kind === 'X') return { width: bits(23, 8, 24) + 1, height: bits(26, 8, 24) + 1 }
  if (kind === 'L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 }
  return { width: bits(26, 0, 14), height: bits(26, 16, 14) }
}

/** The largest of its pictures, which may include a thumbnail and tiles. */
export function avifSize(file: DataView): Size {
  // Where the children begin, in the boxes that lead to the sizes.
  const PARENTS: Readonly<Record<string, number>> = { meta: 12, iprp: 8, ipco: 8 }
  let largest = { width: 0, height: 0 }
  for (let at = 0; at + 20 <= file.byteLength;) {
    const box = String.fromCharCode(...[4, 5, 6, 7].map((offset) => file.getUint8(at + offset)))
    const size = { width: file.getUint32(at + 12), height: file.getUint32(at + 16) }
    if (box === 'ispe' && size.width * size.height > largest.width * largest.height) largest = size
    const length = PARENTS[box] ?? file.getUint32(at)
    if (length < 8) break
    at += length
  }
  return largest
}
