// Finds the line and the step at which a variable or a shape last changed.
import type { ProgramFrame } from './FrameBuffer'
import type { FrameTrace } from './FrameTrace'
import type { SourceLocation } from './messages'
import type { SceneShape } from './scene'
import type { StepPosition } from './trace'
import type { VariablePath } from './trace-query'
import { isSameShape, keptIdOf } from './TracedScene'
import type { Tracer } from './Tracer'

export interface TracePlace {
  readonly trace: FrameTrace
  readonly step: number
  /** The change that this step is the first to show, if the user asked for one. */
  readonly change?: {
    readonly location: SourceLocation | undefined
    /** It follows the line's number, as in “Line 6 drew this shape”. */
    readonly what: string
  }
}

/** If `from` already shows a change of this variable, it finds the change before that. */
export async function findVariableChange(
  tracer: Tracer,
  from: TracePlace,
  path: VariablePath,
  name: string,
): Promise<TracePlace> {
  const what = `changed ${name}`
  const here = { frame: from.trace.frame.number, step: from.step }
  const upTo = from.change?.what === what ? positionBefore(here) : here
  const found = upTo && (await tracer.lastChangeOf(path, upTo))
  if (!found) throw new Error(`There is no earlier change of ${name}.`)
  const trace = await tracer.traceOf(found.frame)
  const step = Math.min(found.step, trace.last)
  return { trace, step, change: { location: trace.lineBefore(step), what } }
}

function positionBefore({ frame, step }: StepPosition): StepPosition | undefined {
  if (step > 0) return { frame, step: step - 1 }
  return frame > 0 ? { frame: frame - 1, step: Number.MAX_SAFE_INTEGER } : undefined
}

function changesShape(frame: ProgramFrame, before: ProgramFrame, shape: SceneShape): boolean {
  const id = keptIdOf(shape)
  if (id !== undefined) {
    const inFrame = ({ shapes }: ProgramFrame): SceneShape | undefined =>
      shapes.find((one) => one.id === id)
    return frame.shapes !== before.shapes && !isSameShape(inFrame(frame), inFrame(before))
  }
  const painted = frame.canvas === before.canvas ? [] : (frame.canvas?.shapes ?? [])
  return painted.some((one) => isSameShape(one, shape))
}

/** For a shape that is shown at this step of this frame. */
export async function findShapeChange(
  tracer: Tracer,
  shape: SceneShape,
  from: StepPosition,
): Promise<TracePlace> {
  // Later steps can undo a change, so the frame's end does not tell what its middle shows.
  let number = Number.isFinite(from.step) ? from.frame : undefined
  for (let latest = from.frame; ; number = undefined) {
    number ??= await tracer.findFrame(latest, (frame, before) => changesShape(frame, before, shape))
    if (number === undefined) throw new Error('No line was found that drew this shape.')
    const trace = await tracer.traceOf(number)
    const found = trace.scene.lastChangeOf(shape, number === from.frame ? from.step : Infinity)
    if (found) {
      // In some languages a picture is built first and shown later, so a shape knows its line best.
      const location = (found.isNew ? shape.source : undefined) ?? trace.lineBefore(found.step)
      const what = found.isNew ? 'drew this shape' : 'changed this shape'
      return { trace, step: found.step, change: { location, what } }
    }
    latest = number - 1
  }
}
