import { withArticle } from '../../../core/shape-query'
import type { BuiltIn } from '../evaluator/procedures'
import { Structure, type StructureType, type Value } from '../values'
import { ANY } from './contracts'
import { contract, predicate, primitive, type Contract } from './define'

export const POSN: StructureType = { name: 'posn', fieldNames: ['x', 'y'] }

export function instanceOf(type: StructureType): Contract<Structure> {
  const test = (value: Value): value is Structure =>
    value instanceof Structure && value.type === type
  return contract(withArticle(type.name), test)
}

/** The predicate and the selectors. */
export function structureReaders(type: StructureType): BuiltIn[] {
  const instance = instanceOf(type)
  const selectors = type.fieldNames.map((field, at) =>
    primitive(`${type.name}-${field}`, [instance], (structure) => structure.field(at)),
  )
  return [predicate(`${type.name}?`, instance), ...selectors]
}

/** All that `define-struct` defines. */
export function structureFunctions(type: StructureType): BuiltIn[] {
  const fields = type.fieldNames.map(() => ANY)
  const make = primitive(`make-${type.name}`, fields, (...values) => new Structure(type, values))
  return [make, ...structureReaders(type)]
}
