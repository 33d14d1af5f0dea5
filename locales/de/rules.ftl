### Model-translated from the English file of the same name.

## Directions

direction-up = nach oben
direction-right = nach rechts
direction-down = nach unten
direction-left = nach links
direction-backwards = rückwärts
direction-gravity = in Fallrichtung
direction-onwards = weiter

## Topics of words

topic-verbs = Verben
topic-winning = Gewinnen
topic-blocking = Blockieren
topic-destroying = Zerstören
topic-moving = Bewegen
topic-turning = Drehen
topic-conditions = Bedingungen
topic-nouns = Besondere Nomen
topic-other = Weitere Eigenschaften
topic-looks = Aussehen
topic-colours = Farben
topic-letters = Buchstaben

## A reaction in words

describe-reaction =
    { $is_once ->
        [true] { $occasion }: { $outcome }, einmal pro Leben.
       *[false] { $occasion }: { $outcome }.
    }
describe-when = Wenn { $clauses }
describe-while = Solange { $clauses }
describe-and-some = { $clauses } und { $thing } da ist
describe-and-none = { $clauses } und { $thing } fehlt
describe-after =
    { $is_first ->
        [true] { $clauses }, nachdem { $event }
       *[false] { $clauses } und nachdem { $event }
    }
describe-not-after = { $clauses }, aber nicht, nachdem { $event }

## Things in a description

describe-thing-you = du
describe-thing-it = es
describe-thing-touched = das Berührte
describe-thing-something = etwas
describe-thing-anything = irgendetwas
describe-thing-goal = das Ziel
describe-thing-except = { $thing } (nicht { $exception })
describe-thing-on =
    { $thing } auf { $subject ->
        [du] dir
        [es] ihm
       *[other] { $subject }
    }
describe-thing-ahead =
    { $thing } vor { $subject ->
        [du] dir
        [es] ihm
       *[other] { $subject }
    }
describe-thing-adjacent =
    { $thing } neben { $subject ->
        [du] dir
        [es] ihm
       *[other] { $subject }
    }
describe-thing-around =
    { $thing } nahe bei { $subject ->
        [du] dir
        [es] ihm
       *[other] { $subject }
    }

## Events

describe-event-player-touch = du { $thing } berührst
describe-event-touch =
    { $is_you ->
        [true] { $thing } { $other } berührst
       *[false]
            { $thing } { $other ->
                [du] dich
               *[other] { $other }
            } berührt
    }
describe-event-destroyed =
    { $thing } zerstört { $is_you ->
        [true] wirst
       *[false] wird
    }
describe-event-present =
    { $thing } auf dem Brett { $is_you ->
        [true] bist
       *[false] ist
    }
describe-event-deaths =
    { $count ->
        [one] du gestorben bist
       *[other] du { $count }-mal gestorben bist
    }
describe-event-move = du { $direction } gehst
describe-event-clock = die Uhr unter { $count } fällt
describe-event-turn = eine Runde vergeht
describe-event-turns = wieder { $count } Runden vergehen
describe-event-rule = { $id } ausgelöst wird
describe-event-other-rule = eine andere Regel ausgelöst wird
describe-event-formed = { $sentence } gebildet wird
describe-event-broken = { $sentence } aufgelöst wird
describe-event-play = du spielst
describe-event-start = ein Leben beginnt
describe-event-intent = sich etwas von selbst bewegen will
describe-event-step = etwas einen Schritt macht
describe-event-blocked = etwas blockiert wird
describe-event-moved = etwas einen Schritt gemacht hat

## Outcomes

describe-outcome-grant =
    { $thing } { $is_you ->
        [true] bist
       *[false] ist
    } { $property }
describe-outcome-revoke =
    { $thing } { $is_you ->
        [true] bist
       *[false] ist
    } nicht mehr { $property }
describe-outcome-deadly =
    { $thing } { $is_you ->
        [true] bist
       *[false] ist
    } tödlich
describe-outcome-safe =
    { $thing } { $is_you ->
        [true] bist
       *[false] ist
    } harmlos
describe-outcome-hidden =
    { $thing } { $is_you ->
        [true] bist
       *[false] ist
    } versteckt
describe-outcome-locked =
    { $thing } { $is_you ->
        [true] bist
       *[false] ist
    } gesperrt
describe-outcome-unlocked =
    { $thing } { $is_you ->
        [true] bist
       *[false] ist
    } entsperrt
describe-outcome-disappear =
    { $thing } { $is_you ->
        [true] verschwindest
       *[false] verschwindet
    }
describe-outcome-appear =
    { $thing } { $is_you ->
        [true] erscheinst
       *[false] erscheint
    }
describe-outcome-become =
    { $thing } { $is_you ->
        [true] wirst
       *[false] wird
    } zu { $noun }
describe-outcome-jump-next =
    { $thing } { $is_you ->
        [true] springst
       *[false] springt
    } zum nächsten Feld mit { $place }
describe-outcome-jump =
    { $thing } { $is_you ->
        [true] springst
       *[false] springt
    } an einen anderen Ort
describe-outcome-fall =
    { $thing } { $is_you ->
        [true] fällst
       *[false] fällt
    }
describe-outcome-slide =
    { $thing } { $is_you ->
        [true] rutschst
       *[false] rutscht
    } { $direction }
describe-outcome-step =
    { $thing } { $is_you ->
        [true] gehst
       *[false] geht
    } einen Schritt { $direction }
describe-outcome-spawn =
    { $noun } erscheint, wo { $thing } { $is_you ->
        [true] bist
       *[false] ist
    }
describe-outcome-gravity = oben und unten werden vertauscht

## Observations

observation-and = { $first } und { $second }
observation-at = Bei { $cause } ist etwas passiert.
observation-passed = Etwas ist von { $cause } auf { $affected } übergesprungen.
observation-somewhere = Irgendwo hat sich etwas verändert.
observation-to = Mit { $affected } ist etwas passiert.

## The player's guesses

claim-safe = { $subject } ist harmlos
claim-dangerous = { $subject } ist gefährlich
claim-teleports = { $subject } zu berühren teleportiert mich
claim-makes-dangerous = { $subject } zu berühren macht { $object } gefährlich
claim-makes-safe = { $subject } zu berühren macht { $object } harmlos
claim-removes = { $subject } zu berühren entfernt { $object }
claim-affects = { $subject } zu berühren wirkt auf { $object }

## How a guess stands

standing-untested = ungeprüft
standing-supported = gestützt
standing-contradicted = widerlegt

## Trials

trial-touch =
    { $subject } berührt und { $is_dead ->
        [true] gestorben
       *[false] überlebt
    }
trial-touch-after =
    { $object } nach { $subject } berührt und { $is_dead ->
        [true] gestorben
       *[false] überlebt
    }
trial-touch-without =
    { $object } ohne { $subject } berührt und { $is_dead ->
        [true] gestorben
       *[false] überlebt
    }
trial-teleport =
    { $subject } berührt: { $is_so ->
        [true] teleportiert
       *[false] nicht teleportiert
    }
trial-removal =
    { $subject } berührt: { $object } { $is_so ->
        [true] verschwand
       *[false] verschwand nicht
    }
trial-pulse =
    { $subject } berührt: { $is_so ->
        [true] ein
       *[false] kein
    } Impuls ging zu { $object }

## Why a pattern rule matched, or did not

why-skipped = Sie passte, wurde aber übersprungen: { $reason }.
why-matched = Sie passte.
why-unmatched = Sie passte nicht.
why-no-sentence = Kein Satz mit { $verb } handelte von einem Ding, das die Regel als X nehmen konnte.
why-idle =
    { $is_conditional ->
        [true] Ihr Durchlauf fand nicht statt: { $reason }, oder seine `condition` galt nicht.
       *[false] Ihr Durchlauf fand nicht statt: { $reason }.
    }
why-idle-start = in dieser Runde begann kein Leben
why-idle-intent = nichts bewegte sich von selbst
why-idle-step = kein Schritt war geplant
why-idle-blocked = nichts blieb stecken
why-idle-moved = nichts machte einen Schritt
why-idle-refused = die Runde wurde vorher abgelehnt

## Where a pattern rule failed

why-place-board = auf dem Brett
why-place-cell = bei { $cell }
why-unmet-thing =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, passt nichts { $place } zu { $part }.
       *[false] Nichts { $place } passt zu { $part }.
    }
why-unmet-arrow =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, bewegt sich das Ding { $place } nicht so, wie { $part } verlangt.
       *[false] Das Ding { $place } bewegt sich nicht so, wie { $part } verlangt.
    }
why-unmet-facing =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, blickt das Ding { $place } nicht so, wie { $part } verlangt.
       *[false] Das Ding { $place } blickt nicht so, wie { $part } verlangt.
    }
why-unmet-float =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, passt das Ding { $place } zu { $part }, aber `&` verlangt, dass SCHWEBEND übereinstimmt.
       *[false] Das Ding { $place } passt zu { $part }, aber `&` verlangt, dass SCHWEBEND übereinstimmt.
    }
why-unmet-absence =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, gilt { $part } nicht, wegen dem, was { $place } ist.
       *[false] { $part } gilt nicht, wegen dem, was { $place } ist.
    }
why-unmet-edge =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, passt die Box { $part } nicht an den Rand des Bretts.
       *[false] Die Box { $part } passt nicht an den Rand des Bretts.
    }
why-unmet-heading = { $part } ergibt in dieser Runde keine solche Richtung.
why-unmet-order =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, gilt { $part } nicht.
       *[false] { $part } gilt nicht.
    }
why-unmet-comparison =
    { $is_turned ->
        [true] Ist die Regel { $direction } gedreht, gilt { $part } nicht: Die Zahlen sind { $left } und { $right }.
       *[false] { $part } gilt nicht: Die Zahlen sind { $left } und { $right }.
    }

## What a match of a pattern does, in the Why panel

trace-thing = { $name } bei { $cell }
trace-change = { $thing } { $deeds }
trace-and = { $first } und { $second }
trace-already = { $name } ist schon bei { $cell }
trace-win = das Level ist gewonnen, falls noch etwas DU ist
trace-cancel = die Runde wird abgebrochen
deed-intends =
    { $is_sliding ->
        [true] soll bis zu einem Hindernis { $direction } gehen
       *[false] soll { $direction } gehen
    }
deed-goes-along =
    { $is_sliding ->
        [true] geht bis zu einem Hindernis mit { $direction }
       *[false] geht mit { $direction }
    }
deed-sent =
    { $is_sliding ->
        [true] wird bis zu einem Hindernis { $direction } geschickt
       *[false] wird { $direction } geschickt
    }
deed-faces = blickt { $direction }
deed-marked =
    { $is_so ->
        [true] ist { $property }
       *[false] ist nicht { $property }
    }
deed-destroyed = wird zerstört
deed-jumps = springt nach { $cell }
deed-becomes = wird zu { $name }
deed-halted = wird angehalten
deed-made = entsteht bei { $cell }
trace-counter = { $counter } geht von { $before } auf { $after }
skip-claimed = ein früherer Treffer hat { $thing } beansprucht
skip-test = `{ $test }` galt nicht, als er an der Reihe war
skip-chance = die Regel wendet nur einen ihrer Treffer an

## Why a turn is too complex

limit-readings = eine Reihe gestapelter Wörter hat mehr als { $count } Lesarten
limit-rules = es gibt mehr als { $count } Regeln
limit-entities = es gibt mehr als { $count } Dinge
limit-rounds = Reaktionen laufen länger als { $count } Durchgänge
limit-repeats = nach { $count } Läufen ist noch keine Ruhe eingekehrt
limit-phases = nach { $count } Phasen bewegen sich immer noch Dinge
limit-bodies = mehr als { $count } Körper schieben oder ziehen einander
limit-copies = MIMT kopiert mehr als { $count } Regeln
limit-effort = die Berechnung braucht mehr als { $count } Schritte
limit-loop = die Regeln bilden eine Endlosschleife
limit-rule-repeats = die Regel { $rule } kommt nie zur Ruhe: sie lief { $count }-mal
limit-rule-phases = die Regel { $rule } kommt nie zur Ruhe: { $limit }
limit-in-rule = { $limit }, in der Regel { $rule }

## What a check finds in a level

check-nothing-is-you = zu Beginn ist nichts DU
check-won-without-forming = es lässt sich gewinnen, ohne { $sentence } zu bilden: { $moves }
check-won-without-breaking = es lässt sich gewinnen, ohne { $sentence } aufzulösen: { $moves }
check-won-by-forming = es lässt sich auf einem Weg gewinnen, der { $sentence } bildet: { $moves }
check-plain-win = es lässt sich gewinnen, ohne eine Regel zu ändern ({ $moves })
check-plain-win-long = es lässt sich gewinnen, ohne eine Regel zu ändern (in { $count } Zügen)
check-if-meant = { $finding }; wenn das gewollt ist, { $advice }
check-allow-plain-win = setze `plain_win = true`
check-too-complex = der letzte Zug von `{ $moves }` wird als zu komplex abgelehnt: { $cause }
check-runaway-one = die Reaktion { $id } löst sich endlos selbst aus
check-runaway-several = die Reaktionen { $others } und { $last } lösen einander endlos aus
check-runaway-limit = { $limit }; ausgelöst: { $ids }
check-solution-fails = die gespeicherte Lösung gewinnt nicht
check-solution-fails-but = die gespeicherte Lösung gewinnt nicht, diese aber schon: { $moves }
check-solution-shorter = eine Lösung der Länge { $count } ist kürzer als die gespeicherte mit { $par }: { $moves }
check-unwinnable = es ist nicht zu gewinnen: jede Stellung wurde geprüft
check-gave-up = innerhalb des Budgets wurde keine Lösung gefunden; speichere eine als `solution`
check-rules-idle = die geheimen Regeln spielen keine Rolle: jede kürzeste Lösung ist ohne sie dieselbe
check-undiscoverable = die Regel { $id } ist nicht zu entdecken: sie kann vor einem Sieg nicht zweimal etwas ändern
check-never-fires = die Regel { $id } kann nie ausgelöst werden: { $reason }
check-never-set-off = keine Zugfolge löst sie aus
check-never-has = { $noun } kommt im Level nie vor
check-never-no-clock = das Level hat keine `clock`
check-never-below-zero = die Uhr fällt nie unter 0
check-never-no-respawn = Tode zählen nur mit on_death = "respawn"
check-never-waits = sie wartet auf sich selbst
check-never-contrary = `after` und `unless` nennen dieselbe Regel

## Whether a search has shown something

search-verdict-proved = bewiesen
search-verdict-refuted = widerlegt
search-verdict-unknown = unbekannt

## How hard a level is

difficulty-very-easy = sehr leicht
difficulty-easy = leicht
difficulty-medium = mittel
difficulty-hard = schwer
difficulty-very-hard = sehr schwer

## The ways to win a level

way-summary = { $steps } und { $finish }
way-form =
    { $is_first ->
        [true] Bilde { $sentence }
       *[false] bilde { $sentence }
    }
way-break =
    { $is_first ->
        [true] Löse { $sentence } auf
       *[false] löse { $sentence } auf
    }
way-no-change = Ändere keine Regel
way-finish-reach = erreiche { $win } als { $you }
way-finish-as = gewinne als { $you }
way-finish = gewinne
ways-complete = Es gibt keinen anderen Weg: Das ist bewiesen.
ways-incomplete = Es kann andere Wege geben.

## What the worlds of the generator are about

theme-touch = Dinge tun etwas, wenn du sie berührst.
theme-change = Regeln ändern sich, nachdem du handelst.
theme-mixed = Wörter und geheime Regeln wirken aufeinander.
theme-order = Frühere Taten entscheiden über spätere.
theme-turning = Dinge verwandeln sich in andere.
theme-rocks = Felsen haben eigene Gesetze.
theme-chains = Eins löst das andere aus.
theme-obstacles = Dinge im Weg.
theme-hazards = Gefahren.
theme-becoming = Dinge werden zu anderen Dingen.
theme-keys = Schlüssel und Türen.
theme-all = Etwas aus jeder Welt.

## Whether a level is proved winnable

doubt-unwinnable = ist nicht zu gewinnen
doubt-misstated = ist zu gewinnen, aber nicht mit der gespeicherten Lösung
doubt-unproved = ist nicht bewiesen: eine kurze Suche fand keinen Sieg, und es ist keine `solution` gespeichert
doubt-unproved-misstated = ist nicht bewiesen: die gespeicherte Lösung gewinnt nicht

## Maps

map-unknown-entrance = der Eingang bei { $cell } führt zu { $level }, was im Paket fehlt{ $guess }
map-deserted = nichts auf dieser Karte ist WAHL oder DU, darum kann niemand darauf laufen
map-no-entrance = keine Karte hat einen Eingang zu { $levels }, darum findet man das nur in der Liste
map-shut-out = niemand kann { $levels } erreichen, da ein Tor mehr verlangt, als zu gewinnen ist, oder keine Karte dorthin führt
map-more-levels = { $named } und { $count } weitere
