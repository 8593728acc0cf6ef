/**
 * Drags a slider by its thumb, a pixel at a time, until its box shows `wanted`, as a person does who
 * watches the number. It starts that search a little short of the place, and gives up a little past it.
 */
export async function dragTo(page, label, wanted) {
  const slider = page.getByRole('slider', { name: `${label} slider` })
  const shown = page.getByRole('textbox', { name: label, exact: true })
  await slider.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await slider.boundingBox()
  const [min, max, now] = await slider.evaluate((one) => [+one.min, +one.max, +one.value])
  const placeOf = (value) => Math.round(x + 8 + ((width - 16) * (value - min)) / (max - min))
  await page.mouse.move(placeOf(now), y + height / 2)
  await page.mouse.down()
  for (let off = -5; off <= 5 && (await shown.inputValue()) !== String(wanted); off++)
    await page.mouse.move(placeOf(wanted) + off, y + height / 2)
  await page.mouse.up()
}

/** Drops these files from the disk on the page. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data })
}
