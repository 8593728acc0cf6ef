import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import { languageOf } from '../languages'
import { showCode } from './code-view'
import type { ProgramProps } from './props'
import { codeMarks, lineMarksIn, markLines } from './step/code-marks'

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
  const { marked, reached } = lineMarksIn(file, playback)
  const hasError = now.end !== undefined && now.end.kind !== 'done'

  const holder = useRef<HTMLDivElement>(null)
  const view = useRef<ReturnType<typeof showCode>>(undefined)
  useEffect(() => {
    if (holder.current)
      view.current = showCode(holder.current, text, codeMarks(playback, file), languageOf(file))
    return () => view.current?.destroy()
  }, [playback, file, text])
  useEffect(
    () => view.current && markLines(view.current, { marked, reached }),
    [file, text, marked, reached],
  )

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
