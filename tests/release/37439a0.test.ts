import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { readRunFile } from '../../renderer/domain/engine/run-reader'
import { readLink } from '../../renderer/services/page/link'
import { findSimulation } from '../../renderer/simulations'
import { bin, rowsOf } from '../tickworld'
import { inRecordedColumns, recorded, RELEASE } from './37439a0'

const CHECK = 'check race submissions'
const { [CHECK]: verdicts, ...printed } = JSON.parse(
  gunzipSync(recorded('printed.json.gz')).toString(),
)
const isHelp = ([line]) => line.endsWith('--help')

async function printedNow(line, ...flags) {
  const options = { cwd: RELEASE, maxBuffer: 2 ** 28 }
  const args = [bin, ...flags, ...line.split(' ')]
  return (await promisify(execFile)(process.execPath, args, options)).stdout
}

test.each(Object.entries(printed).filter((one) => !isHelp(one)))(
  'tickworld %s prints what the release did',
  async (line, csv) => {
    expect(inRecordedColumns(csv, await printedNow(line))).toEqual(rowsOf(csv))
  },
)

test.each(Object.entries(printed).filter(isHelp))(
  'tickworld %s keeps its names and defaults',
  async (line, help) => {
    const namesIn = (text) => text.match(/--[a-z-]+|\b\w+=[\w.,]*|(?<=^ {2})[a-z]+/gm)
    expect(namesIn(await printedNow(line))).toEqual(expect.arrayContaining(namesIn(help)))
  },
)

test('tickworld check race keeps its columns, checks and verdicts', async () => {
  const data = mkdtempSync(join(tmpdir(), 'tickworld-'))
  onTestFinished(() => rmSync(data, { recursive: true, maxRetries: 5 }))
  const now = await printedNow(CHECK, `--user-data-dir=${data}`)
  // A message is for a person to read, and may be reworded.
  const withoutWords = (rows) =>
    rows.map((row) => ({
      ...row,
      file: row.file.replaceAll('\\', '/'),
      message: typeof row.message,
    }))
  expect(withoutWords(inRecordedColumns(verdicts, now))).toEqual(withoutWords(rowsOf(verdicts)))
}, 300_000)

test.each(Object.entries(JSON.parse(recorded('links.json').toString())))(
  'the link that the release copied for %s opens that run at its end',
  (name, link) => {
    const { simulation, script } = readRunFile(recorded(name).toString(), findSimulation)
    expect(readLink(link, findSimulation)).toMatchObject({
      simulation,
      script,
      tick: script.length,
    })
  },
)
