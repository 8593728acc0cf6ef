import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { assignmentFor, PROGRAMS } from '../browser/programs'
import { RIGHT } from '../programs/assignments/race/corpus'
import { folderOf, PICTURES, zipOf } from '../programs/submissions'
import { rowsOf, tickworld } from '../tickworld'
import { expect as quickly, launchApp, root } from './app'
import { drop } from './drag'
import { test } from './site'
import { writePage } from './web-page'

// Python takes seconds to start, and longer on a busy machine.
const expect = quickly.configure({ timeout: 120_000 })
test.describe.configure({ timeout: 400_000 })

const onDisk = (file) => pathToFileURL(file).href
const code = (page) => page.getByRole('textbox', { name: /^Code of/ })
const output = (page) => page.getByTestId('output')
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const shot = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) })
const verdictsIn = async (page) =>
  Object.fromEntries(
    await page
      .locator('.checks li')
      .evaluateAll((items) =>
        items.map((one) => [one.querySelector('strong').textContent, one.dataset.verdict]),
      ),
  )

async function typeAtEnd(page, text) {
  await code(page).click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.insertText(text)
}

/** Every step of a frame, with the scene, the variables and the output. */
const traceIn = (page, frame = 20) =>
  page.evaluate(
    (trace) => globalThis.tickworld.request('program:trace', { seed: 7, inputs: [], trace }),
    { frame, pages: [] },
  )

for (const [language, program] of Object.entries(PROGRAMS))
  test(`${language} plays, steps, edits and checks as on the desktop @long`, async ({
    visit,
    folder,
  }) => {
    const assignment = assignmentFor(folder, program)
    const file = writePage(folder, [assignment, '--seed', '7'])
    expect(statSync(file).size).toBeLessThan(language === 'Python' ? 15e6 : 5e6)
    const { page, requests } = await visit(onDisk(file), { viewport: { width: 1366, height: 768 } })
    await expect(output(page)).toContainText('rolled')
    await expect.poll(() => verdictsIn(page)).toEqual({ moves: 'pass', says: 'fail' })
    await shot(page, language)

    const desktop = await launchApp(['open', assignment], join(folder, 'desktop'))
    await expect(output(desktop.page)).toContainText('rolled')
    const trace = await traceIn(page)
    expect(trace.ok).toBe(true)
    expect(trace).toEqual(await traceIn(desktop.page))
    await desktop.app.close()

    await page.getByRole('slider').fill('3')
    await page.getByRole('tab', { name: 'State' }).click()
    await page.keyboard.press('F7')
    await expect(page.getByTestId('scene-status')).toContainText(/line/i)
    await page.getByRole('tab', { name: 'Check' }).click()

    await code(page).click()
    await page.keyboard.press('ControlOrMeta+a')
    await page.keyboard.insertText(program.code.replace('rolled', 'thrown'))
    await press(page, 'Download')
    await expect.poll(() => verdictsIn(page)).toEqual({ moves: 'pass', says: 'pass' })
    await expect.poll(() => existsSync(join(folder, program.main))).toBe(true)
    const marked = tickworld(
      `--user-data-dir=${join(folder, 'marks')}`,
      'check',
      assignment,
      join(folder, program.main),
    )
    expect(rowsOf(marked.stdout).map(({ verdict }) => verdict)).toEqual(['pass', 'pass'])
    expect(requests).toEqual([onDisk(file)])
  })

const source = (path) => readFileSync(join(root, path), 'utf8')
const world = (name) => source(`tests/programs/assignments/worlds/${name}.rkt`)
const EXAMPLES = {
  'Snowfall.py': source('renderer/programs/languages/python/examples/Snowfall.py'),
  'Race.py': Object.values(RIGHT)[0],
  'Chase.pde': source('tests/programs/assignments/chase/Chase.pde'),
  'balloon.rkt': world('balloon'),
  'sheep.rkt': world('sheep'),
  'midpoint.rkt': `${world('midpoint')}(launch-experiment (make-posn 50 60) (make-posn 250 200))`,
  ...Object.fromEntries(Object.values(PROGRAMS).map(({ main, code }) => [main, code])),
}

/** Runs in the page. It gives each frame up to the end or the 600th, with clicks on the way. */
async function playWithClicks() {
  const [frames, LAST, CLICK_EVERY] = [[], 600, 50]
  while (frames.length < LAST && !frames.at(-1)?.end) {
    const last = frames.at(-1)
    const [frame, awaited] = [frames.length - 1, Boolean(last?.waitingFor)]
    const isDue =
      awaited || (frames.length % CLICK_EVERY === 0 && last?.listensFor.includes('click'))
    const click = { type: 'click', frame, awaited, x: 40 + frame / 4, y: 70, text: '' }
    const reply = await globalThis.tickworld.request(last ? 'program:advance' : 'program:start', {
      ...(!last && { seed: 7 }),
      inputs: isDue ? [{ ...click, target: last.windows[0].id }] : [],
      frames: CLICK_EVERY - (frames.length % CLICK_EVERY),
      ms: 1e9,
    })
    frames.push(...JSON.parse(reply.value).frames)
  }
  return frames
}

async function resultsIn(page) {
  await expect(page.getByRole('application')).toBeVisible()
  // The window must not take any of the frames.
  await press(page, 'Pause')
  await expect(page.getByTestId('scene-status')).not.toContainText('…')
  return {
    frames: await page.evaluate(playWithClicks),
    check: await page.evaluate(() => globalThis.tickworld.request('program:check')),
    trace: await traceIn(page, 2),
  }
}

for (const [main, text] of Object.entries(EXAMPLES))
  test(`${main} has the desktop’s frames, output, steps and verdicts @long`, async ({
    visit,
    folder,
  }) => {
    const program = join(folderOf(join(folder, 'own'), { [main]: text, ...PICTURES }), main)
    const { page } = await visit(onDisk(writePage(folder, [program])))
    const desktop = await launchApp(['open', program], join(folder, 'desktop'))
    const [inPage, onDesktop] = await Promise.all([page, desktop.page].map(resultsIn)).finally(() =>
      desktop.app.close(),
    )
    const { frames, check, trace } = inPage
    expect([check.ok, trace.ok, frames.at(-1).end?.kind ?? 'done']).toEqual([true, true, 'done'])
    expect(frames.length).toBeGreaterThan(40)
    // One at a time, so that a failure shows the first that differs. Each holds what it printed.
    frames.forEach((frame, at) => expect(frame, `frame ${at}`).toEqual(onDesktop.frames[at]))
    expect({ ...inPage, frames: frames.length }).toEqual({
      ...onDesktop,
      frames: onDesktop.frames.length,
    })
  })

test('a reload, a second tab and a newer page lose nothing @long', async ({ visit, folder }) => {
  const { Processing } = PROGRAMS
  const file = writePage(folder, [assignmentFor(folder, Processing)])
  const { app, page, chooseFiles } = await visit(onDisk(file))
  page.on('dialog', (dialog) => dialog.accept())
  await typeAtEnd(page, '// first')
  await page.reload()
  await expect(code(page)).toContainText('// first')

  const second = await app.newPage()
  second.on('dialog', (dialog) => dialog.accept())
  await second.goto(onDisk(file))
  await typeAtEnd(second, ' second')
  await typeAtEnd(page, ' again')
  await Promise.all([second.reload(), page.reload()])
  await expect(code(second)).toContainText('// first second')
  await expect(code(page)).toContainText('// first again')
  await press(page, 'Save')
  await expect(second.getByRole('alert').filter({ hasText: 'also changed' })).toBeVisible()
  await press(second, 'The one here')
  await expect(code(page)).toContainText('// first second')
  await second.close()

  await chooseFiles(join(folderOf(folder, PICTURES), 'knight.gif'))
  await press(page, 'Add files')
  await expect(page.getByText('Added knight.gif')).toBeVisible()
  const newer = assignmentFor(folder, { ...Processing, code: '// newer' }, { task: 'A newer task' })
  await page.goto(onDisk(writePage(folder, [newer], 'newer.html')))
  await expect(page.getByText('A newer task')).toBeVisible()
  await expect(code(page)).toContainText('// first second')
  await press(page, 'Download')
  await expect.poll(() => existsSync(join(folder, 'Ball.zip'))).toBe(true)
  expect(readFileSync(join(folder, 'Ball.zip'), 'latin1')).toContain('knight.gif')

  const other = assignmentFor(folder, Processing, { title: 'Another ball' })
  await page.goto(onDisk(writePage(folder, [other], 'other.html')))
  await expect(code(page)).toContainText('circle(')
  await expect(code(page)).not.toContainText('// first')
})

test('a page from the desktop’s menu takes a second download and a zipped folder, and starts over @long', async ({
  visit,
  folder,
}) => {
  const { main, code: text } = PROGRAMS.Processing
  const saying = (word) => text.replace('rolled', word)
  folderOf(folder, {
    [`Ball/${main}`]: text,
    'Ball (1).pde': saying('again'),
    'Other.pde': text,
    'mine.zip': zipOf({
      [`Ball/${main}`]: saying('" + loadStrings("word.txt")[0] + "'),
      'Ball/data/word.txt': 'zipped',
    }),
  })
  const file = join(folder, 'ball.html')
  const desktop = await launchApp(['open', join(folder, 'Ball')], join(folder, 'desktop'))
  await expect(output(desktop.page)).toContainText('rolled')
  await desktop.chooseSavePath(file)
  await desktop.menu('Save as Web Page')
  await expect(desktop.page.getByText('Saved ball.html')).toBeVisible()
  await desktop.app.close()

  const { page, menu } = await visit(onDisk(file))
  await expect(output(page)).toContainText('rolled')
  for (const [name, word] of [
    ['Ball (1).pde', 'again'],
    ['mine.zip', 'zipped'],
  ]) {
    await drop(page, join(folder, name))
    await press(page, 'Replace')
    await expect(output(page)).toContainText(word)
  }
  await drop(page, join(folder, 'Other.pde'))
  await expect(page.getByText('runs Ball.pde, which does not use Other.pde')).toBeVisible()
  await drop(page, join(folder, 'Ball'))
  await expect(page.getByText('Ball is a folder')).toBeVisible()

  await typeAtEnd(page, '// unsaved')
  await menu('Start Over')
  await press(page, 'Remove my work')
  await expect(output(page)).toContainText('rolled')
  await expect(code(page)).not.toContainText('// unsaved')
})

test('in a frame without storage it plays, says so, and warns before closing @long', async ({
  visit,
  site,
  folder,
}) => {
  writePage(folder, [assignmentFor(folder, PROGRAMS.Racket)])
  folderOf(folder, {
    'course.html': `<iframe src="page.html" width="900" height="600" sandbox="allow-scripts allow-downloads allow-modals"></iframe>`,
  })
  const { page } = await visit(`${site}/course.html`)
  const frame = page.frameLocator('iframe').first()
  await expect(output(frame)).toContainText('rolled')
  await expect(frame.getByText('does not keep your work')).toBeVisible()
  await expect(frame.locator('.checks li')).toHaveCount(2)
  await shot(page, 'frame')
  await code(frame).click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.insertText('; mine')
  await press(frame, 'Save')
  await expect(frame.getByRole('button', { name: 'Save', exact: true })).toBeHidden()
  const asking = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  expect((await asking).type()).toBe('beforeunload')
  await (await asking).accept()
})

test('a browser that cannot run Python says so, and names those that can', async ({
  visit,
  folder,
}) => {
  const { page } = await visit('about:blank')
  await page.addInitScript(() => delete WebAssembly.Suspending)
  await page.goto(onDisk(writePage(folder, ['--assignment', 'race'])))
  await expect(page.getByRole('alert')).toContainText(/cannot run Python.*Chrome or Edge 137/)
})
