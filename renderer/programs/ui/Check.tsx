import { Play } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { messageOf } from '../../domain/errors'
import { CHECKS, skipped, tallyOf, unjudged, whereOf } from '../core/verdicts'
import type { Verdict } from '../core/verdicts'
import { call } from '../../host/requests'
import { useAnswer } from '../../ui/useAnswer'
import type { ProgramLaunch, ProgramProps } from './props'
import { VerdictIcon } from './VerdictIcon'

const ORDER = { fail: 0, skipped: 1, pass: 2 }

/** The verdicts on the files as they were last saved. They are made once they are wanted. */
export function useVerdicts(saves: number, isWanted: boolean): Verdict[] | undefined {
  const [asked, setAsked] = useState<number>()
  if (isWanted && asked !== saves) setAsked(saves)
  const answer = useAnswer(async () => {
    if (asked === undefined) return undefined
    const unchecked = (error: unknown): Verdict[] => unjudged(skipped(messageOf(error)))
    return { saves: asked, verdicts: await call('program:check').catch(unchecked) }
  }, asked)
  return answer?.saves === saves ? answer.verdicts : undefined
}

interface CheckProps extends ProgramProps {
  launch: ProgramLaunch
  verdicts: Verdict[] | undefined
}

export function Check({ playback, launch, verdicts }: CheckProps): ReactNode {
  if (!verdicts) {
    return (
      <label className="row">
        Checking it as a horse race <progress />
      </label>
    )
  }
  // The check whose cell opened this window comes first.
  const rank = ({ check, verdict }: Verdict): number =>
    check === launch.verdict?.check ? -1 : ORDER[verdict]
  return (
    <div className="stack">
      <p role="status">
        <strong>{tallyOf(verdicts)}</strong>{' '}
        <span className="hint">By the horse race’s rules.</span>
      </p>
      <ul className="checks" data-single-click>
        {verdicts
          .toSorted((a, b) => rank(a) - rank(b))
          .map((one) => {
            const { check, verdict, message, moment, place } = one
            return (
              <li key={check} data-verdict={verdict}>
                <VerdictIcon verdict={verdict} />
                <div>
                  <p className="hint">
                    <strong>{check}</strong> {CHECKS[check]}
                  </p>
                  {message && <p>{message}</p>}
                  {verdict === 'fail' && moment && (
                    <button onClick={() => playback.showMoment(moment, place)}>
                      <Play /> Show me{place && `: ${whereOf(one, launch.main)}`}
                    </button>
                  )}
                </div>
              </li>
            )
          })}
      </ul>
    </div>
  )
}
