import type { SourceLocation } from '../../../core/messages'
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

/** Reads a name, or a nested generic type that Lezer was given as one. The next token is the last. */
function readType(tokens: string[], at: SourceLocation): TypeSyntax {
  const takes = (token: string): boolean => tokens.at(-1) === token && !!tokens.pop()
  if (takes('?')) {
    const bound = takes('extends') || takes('super') ? readType(tokens, at) : undefined
    return { at, name: 'Object', dimensions: 0, ...bound, isWildcard: true }
  }
  const name = tokens.pop() ?? ''
  const args = []
  if (takes('<')) while (tokens.length > 0 && !takes('>')) args.push(readType(tokens, at))
  let dimensions = 0
  while (takes('[')) dimensions++
  return { at, name, args, dimensions }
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
      return readType(node.text.match(/[^\s,<>[\]]+|[<>[]/g)?.reverse() ?? [], at)
  }
}
