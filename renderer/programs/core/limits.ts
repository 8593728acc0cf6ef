/** What a program may use. The manual states each limit. */
export const LIMITS = {
  /** Iterations of loops, without a pause. */
  loopTurns: 10_000_000,
  /** Characters, without a pause. */
  printed: 1_000_000,
  shapes: 20_000,
  /** Shapes that are painted in one frame. */
  painted: 300_000,
  /** Pictures among the output of one frame. */
  printedPictures: 200,
  /** A program's own tests. */
  tests: 10_000,
  /** The corners and plotted pixels of all shapes. */
  points: 1_000_000,
  windows: 8,
  windowSide: 4000,
  /** Of one picture. */
  pixels: 16_000_000,
  /** Of all that a run has shown. */
  allPixels: 64_000_000,
  /** Characters of one typed line. */
  typed: 10_000,
  /** Of the interpreter's own heap. */
  heapBytes: 500_000_000,
  /** Of the process around it, which also holds the files that a program writes. */
  processBytes: 1_500_000_000,
  /** Of real time without a frame, or for one run of a check. */
  seconds: 30,
  /** Characters of one reply from the worker. */
  replyLength: 120_000_000,
  /** Steps of a frame that is traced. */
  traceSteps: 250_000,
  /** Characters of their description. */
  traceLength: 60_000_000,
  /** Of real time for one trace, with the frames before it. It ends before `seconds` would. */
  traceSeconds: 25,
  /** The innermost calls whose variables a step shows, beside the global ones. */
  traceCalls: 30,
  /** The items or fields of one object that are shown at once. */
  traceParts: 30,
  /** The items and fields of all objects at one step. Further objects stay closed. */
  traceAllParts: 400,
} as const

export const FILE_LIMITS = {
  /** One source file. */
  codeBytes: 1_000_000,
  /** What a program is given of its folder. */
  folderBytes: 20_000_000,
  folderFiles: 500,
  /** Of a class's folder or zip. */
  entries: 50_000,
  unpackedBytes: 2_000_000_000,
  /** A student's own zip, inside a class's. */
  innerZipBytes: 100_000_000,
  /** How many of those may lie inside each other. */
  innerZipDepth: 3,
} as const
