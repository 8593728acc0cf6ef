// The first stage: from the text of a sketch's tabs to a syntax tree.
import type { SourceLocation } from '../../../core/messages'
import { parseMember } from './declarations'
import { parseTab } from './grammar'
import type { JavaNode } from './JavaNode'
import { definesFunctions } from './plain-java'
import { withSettings } from './settings'
import { parseStatement } from './statements'
import type { ClassSyntax, MemberSyntax, SketchSyntax } from './syntax'
import { TabText, type SketchTab } from './TabText'

const isClass = ({ name }: JavaNode): boolean => /^(Class|Interface|Enum)Declaration$/.test(name)

/** A sketch that is written as plain Java declares the class that Processing would add. */
function isSketchClass(member: MemberSyntax): member is ClassSyntax {
  return member.kind === 'class' && member.superclass?.name === 'PApplet'
}

/** A list of statements becomes the body of `setup`. */
function wrapInSetup(nodes: readonly JavaNode[], at: SourceLocation): MemberSyntax[] {
  const setup: MemberSyntax = {
    at,
    kind: 'method',
    name: 'setup',
    modifiers: new Set(),
    returns: { at, name: 'void', dimensions: 0 },
    parameters: [],
    isVariadic: false,
    body: nodes.filter((node) => !isClass(node)).map(parseStatement),
    end: nodes.at(-1)?.end ?? at,
  }
  return [...nodes.filter(isClass).flatMap(parseMember), setup]
}

/** The main tab comes first. */
export function parseSketch(tabs: readonly SketchTab[]): SketchSyntax {
  const at = { file: tabs[0]?.file ?? '', line: 1 }
  const texts = tabs.map((tab) => new TabText(tab))
  const isStatic = !texts.some(({ plain }) => definesFunctions(plain.java))
  const nodes = texts.flatMap((text) => parseTab(text, isStatic ? 'statements' : 'members'))
  const members = isStatic ? wrapInSetup(nodes, at) : nodes.flatMap(parseMember)
  const main: ClassSyntax = {
    at,
    kind: 'class',
    name: members.find(isSketchClass)?.name ?? 'the sketch',
    modifiers: new Set(),
    typeParameters: [],
    superclass: { at, name: 'PApplet', dimensions: 0 },
    interfaces: [],
    constants: [],
    members: withSettings(members.flatMap((one) => (isSketchClass(one) ? one.members : [one]))),
  }
  const imports = texts.flatMap((text) =>
    text.plain.imports.map(({ name, offset }) => ({ name, at: text.locate(offset) })),
  )
  return { main, imports, isStatic }
}
