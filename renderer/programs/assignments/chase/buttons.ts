// Finds the four buttons by their labels.
import type { Point } from '../../../domain/geometry'
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { BUTTONS, type ButtonName } from './checks'
import { failedAt, type PlayedChase } from './Player'
import type { ChaseLabel } from './report'
import { FAILED, UNSURE } from './words'

/** Room for a key in brackets, as in “HOME (h)”, or a word, as in “GO HOME”. */
const MOST_OTHER_LETTERS = 4

/** Where to click for each button that was found. */
export type ButtonPlaces = Partial<Record<ButtonName, Point>>

const mentions = ({ text }: ChaseLabel, name: string): boolean =>
  new RegExp(`(?<![a-z])${name}(?![a-z])`, 'i').test(text)
const isLabel = (label: ChaseLabel, name: string): boolean =>
  mentions(label, name) &&
  label.text.replace(/[^a-z]/gi, '').length <= name.length + MOST_OTHER_LETTERS

const labelsOf = (runs: readonly PlayedChase[]): ChaseLabel[] =>
  runs.flatMap(({ frames }) => frames.flatMap(({ labels }) => labels))

/** The house may say “Home” and the score “Day 1”. A button looks like the other three. */
export function findButtons(runs: readonly PlayedChase[]): ButtonPlaces {
  const all = new Map(
    labelsOf(runs).map((label) => [`${label.text} ${label.box.x} ${label.box.y}`, label]),
  )
  const labels = [...all.values()]
    .filter((label) => BUTTONS.some((name) => isLabel(label, name)))
    .slice(0, 200)
  const likeness = ({ button, box, text }: ChaseLabel): number =>
    labels.filter(
      (other) =>
        other.text !== text &&
        (button
          ? other.button?.height === button.height
          : !other.button && other.box.height === box.height),
    ).length
  const rank = (label: ChaseLabel, name: string): number =>
    4 * Math.min(likeness(label), 3) +
    2 * Number(!!label.button) +
    Number(label.text.trim() === name)
  const hasShapes = labels.filter(({ button }) => button).length >= 3
  const places: ButtonPlaces = {}
  for (const name of BUTTONS) {
    const [best] = labels
      .filter((label) => isLabel(label, name))
      .sort((a, b) => rank(b, name) - rank(a, name))
    // Where the others stand on shapes, a bare word is no button.
    if (best && (best.button ?? !hasShapes)) places[name] = best.button ?? best.box
  }
  return places
}

export function checkButtons(
  runs: readonly [PlayedChase, ...PlayedChase[]],
  places: ButtonPlaces,
): CheckResult {
  const missing = BUTTONS.filter((name) => !places[name])
  if (missing.length === 0) return PASS
  const labels = labelsOf(runs)
  const absent = missing.filter(
    (name) =>
      !labels.some((label) => isLabel(label, name) || (label.button && mentions(label, name))),
  )
  const isUnusual =
    missing.length === BUTTONS.length &&
    (runs[0].drawsPictures ||
      labels.some((label) => label.text.length === 1 || mentions(label, 'NITE')))
  return absent.length === 0 || isUnusual
    ? skipped(UNSURE.labels)
    : failedAt(runs[0], 20, FAILED.buttons(absent))
}
