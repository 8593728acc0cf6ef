import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { assignmentFor, PROGRAMS } from '../browser/programs'
import { RIGHT } from '../programs/assignments/race/corpus'
import { folderOf, PICTURES } from '../programs/submissions'
import { rowsOf, tickworld } from '../tickworld'
import { expect as quickly, launchApp, root } from './app'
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

const EXAMPLES = {
  'Snowfall.py': readFileSync(
    join(root, 'renderer/programs/languages/python/examples/Snowfall.py'),
  ),
  'Race.py': Object.values(RIGHT)[0],
  'Chase.pde': readFileSync(join(root, 'tests/programs/assignments/chase/Chase.pde')),
}

for (const [main, text] of Object.entries(EXAMPLES))
  test(`${main} has the desktop’s steps and verdicts @long`, async ({ visit, folder }) => {
    const program = join(folderOf(join(folder, 'own'), { [main]: text, ...PICTURES }), main)
    async function resultsIn(page) {
      await expect(page.getByRole('application')).toBeVisible()
      const check = await page.evaluate(() => globalThis.tickworld.request('program:check'))
      return [check, await traceIn(page, main === 'Race.py' ? 0 : 20)]
    }
    const { page } = await visit(onDisk(writePage(folder, [program])))
    const desktop = await launchApp(['open', program], join(folder, 'desktop'))
    const [inPage, onDesktop] = await Promise.all([page, desktop.page].map(resultsIn))
    await desktop.app.close()
    expect(inPage.map(({ ok }) => ok)).toEqual([true, true])
    expect(inPage).toEqual(onDesktop)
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
