import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { recordCommands } from './commands.mjs'

const OURS = /^(settings|balloon|sprites|study-settings)\.json$|^(sprites|midpoint-data)$/
const STUDY = { name: 'Simulated', practiceTrials: 1, breakEvery: 0, blankMs: 0, showMs: 100, feedback: 'never', separations: [150, 300], angles: [0, 90], repeats: 1 } // prettier-ignore

export async function record(checkout, folder, env) {
  await recordDataFolder(checkout, folder, env)
  recordCommands(checkout, folder)
}

/** Uses the release's app as a scripted user, and keeps its data folder and its exports. */
async function recordDataFolder(checkout, folder, env) {
  const data = mkdtempSync(join(tmpdir(), 'tickworld-'))
  const sets = ['--set', 'showMs=100', '--set', 'feedbackMs=0']
  const app = await _electron.launch({
    executablePath: env.TICKWORLD_TEST_ELECTRON,
    args: [checkout, `--user-data-dir=${data}`, 'open', 'midpoint', ...sets],
    env,
  })
  const scene = await app.firstWindow()
  async function ask(name, payload) {
    const answer = await scene.evaluate(
      (all) => globalThis.tickworld.request(...all),
      [name, payload],
    )
    if (!answer.ok) throw new Error(answer.message)
    return answer.value
  }

  for (const x of [390, 420]) {
    await scene.getByRole('application').click()
    await scene.getByText('Click where their midpoint was.').waitFor()
    await scene.mouse.click(x, 310)
    await scene.getByText('Click for another trial.').waitFor()
  }
  await ask('sound:set-muted', true)
  await ask('balloon:time', { params: { growth: 5 }, seconds: 31.25 })
  const bytes = new Uint8Array(readFileSync(join(checkout, 'assets/sprites/dog.gif')))
  const { slots } = await ask('sprites:keep', { slot: 'horse1', name: 'my dog.gif', bytes })
  const look = { mirror: true, crisp: true, clearBackground: false }
  await ask('sprites:look', { id: slots.horse1, look })
  await ask('study:keep', STUDY)
  await ask('study:calibration', { cardPx: 320, viewingCm: 60, screen: await ask('study:screen') })

  const [study] = await Promise.all([app.waitForEvent('window'), ask('study:window')])
  await runParticipant(study, 'simulated 007', Infinity)
  await study.reload()
  await runParticipant(study, '=simulated', 3)

  mkdirSync(join(folder, 'exports'))
  for (const kind of [
    'standard',
    'excel-comma',
    'excel-semicolon',
    'summary',
    'data',
    'psych-ds',
  ]) {
    const filePath = join(folder, 'exports', kind + (kind === 'data' ? '.jsonl' : '.csv'))
    await app.evaluate(
      ({ dialog }, chosen) => {
        dialog.showSaveDialog = dialog.showOpenDialog = async () => chosen
      },
      { filePath, filePaths: [join(folder, 'exports')] },
    )
    await ask('study:export', { study: STUDY.name, kind })
  }
  await app.close()
  for (const name of readdirSync(data).filter((one) => OURS.test(one)))
    cpSync(join(data, name), join(folder, 'data', name), { recursive: true })
  rmSync(data, { recursive: true })
}

async function runParticipant(page, id, trials) {
  const button = (name) => page.getByRole('button', { name, exact: true })
  await page.getByLabel('Participant ID').fill(id)
  await button('Start').click()
  await page.waitForFunction(() => innerHeight === screen.height)
  for (let done = 0; done < trials;) {
    await page.locator('.session h1').waitFor()
    if (await page.getByRole('heading', { name: /Thank/ }).isVisible()) return
    if (!(await button('Start the trial').isVisible())) {
      await page.locator('.session button.primary').click()
      await button('Start the trial').waitFor()
    }
    await button('Start the trial').click()
    await page.locator('[data-phase="answering"]').waitFor()
    await page.mouse.click(900 + 23 * ++done, 700 - 11 * done)
  }
  await page.locator('.session h1').waitFor()
}
