import { useId, useRef, useState, type ComponentType, type ReactNode } from 'react'
import { hasDelay } from '../../core/plan'
import { numberAnswerField } from '../../core/questions'
import type { SessionProgress } from '../../core/session'
import type { StudyQuestion, Study } from '../../core/study'
import type { Answers } from '../../core/trial'
import { call } from '../../../host/requests'
import type { SessionRequest } from '../../services/live-session'
import type { SessionState } from '../../services/sessions'
import { Problem } from '../../../ui/controls'
import { attempt } from '../../../ui/toasts'
import { useDraft } from '../../../ui/useDraft'
import { ParticipantCard, PrimaryButton } from './ParticipantCard'
import { trialPosition } from './Resume'

export interface WelcomeStepProps {
  onDone: () => void
  onLeave: () => void
}
export type WelcomeStep = ComponentType<WelcomeStepProps>

interface WelcomeProps {
  /** A screen between the questions and the instructions. */
  lastStep?: WelcomeStep
  request: Omit<SessionRequest, 'answers'>
  onBegin: (state: SessionState) => void
  onLeave: () => void
}

/** The consent, the questions and the instructions. Nothing is stored before Begin. */
export function Welcome({
  request,
  lastStep: LastStep,
  onBegin,
  onLeave,
}: WelcomeProps): ReactNode {
  const { consent, questions } = request.study
  const [hasAgreed, setAgreed] = useState(consent.trim() === '')
  const [hasAnswered, setAnswered] = useState(questions.length === 0)
  const [answers, setAnswers] = useState<Answers>(
    Object.fromEntries(questions.map(({ column }) => [column, null])),
  )
  const [isReady, setReady] = useState(false)
  const isBeginning = useRef(false)

  async function begin(): Promise<void> {
    if (isBeginning.current) return
    isBeginning.current = true
    onBegin(
      await call('study:beginSession', { ...request, answers }).finally(
        () => (isBeginning.current = false),
      ),
    )
  }

  if (!hasAgreed) {
    // Neither has the focus, so that no stray Enter consents.
    const buttons = (
      <>
        <button onClick={() => setAgreed(true)}>Agree</button>
        <button onClick={onLeave}>Decline</button>
      </>
    )
    return (
      <ParticipantCard
        key="consent"
        title="Will you take part?"
        buttons={buttons}
        onEscape={onLeave}
      >
        <p className="instructions">{consent}</p>
        <p className="hint">If you decline, neither your ID nor any answer is stored.</p>
      </ParticipantCard>
    )
  }
  if (!hasAnswered) {
    return (
      <ParticipantCard
        key="questions"
        title="Before you begin"
        buttons={<PrimaryButton onClick={() => setAnswered(true)}>Continue</PrimaryButton>}
        onLeave={onLeave}
      >
        {questions.map((question) => {
          const Kind = question.choices.length > 0 ? ChoiceQuestion : NumberQuestion
          const { column } = question
          const answer = (value: Answer): void =>
            setAnswers((before) => ({ ...before, [column]: value }))
          return (
            <Kind
              key={column}
              question={question}
              value={answers[column] ?? null}
              onChange={answer}
            />
          )
        })}
        <p className="hint">You may leave a question unanswered.</p>
      </ParticipantCard>
    )
  }
  if (LastStep && !isReady) return <LastStep onDone={() => setReady(true)} onLeave={onLeave} />
  return <Instructions study={request.study} onBegin={() => attempt(begin)} onLeave={onLeave} />
}

type Answer = Answers[string]

interface QuestionProps {
  question: StudyQuestion
  value: Answer
  onChange: (value: Answer) => void
}

function ChoiceQuestion({
  question: { text, column, choices },
  value,
  onChange,
}: QuestionProps): ReactNode {
  return (
    <fieldset className="row wrap">
      <legend>{text}</legend>
      {[...choices, null].map((choice) => (
        <label key={choice ?? ''} className={choice === null ? 'row hint' : 'row'}>
          <input
            type="radio"
            name={column}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {choice ?? 'No answer'}
        </label>
      ))}
    </fieldset>
  )
}

function NumberQuestion({ question, value, onChange }: QuestionProps): ReactNode {
  const id = useId()
  const field = numberAnswerField
  const { inputProps, problem } = useDraft(
    field.label,
    field,
    typeof value === 'number' ? value : null,
    onChange,
  )
  return (
    <div className="number-question">
      <label htmlFor={id}>{question.text}</label>
      <input id={id} inputMode="decimal" autoComplete="off" {...inputProps} />
      <Problem text={problem} />
    </div>
  )
}

interface InstructionsProps {
  study: Study
  /** Of a session that is resumed. */
  progress?: SessionProgress
  onBegin: () => void
  onLeave: () => void
}

export function Instructions({ study, progress, onBegin, onLeave }: InstructionsProps): ReactNode {
  return (
    <ParticipantCard
      title={study.name}
      buttons={<PrimaryButton onClick={onBegin}>Begin</PrimaryButton>}
      onLeave={onLeave}
      onEscape={onLeave}
    >
      <p className="instructions">{study.instructions}</p>
      <p className="hint">
        Each trial starts with a click on a ring. Your pointer is then hidden: keep it still until{' '}
        {endOfWait(study)}. Without a mouse, the arrow keys aim and <kbd>Enter</kbd> clicks.{' '}
        {navigator.maxTouchPoints > 0 &&
          'On a touch screen, hold your finger on the ring until then, and answer with the same finger. '}
        {progress && `${trialPosition(progress)} is next.`}
      </p>
    </ParticipantCard>
  )
}

export function endOfWait(study: Study): string {
  return hasDelay(study) ? 'the screen’s edge lights up' : 'the dots have gone'
}
