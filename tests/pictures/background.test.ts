import { expect, test } from 'vitest'
import { clearBackground } from '../../renderer/domain/pictures/background'

const RGBA = {
  '.': [255, 255, 255, 255],
  ',': [240, 245, 238, 255],
  '#': [0, 0, 0, 255],
  r: [255, 0, 0, 255],
  '-': [255, 255, 255, 90],
  ' ': [0, 0, 0, 0],
}

/** The rows with a space where they came out transparent, or undefined if nothing was cleared. */
function cleared(...rows) {
  const width = rows[0].length
  const data = new Uint8ClampedArray(
    rows
      .join('')
      .split('')
      .flatMap((sign) => RGBA[sign]),
  )
  if (!clearBackground({ data, width, height: rows.length })) return undefined
  return rows.map((row, y) =>
    row.replace(/./g, (sign, x) => (data[4 * (y * width + x) + 3] ? sign : ' ')),
  )
}

test('a noisy background goes, and the same colour inside the figure stays', () => {
  expect(cleared('.,...', '.###,', ',#.#.', '.###.', '..#,.')).toEqual([
    '     ',
    ' ### ',
    ' #.# ',
    ' ### ',
    '  #  ',
  ])
})

test('a photo with no plain edge is left alone', () => {
  expect(cleared('.#r', 'r.#', '#r.')).toBeUndefined()
})

test('a black figure on a transparent background is left alone', () => {
  expect(cleared(' # ', ' # ', '   ')).toBeUndefined()
})

test('a smaller picture in a transparent margin loses its own background, and its soft edge', () => {
  expect(cleared('       ', ' ----- ', ' -...- ', ' -.#.- ', ' -...- ')).toEqual([
    '       ',
    '       ',
    '       ',
    '   #   ',
    '       ',
  ])
})

test('an outlined figure on a transparent background keeps its outline', () => {
  expect(cleared('     ', '  #  ', ' #r# ', '  #  ', '     ')).toBeUndefined()
})
