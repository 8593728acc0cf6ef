#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)

; The click is #false until there is one. The ticks count from the start, and again from the click.
(define-struct trial [a b click ticks])
(define SCENE (empty-scene 400 300))
(define SHOW-TICKS 84)
(define FEEDBACK-TICKS 56)

(check-expect (middle (make-posn 0 0) (make-posn 4 2)) (make-posn 2 1))
(define (middle a b)
  (make-posn (/ (+ (posn-x a) (posn-x b)) 2) (/ (+ (posn-y a) (posn-y b)) 2)))

(define (dot p colour scene)
  (place-image (circle 5 "solid" colour) (posn-x p) (posn-y p) scene))

(define (points t scene)
  (dot (trial-a t) "DarkGoldenrod" (dot (trial-b t) "DarkGoldenrod" scene)))

(define (joined a b)
  (scene+line SCENE (posn-x a) (posn-y a) (posn-x b) (posn-y b) "black"))

(define (render t)
  (cond [(posn? (trial-click t))
         (dot (trial-click t) "MediumForestGreen"
              (dot (middle (trial-a t) (trial-b t)) "LightSeaGreen"
                   (points t (joined (trial-a t) (trial-b t)))))]
        [(< (trial-ticks t) SHOW-TICKS) (points t SCENE)]
        [else SCENE]))

(define (tock t)
  (make-trial (trial-a t) (trial-b t) (trial-click t) (add1 (trial-ticks t))))

(define (answer t x y event)
  (if (and (mouse=? event "button-down") (false? (trial-click t)) (>= (trial-ticks t) SHOW-TICKS))
      (make-trial (trial-a t) (trial-b t) (make-posn x y) 0)
      t))

(define (over? t)
  (and (posn? (trial-click t)) (>= (trial-ticks t) FEEDBACK-TICKS)))

(define (distance p q)
  (sqrt (+ (sqr (- (posn-x p) (posn-x q))) (sqr (- (posn-y p) (posn-y q))))))

(define (launch-experiment a b)
  (distance (middle a b)
            (trial-click (big-bang (make-trial a b #false 0)
                           [on-tick tock]
                           [on-mouse answer]
                           [to-draw render]
                           [stop-when over?]))))
