import { useLayoutEffect, useState, useSyncExternalStore, type RefObject } from 'react'
import type { Size } from '../domain/geometry'

/** The size of an element, once it has one. */
export function useElementSize(element: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>()
  useLayoutEffect(() => {
    function measure(): void {
      const { width = 0, height = 0 } = element.current?.getBoundingClientRect() ?? {}
      if (width === 0 || height === 0) return
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }))
    }
    // The observer's first callback would come a frame too late.
    measure()
    const observer = new ResizeObserver(measure)
    if (element.current) observer.observe(element.current)
    return () => observer.disconnect()
  }, [element])
  return size
}

/** Device pixels per CSS pixel. It changes with zoom, and on a move to another screen. */
export function usePixelRatio(): number {
  return useSyncExternalStore(watchPixelRatio, () => devicePixelRatio)
}

function watchPixelRatio(listener: () => void): () => void {
  const stop = new AbortController()
  function watch(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
    query.addEventListener('change', watch, { once: true, signal: stop.signal })
    listener()
  }
  watch()
  return () => stop.abort()
}
