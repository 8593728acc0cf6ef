import { memo, type ReactNode } from 'react'
import type { LevelMean, StudyReport } from '../../core/report'
import { counted, rounded } from '../../../domain/words'
import { SavablePlot } from './SavablePlot'
import { clicksPlot, levelsPlot, MAX_BARS, peoplePlot } from './plot-options'

function inWords(levels: readonly LevelMean[], unit: string): string {
  return levels.map(({ at, mean }) => `${rounded(mean)} px at ${at}${unit}`).join(', ')
}

interface PlotsProps {
  study: string
  report: StudyReport
}

export const Plots = memo(function Plots({ study, report }: PlotsProps): ReactNode {
  const { clicks, clicksInAll, bySeparation, byAngle } = report
  const people = report.everyone.participants
  const sample = clicks.length < clicksInAll ? `${clicks.length.toLocaleString('en')} of ` : ''
  const bars = bySeparation.some(({ low }) => low !== undefined)
    ? 'Vertical lines are 95% confidence intervals across participants.'
    : 'A confidence interval needs at least two participants.'
  return (
    <div className="columns plots">
      <SavablePlot
        study={study}
        title="Clicks around the true midpoint"
        hint={`${sample}${counted(clicksInAll, 'click')}, turned so that the second dot lies to the right.`}
        options={clicksPlot(clicks)}
      />
      <SavablePlot
        study={study}
        title="Participants side by side"
        hint={`${people > MAX_BARS ? `The first ${MAX_BARS}. ` : ''}The dashes are the class’s mean${people > 1 ? ', in its 95% interval' : ''}.`}
        options={peoplePlot(report)}
      />
      <SavablePlot
        study={study}
        title="Error by separation"
        hint={bars}
        values={inWords(bySeparation, ' px')}
        options={levelsPlot(bySeparation, 'Separation (px)')}
      />
      <SavablePlot
        study={study}
        title="Error by angle"
        hint={bars}
        values={inWords(byAngle, '°')}
        options={levelsPlot(byAngle, 'Angle (°)')}
      />
    </div>
  )
})
