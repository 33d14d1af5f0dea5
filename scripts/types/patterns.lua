---@meta _
-- The keys that hold pattern rules. The game never runs this file.

---A pass, or a list of passes. A pass is rules parted by `;`, such as `"[> self | | no solid] -> [ | | self]"`.
---@alias miau.Passes string|string[]

---@class miau.Moments
---@field order? integer Words run by this, and then by name. It is 0 if left out.
---@field start? miau.Passes As a life begins.
---@field intent? miau.Passes Before a YOU or a MOVE tries its own move. An arrow on the right replaces the move.
---@field step? miau.Passes Whenever a step is planned. A rule can halt it, set a facing, or make things join it.
---@field blocked? miau.Passes When a mover is stuck. An arrow on the right sends a thing in the next phase.
---@field moved? miau.Passes When something has stepped. An arrow on the right sends a thing in the next phase.
---@field act? miau.Passes Once a turn, after SHIFT.
---@field late? miau.Passes Once a turn, before the reactions and the contacts.

---In its rules, `X` is the thing that the sentence is about, and `Y` fits what has the sentence's value.
---@class (exact) miau.Verb: miau.Moments
---@field help? string One line on what it does.

---@class (exact) miau.ConditionWord
---@field help? string One line on when it holds.
---@field when string Left sides of rules, parted by `;`. One of them must match, with the thing as `X`.
---@field takes? "noun"|"property" What follows it in a sentence, as `Y`. With neither, it stands before the subject.

---@class (exact) miau.Counter
---@field start? integer It is 0 if left out.
---@field max? integer It is 255 if left out.
---@field label? string What the game calls it.
---@field emoji? string
---@field hidden? boolean The game does not show it.

---A hidden rule that is one pass, under one of the moments.
---@class (exact) miau.HiddenPass
---@field id? string
---@field description? string What the player is told on discovering it.
---@field condition? { after?: string|string[], unless?: string|string[], once?: boolean }
---@field start? string
---@field intent? string
---@field step? string
---@field blocked? string
---@field moved? string
---@field act? string
---@field late? string
