import { expect, test } from 'vitest'
import { ProgramStopped } from '../../../renderer/programs/core/messages'
import { ProgramPlayback } from '../../../renderer/programs/core/ProgramPlayback'
import { framesOf } from '../languages/python/node-python'

const COUNTS = `from graphics import *
win = GraphWin()
win.getMouse()
for n in range(40):
    print(n, win.checkKey())
    update(10)
win.getMouse()`

/** Python under Node cannot wait, so each request runs the program anew, and gets the new frames. */
function open(code, bufferBytes) {
  const file = { code, starts: 0 }
  let script, sent, busy
  async function answer({ frames, ms }) {
    const [from, taken] = [sent, script]
    const all = await framesOf(file.code, { ...script, most: from + Math.min(frames, 60) })
    const due = all.slice(from).filter((frame) => [ms > 0, (ms -= frame.ms)][0])
    if (taken === script) sent += due.length
    return JSON.stringify({ frames: due })
  }
  const source = {
    start(request) {
      ;[script, sent] = [{ ...request, inputs: [...request.inputs] }, 0]
      file.starts++
      return (busy = answer(request))
    },
    advance(request) {
      script.inputs.push(...request.inputs)
      return (busy = answer(request))
    },
  }
  const playback = new ProgramPlayback(source, 1, { maxBytes: bufferBytes })
  let clock = 0
  async function settle() {
    for (let awaited; awaited !== busy; await new Promise(setImmediate)) await (awaited = busy)
  }
  async function play(ms) {
    await settle()
    for (const end = clock + ms; clock < end; await settle()) playback.frame((clock += 50))
  }
  const give = (type, text = '') => playback.input({ type, target: 1, x: 5, y: 5, text })
  playback.restart(1)
  return { playback, file, settle, play, give }
}

async function started(bufferBytes) {
  const opened = open(COUNTS, bufferBytes)
  await opened.settle()
  opened.give('click')
  await opened.play(1100)
  return opened
}

test('it waits without asking for frames, and then keeps the program’s pace', async () => {
  const { playback, play, give } = open(COUNTS)
  await play(500)
  expect([playback.now.waitingFor, playback.wantsFrames]).toEqual(['click', false])
  give('click')
  await play(1050)
  expect(playback.now.number).toBe(11)
  // A click in the middle does not answer the wait at the end.
  give('click')
  playback.setSpeed(16)
  await play(1000)
  expect([playback.now.number, playback.now.waitingFor]).toEqual([41, 'click'])
})

test('a key comes on the same frame after a save, and an edit that fails keeps the place', async () => {
  const { playback, file, settle, play, give } = await started()
  give('key', 'a')
  await play(500)
  playback.setPlaying(false)
  const { number, output } = playback.now
  expect(output).toContain(' a\n')
  for (const code of ['(', `${COUNTS}\n# fixed`]) {
    file.code = code
    playback.replay()
    await settle()
  }
  expect(playback.now).toMatchObject({ number, output })
})

test('an input after a rewind takes the place of the later ones', async () => {
  const { playback, settle, play, give } = await started()
  give('key', 'a')
  await play(500)
  playback.pauseAt(3)
  give('key', 'b')
  await settle()
  expect([playback.now.output, playback.length]).toEqual(['0 \n1 \n2 \n3 b\n', 4])
  expect(playback.script.inputs.map(({ text }) => text)).toEqual(['', 'b'])
})

test('old frames are dropped, and made again when they are wanted', async () => {
  const { playback, file, settle } = await started(2000)
  const { length } = playback
  expect(playback.buffer.first).toBeGreaterThan(2)
  playback.pauseAt(2)
  await settle()
  expect([playback.now.output, playback.length, file.starts]).toEqual(['0 \n1 \n', length, 2])
})

test.each([
  [() => Promise.reject(new ProgramStopped('Too slow.')), 'Too slow.'],
  [() => Promise.resolve('{"frames": [{"ms": "forged"}]}'), 'makes no sense'],
])('a sandbox that is stopped ends the run with the reason', async (start, message) => {
  const playback = new ProgramPlayback({ start }, 1)
  playback.restart(1)
  await expect.poll(() => playback.now.end?.message).toContain(message)
  expect(playback.playing).toBe(false)
})

test.each([
  ['a restart', ({ playback }) => playback.restart(2)],
  ['a key after a rewind', ({ give }) => give('key', 'b')],
])('%s can be undone', async (_name, slip) => {
  const opened = await started()
  const { playback, settle, play, give } = opened
  give('key', 'a')
  await play(500)
  playback.pauseAt(3)
  const { script, length } = playback
  const undos = []
  playback.onDiscard = (undo) => undos.push(undo)
  slip(opened)
  await settle()
  expect(playback.script).not.toEqual(script)
  undos[0]()
  await settle()
  expect([playback.script, playback.length, playback.now.number]).toEqual([script, length, 3])
})
