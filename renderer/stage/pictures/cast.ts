import type { Picture } from '../../bridge/sprite-channels'

const FILES = import.meta.glob<string>('../../../assets/sprites/*.gif', {
  eager: true,
  import: 'default',
})

/** Each slot's character, and the built-in picture that it wears by default. */
const CAST: Readonly<Record<string, readonly [character: string, picture: string]>> = {
  horse1: ['Horse 1', 'Knight'],
  horse2: ['Horse 2', 'Wizard'],
  horse3: ['Horse 3', 'Queen'],
  horse4: ['Horse 4', 'Robot'],
  horse5: ['Horse 5', 'Pirate'],
  horse6: ['Horse 6', 'Astronaut'],
  sheep: ['Chip', 'Chip'],
  hero: ['Hero', 'Hero'],
  dog: ['Dog', 'Dog'],
  monster: ['Monster', 'Monster'],
  bird: ['Bird', 'Bird'],
}

export function characterName(slot: string): string {
  return CAST[slot]?.[0] ?? slot
}

export function defaultPicture(slot: string): Picture {
  const name = CAST[slot]?.[1] ?? slot
  return { id: name.toLowerCase(), name }
}

export const BUILT_IN: readonly Picture[] = Object.keys(CAST).map(defaultPicture)

/** Undefined for a user's picture. */
export function builtInUrl({ id }: Picture): string | undefined {
  return FILES[`../../../assets/sprites/${id}.gif`]
}

/** Chip alone is drawn facing left. A built-in picture turns to face the way its wearer runs. */
export function facesBackward(picture: Picture, slot: string): boolean {
  return builtInUrl(picture) !== undefined && (picture.id === 'chip') !== (slot === 'sheep')
}
