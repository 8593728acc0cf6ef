import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Recorder } from '../../renderer/services/runs/recorder'
import { parseRun } from '../../renderer/services/runs/run-files'
import { memoryHost } from './memory-host'

const PLAYED = readFileSync(new URL('../fixtures/runs-v1/race.tickworld', import.meta.url), 'utf8')
const played = parseRun('played', PLAYED)
const fresh = { ...played, script: { ...played.script, inputs: [], length: 0 } }

test('a --record file that is locked at the start does not pass for a new one', () => {
  const { disk } = memoryHost()
  const [file, backup] = [disk.put('my.tickworld', PLAYED), disk.file('my.tickworld.bak')]
  function readNow() {
    throw Object.assign(new Error('busy'), { code: 'EBUSY' })
  }
  expect(() => new Recorder({ file: { ...file, readNow }, backup }).record(fresh)).toThrow(
    'another program has it open',
  )
  expect(disk.text('my.tickworld')).toBe(PLAYED)

  new Recorder({ file, backup }).record(fresh)
  expect(parseRun('backup', disk.text('my.tickworld.bak')).script).toEqual(played.script)
})
