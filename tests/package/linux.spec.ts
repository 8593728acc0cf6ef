import { execFileSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import gifenc from 'gifenc'
import Papa from 'papaparse'
import { electronFlags } from '../../scripts/setup/electron.mjs'
import { answerRealDialog, clickScene, expect, status } from '../e2e/app'
import { browse } from '../e2e/web-page'
import { npm, test } from './installed'
import { expectCheck, expectRaceWaiting } from './python'

test.skip(process.platform !== 'linux', 'This is the Linux package.')

let scratch
const inPackage = (...path) => join(scratch, 'unpacked', ...path)

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'tickworld-package-'))
  const env = { ...process.env, ELECTRON_BUILDER_COMPRESSION_LEVEL: '1' }
  const options = [`-c.directories.output=${scratch}`, '--linux', 'tar.gz']
  npm(['run', 'dist', '--', ...options], { env, stdio: 'pipe' })
  const archive = readdirSync(scratch).find((name) => name.endsWith('.tar.gz'))
  mkdirSync(inPackage())
  execFileSync('tar', ['-xf', join(scratch, archive), '--strip-components=1', '-C', inPackage()])
})

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }))

const MAGENTA = 0xff_ff_00_ff
const CYAN = 0xff_ff_ff_00

/** A square that flashes between two colours found nowhere in the race's own art. */
function flashingGif() {
  const gif = gifenc.GIFEncoder()
  const palette = [
    [255, 0, 255],
    [0, 255, 255],
  ]
  for (const colour of [0, 1]) {
    gif.writeFrame(new Uint8Array(32 * 32).fill(colour), 32, 32, { palette, delay: 100 })
  }
  gif.finish()
  return gif.bytes()
}

/** Waits until the scene shows a pixel of this colour, given as 0xAABBGGRR. */
function untilSceneShows(page, colour) {
  return page.waitForFunction((wanted) => {
    const canvas = document.querySelector('[role=application] canvas')
    const picture = canvas?.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    return picture && new Uint32Array(picture.data.buffer).includes(wanted)
  }, colour)
}

test('a race is played with a custom GIF, and exported as CSV', async ({ folder, start }) => {
  writeFileSync(join(folder, 'my horse.gif'), flashingGif())
  const race = ['open', 'race', '--set', 'dice=1,6', '--sprite', 'horse2=my horse.gif']
  const { page, output } = await start(inPackage('tickworld'), ...electronFlags, ...race)
  await untilSceneShows(page, MAGENTA)
  await Promise.all([untilSceneShows(page, CYAN), clickScene(page, 300, 300)])
  await expect(status(page)).toContainText('Horse 2 is the winner')
  await expect.poll(() => output.stdout).toContain('Horse 2 is the winner\n')

  const csv = join(folder, 'race.csv')
  await page.getByRole('button', { name: 'Workbench' }).click()
  await page.getByRole('tab', { name: 'Share' }).click()
  await page.getByRole('button', { name: 'Ticks as CSV' }).click()
  await answerRealDialog('Export the ticks', csv)
  await expect.poll(() => existsSync(csv)).toBe(true)
  const options = { header: true, dynamicTyping: true, skipEmptyLines: true }
  const rows = Papa.parse(readFileSync(csv, 'utf8'), options).data
  const last = rows.at(-1)
  expect(rows.map(({ tick }) => tick)).toEqual([...rows.keys()])
  expect(last.phase).toBe('finished')
  // The one-sided die moves its horse 1 px a tick, and the winner has run the 600 px.
  expect(last['horses.1.x'] - rows[0]['horses.1.x']).toBe(last.tick)
  expect(last['horses.2.x'] - rows[0]['horses.2.x']).toBeGreaterThanOrEqual(600)
})

test('a web page is saved from the archive, and plays', async ({ folder, start }) => {
  const { page } = await start(inPackage('tickworld'), ...electronFlags, 'open', 'race')
  const file = join(folder, 'race.html')
  await page.getByRole('button', { name: 'Workbench' }).click()
  await page.getByRole('tab', { name: 'Share' }).click()
  await page.getByRole('button', { name: 'Save as web page' }).click()
  await answerRealDialog('Save as a web page', file)
  await expect.poll(() => existsSync(file)).toBe(true)
  const web = await browse(pathToFileURL(file).href, join(folder, 'browser'))
  await expect(status(web.page))
    .toContainText('Click to start')
    .finally(() => web.app.close())
})

test('trials run on workers loaded from the archive', async ({ start }) => {
  const { context, page: launcher } = await start(inPackage('tickworld'), ...electronFlags)
  const opened = context.waitForEvent('page')
  await launcher.getByRole('button', { name: /^Trials/ }).click()
  const page = await opened
  await page.getByRole('button', { name: 'Run 100', exact: true }).click()
  await expect(page.getByTestId('trials-status')).toContainText('Ran 100 trials')
})

test('a student’s program is checked, and runs', async ({ folder, start }) => {
  const { page } = await start(...expectCheck(folder, inPackage('tickworld'), ...electronFlags))
  await expectRaceWaiting(page)
})

test('the release fuses are set', async () => {
  const wire = await getCurrentFuseWire(inPackage('tickworld'))
  const expected = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    EnableEmbeddedAsarIntegrityValidation: '1',
    OnlyLoadAppFromAsar: '1',
  }
  for (const [fuse, state] of Object.entries(expected)) {
    expect(String.fromCharCode(wire[FuseV1Options[fuse]]), fuse).toBe(state)
  }
})

test('only built files are inside', () => {
  const paths = listPackage(inPackage('resources/app.asar'), { isPack: false })
  expect(paths.filter((path) => !path.startsWith('/out'))).toEqual(['/package.json'])
  expect(paths.filter((path) => /\.(tsx?|map)$/.test(path))).toEqual([])
})

test('the About box’s icon is a plain file, which GTK can read', () => {
  const unpacked = readdirSync(inPackage('resources/app.asar.unpacked'), { recursive: true })
  expect(unpacked).toContainEqual(expect.stringMatching(/128x128.*\.png$/))
})

test('the licences of the bundled libraries and the font come along', () => {
  const notices = (name) => readFileSync(inPackage('resources/licenses', name), 'utf8')
  expect(notices('tickworld.txt')).toContain('MIT License')
  expect(notices('main-process.md')).toContain('## commander')
  for (const text of ['## react ', '## konva ', 'SIL Open Font License']) {
    expect(notices('pages.md')).toContain(text)
  }
  expect(notices('python.txt')).toContain('Pyodide')
  expect(notices('workers.txt')).toContain('Name: file-type')
})
