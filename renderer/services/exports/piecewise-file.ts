import { writeUserFile } from '../files'
import type { Target } from '../host'

/** Safari cannot loop over a stream. */
async function* piecesOf(stream: ReadableStream<string>): AsyncGenerator<string> {
  const reader = stream.getReader()
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read())
      yield piece.value
  } finally {
    reader.cancel().catch(() => {})
  }
}

/** A file that arrives in pieces. It replaces what was in its place only once it is whole. */
export class PiecewiseFile {
  readonly #pieces: WritableStreamDefaultWriter<string>
  readonly #saved: Promise<void>

  constructor(target: Target) {
    const { readable, writable } = new TransformStream<string, string>()
    this.#pieces = writable.getWriter()
    this.#saved = writeUserFile(target, piecesOf(readable))
    // The next call reports a failure.
    this.#saved.catch(() => {})
  }

  /** Waits for the disk, so that pieces do not pile up in memory. */
  write(text: string): Promise<void> {
    return Promise.race([this.#saved, this.#pieces.write(text).catch(() => this.#saved)])
  }

  keep(): Promise<void> {
    this.#pieces.close().catch(() => {})
    return this.#saved
  }

  async discard(): Promise<void> {
    this.#pieces.abort(new Error('the export was cancelled')).catch(() => {})
    await this.#saved.catch(() => {})
  }
}
