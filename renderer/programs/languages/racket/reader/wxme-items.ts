// The lower layer of DrRacket's WXME format: a sequence of items, each a number or some bytes.
import { ProgramError } from '../errors'
import { closingQuote, unescape } from './escapes'

const SPACE = /[ \t\r\n]*/y
const NUMBER = /[^ \t\r\n()#]+/y

export function damaged(): never {
  throw new ProgramError('This file is in DrRacket’s format with pictures, and it is damaged.')
}

/** Bytes are held in strings, one in each character. */
export class WxmeItems {
  /** How many have been read. A snip gives its length as such a count. */
  count = 0
  readonly #text: string
  readonly #earlierBytes = new Map<number, string>()
  #position: number

  constructor(text: string, start: number) {
    this.#text = text
    this.#position = start
  }

  number(): number {
    const item = this.#next()
    return typeof item === 'number' ? item : damaged()
  }

  /** Bytes follow their length. In their place can stand the id of the same bytes, seen earlier. */
  bytes(): string {
    const length = this.number()
    const item = this.#next()
    const bytes = typeof item === 'number' ? this.#earlierBytes.get(item) : item
    return bytes?.length === length ? bytes : damaged()
  }

  /** Bytes that end with a zero. */
  name(): string {
    return this.bytes().slice(0, -1)
  }

  skip(count: number): void {
    for (let left = count; left > 0; left--) this.#next()
  }

  /** Reads a count, and then that many of something. */
  list<Item>(readOne: () => Item): Item[] {
    const items: Item[] = []
    for (let left = this.number(); left > 0; left--) items.push(readOne())
    return items
  }

  #next(): number | string {
    this.count++
    const next = this.#skipSpace()
    if (next === '#') return this.#quotedBytes()
    return next === '(' ? this.#longBytes() : this.#plainNumber()
  }

  #plainNumber(): number {
    NUMBER.lastIndex = this.#position
    const [text] = NUMBER.exec(this.#text) ?? damaged()
    this.#position = NUMBER.lastIndex
    return Number(text)
  }

  #quotedBytes(): string {
    const start = this.#position + 2
    const end = closingQuote(this.#text, start)
    if (this.#text[start - 1] !== '"' || end < 0) damaged()
    this.#position = end + 1
    return unescape(this.#text.slice(start, end), damaged)
  }

  /** In parentheses: from version 9 an id, and then quoted pieces or, from version 10, raw bytes. */
  #longBytes(): string {
    this.#position++
    const id = this.#skipSpace() === '#' ? undefined : this.#plainNumber()
    let bytes = this.#skipSpace() === '#' ? '' : this.#rawBytes()
    while (this.#skipSpace() === '#') bytes += this.#quotedBytes()
    if (this.#text[this.#position++] !== ')') damaged()
    if (id !== undefined) this.#earlierBytes.set(id, bytes)
    return bytes
  }

  #rawBytes(): string {
    const length = this.#plainNumber()
    if (!Number.isInteger(length) || length < 0) damaged()
    const start = this.#position + 1
    this.#position = start + length
    return this.#text.slice(start, this.#position)
  }

  #skipSpace(): string {
    SPACE.lastIndex = this.#position
    if (SPACE.test(this.#text)) this.#position = SPACE.lastIndex
    return this.#text[this.#position] ?? damaged()
  }
}
