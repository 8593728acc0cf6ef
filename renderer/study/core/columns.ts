import type { Cell } from '../../domain/csv'
import { midpointOf } from '../../domain/geometry'
import { isValid } from '../../simulations/midpoint/recording/flaws'
import {
  angleOf,
  clickErrorOf,
  separationOf,
} from '../../simulations/midpoint/recording/click-error'
import { refreshRateOf } from './equipment'
import { lengthIn } from './measures'
import { missedFrames } from '../../simulations/midpoint/recording/frame-timing'
import type { Trial } from './trial'

/** A CSV column: its name, its description, and how to get its cell. */
export type Column<Row> = readonly [name: string, about: string, cell: (row: Row) => Cell]

function calibrated(name: string, px: (trial: Trial) => number | undefined): Column<Trial>[] {
  return [
    [`${name}_mm`, `${name}_px in millimetres.`, (t) => lengthIn('mm', t, px(t))],
    [`${name}_deg`, `${name}_px in degrees of visual angle.`, (t) => lengthIn('deg', t, px(t))],
  ]
}

/** One tidy row per trial. These names are public: add to them, and change none. */
// prettier-ignore
export const TRIAL_COLUMNS: readonly Column<Trial>[] = [
  ['study', 'The study’s name. Empty for a single trial.', (t) => t.study],
  ['participant', 'The participant’s ID, as text.', (t) => t.participant],
  ['trial', 'The trial’s place in its session, from 1, counting practice and repeats.', (t) => t.number],
  ['block', 'The block, from 1. Practice is block 0.', (t) => t.block],
  ['practice', 'Whether it was a practice trial.', (t) => t.practice],
  ['condition', 'From the trial list, or such as sep200_ang45 for a generated trial.', (t) => t.condition],
  ['seed', 'The seed of the session’s order and midpoints.', (t) => t.seed],
  ['x1', 'The first dot’s x, in scene pixels from the left.', (t) => t.a.x],
  ['y1', 'The first dot’s y, in scene pixels from the top.', (t) => t.a.y],
  ['x2', 'The second dot’s x.', (t) => t.b.x],
  ['y2', 'The second dot’s y.', (t) => t.b.y],
  ['mid_x', 'The true midpoint’s x.', (t) => midpointOf(t.a, t.b).x],
  ['mid_y', 'The true midpoint’s y.', (t) => midpointOf(t.a, t.b).y],
  ['click_x', 'The answer’s x. Empty if the trial was interrupted.', (t) => t.click?.x],
  ['click_y', 'The answer’s y.', (t) => t.click?.y],
  ['error_px', 'The distance from the answer to the true midpoint.', (t) => clickErrorOf(t)?.distance],
  ['error_x_px', 'The signed error in x. Positive is rightward.', (t) => clickErrorOf(t)?.x],
  ['error_y_px', 'The signed error in y. Positive is downward.', (t) => clickErrorOf(t)?.y],
  ['error_along_px', 'The signed error along the line. Positive is toward the second dot.', (t) => clickErrorOf(t)?.along],
  ['error_across_px', 'The signed error across the line. Positive is to the right, facing from the first dot to the second.', (t) => clickErrorOf(t)?.across],
  ...calibrated('error', (t) => clickErrorOf(t)?.distance),
  ...calibrated('error_along', (t) => clickErrorOf(t)?.along),
  ...calibrated('error_across', (t) => clickErrorOf(t)?.across),
  ['separation_px', 'The distance between the dots, to a tenth.', separationOf],
  ...calibrated('separation', separationOf),
  ['angle_deg', 'The direction from the first dot to the second, anticlockwise from rightward, to a tenth.', angleOf],
  ['rt_ms', 'From the first frame without the dots, or from the end of the delay, to the press.', (t) => t.rtMs],
  ['planned_ms', 'How long the dots were to show.', (t) => t.plannedMs],
  ['achieved_ms', 'From the first frame with the dots to the first without.', (t) => t.shownMs],
  ['frames', 'How many frames the app drew in that time.', (t) => t.frames],
  ['frame_ms', 'The median length of those frames.', (t) => t.frameMs],
  ['longest_frame_ms', 'The longest of those frames.', (t) => t.longestFrameMs],
  ['early_clicks', 'Presses while the dots showed, or in the delay.', (t) => t.earlyClicks],
  ['valid', 'Whether nothing disturbed the trial.', isValid],
  ['invalid_reason', 'Any of focus_lost, resized, frame_gap, pointer_moved, finger_lifted and interrupted, with spaces between.', (t) => t.flaws.join(' ')],
  ['item', 'The trial’s place in the planned order. A repeat has the same.', (t) => t.item],
  ['attempt', '1, or more for a repeat of an invalid trial.', (t) => t.attempt],
  ['feedback', 'Whether feedback followed.', (t) => t.feedback],
  ['home_x', 'The home target’s x.', (t) => t.home?.x],
  ['home_y', 'The home target’s y.', (t) => t.home?.y],
  ['start_x', 'The pointer’s x as an answer became possible.', (t) => t.start?.x],
  ['start_y', 'The pointer’s y as an answer became possible.', (t) => t.start?.y],
  ['device', 'What gave the answer: mouse, pen, touch or keyboard.', (t) => t.device],
  ['scale', 'CSS pixels per scene pixel.', (t) => t.scale],
  ['pixel_ratio', 'Device pixels per CSS pixel.', (t) => t.pixelRatio],
  ['mm_per_px', 'Millimetres per scene pixel. Empty without calibration, as all millimetres and degrees are.', (t) => t.mmPerPx],
  ['viewing_distance_mm', 'The typed distance from eye to screen.', (t) => t.viewingMm],
  ['time', 'When the trial ended, in ISO 8601 and UTC.', (t) => t.time],
  ['app_version', 'The version of Tickworld that ran it.', (t) => t.appVersion],
  ['design', 'A fingerprint of the study’s settings. It differs if they were changed.', (t) => t.design],
  ['session', 'One sitting of one participant, also across a resume.', (t) => t.session],
  ['trial_id', 'Unique to this row, on every machine.', (t) => t.id],
  ['group', 'The participant’s group, if the study has groups.', (t) => t.group],
  ['delay_ms', 'How long the delay between the dots and the answer was to be.', (t) => t.delayMs],
  ['achieved_delay_ms', 'How long it was. Empty without a delay.', (t) => t.waitedMs],
  ['missed_frames', 'Whether a frame was dropped while the dots showed, or they went in another frame than planned.', (t) => missedFrames(t, t.plannedMs)],
  ['excluded_reason', 'Why a valid trial is excluded: any of too_fast, too_far, incomplete, participant and the name of an equipment column, such as device.', (t) => t.excluded],
  ['host', 'Where the trial was taken: desktop or browser, or simulated for a scripted participant.', (t) => t.host],
  ['refresh_hz', 'The usual refresh rate that is nearest to frame_ms.', refreshRateOf],
]

/** Names that our other tables, or a list, give a meaning. */
const OTHER_COLUMNS =
  /^(show_ms|list_block|complete|n_(sessions|trials|practice|invalid|excluded)|(mean|median|variable)_(error|rt)_.*|constant_(along|across)_.*)$/

/** A released study may have columns of its own with these names, and it keeps them. */
const UNRESERVED = new Set(['host', 'refresh_hz'])

export function isOurColumn(name: string): boolean {
  if (UNRESERVED.has(name)) return false
  return OTHER_COLUMNS.test(name) || TRIAL_COLUMNS.some(([ours]) => ours === name)
}

/** The part of a session that the codebook needs. */
interface SessionQuestions {
  readonly study: {
    readonly questions: readonly { column: string; text: string; choices: string[] }[]
  }
}

/** A study's own columns: the answers to its questions, and the extra columns of its trial list. */
export function addedColumns(
  trials: readonly Trial[],
  sessions: readonly SessionQuestions[] = [],
): Column<Trial>[] {
  const [asked, listed] = [new Set<string>(), new Set<string>()]
  for (const { answers, cells } of trials) {
    for (const name in answers) asked.add(name)
    for (const name in cells) listed.add(name)
  }
  const questions = sessions.flatMap(({ study }) => study.questions)
  function about(name: string): string {
    if (!asked.has(name))
      return name === 'list_block'
        ? 'The block as the trial list names it.'
        : 'From the trial list.'
    const { text, choices = [] } = questions.find(({ column }) => column === name) ?? {}
    const kind = choices.length > 0 ? `One of: ${choices.join('; ')}` : 'A number'
    return text
      ? `The answer to “${text}” ${kind}. Empty if it was skipped.`
      : 'The answer to a question.'
  }
  const own = (record: Trial['answers'], name: string): Cell =>
    Object.hasOwn(record, name) ? record[name] : undefined
  return [...new Set([...asked, ...listed])].map((name) => [
    name,
    about(name),
    (t) => own(t.answers, name) ?? own(t.cells, name),
  ])
}

export function trialColumns(
  trials: readonly Trial[],
  sessions: readonly SessionQuestions[] = [],
): Column<Trial>[] {
  const added = addedColumns(trials, sessions)
  const ours = TRIAL_COLUMNS.map(([name, ...rest]): Column<Trial> => [
    added.some(([own]) => own === name) ? `tickworld_${name}` : name,
    ...rest,
  ])
  return [...ours, ...added]
}
