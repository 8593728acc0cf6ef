import type { SourceLocation } from '../../../core/messages'
import { fail } from '../errors'
import type { ClassSymbol, FieldSymbol, JavaType, MethodSymbol } from '../java/types'
import { NAMES } from '../messages'
import type { TypeSyntax } from '../parse/syntax'
import type { ClassFinder } from './ClassFinder'
import type { JumpTarget, LocalVariable } from './typed'

/** The variable and those that were declared before it, the first one first. */
export function variablesUpTo(latest: LocalVariable | undefined): LocalVariable[] {
  const variables = []
  for (let one = latest; one; one = one.previous) variables.push(one)
  return variables.reverse()
}

/** What the code of one method can see, at the place that is being checked. */
export class Scope {
  /** The latest variable that is in scope. */
  locals: LocalVariable | undefined
  slots = 0
  /** In a field's initializer: that field and those below it. */
  undeclared: ReadonlySet<FieldSymbol> = new Set()
  readonly #targets: JumpTarget[] = []
  #targetCount = 0

  constructor(
    readonly classes: ClassFinder,
    readonly method: MethodSymbol,
  ) {}

  get owner(): ClassSymbol {
    return this.method.owner
  }

  resolve(type: TypeSyntax): JavaType {
    return this.classes.resolve(type, this.owner)
  }

  find(name: string): LocalVariable | undefined {
    let variable = this.locals
    while (variable && variable.name !== name) variable = variable.previous
    return variable
  }

  declare(name: string, type: JavaType, isFinal: boolean, at: SourceLocation): LocalVariable {
    if (this.find(name)) fail(NAMES.duplicate(name), at)
    this.locals = { name, type, isFinal, slot: this.slots++, previous: this.locals }
    return this.locals
  }

  /** A variable that the student's code cannot name. */
  temporary(type: JavaType): LocalVariable {
    return { name: '', type, isFinal: false, slot: this.slots++, previous: undefined }
  }

  /** What `check` declares is forgotten afterwards. */
  block<Result>(check: () => Result): Result {
    const { locals } = this
    const result = check()
    this.locals = locals
    return result
  }

  /** A block that `break` can leave. */
  target<Result>(
    kind: JumpTarget['kind'],
    label: string | undefined,
    check: (target: JumpTarget) => Result,
  ): Result {
    const target = { id: this.#targetCount++, kind, label }
    this.#targets.push(target)
    const result = this.block(() => check(target))
    this.#targets.pop()
    return result
  }

  findTarget(
    jump: 'break' | 'continue',
    label: string | undefined,
    at: SourceLocation,
  ): JumpTarget {
    const target = this.#targets.findLast(
      (one) =>
        (jump === 'break' || one.kind === 'loop') &&
        (label ? one.label === label : one.kind !== 'block'),
    )
    return target ?? fail(label ? NAMES.unknownLabel(label) : NAMES.misplacedJump(jump), at)
  }
}
