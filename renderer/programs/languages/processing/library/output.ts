// Printing to the console.
import { textOf } from '../java/numbers-as-text'
import { isText } from '../java/objects'
import { isArray, OBJECT } from '../java/types'
import { JavaArray, type JavaValue } from '../java/values'
import { forEachOf, type LibraryClass, type LibraryMembers } from './declarations'
import { currentTime } from './environment'
import { formatText } from './number-formats'
import type { Sketch } from './Sketch'
import { PRINTABLE } from './strings'

/** Declares a function that prints what `toText` makes of its last argument. */
const printing = <Value>(toText: (value: Value) => string, end: string) =>
  function (this: Sketch, ...args: Value[]): void {
    this.host.print(toText(args.at(-1) as Value) + end)
  }

function listItems(value: JavaValue): string {
  if (!(value instanceof JavaArray) || isArray(value.itemType)) return textOf(value, OBJECT)
  const { itemType } = value
  const lines = Array.from(value as JavaArray, (item, index) => {
    const quote = itemType === 'char' ? "'" : isText(item) ? '"' : ''
    return `[${index}] ${quote}${textOf(item, itemType)}${quote}`
  })
  return lines.join('\n')
}

const printers = (prefix: string): LibraryMembers =>
  forEachOf(Object.entries({ print: '', println: '\n' }), ([name, end]) => ({
    ...forEachOf(PRINTABLE, (type) => ({
      [`${prefix} ${name}(${type})`]: printing((value: JavaValue) => textOf(value, type), end),
    })),
    [`${prefix} ${name}(String?)`]: printing(String, end),
    [`${prefix} println()`]: printing(() => '', '\n'),
  }))

const joined = (values: JavaArray): string => [...values].map(String).join(' ')

export const OUTPUT: LibraryMembers = {
  ...printers('static void'),
  'static void print(Object...)': printing(joined, ''),
  'static void println(Object...)': printing(joined, '\n'),
  'static void println(Object)': printing(listItems, '\n'),
  'static void printArray(Object)': printing(listItems, '\n'),
}

export const SYSTEM: readonly LibraryClass[] = [
  {
    header: 'class PrintStream',
    members: {
      ...printers('void'),
      'void print(Object)': printing(String, ''),
      'void println(Object)': printing(String, '\n'),
      'void printf(String, Object...)'(
        this: Sketch,
        _stream: unknown,
        pattern: string,
        values: JavaArray,
      ): void {
        this.host.print(formatText(pattern, values))
      },
    },
    missing: 'format flush write append',
  },
  {
    header: 'class System',
    members: {
      'static PrintStream out': null,
      'static PrintStream err': null,
      'static long currentTimeMillis()'(this: Sketch): bigint {
        return BigInt(currentTime(this))
      },
      'static long nanoTime()'(this: Sketch): bigint {
        return BigInt(Math.floor(this.time * 1e6))
      },
      'static void exit(int)'(this: Sketch): void {
        this.hasExited = true
      },
    },
    missing: 'in arraycopy getProperty getenv gc lineSeparator identityHashCode',
  },
]
