// How the checker refuses a program. The messages are worded as the teaching languages' are.
import { counted } from '../../../../domain/words'
import { ProgramError } from '../errors'
import { isNumber } from '../numbers/tower'
import { nameOf, type NameSyntax, type Syntax } from '../reader/syntax'

export function refuse(who: string, problem: string, where: Syntax): never {
  throw new ProgramError(`${who}: ${problem}`, where.line)
}

export function describe(syntax: Syntax): string {
  if (syntax.kind === 'name') return 'something else'
  if (syntax.kind !== 'literal') return 'a part'
  if (typeof syntax.value === 'string') return 'a string'
  return isNumber(syntax.value) ? 'a number' : 'something else'
}

/** `found` is what stands where `wanted` should, if anything does. */
export function refusePart(
  who: string,
  wanted: string,
  found: Syntax | undefined,
  form: Syntax,
): never {
  const instead = found ? `found ${describe(found)}` : "nothing's there"
  return refuse(who, `expected ${wanted}, but ${instead}`, found ?? form)
}

export function expectName(
  who: string,
  wanted: string,
  found: Syntax | undefined,
  form: Syntax,
): NameSyntax {
  return found?.kind === 'name' ? found : refusePart(who, wanted, found, form)
}

export function expectList(
  who: string,
  wanted: string,
  found: Syntax | undefined,
  form: Syntax,
): readonly Syntax[] {
  return found?.kind === 'list' ? found.items : refusePart(who, wanted, found, form)
}

/** `place` is such as "for the function body". */
export function expectOneExpression(
  who: string,
  place: string,
  [only, ...extra]: readonly Syntax[],
  form: Syntax,
): Syntax {
  if (!extra[0]) return only ?? refusePart(who, `an expression ${place}`, only, form)
  const found = counted(extra.length, 'extra part')
  return refuse(who, `expected only one expression ${place}, but found ${found}`, extra[0])
}

/** `noun` is "variable" or "field name". */
export function expectDistinctNames(who: string, noun: string, parts: readonly Syntax[]): string[] {
  const names = new Set<string>()
  for (const part of parts) {
    const name = nameOf(part) ?? refusePart(who, `a ${noun}`, part, part)
    if (names.has(name)) refuse(who, `found a ${noun} that is used more than once: ${name}`, part)
    names.add(name)
  }
  return [...names]
}
