/** Each check, and when it passes. */
export const CHECKS = {
  runs: 'The program ends without an error when it gets the clicks that it waits for.',
  horse: 'Horse(speed, y, image, window) has move, draw and crossed_finish_line(x).',
  move: 'move rolls a Dice with speed sides once, and adds the roll to x.',
  draw: 'During the race, each horse’s picture is drawn at its position.',
  crossed: 'crossed_finish_line(x) is false just before x, and true at x and past it.',
  ready: 'The program draws the horses and the finish line, and then waits for a click.',
  rounds: 'Every horse moves in every round, until the first round in which one crosses.',
  line: 'The finish line stays visible.',
  winner: 'Each horse gets its own result when it crosses alone.',
  tie: 'Two horses that cross in the same round tie, even if one is further ahead.',
  wording: 'The program prints "Tie", "Horse 1 is the winner" or "Horse 2 is the winner".',
  ending: 'The program waits for a click after the result.',
} as const

export type CheckName = keyof typeof CHECKS
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[]
