#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)

; A world is Chip's x and his destination, which is #false before the first click.
(define-struct run [x goal])
(define SCENE (empty-scene 800 80))
(define SPEED 5)

(define (picture-of frame)
  (above (ellipse 40 24 "solid" "gray")
         (rotate (* 15 frame) (rectangle 4 14 "solid" "black"))))

(define (render r)
  (if (false? (run-goal r))
      (overlay (text "click the mouse to get Chip running" 33 "pink") SCENE)
      (place-image (picture-of (modulo (run-x r) 4)) (run-x r) 40 SCENE)))

(define (step r)
  (if (false? (run-goal r)) r (make-run (- (run-x r) SPEED) (run-goal r))))

(define (aim r x y event)
  (if (mouse=? event "button-down") (make-run 780 x) r))

(check-expect (close? (make-run 100 98)) #true)
(define (close? r)
  (and (number? (run-goal r)) (<= (- (run-x r) (run-goal r)) SPEED)))

(define (run-chip rate)
  (big-bang (make-run -100 #false)
    [on-tick step rate]
    [on-mouse aim]
    [to-draw render]
    [stop-when close?]))

(run-chip 1/28)
