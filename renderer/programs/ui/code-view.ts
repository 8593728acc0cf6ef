import { syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import type { Language } from '../core/language'

const HIGHLIGHTING = import.meta.glob<Extension>('../languages/*/highlighting.ts', {
  import: 'default',
  eager: true,
})

/** Shows read-only code. Its colours are in program.css. */
export function showCode(
  parent: HTMLElement,
  doc: string,
  marks: Extension,
  language?: Language,
): EditorView {
  const extensions = [
    EditorView.editable.of(false),
    EditorView.contentAttributes.of({
      'aria-label': language?.name ?? 'Code',
      'aria-readonly': 'true',
      tabindex: '0',
    }),
    EditorView.lineWrapping,
    HIGHLIGHTING[`../languages/${language?.id}/highlighting.ts`] ?? [],
    syntaxHighlighting(classHighlighter),
    marks,
  ]
  return new EditorView({ parent, doc, extensions })
}
