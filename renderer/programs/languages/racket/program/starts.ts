// Most programs never call their own `main`. This finds the expressions that may start one.
import { RacketError } from '../errors'
import { printValue } from '../printer'
import { SyntaxReader } from '../reader/reader'
import { headOf, nameOf, partsOfForm, type Syntax } from '../reader/syntax'
import type { RacketProgram } from './RacketProgram'

export interface StartExpressions {
  /** Calls in comments, which can run as they are. */
  readonly calls: string[]
  /** Those that the file itself evaluates. A second one is reached only when the first has ended. */
  readonly live: string[]
  /** The header of each function that starts a world, such as `(main w)`, to be filled in. */
  readonly headers: string[]
}

const WORLD_STARTERS = ['big-bang', 'animate', 'run-simulation', 'run-movie']
const MAX_CALL_LENGTH = 2000
const MAX_CALLS_TRIED = 50

function namesIn(syntax: Syntax): string[] {
  return syntax.kind === 'name' ? [syntax.name] : partsOfForm(syntax).flatMap(namesIn)
}

function textOf(syntax: Syntax): string {
  if (syntax.kind === 'literal') return printValue(syntax.value, 'list', MAX_CALL_LENGTH)
  return syntax.kind === 'name' ? syntax.name : `(${syntax.items.map(textOf).join(' ')})`
}

/** The headers of the functions that start a world, themselves or through each other, by name. */
function worldFunctions(forms: readonly Syntax[]): Map<string, string> {
  const callers = new Map<string, Syntax[]>()
  for (const form of forms) {
    const [, header, body] = headOf(form) === 'define' ? partsOfForm(form) : []
    if (header?.kind !== 'list' || !body) continue
    for (const name of new Set(namesIn(body)))
      callers.set(name, [...(callers.get(name) ?? []), header])
  }
  const found = new Map(WORLD_STARTERS.map((name) => [name, '']))
  // The loop also reaches the names that it adds.
  for (const name of found.keys())
    for (const header of callers.get(name) ?? [])
      found.set(headOf(header) ?? '', `(${partsOfForm(header).map(nameOf).join(' ')})`)
  return found
}

/** The expression at the start of this text, on one line, if the program could run it. */
function runnableCall(text: string, program: RacketProgram): string | undefined {
  try {
    const reader = new SyntaxReader(text)
    const isTemplate = namesIn(reader.read()).some((name) => /^\.+$/.test(name))
    const call = text.slice(0, reader.position)
    program.checkEntry(call)
    return isTemplate ? undefined : call.replace(/\s*(;.*)?\n\s*/g, ' ')
  } catch (error) {
    if (error instanceof RacketError) return undefined
    throw error
  }
}

export function findStarts(program: RacketProgram): StartExpressions {
  const starters = worldFunctions(program.forms)
  const comments = program.comments.join('\n')
  const calls = [...comments.matchAll(/\(([^\s()]+)\s/g)]
    .filter(([, name = '']) => starters.has(name))
    .slice(0, MAX_CALLS_TRIED)
    .flatMap(
      ({ index }) => runnableCall(comments.slice(index, index + MAX_CALL_LENGTH), program) ?? [],
    )
  const live = program.forms
    .filter((form) => starters.has(headOf(form) ?? ''))
    .flatMap((form) => runnableCall(textOf(form).slice(0, MAX_CALL_LENGTH), program) ?? [])
  const isCalled = (name: string): boolean =>
    [...live, ...calls].some((call) => call.startsWith(`(${name} `))
  const headers = [...starters].flatMap(([name, header]) =>
    header && !isCalled(name) ? header : [],
  )
  return { live, calls: [...new Set(calls)], headers }
}
