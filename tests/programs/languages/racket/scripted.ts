// Runs a Racket program in Node, with a fixed list of events for each of its worlds.
import { RacketError } from '../../../../renderer/programs/languages/racket/errors'
import { RacketMachine } from '../../../../renderer/programs/languages/racket/evaluator/RacketMachine'
import type { RacketImage } from '../../../../renderer/programs/languages/racket/images/image'
import { RacketRandom } from '../../../../renderer/programs/languages/racket/numbers/random'
import type {
  RacketHost,
  WorldEvent,
} from '../../../../renderer/programs/languages/racket/program/host'
import { RacketProgram } from '../../../../renderer/programs/languages/racket/program/RacketProgram'
import type { RacketTestResult } from '../../../../renderer/programs/languages/racket/program/tests'
import type { Value } from '../../../../renderer/programs/languages/racket/values'

export const IMAGE_AND_UNIVERSE = '(require 2htdp/image) (require 2htdp/universe)'

interface Options {
  entry?: string
  events?: WorldEvent[]
  seed?: number
  files?: Map<string, Uint8Array | null>
}

export function runScripted(source: string | Uint8Array, options: Options = {}) {
  const { entry = '', events = [], seed = 1, files = new Map() } = options
  const run = {
    printed: '',
    tests: [] as RacketTestResult[],
    images: [] as RacketImage[],
    notes: [] as string[],
    stage: 'compile',
    value: undefined as Value | undefined,
    error: undefined as RacketError | undefined,
  }
  const host: RacketHost = {
    random: new RacketRandom(seed),
    files,
    seconds: () => 0,
    print: (piece) => void (run.printed += typeof piece === 'string' ? piece : '#<image>'),
    note: (text) => void run.notes.push(text),
    openWindow: () => {
      const left = [...events]
      return {
        noteWorld: () => {},
        show: (image) => void run.images.push(image),
        // oxlint-disable-next-line require-yield -- it never waits
        *nextEvent() {
          return left.shift() ?? { type: 'close' }
        },
        close: () => {},
      }
    },
  }
  function* stages() {
    const file = typeof source === 'string' ? new TextEncoder().encode(source) : source
    const program = new RacketProgram(file, host)
    run.stage = 'run'
    yield* program.runDefinitions()
    yield* program.runTests((result) => run.tests.push(result))
    run.stage = 'start'
    return (run.value = yield* program.runEntry(entry))
  }
  try {
    new RacketMachine(stages()).run()
  } catch (error) {
    if (!(error instanceof RacketError)) throw error
    run.error = error
  }
  return run
}

/** What these expressions print, or the error that they raise. */
export function printed(code: string, level = 'isl+'): string {
  const { printed, error } = runScripted(`#lang htdp/${level}\n${IMAGE_AND_UNIVERSE} ${code}`)
  return error ? error.message : printed.trimEnd()
}
