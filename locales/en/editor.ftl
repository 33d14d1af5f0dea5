### The editor of levels and packs.
###
### What is typed into a field, and so goes into a file, stays English: names, given sentences and patterns.

## Used in several places

editor-cancel = Cancel
editor-close = Close
editor-ok = OK
# A button that takes something out of a list.
editor-remove = Remove
# These two move an entry in its list.
editor-earlier = Earlier
editor-later = Later
editor-save = Save
editor-undo = Undo
editor-redo = Redo
# A button in the top bar. Little room.
editor-play = ▶ Play
# A button in the top bar. Little room.
editor-share = Share
# Gives the solver more time.
editor-search-harder = Search harder
editor-checking = Checking…
editor-proved = ✔ proved
# Ends a list that is cut short.
editor-and-more = and { $count } more
# For the name of a level, a world, a pack or a mod.
editor-its-name = Its name
# A button that accepts a picture.
editor-use-picture = Use it
# A tooltip, with the shortcut that does the same.
editor-tip-with-keys = { $text } ({ $keys })
# In the tooltip of a translated word or sentence. $name is its English spelling.
editor-in-files = In files: { $name }
# Only screen readers say these three.
editor-copy-colour = Copy the colour
editor-scroll-bar = Scroll bar
editor-scroll-area = Scrolling area

## Labels that several forms have
##
## A form's labels stand in a narrow column. Those of more than about 13 letters are cut short.

editor-field-name = Name
editor-field-id = Id
editor-field-mod = Mod

## Names of keys

editor-key-ctrl = Ctrl
editor-key-shift = Shift
editor-key-delete = Delete
editor-key-home = Home
editor-key-enter = Enter
# The arrow keys.
editor-key-left = Left
editor-key-right = Right

## Menus

# The four menus share a row with the tools. Little room.
editor-menu-file = File
editor-menu-edit = Edit
editor-menu-tools = Tools
editor-menu-view = View
# A menu's entry that opens a dialog.
editor-command-that-asks = { $command }…
editor-command-new = New level
editor-command-generate = Generate a starting point
editor-command-open = Open
editor-command-open-from-game = Open from the game
# Keke is the name of another program, and a set is a file of its levels.
editor-command-import = Import a Keke set
editor-command-save-as = Save as
editor-command-save-into-mod = Save into a mod
editor-command-save-test = Save the last run as a test
editor-command-export-picture = Export a picture
editor-command-export-gif = Export a solution GIF
editor-command-pack = This level's pack
editor-command-packs = Open or make a pack
editor-command-share = Share this level
editor-command-leave = Close the editor
editor-command-cut = Cut
# Map text is a board as a level's file spells it.
editor-command-copy = Copy as map text
editor-command-paste = Paste
editor-command-delete = Delete
editor-command-select-all = Select all
# Moves what is selected.
editor-command-move = Move
editor-command-rotate = Rotate
editor-command-flip-across = Flip left to right
editor-command-flip-down = Flip top to bottom
editor-tool-brush = Brush
editor-tool-eraser = Eraser
editor-tool-line = Line
editor-tool-rectangle = Rectangle
editor-tool-fill = Fill
editor-tool-eyedropper = Eyedropper
editor-tool-select = Select
editor-tool-pan = Pan
# Whether the brush adds to what a cell holds.
editor-command-stack = Stack or replace
editor-command-solid = Solid rectangles
# Changes the way that newly placed things face.
editor-command-face = Turn the facing
editor-command-other-form = Word or object
editor-command-sentence = Type a sentence
editor-command-search = Search the palette
editor-command-add-noun = Add a noun
editor-command-test = Play, and back
editor-command-as-new-player = Play as a new player would
editor-command-route = Draw the solution
editor-command-walk-on = Solution: next move
editor-command-walk-back = Solution: move back
editor-command-zoom-in = Zoom in
editor-command-zoom-out = Zoom out
editor-command-fit = Fit the board
editor-command-panels = Hide or show the panels
editor-command-show-check = Rules and problems
editor-command-show-cell = The cursor's cell
# The keys of its file, which are its settings.
editor-command-show-level = The level's keys
editor-command-show-hidden = Hidden rules
# The keys of the keyboard.
editor-command-help = All keys

## The sheet of keys
##
## Each line has an action and, as .keys, how it is done. Little room.

editor-help = Keys
editor-help-board = On the board
editor-help-cursor = Move the cursor
    .keys = Arrows
editor-help-use = Use the tool; end a shape
    .keys = Space, Enter
editor-help-erase-with-tool = Erase with the tool
    .keys = Shift+Space
editor-help-select = Select
    .keys = Shift+Arrows
editor-help-grow = Add a row or column
    .keys = Ctrl+Arrows
editor-help-shrink = Remove one
    .keys = Ctrl+Shift+Arrows
editor-help-pan = Pan
    .keys = Alt+Arrows
    .pointer = Middle button
editor-help-hotbar-take = Take from the hotbar
    .keys = 1 to 0
editor-help-hotbar-put = Put into the hotbar
    .keys = Ctrl+1 to 0
editor-help-panels = Go through the panels
    .keys = Tab
editor-help-back = Back, cancel
    .keys = Esc
editor-help-pointer = Pointer
editor-help-erase = Erase
    .keys = Right button
editor-help-pick = Eyedropper
    .keys = Alt+click
editor-help-zoom = Zoom
    .keys = Wheel
editor-help-resize = Resize
    .keys = Drag a grip

## The bars round the board

# Four tabs share a row of about 28 letters.
editor-tab-check = Check
editor-tab-cell = Cell
editor-tab-level = Level
# Short for hidden rules.
editor-tab-hidden = Hidden
# A button that leads to the level's pack. Little room.
editor-pack = Pack
# $cursor is a cell, such as (3, 4), and the others are the board's size.
editor-status-cursor = { $cursor } of { $width } × { $height }
editor-status-unsaved = { $title } (unsaved)
# The status bar says what the next click or key will do.
editor-advice-aiming = Pick where the teleport leads · Esc cancels
editor-advice-walking = Step with , and . · Esc goes back to editing
editor-advice-sentence = Click or Enter stamps it · O: across or down
editor-advice-floating = Click or Enter puts it down · O rotates · X, Y flip
editor-advice-brush = Right click erases · Alt+click picks up
editor-advice-rectangle = Drag a frame · Shift+R makes it solid
editor-advice-eraser-of-stacks = Takes the top of each stack
editor-advice-eraser = Clears whole cells
editor-advice-eyedropper = Click a cell to take up what is in it
editor-advice-select = Drag to select · drag the selection to move it
editor-advice-pan = Drag to pan · the wheel zooms · Home fits
# Screen readers say this. $name is what the slot holds.
editor-hotbar-slot = Slot { $digit }: { $name }
    .tip = Right click or Ctrl+{ $digit } puts the brush here.
# Stands for the name of a level that has none.
editor-untitled = New level

## The board

# What is typed stays English.
editor-first-steps =
    Pick something on the left and draw.
    Press T and type a sentence: miau is you
editor-drag-to-resize = Drag to resize: { $width } × { $height }
# Screen readers say these three. $cell is such as (3, 4), and $things is a list.
editor-board = The board, { $width } by { $height } cells
editor-cursor-on = { $cell }: { $things }
editor-cursor-on-nothing = { $cell }: empty

## The palette

editor-palette-this-level = This level
editor-palette-grammar = Grammar
editor-palette-properties = Properties
# In a field of about 24 letters.
editor-palette-sentence = Type a sentence (T)
editor-palette-search = Search (/)
editor-palette-add-noun = Add a noun (N)
editor-palette-needs-upgrade = This level is format { $format }. The words below need a newer one.
editor-palette-nothing-found = No word is called that. Add it as a noun with +.
# These four are tooltips of tiles.
editor-about-level-icon = A level's icon on a map. It is STOP.
editor-about-noun = A noun. In a sentence it stands for all its objects.
editor-about-object = An object. It does only what the rules say of it.
editor-about-unknown = No enabled mod has this name. It is kept, and saved as it is.
editor-sentence-needs-format = { $word } is a word of format { $format }
# The example is typed, so it stays English.
editor-sentence-length = type 1 to { $most } words, such as: wall is stop

## The Check tab

editor-verdict-invalid = Does not load
editor-verdict-unfinished = Not finished yet
editor-verdict-map = A map
editor-verdict-searching = Still searching
# $count is a number of moves.
editor-verdict-solvable = Solvable in { $count }
editor-verdict-unsolvable = Unsolvable
editor-verdict-gave-up = No solution found
# One of these stands under the verdict.
editor-meaning-invalid = Mend the problems below.
editor-meaning-map = Players walk on it to choose levels.
editor-meaning-searching = The solver runs after every edit.
editor-meaning-shortest = No solution is shorter.
editor-meaning-solvable = There may be a shorter one.
editor-meaning-unsolvable = Every state was searched.
editor-meaning-gave-up = Search harder, or play it and keep your win as proof.
editor-needs-player = It needs a player: the sentence MIAU IS YOU, say, and a cat.
editor-needs-goal = It needs a goal: the sentence FLAG IS WIN, say, and a flag.
# These two step through the solution.
editor-solution-back = Move back (,)
editor-solution-next = Next move (.)
# What screen readers call the slider between them.
editor-solution-step = Moves of the solution played
editor-solution-draw = Draw it on the board
editor-solution-arrows-end = The arrows go as far as move { $number }. Step on for the rest.
editor-solution-keep = Keep as the solution
editor-problems = Problems
editor-problems-none = None.
# Ends a warning, after "if that is meant,". It quotes editor-level-plain-win and editor-tab-level.
editor-plain-win-advice = tick “Needs no rule change” under Level
editor-problems-in-file = In the file
    .note = The game refuses a file with an error. Mend it in a text editor, and it reloads here.
editor-problem-in-line = line { $line }: { $problem }
editor-rules = Rules
# A rule that holds without being on the board.
editor-rule-given = { $sentence } (given)
editor-rules-none = No words form a sentence yet.
editor-label-twice = something at { $cell } has the label { $label } too

## The fairness of hidden rules
##
## A question and its answer share a line of about 32 letters.

editor-fairness = Fairness
editor-fairness-solvable = Solvable
    .tip = Some moves win.
editor-fairness-discoverable = Discoverable
    .tip = Every rule can show itself twice before a win.
editor-fairness-rules-matter = Rules matter
    .tip = The hidden rules change the shortest solution.
editor-fairness-blind-route = Blind route
    .tip = A way to win with no hidden rule firing.
    .some = there is one
    .none = there is none
editor-fairness-refuted = ✘ refuted
editor-fairness-unknown = ? unknown
editor-fairness-invalid = does not load
editor-fairness-unfinished = not yet
editor-fairness-searching = searching…

## Ways to win

# $difficulty is a word, and $grade a number.
editor-difficulty = Difficulty: { $difficulty } ({ $grade } of 5)
    .estimating = Difficulty: estimating…
    .tip = An estimate, from how much the solver has to try before it comes upon a win.
editor-ways = Ways to win
editor-search-harder-tip = Ten times as long, on every core (F6)
editor-way-play = { $count ->
    [one] ▶ Play 1 move
   *[other] ▶ Play { $count } moves
}
# The author means the level to be won this way.
editor-way-is-meant = ✔ meant
editor-way-mark-as-meant = This is the one that I meant
editor-ways-searching = Searching: { $seen } of { $most } million states.
# A heading over the things that no way to win makes use of.
editor-untouched = No way touches
editor-untouched-select = Select { $cell }
# A heading over claims about every win, such as "Forms FLAG IS WIN".
editor-intents = Every win, as intended
editor-intent-forms = Forms { $sentence }
editor-intent-breaks = Breaks { $sentence }
editor-intent-never = Never forms { $sentence }
editor-intents-no-win = There is no win to check yet.
editor-intent-unknown = no exception found, but no proof
editor-intent-refuted = ⚠ not every win
editor-intent-play-exception = ▶ Play the exception
editor-intents-note = The Level tab has these sentences to change.

## The Cell tab

# A heading over a cell's stack. $cell is such as (3, 4).
editor-cell = Cell { $cell }, from the top
# These two move a thing in its stack.
editor-cell-lower = Lower
editor-cell-raise = Raise
editor-cell-facing = Facing
# A name by which rules can pick out this one thing.
editor-cell-label = Label
    .hint = for hidden rules
editor-cell-empty = It is empty.
editor-cell-note = Click a cell with the Select tool (S) to keep it here.

## Maps

editor-map-note = The way along its paths opens one level at a time. The Cell tab makes a thing an entrance, a gate or a secret.
# A heading over levels.
editor-map-without-entrance = Without an entrance
# A button that places a level's entrance.
editor-map-place = Place
    .tip = Take its entrance in hand, and click the board.
editor-map-no-pack = Save this map into a pack to have levels to lead to.
# "One" is an entrance.
editor-map-all-entered = Every level of the pack has one.
editor-map-unknown-level = The entrance at { $cell } leads to `{ $id }`, which the pack lacks.
# The label for the level that an entrance opens.
editor-map-opens = Opens
    .nothing = nothing
# The label for what a gate counts, with its choices.
editor-gate-for = Gate for
    .none = no gate
    .wins = wins
    .wins-here = wins on this map
    .bonuses = bonuses
    .maps = cleared maps
# The label for how many of those open the gate.
editor-gate-needs = Needs
# These four are badges on the board. Little room.
editor-gate-wins = { $count } wins
editor-gate-wins-here = { $count } wins on this map
editor-gate-bonuses = { $count } bonuses
editor-gate-maps = { $count } cleared maps
editor-map-unlocked = Open from the start
editor-map-secret = Secret
    .tip = It is not there until the way to it is won.

## The Level tab
##
## A .hint stands in an empty field. It says what the field is for, or what holds while it is empty.

editor-level-about = About
editor-level-name-hint = the id
editor-level-id-hint = the file's name
editor-level-author = Author
editor-level-story = Story
    .hint = told as it begins
editor-level-hint = Hint
editor-level-further-hint = Hint { $number }
    .hint = a plainer one
editor-level-notebook = Notebook
    .hint = shared by name
editor-level-solution = Solution
editor-level-plain-win = Needs no rule change
    .tip = It is meant to be won with the rules as they start.
editor-level-is-map = It is a map
    .tip = Players walk on it to choose levels.
# The label for how many wins clear a map.
editor-level-cleared-at = Cleared at
    .note = Without a number, it takes all its levels.
# These three follow a number in a field.
editor-unit-wins = { $count ->
   *[other] {" "}wins
}
editor-unit-turns = { $count ->
   *[other] {" "}turns
}
editor-unit-ms = {" "}ms
editor-level-board = Board: { $width } × { $height }
# The edges of the board.
editor-edge-left = Left
editor-edge-right = Right
editor-edge-top = Top
editor-edge-bottom = Bottom
# It stands after a − and a + button, whose tooltips follow.
editor-column = a column
    .remove = Remove a column
    .add = Add a column
editor-row = a row
    .remove = Remove a row
    .add = Add a row
editor-level-size = Size
editor-width = Width
editor-height = Height
editor-given = Given sentences
    .field = A given sentence
editor-given-add = Add a sentence
    .tip = It holds without being on the board.
# A heading. What follows says what every win does with some sentences.
editor-intended = Intended: every win
editor-intended-forms = Forms
    .add = Forms a sentence…
editor-intended-breaks = Breaks
    .add = Breaks a sentence…
editor-intended-never = Never forms
    .add = Never forms a sentence…
# A heading over the options for how a turn goes.
editor-turns = Turns
# What becomes of a move that is blocked.
editor-option-blocked = Blocked
    .ignored = is ignored
    .wait = is a wait
# What happens when something meets what is SINK.
editor-option-sink = Sink
    .both = both go under
    .stays = the SINK stays
# What counts if the player meets DEFEAT and WIN at once.
editor-option-tie = Tie
    .defeat = DEFEAT wins
    .win = WIN wins
editor-option-on-death = On death
    .undo = undo
    .respawn = respawn
editor-option-clock = Clock
# After this time, a turn passes by itself.
editor-option-auto-wait = Auto wait
editor-level-nouns = This level's nouns
editor-decoration = Decoration
    .nouns = Nouns
    .note = Objects of these nouns are only drawn. No rule knows of them.
editor-requires = Required mods
    .add = Add a mod
    .note = Saving adds the mods whose words are used.
editor-legend = Legend
    .note = Short names for cells in the saved map.
editor-legend-short-name = A short name
# Makes the short name stand for the word or object in hand.
editor-legend-add = Add for { $name }
    .disabled = Type a short name that is no word.
editor-generated-from = Generated from
    .forget = Forget this

## Formats

editor-format = Format { $format }
editor-format-is-old = A newer format has more words. Saving leaves the format as it is.
editor-upgrade-button = Upgrade to format { $format }…
editor-upgrade = Upgrade to format { $format }?
    .word = { $word } is a word of format { $format }.
    .text = Format { $format } has many more words, and settles some details of a turn in another way.
    .pinned = These names keep their present meaning here: { $names }.
    .no-solution = The level has no winning solution to try. The solver will look at it again.
    .still-wins = ✔ Its solution still wins.
    .no-longer-wins = ✘ Its solution no longer wins. The solver will look for another.
    .yes = Upgrade
# The label for properties that do nothing by themselves.
editor-inert = Inert
    .hint = own properties
    .note = Properties of this level. They do nothing but what its patterns say, and FEELING can tell them.
    .help-hint = what players are told
editor-paths = Paths
    .hint = nouns
    .note = What a cursor can walk on, besides levels.
# The label for the words that letter tiles can spell.
editor-spellable = Spellable
    .hint = words
    .switch = Letters spell only some words

## Patterns and counters

# The example in brackets is typed, so it stays English.
editor-patterns = Patterns
    .note = Rules that show some cells before and after, such as [you | rock] -> [you | ].
editor-pattern-field = The pattern
editor-pattern-remove = Remove this pattern
# $event is a clause such as "a life begins".
editor-pattern-runs-when = It runs when { $event }.
# The label for a number that says when the patterns run.
editor-pattern-order = Order
    .tip = Those with a lower order run before the patterns of words.
editor-pattern-add = Add a pattern
editor-counters = Counters
editor-counter-add = Add the counter
editor-counter-name = A new counter's name
editor-counter-exists = The level has this counter already.
editor-counters-full = The level has all the counters that it may.
editor-counter-remove = Remove this counter
# What players see the counter called.
editor-counter-label = Label
editor-counter-emoji = Emoji
    .hint = none
editor-counter-start = Starts at
# The name of a field, and what stands before and after the number in it.
editor-counter-most = Highest value
    .before = at most{" "}
    .after = {""}
editor-counter-hidden = Not shown in play

## Nouns and pictures

editor-noun-for-level = A noun for this level
editor-noun-for-pack = A noun for the whole pack
editor-noun-picture = Picture
# The emoji are found by their English names.
editor-emoji-search = Search the emoji
editor-emoji-not-found = No emoji is called that; the noun gets a lettered tile.
editor-noun-confirm-change = Change
editor-noun-confirm-add = Add
editor-use-picture-file = Use a picture file…
editor-pack-picture = The pack's picture
editor-noun-change-picture = Change the picture
# What the noun's tile says.
editor-noun-label = Label
editor-noun-colour = Colour
editor-noun-terrain = Terrain
# The label for the direction in which its picture points.
editor-noun-points = Points
    .none = none
editor-noun-animated = It has several pictures, which are set in its file.
editor-noun-add = Add a noun…
editor-usual-colour = Use the usual colour
editor-noun-from-lua = mod.lua defines `{ $name }`; change it there
editor-noun-name-taken = `{ $name }` is a property or in the legend; choose another name
editor-picture-name-taken = There is another picture named { $file }; rename the file.
# How a noun's objects are drawn.
editor-terrain-none = none
editor-terrain-wall = wall
editor-terrain-thicket = thicket
editor-terrain-liquid = liquid
editor-terrain-floor = floor

## The Hidden tab

editor-hidden = Hidden rules
    .note = Rules that nobody states. The player works them out from what happens.
editor-hidden-add-rule = Add a hidden rule
editor-hidden-add-pattern = Add a hidden pattern
editor-hidden-remove = Remove it
# $occasion is a clause such as "When something has stepped".
editor-hidden-pattern-summary = { $occasion }, the pattern { $id } runs.
editor-initial = When a life begins
# $outcome is a clause such as "the exit is hidden".
editor-initial-summary = At first, { $outcome }.
editor-initial-add = Add a starting effect
    .tip = It happens untold, such as an exit that starts hidden.
# The label for a rule's description, with what is told while that is empty.
editor-rule-told-as = Told as
    .pattern = the pattern itself
    .summary = the line above
editor-rule-id-taken = Another rule has this id.
# From here on, the labels of a rule's form. Each has a menu or a number beside it.
editor-rule-moment = Moment
editor-rule-when = When
editor-rule-object = Object
editor-rule-touches = Touches
editor-rule-deaths = Deaths
# The clock drops under this number.
editor-rule-under = Under
# Every so many turns.
editor-rule-every = Every
editor-rule-direction = Direction
editor-rule-rule = Rule
editor-rule-sentence = Sentence
editor-rule-subject = Subject
editor-rule-verb = Verb
# The third word of a sentence.
editor-rule-value = Value
# If there is some thing of the kind beside it.
editor-rule-if-some = If some
editor-rule-if-no = If no
# After the rule beside it has fired.
editor-rule-after = After
editor-rule-not-after = Not after
editor-rule-only = Only
    .once = once a life
# The label for a menu that adds a condition, with what that shows and offers.
editor-rule-and = And
    .menu = if…
    .each = for each object of a kind
    .some = if there is some…
    .none = if there is no…
    .after = after another rule
    .not-after = not after another rule
    .once = only once a life
editor-rule-then = Then
editor-rule-target = Target
editor-rule-property = Property
editor-rule-noun = Noun
# The direction in which the target is nudged.
editor-rule-way = Way
    .facing = as it faces
editor-rule-repeat = until blocked
editor-rule-pushes = may push
# Where a teleport leads.
editor-rule-to = To
    .cell = a cell
    .next = the next…
    .offset = an offset
editor-rule-cell = Cell
    .aiming = Click the board
    .pick = { $cell } Pick…
# The teleport leads to the next thing of the kind beside it.
editor-rule-next = Next
# The teleport leads so many cells across and down.
editor-rule-by = By

## What sets a hidden rule off

editor-trigger-player-touch = player touch
editor-trigger-object-touch = object touch
editor-trigger-death-count = death count
editor-trigger-move-direction = move direction
editor-trigger-timer-below = timer below
editor-trigger-turn = turn
editor-trigger-destroyed = destroyed
editor-trigger-rule-fired = rule fired
editor-trigger-sentence-formed = sentence formed
editor-trigger-sentence-broken = sentence broken
editor-trigger-while = while

## What a hidden rule does
##
## To grant and to revoke is to give and to take a property.

editor-effect-grant = grant
editor-effect-revoke = revoke
editor-effect-become-dangerous = become dangerous
editor-effect-become-safe = become safe
editor-effect-disappear = disappear
editor-effect-become = become
editor-effect-spawn = spawn
editor-effect-teleport-player = teleport player
editor-effect-move-exit = move exit
editor-effect-nudge = nudge
editor-effect-hide-exit = hide exit
editor-effect-reveal-exit = reveal exit
editor-effect-lock = lock
editor-effect-unlock = unlock
editor-effect-reverse-gravity = reverse gravity

## The moments of a turn at which a pattern runs

editor-moment-start = start
editor-moment-intent = intent
editor-moment-step = step
editor-moment-blocked = blocked
editor-moment-moved = moved
editor-moment-act = act
editor-moment-late = late

## Menus of things in a hidden rule

editor-role-player = player
editor-role-any = anything
editor-role-self = that object
editor-role-other = what it touched
# Headings in the menu.
editor-names-roles = Roles
editor-names-in-level = In this level
editor-names-labels = Labels
editor-names-properties = Properties
editor-names-other-nouns = Other nouns
editor-filter-add = Narrow it down
editor-filter-remove = Do not narrow it
editor-filter-nested = a filter
# The spaces indent these two labels.
editor-filter-where = {"   "}where
editor-filter-except = {"   "}except
editor-filter-add-exception = Add an exception
# Where a thing is, seen from the rule's object. Adjacent is four cells, and around is eight.
editor-reach-anywhere = anywhere
editor-reach-here = here
editor-reach-ahead = ahead
editor-reach-adjacent = adjacent
editor-reach-around = around

## The pack view

# Buttons in one row. Little room.
editor-pack-close = ‹ Close
    .tip = Close the editor
editor-pack-others = Packs…
    .tip = Open or make another pack
editor-pack-add-level = + Level
    .tip = Add a level, and edit it
editor-pack-add-world = + World
    .tip = Add a world to group levels in
editor-pack-add-map = + Map
    .tip = Add a map that leads to the levels which have no entrance yet
editor-pack-play-tip = Play the pack
editor-pack-share-tip = Make a file or a link for others
editor-check-all = Check all
    .tip = Look for a solution to every level
    .stop = Stop at { $done } of { $all }
editor-pack-tally = { $proved } of { $all } proved
editor-pack-unsaved = The pack is not saved: { $reason }
editor-pack-name = The pack's name
editor-pack-author = Its author
# In a square of about 8 letters.
editor-pack-no-picture = Picture
    .tip = Choose the pack's picture
editor-pack-about = About
    .hint = a line for its title screen
editor-ending = Ending
editor-ending-text = Text
    .hint = told when the game is won
# The label for the level whose win ends the game.
editor-ending-after = After
    .all = every level
editor-credits = Credits
    .hint = who else had a part
editor-pack-nouns = Nouns of the whole pack
editor-pack-nouns-from-lua = mod.lua defines { $count } more.
editor-colours = Colours
editor-colour-accent = Accent
editor-colour-background = Backdrop
editor-colour-board = Board
editor-colour-panel = Panels
editor-colour-ink = Text
# Under the required mods.
editor-pack-requires-note = Every level can use their words.
editor-pack-files = Files
    .note = Each change is saved at once, in { $folder }.
editor-pack-advice-pointer = Click a level to rename, duplicate or remove it, and double-click to edit it. Drag it to another place.
editor-pack-advice-keys = The arrow keys select, and with Ctrl they move what is selected. Enter edits, and F2 renames.
editor-selected-edit = Edit
    .tip = Open it in the level editor
editor-selected-duplicate = Duplicate
    .tip = Add a copy after it
editor-selected-remove-level-tip = Take it out of the pack
editor-selected-remove-world-tip = Remove the world, and keep its levels
editor-selected-built-by-lua = mod.lua builds this level, so it opens as a copy.
editor-world-blurb = A line about it
# The name of a field, and what stands before and after the number in it.
editor-world-needs = Wins that open the world
    .before = opens at{" "}
    .after = { $count ->
       *[other] {" "}wins
    }
# Beside a world's name. $levels is how many levels it has.
editor-world-size-and-needs = { $levels } · opens at { $count } wins

## The cards of a pack's levels
##
## A card's status has room for about 24 letters.

editor-cards-maps = Maps
editor-cards-levels = Levels
editor-card-add = Add a level
    .name = Add a level here
editor-card-checking = checking…
editor-card-broken = ✘ does not load
editor-card-first-map = players begin here
editor-card-map = a map
editor-card-unsolvable = ✘ cannot be won
editor-card-unproved = ? not proved
editor-card-misstated = ⚠ wrong solution
editor-card-proved = { $count ->
    [one] ✔ 1 move
   *[other] ✔ { $count } moves
}
editor-card-proved-and-graded = { $count ->
    [one] ✔ 1 move · { $difficulty }
   *[other] ✔ { $count } moves · { $difficulty }
}

## Doubts about a level
##
## $doubt says something of the level, such as "cannot be won" or one of the last two here.

editor-doubt-about-selected = It { $doubt }.
editor-doubt-about-named = “{ $title }” { $doubt }
editor-doubt-unchecked = has not been checked
editor-doubt-broken = does not load: { $reason }

## Sharing

editor-share-title = Share “{ $name }”
editor-share-page = One file
    .note = A page that a friend opens with a double click. It needs no internet.
editor-share-site = Site zip
    .note = For a host of games, with index.html at its top.
editor-share-level-file = Level file
    .note = A .toml that others can play and edit in MIAU.
editor-share-mod-zip = Mod zip
    .note = Others drop it on MIAU to install it, and can edit it.
editor-share-link = Copy a link
    .hint = The address of a MIAU site to open it on
    .copied = Copied a link of { $count } characters. It holds all but the sounds.
editor-share-checking = Checking that it can be won…
    .progress = Checking that it can be won… { $done } of { $all }
    .skip = Skip the check
# $warning is a sentence without its full stop.
editor-share-warning = ⚠ { $warning }.
editor-share-level-proved = ✔ It is proved.
editor-share-pack-proved = ✔ Every level is proved.
editor-share-anyway = You can share it all the same.
editor-share-more-warnings = and { $count } more. You can share it all the same.
editor-share-making = Making the file…
editor-share-building = Building the web player, which takes some minutes the first time: { $count } parts are done.
editor-share-note = No file is ever replaced: each gets a name of its own.
# These three are warnings, which end without a full stop.
editor-share-unproved = This level is not proved: no solution was found
editor-share-lone-map = A map leads nowhere without its pack; share the pack from its own view
editor-share-unsolvable = This level cannot be won
editor-share-empty-pack = There is nothing to share yet. Add a level first.
editor-share-failed = The pack cannot be shared
editor-level-does-not-load = The level does not load yet; see its problems.
editor-share-picture-in-file = a level file cannot hold its picture { $file }; share a link, or its pack
editor-making-gif = Making the GIF…
editor-picture-busy = The last picture is still being made.
editor-picture-not-saved = The picture was not saved: { $cause }.

## Choosing a file

editor-browse-open = Open a level
    .yes = Open
editor-browse-save = Save the level as
editor-browse-import = Import a Keke set
    .yes = Import
editor-browse-picture = Choose a PNG or SVG
editor-file-name-hint = A file's name, or a whole path
editor-browse-upload = From this device…
editor-browse-folder = in { $folder }
editor-browse-recent = Recent
# Goes to the folder above.
editor-browse-up = ↑ Up

## Questions

editor-failure-text =
    { $reason }

    Your draft is as it was.
editor-leave = Close the editor?
    .text = There is nothing to save.
    .no = Keep editing
editor-unsaved = Save first?
    .text = { $title } has changes that are not saved.
    .discard = Discard the changes
editor-conflict = The file changed on disk
    .text = Another program changed { $title }, and you have changes here too.
    .keep = Keep my draft
    .load = Load the file
# $parts is a list with one part on each line.
editor-lossy = Drop what could not be read?
    .text =
        These parts of the file could not be read, and saving replaces them:

        { $parts }
    .yes = Save all the same
editor-replace = Replace the file?
    .exists =
        { $file } is there already.

        If you replace it, it is kept beside the new one as a .bak file.
    .unreadable =
        { $file } cannot be read: { $reason }.

        If you replace it, it is kept beside the new one as a .bak file.
    .yes = Replace
editor-recovery = Restore your draft?
    .text = MIAU was closed while { $name } had changes that were not saved.
    .unnamed = MIAU was closed while a new level had changes that were not saved.
    .yes = Restore
    .discard = Discard it
    .later = Ask me later
editor-from-game = Open from the game
    .search = Search
    .note = A built-in level, or one that Lua built, opens as a copy.

## Generating and importing

editor-generate = Generate a starting point
    .note = The same choices always give the same level. It is proved solvable.
    .yes = Generate
editor-generate-kind = Kind
    .words = a word puzzle
    .hidden = hidden rules
editor-generate-world = World
editor-generate-difficulty = Difficulty
editor-generate-seed = Seed
editor-import = Open one level, or keep them all
    .author = by { $author }
    .yes = Save all as a mod
# All three are numbers of levels.
editor-import-counts =
    { $read } read, { $left_out } unreadable.
    Solutions dropped because they do not win here: { $lost }.
editor-import-failed = The set could not be imported
editor-import-empty = the set has no levels
editor-import-needs-name = Give the mod a name.
editor-imported = The set is now the mod “{ $name }”. “Open from the game” lists its levels.

## Saving into a mod, and choosing a pack

editor-into-mod = Save into a mod
editor-into-mod-new = A new mod
editor-into-mod-file = Level file
editor-into-mod-exists = This mod has a { $file } already. If you replace it, it is kept as a .bak file.
    .yes = Replace it
editor-into-mod-save = Save the level
    .note = The view of the pack is where you order its levels and share it.
editor-into-mod-rename = Rename the level
    .note = Renaming takes the place of { $file }. A copy becomes one more level.
editor-into-mod-move = Move the level in
    .note = Moving leaves only { $file }.bak behind. A copy leaves { $file } as a separate level.
editor-into-mod-copy = Save a copy
    .note = { $file } belongs to another mod, which keeps it.
editor-into-mod-view = View the pack
editor-packs = Packs
    .note = A pack is a game of your own: levels, a map to find them on, and an ending.
editor-packs-new = New pack
editor-packs-make = Make the pack
editor-packs-upload = Open a zip…
editor-packs-needs-name = Give the pack a name.
editor-into-mod-bad-name = Name the level's file with letters, digits, _ and -.
editor-into-mod-lossy = That would drop parts of the file that could not be read. An ordinary save lists them.
editor-into-mod-id-taken = { $pack } has a level with the id `{ $id }` already; change this level's id.
editor-into-mod-same-name = A new name has to differ from the old one in more than its capitals.
editor-into-mod-saved = Saved. You are now editing { $file }.

## Saving a run as a test

editor-test = Save as a test
    .note = It is written to { $file }, and listed in mod.lua.
    .yes = Save the test
editor-test-no-mod = There is no mod to test
    .text =
        A test is kept in a mod's folder, and no such mod is switched on.

        “Save into a mod…” in the File menu makes one. Then choose “Save the last run as a test…” there.
# $outcome and $moves are as the test's file has them, such as "won" and "rrd".
editor-test-expects-at-start = At the start, it expects the outcome “{ $outcome }” and this board:
editor-test-expects-after = { $count ->
    [one] After the move { $moves }, it expects the outcome “{ $outcome }” and this board:
   *[other] After the moves { $moves }, it expects the outcome “{ $outcome }” and this board:
}
editor-test-expects-after-many = After its { $count } moves, it expects the outcome “{ $outcome }” and this board:
editor-test-play-first = Play the level first (F5). The moves that you make there become the test.
editor-test-nothing = There is nothing to save.
editor-test-saved = Saved as { $file } in { $pack }.
# $reason is a sentence such as "mod.lua was not changed: …".
editor-test-not-listed = The mod does not list the test yet
    .text =
        The test is saved, but { $reason }

        Add "{ $file }" to the mod's `tests` to have it run.
editor-manifest-not-changed = { $file } was not changed: { $cause }.

## Notices

editor-copied = Copied as map text.
editor-tests-hide-rules = Test runs now keep hidden rules hidden.
editor-tests-show-rules = Test runs now show hidden rules.
editor-paste-failed = The clipboard holds no map: { $reason }.
# A $reason for the message above.
editor-paste-empty = there is no text
editor-board-limit = A board has 1 to { $most } cells a side.
editor-solution-kept = Your moves are the solution now. Par is { $count }.
editor-upgraded = The level is format { $format } now. Undo takes that back.
editor-opened-copy = This is a copy. Saving it makes a file of your own.
editor-saved = Saved { $file }
editor-saved-unlisted = Saved, but { $pack } does not list this file. “Save into a mod” adds it.
editor-file-gone = The file is gone from the disk. Save to write it again.
editor-file-unreadable = The file changed on disk and cannot be read: { $reason }
editor-file-reloaded = The file changed on disk and was reloaded. Undo brings back what was here.
editor-gif-needs-solution = A GIF needs a solution to show.
editor-pack-empty = There is nothing to play yet. Add a level first.
editor-removed = Removed “{ $name }”. Undo brings it back.
editor-draft-left-behind = A level was not saved when MIAU last closed. Open the Editor to get it back.
editor-pack-not-loaded-yet = The pack has not been loaded yet. Try again in a moment.
editor-autosave-failed = The draft cannot be autosaved: { $reason }.

## Failures: the titles of dialogs, and their reasons

editor-open-failed = It could not be opened
editor-pack-does-not-load = The pack { $id } does not load.
editor-pack-open-failed = The pack could not be opened
editor-level-open-failed = The level could not be opened
editor-level-save-failed = The level was not saved
editor-pack-save-failed = The pack was not saved
    .text =
        { $reason }

        If you go on all the same, the last changes to the pack may be lost.
editor-add-failed = Nothing was added
editor-too-many-worlds = A pack may have at most { $count } worlds.
editor-level-unreadable = This level cannot be read.
editor-pack-file-unreadable = { $file } cannot be read: { $reason }
editor-problem-in-file = { $file }: { $problem }
editor-problem-in-file-and-line = { $file }, line { $line }: { $problem }
editor-other-picture-there = { $file } is another picture than the level's. Rename it, or save elsewhere.
editor-other-music-there = { $file } is another piece of music than the level's. Rename it, or save elsewhere.
editor-no-data-folder = There is no data folder to make a pack in.
editor-folder-in-the-way = { $folder } is in the way of the mod { $id }.
editor-outside-pack = { $file } is outside the pack's folder.

## Files in a browser

# Three folders.
editor-place-levels = Your levels
editor-place-packs = Your packs
editor-place-uploads = Uploads
editor-pack-left-out = The pack { $id } has an error, and is left out
editor-upload-pack-kept = { $file } is now among your packs.
editor-upload-kept = It is kept in this browser as { $file }.
editor-upload-unknown = expected a level, a pack's zip, a picture, a level set or a file of progress
editor-zip-lacks-manifest = the zip has no { $file }
editor-zip-has-lua = this pack has Lua of its own, which runs only on a desktop; open a link to it instead
editor-zip-outside-pack = { $file } is outside the pack's folder
editor-tests-need-desktop = a mod's tests are kept on a desktop
editor-site-incomplete = a part of this site has not arrived yet; try again in a moment
editor-downloaded = { $file } is among your downloads.
editor-stored-cannot-read = cannot read this file: { $reason }
editor-stored-cannot-write = cannot write this file: { $reason }
editor-stored-cannot-read-named = cannot read { $file }: { $reason }
# These two are a $reason for the messages above.
editor-stored-damaged = it is damaged
editor-stored-missing = there is no such file
editor-stored-outside = { $file } is outside the folder
# $cause says something of the file, such as "is over the limit of 4 MB".
editor-stored-bad-picture = { $file } { $cause }
