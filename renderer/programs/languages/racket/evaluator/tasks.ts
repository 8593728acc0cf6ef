// Code in TypeScript never calls a Racket function directly, which would use JavaScript's stack.
// It is a generator instead, which asks the machine for each call and gets the value back.
import type { RacketExpression } from '../checker/expression'
import { ProgramError } from '../errors'
import type { Value } from '../values'
import type { RacketEnvironment } from './environment'

/** The machine returns to whoever runs it, until it is resumed. */
export const PAUSE = { kind: 'pause' } as const

export type MachineRequest =
  | {
      readonly kind: 'call'
      readonly procedure: Value
      readonly operands: Value[]
      readonly isHandler?: true
    }
  | {
      readonly kind: 'evaluate'
      readonly expression: RacketExpression
      readonly environment: RacketEnvironment
    }
  | { readonly kind: 'guarded'; readonly task: MachineTask }
  | typeof PAUSE

export type MachineTask<Result = Value> = Generator<MachineRequest, Result, Value>

export function call(procedure: Value, operands: Value[]): MachineRequest {
  return { kind: 'call', procedure, operands }
}

/** A call by a world, which goes on to call other handlers and may never return to the program. */
export function callHandler(procedure: Value, operands: Value[]): MachineRequest {
  return { kind: 'call', procedure, operands, isHandler: true }
}

export function evaluate(
  expression: RacketExpression,
  environment: RacketEnvironment,
): MachineRequest {
  return { kind: 'evaluate', expression, environment }
}

/** Runs a task, and returns its value or the program's error that ended it. */
export function* attempt(task: MachineTask): MachineTask<Value | ProgramError> {
  try {
    return yield { kind: 'guarded', task }
  } catch (error) {
    if (error instanceof ProgramError) return error
    throw error
  }
}
