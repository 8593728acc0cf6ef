import type { Value } from '../values'

/** The variables of one call or one `local`, and the environment in which that was written. */
export class RacketEnvironment {
  constructor(
    readonly names: readonly string[],
    /** A slot is undefined until its definition has been evaluated. */
    readonly values: (Value | undefined)[],
    readonly parent?: RacketEnvironment,
  ) {}

  lookUp(depth: number, slot: number): Value | undefined {
    return depth === 0 ? this.values[slot] : this.parent?.lookUp(depth - 1, slot)
  }
}
