// Keeps an interpreter's snapshot from one launch to the next. The host stores the file.
import type { SnapshotToStore } from '../core/sandbox-messages'

const DIGEST_BYTES = 32

/** A snapshot suits only the build and the browser engine that made it. */
async function digestOf(
  snapshot: Uint8Array<ArrayBuffer>,
  build: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const content = new Uint8Array(await crypto.subtle.digest('SHA-256', snapshot))
  const text = new TextEncoder().encode([build, navigator.userAgent, content].join())
  return new Uint8Array(await crypto.subtle.digest('SHA-256', text))
}

/** The file is the snapshot, and then its digest. */
async function load(language: string, build: string): Promise<Uint8Array | undefined> {
  const file = await (await fetch(`snapshots/${language}`)).bytes()
  const [snapshot, stored] = [file.subarray(0, -DIGEST_BYTES), file.subarray(-DIGEST_BYTES)]
  return (await digestOf(snapshot, build)).join() === stored.join() ? snapshot : undefined
}

/** Gives the stored snapshot. One that is missing, stale or damaged is made again. */
export async function cachedSnapshot(
  { language, build }: { language: string; build: string },
  make: () => Promise<Uint8Array<ArrayBuffer>>,
  store: (message: SnapshotToStore) => void,
): Promise<Uint8Array> {
  const stored = await load(language, build).catch(() => undefined)
  if (stored) return stored
  const snapshot = await make()
  // A page from a file has no `crypto.subtle` in some browsers, and no host that stores anything.
  const digest = await digestOf(snapshot, build).catch(() => undefined)
  if (digest) store({ language, file: await new Response(new Blob([snapshot, digest])).bytes() })
  return snapshot
}
