import type { Language } from '../core/language'
import type { FrameSource } from '../core/ProgramRun'
import type { ProgramFiles } from './program-host'
import { encodeStart, type Sandbox } from './Sandbox'

/** Plays one program in a sandbox. Each start gets a new worker. */
export function frameSourceOf(
  sandbox: Pick<Sandbox, 'restart' | 'ask'>,
  language: Language,
  main: string,
  files: ProgramFiles,
): FrameSource {
  return {
    async start(request) {
      await sandbox.restart(language)
      return sandbox.ask(encodeStart({ ...request, main }, files))
    },
    advance: (request) => sandbox.ask(JSON.stringify(request)),
  }
}
