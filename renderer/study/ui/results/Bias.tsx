import type { ReactNode } from 'react'
import { biasSentence } from '../../core/analysis-words'
import type { StudyReport } from '../../core/report'
import { call } from '../../../host/requests'
import { useAsyncValue } from '../../../ui/useAsyncValue'

/** Whether the class clicks to the left or right of the true midpoint. */
export function Bias({ study, report }: { study: string; report: StudyReport }): ReactNode {
  const bias = useAsyncValue(() => call('study:testBias', { study }), report)
  return (
    <section className="card stack">
      <h2>Left or right bias</h2>
      {bias && <p className="report-sentence">{biasSentence(bias)}</p>}
      <p className="hint">
        This tests each participant’s mean <code>error_x_px</code> against zero. A negative error is
        leftward, which is the classic finding in line bisection.
      </p>
    </section>
  )
}
