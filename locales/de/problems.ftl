### Model-translated from the English file of the same name.

## The parts of a problem

severity-error = Fehler
severity-warning = Warnung
problem-in-cell = Feld { $cell }: { $message }

## Suggestions

suggestion-name = ; meintest du `{ $name }`?
suggestion-invisible = ; darin steckt ein unsichtbares Zeichen (U+{ $code }): lösche es

## Keys and values

value-expected = erwartet: { $wanted }, gefunden: { $found }
found-nothing = nichts oder eine Funktion
found-list = eine Liste
found-table = eine Tabelle
value-ignored = das wird ignoriert; erwartet: { $wanted }
wanted-text = Text
wanted-whole-number = eine ganze Zahl von { $least } bis { $most }
wanted-flag = true oder false
wanted-one-of = eins von { $names }
wanted-table = eine Tabelle
value-unknown = { $value } ist nicht bekannt{ $guess }
key-alias = `{ $alias }` ist ein anderer Name für `{ $key }`; behalte einen davon
key-missing = der Schlüssel `{ $key }` fehlt
format-too-new = Format { $format } braucht eine neuere Version von MIAU
key-below-section = `{ $key }` steht unter { $header } und zählt darum dazu; verschiebe es über die erste solche Zeile
key-perhaps-below-section = { $message }; wenn `{ $key }` zum Level gehört, verschiebe es über die Zeile { $header }
key-unknown = unbekannter Schlüssel { $key }{ $guess }

## The text of a file

file-too-large = die Datei überschreitet die Grenze von { $megabytes } MB
file-not-utf8 = das ist kein UTF-8-Text; speichere die Datei in der Kodierung UTF-8
syntax-empty = { $message }; die Datei ist leer
syntax-fence = { $message }; diese Zeile beginnt einen Markdown-Codeblock: lösche sie und die schließende
syntax-comment = { $message }; diese Art Datei erlaubt keine Kommentare mit `//`
syntax-quotes = { $message }; diese Zeile hat typografische Anführungszeichen: schreib gerade (")
syntax-space = { $message }; diese Zeile hat ein geschütztes oder breites Leerzeichen: schreib ein normales
syntax-invisible = { $message }; diese Zeile hat ein unsichtbares Zeichen: lösche es
syntax-no-value = erwartet: `key = value`; wenn diese Zeile ein Titel oder eine Anmerkung ist, beginne sie mit #
file-nested = Tabellen und Listen sind mehr als { $count } Ebenen tief verschachtelt
number-too-large = diese Zahl ist zu groß
file-too-many-tables = die Datei hat mehr als { $tables } Tabellen und Listen oder insgesamt mehr als { $parts } Teile
file-too-many-keys = die Datei hat neben ihren Objekten mehr als { $count } Schlüssel und Listenwerte
file-too-many-values = die Datei hat mehr als { $count } Werte
file-unreadable = sie lässt sich nicht lesen

## Names

name-length = erwartet: ein Name mit 1 bis { $count } Zeichen
name-character = ein Name darf { $character } nicht enthalten; nimm Buchstaben, Ziffern, _ und -
name-built-in = { $word } ist ein eingebautes Wort; wähle einen anderen Namen
name-reserved = `{ $name }` ist für Selektoren reserviert; wähle einen anderen Namen
name-unknown-word = unbekanntes Wort { $name }{ $guess }
name-unknown-noun = unbekanntes Nomen { $name }{ $guess }
name-of-later-format = { $word } ist ein Wort aus Format { $format }; schreib `format = { $format }` an den Anfang des Levels, um es zu nutzen
name-not-noun = erwartet: ein Nomen, gefunden: das Wort { $word }
name-not-property = erwartet: eine Eigenschaft wie `push`, gefunden: { $name }
name-has-no-object = { $word } ist ein Wort und hat kein Objekt
level-too-many-nouns = ein Level darf höchstens { $count } Nomen nutzen
level-too-many-operators = ein Level darf höchstens { $count } Verben und Bedingungen aus Mods nutzen
level-too-many-properties = ein Level darf höchstens { $count } verschiedene Eigenschaften nutzen
sentence-too-long = ein Satz darf höchstens { $count } Wörter haben
sentence-is-none = { $text } ist kein Satz; erwartet: einer wie "WALL IS STOP"
sentence-stray-word = in { $text } passt das Wort { $word } nicht in den Satz
moves-bad-letter = { $letter } an Stelle { $place } ist kein Zug; nimm u, r, d, l, w (warten), z (rückgängig) oder x (Neustart)

## What a mod defines

defined-twice-noun = dieses Nomen ist doppelt definiert; Groß- und Kleinschreibung zählt bei Namen nicht
defined-twice-property = diese Eigenschaft ist doppelt definiert; Groß- und Kleinschreibung zählt bei Namen nicht
defined-twice-verb = dieses Verb ist doppelt definiert; Groß- und Kleinschreibung zählt bei Namen nicht
defined-twice-condition = diese Bedingung ist doppelt definiert; Groß- und Kleinschreibung zählt bei Namen nicht
defined-twice-counter = dieser Zähler ist doppelt definiert; Groß- und Kleinschreibung zählt bei Namen nicht
defined-twice-setting = diese Einstellung ist doppelt definiert; Groß- und Kleinschreibung zählt bei Namen nicht
name-also-noun = dieser Name ist auch ein Nomen; kein Name kann beides sein
name-also-property = dieser Name ist auch eine Eigenschaft; kein Name kann beides sein
name-also-verb = dieser Name ist auch ein Verb; kein Name kann beides sein
mod-too-many-words = eine Mod darf höchstens { $count } Wörter haben
wanted-version-range = ein Versionsbereich wie "^1.0"
wanted-look = ein Emoji oder eine Tabelle mit `emoji` oder `image`
wanted-expressions = eine Tabelle wie { "{" } won = "😻" { "}" }
unused-beside-joins = das wird neben `joins` nicht genutzt
unused-beside-directions = das wird neben `directions` nicht genutzt
unused-without-joins = das wird ohne `joins` nicht genutzt
unused-without-frames = das wird ohne Einzelbilder nicht genutzt
unused-beside-advance = das wird neben diesem `advance` nicht genutzt
wanted-sheet = ein Bogen mit 4 × 4 Kacheln in einer Datei
tile-twice = diese Kachel ist doppelt angegeben
tile-unknown = unbekannte Kachel { $name }{ $guess }
wanted-picture = ein Emoji oder der Name einer .png- oder .svg-Datei
wanted-frames = ein Bild, eine Liste mit 1 bis { $count } Bildern oder eine Tabelle mit `strip` und `count`
wanted-emoji = ein Emoji wie "👻"
emoji-not-one = { $text } ist kein einzelnes Emoji, darum bekommt das Nomen eine beschriftete Kachel
emoji-is-file = { $text } ist kein einzelnes Emoji, darum bekommt das Nomen eine beschriftete Kachel; für ein Bild schreib { "{" } image = "..." { "}" }
wanted-colour = eine Farbe wie "#b8c0ff"
name-unknown = nichts heißt { $name }{ $guess }
setting-choices-and-max = eine Einstellung hat entweder `choices` oder ein `max`
setting-bad-number = erwartet: eine Zahl von { $least } bis { $most }, gefunden: { $found }
setting-bad-choice = erwartet: eins von { $choices }, gefunden: { $found }{ $guess }
asset-missing = es gibt keine Datei { $path }
asset-not-picture = erwartet: der Name einer .png- oder .svg-Datei, gefunden: { $found }
asset-not-sound = erwartet: der Name einer .wav-, .ogg-, .mp3- oder .flac-Datei, gefunden: { $found }
asset-not-music = erwartet: der Name einer .wav-, .ogg-, .mp3-, .flac- oder .tune-Datei, gefunden: { $found }
asset-too-large = { $path } überschreitet die Grenze von { $megabytes } MB
asset-fault-on-line = { $path }, Zeile { $line }: { $message }
wanted-sound = der Name einer Tondatei oder false für Stille
mod-too-many-sounds = eine Mod darf höchstens { $count } Klänge haben
tune-too-large = eine Melodie darf höchstens { $kilobytes } kB groß sein
tune-length = eine Melodie dauert 1 bis { $most } Sekunden, nicht { $seconds }
tune-too-many-notes = eine Melodie darf höchstens { $notes } Töne haben, im Schnitt { $at_once } zugleich
tune-bad-step = Schritt { $number } ist { $found }; erwartet: ein Ton von C1 bis B7, `-` oder `.`

## Manifests

mod-bad-id = erwartet: eine ID aus Kleinbuchstaben, Ziffern, _ und - wie "spooky", gefunden: { $found }
wanted-manifest = ein Manifest, das eine Tabelle wie { "{" } id = "spooky", version = "1.0.0" { "}" } zurückgibt
wanted-version = eine Version aus drei Zahlen in Anführungszeichen wie "1.0.0"
wanted-level = der Name einer Leveldatei oder eine Tabelle mit den Schlüsseln eines Levels
mod-too-many-settings = eine Mod darf höchstens { $count } Einstellungen haben
level-id-taken = ein anderes Level hat schon die ID { $id }
wanted-languages = eine Tabelle wie { "{" } de = "locales/de.ftl" { "}" }
mod-too-many-languages = eine Mod darf höchstens { $count } Sprachen haben
mod-id-taken = die ID `{ $id }` ist schon von { $file } belegt
mod-circle = diese Mods brauchen einander im Kreis: { $circle }
mod-lent-word = `{ $name }` stammt aus der Mod `{ $id }`; trag sie in `requires` ein
mod-needs-version = `{ $owner }` braucht die Mod `{ $id }` { $range }, aber sie hat Version { $version }
mod-needs-failed = `{ $owner }` braucht die Mod `{ $id }` { $range }, die sich nicht laden ließ
mod-needs-missing = `{ $owner }` braucht die Mod `{ $id }` { $range }, die fehlt oder nicht eingeschaltet ist

## Packs

pack-has-tests = Tests werden nur aus mod.lua gelesen
wanted-pack = eine Tabelle wie { "{" } ending = "You are home." { "}" }
pack-unknown-level = das Paket hat kein Level { $name }{ $guess }
pack-too-many-worlds = ein Paket darf höchstens { $count } Welten haben
pack-level-placed = { $name } ist ausgelassen oder hat schon seinen Platz
pack-notebook-clash = { $id } ist eine andere Regel in { $level }, das dasselbe Notizbuch nutzt; gib ihr eine eigene ID
find-mod-not-loaded = die Mod { $id } ist nicht geladen; schalte sie ein oder gib sie mit --mods an
find-no-level = es gibt weder diese Datei noch dieses Level{ $guess }

## Levels

wanted-nouns = eine Liste von Nomen
wanted-name = ein Name
wanted-help = eine Tabelle wie { "{" } shiny = "Draws magpies." { "}" }
level-too-many-hints = ein Level darf höchstens { $count } Tipps haben
level-help-not-inert = { $name } steht nicht unter `inert`{ $guess }
level-too-much-decor = höchstens { $count } Nomen können Deko sein
legend-bad-entry = ein Eintrag der Legende besteht aus einem Kürzel und einem Feld, etwa "#" = "wall"
legend-unused = der Plan nutzt dieses Kürzel nicht
level-map-wider = die Breite des Plans ist { $actual } und damit größer als { $stated }
level-map-higher = die Höhe des Plans ist { $actual } und damit größer als { $stated }
level-no-board = das Level hat kein Brett: gib ihm `map` oder `objects` oder `width` und `height`
object-id-taken = ein anderes Objekt hat schon die ID { $id }
cell-off-board = { $cell } liegt außerhalb des Bretts, das { $width } × { $height } misst
object-bad-kind = erwartet: kind = "word" mit `text` oder kind = "object" mit `noun`
board-spreadsheet = das sieht nach Zellen aus einer Tabellenkalkulation aus, aber Format 1 überspringt leere Zellen; schreib in jede einen Punkt
board-too-large = der Plan misst { $width } × { $height }; die Grenze ist { $side } × { $side }
board-nameless-part = { $token } hat einen Teil ohne Namen; einen Stapel schreibt man `rock+ROCK`
board-several-cells = { $token } sieht nach mehreren Feldern aus; setze ein Leerzeichen dazwischen
board-mixed-case = { $name } mischt Groß- und Kleinbuchstaben; schreib `{ $object }` für das Objekt oder `{ $word }` für das Wort
gate-bad-count = ein Tor zählt eins von wins, wins_here, bonuses und maps, etwa { "{" } wins = 3 { "}" }
wanted-intended = eine Tabelle wie { "{" } forms = ["ROCK IS WIN"] { "}" }
intended-too-many-sentences = `intended` darf höchstens { $count } Sätze haben
intended-absent-word = das Level hat kein Wort { $word }, darum kann { $sentence } nie dastehen
intended-too-many-rules = die Sätze von `intended` dürfen höchstens { $count } Regeln enthalten
decor-not-noun = { $name } kann keine Deko sein; das kann nur ein gewöhnliches Nomen
decor-in-rules = die Regeln des Levels sprechen von { $name }, aber diese Objekte sind nur Deko
letters-too-many-words = die Buchstaben können zu viele Wörter bilden: { $cause }; nenne weniger in `spellable`
level-lent-word = `{ $name }` stammt aus der Mod `{ $id }`; trag `{ $id } = "^{ $version }"` in `requires` ein
level-starts-past-limit = das Level überschreitet schon zu Beginn eine Grenze: { $cause }
level-respawn-needs-you = ein Level mit respawn braucht zu Beginn etwas, das DU ist
level-bad-size = ein Brett misst 1 × 1 bis { $side } × { $side }
level-too-many-entities = das Level hat mehr als { $count } Dinge
object-off-board = das liegt außerhalb des Bretts
level-needs-bad-range = das Level braucht die Mod `{ $id }` { $range }, aber das ist kein Versionsbereich; schreib einen wie "^1.0"
level-needs-version = das Level braucht die Mod `{ $id }` { $range }, aber sie hat Version { $version }
level-needs-missing = das Level braucht die Mod `{ $id }` { $range }, die fehlt, nicht eingeschaltet ist oder sich nicht laden ließ

## What the generator is asked for

recipe-out-of-range = { $what } muss zwischen 1 und { $most } liegen, nicht bei { $value }
recipe-version = die Version
recipe-world = die Welt
recipe-difficulty = die Schwierigkeit
recipe-rules = die Zahl der geheimen Regeln
recipe-words-with-rules = ein Worträtsel hat keine geheimen Regeln; lass ihre Zahl weg

## Reactions

reactions-too-many = es gibt { $count } Reaktionen; die Grenze ist { $most }
trigger-takes-no-key = der Auslöser `{ $trigger }` nimmt kein `{ $key }`
reaction-object-in-property = lass `object` weg: in einer Eigenschaft ist es alles, was diese Eigenschaft hat
effect-takes-no-key = der Effekt `{ $effect }` nimmt kein `{ $key }`
wanted-destination = ein Feld wie [3, 0] oder ein Nomen
wanted-selector = ein Nomen, eine Eigenschaft oder eine Tabelle mit `is`, `not` und `at`
level-too-many-reactions = ein Level darf höchstens { $count } Reaktionen haben, die seiner Eigenschaften mitgezählt
reaction-id-taken = eine andere Regel hat schon die ID { $id }
trigger-needs-object = der Auslöser `{ $trigger }` braucht `object` in seiner Bedingung
trigger-needs-key = der Auslöser `{ $trigger }` braucht `{ $key }` in seiner Bedingung
trigger-while-needs-mark = `while` kann nur eine Markierung halten (grant, revoke, lock oder hide_exit), und `{ $effect }` ist keine
trigger-bad-direction = erwartet: up, right, down, left oder backwards
reaction-unknown-id = keine Regel hat die ID { $id }{ $guess }
reaction-in-property = in `{ $name }`: { $message }
effect-needs-target = der Effekt `{ $effect }` braucht hier ein `target`
effect-needs-key = der Effekt `{ $effect }` braucht `{ $key }` in seinen `params`
effect-needs-destination = der Effekt `{ $effect }` braucht in seinen `params` entweder `to` oder `dx` und `dy`
selector-no-self = hier gibt es kein `self`; das ist das Ding, das zum `object` der Bedingung passt
selector-at-without-self = `at` blickt von `self` aus, aber hier gibt es kein `self`; das ist das Ding, das zum `object` der Bedingung passt
selector-no-other = hier gibt es kein `other`; nur eine Berührung hat eins
selector-bad-word = erwartet: ein Nomen oder eine Eigenschaft, gefunden: { $name }
object-unknown-id = kein Objekt hat die ID { $id }{ $guess }

## Patterns

pattern-fault = { $kind } in Spalte { $column } des Musters: { $message }
pattern-fault-on-line = { $kind } in Zeile { $line }, Spalte { $column } des Musters: { $message }
pattern-too-long = ein Durchlauf darf höchstens { $count } Bytes lang sein
pattern-bad-symbol = { $found } bedeutet hier nichts
pattern-look-alike = { $found } bedeutet hier nichts; schreib `{ $meant }`
found-end = das Ende
wanted-after-boxes = `->`, `if` oder eine weitere Box
wanted-after-tests = `->` oder `and`
wanted-rule-end = `;` oder das Ende
wanted-box = eine Box wie `[self | rock]`
wanted-cell-end = `+`, `&`, `|`, `/` oder `]`
wanted-facing = eins von `>`, `<`, `^`, `!` und `*` oder eine Richtung
wanted-quote = ein schließendes `'`
wanted-comparison = eins von `<`, `<=`, `==`, `!=`, `>=` und `>`
wanted-number = eine Zahl, ein Zähler oder `count(...)`
wanted-effect = `;`, `win`, `cancel` oder eine Änderung wie `keys += 1`
level-too-many-counters = ein Level darf höchstens { $count } Zähler haben
level-too-many-patterns = ein Level darf höchstens { $count } Musterregeln haben
pattern-repeat = nur ein Durchlauf von `start`, `act` oder `late` darf sich wiederholen
pattern-box-too-large = eine Box misst höchstens { $side } × { $side } Felder
pattern-ragged-box = die erste Zeile dieser Box hat { $width } Felder, diese aber { $count }
pattern-only-edges = eine Box braucht ein Feld, das auf dem Brett liegt
pattern-bad-gap = eine Box darf eine Lücke haben, zwischen zwei Feldern ihrer einzigen Zeile
pattern-too-many-boxes = eine Regel darf höchstens { $count } Boxen haben
pattern-too-many-things = eine Regel darf höchstens { $count } Dinge binden
pattern-no-input = hier gibt es keine Eingabe
pattern-needs-arrow = eine Regel von `{ $moment }` braucht links ein Ding mit Pfeil, etwa `> self`
pattern-one-arrow = eine Regel von `step` hat links nur einen Pfeil
pattern-chance-in-condition = eine Bedingung überlässt nichts dem Zufall
pattern-chance-in-step = eine Regel von `step` überlässt nichts dem Zufall
pattern-and-unbound = `&` braucht davor ein gebundenes Ding; schreib `+`
pattern-only-right = `new`, `halt` und ein doppelter Pfeil dürfen nur rechts stehen
pattern-no-moves = bei `{ $moment }` ist nichts in Bewegung, darum haben diese Regeln links keinen Pfeil
pattern-arrow-in-condition = eine Bedingung hat keine Pfeile
pattern-by-needs-arrow = `by` braucht einen Pfeil vor dem Namen
pattern-stray-no = `no` darf nur in oder vor einer Box stehen
pattern-same-unbound = `same` braucht ein `self` oder ein X zum Vergleichen
pattern-unbound = die linke Seite bindet { $name } nicht{ $guess }
pattern-unbound-new = die linke Seite bindet { $name } nicht; `new` erzeugt eins
pattern-unknown-counter = kein Zähler heißt { $name }{ $guess }
pattern-self-in-verb = ein Verb oder eine Bedingung hat kein `self`; schreib X
pattern-no-self = nur die Regeln eines Nomens oder einer Eigenschaft haben ein `self`
pattern-no-x = nur ein Verb oder eine Bedingung hat ein X
pattern-no-y = nur ein Verb oder eine Bedingung mit `takes` hat ein Y
pattern-empty = EMPTY ist kein Ding; ein Feld, auf dem nichts ist, heißt `no any`
pattern-not-thing = { $word } ist weder Nomen noch Eigenschaft; seine Kachel heißt `'{ $text }'`
pattern-box-count = die Zahl der Boxen ist links { $left }, rechts aber { $right }
pattern-partnered = jedes { $name } auf der linken Seite hat schon seinen Partner; `new` erzeugt ein weiteres
pattern-box-shape = diese Box muss { $width } breit und { $height } hoch sein, wie auf der linken Seite
pattern-gaps-differ = `...` und `edge` müssen auf beiden Seiten an denselben Stellen stehen
pattern-only-left = `by` darf nur links stehen
pattern-gap-filling = eine Lücke lässt sich nur mit `new`-Dingen füllen
pattern-no-on-right = `no` bewirkt rechts nichts; um ein Ding zu zerstören, binde es und lass es weg
pattern-bad-new = `new` braucht ein Nomen, ein Wort in Anführungszeichen oder den Namen eines Dings, das die linke Seite bindet
pattern-bad-is = rechts nimmt `is` ein Nomen oder beliebige Eigenschaften, und `not` nimmt Eigenschaften
pattern-win-at-start = bei `start` gibt es keine Runde zu gewinnen oder abzubrechen
pattern-step-cannot-destroy = eine Regel von `step` kann nur anhalten, eine Blickrichtung setzen oder ihren Pfeil weitergeben, aber kein Ding zerstören; wiederhole dieses auf der rechten Seite
pattern-step-cannot-act = eine Regel von `step` kann nur anhalten, eine Blickrichtung setzen oder ihren Pfeil weitergeben, aber nicht das hier
pattern-step-cannot-turn = eine Regel von `step` kann nur anhalten, eine Blickrichtung setzen oder ihren Pfeil weitergeben, aber keinen anderen Pfeil vergeben als den auf ihrer linken Seite
pattern-step-cannot-make = eine Regel von `step` kann nur anhalten, eine Blickrichtung setzen oder ihren Pfeil weitergeben, aber kein Ding erzeugen

## Faults in the tests of a mod

mod-too-many-tests = eine Mod darf höchstens { $count } Tests haben
wanted-test = der Name einer Testdatei oder eine Tabelle mit den Schlüsseln eines Tests
test-expects-nothing = dieser Test erwartet nichts; gib ihm `expect`, mit einem Plan oder einem Ergebnis wie "won"
test-key-beside-level = ein Test mit `level` übernimmt das aus diesem Level
test-too-many-moves = ein Test darf höchstens { $count } Züge haben
test-no-board = dieser Test hat kein Brett; gib ihm `map` oder ein Level der Mod als `level`
suggestion-given = ; Regeln, die von Anfang an gelten, heißen `given`
test-unknown-level = die Mod hat kein Level { $name }{ $guess }
test-open-map = dieser Test erwartet nichts, da jedes Feld dieses Plans alles enthalten darf
test-unknown-setting = die Mod { $id } hat keine Einstellung { $name }{ $guess }
test-no-outcome = { $name } ist kein Ergebnis wie won, lost, blocked oder playing
test-misspelled-outcome = { $name } ist kein Ergebnis{ $guess }
wanted-expectation = ein Plan, ein Ergebnis wie "won" oder eine Tabelle mit solchen Dingen
test-empty-map = dieser Plan hat keine Felder; ein leeres Feld ist ein Punkt
test-no-counter = es gibt keinen Zähler { $name }; kein Muster, das in diesem Test läuft, nennt ihn
test-misspelled-counter = es gibt keinen Zähler { $name }{ $guess }

## How a test of a mod went

test-outcome = Ergebnis: erwartet { $wanted }, gefunden { $found }
test-outcome-forbidden = Ergebnis: erwartet alles außer { $outcome }, gefunden { $outcome }
test-outcome-unexpected = Ergebnis: gefunden { $found }, was der Test nicht erwartet
test-figure = { $name }: erwartet { $wanted }, gefunden { $found }
test-figure-none = nichts
test-counter = Zähler { $name }: erwartet { $wanted }, gefunden { $found }
test-rule-missing = Regeln: { $rule } sollte gelten, aber diese Regel gibt es nicht
test-rule-overruled = Regeln: { $rule } sollte gelten, ist aber außer Kraft
test-rule-holds = Regeln: { $rule } sollte nicht gelten, gilt aber
test-size = der erwartete Plan misst { $wanted_width } × { $wanted_height }, das Brett aber { $width } × { $height }
test-cell = Feld { $cell }: erwartet { $wanted }, gefunden { $found }
test-cell-empty = nichts
test-cells-differ = insgesamt weichen { $count } Felder ab
test-already-won = das Level war vor Zug { $number } gewonnen
test-already-ended = das Level war vor Zug { $number } zu Ende
test-too-complex = Zug { $number } wurde als zu komplex abgelehnt: { $limit }
test-blocked = Zug { $number } wurde blockiert
test-fails = der Test „{ $name }“ schlägt fehl: { $cause }
test-at-start = zu Beginn
test-after-move = nach dem Zug { $moves }
test-after-moves = nach den Zügen { $moves }
test-after-many = nach { $count } Zügen
test-note = Hinweis: { $note }
test-board-expected = erwartet
test-board-actual = erhalten
test-board-part = Das ist ein Teil des Bretts, das { $width } × { $height } misst.

## Replays and result codes

replay-bad-setting = erwartet: ein Schlüssel der Form MOD:NAME
replay-not-json = das ist kein Replay: ein Replay ist JSON und beginnt mit `{ "{" }`
replay-too-long = die Grenze liegt bei { $count } Eingaben
replay-level-changed = das Level hat sich seit der Aufnahme geändert{ $mods }
replay-mod-changed = ; die Mod `{ $id }` war { $then } und ist jetzt { $now }
replay-altered = die Eingaben ergeben nicht die aufgenommenen Runden; das Replay wurde verändert oder beschädigt
code-damaged = dieser Ergebniscode ist unvollständig oder vertippt; erwartet: miau1:LEVEL:MOVES:CHECK
code-no-win = diese Züge gewinnen nicht
code-altered = die Züge ergeben nicht die Runden, aus denen der Code entstand; er wurde verändert oder vertippt

## Links

link-damaged = dieser Link ist unvollständig oder beschädigt; lass ihn dir noch einmal geben und kopiere ihn ganz
link-too-large = das ist zu groß für einen Link, der höchstens { $characters } Zeichen hat und entpackt höchstens { $megabytes } MB groß ist; exportiere es als Datei
link-is-none = das ist kein Link zu einem Level
link-too-new = dieser Link braucht eine neuere Version von MIAU
link-too-long = dieser Link überschreitet die Grenze von { $count } Zeichen
link-unpacks-too-large = dieser Link überschreitet entpackt die Grenze von { $megabytes } MB
link-replaces-core = ein Link kann den Kern nicht ersetzen
link-empty = dieser Link enthält kein Level
link-has-sound = ein Link kann keinen Klang wie { $path } enthalten
link-world = Das verlinkte Level

## Importing a level set of Keke

keke-bad-size = das Brett misst { $width } × { $height }; erwartet: 1 × 1 bis { $side } × { $side }
keke-bad-symbol = Feld { $cell }: { $symbol } ist kein Keke-Symbol

## Importing a pack of Baba Is You

biy-unknown-tile = Ebene { $layer } hat die unbekannte Kachel { $code }
biy-settings-missing = { $stem }.ld fehlt; sie gehört neben diese Datei und benennt deren Kacheln
biy-no-general = es gibt keinen Abschnitt `[general]`; die Datei ist unvollständig oder gehört zu keinem Level
biy-too-many-levels = das Paket hat mehr als { $count } Level
biy-too-many-things = das Paket hat mehr als { $count } Dinge auf seinen Brettern
biy-unclosed-section = dem Namen eines Abschnitts fehlt `]`; vielleicht ist die Datei unvollständig
biy-bad-number = erwartet: eine ganze Zahl, gefunden: { $found }
biy-bad-signature = das ist keine Leveldatei von Baba Is You; eine solche beginnt mit `ACHTUNG!`
biy-in-header = Byte { $offset }, im Kopf: { $cause }
biy-in-layer = Byte { $offset }, in Ebene { $layer }: { $cause }
biy-layer-count = erwartet: 1 bis { $most } Ebenen, gefunden: { $count }
biy-bad-size = die Größe ist { $width } × { $height }; mit seinem Rahmen misst ein Brett { $least } × { $least } bis { $most } × { $most }
biy-sizes-differ = die Größe ist { $width } × { $height } und damit anders als die von Ebene 1
biy-part-count = erwartet: 1 oder 2 Teile, gefunden: { $parts }
biy-tile-count = erwartet: { $wanted } Kacheln, gefunden: { $found }
biy-cut-short = die Datei bricht nach { $count } Bytes ab
biy-bad-tag = erwartet: `{ $tag }`, gefunden: `{ $found }`
biy-data-damaged = { $what } sind beschädigt: { $cause }
biy-data-too-large = { $what } sind entpackt größer als { $count } Bytes
biy-tiles = die Kacheln
biy-facings = die Blickrichtungen
biy-picture-left-out = dieses Bild wird ausgelassen: { $cause }
biy-palette-size = eine Palette misst { $columns } × { $rows }, diese aber { $width } × { $height }
biy-too-many-pixels = die Bilder des Pakets haben mehr als { $millions } Millionen Pixel
biy-bad-png = es ist kein lesbares PNG: { $cause }
biy-picture-size = es misst { $width } × { $height }; die Grenze ist { $side } × { $side }

## What became of an imported pack

biy-summary =
    { $playing } von { $all ->
        [one] 1 Level
       *[other] { $all } Leveln
    } { $playing ->
        [one] ist
       *[other] sind
    } spielbar.
biy-scripts = Das Paket nutzt Lua-Skripte ({ $scripts }). MIAU führt sie nie aus, darum kann sich jedes Level hier anders spielen.
biy-scripts-absent = sie lagen nicht bei
biy-more-scripts = { $named } und { $count } weitere
biy-heading-made-up = Diese Level sind spielbar, mit erfundenen Eigenschaften, die nichts bewirken:
biy-heading-unsupported = Diese Level sind nicht spielbar und liegen in unsupported/:
biy-heading-unreadable = Diese Dateien lassen sich nicht lesen:
biy-does-not-load = { $level } lädt nicht: { $cause }
biy-needs-script =
    { $level } braucht ein Skript für { $count ->
        [one] das Wort
       *[other] die Wörter
    } { $words }
biy-needs-words =
    { $level } braucht { $count ->
        [one] das Wort
       *[other] die Wörter
    } { $words }
biy-has-words =
    { $level } hat { $count ->
        [one] das Wort
       *[other] die Wörter
    } { $words }
biy-maps =
    { $count ->
        [one] Die Level findet man auf der Karte des Pakets, die in maps/ liegt.
       *[other] Die Level findet man auf den { $count } Karten des Pakets, die in maps/ liegen.
    }
