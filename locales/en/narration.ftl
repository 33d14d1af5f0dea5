### The game in words, for panels, terminals and screen readers, and what saves, pictures and links say.

## Phrases

# $left is a number of turns.
narration-clock = The clock is at { $left }.
# The $cell of other messages.
narration-cell = column { $column }, row { $row }
# After the sixth sentence of one sort.
narration-and-more = And more.
# Such as `Keys: 2`, or a word and what it does.
narration-labelled = { $label }: { $value }
# Makes a sentence of a clause.
narration-full-stop = { $clause }.
# The name of a move, like the directions.
narration-input-wait = wait
# A move with the second set of keys.
narration-input-second = second { $direction }

## Scores and hints
## $moves, $deaths and $bonuses are amounts with their nouns, such as `3 moves`.

narration-score = { $moves }, { $deaths }
narration-score-with-par = { $moves }, par { $par }, { $deaths }
narration-restart-undone = { $count ->
    [one] The restart is undone, and you are back after 1 move.
   *[other] The restart is undone, and you are back after { $count } moves.
}
advice-move = Next move: { $direction } { $arrow }
advice-second-move = Next move: YOU2 { $direction } { $arrow }
advice-experiment-or-undo = { $count ->
    [one] With what you know, there is no way on from here. Experiment, or undo 1 move.
   *[other] With what you know, there is no way on from here. Experiment, or undo { $count } moves.
}
advice-lost = { $count ->
    [one] This can no longer be won: undo 1 move.
   *[other] This can no longer be won: undo { $count } moves.
}
advice-undo = { $count ->
    [one] No way to win was found from here. There is one if you undo 1 move.
   *[other] No way to win was found from here. There is one if you undo { $count } moves.
}
advice-searching = Looking for a way to win…
# $thousands is 12 for 12,000.
advice-searching-far = Looking for a way to win… { $thousands } thousand positions tried.
advice-wait = Next move: wait
advice-experiment = The way on needs a rule that you have not discovered. Experiment.
advice-none = No way to win this level was found.

## Guesses

verdict-confirmed-but-contradicted = confirmed by you, but contradicted
verdict-confirmed = confirmed by you
# A turn that counts for or against a guess. $life and $turn are numbers, and $seen is what happened.
verdict-trial = { $is_for ->
    [true] For: life { $life }, move { $turn }, { $seen }
   *[false] Against: life { $life }, move { $turn }, { $seen }
}

## What a turn did
## $thing is the name of a noun, such as `rock`, or of a word, such as `ROCK`. $cell is `column 3, row 2` or `(2, 1)`.

turn-nothing-is-you = Nothing is YOU. You can undo, restart or wait.
turn-undone = Undone.
turn-restarted = The level begins again.
turn-noted = { $count ->
    [one] Noted: 1 new observation.
   *[other] Noted: { $count } new observations.
}
turn-blocked-by = Blocked by { $thing }.
turn-blocked-by-something = Blocked by something.
turn-level-is-over = The level is over. You can undo or restart.
# $ending is whole sentences.
turn-ended = { $ending } You can undo or restart.
turn-nothing-to-undo = There is nothing to undo.
turn-rule-broken = Rule broken: { $rule }.
turn-rule-made = New rule: { $rule }.
turn-discovery = Discovery: { $text }
turn-too-complex = That move is too complex: { $cause }.
turn-already-won = The level is won already.
turn-forbidden = A rule forbids that move.
turn-blocked-by-edge = Blocked by the edge.
turn-died = You died, and begin again.
# A musical note, such as C.
turn-note = The note { $note } sounds.
turn-bonus = You have { $bonuses }.
turn-passes = A turn passes.
# $pulse is one of the messages that begin with `pulse-`.
turn-pulse = There is { $pulse }.
turn-pushed = { $thing } is pushed to { $cell }.
turn-pulled = { $thing } is pulled to { $cell }.
turn-carried = { $thing } is carried to { $cell }.
turn-swapped = { $thing } is swapped to { $cell }.
turn-jumps = { $thing } jumps to { $cell }.
turn-flees = { $thing } flees to { $cell }.
turn-falls = { $thing } falls to { $cell }.
turn-taken-along = { $thing } is taken along to { $cell }.
turn-goes-back = { $thing } goes back to { $cell }.
turn-moves = { $thing } moves to { $cell }.
turn-becomes = { $thing } becomes { $other } at { $cell }.
turn-spreads = { $thing } spreads to { $cell }.
turn-appears = { $thing } appears at { $cell }.
turn-sinks = { $thing } sinks.
turn-breaks = { $thing } breaks.
turn-melts = { $thing } melts.
turn-defeated = { $thing } is defeated.
turn-used-up = { $thing } is used up.
turn-eaten = { $thing } is eaten.
turn-blown-up = { $thing } is blown up.
turn-done = { $thing } is done.
turn-collected = { $thing } is collected.
turn-leaves-the-board = { $thing } leaves the board.
turn-crowded-out = { $thing } is crowded out.
turn-vanishes = { $thing } vanishes.
turn-hides = { $thing } vanishes at { $cell }.
turn-locked = { $thing } gets a padlock at { $cell }.
turn-unlocked = { $thing } loses its padlock at { $cell }.
turn-floats = { $thing } floats at { $cell }.
turn-lands = { $thing } comes down at { $cell }.
# The flash that shows that a hidden rule has fired. These are also lines of a list.
pulse-from-to = a pulse from { $thing } to { $things }
pulse-at = a pulse at { $things }
pulse-all-round = a pulse all round

## How a level stands

# Each ending has a title and a sentence.
ending-the-end = The end
ending-the-end-cause = This win ends the game.
ending-loop = Infinite loop
ending-loop-cause = The rules never came to rest.
ending-too-complex = Too complex
ending-too-complex-cause = There were more things or rules than a level can hold.
ending-destroyed = The level is destroyed
ending-destroyed-cause = A rule about LEVEL took everything with it.
ending-transformed = The level turned into { $things }
ending-transformed-cause = It is over, but it is not won.
# Joins the things that the level turned into.
ending-and = { $things } and { $thing }
# The last of those, if there are many.
ending-more = more
standing-won = { $count ->
    [one] Won in 1 move.
   *[other] Won in { $count } moves.
}
standing-not-won = { $count ->
    [one] Not won after 1 move.
   *[other] Not won after { $count } moves.
}
standing-nothing-is-you = Nothing is YOU.
standing-collected = { $bonuses } collected.

## The board

board-rules = Rules:
board-no-rules = Rules: none
board-overruled = { $rule } (overruled)
board-observations = Your observations:
board-you-are = You are { $thing } at { $cell }.
board-second-is = YOU2 is { $thing } at { $cell }.
board-you-are-level = You are the level.
board-you-are-empty = You are every empty cell.
# A translated name, and the English one that letters spell or that one types.
board-with-english = { $shown } ({ $english })
board-size = The board has { $columns } columns and { $rows } rows.
board-faces = The level faces { $direction }.
board-cell = Column { $column }, row { $row }: { $things }.
board-row = Row { $row }: { $things }.
# The $things of a cell or a row that has none.
board-empty = empty
# A part of a row. The numbers are columns.
board-at = { $things } at { $column }
board-from-to = { $things } from { $first } to { $last }
# Joins the parts of a row.
board-then = { $before }; { $next }

## A thing on the board
## Each of these wraps the $thing that the ones above it made, as in `locked red rock facing up`. Its gender is not known.

thing-letter = the letter { $name }
thing-word = the word { $name }
thing-read = { $name } (read as a word)
thing-sleeping = sleeping { $thing }
thing-sparkling = sparkling { $thing }
thing-weeping = weeping { $thing }
thing-marvelling = marvelling { $thing }
thing-celebrating = celebrating { $thing }
thing-petted = petted { $thing }
# $colour is the name of a colour's tile.
thing-coloured = { $colour } { $thing }
thing-floating = floating { $thing }
thing-locked = locked { $thing }
thing-facing = { $thing } facing { $direction }
# Joins the things of one cell.
thing-with = { $things } with { $thing }

## Why a turn went as it did
## This is for modders. A pass is a group of pattern rules, and a cell is written as `(2, 1)`.

why-no-turn = There is no turn to explain yet. Make a move first.
why-rule-of-pass = { $pass }, rule { $number }
# $input is a direction, or waiting.
why-title = Move { $number }: { $input }
why-too-complex = The turn is refused as too complex: { $cause }.
why-refused = The turn is refused, so the board stays as it was.
why-wins = The turn wins the level.
why-died = The turn ends with nothing YOU, and a new life begins.
why-nothing-is-you = The turn ends with nothing YOU.
why-stands = The turn stands.
why-hidden-rule = { $rule } (hidden)
# The step in which the sentences on the board act.
why-word-rules = The word rules
why-match-skipped = Skipped: { $reason }.
why-nothing-changes = Nothing changes.
why-rule-at = { $rule } at { $cell }
why-second-input = YOU2 { $direction }
why-cancelled = The turn is refused: a rule cancelled it.
why-cancelled-by = The turn is refused: { $rule } cancelled it.
why-more-steps = { $count ->
    [one] And 1 more step.
   *[other] And { $count } more steps.
}
why-more-matches = { $count ->
    [one] And 1 more match.
   *[other] And { $count } more matches.
}
# Where a pattern matched.
why-match = At { $cells }:
why-match-turned = At { $cells }, turned { $direction }:
why-cells-and-more = { $cells } and more
why-blocked-by = { $thing } at { $cell } cannot go { $direction }: it is blocked by { $other }.
why-blocked-by-edge = { $thing } at { $cell } cannot go { $direction }: it is blocked by the edge.
why-blocked-by-something = { $thing } at { $cell } cannot go { $direction }: it is blocked by something.

## A visit to a level

# Such as `with Gravity: off, Speed: 3`. It says how a level is played, or was won.
narration-with-settings = with { $settings }
# These two name a generated level that can be resumed.
origin-daily = the Daily Challenge of { $date }
origin-seed = seed { $seed }: { $kind }, world { $world }, difficulty { $difficulty }
origin-gone = { $level } is no longer among the levels
# The $kind of a generated level.
origin-hidden-rules = { $is_compact ->
    [true] hidden rules, compact
   *[false] hidden rules
}
origin-words = { $is_compact ->
    [true] words, compact
   *[false] words
}
origin-seed-word = “{ $word }”
# A line in the list of hidden rules that have acted, which an author sees.
life-log-fired = { $rule } fired
life-log-fired-idly = { $rule } fired, and changed nothing
# After a level has changed, the moves so far are played again. These two end the sentence that says that this stopped.
replaying-stopped-won = after { $played } of { $all }: the level is won by then
replaying-stopped-refused = after { $played } of { $all }: the next one, { $next }, is refused

## Saves

# The $reason why nothing can be saved.
save-damaged = it is damaged
save-set-aside = { $is_restored ->
    [true] { $file } was damaged ({ $damage }). It is kept as { $aside }, and the last good version is used.
   *[false] { $file } was damaged ({ $damage }). It is kept as { $aside }, and a new one is begun.
}
save-failed = Nothing can be saved to { $file }: { $reason }.
save-newer = it is from a newer version of MIAU, and is left as it is
# These two are a $damage.
save-no-object = it is no JSON object
save-damage-in-line = line { $line }: { $cause }
save-unreadable = { $file } cannot be read: { $reason }.
transfer-other-kind = this is no file of MIAU's progress; Settings saves one
transfer-too-many-levels = it has more than { $most } levels
transfer-newer = this progress is from a newer version of MIAU
transfer-damaged = this is no file of progress, or is damaged ({ $damage })
transfer-bad-level = this progress is damaged: { $name } names no level
transfer-partly-loaded = only a part was loaded, as the rest cannot be saved: { $reason }
transfer-nothing-new = The progress is loaded. You had all its wins already.
transfer-loaded = { $count ->
    [one] The progress is loaded, with 1 new win.
   *[other] The progress is loaded, with { $count } new wins.
}

## Pictures
## A message that begins with `picture-` follows the name of a file, as in: `cat.png` is over the limit of 2 MB.

picture-too-many-pixels = is { $width } by { $height }; the limit is { $most } by { $most }
picture-bad-png = is not a readable PNG: { $error }
picture-too-large = is over the limit of { $megabytes } MB
picture-bad-svg = is not a readable SVG: { $error }
picture-only-text = holds only <text>, which is not drawn, so the noun gets a lettered tile; turn the text into paths
picture-has-text = has <text>, which is not drawn; turn the text into paths
picture-draws-nothing = draws nothing, so the noun is invisible; a picture that it links to has to be embedded
# $cause is one of the messages that begin with `costly-`.
picture-too-costly = would take too long, or too much memory, to draw: { $cause }
costly-repeats = its <use> elements, markers or style rules repeat too often
costly-groups = it has too many see-through, clipped or filtered groups
costly-clips = it has too many clipping paths
costly-masks = it has too many masks
costly-shapes = it has too many shapes
costly-filters = its filters are too many or too large
costly-points = its paths have too many points
costly-dashes = a `stroke-dasharray` makes too many dashes
costly-pattern = a <pattern> is far larger than the picture, or is used too often
costly-large-shapes = it has too many large shapes
costly-embedded = the pictures that are embedded in it are too many or too large
gif-too-many-moves = a GIF can show at most { $most } moves, and these are { $count }

## Zips, sites and links

zip-cannot-pack-file = cannot pack { $file }: { $error }
zip-cannot-pack = cannot pack this: { $error }
zip-cannot-unpack = cannot unpack this zip: { $error }
zip-too-many-files = the zip has more than { $most } files
zip-too-large = the zip unpacks to more than { $megabytes } MB
site-same-id = { $file } also has the id { $id }; give one of them another
site-no-level = there is no level to export there
link-needs-site = expected the address of a MIAU site, such as https://example.org/miau/, found nothing
link-bad-site = expected the address of a MIAU site, such as https://example.org/miau/, found { $found }
