import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands'
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language'
import { search, searchKeymap } from '@codemirror/search'
import { Compartment, EditorState, type Extension } from '@codemirror/state'
import { EditorView, highlightSpecialChars, keymap } from '@codemirror/view'
import { classHighlighter } from '@lezer/highlight'
import { notify } from '../../ui/toasts'
import { languageOf } from '../languages'
import { maxSourceBytes } from '../services/file-names'
import { changeBetween, indentationOf } from './editor/text-changes'

const HIGHLIGHTING = import.meta.glob<Extension>('../languages/*/highlighting.ts', {
  import: 'default',
  eager: true,
})
const editing = new Compartment()

/** Without a cursor, the plain keys stay with the time controls. */
const READ_ONLY = [EditorState.readOnly.of(true), EditorView.editable.of(false)]
const EDITABLE = keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab])

function withinLimit(maxBytes: number): Extension {
  return EditorState.changeFilter.of(({ newDoc }) => {
    const fits = newDoc.length <= maxBytes
    if (!fits) notify('error', `This file can hold at most ${maxBytes / 1e6} MB.`)
    return fits
  })
}

/** An editor for one file. Its colours are in program.css. */
export function showCode(
  parent: HTMLElement,
  path: string,
  doc: string,
  more: Extension,
): EditorView {
  const extensions = [
    EditorView.contentAttributes.of({ 'aria-label': `Code of ${path}`, tabindex: '0' }),
    EditorView.lineWrapping,
    more,
    HIGHLIGHTING[`../languages/${languageOf(path)?.id}/highlighting.ts`] ?? [],
    syntaxHighlighting(classHighlighter),
    highlightSpecialChars(),
    bracketMatching(),
    indentUnit.of(indentationOf(doc)),
    indentOnInput(),
    history(),
    search({ top: true }),
    keymap.of(searchKeymap),
    withinLimit(maxSourceBytes(path)),
    editing.of(READ_ONLY),
  ]
  return new EditorView({ parent, doc, extensions })
}

export function setEditable(view: EditorView, isEditable: boolean): void {
  view.dispatch({ effects: editing.reconfigure(isEditable ? EDITABLE : READ_ONLY) })
}

/** It is a change like any other, so it can be undone. */
export function setText(view: EditorView, text: string): void {
  const shown = view.state.doc.toString()
  if (shown !== text) view.dispatch({ changes: changeBetween(shown, text) })
}
