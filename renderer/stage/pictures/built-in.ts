import astronaut from '../../../assets/sprites/astronaut.gif'
import bird from '../../../assets/sprites/bird.gif'
import chip from '../../../assets/sprites/chip.gif'
import dog from '../../../assets/sprites/dog.gif'
import hero from '../../../assets/sprites/hero.gif'
import knight from '../../../assets/sprites/knight.gif'
import monster from '../../../assets/sprites/monster.gif'
import pirate from '../../../assets/sprites/pirate.gif'
import queen from '../../../assets/sprites/queen.gif'
import robot from '../../../assets/sprites/robot.gif'
import wizard from '../../../assets/sprites/wizard.gif'
import type { PictureRef } from '../../domain/pictures/sprite-settings'

const FILES: Readonly<Record<string, string>> = {
  knight,
  wizard,
  queen,
  robot,
  pirate,
  astronaut,
  chip,
  hero,
  dog,
  monster,
  bird,
}

/** Each slot's character, and the name of its default picture. */
const CHARACTERS: Readonly<Record<string, readonly [character: string, picture: string]>> = {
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
  return CHARACTERS[slot]?.[0] ?? slot
}

export function defaultPicture(slot: string): PictureRef {
  const name = CHARACTERS[slot]?.[1] ?? slot
  return { id: name.toLowerCase(), name }
}

export const BUILT_IN: readonly PictureRef[] = Object.keys(CHARACTERS).map(defaultPicture)

/** Undefined for a user's picture. */
export function builtInUrl({ id }: PictureRef): string | undefined {
  return FILES[id]
}

/** Only Chip's picture faces left. A built-in picture is flipped to face the way its slot runs. */
export function facesBackward(picture: PictureRef, slot: string): boolean {
  return builtInUrl(picture) !== undefined && (picture.id === 'chip') !== (slot === 'sheep')
}
