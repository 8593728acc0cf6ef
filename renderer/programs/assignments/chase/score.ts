// Whether a click on the monster lowers the score.
import { distance } from '../../../domain/geometry'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { hasEffect, monsterIn, type ClickTrial } from './monster-click'
import { failedAt } from './Player'
import type { ChaseFigure, ChaseLabel } from './report'
import { FAILED, UNSURE } from './words'

const NUMBER = /[-−]?\d[\d,]*(?:\.\d+)?/g
const ENDS_WITH_SCORE = /^(?!.*\b(high|hi|best)\b).*score\W*$/i

/** A number that is shown both without the click and with it. */
interface ShownNumber {
  readonly trial: ClickTrial
  readonly texts: readonly [before: string, after: string]
  readonly from: number
  readonly to: number
  /** The word “score” stands before it. Many sketches show only the number. */
  readonly isScore: boolean
}

const toNumber = (text: string): number => Number(text.replaceAll(',', '').replace('−', '-'))
const numbersIn = ({ text }: ChaseLabel): number[] => text.match(NUMBER)?.map(toNumber) ?? []
const wordsIn = ({ text }: ChaseLabel): string => text.replace(NUMBER, '#').trim()

function isSameLabel(a: ChaseLabel, b: ChaseLabel): boolean {
  return wordsIn(a) === wordsIn(b) && Math.abs(a.box.y - b.box.y) < 1 && distance(a.box, b.box) < 40
}

function numbersOf(trial: ClickTrial): ShownNumber[] {
  const labels = trial.unclicked.frames[trial.frame]?.labels ?? []
  const captions = labels.filter(({ text }) => /^\W*score\W*$/i.test(text))
  return labels.flatMap((before) => {
    const after = trial.clicked.frames[trial.frame]?.labels.find((one) => isSameLabel(one, before))
    if (!after) return []
    const hasCaption =
      wordsIn(before) === '#' && captions.some(({ box }) => distance(box, before.box) < 100)
    return numbersIn(before).map((from, at) => ({
      trial,
      texts: [before.text.trim(), after.text.trim()] as const,
      from,
      to: numbersIn(after)[at] ?? from,
      isScore: hasCaption || ENDS_WITH_SCORE.test(before.text.split(NUMBER)[at] ?? ''),
    }))
  })
}

export function checkScore(trials: readonly ClickTrial[], monster: ChaseFigure): CheckResult {
  const numbers = trials.filter(hasEffect).flatMap(numbersOf)
  const scores = numbers.filter(({ isScore }) => isScore)
  if ((scores.length > 0 ? scores : numbers).some(({ from, to }) => to < from)) return PASS
  const isHit = ({ frame, clicked, unclicked }: ClickTrial): boolean =>
    monsterIn(clicked, frame, monster)?.centre.x !== monsterIn(unclicked, frame, monster)?.centre.x
  // A score of 0 may be as low as it goes.
  const wrong = scores.find(({ from, to, trial }) => to > from || (from !== 0 && isHit(trial)))
  return wrong
    ? failedAt(wrong.trial.clicked, wrong.trial.frame, FAILED.score(...wrong.texts))
    : skipped(UNSURE.score)
}
