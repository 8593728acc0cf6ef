// How a question is typed by its author, and its answer by a participant.
import { numberField, textField, type Field } from '../engine/fields'
import { columnNameOf } from './list-header'
import { orEmpty } from './settings'
import { LONGEST_QUESTION } from './study'

const about = { origin: 'ours', initial: '' } as const

const choices: Field<string[]> = {
  kind: 'text',
  label: 'Choices',
  help: 'With commas or semicolons between. None asks for a number.',
  origin: 'ours',
  initial: [],
  allowed: 'a list of choices',
  admit: (items) => (Array.isArray(items) ? items.map(String) : undefined),
  // Semicolons come first, so that a choice may hold a comma.
  fromText: (text) =>
    text
      .split(text.includes(';') ? ';' : ',')
      .map((item) => item.trim())
      .filter(Boolean),
  toText: (items) => items.join(items.some((item) => item.includes(',')) ? '; ' : ', '),
}

export const QUESTION_FIELDS = {
  text: textField(LONGEST_QUESTION, { label: 'Question', help: '', ...about }),
  choices,
  column: {
    ...textField(64, { label: 'Column', help: 'Its name in the exports.', ...about }),
    fromText: columnNameOf,
  },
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
