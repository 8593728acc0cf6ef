import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decode } from '../pictures/driving'
import {
  BLACK,
  BLUE,
  CLEAR,
  fixture,
  gif,
  GREEN,
  plainGif,
  png,
  RED,
  WHITE,
  withOrientation,
  YELLOW,
} from '../pictures/pictures'
import { expect, test } from './app'

/** A frame's colours, row by row. Lossy formats are snapped to the nearest pure colour. */
function rowsOf({ width, height, rgba }, { snap = false } = {}) {
  const colourAt = (at) => {
    const channels = rgba.slice(at, at + 3).map((one) => (snap ? 255 * (one >> 7) : one))
    return rgba[at + 3] === 0 ? CLEAR : `#${Buffer.from(channels).toString('hex')}`
  }
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => colourAt(4 * (y * width + x))),
  )
}

function cornersOf(frame) {
  const rows = rowsOf(frame, { snap: true })
  return [rows[0], rows.at(-1)].flatMap((row) => [row[0], row.at(-1)])
}

test('a GIF is put together as browsers do it', async ({ launch }) => {
  const { page } = await launch()
  const framesOf = async (width, height, frames) =>
    (await decode(page, gif(width, height, frames), width, height)).frames

  for (const [dispose, left] of [
    [0, GREEN],
    [1, GREEN],
    [2, CLEAR],
    [3, RED],
  ]) {
    const frames = await framesOf(3, 1, [
      { colour: RED },
      { x: 0, rows: [[GREEN]], dispose },
      { x: 1, rows: [[CLEAR, BLUE]] },
    ])
    expect(
      frames.map((frame) => rowsOf(frame)[0]),
      `disposal ${dispose}`,
    ).toEqual([
      [RED, RED, RED],
      [GREEN, RED, RED],
      [left, RED, BLUE],
    ])
  }

  const rows = [RED, GREEN, BLUE, YELLOW, WHITE, BLACK, BLUE, GREEN, YELLOW].map((one) => [one])
  expect(rowsOf((await framesOf(1, 9, [{ rows, interlaced: true }]))[0])).toEqual(rows)

  const timed = [0, 10, 20, 1500].map((delay) => ({ colour: RED, delay }))
  expect((await framesOf(1, 1, timed)).map(({ delayMs }) => delayMs)).toEqual([100, 100, 20, 1500])
})

test('every format decodes, and a photo stands upright', async ({ launch }) => {
  const { page } = await launch()
  const stills = [
    '.png',
    '.avif',
    '.jpg',
    '-cmyk.jpg',
    '-progressive.jpg',
    '-lossy.webp',
    '-lossless.webp',
  ]
  for (const name of stills) {
    const { frames, cause } = await decode(page, fixture(`quarters${name}`), 8, 8)
    expect([name, cause]).toEqual([name, undefined])
    expect(frames.map(cornersOf), name).toEqual([[RED, GREEN, BLUE, YELLOW]])
  }

  const apng = png(4, 4, [
    { colour: RED, delay: 50 },
    { colour: GREEN, delay: 10 },
    { colour: BLUE, delay: 30 },
  ])
  for (const moving of [apng, fixture('moving.webp'), fixture('moving.avif')]) {
    const { frames } = await decode(page, moving, 1, 1)
    expect(frames.map((frame) => [rowsOf(frame, { snap: true })[0][0], frame.delayMs])).toEqual([
      [RED, 50],
      [GREEN, 100],
      [BLUE, 30],
    ])
  }

  const [turned] = (await decode(page, fixture('quarters-turned.avif'), 8, 8)).frames
  expect([turned.width, turned.height, ...cornersOf(turned)]).toEqual([
    4,
    8,
    BLUE,
    RED,
    YELLOW,
    GREEN,
  ])

  const topRows = [
    [RED, GREEN],
    [GREEN, RED],
    [YELLOW, BLUE],
    [BLUE, YELLOW],
    [RED, BLUE],
    [BLUE, RED],
    [YELLOW, GREEN],
    [GREEN, YELLOW],
  ]
  for (const [at, [left, right]] of topRows.entries()) {
    const photo = withOrientation(fixture('quarters.jpg'), at + 1)
    const [frame] = (await decode(page, photo, 8, 8)).frames
    const [top] = rowsOf(frame, { snap: true })
    expect([top[0], top.at(-1), frame.width > frame.height], `orientation ${at + 1}`).toEqual([
      left,
      right,
      at < 4,
    ])
  }
})

test('frames are fitted in proportion, crisp or smooth, and can lose their background', async ({
  launch,
}) => {
  const { page } = await launch()
  const pair = gif(2, 1, [{ rows: [[BLACK, WHITE]] }])
  const [crisp] = (await decode(page, pair, 8, 100, { crisp: true })).frames
  const [smooth] = (await decode(page, pair, 8, 100)).frames
  expect(rowsOf(crisp)).toEqual(Array(4).fill([...Array(4).fill(BLACK), ...Array(4).fill(WHITE)]))
  expect(new Set(rowsOf(smooth)[0]).size).toBeGreaterThan(2)

  const ring = (outside) =>
    ['.....', '.###.', '.#o#.', '.###.', '.....'].map((row) =>
      row.split('').map((sign) => ({ '.': outside, '#': RED, o: WHITE })[sign]),
    )
  const { frames } = await decode(page, gif(5, 5, [{ rows: ring(WHITE) }]), 5, 5, {
    clearBackground: true,
  })
  expect(rowsOf(frames[0])).toEqual(ring(CLEAR))
})

test('a file within the limits loads, and a cut one gives what it has', async ({ launch }) => {
  const { page } = await launch()
  const long = await decode(page, plainGif(...Array(2000).fill(RED)), 1, 1)
  expect(long.frames).toHaveLength(2000)

  const large = await decode(page, png(8660, 5780, [{ colour: BLUE }]), 3, 2)
  expect(large.frames.map((frame) => rowsOf(frame))).toEqual([Array(2).fill([BLUE, BLUE, BLUE])])

  const panorama = await decode(page, png(32_000, 2, [{ colour: BLUE }]), 2, 2)
  expect(panorama.frames.map((frame) => rowsOf(frame))).toEqual([[[BLUE, BLUE]]])

  const cut = await decode(page, plainGif(RED, GREEN, BLUE).subarray(0, -5), 1, 1)
  expect(cut.frames.map((frame) => rowsOf(frame))).toEqual([[[RED]], [[GREEN]]])
  expect(cut.info.truncated).toBe(true)

  for (const name of ['quarters.png', 'quarters.avif', 'quarters.jpg', 'quarters-lossy.webp']) {
    const { cause } = await decode(page, fixture(name).subarray(0, -25), 2, 2)
    expect([name, cause]).toEqual([name, 'it is damaged or cut short'])
  }
})

test.describe('the GIF conformance suite', () => {
  const suite = process.env.GIF_SUITE
  test.skip(!suite, 'GIF_SUITE names its folder')
  const read = (name) => readFileSync(join(suite, name))
  const listed = (list) => read(list).toString().trim().split('\n')

  function caseOf(name) {
    const sections = {}
    for (const [, title, body] of read(`${name}.conf`)
      .toString()
      .matchAll(/^\[(.+)\]\n((?:.+\n?)*)/gm))
      sections[title] = Object.fromEntries(body.split('\n').map((line) => line.split(' = ')))
    const { input, width, height, frames = '' } = sections.config
    return {
      bytes: read(input),
      width: Number(width),
      height: Number(height),
      frames: frames.split(',').map((title) => sections[title]),
    }
  }

  test('each exact case matches, pixel for pixel', async ({ launch }) => {
    const { page } = await launch()
    expect(listed('EXACT')).toHaveLength(60)
    for (const name of listed('EXACT')) {
      const { bytes, width, height, frames } = caseOf(name)
      const decoded = await decode(page, bytes, width, height)
      expect.soft([name, decoded.cause, decoded.info?.truncated]).toEqual([name, undefined, false])
      expect
        .soft(
          decoded.frames.map((frame) => [rowsOf(frame), frame.delayMs]),
          name,
        )
        .toEqual(
          frames.map(({ pixels, delay }) => [
            rowsOf({ width, height, rgba: read(pixels) }),
            delay > 1 ? 10 * delay : 100,
          ]),
        )
    }
  })

  test('each other case loads, or is refused with a cause', async ({ launch }) => {
    const { page } = await launch()
    expect(listed('OTHER')).toHaveLength(24)
    const causes = {}
    for (const name of listed('OTHER')) {
      const { frames, cause } = await decode(page, caseOf(name).bytes, 90, 90)
      if (cause === undefined) expect(frames.length, name).toBeGreaterThan(0)
      else expect(cause, name).toMatch(/^it (is|has) /)
      causes[name] = cause
    }
    expect(causes['max-size']).toBe('it is 65535 × 65535, past the limit of 120 megapixels')
  })
})

test('an animation that is cut short is refused, or says so', async ({ launch }) => {
  const { page } = await launch()
  const apng = png(
    4,
    4,
    [RED, GREEN, BLUE].map((colour) => ({ colour, delay: 50 })),
  )
  for (const whole of [apng, fixture('moving.webp'), fixture('moving.avif')]) {
    expect((await decode(page, whole, 1, 1)).info.truncated).toBe(false)
    for (let missing = 40; missing < 140; missing += 11) {
      const { info, cause } = await decode(page, whole.subarray(0, -missing), 1, 1)
      expect(cause ?? (info.truncated ? 'cut short' : `a whole ${info.format}`)).toContain(
        'cut short',
      )
    }
  }
})
