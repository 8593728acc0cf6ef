import * as z from 'zod'
import { listField, numberField, seedField, textField, type Field } from '../engine/fields'
import { feedbackMsField, SCENE, showMsField } from './task'

export const MOST_STUDY_TRIALS = 5000
export const LONGEST_CONDITION = 200

const origin = 'ours'

// prettier-ignore
export const STUDY_FIELDS = {
  name: textField(80, { label: 'Name', help: 'Results are kept under it.', origin, initial: 'Midpoint study' }),
  instructions: textField(5000, {
    label: 'Instructions',
    help: 'Shown before the first trial.',
    origin,
    initial: 'Two dots will show for a moment, and then vanish.\n\nWhen they have gone, click the point that was exactly halfway between them. Accuracy matters more than speed.',
  }),
  practiceTrials: numberField({ label: 'Practice trials', help: 'They come first, and do not count.', origin, initial: 4, min: 0, max: 100 }),
  breakEvery: numberField({ label: 'Break after every', help: '0 is for no breaks.', unit: 'trials', origin, initial: 20, min: 0, max: MOST_STUDY_TRIALS }),
  blankMs: numberField({ label: 'Blank before the dots', help: 'From the press on the home target.', unit: 'ms', origin, initial: 500, min: 0, max: 10_000 }),
  showMs: showMsField,
  feedbackMs: feedbackMsField,
  separations: listField({ label: 'Separations', help: 'Between the two dots.', unit: 'px', origin, initial: [120, 200, 280, 360, 440], min: 20, max: 500, fewest: 1, most: 24 }),
  angles: listField({ label: 'Angles', help: '0 is level, and 90 upright.', unit: '°', origin, initial: [0, 45, 90, 135], min: 0, max: 359, fewest: 1, most: 36 }),
  repeats: numberField({ label: 'Repeats', help: 'Of each separation at each angle.', origin, initial: 2, min: 1, max: 1000 }),
  seed: {
    ...seedField,
    help: 'Left empty, each session has its own.',
    initial: null,
    allowed: `${seedField.allowed}, or empty`,
    admit: (seed) => (seed === null ? null : seedField.admit(seed)),
    fromText: (text) => (text.trim() === '' ? null : seedField.fromText(text)),
    toText: (seed) => String(seed ?? ''),
  } as Field<number | null>,
}

export const FEEDBACK = { always: 'Always', practice: 'In practice only', never: 'Never' } as const

const [x, y] = [z.number().min(0).max(SCENE.width), z.number().min(0).max(SCENE.height)]
const listedTrialSchema = z
  .object({ x1: x, y1: y, x2: x, y2: y, condition: z.string().max(LONGEST_CONDITION).default('') })
  .refine((dots) => dots.x1 !== dots.x2 || dots.y1 !== dots.y2, 'Both dots are in one place')
export type ListedTrial = z.infer<typeof listedTrialSchema>

/** The check of a field's values in a file. */
export function schemaOf<Value>(field: Field<Value>): z.ZodType<Value> {
  return z.custom<Value>((value) => field.admit(value) !== undefined, `It must be ${field.allowed}`)
}

function setting<Value>(field: Field<Value>): z.ZodType<Value> {
  return schemaOf(field).prefault(field.initial)
}

const settingsSchema = z.strictObject({
  name: z
    .string()
    .trim()
    .min(1, 'A study needs a name')
    .pipe(schemaOf(STUDY_FIELDS.name) as z.ZodType<string, string>),
  instructions: setting(STUDY_FIELDS.instructions),
  practiceTrials: setting(STUDY_FIELDS.practiceTrials),
  breakEvery: setting(STUDY_FIELDS.breakEvery),
  blankMs: setting(STUDY_FIELDS.blankMs),
  showMs: setting(STUDY_FIELDS.showMs),
  feedback: z.enum(['always', 'practice', 'never']).default('practice'),
  feedbackMs: setting(STUDY_FIELDS.feedbackMs),
  separations: setting(STUDY_FIELDS.separations),
  angles: setting(STUDY_FIELDS.angles),
  repeats: setting(STUDY_FIELDS.repeats),
  seed: setting(STUDY_FIELDS.seed),
  shuffle: z.boolean().default(true),
  /** Imported trials, which take the place of generated ones. */
  list: z.array(listedTrialSchema).min(1).max(MOST_STUDY_TRIALS).nullable().default(null),
})
export type Study = z.infer<typeof settingsSchema>

/** Without practice. */
export function trialCount({ list, separations, angles, repeats }: Study): number {
  return list?.length ?? separations.length * angles.length * repeats
}

export const studySchema = settingsSchema.refine(
  (study) => trialCount(study) <= MOST_STUDY_TRIALS,
  `A study has at most ${MOST_STUDY_TRIALS} trials`,
)

export const DEFAULT_STUDY: Study = studySchema.parse({ name: STUDY_FIELDS.name.initial })
