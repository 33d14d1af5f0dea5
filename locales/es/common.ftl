### Model-translated from the English file of the same name.
language-name = Español
list-separator = ,{ " " }

## Amounts

count-moves = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
count-levels = { $count ->
    [one] 1 nivel
   *[other] { $count } niveles
}
count-deaths = { $count ->
    [one] 1 muerte
   *[other] { $count } muertes
}
count-bonuses = { $count ->
    [one] 1 extra
   *[other] { $count } extras
}

## Faults in a Fluent file

fluent-bad-tag = se esperaba el código de un idioma, como `fr` o `pt-BR`
fluent-too-large = un archivo de idioma puede ocupar como máximo { $megabytes } MB
fluent-too-many-brackets = un mensaje puede tener como máximo { $most } llaves o paréntesis
fluent-long-number = en un mensaje con opciones, un número puede tener como máximo { $most } cifras
fluent-expected-message = se esperaba un mensaje como `word-rock = Fels`; un id solo lleva letras de la a a la z, cifras, - y _, y las demás líneas del mensaje se sangran con espacios
fluent-no-default = una lista de opciones necesita un caso marcado con `*`, como `*[other]`
fluent-syntax = esto no es Fluent: { $cause }
