import type { ReactNode } from 'react'
import { call } from '../../../host/requests'
import { attempt } from '../../../ui/toasts'
import type { Calibration } from '../../core/calibration'
import { ParticipantCard } from '../run/ParticipantCard'
import type { WelcomeStepProps } from '../run/Welcome'
import { CalibrateTab } from '../setup/CalibrateTab'

/** At home, nobody has calibrated the screen beforehand, so each participant is asked to. */
export function CalibrationStep({ onDone, onLeave }: WelcomeStepProps): ReactNode {
  const keep = (calibration: Calibration | null): void =>
    attempt(() => call('study:keepCalibration', calibration).then(onDone))
  const skip = (
    <button data-despite-typing onClick={() => keep(null)}>
      Skip this step
    </button>
  )
  return (
    <ParticipantCard title="Measure your screen" buttons={skip} onLeave={onLeave}>
      {matchMedia('(width < 30rem)').matches && (
        <p className="hint">If the picture cannot be made wide enough, turn your phone sideways.</p>
      )}
      <CalibrateTab calibration={null} onChange={keep} />
    </ParticipantCard>
  )
}
