import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectColour } from '../pictures/driving'
import { folderOf } from '../programs/submissions'
import { expect as quickly, scene, test } from './app'

const expect = quickly.configure({ timeout: 60_000 })
const BALLOON = readFileSync('tests/programs/assignments/worlds/balloon.rkt', 'utf8')

test('a world starts from the call in its comment, and shows its tests @long', async ({
  launch,
  folder,
}) => {
  const code = `${BALLOON}(check-expect (loss 200) 1)\n(beside (star 20 "solid" "gold") (text "Hello" 24 "navy"))\n`
  const file = join(folderOf(join(folder, 'lab'), { 'lab.rkt': code }), 'lab.rkt')
  const { page } = await launch('open', file)
  await expect(page.getByRole('textbox', { name: 'Start with' })).toHaveValue(
    '(main (make-game 50 0 0))',
  )
  expect(await scene(page).boundingBox()).toMatchObject({ width: 300, height: 300 })
  await expectColour(page, [150, 150], '#ff0000')
  await page.getByRole('tab', { name: 'Tests' }).click()
  await expect(page.getByText(/Actual value 0.1 differs from 1/)).toBeVisible()
})
