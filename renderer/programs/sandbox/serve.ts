// For the worker of an interpreter that is written in TypeScript.
import { FrameServer, type FrameGenerator, type ProgramStart } from '../core/FrameServer'

/** Answers this worker's messages. Its `Runtime` must prepare something other than a string. */
export function serveFrames(run: (start: ProgramStart) => FrameGenerator): void {
  const server = new FrameServer(run)
  onmessage = ({ data }: MessageEvent<unknown>) => {
    if (typeof data !== 'string') return postMessage(true)
    server.answer(data).then(
      (reply) => postMessage(reply),
      (error: unknown) => postMessage(new Error(String(error))),
    )
  }
}

/** The pixels of a PNG, GIF or JPEG, or nothing if it is damaged. */
export async function decodePicture(file: Uint8Array): Promise<ImageData | undefined> {
  const options = { colorSpaceConversion: 'none' } as const
  const bitmap = await createImageBitmap(new Blob([file.slice()]), options).catch(() => undefined)
  const context = bitmap && new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')
  if (!context) return undefined
  context.drawImage(bitmap, 0, 0)
  return context.getImageData(0, 0, bitmap.width, bitmap.height)
}
