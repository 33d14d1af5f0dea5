### The commands, and whatever else a browser never shows. Commands, options and keys of files stay as they are typed.

## What a mod adds, as a list, and how its tests went

contents-nouns = { $count ->
    [one] 1 noun
   *[other] { $count } nouns
}
contents-properties = { $count ->
    [one] 1 property
   *[other] { $count } properties
}
contents-verbs = { $count ->
    [one] 1 verb
   *[other] { $count } verbs
}
contents-conditions = { $count ->
    [one] 1 condition
   *[other] { $count } conditions
}
contents-colours = { $count ->
    [one] 1 colour
   *[other] { $count } colours
}
contents-sounds = { $count ->
    [one] 1 sound
   *[other] { $count } sounds
}
contents-tunes = { $count ->
    [one] 1 tune
   *[other] { $count } tunes
}
contents-settings = { $count ->
    [one] 1 setting
   *[other] { $count } settings
}
contents-maps = { $count ->
    [one] 1 map
   *[other] { $count } maps
}
contents-nothing = nothing
tally-no-tests = no tests
tally-all-pass = { $count ->
    [one] 1 test passes
   *[other] { $count } tests pass
}
tally-only-test-fails = 1 test fails
tally-some-fail = { $count ->
    [one] 1 of { $tests } tests fails
   *[other] { $count } of { $tests } tests fail
}

## The language

lang-unknown = --lang: there is no language { $tag }; the languages are { $tags }, and a mod can add more

## What all commands share
## $guess and $advice are empty, or a clause that begins with a semicolon, such as "; did you mean `rock`?".

set-refused = --set does not go with this command: { $reason }
# These four are its $reason.
set-refused-by-edit = the editor uses the defaults, which a stored solution is for
set-refused-by-replay = a replay has the settings that it was recorded with
set-refused-by-export = a site's players choose their own
set-refused-by-others = it is for play, run, solve, check and render
# These two begin the line about a level, a mod or a test. Keep them short.
cli-mark-ok = ok
cli-mark-failed = FAIL
cli-cannot-write = cannot write the output: { $reason }
# Their paths follow.
cli-several-mods = several mods are called { $name }; name one by its path:
# In place of the name of a file.
cli-the-link = the link
cli-file-in-link = { $file } in the link
cli-link-lacks-level = its pack has no level { $id }{ $guess }
cli-link-has-no-puzzle = it has no puzzle in it
cli-link-holds-pack = it holds a pack; name a level after it, as in LINK:{ $id }
cli-mods-expected = expected a .lua file, a .zip or a folder
cli-no-such-mod-path = there is no such file or folder, and no mod with this id in `miau mod list`
cli-mods-empty-folder = --mods: this folder has no mod.lua, and no mods in it
cli-folder-for-level = this is a folder; expected a level
cli-mod-skipped = the mod { $path } was skipped
set-expected = expected MOD:NAME=VALUE, such as weather:wind=on
set-no-settings = the mod has no setting { $name }; it has none
set-unknown = the mod has no setting { $name }; it has { $names }
set-mod-not-loaded = the mod { $id } is not loaded; enable it, or name it with --mods
set-mod-misspelt = the mod { $id } is not loaded{ $guess }

## The window on a desktop

desktop-cannot-save = Nothing can be saved: { $reason }. You can still play.
desktop-cannot-edit-mod = { $name } cannot be edited: that takes a mod which is a folder, and loads
desktop-mod-error = { $is_running ->
    [true] The mod { $id } has an error; its last good version is running
   *[false] The mod { $id } has an error; it is left out
}
desktop-no-data-folder = there is no data folder
drop-reading = Reading what was dropped…
drop-no-data-folder = there is no data folder to put it in
drop-failed = Nothing was added. { $problem }
# $summary is whole sentences. Levels is the screen of that name.
drop-imported = Imported { $name }. { $summary } Find it under Levels.
drop-see-account = { $file } tells what is missing.
desktop-not-progress = this is no file of progress, so it is left alone; choose another name
desktop-saved = Saved { $path }
# These three are folders in the editor's file dialog.
place-your-levels = Your levels
place-working-folder = Working folder
place-home = Home
# These three say why a test cannot be added to a mod's Lua.
test-list-not-plain = its `tests` is not written out as a list
test-list-syntax-error = it has a syntax error
test-list-no-table = the table that it returns is not written out

## The Mods screen

mods-page-title = Mods
mods-page-trust = A mod is a program. None runs until you switch it on, so switch on only those that you trust.
mods-page-no-mod = { $path } is no mod. A mod is a .lua file, a .zip, or a folder with mod.lua.
mods-page-no-file = There is no file or folder { $path }.
mods-page-console = Console
mods-page-console-empty = What a mod prints shows here.
mods-page-path-hint = A mod's path, or drop its file on the window
# A button with little room.
mods-page-add = Add
mods-page-remove = Remove
mods-page-remove-tip = Takes it off this list. Its files stay.
mods-page-tests-tip = Lists its tests.
mods-page-has-errors = has errors
mods-page-added = { $count ->
    [one] Added 1 mod. Nothing runs until you switch it on, under Mods.
   *[other] Added { $count } mods. Nothing runs until you switch it on, under Mods.
}
mods-page-forced = { $path }, named on the command line

## The results of a mod's tests

results-running = testing…
# These two are buttons with little room.
results-hide = Hide
results-show = Show
results-show-difference = Show the difference
results-first-failure = “{ $test }”: { $cause }
# These two are above a board each.
results-expected = Expected
results-actual = Actual
results-part-of-board = This is a part of the board, from the cell ({ $x }, { $y }) on.
results-title = Tests
results-none = The mod has no tests now, or is not running.
results-title-of = Tests of { $id }
results-also-failing = Also failing
results-passing = Passing
results-run-again = The tests run again whenever you save the mod.
results-watch = Watch the moves

## miau play --text
## The words that a player types stay in English: u, r, d, l, w, z, x, look, board, guess and so on.

terminal-help =
    Type moves and press Enter: u, r, d, l, w to wait, z to undo, x to restart; several in a row work too.
    Or type: look (what is where), board, rules, words (what each does), notes, hint, why (the last turn), help, quit.
# $settings is narration-with-settings.
terminal-settings = This level is played { $settings }.
terminal-hidden-rules = This level has hidden rules. To test an idea, type: guess, guesses, confirm 1, drop 1.
terminal-second-player = What is YOU2 has moves of its own, as on a number pad: 8 is up, 6 right, 2 down and 4 left.
terminal-no-clock = In a window, this level goes on by itself. Here time passes only when you move or wait.
terminal-no-observations = You have observed nothing yet.
terminal-not-understood = That is no move or command. { $help }
terminal-left-off = { $count ->
    [one] You left off after 1 move; x starts again.
   *[other] You left off after { $count } moves; x starts again.
}
terminal-streak = { $count ->
    [one] Streak: 1 day.
   *[other] Streak: { $count } days.
}
terminal-hint = { $is_last ->
    [true] { $hint } Ask again for the next move.
   *[false] { $hint } Ask again for a plainer hint.
}
terminal-guess-by-number = Name a guess by its number; type guesses for the list.
terminal-guess-unsupported = Only a supported guess can be confirmed.
terminal-no-guesses = You have made no guess.
# What one types, in English, and its translation.
terminal-typed-and-meaning = { $typed } ({ $meaning })
terminal-guess-forms = A guess is one of these:
terminal-guess-nouns = A and B can be: { $nouns }.

## miau levels, run, replay, render, link and import

cli-world-off-map = { $name } (not on the map)
cli-move-too-complex = Move { $number } was refused as too complex: { $cause }.
cli-cell-off-board = --cell: { $x },{ $y } is off the board, which ends at { $last }
cli-cell-no-patterns = --cell: this level has no pattern rules to ask about
cli-rule-unknown = --rule: this level has no pattern rule called { $name }; it has { $names }
cli-rule-misspelt = --rule: this level has no pattern rule called { $name }{ $guess }
verify-won = Verified: { $level } is won in { $score }.
verify-not-won = Verified: { $level }. { $standing }
verify-failed = not verified: { $cause }
verify-doubt = This may not play as it did: { $cause }.
verify-other-date = this is not the level of { $date }
verify-other-score = the line claims another score than its code's { $score }
cli-render-bad-name = expected a name that ends in .png or .gif
cli-link-expected-one = expected one level or pack, and { $path } has { $count }
cli-link-mod-broken = { $path } does not load
cli-link-no-levels = { $id } has no levels
cli-import-no-pack = this is no level pack of Baba Is You, which has .l and .ld files
cli-import-differs = this file is there already and differs; --force replaces it
cli-import-wrote-mod = Wrote the mod `{ $id }` to { $folder }. `miau --mods { $folder }` plays it.
cli-import-wrote-levels = { $count ->
    [one] Wrote 1 level to { $folder }.
   *[other] Wrote { $count } levels to { $folder }.
}
cli-import-kept = { $count ->
    [one] Kept 1 solution; dropped { $lost } that did not win under MIAU's rules.
   *[other] Kept { $count } solutions; dropped { $lost } that did not win under MIAU's rules.
}
cli-import-out-is-file = this is a file; expected a folder
cli-import-one-differs = this file is there already and differs; nothing was written. --force replaces it
cli-import-several-differ = this file is there already and differs, as do { $count } more; nothing was written. --force replaces it
cli-import-lacks-word = the level needs the word { $word }, which does nothing here
cli-import-several-packs = this holds several packs, such as { $first } and { $second }; name one
zip-cannot-unpack-file = cannot unpack this file: { $error }
zip-file-too-large = the file is over the limit of { $megabytes } MB

## miau solve and miau check
## A state is a position that a search has seen. $moves is a solution as one types it, such as `rrud`.

solve-line = { $count ->
    [one] { $level }: { $verdict } (1 state, { $seconds } s)
   *[other] { $level }: { $verdict } ({ $count } states, { $seconds } s)
}
solve-shortest = { $count ->
    [one] solved in 1 move, the shortest: { $moves }
   *[other] solved in { $count } moves, the shortest: { $moves }
}
solve-solved = { $count ->
    [one] solved in 1 move, not known to be the shortest: { $moves }
   *[other] solved in { $count } moves, not known to be the shortest: { $moves }
}
solve-out-of-time = gave up at the limit of time
solve-out-of-states = gave up at the limit of states
solve-out-of-memory = gave up at the limit of memory
solve-unsolvable = unsolvable: every state was seen
solve-piece = { $thing } at { $cell }
solve-untouched = No way touches { $pieces }.
solve-progress = searching: { $states } states in { $seconds } s
check-tally = { $count ->
    [one] { $checked } checked, { $failed } failed, 1 warning
   *[other] { $checked } checked, { $failed } failed, { $count } warnings
}
check-mod = mod { $id }: { $version } { $contents }
check-broken-mod = mod { $id }
# $about is one of the two above, and $tests is such as `3 tests pass`.
check-mod-with-tests = { $about }; { $tests }
check-mod-with-failures = { $about }; { $tests }, as `miau mod test` shows in full
check-won-shortest = { $count ->
    [one] won in 1 move, the shortest
   *[other] won in { $count } moves, the shortest
}
check-won = { $count ->
    [one] won in 1 move
   *[other] won in { $count } moves
}
check-unsolvable = unsolvable
check-no-solution = no solution found
check-map = a map
check-invalid = does not load
check-nothing = there is no level and no mod to check there
# $solution is such as `won in 3 moves`.
check-intended-proved = { $solution }; proved to have no unintended win
check-intended-unknown = { $solution }; no unintended win was found, but that is no proof
check-intended-refuted = { $solution }; it has an unintended win
# Four claims about a level with hidden rules, each with one of the three verdicts below. A blind route sets off no hidden rule.
check-fairness = { $solution }; solvable { $solvable }, discoverable { $discoverable }, blind route { $blind_route }, rules matter { $rules_matter }
check-proved = proved
check-refuted = refuted
check-unknown = unknown

## miau export and miau build-player
## The web player is the program that plays in a browser.

# $advice is one of the three sentences below.
cli-export-done = { $count ->
    [one] Exported 1 level to { $path }. { $advice }
   *[other] Exported { $count } levels to { $path }. { $advice }
}
cli-export-advice-file = It plays at a double click.
cli-export-advice-zip = Upload that to a host of browser games.
cli-export-advice-folder = Put that folder on any web host.
cli-export-mod-broken = nothing was exported, as { $path } does not load
cli-export-not-ours = this file is not from `miau export`, so it is left alone; choose another --out
cli-export-out-is-file = --out: this is a file; expected a folder, or a name that ends in .html or .zip
build-begun = Building the web player. That takes some minutes, and is needed only once.
build-done = Built { $path }
# A crate is a package of Rust.
build-crates-done = { $count } crates are built
build-no-source = a web player has to be built, and the source of MIAU { $version } is not in { $folder }; name its folder in MIAU_SOURCE, or a player with --player
build-failed =
    the web player could not be built. Cargo said:
    { $log }
build-lacks-crate = Cargo did not build { $name }
build-needs-rust = a web player has to be built, which takes Rust, and { $program } cannot be run: { $reason }
build-needs-target =
    a web player has to be built, and this Rust cannot build for browsers yet. Run this, and then try again:
        rustup target add { $target }

## miau mod

mod-test-none-chosen = --only: no test has { $text } in its name
mod-test-broken = it does not load, so no test was run
mod-expected = expected a mod: a folder with mod.lua, a .lua file or a .zip
# These three fill a column of `miau mod list`.
mod-list-broken = broken
mod-list-enabled = enabled
mod-list-disabled = disabled
mod-enabled = { $is_broken ->
    [true] Enabled { $id }, but it has errors.
   *[false] Enabled { $id }.
}
mod-made =
    Made the mod { $id } in { $folder }. Play it, and edit it as you do:
      miau play { $id }:first --mods { $argument }
mod-unknown = there is no mod { $name }{ $guess }
mod-forget-built-in = { $id } is built in; switch it off with: miau mod disable { $id }
mod-forget-installed = { $id } is installed; to remove it, disable it and delete { $path }
mod-forgotten = Forgot { $id }. Nothing in { $path } was changed.
mod-disabled = Disabled { $id }.
mod-disabled-rival = Disabled { $path }, which has the same id.
mod-pack-expected = expected a folder with mod.lua
mod-install-no-data-folder = there is no data folder; name one with --data-dir
mod-installed = Installed { $id } as { $path }.
mod-installed-not-run = It has not been run. If you trust it, switch it on with: miau mod enable { $name }
mod-new-not-empty = this is not an empty folder; a new mod needs one
mod-pack-too-many-files = a packed mod may have at most { $most } files
mod-pack-too-large = a packed mod may unpack to at most { $megabytes } MB
mod-install-expected = expected one mod: a .lua file, a .zip, or a folder with mod.lua
# The comment at the top of what `miau mod texts` prints.
mod-texts-heading = Translate what follows each id. Leave each .source as it is, since the game finds the message by that.
mod-texts-broken = { $path } does not load, so its texts cannot be listed
mod-texts-too-many-brackets = This text has too many brackets to be translated:

## Faults of mods

file-cannot-read-zip = cannot read this zip: { $reason }
mod-zip-no-manifest = the zip has no { $file }
mod-zip-several = the zip holds several mods, such as { $first } and { $second }; unpack it, and name the folder of one
mod-file-outside = { $file } is outside the mod's folder
mod-not-built-in = this version of MIAU has no such mod
mod-wrong-kind-of-file = expected a .lua file, a .zip, or a folder with mod.lua
mod-gone = there is no such file or folder
mod-file-unreadable = cannot read { $file }: { $reason }
mod-file-not-ordinary = { $file } is not an ordinary file
mod-stand-in = { $file } is named by --mods and has the same id, so it is used instead
# $doubt is the rest of the sentence, such as `cannot be won`.
mod-level-in-doubt = the level { $level } { $doubt }
mod-uneven-sheet = { $file } is { $width } by { $height }, which cannot be cut into { $columns } by { $rows } equal tiles
mod-clash = the mods { $loser } and { $winner } define { $word } differently; that of { $winner } is used
sound-guess = ; did you mean `{ $key }`?
sound-unknown-key = nothing is called { $key }, so this is never heard{ $guess }
# These three follow the name of a file.
sound-file-empty = holds no sound
sound-file-opus = is Ogg Opus; save it as Ogg Vorbis
sound-file-unreadable = is not a readable WAV, Ogg Vorbis, MP3 or FLAC file

## Running a mod's Lua
## Lua's own errors are in English. A message that begins with `lua-advice-` follows one, after a semicolon.

lua-out-of-time = the mod ran for more than { $seconds } seconds and was stopped; does it loop without end?
lua-cannot-start = cannot start the process that runs mods: { $error }
lua-crashed = Lua crashed while it ran this mod
lua-with-advice = { $message }; { $advice }
lua-undefined = { $name } is not defined, so it is nil{ $guess }
lua-advice-undefined = is it misspelt, defined further down, or text that lacks its quotes?
lua-advice-withheld = mods have no `io`, `os` or file loading
lua-advice-recursion = does a function call itself, or a file require itself, without end?
lua-advice-not-as-key = `not` is a keyword in Lua, so as a key write ["not"] or `except`
lua-advice-keyword-as-key = `{ $keyword }` is a keyword in Lua, so as a key write ["{ $keyword }"]
lua-advice-letters = outside quotes Lua takes only the letters A to Z, so write such a key as ["café"], and put text in quotes
lua-advice-hyphen = write a key that has a hyphen as ["my-mod"]
lua-advice-backslash = a backslash begins an escape, so write a file's path with /
lua-advice-list = in Lua a list goes in {"{"} {"}"}
lua-advice-entry = in Lua a table's entry is written key = value
lua-advice-comma = is a comma missing before that?
lua-out-of-memory = the mod used more than { $megabytes } MB of memory
lua-cannot-require = cannot require { $name }: { $reason }; `require` reaches `miau` and the mod's own files
lua-printed-too-much = (only the first { $most } lines are kept)
lua-too-many-values = the manifest has more than { $most } values
lua-not-utf8 = expected UTF-8 text
lua-too-much-text = the manifest has more than { $megabytes } MB of text
lua-too-deep = tables are nested more than { $most } deep; does one hold itself?
# $kind is a type of Lua, in English, such as `boolean`.
lua-bad-key = expected text or a whole number as a key, found a { $kind }
lua-nil-entry = entry { $number } is nil; is a name misspelt, or are its quotes missing?
lua-mixed-table = this table has both `key = value` entries and bare ones; is a key, or a pair of braces, missing?

## Files

file-cannot-read = cannot read this file: { $reason }
file-cannot-write = cannot write this file: { $reason }
file-cannot-write-here = cannot write here: { $reason }
file-cannot-move = cannot move this file: { $reason }
file-cannot-make-folder = cannot make this folder: { $reason }
file-cannot-remove-sound = cannot remove this old sound: { $reason }
file-cannot-remove-version = cannot remove this older version: { $reason }
# The rest are a $reason.
file-not-found = no such file or directory
file-permission-denied = permission denied
file-is-folder = is a directory
file-is-no-folder = not a directory
file-disk-full = no space left on device
file-disk-read-only = read-only file system
file-over-limit = it is over the limit of { $megabytes } MB
file-read-only = it is read-only, or not an ordinary file
