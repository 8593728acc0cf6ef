/** What the scene says as things happen. */
export const MESSAGES = {
  keys: 'Arrows steer · B drops a bomb · T plants trees',
  night: 'Night falls. The monster wakes!',
  day: 'A new day. The monster sleeps.',
  safe: 'Safe all night!',
  caught: 'The monster caught the hero!',
  shooed: 'You shooed the monster.',
  hit: (thing: string): string => `The bomb hit ${thing === 'tree' ? 'a' : 'the'} ${thing}!`,
  scored: (reason: string, points: number): string =>
    `${reason} ${points > 0 ? '+' : '−'}${Math.abs(points)}`,
}
