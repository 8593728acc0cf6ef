// ImageDecoder may take an APNG or a WebP that is cut short for a shorter animation.
// Each of these tells whether a file is as long as it says that it is.

export function pngIsComplete(file: DataView): boolean {
  const IEND = 0x49454e44
  for (let at = 8; at + 12 <= file.byteLength; at += 12 + file.getUint32(at)) {
    if (file.getUint32(at + 4) === IEND) return true
  }
  return false
}

export function webpIsComplete(file: DataView): boolean {
  return 8 + file.getUint32(4, true) <= file.byteLength
}
