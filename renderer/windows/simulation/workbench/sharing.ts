import type { Playback } from '../../../domain/engine/playback'
import { freshScript, type Script } from '../../../domain/engine/run'
import { writeRunFile } from '../../../domain/engine/run-file'
import { call } from '../../../host/requests'
import { Store } from '../../../ui/store'
import { confirmSaved } from '../../../ui/toasts'

export const exportingGif = new Store(false)

export function sceneCanvas(): HTMLCanvasElement {
  const canvas = document.querySelector<HTMLCanvasElement>('.scene canvas')
  if (!canvas) throw new Error('The scene is not showing.')
  return canvas
}

function textOf({ simulation, run }: Playback, script: Script = run.script): string {
  return writeRunFile({ simulation, script })
}

async function exportPng(): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => sceneCanvas().toBlob(resolve))
  if (!blob) throw new Error('The scene could not be made into a picture.')
  await confirmSaved(
    call('runs:savePicture', { kind: 'png', bytes: new Uint8Array(await blob.arrayBuffer()) }),
  )
}

function exportGif(playback: Playback): void {
  if (playback.inRealTime) throw new Error('Finish the trial first.')
  if (playback.run.length === 0)
    throw new Error('Nothing has been played yet, so there is nothing to animate.')
  exportingGif.set(true)
}

/** The ways a run leaves the window, by the menu's command names. */
export const SHARING = {
  'save-run': (playback) => confirmSaved(call('runs:save', textOf(playback))),
  'save-setup': (playback) =>
    confirmSaved(
      call('runs:save', textOf(playback, freshScript(playback.run.params, playback.run.seed))),
    ),
  'export-trace': (playback) => confirmSaved(call('runs:saveTrace', textOf(playback))),
  'export-png': exportPng,
  'export-gif': exportGif,
} satisfies Record<string, (playback: Playback) => unknown>
