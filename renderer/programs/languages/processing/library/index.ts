// Everything that a sketch can use without declaring it.
import { ARRAY_FUNCTIONS, ARRAYS } from './arrays'
import { COLOUR, EARLY_COLOUR } from './colour'
import { BOXES, CONVERSION } from './conversion'
import { CURVES } from './curves'
import type { LibraryClass } from './declarations'
import { CONSTANTS, ENVIRONMENT, onceOpen, P_SURFACE } from './environment'
import { IMAGE_DRAWING, IMAGE_METHODS, IMAGE_SOURCES, OFFSCREEN, PIXELS } from './images'
import { LISTS } from './lists'
import { MAPS } from './maps'
import { MATH, MATHS } from './maths'
import { MISSING_DRAWING, MISSING_IN_SKETCH } from './missing'
import { NUMBER_FORMATS } from './number-formats'
import { OBJECTS } from './objects'
import { OUTPUT, SYSTEM } from './output'
import { JAVA_RANDOM, RANDOM } from './random'
import { SHAPES } from './shapes'
import { STRING_BUILDER, STRING_CLASS, STRING_FUNCTIONS } from './strings'
import { FONTS, P_FONT, TEXT } from './text'
import { TRANSFORMS } from './transforms'
import { P_VECTOR } from './vectors'

const DRAWING = { ...COLOUR, ...SHAPES, ...CURVES, ...TRANSFORMS, ...TEXT, ...IMAGE_DRAWING }

export const LIBRARY: readonly LibraryClass[] = [
  ...OBJECTS,
  {
    header: 'class PApplet',
    members: {
      ...CONSTANTS,
      ...ENVIRONMENT,
      ...onceOpen(DRAWING),
      ...EARLY_COLOUR,
      ...PIXELS,
      ...IMAGE_SOURCES,
      ...FONTS,
      ...MATHS,
      ...RANDOM,
      ...CONVERSION,
      ...NUMBER_FORMATS,
      ...STRING_FUNCTIONS,
      ...ARRAY_FUNCTIONS,
      ...OUTPUT,
    },
    missing: MISSING_IN_SKETCH,
  },
  {
    header: 'class PImage',
    members: { ...PIXELS, ...IMAGE_METHODS },
    missing: 'blend init getNative isLoaded isModified',
  },
  {
    header: 'class PGraphics extends PImage',
    members: { ...DRAWING, ...OFFSCREEN },
    missing: MISSING_DRAWING,
  },
  P_SURFACE,
  P_FONT,
  P_VECTOR,
  STRING_CLASS,
  STRING_BUILDER,
  MATH,
  JAVA_RANDOM,
  ARRAYS,
  ...BOXES,
  ...SYSTEM,
  ...LISTS,
  ...MAPS,
]
