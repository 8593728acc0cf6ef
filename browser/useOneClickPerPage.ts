import { useEffect, useEffectEvent } from 'react'
import { distance } from '../renderer/domain/geometry'

const DOUBLE_CLICK = { ms: 500, pixels: 6 }

/** The second half of a double click must not land on the page or dialog that the first half brought up. */
export function useOneClickPerPage(page: string): void {
  const pageNow = useEffectEvent(() => page)
  useEffect(() => {
    const stop = new AbortController()
    let last: { press: PointerEvent; page: string } | undefined
    let isStray = false

    function onPress(press: PointerEvent): void {
      isStray =
        last !== undefined &&
        last.page !== pageNow() &&
        press.timeStamp - last.press.timeStamp < DOUBLE_CLICK.ms &&
        distance(press, last.press) < DOUBLE_CLICK.pixels
      last = { press, page: pageNow() }
      if (isStray) press.stopPropagation()
    }
    function onClick(click: MouseEvent): void {
      if (!isStray || click.detail === 0) return
      click.preventDefault()
      click.stopPropagation()
    }
    addEventListener('pointerdown', onPress, { capture: true, signal: stop.signal })
    addEventListener('click', onClick, { capture: true, signal: stop.signal })
    return () => stop.abort()
  }, [])
}
