import { once } from 'node:events'
import { CommanderError } from 'commander'
import { messageOf } from '../../renderer/domain/errors'
import { escapeControls } from '../../renderer/domain/text'
import { codeOf } from '../../renderer/services/file-errors'

let redirected: typeof print | undefined

export function redirectOutput(write: typeof print): void {
  redirected = write
}

/** Writes to standard output, or the `--output` file, and waits while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  if (redirected) return redirected(text)
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

/** Writes to standard error, without changing the exit code. */
export function printNote(message: string): void {
  console.error(`tickworld: ${escapeControls(message)}`)
}

/** Reports an error. The command may go on, and will exit non-zero. */
export function printError(message: string): void {
  printNote(message)
  process.exitCode = 1
}

/** A reader such as `head` may stop early, which is not an error. */
export function exitOnBrokenPipe(): void {
  process.stdout.on('error', (error: Error) => {
    if (codeOf(error) !== 'EPIPE') printError(error.message)
    process.exit()
  })
}

/** Reports why a command line ended early, and gives the exit code. */
export function exitCodeAfter(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode
  printError(messageOf(error))
  return 1
}
