// DrRacket saves a program as WXME when it has more than text. The file describes an editor, which
// is a list of snips: pieces of text, pictures, fractions, and boxes that hold editors of their own.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js'
import { utf8toStringLoose } from '@exodus/bytes/utf8.js'
import { MissingFeature } from '../errors'
import { RACKET_LIMITS, requireWithin } from '../limits'
import { damaged, WxmeItems } from './wxme-items'

/** Something in a program that is not text. */
export type PastedItem =
  | { readonly kind: 'bitmap'; readonly file: Uint8Array; readonly scale: number }
  /** An image that `2htdp/image` made, written as an S-expression. */
  | { readonly kind: 'drawing'; readonly text: string }
  | { readonly kind: 'unknown'; readonly name: string }

export type WxmePiece = string | PastedItem

interface SnipClass {
  readonly name: string
  readonly version: number
}

const SIGNATURE = /^(?:#reader\(lib"read\.ss""wxme"\))?WXME01(\d\d) ##\s+(?:#\|[^]*?\|#)?/
const SIGNATURE_BYTES = 1000
/** These are always present in DrRacket, so their snips do not give their length. */
const BUILT_IN = new Set(['wxtext', 'wxtab', 'wxmedia'])
const OLDEST_VERSION = 8
const NEWEST_VERSION = 11

export function isWxme(file: Uint8Array): boolean {
  return SIGNATURE.test(latin1toString(file.subarray(0, SIGNATURE_BYTES)))
}

export function readWxme(file: Uint8Array): WxmePiece[] {
  const text = latin1toString(file)
  const [signature, digits] = SIGNATURE.exec(text.slice(0, SIGNATURE_BYTES)) ?? damaged()
  const version = Number(digits)
  if (version < OLDEST_VERSION || version > NEWEST_VERSION)
    throw new MissingFeature(`Tickworld cannot read version ${version} of DrRacket’s file format.`)
  return new WxmeReader(new WxmeItems(text, signature.length), version).editor(0)
}

function decodeText(bytes: string): string {
  return utf8toStringLoose(toBytes(bytes))
}

/** An escape such as `\u0100` can put more than a byte in a character. */
export function toBytes(bytes: string): Uint8Array {
  return /[^\0-\xff]/.test(bytes) ? damaged() : latin1fromString(bytes)
}

function commentedOut(pieces: readonly WxmePiece[]): WxmePiece[] {
  const lines = pieces.map((one) => (typeof one === 'string' ? one.replaceAll('\n', '\n; ') : one))
  return ['; ', ...lines, '\n']
}

class WxmeReader {
  readonly #items: WxmeItems
  readonly #version: number
  readonly #snipClasses: readonly SnipClass[]
  readonly #dataClasses: readonly string[]
  readonly #styleLists = new Set<number>()
  #bytesUsed = 0

  constructor(items: WxmeItems, version: number) {
    this.#items = items
    this.#version = version
    this.#snipClasses = items.list(() => {
      const snipClass = { name: items.name(), version: items.number() }
      items.skip(1)
      return snipClass
    })
    this.#dataClasses = items.list(() => items.name())
  }

  editor(depth: number): WxmePiece[] {
    requireWithin(depth, RACKET_LIMITS.nesting, 'Its boxes nest over # deep.')
    const items = this.#items
    this.#skipExtensions()
    this.#skipStyles()
    items.list(() => {
      items.skip(1)
      items.skip(items.number())
    })
    const pieces = items.list(() => this.#snip(depth)).flat()
    this.#skipExtensions()
    return pieces
  }

  #skipExtensions(): void {
    this.#items.list(() => this.#items.skip(this.#items.number()))
  }

  /** Editors can share a list of styles, which is then written only once. */
  #skipStyles(): void {
    const items = this.#items
    const id = items.number()
    if (this.#styleLists.has(id)) return
    this.#styleLists.add(id)
    for (let left = items.number() - 1; left > 0; left--) {
      items.skip(3)
      const isJoin = items.number() !== 0
      items.skip(isJoin ? 1 : this.#version < 11 ? 31 : 35)
    }
  }

  #snip(depth: number): WxmePiece[] {
    const items = this.#items
    const snipClass = this.#snipClasses[items.number()] ?? damaged()
    const length = BUILT_IN.has(snipClass.name) ? undefined : items.number()
    const start = items.count
    const _style = items.number()
    const pieces = this.#content(snipClass, depth)
    if (length === undefined) this.#skipData()
    else items.skip(start + length - items.count)
    return pieces
  }

  #skipData(): void {
    const items = this.#items
    for (let index = items.number(); index !== 0; index = items.number())
      items.skip(this.#dataClasses[index - 1] === 'wxloc' ? 2 : items.number())
  }

  #content({ name, version }: SnipClass, depth: number): WxmePiece[] {
    const items = this.#items
    if (name === 'wxtext' || name === 'wxtab') {
      const _flags = items.number()
      return [decodeText(this.#bytes())]
    }
    if (name === 'wxmedia') {
      items.skip(13 + Math.min(version, 4))
      return commentedOut(this.editor(depth + 1))
    }
    if (name === 'wximage') return [this.#bitmap()]
    if (/comment-snip/.test(name)) return commentedOut(this.editor(depth + 1))
    if (/number-snip|drscheme:number/.test(name)) return [items.name()]
    if (/image-core/.test(name)) return [{ kind: 'drawing', text: decodeText(this.#bytes()) }]
    if (/lambda-snip/.test(name)) return ['λ']
    return /spacer-snip/.test(name) ? [] : [{ kind: 'unknown', name }]
  }

  #bitmap(): PastedItem {
    const items = this.#items
    const fileName = items.name()
    const type = items.number()
    items.skip(5)
    if (fileName || type === 0) return { kind: 'unknown', name: `a link to ${fileName}` }
    let pieces = items.number()
    const scale = type === 4 ? items.number() : 1
    let bytes = ''
    for (; pieces > 0; pieces--) bytes += this.#bytes()
    return { kind: 'bitmap', file: toBytes(bytes), scale }
  }

  /** A small file can refer to the same bytes very many times, so they are counted. */
  #bytes(): string {
    const bytes = this.#items.bytes()
    this.#bytesUsed += bytes.length
    requireWithin(this.#bytesUsed, RACKET_LIMITS.unpackedBytes, 'It unpacks to more than # bytes.')
    return bytes
  }
}
