import { writeUserFile } from '../files'
import type { WritableFile } from '../host'

/** Safari cannot loop over a stream. */
async function* chunksOf(stream: ReadableStream<string>): AsyncGenerator<string> {
  const reader = stream.getReader()
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read())
      yield chunk.value
  } finally {
    reader.cancel().catch(() => {})
  }
}

/** A file that arrives in chunks. It replaces the old file only once it is complete. */
export class ChunkedFile {
  readonly #writer: WritableStreamDefaultWriter<string>
  readonly #saved: Promise<void>

  constructor(target: WritableFile) {
    const { readable, writable } = new TransformStream<string, string>()
    this.#writer = writable.getWriter()
    this.#saved = writeUserFile(target, chunksOf(readable))
    // The next call reports a failure.
    this.#saved.catch(() => {})
  }

  /** Waits for the disk, so that chunks do not pile up in memory. */
  write(text: string): Promise<void> {
    return Promise.race([this.#saved, this.#writer.write(text).catch(() => this.#saved)])
  }

  keep(): Promise<void> {
    this.#writer.close().catch(() => {})
    return this.#saved
  }

  async discard(): Promise<void> {
    this.#writer.abort(new Error('the export was cancelled')).catch(() => {})
    await this.#saved.catch(() => {})
  }
}
