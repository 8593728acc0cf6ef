// Finds the objects that have more than one name at a step.
import type { FrameTrace } from './FrameTrace'
import type { TracedValue } from './trace'

export interface SharedObject {
  /** From 1. It stays the same throughout a frame. */
  readonly number: number
  /** Its shortest name, in the outermost call that has one. */
  readonly name: string
  /** That call's depth, and its name. */
  readonly depth: number
  readonly call: string
}

/** How a part is written after its object's name, such as `balls[0]` or `ball.x`. */
export function nameOfPart(object: string, part: string): string {
  return part.startsWith('[') ? object + part : `${object}.${part}`
}

/** By their ids. */
export function sharedObjectsAt(trace: FrameTrace, step: number): Map<number, SharedObject> {
  const firstNames = new Map<number, Omit<SharedObject, 'number'>>()
  const shared = new Set<number>()
  function meet(value: TracedValue | undefined, as: Omit<SharedObject, 'number'>): void {
    if (typeof value !== 'object') return
    if (firstNames.has(value.id)) shared.add(value.id)
    else firstNames.set(value.id, as)
  }
  for (const { depth, name: call, variables } of trace.callsAt(step).toReversed())
    for (const [name, value] of variables) meet(value, { name, depth, call })
  // The loop also reaches the objects that it meets on its way.
  for (const [id, first] of firstNames)
    for (const [part, value] of trace.objectAt(id, step)?.parts ?? [])
      meet(value, { ...first, name: nameOfPart(first.name, part) })
  const returned = trace.steps[step]?.returned
  if (typeof returned === 'object' && firstNames.has(returned.id)) shared.add(returned.id)
  const found = [...firstNames].filter(([id]) => shared.has(id))
  return new Map(found.map(([id, first]) => [id, { ...first, number: id + 1 }]))
}
