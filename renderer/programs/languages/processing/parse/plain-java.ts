// Rewrites a tab into Java that Lezer can read. No character moves, so every offset still holds.

const TOKENS = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))/,
    /(?<quoted>"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/,
    /\b(?:import\s+(?:static\s+)?(?<imported>[\w.*]+)|package\s+[\w.]+)\s*;/,
    /\d[\w.]*|#[\da-fA-F]{6}(?:[\da-fA-F]{2})?\b/,
    /(?<nested>\b[A-Z][\w.]*\s*<[\w\s,.?[\]<]{1,200}>(?:[\w\s,.?[\]<]{0,200}>){1,4})/,
    /(?<word>[\p{L}_$][\p{L}\p{N}_$]*)(?=(?<next>\s*(?:\(|\)\s*[-+]))?)/u,
    /(?<stray>[^\0-~])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
)
/** Lezer reserves these for Java's modules and records. */
const ORDINARY =
  /^(to|with|uses|opens?|module|exports|requires|provides|transitive|permits|sealed|non|yield)$/
const CONVERSION = /^(boolean|byte|char|int|float)$/

function rewrite({ 0: token, groups = {} }: RegExpExecArray): string {
  const { comment, quoted, nested, word, next, stray } = groups
  if (quoted) return token.replace(/[{}]/g, 'x')
  if (stray) return '#'.repeat(token.length)
  // Lezer takes the end of `List<List<Dog>>` for a shift, so such a type becomes one long name.
  if (nested)
    return token.split('<').length === token.split('>').length ? 'X'.repeat(token.length) : token
  if (token.startsWith('#')) return '1'.repeat(token.length)
  if (/^\d/.test(token) || (comment && /^\/\*(?![^]*\*\/$)/.test(comment))) return token
  if (!word) return token.replace(/[^\n]/g, ' ')
  // `int(x)` is a call. And because of the capital, Lezer would take `(SIZE) - 1` for a cast.
  const isPlainName = next?.endsWith('(') ? CONVERSION.test(word) : next && /^[A-Z]/.test(word)
  return isPlainName || ORDINARY.test(word) ? 'x'.repeat(word.length) : word.replace(/[^\w$]/g, 'x')
}

export interface PlainJava {
  /** Without comments and imports. */
  readonly java: string
  readonly imports: readonly { readonly name: string; readonly offset: number }[]
}

export function toPlainJava(code: string): PlainJava {
  const imports = []
  let java = ''
  for (const match of code.matchAll(TOKENS)) {
    java += code.slice(java.length, match.index) + rewrite(match)
    if (match.groups?.imported) imports.push({ name: match.groups.imported, offset: match.index })
  }
  return { java: java + code.slice(java.length), imports }
}

/** What stands outside all braces, and how many braces are still open at the end. */
export function topLevelOf(java: string): { text: string; depth: number } {
  let [text, depth] = ['', 0]
  for (const [part] of java.matchAll(/[{}]|[^{}]+/g)) {
    if (part === '}') depth = Math.max(0, depth - 1)
    if (depth === 0) text += part
    if (part === '{') depth++
  }
  return { text, depth }
}

/** A sketch that defines no function is a list of statements. */
export function definesFunctions(java: string): boolean {
  const header =
    /(?<![\w$])(?!else\b|new\b|do\b)[\w$]+[>\]\s]+[\w$]+\s*\([^()]*\)\s*(throws\b[\w\s,.]*)?\{/
  return header.test(topLevelOf(java).text) || /\bextends\s+PApplet\b/.test(java)
}
