// What the task prescribes around Chip: the opening text, the scene's size and the rate.
import { rounded } from '../../../domain/words'
import { isColour } from '../../core/colour-names'
import { squeezed } from '../../core/shape-query'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { endedEarly } from '../worlds/game'
import type { WorldRun } from '../worlds/WorldRun'
import type { ChipSight } from './chip'

const PROMPT = 'click the mouse to get Chip running'
const PROMPT_PIXELS = 33
const PIXELS_PER_POINT = 4 / 3
const MAX_ARGUMENTS = 3

export function judgePrompt(run: WorldRun): CheckResult {
  const [scene] = run.scenes
  const texts = scene?.shapes.filter(({ kind }) => kind === 'text') ?? []
  const prompts = texts.filter(({ shape }) => squeezed(shape.text ?? '').includes(squeezed(PROMPT)))
  if (prompts.length === 0) {
    const isClose = /click|chip/i.test(texts.map(({ shape }) => shape.text).join())
    const message = `It does not start with the text “${PROMPT}”.`
    return endedEarly(run) ?? run.result(isClose ? 'skipped' : 'fail', message, scene, texts[0])
  }
  // The others may be its shadow or its outline.
  const pink = prompts.find(({ colour = '#000000' }) => isColour(colour, 'pink'))
  if (!pink) return run.result('fail', 'The opening text is not pink.', scene, prompts.at(-1))
  const size = (pink.shape.size ?? 0) * PIXELS_PER_POINT
  if (Math.round(size) === PROMPT_PIXELS) return PASS
  const message = `The opening text has size ${rounded(size)}, and not ${PROMPT_PIXELS}.`
  return run.result(pink.shape.transform ? 'skipped' : 'fail', message, scene, pink)
}

/** A Chip who is built from shapes may have an invisible margin, so only a picture can fail. */
export function judgeSceneSize(run: WorldRun, sights: readonly ChipSight[]): CheckResult {
  const [first] = sights
  if (!first) return skipped('Chip is not shown, so his size is not known.')
  const times = (side: 'width' | 'height'): number =>
    run.size[side] / sights.reduce((most, { box }) => Math.max(most, box[side]), 0)
  const [across, down] = [times('width'), times('height')]
  if (across >= 18 && across <= 32 && down >= 1.8 && down <= 3.2) return PASS
  const isPicture = sights.every(
    ({ shapes: [only, other] }) => !other && only?.kind === 'picture' && !only.shape.transform,
  )
  const message = `The scene is ${rounded(across)} times as wide as Chip, and ${rounded(down)} times as high.`
  return run.result(isPicture ? 'fail' : 'skipped', message, first.scene)
}

/** The call that starts it, with each of its plain arguments doubled in turn. */
export function doubledStarts({ last: { start } }: WorldRun): string[] {
  const words = (start?.entry || start?.suggestions[0] || '').split(/(?<=\s)([^\s()"']+)/)
  const doubled = words.flatMap((word, at) =>
    at % 2 === 1 ? words.with(at, `(* 2 ${word})`).join('') : [],
  )
  return doubled.slice(-MAX_ARGUMENTS)
}
