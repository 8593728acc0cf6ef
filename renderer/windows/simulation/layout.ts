export const PANEL = { width: 390, leastWidth: 320, heightBeside: 596, heightBelow: 360 }

/** A length that grows with the type, as it does in full screen. */
export const inRem = (pixels: number): string => `${pixels / 15}rem`

/** Whether a panel fits beside a scene of this shape, which keeps half the window's height. */
export function fitsBeside(aspect: number, windowWidth: number, windowHeight: number): boolean {
  return (aspect * windowHeight) / 2 + PANEL.leastWidth <= windowWidth
}
