import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, chromium } from '@playwright/test'
import { recordCommands } from './commands.mjs'

const STORED = /^(settings|balloon|sprites|study-settings)\.json$|^(sprites|midpoint-data)$/
const STUDY = {
  name: 'Simulated',
  consent: 'These participants are scripted.',
  closing: 'Thank you.',
  practiceTrials: 1,
  breakEvery: 0,
  blankMs: 0,
  showMs: [100, 300],
  feedback: 'never',
  separations: [150, 300],
  angles: [0],
  repeats: 1,
  groups: [{ name: 'A' }, { name: 'B', blockOrder: 'reversed' }],
  questions: [
    { column: 'age', text: 'How old are you?' },
    { column: 'hand', text: 'Which hand?', choices: ['left', 'right'] },
  ],
}
/** ID, group, and the number of trials after which the participant leaves. */
const PARTICIPANTS = [
  ['simulated 1', 'A', Infinity],
  ['simulated 2', 'B', Infinity],
  ['simulated typo', 'A', Infinity],
  ['=simulated 4', 'B', Infinity],
  ['simulated withdrawn', 'A', Infinity],
  ['simulated 6', 'B', 3],
]
// prettier-ignore
const EXPORTS = { standard: 'csv', 'excel-comma': 'csv', 'excel-semicolon': 'csv', summary: 'csv', 'summary-comma': 'csv', 'summary-semicolon': 'csv', workbook: 'xlsx', data: 'jsonl', 'psych-ds': '' }

const MORE_COMMANDS = [
  'study check saved-study.json',
  'study export exports/data.jsonl',
  'study export data --study Simulated --shortest-ms 1 --largest-px 90 --complete-only',
  // This copy is from before the decisions, which must apply to it too.
  'study export data copy-before-decisions.jsonl --study Simulated',
  'study compare data --study Simulated --by planned_ms',
  'study compare data --study Simulated --by group --unit mm',
  'check race submissions',
  ...['page', 'check', 'check race', 'study export', 'study compare'].map((one) => `${one} --help`),
]

export async function record(checkout, folder, env) {
  await recordDataFolder(checkout, folder, env)
  writeSubmissions(checkout, folder)
  recordCommands(checkout, folder, MORE_COMMANDS)
  await recordLinks(checkout, folder)
}

/** Uses the release's app as a scripted user, and keeps its data folder and its exports. */
async function recordDataFolder(checkout, folder, env) {
  const data = fs.mkdtempSync(join(tmpdir(), 'tickworld-'))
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
  const answerDialogs = (filePath) =>
    app.evaluate(
      ({ dialog }, answer) => {
        dialog.showSaveDialog = dialog.showOpenDialog = dialog.showMessageBox = async () => answer
      },
      { filePath, filePaths: [join(folder, 'exports')], response: 1 },
    )

  for (const x of [390, 420]) {
    await scene.getByRole('application').click()
    await scene.getByText('Click where their midpoint was.').waitFor()
    await scene.mouse.click(x, 310)
    await scene.getByText('Click for another trial.').waitFor()
  }
  await ask('sound:setMuted', true)
  await ask('bestTime:offer', { params: { growth: 5 }, seconds: 31.25 })
  const bytes = new Uint8Array(fs.readFileSync(join(checkout, 'assets/sprites/dog.gif')))
  const { slots } = await ask('pictures:keep', { slot: 'horse1', name: 'my dog.gif', bytes })
  const look = { mirror: true, crisp: true, clearBackground: false }
  await ask('pictures:setLook', { id: slots.horse1, look })
  await ask('study:keepStudy', { study: STUDY, replaced: [{ name: 'Replaced', repeats: 3 }] })
  const screen = await ask('study:getScreen')
  await ask('study:keepCalibration', { cardPx: 320, viewingCm: 60, screen })
  await answerDialogs(join(folder, 'saved-study.json'))
  await ask('study:saveStudyFile', STUDY)

  const [study] = await Promise.all([app.waitForEvent('window'), ask('study:open')])
  for (const [at, participant] of PARTICIPANTS.entries()) {
    await runParticipant(study, at, ...participant)
    await study.reload()
  }

  const { name } = STUDY
  await answerDialogs(join(folder, 'copy-before-decisions.jsonl'))
  await ask('study:exportData', { study: name, kind: 'data' })
  await ask('study:renameParticipant', { study: name, from: 'simulated typo', to: 'simulated 3' })
  await ask('study:deleteParticipant', { study: name, participant: 'simulated withdrawn' })
  const rule = { shortestMs: null, largestPx: 260, completeOnly: true }
  await ask('study:keepRule', { study: name, rule })

  fs.mkdirSync(join(folder, 'exports'))
  for (const [kind, extension] of Object.entries(EXPORTS)) {
    await answerDialogs(join(folder, 'exports', `${kind}.${extension}`))
    await ask('study:exportData', { study: name, kind })
  }
  await app.close()
  for (const file of fs.readdirSync(data).filter((one) => STORED.test(one)))
    fs.cpSync(join(data, file), join(folder, 'data', file), { recursive: true })
  fs.rmSync(data, { recursive: true })
}

async function runParticipant(page, place, id, group, trials) {
  const button = (name) => page.getByRole('button', { name, exact: true })
  await page.getByLabel('Participant ID').fill(id)
  await page.getByLabel('Group', { exact: true }).selectOption(group)
  await button('Start').click()
  await page.waitForFunction(() => innerHeight === screen.height)
  await button('Agree').click()
  await page.getByLabel('How old are you?').fill(String(19 + place))
  await page.getByLabel(place % 3 === 0 ? 'left' : 'right').check()
  await button('Continue').click()
  for (let done = 0; done < trials;) {
    await page.locator('.session h1').waitFor()
    if (await page.getByRole('heading', { name: /Thank/ }).isVisible()) return
    if (!(await button('Start the trial').isVisible())) {
      await page.locator('.session button.primary').click()
      await button('Start the trial').waitFor()
    }
    await button('Start the trial').click()
    await page.locator('[data-phase="answering"]').waitFor()
    await page.mouse.click(900 + 23 * ++done + 9 * place, 700 - 11 * done)
  }
  await page.locator('.session h1').waitFor()
}

/** A right race and three wrong ones, all model-written. */
function writeSubmissions(checkout, folder) {
  const right = fs.readFileSync(join(checkout, 'tests/programs/fixtures/right/plain.py'), 'utf8')
  const programs = {
    right,
    'greater-than': right.replace('>= x', '> x'),
    'missing-colon': right.replace('def main():', 'def main()'),
    'no-last-click': right.replace('    win.getMouse()\n    win.close()', '    win.close()'),
  }
  for (const [name, code] of Object.entries(programs)) {
    fs.mkdirSync(join(folder, 'submissions', name), { recursive: true })
    fs.writeFileSync(join(folder, 'submissions', name, 'Race.py'), code)
  }
}

/** Keeps the link that the release's web page copies at the end of each recorded run. */
async function recordLinks(checkout, folder) {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'tickworld-'))
  const server = createServer(({ url }, response) => {
    const file = join(scratch, url)
    response.setHeader('content-type', 'text/html')
    response.end(fs.existsSync(file) ? fs.readFileSync(file) : '')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim()
  const browser = await chromium.launch({ executablePath })
  const links = {}
  for (const run of fs.readdirSync(folder).filter((name) => name.endsWith('.tickworld'))) {
    const bin = join(checkout, 'scripts/tickworld.mjs')
    const output = ['--output', join(scratch, `${run}.html`)]
    execFileSync(process.execPath, [bin, 'page', join(folder, run), ...output])
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] })
    await page.goto(`http://127.0.0.1:${server.address().port}/${run}.html`)
    await page.getByRole('tab', { name: 'Share' }).click()
    await page.getByRole('slider').first().press('End')
    await page.getByRole('button', { name: 'Copy link' }).click()
    await page.getByText(/link is copied|too many inputs/).waitFor()
    links[run] = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1)
    await page.close()
  }
  fs.writeFileSync(join(folder, 'links.json'), JSON.stringify(links, null, 2))
  await browser.close()
  server.close()
  fs.rmSync(scratch, { recursive: true })
}
