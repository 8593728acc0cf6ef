// Follows each path through a method: all code must be reachable, and every variable assigned.
import { fail } from '../errors'
import { TYPES } from '../messages'
import { after, afterTest, ALL_ASSIGNED, bitOf, type AssignedSet } from './assigned'
import type { JumpTarget, TypedStatement } from './typed'

interface Flow {
  readonly assigned: AssignedSet
  readonly isReachable: boolean
}

const NOWHERE: Flow = { assigned: ALL_ASSIGNED, isReachable: false }
const reach = (assigned: AssignedSet): Flow => ({ assigned, isReachable: true })
const merge = (a: Flow, b: Flow): Flow => ({
  assigned: a.assigned & b.assigned,
  isReachable: a.isReachable || b.isReachable,
})

class FlowChecker {
  readonly #jumps = { break: new Map<JumpTarget, Flow>(), continue: new Map<JumpTarget, Flow>() }

  sequence(statements: readonly TypedStatement[], start: Flow): Flow {
    return statements.reduce((flow, statement) => this.#statement(statement, flow), start)
  }

  /** Adds the paths that arrive by a jump. */
  #join(jump: 'break' | 'continue', target: JumpTarget | undefined, flow: Flow): Flow {
    return merge(flow, (target && this.#jumps[jump].get(target)) ?? NOWHERE)
  }

  #loop(loop: TypedStatement & { kind: 'loop' }, before: Flow): Flow {
    const { test, target, body } = loop
    const turn = (flow: Flow): Flow => this.#join('continue', target, this.#statement(body, flow))
    const entry = loop.testsLast ? turn(before) : this.sequence(loop.start, before)
    const [ifTrue, ifFalse] = afterTest(test, entry.assigned)
    const always = test.kind === 'constant' ? test.value : undefined
    if (!loop.testsLast) {
      const { assigned } = turn({ assigned: ifTrue, isReachable: always !== false })
      loop.updates.reduce((soFar, update) => after(update, soFar), assigned)
    }
    return this.#join('break', target, {
      assigned: ifFalse,
      isReachable: entry.isReachable && always !== true,
    })
  }

  #statement(statement: TypedStatement, before: Flow): Flow {
    if (!before.isReachable) fail(TYPES.unreachable, statement.at)
    const { assigned } = before
    switch (statement.kind) {
      case 'block':
        return this.#join('break', statement.target, this.sequence(statement.body, before))
      case 'declare':
        return reach(
          statement.variables.reduce(
            (soFar, { variable, value }) => (value ? after(value, soFar) | bitOf(variable) : soFar),
            assigned,
          ),
        )
      case 'expression':
        return reach(after(statement.expression, assigned))
      case 'if': {
        const [ifTrue, ifFalse] = afterTest(statement.test, assigned)
        const first = this.#statement(statement.ifTrue, reach(ifTrue))
        return merge(
          first,
          this.sequence(statement.ifFalse ? [statement.ifFalse] : [], reach(ifFalse)),
        )
      }
      case 'loop':
        return this.#loop(statement, before)
      case 'forEach': {
        const entry = after(statement.items, assigned)
        this.#statement(statement.body, reach(entry | bitOf(statement.variable)))
        return reach(entry)
      }
      case 'switch': {
        const entry = reach(after(statement.value, assigned))
        const end = statement.cases.reduce(
          (flow, { body }) => this.sequence(body, merge(flow, entry)),
          NOWHERE,
        )
        const hasDefault = statement.cases.some(({ label }) => label === undefined)
        return this.#join('break', statement.target, hasDefault ? end : merge(end, entry))
      }
      case 'break':
      case 'continue':
        this.#jumps[statement.kind].set(
          statement.target,
          this.#join(statement.kind, statement.target, before),
        )
        return NOWHERE
      case 'return':
        after(statement.value, assigned)
        return NOWHERE
    }
  }
}

/** Returns whether the end of the statements can be reached. */
export function checkFlow(statements: readonly TypedStatement[], parameterCount: number): boolean {
  const parameters = (1n << BigInt(parameterCount)) - 1n
  return new FlowChecker().sequence(statements, reach(parameters)).isReachable
}
