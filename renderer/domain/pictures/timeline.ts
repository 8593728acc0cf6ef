/** A time in the animation, or a function that picks one of however many frames there are. */
export type FramePosition = number | ((frames: number) => number)

/** Browsers play a delay of 10 ms or less as 100 ms, and people's GIFs count on it. */
export function playedDelay(ms: number): number {
  return ms <= 10 ? 100 : ms
}

/** The frame to show, given the time at which each one ends. Every animation loops. */
export function frameIndexAt(endsMs: readonly number[], at: FramePosition): number {
  if (typeof at !== 'number') return at(endsMs.length)
  const length = endsMs.at(-1) ?? 1
  // Tick times are thirds of a millisecond, and one that falls on a frame's start must show it.
  const time = at + 1e-6
  const within = time - Math.floor(time / length) * length
  return endsMs.findIndex((end) => within < end)
}
