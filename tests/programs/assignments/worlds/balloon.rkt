#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)

; A world is a radius, the ticks so far, and the change on the last tick.
(define-struct game [radius ticks change])
(define GROWTH 3)
(define SCENE (empty-scene 300 300))

(check-expect (loss 0) 0.05)
(check-expect (loss 300) 0.2)
(define (loss ticks)
  (cond [(< ticks 140) 0.05]
        [(< ticks 280) 0.1]
        [else 0.2]))

(define (shrink g)
  (make-game (- (game-radius g) (loss (game-ticks g)))
             (add1 (game-ticks g))
             (- (loss (game-ticks g)))))

(define (blow g x y event)
  (if (mouse=? event "button-down")
      (make-game (+ (game-radius g) GROWTH) (game-ticks g) GROWTH)
      g))

(define (render g)
  (overlay (circle (game-radius g) "solid" "red") SCENE))

(define (gone? g)
  (<= (game-radius g) 0))

; Start with (main (make-game 50 0 0))
(define (main g)
  (big-bang g
    [on-tick shrink]
    [on-mouse blow]
    [to-draw render]
    [stop-when gone?]))
