// How the library is written down: each member's declaration in Java, and then its code.
import type { ConstantValue, NativeFunction } from '../java/types'

/**
 * - `'float dist(float*4) | (float*6)'` declares two overloads, of four and six floats.
 * - A method that is not static gets its object first. In every function, `this` is the `Sketch`.
 * - A null argument is a NullPointerException, unless a type is `Object` or ends with `?`.
 * - `'new(int)'` is a constructor.
 * - A field has its constant value, or null if it is the JavaScript property of that name.
 * - Parameters are separated by a comma and a space, and the types inside `< >` by a comma alone.
 */
export type LibraryMembers = Readonly<Record<string, NativeFunction | ConstantValue | null>>

export interface LibraryClass {
  /** Such as `class ArrayList<E> extends List<E>`, where `extends` also stands for `implements`. */
  readonly header: string
  readonly members: LibraryMembers
  /** The names of members that it has in Processing, and not here. */
  readonly missing?: string
  /** Processing does not import it by itself. */
  readonly needsImport?: boolean
  /** The class that it is nested in. */
  readonly outer?: string
}

/** Puts the same words in front of each declaration. */
export function prefixed(words: string, members: LibraryMembers): LibraryMembers {
  return Object.fromEntries(
    Object.entries(members).map(([text, code]) => [`${words} ${text}`, code]),
  )
}

/** Declares the same members for each of several types or names. */
export function forEachOf<Item>(
  items: readonly Item[],
  declare: (item: Item) => LibraryMembers,
): LibraryMembers {
  return Object.fromEntries(items.flatMap((item) => Object.entries(declare(item))))
}

export function doNothing(): void {}
