// The second stage: from a syntax tree to a typed tree, or to the first error that Java would find.
import { fail, SketchError, unsupported } from '../errors'
import type { MethodSymbol } from '../java/types'
import { FEATURES, NAMES } from '../messages'
import type { SketchSyntax } from '../parse/syntax'
import { bodyChecksOf, findConstants } from './bodies'
import { ClassFinder } from './ClassFinder'
import { declareClasses, type DeclaredClass } from './declarations'
import { checkInheritance } from './inheritance'
import { Scope } from './Scope'
import type { TypedBody, TypedSketch } from './typed'

/** Processing names the error that stands first, whichever it found first. */
function firstOf(
  errors: readonly SketchError[],
  files: readonly string[],
): SketchError | undefined {
  const tabOf = ({ at }: SketchError): number => files.indexOf(at?.file ?? '')
  return errors.toSorted((a, b) => tabOf(a) - tabOf(b) || (a.at?.line ?? 0) - (b.at?.line ?? 0))[0]
}

/** In a list of statements, Java lets a class use the variables above it. Ours cannot. */
function rejectCapture({ at, message }: SketchError, { methods, symbol }: DeclaredClass): void {
  const statements = [...methods.keys()].flatMap(({ body }) => body ?? [])
  const variables = statements.flatMap((one) => (one.kind === 'variables' ? one.variables : []))
  const above = variables.filter((variable) => variable.at.line < (at?.line ?? 0))
  if (
    symbol.classes.size > 0 &&
    above.some(({ name }) => message.startsWith(NAMES.unknownVariable(name)))
  )
    unsupported(FEATURES.capturing, at)
}

export function checkSketch(syntax: SketchSyntax, files: readonly string[]): TypedSketch {
  const finder = new ClassFinder(syntax.imports)
  const classes = declareClasses(syntax.main, finder)
  const main = classes[0] ?? fail(NAMES.unknownClass(syntax.main.name))
  const bodies = new Map<MethodSymbol, TypedBody>()
  const errors: SketchError[] = []
  const attempt = (check: () => void): void => {
    try {
      check()
    } catch (error) {
      if (!(error instanceof SketchError)) throw error
      errors.push(error)
    }
  }

  for (const declared of classes) findConstants(declared, finder)
  for (const declared of classes) {
    attempt(() => checkInheritance(declared.symbol, declared.syntax.at))
    for (const [method, check] of bodyChecksOf(declared))
      attempt(() => bodies.set(method, check(new Scope(finder, method))))
  }
  const error = firstOf(errors, files)
  if (error && syntax.isStatic) rejectCapture(error, main)
  if (error) throw error
  return { main, classes, bodies, isStatic: syntax.isStatic }
}
