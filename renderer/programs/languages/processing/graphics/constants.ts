// Processing's named numbers. Sketches may print them or compare them, so the values are its own.

// prettier-ignore
export const MODES = {
  CORNER: 0, CORNERS: 1, RADIUS: 2, CENTER: 3, DIAMETER: 3,
  LEFT: 37, RIGHT: 39, BASELINE: 0, TOP: 101, BOTTOM: 102,
  RGB: 1, ARGB: 2, HSB: 3, ALPHA: 4,
  OPEN: 1, CLOSE: 2, CHORD: 2, PIE: 3,
  SQUARE: 1, ROUND: 2, PROJECT: 4, MITER: 8, BEVEL: 32,
  POINTS: 3, LINES: 5, TRIANGLES: 9, TRIANGLE_STRIP: 10, TRIANGLE_FAN: 11,
  QUADS: 17, QUAD_STRIP: 18, POLYGON: 20, POINT: 2, LINE: 4, TRIANGLE: 8, QUAD: 16,
  BLUR: 11, GRAY: 12, INVERT: 13, OPAQUE: 14, POSTERIZE: 15, THRESHOLD: 16, ERODE: 17, DILATE: 18,
  ARROW: 0, CROSS: 1, TEXT: 2, WAIT: 3, HAND: 12, MOVE: 13, BLEND: 1,
} as const

export const KEY_CODES = {
  UP: 38,
  DOWN: 40,
  ALT: 18,
  CONTROL: 17,
  SHIFT: 16,
  CODED: 0xffff,
} as const

export const KEY_CHARACTERS = {
  BACKSPACE: 8,
  TAB: 9,
  ENTER: 10,
  RETURN: 13,
  ESC: 27,
  DELETE: 127,
} as const

export const PI = Math.fround(Math.PI)
