// The checks on what a program prints and shows as text.
import { counted, quoted } from '../../../domain/words'
import type { ProgramFrame } from '../../core/FrameBuffer'
import { LIMITS } from '../../core/limits'
import type { ProgramScript } from '../../core/messages'
import { countMatches, patternOf, spacedNumbers, squeezed } from '../../core/shape-query'
import { PASS, skipped } from '../../core/verdicts'
import { readableTexts, shapesIn, type VisibleShape } from '../../core/visible-shapes'
import { MAX_PILED } from './drawing'
import type { CheckOfKind } from './file'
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

/** `most` is how many of the shapes that have piled up on a canvas are looked at. */
export function textsIn(frame: ProgramFrame, most?: number): VisibleShape[] {
  if (!most && frame.windows.length === 1) return readableTexts(latestShapes(frame))
  return frame.windows.flatMap((window) => readableTexts(shapesIn(frame, window, most ?? 1)))
}

/** A label and its number may be two texts, so they are joined as drawn and as they are read. */
function shownIn(frame: ProgramFrame, texts: VisibleShape[]): string[] {
  const asRead = texts.toSorted((a, b) =>
    Math.abs(a.box.y - b.box.y) > a.box.height / 2 ? a.box.y - b.box.y : a.box.x - b.box.x,
  )
  const fields = frame.shapes.filter(({ kind }) => kind === 'entry').map(({ text = '' }) => text)
  const joined = [texts, asRead].map((list) => list.map(({ shape }) => shape.text).join(' '))
  return [...joined, ...fields]
}

export function watchSaying(
  check: CheckOfKind<'says'>,
  printedIn: (frame: ProgramFrame) => string,
): RunWatcher {
  const { text, count = 1, exactly, atEnd } = check
  const pattern = patternOf(text)
  const timesIn = (one: string): number => countMatches(one, pattern)
  const times = { printed: 0, shown: 0 }
  let [tail, lastPrinted, lastShown] = ['', '', '']
  let saidAt: number | undefined
  let isInTitle = false
  let hidden: VisibleShape | undefined
  return {
    see(frame) {
      if (saidAt !== undefined && !exactly) return
      const printed = printedIn(frame)
      const shown = shownIn(frame, textsIn(frame, atEnd ? MAX_PILED : undefined))
      // The words may be printed in parts, so what follows their last match is kept.
      const parts = printed ? spacedNumbers(tail + printed).split(pattern) : [tail]
      tail = parts.at(-1)?.slice(-2 * text.length) ?? ''
      times.printed += parts.length - 1
      times.shown = Math.max(times.shown, ...shown.map(timesIn))
      if (Math.max(times.printed, times.shown) >= count) saidAt ??= frame.number
      isInTitle ||= frame.windows.some(({ title }) => timesIn(title) > 0)
      hidden ??= latestShapes(frame).find(({ shape }) => shape.text && timesIn(shape.text) > 0)
      lastPrinted = printed.trim().split('\n').at(-1) || lastPrinted
      lastShown = shown[0] || lastShown
    },
    finding() {
      const most = Math.max(times.printed, times.shown)
      if (exactly ? most === count : most >= count) return { ...PASS, frame: saidAt }
      if (most > 0) return failed(`It shows or prints ${quoted(text)} ${counted(most, 'time')}.`)
      if (isInTitle) return skipped(`${quoted(text)} is only in its window’s title.`)
      if (hidden) {
        const why = hidden.visibleBox
          ? 'hidden by a shape, or in the colour of one'
          : 'outside the window'
        return failed(`It draws ${quoted(text)}, but ${why}.`, { location: hidden.shape.source })
      }
      const shows = lastShown && ` It last shows ${quoted(lastShown)}.`
      const prints = lastPrinted && ` It last prints ${quoted(lastPrinted)}.`
      return failed(
        `It ${atEnd ? 'does not show' : 'never shows or prints'} ${quoted(text)}.${shows}${prints}`,
      )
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
