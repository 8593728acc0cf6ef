import type { SourceLocation } from '../../../core/messages'
import { fail } from '../errors'
import { haveSameSignature, implementationOf, isSubtype, memberType } from '../java/subtypes'
import { signatureOf, type ClassSymbol, type MethodSymbol } from '../java/types'
import { TYPES } from '../messages'

function mayOverride(method: MethodSymbol, inherited: MethodSymbol): boolean {
  const returns = memberType(inherited.returns, inherited.owner, method.owner.type)
  return (
    !inherited.modifiers.has('final') &&
    inherited.modifiers.has('static') === method.modifiers.has('static') &&
    (typeof returns === 'string' ? returns === method.returns : isSubtype(method.returns, returns))
  )
}

/** A class must fit what it inherits, and implement what is abstract there. */
export function checkInheritance(symbol: ClassSymbol, at: SourceLocation): void {
  const all = symbol.ancestors.flatMap(({ methods }) => methods)
  for (const method of symbol.methods)
    for (const inherited of all) {
      if (!haveSameSignature(method, inherited, symbol.type) || inherited.owner === symbol) continue
      if (inherited.modifiers.has('private') || mayOverride(method, inherited)) continue
      const owner = inherited.owner.name.replace('PApplet', 'Processing')
      fail(TYPES.badOverride(signatureOf(method), owner), method.at)
    }
  if (symbol.kind === 'interface' || symbol.modifiers.has('abstract')) return
  const lacking = all.find((one) => one.modifiers.has('abstract') && !implementationOf(symbol, one))
  if (lacking) fail(TYPES.notImplemented(symbol.name, signatureOf(lacking)), at)
}
