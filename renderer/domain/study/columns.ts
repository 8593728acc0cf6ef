import type { Cell } from '../csv'
import { midpointOf } from '../geometry'
import { isValid } from './flaws'
import { angleOf, degreesOf, missOf, separationOf } from './miss'
import type { StoredTrial } from './trial'

/** A CSV column: its name, its sentence, and how to get its cell. */
export type Column<Row> = readonly [name: string, about: string, cell: (row: Row) => Cell]

function inMm(trial: StoredTrial, px: number | undefined): number | undefined {
  return px === undefined || trial.mmPerPx === null ? undefined : px * trial.mmPerPx
}

function inDegrees(trial: StoredTrial, px: number | undefined): number | undefined {
  const mm = inMm(trial, px)
  return mm === undefined || trial.viewingMm === null ? undefined : degreesOf(mm, trial.viewingMm)
}

function calibrated(
  name: string,
  px: (trial: StoredTrial) => number | undefined,
): Column<StoredTrial>[] {
  return [
    [`${name}_mm`, `${name}_px in millimetres.`, (t) => inMm(t, px(t))],
    [`${name}_deg`, `${name}_px in degrees of visual angle.`, (t) => inDegrees(t, px(t))],
  ]
}

/** One tidy row per trial. These names are public: add to them, and change none. */
// prettier-ignore
export const TRIAL_COLUMNS: readonly Column<StoredTrial>[] = [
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
  ['error_px', 'The distance from the answer to the true midpoint.', (t) => missOf(t)?.distance],
  ['error_x_px', 'The signed error in x. Positive is rightward.', (t) => missOf(t)?.x],
  ['error_y_px', 'The signed error in y. Positive is downward.', (t) => missOf(t)?.y],
  ['error_along_px', 'The signed error along the line. Positive is toward the second dot.', (t) => missOf(t)?.along],
  ['error_across_px', 'The signed error across the line. Positive is to the right, facing from the first dot to the second.', (t) => missOf(t)?.across],
  ...calibrated('error', (t) => missOf(t)?.distance),
  ...calibrated('error_along', (t) => missOf(t)?.along),
  ...calibrated('error_across', (t) => missOf(t)?.across),
  ['separation_px', 'The distance between the dots, to a tenth.', separationOf],
  ...calibrated('separation', separationOf),
  ['angle_deg', 'The direction from the first dot to the second, anticlockwise from rightward, to a tenth.', angleOf],
  ['rt_ms', 'From the first frame without the dots to the press.', (t) => t.rtMs],
  ['planned_ms', 'How long the dots were to show.', (t) => t.plannedMs],
  ['achieved_ms', 'From the first frame with the dots to the first without.', (t) => t.shownMs],
  ['frames', 'How many frames the app drew in that time.', (t) => t.frames],
  ['frame_ms', 'The median length of those frames.', (t) => t.frameMs],
  ['longest_frame_ms', 'The longest of those frames.', (t) => t.longestFrameMs],
  ['early_clicks', 'Presses while the dots showed.', (t) => t.earlyClicks],
  ['valid', 'Whether nothing disturbed the trial.', isValid],
  ['invalid_reason', 'Any of focus_lost, resized, frame_gap, pointer_moved and interrupted, with spaces between.', (t) => t.flaws.join(' ')],
  ['item', 'The trial’s place in the planned order. A repeat has the same.', (t) => t.item],
  ['attempt', '1, or more for a repeat of an invalid trial.', (t) => t.attempt],
  ['feedback', 'Whether feedback followed.', (t) => t.feedback],
  ['home_x', 'The home target’s x.', (t) => t.home?.x],
  ['home_y', 'The home target’s y.', (t) => t.home?.y],
  ['start_x', 'The pointer’s x as the dots vanished.', (t) => t.start?.x],
  ['start_y', 'The pointer’s y as the dots vanished.', (t) => t.start?.y],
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
]
