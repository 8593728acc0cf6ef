import { expect, test } from 'vitest'
import { readVersioned, writeVersioned } from '../../../renderer/domain/versioned'

const step = (letter) => (older) => ({ steps: older.steps + letter })
const format = { noun: 'thing', name: 'tickworld-thing', migrations: [step('a'), step('b')] }
const at = (version) => JSON.stringify({ Format: format.name, VERSION: version, steps: '' })

test('a file goes through each migration after its own version', () => {
  expect([1, 2, 3].map((version) => readVersioned(format, at(version)).steps)).toEqual([
    'ab',
    'b',
    '',
  ])
  expect(JSON.parse(writeVersioned(format, {}))).toEqual({ format: format.name, version: 3 })
})

test.each([
  [4, 'from a newer version'],
  [0, 'It is not a thing'],
  ['1', 'It is not a thing'],
])('version %j is refused', (version, cause) => {
  expect(() => readVersioned(format, at(version))).toThrow(cause)
})
