import { Plus } from 'lucide-react'
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { attempt } from '../../../ui/toasts'
import { isUnsaved, type EditedFile } from './EditedFiles'

interface FileTabsProps {
  files: readonly EditedFile[]
  current: string | undefined
  onChoose: (path: string) => void
}

export function FileTabs({ files, current, onChoose }: FileTabsProps): ReactNode {
  const list = useRef<HTMLDivElement>(null)
  const index = files.findIndex(({ path }) => path === current)
  useEffect(() => {
    list.current?.children[index]?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [index])

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key]
    const next = step && files.at((index + step) % files.length)
    if (!next) return
    onChoose(next.path)
    list.current?.querySelectorAll('button')[files.indexOf(next)]?.focus()
  }

  return (
    <div role="tablist" aria-label="Files" ref={list} onKeyDown={onKeyDown}>
      {files.map((file, at) => (
        <button
          key={file.path}
          role="tab"
          aria-selected={at === index}
          aria-label={isUnsaved(file) ? `${file.path}, not saved` : file.path}
          tabIndex={at === index ? 0 : -1}
          data-unsaved={isUnsaved(file)}
          onClick={() => onChoose(file.path)}
        >
          {file.path}
        </button>
      ))}
    </div>
  )
}

/** A name that is refused stays in its field. */
export function AddFile({ onAdd }: { onAdd: (name: string) => Promise<void> }): ReactNode {
  const [name, setName] = useState<string>()
  if (name === undefined) {
    return (
      <button
        className="quiet"
        aria-label="Add a file"
        title="Add a file"
        onClick={() => setName('')}
      >
        <Plus />
      </button>
    )
  }

  function onKeyDown({ key, nativeEvent }: KeyboardEvent): void {
    if (key === 'Escape') setName(undefined)
    if (key === 'Enter' && name?.trim() && !nativeEvent.isComposing)
      attempt(() => onAdd(name).then(() => setName(undefined)))
  }

  return (
    <input
      aria-label="Name of the new file"
      placeholder="Name, then Enter"
      autoFocus
      value={name}
      onChange={({ target }) => setName(target.value)}
      onKeyDown={onKeyDown}
      onBlur={() => name === '' && setName(undefined)}
    />
  )
}
