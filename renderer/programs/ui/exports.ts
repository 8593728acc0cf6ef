import type { ProgramFrame } from '../core/FrameBuffer'
import type { ProgramPlayback } from '../core/ProgramPlayback'
import { call } from '../../host/requests'
import { nextTask } from '../../services/next-task'
import { GifWriter } from '../../workbench/gif-writer'
import { confirmSaved } from '../../ui/toasts'
import { sizeOf } from '../core/window-layout'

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

/** The GIF's frames with their durations. Very short ones are merged. */
function gifFramesOf({
  buffer,
  now,
  length,
}: ProgramPlayback): { frame: ProgramFrame; ms: number }[] {
  const gifFrames: { frame: ProgramFrame; ms: number }[] = []
  for (let number = buffer.first; number <= length; number++) {
    const frame = buffer.at(number)
    if (!frame?.windows.length || frame.startMs < now.startMs - LONGEST_MS) continue
    if (frame.startMs > (gifFrames[0]?.frame.startMs ?? Infinity) + LONGEST_MS) break
    const isStill = Boolean(frame.waitingFor ?? frame.end)
    const last = gifFrames.at(-1)
    if (last && last.ms < SHORTEST_MS && !isStill) last.ms += frame.ms
    else gifFrames.push({ frame, ms: isStill ? STILL_MS : frame.ms })
  }
  return gifFrames
}

/** Records the run, and then restores the playback. Returns nothing if it is cancelled. */
export async function recordGif(
  playback: ProgramPlayback,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { now, playing, buffer } = playback
  const gifFrames = gifFramesOf(playback)
  const last = gifFrames.at(-1)
  if (!last) throw new Error(NO_WINDOW)
  const { width, height } = sizeOf(last.frame.windows)
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('There is not enough memory to make the GIF.')
  const gif = new GifWriter()
  try {
    for (const [index, { frame, ms }] of gifFrames.entries()) {
      playback.pauseAt(frame.number)
      onProgress(index / gifFrames.length)
      await nextTask()
      if (signal.aborted) return undefined
      const canvas = canvasNow()
      if (canvas) context.drawImage(canvas, 0, 0, width, height)
      const delay = Math.min(Math.max(ms, SHORTEST_MS), LONGEST_MS)
      gif.add(context.getImageData(0, 0, width, height), delay)
    }
    return gif.finish()
  } finally {
    if (playback.buffer === buffer) playback.seek(now.number)
    if (playing) playback.setPlaying(true)
  }
}
