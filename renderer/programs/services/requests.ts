import { toBase64 } from '@exodus/bytes/base64.js'
import { LIMITS } from '../core/limits'
import type { Advance, ProgramScript } from '../core/messages'
import type { Files } from './program-host'

/** When a check gives up on a race, and whether it looks at the pictures. */
export interface Watch {
  readonly moves: number
  readonly frames: number
  readonly looks: boolean
}

interface Start extends ProgramScript, Advance {
  readonly main: string
  /** A check has this, and gets a report in place of frames. */
  readonly watch?: Watch
}

/** The request that runs a program from its start. Only an interpreter's first has the files. */
export function startRequest(start: Start, files?: Files): string {
  const encoded =
    files && [...files].map(([path, bytes]) => [path, bytes && toBase64(bytes)] as const)
  const limits = start.rolls ? { ...LIMITS, loopTurns: LIMITS.loopTurnsInCheck } : LIMITS
  return JSON.stringify({ ...start, limits, files: encoded && Object.fromEntries(encoded) })
}
