// What the compiled code of one run shares: the calls in progress, the static fields and the counts.
import { LIMITS } from '../../../core/limits'
import type { TraceRecorder } from '../../../core/TraceRecorder'
import type { CodePlace } from '../check/typed'
import { exceed } from '../errors'
import type { JavaType, MethodSymbol } from '../java/types'
import { JavaObject, type JavaValue, type SketchObject } from '../java/values'
import { SKETCH_LIMITS } from '../limits'
import { LIMIT_REACHED } from '../messages'
import { measureHeap } from './heap'

const BYTES_BETWEEN_MEASUREMENTS = SKETCH_LIMITS.bytes / 4

/** A number does not know whether it is an `int`, a `float` or a `char`. */
export interface TypedValue {
  readonly type: JavaType
  readonly value: JavaValue
}

/** One call in progress. */
export interface Activation {
  readonly method: MethodSymbol
  /** Null in a static method, and in the sketch's own functions. */
  readonly self: SketchObject | null
  readonly locals: (JavaValue | undefined)[]
  readonly caller: Activation | undefined
  readonly depth: number
  place: CodePlace
  result: JavaValue
}

export type Evaluate<Result = JavaValue> = (call: Activation) => Result

export class Machine {
  /** The innermost call. After an error, the calls stay as they were. */
  top: Activation | undefined
  /** The call that the runtime made last. It keeps its variables after it has returned. */
  outermost: Activation | undefined
  readonly statics: JavaValue[] = []
  recorder: TraceRecorder<TypedValue> | undefined
  /** Of loops and calls, in this frame. */
  turns = 0
  #objects = 0
  #allocated = 0

  /** The outermost first. */
  get calls(): Activation[] {
    const calls = []
    for (let call = this.top; call; call = call.caller) calls.push(call)
    return calls.reverse()
  }

  nextObjectId(): number {
    return this.#objects++
  }

  countTurn(): void {
    if (++this.turns > LIMITS.loopTurns) exceed(LIMIT_REACHED.turns(LIMITS.loopTurns))
  }

  /** Counting gives the same result everywhere, which asking the browser would not. */
  allocate(bytes: number): void {
    this.#allocated += bytes
    if (this.#allocated < BYTES_BETWEEN_MEASUREMENTS) return
    this.#allocated = 0
    const held = this.calls.flatMap(({ self, locals }) => [self, ...locals])
    const roots = [...this.statics, ...held].filter((value) => value instanceof JavaObject)
    if (measureHeap(roots) + bytes > SKETCH_LIMITS.bytes)
      exceed(LIMIT_REACHED.memory(SKETCH_LIMITS.bytes))
  }
}
