### Model-translated from the English file of the same name.

## Used in several places

editor-cancel = Abbrechen
editor-close = Schließen
editor-ok = OK
editor-remove = Entfernen
editor-earlier = Früher
editor-later = Später
editor-save = Speichern
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-play = ▶ Spielen
editor-share = Teilen
editor-search-harder = Länger suchen
editor-checking = Prüfe…
editor-proved = ✔ bewiesen
editor-and-more = und { $count } weitere
editor-its-name = Name
editor-use-picture = Nutzen
editor-tip-with-keys = { $text } ({ $keys })
editor-in-files = In Dateien: { $name }
editor-copy-colour = Farbe kopieren
editor-scroll-bar = Bildlaufleiste
editor-scroll-area = Bildlaufbereich

## Labels that several forms have

editor-field-name = Name
editor-field-id = ID
editor-field-mod = Mod

## Names of keys

editor-key-ctrl = Strg
editor-key-shift = Umschalt
editor-key-delete = Entf
editor-key-home = Pos1
editor-key-enter = Enter
editor-key-left = Links
editor-key-right = Rechts

## Menus

editor-menu-file = Datei
editor-menu-edit = Ändern
editor-menu-tools = Tools
editor-menu-view = Ansicht
editor-command-that-asks = { $command }…
editor-command-new = Neues Level
editor-command-generate = Ausgangspunkt erzeugen
editor-command-open = Öffnen
editor-command-open-from-game = Aus dem Spiel öffnen
editor-command-import = Keke-Set importieren
editor-command-save-as = Speichern unter
editor-command-save-into-mod = In Mod speichern
editor-command-save-test = Letzten Lauf als Test speichern
editor-command-export-picture = Bild exportieren
editor-command-export-gif = Lösungs-GIF exportieren
editor-command-pack = Paket dieses Levels
editor-command-packs = Paket öffnen oder anlegen
editor-command-share = Dieses Level teilen
editor-command-leave = Editor schließen
editor-command-cut = Ausschneiden
editor-command-copy = Als Plantext kopieren
editor-command-paste = Einfügen
editor-command-delete = Löschen
editor-command-select-all = Alles wählen
editor-command-move = Bewegen
editor-command-rotate = Drehen
editor-command-flip-across = Waagerecht spiegeln
editor-command-flip-down = Senkrecht spiegeln
editor-tool-brush = Pinsel
editor-tool-eraser = Radierer
editor-tool-line = Linie
editor-tool-rectangle = Rechteck
editor-tool-fill = Füllen
editor-tool-eyedropper = Pipette
editor-tool-select = Auswahl
editor-tool-pan = Hand
editor-command-stack = Stapeln oder ersetzen
editor-command-solid = Gefüllte Rechtecke
editor-command-face = Blickrichtung drehen
editor-command-other-form = Wort oder Objekt
editor-command-sentence = Satz eintippen
editor-command-search = Palette durchsuchen
editor-command-add-noun = Neues Nomen
editor-command-test = Spielen und zurück
editor-command-as-new-player = Ohne Vorwissen spielen
editor-command-route = Lösung einzeichnen
editor-command-walk-on = Lösung: Zug vor
editor-command-walk-back = Lösung: Zug zurück
editor-command-zoom-in = Größer
editor-command-zoom-out = Kleiner
editor-command-fit = Brett einpassen
editor-command-panels = Leisten ein- oder ausblenden
editor-command-show-check = Regeln und Probleme
editor-command-show-cell = Feld am Cursor
editor-command-show-level = Leveleinstellungen
editor-command-show-hidden = Geheime Regeln
editor-command-help = Alle Tasten

## The sheet of keys

editor-help = Tasten
editor-help-board = Auf dem Brett
editor-help-cursor = Cursor bewegen
    .keys = Pfeile
editor-help-use = Werkzeug nutzen; Form beenden
    .keys = Leertaste, Enter
editor-help-erase-with-tool = Mit Werkzeug radieren
    .keys = Umschalt+Leer
editor-help-select = Auswählen
    .keys = Umschalt+Pfeile
editor-help-grow = Zeile oder Spalte dazu
    .keys = Strg+Pfeile
editor-help-shrink = Eine entfernen
    .keys = Strg+Umschalt+Pfeile
editor-help-pan = Schwenken
    .keys = Alt+Pfeile
    .pointer = Mittlere Taste
editor-help-hotbar-take = Aus Schnellleiste nehmen
    .keys = 1 bis 0
editor-help-hotbar-put = In Schnellleiste legen
    .keys = Strg+1 bis 0
editor-help-panels = Durch die Leisten gehen
    .keys = Tab
editor-help-back = Zurück, abbrechen
    .keys = Esc
editor-help-pointer = Maus
editor-help-erase = Radieren
    .keys = Rechte Taste
editor-help-pick = Pipette
    .keys = Alt+Klick
editor-help-zoom = Zoom
    .keys = Mausrad
editor-help-resize = Größe ändern
    .keys = Griff ziehen

## The bars round the board

editor-tab-check = Prüfen
editor-tab-cell = Feld
editor-tab-level = Level
editor-tab-hidden = Geheim
editor-pack = Paket
editor-status-cursor = { $cursor } von { $width } × { $height }
editor-status-unsaved = { $title } (ungespeichert)
editor-advice-aiming = Wähle das Ziel des Teleports · Esc bricht ab
editor-advice-walking = Schritte mit , und . · Esc führt zurück zum Bearbeiten
editor-advice-sentence = Klick oder Enter stempelt · O: waagerecht oder senkrecht
editor-advice-floating = Klick oder Enter legt ab · O dreht · X, Y spiegeln
editor-advice-brush = Rechtsklick radiert · Alt+Klick nimmt auf
editor-advice-rectangle = Zieh einen Rahmen · Umschalt+R füllt ihn
editor-advice-eraser-of-stacks = Nimmt das Oberste jedes Stapels
editor-advice-eraser = Leert ganze Felder
editor-advice-eyedropper = Klick auf ein Feld, um den Inhalt aufzunehmen
editor-advice-select = Ziehen wählt aus · zieh die Auswahl, um sie zu bewegen
editor-advice-pan = Ziehen schwenkt · Mausrad zoomt · Pos1 passt ein
editor-hotbar-slot = Platz { $digit }: { $name }
    .tip = Rechtsklick oder Strg+{ $digit } legt den Pinsel hierher.
editor-untitled = Neues Level

## The board

editor-first-steps =
    Wähle links etwas aus und zeichne.
    Drücke T und tippe einen Satz auf Englisch: miau is you
editor-drag-to-resize = Ziehen ändert die Größe: { $width } × { $height }
editor-board = Das Brett, { $width } mal { $height } Felder
editor-cursor-on = { $cell }: { $things }
editor-cursor-on-nothing = { $cell }: leer

## The palette

editor-palette-this-level = Dieses Level
editor-palette-grammar = Grammatik
editor-palette-properties = Eigenschaften
editor-palette-sentence = Satz eintippen (T)
editor-palette-search = Suchen (/)
editor-palette-add-noun = Neues Nomen (N)
editor-palette-needs-upgrade = Dieses Level hat Format { $format }. Die Wörter unten brauchen ein neueres.
editor-palette-nothing-found = Kein Wort heißt so. Füge es mit + als Nomen hinzu.
editor-about-level-icon = Das Symbol eines Levels auf einer Karte. Es ist STOPP.
editor-about-noun = Ein Nomen. In einem Satz steht es für alle seine Objekte.
editor-about-object = Ein Objekt. Es tut nur, was die Regeln darüber sagen.
editor-about-unknown = Keine eingeschaltete Mod kennt diesen Namen. Er bleibt erhalten und wird unverändert gespeichert.
editor-sentence-needs-format = { $word } ist ein Wort aus Format { $format }
editor-sentence-length = tippe 1 bis { $most } Wörter, etwa: wall is stop

## The Check tab

editor-verdict-invalid = Lädt nicht
editor-verdict-unfinished = Noch nicht fertig
editor-verdict-map = Eine Karte
editor-verdict-searching = Suche läuft noch
editor-verdict-solvable =
    Lösbar in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }
editor-verdict-unsolvable = Unlösbar
editor-verdict-gave-up = Keine Lösung gefunden
editor-meaning-invalid = Behebe die Probleme unten.
editor-meaning-map = Auf ihr läuft man, um Level zu wählen.
editor-meaning-searching = Der Löser läuft nach jeder Änderung.
editor-meaning-shortest = Keine Lösung ist kürzer.
editor-meaning-solvable = Vielleicht gibt es eine kürzere.
editor-meaning-unsolvable = Jede Stellung wurde geprüft.
editor-meaning-gave-up = Such länger, oder spiel es und behalte deinen Sieg als Beweis.
editor-needs-player = Es fehlt eine Spielfigur: etwa der Satz MIAU IST DU und eine Katze.
editor-needs-goal = Es fehlt ein Ziel: etwa der Satz FAHNE IST SIEG und eine Fahne.
editor-solution-back = Zug zurück (,)
editor-solution-next = Zug vor (.)
editor-solution-step = Gespielte Züge der Lösung
editor-solution-draw = Aufs Brett zeichnen
editor-solution-arrows-end = Die Pfeile reichen bis Zug { $number }. Geh weiter für den Rest.
editor-solution-keep = Als Lösung behalten
editor-problems = Probleme
editor-problems-none = Keine.
editor-plain-win-advice = hake „Ohne Regeländerung“ unter „Level“ an
editor-problems-in-file = In der Datei
    .note = Das Spiel lehnt eine fehlerhafte Datei ab. Repariere sie in einem Texteditor, dann lädt sie hier neu.
editor-problem-in-line = Zeile { $line }: { $problem }
editor-rules = Regeln
editor-rule-given = { $sentence } (vorgegeben)
editor-rules-none = Noch bilden keine Wörter einen Satz.
editor-label-twice = etwas bei { $cell } hat ebenfalls die Marke { $label }

## The fairness of hidden rules

editor-fairness = Fairness
editor-fairness-solvable = Lösbar
    .tip = Es gibt Züge, die gewinnen.
editor-fairness-discoverable = Entdeckbar
    .tip = Jede Regel kann sich vor einem Sieg zweimal zeigen.
editor-fairness-rules-matter = Regeln zählen
    .tip = Die geheimen Regeln ändern die kürzeste Lösung.
editor-fairness-blind-route = Blindweg
    .tip = Ein Weg zum Sieg, der keine geheime Regel auslöst.
    .some = es gibt einen
    .none = es gibt keinen
editor-fairness-refuted = ✘ widerlegt
editor-fairness-unknown = ? unbekannt
editor-fairness-invalid = lädt nicht
editor-fairness-unfinished = noch nicht
editor-fairness-searching = suche…

## Ways to win

editor-difficulty = Schwierigkeit: { $difficulty } ({ $grade } von 5)
    .estimating = Schwierigkeit: schätze…
    .tip = Eine Schätzung danach, wie viel der Löser probieren muss, bis er auf einen Sieg stößt.
editor-ways = Wege zum Sieg
editor-search-harder-tip = Zehnmal so lange, auf allen Kernen (F6)
editor-way-play =
    ▶ { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } spielen
editor-way-is-meant = ✔ gewollt
editor-way-mark-as-meant = Diesen Weg habe ich gemeint
editor-ways-searching = Suche: { $seen } von { $most } Millionen Stellungen.
editor-untouched = Kein Weg berührt
editor-untouched-select = { $cell } wählen
editor-intents = Jeder Sieg, wie gewollt
editor-intent-forms = Bildet { $sentence }
editor-intent-breaks = Löst { $sentence } auf
editor-intent-never = Bildet nie { $sentence }
editor-intents-no-win = Es gibt noch keinen Sieg zu prüfen.
editor-intent-unknown = keine Ausnahme gefunden, aber kein Beweis
editor-intent-refuted = ⚠ nicht jeder Sieg
editor-intent-play-exception = ▶ Ausnahme spielen
editor-intents-note = Ändern kannst du diese Sätze unter „Level“.

## The Cell tab

editor-cell = Feld { $cell }, von oben
editor-cell-lower = Tiefer
editor-cell-raise = Höher
editor-cell-facing = Blick
editor-cell-label = Marke
    .hint = für geheime Regeln
editor-cell-empty = Es ist leer.
editor-cell-note = Klick mit der Auswahl (S) auf ein Feld, um es hier festzuhalten.

## Maps

editor-map-note = Ihre Wege öffnen sich Level für Level. Unter „Feld“ wird ein Ding zum Eingang, Tor oder Geheimnis.
editor-map-without-entrance = Ohne Eingang
editor-map-place = Setzen
    .tip = Nimm seinen Eingang in die Hand und klick aufs Brett.
editor-map-no-pack = Speichere diese Karte in einem Paket, damit sie zu Leveln führen kann.
editor-map-all-entered = Jedes Level des Pakets hat einen.
editor-map-unknown-level = Der Eingang bei { $cell } führt zu `{ $id }`, was im Paket fehlt.
editor-map-opens = Öffnet
    .nothing = nichts
editor-gate-for = Tor für
    .none = kein Tor
    .wins = Siege
    .wins-here = Siege auf der Karte
    .bonuses = Boni
    .maps = geschaffte Karten
editor-gate-needs = Braucht
editor-gate-wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
editor-gate-wins-here =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    } hier
editor-gate-bonuses =
    { $count ->
        [one] 1 Bonus
       *[other] { $count } Boni
    }
editor-gate-maps =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } geschafft
editor-map-unlocked = Von Anfang an offen
editor-map-secret = Geheimnis
    .tip = Es erscheint erst, wenn der Weg dorthin gewonnen ist.

## The Level tab

editor-level-about = Info
editor-level-name-hint = die ID
editor-level-id-hint = der Dateiname
editor-level-author = Von
editor-level-story = Story
    .hint = zu Beginn erzählt
editor-level-hint = Tipp
editor-level-further-hint = Tipp { $number }
    .hint = ein deutlicherer
editor-level-notebook = Notizbuch
    .hint = per Name geteilt
editor-level-solution = Lösung
editor-level-plain-win = Ohne Regeländerung
    .tip = Es soll mit den Regeln vom Anfang gewonnen werden.
editor-level-is-map = Ist eine Karte
    .tip = Auf ihr läuft man, um Level zu wählen.
editor-level-cleared-at = Geschafft bei
    .note = Ohne Zahl sind alle ihre Level nötig.
editor-unit-wins =
    { $count ->
        [one] { " " }Sieg
       *[other] { " " }Siegen
    }
editor-unit-turns =
    { $count ->
        [one] { " " }Runde
       *[other] { " " }Runden
    }
editor-unit-ms = { " " }ms
editor-level-board = Brett: { $width } × { $height }
editor-edge-left = Links
editor-edge-right = Rechts
editor-edge-top = Oben
editor-edge-bottom = Unten
editor-column = Spalte
    .remove = Spalte entfernen
    .add = Spalte hinzufügen
editor-row = Zeile
    .remove = Zeile entfernen
    .add = Zeile hinzufügen
editor-level-size = Größe
editor-width = Breite
editor-height = Höhe
editor-given = Vorgegebene Sätze
    .field = Ein vorgegebener Satz
editor-given-add = Satz hinzufügen
    .tip = Er gilt, ohne auf dem Brett zu stehen.
editor-intended = Gewollt: Jeder Sieg
editor-intended-forms = Bildet
    .add = Bildet einen Satz…
editor-intended-breaks = Löst auf
    .add = Löst einen Satz auf…
editor-intended-never = Bildet nie
    .add = Bildet einen Satz nie…
editor-turns = Runden
editor-option-blocked = Blockiert
    .ignored = zählt nicht
    .wait = ist Warten
editor-option-sink = Sinken
    .both = beide gehen unter
    .stays = SINKEND bleibt
editor-option-tie = Zugleich
    .defeat = TÖDLICH zählt
    .win = SIEG zählt
editor-option-on-death = Beim Tod
    .undo = rückgängig
    .respawn = neues Leben
editor-option-clock = Uhr
editor-option-auto-wait = Auto-Warten
editor-level-nouns = Nomen dieses Levels
editor-decoration = Deko
    .nouns = Nomen
    .note = Objekte dieser Nomen werden nur gezeichnet. Keine Regel kennt sie.
editor-requires = Nötige Mods
    .add = Mod ergänzen
    .note = Speichern ergänzt die Mods, deren Wörter genutzt werden.
editor-legend = Legende
    .note = Kürzel für Felder im gespeicherten Plan.
editor-legend-short-name = Ein Kürzel
editor-legend-add = Neu für { $name }
    .disabled = Tippe ein Kürzel, das kein Wort ist.
editor-generated-from = Erzeugt aus
    .forget = Vergessen

## Formats

editor-format = Format { $format }
editor-format-is-old = Ein neueres Format hat mehr Wörter. Speichern lässt das Format, wie es ist.
editor-upgrade-button = Auf Format { $format } umstellen…
editor-upgrade = Auf Format { $format } umstellen?
    .word = { $word } ist ein Wort aus Format { $format }.
    .text = Format { $format } hat viel mehr Wörter und regelt einige Details einer Runde anders.
    .pinned = Diese Namen behalten hier ihre jetzige Bedeutung: { $names }.
    .no-solution = Das Level hat keine Lösung zum Ausprobieren. Der Löser sieht es sich noch einmal an.
    .still-wins = ✔ Seine Lösung gewinnt weiterhin.
    .no-longer-wins = ✘ Seine Lösung gewinnt nicht mehr. Der Löser sucht eine andere.
    .yes = Umstellen
editor-inert = Passiv
    .hint = eigene Eigenschaften
    .note = Eigenschaften dieses Levels. Sie tun nur, was seine Muster sagen, und FÜHLT merkt sie.
    .help-hint = Erklärung im Spiel
editor-paths = Wege
    .hint = Nomen
    .note = Worauf ein Cursor außer auf Leveln laufen kann.
editor-spellable = Legbar
    .hint = Wörter
    .switch = Buchstaben bilden nur manche Wörter

## Patterns and counters

editor-patterns = Muster
    .note = Regeln, die einige Felder vorher und nachher zeigen, etwa [you | rock] -> [you | ].
editor-pattern-field = Das Muster
editor-pattern-remove = Dieses Muster entfernen
editor-pattern-runs-when = Es läuft, wenn { $event }.
editor-pattern-order = Rang
    .tip = Muster mit niedrigerem Rang laufen vor den Mustern der Wörter.
editor-pattern-add = Neues Muster
editor-counters = Zähler
editor-counter-add = Zähler hinzufügen
editor-counter-name = Name des neuen Zählers
editor-counter-exists = Das Level hat diesen Zähler schon.
editor-counters-full = Mehr Zähler darf das Level nicht haben.
editor-counter-remove = Diesen Zähler entfernen
editor-counter-label = Titel
editor-counter-emoji = Emoji
    .hint = keins
editor-counter-start = Startwert
editor-counter-most = Höchstwert
    .before = höchstens{ " " }
    .after = { "" }
editor-counter-hidden = Im Spiel unsichtbar

## Nouns and pictures

editor-noun-for-level = Ein Nomen für dieses Level
editor-noun-for-pack = Ein Nomen für das ganze Paket
editor-noun-picture = Bild
editor-emoji-search = Emoji suchen (englisch)
editor-emoji-not-found = Kein Emoji heißt so; das Nomen bekommt eine beschriftete Kachel.
editor-noun-confirm-change = Ändern
editor-noun-confirm-add = Anlegen
editor-use-picture-file = Bilddatei nutzen…
editor-pack-picture = Bild des Pakets
editor-noun-change-picture = Bild ändern
editor-noun-label = Text
editor-noun-colour = Farbe
editor-noun-terrain = Gelände
editor-noun-points = Zeigt
    .none = keine
editor-noun-animated = Es hat mehrere Bilder, die in seiner Datei festgelegt sind.
editor-noun-add = Neues Nomen…
editor-usual-colour = Standardfarbe nutzen
editor-noun-from-lua = mod.lua definiert `{ $name }`; ändere es dort
editor-noun-name-taken = `{ $name }` ist eine Eigenschaft oder steht in der Legende; wähle einen anderen Namen
editor-picture-name-taken = Es gibt schon ein anderes Bild namens { $file }; benenne die Datei um.
editor-terrain-none = keins
editor-terrain-wall = Mauer
editor-terrain-thicket = Dickicht
editor-terrain-liquid = flüssig
editor-terrain-floor = Boden

## The Hidden tab

editor-hidden = Geheime Regeln
    .note = Regeln, die nirgends stehen. Man erschließt sie aus dem, was passiert.
editor-hidden-add-rule = Neue geheime Regel
editor-hidden-add-pattern = Neues geheimes Muster
editor-hidden-remove = Entfernen
editor-hidden-pattern-summary = { $occasion }, läuft das Muster { $id }.
editor-initial = Wenn ein Leben beginnt
editor-initial-summary = Zu Beginn: { $outcome }.
editor-initial-add = Neuer Starteffekt
    .tip = Er geschieht unbemerkt, etwa ein anfangs versteckter Ausgang.
editor-rule-told-as = Erklärt als
    .pattern = das Muster selbst
    .summary = die Zeile oben
editor-rule-id-taken = Eine andere Regel hat diese ID.
editor-rule-moment = Moment
editor-rule-when = Wenn
editor-rule-object = Objekt
editor-rule-touches = Berührt
editor-rule-deaths = Tode
editor-rule-under = Unter
editor-rule-every = Alle
editor-rule-direction = Richtung
editor-rule-rule = Regel
editor-rule-sentence = Satz
editor-rule-subject = Subjekt
editor-rule-verb = Verb
editor-rule-value = Wert
editor-rule-if-some = Falls da
editor-rule-if-no = Falls fehlt
editor-rule-after = Nach
editor-rule-not-after = Nicht nach
editor-rule-only = Nur
    .once = einmal pro Leben
editor-rule-and = Und
    .menu = falls…
    .each = für jedes Objekt einer Art
    .some = falls etwas da ist…
    .none = falls etwas fehlt…
    .after = nach einer anderen Regel
    .not-after = nicht nach einer anderen Regel
    .once = nur einmal pro Leben
editor-rule-then = Dann
editor-rule-target = Ziel
editor-rule-property = Eigenschaft
editor-rule-noun = Nomen
editor-rule-way = Wohin
    .facing = Blickrichtung
editor-rule-repeat = bis zum Hindernis
editor-rule-pushes = darf schieben
editor-rule-to = Nach
    .cell = Feld
    .next = nächstes…
    .offset = Versatz
editor-rule-cell = Feld
    .aiming = Klick aufs Brett
    .pick = { $cell } Wählen…
editor-rule-next = Nächstes
editor-rule-by = Um

## What sets a hidden rule off

editor-trigger-player-touch = Figur berührt
editor-trigger-object-touch = Objekt berührt
editor-trigger-death-count = Zahl der Tode
editor-trigger-move-direction = Zugrichtung
editor-trigger-timer-below = Uhr unter
editor-trigger-turn = Runde
editor-trigger-destroyed = zerstört
editor-trigger-rule-fired = Regel ausgelöst
editor-trigger-sentence-formed = Satz gebildet
editor-trigger-sentence-broken = Satz aufgelöst
editor-trigger-while = solange

## What a hidden rule does

editor-effect-grant = verleihen
editor-effect-revoke = entziehen
editor-effect-become-dangerous = gefährlich werden
editor-effect-become-safe = harmlos werden
editor-effect-disappear = verschwinden
editor-effect-become = werden zu
editor-effect-spawn = erzeugen
editor-effect-teleport-player = Figur teleportieren
editor-effect-move-exit = Ausgang versetzen
editor-effect-nudge = stupsen
editor-effect-hide-exit = Ausgang verstecken
editor-effect-reveal-exit = Ausgang zeigen
editor-effect-lock = sperren
editor-effect-unlock = entsperren
editor-effect-reverse-gravity = Schwerkraft umkehren

## The moments of a turn at which a pattern runs

editor-moment-start = Start
editor-moment-intent = Absicht
editor-moment-step = Schritt
editor-moment-blocked = blockiert
editor-moment-moved = bewegt
editor-moment-act = Aktion
editor-moment-late = spät

## Menus of things in a hidden rule

editor-role-player = Figur
editor-role-any = irgendetwas
editor-role-self = dieses Objekt
editor-role-other = das Berührte
editor-names-roles = Rollen
editor-names-in-level = In diesem Level
editor-names-labels = Marken
editor-names-properties = Eigenschaften
editor-names-other-nouns = Andere Nomen
editor-filter-add = Eingrenzen
editor-filter-remove = Nicht eingrenzen
editor-filter-nested = ein Filter
editor-filter-where = { "   " }wo
editor-filter-except = { "   " }außer
editor-filter-add-exception = Ausnahme hinzufügen
editor-reach-anywhere = überall
editor-reach-here = hier
editor-reach-ahead = davor
editor-reach-adjacent = daneben
editor-reach-around = ringsum

## The pack view

editor-pack-close = ‹ Zurück
    .tip = Editor schließen
editor-pack-others = Pakete…
    .tip = Ein anderes Paket öffnen oder anlegen
editor-pack-add-level = + Level
    .tip = Ein Level hinzufügen und bearbeiten
editor-pack-add-world = + Welt
    .tip = Eine Welt hinzufügen, um Level zu gruppieren
editor-pack-add-map = + Karte
    .tip = Eine Karte hinzufügen, die zu den Leveln ohne Eingang führt
editor-pack-play-tip = Das Paket spielen
editor-pack-share-tip = Eine Datei oder einen Link für andere erstellen
editor-check-all = Alle prüfen
    .tip = Für jedes Level eine Lösung suchen
    .stop = Stopp bei { $done } von { $all }
editor-pack-tally = { $proved } von { $all } bewiesen
editor-pack-unsaved = Das Paket ist nicht gespeichert: { $reason }
editor-pack-name = Name des Pakets
editor-pack-author = Gemacht von
editor-pack-no-picture = Bild
    .tip = Bild des Pakets wählen
editor-pack-about = Info
    .hint = eine Zeile fürs Titelbild
editor-ending = Ende
editor-ending-text = Text
    .hint = erzählt, wenn das Spiel gewonnen ist
editor-ending-after = Nach
    .all = allen Leveln
editor-credits = Abspann
    .hint = wer noch mitgewirkt hat
editor-pack-nouns = Nomen des ganzen Pakets
editor-pack-nouns-from-lua = mod.lua definiert noch { $count }.
editor-colours = Farben
editor-colour-accent = Akzent
editor-colour-background = Hintergrund
editor-colour-board = Brett
editor-colour-panel = Leisten
editor-colour-ink = Text
editor-pack-requires-note = Jedes Level kann ihre Wörter nutzen.
editor-pack-files = Dateien
    .note = Jede Änderung wird sofort gespeichert, in { $folder }.
editor-pack-advice-pointer = Klick auf ein Level, um es umzubenennen, zu kopieren oder zu entfernen. Ein Doppelklick bearbeitet es, Ziehen verschiebt es.
editor-pack-advice-keys = Die Pfeiltasten wählen aus, mit Strg verschieben sie die Auswahl. Enter bearbeitet, F2 benennt um.
editor-selected-edit = Ändern
    .tip = Im Leveleditor öffnen
editor-selected-duplicate = Duplizieren
    .tip = Dahinter eine Kopie einfügen
editor-selected-remove-level-tip = Aus dem Paket nehmen
editor-selected-remove-world-tip = Die Welt entfernen und ihre Level behalten
editor-selected-built-by-lua = mod.lua baut dieses Level, darum öffnet es sich als Kopie.
editor-world-blurb = Eine Zeile dazu
editor-world-needs = Siege, die die Welt öffnen
    .before = offen ab{ " " }
    .after =
        { $count ->
            [one] { " " }Sieg
           *[other] { " " }Siegen
        }
editor-world-size-and-needs =
    { $levels } · offen ab { $count ->
        [one] 1 Sieg
       *[other] { $count } Siegen
    }

## The cards of a pack's levels

editor-cards-maps = Karten
editor-cards-levels = Level
editor-card-add = Neues Level
    .name = Hier ein Level hinzufügen
editor-card-checking = prüfe…
editor-card-broken = ✘ lädt nicht
editor-card-first-map = hier geht es los
editor-card-map = eine Karte
editor-card-unsolvable = ✘ nicht zu gewinnen
editor-card-unproved = ? nicht bewiesen
editor-card-misstated = ⚠ falsche Lösung
editor-card-proved =
    ✔ { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
editor-card-proved-and-graded =
    ✔ { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    } · { $difficulty }

## Doubts about a level

editor-doubt-about-selected = Es { $doubt }.
editor-doubt-about-named = „{ $title }“ { $doubt }
editor-doubt-unchecked = wurde nicht geprüft
editor-doubt-broken = lädt nicht: { $reason }

## Sharing

editor-share-title = „{ $name }“ teilen
editor-share-page = Eine Datei
    .note = Eine Seite, die Freunde per Doppelklick öffnen. Sie braucht kein Internet.
editor-share-site = Website-Zip
    .note = Für eine Spieleplattform, mit index.html auf oberster Ebene.
editor-share-level-file = Leveldatei
    .note = Eine .toml, die andere in MIAU spielen und bearbeiten können.
editor-share-mod-zip = Mod-Zip
    .note = Andere ziehen es zum Installieren auf MIAU und können es bearbeiten.
editor-share-link = Link kopieren
    .hint = Adresse einer MIAU-Website, die ihn öffnet
    .copied = Link mit { $count } Zeichen kopiert. Er enthält alles außer den Klängen.
editor-share-checking = Prüfe, ob es zu gewinnen ist…
    .progress = Prüfe, ob es zu gewinnen ist… { $done } von { $all }
    .skip = Überspringen
editor-share-warning = ⚠ { $warning }.
editor-share-level-proved = ✔ Es ist bewiesen.
editor-share-pack-proved = ✔ Jedes Level ist bewiesen.
editor-share-anyway = Du kannst es trotzdem teilen.
editor-share-more-warnings = und { $count } weitere. Du kannst es trotzdem teilen.
editor-share-making = Datei wird erstellt…
editor-share-building = Der Webplayer wird gebaut, was beim ersten Mal einige Minuten dauert: { $count } Teile sind fertig.
editor-share-note = Keine Datei wird je ersetzt: Jede bekommt einen eigenen Namen.
editor-share-unproved = Dieses Level ist nicht bewiesen: Es wurde keine Lösung gefunden
editor-share-lone-map = Eine Karte führt ohne ihr Paket nirgendwohin; teile das Paket aus seiner eigenen Ansicht
editor-share-unsolvable = Dieses Level ist nicht zu gewinnen
editor-share-empty-pack = Es gibt noch nichts zu teilen. Füge erst ein Level hinzu.
editor-share-failed = Das Paket lässt sich nicht teilen
editor-level-does-not-load = Das Level lädt noch nicht; sieh dir seine Probleme an.
editor-share-picture-in-file = eine Leveldatei kann das Bild { $file } nicht enthalten; teile einen Link oder das Paket
editor-making-gif = GIF wird erstellt…
editor-picture-busy = Das letzte Bild wird noch erstellt.
editor-picture-not-saved = Das Bild wurde nicht gespeichert: { $cause }.

## Choosing a file

editor-browse-open = Level öffnen
    .yes = Öffnen
editor-browse-save = Level speichern unter
editor-browse-import = Keke-Set importieren
    .yes = Import
editor-browse-picture = PNG oder SVG wählen
editor-file-name-hint = Ein Dateiname oder ein ganzer Pfad
editor-browse-upload = Von diesem Gerät…
editor-browse-folder = in { $folder }
editor-browse-recent = Zuletzt
editor-browse-up = ↑ Hoch

## Questions

editor-failure-text =
    { $reason }
    
    Dein Entwurf ist unverändert.
editor-leave = Editor schließen?
    .text = Es gibt nichts zu speichern.
    .no = Weitermachen
editor-unsaved = Erst speichern?
    .text = { $title } hat ungespeicherte Änderungen.
    .discard = Änderungen verwerfen
editor-conflict = Die Datei wurde geändert
    .text = Ein anderes Programm hat { $title } geändert, und du hast hier auch Änderungen.
    .keep = Entwurf behalten
    .load = Datei laden
editor-lossy = Unlesbares verwerfen?
    .text =
        Diese Teile der Datei ließen sich nicht lesen, und Speichern ersetzt sie:
        
        { $parts }
    .yes = Trotzdem speichern
editor-replace = Datei ersetzen?
    .exists =
        { $file } gibt es schon.
        
        Wenn du die Datei ersetzt, bleibt sie als .bak-Datei neben der neuen erhalten.
    .unreadable =
        { $file } lässt sich nicht lesen: { $reason }.
        
        Wenn du die Datei ersetzt, bleibt sie als .bak-Datei neben der neuen erhalten.
    .yes = Ersetzen
editor-recovery = Entwurf zurückholen?
    .text = MIAU wurde geschlossen, während { $name } ungespeicherte Änderungen hatte.
    .unnamed = MIAU wurde geschlossen, während ein neues Level ungespeicherte Änderungen hatte.
    .yes = Zurückholen
    .discard = Verwerfen
    .later = Später fragen
editor-from-game = Aus dem Spiel öffnen
    .search = Suchen
    .note = Ein eingebautes oder von Lua gebautes Level öffnet sich als Kopie.

## Generating and importing

editor-generate = Ausgangspunkt erzeugen
    .note = Dieselbe Auswahl ergibt immer dasselbe Level. Es ist nachweislich lösbar.
    .yes = Erzeugen
editor-generate-kind = Art
    .words = ein Worträtsel
    .hidden = geheime Regeln
editor-generate-world = Welt
editor-generate-difficulty = Schwierigkeit
editor-generate-seed = Seed
editor-import = Ein Level öffnen oder alle behalten
    .author = von { $author }
    .yes = Alle als Mod speichern
editor-import-counts =
    { $read } gelesen, { $left_out } unlesbar.
    Verworfene Lösungen, die hier nicht gewinnen: { $lost }.
editor-import-failed = Das Set ließ sich nicht importieren
editor-import-empty = das Set hat keine Level
editor-import-needs-name = Gib der Mod einen Namen.
editor-imported = Das Set ist jetzt die Mod „{ $name }“. „Aus dem Spiel öffnen“ listet ihre Level auf.

## Saving into a mod, and choosing a pack

editor-into-mod = In Mod speichern
editor-into-mod-new = Neue Mod
editor-into-mod-file = Leveldatei
editor-into-mod-exists = Diese Mod hat schon eine Datei { $file }. Wenn du sie ersetzt, bleibt sie als .bak-Datei erhalten.
    .yes = Ersetzen
editor-into-mod-save = Level speichern
    .note = In der Ansicht des Pakets ordnest du seine Level und teilst es.
editor-into-mod-rename = Level umbenennen
    .note = Umbenennen ersetzt { $file }. Eine Kopie wird ein weiteres Level.
editor-into-mod-move = Level verschieben
    .note = Verschieben lässt nur { $file }.bak zurück. Bei einer Kopie bleibt { $file } als eigenes Level.
editor-into-mod-copy = Kopie speichern
    .note = { $file } gehört zu einer anderen Mod und bleibt dort.
editor-into-mod-view = Paket ansehen
editor-packs = Pakete
    .note = Ein Paket ist dein eigenes Spiel: Level, eine Karte, auf der man sie findet, und ein Ende.
editor-packs-new = Neues Paket
editor-packs-make = Paket anlegen
editor-packs-upload = Zip öffnen…
editor-packs-needs-name = Gib dem Paket einen Namen.
editor-into-mod-bad-name = Benenne die Leveldatei mit Buchstaben, Ziffern, _ und -.
editor-into-mod-lossy = Dabei gingen Teile der Datei verloren, die sich nicht lesen ließen. Normales Speichern listet sie auf.
editor-into-mod-id-taken = { $pack } hat schon ein Level mit der ID `{ $id }`; ändere die ID dieses Levels.
editor-into-mod-same-name = Ein neuer Name muss sich vom alten in mehr als der Groß- und Kleinschreibung unterscheiden.
editor-into-mod-saved = Gespeichert. Du bearbeitest jetzt { $file }.

## Saving a run as a test

editor-test = Als Test speichern
    .note = Er wird in { $file } geschrieben und in mod.lua eingetragen.
    .yes = Test speichern
editor-test-no-mod = Es gibt keine Mod zum Testen
    .text =
        Ein Test liegt im Ordner einer Mod, und keine solche Mod ist eingeschaltet.
        
        „In Mod speichern…“ im Menü „Datei“ legt eine an. Wähle dort dann „Letzten Lauf als Test speichern…“.
editor-test-expects-at-start = Zu Beginn erwartet er das Ergebnis „{ $outcome }“ und dieses Brett:
editor-test-expects-after =
    Nach { $count ->
        [one] dem Zug
       *[other] den Zügen
    } { $moves } erwartet er das Ergebnis „{ $outcome }“ und dieses Brett:
editor-test-expects-after-many = Nach seinen { $count } Zügen erwartet er das Ergebnis „{ $outcome }“ und dieses Brett:
editor-test-play-first = Spiel erst das Level (F5). Deine Züge dort werden zum Test.
editor-test-nothing = Es gibt nichts zu speichern.
editor-test-saved = Als { $file } in { $pack } gespeichert.
editor-test-not-listed = Die Mod führt den Test noch nicht auf
    .text =
        Der Test ist gespeichert, aber { $reason }
        
        Trag "{ $file }" in `tests` der Mod ein, damit er läuft.
editor-manifest-not-changed = { $file } wurde nicht geändert: { $cause }.

## Notices

editor-copied = Als Plantext kopiert.
editor-tests-hide-rules = Testläufe halten geheime Regeln jetzt geheim.
editor-tests-show-rules = Testläufe zeigen jetzt geheime Regeln.
editor-paste-failed = Die Zwischenablage enthält keinen Plan: { $reason }.
editor-paste-empty = da ist kein Text
editor-board-limit = Ein Brett hat 1 bis { $most } Felder pro Seite.
editor-solution-kept = Deine Züge sind jetzt die Lösung. Par ist { $count }.
editor-upgraded = Das Level hat jetzt Format { $format }. „Rückgängig“ nimmt das zurück.
editor-opened-copy = Das ist eine Kopie. Beim Speichern entsteht deine eigene Datei.
editor-saved = { $file } gespeichert
editor-saved-unlisted = Gespeichert, aber { $pack } führt diese Datei nicht auf. „In Mod speichern“ trägt sie ein.
editor-file-gone = Die Datei ist vom Datenträger verschwunden. Speichere, um sie neu zu schreiben.
editor-file-unreadable = Die Datei wurde geändert und lässt sich nicht lesen: { $reason }
editor-file-reloaded = Die Datei wurde geändert und neu geladen. „Rückgängig“ holt den vorigen Stand zurück.
editor-gif-needs-solution = Ein GIF braucht eine Lösung, die es zeigen kann.
editor-pack-empty = Es gibt noch nichts zu spielen. Füge erst ein Level hinzu.
editor-removed = „{ $name }“ entfernt. „Rückgängig“ holt es zurück.
editor-draft-left-behind = Ein Level war nicht gespeichert, als MIAU zuletzt geschlossen wurde. Öffne den Editor, um es zurückzuholen.
editor-pack-not-loaded-yet = Das Paket ist noch nicht geladen. Versuch es gleich noch einmal.
editor-autosave-failed = Der Entwurf lässt sich nicht automatisch speichern: { $reason }.

## Failures: the titles of dialogs, and their reasons

editor-open-failed = Das ließ sich nicht öffnen
editor-pack-does-not-load = Das Paket { $id } lädt nicht.
editor-pack-open-failed = Das Paket ließ sich nicht öffnen
editor-level-open-failed = Das Level ließ sich nicht öffnen
editor-level-save-failed = Das Level wurde nicht gespeichert
editor-pack-save-failed = Das Paket wurde nicht gespeichert
    .text =
        { $reason }
        
        Wenn du trotzdem weitermachst, können die letzten Änderungen am Paket verloren gehen.
editor-add-failed = Nichts wurde hinzugefügt
editor-too-many-worlds = Ein Paket darf höchstens { $count } Welten haben.
editor-level-unreadable = Dieses Level lässt sich nicht lesen.
editor-pack-file-unreadable = { $file } lässt sich nicht lesen: { $reason }
editor-problem-in-file = { $file }: { $problem }
editor-problem-in-file-and-line = { $file }, Zeile { $line }: { $problem }
editor-other-picture-there = { $file } ist ein anderes Bild als das des Levels. Benenne es um oder speichere woanders.
editor-other-music-there = { $file } ist ein anderes Musikstück als das des Levels. Benenne es um oder speichere woanders.
editor-no-data-folder = Es gibt keinen Datenordner, in dem ein Paket angelegt werden könnte.
editor-folder-in-the-way = { $folder } ist der Mod { $id } im Weg.
editor-outside-pack = { $file } liegt außerhalb des Paketordners.

## Files in a browser

editor-place-levels = Deine Level
editor-place-packs = Deine Pakete
editor-place-uploads = Uploads
editor-pack-left-out = Das Paket { $id } hat einen Fehler und wird ausgelassen
editor-upload-pack-kept = { $file } gehört jetzt zu deinen Paketen.
editor-upload-kept = Es liegt in diesem Browser als { $file }.
editor-upload-unknown = erwartet: ein Level, das Zip eines Pakets, ein Bild, ein Levelset oder eine Spielstanddatei
editor-zip-lacks-manifest = im Zip fehlt { $file }
editor-zip-has-lua = dieses Paket hat eigenes Lua, das nur auf dem Desktop läuft; öffne stattdessen einen Link dazu
editor-zip-outside-pack = { $file } liegt außerhalb des Paketordners
editor-tests-need-desktop = die Tests einer Mod gibt es nur auf dem Desktop
editor-site-incomplete = ein Teil dieser Website ist noch nicht angekommen; versuch es gleich noch einmal
editor-downloaded = { $file } liegt in deinen Downloads.
editor-stored-cannot-read = diese Datei lässt sich nicht lesen: { $reason }
editor-stored-cannot-write = diese Datei lässt sich nicht schreiben: { $reason }
editor-stored-cannot-read-named = { $file } lässt sich nicht lesen: { $reason }
editor-stored-damaged = sie ist beschädigt
editor-stored-missing = diese Datei gibt es nicht
editor-stored-outside = { $file } liegt außerhalb des Ordners
editor-stored-bad-picture = { $file } { $cause }
