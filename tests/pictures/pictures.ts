import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { crc32, deflateSync } from 'node:zlib'

// Vitest and Playwright would each import another build of it.
const gifenc = createRequire(import.meta.url)('gifenc')

export const [RED, GREEN, BLUE, YELLOW] = ['#ff0000', '#00ff00', '#0000ff', '#ffff00']
export const [WHITE, BLACK, CLEAR] = ['#ffffff', '#000000', 'clear']

export const fixturePath = (name) => join(import.meta.dirname, 'fixtures', name)
export const fixture = (name) => readFileSync(fixturePath(name))

export const rgb = (colour) =>
  colour === CLEAR ? [0, 0, 0] : [...Buffer.from(colour.slice(1), 'hex')]
const word = (value) => [value & 255, value >> 8]

/**
 * A GIF in which each frame has a palette of its own. A frame is one `colour`, or `rows` of
 * colours, and may lie at `x` and `y`.
 */
export function gif(width, height, frames) {
  const header = Buffer.from([...Buffer.from('GIF89a'), ...word(width), ...word(height), 0, 0, 0])
  const blocks = frames.map((frame) => gifFrame({ width, height, ...frame }))
  return Buffer.concat([header, ...blocks, Buffer.from(';')])
}

function gifFrame({ x = 0, y = 0, colour, rows, delay = 100, dispose = 1, interlaced, ...size }) {
  const { width, height } = rows ? { width: rows[0].length, height: rows.length } : size
  const pass = (row) => (row % 8 === 0 ? 0 : row % 4 === 0 ? 1 : row % 2 === 0 ? 2 : 3)
  const stored = interlaced
    ? [0, 1, 2, 3].flatMap((n) => rows.filter((_, row) => pass(row) === n))
    : rows
  const colours = [...new Set(rows?.flat() ?? [colour])]
  const indices = new Uint8Array(width * height)
  indices.set(stored?.flat().map((one) => colours.indexOf(one)) ?? [])

  const encoder = gifenc.GIFEncoder({ auto: false })
  encoder.writeFrame(indices, width, height, {
    palette: colours.map(rgb),
    transparent: colours.includes(CLEAR),
    transparentIndex: Math.max(0, colours.indexOf(CLEAR)),
    delay,
    dispose,
  })
  // The encoder knows neither positions nor interlace.
  const block = Buffer.from(encoder.bytes())
  block.set([...word(x), ...word(y)], 9)
  if (interlaced) block[17] |= 0x40
  return block
}

export const plainGif = (...colours) =>
  gif(
    8,
    8,
    colours.map((colour) => ({ colour })),
  )

/** 300 frames of 1920 × 1080 in a few kilobytes, which would be 2.5 GB if kept whole. */
export function hugeGif(count = 300) {
  const specks = Array.from({ length: count - 1 }, (_, at) => ({ x: at % 1900, rows: [[BLUE]] }))
  return gif(1920, 1080, [{ colour: GREEN }, ...specks])
}

function longs(...values) {
  const bytes = Buffer.alloc(4 * values.length)
  values.forEach((value, at) => bytes.writeUInt32BE(value, 4 * at))
  return bytes
}

function chunk(name, ...parts) {
  const body = Buffer.concat([Buffer.from(name), ...parts])
  return Buffer.concat([longs(body.length - 4), body, longs(crc32(body))])
}

/** A PNG of one colour or, with more frames than one, an APNG. */
export function png(width, height, frames) {
  const pixels = ({ colour }) => {
    const row = Buffer.concat([Buffer.alloc(1), Buffer.alloc(3 * width, Buffer.from(rgb(colour)))])
    return deflateSync(Buffer.alloc(row.length * height, row), { level: 1 })
  }
  const control = (order, { delay }) =>
    chunk('fcTL', longs(order, width, height, 0, 0, delay * 65536 + 1000), Buffer.alloc(2))
  const [first, ...later] = frames
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', longs(width, height), Buffer.from([8, 2, 0, 0, 0])),
    ...(later.length > 0 ? [chunk('acTL', longs(frames.length, 0)), control(0, first)] : []),
    chunk('IDAT', pixels(first)),
    ...later.flatMap((frame, at) => [
      control(2 * at + 1, frame),
      chunk('fdAT', longs(2 * at + 2), pixels(frame)),
    ]),
    chunk('IEND'),
  ])
}

/** The JPEG with an EXIF orientation, as a phone writes it. */
export function withOrientation(jpeg, orientation) {
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`
  return Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(exif.replaceAll(' ', ''), 'hex'),
    jpeg.subarray(2),
  ])
}
