### What players and authors read about rules. Write a built-in word, such as YOU, as its tile has it. Whatever stands in
### backticks is typed into files, and stays as it is. A message that begins in lower case is a part of a longer line.

## Directions
## A way to move or to face, as in "faces up" and "slides left".

direction-up = up
direction-right = right
direction-down = down
direction-left = left
direction-backwards = backwards
# The way that things fall.
direction-gravity = gravity
# The way that a thing was already going.
direction-onwards = onwards

## Topics of words
## Headings in the glossary and in the editor's palette.

topic-verbs = Verbs
topic-winning = Winning
topic-blocking = Blocking
topic-destroying = Destroying
topic-moving = Moving
topic-turning = Turning
topic-conditions = Conditions
topic-nouns = Special nouns
topic-other = Other properties
topic-looks = Looks
topic-colours = Colours
topic-letters = Letters

## A reaction in words
## A description is built from the inside out: things, then an event, then its further conditions, then "when", then the outcome.

# $occasion is describe-when or describe-while, and $outcome is one of the outcomes below.
describe-reaction = { $is_once ->
    [true] { $occasion }, { $outcome }, once a life.
   *[false] { $occasion }, { $outcome }.
}
# Here and in the five that follow, $clauses is an event with the conditions that were added to it so far.
describe-when = When { $clauses }
describe-while = While { $clauses }
describe-and-some = { $clauses } and there is { $thing }
describe-and-none = { $clauses } and there is no { $thing }
# $is_first is false from the second such event on.
describe-after = { $is_first ->
    [true] { $clauses } after { $event }
   *[false] { $clauses } and after { $event }
}
describe-not-after = { $clauses } and not after { $event }

## Things in a description
## Most things are bare nouns, such as "rock".

describe-thing-you = you
describe-thing-it = it
describe-thing-touched = what it touched
describe-thing-something = something
describe-thing-anything = anything
# Whatever is WIN.
describe-thing-goal = the goal
describe-thing-except = { $thing } but { $exception }
describe-thing-on = { $thing } on { $subject }
describe-thing-ahead = { $thing } ahead of { $subject }
describe-thing-adjacent = { $thing } next to { $subject }
describe-thing-around = { $thing } around { $subject }

## Events
## Each follows "when", "while" or "after". $is_you says that $thing is describe-thing-you.

describe-event-player-touch = you touch { $thing }
describe-event-touch = { $is_you ->
    [true] { $thing } touch { $other }
   *[false] { $thing } touches { $other }
}
describe-event-destroyed = { $is_you ->
    [true] { $thing } are destroyed
   *[false] { $thing } is destroyed
}
describe-event-present = { $is_you ->
    [true] { $thing } are on the board
   *[false] { $thing } is on the board
}
describe-event-deaths = { $count ->
    [one] you have died
   *[other] you have died { $count } times
}
describe-event-move = you move { $direction }
describe-event-clock = the clock drops under { $count }
describe-event-turn = a turn passes
describe-event-turns = another { $count } turns pass
describe-event-rule = { $id } fires
describe-event-other-rule = another rule fires
describe-event-formed = { $sentence } is formed
describe-event-broken = { $sentence } is broken
describe-event-play = you play
describe-event-start = a life begins
describe-event-intent = something is about to move by itself
describe-event-step = something takes a step
describe-event-blocked = something is blocked
describe-event-moved = something has stepped

## Outcomes
## Each ends a description, or follows "At first,". $is_you says that $thing is describe-thing-you.

describe-outcome-grant = { $is_you ->
    [true] { $thing } are { $property }
   *[false] { $thing } is { $property }
}
describe-outcome-revoke = { $is_you ->
    [true] { $thing } are no longer { $property }
   *[false] { $thing } is no longer { $property }
}
describe-outcome-deadly = { $is_you ->
    [true] { $thing } are deadly
   *[false] { $thing } is deadly
}
describe-outcome-safe = { $is_you ->
    [true] { $thing } are safe
   *[false] { $thing } is safe
}
describe-outcome-hidden = { $is_you ->
    [true] { $thing } are hidden
   *[false] { $thing } is hidden
}
describe-outcome-locked = { $is_you ->
    [true] { $thing } are locked
   *[false] { $thing } is locked
}
describe-outcome-unlocked = { $is_you ->
    [true] { $thing } are unlocked
   *[false] { $thing } is unlocked
}
describe-outcome-disappear = { $is_you ->
    [true] { $thing } disappear
   *[false] { $thing } disappears
}
describe-outcome-appear = { $is_you ->
    [true] { $thing } appear
   *[false] { $thing } appears
}
describe-outcome-become = { $is_you ->
    [true] { $thing } turn into { $noun }
   *[false] { $thing } turns into { $noun }
}
describe-outcome-jump-next = { $is_you ->
    [true] { $thing } jump to the next { $place }
   *[false] { $thing } jumps to the next { $place }
}
describe-outcome-jump = { $is_you ->
    [true] { $thing } jump to another place
   *[false] { $thing } jumps to another place
}
describe-outcome-fall = { $is_you ->
    [true] { $thing } fall
   *[false] { $thing } falls
}
describe-outcome-slide = { $is_you ->
    [true] { $thing } slide { $direction }
   *[false] { $thing } slides { $direction }
}
describe-outcome-step = { $is_you ->
    [true] { $thing } step { $direction }
   *[false] { $thing } steps { $direction }
}
describe-outcome-spawn = { $is_you ->
    [true] { $noun } appears where { $thing } are
   *[false] { $noun } appears where { $thing } is
}
describe-outcome-gravity = up and down swap

## Observations
## What the player has seen of a hidden rule, before it is discovered. The variables are bare nouns.

# Joins the things of $affected.
observation-and = { $first } and { $second }
observation-at = Something happened at { $cause }.
observation-passed = Something passed from { $cause } to { $affected }.
observation-somewhere = Something changed, somewhere.
observation-to = Something happened to { $affected }.

## The player's guesses
## $subject and $object are bare nouns, and the player is speaking.

claim-safe = { $subject } is safe
claim-dangerous = { $subject } is dangerous
claim-teleports = touching { $subject } teleports me
claim-makes-dangerous = touching { $subject } makes { $object } dangerous
claim-makes-safe = touching { $subject } makes { $object } safe
claim-removes = touching { $subject } removes { $object }
claim-affects = touching { $subject } does something to { $object }

## How a guess stands

standing-untested = untested
standing-supported = supported
standing-contradicted = contradicted

## Trials
## What the player did in a turn that counts for or against a guess, and what came of it.

trial-touch = { $is_dead ->
    [true] touched { $subject } and died
   *[false] touched { $subject } and lived
}
trial-touch-after = { $is_dead ->
    [true] touched { $object } after { $subject }, and died
   *[false] touched { $object } after { $subject }, and lived
}
trial-touch-without = { $is_dead ->
    [true] touched { $object } without { $subject }, and died
   *[false] touched { $object } without { $subject }, and lived
}
trial-teleport = { $is_so ->
    [true] touched { $subject }: was teleported
   *[false] touched { $subject }: was not teleported
}
trial-removal = { $is_so ->
    [true] touched { $subject }: { $object } went
   *[false] touched { $subject }: no { $object } went
}
# A pulse is the spark that shows what a hidden rule acted on.
trial-pulse = { $is_so ->
    [true] touched { $subject }: a pulse went to { $object }
   *[false] touched { $subject }: no pulse went to { $object }
}

## Why a pattern rule matched, or did not

# $reason is one of the skip- messages.
why-skipped = It matched, but was skipped: { $reason }.
why-matched = It matched.
why-unmatched = It did not match.
# X is what a pattern calls the subject of a sentence.
why-no-sentence = No sentence with { $verb } was about a thing that the rule could take as X.
# A pass is a group of pattern rules that run together. $reason is one of the six that follow.
why-idle = { $is_conditional ->
    [true] Its pass did not run: { $reason }, or its `condition` did not hold.
   *[false] Its pass did not run: { $reason }.
}
why-idle-start = no life began in this turn
why-idle-intent = nothing made a move of its own
why-idle-step = no step was planned
why-idle-blocked = no mover was stuck
why-idle-moved = nothing stepped
why-idle-refused = the turn was refused before it

## Where a pattern rule failed
## $part is a piece of the pattern, and $place is one of the first two. A rule that is tried in several directions is "turned".

why-place-board = on the board
why-place-cell = at { $cell }
why-unmet-thing = { $is_turned ->
    [true] With the rule turned { $direction }, nothing { $place } fits { $part }.
   *[false] Nothing { $place } fits { $part }.
}
why-unmet-arrow = { $is_turned ->
    [true] With the rule turned { $direction }, the thing { $place } is not on the move as { $part } asks.
   *[false] The thing { $place } is not on the move as { $part } asks.
}
why-unmet-facing = { $is_turned ->
    [true] With the rule turned { $direction }, the thing { $place } does not face as { $part } asks.
   *[false] The thing { $place } does not face as { $part } asks.
}
why-unmet-float = { $is_turned ->
    [true] With the rule turned { $direction }, the thing { $place } fits { $part }, but `&` asks for FLOAT to agree.
   *[false] The thing { $place } fits { $part }, but `&` asks for FLOAT to agree.
}
why-unmet-absence = { $is_turned ->
    [true] With the rule turned { $direction }, { $part } does not hold, because of what is { $place }.
   *[false] { $part } does not hold, because of what is { $place }.
}
why-unmet-edge = { $is_turned ->
    [true] With the rule turned { $direction }, the box { $part } does not fit against the edge of the board.
   *[false] The box { $part } does not fit against the edge of the board.
}
why-unmet-heading = { $part } gives no such direction in this turn.
why-unmet-order = { $is_turned ->
    [true] With the rule turned { $direction }, { $part } does not hold.
   *[false] { $part } does not hold.
}
why-unmet-comparison = { $is_turned ->
    [true] With the rule turned { $direction }, { $part } does not hold: the numbers are { $left } and { $right }.
   *[false] { $part } does not hold: the numbers are { $left } and { $right }.
}

## What a match of a pattern does, in the Why panel
## None of these has a full stop.

trace-thing = { $name } at { $cell }
# $deeds are one or more of the deed- messages, joined by trace-and.
trace-change = { $thing } { $deeds }
trace-and = { $first } and { $second }
trace-already = { $name } is at { $cell } already
trace-win = the level is won, if something is still YOU
trace-cancel = the turn is cancelled
deed-intends = { $is_sliding ->
    [true] is to go { $direction } until it is blocked
   *[false] is to go { $direction }
}
deed-goes-along = { $is_sliding ->
    [true] goes along { $direction } until it is blocked
   *[false] goes along { $direction }
}
deed-sent = { $is_sliding ->
    [true] is sent { $direction } until it is blocked
   *[false] is sent { $direction }
}
deed-faces = faces { $direction }
deed-marked = { $is_so ->
    [true] is { $property }
   *[false] is not { $property }
}
deed-destroyed = is destroyed
deed-jumps = jumps to { $cell }
deed-becomes = becomes { $name }
deed-halted = is halted
deed-made = is made at { $cell }
trace-counter = { $counter } goes from { $before } to { $after }
# Why a match was not applied. $thing is trace-thing.
skip-claimed = an earlier match has claimed { $thing }
skip-test = `{ $test }` did not hold when its turn came
skip-chance = the rule applies only one of its matches

## Why a turn is too complex
## Each is a clause that follows a colon.

limit-readings = a run of stacked words has more than { $count } readings
limit-rules = there are more than { $count } rules
limit-entities = there are more than { $count } entities
limit-rounds = reactions go on for more than { $count } rounds
limit-repeats = it has not settled after { $count } runs
limit-phases = things are still moving after { $count } phases
limit-bodies = more than { $count } bodies push or pull one another
limit-copies = MIMIC copies more than { $count } rules
limit-effort = it takes more than { $count } steps to work out
limit-loop = its rules form an infinite loop
limit-rule-repeats = the rule { $rule } never settles: it has run { $count } times
# $limit is one of the messages above.
limit-rule-phases = the rule { $rule } never settles: { $limit }
limit-in-rule = { $limit }, in the rule { $rule }

## What a check finds in a level
## $moves is a string of letters, such as rrud.

check-nothing-is-you = nothing is YOU at the start
check-won-without-forming = it can be won without forming { $sentence }: { $moves }
check-won-without-breaking = it can be won without breaking { $sentence }: { $moves }
check-won-by-forming = it can be won in a way that forms { $sentence }: { $moves }
check-plain-win = it can be won without changing any rule ({ $moves })
check-plain-win-long = it can be won without changing any rule (in { $count } moves)
# $finding is one of the two above, and $advice says what to do, as the next one does.
check-if-meant = { $finding }; if that is meant, { $advice }
check-allow-plain-win = set `plain_win = true`
# $cause is one of the three that follow, or a limit- message.
check-too-complex = the last move of `{ $moves }` is refused as too complex: { $cause }
check-runaway-one = the reaction { $id } sets itself off without end
check-runaway-several = the reactions { $others } and { $last } set each other off without end
check-runaway-limit = { $limit }, with { $ids } firing
check-solution-fails = the stored solution does not win
check-solution-fails-but = the stored solution does not win; this does: { $moves }
check-solution-shorter = a solution of { $count } moves is shorter than the stored { $par }: { $moves }
check-unwinnable = it cannot be won: every state was searched
check-gave-up = no solution was found within the budget; store one as `solution`
check-rules-idle = the hidden rules do not matter: every shortest solution is the same without them
check-undiscoverable = the rule { $id } cannot be discovered: it cannot change anything twice before a win
# $reason is one of those that follow.
check-never-fires = the rule { $id } can never fire: { $reason }
check-never-set-off = no sequence of moves sets it off
check-never-has = the level never has a { $noun }
check-never-no-clock = the level has no `clock`
check-never-below-zero = the clock never goes below 0
check-never-no-respawn = deaths count only with on_death = "respawn"
check-never-waits = it waits for itself
check-never-contrary = `after` and `unless` name the same rule

## Whether a search has shown something

search-verdict-proved = proved
search-verdict-refuted = refuted
search-verdict-unknown = unknown

## How hard a level is

difficulty-very-easy = very easy
difficulty-easy = easy
difficulty-medium = medium
difficulty-hard = hard
difficulty-very-hard = very hard

## The ways to win a level
## As in "Break WALL IS STOP, form ROCK IS WIN, and reach ROCK as MIAU".

# $steps is a list of way-form and way-break, or else way-no-change. $finish is one of the way-finish messages.
way-summary = { $steps }, and { $finish }
# $is_first says that it begins the summary.
way-form = { $is_first ->
    [true] Form { $sentence }
   *[false] form { $sentence }
}
way-break = { $is_first ->
    [true] Break { $sentence }
   *[false] break { $sentence }
}
way-no-change = Change no rule
way-finish-reach = reach { $win } as { $you }
way-finish-as = win as { $you }
way-finish = win
ways-complete = There is no other way: that is proved.
ways-incomplete = There may be other ways.

## What the worlds of the generator are about

theme-touch = Things do something when touched.
theme-change = Rules change after you act.
theme-mixed = Words and hidden rules act on each other.
theme-order = Earlier acts decide later ones.
theme-turning = Things turn into other things.
theme-rocks = Rocks have laws of their own.
theme-chains = One thing sets off another.
theme-obstacles = Things in the way.
theme-hazards = Hazards.
theme-becoming = Things become other things.
theme-keys = Keys and doors.
theme-all = Something from every world.

## Whether a level is proved winnable
## Each follows the level's name, or "it".

doubt-unwinnable = cannot be won
doubt-misstated = can be won, but not by its stored solution
doubt-unproved = is not proved: a short search found no win, and it has no stored `solution`
doubt-unproved-misstated = is not proved: its stored solution does not win

## Maps

# $guess is empty, or a suggestion- message of problems.ftl.
map-unknown-entrance = the entrance at { $cell } leads to { $level }, which the pack lacks{ $guess }
map-deserted = nothing on this map is SELECT or YOU, so nobody can walk it
map-no-entrance = no map has an entrance to { $levels }, so players find that only in the list
map-shut-out = no player can get to { $levels }, as a gate needs more than can be won, or no map leads there
# Ends a list of levels that is cut short.
map-more-levels = { $named } and { $count } more
