/** Each check, and when it passes. */
export const CHECKS = {
  runs: 'It ends without an error, given the clicks that it asks for.',
  horse: 'Horse(speed, y, image, window) has move, draw and crossed_finish_line(x).',
  move: 'move rolls a Dice of speed sides once, and adds the roll to x.',
  draw: 'During the race, each picture is shown where its horse is.',
  crossed: 'crossed_finish_line(x) is false just before x, and true at x and past it.',
  ready: 'Horses and finish line are drawn, and then it waits for a click.',
  rounds: 'Every horse moves in every round, until the first round in which one crosses.',
  line: 'The finish line stays in the picture.',
  winner: 'Each horse, crossing alone, gets its own result.',
  tie: 'Two crossing in one round tie, also when one is further ahead.',
  wording: 'It prints "Tie", "Horse 1 is the winner" or "Horse 2 is the winner".',
  ending: 'It waits for a click after the result.',
} as const

export type CheckName = keyof typeof CHECKS
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[]
