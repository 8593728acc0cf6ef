import type { Assignment } from '../core/assignment'
import type { Language } from '../core/language'
import { race } from './race'

export const ASSIGNMENTS: readonly [Assignment, ...Assignment[]] = [race]

/** The assignment that programs in this language are checked against. */
export function assignmentFor(language: Language | undefined): Assignment | undefined {
  return ASSIGNMENTS.find(({ languages }) => language && languages.includes(language.id))
}
