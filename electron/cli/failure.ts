import { CommanderError } from 'commander'
import { messageOf } from '../../renderer/domain/errors'
import { complain } from './output'

/** Reports why a command line ended early, and gives the exit code. */
export function exitCodeAfter(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode
  complain(messageOf(error))
  return 1
}
