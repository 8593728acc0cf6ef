import * as z from 'zod'
import type { Field } from '../../domain/engine/fields'
import { isOurColumn } from './columns'
import { MAX_STUDY_TRIALS, schemaOf, MAX_TIME_MS, MIN_TIME_MS, STUDY_FIELDS } from './settings'
import { SCENE } from '../../simulations/midpoint/task'
import { columnNameSchema, listedCellsSchema } from './trial'

export const MAX_CONDITION_LENGTH = 200
export const MAX_GROUPS = 8
export const MAX_GROUP_LENGTH = 60
export const MAX_QUESTION_LENGTH = 300
export const MAX_QUESTIONS = 10

export const FEEDBACK = { always: 'Always', practice: 'In practice only', never: 'Never' } as const
export const BLOCK_ORDERS = {
  listed: 'As listed',
  reversed: 'Reversed',
  shuffled: 'Shuffled',
} as const

const feedbackSchema = z.enum(['always', 'practice', 'never'])
const blockOrderSchema = z.enum(['listed', 'reversed', 'shuffled'])

const [x, y] = [z.number().min(0).max(SCENE.width), z.number().min(0).max(SCENE.height)]
const listedTrialSchema = z
  .object({
    x1: x,
    y1: y,
    x2: x,
    y2: y,
    condition: z.string().max(MAX_CONDITION_LENGTH).default(''),
    // A trial without a time of its own is run at each of the study's.
    showMs: z.int().min(MIN_TIME_MS).max(MAX_TIME_MS).optional(),
    delayMs: z.int().min(0).max(MAX_TIME_MS).optional(),
    block: z.union([z.number(), z.string().max(MAX_CONDITION_LENGTH)]).optional(),
    /** The list's other columns. */
    cells: listedCellsSchema.optional(),
  })
  .refine((dots) => dots.x1 !== dots.x2 || dots.y1 !== dots.y2, 'Both dots are in one place')
export type ListedTrial = z.infer<typeof listedTrialSchema>

const isUnique = (names: readonly string[]): boolean =>
  new Set(names.map((name) => name.toLowerCase())).size === names.length

/** Where a setting is null, the group has the study's. */
const groupSchema = z.strictObject({
  name: z.string().trim().normalize().min(1, 'A group needs a name').max(MAX_GROUP_LENGTH),
  feedback: feedbackSchema.nullable().default(null),
  blockOrder: blockOrderSchema.nullable().default(null),
})
export type StudyGroup = z.infer<typeof groupSchema>

const questionSchema = z.strictObject({
  column: columnNameSchema.refine(
    (name) => !isOurColumn(name),
    'The exports have that column already',
  ),
  text: z.string().trim().min(1, 'A question needs its words').max(MAX_QUESTION_LENGTH),
  /** With none, the answer is a number. */
  choices: z
    .array(z.string().trim().normalize().min(1).max(100))
    .max(12, 'A question has at most 12 choices')
    .refine(({ length }) => length !== 1, 'Give two choices or more, or none for a number')
    .refine(isUnique, 'Two choices are the same')
    .default([]),
})
export type StudyQuestion = z.infer<typeof questionSchema>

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
  feedback: feedbackSchema.default('practice'),
  feedbackMs: setting(STUDY_FIELDS.feedbackMs),
  separations: setting(STUDY_FIELDS.separations),
  angles: setting(STUDY_FIELDS.angles),
  repeats: setting(STUDY_FIELDS.repeats),
  seed: setting(STUDY_FIELDS.seed),
  shuffle: z.boolean().default(true),
  /** Imported trials, which take the place of generated ones. */
  list: z.array(listedTrialSchema).min(1).max(MAX_STUDY_TRIALS).nullable().default(null),
  listRepeats: setting(STUDY_FIELDS.listRepeats),
  delayMs: setting(STUDY_FIELDS.delayMs),
  /** Whether each display time and delay has a block of its own. */
  blocked: z.boolean().default(false),
  blockOrder: blockOrderSchema.default('listed'),
  groups: z
    .array(groupSchema)
    .max(MAX_GROUPS)
    .refine((groups) => isUnique(groups.map(({ name }) => name)), 'Two groups have the same name')
    .default([]),
  consent: setting(STUDY_FIELDS.consent),
  questions: z.array(questionSchema).max(MAX_QUESTIONS).default([]),
  closing: setting(STUDY_FIELDS.closing),
  /** 1 keeps the trials that a study of version 1 had. */
  generator: z.literal([1, 2]).default(2),
})
export type Study = z.infer<typeof settingsSchema>

/** Without practice. */
export function trialCount(study: Study): number {
  const { list, listRepeats, separations, angles, repeats, showMs, delayMs } = study
  const timings = (trial?: ListedTrial): number =>
    (trial?.showMs === undefined ? showMs.length : 1) *
    (trial?.delayMs === undefined ? delayMs.length : 1)
  if (!list) return separations.length * angles.length * timings() * repeats
  return list.reduce((sum, trial) => sum + timings(trial), 0) * listRepeats
}

/** The names of a list's other columns. */
export function extraListColumns(list: readonly ListedTrial[] | null): string[] {
  return [...new Set(list?.flatMap(({ cells = {} }) => Object.keys(cells)))]
}

export const studySchema = settingsSchema
  .refine((study) => trialCount(study) <= MAX_STUDY_TRIALS, {
    message: `A study has at most ${MAX_STUDY_TRIALS} trials`,
  })
  .refine(({ list }) => !extraListColumns(list).some(isOurColumn), {
    message: 'A column of the list has a name that the exports use',
  })
  .refine(
    ({ questions, list }) =>
      isUnique([...questions.map(({ column }) => column), ...extraListColumns(list)]),
    'Two questions, or a question and the list, have a column of the same name',
  )

export const DEFAULT_STUDY: Study = studySchema.parse({ name: STUDY_FIELDS.name.initial })

/** The study as one group gets it. */
export function forGroup(study: Study, name: string): Study {
  const group = study.groups.find((one) => one.name === name)
  return {
    ...study,
    feedback: group?.feedback ?? study.feedback,
    blockOrder: group?.blockOrder ?? study.blockOrder,
  }
}
