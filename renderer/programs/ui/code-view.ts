import { pythonLanguage } from '@codemirror/lang-python'
import { syntaxHighlighting } from '@codemirror/language'
import { Compartment } from '@codemirror/state'
import { Decoration, EditorView, lineNumbers } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'

const marks = new Compartment()
const MARK = Decoration.line({ class: 'marked-line' })

/** Python to read. program.css has its colours. */
export function showCode(parent: HTMLElement, doc: string): EditorView {
  const extensions = [
    EditorView.editable.of(false),
    EditorView.contentAttributes.of({
      'aria-label': 'Python',
      'aria-readonly': 'true',
      tabindex: '0',
    }),
    EditorView.lineWrapping,
    lineNumbers(),
    pythonLanguage,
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
