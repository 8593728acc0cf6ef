// Paints a run in the sandbox's page, for a host that has no canvas of its own.
import { fromUint8Array } from 'js-base64'
import { FrameBuffer, type ProgramFrame } from '../core/FrameBuffer'
import { sizeOf } from '../core/window-layout'
import { newContext } from '../drawing/context'
import { paintShapes } from '../drawing/paint-shapes'
import { mergeLayers, ScenePainter } from '../drawing/ScenePainter'

const buffer = new FrameBuffer({ maxBytes: 20e6, merge: mergeLayers() })
let lastShown: ProgramFrame | undefined

export function addFrames(reply: string): void {
  const next = buffer.last.number + 1
  buffer.add(reply)
  for (let frame = buffer.at(next); frame; frame = buffer.at(frame.number + 1))
    if (frame.windows.length > 0) lastShown = frame
  buffer.trim(buffer.last.number)
}

/** The last windows, or else the last picture among the output. */
function paint(): OffscreenCanvas | undefined {
  const printed = buffer.last.outputPictures.at(-1)
  const size = lastShown ? sizeOf(lastShown.windows) : printed
  if (!size?.width || !size.height) return undefined
  const context = newContext(size.width, size.height)
  if (lastShown) new ScenePainter(1, 0).paint(context, lastShown)
  else if (printed) paintShapes(context, printed.shapes, printed.pictures, size)
  return context.canvas
}

/** A PNG in base64. It is empty if there has been no picture. */
export async function lastPicture(): Promise<string> {
  const png = await paint()?.convertToBlob()
  return png ? fromUint8Array(new Uint8Array(await png.arrayBuffer())) : ''
}
