import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** UTF-8, or the UTF-16 that a byte order mark announces. */
export function textOf(bytes: Uint8Array<ArrayBuffer>): string {
  return legacyHookDecode(bytes)
}
