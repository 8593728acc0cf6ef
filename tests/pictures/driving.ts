import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { colourAt, expect, root, scene } from '../e2e/app'

/** Where the horses stand in a race of two. */
export const HORSE1 = [50, 178]
export const HORSE2 = [50, 286]

export const button = (page, name) => page.getByRole('button', { name, exact: true })

export function fileIn(folder, name, bytes) {
  writeFileSync(join(folder, name), bytes)
  return join(folder, name)
}

export async function expectColour(page, point, colour, options = {}) {
  await scene(page).locator('canvas').waitFor()
  await expect.poll(() => colourAt(page, ...point), options).toEqual(colour)
}

export async function openPicker(page) {
  await button(page, 'Pictures').click()
  await page.getByRole('heading', { name: 'Built in' }).waitFor()
}

/** Loads a file for the picked character. The picker must be open. */
export async function load({ page, chooseFiles }, path) {
  await chooseFiles(path)
  await button(page, 'Load a picture…').click()
}

/** Drags files from outside onto a point of the scene, and lets go unless told to hold. */
export async function drop(page, [x, y], files, { hold = false } = {}) {
  await scene(page).locator('canvas').waitFor()
  const box = await scene(page).boundingBox()
  const scale = box.width / Number(await scene(page).getAttribute('data-width'))
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', ...(hold ? [] : ['drop'])])
    await session.send('Input.dispatchDragEvent', {
      type,
      x: box.x + x * scale,
      y: box.y + y * scale,
      data,
    })
  await session.detach()
}

/** What the app's own built decoder makes of a file: its frames as RGBA, or its refusal. */
export function decode(page, bytes, width, height, display = {}) {
  const script = readdirSync(join(root, 'out/renderer/assets')).find((name) =>
    name.startsWith('sprite-decoder'),
  )
  const options = { fitIn: { width, height }, crisp: false, clearBackground: false, ...display }
  return page.evaluate(
    ([script, options, base64]) =>
      new Promise((resolve, reject) => {
        const worker = new Worker(`/assets/${script}`, { type: 'module' })
        const frames = []
        worker.onerror = reject
        worker.onmessage = ({ data: { bitmap, delayMs, info, cause } }) => {
          if (!bitmap) {
            worker.terminate()
            return resolve({ frames, info, cause })
          }
          const { width, height } = bitmap
          const context = new OffscreenCanvas(width, height).getContext('2d')
          context.drawImage(bitmap, 0, 0)
          frames.push({
            width,
            height,
            delayMs,
            rgba: context.getImageData(0, 0, width, height).data,
          })
        }
        worker.postMessage({ ...options, bytes: Uint8Array.fromBase64(base64) })
      }),
    [script, options, bytes.toString('base64')],
  )
}

/** The picker's card about the picture of the picked character. */
export const pictureCard = (page) => page.getByRole('region', { name: 'The picture' })
