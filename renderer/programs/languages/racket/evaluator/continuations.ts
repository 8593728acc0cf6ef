// What is left to do with a value once the machine has it. Its stack is made of these.
import type { Application, Conditional, Connective, LocalBlock } from '../checker/expression'
import type { Value } from '../values'
import type { RacketEnvironment } from './environment'
import type { Closure } from './procedures'
import type { MachineTask } from './tasks'

/** An expression whose parts are evaluated one after another. */
export interface PartlyEvaluated {
  readonly kind: 'parts'
  readonly expression: CompoundExpression
  readonly environment: RacketEnvironment
  /** Of the parts so far. */
  readonly values: Value[]
}

/** A call of one of the program's own functions, which is in progress. */
export interface ActiveCall {
  readonly kind: 'return'
  readonly closure: Closure
  /** The caller's line. */
  readonly calledFrom: number
  readonly isHandler: true | undefined
  /** It is kept up to date only while the machine is observed. */
  environment: RacketEnvironment
}

export interface SuspendedTask {
  readonly kind: 'task'
  readonly task: MachineTask
  readonly line: number
  /** It waits for a `guarded` request, and gets any error in that. */
  isGuarded: boolean
}

export type CompoundExpression = Application | Conditional | Connective | LocalBlock
export type Continuation = PartlyEvaluated | ActiveCall | SuspendedTask
