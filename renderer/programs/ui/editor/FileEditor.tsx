import { EditorView } from '@codemirror/view'
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react'
import { attempt } from '../../../ui/toasts'
import { setEditable, setText, showCode } from '../code-view'
import type { ProgramProps } from '../props'
import { codeMarks, markLines, type LineMarks } from '../step/code-marks'
import type { EditedFile, EditedFiles } from './EditedFiles'
import { lineAfterEdits } from './text-changes'

interface FileEditorProps extends ProgramProps, LineMarks {
  files: EditedFiles
  file: EditedFile
  isShown: boolean
  hasError: boolean
}

/** A hidden one stays in place, and so keeps its cursor, its scrolling and its undo history. */
export function FileEditor({
  playback,
  files,
  file,
  isShown,
  marked,
  reached,
  hasError,
}: FileEditorProps): ReactNode {
  const { path, text, saved, whyReadOnly } = file
  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>(undefined)

  useEffect(() => {
    const onUpdate = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) attempt(() => files.edit(path, state.doc.toString()))
    })
    if (holder.current)
      view.current = showCode(holder.current, path, files.get(path)?.text ?? '', [
        onUpdate,
        codeMarks(playback, path),
      ])
    return () => view.current?.destroy()
  }, [playback, files, path])
  useEffect(() => view.current && setEditable(view.current, !whyReadOnly), [whyReadOnly])
  // The rendered text may be a key behind.
  useEffect(
    () => view.current && setText(view.current, files.get(path)?.text ?? text),
    [files, path, text],
  )

  // The run does not scroll the code away from under the cursor, unless the user steps or it fails.
  const mark = useEffectEvent(() => {
    if (!view.current) return
    const isTyping = !whyReadOnly && view.current.hasFocus
    const moved = (line?: number): number | undefined => line && lineAfterEdits(saved, text, line)
    const scrolls = !isTyping || hasError || playback.stepper.place !== undefined
    markLines(view.current, { marked: moved(marked), reached: moved(reached) }, scrolls)
  })
  useEffect(() => mark(), [marked, reached, hasError, saved])

  return <div className="code-file" data-shown={isShown} inert={!isShown} ref={holder} />
}
