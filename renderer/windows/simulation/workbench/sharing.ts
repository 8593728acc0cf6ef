import type { Playback } from '../../../domain/engine/playback'
import { freshScript, type Script } from '../../../domain/engine/run'
import { fitsInFile, writeRunFile } from '../../../domain/engine/run-file'
import { fittingPart } from '../../../domain/engine/scripts'
import { call } from '../../../host/requests'
import { exportInPieces } from '../../../ui/long-export'
import { Store } from '../../../ui/store'
import { confirmSaved } from '../../../ui/toasts'

export const exportingGif = new Store(false)

export function sceneCanvas(): HTMLCanvasElement {
  const canvas = document.querySelector<HTMLCanvasElement>('.scene canvas')
  if (!canvas) throw new Error('The scene is not showing.')
  return canvas
}

async function save({ simulation }: Playback, script: Script): Promise<void> {
  await confirmSaved(call('runs:save', writeRunFile({ simulation, script })))
}

/** Of a run too long for a file, the part up to the present tick is offered. */
async function saveRun(playback: Playback): Promise<void> {
  const { script, tick } = playback.run
  if (fitsInFile(script)) return save(playback, script)
  const part = fittingPart(script, tick)
  if (await call('runs:offerPart', { length: part.length })) await save(playback, part)
}

/** A run that nobody has given an input is handed out as its set-up. */
async function savePage({ simulation, run, replayOf }: Playback): Promise<void> {
  const isSetUp = run.inputs.length === 0 && replayOf === undefined
  const script = isSetUp ? freshScript(run.params, run.seed) : run.script
  await confirmSaved(call('page:save', writeRunFile({ simulation, script })))
}

function exportTrace({ simulation, run: { script } }: Playback): Promise<void> {
  const options = { title: 'Export the ticks', name: `${simulation.id}-${script.seed}.csv` }
  return exportInPieces(options, async function* (signal, onProgress) {
    const { traceCsv } = await import('../../../services/runs/trace-csv')
    yield* traceCsv({ simulation, script }, signal, onProgress)
  })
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
  'save-run': saveRun,
  'save-setup': (playback) => save(playback, freshScript(playback.run.params, playback.run.seed)),
  'save-page': savePage,
  'copy-link': async (playback) => (await import('./links')).copyLink(playback, 'link'),
  'copy-embed': async (playback) => (await import('./links')).copyLink(playback, 'embed'),
  'export-trace': exportTrace,
  'export-png': exportPng,
  'export-gif': exportGif,
} satisfies Record<string, (playback: Playback) => unknown>
