import type { TypeSyntax } from './syntax'
import type { JavaNode } from './JavaNode'

export function isType({ name }: JavaNode): boolean {
  return /^(void|var|PrimitiveType|(Scoped)?TypeName|GenericType|ArrayType|AnnotatedType)$/.test(
    name,
  )
}

/** Adds the `[]` that stand among a node's children, as in `int scores[]`. */
export function withDimensions(type: TypeSyntax, node: JavaNode): TypeSyntax {
  return { ...type, dimensions: type.dimensions + node.all('Dimension').length }
}

export function parseType(node: JavaNode): TypeSyntax {
  const { at } = node
  switch (node.name) {
    case 'ArrayType':
      return withDimensions(parseType(node.part(0)), node)
    case 'GenericType':
      return { ...parseType(node.part(0)), args: node.get('TypeArguments').parts.map(parseType) }
    case 'AnnotatedType':
      return parseType(node.part(-1))
    case 'Wildcard':
      return node.find('extends')
        ? { ...parseType(node.part(-1)), isWildcard: true }
        : { at, name: 'Object', dimensions: 0, isWildcard: true }
    default:
      return { at, name: node.text.replace(/\s/g, ''), dimensions: 0 }
  }
}
