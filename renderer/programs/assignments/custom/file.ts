// The file of a teacher's own assignment. docs/reference/assignments.md describes it.
import * as z from 'zod'
import { InputError } from '../../../domain/errors'
import { readVersioned, writeVersioned } from '../../../domain/versioned'
import { matchName, quoted } from '../../../domain/words'
import { ASSIGNMENT_FORMAT } from '../../core/assignment'
import { FILE_LIMITS, LIMITS } from '../../core/limits'
import { isPlainPath } from '../../core/program-run-file'
import { scenario } from '../../core/scenario'
import { sceneImage, sceneWindow } from '../../core/scene'
import { colourName, shapeName, shapeSize, wordFrom } from '../../core/shape-query'
import { sceneShape } from '../../core/shape-schema'
import { LANGUAGES } from '../../languages'

export const MAX_ASSIGNMENT_BYTES = 60_000_000
export const MAX_CHECKS = 100
export const MAX_TASK = 100_000
export const MAX_POINTS = 1000
export const DIRECTIONS = ['left', 'right', 'up', 'down', 'sideways', 'vertically'] as const
export const EDGES = ['left', 'right', 'top', 'bottom'] as const
const PLACES = ['above', 'below', 'left', 'right', 'inside'] as const

const words = z.string().trim().min(1).max(500)
const count = z.int().min(1)

const common = {
  id: words.max(60),
  points: z.number().min(0).max(MAX_POINTS).default(1),
  /** It replaces the sentence that Tickworld would give the check. */
  label: words.optional(),
  /** The default is the first one. */
  scenario: words.optional(),
}
/** With it, the check passes if the program does not do that. */
const not = z.boolean().optional()
const query = {
  shape: shapeName.default('shape'),
  colour: colourName.optional(),
  text: words.optional(),
}
/** With it, only the last picture counts. */
const atEnd = z.boolean().optional()

/** The last frame's window, without the lines that drew its shapes. */
const expectedPicture = sceneWindow.pick({ width: true, height: true }).extend({
  shapes: z.array(sceneShape).max(LIMITS.painted),
  pictures: z.array(sceneImage).default([]),
})

function kind<const Kind extends string, Members extends z.ZodRawShape>(
  name: Kind,
  members: Members,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof common & Members, z.core.$strict> {
  return z.strictObject({ kind: z.literal(name), ...common, ...members })
}

const KINDS = [
  kind('runs', {}),
  kind('ends', { not }),
  kind('draws', {
    ...query,
    not,
    filled: z.boolean().optional(),
    count: count.optional(),
    exactly: z.boolean().optional(),
    size: shapeSize.optional(),
    apart: z.boolean().optional(),
    place: wordFrom(PLACES).optional(),
    of: z.strictObject(query).optional(),
    atEnd,
  }).refine(({ place, of }) => !place === !of, '"place" and "of" go together'),
  kind('moves', {
    ...query,
    not,
    direction: wordFrom(DIRECTIONS).optional(),
    to: wordFrom(EDGES).optional(),
  }).refine(
    ({ direction, to }) => !(direction && to),
    'it may have "direction" or "to", but not both',
  ),
  kind('stays-inside', query),
  kind('reacts', { not, input: count.optional() }),
  kind('says', {
    text: words,
    not,
    atEnd,
    count: count.optional(),
    exactly: z.boolean().optional(),
  }),
  kind('defines', { name: words }),
  kind('own-tests', { count: count.optional() }),
  // `true` stands for whatever the file's solution gives.
  kind('matches', {
    output: z.union([z.literal(true), z.string()], 'it must be true or a text').optional(),
    picture: z.union([z.literal(true), expectedPicture], 'it must be true').optional(),
  }).refine(
    ({ output, picture }) => output !== undefined || picture,
    'it needs "output": true or "picture": true',
  ),
  z.strictObject({ kind: z.literal('manual'), ...common, label: words }),
] as const

export const checkSpec = z.discriminatedUnion(
  'kind',
  KINDS,
  `it must be one of ${KINDS.map(({ shape }) => shape.kind.value).join(', ')}`,
)

/** These become files on a student's disk, so none may lead out of its folder. */
const path = z.string().refine(isPlainPath, 'it must be a plain path inside the program’s folder')

const program = z
  .strictObject({
    main: path,
    files: z.record(path, z.union([z.string(), z.strictObject({ base64: z.base64() })])),
  })
  .refine(({ main, files }) => Object.hasOwn(files, main) && !main.includes('/'), {
    path: ['main'],
    error: 'it must be one of the files, and not in a subfolder',
  })
  .refine(({ files }) => Object.keys(files).length <= FILE_LIMITS.folderFiles, {
    path: ['files'],
    error: `there may be at most ${FILE_LIMITS.folderFiles}`,
  })

const assignmentFile = z.strictObject({
  title: words.max(100),
  /** Without it, submissions may be in any. */
  language: wordFrom(LANGUAGES.map(({ id }) => id)).optional(),
  task: z.string().max(MAX_TASK).optional(),
  scenarios: z.array(scenario).max(20).default([]),
  checks: z.array(checkSpec).min(1, 'there must be at least one').max(MAX_CHECKS),
  starter: program.optional(),
  solution: program.optional(),
})

export type AssignmentFile = z.infer<typeof assignmentFile>
export type CheckSpec = z.infer<typeof checkSpec>
export type CheckOfKind<Kind> = Extract<CheckSpec, { kind: Kind }>
export type ExpectedPicture = z.infer<typeof expectedPicture>
export type StoredProgram = z.infer<typeof program>

export type DeniableCheck = CheckOfKind<'ends' | 'draws' | 'moves' | 'reacts' | 'says'>

export function isDenied(check: CheckSpec): check is DeniableCheck & { not: true } {
  return 'not' in check && check.not === true
}

export const isAtEnd = (check: CheckSpec): boolean => 'atEnd' in check && check.atEnd === true

function mistakeAt(members: readonly PropertyKey[], message: string): InputError {
  const place = members.map((one) => (typeof one === 'number' ? `item ${one + 1}` : quoted(one)))
  return new InputError(`${place.length > 0 ? `In ${place.join(', ')}: ` : ''}${message}.`)
}

const TYPES: Readonly<Record<string, string>> = {
  string: 'a text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
}

function wordsFor(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') return `there is no member ${quoted(issue.keys[0])}`
  if (issue.code === 'invalid_key') return issue.issues[0]?.message
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const isBig = issue.code === 'too_big'
    const bound = isBig
      ? `at most ${issue.maximum}`
      : `${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`
    if (issue.origin === 'string') return isBig ? `it may have ${bound} characters` : 'it is empty'
    return issue.origin === 'array' ? `it may have ${bound} items` : `it must be ${bound}`
  }
  if (issue.code !== 'invalid_type') return undefined
  if (issue.input === undefined) return 'it is missing'
  return `it must be ${TYPES[issue.expected] ?? 'a set of members in { }'}, not ${quoted(issue.input)}`
}

// prettier-ignore
const MEMBERS = ['title', 'language', 'task', 'scenarios', 'checks', 'starter', 'solution', 'name', 'seed', 'seconds', 'inputs', 'start', 'spareStart', 'type', 'x', 'y', 'on', 'shape', 'colour', 'button', 'ms', 'holdMs', 'key', 'text', 'number', 'id', 'kind', 'points', 'label', 'scenario', 'count', 'exactly', 'not', 'filled', 'input', 'direction', 'output', 'picture', 'miss', 'size', 'apart', 'place', 'of', 'atEnd', 'to']

/** A typed file may have members and kinds in any letter case, and may say "color". */
function tidied(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || !value || depth > 4) return value
  if (Array.isArray(value)) return value.map((item) => tidied(item, depth + 1))
  const entries = Object.entries(value as Record<string, unknown>).map(([given, inner]) => {
    const name = matchName(MEMBERS, given.replace(/^color$/i, 'colour')) ?? given
    if (['starter', 'solution', 'picture'].includes(name)) return [name, inner]
    const isWord = (name === 'kind' || name === 'type') && typeof inner === 'string'
    return [name, isWord ? inner.trim().toLowerCase() : tidied(inner, depth + 1)]
  })
  return Object.fromEntries(entries)
}

function requireUnique(list: string, member: string, values: readonly string[]): void {
  const at = values.findIndex((value, index) => values.indexOf(value) < index)
  if (at >= 0) throw mistakeAt([list, at, member], `${quoted(values[at])} is used twice`)
}

/** Throws an InputError that names the first member that is wrong. */
export function checkAssignment(contents: unknown): AssignmentFile {
  const { data: file, error } = assignmentFile.safeParse(tidied(contents), { error: wordsFor })
  if (!file) throw mistakeAt(error.issues[0]?.path ?? [], error.issues[0]?.message ?? '')
  const names = file.scenarios.map(({ name }) => name)
  requireUnique('scenarios', 'name', names)
  requireUnique(
    'checks',
    'id',
    file.checks.map(({ id }) => id),
  )
  for (const [at, one] of file.checks.entries()) {
    const wrong = (member: string, message: string): InputError =>
      mistakeAt(['checks', at, member], message)
    if (/^(\d+|__proto__)$/.test(one.id)) throw wrong('id', 'it must be a word, such as "moves"')
    if (one.scenario !== undefined && !names.includes(one.scenario))
      throw wrong('scenario', `no scenario is named ${quoted(one.scenario)}`)
    if (one.kind === 'reacts' && scenarioOf(file, one).inputs.length < (one.input ?? 1))
      throw wrong(one.input ? 'input' : 'scenario', 'the scenario has no such input to react to')
    for (const member of ['output', 'picture'] as const)
      if (one.kind === 'matches' && one[member] === true && !file.solution)
        throw wrong(member, 'true stands for the solution’s, and the file has no "solution"')
  }
  return file
}

const WATCH = scenario.parse({ name: 'watch' })

/**
 * The one that a check names, or else the first. Without any, a program is only watched.
 * For a reaction to an earlier input, it ends with that input.
 */
export function scenarioOf(
  { scenarios }: Pick<AssignmentFile, 'scenarios'>,
  check?: CheckSpec,
): AssignmentFile['scenarios'][number] {
  const found = scenarios.find(({ name }) => name === check?.scenario) ?? scenarios[0] ?? WATCH
  const last = (check?.kind === 'reacts' && check.input) || Infinity
  return last < found.inputs.length ? { ...found, inputs: found.inputs.slice(0, last) } : found
}

export function readAssignment(text: string): AssignmentFile {
  return checkAssignment(readVersioned(ASSIGNMENT_FORMAT, text))
}

export function writeAssignment(file: AssignmentFile): string {
  return writeVersioned(ASSIGNMENT_FORMAT, file)
}
