import type { RunEnd } from '../../../core/messages'
import { EndlessRecursion, LimitReached, MissingFeature, ProgramExit, RacketError } from '../errors'
import type { ActiveCall } from '../evaluator/continuations'

export const DONE: RunEnd = { kind: 'done', message: '', stack: [] }

const MAX_MESSAGE = 1000
const MAX_STACK = 10

/** How a run ends after this was thrown. It is thrown again if it is no fault of the program's. */
export function endAfter(error: unknown, calls: readonly ActiveCall[], file: string): RunEnd {
  if (!(error instanceof RacketError)) throw error
  if (error instanceof ProgramExit) return DONE
  const innermost = calls.slice(-MAX_STACK)
  const names = [calls.at(-MAX_STACK - 1), ...innermost].map(
    (call) => call?.closure.name.slice(0, 200) ?? '',
  )
  const lines = [...innermost.map(({ calledFrom }) => calledFrom), error.line ?? 0]
  const stack = lines.flatMap((line, at) => (line > 0 ? { file, line, name: names[at] ?? '' } : []))
  return {
    kind:
      error instanceof LimitReached
        ? 'limit'
        : error instanceof MissingFeature
          ? 'unsupported'
          : 'error',
    message: error.message.slice(0, MAX_MESSAGE),
    isEndlessLoop: error instanceof EndlessRecursion || undefined,
    stack: stack.slice(-MAX_STACK),
  }
}
