import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, status } from '../e2e/app'
import { GREATER } from '../programs/assignments/race/corpus'
import { folderOf, PICTURES } from '../programs/submissions'
import { rowsOf } from '../tickworld'

/** An installed Tickworld checks a race without a display, and gives the arguments that open it. */
export function expectCheck(folder, program, ...flags) {
  folderOf(join(folder, 'A2'), { 'Race.py': GREATER, ...PICTURES })
  const args = [...flags, `--user-data-dir=${join(folder, 'data')}`, 'check', 'race', 'A2']
  const env = { ...process.env, DISPLAY: '' }
  const rows = rowsOf(execFileSync(program, args, { cwd: folder, env, encoding: 'utf8' }))
  expect(rows).toHaveLength(12)
  expect(rows.filter(({ verdict }) => verdict !== 'pass')).toMatchObject([{ check: 'crossed' }])
  return [program, ...flags, 'open', join('A2', 'Race.py')]
}

export function expectRaceWaiting(page) {
  return expect(status(page)).toContainText('waits for a click', { timeout: 90_000 })
}
