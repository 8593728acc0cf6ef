import { Play } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { messageOf } from '../../domain/errors'
import {
  describeLocation,
  skipAll,
  summarise,
  type CheckList,
  type Verdict,
} from '../core/verdicts'
import { call } from '../../host/requests'
import { useAsyncValue } from '../../ui/useAsyncValue'
import type { ProgramLaunch, ProgramProps } from './props'
import { VerdictIcon } from './VerdictIcon'

const ORDER = { fail: 0, skipped: 1, pass: 2 }

/** The verdicts on the files as they were last saved. Nothing is checked until they are wanted. */
export function useVerdicts(
  checks: CheckList,
  saves: number,
  isWanted: boolean,
): Verdict[] | undefined {
  const [requested, setRequested] = useState<number>()
  if (isWanted && requested !== saves) setRequested(saves)
  const answer = useAsyncValue(async () => {
    if (requested === undefined) return undefined
    const unchecked = (error: unknown): Verdict[] => skipAll(checks, messageOf(error))
    return { saves: requested, verdicts: await call('program:check').catch(unchecked) }
  }, requested)
  return answer?.saves === saves ? answer.verdicts : undefined
}

interface CheckProps extends ProgramProps {
  launch: ProgramLaunch
  verdicts: Verdict[] | undefined
}

export function Check({ playback, launch, verdicts }: CheckProps): ReactNode {
  const { title, checks } = launch.assignment ?? {}
  if (!verdicts) {
    return (
      <label className="row">
        Checking it as a {title} <progress />
      </label>
    )
  }
  // The check whose cell opened this window comes first.
  const rank = ({ check, verdict }: Verdict): number =>
    check === launch.verdict?.check ? -1 : ORDER[verdict]
  return (
    <div className="stack">
      <p role="status">
        <strong>{summarise(verdicts)}</strong> <span className="hint">By the {title}’s rules.</span>
      </p>
      <ul className="checks plain-list" data-single-click>
        {verdicts
          .toSorted((a, b) => rank(a) - rank(b))
          .map(({ check, verdict, message, witness, location }) => (
            <li key={check} data-verdict={verdict}>
              <VerdictIcon verdict={verdict} />
              <div>
                <p className="hint">
                  <strong>{check}</strong> {checks?.[check]}
                </p>
                {message && <p>{message}</p>}
                {verdict === 'fail' && witness && (
                  <button onClick={() => playback.showWitness(witness, location)}>
                    <Play /> Show me{location && `: ${describeLocation(location, launch.main)}`}
                  </button>
                )}
              </div>
            </li>
          ))}
      </ul>
    </div>
  )
}
