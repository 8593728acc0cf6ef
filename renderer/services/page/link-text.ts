// A link's text: its parts, its checksum, and what other programs do to it on its way.
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { InputError } from '../../domain/errors'
import { headerOf, migrate, type FileFormat } from '../../domain/versioned'

/** Version 2 adds the checksum, and has the same values as version 1. */
const LINK_FORMAT: FileFormat = { noun: 'link', migrations: [(older) => older] }

/** Mail programs and course sites cut longer addresses. Twice as much is still read. */
export const LINK_LIMITS = { written: 2000, read: 4000 }

export const CUT_SHORT = 'It is cut short or damaged. Ask for it again.'

/** The start of a copied link, such as `v2/`, or as much of it as a cut has left. */
const VERSION = /^v(\d*)(?:\/|$)/i
const CHECK = /^[\da-f]{8}/i

/** Names that mail programs, social networks and course sites add to an address. */
const TRACKING =
  /^((utm|mc|mtm|pk|hsa|vero|oly|gad)_\w*|\w*clid|_\w*|[gw]braid|igsh(id)?|mkt_tok|mibextid|srsltid|trk|ref|source|usp|authuser|module_item_id|forcedownload|wrap)$/

type Pair = [name: string, value: string]

interface LinkParts {
  /** A simulation or a screen. It is empty if the link names none. */
  readonly name: string
  /** The names are in lower case. */
  readonly values: Readonly<Record<string, string | undefined>>
  /** It was copied whole, and its values were edited or damaged afterwards. */
  readonly isChanged: boolean
}

/** Eight hexadecimal digits that change if any of these texts does. */
export function checksumOf(texts: readonly string[]): string {
  return bytesToHex(sha256(utf8ToBytes(texts.join('&')))).slice(0, 8)
}

/** Some sites sort an address's values, so their order does not count. */
function linkChecksumOf(name: string, pairs: readonly Pair[]): string {
  const values = pairs.map(([key, value]) => `${key.toLowerCase()}=${value}`)
  return checksumOf([name.toLowerCase(), ...values.toSorted()])
}

/**
 * The version comes first and the checksum last. A truncated link therefore has a version but no
 * checksum, and cannot be taken for a typed link.
 */
export function joinLink(name: string, pairs: readonly Pair[]): string {
  const query = new URLSearchParams([...pairs, ['check', linkChecksumOf(name, pairs)]])
  return `v${headerOf(LINK_FORMAT).version}/${name}?${query.toString().replaceAll('%2C', ',')}`
}

/** Undoes escaping for an address or for HTML, even if it was applied several times. */
function unescaped(text: string): string {
  // Only a link that was escaped as a whole has escapes before its first value.
  if (/^[^=]*%(25)*(2F|3D|3F)/i.test(text))
    return unescaped(text.replace(/%[0-7][\da-f]/gi, (code) => decodeURIComponent(code)))
  return text.replace(/&(?:(?:amp|#0*38|#x26)(?:;|%3B))+/gi, '&')
}

/**
 * Takes apart what follows the `#`. Throws an InputError if it is too long, cut short or too new.
 * What follows the checksum was added on the way, and is dropped unless `isKnown` says that it has a meaning.
 */
export function splitLink(
  text: string,
  isKnown: (name: string, key: string) => boolean = () => false,
): LinkParts {
  if (text.length > LINK_LIMITS.read)
    throw new InputError(`It is longer than the limit of ${LINK_LIMITS.read} characters.`)
  // Tracking may have been added after a second `?` or `#`, or in place of the name.
  const whole = unescaped(text).replace(/(?:^|[?#])(?=(\w+)=)/g, (mark, key: string) =>
    TRACKING.test(key.toLowerCase()) ? '&' : mark,
  )
  const [head = ''] = whole.split(/[?&]/)
  const pairs = [...new URLSearchParams(whole.slice(head.length + 1))]
    .map(([key, value]): Pair => [key.toLowerCase(), value])
    .filter(([key]) => !TRACKING.test(key))
  const { v = '1', check = '', ...values } = Object.fromEntries(pairs)
  const name = head.replace(VERSION, '')
  const version = VERSION.exec(head)?.[1] ?? v
  if (version === '') throw new InputError(CUT_SHORT)
  migrate(LINK_FORMAT, { version: Number(version) })
  if (version === '1') return { name, values, isChanged: false }

  // A sentence's full stop or bracket is often taken for the end of the link.
  const expected = CHECK.exec(check)?.[0].toLowerCase()
  if (!expected) throw new InputError(CUT_SHORT)
  const afterCheck = pairs.slice(pairs.findIndex(([key]) => key === 'check') + 1)
  const added = afterCheck.map(([key]) => key).filter((key) => !isKnown(name, key))
  const own = Object.entries(values).filter(([key]) => !added.includes(key))
  return {
    name,
    values: Object.fromEntries(own),
    isChanged: linkChecksumOf(name, own) !== expected,
  }
}
