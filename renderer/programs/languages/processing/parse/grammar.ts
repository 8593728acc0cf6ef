// Runs Lezer's Java grammar on a tab, and explains a syntax error.
import type { SyntaxNode } from '@lezer/common'
import { parser } from '@lezer/java'
import { fail, unsupported } from '../errors'
import { FEATURES, SYNTAX } from '../messages'
import { JavaNode } from './JavaNode'
import { topLevelOf } from './plain-java'
import type { TabText } from './TabText'

const PARSERS = {
  members: parser.configure({ strict: true, top: 'ClassContent' }),
  statements: parser.configure({ strict: true }),
}

type Content = keyof typeof PARSERS

/** Returns the tree, or the offset of the first token that cannot be where it is. */
function attempt(java: string, content: Content): SyntaxNode | number {
  try {
    return PARSERS[content].parse(java).topNode
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    return Number(/\d+/.exec(error.message)?.[0])
  }
}

const parses = (java: string, content: Content): boolean =>
  typeof attempt(java, content) !== 'number'

/** Whether the offset lies in a statement that would be right inside a function. */
function isLooseStatement(java: string, offset: number): boolean {
  const before = java.slice(0, offset)
  const start = Math.max(before.lastIndexOf(';'), before.lastIndexOf('}')) + 1
  const [statement = ''] = /^[^;{]*;/.exec(java.slice(start)) ?? []
  const isControl = /^\s*(if|for|while)\b/.test(java.slice(start))
  return (
    topLevelOf(before).depth === 0 &&
    (isControl || (!!statement && parses(statement, 'statements')))
  )
}

function explain(tab: TabText, content: Content, offset: number): string {
  const { java } = tab.plain
  const rest = java.slice(offset).trimStart()
  if (rest === '') return topLevelOf(java).depth > 0 ? SYNTAX.unclosed : SYNTAX.endsEarly
  if (/\/\*/.test(java.slice(Math.max(0, offset - 1), offset + 2))) return SYNTAX.unclosedComment
  if (/^["'](?:\\.|[^"'\\\n])*(\n|$)/.test(rest)) return SYNTAX.unclosedQuote
  const written = tab.code.slice(java.length - rest.length)
  if (/^[“”‘’]/.test(written)) return SYNTAX.curlyQuote
  if (/^[\s\p{Cf}]/u.test(written)) return SYNTAX.invisible
  if (written.startsWith('#')) return SYNTAX.badColour
  if (content === 'members' && isLooseStatement(java, offset)) return SYNTAX.outsideFunction
  if (/\bvoid\s+[\w$]+\s*$/.test(java.slice(Math.max(0, offset - 200), offset)) && rest[0] === '(')
    return SYNTAX.functionInFunction
  const [token = ''] = /^(?:[\p{L}\p{N}_$]+|\S)/u.exec(written) ?? []
  // What is missing is whatever lets the parser get past this line.
  const missing = [';', ')', ']', ','].find((mark) => {
    const result = attempt(java.slice(0, offset) + mark + java.slice(offset), content)
    return typeof result !== 'number' || tab.locate(result - 1).line > tab.locate(offset).line
  })
  return missing ? SYNTAX.missing(missing, token) : SYNTAX.unexpected(token)
}

/** Returns the tab's top-level declarations or statements. */
export function parseTab(tab: TabText, content: Content): JavaNode[] {
  const { java } = tab.plain
  if (java.includes('"""\n')) unsupported(FEATURES.textBlocks, tab.locate(java.indexOf('"""\n')))
  const result = attempt(java, content)
  if (typeof result !== 'number') return new JavaNode(result, tab).parts
  return fail(explain(tab, content, result), tab.locate(Math.min(result, java.trimEnd().length)))
}
