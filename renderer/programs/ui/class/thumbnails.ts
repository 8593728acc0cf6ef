// Turns a program's run into one small JPEG. No frame is kept, so a large class needs little memory.
import { scaleToFit } from '../../../domain/geometry'
import { PAPER } from '../../../stage/lettering'
import { isUnstarted, needsSpareStart, type ProgramFrame } from '../../core/FrameBuffer'
import { framesAtSteps, WALL_STEPS } from '../../core/marking/wall-samples'
import type { ProgramScript } from '../../core/messages'
import type { FrameSource } from '../../core/ProgramRun'
import type { Scenario } from '../../core/scenario'
import { ScenarioRun } from '../../core/ScenarioRun'
import { sizeOf } from '../../core/window-layout'
import { newContext } from '../../drawing/context'
import { paintShapes } from '../../drawing/paint-shapes'
import { mergeLayers, ScenePainter } from '../../drawing/ScenePainter'

/** Both are multiples of a JPEG's blocks, so that no picture bleeds into the next. */
export const THUMBNAIL = { width: 192, height: 128 }
/** A canvas that piles up is kept at this share of its size. */
const DENSITY = 0.5
const OUTPUT_LINES = 9

export interface ThumbnailStrip {
  /** The different pictures, one below another. */
  readonly image: Blob
  /** For each step of the timeline until the run's end, which picture and which frame it shows. */
  readonly steps: readonly { readonly picture: number; readonly frame: number }[]
  readonly script: ProgramScript
  /** Why the run ended, if it went wrong. */
  readonly error?: string
  /** Why there is no picture, if there is none. */
  readonly whyBlank?: string
  /** The start that it was given, as in the checks, since it has none of its own. */
  readonly spareStart?: string
}

function looksTheSame(a: ProgramFrame, b: ProgramFrame): boolean {
  if (JSON.stringify(a.windows) !== JSON.stringify(b.windows)) return false
  if (a.windows.length === 0) return a.output === b.output && a.outputPictures === b.outputPictures
  return a.shapes === b.shapes && a.canvas === b.canvas && a.pictures === b.pictures
}

function showsNothing({ windows, output, outputPictures }: ProgramFrame): boolean {
  return windows.length === 0 && outputPictures.length === 0 && !output.trim()
}

function explainBlank(last: ProgramFrame): string {
  if (last.end && last.end.kind !== 'done') return 'It stops before it shows anything'
  return isUnstarted(last) ? 'Nothing in it starts it' : 'It shows nothing'
}

/** A program without a window shows its last printed picture, or else the end of its output. */
function paintThumbnail(
  context: OffscreenCanvasRenderingContext2D,
  painter: ScenePainter,
  frame: ProgramFrame,
): void {
  const { width, height } = THUMBNAIL
  context.fillStyle = PAPER
  context.fillRect(0, 0, width, height)
  const hasWindow = frame.windows.length > 0
  const printed = hasWindow ? undefined : frame.outputPictures.at(-1)
  if (!hasWindow && !printed) {
    context.fillStyle = 'black'
    context.font = '11px monospace'
    for (const [at, line] of frame.output.trimEnd().split('\n').slice(-OUTPUT_LINES).entries())
      context.fillText(line.slice(0, 40), 5, 15 + 13 * at)
    return
  }
  const size = printed ?? sizeOf(frame.windows)
  const scale = scaleToFit(size, THUMBNAIL)
  context.translate((width - size.width * scale) / 2, (height - size.height * scale) / 2)
  context.scale(scale, scale)
  if (printed) paintShapes(context, printed.shapes, printed.pictures, size)
  else painter.paint(context, frame)
}

/** Returns a function that records one program after another, on the same two canvases. */
export function stripRecorder(
  scenario: Scenario,
): (source: FrameSource, start?: string) => Promise<ThumbnailStrip> {
  const { width, height } = THUMBNAIL
  const sheet = newContext(width, height * (WALL_STEPS + 1))
  const cropped = newContext(width, height)
  return async function record(source, start = scenario.start): Promise<ThumbnailStrip> {
    const run = new ScenarioRun(source, { ...scenario, start }, { merge: mergeLayers(DENSITY) })
    const painter = new ScenePainter(DENSITY, 0)
    const steps = []
    let painted: ProgramFrame | undefined
    let picture = -1
    let isBlank = true
    for await (const frame of framesAtSteps(run, scenario)) {
      if (!painted || !looksTheSame(painted, frame)) {
        sheet.save()
        sheet.translate(0, height * ++picture)
        paintThumbnail(sheet, painter, (painted = frame))
        sheet.restore()
      }
      isBlank &&= showsNothing(frame)
      steps.push({ picture, frame: frame.number })
    }
    const { end } = run.last
    const { spareStart } = scenario
    if (spareStart && start !== spareStart && needsSpareStart(run.last))
      return { ...(await record(source, spareStart)), spareStart }
    cropped.canvas.height = height * Math.max(1, picture + 1)
    cropped.drawImage(sheet.canvas, 0, 0)
    const image = await cropped.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 })
    return {
      image,
      steps,
      script: run.script,
      error: end?.kind === 'done' ? undefined : end?.message,
      whyBlank: isBlank ? explainBlank(run.last) : undefined,
    }
  }
}
