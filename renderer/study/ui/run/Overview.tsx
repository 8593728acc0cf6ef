import type { ReactNode } from 'react'
import { blockingOf, hasDelay, hasSeveralTimes, timesIn } from '../../core/plan'
import type { Calibration } from '../../core/calibration'
import { BLOCK_ORDERS, FEEDBACK, trialCount, type Study } from '../../core/study'
import { alternatives, counted, rounded } from '../../../domain/words'
import { useScreen } from '../useScreen'

const MAX_TIMES = 8

function timesInWords(times: readonly number[]): string {
  const inWords = (ms: number): string => (ms < 1000 ? `${ms} ms` : `${rounded(ms / 1000, 3)} s`)
  if (times.length <= MAX_TIMES) return alternatives(times.map(inWords))
  return `${inWords(Math.min(...times))} to ${inWords(Math.max(...times))}`
}

function breaksInWords(study: Study): string {
  if (blockingOf(study) !== 'count')
    return `Between the blocks. Their order: ${BLOCK_ORDERS[study.blockOrder].toLowerCase()}`
  const hasBreaks = study.breakEvery > 0 && study.breakEvery < trialCount(study)
  return hasBreaks ? `After every ${counted(study.breakEvery, 'trial')}` : 'None'
}

interface OverviewProps {
  study: Study
  calibration: Calibration | null
}

/** The study in a few lines, as the next participant will get it. */
export function Overview({ study, calibration }: OverviewProps): ReactNode {
  const screen = useScreen()
  const first = [
    study.consent.trim() && 'Consent',
    study.questions.length > 0 && counted(study.questions.length, 'question'),
  ]
  const mixing = !hasSeveralTimes(study)
    ? ''
    : { count: ', mixed', times: ', in blocks', list: '' }[blockingOf(study)]
  const practice = study.practiceTrials > 0 ? `, after ${study.practiceTrials} for practice` : ''
  const lines = {
    First: first.filter(Boolean).join(' and '),
    Trials: `${counted(trialCount(study), study.list ? 'imported trial' : 'trial')}${practice}`,
    Dots: `Shown for ${timesInWords(timesIn(study, 'showMs'))}${hasDelay(study) ? `, then a delay of ${timesInWords(timesIn(study, 'delayMs'))}` : ''}${mixing}`,
    Breaks: breaksInWords(study),
    Feedback: FEEDBACK[study.feedback],
    Units:
      calibration && calibration.screen === screen
        ? `Pixels, millimetres, and degrees at ${calibration.viewingCm} cm`
        : screen === null
          ? 'Pixels only, since this system does not tell which screen the window is on.'
          : 'Pixels. Calibrate this screen to add millimetres and degrees.',
  }
  return (
    <section className="card stack">
      <h2>What will happen</h2>
      <dl>
        {Object.entries(lines).flatMap(([term, words]) =>
          words ? [<dt key={term}>{term}</dt>, <dd key={`${term} is`}>{words}</dd>] : [],
        )}
      </dl>
    </section>
  )
}
