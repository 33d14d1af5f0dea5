### The words of the board. Each id holds the name that files use. Write names in lower case: a tile shows its word in
### capitals, and has room for about eight letters. A name has no spaces, and no two words should share one.
### `.help` says what a built-in word does.

## Verbs and conditions of format 1

word-is = is
    .help = Gives a noun a property, or turns it into another noun.
word-has = has
    .help = Says what a thing leaves behind when it is destroyed.
word-make = make
    .help = A thing leaves one of these wherever it stands.
word-and = and
    .help = Joins two subjects, conditions or values in one sentence.
word-not = not
    .help = Means the opposite of the next word, and overrules it elsewhere.
word-lonely = lonely
    .help = Before a noun: only while nothing else is in its cell.
word-on = on
    .help = Only while it shares a cell with one of these.
word-near = near
    .help = Only while one of these is at most a cell away.
word-facing = facing
    .help = Only while one of these is in the cell ahead.

## Properties of format 1

word-you = you
    .help = Moves when you do.
word-push = push
    .help = Gives way when something walks into it.
word-stop = stop
    .help = Lets nothing walk in.
word-win = win
    .help = Touch it with YOU to win.
word-sink = sink
    .help = Goes under, along with whatever touches it.
word-defeat = defeat
    .help = Destroys any YOU that touches it.
word-hot = hot
    .help = Destroys whatever is MELT.
word-melt = melt
    .help = Is destroyed by whatever is HOT.
word-open = open
    .help = Opens something that is SHUT; both are used up.
word-shut = shut
    .help = Is opened by something that is OPEN; both are used up.
word-weak = weak
    .help = Breaks when it is touched, or when it bumps into something.
word-float = float
    .help = Touches only other things that FLOAT.
word-move = move
    .help = Takes a step every turn, and turns round when blocked.
word-shift = shift
    .help = Carries whatever stands on it the way it faces.
word-pull = pull
    .help = Follows whatever walks away from it, and blocks the way.
word-swap = swap
    .help = Trades places with whatever it meets.
word-tele = tele
    .help = Sends whatever touches it to the next one of its kind.
word-up = up
    .help = Faces up.
word-right = right
    .help = Faces right.
word-down = down
    .help = Faces down.
word-left = left
    .help = Faces left.

## Special nouns of format 1

word-text = text
    .help = Stands for every word.
word-all = all
    .help = Stands for every noun that the level began with.

## Verbs and conditions of format 2

word-write = write
    .help = Turns a thing into the word that follows.
word-eat = eat
    .help = Destroys the ones of these that it touches, even those that are STOP.
word-fear = fear
    .help = Runs from these when they are next to it.
word-follow = follow
    .help = Turns to face the nearest of these.
word-mimic = mimic
    .help = Gets a copy of every rule about these.
word-play = play
    .help = Sounds a note on every turn. Letter tiles spell the note.
word-idle = idle
    .help = Before a noun: only when you wait.
word-often = often
    .help = Before a noun: on three turns out of four, by chance.
word-seldom = seldom
    .help = Before a noun: on one turn out of six, by chance.
word-powered = powered
    .help = Before a noun: only while something is POWER.
word-powered2 = powered2
    .help = Before a noun: only while something is POWER2.
word-powered3 = powered3
    .help = Before a noun: only while something is POWER3.
word-nextto = nextto
    .help = Only while one of these is in one of the four cells beside it.
word-seeing = seeing
    .help = Only while one of these is straight ahead, with nothing solid between.
word-above = above
    .help = Only while one of these is lower in its column.
word-below = below
    .help = Only while one of these is higher in its column.
word-besideleft = besideleft
    .help = Only while one of these is further right in its row.
word-besideright = besideright
    .help = Only while one of these is further left in its row.
word-without = without
    .help = Only while the board has none of these.
word-feeling = feeling
    .help = Only while a rule gives it this property.

## Properties of format 2

word-you2 = you2
    .help = A second YOU, which follows the second set of keys.
word-3d = 3d
    .help = Is steered: up steps ahead, left and right turn, and down picks the next one.
word-end = end
    .help = Touch it with YOU to win, and to end the whole game.
word-bonus = bonus
    .help = Touch it with YOU to collect it. The level goes on.
word-done = done
    .help = Leaves the board for good, even if it is SAFE.
word-safe = safe
    .help = Cannot be destroyed.
word-boom = boom
    .help = Blows up with all in its cell. Each further BOOM reaches a cell further.
word-more = more
    .help = Spreads to the free cells beside it on every turn.
word-auto = auto
    .help = Takes a step every turn, and stays when blocked.
word-chill = chill
    .help = Takes a step every turn, in any direction.
word-reverse = reverse
    .help = Goes backwards whenever it moves by itself, falls or is shifted.
word-sleep = sleep
    .help = Does not move or turn by itself.
word-still = still
    .help = Nothing can move it.
word-phantom = phantom
    .help = Passes through everything, and is lost past the edge.
word-hold = hold
    .help = Keeps hold of whatever it touches, and takes it along.
word-back = back
    .help = Retraces its own steps, one turn at a time.
word-select = select
    .help = Walks along the paths and levels of a map when you move.
word-revert = revert
    .help = Turns back into what it was at first.
word-word = word
    .help = The object counts as its own word in sentences.
word-broken = broken
    .help = No other rule applies to it.
word-hide = hide
    .help = Cannot be seen, but is still there.
word-crash = crash
    .help = Ends the level in an infinite loop.
word-turn = turn
    .help = Turns a quarter clockwise on every turn.
word-deturn = deturn
    .help = Turns a quarter anticlockwise on every turn.
word-fall = fall
    .help = Drops until something is in its way.
word-fallup = fallup
    .help = Falls upwards until something is in its way.
word-fallright = fallright
    .help = Falls to the right until something is in its way.
word-fallleft = fallleft
    .help = Falls to the left until something is in its way.
word-nudgeup = nudgeup
    .help = Takes a step up every turn, whichever way it faces.
word-nudgeright = nudgeright
    .help = Takes a step right every turn, whichever way it faces.
word-nudgedown = nudgedown
    .help = Takes a step down every turn, whichever way it faces.
word-nudgeleft = nudgeleft
    .help = Takes a step left every turn, whichever way it faces.
word-lockedup = lockedup
    .help = Nothing can move it up.
word-lockedright = lockedright
    .help = Nothing can move it right.
word-lockeddown = lockeddown
    .help = Nothing can move it down.
word-lockedleft = lockedleft
    .help = Nothing can move it left.
word-power = power
    .help = While anything has this, POWERED holds.
word-power2 = power2
    .help = While anything has this, POWERED2 holds.
word-power3 = power3
    .help = While anything has this, POWERED3 holds.
word-best = best
    .help = Sparkles. It changes nothing else, but FEELING can tell.
word-sad = sad
    .help = Weeps. It changes nothing else, but FEELING can tell.
word-wonder = wonder
    .help = Marvels. It changes nothing else, but FEELING can tell.
word-party = party
    .help = Celebrates. It changes nothing else, but FEELING can tell.
word-pet = pet
    .help = Is petted. It changes nothing else, but FEELING can tell.
# Also the noun for 🔺.
word-red = red
    .help = Is coloured red.
word-orange = orange
    .help = Is coloured orange.
# Also the noun for 🟡.
word-yellow = yellow
    .help = Is coloured yellow.
word-lime = lime
    .help = Is coloured lime.
# Also the noun for 🟩.
word-green = green
    .help = Is coloured green.
word-cyan = cyan
    .help = Is coloured cyan.
# Also the noun for 🔷.
word-blue = blue
    .help = Is coloured blue.
word-purple = purple
    .help = Is coloured purple.
word-pink = pink
    .help = Is coloured pink.
word-rosy = rosy
    .help = Is coloured rosy.
word-black = black
    .help = Is coloured black.
word-grey = grey
    .help = Is coloured grey.
word-silver = silver
    .help = Is coloured silver.
word-white = white
    .help = Is coloured white.
word-brown = brown
    .help = Is coloured brown.

## Special nouns of format 2

word-empty = empty
    .help = Stands for every cell that holds nothing.
word-level = level
    .help = Stands for the level as a whole, and for the levels on a map.
word-group = group
    .help = Stands for whatever IS GROUP.
word-group2 = group2
    .help = Stands for whatever IS GROUP2.
word-group3 = group3
    .help = Stands for whatever IS GROUP3.
word-cursor = cursor
    .help = The marker that walks on a map. It is SELECT from the start.

## Letter tiles. They spell the English names, so they stay as they are

word-a = a
    .help = A letter. Two or more in a line spell a word.
word-b = b
    .help = A letter. Two or more in a line spell a word.
word-c = c
    .help = A letter. Two or more in a line spell a word.
word-d = d
    .help = A letter. Two or more in a line spell a word.
word-e = e
    .help = A letter. Two or more in a line spell a word.
word-f = f
    .help = A letter. Two or more in a line spell a word.
word-g = g
    .help = A letter. Two or more in a line spell a word.
word-h = h
    .help = A letter. Two or more in a line spell a word.
word-i = i
    .help = A letter. Two or more in a line spell a word.
word-j = j
    .help = A letter. Two or more in a line spell a word.
word-k = k
    .help = A letter. Two or more in a line spell a word.
word-l = l
    .help = A letter. Two or more in a line spell a word.
word-m = m
    .help = A letter. Two or more in a line spell a word.
word-n = n
    .help = A letter. Two or more in a line spell a word.
word-o = o
    .help = A letter. Two or more in a line spell a word.
word-p = p
    .help = A letter. Two or more in a line spell a word.
word-q = q
    .help = A letter. Two or more in a line spell a word.
word-r = r
    .help = A letter. Two or more in a line spell a word.
word-s = s
    .help = A letter. Two or more in a line spell a word.
word-t = t
    .help = A letter. Two or more in a line spell a word.
word-u = u
    .help = A letter. Two or more in a line spell a word.
word-v = v
    .help = A letter. Two or more in a line spell a word.
word-w = w
    .help = A letter. Two or more in a line spell a word.
word-x = x
    .help = A letter. Two or more in a line spell a word.
word-y = y
    .help = A letter. Two or more in a line spell a word.
word-z = z
    .help = A letter. Two or more in a line spell a word.
word-ab = ab
    .help = Two letters on one tile.
word-ba = ba
    .help = Two letters on one tile.
word-0 = 0
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-1 = 1
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-2 = 2
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-3 = 3
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-4 = 4
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-5 = 5
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-6 = 6
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-7 = 7
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-8 = 8
    .help = A digit. It spells words as a letter does, or gives a note its octave.
word-9 = 9
    .help = A digit. It spells words as a letter does, or gives a note its octave.
# The sign ♯ of a note.
word-sharp = sharp
    .help = Raises the note before it by a semitone.
# The sign ♭ of a note.
word-flat = flat
    .help = Lowers the note before it by a semitone.

## Core nouns

# 🎈
word-balloon = balloon
# 🐝
word-bee = bee
# 🔔
word-bell = bell
# ⏩, a conveyor belt
word-belt = belt
# 🐦
word-bird = bird
# ⛵
word-boat = boat
# 📦
word-box = box
# 🧀
word-cheese = cheese
# ⛅
word-cloud = cloud
# 🦀
word-crab = crab
# 🐶
word-dog = dog
# 🚪
word-door = door
# 🥚
word-egg = egg
# 🏁
word-exit = exit
# 🔥
word-fire = fire
# 🐟
word-fish = fish
# 🚩
word-flag = flag
# 🌸
word-flower = flower
# 🐸
word-frog = frog
# 💎
word-gem = gem
# 🌿
word-grass = grass
# ❤️
word-heart = heart
# 🌳
word-hedge = hedge
# 🧊
word-ice = ice
# 🔑
word-key = key
# 🌋
word-lava = lava
# 🧲
word-magnet = magnet
# 🐱, the cat that the game is named after
word-miau = miau
# 🥛
word-milk = milk
# 🌙
word-moon = moon
# 🐭
word-mouse = mouse
# 🍄
word-mushroom = mushroom
# 🌀
word-portal = portal
# 🤖
word-robot = robot
# 🪨
word-rock = rock
# 💀
word-skull = skull
# ⭐
word-star = star
# A tile of the floor
word-tile = tile
# 🏺
word-vase = vase
# 🧱
word-wall = wall
# 💧
word-water = water
# 🧶
word-yarn = yarn

## Nouns of the built-in levels and their maps

# 🍎
word-apple = apple
# 🧺
word-basket = basket
# 🦇
word-bat = bat
# 🔋
word-battery = battery
# 🍓
word-berry = berry
# 📖
word-book = book
# 📚
word-books = books
# 🍞
word-bread = bread
# 🪣
word-bucket = bucket
# 🌷
word-bud = bud
# 🥬
word-cabbage = cabbage
# 🕯️
word-candle = candle
# 🥕
word-carrot = carrot
# ⏰ 🕰️
word-clock = clock
# 🤡
word-clown = clown
# 🥥
word-coconut = coconut
# ⚙️
word-cog = cog
# 🪙
word-coin = coin
# ☄️
word-comet = comet
# 🧭
word-compass = compass
# 🌙
word-crescent = crescent
# 🥒
word-cucumber = cucumber
# 💧
word-dew = dew
# 🚗
word-dodgem = dodgem
# 🧨
word-dynamite = dynamite
# 🌫️
word-fog = fog
# 🍃, a gap in a hedge
word-gap = gap
# 👻
word-ghost = ghost
# 🦢
word-goose = goose
# 🕊️
word-gull = gull
# 🎠
word-horse = horse
# 🏡
word-house = house
# 🏘️
word-houses = houses
# 🖋️
word-ink = ink
# 💡
word-lamp = lamp
# 🏮
word-lantern = lantern
# 🥬
word-lettuce = lettuce
# 🪷
word-lily = lily
# 🔍
word-magnifier = magnifier
# 🪞
word-mirror = mirror
# 🌼
word-moonflower = moonflower
# 🦋
word-moth = moth
# 🌿
word-nettle = nettle
# 🦉
word-owl = owl
# 🍳
word-pan = pan
# A path on a map
word-path = path
# 🐾
word-paws = paws
# 🪐
word-planet = planet
# 🌊
word-pond = pond
# 🎠
word-pony = pony
# 🍿
word-popcorn = popcorn
# 🌺
word-poppy = poppy
# 🎃
word-pumpkin = pumpkin
# 🪶
word-quill = quill
# 🐇
word-rabbit = rabbit
# A rug on the floor
word-rug = rug
# 📜
word-scroll = scroll
# The sea, as terrain
word-sea = sea
# 🐚
word-shell = shell
# 🐌
word-snail = snail
# The earth of a garden bed
word-soil = soil
# ⚡
word-spark = spark
# 💬
word-speech = speech
# 🌱
word-sprout = sprout
# 🌞
word-sun = sun
# 🌻
word-sunflower = sunflower
# 🫖
word-teapot = teapot
# 🧸
word-teddy = teddy
# 🎪
word-tent = tent
# 💭
word-thought = thought
# 🍞
word-toast = toast
# 🌷
word-tulip = tulip
# 🕸️
word-web = web
# 🐳
word-whale = whale
# 🎡
word-wheel = wheel

## Properties that built-in levels make up for themselves

word-chase = chase
word-hop = hop
word-match = match
word-sticky = sticky
word-zoom = zoom

## What three words do from format 2 on

help-tele-format-2 = Sends whatever touches it to another one of its kind.
help-all-format-2 = Stands for every noun that the level has had so far.
help-facing-format-2 = Only while one of these is in the cell ahead, or while it faces this way.
