### Errors and warnings about files. They follow "error:" or "warning:", and have no full stop. Files keep their English, so
### keys, values and examples stay as they are, whether they stand in backticks, in quotes or in a list of what may be written.
### A wanted- message says what a value should have been, and follows "expected".

## The parts of a problem
## One is shown as `file:line:column: severity: place: message`.

severity-error = error
severity-warning = warning
problem-in-cell = cell { $cell }: { $message }

## Suggestions
## A message's $guess is one of these, or nothing. It ends the message, and brings its own punctuation.

suggestion-name = ; did you mean `{ $name }`?
suggestion-invisible = ; it has an invisible character in it (U+{ $code }): delete that

## Keys and values

# $wanted is any wanted- message. $found is the value as it was written, or a found- message.
value-expected = expected { $wanted }, found { $found }
found-nothing = nothing, or a function
found-list = a list
found-table = a table
value-ignored = this is ignored; expected { $wanted }
wanted-text = text
wanted-whole-number = a whole number from { $least } to { $most }
wanted-flag = true or false
wanted-one-of = one of { $names }
wanted-table = a table
value-unknown = { $value } is not known{ $guess }
key-alias = `{ $alias }` is another name for `{ $key }`; keep one of them
key-missing = the key `{ $key }` is missing
format-too-new = format { $format } needs a newer version of MIAU
# $header is a line of TOML, such as [legend].
key-below-section = `{ $key }` stands below { $header }, so it counts as part of that; move it above the first such line
key-perhaps-below-section = { $message }; if this is the level's `{ $key }`, move it above the line { $header }
key-unknown = unknown key { $key }{ $guess }

## The text of a file

file-too-large = the file is over the limit of { $megabytes } MB
file-not-utf8 = this is not UTF-8 text; save the file with the UTF-8 encoding
# In these, $message comes from the parser of TOML, JSON or Lua, and is in English.
syntax-empty = { $message }; the file is empty
syntax-fence = { $message }; this line is a Markdown fence: delete it, and the closing one
syntax-comment = { $message }; this kind of file takes no `//` comment
syntax-quotes = { $message }; this line has curly quotes: write straight ones (")
syntax-space = { $message }; this line has a no-break or wide space: write a plain one
syntax-invisible = { $message }; this line has an invisible character: delete it
syntax-no-value = expected `key = value`; if this line is a title or a remark, begin it with #
file-nested = tables and lists are nested more than { $count } deep
number-too-large = this number is too large
file-too-many-tables = the file has more than { $tables } tables and lists, or { $parts } parts in all
file-too-many-keys = the file has more than { $count } keys and listed values, besides its objects
file-too-many-values = the file has more than { $count } values
file-unreadable = it cannot be read

## Names

name-length = expected a name of 1 to { $count } characters
name-character = a name cannot hold { $character }; use letters, digits, _ and -
name-built-in = { $word } is a built-in word; choose another name
name-reserved = `{ $name }` is reserved for selectors; choose another name
name-unknown-word = unknown word { $name }{ $guess }
name-unknown-noun = unknown noun { $name }{ $guess }
name-of-later-format = { $word } is a word of format { $format }; write `format = { $format }` at the top of the level to use it
name-not-noun = expected a noun, found the word { $word }
name-not-property = expected a property such as `push`, found { $name }
name-has-no-object = { $word } is a word, and has no object
level-too-many-nouns = a level may use at most { $count } nouns
level-too-many-operators = a level may use at most { $count } verbs and conditions from mods
level-too-many-properties = a level may use at most { $count } different properties
sentence-too-long = a sentence may have at most { $count } words
sentence-is-none = { $text } is no sentence; expected one such as "WALL IS STOP"
sentence-stray-word = in { $text }, the word { $word } does not fit the sentence
moves-bad-letter = { $letter } at place { $place } is no move; use u, r, d, l, w (wait), z (undo) or x (reset)

## What a mod defines

defined-twice-noun = this noun is defined twice; names are the same in any letter case
defined-twice-property = this property is defined twice; names are the same in any letter case
defined-twice-verb = this verb is defined twice; names are the same in any letter case
defined-twice-condition = this condition is defined twice; names are the same in any letter case
defined-twice-counter = this counter is defined twice; names are the same in any letter case
defined-twice-setting = this setting is defined twice; names are the same in any letter case
name-also-noun = this name is also a noun; no name can be both
name-also-property = this name is also a property; no name can be both
name-also-verb = this name is also a verb; no name can be both
mod-too-many-words = a mod may have at most { $count } words
wanted-version-range = a version range such as "^1.0"
wanted-look = an emoji, or a table with `emoji` or `image`
wanted-expressions = a table such as {"{"} won = "😻" {"}"}
unused-beside-joins = this is not used beside `joins`
unused-beside-directions = this is not used beside `directions`
unused-without-joins = this is not used without `joins`
unused-without-frames = this is not used without frames
unused-beside-advance = this is not used beside this `advance`
wanted-sheet = a sheet of 4 by 4 tiles in a file
tile-twice = this tile is given twice
tile-unknown = unknown tile { $name }{ $guess }
wanted-picture = an emoji, or the name of a .png or .svg file
wanted-frames = a picture, a list of 1 to { $count } pictures, or a table with `strip` and `count`
wanted-emoji = an emoji such as "👻"
emoji-not-one = { $text } is not one emoji, so the noun gets a lettered tile
emoji-is-file = { $text } is not one emoji, so the noun gets a lettered tile; for a picture write {"{"} image = "..." {"}"}
wanted-colour = a colour such as "#b8c0ff"
name-unknown = nothing is called { $name }{ $guess }
setting-choices-and-max = a setting has either `choices` or a `max`
setting-bad-number = expected a number from { $least } to { $most }, found { $found }
setting-bad-choice = expected one of { $choices }, found { $found }{ $guess }
asset-missing = there is no file { $path }
asset-not-picture = expected the name of a .png or .svg file, found { $found }
asset-not-sound = expected the name of a .wav, .ogg, .mp3 or .flac file, found { $found }
asset-not-music = expected the name of a .wav, .ogg, .mp3, .flac or .tune file, found { $found }
asset-too-large = { $path } is over the limit of { $megabytes } MB
asset-fault-on-line = { $path }, line { $line }: { $message }
wanted-sound = the name of a sound file, or false for silence
mod-too-many-sounds = a mod may have at most { $count } sounds
tune-too-large = a tune may have at most { $kilobytes } kB
tune-length = a tune lasts from 1 to { $most } seconds, not { $seconds }
tune-too-many-notes = a tune may have at most { $notes } notes, and on average { $at_once } at once
tune-bad-step = step { $number } is { $found }; expected a note from C1 to B7, `-` or `.`

## Manifests

mod-bad-id = expected an id of small letters, digits, _ and -, such as "spooky", found { $found }
wanted-manifest = the manifest to return a table such as {"{"} id = "spooky", version = "1.0.0" {"}"}
wanted-version = a version of three numbers in quotes, such as "1.0.0"
wanted-level = a level file's name, or a table with a level's keys
mod-too-many-settings = a mod may have at most { $count } settings
level-id-taken = another level already has the id { $id }
wanted-languages = a table such as {"{"} de = "locales/de.ftl" {"}"}
mod-too-many-languages = a mod may have at most { $count } languages
mod-id-taken = the id `{ $id }` is already taken by { $file }
mod-circle = these mods require each other in a circle: { $circle }
mod-lent-word = `{ $name }` comes from the mod `{ $id }`; add that to `requires`
# $range is a range of versions, such as ^1.0.
mod-needs-version = `{ $owner }` needs the mod `{ $id }` { $range }, but its version is { $version }
mod-needs-failed = `{ $owner }` needs the mod `{ $id }` { $range }, which failed to load
mod-needs-missing = `{ $owner }` needs the mod `{ $id }` { $range }, which is missing or not enabled

## Packs

pack-has-tests = tests are read only from mod.lua
wanted-pack = a table such as {"{"} ending = "You are home." {"}"}
pack-unknown-level = the pack has no level { $name }{ $guess }
pack-too-many-worlds = a pack may have at most { $count } worlds
pack-level-placed = { $name } is left out, or has its place already
pack-notebook-clash = { $id } is another rule in { $level }, which shares this notebook; give it an id of its own
find-mod-not-loaded = the mod { $id } is not loaded; enable it, or name it with --mods
find-no-level = there is no such file or level{ $guess }

## Levels

wanted-nouns = a list of nouns
wanted-name = a name
wanted-help = a table such as {"{"} shiny = "Draws magpies." {"}"}
level-too-many-hints = a level may have at most { $count } hints
level-help-not-inert = { $name } is not listed under `inert`{ $guess }
level-too-much-decor = at most { $count } nouns can be decoration
legend-bad-entry = a legend entry is a short name and one cell, such as "#" = "wall"
legend-unused = the map does not use this short name
level-map-wider = the map's width is { $actual }, which is more than { $stated }
level-map-higher = the map's height is { $actual }, which is more than { $stated }
level-no-board = the level has no board: give it a `map`, or `objects`, or a `width` and a `height`
object-id-taken = another object already has the id { $id }
cell-off-board = { $cell } is off the board, which is { $width } by { $height }
object-bad-kind = expected kind = "word" with a `text`, or kind = "object" with a `noun`
board-spreadsheet = this looks like cells from a spreadsheet, but format 1 skips empty cells; write a dot in each of them
board-too-large = the map is { $width } by { $height }; the limit is { $side } by { $side }
board-nameless-part = { $token } has a part with no name; a stack is written `rock+ROCK`
board-several-cells = { $token } looks like several cells; put a space between them
board-mixed-case = { $name } is in mixed case; write `{ $object }` for the object or `{ $word }` for the word
gate-bad-count = a gate counts one of wins, wins_here, bonuses and maps, such as {"{"} wins = 3 {"}"}
wanted-intended = a table such as {"{"} forms = ["ROCK IS WIN"] {"}"}
intended-too-many-sentences = `intended` may have at most { $count } sentences
intended-absent-word = the level has no word { $word }, so { $sentence } can never stand
intended-too-many-rules = the sentences of `intended` may hold at most { $count } rules
decor-not-noun = { $name } cannot be decoration; only an ordinary noun can
decor-in-rules = the level's rules speak of { $name }, but its objects are only decoration
letters-too-many-words = the letters can spell too many words: { $cause }; list fewer in `spellable`
level-lent-word = `{ $name }` comes from the mod `{ $id }`; add `{ $id } = "^{ $version }"` to `requires`
# $cause is a limit- message of rules.ftl.
level-starts-past-limit = the level starts past a limit: { $cause }
level-respawn-needs-you = a level with respawn needs something that is YOU at its start
level-bad-size = a board is from 1 by 1 to { $side } by { $side }
level-too-many-entities = the level has more than { $count } entities
object-off-board = this is off the board
level-needs-bad-range = the level needs the mod `{ $id }` { $range }, which is no version range; write one such as "^1.0"
level-needs-version = the level needs the mod `{ $id }` { $range }, but its version is { $version }
level-needs-missing = the level needs the mod `{ $id }` { $range }, which is missing, not enabled or failed to load

## What the generator is asked for

# $what is one of the four that follow.
recipe-out-of-range = { $what } must be from 1 to { $most }, not { $value }
recipe-version = the version
recipe-world = the world
recipe-difficulty = the difficulty
recipe-rules = the number of hidden rules
recipe-words-with-rules = a word puzzle has no hidden rules; leave their number out

## Reactions
## A trigger, an effect and a key are named as files spell them.

reactions-too-many = there are { $count } reactions; the limit is { $most }
trigger-takes-no-key = the trigger `{ $trigger }` takes no `{ $key }`
reaction-object-in-property = leave `object` out: in a property it is whatever has that property
effect-takes-no-key = the effect `{ $effect }` takes no `{ $key }`
wanted-destination = a cell such as [3, 0], or a noun
wanted-selector = a noun, a property, or a table with `is`, `not` and `at`
level-too-many-reactions = a level may have at most { $count } reactions, with those of its properties
reaction-id-taken = another rule already has the id { $id }
trigger-needs-object = the trigger `{ $trigger }` needs an `object` in its condition
trigger-needs-key = the trigger `{ $trigger }` needs a `{ $key }` in its condition
trigger-while-needs-mark = `while` can only hold a mark (grant, revoke, lock or hide_exit), and `{ $effect }` is none
trigger-bad-direction = expected up, right, down, left or backwards
reaction-unknown-id = no rule has the id { $id }{ $guess }
# $message is the one above.
reaction-in-property = in `{ $name }`, { $message }
effect-needs-target = the effect `{ $effect }` needs a `target` here
effect-needs-key = the effect `{ $effect }` needs `{ $key }` in its `params`
effect-needs-destination = the effect `{ $effect }` needs either `to`, or `dx` and `dy`, in its `params`
selector-no-self = there is no `self` here; it is the entity that matches the condition's `object`
selector-at-without-self = `at` looks from `self`, but there is no `self` here; it is the entity that matches the condition's `object`
selector-no-other = there is no `other` here; only a touch has one
selector-bad-word = expected a noun or a property, found { $name }
object-unknown-id = no object has the id { $id }{ $guess }

## Patterns
## A pattern is a rule such as `[> self | rock] -> [> self | > rock]`. Each pair of brackets is a box, and a pass is a group of rules.

# $kind is a code that the manual lists, such as unknown_name, and $message is any of those below.
pattern-fault = { $kind } at column { $column } of the pattern: { $message }
pattern-fault-on-line = { $kind } at line { $line }, column { $column } of the pattern: { $message }
pattern-too-long = a pass may be at most { $count } bytes long
pattern-bad-symbol = { $found } means nothing here
pattern-look-alike = { $found } means nothing here; write `{ $meant }`
found-end = the end
wanted-after-boxes = `->`, `if` or another box
wanted-after-tests = `->` or `and`
wanted-rule-end = `;` or the end
wanted-box = a box such as `[self | rock]`
wanted-cell-end = `+`, `&`, `|`, `/` or `]`
wanted-facing = one of `>`, `<`, `^`, `!` and `*`, or a direction
wanted-quote = a closing `'`
wanted-comparison = one of `<`, `<=`, `==`, `!=`, `>=` and `>`
wanted-number = a number, a counter or `count(...)`
wanted-effect = `;`, `win`, `cancel` or a change such as `keys += 1`
level-too-many-counters = a level may have at most { $count } counters
level-too-many-patterns = a level may have at most { $count } pattern rules
pattern-repeat = only a pass of `start`, `act` or `late` may repeat
pattern-box-too-large = a box is at most { $side } by { $side } cells
pattern-ragged-box = the first row of this box has { $width } cells, and this one has { $count }
pattern-only-edges = a box needs a cell that is on the board
pattern-bad-gap = a box may have one gap, between two cells of its only row
pattern-too-many-boxes = a rule may have at most { $count } boxes
pattern-too-many-things = a rule may bind at most { $count } things
pattern-no-input = there is no input here
pattern-needs-arrow = a rule of `{ $moment }` needs a thing with an arrow on its left, such as `> self`
pattern-one-arrow = a rule of `step` has only one arrow on its left
pattern-chance-in-condition = a condition leaves nothing to chance
pattern-chance-in-step = a rule of `step` leaves nothing to chance
pattern-and-unbound = `&` needs a bound thing before it; write `+`
pattern-only-right = `new`, `halt` and a doubled arrow can only stand on the right
pattern-no-moves = nothing is on the move at `{ $moment }`, so its rules have no arrow on the left
pattern-arrow-in-condition = a condition has no arrows
pattern-by-needs-arrow = `by` needs an arrow before the name
pattern-stray-no = `no` can only stand in a box, or before one
pattern-same-unbound = `same` needs a `self` or an X to be the same as
pattern-unbound = the left side binds no { $name }{ $guess }
pattern-unbound-new = the left side binds no { $name }; `new` makes one
pattern-unknown-counter = no counter is called { $name }{ $guess }
pattern-self-in-verb = a verb or a condition has no `self`; write X
pattern-no-self = only a noun's or a property's rules have a `self`
pattern-no-x = only a verb or a condition has an X
pattern-no-y = only a verb, or a condition that `takes` something, has a Y
pattern-empty = EMPTY is no thing; a cell with nothing in it is `no any`
pattern-not-thing = { $word } is no noun or property; its tile is `'{ $text }'`
pattern-box-count = the left side has { $left } boxes, and the right side { $right }
pattern-partnered = each { $name } on the left has its partner already; `new` makes another
pattern-box-shape = this box must be { $width } wide and { $height } high, as it is on the left
pattern-gaps-differ = `...` and `edge` must stand in the same places on both sides
pattern-only-left = `by` can only stand on the left
pattern-gap-filling = a gap can only be filled with `new` things
pattern-no-on-right = `no` does nothing on the right; to destroy a thing, bind it and leave it out
pattern-bad-new = `new` needs a noun, a word in quotes, or the name of a thing that the left side binds
pattern-bad-is = on the right, `is` takes one noun or any properties, and `not` takes properties
pattern-win-at-start = at `start` there is no turn to win or to cancel
pattern-step-cannot-destroy = a rule of `step` can only halt, set a facing or pass its arrow on, and cannot destroy a thing; repeat this one on the right
pattern-step-cannot-act = a rule of `step` can only halt, set a facing or pass its arrow on, and cannot do this
pattern-step-cannot-turn = a rule of `step` can only halt, set a facing or pass its arrow on, and cannot give another arrow than the one on its left
pattern-step-cannot-make = a rule of `step` can only halt, set a facing or pass its arrow on, and cannot make a thing

## Faults in the tests of a mod
## An outcome, such as won or blocked, is named as a test spells it.

mod-too-many-tests = a mod may have at most { $count } tests
wanted-test = a test file's name, or a table with a test's keys
test-expects-nothing = this test expects nothing; give it `expect`, with a map or an outcome such as "won"
test-key-beside-level = a test that has a `level` takes this from that level
test-too-many-moves = a test may have at most { $count } moves
test-no-board = this test has no board; give it a `map`, or one of the mod's levels as `level`
# The $guess of key-unknown, for the key `rules`.
suggestion-given = ; rules that hold from the start are `given`
test-unknown-level = the mod has no level { $name }{ $guess }
test-open-map = this test expects nothing, as every cell of this map may hold anything
test-unknown-setting = the mod { $id } has no setting { $name }{ $guess }
test-no-outcome = { $name } is no outcome, such as won, lost, blocked or playing
test-misspelled-outcome = { $name } is no outcome{ $guess }
wanted-expectation = a map, an outcome such as "won", or a table of such things
test-empty-map = this map has no cells; an empty cell is a dot
test-no-counter = there is no counter { $name }; no pattern that runs in this test names it
test-misspelled-counter = there is no counter { $name }{ $guess }

## How a test of a mod went

test-outcome = outcome: expected { $wanted }, found { $found }
test-outcome-forbidden = outcome: expected anything but { $outcome }, found { $outcome }
test-outcome-unexpected = outcome: found { $found }, which the test does not expect
# $name is a key: deaths, bonus or clock. $found is a number, or the next message.
test-figure = { $name }: expected { $wanted }, found { $found }
test-figure-none = none
test-counter = counter { $name }: expected { $wanted }, found { $found }
test-rule-missing = rules: { $rule } should hold, but there is no such rule
test-rule-overruled = rules: { $rule } should hold, but it is overruled
test-rule-holds = rules: { $rule } should not hold, but it does
test-size = the expected map is { $wanted_width } by { $wanted_height }, but the board is { $width } by { $height }
test-cell = cell { $cell }: expected { $wanted }, found { $found }
# What is expected, or found, in an empty cell.
test-cell-empty = nothing
test-cells-differ = { $count } cells differ in all
test-already-won = the level was won before move { $number }
test-already-ended = the level had ended before move { $number }
test-too-complex = move { $number } was refused as too complex: { $limit }
test-blocked = move { $number } was blocked
test-fails = the test "{ $name }" fails: { $cause }
test-at-start = at the start
test-after-move = after the move { $moves }
test-after-moves = after the moves { $moves }
test-after-many = after { $count } moves
test-note = note: { $note }
# The headings of two boards that stand side by side.
test-board-expected = expected
test-board-actual = actual
test-board-part = This is a part of the board, which is { $width } by { $height }.

## Replays and result codes

replay-bad-setting = expected a key of the form MOD:NAME
replay-not-json = this is no replay: a replay is JSON, and begins with `{"{"}`
replay-too-long = the limit is { $count } inputs
# $mods is the next message once for each mod that has changed, or nothing.
replay-level-changed = the level has changed since this was recorded{ $mods }
replay-mod-changed = ; the mod `{ $id }` was { $then } and is now { $now }
replay-altered = the inputs do not give the recorded turns; the replay was altered or damaged
code-damaged = this result code is cut short or mistyped; expected miau1:LEVEL:MOVES:CHECK
code-no-win = these moves do not win
code-altered = the moves do not give the turns that the code was made from; it was altered or mistyped

## Links

link-damaged = this link is cut short or damaged; ask for it again, and take care to copy all of it
link-too-large = this is too large for a link, which has at most { $characters } characters and unpacks to at most { $megabytes } MB; export it as a file
link-is-none = this is no link to a level
link-too-new = this link needs a newer version of MIAU
link-too-long = this link is over the limit of { $count } characters
link-unpacks-too-large = this link unpacks to more than the limit of { $megabytes } MB
link-replaces-core = a link cannot replace the core
link-empty = this link has no level in it
link-has-sound = a link cannot hold a sound such as { $path }
# The name of the world that holds the level of a link.
link-world = The linked level

## Importing a level set of Keke

keke-bad-size = the board is { $width } by { $height }; expected 1 by 1 to { $side } by { $side }
keke-bad-symbol = cell { $cell }: { $symbol } is no Keke symbol

## Importing a pack of Baba Is You

biy-unknown-tile = layer { $layer } has the unknown tile { $code }
biy-settings-missing = { $stem }.ld is missing; it belongs beside this file, and names its tiles
biy-no-general = there is no `[general]` section; the file is cut short, or is no level's
biy-too-many-levels = the pack has more than { $count } levels
biy-too-many-things = the pack has more than { $count } things on its boards
biy-unclosed-section = a section's name has no `]`; the file may be cut short
biy-bad-number = expected a whole number, found { $found }
biy-bad-signature = this is not a level file of Baba Is You, which begins with `ACHTUNG!`
# In these two, $cause is one of the nine that follow.
biy-in-header = byte { $offset }, in the header: { $cause }
biy-in-layer = byte { $offset }, in layer { $layer }: { $cause }
biy-layer-count = expected 1 to { $most } layers, found { $count }
biy-bad-size = the size is { $width } by { $height }; with its ring a board is from { $least } by { $least } to { $most } by { $most }
biy-sizes-differ = the size is { $width } by { $height }, which is not that of layer 1
biy-part-count = expected 1 or 2 parts, found { $parts }
biy-tile-count = expected { $wanted } tiles, found { $found }
biy-cut-short = the file is cut short at { $count } bytes
biy-bad-tag = expected `{ $tag }`, found `{ $found }`
# In these two, $what is biy-tiles or biy-facings.
biy-data-damaged = { $what } are damaged: { $cause }
biy-data-too-large = { $what } unpack to more than { $count } bytes
biy-tiles = the tiles
biy-facings = the facings
# $cause is one of the four that follow, or says why the file cannot be read.
biy-picture-left-out = this picture is left out: { $cause }
biy-palette-size = a palette is { $columns } by { $rows }, and this is { $width } by { $height }
biy-too-many-pixels = the pack's pictures have more than { $millions } million pixels
biy-bad-png = it is not a readable PNG: { $cause }
biy-picture-size = it is { $width } by { $height }; the limit is { $side } by { $side }

## What became of an imported pack
## $level is a file and its level's name, and $words is a list of $count words.

biy-summary = { $playing } of { $all ->
    [one] 1 level
   *[other] { $all } levels
} { $playing ->
    [one] plays
   *[other] play
}.
# $scripts is a list of files, or one of the next two.
biy-scripts = The pack uses Lua scripts ({ $scripts }). MIAU never runs them, so any level may play differently here.
biy-scripts-absent = they did not come with it
biy-more-scripts = { $named } and { $count } more
biy-heading-made-up = These levels play, with made-up properties that do nothing:
biy-heading-unsupported = These levels do not play, and are kept in unsupported/:
biy-heading-unreadable = These files cannot be read:
biy-does-not-load = { $level } does not load: { $cause }
biy-needs-script = { $count ->
    [one] { $level } needs a script for the word { $words }
   *[other] { $level } needs a script for the words { $words }
}
biy-needs-words = { $count ->
    [one] { $level } needs the word { $words }
   *[other] { $level } needs the words { $words }
}
biy-has-words = { $count ->
    [one] { $level } has the word { $words }
   *[other] { $level } has the words { $words }
}
biy-maps = { $count ->
    [one] Players find the levels on the pack's map, which is in maps/.
   *[other] Players find the levels on the pack's { $count } maps, which are in maps/.
}
