// Pictures are decoded in JavaScript, because browsers give slightly different pixels for a JPEG.
import { convertIndexedToRgb, decode as decodePng } from 'fast-png'
import { decompressFrames, parseGIF } from 'gifuct-js'
import { decode as decodeJpeg } from 'jpeg-js'
import { LIMITS } from '../../../core/limits'
import { jpegSize, pngSize } from '../../../../domain/pictures/declared-size'
import { createGrid, type PixelGrid } from './Bitmap'
import { pack } from './colours'

/** One or two channels are grey, and an even number ends with alpha. */
function fill(grid: PixelGrid, samples: ArrayLike<number>, shift = 0): PixelGrid {
  const channels = samples.length / grid.data.length
  for (let pixel = 0; pixel < grid.data.length; pixel++) {
    const at = (channel: number): number => (samples[pixel * channels + channel] ?? 0) >> shift
    const alpha = channels % 2 === 0 ? at(channels - 1) : 255
    grid.data[pixel] =
      channels > 2 ? pack(at(0), at(1), at(2), alpha) : pack(at(0), at(0), at(0), alpha)
  }
  return grid
}

function readPng(file: Uint8Array, grid: PixelGrid): PixelGrid {
  const png = decodePng(file)
  if (!png.palette && png.depth >= 8) return fill(grid, png.data, png.depth - 8)
  const levels = 1 << png.depth
  const greys = Array.from({ length: levels }, (_, level) => [(level * 255) / (levels - 1)])
  return fill(grid, convertIndexedToRgb({ ...png, palette: png.palette ?? greys }))
}

function readGif(file: Uint8Array): PixelGrid {
  const gif = parseGIF(file.slice().buffer)
  const grid = createGrid(gif.lsd.width, gif.lsd.height)
  const frames = gif.frames.filter((frame) => 'image' in frame).slice(0, 1)
  const sizes = frames.map(({ image: { descriptor } }) =>
    createGrid(descriptor.width, descriptor.height),
  )
  for (const { dims, patch } of decompressFrames({ ...gif, frames }, true))
    for (const [at, colour] of fill(sizes[0] ?? grid, patch).data.entries())
      grid.data[
        (dims.top + Math.floor(at / dims.width)) * grid.width + dims.left + (at % dims.width)
      ] = colour
  return grid
}

/** Returns nothing for another format, and throws if the file is damaged. */
export function decodeImage(file: Uint8Array): PixelGrid | undefined {
  const header = new DataView(file.buffer, file.byteOffset, file.byteLength)
  const start = String.fromCharCode(...file.subarray(0, 4))
  if (start === 'GIF8') return readGif(file)
  if (start !== '\x89PNG' && !start.startsWith('\xff\xd8')) return undefined
  const { width, height } = start === '\x89PNG' ? pngSize(header) : jpegSize(header)
  const grid = createGrid(width, height)
  if (start === '\x89PNG') return readPng(file, grid)
  return fill(
    grid,
    decodeJpeg(file, { useTArray: true, maxResolutionInMP: LIMITS.pixels / 1e6 }).data,
  )
}
