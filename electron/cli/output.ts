import { once } from 'node:events'
import { CommanderError } from 'commander'
import { messageOf } from '../../renderer/domain/errors'
import { codeOf } from '../../renderer/services/file-errors'

let diverted: typeof print | undefined

export function printInto(write: typeof print): void {
  diverted = write
}

/** Writes to standard output, or the `--output` file, and waits while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  if (diverted) return diverted(text)
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

/** Says what is worth knowing, and is no mistake. */
export function mention(message: string): void {
  console.error(`tickworld: ${message}`)
}

/** Reports a mistake. The command may go on, and will exit non-zero. */
export function complain(message: string): void {
  console.error(`tickworld: ${message}`)
  process.exitCode = 1
}

/** A reader such as `head` may stop early, which is no mistake. */
export function endQuietlyWhenReaderStops(): void {
  process.stdout.on('error', (error: Error) => {
    if (codeOf(error) !== 'EPIPE') complain(error.message)
    process.exit()
  })
}

/** Reports why a command line ended early, and gives the exit code. */
export function exitCodeAfter(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode
  complain(messageOf(error))
  return 1
}
