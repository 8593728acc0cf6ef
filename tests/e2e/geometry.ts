/** What is wrong with the window's layout, in words. It runs in the page. */
export function layoutFaults() {
  const faults = []
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1

  /** The part of an element that its scrolling ancestors show. */
  function visibleBox(element) {
    let { left, top, right, bottom } = element.getBoundingClientRect()
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const { overflowY, display } = getComputedStyle(outer)
      if (overflowY === 'visible' || display === 'contents') continue
      const box = outer.getBoundingClientRect()
      ;[left, top] = [Math.max(left, box.left), Math.max(top, box.top)]
      ;[right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)]
    }
    return { left, top, right, bottom }
  }

  for (const control of document.querySelectorAll('button, input, select')) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    const { left, top, right, bottom } = visibleBox(control)
    if (!control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)))
      faults.push(`"${control.ariaLabel ?? control.textContent}" cannot be clicked`)
  }

  const parts = [...document.querySelectorAll('.scene, .toolbar, .dock, .panel, .toast')]
  for (const [at, one] of parts.entries())
    for (const other of parts.slice(at + 1))
      if (overlap(visibleBox(one), visibleBox(other)))
        faults.push(`${other.className} lies over ${one.className}`)

  const scene = document.querySelector('.scene')
  if (scene) {
    const { left, top, right, bottom } = visibleBox(scene)
    const [width, height] = [right - left, bottom - top]
    const whole = scene.getBoundingClientRect()
    if (width < whole.width - 1 || height < whole.height - 1) faults.push('the scene is cut off')
    if (width < innerWidth - 1 && height < innerHeight / 2 - 1)
      faults.push(`the scene is only ${width} × ${height}`)
  }
  for (const element of document.querySelectorAll('main *')) element.scrollTo(0, 0)
  return faults
}

/** The boxes of what the canvas shows, by their centres, in scene pixels. It runs in the page. */
export function drawnBoxes() {
  const stage = globalThis.Konva.stages.at(-1)
  const overlays = stage.findOne('.overlays')
  function boxOf(node) {
    const { x, y, width, height } = node.getClientRect({ relativeTo: stage })
    if (node.className !== 'Text') return { x: x + width / 2, y: y + height / 2, width, height }
    const [text, inked] = [node.text(), node.getTextWidth()]
    const offset = { left: inked / 2, center: width / 2, right: width - inked / 2 }[node.align()]
    return { text, x: x + offset, y: y + height / 2, width: inked, height: node.fontSize() }
  }
  return {
    words: overlays.find('Text').map(boxOf),
    cards: overlays.find('Rect').map(boxOf),
    circles: overlays.find('Circle').map(boxOf),
    signs: stage.find('.sign').flatMap((sign) => sign.find('Rect').map(boxOf)),
  }
}
