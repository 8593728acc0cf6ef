import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { InputError } from './errors'

/** UTF-8, or the UTF-16 that a byte order mark announces. Anything else is refused, by this name. */
export function decodeText(bytes: Uint8Array<ArrayBuffer>, name = 'The file'): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError(
      `${name} could not be read: it is not UTF-8 text. Save it as UTF-8, or in a spreadsheet as "CSV UTF-8".`,
    )
  }
}

/** The same with U+FFFD for what is not, since a crash may tear a file in the middle of a letter. */
export function decodeLenient(bytes: Uint8Array<ArrayBuffer>): string {
  return legacyHookDecode(bytes)
}
