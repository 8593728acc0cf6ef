/** Each check, and when it passes. */
export const CHECKS = {
  runs: 'The sketch compiles, and survives clicks and keys through a day and a night.',
  classes: 'It has at least seven classes.',
  chase: 'At least two classes have the method chase(float, float).',
  array: 'An array holds three objects, which a loop draws.',
  buttons: 'It shows HOME, RESET, DAY and NITE.',
  sky: 'NITE makes the sky darker, and DAY makes it lighter.',
  reset: 'RESET moves the three objects to new places.',
  dog: 'The dog follows the hero.',
  monster: 'The monster follows the dog, and not the hero.',
  star: 'One object is both the sun and the moon.',
  home: 'HOME moves the hero to the house.',
  click: 'A click on the monster sends it to the right half.',
  score: 'A click on the monster lowers the score.',
  likeness: 'The figures look like a hero, a dog, a monster, a house and trees.',
  ladder: 'There is a ladder.',
  animation: 'The figures are animated.',
  extras: 'It has extras, such as a bird that drops a bomb.',
} as const

export type ChaseCheck = keyof typeof CHECKS

export const MANUAL_CHECKS: readonly ChaseCheck[] = ['likeness', 'ladder', 'animation', 'extras']

export const BUTTONS = ['HOME', 'RESET', 'DAY', 'NITE'] as const
export type ButtonName = (typeof BUTTONS)[number]
