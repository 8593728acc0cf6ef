import type { Assignment } from '../../core/assignment'
import { worldAssignment } from '../worlds/judge'
import { sheepGame } from './game'

export const sheep: Assignment = {
  id: 'sheep',
  title: 'running sheep',
  ...worldAssignment(sheepGame, /sheep|chip/i, [/\bchip\b/i, /sheep|chip running/i]),
}
