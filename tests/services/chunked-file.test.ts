import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { fileAt } from '../../electron/disk'
import { ChunkedFile } from '../../renderer/services/exports/chunked-file'

const PIECE = 'x'.repeat(200_000)
let folder
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tickworld-'))))
afterEach(() => rmSync(folder, { recursive: true }))

test.each([
  ['keep', PIECE + PIECE],
  ['discard', 'old'],
])('%s leaves one whole file', async (ending, text) => {
  const path = join(folder, 'rows.csv')
  writeFileSync(path, 'old')
  const file = new ChunkedFile(fileAt(path))
  await file.write(PIECE)
  await file.write(PIECE)
  await file[ending]()
  expect(readdirSync(folder)).toEqual(['rows.csv'])
  expect(readFileSync(path, 'utf8') === text).toBe(true)
})

test('a file that cannot be written stops the writer, with the cause', async () => {
  const file = new ChunkedFile(fileAt(join(folder, 'missing', 'rows.csv')))
  const writeOn = async () => {
    for (let pieces = 0; pieces < 100; pieces++) await file.write(PIECE)
  }
  await expect(writeOn()).rejects.toThrow('rows.csv could not be saved: it, or its folder')
})
