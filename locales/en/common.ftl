### What several parts of MIAU share.

# What the language calls itself.
language-name = English
list-separator = ,{" "}

## Amounts

count-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
count-levels = { $count ->
    [one] 1 level
   *[other] { $count } levels
}
count-deaths = { $count ->
    [one] 1 death
   *[other] { $count } deaths
}
count-bonuses = { $count ->
    [one] 1 bonus
   *[other] { $count } bonuses
}

## Faults in a Fluent file

fluent-bad-tag = expected the tag of a language, such as `fr` or `pt-BR`
fluent-too-large = a language file may have at most { $megabytes } MB
fluent-too-many-brackets = a message may have at most { $most } brackets
fluent-long-number = a number in a message with a choice may have at most { $most } digits
fluent-expected-message = expected a message such as `word-rock = Fels`; an id has only the letters a to z, digits, - and _, and a message's further lines are indented with spaces
fluent-no-default = a choice needs one case that is marked with `*`, such as `*[other]`
fluent-syntax = this is not Fluent: { $cause }
