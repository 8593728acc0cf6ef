import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { rowsOf, tickworld } from '../../tickworld'

const fixture = (id) => join(import.meta.dirname, `../../fixtures/runs-v1/${id}.tickworld`)
const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name, text) {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

test('a bad file is named, and stops none of the others', () => {
  const cut = file('cut.tickworld', '{ "format": "tickw')
  const huge = file('huge.tickworld', '')
  truncateSync(huge, 20_000_001)
  const { status, stdout, stderr } = tickworld(
    'replay',
    fixture('race'),
    cut,
    huge,
    fixture('sheep'),
  )
  expect(rowsOf(stdout)).toMatchObject([
    { simulation: 'race', seed: '7', dice: '6,7', finished: 'true', winner: '2', ticks: '46' },
    { simulation: 'sheep', distance_px: '568' },
  ])
  expect(stderr).toContain(`${cut} could not be opened. It is cut short.`)
  expect(stderr).toContain(`${huge} could not be read: it is larger than the limit of 20 MB.`)
  expect(status).toBe(1)
})

test('the trace shows each roll, and each step that it made', () => {
  const rows = rowsOf(tickworld('replay', '--trace', fixture('race')).stdout)
  expect(rows.map((row) => Number(row.tick))).toEqual([...Array(47).keys()])
  expect(rows[1].inputs).toBe('click at 300, 200')
  const rolled = rows.reduce((sum, row) => sum + Number(row['horses.2.rolled']), 0)
  expect(Number(rows.at(-1)['horses.2.x'])).toBe(50 + rolled)
})

test('a file saved as UTF-16 gives the same row', () => {
  const wide = Buffer.from(`\uFEFF${readFileSync(fixture('chase'), 'utf8')}`, 'utf16le')
  const [row] = rowsOf(tickworld('replay', file('wide.tickworld', wide)).stdout)
  expect(row).toMatchObject({ author: 'Klasse 7ü', score: '-410' })
})

test('a formula in a file stays text, and a negative score stays a number', () => {
  const text = readFileSync(fixture('chase'), 'utf8').replace('Klasse 7ü', '=1+1')
  const [row] = rowsOf(tickworld('replay', file('formula.tickworld', text)).stdout)
  expect(row).toMatchObject({ author: "'=1+1", score: '-410' })
})
