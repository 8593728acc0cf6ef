// The reader turns text into S-expressions.
import { LimitReached, MissingFeature, ProgramError, RacketError } from '../errors'
import { RACKET_LIMITS } from '../limits'
import { parseNumber } from '../numbers/notation'
import { RacketCharacter, type Value } from '../values'
import { characterNamed, closingQuote, unescape } from './escapes'
import { PASTED } from './source'
import type { Syntax } from './syntax'

export interface ReaderOptions {
  /** 0 is for text that is in no file. */
  readonly firstLine?: number
  /** What was pasted at this position. */
  readonly pastedAt?: (position: number) => Value
  /** The text was written by Racket itself, and may have vectors, byte strings and shared parts. */
  readonly isData?: boolean
}

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' }
const QUOTES: Readonly<Record<string, string>> = {
  "'": 'quote',
  '`': 'quasiquote',
  ',': 'unquote',
  ',@': 'unquote-splicing',
}
const BOOLEANS = /^#(?:(t|T|true)|f|F|false)$/
const SPACE = /\s+/y
const LINE_COMMENT = /;.*/y
const COMMENT_EDGE = /#\||\|#/g
const QUOTE = /,@|['`,]/y
const CHARACTER = /#\\(?:[a-zA-Z][a-zA-Z\d]+|[0-7]{3}|[^])/uy
const WORD_PART = /[^\s()[\]{}"',`;|\\\uFFFC]+|\|[^|]*\||\\[^]/y
const DATA_PREFIX = /#(?:\d+[=#]|(?:hash(?:eq)?)?(?=[("]))/y

export class SyntaxReader {
  /** The text of each comment that has been passed, without its marks. */
  readonly comments: string[] = []
  readonly #text: string
  readonly #options: ReaderOptions
  readonly #shared = new Map<string, Syntax>()
  #position = 0
  #line: number
  #depth = 0

  constructor(text: string, options: ReaderOptions = {}) {
    this.#text = text
    this.#options = options
    this.#line = options.firstLine ?? 1
  }

  get line(): number {
    return this.#line
  }

  get position(): number {
    return this.#position
  }

  readAll(): Syntax[] {
    const forms: Syntax[] = []
    while (this.#skipSpace()) forms.push(this.read())
    return forms
  }

  read(): Syntax {
    if (++this.#depth > RACKET_LIMITS.nesting)
      throw new LimitReached(`Its parentheses nest over ${RACKET_LIMITS.nesting} deep.`, this.#line)
    const syntax = this.#readNext()
    this.#depth--
    return syntax
  }

  /** Passes over this pattern if it comes next, after any space and comments. It must be sticky. */
  skip(pattern: RegExp): string | undefined {
    this.#skipSpace()
    return this.#take(pattern)
  }

  #readNext(): Syntax {
    const next = this.#skipSpace() ?? this.#fail('expected an expression, but the text ends')
    const line = this.#line
    if (next in CLOSERS) return { kind: 'list', items: this.#readItems(next), line }
    if (')]}'.includes(next)) this.#fail(`unexpected \`${next}\``)
    if (next === '"') return { kind: 'literal', value: this.#readString(), line }
    if (next === PASTED) return { kind: 'literal', value: this.#readPasted(), line }
    const quote = QUOTES[this.#take(QUOTE) ?? '']
    if (quote)
      return { kind: 'list', items: [{ kind: 'name', name: quote, line }, this.read()], line }
    const character = this.#take(CHARACTER)
    if (character) {
      const text = characterNamed(character.slice(2))
      const value = new RacketCharacter(text ?? this.#fail(`bad character constant ${character}`))
      return { kind: 'literal', value, line }
    }
    const prefix = this.#options.isData && this.#take(DATA_PREFIX)
    return prefix ? this.#readData(prefix) : this.#readWord()
  }

  #readItems(opener: string): Syntax[] {
    const [line, closer] = [this.#line, CLOSERS[opener]]
    const items: Syntax[] = []
    this.#position++
    for (let next = this.#skipSpace(); next !== closer; next = this.#skipSpace()) {
      if (next === undefined) this.#fail(`expected a \`${closer}\` to close \`${opener}\``, line)
      if (')]}'.includes(next)) {
        const wanted = `\`${closer}\` to close the \`${opener}\` on line ${line}`
        this.#fail(`expected ${wanted}, found instead \`${next}\``)
      }
      items.push(this.read())
    }
    this.#position++
    return items
  }

  #readString(): string {
    const end = closingQuote(this.#text, this.#position + 1)
    if (end < 0) this.#fail('expected a closing `"`')
    const text = unescape(this.#text.slice(this.#position + 1, end), (escape) =>
      this.#fail(`unknown escape sequence \`${escape}\` in string`),
    )
    this.#moveTo(end + 1)
    return text
  }

  #readPasted(): Value {
    const pastedAt = this.#options.pastedAt ?? this.#fail('a pasted picture is missing here')
    try {
      return pastedAt(this.#position++)
    } catch (error) {
      if (error instanceof RacketError) error.line = this.#line
      throw error
    }
  }

  /** A name, a number or a boolean. Bars and backslashes make any character part of a name. */
  #readWord(): Syntax {
    const line = this.#line
    let [written, name] = ['', '']
    for (let part = this.#take(WORD_PART); part; part = this.#take(WORD_PART)) {
      written += part
      name += part[0] === '|' ? part.slice(1, -1) : part.replace(/^\\/, '')
    }
    if (!written) this.#fail(`expected something to close \`${this.#text[this.#position]}\``)
    const number = parseNumber(written, this.#options.isData ? 'inexact' : 'exact')
    if (number !== undefined) return { kind: 'literal', value: number, line }
    const boolean = BOOLEANS.exec(written)
    if (boolean) return { kind: 'literal', value: boolean[1] !== undefined, line }
    if (/^[+-]?\d+\/0+$/.test(written)) this.#fail(`division by zero in \`${written}\``)
    if (written === '.' && !this.#options.isData) this.#fail('illegal use of `.`')
    if (/^#(|[rp]x#?|hash\w*|:.*|&.*)$/.test(written))
      throw new MissingFeature(
        'Tickworld does not read vectors, bytes, patterns or keywords.',
        line,
      )
    if (/^#(?!%)/.test(written)) this.#fail(`bad syntax \`${written.slice(0, 40)}\``)
    return { kind: 'name', name, line }
  }

  /** `#(…)` is a vector, `#"…"` is bytes, `#1=` labels what follows, and `#1#` refers to that. */
  #readData(prefix: string): Syntax {
    const label = prefix.slice(1, -1)
    if (/\d#$/.test(prefix)) return this.#shared.get(label) ?? this.#fail(`no label ${label}`)
    const syntax = this.read()
    if (prefix.endsWith('=')) this.#shared.set(label, syntax)
    else if (syntax.kind === 'list') return { ...syntax, kind: 'vector' }
    return syntax
  }

  /** Passes over space and comments, and returns the next character. */
  #skipSpace(): string | undefined {
    for (;;) {
      this.#take(SPACE)
      const start = this.#position
      if (this.#take(LINE_COMMENT))
        this.comments.push(this.#text.slice(start, this.#position).replace(/^;+/, ''))
      else if (this.#text.startsWith('#|', start)) this.#skipBlockComment()
      else if (this.#text.startsWith('#;', start)) {
        this.#position += 2
        this.read()
        this.comments.push(this.#text.slice(start + 2, this.#position))
      } else return this.#text[start]
    }
  }

  #skipBlockComment(): void {
    COMMENT_EDGE.lastIndex = this.#position
    let depth = 0
    do {
      const [edge] = COMMENT_EDGE.exec(this.#text) ?? this.#fail('end of file in `#|` comment')
      depth += edge === '#|' ? 1 : -1
    } while (depth > 0)
    this.comments.push(this.#text.slice(this.#position + 2, COMMENT_EDGE.lastIndex - 2))
    this.#moveTo(COMMENT_EDGE.lastIndex)
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#position
    const found = pattern.exec(this.#text)?.[0]
    if (found) this.#moveTo(pattern.lastIndex)
    return found
  }

  #moveTo(end: number): void {
    for (; this.#position < end; this.#position++)
      if (this.#line > 0 && this.#text[this.#position] === '\n') this.#line++
  }

  #fail(problem: string, line = this.#line): never {
    throw new ProgramError(`read-syntax: ${problem}`, line)
  }
}
