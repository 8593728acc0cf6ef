import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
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
  const { place, now } = playback
  const [choice, setChoice] = useState<{ file: string; over?: string }>()
  const wanted = choice && choice.over === place?.file ? choice.file : place?.file
  const [file = '', text = ''] = sources.find(([path]) => path === wanted) ?? sources[0] ?? []
  const line = place?.file === file ? place.line : undefined
  const isFault = now.ending !== undefined && now.ending.kind !== 'done'

  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<ReturnType<typeof showCode>>(undefined)
  useEffect(() => {
    if (holder.current) view.current = showCode(holder.current, text)
    return () => view.current?.destroy()
  }, [text])
  useEffect(() => view.current && markLine(view.current, line), [text, line])

  return (
    <section className="code" aria-label="Code" data-fault={isFault}>
      <header className="row">
        {sources.length > 1 ? (
          <select
            aria-label="File"
            value={file}
            onChange={({ target }) => setChoice({ file: target.value, over: place?.file })}
          >
            {sources.map(([path]) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        ) : (
          <h2>{file}</h2>
        )}
        {isWatched && <p className="hint">Save it in your editor, and it plays again.</p>}
      </header>
      <div className="code-text" ref={holder} />
    </section>
  )
}
