// What the code pane shows of a run: breakpoints, the marked line, and the line that runs next.
import { MapMode, RangeSet, StateEffect, StateField } from '@codemirror/state'
import type { EditorState, Extension, Transaction } from '@codemirror/state'
import { Decoration, EditorView, gutter, GutterMarker, keymap, lineNumbers } from '@codemirror/view'
import type { BlockInfo } from '@codemirror/view'
import type { ProgramPlayback } from '../../core/ProgramPlayback'

/** Lines are counted from 1. */
export interface LineMarks {
  readonly marked?: number
  /** While stepping, an arrow shows where the run is. */
  readonly reached?: number
}

class Sign extends GutterMarker {
  override readonly elementClass: string

  constructor(elementClass: string) {
    super()
    this.elementClass = elementClass
  }
}

const BREAKPOINT = new Sign('breakpoint')
const ARROW = new Sign('reached-line')
const MARKED = Decoration.line({ class: 'marked-line' })

const setMarks = StateEffect.define<LineMarks>()
const toggleBreakpoint = StateEffect.define<number>()

function startOf({ doc }: EditorState, line: number): number {
  return doc.line(Math.max(1, Math.min(line, doc.lines))).from
}

/** A line keeps its mark when text is typed above it. If it is replaced, its number keeps the mark. */
function lineAfter({ changes, startState, newDoc }: Transaction, line: number): number {
  const { to } = startState.doc.lineAt(startOf(startState, line))
  const position = changes.mapPos(to, -1, MapMode.TrackDel)
  return position === null ? Math.min(line, newDoc.lines) : newDoc.lineAt(position).number
}

const lineMarks = StateField.define<LineMarks>({
  create: () => ({}),
  update(marks, change) {
    const given = change.effects.find((effect) => effect.is(setMarks))
    if (given?.is(setMarks)) return given.value
    if (!change.docChanged) return marks
    const { marked, reached } = marks
    return {
      marked: marked && lineAfter(change, marked),
      reached: reached && lineAfter(change, reached),
    }
  },
})

const markedLine = EditorView.decorations.compute([lineMarks], (state) => {
  const { marked } = state.field(lineMarks)
  return Decoration.set(marked ? MARKED.range(startOf(state, marked)) : [])
})

const breakpoints = StateField.define<readonly number[]>({
  create: () => [],
  update(before, change) {
    const toggled = change.effects.find((effect) => effect.is(toggleBreakpoint))
    if (!toggled && !change.docChanged) return before
    const lines = new Set(before.map((line) => lineAfter(change, line)))
    if (toggled?.is(toggleBreakpoint) && !lines.delete(toggled.value)) lines.add(toggled.value)
    return [...lines]
  },
})

function toggleAt(view: EditorView, position: number): boolean {
  view.dispatch({ effects: toggleBreakpoint.of(view.state.doc.lineAt(position).number) })
  return true
}

function signsOf({ state }: EditorView): RangeSet<GutterMarker> {
  const { reached } = state.field(lineMarks)
  const signs = state.field(breakpoints).map((line) => BREAKPOINT.range(startOf(state, line)))
  return RangeSet.of(reached ? [...signs, ARROW.range(startOf(state, reached))] : signs, true)
}

/** For one file's code. It includes the line numbers, since a click on one sets a breakpoint too. */
export function codeMarks({ stepper }: ProgramPlayback, file: string): Extension {
  const domEventHandlers = {
    // The second click of a double-click would take the breakpoint away again.
    mousedown: (view: EditorView, { from }: BlockInfo, event: Event) =>
      event instanceof MouseEvent &&
      event.button === 0 &&
      (event.detail > 1 || toggleAt(view, from)),
  }
  return [
    lineMarks,
    markedLine,
    breakpoints.init(() => stepper.breakpoints.linesOf(file)),
    gutter({ class: 'breakpoints', markers: signsOf, renderEmptyElements: true, domEventHandlers }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: 'F9', run: (view) => toggleAt(view, view.state.selection.main.head) }]),
    EditorView.updateListener.of(({ state, startState }) => {
      const [lines, before] = [state.field(breakpoints), startState.field(breakpoints, false)]
      if (String(lines) !== String(before)) stepper.setBreakpoints(file, lines)
    }),
  ]
}

export function lineMarksIn(file: string, { location, stepper }: ProgramPlayback): LineMarks {
  const { place } = stepper
  const reached = place?.trace.steps[place.step]?.location
  return {
    marked: location?.file === file ? location.line : undefined,
    reached: reached?.file === file ? reached.line : undefined,
  }
}

export function markLines(view: EditorView, marks: LineMarks, scrolls: boolean): void {
  const position = scrolls ? marks.marked && startOf(view.state, marks.marked) : undefined
  const scroll = position === undefined ? [] : EditorView.scrollIntoView(position, { yMargin: 70 })
  view.dispatch({ effects: [setMarks.of(marks), scroll].flat() })
}
