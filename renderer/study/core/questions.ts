// How a question is typed by its author, and its answer by a participant.
import { numberField, textField, type Field } from '../../domain/engine/fields'
import { isOurColumn } from './columns'
import { columnNameOf, unusedName } from './list-header'
import { orEmpty } from './settings'
import { extraListColumns, MAX_QUESTION_LENGTH, type StudyQuestion, type Study } from './study'

const about = { origin: 'ours', initial: '' } as const

const choices: Field<string[]> = {
  kind: 'text',
  label: 'Choices',
  help: 'Separate the choices with commas or semicolons. Leave this empty to ask for a number.',
  origin: 'ours',
  initial: [],
  allowed: 'a list of choices',
  validate: (items) => (Array.isArray(items) ? items.map(String) : undefined),
  // Semicolons come first, so that a choice may hold a comma.
  fromText: (text) =>
    text
      .split(text.includes(';') ? ';' : ',')
      .map((item) => item.trim())
      .filter(Boolean),
  toText: (items) => items.join(items.some((item) => item.includes(',')) ? '; ' : ', '),
}

export const QUESTION_FIELDS = {
  text: textField(MAX_QUESTION_LENGTH, { label: 'Question', help: '', ...about }),
  choices,
  column: {
    ...textField(64, {
      label: 'Column',
      help: 'Its name in the exports. It follows the question until you change it.',
      ...about,
    }),
    fromText: columnNameOf,
  },
}

/** Examples to type over, of both kinds. */
const EXAMPLES: readonly StudyQuestion[] = [
  { column: 'age', text: 'How old are you?', choices: [] },
  { column: 'hand', text: 'Which hand holds the mouse?', choices: ['left', 'right'] },
]

/** The column name that is derived from a question's text. */
function columnFor(text: string, taken: readonly string[] = []): string {
  const words = EXAMPLES.find((one) => one.text === text.trim())?.column ?? columnNameOf(text)
  const isUsable = /^\p{L}/u.test(words) && !isOurColumn(words)
  return unusedName(isUsable ? words : columnNameOf(`question ${words}`), taken)
}

function takenColumns({ questions, list }: Study, except?: StudyQuestion): string[] {
  const others = questions.filter((question) => question !== except)
  return [...others.map(({ column }) => column), ...extraListColumns(list)].map((name) =>
    name.toLowerCase(),
  )
}

/** The question that "Add a question" adds. */
export function newQuestion(study: Study): StudyQuestion {
  const taken = takenColumns(study)
  let added = EXAMPLES[study.questions.length]
  for (let number = study.questions.length + 1; !added || taken.includes(added.column); number++)
    added = { column: `question_${number}`, text: `Question ${number}`, choices: [] }
  return added
}

/** The question with a new text. Its column is renamed to match, unless the author chose the name. */
export function reworded(study: Study, question: StudyQuestion, text: string): StudyQuestion {
  const taken = takenColumns(study, question)
  const follows = [columnFor(question.text), columnFor(question.text, taken)].includes(
    question.column,
  )
  return { ...question, text, column: follows ? columnFor(text, taken) : question.column }
}

const LARGEST_ANSWER = 1e9

export const numberAnswerField: Field<number | null> = {
  ...orEmpty(
    numberField({
      label: 'The answer',
      help: '',
      origin: 'ours',
      initial: 0,
      min: -LARGEST_ANSWER,
      max: LARGEST_ANSWER,
      step: 1,
    }),
  ),
  allowed: 'a number, or empty',
}
