import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { InputError } from './errors'

/**
 * Decodes UTF-8, or UTF-16 with a byte order mark. Anything else throws an error that gives `name`.
 */
export function decodeText(bytes: Uint8Array<ArrayBuffer>, name = 'The file'): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError(
      `${name} could not be read: it is not UTF-8 text. Save it as UTF-8, or in a spreadsheet as "CSV UTF-8".`,
    )
  }
}

/** Decodes bad bytes as U+FFFD, because a crash may cut a file in the middle of a character. */
export function decodeLenient(bytes: Uint8Array<ArrayBuffer>): string {
  return legacyHookDecode(bytes)
}

/** Shows control characters as \x1b and the like, so that a terminal prints them and obeys none. */
export function escapeControls(text: string): string {
  return text.replace(
    /[^\P{Cc}\t\n]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  )
}
