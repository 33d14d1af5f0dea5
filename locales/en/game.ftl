### The screens of the game.

## Every screen

art-credit = Emoji art: Twemoji, by Twitter, Inc. and other contributors, CC BY 4.0. Type: DejaVu, M PLUS.
and-more = and { $count } more
back = Back
# The names of keys.
key-space = Space
key-period = Period
key-backspace = Backspace
window-no-display = MIAU could not open a window, because there is no display or it has no OpenGL; `miau play LEVEL --text` plays in this terminal
loading-generating = Making a level, and proving it fair…
loading-failed = This level does not load
loading-remedy = It opens by itself as soon as its file, or the mod that it needs, is mended.
story-begin = Begin

## The ending

end-usual-text = You have come to the end.
end-told = The end. { $text }
end-title = The end
done = Done
end-tally = You have solved { $solved } of { $all } levels.
end-author = { $game } is by { $author }.
end-made-with = Made with MIAU. { $credit }

## The title screen. Its buttons have room for about 18 letters.

by-author = by { $author }
title-continue = Continue
play = Play
levels = Levels
title-daily = Daily, Endless
title-editor = Editor
title-mods = Mods
glossary = Glossary
settings = Settings
title-quit = Quit
title-motto = Push the words. Change the rules.

## Settings

# What a key can be bound to.
action-up = Up
action-right = Right
action-down = Down
action-left = Left
# These four are also the buttons under the board, with room for about 10 letters.
action-wait = Wait
action-undo = Undo
action-restart = Restart
action-hint = Hint
hypotheses = Hypotheses
action-edit = Edit
settings-mute = Mute
settings-full-screen = Full screen
action-why = Why
action-explore = Explore the board
settings-off = off
settings-percent = { $value }%
settings-volume = Volume
settings-music = Music
settings-scale = Interface scale
# It has room for about 11 letters.
settings-rate = { $rate } a second
settings-key-repeat = Key repeat
settings-picture = Picture
settings-reduced-motion = Reduced motion
settings-high-contrast = High contrast
settings-labels = Name every object
settings-sound = Sound
settings-play = Play
settings-open-worlds = Open every world
settings-progress = Progress
settings-keys = Keys
settings-progress-help = Take it to another browser or computer. Loading adds to what you have, and loses no win.
settings-save-progress = Save to a file
settings-load-progress = Load from a file
settings-scale-sample = Text will be this size when you go back.
settings-scale-limit = This window has no room for more.
settings-usual-keys = Use the usual keys
settings-progress-file = The file of progress
settings-key-kept = { $key } is kept for the menus.
settings-last-key-taken = { $key } was taken from { $action }, which now has no key.
settings-key-taken = { $key } was taken from { $action }.
settings-press = press…
no-key = no key
# For a screen reader.
settings-key-button = { $action }, key { $number }: { $key }
settings-press-told = Press the new key, or Escape to keep the old one.
settings-language = Language
# It follows the system.
settings-language-automatic = Automatic
settings-model-translated = This language is model-translated, and no native speaker has checked it.
# For a screen reader.
stepper-less = Less: { $label }, now { $shown }
stepper-more = More: { $label }, now { $shown }
settings-fixed = This was given with --set, and holds until the game is closed.
settings-usual = Use the usual settings

## Daily and Endless

daily-title = Daily and Endless
daily = Daily Challenge
endless = Endless
endless-seed = Seed
endless-kind = Kind
endless-board = Board
endless-world = World
endless-difficulty = Difficulty
endless-seed-question = Seed: a number or a word
daily-again = Play it again
daily-play = Play today's level
daily-copy = Copy
daily-copy-tip = Copies this result with a code that proves it.
endless-help = A level for every seed. The same seed and choices give a friend the same level.
endless-new-seed = New
hidden-rules = Hidden rules
endless-words = Words
endless-compact = Compact
endless-rooms = Rooms
endless-make = Make a level
daily-date = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}, { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
daily-about-hidden = One hidden-rule level, the same for everyone. A new level comes at midnight, UTC.
daily-about-words = One word puzzle, the same for everyone. A new level comes at midnight, UTC.
daily-streak = { $count ->
    [one] Streak: 1 day
   *[other] Streak: { $count } days
}
# Par is the number of moves of the stored solution, as in golf.
daily-result = { $mark } { $date }: { $moves }, par { $par }
# The level is "the Daily Challenge of …" or "seed 12: words, …".
endless-go-on = Go on with { $level }

## Links

link-title = From a link
link-remix = Remix
link-remix-tip = Edit a copy of your own
link-broken = This link cannot be opened
link-reason = The reason

## The list of levels

levels-solved = { $solved } of { $all } solved
levels-off-the-map = Not on the map
levels-from-mods = From mods
levels-more = More
levels-to-map = Go to the map
levels-to-ending = See the ending
levels-locked = locked
# For a screen reader.
name-and-status = { $name }, { $status }
levels-lock = { $count ->
    [one] Solve 1 more level of { $game } to open this world.
   *[other] Solve { $count } more levels of { $game } to open this world.
}
levels-broken = does not load
# These stand under a level's picture, with room for about 20 letters.
levels-at-par = ★ par, { $best }
levels-over-par = ✓ { $best }, par { $par }
levels-other-settings = ✓ other settings
levels-unfound = find it on the map
levels-begun = begun
levels-unsolved = unsolved

## The glossary

glossary-letters = Letter tiles
# Letters spell the English word in every language, and a translation should say so.
glossary-letters-help = Two or more in a line spell a word, which is read like any other. There are A to Z, the digits, AB and BA. After PLAY they spell a note: a letter from A to G, then ♯ or ♭ and an octave if wanted.
glossary-from-mod = From { $name }
glossary-introduction = Words in a row or a column, read left to right or top to bottom, make a rule: ROCK IS PUSH. Every word can be pushed. Only levels of format 2 have the words that are marked so.
glossary-all = All
glossary-format = format { $number }

## Playing a level

play-keep-as-test-tip = Keeps the moves so far, and the board as it is now, as one of a mod's tests.
play-keep-as-test = Save as a test
par = par { $par }
play-testing = Testing: { $name }
play-spoiler = The editor shows this level's hidden rules. Ask for it again to go there.
play-entrance-changed = Its entrance on the map has changed too. Go back to see it.
# What a screen reader says as a level begins.
play-opening = { $name }. { $rules } { $whereabouts }
play-solved-before = { $count ->
    [one] You have solved this level in 1 move. This is the try that you left after that.
   *[other] You have solved this level in { $count } moves. This is the try that you left after that.
}
play-resumed = { $count ->
    [one] Going on from 1 move. Restart begins afresh.
   *[other] Going on from { $count } moves. Restart begins afresh.
}
play-partly-resumed = Going on from { $played } of your { $wanted } moves: the rest no longer work.
play-too-complex = That move is too complex: { $cause }.
play-world-open = A new world is open: { $name }.
play-sound-off = Sound is off.
play-sound-on = Sound is on.
# The reason is like "after 1 of 2: the next one, right, is refused".
play-stopped = The level changed. Your moves stopped { $reason }.
play-level-error = The level has an error; its last good version is running
# These are in the list of what a cell holds.
cell-facing = facing { $direction }
cell-locked = locked
cell-hidden = hidden

## Exploring the board

explore-begun = Exploring: the arrow keys go from cell to cell, and Escape goes back to playing. { $cell }
explore-edge = That is the edge. { $cell }
explore-ended = Playing again.
# For a screen reader. The variables are keys.
board-name = The board of { $name }. The arrow keys move, { $undo } undoes, { $restart } restarts, { $hint } gives a hint, { $explore } explores the board, Tab goes to the buttons and Escape goes back.
board-table = The board, cell by cell

## Cards in play

hint-told = Hint: { $text }
card-discovery = ✦ Discovery
card-died = You died
card-died-help = The board begins again. What you learned stays.
# The key is empty, or like " (H)".
hint-ask-for-move = Ask again{ $key } for the next move.
hint-ask-for-more = Ask again{ $key } for a plainer hint.
hint-searching = This can take a while. A move ends the search.
card-no-you = Nothing is YOU
card-still-moving = Things still move if you wait.

## The panel beside the board, which is about 30 letters wide

# It is "the Daily Challenge of …".
side-daily = This is { $what }
# It is "seed 12: words, …".
side-generated = Made from { $what }
side-why = Why?
side-why-tip = Go through the last turn step by step.
side-new-words = New words
side-two-players = Two players
side-how-to-move = How to move
side-rules = Rules
side-observations = Your observations
side-this-life = This life
side-author = A level by { $author }
side-choose-swiped = Choose whom a swipe moves.
side-keys-of-you = { $keys } move YOU.
side-keys-of-you2 = { $keys } move YOU2.
side-swipe = Swipe
side-move-by-touch = Swipe the board.
side-move-by-keys = Press { $keys }, or swipe the board.
side-clock = Clock: { $left }
side-no-rules = No sentence is on the board.
# These follow a rule in the list.
side-rule-new = new
side-rule-overruled = overruled
side-rule-broken = broken
side-no-observations = Nothing yet. Try things, and watch for a pulse.
side-hypothesis = “{ $hypothesis }”: { $verdict }
side-notebook = Notebook
side-log-line = Move { $turn }: { $line }

## The card after a win. Its buttons have room for about 14 letters.

result-under-par = ★ Under par!
result-at-par = ★ Solved at par!
result-solved = Solved!
result-keep-solution = Keep as the solution
result-next = Next level
result-go-on = Go on
result-to-ending = To the ending
result-new-best = new best
result-best = best { $best }
result-moves = Moves
result-time = Time
result-deaths = Deaths
result-bonus = Bonus
result-again = Play again
result-watch = Watch replay
result-just-go-back = Just go back
result-leave = Leave
result-watch-best = Watch best
result-copy = Copy result
result-save-png = Save PNG
result-save-gif = Save GIF
result-discovered = { $count ->
    [one] Discovered { $found } of 1 hidden rule
   *[other] Discovered { $found } of { $count } hidden rules
}

## The notebook

notebook-laws = Laws
notebook-help = Make a guess at what a touch does. Only what you have seen counts.
notebook-close = Back to the board
notebook-confirm = Confirm
notebook-revise = Revise
notebook-drop = Drop
notebook-subject = What you touch
notebook-claim = What it does
notebook-object = To what
# The choices under "What it does". The … stands for a second thing.
notebook-is-safe = is safe
notebook-is-dangerous = is dangerous
notebook-teleports = teleports me
notebook-makes-dangerous = makes … dangerous
notebook-makes-safe = makes … safe
notebook-removes = removes …
notebook-affects = does something to …
notebook-change = Change it to “{ $draft }”
notebook-add = Add “{ $draft }”

## Replays

replay-pause = Pause
replay-play = Play
replay-back = Step back
replay-on = Step on
replay-speed = Speed: { $speed }× (↑ and ↓)
replay-place = Moves played
replay-title = Replay: { $name }
replay-tally = { $played } of { $all }

## The Why panel

panel-why-earlier = Earlier
panel-why-later = Later
panel-why-close = Close
panel-why-step = Step { $step } of { $steps }
panel-why-before = Before the turn
panel-why-after = After the turn
panel-why-ask = Ask about a rule
panel-why-match = A match at { $at }
panel-why-no-match = No match at { $at }
panel-why-help = Click a cell to see whether it matched there, or which part did not.

## Maps

walk-opening = { $name }, a map. { $surroundings }
walk-won = You have won the map itself.
walk-ended = Undo, or start the map again.
walk-by-touch = Tap a level to walk there.
walk-by-keys = Walk with the arrow keys, or click a level.
walk-in-test = In this test, entering a level counts as a win and a bonus.
walk-cleared-map = A map, cleared.
walk-map = A map.
walk-solved = Solved.
walk-unsolved = Unsolved.
walk-solved-in = { $count ->
    [one] Solved in 1 move.
   *[other] Solved in { $count } moves.
}
walk-underfoot = { $name }. { $status }
# Go into another map.
walk-enter = Enter
walk-restore = Restore
walk-restore-tip = Give this entrance its own shape again
walk-restart = Start the map again
walk-next = Walk to the next level
walk-previous = Walk to the level before
gate-wins = { $count ->
    [one] A gate opens at 1 win. You have { $has }.
   *[other] A gate opens at { $count } wins. You have { $has }.
}
gate-wins-here = { $count ->
    [one] A gate opens at 1 win on this map. You have { $has }.
   *[other] A gate opens at { $count } wins on this map. You have { $has }.
}
gate-bonuses = { $count ->
    [one] A gate opens at 1 bonus. You have { $has }.
   *[other] A gate opens at { $count } bonuses. You have { $has }.
}
gate-maps = { $count ->
    [one] A gate opens at 1 cleared map. You have { $has }.
   *[other] A gate opens at { $count } cleared maps. You have { $has }.
}
walk-closed = A level is closed until one on the way to it is won.
walk-leads-to-done = It leads to { $name }, which is done.
walk-leads-to = It leads to { $name }.

## A site in a browser

result-copied = Copied. A friend can check it by pasting it after: miau replay --verify
page-loading = Loading…
# One of the reasons below follows.
page-not-started = MIAU could not start:
page-stopped = MIAU has stopped:
page-no-webgl = this browser has no WebGL.
page-graphics-lost = the browser took its graphics away. Reload the page to go on.
# The name of a file goes before it.
page-missing = is missing
page-needs-server = a browser loads this form only from a web server. An export to a name that ends in .html plays from the disk.
page-by = By { $author }.
site-unusable = miau-site.json cannot be used: { $fault }
site-damaged-file = { $file } is damaged
site-other-version = it is for MIAU { $version }, and the player is { $player }
site-unknown-world = { $kind } is no kind of world
site-missing-level = the level { $owner }:{ $id } is missing
site-downloaded = { $file } is among your downloads.
storage-full = the storage is full
storage-refused = the browser does not allow it
storage-place = { $name } in this browser

## The web player, which is the program that an exported site runs

player-would-be-built = without --player and MIAU_WEB_PLAYER, a player that fits is built
player-unreadable = cannot read this player: { $reason }
player-foreign = this is not a player that MIAU built
player-other-version = this player is version { $version }; expected { $expected }
player-without-editor = this player has no editor; expected one such as { $file }

## The leaderboard

leaderboard-name-unseen = a name cannot hold the invisible character { $code }
leaderboard-name-length = a name has 1 to { $most } characters
leaderboard-bad-address = expected an address such as https://scores.example.org
leaderboard-no-daily = --leaderboard does nothing here, as only a site with the built-in game has the Daily Challenge
leaderboard-name-taken = The name { $name } is taken on the leaderboard. Choose another.
leaderboard-left = Your name and your scores are deleted from the leaderboard.
# One bar of the histogram, for a screen reader.
leaderboard-bar = { $count ->
    [one] { $moves } moves: 1 player
   *[other] { $moves } moves: { $count } players
}
leaderboard-question = Post your daily results to { $board }? Anyone there can see your name and your moves.
leaderboard-sending = Asking the leaderboard…
leaderboard-down = The leaderboard does not answer.
leaderboard-later = The leaderboard does not answer. Your result will be sent later.
# The reason is the server's, in English.
leaderboard-refused = The leaderboard did not take this result: { $reason }
leaderboard-rank = Rank { $rank } of { $players }, with { $moves }
leaderboard-players = { $count ->
    [one] 1 player is on the leaderboard.
   *[other] { $count } players are on the leaderboard.
}
leaderboard-name = Your name
# These two have room for about 9 letters.
leaderboard-post = Post
leaderboard-name-fault = That name will not do: { $cause }.
leaderboard-decline = No thanks
leaderboard-title = Leaderboard
leaderboard-help = Name one to compare your daily results with others. While this is empty, the game stays offline.
leaderboard-address = The leaderboard's address
leaderboard-will-ask = You will be asked before anything is posted.
leaderboard-declined = Nothing is posted.
leaderboard-ask-again = Ask me again
leaderboard-leaving = Your scores will be deleted as soon as the leaderboard answers.
leaderboard-leave-really = Really delete them all?
leaderboard-leave = Delete my name and scores
leaderboard-posting-as = Your results are posted as { $name }.
