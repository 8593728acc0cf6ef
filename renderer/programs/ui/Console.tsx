import { useLayoutEffect, useRef, type FormEvent, type ReactNode } from 'react'
import { OUTPUT_KEPT } from '../core/FrameBuffer'
import { helpFor } from '../languages/python/help'
import { LIMITS } from '../core/limits'
import type { Ending } from '../core/messages'
import type { ProgramPlayback } from '../core/ProgramPlayback'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import type { ProgramProps } from './props'

const WAITS = {
  click: 'It waits for a click in its window.',
  key: 'It waits for a key.',
  line: 'It waits for you to type a line.',
}

function statusOf({ now, goal, playing }: ProgramPlayback): string {
  if (now.number < 0) return 'Starting Python…'
  if (goal !== undefined) return `Running up to frame ${goal}…`
  if (now.ending) return now.ending.kind === 'done' ? 'It has ended.' : 'It has stopped.'
  return now.waits ? WAITS[now.waits] : playing ? 'Running.' : 'Paused.'
}

function Fault({ ending, main }: { ending: Ending; main: string }): ReactNode {
  return (
    <div className="card program-fault" role="alert">
      <strong>{ending.message}</strong>
      <p>{helpFor(ending)}</p>
      {ending.calls.toReversed().map(({ file, line, name }, depth) => (
        <p key={depth} className="hint">
          {depth === 0 ? 'At' : 'called from'} line {line}
          {file !== main && ` of ${file}`}
          {name !== '<module>' && `, in ${name}`}
        </p>
      ))}
    </div>
  )
}

/** What the program has printed up to this frame, the line that it asks for, and how it ended. */
export function Console({ playback, main }: ProgramProps & { main: string }): ReactNode {
  useThrottledPlayback(playback)
  const log = useRef<HTMLDivElement>(null)
  const { output, waits, ending, notes, number } = playback.now
  useLayoutEffect(() => {
    const end = log.current?.querySelector('.program-fault') ?? log.current?.lastElementChild
    end?.scrollIntoView({ block: ending?.kind === 'done' || !ending ? 'end' : 'start' })
  }, [output, waits, ending])

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    const text = event.currentTarget.querySelector('input')?.value ?? ''
    playback.input({ type: 'line', target: 0, x: 0, y: 0, text })
  }

  return (
    <section className="console" aria-label="Output">
      <header className="row">
        <h2>Output</h2>
        <p className="hint" role="status" data-testid="scene-status">
          {statusOf(playback)}
        </p>
      </header>
      <div className="log" ref={log} tabIndex={0}>
        {notes.map((note) => (
          <p key={note} className="hint">
            {note}
          </p>
        ))}
        <form onSubmit={onSubmit}>
          <samp data-testid="output">{output.length < OUTPUT_KEPT ? output : `…${output}`}</samp>
          {waits === 'line' && (
            <input key={number} aria-label="The line to give" maxLength={LIMITS.typed} autoFocus />
          )}
        </form>
        {ending && ending.kind !== 'done' && <Fault ending={ending} main={main} />}
      </div>
    </section>
  )
}
