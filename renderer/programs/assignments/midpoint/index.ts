import type { Assignment } from '../../core/assignment'
import { worldAssignment } from '../worlds/judge'
import { midpointGame } from './game'

export const midpoint: Assignment = {
  id: 'midpoint',
  title: 'midpoint experiment',
  ...worldAssignment(midpointGame, /midpoint/i, [
    /launch-experiment/,
    /launch-experiment|DarkGoldenrod/i,
  ]),
}
