// Turns the library's declarations, which are written in Java, into classes for the checker.
import { arrayOf, isPrimitive, libraryType, OBJECT } from '../java/types'
import type { ClassSymbol, ClassType, JavaType } from '../java/types'
import { LIBRARY } from '../library'
import type { LibraryClass, LibraryMembers } from '../library/declarations'

const HEADER = /^(class|interface) (\w+)(?:<(.*?)>)?(?: extends (.*))?$/
const MEMBER = /^((?:static |final |abstract )*)(?:(\S+) )?(\w+)(?:\((.*)\))?$/

function listOf(text = ''): string[] {
  return text.split(', ').flatMap((item) => {
    const [type = '', count = '1'] = item.split('*')
    return type ? Array.from({ length: Number(count) }, () => type) : []
  })
}

function readType(text: string, owner: ClassSymbol): JavaType {
  const [, name = '', args, brackets = ''] = /^(\w+)(?:<(.*)>)?(.*)$/.exec(text) ?? []
  const dimensions = brackets.match(/\[|\.\.\./g)?.length ?? 0
  if (name === 'void' || isPrimitive(name)) return arrayOf(name, dimensions)
  if (owner.typeParameters.includes(name)) return arrayOf({ kind: 'variable', name }, dimensions)
  const types = args?.match(/\w+(<.*>)?/g)?.map((arg) => readType(arg, owner)) ?? []
  return arrayOf({ ...libraryType(name), args: types }, dimensions)
}

function declareMember(owner: ClassSymbol, text: string, value: LibraryMembers[string]): void {
  const [, words = '', returns = 'void', name = '', parameters] = MEMBER.exec(text) ?? []
  const member = { name, owner, modifiers: new Set(words.split(' ')) }
  const type = readType(returns, owner)
  if (typeof value !== 'function') {
    owner.fields.set(name, { ...member, type, hasInitializer: true, constant: value ?? undefined })
    return
  }
  const list = name === 'new' ? owner.constructors : owner.methods
  for (const overload of new Set(parameters?.split(') | (')))
    // A later declaration takes the place of an earlier one.
    list.unshift({
      ...member,
      name: name === 'new' ? owner.name : name,
      returns: name === 'new' ? owner.type : type,
      parameters: listOf(overload).map((parameter) => readType(parameter, owner)),
      isVariadic: overload.endsWith('...'),
      native: value,
      acceptsNull: overload.includes('?'),
    })
}

function declareClass({ header, members, missing = '' }: LibraryClass): ClassSymbol {
  const [, kind, name = '', parameters, supertypes] = HEADER.exec(header) ?? []
  const { symbol } = libraryType(name)
  symbol.kind = kind === 'interface' ? 'interface' : 'class'
  symbol.typeParameters = listOf(parameters)
  const declared = listOf(supertypes).map((one) => readType(one, symbol) as ClassType)
  symbol.supertypes = symbol === OBJECT.symbol ? [] : [...declared, OBJECT]
  symbol.missing = new Set(missing.split(/\s+/))
  for (const [text, value] of Object.entries(members)) declareMember(symbol, text, value)
  return symbol
}

export const LIBRARY_CLASSES = new Map(
  LIBRARY.map((declaration) => {
    const symbol = declareClass(declaration)
    if (declaration.outer) libraryType(declaration.outer).symbol.classes.set(symbol.name, symbol)
    return [symbol.name, { symbol, needsImport: declaration.needsImport }]
  }),
)
