import type { ReactNode } from 'react'
import * as z from 'zod'
import type { Runner } from '../core/ProgramRun'
import { call } from '../../host/requests'
import { offerUndo } from '../../ui/toasts'

const runner: Runner = {
  start: (request) => call('program:start', request),
  advance: (request) => call('program:advance', request),
}

export async function loadProgramPage(): Promise<{ default: () => ReactNode }> {
  // The content security policy forbids generated code. This must run before any schema is made.
  z.config({ jitless: true })
  const [launch, { ProgramPlayback }] = await Promise.all([
    call('program:getLaunch'),
    import('../core/ProgramPlayback'),
  ])
  const playback = new ProgramPlayback(runner, launch.seed)
  playback.onDrop = (undo) => offerUndo('That replaced what was played.', undo)
  const { moment, place } = launch.verdict ?? {}
  if (moment) playback.showMoment(moment, place)
  else playback.restart(launch.seed)
  // Python is starting meanwhile.
  const { ProgramWindow } = await import('./ProgramWindow')
  return { default: () => <ProgramWindow playback={playback} launch={launch} /> }
}
