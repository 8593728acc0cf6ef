// What every object has, and the interfaces that a sketch's class may implement.
import { unsupported } from '../errors'
import { areEqual, compare, hashOf } from '../java/objects'
import { OBJECT } from '../java/types'
import { JavaArray, JavaObject, type JavaValue, type SketchObject } from '../java/values'
import { FEATURES } from '../messages'
import type { LibraryClass } from './declarations'

class PlainObject extends JavaObject {
  readonly type = OBJECT

  toString(): string {
    return 'Object'
  }
}

function clone(value: JavaValue): JavaValue {
  if (!(value instanceof JavaArray)) unsupported(FEATURES.construct('clone()'))
  return new JavaArray(value.itemType, [...(value as JavaArray)])
}

export const OBJECTS: readonly LibraryClass[] = [
  {
    header: 'class Object',
    members: {
      'new()': () => new PlainObject(),
      'String toString()': String,
      'boolean equals(Object)': areEqual,
      'int hashCode()': hashOf,
      'Object clone()': clone,
    },
    missing: 'getClass wait notify notifyAll',
  },
  {
    header: 'class Enum',
    members: {
      'final String name()': ({ constant }: SketchObject) => constant?.name,
      'final int ordinal()': ({ constant }: SketchObject) => constant?.ordinal,
      'final int compareTo(Enum)': compare,
    },
    missing: 'valueOf',
  },
  { header: 'interface Comparable<T>', members: { 'abstract int compareTo(T)': compare } },
  {
    header: 'interface Comparator<T>',
    needsImport: true,
    members: {
      'abstract int compare(T, T)': (self: SketchObject, a: JavaValue, b: JavaValue) =>
        self.loaded.callOverride(self, 'compare', [a, b]),
    },
    missing: 'comparing reversed thenComparing naturalOrder reverseOrder',
  },
]
