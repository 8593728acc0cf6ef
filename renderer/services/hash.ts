import type { Bytes } from './host'

/** The SHA-256 of some bytes, in hexadecimal. */
export async function hashOf(bytes: Bytes): Promise<string> {
  // A site without HTTPS is not given the native one, which is ten times as fast.
  const hash = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : (await import('@noble/hashes/sha2.js')).sha256(bytes)
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
