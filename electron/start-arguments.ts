import { messageOf } from '../renderer/domain/errors'
import type { WindowRoute } from '../renderer/services/host'
import { ownArguments, programWithOpen } from './cli/open'

/** A command line and its working folder. A second instance sends this to the first. */
export interface Invocation {
  readonly args: readonly string[]
  readonly folder: string
}

/** The window to open. After an error it is the launcher, with the message in `problem`. */
export interface RequestedWindow {
  readonly route: WindowRoute
  readonly problem?: string
}

export const LAUNCHER: WindowRoute = { page: 'launcher' }

export function currentInvocation(): Invocation {
  // Run from source, Electron's first plain argument is the app's folder.
  const appFolder = process.argv.findIndex((arg, index) => index > 0 && !arg.startsWith('-'))
  return { args: process.argv.slice(process.defaultApp ? appFolder + 1 : 1), folder: process.cwd() }
}

/** Throws if the command line is invalid. */
export async function requestedWindow({ args, folder }: Invocation): Promise<RequestedWindow> {
  let route = LAUNCHER
  const own = ownArguments(args)
  const program = programWithOpen((requested) => void (route = requested), folder)
  try {
    if (own.length > 0) await program.parseAsync(own, { from: 'user' })
  } catch (error) {
    // Whoever double-clicks a file has no terminal to read a message in.
    if (own[0] !== 'open' || args.includes('open')) throw error
    return { route: LAUNCHER, problem: messageOf(error) }
  }
  return { route }
}
