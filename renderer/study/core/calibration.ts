import * as z from 'zod'
import { numberField } from '../../domain/engine/fields'
import { schemaOf } from './settings'
import type { Observation } from '../../simulations/midpoint/recording/observation'
import { withUnits } from './units'

/** The long side of a bank card (ISO/IEC 7810 ID-1). */
export const CARD_MM = 85.6

export const viewingField = withUnits(
  numberField({
    label: 'Viewing distance',
    help: 'From the eyes to the screen.',
    unit: 'cm',
    origin: 'ours',
    initial: 57,
    min: 10,
    max: 1000,
    step: 1,
  }),
)

/** It belongs to a screen, so it stays on its machine and out of the study's file. */
export const calibrationSchema = z.object({
  /** The card's width in device pixels, which zoom does not change. */
  cardPx: z.number().positive(),
  viewingCm: schemaOf(viewingField),
  /** Its name and resolution. On another screen it does not apply. */
  screen: z.string().max(300),
})
export type Calibration = z.infer<typeof calibrationSchema>

/** A trial with its millimetres, if it was seen on the screen that was calibrated. */
export function withCalibration(
  seen: Observation,
  calibration: Calibration | null,
  screen: string | undefined,
): Observation {
  if (!calibration || calibration.screen !== screen) return seen
  const mmPerPx = (seen.scale * seen.pixelRatio * CARD_MM) / calibration.cardPx
  return { ...seen, mmPerPx, viewingMm: calibration.viewingCm * 10 }
}
