import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import { languageOf } from '../languages'
import { markLine, showCode } from './code-view'
import type { ProgramProps } from './props'

interface CodeProps extends ProgramProps {
  /** Each file's path and text, the main one first. */
  sources: readonly (readonly [string, string])[]
  isWatched: boolean
}

/** The code, with the line of this frame marked. It follows the run from file to file. */
export function Code({ playback, sources, isWatched }: CodeProps): ReactNode {
  useThrottledPlayback(playback, 200)
  const { location, now } = playback
  const [choice, setChoice] = useState<{ file: string; over?: string }>()
  const wanted = choice && choice.over === location?.file ? choice.file : location?.file
  const [file = '', text = ''] = sources.find(([path]) => path === wanted) ?? sources[0] ?? []
  const line = location?.file === file ? location.line : undefined
  const hasError = now.end !== undefined && now.end.kind !== 'done'

  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<ReturnType<typeof showCode>>(undefined)
  useEffect(() => {
    if (holder.current) view.current = showCode(holder.current, text, languageOf(file))
    return () => view.current?.destroy()
  }, [file, text])
  useEffect(() => view.current && markLine(view.current, line), [file, text, line])

  return (
    <section className="code" aria-label="Code" data-error={hasError}>
      <header className="row">
        {sources.length > 1 ? (
          <select
            aria-label="File"
            value={file}
            onChange={({ target }) => setChoice({ file: target.value, over: location?.file })}
          >
            {sources.map(([path]) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        ) : (
          <h2 className="ellipsis">{file}</h2>
        )}
        {isWatched && <p className="hint">Save it in your editor, and it plays again.</p>}
      </header>
      <div className="code-text" ref={holder} />
    </section>
  )
}
