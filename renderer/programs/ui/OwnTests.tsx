import type { ReactNode } from 'react'
import type { OwnTestResult } from '../core/messages'
import { describeLocation } from '../core/verdicts'
import type { ProgramProps } from './props'
import { VerdictIcon } from './VerdictIcon'

const MAX_LISTED = 500

export function summariseTests(tests: readonly OwnTestResult[]): string {
  const failed = tests.filter(({ passed }) => !passed).length
  if (tests.length === 1) return `Its only test ${failed ? 'failed' : 'passed'}.`
  return failed ? `${failed} of ${tests.length} tests failed.` : `All ${tests.length} tests passed.`
}

interface OwnTestsProps extends ProgramProps {
  tests: readonly OwnTestResult[]
  main: string
}

/** The results of the program's own tests, with the failures first. */
export function OwnTests({ playback, tests, main }: OwnTestsProps): ReactNode {
  const sorted = tests.toSorted((one, other) => Number(one.passed) - Number(other.passed))
  return (
    <div className="stack">
      <p role="status">
        <strong>{summariseTests(tests)}</strong>{' '}
        <span className="hint">Click one to go to it.</span>
      </p>
      <ul className="own-tests plain-list">
        {sorted.slice(0, MAX_LISTED).map(({ passed, message, location }, at) => (
          <li key={at} data-verdict={passed ? 'pass' : 'fail'}>
            <button
              className="quiet"
              disabled={!location}
              onClick={() => location && playback.markLine(location)}
            >
              <VerdictIcon verdict={passed ? 'pass' : 'fail'} />
              <span>
                {location && <strong>{describeLocation(location, main)}</strong>} {message}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {tests.length > MAX_LISTED && <p className="hint">The first {MAX_LISTED} are listed.</p>}
    </div>
  )
}
