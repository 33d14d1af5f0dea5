### Model-translated from the English file of the same name.

## Directions

direction-up = hacia arriba
direction-right = a la derecha
direction-down = hacia abajo
direction-left = a la izquierda
direction-backwards = hacia atrás
direction-gravity = con la gravedad
direction-onwards = hacia delante

## Topics of words

topic-verbs = Verbos
topic-winning = Ganar
topic-blocking = Bloquear
topic-destroying = Destruir
topic-moving = Mover
topic-turning = Girar
topic-conditions = Condiciones
topic-nouns = Sustantivos especiales
topic-other = Otras propiedades
topic-looks = Aspecto
topic-colours = Colores
topic-letters = Letras

## A reaction in words

describe-reaction = { $is_once ->
    [true] { $occasion }, { $outcome }, una vez por vida.
   *[false] { $occasion }, { $outcome }.
}
describe-when = Cuando { $clauses }
describe-while = Mientras { $clauses }
describe-and-some = { $clauses } y hay { $thing }
describe-and-none = { $clauses } y no hay { $thing }
describe-after = { $is_first ->
    [true] { $clauses }, si antes { $event }
   *[false] { $clauses } y si antes { $event }
}
describe-not-after = { $clauses }, salvo si antes { $event }

## Things in a description

describe-thing-you = tu personaje
describe-thing-it = ese objeto
describe-thing-touched = lo que tocó
describe-thing-something = algo
describe-thing-anything = cualquier cosa
describe-thing-goal = la meta
describe-thing-except = { $thing } salvo { $exception }
describe-thing-on = { $thing } sobre { $subject }
describe-thing-ahead = { $thing } delante de { $subject }
describe-thing-adjacent = { $thing } junto a { $subject }
describe-thing-around = { $thing } alrededor de { $subject }

## Events

describe-event-player-touch = tocas { $thing }
describe-event-touch = { $thing } toca { $other }
describe-event-destroyed = { $thing } se destruye
describe-event-present = { $thing } está en el tablero
describe-event-deaths = { $count ->
    [one] has muerto
   *[other] has muerto { $count } veces
}
describe-event-move = te mueves { $direction }
describe-event-clock = el reloj baja de { $count }
describe-event-turn = pasa un turno
describe-event-turns = pasan otros { $count } turnos
describe-event-rule = se activa { $id }
describe-event-other-rule = se activa otra regla
describe-event-formed = se forma { $sentence }
describe-event-broken = se rompe { $sentence }
describe-event-play = juegas
describe-event-start = empieza una vida
describe-event-intent = algo va a moverse por su cuenta
describe-event-step = algo da un paso
describe-event-blocked = algo no puede avanzar
describe-event-moved = algo ha dado un paso

## Outcomes

describe-outcome-grant = { $thing } es { $property }
describe-outcome-revoke = { $thing } deja de ser { $property }
describe-outcome-deadly = { $thing } es mortal
describe-outcome-safe = { $thing } no hace daño
describe-outcome-hidden = { $thing } se oculta
describe-outcome-locked = { $thing } tiene candado
describe-outcome-unlocked = { $thing } pierde el candado
describe-outcome-disappear = { $thing } desaparece
describe-outcome-appear = { $thing } aparece
describe-outcome-become = { $thing } se convierte en { $noun }
describe-outcome-jump-next = { $thing } salta a la siguiente casilla con { $place }
describe-outcome-jump = { $thing } salta a otro lugar
describe-outcome-fall = { $thing } cae
describe-outcome-slide = { $thing } se desliza { $direction }
describe-outcome-step = { $thing } da un paso { $direction }
describe-outcome-spawn = aparece { $noun } donde está { $thing }
describe-outcome-gravity = arriba y abajo se invierten

## Observations

observation-and = { $first } y { $second }
observation-at = Algo pasó en { $cause }.
observation-passed = Algo viajó de { $cause } a { $affected }.
observation-somewhere = Algo cambió, en alguna parte.
observation-to = Algo afectó a { $affected }.

## The player's guesses

claim-safe = { $subject } no hace daño
claim-dangerous = { $subject } es un peligro
claim-teleports = tocar { $subject } me teletransporta
claim-makes-dangerous = tocar { $subject } hace de { $object } un peligro
claim-makes-safe = tocar { $subject } quita el peligro a { $object }
claim-removes = tocar { $subject } elimina { $object }
claim-affects = tocar { $subject } le hace algo a { $object }

## How a guess stands

standing-untested = sin probar
standing-supported = respaldada
standing-contradicted = desmentida

## Trials

trial-touch = { $is_dead ->
    [true] tocaste { $subject } y moriste
   *[false] tocaste { $subject } y sobreviviste
}
trial-touch-after = { $is_dead ->
    [true] tocaste { $object } después de { $subject }, y moriste
   *[false] tocaste { $object } después de { $subject }, y sobreviviste
}
trial-touch-without = { $is_dead ->
    [true] tocaste { $object } sin { $subject }, y moriste
   *[false] tocaste { $object } sin { $subject }, y sobreviviste
}
trial-teleport = { $is_so ->
    [true] tocaste { $subject }: te teletransportó
   *[false] tocaste { $subject }: no te teletransportó
}
trial-removal = { $is_so ->
    [true] tocaste { $subject }: desapareció { $object }
   *[false] tocaste { $subject }: no desapareció { $object }
}
trial-pulse = { $is_so ->
    [true] tocaste { $subject }: llegó un destello a { $object }
   *[false] tocaste { $subject }: no llegó ningún destello a { $object }
}

## Why a pattern rule matched, or did not

why-skipped = Coincidió, pero se omitió: { $reason }.
why-matched = Coincidió.
why-unmatched = No coincidió.
why-no-sentence = Ninguna frase con { $verb } hablaba de algo que la regla pudiera tomar como X.
why-idle = { $is_conditional ->
    [true] Su pasada no se ejecutó: { $reason }, o no se cumplía su `condition`.
   *[false] Su pasada no se ejecutó: { $reason }.
}
why-idle-start = no empezó ninguna vida en este turno
why-idle-intent = nada se movió por su cuenta
why-idle-step = no había ningún paso previsto
why-idle-blocked = nada se atascó al moverse
why-idle-moved = nada dio un paso
why-idle-refused = el turno se rechazó antes

## Where a pattern rule failed

why-place-board = en el tablero
why-place-cell = en { $cell }
why-unmet-thing = { $is_turned ->
    [true] Con la regla girada { $direction }, nada { $place } encaja con { $part }.
   *[false] Nada { $place } encaja con { $part }.
}
why-unmet-arrow = { $is_turned ->
    [true] Con la regla girada { $direction }, lo que hay { $place } no se mueve como pide { $part }.
   *[false] Lo que hay { $place } no se mueve como pide { $part }.
}
why-unmet-facing = { $is_turned ->
    [true] Con la regla girada { $direction }, lo que hay { $place } no mira adonde pide { $part }.
   *[false] Lo que hay { $place } no mira adonde pide { $part }.
}
why-unmet-float = { $is_turned ->
    [true] Con la regla girada { $direction }, lo que hay { $place } encaja con { $part }, pero `&` exige coincidir en FLOTAR.
   *[false] Lo que hay { $place } encaja con { $part }, pero `&` exige coincidir en FLOTAR.
}
why-unmet-absence = { $is_turned ->
    [true] Con la regla girada { $direction }, { $part } no se cumple, por lo que hay { $place }.
   *[false] { $part } no se cumple, por lo que hay { $place }.
}
why-unmet-edge = { $is_turned ->
    [true] Con la regla girada { $direction }, la caja { $part } no encaja contra el borde del tablero.
   *[false] La caja { $part } no encaja contra el borde del tablero.
}
why-unmet-heading = { $part } no da esa dirección en este turno.
why-unmet-order = { $is_turned ->
    [true] Con la regla girada { $direction }, { $part } no se cumple.
   *[false] { $part } no se cumple.
}
why-unmet-comparison = { $is_turned ->
    [true] Con la regla girada { $direction }, { $part } no se cumple: los números son { $left } y { $right }.
   *[false] { $part } no se cumple: los números son { $left } y { $right }.
}

## What a match of a pattern does, in the Why panel

trace-thing = { $name } en { $cell }
trace-change = { $thing } { $deeds }
trace-and = { $first } y { $second }
trace-already = { $name } ya está en { $cell }
trace-win = se gana el nivel, si algo sigue siendo TÚ
trace-cancel = se cancela el turno
deed-intends = { $is_sliding ->
    [true] va a ir { $direction } hasta chocar
   *[false] va a ir { $direction }
}
deed-goes-along = { $is_sliding ->
    [true] se suma al movimiento { $direction } hasta chocar
   *[false] se suma al movimiento { $direction }
}
deed-sent = { $is_sliding ->
    [true] sale { $direction } hasta chocar
   *[false] sale { $direction }
}
deed-faces = mira { $direction }
deed-marked = { $is_so ->
    [true] es { $property }
   *[false] no es { $property }
}
deed-destroyed = se destruye
deed-jumps = salta a { $cell }
deed-becomes = se convierte en { $name }
deed-halted = se detiene
deed-made = se crea en { $cell }
trace-counter = { $counter } pasa de { $before } a { $after }
skip-claimed = una coincidencia anterior ya reservó { $thing }
skip-test = `{ $test }` no se cumplía cuando le tocó
skip-chance = la regla solo aplica una de sus coincidencias

## Why a turn is too complex

limit-readings = una serie de palabras apiladas tiene más de { $count } lecturas
limit-rules = hay más de { $count } reglas
limit-entities = hay más de { $count } entidades
limit-rounds = las reacciones duran más de { $count } rondas
limit-repeats = no se ha estabilizado tras { $count } ejecuciones
limit-phases = sigue habiendo movimiento tras { $count } fases
limit-bodies = más de { $count } cuerpos se empujan o tiran unos de otros
limit-copies = IMITA copia más de { $count } reglas
limit-effort = hacen falta más de { $count } pasos para calcularlo
limit-loop = sus reglas forman un bucle infinito
limit-rule-repeats = la regla { $rule } nunca se estabiliza: se ha ejecutado { $count } veces
limit-rule-phases = la regla { $rule } nunca se estabiliza: { $limit }
limit-in-rule = { $limit }, en la regla { $rule }

## What a check finds in a level

check-nothing-is-you = nada es TÚ al empezar
check-won-without-forming = se puede ganar sin formar { $sentence }: { $moves }
check-won-without-breaking = se puede ganar sin romper { $sentence }: { $moves }
check-won-by-forming = se puede ganar formando { $sentence }: { $moves }
check-plain-win = se puede ganar sin cambiar ninguna regla ({ $moves })
check-plain-win-long = se puede ganar sin cambiar ninguna regla (en { $count } jugadas)
check-if-meant = { $finding }; si es lo previsto, { $advice }
check-allow-plain-win = pon `plain_win = true`
check-too-complex = la última jugada de `{ $moves }` se rechaza por demasiado compleja: { $cause }
check-runaway-one = la reacción { $id } se activa a sí misma sin fin
check-runaway-several = las reacciones { $others } y { $last } se activan entre sí sin fin
check-runaway-limit = { $limit }, con la activación de { $ids }
check-solution-fails = la solución guardada no gana
check-solution-fails-but = la solución guardada no gana; esta sí: { $moves }
check-solution-shorter = una solución de { $count } jugadas es más corta que la guardada, de { $par }: { $moves }
check-unwinnable = no se puede ganar: se exploraron todos los estados
check-gave-up = no se encontró solución dentro del límite; guarda una como `solution`
check-rules-idle = las reglas ocultas no importan: las soluciones más cortas son las mismas sin ellas
check-undiscoverable = la regla { $id } no se puede descubrir: no llega a cambiar algo dos veces antes de ganar
check-never-fires = la regla { $id } nunca puede activarse: { $reason }
check-never-set-off = ninguna serie de jugadas la activa
check-never-has = en el nivel nunca hay { $noun }
check-never-no-clock = el nivel no tiene `clock`
check-never-below-zero = el reloj nunca baja de 0
check-never-no-respawn = las muertes solo cuentan con on_death = "respawn"
check-never-waits = se espera a sí misma
check-never-contrary = `after` y `unless` nombran la misma regla

## Whether a search has shown something

search-verdict-proved = demostrado
search-verdict-refuted = refutado
search-verdict-unknown = se desconoce

## How hard a level is

difficulty-very-easy = muy fácil
difficulty-easy = fácil
difficulty-medium = normal
difficulty-hard = difícil
difficulty-very-hard = muy difícil

## The ways to win a level

way-summary = { $steps } y { $finish }
way-form = { $is_first ->
    [true] Formar { $sentence }
   *[false] formar { $sentence }
}
way-break = { $is_first ->
    [true] Romper { $sentence }
   *[false] romper { $sentence }
}
way-no-change = No cambiar ninguna regla
way-finish-reach = llegar a { $win } como { $you }
way-finish-as = ganar como { $you }
way-finish = ganar
ways-complete = No hay otra forma: está demostrado.
ways-incomplete = Puede haber otras formas.

## What the worlds of the generator are about

theme-touch = Las cosas hacen algo al tocarlas.
theme-change = Las reglas cambian cuando actúas.
theme-mixed = Palabras y reglas ocultas se influyen.
theme-order = Lo que haces antes decide lo de después.
theme-turning = Unas cosas se convierten en otras.
theme-rocks = Las rocas tienen sus propias leyes.
theme-chains = Una cosa desencadena otra.
theme-obstacles = Cosas que estorban.
theme-hazards = Peligros.
theme-becoming = Unas cosas pasan a ser otras.
theme-keys = Llaves y puertas.
theme-all = Un poco de cada mundo.

## Whether a level is proved winnable

doubt-unwinnable = no se puede ganar
doubt-misstated = se puede ganar, pero no con su solución guardada
doubt-unproved = no está demostrado: una búsqueda breve no halló victoria, y no tiene `solution` guardada
doubt-unproved-misstated = no está demostrado: su solución guardada no gana

## Maps

map-unknown-entrance = la entrada de { $cell } lleva a { $level }, que no está en el paquete{ $guess }
map-deserted = nada en este mapa es ELEGIR ni TÚ, así que nadie puede recorrerlo
map-no-entrance = ningún mapa tiene entrada a { $levels }, así que solo se llega desde la lista
map-shut-out = nadie puede llegar a { $levels }, porque una barrera pide más de lo que se puede ganar o ningún mapa lleva allí
map-more-levels = { $named } y { $count } más
