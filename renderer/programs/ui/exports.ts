import type { Frame } from '../core/FrameBuffer'
import type { ProgramPlayback } from '../core/ProgramPlayback'
import { call } from '../../host/requests'
import { nextTask } from '../../services/next-task'
import { GifWriter } from '../../stage/workbench/gif-writer'
import { confirmSaved } from '../../ui/toasts'
import { sizeOf } from './scene/layout'

const SHORTEST_MS = 40
/** For a frame on which the program waits, or has ended. */
const STILL_MS = 800
const LONGEST_MS = 120_000

const canvasNow = (): HTMLCanvasElement | null => document.querySelector('.scene canvas')
const NO_WINDOW = 'The program shows no window, so there is no picture to export.'

export async function savePng(): Promise<void> {
  const canvas = canvasNow()
  const blob = canvas && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))
  if (!blob) throw new Error(NO_WINDOW)
  const bytes = new Uint8Array(await blob.arrayBuffer())
  await confirmSaved(call('program:savePicture', { kind: 'png', bytes }))
}

export function saveGif(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  return confirmSaved(call('program:savePicture', { kind: 'gif', bytes }))
}

/** The frames to film, each with how long it shows. Quick ones are left out. */
function shotsOf({ film, now, length }: ProgramPlayback): { frame: Frame; ms: number }[] {
  const shots: { frame: Frame; ms: number }[] = []
  for (let number = film.first; number <= length; number++) {
    const frame = film.at(number)
    if (!frame?.windows.length || frame.startMs < now.startMs - LONGEST_MS) continue
    if (frame.startMs > (shots[0]?.frame.startMs ?? Infinity) + LONGEST_MS) break
    const isStill = Boolean(frame.waits ?? frame.ending)
    const last = shots.at(-1)
    if (last && last.ms < SHORTEST_MS && !isStill) last.ms += frame.ms
    else shots.push({ frame, ms: isStill ? STILL_MS : frame.ms })
  }
  return shots
}

/** Films the scene through the run, and puts the playback back. Undefined if it is cancelled. */
export async function filmOf(
  playback: ProgramPlayback,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { now, playing, film } = playback
  const shots = shotsOf(playback)
  const last = shots.at(-1)
  if (!last) throw new Error(NO_WINDOW)
  const { width, height } = sizeOf(last.frame.windows)
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('There is not enough memory to make the GIF.')
  const gif = new GifWriter()
  try {
    for (const [index, { frame, ms }] of shots.entries()) {
      playback.pauseAt(frame.number)
      onProgress(index / shots.length)
      await nextTask()
      if (signal.aborted) return undefined
      const canvas = canvasNow()
      if (canvas) context.drawImage(canvas, 0, 0, width, height)
      const delay = Math.min(Math.max(ms, SHORTEST_MS), LONGEST_MS)
      gif.add(context.getImageData(0, 0, width, height), delay)
    }
    return gif.finish()
  } finally {
    if (playback.film === film) playback.seek(now.number)
    if (playing) playback.setPlaying(true)
  }
}
