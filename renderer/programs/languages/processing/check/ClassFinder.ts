import type { SourceLocation } from '../../../core/messages'
import { fail, unsupported } from '../errors'
import { arrayOf, isPrimitive, type ClassSymbol, type JavaType } from '../java/types'
import { MISSING_CLASSES } from '../library/missing'
import { FEATURES, NAMES, TYPES } from '../messages'
import type { SketchSyntax, TypeSyntax } from '../parse/syntax'
import { LIBRARY_CLASSES } from './library-symbols'
import { suggest } from './suggestions'

const PACKAGE = /^(java|processing)(\.[a-z]\w*)+\./
const BUILT_IN_PACKAGE = /^(javax?|processing\.(core|data|event|opengl))\./

/** Finds the class or the type that a name stands for. */
export class ClassFinder {
  readonly #imports: readonly string[]

  constructor(imports: SketchSyntax['imports']) {
    this.#imports = imports.map(({ name }) => name)
    const library = imports.find(({ name }) => !BUILT_IN_PACKAGE.test(name))
    if (library) unsupported(FEATURES.library(library.name.replace(/\.\*$/, '')), library.at)
  }

  find(name: string, from: ClassSymbol): ClassSymbol | undefined {
    const [first = '', ...rest] = name.replace(PACKAGE, '').split('.')
    const found = this.#findOwn(first, from) ?? this.#findInLibrary(first, PACKAGE.test(name))
    return rest.reduce((outer, inner) => outer?.classes.get(inner), found)
  }

  /** A name that is not found may still exist in Processing. */
  rejectIfMissing(name: string, at: SourceLocation): void {
    const isImported = this.#imports.some(
      (one) => one.endsWith(`.${name}`) || (/^java.*\*$/.test(one) && /^[A-Z][a-z]/.test(name)),
    )
    if (isImported || MISSING_CLASSES.has(name) || /^(javax?|processing)\b/.test(name))
      unsupported(FEATURES.construct(name), at)
  }

  resolve(syntax: TypeSyntax, from: ClassSymbol): JavaType {
    return arrayOf(this.#resolveName(syntax, from), syntax.dimensions)
  }

  #resolveName({ name, args = [], at }: TypeSyntax, from: ClassSymbol): JavaType {
    if (name === 'color') return 'int'
    if (name === 'void' || isPrimitive(name)) return name
    for (let around: ClassSymbol | undefined = from; around; around = around.outer)
      if (around.typeParameters.includes(name)) return { kind: 'variable', name }
    const symbol = this.find(name, from) ?? this.#reject(name, from, at)
    const types = args.map((arg) => this.resolve(arg, from))
    if (types.some((type) => typeof type === 'string')) fail(TYPES.primitiveArgument, at)
    if (types.length > 0 && types.length !== symbol.typeParameters.length)
      fail(TYPES.typeArguments(symbol.name, symbol.typeParameters.length), at)
    return { kind: 'class', symbol, args: types, hasWildcard: args.some((arg) => arg.isWildcard) }
  }

  #reject(name: string, from: ClassSymbol, at: SourceLocation): never {
    this.rejectIfMissing(name, at)
    if (LIBRARY_CLASSES.has(name)) fail(NAMES.needsImport(name), at)
    const known = [...(from.outer ?? from).classes.keys(), ...LIBRARY_CLASSES.keys()]
    return fail(NAMES.unknownClass(name) + suggest(name, ['int', 'float', 'color', ...known]), at)
  }

  #findOwn(name: string, from: ClassSymbol | undefined): ClassSymbol | undefined {
    if (!from || from.name === name) return from
    const inherited = from.ancestors.find(({ classes }) => classes.has(name))
    return inherited?.classes.get(name) ?? this.#findOwn(name, from.outer)
  }

  #findInLibrary(name: string, isQualified: boolean): ClassSymbol | undefined {
    const { symbol, needsImport } = LIBRARY_CLASSES.get(name) ?? {}
    const isImported = this.#imports.some(
      (one) => one === 'java.util.*' || one.endsWith(`.${name}`),
    )
    return !needsImport || isImported || isQualified ? symbol : undefined
  }
}
