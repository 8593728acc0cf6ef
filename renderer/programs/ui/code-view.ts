import { syntaxHighlighting } from '@codemirror/language'
import { Compartment, type Extension } from '@codemirror/state'
import { Decoration, EditorView, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Language } from '../core/language'

const HIGHLIGHTING = import.meta.glob<Extension>('../languages/*/highlighting.ts', {
  import: 'default',
  eager: true,
})
const marks = new Compartment()
const MARK = Decoration.line({ class: 'marked-line' })

/** Shows read-only code. Its colours are in program.css. */
export function showCode(parent: HTMLElement, doc: string, language?: Language): EditorView {
  const extensions = [
    EditorView.editable.of(false),
    EditorView.contentAttributes.of({
      'aria-label': language?.name ?? 'Code',
      'aria-readonly': 'true',
      tabindex: '0',
    }),
    EditorView.lineWrapping,
    lineNumbers(),
    HIGHLIGHTING[`../languages/${language?.id}/highlighting.ts`] ?? [],
    syntaxHighlighting(classHighlighter),
    marks.of([]),
  ]
  return new EditorView({ parent, doc, extensions })
}

export function markLine(view: EditorView, line: number | undefined): void {
  const { doc } = view.state
  if (!line) return view.dispatch({ effects: marks.reconfigure([]) })
  const { from } = doc.line(Math.min(line, doc.lines))
  const mark = marks.reconfigure(EditorView.decorations.of(Decoration.set(MARK.range(from))))
  view.dispatch({ effects: [mark, EditorView.scrollIntoView(from, { yMargin: 70 })] })
}
