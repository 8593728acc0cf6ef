import { isPrimitive } from '../java/types'
import { JavaArray, JavaObject } from '../java/values'

/** Every object that can be reached from these. */
export function reachableFrom(roots: readonly JavaObject[]): Set<JavaObject> {
  const found = new Set(roots)
  for (const object of found) {
    if (object instanceof JavaArray && isPrimitive(object.itemType)) continue
    for (let position = 0; position < object.size; position++) {
      const { value } = object.part(position)
      if (value instanceof JavaObject) found.add(value)
    }
  }
  return found
}

export function measureHeap(roots: readonly JavaObject[]): number {
  let bytes = 0
  for (const object of reachableFrom(roots)) bytes += object.bytes
  return bytes
}
