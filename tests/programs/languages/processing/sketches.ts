// Runs sketches in this process, through the same messages as the sandbox's worker.
import { fromUint8Array } from 'js-base64'
import { FrameServer } from '../../../../renderer/programs/core/FrameServer'
import { LIMITS } from '../../../../renderer/programs/core/limits'
import { frames, parseReply } from '../../../../renderer/programs/core/messages'
import { runSketch } from '../../../../renderer/programs/languages/processing/run'

/** `sketch` is the main tab's code, or all files by their paths, the main one first. */
export function sourceOf(sketch, probe) {
  const given = Object.entries(typeof sketch === 'string' ? { 'sketch.pde': sketch } : sketch)
  const files = Object.fromEntries(
    given.map(([path, one]) => [path, fromUint8Array(Buffer.from(one))]),
  )
  const server = new FrameServer((start) => runSketch(start, probe))
  const fixed = { main: given[0][0], files, limits: LIMITS }
  return {
    start: (request) => server.answer(JSON.stringify({ ...fixed, ...request })),
    advance: (request) => server.answer(JSON.stringify(request)),
  }
}

export function input(type, frame, details = {}) {
  return { type, frame, awaited: false, target: 0, x: 0, y: 0, text: '', ...details }
}

/** Its first frames, of which number 0 is `setup`. */
export async function play(sketch, count = 1, inputs = [], seed = 1) {
  const source = sourceOf(sketch)
  const request = (left) => ({ inputs: [], frames: left, ms: 1e9 })
  const played = parseReply(await source.start({ ...request(count), inputs, seed }), frames).frames
  while (played.length < count) {
    const more = parseReply(await source.advance(request(count - played.length)), frames).frames
    if (more.length === 0) break
    played.push(...more)
  }
  return played
}

/** The lines that it prints, and then how it stopped if it did not just end. */
export async function printed(sketch, count = 1, inputs = []) {
  const played = await play(sketch, count, inputs)
  const { end } = played.at(-1)
  const stop =
    end && end.kind !== 'done' ? `${end.kind} at ${end.stack.at(-1)?.line}: ${end.message}` : ''
  return (played.map((frame) => frame.printed).join('') + stop).trimEnd()
}
