// Describes a running program's calls and objects, for `TraceRecorder`.
import { LIMITS } from './limits'
import type { SceneChanges, SourceLocation } from './messages'
import { MAX_TRACE_TEXT, MAX_TRACE_VARIABLES } from './trace'
import type { TracedCall, TracedObject, TracedValue, TraceStep } from './trace'
import type { ObjectPage, VariablePath } from './trace-query'

export interface InspectedCall<Value> {
  readonly name: string
  readonly calledFrom?: SourceLocation
  readonly isHandler?: true
  /** Those that are in scope and have a value. */
  readonly variables: Iterable<readonly [string, Value]>
}

export interface InspectedObject<Value> {
  /** Two values are shown as one object if this is the same. */
  readonly identity: object
  readonly type: string
  readonly size: number
  /** The name and the value of an item or a field, from 0 to `size - 1`. */
  part(position: number): readonly [string, Value]
}

/** How a runtime shows its state. None of this may run the program's code, or change the run. */
export interface Inspector<Value> {
  /** How many of the student's calls are in progress. */
  depth(): number
  /** Depth 0 has the global variables, and no name. */
  call(depth: number): InspectedCall<Value>
  /** A plain value as the language writes it, or an object. */
  inspect(value: Value): string | InspectedObject<Value>
  /**
   * What has changed since this was last called or the previous frame ended, if anything. It is
   * called at each step of the traced frame, so it must be quick when nothing has changed.
   */
  sceneChanges(): SceneChanges | undefined
}

function shorten(text: string): string {
  return text.length > MAX_TRACE_TEXT ? `${text.slice(0, MAX_TRACE_TEXT - 1)}…` : text
}

/** Keeps those that differ from what was last sent under their key. */
function changedOf<Item>(
  items: Item[],
  keyOf: (item: Item) => number,
  sent: Map<number, string>,
): Item[] | undefined {
  const changed = items.filter((item) => {
    const json = JSON.stringify(item)
    return json !== sent.get(keyOf(item)) && sent.set(keyOf(item), json)
  })
  return changed.length > 0 ? changed : undefined
}

export class StateReader<Value> {
  readonly #inspector: Inspector<Value>
  readonly #ids = new WeakMap<object, number>()
  readonly #sentCalls = new Map<number, string>()
  readonly #sentObjects = new Map<number, string>()
  readonly #pages = new Map<number, number>()
  /** The objects that this step refers to, in the order in which they were met. */
  readonly #met = new Map<number, InspectedObject<Value>>()
  #nextId = 0

  constructor(inspector: Inspector<Value>) {
    this.#inspector = inspector
  }

  turnPage({ object, from }: ObjectPage): void {
    this.#pages.set(object, from)
  }

  /** What has changed since the last step. The innermost call's objects are the first to open. */
  changes(depth: number, result?: Value): Pick<TraceStep, 'returned' | 'calls' | 'objects'> {
    const returned = result === undefined ? undefined : this.#value(result)
    const calls: TracedCall[] = []
    for (let at = depth; at > Math.max(0, depth - LIMITS.traceCalls); at--)
      calls.push(this.#call(at))
    calls.push(this.#call(0))
    return {
      returned,
      calls: changedOf(calls, (call) => call.depth, this.#sentCalls),
      objects: changedOf(this.#objects(), ({ id }) => id, this.#sentObjects),
    }
  }

  /** A text that changes whenever the variable or anything in it does. None if it does not exist. */
  fingerprint({ depth, name, positions }: VariablePath): string | undefined {
    if (depth > this.#inspector.depth()) return undefined
    let found = [...this.#inspector.call(depth).variables].find(([one]) => shorten(one) === name)
    for (const position of positions) {
      const object = found && this.#inspector.inspect(found[1])
      const hasPart = typeof object === 'object' && position < object.size
      found = hasPart ? object.part(position) : undefined
    }
    return found && JSON.stringify([this.#value(found[1]), this.#objects(LIMITS.traceAllParts)])
  }

  #call(depth: number): TracedCall {
    const { name, calledFrom, isHandler, variables } = this.#inspector.call(depth)
    const named = [...variables].slice(0, MAX_TRACE_VARIABLES).map((one) => this.#named(one))
    return { depth, name: shorten(name), calledFrom, isHandler, variables: named }
  }

  #named([name, value]: readonly [string, Value]): [string, TracedValue] {
    return [shorten(name), this.#value(value)]
  }

  #value(value: Value): TracedValue {
    const inspected = this.#inspector.inspect(value)
    if (typeof inspected === 'string') return shorten(inspected)
    const id = this.#ids.get(inspected.identity) ?? this.#nextId++
    this.#ids.set(inspected.identity, id)
    this.#met.set(id, inspected)
    return { id }
  }

  /** Breadth first: the loop also reaches the objects that it meets on its way. */
  #objects(partsEach: number = LIMITS.traceParts): TracedObject[] {
    const objects: TracedObject[] = []
    let partsLeft: number = LIMITS.traceAllParts
    for (const [id, object] of this.#met) {
      const { size } = object
      const page = this.#pages.get(id)
      const from = page !== undefined && page < size ? page : 0
      const length = Math.min(size - from, partsEach)
      const isOpen = page !== undefined || partsLeft > 0 || size === 0
      const parts = isOpen
        ? Array.from({ length }, (_, at) => this.#named(object.part(from + at)))
        : undefined
      if (page === undefined) partsLeft -= length
      objects.push({ id, type: shorten(object.type), size, from, parts })
    }
    this.#met.clear()
    return objects
  }
}
