import { join } from 'node:path'
import { test } from '../e2e/app'
import { folderOf } from '../programs/submissions'
import { probed, TICKWORLD } from './probed'
import { inTurns, median, report } from './report'

/** Each turn of the loop is four lines. */
const loopOf = (lines) => `from graphics import *
win = GraphWin(autoflush=False)
ball = Circle(Point(100, 100), 10).draw(win)
update()
total = 0
for turn in range(${lines / 4}):
    total += turn
    ball.move(turn % 3 - 1, 0)
    print(total)
win.getMouse()`

/** Runs in the page. Steps back from the frame's end, and times each step until it is shown. */
async function timeSteps() {
  const status = () => document.querySelector('[data-testid=scene-status]')?.textContent ?? ''
  const until = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isDone() && (observer.disconnect(), resolve()))
      observer.observe(document.body, { subtree: true, childList: true, characterData: true })
      if (isDone()) resolve()
    })
  async function stepBack() {
    const [before, began] = [status(), performance.now()]
    dispatchEvent(new KeyboardEvent('keydown', { key: 'F7', shiftKey: true }))
    await until(() => status() !== before && status().startsWith('Step'))
    // Reading a size makes the page lay itself out.
    document.body.getBoundingClientRect()
    return performance.now() - began
  }
  await until(() => status().includes('waits'))
  const times = []
  while (times.length <= 90) {
    times.push(await stepBack())
    await new Promise(requestAnimationFrame)
  }
  return times
}

test('a step in a long frame', async ({ folder }) => {
  const measure = (lines) => () => {
    const file = join(folderOf(join(folder, `${lines}`), { 'loop.py': loopOf(lines) }), 'loop.py')
    return probed(folder, [TICKWORLD, 'open', file], ({ inPage }) => inPage(timeSteps))
  }
  const sides = await inTurns(3, [measure(100_000), measure(100)])
  const [long, short] = sides.map((runs) => median(runs.flatMap((times) => times.slice(1))))
  const firsts = sides.map((runs) => (median(runs.map(([first]) => first)) / 1000).toFixed(1))
  report('A step in a frame of 100,000 lines / of 100', long / short, {
    atMost: 1.5,
    detail: `${long.toFixed(1)} beside ${short.toFixed(1)} ms; the first ${firsts.join(' and ')} s`,
  })
})
