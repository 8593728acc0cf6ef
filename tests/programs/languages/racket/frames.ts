// Racket's runtime without a sandbox, as the window and the checks speak to it.
import { fromUint8Array } from 'js-base64'
import { FrameServer } from '../../../../renderer/programs/core/FrameServer'
import { LIMITS } from '../../../../renderer/programs/core/limits'
import { racket } from '../../../../renderer/programs/languages/racket'
import { runRacket } from '../../../../renderer/programs/languages/racket/frames/RacketRun'
import { playbackOn } from '../../core/toy-runtime'

export function racketSource(code: string | Uint8Array) {
  const server = new FrameServer(runRacket)
  const bytes = typeof code === 'string' ? new TextEncoder().encode(code) : code
  const program = { main: 'lab.rkt', files: { 'lab.rkt': fromUint8Array(bytes) }, limits: LIMITS }
  return {
    start: (request) => server.answer(JSON.stringify({ ...program, ...request })),
    advance: (request) => server.answer(JSON.stringify(request)),
  }
}

/** A playback that stands at the first step of this frame. */
export async function steppingIn(code: string, entry: string, frame: number) {
  const source = racketSource(code)
  const opened = playbackOn((kind, request) =>
    kind === 'trace' ? racketSource(code).start(request) : source[kind](request),
  )
  opened.playback.showMoment({ seed: 1, inputs: [], entry }, { frame, step: 0 })
  await opened.settle()
  return opened
}

export function checkRacket(assignment, code: string | Uint8Array) {
  const sources = [typeof code === 'string' ? code : new TextDecoder().decode(code)]
  return assignment.check({ language: racket, sources, frames: racketSource(code) })
}
