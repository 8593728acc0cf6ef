import { once } from 'node:events'
import { csvLines, type Cell } from '../../renderer/domain/csv'
import { codeOf } from '../file-errors'

/** Writes to standard output, and waits while a slow reader catches up. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

export function printRows(rows: readonly (readonly Cell[])[]): Promise<void> {
  return print(csvLines(rows))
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
