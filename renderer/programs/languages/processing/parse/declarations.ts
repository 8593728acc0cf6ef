import { unsupported } from '../errors'
import { FEATURES } from '../messages'
import { parseArguments } from './expressions'
import { modifiersOf, parseStatement, parseVariable, parseVariables } from './statements'
import type { ClassSyntax, MemberSyntax, MethodSyntax, VariableSyntax } from './syntax'
import type { JavaNode } from './JavaNode'
import { isType, parseType, withDimensions } from './types'

function parseParameter(node: JavaNode): VariableSyntax {
  if (node.name !== 'SpreadParameter') return parseVariable(node)
  const item = parseVariable(node, node.get('VariableDeclarator'))
  return { ...item, type: { ...item.type, dimensions: item.type.dimensions + 1 } }
}

function parseMethod(node: JavaNode): MethodSyntax {
  const { text: name, at } = node.get('Definition')
  if (node.find('TypeParameters')) unsupported(FEATURES.genericMethods, at)
  const returns = node.parts.find(isType)
  const parameters = node.get('FormalParameters').parts
  return {
    at,
    kind: 'method',
    name,
    modifiers: modifiersOf(node),
    returns: returns && withDimensions(parseType(returns), node),
    parameters: parameters.map(parseParameter),
    isVariadic: parameters.at(-1)?.name === 'SpreadParameter',
    body: (node.find('Block') ?? node.find('ConstructorBody'))?.parts.map(parseStatement),
    end: node.end,
  }
}

function parseClass(node: JavaNode, kind: ClassSyntax['kind']): ClassSyntax {
  const { text: name, at } = node.get('Definition')
  const body = node.part(-1)
  const superclass = node.find('Superclass')
  const interfaces = node.find('SuperInterfaces') ?? node.find('ExtendsInterfaces')
  const members = kind === 'enum' ? body.find('EnumBodyDeclarations') : body
  const typeParameters = node.find('TypeParameters')?.parts ?? []
  if (typeParameters.some((one) => one.find('TypeBound'))) unsupported(FEATURES.typeBounds, at)
  return {
    at,
    kind,
    name,
    modifiers: modifiersOf(node),
    typeParameters: typeParameters.map(({ text }) => text),
    superclass: superclass && parseType(superclass.part(1)),
    interfaces: interfaces?.part(1).parts.map(parseType) ?? [],
    constants: body.all('EnumConstant').map((constant) => {
      if (constant.find('ClassBody')) unsupported(FEATURES.anonymousClasses, constant.at)
      const args = parseArguments(constant)
      return { at: constant.at, name: constant.get('Definition').text, args }
    }),
    members: members?.parts.flatMap(parseMember) ?? [],
  }
}

export function parseMember(node: JavaNode): MemberSyntax[] {
  const { at } = node
  switch (node.name) {
    case 'FieldDeclaration':
    case 'ConstantDeclaration':
      return parseVariables(node).map((variable) => ({ ...variable, kind: 'field' }))
    case 'MethodDeclaration':
    case 'ConstructorDeclaration':
      return [parseMethod(node)]
    case 'ClassDeclaration':
      return [parseClass(node, 'class')]
    case 'InterfaceDeclaration':
      return [parseClass(node, 'interface')]
    case 'EnumDeclaration':
      return [parseClass(node, 'enum')]
    case 'Block':
      return [{ at, kind: 'initializer', isStatic: false, body: parseStatement(node) }]
    case 'StaticInitializer':
      return [{ at, kind: 'initializer', isStatic: true, body: parseStatement(node.part(1)) }]
    default:
      return unsupported(FEATURES.construct(node.text), at)
  }
}
