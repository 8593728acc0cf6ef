import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const EXPORTED_TYPE = /^export (?:default |abstract )*(?:type|interface|class|enum) (\w+)/gm

test('no two files export a type or class of the same name', () => {
  const files = ['renderer', 'browser', 'electron']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)))
    .filter((file) => /\.tsx?$/.test(file))
  const declaredIn = new Map()
  for (const file of files)
    for (const [, name] of readFileSync(file, 'utf8').matchAll(EXPORTED_TYPE))
      declaredIn.set(name, [...(declaredIn.get(name) ?? []), file])

  expect(declaredIn.get('Host')).toEqual([join('renderer', 'services', 'host.ts')])
  expect([...declaredIn].filter(([, found]) => found.length > 1)).toEqual([])
})
