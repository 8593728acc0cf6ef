// Everything that the translator and the library say to a student.

const cut = (code: string): string => (code.length > 40 ? `${code.slice(0, 39)}…` : code)
const quote = (code: string): string => `“${cut(code.replace(/\s+/g, ' '))}”`
const count = (number: number): string => number.toLocaleString('en-US')

export const SYNTAX = {
  missing: (mark: string, token: string) => `A ${quote(mark)} is missing before ${quote(token)}.`,
  unexpected: (token: string) => `${quote(token)} cannot stand here.`,
  endsEarly: 'The code ends in the middle of a statement. A “;” may be missing.',
  unclosed: 'A “}” is missing: the code ends while a “{” is still open.',
  unclosedComment: 'This comment starts with /* and never ends with */.',
  unclosedQuote: 'This text has no closing quotation mark on its line.',
  curlyQuote: 'This quotation mark is a curly one, as word processors make. Type it again.',
  invisible: 'This line has an invisible character that is no ordinary space. Type it again.',
  badColour: 'A colour is # and six digits from 0 to F, such as #FF8000.',
  outsideFunction: 'This statement stands outside every function. Move it into setup() or draw().',
  functionInFunction: 'This function starts inside another one. A “}” may be missing above it.',
  notAStatement: (code: string) => `${quote(code)} does nothing by itself.`,
  loneDeclaration: 'A variable that is declared here needs braces around it.',
  beforeCase: 'A switch must begin with a case.',
  arraySize: 'A new array needs either its size in [ ] or its items in { }.',
  badEscape: (escape: string) => `${quote(escape)} has no meaning. Write \\\\ for a backslash.`,
  badOctal: (text: string) => `A number such as ${text} must not start with 0.`,
  outOfRange: (text: string, type: string) => `${cut(text)} does not fit in the type ${type}.`,
  longCharacter: (text: string) => `${cut(text)} is not one character. Put a text in " ".`,
} as const

export const NAMES = {
  unknownVariable: (name: string) => `The variable ${quote(name)} does not exist here.`,
  unknownFunction: (name: string) => `The function ${name}() does not exist.`,
  unknownClass: (name: string) => `The class ${quote(name)} does not exist.`,
  needsImport: (name: string) => `${name} needs “import java.util.${name};” at the top.`,
  unknownField: (type: string, name: string) => `${type} has no field ${quote(name)}.`,
  unknownMethod: (type: string, name: string) => `${type} has no method ${name}().`,
  unknownLabel: (name: string) => `No loop around this line has the label ${quote(name)}.`,
  suggestion: (name: string) => ` Did you mean ${quote(name)}?`,
  duplicate: (name: string) => `${quote(name)} is declared twice.`,
  usedEarly: (name: string) => `${quote(name)} is used above its declaration.`,
  needsObject: (name: string) => `${quote(name)} is not static, so it needs an object.`,
  noReturnType: (name: string) => `${name}() needs a return type, such as void.`,
  noBody: (name: string) => `${name}() needs a body in braces, without a “;” before it.`,
  hasBody: (name: string) => `${name}() is abstract, so it cannot have a body.`,
  misplacedConstruct: 'this(…) and super(…) can only be the first statement of a constructor.',
  misplacedJump: (word: string) => `There is no loop around this ${word}.`,
} as const

export const TYPES = {
  mismatch: (from: string, to: string) => `Type mismatch: cannot convert from ${from} to ${to}.`,
  badCast: (from: string, to: string) => `Cannot cast from ${from} to ${to}.`,
  badOperands: (operator: string, ...types: string[]) =>
    `The operator ${operator} cannot be used with ${types.join(' and ')}.`,
  badArguments: (name: string, given: string, wanted: readonly string[]) =>
    `${name}(${given}) does not fit. It takes ${wanted.map((list) => `(${list})`).join(' or ')}.`,
  ambiguous: (name: string) => `This call fits more than one ${name}().`,
  noValue: 'This function is void, so it gives no value to use.',
  voidVariable: 'A variable cannot have the type void.',
  notAVariable: 'Only a variable can be given a value. To compare two values, use ==.',
  isFinal: (name: string) => `${quote(name)} is final, so it cannot be changed.`,
  notAnArray: (type: string) => `[ ] needs an array, but this is ${type}.`,
  notIterable: (type: string) => `This loop needs an array or a list, but this is ${type}.`,
  looseItems: 'Items in { } can only be given where an array is declared, or after new.',
  primitiveArgument: 'A type in < > must be a class, such as Integer or Float.',
  typeArguments: (name: string, wanted: number) => `${name} takes ${wanted} types in < >.`,
  badSwitch: (type: string) => `A switch cannot choose by ${type}.`,
  caseNotConstant: 'A case needs a constant.',
  duplicateCase: 'This case appears twice.',
  isAbstract: (name: string) => `${name} is abstract, so new cannot make one.`,
  badSupertype: (name: string) =>
    `${name} cannot stand here. A class extends a class, and implements interfaces.`,
  cyclic: (name: string) => `${name} inherits from itself.`,
  notImplemented: (type: string, method: string) => `${type} must have the method ${method}.`,
  badOverride: (method: string, type: string) =>
    `${method} already exists in ${type}, and cannot be replaced like this. Choose another name.`,
  returnNeedsValue: (type: string) => `This function must return a value of type ${type}.`,
  returnHasValue: 'A void function cannot return a value.',
  unassigned: (name: string) => `The variable ${quote(name)} may not have a value yet.`,
  unreachable: 'This code can never be reached.',
} as const

/** They begin with Java's name for the error, which is what a student would search for. */
export const EXCEPTIONS = {
  nullPointer: (what: string) => `NullPointerException: ${what} is null.`,
  arrayIndex: (index: number, length: number) =>
    `ArrayIndexOutOfBoundsException: Index ${index} out of bounds for length ${length}`,
  listIndex: (index: number, length: number) =>
    `IndexOutOfBoundsException: Index ${index} out of bounds for length ${length}`,
  textIndex: (index: number, length: number) =>
    `StringIndexOutOfBoundsException: Index ${index} out of bounds for length ${length}`,
  negativeSize: (size: number) => `NegativeArraySizeException: ${size}`,
  divisionByZero: 'ArithmeticException: / by zero',
  cast: (from: string, to: string) => `ClassCastException: ${from} cannot be cast to ${to}`,
  arrayStore: (type: string) => `ArrayStoreException: ${type}`,
  numberFormat: (text: string) => `NumberFormatException: For input string: "${cut(text)}"`,
  changedInLoop: 'ConcurrentModificationException: the list changed while a loop went through it.',
  noSuchElement: 'NoSuchElementException: there is no further item.',
  illegal: (reason: string) => `IllegalArgumentException: ${reason}.`,
  misplacedSize:
    'IllegalStateException: size() needs plain numbers, and belongs at the start of setup().',
  beforeSetup: (name: string) =>
    `NullPointerException: ${name}() cannot be used before setup() has begun.`,
  loadedEarly: 'RuntimeException: files must be loaded inside setup(), or after it.',
  tooManyPushes: 'RuntimeException: pushMatrix() cannot be used more than 32 times in a row.',
  tooManyPops: (name: string) => `RuntimeException: pop${name}() has no push${name}() before it.`,
  noVertex: 'RuntimeException: vertex() must come before the first curve of a shape.',
  backgroundSize: 'RuntimeException: a background image must have the size of the window.',
  textSize: (size: number) => `RuntimeException: textSize(${size}) must be more than 0.`,
  format: (part: string) => `IllegalFormatException: ${part} has no value of a fitting type.`,
  emptyArray: 'ArrayIndexOutOfBoundsException: min() and max() need at least one item.',
} as const

/** Each completes “Tickworld does not support …”. */
export const FEATURES = {
  construct: (code: string) => quote(code),
  library: (name: string) => `libraries such as ${name}`,
  renderer: (name: string) => `3D or PDF sketches (${name})`,
  anonymousClasses: 'anonymous classes',
  localClasses: 'classes inside functions',
  qualifiedNew: 'new after a dot',
  textBlocks: 'text blocks',
  lambdas: 'lambdas',
  exceptions: 'try, catch and throw',
  genericMethods: 'generic methods',
  typeBounds: 'bounds on type parameters',
  switchRules: 'the newer forms of switch',
  extending: (name: string) => `classes that extend ${name}`,
  capturing: 'classes that use the variables of a sketch without setup()',
  javaTabs: (name: string) => `tabs in plain Java, such as ${quote(name)}`,
  network: 'loading from the internet',
  pictureFormat: (name: string) => `the format of ${quote(name)}`,
  leftOut: (name: string) => `files as large as ${quote(name)}`,
} as const

export const LIMIT_REACHED = {
  turns: (most: number) =>
    `Its loops and calls ran ${count(most)} times in one frame. A loop may never end.`,
  depth: (most: number) =>
    `Its calls went ${count(most)} deep. A function may call itself for ever.`,
  stack: 'Its calls are nested too deeply for Tickworld. A function may call itself for ever.',
  memory: (bytes: number) => `It needs more than ${count(bytes / 1e6)} MB of memory.`,
  printed: (most: number) => `It printed more than ${count(most)} characters in one frame.`,
  shapes: (most: number) => `It drew more than ${count(most)} shapes in one frame.`,
  points: (most: number) => `Its shapes had more than ${count(most)} corners in one frame.`,
  window: (most: number) => `Its window is more than ${count(most)} pixels wide or high.`,
  picture: (most: number) => `Its pictures have more than ${count(most)} pixels.`,
} as const

/** Where a run goes on, but differs from Processing's. */
export const NOTES = {
  clock: 'Its clock starts at noon on 1 January 2025, so that every run can be repeated.',
  font: (name: string) => `The font ${quote(name)} is replaced by one of Tickworld’s.`,
  jpeg: 'The colours of a JPEG may differ from Processing’s by a level or two.',
  requestImage: 'requestImage() loads its picture at once here.',
  measuredText: 'textWidth() may differ a little from Processing’s.',
  textInPixels: 'Text is missing from the pixels that it reads, and from a PGraphics.',
  javaRandom: 'Java’s own random numbers follow the run’s seed too, so that it can be repeated.',
  notSaved: (name: string) => `${name}() does nothing here: a sketch cannot write files.`,
  ignored: (name: string) => `${name}() does nothing here.`,
  missingFile: (name: string) => `The file ${quote(name)} is not in the sketch’s data folder.`,
  fullScreen: (width: number, height: number) => `The screen is taken to be ${width} × ${height}.`,
  needs3D: (name: string) => `${name}() with a z coordinate does nothing in a 2D sketch.`,
} as const
