import type { Playback } from '../../../domain/engine/playback'
import { nextTask } from '../../../services/next-task'
import { GifWriter } from '../../../workbench/gif-writer'
import { sceneCanvas } from './sharing'

const FRAME_MS = 50
const LAST_FRAME_MS = 1500
const LONGEST_SECONDS = 120

/** Films the scene through the run, and puts the playback back. Undefined if it is cancelled. */
export async function film(
  playback: Playback,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { run, simulation, playing } = playback
  const { tick, length, params } = run
  const perSecond = simulation.ticksPerSecond(params)
  const first = Math.max(0, tick - LONGEST_SECONDS * perSecond)
  const last = Math.min(length, first + LONGEST_SECONDS * perSecond)
  const frames = Math.ceil(((last - first) * 1000) / perSecond / FRAME_MS)
  const { width } = simulation.size(params)
  // The canvas may hold an explanation under the scene.
  const height = Number(sceneCanvas().closest<HTMLElement>('.scene')?.dataset.height)
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('There is not enough memory to make the GIF.')
  context.imageSmoothingQuality = 'high'
  const gif = new GifWriter()

  try {
    for (let frame = 0; frame <= frames; frame++) {
      playback.pauseAt(Math.min(last, first + Math.round((frame * FRAME_MS * perSecond) / 1000)))
      onProgress(frame / frames)
      await nextTask()
      if (signal.aborted) return undefined
      context.drawImage(sceneCanvas(), 0, 0, width, height)
      gif.add(
        context.getImageData(0, 0, width, height),
        frame === frames ? LAST_FRAME_MS : FRAME_MS,
      )
    }
    return gif.finish()
  } finally {
    playback.seek(tick)
    if (!playback.isAtEnd) playback.setPlaying(playing || !playback.inspected)
  }
}
