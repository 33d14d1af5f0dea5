### Model-translated from the English file of the same name.

## Phrases

narration-clock = Die Uhr steht auf { $left }.
narration-cell = Spalte { $column }, Zeile { $row }
narration-and-more = Und mehr.
narration-labelled = { $label }: { $value }
narration-full-stop = { $clause }.
narration-input-wait = warten
narration-input-second = DU2 { $direction }

## Scores and hints

narration-score = { $moves }, { $deaths }
narration-score-with-par = { $moves }, Par { $par }, { $deaths }
narration-restart-undone = Der Neustart ist zurückgenommen, du stehst wieder bei Zug { $count }.
advice-move = Nächster Zug: { $direction } { $arrow }
advice-second-move = Nächster Zug: DU2 { $direction } { $arrow }
advice-experiment-or-undo =
    Mit dem, was du weißt, geht es hier nicht weiter. Experimentiere oder mach { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } rückgängig.
advice-lost =
    Das ist nicht mehr zu gewinnen: Mach { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } rückgängig.
advice-undo =
    Von hier aus wurde kein Weg zum Sieg gefunden. Es gibt einen, wenn du { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } rückgängig machst.
advice-searching = Suche einen Weg zum Sieg…
advice-searching-far = Suche einen Weg zum Sieg… { $thousands } Tausend Stellungen geprüft.
advice-wait = Nächster Zug: warten
advice-experiment = Weiter geht es nur mit einer Regel, die du noch nicht entdeckt hast. Experimentiere.
advice-none = Es wurde kein Weg gefunden, dieses Level zu gewinnen.

## Guesses

verdict-confirmed-but-contradicted = von dir bestätigt, aber widerlegt
verdict-confirmed = von dir bestätigt
verdict-trial =
    { $is_for ->
        [true] Dafür
       *[false] Dagegen
    }: Leben { $life }, Zug { $turn }, { $seen }

## What a turn did

turn-nothing-is-you = Nichts ist DU. Du kannst rückgängig machen, neu starten oder warten.
turn-undone = Rückgängig gemacht.
turn-restarted = Das Level beginnt von vorn.
turn-noted =
    Notiert: { $count ->
        [one] 1 neue Beobachtung
       *[other] { $count } neue Beobachtungen
    }.
turn-blocked-by = Im Weg: { $thing }.
turn-blocked-by-something = Etwas ist im Weg.
turn-level-is-over = Das Level ist vorbei. Du kannst rückgängig machen oder neu starten.
turn-ended = { $ending } Du kannst rückgängig machen oder neu starten.
turn-nothing-to-undo = Es gibt nichts rückgängig zu machen.
turn-rule-broken = Regel aufgelöst: { $rule }.
turn-rule-made = Neue Regel: { $rule }.
turn-discovery = Entdeckung: { $text }
turn-too-complex = Dieser Zug ist zu komplex: { $cause }.
turn-already-won = Das Level ist schon gewonnen.
turn-forbidden = Eine Regel verbietet diesen Zug.
turn-blocked-by-edge = Der Rand ist im Weg.
turn-died = Du bist gestorben und beginnst von vorn.
turn-note = Der Ton { $note } erklingt.
turn-bonus = Du hast { $bonuses }.
turn-passes = Eine Runde vergeht.
turn-pulse = Da ist { $pulse }.
turn-pushed = { $thing } wird nach { $cell } geschoben.
turn-pulled = { $thing } wird nach { $cell } gezogen.
turn-carried = { $thing } wird nach { $cell } getragen.
turn-swapped = { $thing } wird nach { $cell } getauscht.
turn-jumps = { $thing } springt nach { $cell }.
turn-flees = { $thing } flieht nach { $cell }.
turn-falls = { $thing } fällt nach { $cell }.
turn-taken-along = { $thing } wird nach { $cell } mitgenommen.
turn-goes-back = { $thing } geht zurück nach { $cell }.
turn-moves = { $thing } geht nach { $cell }.
turn-becomes = { $thing } wird bei { $cell } zu { $other }.
turn-spreads = { $thing } breitet sich nach { $cell } aus.
turn-appears = { $thing } erscheint bei { $cell }.
turn-sinks = { $thing } versinkt.
turn-breaks = { $thing } zerbricht.
turn-melts = { $thing } schmilzt.
turn-defeated = { $thing } wird besiegt.
turn-used-up = { $thing } wird verbraucht.
turn-eaten = { $thing } wird gefressen.
turn-blown-up = { $thing } wird gesprengt.
turn-done = { $thing } ist fertig.
turn-collected = { $thing } wird eingesammelt.
turn-leaves-the-board = { $thing } verlässt das Brett.
turn-crowded-out = { $thing } wird verdrängt.
turn-vanishes = { $thing } verschwindet.
turn-hides = { $thing } verschwindet bei { $cell }.
turn-locked = { $thing } bekommt bei { $cell } ein Schloss.
turn-unlocked = { $thing } verliert bei { $cell } das Schloss.
turn-floats = { $thing } schwebt bei { $cell }.
turn-lands = { $thing } landet bei { $cell }.
pulse-from-to = ein Impuls von { $thing } zu { $things }
pulse-at = ein Impuls bei { $things }
pulse-all-round = ein Impuls ringsum

## How a level stands

ending-the-end = Ende
ending-the-end-cause = Dieser Sieg beendet das Spiel.
ending-loop = Endlosschleife
ending-loop-cause = Die Regeln kamen nie zur Ruhe.
ending-too-complex = Zu komplex
ending-too-complex-cause = Es gab mehr Dinge oder Regeln, als in ein Level passen.
ending-destroyed = Das Level ist zerstört
ending-destroyed-cause = Eine Regel über LEVEL hat alles mitgerissen.
ending-transformed = Das Level wurde zu { $things }
ending-transformed-cause = Es ist vorbei, aber nicht gewonnen.
ending-and = { $things } und { $thing }
ending-more = mehr
standing-won =
    Gewonnen in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }.
standing-not-won =
    Nach { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    } nicht gewonnen.
standing-nothing-is-you = Nichts ist DU.
standing-collected = { $bonuses } eingesammelt.

## The board

board-rules = Regeln:
board-no-rules = Regeln: keine
board-overruled = { $rule } (außer Kraft)
board-observations = Deine Beobachtungen:
board-you-are = Du bist { $thing } bei { $cell }.
board-second-is = DU2 ist { $thing } bei { $cell }.
board-you-are-level = Du bist das Level.
board-you-are-empty = Du bist jedes leere Feld.
board-with-english = { $shown } ({ $english })
board-size = Das Brett hat { $columns } Spalten und { $rows } Zeilen.
board-faces = Das Level blickt { $direction }.
board-cell = Spalte { $column }, Zeile { $row }: { $things }.
board-row = Zeile { $row }: { $things }.
board-empty = leer
board-at = { $things } bei { $column }
board-from-to = { $things } von { $first } bis { $last }
board-then = { $before }; { $next }

## A thing on the board

thing-letter = Buchstabe { $name }
thing-word = Wort { $name }
thing-read = { $name } (als Wort gelesen)
thing-sleeping = { $thing } (schläft)
thing-sparkling = { $thing } (funkelt)
thing-weeping = { $thing } (weint)
thing-marvelling = { $thing } (staunt)
thing-celebrating = { $thing } (feiert)
thing-petted = { $thing } (gekrault)
thing-coloured = { $thing } in { $colour }
thing-floating = { $thing } (schwebt)
thing-locked = { $thing } (gesperrt)
thing-facing = { $thing } mit Blick { $direction }
thing-with = { $things } mit { $thing }

## Why a turn went as it did

why-no-turn = Es gibt noch keine Runde zu erklären. Mach erst einen Zug.
why-rule-of-pass = { $pass }, Regel { $number }
why-title = Zug { $number }: { $input }
why-too-complex = Die Runde wird als zu komplex abgelehnt: { $cause }.
why-refused = Die Runde wird abgelehnt, das Brett bleibt also, wie es war.
why-wins = Die Runde gewinnt das Level.
why-died = Am Ende der Runde ist nichts DU, und ein neues Leben beginnt.
why-nothing-is-you = Am Ende der Runde ist nichts DU.
why-stands = Die Runde gilt.
why-hidden-rule = { $rule } (geheim)
why-word-rules = Die Wortregeln
why-match-skipped = Übersprungen: { $reason }.
why-nothing-changes = Nichts ändert sich.
why-rule-at = { $rule } bei { $cell }
why-second-input = DU2 { $direction }
why-cancelled = Die Runde wird abgelehnt: Eine Regel hat sie abgebrochen.
why-cancelled-by = Die Runde wird abgelehnt: { $rule } hat sie abgebrochen.
why-more-steps =
    Und { $count ->
        [one] 1 weiterer Schritt
       *[other] { $count } weitere Schritte
    }.
why-more-matches =
    Und { $count ->
        [one] 1 weiterer Treffer
       *[other] { $count } weitere Treffer
    }.
why-match = Bei { $cells }:
why-match-turned = Bei { $cells }, { $direction } gedreht:
why-cells-and-more = { $cells } und weiteren
why-blocked-by = { $thing } bei { $cell } kann nicht { $direction }: { $other } ist im Weg.
why-blocked-by-edge = { $thing } bei { $cell } kann nicht { $direction }: Der Rand ist im Weg.
why-blocked-by-something = { $thing } bei { $cell } kann nicht { $direction }: Etwas ist im Weg.

## A visit to a level

narration-with-settings = mit { $settings }
origin-daily = das Tagesrätsel vom { $date }
origin-seed = Seed { $seed }: { $kind }, Welt { $world }, Schwierigkeit { $difficulty }
origin-gone = { $level } ist nicht mehr unter den Leveln
origin-hidden-rules =
    { $is_compact ->
        [true] geheime Regeln, kompakt
       *[false] geheime Regeln
    }
origin-words =
    { $is_compact ->
        [true] Wörter, kompakt
       *[false] Wörter
    }
origin-seed-word = „{ $word }“
life-log-fired = { $rule } ausgelöst
life-log-fired-idly = { $rule } ausgelöst, ohne Wirkung
replaying-stopped-won = nach { $played } von { $all }: Da ist das Level schon gewonnen
replaying-stopped-refused = nach { $played } von { $all }: Der nächste ({ $next }) wird abgelehnt

## Saves

save-damaged = die Datei ist beschädigt
save-set-aside =
    { $file } war beschädigt ({ $damage }). Die Datei bleibt als { $aside } erhalten, und { $is_restored ->
        [true] die letzte intakte Version wird genutzt
       *[false] eine neue wird angelegt
    }.
save-failed = In { $file } lässt sich nichts speichern: { $reason }.
save-newer = die Datei stammt aus einer neueren Version von MIAU und bleibt, wie sie ist
save-no-object = kein JSON-Objekt
save-damage-in-line = Zeile { $line }: { $cause }
save-unreadable = { $file } lässt sich nicht lesen: { $reason }.
transfer-other-kind = das ist keine Spielstanddatei von MIAU; unter „Optionen“ kannst du eine speichern
transfer-too-many-levels = sie hat mehr als { $most } Level
transfer-newer = dieser Spielstand stammt aus einer neueren Version von MIAU
transfer-damaged = das ist keine Spielstanddatei, oder sie ist beschädigt ({ $damage })
transfer-bad-level = dieser Spielstand ist beschädigt: { $name } bezeichnet kein Level
transfer-partly-loaded = nur ein Teil wurde geladen, da sich der Rest nicht speichern lässt: { $reason }
transfer-nothing-new = Der Spielstand ist geladen. Du hattest schon alle Siege daraus.
transfer-loaded =
    Der Spielstand ist geladen, mit { $count ->
        [one] 1 neuen Sieg
       *[other] { $count } neuen Siegen
    }.

## Pictures

picture-too-many-pixels = misst { $width } × { $height }; die Grenze ist { $most } × { $most }
picture-bad-png = ist kein lesbares PNG: { $error }
picture-too-large = überschreitet die Grenze von { $megabytes } MB
picture-bad-svg = ist kein lesbares SVG: { $error }
picture-only-text = enthält nur <text>, was nicht gezeichnet wird, darum bekommt das Nomen eine beschriftete Kachel; wandle den Text in Pfade um
picture-has-text = enthält <text>, was nicht gezeichnet wird; wandle den Text in Pfade um
picture-draws-nothing = zeichnet nichts, darum ist das Nomen unsichtbar; ein verlinktes Bild muss eingebettet werden
picture-too-costly = bräuchte zum Zeichnen zu viel Zeit oder Speicher: { $cause }
costly-repeats = seine <use>-Elemente, Marker oder Stilregeln wiederholen sich zu oft
costly-groups = es hat zu viele durchscheinende, beschnittene oder gefilterte Gruppen
costly-clips = es hat zu viele Beschneidungspfade
costly-masks = es hat zu viele Masken
costly-shapes = es hat zu viele Formen
costly-filters = seine Filter sind zu viele oder zu groß
costly-points = seine Pfade haben zu viele Punkte
costly-dashes = ein `stroke-dasharray` erzeugt zu viele Striche
costly-pattern = ein <pattern> ist viel größer als das Bild oder wird zu oft verwendet
costly-large-shapes = es hat zu viele große Formen
costly-embedded = die eingebetteten Bilder sind zu viele oder zu groß
gif-too-many-moves = ein GIF kann höchstens { $most } Züge zeigen, und das sind { $count }

## Zips, sites and links

zip-cannot-pack-file = { $file } lässt sich nicht packen: { $error }
zip-cannot-pack = das lässt sich nicht packen: { $error }
zip-cannot-unpack = dieses Zip lässt sich nicht entpacken: { $error }
zip-too-many-files = das Zip hat mehr als { $most } Dateien
zip-too-large = das Zip ist entpackt größer als { $megabytes } MB
site-same-id = { $file } hat ebenfalls die ID { $id }; gib einem der beiden eine andere
site-no-level = dort gibt es kein Level zu exportieren
link-needs-site = erwartet: die Adresse einer MIAU-Website wie https://example.org/miau/, gefunden: nichts
link-bad-site = erwartet: die Adresse einer MIAU-Website wie https://example.org/miau/, gefunden: { $found }
