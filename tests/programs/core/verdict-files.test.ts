import { expect, test } from 'vitest'
import { gradescopeJson, verdictsCsv } from '../../../renderer/programs/core/verdict-files'

const FILE = { file: 'a\x1b[2J/Race.py', main: 'Race.py' }
const CHECKS = { runs: 'It runs.', draws: 'It draws.', ends: 'It ends.' }
const verdictsOf = (...verdicts) =>
  Object.keys(CHECKS).map((check, at) => ({ check, verdict: verdicts[at], message: '' }))

test('no escape code in a name or an error reaches the terminal', () => {
  const verdict = { check: 'runs', verdict: 'fail', message: 'Error: \x1b]0;x\x07\x9b2J\r' }
  expect(verdictsCsv(FILE, [verdict])).toBe(
    'a\\x1b[2J/Race.py,runs,fail,,Error: \\x1b]0;x\\x07\\x9b2J\\x0d\r\n',
  )
})

test('results.json scores the passes, and says how many points await the teacher', () => {
  const results = (...verdicts) =>
    JSON.parse(gradescopeJson({ checks: CHECKS }, FILE, verdictsOf(...verdicts)))
  expect(results('pass', 'skipped', 'skipped')).toMatchObject({
    score: 1,
    output: expect.stringContaining('2 points await the teacher'),
  })
  expect(results('pass', 'fail', 'pass').output).not.toContain('await')
})
