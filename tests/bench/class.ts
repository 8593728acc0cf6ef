import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { MISTAKES, RIGHT } from '../programs/assignments/race/corpus'
import { folderOf, PICTURES } from '../programs/submissions'
import { bin, rowsOf } from '../tickworld'
import { megabytesOf } from './memory'

/** The command's time from start to exit, and its memory each second with the submissions done by then. */
export async function checking(folder, place, command = bin) {
  const began = performance.now()
  const args = [command, `--user-data-dir=${join(folder, 'data')}`, 'check', 'race', place]
  const child = spawn(process.execPath, args, { cwd: folder })
  const samples = []
  let csv = ''
  child.stdout.on('data', (text) => (csv += text))
  const sample = () => samples.push({ done: rowsOf(csv).length / 12, mb: megabytesOf(child.pid) })
  const timer = setInterval(sample, 1000)
  await once(child, 'close')
  clearInterval(timer)
  return { seconds: (performance.now() - began) / 1000, count: rowsOf(csv).length / 12, samples }
}

export function writeClass(folder, size) {
  // Every other one has a mistake, taken evenly from the whole list.
  const right = Object.values(RIGHT)
  for (let at = 0; at < size; at++) {
    const code =
      at % 2
        ? MISTAKES[Math.floor((at * MISTAKES.length) / 100)][2]
        : right[(at / 2) % right.length]
    folderOf(join(folder, 'class', `student ${at}`), { 'Race.py': code, ...PICTURES })
  }
  return join(folder, 'class')
}
