import { fail, unsupported } from '../errors'
import { FEATURES, SYNTAX } from '../messages'
import { parseArguments, parseExpression } from './expressions'
import type { JavaExpression, JavaStatement, SwitchCaseSyntax, VariableSyntax } from './syntax'
import type { JavaNode } from './JavaNode'
import { isType, parseType, withDimensions } from './types'

export function modifiersOf(node: JavaNode): ReadonlySet<string> {
  return new Set(node.find('Modifiers')?.parts.map(({ text }) => text))
}

/** In `int a, b;` the declaration holds the type, and each declarator holds a name. */
export function parseVariable(declaration: JavaNode, declarator = declaration): VariableSyntax {
  const { text: name, at } = declarator.get('Definition')
  const type = parseType(declaration.parts.find(isType) ?? declaration)
  return {
    at,
    name,
    type: withDimensions(type, declarator),
    modifiers: modifiersOf(declaration),
    value: declarator.find('AssignOp') && parseExpression(declarator.part(-1)),
  }
}

export function parseVariables(node: JavaNode): VariableSyntax[] {
  return node.all('VariableDeclarator').map((declarator) => parseVariable(node, declarator))
}

/** An expression that may stand by itself. */
function parseEffect(node: JavaNode): JavaExpression {
  const expression = parseExpression(node)
  const hasEffect = ['assign', 'update', 'call', 'new'].includes(expression.kind)
  return hasEffect ? expression : fail(SYNTAX.notAStatement(node.text), node.at)
}

function asStatement(node: JavaNode): JavaStatement {
  if (node.name === 'LocalVariableDeclaration') return parseStatement(node)
  return { at: node.at, kind: 'expression', expression: parseEffect(node) }
}

/** The body of an `if` or a loop, which may be a lone semicolon. */
function parseBody(node: JavaNode | undefined, parent: JavaNode): JavaStatement {
  if (node?.name === 'LocalVariableDeclaration') fail(SYNTAX.loneDeclaration, node.at)
  return node && node.name !== ';'
    ? parseStatement(node)
    : { at: parent.at, kind: 'block', body: [] }
}

function parseFor(node: JavaNode): JavaStatement {
  const sections: JavaNode[][] = [[]]
  for (const child of node.get('ForSpec').children) {
    if (/^\w/.test(child.name)) sections.at(-1)?.push(child)
    if (child.name === ';' || child.name === 'LocalVariableDeclaration') sections.push([])
  }
  const [start = [], [test] = [], updates = []] = sections
  return {
    at: node.at,
    kind: 'loop',
    start: start.map(asStatement),
    test: test && parseExpression(test),
    testsLast: false,
    updates: updates.map(parseEffect),
    body: parseBody(node.children[2], node),
  }
}

function parseCases(block: JavaNode): SwitchCaseSyntax[] {
  const cases: SwitchCaseSyntax[] = []
  for (const part of block.parts) {
    if (part.name === 'SwitchRule' || (part.name === 'SwitchLabel' && part.find(',')))
      unsupported(FEATURES.switchRules, part.at)
    if (part.name === 'SwitchLabel')
      cases.push({
        at: part.at,
        label: part.find('case') && parseExpression(part.part(1)),
        body: [],
      })
    else (cases.at(-1) ?? fail(SYNTAX.beforeCase, part.at)).body.push(parseStatement(part))
  }
  return cases
}

export function parseStatement(node: JavaNode): JavaStatement {
  const { at, children } = node
  const body = (index: number): JavaStatement => parseBody(children[index], node)
  switch (node.name) {
    case 'Block':
      return { at, kind: 'block', body: node.parts.map(parseStatement) }
    case 'LocalVariableDeclaration':
      return { at, kind: 'variables', variables: parseVariables(node) }
    case 'ExpressionStatement':
      return asStatement(node.part(0))
    case 'IfStatement': {
      const ifFalse = node.find('else') && body(4)
      return { at, kind: 'if', test: parseExpression(node.part(1)), ifTrue: body(2), ifFalse }
    }
    case 'WhileStatement':
    case 'DoStatement': {
      const testsLast = node.name === 'DoStatement'
      const test = parseExpression(node.get('ParenthesizedExpression'))
      const loop = { start: [], test, testsLast, updates: [] }
      return { at, kind: 'loop', ...loop, body: body(testsLast ? 1 : 2) }
    }
    case 'ForStatement':
      return parseFor(node)
    case 'EnhancedForStatement': {
      const header = node.get('ForSpec')
      const items = parseExpression(header.part(-1))
      return { at, kind: 'forEach', variable: parseVariable(header), items, body: body(2) }
    }
    case 'SwitchStatement': {
      const value = parseExpression(node.part(1))
      return { at, kind: 'switch', value, cases: parseCases(node.part(2)) }
    }
    case 'LabeledStatement':
      return { at, kind: 'labelled', label: node.part(0).text, body: body(2) }
    case 'BreakStatement':
      return { at, kind: 'break', label: node.find('Label')?.text }
    case 'ContinueStatement':
      return { at, kind: 'continue', label: node.find('Label')?.text }
    case 'ReturnStatement':
      return { at, kind: 'return', value: node.parts[1] && parseExpression(node.part(1)) }
    case 'ExplicitConstructorInvocation': {
      const which = node.find('super') ? 'super' : 'this'
      return { at, kind: 'construct', which, args: parseArguments(node) }
    }
    case 'TryStatement':
    case 'TryWithResourcesStatement':
    case 'ThrowStatement':
      return unsupported(FEATURES.exceptions, at)
    case 'ClassDeclaration':
    case 'InterfaceDeclaration':
    case 'EnumDeclaration':
      return unsupported(FEATURES.localClasses, at)
    default:
      return unsupported(FEATURES.construct(node.part(0).text), at)
  }
}
