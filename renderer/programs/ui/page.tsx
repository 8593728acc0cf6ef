import type { ReactNode } from 'react'
import * as z from 'zod'
import type { TracingSource } from '../core/ProgramRun'
import { call } from '../../host/requests'
import { offerUndo } from '../../ui/toasts'

const source: TracingSource = {
  start: (request) => call('program:start', request),
  advance: (request) => call('program:advance', request),
  trace: (request) => call('program:trace', request),
}

export async function loadProgramPage(): Promise<{ default: () => ReactNode }> {
  // The content security policy forbids generated code. This must run before any schema is made.
  z.config({ jitless: true })
  const [launch, { ProgramPlayback }, { mergeLayers }] = await Promise.all([
    call('program:getLaunch'),
    import('../core/ProgramPlayback'),
    import('../drawing/ScenePainter'),
  ])
  const playback = new ProgramPlayback(source, launch.seed, {
    merge: mergeLayers(devicePixelRatio),
  })
  playback.onDiscard = (undo) => offerUndo('That replaced what was played.', undo)
  const { witness = launch.moment, location } = launch.verdict ?? {}
  if (witness) playback.showWitness(witness, location)
  else if (launch.recording) {
    const { moment, ...script } = launch.recording
    playback.showMoment({ ...script, seed: launch.seed }, moment)
  } else playback.restart(launch.seed, launch.entry)
  // The sandbox starts while this loads.
  const { ProgramWindow } = await import('./ProgramWindow')
  return { default: () => <ProgramWindow playback={playback} launch={launch} /> }
}
