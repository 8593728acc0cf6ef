import { fail } from '../errors'
import { SYNTAX } from '../messages'
import type { JavaLiteral } from './syntax'
import type { JavaNode } from './JavaNode'

// prettier-ignore
const ESCAPES: Readonly<Record<string, string>> = {
  b: '\b', t: '\t', n: '\n', f: '\f', r: '\r', s: ' ', '"': '"', "'": "'", '\\': '\\',
}

function unquote({ text, at }: JavaNode): string {
  return text
    .slice(1, -1)
    .replace(
      /\\(u+[\da-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|[^])/g,
      (escape: string, code: string) => {
        if (/^u.{4}/.test(code)) return String.fromCharCode(parseInt(code.slice(-4), 16))
        if (/^[0-7]/.test(code)) return String.fromCharCode(parseInt(code, 8))
        return ESCAPES[code] ?? fail(SYNTAX.badEscape(escape), at)
      },
    )
}

/** The smallest int is one further from zero than the largest, so its sign matters. */
function readInteger({ text, at }: JavaNode, isNegated: boolean): JavaLiteral {
  if (text.startsWith('#'))
    return { type: 'int', value: parseInt(text.slice(1).padStart(8, 'F'), 16) | 0 }
  const bits = /l$/i.test(text) ? 64n : 32n
  const digits = text.replace(/_|l$/gi, '')
  if (/^0\d*[89]/.test(digits)) fail(SYNTAX.badOctal(text), at)
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  const end = digits.startsWith('0') ? 1n << bits : (1n << (bits - 1n)) + BigInt(isNegated)
  if (value >= end) fail(SYNTAX.outOfRange(text, bits === 64n ? 'long' : 'int'), at)
  return bits === 64n
    ? { type: 'long', value: BigInt.asIntN(64, value) }
    : { type: 'int', value: Number(value) | 0 }
}

/** Unlike in Java, a decimal without a suffix is a float. */
function readDecimal({ text, at }: JavaNode): JavaLiteral {
  const type = /d$/i.test(text) ? 'double' : 'float'
  const exact = Number(text.replace(/_|[fd]$/gi, ''))
  const value = type === 'float' ? Math.fround(exact) : exact
  if (!Number.isFinite(value) || (value === 0 && exact !== 0))
    fail(SYNTAX.outOfRange(text, type), at)
  return { type, value }
}

export function readLiteral(node: JavaNode, isNegated = false): JavaLiteral | undefined {
  switch (node.name) {
    case 'IntegerLiteral':
      return readInteger(node, isNegated)
    case 'FloatingPointLiteral':
      return readDecimal(node)
    case 'BooleanLiteral':
      return { type: 'boolean', value: node.text === 'true' }
    case 'StringLiteral':
      return { type: 'String', value: unquote(node) }
    case 'CharacterLiteral': {
      const text = unquote(node)
      if (text.length !== 1) fail(SYNTAX.longCharacter(node.text), node.at)
      return { type: 'char', value: text.charCodeAt(0) }
    }
    case 'null':
      return { type: 'null', value: null }
    default:
      return undefined
  }
}
