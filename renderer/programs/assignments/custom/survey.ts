// What a solution shows and prints in one play.
import { groupBy } from '../../../domain/group'
import { namesOfColour } from '../../core/colour-names'
import { NO_FRAME, type ProgramFrame } from '../../core/FrameBuffer'
import { hashOfScene } from '../../core/frame-looks'
import type { ScenarioRun } from '../../core/ScenarioRun'
import { nounOf, type ShapeQuery } from '../../core/shape-query'
import type { VisibleShape } from '../../core/visible-shapes'
import { shownShapes } from './drawing'
import { latestShapes } from './watcher'
import { textsIn, withoutEchoes } from './words'

const MAX_TEXT = 80
/** Every change of the first so many is looked at, and then fewer. */
const EAGER_LOOKS = 20

export function queryFor({ kind, colour }: VisibleShape): ShapeQuery | undefined {
  const [name] = colour ? namesOfColour(colour) : []
  return kind === 'entry' ? undefined : { shape: kind, ...(name && { colour: name }) }
}

export interface Survey {
  /** By its noun, with the most that were seen at once. */
  readonly shapes: Map<string, ShapeQuery & { count: number }>
  readonly texts: Set<string>
  hasOutput: boolean
  /** The last frame that has a window. */
  last: ProgramFrame
  /** Its picture never changes. */
  isStill: boolean
}

export async function survey(run: ScenarioRun): Promise<Survey> {
  const found: Survey = {
    shapes: new Map(),
    texts: new Set(),
    hasOutput: false,
    last: NO_FRAME,
    isStill: true,
  }
  const printedIn = withoutEchoes(() => run.script)
  let [scene, changes] = [0, 0]
  for await (const frame of run.frames()) {
    const lines = printedIn(frame).split('\n')
    found.hasOutput ||= lines.some((line) => line.trim())
    for (const text of [...lines, ...textsIn(frame).map(({ shape }) => shape.text ?? '')])
      if (text.trim() && text.length <= MAX_TEXT && found.texts.size < 10_000)
        found.texts.add(text.trim())
    if (frame.windows.length === 0) continue
    found.last = frame
    // An empty window that is about to be painted, as after a sketch's `setup`, is not its picture.
    const isEmpty = latestShapes(frame).every(({ kind }) => kind === 'background')
    if (isEmpty && frame.number === 0 && !frame.end && !frame.waitingFor) continue
    const hash = hashOfScene(frame)
    if (hash === scene) continue
    scene = hash
    found.isStill = changes === 0
    if (++changes > EAGER_LOOKS && changes % EAGER_LOOKS > 0 && !frame.waitingFor) continue
    const queries = shownShapes(frame).flatMap((one) => {
      const query = one.kind !== 'text' && queryFor(one)
      const canBeHollow = /circle|oval|angle|polygon/.test(one.kind)
      return query ? { ...query, ...(canBeHollow && one.isFilled && { filled: true }) } : []
    })
    for (const [noun, [query, ...others]] of groupBy(queries, nounOf))
      if (query && others.length >= (found.shapes.get(noun)?.count ?? 0))
        found.shapes.set(noun, { ...query, count: others.length + 1 })
  }
  return found
}
