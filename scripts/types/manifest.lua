---@meta _
-- Every key of a MIAU manifest, for editors that use the Lua language server. The game never runs this file.

---@class (exact) miau.Manifest
---@field id string Small letters, digits, `_` and `-`. Its levels are named `ID:LEVEL`.
---@field name? string What players call it.
---@field version? string Three numbers, such as `"1.0.0"`.
---@field semver? string Another name for `version`.
---@field format? 1|2 The format of those of its levels that are tables and name none. It is 1 if left out.
---@field author? string
---@field description? string One line for the Mods screen.
---@field requires? table<string, string> Mod ids and version ranges: `{ weather = "^2" }`.
---@field vocabulary? miau.Vocabulary
---@field palette? miau.Palette
---@field levels? (string|miau.Level)[] Names of TOML files in the mod, or tables with a level's keys.

---@class (exact) miau.Vocabulary
---@field nouns? table<string, string|miau.Noun> An emoji, or a table for more.
---@field properties? table<string, miau.Property>

---@alias miau.Direction "up"|"right"|"down"|"left"

---@class (exact) miau.Noun
---@field emoji? string
---@field image? string A PNG or SVG file in the mod. It is used instead of the emoji.
---@field label? string What tooltips call it.
---@field color? string The colour of its word, such as `"#b8c0ff"`.
---@field terrain? "wall"|"thicket"|"liquid"|"floor" Neighbours join into one shape of this kind.
---@field points? miau.Direction The way the picture points. It is then turned to the object's facing.

---Colours such as `"#14101f"`. Any other key is the name of a word.
---@class miau.Palette
---@field background? string
---@field board? string
---@field panel? string
---@field ink? string Text.
---@field accent? string
---@field danger? string
---@field noun? string Nouns that have no colour of their own.
---@field operator? string
---@field property? string
---@field [string] string

---@class (exact) miau.Property
---@field help? string One line on what it does.
---@field implies? string|string[] Properties that come with it.
---@field reactions? miau.Reaction[]

---A noun, a property, `"player"`, `"any"`, `"self"`, `"other"`, `"#label"`, or a filter.
---@alias miau.Selector string|miau.Filter

---@class (exact) miau.Filter
---@field is? miau.Selector
---@field not? miau.Selector|miau.Selector[] Written `["not"] = ...`.
---@field except? miau.Selector|miau.Selector[] Another name for `not`.
---@field at? "here"|"ahead"|"adjacent"|"around" As seen from `self`.

---@alias miau.Trigger
---| "player_touch" # A YOU comes to touch it.
---| "object_touch" # It comes to touch `other`.
---| "death_count" # A life begins after `count` deaths or more.
---| "move_direction" # The player moves in `direction`.
---| "timer_below" # The clock drops under `count`.
---| "turn" # Each turn, or `every` so many.
---| "destroyed" # It is destroyed.
---| "rule_fired" # The reaction `rule` fires.
---| "sentence_formed" # The word rule `sentence` is made.
---| "sentence_broken" # The word rule `sentence` is broken.
---| "while" # Holds a mark for as long as the condition is true.

---@alias miau.Effect
---| "grant" # Gives `params.property`.
---| "revoke" # Takes `params.property` away.
---| "become_dangerous" # Grants DEFEAT.
---| "become_safe" # Revokes DEFEAT.
---| "disappear" # Destroys the target.
---| "become" # Turns the target into `params.noun`.
---| "spawn" # Makes a `params.noun` in the target's cell.
---| "teleport_player" # Puts the target at `params.to`, or `dx`, `dy` away.
---| "move_exit" # The same; its default target is whatever is WIN.
---| "nudge" # Moves the target one cell, or until it is blocked.
---| "hide_exit" # The target is not drawn and does not count as WIN.
---| "reveal_exit"
---| "lock" # The target does not count as WIN.
---| "unlock"
---| "reverse_gravity" # Swaps up and down.

---@class (exact) miau.Action
---@field target? miau.Selector
---@field effect miau.Effect
---@field params? miau.Params

---@class (exact) miau.Reaction: miau.Action
---@field id? string
---@field trigger miau.Trigger
---@field condition? miau.Condition
---@field description? string What the player is told on discovering a hidden rule.

---@class (exact) miau.Condition
---@field object? miau.Selector What `self` is. A property leaves it out.
---@field objectKind? miau.Selector Another name for `object`.
---@field other? miau.Selector
---@field count? integer
---@field direction? miau.Direction|"backwards"
---@field every? integer
---@field rule? string
---@field sentence? string
---@field some? miau.Selector|miau.Selector[] Each must match something.
---@field none? miau.Selector|miau.Selector[] None may match anything.
---@field after? string|string[] Reactions that have fired in this life.
---@field unless? string|string[] Reactions that have not.
---@field once? boolean At most once a life.

---@class (exact) miau.Params
---@field property? string
---@field noun? string
---@field to? [integer, integer]|miau.Selector
---@field dx? integer
---@field dy? integer
---@field direction? miau.Direction|"gravity"|"backwards"
---@field repeat? boolean Written `["repeat"] = true`.
---@field push? boolean With `false`, a nudge is blocked by what is PUSH.

---@class (exact) miau.Object
---@field x integer
---@field y integer
---@field kind? "word"|"object"
---@field text? string For a word.
---@field noun? string For an object.
---@field facing? miau.Direction
---@field id? string What a `#label` selector finds it by.

---@class (exact) miau.Level
---@field format? 1|2 Format 2 has more words, and another order of a turn.
---@field id? string
---@field name? string
---@field author? string
---@field hint? string
---@field solution? string Moves that win: `u r d l`, `w` to wait, and `8 6 2 4` for YOU2.
---@field plain_win? boolean It is meant to be winnable without changing a rule.
---@field map? string|string[]|miau.Grid
---@field objects? miau.Object[]
---@field width? integer
---@field height? integer
---@field legend? table<string, string>
---@field given? string[] Sentences that hold without being on the board.
---@field nouns? table<string, string|miau.Noun>
---@field inert? string[] Format 2: properties of its own, which do nothing.
---@field spellable? string[] Format 2: the words that letter tiles can spell. Without it they spell any.
---@field paths? string[] Format 2: the nouns that a SELECT thing can walk on, besides `level`.
---@field requires? table<string, string>
---@field blocked? "ignore"|"wait"
---@field sink? "both"|"keep"
---@field tie? "defeat"|"win"
---@field on_death? "undo"|"respawn"
---@field clock? integer
---@field auto_wait_ms? integer
---@field initial? miau.Action[]
---@field hidden? miau.Reaction[]
