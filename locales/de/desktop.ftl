### Model-translated from the English file of the same name.

## What a mod adds, as a list, and how its tests went

contents-nouns = { $count } Nomen
contents-properties =
    { $count ->
        [one] 1 Eigenschaft
       *[other] { $count } Eigenschaften
    }
contents-verbs =
    { $count ->
        [one] 1 Verb
       *[other] { $count } Verben
    }
contents-conditions =
    { $count ->
        [one] 1 Bedingung
       *[other] { $count } Bedingungen
    }
contents-colours =
    { $count ->
        [one] 1 Farbe
       *[other] { $count } Farben
    }
contents-sounds =
    { $count ->
        [one] 1 Klang
       *[other] { $count } Klänge
    }
contents-tunes =
    { $count ->
        [one] 1 Melodie
       *[other] { $count } Melodien
    }
contents-settings =
    { $count ->
        [one] 1 Einstellung
       *[other] { $count } Einstellungen
    }
contents-maps =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
contents-nothing = nichts
tally-no-tests = keine Tests
tally-all-pass =
    { $count ->
        [one] 1 Test bestanden
       *[other] { $count } Tests bestanden
    }
tally-only-test-fails = 1 Test schlägt fehl
tally-some-fail =
    { $count ->
        [one] 1 von { $tests } Tests schlägt fehl
       *[other] { $count } von { $tests } Tests schlagen fehl
    }

## The language

lang-unknown = --lang: die Sprache { $tag } gibt es nicht; es gibt { $tags }, und eine Mod kann weitere hinzufügen

## What all commands share

set-refused = --set passt nicht zu diesem Befehl: { $reason }
set-refused-by-edit = der Editor nutzt die Standardwerte, für die eine gespeicherte Lösung gilt
set-refused-by-replay = ein Replay hat die Einstellungen, mit denen es aufgenommen wurde
set-refused-by-export = wer auf einer Website spielt, wählt selbst
set-refused-by-others = es ist für play, run, solve, check und render
cli-mark-ok = ok
cli-mark-failed = FEHL
cli-cannot-write = die Ausgabe lässt sich nicht schreiben: { $reason }
cli-several-mods = mehrere Mods heißen { $name }; gib eine mit ihrem Pfad an:
cli-the-link = der Link
cli-file-in-link = { $file } im Link
cli-link-lacks-level = sein Paket hat kein Level { $id }{ $guess }
cli-link-has-no-puzzle = er enthält kein Rätsel
cli-link-holds-pack = er enthält ein Paket; gib dahinter ein Level an, etwa LINK:{ $id }
cli-mods-expected = erwartet: eine .lua-Datei, eine .zip oder ein Ordner
cli-no-such-mod-path = es gibt weder diese Datei noch diesen Ordner, und keine Mod mit dieser ID in `miau mod list`
cli-mods-empty-folder = --mods: dieser Ordner enthält weder mod.lua noch Mods
cli-folder-for-level = das ist ein Ordner; erwartet: ein Level
cli-mod-skipped = die Mod { $path } wurde übersprungen
set-expected = erwartet: MOD:NAME=VALUE, etwa weather:wind=on
set-no-settings = die Mod hat keine Einstellung { $name }; sie hat gar keine
set-unknown = die Mod hat keine Einstellung { $name }; sie hat { $names }
set-mod-not-loaded = die Mod { $id } ist nicht geladen; schalte sie ein oder gib sie mit --mods an
set-mod-misspelt = die Mod { $id } ist nicht geladen{ $guess }

## The window on a desktop

desktop-cannot-save = Speichern ist nicht möglich: { $reason }. Spielen kannst du trotzdem.
desktop-cannot-edit-mod = { $name } lässt sich nicht bearbeiten: dazu muss die Mod ein Ordner sein und sich laden lassen
desktop-mod-error =
    Die Mod { $id } hat einen Fehler; { $is_running ->
        [true] ihre letzte intakte Version läuft
       *[false] sie wird ausgelassen
    }
desktop-no-data-folder = es gibt keinen Datenordner
drop-reading = Das Abgelegte wird gelesen…
drop-no-data-folder = es gibt keinen Datenordner dafür
drop-failed = Nichts wurde hinzugefügt. { $problem }
drop-imported = { $name } importiert. { $summary } Du findest es unter „Level“.
drop-see-account = In { $file } steht, was fehlt.
desktop-not-progress = das ist keine Spielstanddatei, darum bleibt sie unberührt; wähle einen anderen Namen
desktop-saved = { $path } gespeichert
place-your-levels = Deine Level
place-working-folder = Arbeitsordner
place-home = Home
test-list-not-plain = `tests` ist dort nicht als Liste ausgeschrieben
test-list-syntax-error = sie hat einen Syntaxfehler
test-list-no-table = die Tabelle, die sie zurückgibt, ist nicht ausgeschrieben

## The Mods screen

mods-page-title = Mods
mods-page-trust = Eine Mod ist ein Programm. Keine läuft, bevor du sie einschaltest. Schalte also nur die ein, denen du vertraust.
mods-page-no-mod = { $path } ist keine Mod. Eine Mod ist eine .lua-Datei, eine .zip oder ein Ordner mit mod.lua.
mods-page-no-file = Die Datei oder den Ordner { $path } gibt es nicht.
mods-page-console = Konsole
mods-page-console-empty = Was eine Mod ausgibt, erscheint hier.
mods-page-path-hint = Pfad einer Mod, oder zieh die Datei ins Fenster
mods-page-add = Dazu
mods-page-remove = Entfernen
mods-page-remove-tip = Nimmt sie von dieser Liste. Ihre Dateien bleiben.
mods-page-tests-tip = Listet ihre Tests auf.
mods-page-has-errors = hat Fehler
mods-page-added =
    { $count ->
        [one] 1 Mod hinzugefügt. Sie läuft erst, wenn du sie unter „Mods“ einschaltest.
       *[other] { $count } Mods hinzugefügt. Sie laufen erst, wenn du sie unter „Mods“ einschaltest.
    }
mods-page-forced = { $path }, in der Befehlszeile angegeben

## The results of a mod's tests

results-running = Test läuft…
results-hide = Zu
results-show = Zeigen
results-show-difference = Unterschied zeigen
results-first-failure = „{ $test }“: { $cause }
results-expected = Erwartet
results-actual = Erhalten
results-part-of-board = Das ist ein Teil des Bretts, ab dem Feld ({ $x }, { $y }).
results-title = Tests
results-none = Die Mod hat gerade keine Tests oder läuft nicht.
results-title-of = Tests von { $id }
results-also-failing = Auch fehlerhaft
results-passing = Bestanden
results-run-again = Die Tests laufen erneut, sobald du die Mod speicherst.
results-watch = Züge ansehen

## miau play --text

terminal-help =
    Tippe Züge und drücke Enter: u (hoch), r (rechts), d (runter), l (links), w (warten), z (rückgängig), x (Neustart); auch mehrere am Stück.
    Oder tippe: look (was ist wo), board (Brett), rules (Regeln), words (was jedes Wort tut), notes (Notizen), hint (Tipp), why (die letzte Runde), help (Hilfe), quit (beenden).
terminal-settings = Dieses Level wird { $settings } gespielt.
terminal-hidden-rules = Dieses Level hat geheime Regeln. Um eine Idee zu prüfen, tippe: guess, guesses, confirm 1, drop 1.
terminal-second-player = Was DU2 ist, hat eigene Züge, wie auf dem Ziffernblock: 8 ist hoch, 6 rechts, 2 runter und 4 links.
terminal-no-clock = In einem Fenster läuft dieses Level von selbst weiter. Hier vergeht die Zeit nur, wenn du ziehst oder wartest.
terminal-no-observations = Du hast noch nichts beobachtet.
terminal-not-understood = Das ist weder Zug noch Befehl. { $help }
terminal-left-off =
    Du hast nach { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    } aufgehört; x beginnt von vorn.
terminal-streak =
    Serie: { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }.
terminal-hint =
    { $hint } Frag noch einmal für { $is_last ->
        [true] den nächsten Zug
       *[false] einen deutlicheren Tipp
    }.
terminal-guess-by-number = Nenne eine Hypothese mit ihrer Nummer; guesses zeigt die Liste.
terminal-guess-unsupported = Nur eine gestützte Hypothese lässt sich bestätigen.
terminal-no-guesses = Du hast noch keine Hypothese aufgestellt.
terminal-typed-and-meaning = { $typed } ({ $meaning })
terminal-guess-forms = Eine Hypothese hat eine dieser Formen:
terminal-guess-nouns = A und B können sein: { $nouns }.

## miau levels, run, replay, render, link and import

cli-world-off-map = { $name } (nicht auf der Karte)
cli-move-too-complex = Zug { $number } wurde als zu komplex abgelehnt: { $cause }.
cli-cell-off-board = --cell: { $x },{ $y } liegt außerhalb des Bretts, das bei { $last } endet
cli-cell-no-patterns = --cell: dieses Level hat keine Musterregeln, nach denen man fragen könnte
cli-rule-unknown = --rule: dieses Level hat keine Musterregel namens { $name }; es hat { $names }
cli-rule-misspelt = --rule: dieses Level hat keine Musterregel namens { $name }{ $guess }
verify-won = Bestätigt: { $level } ist gewonnen ({ $score }).
verify-not-won = Bestätigt: { $level }. { $standing }
verify-failed = nicht bestätigt: { $cause }
verify-doubt = Das läuft vielleicht anders ab als damals: { $cause }.
verify-other-date = das ist nicht das Level vom { $date }
verify-other-score = die Zeile nennt ein anderes Ergebnis als ihr Code ({ $score })
cli-render-bad-name = erwartet: ein Name, der auf .png oder .gif endet
cli-link-expected-one = erwartet: ein einziges Level oder Paket, aber { $path } hat { $count }
cli-link-mod-broken = { $path } lädt nicht
cli-link-no-levels = { $id } hat keine Level
cli-import-no-pack = das ist kein Levelpaket von Baba Is You; ein solches hat .l- und .ld-Dateien
cli-import-differs = diese Datei gibt es schon mit anderem Inhalt; --force ersetzt sie
cli-import-wrote-mod = Die Mod `{ $id }` wurde nach { $folder } geschrieben. Mit `miau --mods { $folder }` spielst du sie.
cli-import-wrote-levels = { $count } Level nach { $folder } geschrieben.
cli-import-kept =
    { $count ->
        [one] 1 Lösung
       *[other] { $count } Lösungen
    } behalten; { $lost } verworfen, da nach den Regeln von MIAU ohne Sieg.
cli-import-out-is-file = das ist eine Datei; erwartet: ein Ordner
cli-import-one-differs = diese Datei gibt es schon mit anderem Inhalt; nichts wurde geschrieben. --force ersetzt sie
cli-import-several-differ = diese Datei und { $count } weitere gibt es schon mit anderem Inhalt; nichts wurde geschrieben. --force ersetzt sie
cli-import-lacks-word = das Level braucht das Wort { $word }, das hier nichts bewirkt
cli-import-several-packs = das enthält mehrere Pakete, etwa { $first } und { $second }; gib eins an
zip-cannot-unpack-file = diese Datei lässt sich nicht entpacken: { $error }
zip-file-too-large = die Datei überschreitet die Grenze von { $megabytes } MB

## miau solve and miau check

solve-line =
    { $level }: { $verdict } ({ $count ->
        [one] 1 Stellung
       *[other] { $count } Stellungen
    }, { $seconds } s)
solve-shortest =
    gelöst in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }, kürzer geht es nicht: { $moves }
solve-solved =
    gelöst in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }, vielleicht geht es kürzer: { $moves }
solve-out-of-time = am Zeitlimit aufgegeben
solve-out-of-states = am Stellungslimit aufgegeben
solve-out-of-memory = am Speicherlimit aufgegeben
solve-unsolvable = unlösbar: jede Stellung wurde geprüft
solve-piece = { $thing } bei { $cell }
solve-untouched = Kein Weg berührt { $pieces }.
solve-progress = Suche läuft: { $states } Stellungen in { $seconds } s
check-tally =
    { $checked } geprüft, { $failed } fehlgeschlagen, { $count ->
        [one] 1 Warnung
       *[other] { $count } Warnungen
    }
check-mod = Mod { $id }: { $version } { $contents }
check-broken-mod = Mod { $id }
check-mod-with-tests = { $about }; { $tests }
check-mod-with-failures = { $about }; { $tests }, Näheres zeigt `miau mod test`
check-won-shortest =
    gewonnen in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }, kürzer geht es nicht
check-won =
    gewonnen in { $count ->
        [one] 1 Zug
       *[other] { $count } Zügen
    }
check-unsolvable = unlösbar
check-no-solution = keine Lösung gefunden
check-map = eine Karte
check-invalid = lädt nicht
check-nothing = dort gibt es kein Level und keine Mod zu prüfen
check-intended-proved = { $solution }; nachweislich ohne ungewollten Sieg
check-intended-unknown = { $solution }; kein ungewollter Sieg gefunden, aber das ist kein Beweis
check-intended-refuted = { $solution }; es gibt einen ungewollten Sieg
check-fairness = { $solution }; lösbar: { $solvable }, entdeckbar: { $discoverable }, Blindweg: { $blind_route }, Regeln zählen: { $rules_matter }
check-proved = bewiesen
check-refuted = widerlegt
check-unknown = unbekannt

## miau export and miau build-player

cli-export-done = { $count } Level nach { $path } exportiert. { $advice }
cli-export-advice-file = Ein Doppelklick startet das Spiel.
cli-export-advice-zip = Lade das auf eine Plattform für Browserspiele hoch.
cli-export-advice-folder = Leg diesen Ordner auf einen beliebigen Webserver.
cli-export-mod-broken = nichts wurde exportiert, da { $path } nicht lädt
cli-export-not-ours = diese Datei stammt nicht von `miau export`, darum bleibt sie unberührt; wähle ein anderes --out
cli-export-out-is-file = --out: das ist eine Datei; erwartet: ein Ordner oder ein Name, der auf .html oder .zip endet
build-begun = Der Webplayer wird gebaut. Das dauert einige Minuten und ist nur einmal nötig.
build-done = { $path } gebaut
build-crates-done = { $count } Crates sind gebaut
build-no-source = ein Webplayer muss gebaut werden, aber der Quelltext von MIAU { $version } liegt nicht in { $folder }; gib seinen Ordner in MIAU_SOURCE an oder einen Player mit --player
build-failed =
    der Webplayer ließ sich nicht bauen. Cargo meldet:
    { $log }
build-lacks-crate = Cargo hat { $name } nicht gebaut
build-needs-rust = ein Webplayer muss gebaut werden, wofür Rust nötig ist, aber { $program } lässt sich nicht ausführen: { $reason }
build-needs-target =
    ein Webplayer muss gebaut werden, aber dieses Rust kann noch nicht für Browser bauen. Führe das hier aus und versuch es erneut:
        rustup target add { $target }

## miau mod

mod-test-none-chosen = --only: kein Test hat { $text } im Namen
mod-test-broken = sie lädt nicht, darum lief kein Test
mod-expected = erwartet: eine Mod, also ein Ordner mit mod.lua, eine .lua-Datei oder eine .zip
mod-list-broken = defekt
mod-list-enabled = an
mod-list-disabled = aus
mod-enabled =
    { $is_broken ->
        [true] { $id } ist eingeschaltet, hat aber Fehler.
       *[false] { $id } ist eingeschaltet.
    }
mod-made =
    Die Mod { $id } wurde in { $folder } angelegt. Spiel sie und bearbeite sie dabei:
      miau play { $id }:first --mods { $argument }
mod-unknown = es gibt keine Mod { $name }{ $guess }
mod-forget-built-in = { $id } ist eingebaut; schalte sie aus mit: miau mod disable { $id }
mod-forget-installed = { $id } ist installiert; zum Entfernen schalte sie aus und lösche { $path }
mod-forgotten = { $id } ist vergessen. In { $path } wurde nichts geändert.
mod-disabled = { $id } ist ausgeschaltet.
mod-disabled-rival = { $path } hat dieselbe ID und wurde ausgeschaltet.
mod-pack-expected = erwartet: ein Ordner mit mod.lua
mod-install-no-data-folder = es gibt keinen Datenordner; gib einen mit --data-dir an
mod-installed = { $id } wurde als { $path } installiert.
mod-installed-not-run = Sie wurde nicht ausgeführt. Wenn du ihr vertraust, schalte sie ein mit: miau mod enable { $name }
mod-new-not-empty = das ist kein leerer Ordner; eine neue Mod braucht einen
mod-pack-too-many-files = eine gepackte Mod darf höchstens { $most } Dateien haben
mod-pack-too-large = eine gepackte Mod darf entpackt höchstens { $megabytes } MB groß sein
mod-install-expected = erwartet: eine einzige Mod, also eine .lua-Datei, eine .zip oder ein Ordner mit mod.lua
mod-texts-heading = Übersetze, was hinter jeder ID steht. Lass jedes .source, wie es ist, denn daran erkennt das Spiel die Nachricht.
mod-texts-broken = { $path } lädt nicht, darum lassen sich die Texte nicht auflisten
mod-texts-too-many-brackets = Dieser Text hat zu viele Klammern, um übersetzt zu werden:

## Faults of mods

file-cannot-read-zip = dieses Zip lässt sich nicht lesen: { $reason }
mod-zip-no-manifest = im Zip fehlt { $file }
mod-zip-several = das Zip enthält mehrere Mods, etwa { $first } und { $second }; entpacke es und gib den Ordner einer Mod an
mod-file-outside = { $file } liegt außerhalb des Ordners der Mod
mod-not-built-in = diese Version von MIAU hat keine solche Mod
mod-wrong-kind-of-file = erwartet: eine .lua-Datei, eine .zip oder ein Ordner mit mod.lua
mod-gone = es gibt weder diese Datei noch diesen Ordner
mod-file-unreadable = { $file } lässt sich nicht lesen: { $reason }
mod-file-not-ordinary = { $file } ist keine gewöhnliche Datei
mod-stand-in = { $file } ist mit --mods angegeben, hat dieselbe ID und wird darum stattdessen genutzt
mod-level-in-doubt = das Level { $level } { $doubt }
mod-uneven-sheet = { $file } misst { $width } × { $height } und lässt sich nicht in { $columns } × { $rows } gleiche Kacheln teilen
mod-clash = die Mods { $loser } und { $winner } definieren { $word } unterschiedlich; es gilt die Fassung von { $winner }
sound-guess = ; meintest du `{ $key }`?
sound-unknown-key = nichts heißt { $key }, darum ist das nie zu hören{ $guess }
sound-file-empty = enthält keinen Ton
sound-file-opus = ist Ogg Opus; speichere die Datei als Ogg Vorbis
sound-file-unreadable = ist keine lesbare WAV-, Ogg-Vorbis-, MP3- oder FLAC-Datei

## Running a mod's Lua

lua-out-of-time = die Mod lief länger als { $seconds } Sekunden und wurde angehalten; hat sie eine Endlosschleife?
lua-cannot-start = der Prozess, der Mods ausführt, lässt sich nicht starten: { $error }
lua-crashed = Lua ist beim Ausführen dieser Mod abgestürzt
lua-with-advice = { $message }; { $advice }
lua-undefined = { $name } ist nicht definiert und darum nil{ $guess }
lua-advice-undefined = ist es falsch geschrieben, erst weiter unten definiert oder Text ohne Anführungszeichen?
lua-advice-withheld = Mods haben weder `io` noch `os` und können keine Dateien laden
lua-advice-recursion = ruft sich eine Funktion endlos selbst auf, oder bindet sich eine Datei selbst ein?
lua-advice-not-as-key = `not` ist in Lua reserviert, schreib als Schlüssel also ["not"] oder `except`
lua-advice-keyword-as-key = `{ $keyword }` ist in Lua reserviert, schreib als Schlüssel also ["{ $keyword }"]
lua-advice-letters = außerhalb von Anführungszeichen kennt Lua nur die Buchstaben A bis Z; schreib so einen Schlüssel als ["café"] und setze Text in Anführungszeichen
lua-advice-hyphen = schreib einen Schlüssel mit Bindestrich als ["my-mod"]
lua-advice-backslash = ein Backslash beginnt eine Escape-Sequenz, schreib Dateipfade also mit /
lua-advice-list = in Lua steht eine Liste in { "{" } { "}" }
lua-advice-entry = in Lua schreibt man einen Tabelleneintrag als key = value
lua-advice-comma = fehlt davor ein Komma?
lua-out-of-memory = die Mod hat mehr als { $megabytes } MB Speicher belegt
lua-cannot-require = { $name } lässt sich nicht einbinden: { $reason }; `require` erreicht `miau` und die eigenen Dateien der Mod
lua-printed-too-much = (nur die ersten { $most } Zeilen bleiben erhalten)
lua-too-many-values = das Manifest hat mehr als { $most } Werte
lua-not-utf8 = erwartet: UTF-8-Text
lua-too-much-text = das Manifest hat mehr als { $megabytes } MB Text
lua-too-deep = Tabellen sind mehr als { $most } Ebenen tief verschachtelt; enthält eine sich selbst?
lua-bad-key = erwartet: Text oder eine ganze Zahl als Schlüssel, gefunden: { $kind }
lua-nil-entry = Eintrag { $number } ist nil; ist ein Name falsch geschrieben, oder fehlen Anführungszeichen?
lua-mixed-table = diese Tabelle hat Einträge der Form `key = value` und solche ohne Schlüssel; fehlt ein Schlüssel oder ein Paar geschweifter Klammern?

## Files

file-cannot-read = diese Datei lässt sich nicht lesen: { $reason }
file-cannot-write = diese Datei lässt sich nicht schreiben: { $reason }
file-cannot-write-here = hier lässt sich nicht schreiben: { $reason }
file-cannot-move = diese Datei lässt sich nicht verschieben: { $reason }
file-cannot-make-folder = dieser Ordner lässt sich nicht anlegen: { $reason }
file-cannot-remove-sound = dieser alte Klang lässt sich nicht entfernen: { $reason }
file-cannot-remove-version = diese ältere Version lässt sich nicht entfernen: { $reason }
file-not-found = Datei oder Ordner nicht gefunden
file-permission-denied = keine Berechtigung
file-is-folder = ist ein Ordner
file-is-no-folder = ist kein Ordner
file-disk-full = kein Speicherplatz mehr frei
file-disk-read-only = das Dateisystem ist schreibgeschützt
file-over-limit = sie überschreitet die Grenze von { $megabytes } MB
file-read-only = sie ist schreibgeschützt oder keine gewöhnliche Datei
