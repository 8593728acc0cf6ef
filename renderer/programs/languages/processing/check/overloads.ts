// Chooses among the methods of one name, by Java's rules.
import type { SourceLocation } from '../../../core/messages'
import { fail } from '../errors'
import { isSubtype, memberType } from '../java/subtypes'
import { isArray, typeName, type JavaType, type MethodSymbol } from '../java/types'
import { TYPES } from '../messages'
import { convert, isConvertible } from './conversions'
import type { TypedExpression } from './typed'

const MOST_SHOWN = 3

/** The first of these that any method fits is used. */
const PHASES = [
  { accepts: isSubtype, spreads: false },
  { accepts: isConvertible, spreads: false },
  { accepts: isConvertible, spreads: true },
]

interface Overload {
  readonly method: MethodSymbol
  readonly parameters: readonly JavaType[]
}

/** The types that so many arguments must have, if the last parameter takes all that remain. */
function spread({ method, parameters }: Overload, count: number): JavaType[] | undefined {
  const [fixed, last] = [parameters.slice(0, -1), parameters.at(-1)]
  if (!method.isVariadic || !last || !isArray(last) || count < fixed.length) return undefined
  return Array.from({ length: count }, (_, at) => fixed[at] ?? last.item)
}

function matches(
  from: readonly JavaType[],
  to: readonly JavaType[] | undefined,
  accepts: typeof isSubtype,
): boolean {
  return from.length === to?.length && from.every((type, at) => accepts(type, to[at] ?? 'void'))
}

function reject(
  overloads: readonly Overload[],
  given: readonly JavaType[],
  at: SourceLocation,
): never {
  const distance = ({ parameters }: Overload): number =>
    given.length * Math.abs(parameters.length - given.length) +
    parameters.filter((type, index) => !isConvertible(given[index] ?? type, type)).length
  const list = (types: readonly JavaType[]): string => types.map(typeName).join(', ')
  const nearest = overloads
    .toReversed()
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, MOST_SHOWN)
  const wanted = nearest.map(({ parameters }) => list(parameters))
  return fail(TYPES.badArguments(overloads[0]?.method.name ?? '', list(given), wanted), at)
}

/** Returns the method, and the arguments as it takes them. */
export function chooseOverload(
  methods: readonly MethodSymbol[],
  receiver: JavaType,
  args: readonly TypedExpression[],
  at: SourceLocation,
): { method: MethodSymbol; args: TypedExpression[] } {
  const given = args.map(({ type }) => type)
  const overloads = methods.map((method) => ({
    method,
    parameters: method.parameters.map((type) => memberType(type, method.owner, receiver)),
  }))
  for (const { accepts, spreads } of PHASES) {
    const typesOf = (one: Overload): readonly JavaType[] | undefined =>
      spreads ? spread(one, args.length) : one.parameters
    const fitting = overloads.filter((one) => matches(given, typesOf(one), accepts))
    if (fitting.length === 0) continue
    const best =
      fitting.find((one) =>
        fitting.every((other) => matches(typesOf(one) ?? [], typesOf(other), isSubtype)),
      ) ?? fail(TYPES.ambiguous(methods[0]?.name ?? ''), at)
    const converted = args.map((arg, index) => convert(arg, typesOf(best)?.[index] ?? arg.type))
    if (spreads) {
      const items = converted.splice(best.parameters.length - 1)
      converted.push({ at, type: best.parameters.at(-1) ?? 'null', kind: 'arrayOf', items })
    }
    return { method: best.method, args: converted }
  }
  return reject(overloads, given, at)
}
