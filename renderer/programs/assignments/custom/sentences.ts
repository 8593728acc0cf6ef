// Says in a sentence when each kind of check passes.
import { counted } from '../../../domain/words'
import type { Scenario } from '../../core/scenario'
import { describeInput } from '../../core/scenario-inputs'
import { nounOf, withArticle } from '../../core/shape-query'
import { isDenied, type CheckOfKind, type CheckSpec, type DeniableCheck } from './file'

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** As in "at least 3 red circles". */
export function wantedShapes(check: CheckOfKind<'draws'>): string {
  const { count = 1, exactly } = check
  if (count === 1 && !exactly) return withArticle(nounOf(check))
  return `${exactly ? 'exactly' : 'at least'} ${counted(count, nounOf(check))}`
}

const PLACES = {
  above: 'above',
  below: 'below',
  left: 'to the left of',
  right: 'to the right of',
  inside: 'inside',
}

/** As in " above a red rectangle". It is empty if the check does not say where. */
export function placeOf({ place, of, apart }: CheckOfKind<'draws'>): string {
  const where = place && of ? ` ${PLACES[place]} ${withArticle(nounOf(of))}` : ''
  return where + (apart ? ' clear of each other' : '')
}

function wayOf({ direction, to }: CheckOfKind<'moves'>): string {
  return to ? ` to the ${to} edge` : direction ? ` ${direction}` : ''
}

function wantedWords({ text, count = 1, exactly }: CheckOfKind<'says'>): string {
  return `“${text}”${count > 1 || exactly ? ` ${exactly ? 'exactly' : 'at least'} ${counted(count, 'time')}` : ''}`
}

const lastInputOf = ({ inputs }: Scenario): string => {
  const last = inputs.at(-1)
  return last ? describeInput(last) : 'the last input'
}

function denialFor(check: DeniableCheck, scenario: Scenario): string {
  switch (check.kind) {
    case 'ends':
      return 'It does not end.'
    case 'draws':
      return `${check.atEnd ? 'At the end it does not show' : 'It never draws'} ${wantedShapes(check)}${placeOf(check)}.`
    case 'moves':
      return `No ${nounOf(check)} moves${wayOf(check)}.`
    case 'reacts':
      return `It does not react to ${lastInputOf(scenario)}.`
    case 'says':
      return `${check.atEnd ? 'At the end it does not show' : 'It never shows or prints'} ${wantedWords(check)}.`
  }
}

/** What a program does that passes, whatever the check's `label` and its `not`. */
export function statementFor(check: CheckSpec, scenario: Scenario): string {
  const { seconds } = scenario
  switch (check.kind) {
    case 'runs':
      return 'It runs without an error.'
    case 'ends':
      return `It ends by itself within ${counted(seconds, 'second')}.`
    case 'draws':
      return `${check.atEnd ? 'At the end it shows' : 'It draws'} ${wantedShapes(check)}${placeOf(check)}.`
    case 'moves':
      return `${capitalised(withArticle(nounOf(check)))} moves${wayOf(check)}.`
    case 'stays-inside':
      return `The ${nounOf(check)} never leaves the window.`
    case 'reacts':
      return `It reacts to ${lastInputOf(scenario)}.`
    case 'says':
      return `${check.atEnd ? 'At the end it shows' : 'It shows or prints'} ${wantedWords(check)}.`
    case 'defines':
      return `It defines ${check.name}.`
    case 'own-tests':
      return `It has at least ${counted(check.count ?? 1, 'test')} of its own, and all pass.`
    case 'matches':
      if (check.picture && check.output !== undefined)
        return 'Its output and its last picture are the solution’s.'
      return `Its ${check.picture ? 'last picture' : 'output'} is the solution’s.`
    case 'manual':
      return check.label
  }
}

export function sentenceFor(check: CheckSpec, scenario: Scenario): string {
  return (
    check.label ?? (isDenied(check) ? denialFor(check, scenario) : statementFor(check, scenario))
  )
}
