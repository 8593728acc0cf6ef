import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { folderAt } from '../../electron/disk'
import { removeLeftovers } from '../../electron/leftovers'

test('temporary files of ended processes are removed, and nothing else', async () => {
  const data = folderAt(mkdtempSync(join(tmpdir(), 'tickworld-')))
  onTestFinished(() => rmSync(data.path, { recursive: true }))
  const ended = spawnSync(process.execPath, ['--version']).pid
  const kept = [`.tickworld-${process.ppid}-0a1b2c3d.part`, 'notes.part', 'settings.json']
  const left = [`.tickworld-${ended}-0a1b2c3d.part`, '.tickworld-0a1b2c3d.part', `probe-${ended}`]
  const folders = [data, data.folder('sprites'), data.folder('midpoint-data')]
  for (const folder of folders) {
    for (const name of [...kept, ...left]) folder.file(name).writeNow('text')
    await folder.file('never-committed').draft(new Uint8Array(3))
  }
  removeLeftovers(data.path)
  for (const { path } of folders) {
    const files = readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isFile())
    expect(new Set(files.map(({ name }) => name))).toEqual(new Set(kept))
  }
})
