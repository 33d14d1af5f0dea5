### Model-translated from the English file of the same name.

language-name = Deutsch
list-separator = ,{ " " }

## Amounts

count-moves =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
count-levels = { $count } Level
count-deaths =
    { $count ->
        [one] 1 Tod
       *[other] { $count } Tode
    }
count-bonuses =
    { $count ->
        [one] 1 Bonus
       *[other] { $count } Boni
    }

## Faults in a Fluent file

fluent-bad-tag = erwartet: das Kürzel einer Sprache wie `fr` oder `pt-BR`
fluent-too-large = eine Sprachdatei darf höchstens { $megabytes } MB groß sein
fluent-too-many-brackets = eine Nachricht darf höchstens { $most } Klammern haben
fluent-long-number = eine Zahl in einer Nachricht mit Auswahl darf höchstens { $most } Ziffern haben
fluent-expected-message = erwartet: eine Nachricht wie `word-rock = Fels`; eine ID besteht nur aus den Buchstaben a bis z, Ziffern, - und _, und weitere Zeilen einer Nachricht werden mit Leerzeichen eingerückt
fluent-no-default = eine Auswahl braucht einen mit `*` markierten Fall wie `*[other]`
fluent-syntax = das ist kein Fluent: { $cause }
