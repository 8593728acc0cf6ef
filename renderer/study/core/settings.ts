// The study settings that are typed in. Each field defines its control and its validation in a file.
import * as z from 'zod'
import {
  listField,
  numberField,
  seedField,
  textField,
  type Field,
} from '../../domain/engine/fields'
import { feedbackMsField, showMsField } from '../../simulations/midpoint/task'
import { listWithUnits, withUnits } from './units'

export const MAX_STUDY_TRIALS = 5000
export const MIN_TIME_MS = 10
export const MAX_TIME_MS = 30_000

/** The values of one factor. A file may give a lone one without brackets. */
function levelsField(
  options: Omit<Parameters<typeof listField>[0], 'fewest'>,
): Field<readonly number[]> {
  const field = listField({ ...options, fewest: 1 })
  return {
    ...listWithUnits(field, options),
    validate: (levels) => field.validate(typeof levels === 'number' ? [levels] : levels),
    toText: (levels) => levels.join(', '),
  }
}

const origin = 'ours'

// prettier-ignore
const delays = levelsField({ label: 'Delay', help: 'How long the participant must wait to answer after the dots vanish.', unit: 'ms', origin, initial: [0], min: 0, max: MAX_TIME_MS, most: 8 })

// prettier-ignore
export const STUDY_FIELDS = {
  name: textField(80, { label: 'Name', help: 'Results are stored under this name.', origin, initial: 'Midpoint study' }),
  instructions: textField(5000, {
    label: 'Instructions',
    help: 'Shown before the first trial.',
    origin,
    initial: 'Two dots will show for a moment, and then vanish.\n\nWhen they have gone, click the point that was exactly halfway between them. Accuracy matters more than speed.',
  }),
  consent: textField(20_000, { label: 'Consent', help: 'Shown first, with Agree and Decline. Leave it empty to skip this step.', origin, initial: '' }),
  closing: textField(5000, { label: 'Closing text', help: 'Shown after the last trial.', origin, initial: '' }),
  practiceTrials: withUnits(numberField({ label: 'Practice trials', help: 'They come first, and do not count.', unit: 'trials', origin, initial: 4, min: 0, max: 100 })),
  breakEvery: withUnits(numberField({ label: 'Break after every', help: 'Type 0 for no breaks.', unit: 'trials', origin, initial: 20, min: 0, max: MAX_STUDY_TRIALS })),
  blankMs: withUnits(numberField({ label: 'Blank before the dots', help: 'The time between clicking the ring and seeing the dots.', unit: 'ms', origin, initial: 500, min: 0, max: 10_000 })),
  showMs: levelsField({ label: 'Display time', help: 'One value, or several to compare: 200, 3000.', unit: 'ms', origin, initial: [showMsField.initial], min: MIN_TIME_MS, max: MAX_TIME_MS, most: 8 }),
  delayMs: {
    ...delays,
    allowed: `1 to 8 whole numbers, each 0 or from ${MIN_TIME_MS} to ${MAX_TIME_MS}, such as 0, 1500`,
    // A delay shorter than a frame was probably meant in seconds, so it is refused.
    validate: (levels) => (delays.validate(levels)?.some((ms) => ms > 0 && ms < MIN_TIME_MS) ? undefined : delays.validate(levels)),
  } as typeof delays,
  feedbackMs: withUnits(feedbackMsField),
  separations: levelsField({ label: 'Separations', help: 'The distances between the two dots.', unit: 'px', origin, initial: [120, 200, 280, 360, 440], min: 20, max: 500, most: 24 }),
  angles: levelsField({ label: 'Angles', help: '0 is horizontal, and 90 is vertical.', unit: '°', origin, initial: [0, 45, 90, 135], min: 0, max: 359, most: 36 }),
  repeats: numberField({ label: 'Repeats', help: 'How often each combination is shown.', origin, initial: 2, min: 1, max: 1000 }),
  listRepeats: numberField({ label: 'Repeats', help: 'How often each row of the list is shown.', origin, initial: 1, min: 1, max: 1000 }),
  seed: orEmpty({ ...seedField, help: 'Leave it empty to give each session a new seed.' }),
}

/** The same field, which may also be left empty, and starts so. */
export function orEmpty(field: Field<number>): Field<number | null> {
  return {
    ...field,
    initial: null,
    allowed: `${field.allowed}, or empty`,
    validate: (value) => (value === null ? null : field.validate(value)),
    fromText: (text) => (text.trim() === '' ? null : field.fromText(text)),
    toText: (value) => String(value ?? ''),
  }
}

/** A schema that accepts what the field accepts. */
export function schemaOf<Value>(field: Field<Value>): z.ZodType<Value> {
  return z
    .custom<Value>((value) => field.validate(value) !== undefined, `It must be ${field.allowed}`)
    .transform((value) => field.validate(value) ?? value)
}
