import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { newQuestion, QUESTION_FIELDS, reworded } from '../../core/questions'
import { MAX_QUESTIONS, type StudyQuestion } from '../../core/study'
import { Setting } from './Setting'
import type { StudyEditor } from './useStudy'

export function Questions({ editor }: { editor: StudyEditor }): ReactNode {
  const { study, change, replacements } = editor
  const { questions } = study

  const add = (): void =>
    change('Add a question', { questions: [...questions, newQuestion(study)] })

  return (
    <>
      {questions.map((question, at) => {
        const edit = (settings: Partial<StudyQuestion>): void =>
          change(`Question ${at + 1}`, {
            questions: questions.with(at, { ...question, ...settings }),
          })
        return (
          <fieldset
            key={`${at} ${questions.length} ${replacements}`}
            className="stack question"
            aria-label={`Question ${at + 1}`}
          >
            <Setting
              field={QUESTION_FIELDS.text}
              value={question.text}
              onChange={(text) => edit(reworded(study, question, text))}
            />
            <Setting
              field={QUESTION_FIELDS.choices}
              value={question.choices}
              onChange={(choices) => edit({ choices })}
            />
            <Setting
              field={QUESTION_FIELDS.column}
              value={question.column}
              onChange={(column) => edit({ column })}
            />
            <button
              className="quiet danger"
              aria-label={`Remove question ${at + 1}`}
              data-single-click
              onClick={() => change('Remove a question', { questions: questions.toSpliced(at, 1) })}
            >
              <Trash2 />
            </button>
          </fieldset>
        )
      })}
      <div className="row" data-single-click>
        <button disabled={questions.length >= MAX_QUESTIONS} onClick={add}>
          <Plus /> Add a question
        </button>
        <span className="hint">Each answer becomes a column.</span>
      </div>
    </>
  )
}
