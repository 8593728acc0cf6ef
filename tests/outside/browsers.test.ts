import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { TIME_PRESSURE } from '../../renderer/study/core/presets'
import { writeStudyFile } from '../../renderer/study/core/study-file'
import { assignmentFor, PROGRAMS } from '../browser/programs'
import { folderOf } from '../programs/submissions'
import { BLUE, fixturePath, gif, GREEN, png, RED } from '../pictures/pictures'
import { differences, printedByRelease, RELEASE } from '../release/recordings'
import { rowsOf, tickworld } from '../tickworld'
import { BROWSERS, drive } from './webdriver'

const PATIENT = { timeout: 30_000, interval: 30 }
const traces = Object.entries(printedByRelease()).filter(([line]) =>
  line.startsWith('replay --trace'),
)
const button = (name) => `//button[normalize-space()="${name}" or @aria-label="${name}"]`
const folder = mkdtempSync(join(tmpdir(), 'tickworld-'))
afterAll(() => rmSync(folder, { recursive: true }))

let pages = 0
function pageOf(...args) {
  const file = join(folder, `page-${++pages}.html`)
  expect(tickworld('page', ...args, '--output', file).stderr).toBe('')
  return pathToFileURL(file).href
}

/** The pure colours along the first lane, and any message. */
function coloursInLane() {
  const canvas = document.querySelector('canvas')
  const scale = canvas.width / Number(canvas.closest('[role=application]').dataset.width)
  const { data } = canvas.getContext('2d').getImageData(0, 178 * scale, 600 * scale, 1)
  const pure = (at, part) =>
    data.subarray(at, at + 3).every((value, index) => (index === part ? value > 230 : value < 25))
  const found = ['red', 'green', 'blue'].filter((_name, part) =>
    data.some((_value, at) => at % 4 === 0 && pure(at, part)),
  )
  return [
    ...found,
    ...Array.from(document.querySelectorAll('[role=alert]'), (alert) => alert.textContent),
  ]
}

/** Keeps what the page hands over to be downloaded. */
function catchDownloads() {
  URL.createObjectURL = (blob) =>
    void blob.text().then((text) => (document.body.dataset.saved = text))
  HTMLAnchorElement.prototype.click = () => {}
}

const verdictsShown = () =>
  Array.from(
    document.querySelectorAll('.checks li'),
    (one) => `${one.querySelector('strong').textContent} ${one.dataset.verdict}`,
  )

const textOf = (selector) => document.querySelector(selector)?.textContent ?? ''

describe.each(Object.entries(BROWSERS))('%s', (_name, kind) => {
  let browser
  beforeAll(async () => void (browser = await drive(kind)))
  afterAll(() => browser?.close())
  const saved = () => browser.inPage(() => document.body.dataset.saved)
  const says = (id, text) =>
    expect.poll(() => browser.inPage(textOf, `[data-testid=${id}]`), PATIENT).toContain(text)

  test('the launcher opens a scene', async () => {
    await browser.open(pageOf())
    await browser.click('//button[contains(., "Shrinking Balloon")]')
    await says('scene-status', 'Click to start')
  })

  test('the built-in horses gallop', async () => {
    await browser.open(`${pageOf()}#race?seed=7&dice=1,1&distance=2000`)
    await browser.click('//*[@role="application"]')
    await says('scene-status', 'running')
    // Each frame of a picture is a bitmap of its own.
    await browser.inPage(() => {
      const context = document.querySelector('canvas').getContext('2d')
      const [drawn, drawImage] = [new Set(), context.drawImage.bind(context)]
      context.drawImage = (image, ...place) => {
        if (image instanceof ImageBitmap) document.body.dataset.frames = drawn.add(image).size
        drawImage(image, ...place)
      }
    })
    await expect
      .poll(() => browser.inPage(() => Number(document.body.dataset.frames)), PATIENT)
      .toBeGreaterThan(7)
  })

  test.each(['GIF', 'APNG', 'WebP'])('an embedded %s shows all its frames', async (format) => {
    const frames = [RED, GREEN, BLUE].map((colour) => ({ colour, delay: 100 }))
    const file = format === 'WebP' ? fixturePath('moving.webp') : join(folder, format)
    if (format !== 'WebP') writeFileSync(file, (format === 'GIF' ? gif : png)(8, 8, frames))
    await browser.open(
      pageOf('race', '--set', 'dice=1,1', '--set', 'distance=2000', '--sprite', `horse1=${file}`),
    )
    await browser.click('//*[@role="application"]')
    const seen = new Set()
    async function look() {
      for (const colour of await browser.inPage(coloursInLane)) seen.add(colour)
      return seen
    }
    await expect.poll(look, PATIENT).toEqual(new Set(['red', 'green', 'blue']))
  })

  test('trials run in its workers', async () => {
    await browser.open(`${pageOf()}#trials`)
    await browser.click(button('Run 10,000'))
    await says('trials-status', 'Ran 10,000 trials')
  })

  test('a study resumes after a reload, and its file is read', async () => {
    const [settings, data] = [join(folder, 'study.json'), join(folder, 'answers.jsonl')]
    const short = { practiceTrials: 0, showMs: [200], separations: [200], angles: [0] }
    const groups = [{ name: 'A' }, { name: 'B' }]
    writeFileSync(settings, writeStudyFile({ ...TIME_PRESSURE, ...short, groups }))
    const link = `${pageOf(settings)}?id=007&group=B`
    /** Answers in the middle, and gives the next screen's heading. */
    async function trial() {
      await browser.click(button('Start the trial'))
      await browser.click('//*[@data-phase="answering"]')
      const heading = () => browser.inPage(textOf, '.session h1')
      await expect.poll(heading, PATIENT).not.toBe('')
      return heading()
    }
    await browser.open(link)
    for (const name of ['Start', 'Agree', 'Skip this step', 'Begin'])
      await browser.click(button(name))
    await trial()
    await browser.open(link)
    for (const name of ['Continue', 'Begin']) await browser.click(button(name))
    // A slow display makes trials invalid, and they are repeated.
    while ((await trial()).startsWith('Trial'));
    await browser.inPage(catchDownloads)
    await browser.click(button('Save a file to submit…'))
    await expect.poll(saved, PATIENT).toBeTruthy()
    writeFileSync(data, await saved())
    const rows = rowsOf(tickworld('study', 'export', data).stdout)
    const wanted = { participant: '007', group: 'B', host: 'browser', planned_ms: '200' }
    expect(rows.filter(({ attempt }) => attempt === '1')).toMatchObject([wanted, wanted])
  })

  test.each(['Racket', 'Processing'])(
    '%s gives the desktop’s output and verdicts',
    async (name) => {
      const { main, code } = PROGRAMS[name]
      const program = join(folderOf(folder, { [main]: code }), main)
      const data = `--user-data-dir=${join(folder, 'data')}`
      const printed = tickworld(data, 'run', program, '--seed', '7', '--frames', '2').stdout
      expect(printed).toContain('rolled')
      await browser.open(pageOf(assignmentFor(folder, PROGRAMS[name]), '--seed', '7'))
      await says('output', printed.split('\n')[0])
      await expect
        .poll(() => browser.inPage(verdictsShown), PATIENT)
        .toEqual(['says fail', 'moves pass'])
    },
  )

  test.each(traces)('it gives every tick of the release’s %s', async (line, recorded) => {
    const name = line.split(' ').at(-1)
    await browser.open(pageOf(join(RELEASE, name)))
    await browser.inPage(catchDownloads)
    await browser.click(button('Menu'))
    await browser.click(button('Export Ticks as CSV…'))
    await expect.poll(saved, PATIENT).toBeTruthy()
    // Only the command names the file in each row.
    const named = (await saved()).replace(/^(?=.)/gm, (_start, at) =>
      at === 0 ? 'file,' : `${name},`,
    )
    expect(differences(line, recorded, named)).toEqual([])
  })
})
