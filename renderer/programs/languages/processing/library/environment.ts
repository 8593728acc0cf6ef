// The window, the frames, the clock, the mouse and the keys.
import { fail, unsupported } from '../errors'
import { KEY_CHARACTERS, KEY_CODES, MODES, PI } from '../graphics/constants'
import { EXCEPTIONS, FEATURES, NOTES } from '../messages'
import {
  doNothing,
  forEachOf,
  prefixed,
  type LibraryClass,
  type LibraryMembers,
} from './declarations'
import type { Sketch } from './Sketch'

const { fround } = Math
const MOST_FRAMES_A_SECOND = 1000
/** Noon on 1 January 2025, in UTC. */
const START_OF_CLOCK = 1_735_732_800_000

/** What a sketch may define, for the runtime to call. */
// prettier-ignore
const HANDLERS = [
  'settings', 'setup', 'draw', 'start', 'stop', 'mousePressed', 'mouseReleased', 'mouseClicked',
  'mouseMoved', 'mouseDragged', 'keyPressed', 'keyReleased', 'keyTyped',
]

export function currentTime(sketch: Sketch): number {
  sketch.notes.add(NOTES.clock)
  return START_OF_CLOCK + Math.floor(sketch.time)
}

function size(sketch: Sketch, width: number, height: number, renderer = 'JAVA2D'): void {
  if (renderer !== 'JAVA2D' && renderer !== 'P2D') unsupported(FEATURES.renderer(renderer))
  if (sketch.stage === 'settings') Object.assign(sketch, { width, height })
  else if (width !== sketch.width || height !== sketch.height) fail(EXCEPTIONS.misplacedSize)
}

function fullScreen(sketch: Sketch, renderer?: string | number): void {
  const { displayWidth, displayHeight } = sketch
  sketch.notes.add(NOTES.fullScreen(displayWidth, displayHeight))
  size(sketch, displayWidth, displayHeight, typeof renderer === 'string' ? renderer : undefined)
}

const clock = (read: (date: Date) => number) =>
  function (this: Sketch): number {
    return read(new Date(currentTime(this)))
  }

/** A function that has no effect here, which the student is told. */
export const withNote = (note: string) =>
  function (this: Sketch): void {
    this.notes.add(note)
  }

/** In Processing there is nothing to draw on while the global variables get their values. */
export function onceOpen(members: LibraryMembers): LibraryMembers {
  const guarded = Object.entries(members).map(([text, code]) => {
    const name = /(\w+)\(/.exec(text)?.[1] ?? ''
    if (typeof code !== 'function' || /^(color|lerpColor|smooth|noSmooth)$/.test(name))
      return [text, code]
    const guard = function (this: Sketch, ...args: never[]): unknown {
      if (this.stage !== 'open') fail(EXCEPTIONS.beforeSetup(name))
      return code.apply(this as never, args)
    }
    return [text, guard]
  })
  return Object.fromEntries(guarded) as LibraryMembers
}

export const CONSTANTS: LibraryMembers = {
  ...prefixed('static final int', {
    ...MODES,
    ...KEY_CODES,
    MAX_INT: 2 ** 31 - 1,
    MIN_INT: -(2 ** 31),
  }),
  ...prefixed('static final char', KEY_CHARACTERS),
  ...prefixed('static final String', {
    JAVA2D: 'JAVA2D',
    P2D: 'P2D',
    P3D: 'P3D',
    OPENGL: 'P3D',
    FX2D: 'JAVA2D',
    PDF: 'PDF',
    SVG: 'SVG',
  }),
  ...prefixed('static final float', {
    PI,
    HALF_PI: PI / 2,
    THIRD_PI: fround(Math.PI / 3),
    QUARTER_PI: PI / 4,
    TWO_PI: 2 * PI,
    TAU: 2 * PI,
    DEG_TO_RAD: fround(PI / 180),
    RAD_TO_DEG: fround(180 / PI),
    EPSILON: fround(0.0001),
    MAX_FLOAT: fround(3.4028235e38),
    MIN_FLOAT: -fround(3.4028235e38),
  }),
}

export const ENVIRONMENT: LibraryMembers = {
  ...forEachOf(
    [
      'displayWidth',
      'displayHeight',
      'frameCount',
      'mouseX',
      'mouseY',
      'pmouseX',
      'pmouseY',
      'mouseButton',
      'keyCode',
    ],
    (name) => ({ [`int ${name}`]: null }),
  ),
  'float frameRate': null,
  'char key': null,
  'boolean keyPressed': null,
  'boolean mousePressed': null,
  'boolean focused': null,
  'PSurface surface': null,
  ...forEachOf(HANDLERS, (name) => ({ [`void ${name}()`]: doNothing })),

  'void size(int, int) | (int, int, String) | (int, int, String, String)': size,
  'void fullScreen() | (int) | (String) | (String, int)': fullScreen,
  'void pixelDensity(int)': doNothing,
  'int displayDensity() | (int)': () => 1,
  'void windowTitle(String)': (sketch: Sketch, title: string) => (sketch.title = title),
  'void frameRate(float)': (sketch: Sketch, rate: number) => {
    if (rate > 0) sketch.frameRate = Math.min(rate, MOST_FRAMES_A_SECOND)
  },
  'void loop()': (sketch: Sketch) => (sketch.isLooping = true),
  'void noLoop()': (sketch: Sketch) => (sketch.isLooping = false),
  'boolean isLooping()': (sketch: Sketch) => sketch.isLooping,
  'void redraw()': (sketch: Sketch) => (sketch.needsRedraw ||= !sketch.isLooping),
  'void exit()': (sketch: Sketch) => (sketch.hasExited = true),
  'void delay(int)': (sketch: Sketch, ms: number) => (sketch.time += Math.max(0, ms)),
  'static void main(String[]) | (String) | (String, String[])': doNothing,

  'void cursor() | (int) | (PImage) | (PImage, int, int)': withNote(NOTES.ignored('cursor')),
  'void noCursor()': withNote(NOTES.ignored('noCursor')),
  'void link(String)': withNote(NOTES.ignored('link')),
  'void saveFrame() | (String)': withNote(NOTES.notSaved('saveFrame')),
  'void saveStrings(String, String[])': withNote(NOTES.notSaved('saveStrings')),

  'int millis()': (sketch: Sketch) => Math.floor(sketch.time + 1e-6),
  'static int year()': clock((date) => date.getUTCFullYear()),
  'static int month()': clock((date) => date.getUTCMonth() + 1),
  'static int day()': clock((date) => date.getUTCDate()),
  'static int hour()': clock((date) => date.getUTCHours()),
  'static int minute()': clock((date) => date.getUTCMinutes()),
  'static int second()': clock((date) => date.getUTCSeconds()),
}

export const P_SURFACE: LibraryClass = {
  header: 'class PSurface',
  members: {
    'void setTitle(String)'(this: Sketch, _surface: unknown, title: string): void {
      this.title = title
    },
    'void setResizable(boolean)': withNote(NOTES.ignored('setResizable')),
    'void setLocation(int, int)': doNothing,
  },
  missing:
    'setSize setVisible setIcon setAlwaysOnTop setCursor showCursor hideCursor getNative setFrameRate',
}
