import { expect, test } from 'vitest'
import { playbackOn, shownBy } from '../../core/toy-runtime'
import { RINGS } from '../../stepped-programs'
import { framesOf, traceOf } from './node-python'

const WALK = `from graphics import *
import random
def wander(ball, path):
    for turn in range(3):
        path.append(random.randint(-9, 9))
        ball.move(path[-1], 0)
        update(30)
    return path
win = GraphWin()
paths = {}
for name in "ab":
    ball = Circle(Point(50, 50), 5).draw(win)
    paths[name] = wander(ball, [])
    print(name, paths[name])
    ball.undraw()
`

/** Python under Node cannot wait, so a start makes all of the frames at once. */
async function atStart(code, seed) {
  const opened = playbackOn(async (kind, request) =>
    JSON.stringify(
      kind === 'trace'
        ? await traceOf(code, request.trace, request)
        : { frames: await framesOf(code, request) },
    ),
  )
  opened.playback.showMoment({ seed, inputs: [] }, { frame: 0, step: 0 })
  await opened.settle()
  return opened
}

test.each([
  ['a recursion', RINGS, 25],
  ['an animation', WALK, 44],
])(
  'in %s, n steps forward and n back show the same @long',
  { timeout: 120_000 },
  async (_name, code, count) => {
    const { playback, move } = await atStart(code, 7)
    const forward = []
    for (; forward.length < count; await move('into')) forward.push(shownBy(playback))
    expect(new Set(forward.map((shown) => JSON.stringify(shown))).size).toBe(count)
    for (const shown of forward.toReversed()) {
      await move('into', -1)
      expect(shownBy(playback)).toEqual(shown)
    }
  },
)

const TIMER = `from graphics import *
def tick(left):
    if left: win.after(50, tick, left - 1)
    else: win.quit()
win = GraphWin()
win.after(50, tick, 3)
win.mainloop()
`

test('a step over the end of a handler stops in the next one', async () => {
  const { move, stepper, playback } = await atStart(TIMER, 1)
  const { file } = playback.location
  stepper.setBreakpoints(file, [3])
  await move('breakpoint')
  stepper.setBreakpoints(file, [])
  expect([await move('over'), await move('over')]).toEqual([3, 3])
  expect(stepper.place.trace.callsAt(stepper.place.step)[0].variables).toEqual([['left', '2']])
})
