// Racket's runtime without a sandbox, as the window and the checks speak to it.
import { fromUint8Array } from 'js-base64'
import { FrameServer } from '../../../../renderer/programs/core/FrameServer'
import { LIMITS } from '../../../../renderer/programs/core/limits'
import { racket } from '../../../../renderer/programs/languages/racket'
import { runRacket } from '../../../../renderer/programs/languages/racket/frames/RacketRun'

export function racketSource(code: string | Uint8Array) {
  const server = new FrameServer(runRacket)
  const bytes = typeof code === 'string' ? new TextEncoder().encode(code) : code
  const program = { main: 'lab.rkt', files: { 'lab.rkt': fromUint8Array(bytes) }, limits: LIMITS }
  return {
    start: (request) => server.answer(JSON.stringify({ ...program, ...request })),
    advance: (request) => server.answer(JSON.stringify(request)),
  }
}

export function checkRacket(assignment, code: string | Uint8Array) {
  const sources = [typeof code === 'string' ? code : new TextDecoder().decode(code)]
  return assignment.check({ language: racket, sources, frames: racketSource(code) })
}
