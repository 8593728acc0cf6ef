// Booleans, symbols, equality and errors.
import { areEqual, areEquivalent, looksTheSame } from '../equality'
import { ProgramError, ProgramExit } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { IMAGE } from '../images/contracts'
import { RacketImage } from '../images/image'
import { isNumber, type Real } from '../numbers/tower'
import { printValue } from '../printer'
import type { RacketHost } from '../program/host'
import { EOF, Procedure, RacketSymbol, Structure, type Value } from '../values'
import { ANY, BOOLEAN, SYMBOL } from './contracts'
import { many, predicate, primitive } from './define'
import { areClose, TOLERANCE } from './numbers'

export function refuseFunctions(a: Value, b: Value): void {
  const procedure = [a, b].find((value) => value instanceof Procedure)
  if (procedure)
    throw new ProgramError(`equality cannot be tested on a function, given ${procedure.name}`)
}

export function areEqualWithin(
  first: Value,
  second: Value,
  tolerance: Real,
  host: RacketHost,
): boolean {
  return areEqual(first, second, host, (a, b) => {
    if (isNumber(a)) return isNumber(b) && areClose(a, b, tolerance)
    refuseFunctions(a, b)
    return undefined
  })
}

function raise(parts: Value[]): never {
  const texts = parts.map((part, at) => {
    if (at === 0 && part instanceof RacketSymbol) return `${part.name}: `
    return typeof part === 'string' ? part : printValue(part)
  })
  throw new ProgramError(texts.join(''))
}

/** Strings have no identity here, so the user is told when that may matter. */
export function identityPrimitives(host: RacketHost): BuiltIn[] {
  return ['eq?', 'eqv?'].map((name) =>
    primitive(name, [ANY, ANY], (a, b) => {
      if (typeof a === 'string' && a === b)
        host.note(
          `${name} is true here for two equal strings, but in Racket it may be false. Use string=?.`,
        )
      return areEquivalent(a, b)
    }),
  )
}

export function equalityPrimitives(host: RacketHost): BuiltIn[] {
  return [
    primitive('equal?', [ANY, ANY], (a, b) => areEqual(a, b, host)),
    primitive('equal~?', [ANY, ANY, TOLERANCE], (a, b, within) =>
      areEqualWithin(a, b, within, host),
    ),
    primitive('image=?', [IMAGE, IMAGE], (a, b) => looksTheSame(a, b, host)),
  ]
}

export const GENERAL_PRIMITIVES: readonly BuiltIn[] = [
  predicate('boolean?', BOOLEAN),
  primitive('false?', [ANY], (value) => value === false),
  primitive('not', [{ ...BOOLEAN, expected: 'either #true or #false' }], (value) => !value),
  primitive('boolean=?', [BOOLEAN, BOOLEAN], (a, b) => a === b),
  primitive('boolean->string', [BOOLEAN], (value) => `#${value}`),

  predicate('symbol?', SYMBOL),
  primitive('symbol=?', [SYMBOL, SYMBOL], areEquivalent),

  primitive(
    'struct?',
    [ANY],
    (value) => value instanceof Structure || value instanceof RacketImage,
  ),
  primitive('eof-object?', [ANY], (value) => value === EOF),
  primitive('identity', [ANY], (value) => value),
  primitive('error', [many(ANY)], raise),
  primitive('exit', [], () => {
    throw new ProgramExit('')
  }),
]
