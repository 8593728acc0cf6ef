import { messageOf } from '../renderer/domain/errors'
import { ownArguments, programWithOpen } from './cli/open'
import type { SceneRequest } from './scene/scene-windows'

/** How the app was started. A second start hands this to the first. */
export interface Start {
  readonly args: readonly string[]
  readonly folder: string
}

/** What a start asks for. With neither, it is the launcher. */
export interface Wish {
  readonly request?: SceneRequest
  readonly problem?: string
}

export function thisStart(): Start {
  // Run from source, Electron's first plain argument is the app's folder.
  const appFolder = process.argv.findIndex((arg, index) => index > 0 && !arg.startsWith('-'))
  return { args: process.argv.slice(process.defaultApp ? appFolder + 1 : 1), folder: process.cwd() }
}

/** Throws where a command line is wrong. */
export async function understand({ args, folder }: Start): Promise<Wish> {
  let request: SceneRequest | undefined
  const own = ownArguments(args)
  const program = programWithOpen((asked) => void (request = asked), folder)
  try {
    if (own.length > 0) await program.parseAsync(own, { from: 'user' })
  } catch (error) {
    // Whoever double-clicks a file has no terminal to read a message in.
    if (own[0] !== 'open' || args.includes('open')) throw error
    return { problem: messageOf(error) }
  }
  return { request }
}
