import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RUN_LIMITS } from '../../../renderer/domain/engine/run-file'
import { readRunFile } from '../../../renderer/domain/engine/run-reader'
import { replay } from '../../../renderer/domain/engine/trace'
import { findSimulation } from '../../../renderer/simulations'

const fixture = (id) =>
  readFileSync(new URL(`../../fixtures/runs-v1/${id}.tickworld`, import.meta.url), 'utf8')
const read = (text) => readRunFile(text, findSimulation)
const chase = fixture('chase')
const edited = (changes) => JSON.stringify({ ...JSON.parse(chase), ...changes })

test.each([
  ['race', { winner: 2, ticks: 46 }],
  ['balloon', { ticks: 289, clicks: 2 }],
  ['sheep', { ticks: 71, distance_px: 568 }],
  ['midpoint', { error_px: 50, rt_ms: 680.5 }],
  ['chase', { score: -410, catches: 4, ticks: 972 }],
])('a version 1 file of the %s gives the result that it was saved with', (id, result) => {
  expect(replay(read(fixture(id))).result).toMatchObject(result)
})

test.each([
  ['a BOM', `\uFEFF${chase}`],
  ['CRLF', chase.replaceAll('\n', '\r\n')],
  ['one line', edited({})],
  ['tabs', JSON.stringify(JSON.parse(chase), null, '\t')],
  ['a note', edited({ note: 'For Friday' })],
  [
    'other letter case',
    chase.replace('"inputs"', '"Inputs"').replace('"b"', '"B"').replace('nights', 'NIGHTS'),
  ],
])('a file with %s opens as usual', (_, text) => {
  expect(read(text)).toEqual(read(chase))
})

test('a run from older rules opens, and is not told to update the app', () => {
  const later = (id) => ({ ...findSimulation(id), rulesVersion: 2 })
  expect(readRunFile(chase, later).script).toEqual(read(chase).script)
})

test('a set-up needs no inputs or length', () => {
  const { script } = read(edited({ inputs: undefined, length: undefined }))
  expect(script).toMatchObject({ seed: 5, inputs: [], length: 0, params: { nights: 1 } })
})

const key = (tick, name = 'b') => ({ tick, type: 'key', key: name })

test.each([
  ['', 'It is empty.'],
  [chase.slice(0, 200), 'It is cut short.'],
  ['winner,ticks\n1,170', 'It is not a run: it looks like a table (CSV).'],
  ['{\0"\0', 'It is not UTF-8 text'],
  ['{ seed: 1 }', 'It is not JSON'],
  ['[1, 2]', 'It is not a run'],
  ['null', 'It is not a run'],
  [edited({ simulation: 'pong' }), 'no simulation "pong". Choose from: race,'],
  [edited({ params: { dogLag: 0 } }), 'dogLag must be a number from 1 to 100000, not 0.'],
  [edited({ seed: -1 }), 'seed must be a whole number from 0'],
  [edited({ version: 2 }), 'from a newer version'],
  [edited({ rulesVersion: 2 }), 'version 2 of the rules'],
  [edited({ length: RUN_LIMITS.ticks + 1 }), 'past the limit of 2160000 ticks'],
  [edited({ inputs: Array(RUN_LIMITS.inputs + 1).fill(0) }), 'past the limit of 100000 inputs'],
  [edited({ inputs: [key(9), key(8)] }), 'Input 2 is on tick 8, before the one above it.'],
  [edited({ inputs: [key(973)] }), "after the run's length of 972"],
  [edited({ inputs: [key(1, 'q')] }), 'chase has no key "q"'],
  [edited({ inputs: [{ tick: 1, type: 'click', x: 'left', y: 0 }] }), 'inputs.1.x is wrong'],
])('bad file %# is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause)
})
