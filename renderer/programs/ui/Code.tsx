import { Save } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { call } from '../../host/requests'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import { useStore } from '../../ui/store'
import { attempt, notify } from '../../ui/toasts'
import { useCommands, useNotice } from '../../ui/useCommands'
import { useWindowEvent } from '../../ui/useWindowEvent'
import { EditedFiles, isUnsaved } from './editor/EditedFiles'
import { FileEditor } from './editor/FileEditor'
import { FileNotice } from './editor/FileNotice'
import { AddFile, FileTabs } from './editor/FileTabs'
import { saveCopy } from './editor/sending'
import type { ProgramProps } from './props'
import { lineMarksIn } from './step/code-marks'
import './editor/editor.css'

function useEditedFiles(onRestored: (path: string) => void): EditedFiles {
  const [files] = useState(() => new EditedFiles(call))
  useNotice('programSaved', () => attempt(() => files.load()))
  useEffect(() => {
    attempt(async () => {
      const restored = await files.load()
      if (!restored[0]) return
      onRestored(restored[0])
      notify('info', `Your changes to ${restored.join(', ')} are back. They are not saved yet.`)
    })
  }, [files, onRestored])
  return files
}

/** The editor, with the run's line marked. It follows the run from file to file. */
export function Code({ playback }: ProgramProps): ReactNode {
  useThrottledPlayback(playback, 200)
  const { location, now } = playback
  const hasError = now.end !== undefined && now.end.kind !== 'done'
  const holder = useRef<HTMLDivElement>(null)
  const [chosen, choose] = useState<string>()
  const files = useEditedFiles(choose)
  const all = useStore(files.store)

  // Keys that are being typed must not end up in another file.
  const [hasFocus, setHasFocus] = useState(false)
  const [followed, setFollowed] = useState<string>()
  const running = all.find(({ path }) => path === location?.file)?.path
  if (running && running !== followed) {
    setFollowed(running)
    if (followed ? !hasFocus || playback.stepper.place : !chosen) choose(running)
  }
  const file = all.find(({ path }) => path === chosen) ?? all[0]
  const tabs = all.filter((one) => one.isUsed || one === file || one.path === running)

  async function save(): Promise<void> {
    if (file?.whyReadOnly && !all.some(isUnsaved)) return notify('info', file.whyReadOnly)
    const failed = await files.saveAll()
    if (failed) choose(failed)
  }

  async function add(name: string): Promise<void> {
    const path = await files.add(name)
    flushSync(() => choose(path))
    holder.current?.querySelector<HTMLElement>('[data-shown=true] .cm-content')?.focus()
  }

  useCommands({ 'save-code': save, 'save-copy': () => saveCopy(playback) })
  // The menu's shortcut goes by the key's letter, which another alphabet's keyboard lacks.
  useWindowEvent('keydown', (event) => {
    const { ctrlKey, metaKey, shiftKey, altKey, key, code } = event
    const isS = /^[ -~]$/.test(key) ? key.toLowerCase() === 's' : code === 'KeyS'
    if (!isS || !(ctrlKey || metaKey) || shiftKey || altKey || event.defaultPrevented) return
    event.preventDefault()
    attempt(save)
  })

  return (
    <section className="code" aria-label="Code" data-error={hasError}>
      <header className="row">
        <FileTabs files={tabs} current={file?.path} onChoose={choose} />
        {file && !file.canEditCopy && <AddFile onAdd={add} />}
        <span className="spacer" />
        {all.some(isUnsaved) && (
          <button
            className="primary"
            title="Save, and play again up to this moment (Ctrl+S)"
            onClick={() => attempt(save)}
          >
            <Save /> Save
          </button>
        )}
      </header>
      {file && (
        <FileNotice
          files={files}
          file={file}
          onSaveCopy={() => attempt(() => saveCopy(playback))}
        />
      )}
      <div
        className="code-text"
        ref={holder}
        onFocus={() => setHasFocus(!file?.whyReadOnly)}
        onBlur={() => setHasFocus(false)}
      >
        {tabs.map((one) => (
          <FileEditor
            key={one.path}
            {...{ playback, files, hasError }}
            file={one}
            isShown={one === file}
            {...lineMarksIn(one.path, playback)}
          />
        ))}
      </div>
    </section>
  )
}
