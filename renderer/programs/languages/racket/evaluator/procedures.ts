// The three kinds of function.
import type { Lambda } from '../checker/expression'
import { Procedure, type Arity, type Value } from '../values'
import type { RacketEnvironment } from './environment'
import type { MachineTask } from './tasks'

/** A function that the program defines. */
export class Closure extends Procedure {
  constructor(
    readonly lambda: Lambda,
    readonly environment: RacketEnvironment,
  ) {
    super(lambda.name, { min: lambda.parameters.length, max: lambda.parameters.length })
  }
}

/** A primitive that gives its value at once. */
export class BuiltIn extends Procedure {
  constructor(
    name: string,
    arity: Arity,
    readonly apply: (operands: Value[]) => Value,
  ) {
    super(name, arity)
  }
}

/** A primitive that calls other functions, as `map` and `big-bang` do. */
export class Routine extends Procedure {
  constructor(
    name: string,
    arity: Arity,
    readonly start: (operands: Value[]) => MachineTask,
  ) {
    super(name, arity)
  }
}
