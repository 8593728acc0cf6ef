import { Play } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { messageOf } from '../../domain/errors'
import { counted, rounded } from '../../domain/words'
import { pointsWith } from '../core/assignment'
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

/** Nothing for an assignment that gives every check one point. */
function describePoints(
  { assignment }: ProgramLaunch,
  verdicts: readonly Verdict[],
): string | undefined {
  if (!assignment?.points) return undefined
  const [passed = 0, failed = 0, open = 0] = (['pass', 'fail', 'skipped'] as const).map((one) =>
    pointsWith(assignment, verdicts, one),
  )
  const all = counted(Number(rounded(passed + failed + open, 6)), 'point')
  return `${passed} of ${all}${open > 0 ? `, with ${open} for the teacher to judge` : ''}.`
}

export function Check(props: CheckProps): ReactNode {
  const { title, task } = props.launch.assignment ?? {}
  return (
    <div className="stack">
      {task && (
        <details className="task" open>
          <summary>{title}</summary>
          <p>{task}</p>
        </details>
      )}
      <Verdicts {...props} />
    </div>
  )
}

function Verdicts({ playback, launch, verdicts }: CheckProps): ReactNode {
  const { title, checks } = launch.assignment ?? {}
  if (!verdicts) {
    return (
      <label className="row">
        Checking it <progress />
      </label>
    )
  }
  // The check whose cell opened this window comes first.
  const rank = ({ check, verdict }: Verdict): number =>
    check === launch.verdict?.check ? -1 : ORDER[verdict]
  return (
    <div className="stack">
      <p role="status">
        <strong>{summarise(verdicts)}</strong>{' '}
        <span className="hint">
          {describePoints(launch, verdicts) ?? `By the ${title}’s rules.`}
        </span>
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
