import type { Assignment } from '../core/assignment'
import type { Language } from '../core/language'
import { balloon } from './balloon'
import { chase } from './chase'
import { midpoint } from './midpoint'
import { race } from './race'
import { sheep } from './sheep'

export const ASSIGNMENTS: readonly [Assignment, ...Assignment[]] = [
  race,
  balloon,
  sheep,
  midpoint,
  chase,
]

/** One sign alone, such as opening a window, is something that most programs show. */
const LEAST_SIGNS = 2

/** The assignment that a program seems to be written for, if there is one. */
export function assignmentMatching(
  language: Language | undefined,
  fileName: string,
  code: string,
): Assignment | undefined {
  const score = (one: Assignment): number =>
    one.mainFile.toLowerCase() === fileName.toLowerCase()
      ? Infinity
      : one.countSigns(fileName, code)
  return ASSIGNMENTS.filter(({ languages }) => language && languages.includes(language.id))
    .filter((one) => score(one) >= LEAST_SIGNS)
    .toSorted((one, other) => score(other) - score(one))[0]
}
