import { expect, test } from 'vitest'
import { LIMITS } from '../../../renderer/programs/core/limits'
import { FILE, openToy, playbackOn, shownBy } from './toy-runtime'

/** A recursion, two names for one object, a call that lasts 30 frames, and a wait. */
function* rings({ line, call, globals, print, draw, erase, frame }) {
  function* nest(own) {
    line(2)
    if (own.n === 0) return 0
    line(3)
    draw(10 + own.n, own.n)
    line(4)
    return 1 + (yield* call('nest', { n: own.n - 1 }, nest))
  }
  function* glide(own) {
    for (line(6), own.x = 0; own.x < 30; line(6), own.x++) {
      line(7)
      draw(1, own.x)
      if (own.x === 20) {
        line(8)
        globals.right.x = 5
        erase(11)
      }
      line(9)
      yield* frame()
    }
  }
  line(10)
  globals.left = { x: 1 }
  line(11)
  globals.right = globals.left
  line(12)
  print(`${yield* call('nest', { n: 2 }, nest)} rings\n`)
  line(13)
  yield* call('glide', {}, glide)
  line(14)
  yield* frame({ waitingFor: 'click' })
  line(15)
  print('bye')
}

async function atStart(program = rings, bufferBytes?) {
  const opened = openToy(program, bufferBytes)
  opened.playback.showMoment({ seed: 1, inputs: [] }, { frame: 0, step: 0 })
  await opened.settle()
  return opened
}

async function linesOf({ move }, kind, direction, count) {
  const lines = []
  while (lines.length < count) lines.push(await move(kind, direction))
  return lines
}

async function atWait(bufferBytes?) {
  const opened = await atStart(rings, bufferBytes)
  expect(await linesOf(opened, 'over', 1, 4)).toEqual([11, 12, 13, 14])
  return opened
}

const click = (playback) => playback.input({ type: 'click', target: 1, x: 0, y: 0, text: '' })

test('each line has its own picture, output and calls, and a return has its value', async () => {
  const opened = await atStart()
  const { playback } = opened
  expect(await linesOf(opened, 'into', 1, 7)).toEqual([11, 12, 2, 3, 4, 2, 3])
  const shared = { left: { x: '1' }, right: { x: '1' } }
  expect(shownBy(playback)).toMatchObject({
    shapes: [{ id: 12 }],
    output: '',
    calls: [
      ['nest', { n: '1' }],
      ['nest', { n: '2' }],
      ['', shared],
    ],
  })
  const { trace, step } = playback.stepper.place
  const calls = trace.callsAt(step)
  expect(calls.map(({ location }) => location.line)).toEqual([3, 4, 12])
  expect(calls[2].variables[0][1]).toEqual(calls[2].variables[1][1])
  await linesOf(opened, 'over', 1, 2)
  expect(shownBy(playback)).toMatchObject({ line: 4, returned: '1', output: '' })
  expect(await linesOf(opened, 'out', 1, 2)).toEqual([4, 13])
  expect(shownBy(playback)).toMatchObject({ shapes: [{ id: 12 }, { id: 11 }], output: '2 rings\n' })
})

test('a step over a call of many frames traces only a few of them, in both directions', async () => {
  const opened = await atWait()
  expect([opened.playback.now.number, opened.counts.trace]).toEqual([30, 3])
  expect(await linesOf(opened, 'over', -1, 5)).toEqual([13, 12, 11, 10, 10])
  expect(opened.counts.trace).toBeLessThan(7)
})

test('a step over a loop on one line passes all of its turns', async () => {
  const opened = await atStart(function* ({ line, frame }) {
    for (const number of [1, 2, 2, 2, 3]) line(number)
    yield* frame()
  })
  expect(await linesOf(opened, 'over', 1, 2)).toEqual([2, 3])
  expect(await linesOf(opened, 'into', -1, 2)).toEqual([2, 2])
})

test('a step at a wait takes the input, and stops at the next line', async () => {
  const { playback, move, settle } = await atWait()
  expect(playback.accepts('click')).toBe(false)
  await move('into')
  click(playback)
  await settle()
  expect([playback.location.line, playback.playing, playback.now.end]).toEqual([
    15,
    false,
    undefined,
  ])
  expect([await move('into', -1), await move('into'), await move('into')]).toEqual([14, 15, 15])
  expect(playback.now).toMatchObject({ output: '2 rings\nbye', end: { kind: 'done' } })
})

test('a player’s clicks never begin stepping, even the one after the end', async () => {
  const { playback, settle } = openToy(rings)
  playback.restart(1)
  await settle()
  expect(playback.picksShapes).toBe(false)
  click(playback)
  await settle()
  expect([playback.now.end.kind, playback.picksShapes]).toEqual(['done', false])
  playback.pauseAt(5)
  expect(playback.picksShapes).toBe(true)
})

test('an input at the last step of a frame leads to the next line', async () => {
  const { playback, stepper, settle } = await atWait()
  stepper.goTo({ frame: 30, step: 999 })
  await settle()
  click(playback)
  await settle()
  expect(shownBy(playback)).toMatchObject({ frame: 31, line: 15, output: '2 rings\n' })
})

test.each([undefined, 1500])(
  'play stops at breakpoints both ways, with %s bytes',
  async (bytes) => {
    const { playback, stepper, settle, move } = openToy(rings, bytes)
    const play = () => (playback.setPlaying(true), settle())
    const here = () => [playback.now.number, playback.location.line, playback.playing]
    playback.restart(1)
    await settle()
    stepper.setBreakpoints(FILE, [3, 8])
    await settle()
    expect(here()).toEqual([30, 14, true])
    await move('breakpoint', -1)
    expect(here()).toEqual([20, 8, false])
    await move('breakpoint', -1)
    expect(shownBy(playback).calls[0]).toEqual(['nest', { n: '1' }])
    playback.restart(1)
    await settle()
    expect(shownBy(playback).calls[0]).toEqual(['nest', { n: '2' }])
    await play()
    await play()
    expect(here()).toEqual([20, 8, false])
    await play()
    expect([...here(), stepper.place]).toEqual([30, 14, true, undefined])
  },
)

test('a variable leads to its last change, through another name too, and then to the one before', async () => {
  const { playback, stepper, settle } = await atWait()
  const found = []
  for (let clicks = 0; clicks < 3; clicks++) {
    stepper.goToChangeOf({ depth: 0, name: 'left', positions: [] }, 'left')
    await settle()
    found.push([playback.now.number, playback.location.line])
  }
  expect(found.flat()).toEqual([20, 8, 0, 10, 0, 10])
  expect(stepper.failure).toBe('There is no earlier change of left.')
})

test.each([
  [1, 29, 7, 'changed this shape'],
  [12, 0, 3, 'drew this shape'],
])('shape %i leads to frame %i and line %i', async (id, frame, line, what) => {
  const { playback, stepper, settle } = await atWait(1500)
  stepper.goToShape(playback.now.shapes.find((shape) => shape.id === id))
  await settle()
  expect(shownBy(playback)).toMatchObject({ frame, line })
  expect(stepper.place.change.what).toBe(what)
})

test('paint leads to the frame that put it there', async () => {
  const { playback, stepper, settle } = openToy(function* ({ line, paint, frame }) {
    for (let x = 0; x < 6; x++) {
      line(1)
      line(2)
      paint('point', x)
      yield* frame()
    }
  })
  playback.restart(1)
  await settle()
  stepper.goToShape(playback.now.canvas.below.below.shapes[0])
  await settle()
  expect(shownBy(playback)).toMatchObject({ frame: 3, line: 2 })
})

test('a large list opens a page at a time, and so does an object that there was no room for', async () => {
  const { stepper, settle, move } = await atStart(function* ({ line, globals, frame }) {
    line(1)
    globals.rows = Array.from({ length: 1000 }, (_, row) => Array.from({ length: 50 }, () => row))
    line(2)
    yield* frame()
  })
  await move('into')
  const objectAt = (id) => stepper.place.trace.objectAt(id, stepper.place.step)
  expect(objectAt(0).parts).toHaveLength(LIMITS.traceParts)
  stepper.turnPage(0, 990)
  await settle()
  expect(objectAt(0).parts.at(-1)[0]).toBe('[999]')
  stepper.turnPage(0, 500)
  await settle()
  const [, { id }] = objectAt(0).parts.at(-1)
  expect(objectAt(id).parts).toBeUndefined()
  stepper.turnPage(id, 0)
  await settle()
  expect(objectAt(id).parts[0]).toEqual(['[0]', '529'])
})

test('a save returns to the same step, even after an edit that stops the program sooner', async () => {
  const { playback, file, settle, move } = await atWait()
  await move('into', -1)
  const before = shownBy(playback)
  for (const program of [function* () {}, rings]) {
    file.program = program
    playback.replay()
    await settle()
  }
  expect(shownBy(playback)).toEqual(before)
})

test('a frame that is too long gets a message, and still plays @long', async () => {
  const { playback, stepper, settle } = openToy(function* ({ line, print, frame }) {
    for (let turn = 0; turn <= LIMITS.traceSteps; turn++) line(1)
    yield* frame()
    print('done')
  })
  stepper.setBreakpoints(FILE, [1])
  playback.restart(1)
  await settle()
  expect([playback.now.number, stepper.failure]).toEqual([0, expect.stringContaining('too long')])
  playback.setPlaying(true)
  await settle()
  expect(playback.now.output).toBe('done')
}, 60_000)

test('a forged trace gets a message', async () => {
  const frame = { ms: 0, inputsUsed: 0, windows: [], changedShapes: [], removedShapes: [] }
  const rest = { pictures: [], removedPictures: [], location: null, variables: '{}', printed: '' }
  const frames = [{ ...frame, ...rest, notes: [], listensFor: [], waitingFor: 'key' }]
  const { playback, settle, move } = playbackOn(async (kind) =>
    JSON.stringify(kind === 'trace' ? { steps: [{ event: 'forged' }] } : { frames }),
  )
  playback.restart(1)
  await settle()
  await move('into')
  expect(playback.stepper.failure).toContain('makes no sense')
})

/** Seeded, so that every play of it is the same. */
function randomProgram(seed) {
  return function* ({ line, call, globals, print, draw, erase, paint, frame }) {
    let state = seed
    const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count
    let shapes = 0
    globals.list = []
    function* body(own) {
      for (let left = own.depth > 0 ? below(6) : 25; left > 0; left--) {
        line(1 + below(40))
        const choice = below(9)
        if (choice === 0) own[`v${below(3)}`] = below(2) ? globals.list : below(99)
        if (choice === 1) globals.list.push({ x: below(99) })
        if (choice === 2) print(`${below(99)}\n`)
        if (choice === 3) draw(++shapes, below(99))
        if (choice === 4) erase(below(shapes + 1))
        if (choice === 5) paint('point', below(99))
        if (choice === 6) yield* frame()
        if (choice > 6 && own.depth < 3) yield* call('f', { depth: own.depth + 1 }, body)
      }
      return own.v0
    }
    yield* body(Object.assign(globals, { depth: 0 }))
  }
}

test.each([1, 2, 3, 4, 5, 6])('n steps forward and n back show the same, seed %i', async (seed) => {
  const { playback, move } = await atStart(randomProgram(seed * 7919), seed % 2 ? 800 : undefined)
  const forward = []
  for (; !playback.now.end; await move('into')) forward.push(shownBy(playback))
  expect(forward.length).toBeGreaterThan(25)
  // The last step that any frame shows is that frame.
  const { trace } = playback.stepper.place
  expect(trace.scene.at(trace.last).shapes).toEqual(playback.now.shapes)
  for (const shown of forward.toReversed()) {
    await move('into', -1)
    expect(shownBy(playback)).toEqual(shown)
  }
})
