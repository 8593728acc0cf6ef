import type { Assignment } from '../../core/assignment'
import { worldAssignment } from '../worlds/judge'
import { balloonGame } from './game'

export const balloon: Assignment = {
  id: 'balloon',
  title: 'shrinking balloon',
  ...worldAssignment(balloonGame, /balloon/i, [/balloon/i, /^(?=[^]*shrink)(?=[^]*on-mouse)/i]),
}
