// Students often move a figure by making a new one, as in `hero = new Hero()`. So a figure is known
// by the place where the sketch keeps it, and keeps its id when its object is replaced.
import { hashOfText } from '../../core/frame-looks'
import { isPrimitive } from '../../languages/processing/java/types'
import {
  JavaArray,
  JavaObject,
  SketchObject,
  type JavaValue,
} from '../../languages/processing/java/values'

export class FigureIds {
  readonly #ids = new WeakMap<SketchObject, number>()
  readonly #globals: readonly JavaValue[]

  constructor(globals: readonly JavaValue[]) {
    this.#globals = globals
  }

  /** The same in every run of the sketch. */
  of(object: SketchObject): number {
    if (!this.#ids.has(object)) this.#assign()
    const id = this.#ids.get(object) ?? hashOfText(object.loaded.symbol.name)
    this.#ids.set(object, id)
    return id
  }

  /** For each object, the shortest way to it from the global variables. */
  #paths(): Map<JavaObject, string> {
    const paths = new Map<JavaObject, string>()
    const reach = (value: JavaValue, path: string): void => {
      if (value instanceof JavaObject && !paths.has(value)) paths.set(value, path)
    }
    this.#globals.forEach((value, slot) => reach(value, String(slot)))
    for (const [object, path] of paths)
      if (!(object instanceof JavaArray && isPrimitive(object.itemType)))
        for (let at = 0; at < object.size; at++) reach(object.part(at).value, `${path}.${at}`)
    return paths
  }

  #assign(): void {
    const objects = [...this.#paths()].filter(
      (entry): entry is [SketchObject, string] => entry[0] instanceof SketchObject,
    )
    const taken = new Set(objects.map(([object]) => this.#ids.get(object)))
    for (const [object, path] of objects.filter(([one]) => !this.#ids.has(one))) {
      let id = hashOfText(`${path} ${object.loaded.symbol.name}`)
      while (taken.has(id)) id++
      taken.add(id)
      this.#ids.set(object, id)
    }
  }
}
