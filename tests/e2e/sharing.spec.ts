import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { drop } from '../pictures/driving'
import { RELEASE } from '../release/recordings'
import { rowsOf, tickworld } from '../tickworld'
import { clickScene, expect, root, scene, startAgain, status, test } from './app'

const fixture = (id) => join(root, `tests/fixtures/runs-v1/${id}.tickworld`)
const position = (page) => page.getByTestId('position')
const saved = (page, name) => expect(page.getByText(`Saved ${name}`)).toBeVisible()

test('a run recorded in the app gives the same result in tickworld replay', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'mine.tickworld')
  const { page, child, printed } = await launch(
    'open',
    'balloon',
    '--once',
    '--set',
    'loss0=0.6',
    '--record',
    file,
  )
  const exited = once(child, 'exit')
  for (let click = 0; click < 4; click++) await clickScene(page, 400, 300)
  await exited
  const [row] = rowsOf(tickworld('replay', file).stdout)
  expect(printed()).toBe(`You held out for ${Number(row.seconds).toFixed(2)} seconds\n`)
  expect(Number(row.clicks)).toBeGreaterThan(0)
})

test('a run is saved, and exported as CSV, PNG and GIF @long', async ({ launch, folder }) => {
  const { page, menu, chooseSavePath } = await launch('open', fixture('race'))
  await expect(position(page)).toContainText('tick 0 of 46')
  async function exported(label, name) {
    await chooseSavePath(join(folder, name))
    await menu(label)
    await saved(page, name)
    return readFileSync(join(folder, name))
  }
  const measured = (bytes, type) =>
    page.evaluate(
      async (picture) => {
        const decoder = new ImageDecoder({
          data: new Uint8Array(picture.bytes),
          type: picture.type,
        })
        const { image } = await decoder.decode()
        return [image.displayWidth, image.displayHeight, decoder.tracks.selectedTrack.frameCount]
      },
      { bytes: [...bytes], type },
    )

  expect(await exported('Save Run', 'a.tickworld')).toEqual(readFileSync(fixture('race')))
  expect(JSON.parse(await exported('Save Set-up', 'b.tickworld'))).toMatchObject({
    seed: 7,
    length: 0,
    inputs: [],
  })
  const printed = rowsOf(tickworld('replay', '--trace', fixture('race')).stdout)
  const written = rowsOf(String(await exported('Export Ticks', 'a.csv')))
  expect(written.map((row) => ({ file: fixture('race'), ...row }))).toEqual(printed)
  expect(await measured(await exported('Export Scene', 'a.png'), 'image/png')).toEqual([
    700, 350, 1,
  ])
  // 46 ticks at 30 a second, filmed at 20 frames a second.
  expect(await measured(await exported('Export Run', 'a.gif'), 'image/gif')).toEqual([700, 350, 32])
  await expect(position(page)).toContainText('tick 0 of 46')
})

test('a GIF export shows progress, and can be cancelled', async ({ launch, folder }) => {
  const long = join(folder, 'long.tickworld')
  writeFileSync(
    long,
    JSON.stringify({ ...JSON.parse(readFileSync(fixture('chase'))), params: {}, length: 7000 }),
  )
  const { page, menu, chooseSavePath } = await launch('open', long)
  await expect(position(page)).toContainText('tick 0 of 7000')
  await chooseSavePath(join(folder, 'a.gif'))
  await menu('Export Run')
  await expect
    .poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value))
    .toBeGreaterThan(0)
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(position(page)).toContainText('tick 0 of 7000')
  expect(existsSync(join(folder, 'a.gif'))).toBe(false)
})

test('a run opens by menu, by drop and from a second start, and a bad one touches nothing @long', async ({
  launch,
  folder,
}) => {
  const { app, page, menu, chooseFiles } = await launch('open', fixture('race'))
  await page.getByLabel('Timeline').fill('12')
  async function opens(action, length) {
    const opened = app.waitForEvent('window')
    await action()
    const window = await opened
    await expect(position(window)).toContainText(`tick 0 of ${length}`)
    await window.close()
  }
  const drop = async (name, text) =>
    scene(page).dispatchEvent('drop', {
      dataTransfer: await page.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer()
          transfer.items.add(new File([file.text], file.name))
          return transfer
        },
        { name, text },
      ),
    })

  await chooseFiles(fixture('sheep'))
  await opens(() => menu('Open Run'), 71)
  await opens(() => drop('MINE.TICKWORLD', readFileSync(fixture('chase'), 'utf8')), 972)
  await opens(() => expect(startAgain(folder, fixture('balloon')).status).toBe(0), 289)

  await drop('cut.tickworld', '{ "format": "tickworld-run", "vers')
  await expect(page.getByRole('alert')).toHaveText(
    'cut.tickworld could not be opened. It is cut short.',
  )
  await expect(position(page)).toContainText('tick 12 of 46')
  await expect(status(page)).toHaveText('The race is paused.')
})

test('a study file that is dropped on a scene opens ready to run', async ({ launch }) => {
  const { page, windowAfter } = await launch('open', 'race')
  const study = await windowAfter(() => drop(page, [300, 200], [join(RELEASE, 'study.json')]))
  await expect(study.getByLabel('Participant ID')).toBeVisible()
  await expect(study.getByRole('main')).toContainText(
    JSON.parse(readFileSync(join(RELEASE, 'study.json'), 'utf8')).name,
  )
  await expect(page.getByRole('alert')).toHaveCount(0)
})
