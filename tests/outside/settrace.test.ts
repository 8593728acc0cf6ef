// Our steps beside those of sys.settrace on Debian's CPython.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { framesOf, traceOf } from '../programs/languages/python/node-python'
import { namedText, statesOf, textOf } from '../programs/languages/python/steps'
import { PROGRAMS } from './settrace-programs'

function rowOf(state, printedBefore) {
  const met = []
  const calls = Array.from({ length: state.depth + 1 }, (_, depth) => {
    const named = state.calls.get(depth).variables.toSorted(([a], [b]) => (a < b ? -1 : 1))
    return namedText(state, named, met)
  })
  const returned = state.returned === undefined ? '' : textOf(state, state.returned, met)
  return [state.event, state.location.line, calls, returned, printedBefore + state.printed]
}

test.each(Object.entries(PROGRAMS))('%s', async (_name, code) => {
  const rows = []
  let printed = ''
  for (const frame of (await framesOf(code)).keys()) {
    const states = statesOf((await traceOf(code, { frame })).steps)
    rows.push(...states.slice(0, -1).map((state) => rowOf(state, printed)))
    printed += states.at(-1).printed
  }
  const script = join(import.meta.dirname, 'settrace.py')
  const real = JSON.parse(execFileSync('/usr/bin/python3', [script], { input: code }))
  expect(real.length).toBeGreaterThan(5)
  expect(rows).toEqual(real)
})
