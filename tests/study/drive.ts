import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { idOf, isSession, isTrial } from '../../renderer/study/core/entries'
import { readLine } from '../../renderer/study/core/lines'
import { DEFAULT_STUDY } from '../../renderer/study/core/study'
import { expect } from '../e2e/app'

export const QUICK = { practiceTrials: 0, breakEvery: 0, blankMs: 0, showMs: 50, feedback: 'never' }

export const dataFolder = (folder) => join(folder, 'data', 'midpoint-data')
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const ring = (page) => button(page, 'Start the trial')
export const phase = (page, name) => page.locator(`[data-phase="${name}"]`)
export const tab = (page, name) => page.getByRole('tab', { name }).click()

/** Leaves a study as the one that the app last had. */
export function keepStudy(folder, settings) {
  mkdirSync(join(folder, 'data'), { recursive: true })
  const study = { ...DEFAULT_STUDY, name: 'Simulated', ...settings }
  const text = JSON.stringify({ version: 2, study, replaced: [], calibration: null })
  writeFileSync(join(folder, 'data', 'study-settings.json'), text)
}

/** What is on the disk. `lines` counts a doubled trial twice, which `trials` would not. */
export function onDisk(folder) {
  const lines = readdirSync(dataFolder(folder))
    .flatMap((name) => readFileSync(join(dataFolder(folder), name), 'utf8').split('\n'))
    .map((text) => readLine({ text, isUtf8: true }))
    .filter((line) => line.participant !== undefined)
  const entries = [...new Map(lines.map((line) => [idOf(line), line])).values()]
  const trials = entries
    .filter(isTrial)
    .toSorted((a, b) => a.session.localeCompare(b.session) || a.number - b.number)
  return { sessions: entries.filter(isSession), trials, lines }
}

export async function studyWindow({ app }) {
  const find = () => app.windows().find((page) => page.url().endsWith('page=study'))
  await expect.poll(find, { intervals: [50] }).toBeTruthy()
  return find()
}

export async function openStudy(started) {
  await started.page.getByRole('button', { name: /^Midpoint Study/ }).click()
  return studyWindow(started)
}

export async function begin(page) {
  await page.waitForFunction(() => innerWidth === screen.width && innerHeight === screen.height)
  await button(page, 'Begin').click()
}

export async function startSession(page, participant) {
  await page.getByLabel('Participant ID').fill(participant)
  await button(page, 'Start').click()
  await begin(page)
}

export async function inWindow(page, x, y) {
  const box = await page.locator('.trial-scene').boundingBox()
  return [box.x + (x * box.width) / 800, box.y + (y * box.height) / 600]
}

/** Answers the trial whose dots are showing, and waits for what follows it. */
export async function answerAt(page, x, y) {
  await phase(page, 'answering').waitFor()
  await page.mouse.click(...(await inWindow(page, x, y)))
  await page.locator('.session h1').waitFor()
}

export async function presentTrial(page, x = 400, y = 300) {
  await ring(page).click()
  await answerAt(page, x, y)
}

/** Plays up to the next screen of words. A busy machine may make it repeat a trial. */
export async function playBlock(page, x = 400, y = 300) {
  do await presentTrial(page, x, y)
  while (await phase(page, 'ready').isVisible())
}

/** Message boxes answer with this button, and are listed in the app's `asked`. */
export function answerQuestions({ app }, response) {
  return app.evaluate(({ dialog }, given) => {
    dialog.showMessageBox = async (_window, { message }) => {
      globalThis.asked = [...(globalThis.asked ?? []), message]
      return { response: given }
    }
  }, response)
}
