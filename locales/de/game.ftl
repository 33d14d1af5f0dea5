### Model-translated from the English file of the same name.

## Every screen

art-credit = Emoji-Grafiken: Twemoji, von Twitter, Inc. und weiteren Mitwirkenden, CC BY 4.0. Schrift: DejaVu, M PLUS.
and-more = und { $count } weitere
back = Zurück
key-space = Leertaste
key-period = Punkt
key-backspace = Rücktaste
window-no-display = MIAU konnte kein Fenster öffnen, weil es keine Anzeige gibt oder ihr OpenGL fehlt; mit `miau play LEVEL --text` spielst du in diesem Terminal
loading-generating = Ein Level entsteht und wird auf Fairness geprüft…
loading-failed = Dieses Level lädt nicht
loading-remedy = Es öffnet sich von selbst, sobald seine Datei oder die nötige Mod repariert ist.
story-begin = Los!

## The ending

end-usual-text = Du bist am Ende angekommen.
end-told = Ende. { $text }
end-title = Ende
done = Fertig
end-tally = Du hast { $solved } von { $all } Leveln gelöst.
end-author = { $game } ist von { $author }.
end-made-with = Gemacht mit MIAU. { $credit }

## The title screen. Its buttons have room for about 18 letters.

by-author = von { $author }
title-continue = Fortsetzen
play = Spielen
levels = Level
title-daily = Täglich, Endlos
title-editor = Editor
title-mods = Mods
glossary = Glossar
settings = Optionen
title-quit = Beenden
title-motto = Schieb die Wörter. Ändere die Regeln.

## Settings

action-up = Hoch
action-right = Rechts
action-down = Runter
action-left = Links
action-wait = Warten
action-undo = Rückgängig
action-restart = Neustart
action-hint = Tipp
hypotheses = Hypothesen
action-edit = Ändern
settings-mute = Stumm
settings-full-screen = Vollbild
action-why = Warum
action-explore = Brett erkunden
settings-off = aus
settings-percent = { $value } %
settings-volume = Lautstärke
settings-music = Musik
settings-scale = Anzeigegröße
settings-rate = { $rate } pro Sek.
settings-key-repeat = Wiederholrate
settings-picture = Bild
settings-reduced-motion = Weniger Bewegung
settings-high-contrast = Hoher Kontrast
settings-labels = Objekte beschriften
settings-sound = Ton
settings-play = Spiel
settings-open-worlds = Alle Welten öffnen
settings-progress = Spielstand
settings-keys = Tasten
settings-progress-help = Nimm ihn in einen anderen Browser oder auf einen anderen Computer mit. Laden ergänzt, was du hast; kein Sieg geht verloren.
settings-save-progress = In Datei speichern
settings-load-progress = Aus Datei laden
settings-scale-sample = So groß wird der Text, wenn du zurückgehst.
settings-scale-limit = Für mehr ist in diesem Fenster kein Platz.
settings-usual-keys = Standardtasten nutzen
settings-progress-file = Die Spielstanddatei
settings-key-kept = { $key } ist für die Menüs reserviert.
settings-last-key-taken = { $key } gehörte zu „{ $action }“; dafür gibt es jetzt keine Taste mehr.
settings-key-taken = { $key } gehört nicht mehr zu „{ $action }“.
settings-press = drücken…
no-key = keine
settings-key-button = { $action }, Taste { $number }: { $key }
settings-press-told = Drücke die neue Taste, oder Escape, um die alte zu behalten.
settings-language = Sprache
settings-language-automatic = Automatisch
settings-model-translated = Diese Übersetzung stammt von einem KI-Modell und wurde nicht muttersprachlich geprüft.
stepper-less = Weniger: { $label }, jetzt { $shown }
stepper-more = Mehr: { $label }, jetzt { $shown }
settings-fixed = Das wurde mit --set festgelegt und gilt, bis das Spiel geschlossen wird.
settings-usual = Standardwerte nutzen

## Daily and Endless

daily-title = Täglich und Endlos
daily = Tagesrätsel
endless = Endlos
endless-seed = Seed
endless-kind = Art
endless-board = Brett
endless-world = Welt
endless-difficulty = Schwierigkeit
endless-seed-question = Seed: eine Zahl oder ein Wort
daily-again = Noch mal spielen
daily-play = Heutiges Level spielen
daily-copy = Kopieren
daily-copy-tip = Kopiert dieses Ergebnis mit einem Code, der es beweist.
endless-help = Ein Level für jeden Seed. Mit demselben Seed und derselben Auswahl bekommen Freunde dasselbe Level.
endless-new-seed = Neu
hidden-rules = Geheime Regeln
endless-words = Wörter
endless-compact = Kompakt
endless-rooms = Räume
endless-make = Level erzeugen
daily-date =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
daily-about-hidden = Ein Level mit geheimen Regeln, für alle dasselbe. Um Mitternacht (UTC) kommt ein neues.
daily-about-words = Ein Worträtsel, für alle dasselbe. Um Mitternacht (UTC) kommt ein neues.
daily-streak =
    Serie: { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
daily-result = { $mark } { $date }: { $moves }, Par { $par }
endless-go-on = Fortsetzen: { $level }

## Links

link-title = Aus einem Link
link-remix = Remix
link-remix-tip = Eine eigene Kopie bearbeiten
link-broken = Dieser Link lässt sich nicht öffnen
link-reason = Der Grund

## The list of levels

levels-solved = { $solved } von { $all } gelöst
levels-off-the-map = Nicht auf der Karte
levels-from-mods = Aus Mods
levels-more = Mehr
levels-to-map = Zur Karte
levels-to-ending = Ende ansehen
levels-locked = gesperrt
name-and-status = { $name }, { $status }
levels-lock = Löse noch { $count } Level von { $game }, um diese Welt zu öffnen.
levels-broken = lädt nicht
levels-at-par = ★ Par, { $best }
levels-over-par = ✓ { $best }, Par { $par }
levels-other-settings = ✓ andere Optionen
levels-unfound = auf der Karte suchen
levels-begun = begonnen
levels-unsolved = ungelöst

## The glossary

glossary-letters = Buchstabenkacheln
glossary-letters-help = Zwei oder mehr in einer Reihe buchstabieren ein englisches Wort, etwa WIN für SIEG, das wie jedes andere gelesen wird. Es gibt A bis Z, die Ziffern, AB und BA. Nach SPIELT ergeben sie einen Ton: ein Buchstabe von A bis G (B ist unser H), dann nach Wunsch ♯ oder ♭ und eine Oktave.
glossary-from-mod = Aus { $name }
glossary-introduction = Wörter in einer Zeile oder Spalte, von links nach rechts oder von oben nach unten gelesen, bilden eine Regel: FELS IST SCHIEBBAR. Jedes Wort lässt sich schieben. Wörter, die mit Format 2 markiert sind, gibt es nur in Leveln dieses Formats.
glossary-all = Alle
glossary-format = Format { $number }

## Playing a level

play-keep-as-test-tip = Speichert die bisherigen Züge und das jetzige Brett als Test einer Mod.
play-keep-as-test = Als Test speichern
par = Par { $par }
play-testing = Test: { $name }
play-spoiler = Der Editor zeigt die geheimen Regeln dieses Levels. Ruf ihn noch einmal auf, um ihn zu öffnen.
play-entrance-changed = Auch sein Eingang auf der Karte hat sich verändert. Geh zurück und sieh nach.
play-opening = { $name }. { $rules } { $whereabouts }
play-solved-before =
    Du hast dieses Level in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    } gelöst. Das ist der Versuch, den du danach unterbrochen hast.
play-resumed =
    Es geht nach { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    } weiter. „Neustart“ beginnt von vorn.
play-partly-resumed = Es geht nach { $played } deiner { $wanted } Züge weiter: Die übrigen klappen nicht mehr.
play-too-complex = Dieser Zug ist zu komplex: { $cause }.
play-world-open = Eine neue Welt ist offen: { $name }.
play-sound-off = Ton ist aus.
play-sound-on = Ton ist an.
play-stopped = Das Level hat sich geändert. Deine Züge enden { $reason }.
play-level-error = Das Level hat einen Fehler; seine letzte intakte Version läuft
cell-facing = blickt { $direction }
cell-locked = gesperrt
cell-hidden = versteckt

## Exploring the board

explore-begun = Erkunden: Die Pfeiltasten gehen von Feld zu Feld, Escape führt zurück ins Spiel. { $cell }
explore-edge = Das ist der Rand. { $cell }
explore-ended = Zurück im Spiel.
board-name = Das Brett von { $name }. Die Pfeiltasten bewegen, { $undo } macht rückgängig, { $restart } startet neu, { $hint } gibt einen Tipp, { $explore } erkundet das Brett, Tab führt zu den Schaltflächen und Escape zurück.
board-table = Das Brett, Feld für Feld

## Cards in play

hint-told = Tipp: { $text }
card-discovery = ✦ Entdeckung
card-died = Du bist gestorben
card-died-help = Das Brett beginnt von vorn. Was du gelernt hast, bleibt.
hint-ask-for-move = Frag noch einmal{ $key } für den nächsten Zug.
hint-ask-for-more = Frag noch einmal{ $key } für einen deutlicheren Tipp.
hint-searching = Das kann etwas dauern. Ein Zug beendet die Suche.
card-no-you = Nichts ist DU
card-still-moving = Wenn du wartest, bewegen sich die Dinge weiter.

## The panel beside the board, which is about 30 letters wide

side-daily = Das ist { $what }
side-generated = Erzeugt aus { $what }
side-why = Warum?
side-why-tip = Geh die letzte Runde Schritt für Schritt durch.
side-new-words = Neue Wörter
side-two-players = Zu zweit
side-how-to-move = Steuerung
side-rules = Regeln
side-observations = Deine Beobachtungen
side-this-life = Dieses Leben
side-author = Ein Level von { $author }
side-choose-swiped = Wähle, wen das Wischen bewegt.
side-keys-of-you = { $keys } bewegen DU.
side-keys-of-you2 = { $keys } bewegen DU2.
side-swipe = Wischen
side-move-by-touch = Wisch über das Brett.
side-move-by-keys = Drücke { $keys } oder wisch über das Brett.
side-clock = Uhr: { $left }
side-no-rules = Auf dem Brett steht kein Satz.
side-rule-new = neu
side-rule-overruled = außer Kraft
side-rule-broken = aufgelöst
side-no-observations = Noch nichts. Probier etwas aus und achte auf einen Impuls.
side-hypothesis = „{ $hypothesis }“: { $verdict }
side-notebook = Notizbuch
side-log-line = Zug { $turn }: { $line }

## The card after a win. Its buttons have room for about 14 letters.

result-under-par = ★ Unter Par!
result-at-par = ★ Mit Par gelöst!
result-solved = Gelöst!
result-keep-solution = Als Lösung behalten
result-next = Nächstes Level
result-go-on = Weiter
result-to-ending = Zum Ende
result-new-best = neuer Rekord
result-best = Rekord { $best }
result-moves = Züge
result-time = Zeit
result-deaths = Tode
result-bonus = Bonus
result-again = Noch mal
result-watch = Replay ansehen
result-just-go-back = Nur zurück
result-leave = Verlassen
result-watch-best = Rekord ansehen
result-copy = Kopieren
result-save-png = PNG sichern
result-save-gif = GIF sichern
result-discovered =
    { $found } von { $count ->
        [one] 1 geheimen Regel
       *[other] { $count } geheimen Regeln
    } entdeckt

## The notebook

notebook-laws = Gesetze
notebook-help = Stell eine Hypothese auf, was eine Berührung bewirkt. Nur was du gesehen hast, zählt.
notebook-close = Zurück zum Brett
notebook-confirm = Bestätigen
notebook-revise = Ändern
notebook-drop = Löschen
notebook-subject = Was du berührst
notebook-claim = Was es tut
notebook-object = Was es trifft
notebook-is-safe = ist harmlos
notebook-is-dangerous = ist gefährlich
notebook-teleports = teleportiert mich
notebook-makes-dangerous = macht … gefährlich
notebook-makes-safe = macht … harmlos
notebook-removes = entfernt …
notebook-affects = wirkt auf …
notebook-change = Ändern in „{ $draft }“
notebook-add = „{ $draft }“ notieren

## Replays

replay-pause = Pause
replay-play = Start
replay-back = Zug zurück
replay-on = Zug vor
replay-speed = Tempo: { $speed }× (↑ und ↓)
replay-place = Gespielte Züge
replay-title = Replay: { $name }
replay-tally = { $played } von { $all }

## The Why panel

panel-why-earlier = Früher
panel-why-later = Später
panel-why-close = Schließen
panel-why-step = Schritt { $step } von { $steps }
panel-why-before = Vor der Runde
panel-why-after = Nach der Runde
panel-why-ask = Nach einer Regel fragen
panel-why-match = Ein Treffer bei { $at }
panel-why-no-match = Kein Treffer bei { $at }
panel-why-help = Klick auf ein Feld, um zu sehen, ob sie dort passte oder welcher Teil nicht.

## Maps

walk-opening = { $name }, eine Karte. { $surroundings }
walk-won = Du hast die Karte selbst gewonnen.
walk-ended = Mach es rückgängig oder starte die Karte neu.
walk-by-touch = Tippe auf ein Level, um hinzulaufen.
walk-by-keys = Lauf mit den Pfeiltasten oder klick auf ein Level.
walk-in-test = In diesem Test zählt das Betreten eines Levels als Sieg und als Bonus.
walk-cleared-map = Eine Karte, geschafft.
walk-map = Eine Karte.
walk-solved = Gelöst.
walk-unsolved = Ungelöst.
walk-solved-in =
    Gelöst in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }.
walk-underfoot = { $name }. { $status }
walk-enter = Hinein
walk-restore = Urform
walk-restore-tip = Gib diesem Eingang seine eigene Gestalt zurück
walk-restart = Karte neu starten
walk-next = Zum nächsten Level laufen
walk-previous = Zum vorigen Level laufen
gate-wins =
    Ein Tor öffnet sich bei { $count ->
        [one] 1 Sieg
       *[other] { $count } Siegen
    }. Du hast { $has }.
gate-wins-here =
    Ein Tor öffnet sich bei { $count ->
        [one] 1 Sieg
       *[other] { $count } Siegen
    } auf dieser Karte. Du hast { $has }.
gate-bonuses =
    Ein Tor öffnet sich bei { $count ->
        [one] 1 Bonus
       *[other] { $count } Boni
    }. Du hast { $has }.
gate-maps =
    Ein Tor öffnet sich bei { $count ->
        [one] 1 geschafften Karte
       *[other] { $count } geschafften Karten
    }. Du hast { $has }.
walk-closed = Ein Level bleibt gesperrt, bis eins auf dem Weg dorthin gewonnen ist.
walk-leads-to-done = Hier geht es zu „{ $name }“, schon geschafft.
walk-leads-to = Hier geht es zu „{ $name }“.

## A site in a browser

result-copied = Kopiert. Freunde können es prüfen, indem sie es hinter diesem Befehl einfügen: miau replay --verify
page-loading = Lädt…
page-not-started = MIAU konnte nicht starten:
page-stopped = MIAU wurde angehalten:
page-no-webgl = Dieser Browser hat kein WebGL.
page-graphics-lost = Der Browser hat die Grafik entzogen. Lade die Seite neu, um weiterzumachen.
page-missing = fehlt
page-needs-server = In dieser Form lädt es ein Browser nur von einem Webserver. Ein Export, dessen Name auf .html endet, läuft von der Festplatte.
page-by = Von { $author }.
site-unusable = miau-site.json ist unbrauchbar: { $fault }
site-damaged-file = { $file } ist beschädigt
site-other-version = sie ist für MIAU { $version }, der Player hat aber Version { $player }
site-unknown-world = { $kind } ist keine Art von Welt
site-missing-level = das Level { $owner }:{ $id } fehlt
site-downloaded = { $file } liegt in deinen Downloads.
storage-full = der Speicher ist voll
storage-refused = der Browser erlaubt es nicht
storage-place = { $name } in diesem Browser

## The web player, which is the program that an exported site runs

player-would-be-built = ohne --player und MIAU_WEB_PLAYER wird ein passender Player gebaut
player-unreadable = dieser Player lässt sich nicht lesen: { $reason }
player-foreign = dieser Player wurde nicht von MIAU gebaut
player-other-version = dieser Player hat Version { $version }; erwartet: { $expected }
player-without-editor = dieser Player hat keinen Editor; erwartet: einer wie { $file }

## The leaderboard

leaderboard-name-unseen = ein Name darf das unsichtbare Zeichen { $code } nicht enthalten
leaderboard-name-length = ein Name hat 1 bis { $most } Zeichen
leaderboard-bad-address = erwartet wird eine Adresse wie https://scores.example.org
leaderboard-no-daily = --leaderboard bewirkt hier nichts, denn nur eine Website mit dem eingebauten Spiel hat das Tagesrätsel
leaderboard-name-taken = Der Name { $name } ist in der Rangliste vergeben. Wähle einen anderen.
leaderboard-left = Dein Name und deine Ergebnisse sind aus der Rangliste gelöscht.
leaderboard-bar = { $count ->
    [one] { $moves } Züge: 1 Person
   *[other] { $moves } Züge: { $count } Personen
}
leaderboard-question = Deine Tagesergebnisse an { $board } senden? Dort können alle deinen Namen und deine Züge sehen.
leaderboard-sending = Die Rangliste wird gefragt…
leaderboard-down = Die Rangliste antwortet nicht.
leaderboard-later = Die Rangliste antwortet nicht. Dein Ergebnis wird später gesendet.
leaderboard-refused = Die Rangliste hat dieses Ergebnis nicht angenommen: { $reason }
leaderboard-rank = Platz { $rank } von { $players }, { $moves }
leaderboard-players = { $count ->
    [one] 1 Person steht in der Rangliste.
   *[other] { $count } Personen stehen in der Rangliste.
}
leaderboard-name = Dein Name
leaderboard-post = Senden
leaderboard-name-fault = Dieser Name geht nicht: { $cause }.
leaderboard-decline = Nein, danke
leaderboard-title = Rangliste
leaderboard-help = Trage eine ein, um deine Tagesergebnisse mit anderen zu vergleichen. Solange das Feld leer ist, bleibt das Spiel offline.
leaderboard-address = Die Adresse der Rangliste
leaderboard-will-ask = Du wirst gefragt, bevor etwas gesendet wird.
leaderboard-declined = Es wird nichts gesendet.
leaderboard-ask-again = Noch einmal fragen
leaderboard-leaving = Deine Ergebnisse werden gelöscht, sobald die Rangliste antwortet.
leaderboard-leave-really = Wirklich alle löschen?
leaderboard-leave = Namen und Ergebnisse löschen
leaderboard-posting-as = Deine Ergebnisse werden als { $name } gesendet.
