import { ChevronDown, ChevronUp, Play } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { commitTypingOrRefocus } from '../../../ui/typing'
import type { MarkChange } from '../../core/marking/changes'
import { groupsOf } from '../../core/marking/groups'
import { marksOf, MAX_COMMENT_LENGTH, memberOf, pointsPossible } from '../../core/marking/marks'
import type { ItemScore, MarkBook, Rubric } from '../../core/marking/marks'
import { describeLocation } from '../../core/verdicts'
import { VerdictIcon } from '../VerdictIcon'
import { Badges, Total } from './ClassTable'
import { PointsField } from './PointsField'
import { openProgram, type FocusRequest, type ScoredRow } from './useClass'

type MarkField = HTMLInputElement | HTMLTextAreaElement

interface MarkPanelProps {
  row: ScoredRow
  rows: readonly ScoredRow[]
  rubric: Rubric
  book: MarkBook
  focus: FocusRequest | undefined
  mark: (change: MarkChange) => void
  onStep: (step: number) => void
}

const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'
const isToDo = (field: MarkField): boolean =>
  field.dataset.waiting === 'true' || field.name === 'comment'
const fieldsIn = (panel: HTMLElement | null): MarkField[] => [
  ...(panel?.querySelectorAll<MarkField>('[name]') ?? []),
]

function Item({
  row,
  item,
  mark,
}: Pick<MarkPanelProps, 'row' | 'mark'> & { item: ItemScore }): ReactNode {
  const { id, label, verdict, isManual } = item
  const isExplained = verdict && verdict.verdict !== 'pass' && !isManual
  // When no check could be judged for one reason, the panel gives it once.
  const isOwnReason = verdict?.message !== row.group || verdict?.verdict === 'fail'
  return (
    <li data-failed={verdict?.verdict === 'fail'}>
      <span>{verdict && !isManual && <VerdictIcon verdict={verdict.verdict} />}</span>
      <div>
        <p className={isExplained || isManual ? undefined : 'ellipsis'} title={label}>
          <strong>{id}</strong> <span className="hint">{label}</span>
        </p>
        {isExplained && isOwnReason && <p className="reason">{verdict.message}</p>}
        {isExplained && verdict.verdict === 'fail' && (
          <button tabIndex={-1} onClick={() => openProgram(row, id)}>
            <Play /> Show me
            {verdict.location && `: ${describeLocation(verdict.location, row.main)}`}
          </button>
        )}
      </div>
      <PointsField
        item={item}
        onChange={(points) => mark({ type: 'points', student: row.key, check: id, points })}
      />
    </li>
  )
}

function Comments({ row, rows, rubric, book, mark }: MarkPanelProps): ReactNode {
  const { key: student } = row
  const field = { rows: 2, maxLength: MAX_COMMENT_LENGTH }
  const sizeOf = (group: string): number =>
    rows.filter((one) => groupsOf(rubric, book, one).includes(group)).length
  const groups = groupsOf(rubric, book, row).filter(
    (group) => sizeOf(group) > 1 || memberOf(book.groupComments, group) !== undefined,
  )
  return (
    <>
      <label>
        Comment
        <textarea
          {...field}
          name="comment"
          value={marksOf(book, row).comment}
          onChange={({ target }) => mark({ type: 'comment', student, text: target.value })}
        />
      </label>
      {groups.map((group) => (
        <div key={group}>
          <label>
            <span className="ellipsis" title={group}>
              Comment for the group of {sizeOf(group)} <span className="hint">{group}</span>
            </span>
            <textarea
              {...field}
              name={`group ${group}`}
              value={memberOf(book.groupComments, group) ?? ''}
              onChange={({ target }) => mark({ type: 'groupComment', group, text: target.value })}
            />
          </label>
          {group !== row.group && row.verdicts && (
            <button onClick={() => mark({ type: 'leaveGroup', student, group })}>
              Their result is different now: leave it out
            </button>
          )}
        </div>
      ))}
    </>
  )
}

/** One student's points and comments. */
export function MarkPanel(props: MarkPanelProps): ReactNode {
  const { row, rows, rubric, focus, mark, onStep } = props
  const { key: student, score, verdicts } = row
  const panel = useRef<HTMLElement>(null)
  const takeFocus = useEffectEvent(() => {
    const fields = fieldsIn(panel.current)
    const named = fields.find(({ name }) => focus?.on === 'field' && name === focus.field)
    // Until the verdicts are in, it is not known what there is to decide.
    const field = named ?? (verdicts && fields.find(isToDo))
    panel.current?.querySelector('[data-failed=true]')?.scrollIntoView({ block: 'nearest' })
    field?.focus()
    if (field instanceof HTMLTextAreaElement)
      field.setSelectionRange(field.value.length, field.value.length)
  })
  useEffect(() => takeFocus(), [focus])
  const isChecked = verdicts !== undefined
  useEffect(() => {
    if (isChecked && document.activeElement === document.body) takeFocus()
  }, [isChecked])

  function onKeyDown(event: KeyboardEvent): void {
    const { target, key, altKey, ctrlKey, metaKey } = event
    const fields = fieldsIn(panel.current)
    const at = fields.findIndex((field) => field === target)
    if (ctrlKey || metaKey || event.nativeEvent.isComposing) return
    if (key === 'Enter' && altKey) openProgram(row, score.items[at]?.id)
    else {
      const isAtTop = target instanceof HTMLTextAreaElement && target.selectionEnd === 0
      const moves = {
        Enter: fields.slice(at + 1).find(isToDo),
        ArrowDown: fields[at + 1],
        ArrowUp: fields[at - 1],
      }
      const next = memberOf(moves, key)
      if (!next || !(target instanceof HTMLInputElement || (isAtTop && key === 'ArrowUp'))) return
      if (commitTypingOrRefocus()) next.focus()
    }
    event.preventDefault()
  }

  function zeroTheRest(): void {
    for (const { id, earned } of score.items)
      if (earned === undefined) mark({ type: 'points', student, check: id, points: 0 })
    fieldsIn(panel.current)
      .find(({ name }) => name === 'comment')
      ?.focus()
  }

  return (
    <section className="mark-panel" aria-label="Marks" ref={panel} onKeyDown={onKeyDown}>
      <header>
        <div className="row">
          <h2 className="ellipsis">{row.student}</h2>
          <Badges row={row} />
          <span className="spacer" />
          <span className="total" data-testid="total">
            <Total row={row} /> of {pointsPossible(rubric)}
          </span>
        </div>
        <div className="row">
          <button data-single-click disabled={!row.main} onClick={() => openProgram(row)}>
            <Play /> Open
          </button>
          <p className="hint ellipsis spacer file" title={row.file}>
            <bdi>{row.file}</bdi>
          </p>
          <button
            aria-label="Previous student"
            disabled={row === rows[0]}
            onClick={() => onStep(-1)}
          >
            <ChevronUp />
          </button>
          <button
            aria-label="Next student"
            disabled={row === rows.at(-1)}
            onClick={() => onStep(1)}
          >
            <ChevronDown />
          </button>
        </div>
        {score.hasChanged && (
          <p className="class-notice">
            These are not the files that you marked. Look over the points and comments.{' '}
            <button onClick={() => mark({ type: 'acceptFiles', student })}>
              They are right for these files
            </button>
          </p>
        )}
        {verdicts?.every(({ verdict }) => verdict === 'skipped') && (
          <p className="reason">{row.group}</p>
        )}
      </header>
      <ul className="plain-list" data-single-click>
        {score.items.map((item) => (
          <Item key={item.id} {...{ row, item, mark }} />
        ))}
      </ul>
      <footer>
        {verdicts && score.waiting > 1 && (
          <button onClick={zeroTheRest}>Give 0 for the {score.waiting} that wait</button>
        )}
        <Comments {...props} />
        <p className="hint">
          <kbd>↑</kbd> <kbd>↓</kbd> check · <kbd>Enter</kbd> next to decide · <kbd>Alt+Enter</kbd>{' '}
          open
          <br />
          <kbd>PgUp</kbd> <kbd>PgDn</kbd> student · <kbd>{MOD}+Enter</kbd> next who waits
        </p>
      </footer>
    </section>
  )
}
