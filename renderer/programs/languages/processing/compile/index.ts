// The third stage: from a typed tree to closures. The sandbox lets no JavaScript text be evaluated.
import type { TypedSketch } from '../check/typed'
import type { JavaObject } from '../java/values'
import { Linker } from './Linker'
import type { Machine } from './Machine'
import { compileBody } from './statements'

export function compileSketch(typed: TypedSketch, machine: Machine, sketch: JavaObject): Linker {
  const linker = new Linker(machine, sketch, typed)
  for (const [symbol, body] of typed.bodies) {
    const method = linker.method(symbol)
    method.slots = body.slots
    method.run = compileBody(body, linker)
  }
  return linker
}
