import { join } from 'node:path'
import { expectColour } from '../pictures/driving'
import { folderOf } from '../programs/submissions'
import { expect as quickly, scene, status, test } from './app'

const expect = quickly.configure({ timeout: 120_000 })
test.describe.configure({ timeout: 400_000 })

/** Its frames are far more than the buffer keeps, so the first of them become pixels. */
const PILES_UP = `void setup() { size(400, 200); background(255); noStroke(); }
void draw() {
  fill(0, 0, 255);
  if (frameCount <= 300) for (int n = 0; n < 3000; n++) rect(frameCount, n % 100, 1, 1);
  else noLoop();
}
void mousePressed() { println("down " + mouseX + (mouseButton == RIGHT)); }
void mouseReleased() { println("up " + mouseX); }
void keyPressed() { println("key " + key); }
void keyReleased() { println("off " + key); }`

test('a canvas that piles up rewinds, and buttons and keys come up @long', async ({
  launch,
  folder,
}) => {
  const { page } = await launch(
    'open',
    join(folderOf(folder, { 'pile.pde': PILES_UP }), 'pile.pde'),
  )
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('16')
  await expect(status(page)).toContainText('waits for the mouse or a key')
  const options = { timeout: 120_000 }
  for (const x of [2, 150, 299]) await expectColour(page, [x, 50], '#0000ff')

  const { x, y } = await scene(page).boundingBox()
  await page.mouse.move(x + 20.5, y + 150)
  await page.mouse.down({ button: 'right' })
  await page.mouse.move(x + 450, y + 150)
  await page.mouse.up({ button: 'right' })
  await page.keyboard.press('a')
  await expect(page.getByTestId('output')).toHaveText('down 20true up 399 key a off a')

  for (const frame of [280, 10]) {
    await page.getByRole('slider').fill(String(frame))
    await expectColour(page, [frame + 2, 50], '#ffffff', options)
    for (const left of [2, frame - 1]) await expectColour(page, [left, 50], '#0000ff')
  }
})
