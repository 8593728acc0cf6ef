import { tooLarge } from '../renderer/services/file-errors'
import type { WritableData, ReadableFile } from '../renderer/services/host'

/** A download may begin well after its click. */
const REVOKE_AFTER_MS = 60_000

export function readableFileOf(file: File): ReadableFile {
  return {
    name: file.name,
    async read(maxBytes) {
      if (file.size > maxBytes) throw tooLarge(maxBytes)
      return new Uint8Array(await file.arrayBuffer())
    },
  }
}

/** It offers every file: an iPad greys out the kinds that it does not know, such as runs. */
export function chooseFiles(multiple = false): Promise<ReadableFile[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple,
    hidden: true,
  })
  document.body.append(input)
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])].map(readableFileOf))
      input.remove()
    }
    input.click()
  })
}

export async function blobOf(content: WritableData): Promise<Blob> {
  if (typeof content === 'string') return new Blob([content])
  if (content instanceof Uint8Array) return new Blob([content.slice()])
  // As blobs, the chunks of a long export can go to the browser's disk.
  const pieces: Blob[] = []
  for await (const text of content) pieces.push(new Blob([text]))
  return new Blob(pieces)
}

export async function download(name: string, content: WritableData): Promise<void> {
  // Under any other type, a browser may add an ending of its own to the name.
  const file = new Blob([await blobOf(content)], { type: 'application/octet-stream' })
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS)
}
