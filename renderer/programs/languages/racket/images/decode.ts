// Picture files, decoded without the browser, whose decoders differ in their last bits.
import { convertIndexedToRgb, decode as decodePng, hasPngSignature } from 'fast-png'
import { decode as decodeJpeg } from 'jpeg-js'
import { jpegSize, pngSize } from '../../../../domain/pictures/declared-size'
import { MissingFeature, RacketError } from '../errors'
import type { RacketBitmap } from './image'
import { requirePixelCount } from './raster'

function fromPng(file: Uint8Array): RacketBitmap {
  const png = decodePng(file)
  const { width, height, palette, depth, transparency } = png
  const samples = palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data
  const isIndexed = samples !== png.data
  if (!isIndexed && depth < 8) throw new RangeError()
  const channels = isIndexed ? (palette?.[0]?.length ?? 3) : png.channels
  const pixels = new Uint8Array(width * height * 4)
  for (let at = 0; at < width * height; at++) {
    const sample = (channel: number): number => samples[at * channels + channel] ?? 0
    const colour =
      channels < 3 ? [sample(0), sample(0), sample(0)] : [sample(0), sample(1), sample(2)]
    const isKeyed = !isIndexed && transparency?.every((value, channel) => value === colour[channel])
    const alpha = channels % 2 === 0 ? sample(channels - 1) : isKeyed ? 0 : 0xffff
    pixels.set(
      [...colour, alpha].map((value) => (depth === 16 ? value >> 8 : value)),
      at * 4,
    )
  }
  return { width, height, pixels }
}

function fromJpeg(file: Uint8Array): RacketBitmap {
  const { width, height, data } = decodeJpeg(file, { useTArray: true })
  return { width, height, pixels: data }
}

export function decodeBitmap(file: Uint8Array, name: string): RacketBitmap {
  try {
    const [sizeOf, decode] = hasPngSignature(file) ? [pngSize, fromPng] : [jpegSize, fromJpeg]
    const { width, height } = sizeOf(new DataView(file.buffer, file.byteOffset, file.length))
    if (decode === fromPng || file[0] === 0xff) requirePixelCount(width * height)
    return decode(file)
  } catch (error) {
    if (error instanceof RacketError) throw error
    throw new MissingFeature(`Tickworld cannot read ${name}. It reads pictures in PNG and JPEG.`)
  }
}
