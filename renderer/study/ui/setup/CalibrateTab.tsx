import { useState, type ReactNode } from 'react'
import { CARD_MM, viewingField, type Calibration } from '../../core/calibration'
import { usePixelRatio } from '../../../ui/useElementSize'
import { useScreen } from '../useScreen'
import { Setting } from './Setting'

/** A card's width on a screen of 96 pixels to the inch. */
const USUAL_CARD_PX = 324

interface CalibrateTabProps {
  calibration: Calibration | null
  onChange: (calibration: Calibration | null) => void
}

export function CalibrateTab({ calibration, onChange }: CalibrateTabProps): ReactNode {
  const pixelRatio = usePixelRatio()
  const [cardPx, setCardPx] = useState(
    calibration?.cardPx ?? Math.round(USUAL_CARD_PX * pixelRatio),
  )
  const [viewingCm, setViewingCm] = useState(calibration?.viewingCm ?? viewingField.initial)
  const screen = useScreen()
  if (screen === undefined) return null
  if (screen === null)
    return (
      <p className="notice calibrate" role="status">
        This system does not tell which of its screens a window is on, so millimetres and degrees
        are left empty. To calibrate, and to run a calibrated study, switch off all screens but one.
      </p>
    )

  function status(): string {
    if (!calibration) return 'Not calibrated: errors are given in pixels only.'
    if (calibration.screen !== screen)
      return `The calibration is for another screen (${calibration.screen}), and does not apply to this one.`
    const isKept = calibration.cardPx === cardPx && calibration.viewingCm === viewingCm
    return isKept
      ? `Calibrated: ${(cardPx / CARD_MM).toFixed(2)} screen pixels to the millimetre, seen from ${viewingCm} cm.`
      : 'These changes are not in use yet.'
  }

  return (
    <section className="card stack calibrate">
      <h2>Millimetres and degrees</h2>
      <p>
        Hold a bank card against the screen, and move the slider until the picture is just as wide.
        The arrow keys make fine steps. This is optional, and is done once for each screen.
      </p>
      <label className="stack">
        Card width
        <input
          type="range"
          min={120}
          max={Math.max(1400, Math.round(700 * pixelRatio))}
          value={cardPx}
          onChange={({ target }) => setCardPx(target.valueAsNumber)}
        />
      </label>
      <div className="bank-card" style={{ width: cardPx / pixelRatio }}>
        ← {CARD_MM} mm →
      </div>
      <Setting field={viewingField} value={viewingCm} onChange={setViewingCm} />
      <div className="row wrap">
        <button className="primary" onClick={() => onChange({ cardPx, viewingCm, screen })}>
          Use this calibration
        </button>
        <button disabled={!calibration} data-despite-typing onClick={() => onChange(null)}>
          Remove it
        </button>
      </div>
      <p role="status">{status()}</p>
    </section>
  )
}
