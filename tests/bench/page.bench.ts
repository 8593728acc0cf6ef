import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '../e2e/app'
import { CHROMIUM, writePage } from '../e2e/web-page'
import { horsesDrawn, shown } from './drawn'
import { inTurns, median, report } from './report'

/** Starts the browser on a page that tells, through the browser's log, when it was drawn. */
async function startOn(file, folder) {
  const flags = [
    '--no-sandbox',
    '--no-first-run',
    '--enable-logging=stderr',
    `--user-data-dir=${join(folder, 'browser')}`,
  ]
  const startedAt = Date.now()
  const child = spawn(CHROMIUM.executablePath, [...flags, file], {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let drawnAt
  for await (const line of createInterface(child.stderr))
    if ((drawnAt = /drawn at (\d+)/.exec(line)?.[1])) break
  child.stderr.resume()
  await sleep(1000)
  child.kill()
  await once(child, 'exit')
  return drawnAt - startedAt
}

test('start', async ({ folder }) => {
  const telling = (wait) =>
    `<script>(${wait})('body').then((time) => console.log('drawn at ' + time))</script>`
  const [empty, race] = [join(folder, 'empty.html'), writePage(folder, ['race'])]
  writeFileSync(empty, `<!doctype html><title>Empty</title>${telling(shown)}`)
  writeFileSync(
    race,
    readFileSync(race, 'utf8').replace('</title>', () => `</title>${telling(horsesDrawn)}`),
  )
  const times = await inTurns(
    9,
    [empty, race].map((file) => () => startOn(file, folder)),
  )
  const [bare, ours] = times.map(median)
  report('Start of Chromium to the horses drawn / to an empty page', ours / bare, {
    atMost: 1.5,
    detail: `${ours} beside ${bare} ms`,
  })
})
