import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectColour } from '../pictures/driving'
import { folderOf } from '../programs/submissions'
import { clickScene, expect as quickly, scene, test } from './app'

const expect = quickly.configure({ timeout: 60_000 })
test.describe.configure({ timeout: 180_000 })

const PAINT = `Brush brush = new Brush();

void setup() {
  size(400, 300);
  background(#102030);
  println(7 / 2, loadStrings("words.txt")[0]);
}

void draw() {
  brush.show();
}

void mousePressed() {
  brush.x = mouseX;
  brush.y = mouseY;
}
`
const BRUSH = `class Brush {
  float x = 50, y = 50;

  void show() {
    fill(255, 200, 0);
    circle(x, y, 40);
  }
}
`

test('a sketch’s folder runs with its tabs and data, keeps its pixels and rewinds', async ({
  launch,
  folder,
}) => {
  const files = { 'Paint.pde': PAINT, 'Brush.pde': BRUSH, 'data/words.txt': 'hello' }
  const { page } = await launch('open', folderOf(join(folder, 'Paint'), files))
  await expect(page.getByTestId('output')).toContainText('3 hello')
  expect(await scene(page).boundingBox()).toMatchObject({ width: 400, height: 300 })

  await clickScene(page, 300, 200)
  await expectColour(page, [300, 200], '#ffc800')
  await expectColour(page, [50, 50], '#ffc800')

  await page.getByRole('slider').fill('1')
  await expectColour(page, [300, 200], '#102030')
  await expectColour(page, [50, 50], '#ffc800')
})

test('a sketch without an extension opens, and a type error names its line @long', async ({
  launch,
  folder,
}) => {
  folderOf(folder, { 'my sketch': 'void setup() {\n  size(200, 200);\n  int half = 0.5;\n}\n' })
  const { page } = await launch('open', join(folder, 'my sketch'))
  await expect(page.getByRole('alert')).toContainText('cannot convert from float to int')
  await expect(page.getByRole('alert')).toContainText(/line 3/i)
})

test('a chase is checked in its window, and a failure plays its run @long', async ({
  launch,
  folder,
}) => {
  const right = readFileSync(
    new URL('../programs/assignments/chase/Chase.pde', import.meta.url),
    'utf8',
  )
  folderOf(folder, {
    'Chase.pde': right.replace('monster.chase(dog.x, dog.y)', 'monster.chase(hero.x, hero.y)'),
  })
  const { page } = await launch('open', join(folder, 'Chase.pde'))
  await page.getByRole('tab', { name: 'Check' }).click()
  await expect(page.getByText('The monster chases the hero, and not the dog.')).toBeVisible()
  await page.getByRole('button', { name: 'Show me' }).click()
  await expectColour(page, [400, 10], '#141446')
})
