// The checks on what a program prints and shows as text.
import { quoted } from '../../../domain/words'
import type { ProgramFrame } from '../../core/FrameBuffer'
import { LIMITS } from '../../core/limits'
import type { ProgramScript } from '../../core/messages'
import { squeezed } from '../../core/shape-query'
import { PASS, skipped } from '../../core/verdicts'
import type { VisibleShape } from '../../core/visible-shapes'
import { failed, latestShapes, type Finding, type RunWatcher } from './watcher'

/** Returns each frame's output without the typed lines, which a console echoes. */
export function withoutEchoes(script: () => ProgramScript): (frame: ProgramFrame) => string {
  let used = 0
  return ({ printed, inputsUsed }) => {
    const inputs = inputsUsed > used ? script().inputs.slice(used, inputsUsed) : []
    used = inputsUsed
    const typed = inputs.filter(({ type }) => type === 'line')
    return typed.reduce((rest, { text }) => rest.replace(`${text}\n`, '\n'), printed)
  }
}

export function textsIn(frame: ProgramFrame): VisibleShape[] {
  return latestShapes(frame).filter(({ kind, visibleBox }) => visibleBox && kind === 'text')
}

/** A label and its number may be two texts, so they are joined as drawn and as they are read. */
function shownIn(frame: ProgramFrame): string[] {
  const texts = textsIn(frame)
  const asRead = texts.toSorted((a, b) =>
    Math.abs(a.box.y - b.box.y) > a.box.height / 2 ? a.box.y - b.box.y : a.box.x - b.box.x,
  )
  const fields = frame.shapes.filter(({ kind }) => kind === 'entry').map(({ text = '' }) => text)
  const joined = [texts, asRead].map((list) => list.map(({ shape }) => shape.text).join(' '))
  return [...joined, ...fields]
}

export function watchSaying(text: string, printedIn: (frame: ProgramFrame) => string): RunWatcher {
  const wanted = squeezed(text)
  let [tail, lastPrinted, lastShown] = ['', '', '']
  let saidAt: number | undefined
  let isInTitle = false
  return {
    see(frame) {
      if (saidAt !== undefined) return
      const printed = printedIn(frame)
      const shown = shownIn(frame)
      tail = tail.slice(-wanted.length) + squeezed(printed)
      if ([tail, ...shown.map(squeezed)].some((one) => one.includes(wanted))) saidAt = frame.number
      isInTitle ||= frame.windows.some(({ title }) => squeezed(title).includes(wanted))
      lastPrinted = printed.trim().split('\n').at(-1) || lastPrinted
      lastShown = shown[0] || lastShown
    },
    finding() {
      if (saidAt !== undefined) return { ...PASS, frame: saidAt }
      if (isInTitle) return skipped(`${quoted(text)} is only in its window’s title.`)
      const shows = lastShown && ` It last shows ${quoted(lastShown)}.`
      const prints = lastPrinted && ` It last prints ${quoted(lastPrinted)}.`
      return failed(`It never shows or prints ${quoted(text)}.${shows}${prints}`)
    },
  }
}

/** All that a run prints, up to a limit. */
export function collectOutput(): { see(frame: ProgramFrame): void; text(): string } {
  let output = ''
  return {
    see({ printed }) {
      if (output.length < LIMITS.printed) output += printed
    },
    text: () => output.slice(0, LIMITS.printed),
  }
}

export function compareOutput(output: string, expected: string): Finding {
  const [ours = [], theirs = []] = [expected, output].map((text) =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => line.trimEnd()),
  )
  const longer = ours.length > theirs.length ? ours : theirs
  const at = longer.findIndex((_line, index) => ours[index] !== theirs[index])
  if (at < 0) return PASS
  const message = `Line ${at + 1} of its output is ${quoted(theirs[at])}, and the solution’s is ${quoted(ours[at])}.`
  return squeezed(output) === squeezed(expected)
    ? skipped(`${message} Only letter case or spacing differs.`)
    : failed(message)
}
