import fc from 'fast-check'
import { expect, test } from 'vitest'
import { avifSize, jpegSize, pngSize, webpSize } from '../../renderer/domain/pictures/declared-size'
import { identify } from '../../renderer/domain/pictures/identify'
import { keptSize } from '../../renderer/domain/pictures/limits'
import { BLUE, fixture, gif, GREEN, plainGif, RED } from './pictures'

const FILES = [
  ['quarters.png', 'PNG', pngSize],
  ['quarters.jpg', 'JPEG', jpegSize],
  ['quarters-progressive.jpg', 'JPEG', jpegSize],
  ['quarters-lossy.webp', 'WebP', webpSize],
  ['quarters-lossless.webp', 'WebP', webpSize],
  ['quarters.avif', 'AVIF', avifSize],
] as const

test.each(FILES)(
  '%s is known as %s, and its size is read from its header',
  async (name, format, sizeOf) => {
    const bytes = new Uint8Array(fixture(name))
    expect(await identify(bytes)).toMatchObject({ format, truncated: false })
    expect(sizeOf(new DataView(bytes.buffer))).toEqual({ width: 64, height: 32 })
  },
)

test('a GIF cut anywhere gives exactly the frames that are there in full', async () => {
  const colours = [RED, GREEN, BLUE]
  const whole = plainGif(...colours)
  const shorter = [3, 2, 1].map((count) => plainGif(...colours.slice(0, count)))
  for (let length = 6; length < whole.length; length++) {
    const outcome = identify(new Uint8Array(whole.subarray(0, length)))
    const fits = shorter.find((file) => file.length - 1 <= length)
    if (fits) expect(await outcome).toMatchObject({ truncated: true, data: new Uint8Array(fits) })
    else await expect(outcome).rejects.toThrow('it is cut short before its first frame ends')
  }
})

test('a damaged header is passed on, or refused in plain words', async () => {
  const files = [
    plainGif(RED, BLUE),
    fixture('moving.webp'),
    ...FILES.map(([name]) => fixture(name)),
  ]
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 })
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...files),
      changes,
      fc.nat(700),
      async (file, each, length) => {
        const bytes = new Uint8Array(file.subarray(0, length))
        for (const [at, value] of each) bytes[at % file.length] = value
        const outcome = await identify(bytes).then(
          () => 'it is passed on',
          ({ message }) => message,
        )
        expect(outcome).toMatch(/^it (is|has) |pictures are not supported/)
      },
    ),
  )
})

test.each([
  ['<!doctype html><p><svg></svg>', 'it is a web page'],
  ['\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'it is a video (MP4), not a picture'],
])('%j is named for what it is', async (text, cause) => {
  await expect(identify(new TextEncoder().encode(text))).rejects.toThrow(cause)
})

test('a picture longer than any frame can be is refused for its size', async () => {
  await expect(identify(gif(40_000, 1, [{ colour: RED }]))).rejects.toThrow(
    'it is 40000 × 1, past the limit of 32000 pixels a side',
  )
})

test('frames are kept as they are drawn, and coarser only past 128 MB', () => {
  const picture = { width: 1920, height: 1080 }
  expect(keptSize(picture, { width: 160, height: 160 }, 300)).toEqual({ width: 160, height: 90 })
  const { width, height } = keptSize(picture, { width: 1000, height: 1000 }, 2000)
  expect((4 * width * height * 2000) / 128e6).toBeCloseTo(1, 1)
})
