// Gives each field its place and each method its code, so that no name is looked up at run time.
import type { CodePlace, TypedClass, TypedSketch } from '../check/typed'
import { exceed } from '../errors'
import { implementationOf, methodsOf } from '../java/subtypes'
import { OBJECT, type ClassSymbol, type FieldSymbol, type MethodSymbol } from '../java/types'
import {
  defaultOf,
  type JavaObject,
  type JavaValue,
  type LoadedClass,
  type SketchObject,
} from '../java/values'
import { SKETCH_LIMITS } from '../limits'
import { LIMIT_REACHED } from '../messages'
import type { Activation, Evaluate, Machine } from './Machine'

export interface CompiledMethod {
  readonly symbol: MethodSymbol
  /** Both are filled in once every method has its `CompiledMethod`. */
  slots: number
  run: Evaluate<unknown>
  readonly start: CodePlace
}

/** The fields of the sketch's own class are stored like static ones, since it has one object. */
export const isGlobal = ({ modifiers, owner }: FieldSymbol): boolean =>
  modifiers.has('static') || owner.origin === 'sketch'

/** Those of its superclasses come first, so that a field has the same place in every subclass. */
function objectFieldsOf(symbol: ClassSymbol): FieldSymbol[] {
  const own = [...symbol.fields.values()].filter((field) => !isGlobal(field))
  const parent = symbol.supertypes[0]?.symbol
  return parent ? [...objectFieldsOf(parent), ...own] : own
}

export class Linker {
  readonly globals: readonly FieldSymbol[]
  /** Those of the library that the sketch's code names. */
  readonly usedFunctions = new Set<MethodSymbol>()
  readonly #methods = new Map<MethodSymbol, CompiledMethod>()
  readonly #classes = new Map<ClassSymbol, LoadedClass>()
  readonly #uninitialized: Map<ClassSymbol, TypedClass>

  constructor(
    readonly machine: Machine,
    /** The object that the library's global functions and variables belong to. */
    readonly sketch: JavaObject,
    { classes }: TypedSketch,
  ) {
    this.globals = classes.flatMap(({ symbol }) => [...symbol.fields.values()].filter(isGlobal))
    for (const { type } of this.globals) machine.statics.push(defaultOf(type))
    this.#uninitialized = new Map(classes.map((one) => [one.symbol, one]))
  }

  slotOf(field: FieldSymbol): number {
    return (isGlobal(field) ? this.globals : objectFieldsOf(field.owner)).indexOf(field)
  }

  method(symbol: MethodSymbol): CompiledMethod {
    const start = { at: symbol.at ?? { file: '', line: 0 }, locals: undefined }
    const method = this.#methods.get(symbol) ?? { symbol, slots: 0, run: () => null, start }
    this.#methods.set(symbol, method)
    return method
  }

  /** The method that an object of that class runs for `method`. */
  override(symbol: ClassSymbol, method: MethodSymbol): CompiledMethod {
    return this.method(implementationOf(symbol, method) ?? method)
  }

  load(symbol: ClassSymbol): LoadedClass {
    const loaded = this.#classes.get(symbol) ?? this.#createClass(symbol)
    this.#classes.set(symbol, loaded)
    return loaded
  }

  /** As in Java, a class's static fields get their values when the class is first used. */
  initialize(symbol: ClassSymbol): void {
    const waiting = this.#uninitialized.get(symbol)
    if (!waiting) return
    this.#uninitialized.delete(symbol)
    for (const parent of symbol.supertypes.slice(0, 1)) this.initialize(parent.symbol)
    this.invoke(this.method(waiting.staticInitializer), null, [])
  }

  /** The arguments become the call's first variables. */
  invoke(
    method: CompiledMethod,
    self: SketchObject | null,
    locals: Activation['locals'],
  ): JavaValue {
    const { machine } = this
    const caller = machine.top
    const depth = (caller?.depth ?? 0) + 1
    if (depth > SKETCH_LIMITS.depth) exceed(LIMIT_REACHED.depth(SKETCH_LIMITS.depth))
    machine.countTurn()
    while (locals.length < method.slots) locals.push(undefined)
    const call = {
      method: method.symbol,
      self,
      locals,
      caller,
      depth,
      place: method.start,
      result: null,
    }
    machine.top = call
    if (!caller) machine.outermost = call
    method.run(call)
    machine.top = caller
    return call.result
  }

  #createClass(symbol: ClassSymbol): LoadedClass {
    const overrides = new Map<string, CompiledMethod>()
    const libraries = [
      ...symbol.ancestors.filter(({ origin }) => origin === 'library'),
      OBJECT.symbol,
    ]
    for (const { name } of libraries.flatMap(({ methods }) => methods)) {
      const methods = methodsOf(symbol, name)
      const own = methods.find(({ native }) => !native)
      // If the library's method is still among them, the sketch's has other parameters.
      if (own && !methods.some(({ native }) => native)) overrides.set(name, this.method(own))
    }
    return {
      symbol,
      fields: objectFieldsOf(symbol),
      callOverride: (self, name, args) => {
        const method = overrides.get(name)
        return method && this.invoke(method, self, args)
      },
    }
  }
}
