import { describe, expect, test } from 'vitest'
import { arcPath } from '../../../renderer/programs/core/arcs'
import { shapesOnCanvas } from '../../../renderer/programs/core/canvas-layers'
import { FrameBuffer, OUTPUT_KEPT } from '../../../renderer/programs/core/FrameBuffer'
import { FrameServer } from '../../../renderer/programs/core/FrameServer'
import { shapeAt, shapesIn, visibleShape } from '../../../renderer/programs/core/visible-shapes'

const WINDOW = { id: 1, title: '', width: 200, height: 100, background: '#ffffff', closed: false }
const RED = { fill: '#ff0000' }
const dot = (x) => ({ kind: 'oval', points: [x, 10, x + 10, 20], ...RED })
const seen = (shape) => visibleShape({ ...RED, ...shape }, WINDOW, new Map())
const turn = (angle) => [
  Math.cos(angle),
  Math.sin(angle),
  -Math.sin(angle),
  Math.cos(angle),
  50,
  50,
]
const START = { main: 'a', seed: 1, inputs: [], frames: 1e6, ms: 1e9 }

async function bufferOf(drafts, options) {
  const server = new FrameServer(function* () {
    for (const draft of drafts) yield { ms: 10, windows: [WINDOW], ...draft }
  })
  const buffer = new FrameBuffer(options)
  for (let request = START; buffer.last.number < drafts.length - 1; request = {}) {
    buffer.add(await server.answer(JSON.stringify({ ...request, inputs: [], frames: 1, ms: 1 })))
    buffer.trim(buffer.last.number)
  }
  return buffer
}

describe('what a shape looks like', () => {
  const box = { x: 50, y: 50, width: 40, height: 40 }
  test.each([
    ['circle', { kind: 'oval', points: [30, 30, 10, 10] }],
    ['oval', { kind: 'oval', points: [0, 0, 20, 20], transform: [2, 0, 0, 1, 0, 0] }],
    ['oval', { kind: 'oval', points: [-20, -5, 20, 5], transform: turn(Math.PI / 4) }],
    ['circle', { kind: 'path', ...arcPath(box, 0, 2 * Math.PI) }],
    ['curve', { kind: 'path', ...arcPath(box, 0, 4, 'pie') }],
    ['rectangle', { kind: 'polygon', points: [0, 0, 9, 0, 9, 5, 0, 5, 0, 0], transform: turn(1) }],
    ['polygon', { kind: 'polygon', points: [0, 0, 30, 0, 40, 20, 10, 20] }],
    ['triangle', { kind: 'path', verbs: 'MLLZ', points: [0, 0, 9, 0, 9, 5] }],
    ['line', { kind: 'line', points: [0, 5, 50, 5] }],
    [undefined, { kind: 'oval', points: [0, 0, 9, 9], fill: '#ff000000' }],
    [undefined, { kind: 'oval', points: [5, 5, 5, 5] }],
    [undefined, { kind: 'text', points: [5, 5], text: ' ' }],
  ])('%s', (kind, shape) => expect(seen(shape)?.kind).toBe(kind))

  test('the window and the clips cut its box', () => {
    const shape = { kind: 'rectangle', points: [-20, 0, 40, 40], clips: [[0, 10, 99, 10, 0, 99]] }
    expect(seen(shape)).toMatchObject({
      box: { x: 10, y: 20, width: 60, height: 40 },
      visibleBox: { x: 20, y: 25, width: 40, height: 30 },
    })
    expect(seen(dot(201))).toMatchObject({ kind: 'circle', visibleBox: undefined })
  })

  test('a text lies where its alignment says', () => {
    const text = { kind: 'text', text: 'ab', points: [10, 20], size: 15, textWidth: 30 }
    const { box: corner } = seen({ ...text, align: 'left', baseline: 'top' })
    expect(corner).toEqual({ x: 25, y: 31.5, width: 30, height: 23 })
    expect(seen(text).box).toMatchObject({ x: 10, y: 20 })
  })

  test('a click finds the top shape, and sees through an outline', async () => {
    const ring = { kind: 'oval', points: [0, 0, 60, 60], outline: '#000000' }
    const { last } = await bufferOf([
      { painted: [{ kind: 'background', points: [], ...RED }, dot(20), ring] },
    ])
    const at = (x, y) => shapeAt(last, WINDOW, { x, y })
    expect([at(25, 15), at(30, 45), at(150, 50).kind]).toEqual([dot(20), ring, 'background'])
  })
})

describe('a canvas that keeps its pixels', () => {
  test.each([
    [{ kind: 'background', points: [], ...RED }, 2],
    [{ kind: 'rectangle', points: [0, 0, 200, 100], ...RED }, 2],
    [{ kind: 'rectangle', points: [0, 0, 200, 99], ...RED }, 3],
    [{ kind: 'background', points: [], fill: '#ff000080' }, 3],
  ])('forgets only what is wholly covered', async (cover, count) => {
    const buffer = await bufferOf([{ painted: [dot(0)] }, { painted: [cover, dot(9)] }, {}])
    expect(shapesIn(buffer.last)).toHaveLength(count)
    expect(shapesIn(buffer.at(0))).toHaveLength(1)
  })

  test('holds a bounded number of shapes, and merges every one that it drops', async () => {
    const count = (top) =>
      shapesOnCanvas(top, Infinity).reduce((sum, one) => sum + (one.merged ?? one.shapes.length), 0)
    const merge = (top) => ({ shapes: [], merged: count(top) })
    const drafts = Array.from({ length: 300 }, (_, x) => ({ painted: [dot(x), dot(x + 1)] }))
    const { last } = await bufferOf(drafts, { maxBytes: 10_000, merge })
    expect(shapesOnCanvas(last.canvas, Infinity).length).toBeLessThan(30)
    expect(count(last.canvas)).toBe(600)
  })

  test.each([
    { fill: 'url(x)' },
    { points: [1, '2'] },
    { points: [1, null] },
    { kind: 'constructor' },
    { kind: undefined },
    { transform: [1] },
    { source: { file: 'a', line: -1 } },
  ])('refuses the forged shape %j', (forged) =>
    expect(bufferOf([{ painted: [{ ...dot(0), ...forged }] }])).rejects.toThrow('makes no sense'),
  )
})

test('pictures keep their place in the output, and tests add up', async () => {
  const picture = { at: 2, width: 1, height: 1, shapes: [] }
  const tests = [{ passed: true, message: '' }]
  const buffer = await bufferOf([
    { printed: 'abc', printedPictures: [picture], tests },
    { printed: 'de\n', printedPictures: [picture], tests },
    { printed: 'x'.repeat(OUTPUT_KEPT - 3) },
  ])
  const places = (number) => buffer.at(number).outputPictures.map(({ at }) => at)
  expect([places(1), places(2), buffer.last.tests.length]).toEqual([[2, 5], [2], 2])
})

test('a server gives each input after its frame, and one to each wait', async () => {
  const server = new FrameServer(function* () {
    let inputs = []
    for (const waitingFor of [undefined, undefined, 'event', 'event', 'event'])
      inputs = yield { waitingFor, printed: inputs.map(({ text }) => text).join('') }
  })
  const key = (text, frame, awaited) => ({ type: 'key', text, frame, awaited })
  const inputs = [key('a', 1, false), key('b', 1, false), key('c', 0, true), key('d', 0, true)]
  const { frames } = JSON.parse(await server.answer(JSON.stringify({ ...START, inputs })))
  expect(frames.map(({ printed }) => printed)).toEqual(['', '', 'ab', 'c', 'd'])
})
