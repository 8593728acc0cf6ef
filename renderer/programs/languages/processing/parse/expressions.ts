import { fail, unsupported } from '../errors'
import { FEATURES, SYNTAX } from '../messages'
import { readLiteral } from './literals'
import type { JavaExpression } from './syntax'
import type { JavaNode } from './JavaNode'
import { parseType, withDimensions } from './types'

export function parseArguments(node: JavaNode): JavaExpression[] {
  return node.find('ArgumentList')?.parts.map(parseExpression) ?? []
}

function parseCall(node: JavaNode): JavaExpression {
  const { text: name, at } = node.get('MethodName')
  const target = node.find('.') && parseExpression(node.part(0))
  return { at, kind: 'call', target, name, args: parseArguments(node) }
}

function parseNew(node: JavaNode): JavaExpression {
  const { at } = node
  if (node.find('ClassBody')) unsupported(FEATURES.anonymousClasses, at)
  if (node.find('.')) unsupported(FEATURES.qualifiedNew, at)
  return { at, kind: 'new', type: parseType(node.part(-2)), args: parseArguments(node) }
}

function parseNewArray(node: JavaNode): JavaExpression {
  const { at } = node
  const type = withDimensions(parseType(node.part(1)), node)
  const dimensions = node.all('Dimension').map(({ parts }) => parts[0])
  const sizes = dimensions.filter((size) => size !== undefined).map(parseExpression)
  const items = node.find('ArrayInitializer')?.parts.map(parseExpression)
  if (items ? sizes.length > 0 : !dimensions[0] || dimensions.slice(sizes.length).some(Boolean))
    fail(SYNTAX.arraySize, at)
  return items ? { at, kind: 'arrayOf', type, items } : { at, kind: 'newArray', type, sizes }
}

function parseUnary(node: JavaNode): JavaExpression {
  const { at } = node
  const operator = node.part(0).text
  const literal = readLiteral(node.part(1), operator === '-')
  const operand = literal ? { at, kind: 'literal' as const, ...literal } : undefined
  return { at, kind: 'unary', operator, operand: operand ?? parseExpression(node.part(1)) }
}

function parseUpdate(node: JavaNode): JavaExpression {
  const isPostfix = node.part(1).name === 'UpdateOp'
  const operator = node.get('UpdateOp').text === '++' ? '+' : '-'
  const { at } = node
  const target = parseExpression(node.part(isPostfix ? 0 : 1))
  return { at, kind: 'update', operator, target, isPostfix }
}

export function parseExpression(node: JavaNode): JavaExpression {
  const { at } = node
  const operand = (index: number): JavaExpression => parseExpression(node.part(index))
  const literal = readLiteral(node)
  if (literal) return { at, kind: 'literal', ...literal }
  switch (node.name) {
    case 'Identifier':
      return { at, kind: 'name', name: node.text }
    case 'this':
    case 'super':
      return { at, kind: node.name }
    case 'ParenthesizedExpression':
      return operand(0)
    case 'FieldAccess': {
      const field = node.part(-1)
      if (field.name === 'this') return { at, kind: 'this', qualifier: node.part(0).text }
      return { at: field.at, kind: 'field', target: operand(0), name: field.text }
    }
    case 'ArrayAccess':
      return { at, kind: 'element', array: operand(0), index: operand(1) }
    case 'MethodInvocation':
      return parseCall(node)
    case 'ObjectCreationExpression':
      return parseNew(node)
    case 'ArrayCreationExpression':
      return parseNewArray(node)
    case 'ArrayInitializer':
      return { at, kind: 'arrayOf', items: node.parts.map(parseExpression) }
    case 'UnaryExpression':
      return parseUnary(node)
    case 'UpdateExpression':
      return parseUpdate(node)
    case 'BinaryExpression': {
      const operator = node.part(1).text
      return { at, kind: 'binary', operator, left: operand(0), right: operand(2) }
    }
    case 'InstanceofExpression':
      if (node.find('TypePattern')) unsupported(FEATURES.construct(node.text), at)
      return { at, kind: 'instanceof', value: operand(0), type: parseType(node.part(2)) }
    case 'AssignmentExpression': {
      const operator = node.part(1).text.slice(0, -1)
      return { at, kind: 'assign', operator, target: operand(0), value: operand(2) }
    }
    case 'TernaryExpression':
      return { at, kind: 'conditional', test: operand(0), ifTrue: operand(2), ifFalse: operand(-1) }
    case 'CastExpression':
      return { at, kind: 'cast', type: parseType(node.part(0)), value: operand(-1) }
    case 'LambdaExpression':
    case 'MethodReference':
      return unsupported(FEATURES.lambdas, at)
    default:
      return unsupported(FEATURES.construct(node.text), at)
  }
}
