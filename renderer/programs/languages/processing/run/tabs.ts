import { decodeLenient } from '../../../../domain/text'
import { unsupported } from '../errors'
import { FEATURES } from '../messages'
import type { SketchTab } from '../parse/TabText'
import { suppliesClass, tabsOf } from '../sketch-files'

/** The code of a sketch, from among the files of its folder. The main tab comes first. */
export function readTabs(main: string, files: ReadonlyMap<string, Uint8Array | null>): SketchTab[] {
  const paths = [...files.keys()].filter((path) => files.get(path))
  const codeOf = (file: string): string =>
    decodeLenient((files.get(file) ?? unsupported(FEATURES.leftOut(file))).slice())
  const tabs = tabsOf(main, paths, codeOf).map((file) => ({ file, code: codeOf(file) }))
  const code = tabs.map((tab) => tab.code).join('\n')
  const plainJava = paths.find(
    (path) => /^[^/]*\.java$/i.test(path) && suppliesClass(code, codeOf(path)),
  )
  return plainJava ? unsupported(FEATURES.javaTabs(plainJava)) : tabs
}
