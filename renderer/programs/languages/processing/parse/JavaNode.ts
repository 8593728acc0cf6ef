import type { SyntaxNode } from '@lezer/common'
import type { SourceLocation } from '../../../core/messages'
import { fail } from '../errors'
import { SYNTAX } from '../messages'
import type { TabText } from './TabText'

/** A node of Lezer's tree, with its text and its line. */
export class JavaNode {
  readonly #node: SyntaxNode
  readonly #tab: TabText
  #children: JavaNode[] | undefined

  constructor(node: SyntaxNode, tab: TabText) {
    this.#node = node
    this.#tab = tab
  }

  get name(): string {
    return this.#node.name
  }

  get text(): string {
    return this.#tab.code.slice(this.#node.from, this.#node.to)
  }

  get at(): SourceLocation {
    return this.#tab.locate(this.#node.from)
  }

  get end(): SourceLocation {
    return this.#tab.locate(this.#node.to - 1)
  }

  get children(): JavaNode[] {
    if (this.#children) return this.#children
    const children: JavaNode[] = []
    for (let child = this.#node.firstChild; child; child = child.nextSibling)
      children.push(new JavaNode(child, this.#tab))
    return (this.#children = children)
  }

  /** The children, without brackets and punctuation. */
  get parts(): JavaNode[] {
    return this.children.filter(({ name }) => /^\w/.test(name))
  }

  /** A negative index counts from the end. */
  part(index: number): JavaNode {
    return this.parts.at(index) ?? fail(SYNTAX.unexpected(this.text), this.at)
  }

  all(name: string): JavaNode[] {
    return this.children.filter((child) => child.name === name)
  }

  find(name: string): JavaNode | undefined {
    return this.all(name)[0]
  }

  get(name: string): JavaNode {
    return this.find(name) ?? fail(SYNTAX.unexpected(this.text), this.at)
  }
}
