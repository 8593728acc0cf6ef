// Everything that the chase's checks say.
import { BUTTONS } from './checks'

const list = (words: readonly string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : words.join('')

export const FAILED = {
  classes: (count: number) =>
    `It has ${count} ${count === 1 ? 'class' : 'classes'}, and needs seven.`,
  chase: (names: readonly string[]) =>
    names.length === 0
      ? 'No class has the method chase(float, float).'
      : `Only ${list(names)} has the method chase(float, float).`,
  noArray: 'No array holds three objects.',
  noLoop: (name: string) =>
    `The three objects of the class ${name} are drawn one by one, and not by a loop.`,
  notDrawn: (name: string) => `Not all three objects of the class ${name} are drawn.`,
  buttons: (missing: readonly string[]) =>
    `${list(missing)} ${missing.length > 1 ? 'are' : 'is'} never shown.`,
  sameSky: (button: string) => `A click on ${button} does not change the sky.`,
  swappedSky: 'The sky is lighter after NITE than after DAY.',
  reset: (name: string, count: number) =>
    `A click on RESET leaves ${count} of the three objects of the class ${name} where they were.`,
  follows: (chaser: string, target: string) => `The ${chaser} does not move towards the ${target}.`,
  wrongTarget: (chaser: string, target: string, actual: string) =>
    `The ${chaser} chases ${actual}, and not the ${target}.`,
  star: (sun: string, moon: string) =>
    `The sun (class ${sun}) and the moon (class ${moon}) are two objects.`,
  homeIdle: 'A click on HOME does not move the hero.',
  homeElsewhere: 'After a click on HOME, the hero is not at the house.',
  clickIdle: 'A click on the monster does not move it.',
  clickLeft: 'After a click on the monster, it is in the left half.',
  score: (before: string, after: string) =>
    before === after
      ? `A click on the monster leaves “${before}” as it is.`
      : `A click on the monster turns “${before}” into “${after}”.`,
} as const

export const UNSURE = {
  manual: 'Watch the run, and judge this yourself.',
  notRunning: 'The sketch does not run long enough to show this.',
  missingFile: (message: string) =>
    `A file that the sketch loads is missing, which may be why it stops: ${message}`,
  otherTypes: 'It has seven types only if its interfaces and enums are counted.',
  otherGroup: (description: string) => `A loop draws ${description}. Decide whether that counts.`,
  drawnElsewhere: (name: string) =>
    `The objects of the class ${name} do not draw themselves. Look at how they are drawn.`,
  labels: `The buttons may be pictures, or labelled in another way. Look for ${list(BUTTONS)}.`,
  button: (name: string) => `The button ${name} was not found, so it could not be clicked.`,
  sky: 'The sky could not be told from the rest. Click NITE and DAY, and watch it.',
  role: (role: string) => `It is not certain which figure is the ${role}. Watch the run.`,
  three: 'It is not certain which three objects RESET should move. Click it, and watch.',
  follows: (chaser: string) => `It is not certain whom the ${chaser} follows. Watch the run.`,
  star: 'It is not certain which objects are the sun and the moon. Watch a sunset.',
  home: 'It is not certain whether the hero reaches the house. Click HOME, and watch.',
  click: 'It is not certain where a click sends the monster. Click it at night, and watch.',
  score:
    'It is not certain which number is the score, or it is 0 and may go no lower. Click the monster, and watch.',
} as const
