### Model-translated from the English file of the same name.

## The parts of a problem

severity-error = error
severity-warning = aviso
problem-in-cell = casilla { $cell }: { $message }

## Suggestions

suggestion-name = ; ¿querías decir `{ $name }`?
suggestion-invisible = ; contiene un carácter invisible (U+{ $code }): bórralo

## Keys and values

value-expected = se esperaba { $wanted }, pero se encontró { $found }
found-nothing = un valor vacío o una función
found-list = una lista
found-table = una tabla
value-ignored = esto se ignora; se esperaba { $wanted }
wanted-text = texto
wanted-whole-number = un número entero de { $least } a { $most }
wanted-flag = true o false
wanted-one-of = un valor de entre { $names }
wanted-table = una tabla
value-unknown = no se reconoce { $value }{ $guess }
key-alias = `{ $alias }` es otro nombre de `{ $key }`; deja solo uno
key-missing = falta la clave `{ $key }`
format-too-new = el formato { $format } necesita una versión más reciente de MIAU
key-below-section = `{ $key }` está debajo de { $header }, así que cuenta como parte de esa sección; súbela por encima de la primera línea de ese tipo
key-perhaps-below-section = { $message }; si es la clave `{ $key }` del nivel, súbela por encima de la línea { $header }
key-unknown = clave desconocida { $key }{ $guess }

## The text of a file

file-too-large = el archivo supera el límite de { $megabytes } MB
file-not-utf8 = esto no es texto UTF-8; guarda el archivo con codificación UTF-8
syntax-empty = { $message }; el archivo está vacío
syntax-fence = { $message }; esta línea delimita un bloque de Markdown: bórrala, y también la de cierre
syntax-comment = { $message }; este tipo de archivo no admite comentarios con `//`
syntax-quotes = { $message }; esta línea tiene comillas tipográficas: escríbelas rectas (")
syntax-space = { $message }; esta línea tiene un espacio duro o ancho: escribe uno normal
syntax-invisible = { $message }; esta línea tiene un carácter invisible: bórralo
syntax-no-value = se esperaba `key = value`; si esta línea es un título o una nota, empiézala con #
file-nested = hay tablas y listas anidadas a más de { $count } niveles
number-too-large = este número es demasiado grande
file-too-many-tables = el archivo tiene más de { $tables } tablas y listas, o de { $parts } partes en total
file-too-many-keys = el archivo tiene más de { $count } claves y valores de lista, sin contar sus objetos
file-too-many-values = el archivo tiene más de { $count } valores
file-unreadable = no se puede leer

## Names

name-length = se esperaba un nombre de 1 a { $count } caracteres
name-character = un nombre no puede contener { $character }; usa letras, cifras, _ y -
name-built-in = { $word } es una palabra del juego; elige otro nombre
name-reserved = `{ $name }` se reserva para los selectores; elige otro nombre
name-unknown-word = palabra desconocida { $name }{ $guess }
name-unknown-noun = sustantivo desconocido { $name }{ $guess }
name-of-later-format = { $word } es una palabra del formato { $format }; para usarla, escribe `format = { $format }` al principio del nivel
name-not-noun = se esperaba un sustantivo, pero se encontró la palabra { $word }
name-not-property = se esperaba una propiedad como `push`, pero se encontró { $name }
name-has-no-object = { $word } es una palabra, y no tiene objeto
level-too-many-nouns = un nivel puede usar como máximo { $count } sustantivos
level-too-many-operators = un nivel puede usar como máximo { $count } verbos y condiciones de mods
level-too-many-properties = un nivel puede usar como máximo { $count } propiedades distintas
sentence-too-long = una frase puede tener como máximo { $count } palabras
sentence-is-none = { $text } no es una frase; se esperaba una como "WALL IS STOP"
sentence-stray-word = en { $text }, la palabra { $word } no encaja en la frase
moves-bad-letter = { $letter }, en la posición { $place }, no es una jugada; usa u, r, d, l, w (esperar), z (deshacer) o x (reiniciar)

## What a mod defines

defined-twice-noun = este sustantivo se define dos veces; los nombres no distinguen mayúsculas
defined-twice-property = esta propiedad se define dos veces; los nombres no distinguen mayúsculas
defined-twice-verb = este verbo se define dos veces; los nombres no distinguen mayúsculas
defined-twice-condition = esta condición se define dos veces; los nombres no distinguen mayúsculas
defined-twice-counter = este contador se define dos veces; los nombres no distinguen mayúsculas
defined-twice-setting = este ajuste se define dos veces; los nombres no distinguen mayúsculas
name-also-noun = este nombre también es un sustantivo; no puede ser ambas cosas
name-also-property = este nombre también es una propiedad; no puede ser ambas cosas
name-also-verb = este nombre también es un verbo; no puede ser ambas cosas
mod-too-many-words = un mod puede tener como máximo { $count } palabras
wanted-version-range = un rango de versiones como "^1.0"
wanted-look = un emoji, o una tabla con `emoji` o `image`
wanted-expressions = una tabla como {"{"} won = "😻" {"}"}
unused-beside-joins = esto no se usa junto con `joins`
unused-beside-directions = esto no se usa junto con `directions`
unused-without-joins = esto no se usa sin `joins`
unused-without-frames = esto no se usa sin fotogramas
unused-beside-advance = esto no se usa junto con este `advance`
wanted-sheet = una hoja de 4 por 4 piezas en un archivo
tile-twice = esta pieza aparece dos veces
tile-unknown = pieza desconocida { $name }{ $guess }
wanted-picture = un emoji, o el nombre de un archivo .png o .svg
wanted-frames = una imagen, una lista de 1 a { $count } imágenes o una tabla con `strip` y `count`
wanted-emoji = un emoji como "👻"
emoji-not-one = { $text } no es un único emoji, así que el sustantivo recibe una ficha con letras
emoji-is-file = { $text } no es un único emoji, así que el sustantivo recibe una ficha con letras; para una imagen, escribe {"{"} image = "..." {"}"}
wanted-colour = un color como "#b8c0ff"
name-unknown = nada se llama { $name }{ $guess }
setting-choices-and-max = un ajuste tiene `choices` o `max`, pero no ambos
setting-bad-number = se esperaba un número de { $least } a { $most }, pero se encontró { $found }
setting-bad-choice = se esperaba un valor de entre { $choices }, pero se encontró { $found }{ $guess }
asset-missing = no existe el archivo { $path }
asset-not-picture = se esperaba el nombre de un archivo .png o .svg, pero se encontró { $found }
asset-not-sound = se esperaba el nombre de un archivo .wav, .ogg, .mp3 o .flac, pero se encontró { $found }
asset-not-music = se esperaba el nombre de un archivo .wav, .ogg, .mp3, .flac o .tune, pero se encontró { $found }
asset-too-large = { $path } supera el límite de { $megabytes } MB
asset-fault-on-line = { $path }, línea { $line }: { $message }
wanted-sound = el nombre de un archivo de sonido, o false para silencio
mod-too-many-sounds = un mod puede tener como máximo { $count } sonidos
tune-too-large = una melodía puede tener como máximo { $kilobytes } kB
tune-length = una melodía dura de 1 a { $most } segundos, no { $seconds }
tune-too-many-notes = una melodía puede tener como máximo { $notes } notas, y un promedio de { $at_once } a la vez
tune-bad-step = el paso { $number } es { $found }; se esperaba una nota de C1 a B7, `-` o `.`

## Manifests

mod-bad-id = se esperaba un id de minúsculas, cifras, _ y -, como "spooky", pero se encontró { $found }
wanted-manifest = que el manifiesto devolviera una tabla como {"{"} id = "spooky", version = "1.0.0" {"}"}
wanted-version = una versión de tres números entre comillas, como "1.0.0"
wanted-level = el nombre de un archivo de nivel, o una tabla con las claves de un nivel
mod-too-many-settings = un mod puede tener como máximo { $count } ajustes
level-id-taken = otro nivel ya tiene el id { $id }
wanted-languages = una tabla como {"{"} de = "locales/de.ftl" {"}"}
mod-too-many-languages = un mod puede tener como máximo { $count } idiomas
mod-id-taken = el id `{ $id }` ya lo usa { $file }
mod-circle = estos mods se requieren entre sí en círculo: { $circle }
mod-lent-word = `{ $name }` viene del mod `{ $id }`; añádelo a `requires`
mod-needs-version = `{ $owner }` necesita el mod `{ $id }` { $range }, pero su versión es { $version }
mod-needs-failed = `{ $owner }` necesita el mod `{ $id }` { $range }, que no se pudo cargar
mod-needs-missing = `{ $owner }` necesita el mod `{ $id }` { $range }, que falta o no está activado

## Packs

pack-has-tests = las pruebas solo se leen de mod.lua
wanted-pack = una tabla como {"{"} ending = "You are home." {"}"}
pack-unknown-level = el paquete no tiene el nivel { $name }{ $guess }
pack-too-many-worlds = un paquete puede tener como máximo { $count } mundos
pack-level-placed = { $name } queda fuera, o ya tiene su lugar
pack-notebook-clash = { $id } es otra regla en { $level }, que comparte este cuaderno; dale un id propio
find-mod-not-loaded = el mod { $id } no está cargado; actívalo o indícalo con --mods
find-no-level = no existe ese archivo o nivel{ $guess }

## Levels

wanted-nouns = una lista de sustantivos
wanted-name = un nombre
wanted-help = una tabla como {"{"} shiny = "Draws magpies." {"}"}
level-too-many-hints = un nivel puede tener como máximo { $count } pistas
level-help-not-inert = { $name } no figura en `inert`{ $guess }
level-too-much-decor = como máximo { $count } sustantivos pueden ser decoración
legend-bad-entry = una entrada de la leyenda es una abreviatura y una casilla, como "#" = "wall"
legend-unused = el mapa no usa esta abreviatura
level-map-wider = el ancho del mapa es { $actual }, que es más de { $stated }
level-map-higher = el alto del mapa es { $actual }, que es más de { $stated }
level-no-board = el nivel no tiene tablero: dale `map`, `objects`, o `width` y `height`
object-id-taken = otro objeto ya tiene el id { $id }
cell-off-board = { $cell } queda fuera del tablero, que mide { $width } por { $height }
object-bad-kind = se esperaba kind = "word" con `text`, o kind = "object" con `noun`
board-spreadsheet = esto parecen celdas de una hoja de cálculo, pero el formato 1 se salta las vacías; escribe un punto en cada una
board-too-large = el mapa mide { $width } por { $height }; el límite es { $side } por { $side }
board-nameless-part = { $token } tiene una parte sin nombre; una pila se escribe `rock+ROCK`
board-several-cells = { $token } parece contener varias casillas; sepáralas con un espacio
board-mixed-case = { $name } mezcla mayúsculas y minúsculas; escribe `{ $object }` para el objeto o `{ $word }` para la palabra
gate-bad-count = una barrera cuenta solo uno de wins, wins_here, bonuses y maps, como en {"{"} wins = 3 {"}"}
wanted-intended = una tabla como {"{"} forms = ["ROCK IS WIN"] {"}"}
intended-too-many-sentences = `intended` puede tener como máximo { $count } frases
intended-absent-word = el nivel no tiene la palabra { $word }, así que { $sentence } nunca puede formarse
intended-too-many-rules = las frases de `intended` pueden contener como máximo { $count } reglas
decor-not-noun = { $name } no puede ser decoración; solo puede serlo un sustantivo normal
decor-in-rules = las reglas del nivel hablan de { $name }, pero sus objetos son solo decoración
letters-too-many-words = las letras pueden formar demasiadas palabras: { $cause }; pon menos en `spellable`
level-lent-word = `{ $name }` viene del mod `{ $id }`; añade `{ $id } = "^{ $version }"` a `requires`
level-starts-past-limit = el nivel supera un límite ya al empezar: { $cause }
level-respawn-needs-you = un nivel con reaparición necesita algo que sea TÚ al empezar
level-bad-size = un tablero mide de 1 por 1 a { $side } por { $side }
level-too-many-entities = el nivel tiene más de { $count } entidades
object-off-board = esto queda fuera del tablero
level-needs-bad-range = el nivel necesita el mod `{ $id }` { $range }, que no es un rango de versiones; escribe uno como "^1.0"
level-needs-version = el nivel necesita el mod `{ $id }` { $range }, pero su versión es { $version }
level-needs-missing = el nivel necesita el mod `{ $id }` { $range }, que falta, no está activado o no se pudo cargar

## What the generator is asked for

recipe-out-of-range = { $what } debe ser de 1 a { $most }, no { $value }
recipe-version = la versión
recipe-world = el mundo
recipe-difficulty = la dificultad
recipe-rules = el número de reglas ocultas
recipe-words-with-rules = un nivel de palabras no tiene reglas ocultas; omite su número

## Reactions

reactions-too-many = hay { $count } reacciones; el límite es { $most }
trigger-takes-no-key = el disparador `{ $trigger }` no admite `{ $key }`
reaction-object-in-property = omite `object`: en una propiedad, es aquello que tenga esa propiedad
effect-takes-no-key = el efecto `{ $effect }` no admite `{ $key }`
wanted-destination = una casilla como [3, 0], o un sustantivo
wanted-selector = un sustantivo, una propiedad o una tabla con `is`, `not` y `at`
level-too-many-reactions = un nivel puede tener como máximo { $count } reacciones, contando las de sus propiedades
reaction-id-taken = otra regla ya tiene el id { $id }
trigger-needs-object = el disparador `{ $trigger }` necesita `object` en su condición
trigger-needs-key = el disparador `{ $trigger }` necesita `{ $key }` en su condición
trigger-while-needs-mark = `while` solo puede mantener una marca (grant, revoke, lock o hide_exit), y `{ $effect }` no lo es
trigger-bad-direction = se esperaba up, right, down, left o backwards
reaction-unknown-id = ninguna regla tiene el id { $id }{ $guess }
reaction-in-property = en `{ $name }`, { $message }
effect-needs-target = el efecto `{ $effect }` necesita aquí un `target`
effect-needs-key = el efecto `{ $effect }` necesita `{ $key }` en sus `params`
effect-needs-destination = el efecto `{ $effect }` necesita `to`, o bien `dx` y `dy`, en sus `params`
selector-no-self = aquí no hay `self`; es la entidad que coincide con el `object` de la condición
selector-at-without-self = `at` mira desde `self`, pero aquí no hay `self`; es la entidad que coincide con el `object` de la condición
selector-no-other = aquí no hay `other`; solo lo hay en un contacto
selector-bad-word = se esperaba un sustantivo o una propiedad, pero se encontró { $name }
object-unknown-id = ningún objeto tiene el id { $id }{ $guess }

## Patterns

pattern-fault = { $kind } en la columna { $column } del patrón: { $message }
pattern-fault-on-line = { $kind } en la línea { $line }, columna { $column } del patrón: { $message }
pattern-too-long = una pasada puede tener como máximo { $count } bytes
pattern-bad-symbol = { $found } no significa nada aquí
pattern-look-alike = { $found } no significa nada aquí; escribe `{ $meant }`
found-end = el final
wanted-after-boxes = `->`, `if` u otra caja
wanted-after-tests = `->` o `and`
wanted-rule-end = `;` o el final
wanted-box = una caja como `[self | rock]`
wanted-cell-end = `+`, `&`, `|`, `/` o `]`
wanted-facing = `>`, `<`, `^`, `!`, `*` o una dirección
wanted-quote = un `'` de cierre
wanted-comparison = `<`, `<=`, `==`, `!=`, `>=` o `>`
wanted-number = un número, un contador o `count(...)`
wanted-effect = `;`, `win`, `cancel` o un cambio como `keys += 1`
level-too-many-counters = un nivel puede tener como máximo { $count } contadores
level-too-many-patterns = un nivel puede tener como máximo { $count } reglas de patrón
pattern-repeat = solo puede repetirse una pasada de `start`, `act` o `late`
pattern-box-too-large = una caja mide como máximo { $side } por { $side } casillas
pattern-ragged-box = la primera fila de esta caja tiene { $width } casillas, y esta tiene { $count }
pattern-only-edges = una caja necesita una casilla que esté en el tablero
pattern-bad-gap = una caja puede tener un solo hueco, entre dos casillas de su única fila
pattern-too-many-boxes = una regla puede tener como máximo { $count } cajas
pattern-too-many-things = una regla puede vincular como máximo { $count } cosas
pattern-no-input = aquí no hay entrada del jugador
pattern-needs-arrow = una regla de `{ $moment }` necesita en su lado izquierdo una cosa con flecha, como `> self`
pattern-one-arrow = una regla de `step` solo lleva una flecha en su lado izquierdo
pattern-chance-in-condition = una condición no deja nada al azar
pattern-chance-in-step = una regla de `step` no deja nada al azar
pattern-and-unbound = `&` necesita delante una cosa vinculada; escribe `+`
pattern-only-right = `new`, `halt` y la flecha doble solo pueden ir a la derecha
pattern-no-moves = nada está en movimiento en `{ $moment }`, así que sus reglas no llevan flechas a la izquierda
pattern-arrow-in-condition = una condición no lleva flechas
pattern-by-needs-arrow = `by` necesita una flecha antes del nombre
pattern-stray-no = `no` solo puede ir dentro de una caja, o delante de una
pattern-same-unbound = `same` necesita un `self` o una X con que compararse
pattern-unbound = el lado izquierdo no vincula { $name }{ $guess }
pattern-unbound-new = el lado izquierdo no vincula { $name }; se crea con `new`
pattern-unknown-counter = ningún contador se llama { $name }{ $guess }
pattern-self-in-verb = un verbo o una condición no tiene `self`; escribe X
pattern-no-self = solo las reglas de un sustantivo o de una propiedad tienen `self`
pattern-no-x = solo un verbo o una condición tiene X
pattern-no-y = solo tiene Y un verbo, o una condición que reciba algo con `takes`
pattern-empty = VACÍO no es una cosa; una casilla sin nada es `no any`
pattern-not-thing = { $word } no es un sustantivo ni una propiedad; su ficha es `'{ $text }'`
pattern-box-count = el lado izquierdo tiene { $left } cajas, y el derecho { $right }
pattern-partnered = cada { $name } de la izquierda ya tiene pareja; con `new` se crea otro
pattern-box-shape = esta caja debe medir { $width } de ancho y { $height } de alto, como a la izquierda
pattern-gaps-differ = `...` y `edge` deben ocupar los mismos lugares en ambos lados
pattern-only-left = `by` solo puede ir a la izquierda
pattern-gap-filling = un hueco solo se puede llenar con cosas `new`
pattern-no-on-right = `no` no hace nada a la derecha; para destruir una cosa, vincúlala y omítela
pattern-bad-new = `new` necesita un sustantivo, una palabra entre comillas o el nombre de algo que vincule el lado izquierdo
pattern-bad-is = a la derecha, `is` admite un sustantivo o varias propiedades, y `not` admite propiedades
pattern-win-at-start = en `start` no hay turno que ganar ni cancelar
pattern-step-cannot-destroy = una regla de `step` solo puede detener, orientar o transmitir su flecha, y no puede destruir una cosa; repite esta a la derecha
pattern-step-cannot-act = una regla de `step` solo puede detener, orientar o transmitir su flecha, y no puede hacer esto
pattern-step-cannot-turn = una regla de `step` solo puede detener, orientar o transmitir su flecha, y no puede dar una flecha distinta de la de su izquierda
pattern-step-cannot-make = una regla de `step` solo puede detener, orientar o transmitir su flecha, y no puede crear una cosa

## Faults in the tests of a mod

mod-too-many-tests = un mod puede tener como máximo { $count } pruebas
wanted-test = el nombre de un archivo de prueba, o una tabla con las claves de una prueba
test-expects-nothing = esta prueba no espera nada; dale `expect`, con un mapa o un resultado como "won"
test-key-beside-level = una prueba con `level` toma esto de ese nivel
test-too-many-moves = una prueba puede tener como máximo { $count } jugadas
test-no-board = esta prueba no tiene tablero; dale un `map`, o uno de los niveles del mod como `level`
suggestion-given = ; las reglas que rigen desde el principio van en `given`
test-unknown-level = el mod no tiene el nivel { $name }{ $guess }
test-open-map = esta prueba no espera nada, pues todas las casillas de este mapa admiten cualquier cosa
test-unknown-setting = el mod { $id } no tiene el ajuste { $name }{ $guess }
test-no-outcome = { $name } no es un resultado, como won, lost, blocked o playing
test-misspelled-outcome = { $name } no es un resultado{ $guess }
wanted-expectation = un mapa, un resultado como "won" o una tabla con esas cosas
test-empty-map = este mapa no tiene casillas; una casilla vacía es un punto
test-no-counter = no existe el contador { $name }; no lo nombra ningún patrón de los que se ejecutan en esta prueba
test-misspelled-counter = no existe el contador { $name }{ $guess }

## How a test of a mod went

test-outcome = resultado: se esperaba { $wanted }, se obtuvo { $found }
test-outcome-forbidden = resultado: se esperaba cualquiera menos { $outcome }, se obtuvo { $outcome }
test-outcome-unexpected = resultado: se obtuvo { $found }, que la prueba no espera
test-figure = { $name }: se esperaba { $wanted }, se obtuvo { $found }
test-figure-none = ninguno
test-counter = contador { $name }: se esperaba { $wanted }, se obtuvo { $found }
test-rule-missing = reglas: { $rule } debería regir, pero esa regla no existe
test-rule-overruled = reglas: { $rule } debería regir, pero está anulada
test-rule-holds = reglas: { $rule } no debería regir, pero rige
test-size = el mapa esperado mide { $wanted_width } por { $wanted_height }, pero el tablero mide { $width } por { $height }
test-cell = casilla { $cell }: se esperaba { $wanted }, se obtuvo { $found }
test-cell-empty = vacío
test-cells-differ = difieren { $count } casillas en total
test-already-won = el nivel se ganó antes de la jugada { $number }
test-already-ended = el nivel había terminado antes de la jugada { $number }
test-too-complex = la jugada { $number } se rechazó por demasiado compleja: { $limit }
test-blocked = la jugada { $number } quedó bloqueada
test-fails = la prueba "{ $name }" falla: { $cause }
test-at-start = al empezar
test-after-move = tras la jugada { $moves }
test-after-moves = tras las jugadas { $moves }
test-after-many = tras { $count } jugadas
test-note = nota: { $note }
test-board-expected = esperado
test-board-actual = obtenido
test-board-part = Esto es una parte del tablero, que mide { $width } por { $height }.

## Replays and result codes

replay-bad-setting = se esperaba una clave de la forma MOD:NOMBRE
replay-not-json = esto no es una repetición: una repetición es JSON, y empieza con `{"{"}`
replay-too-long = el límite es de { $count } entradas
replay-level-changed = el nivel ha cambiado desde que se grabó esto{ $mods }
replay-mod-changed = ; el mod `{ $id }` era { $then } y ahora es { $now }
replay-altered = las entradas no producen los turnos grabados; la repetición se alteró o se dañó
code-damaged = este código de resultado está incompleto o mal escrito; se esperaba miau1:LEVEL:MOVES:CHECK
code-no-win = estas jugadas no ganan
code-altered = las jugadas no producen los turnos con los que se creó el código; se alteró o está mal escrito

## Links

link-damaged = este enlace está incompleto o dañado; pídelo de nuevo y asegúrate de copiarlo entero
link-too-large = esto es demasiado grande para un enlace, que admite hasta { $characters } caracteres y { $megabytes } MB al descomprimirse; expórtalo como archivo
link-is-none = esto no es un enlace a un nivel
link-too-new = este enlace necesita una versión más reciente de MIAU
link-too-long = este enlace supera el límite de { $count } caracteres
link-unpacks-too-large = este enlace supera el límite de { $megabytes } MB al descomprimirse
link-replaces-core = un enlace no puede reemplazar el núcleo
link-empty = este enlace no contiene ningún nivel
link-has-sound = un enlace no puede contener un sonido como { $path }
link-world = El nivel del enlace

## Importing a level set of Keke

keke-bad-size = el tablero mide { $width } por { $height }; se esperaba de 1 por 1 a { $side } por { $side }
keke-bad-symbol = casilla { $cell }: { $symbol } no es un símbolo de Keke

## Importing a pack of Baba Is You

biy-unknown-tile = la capa { $layer } tiene la ficha desconocida { $code }
biy-settings-missing = falta { $stem }.ld; va junto a este archivo y da nombre a sus fichas
biy-no-general = no hay sección `[general]`; el archivo está incompleto o no es de un nivel
biy-too-many-levels = el paquete tiene más de { $count } niveles
biy-too-many-things = el paquete tiene más de { $count } cosas en sus tableros
biy-unclosed-section = al nombre de una sección le falta `]`; puede que el archivo esté incompleto
biy-bad-number = se esperaba un número entero, pero se encontró { $found }
biy-bad-signature = esto no es un archivo de nivel de Baba Is You, que empieza con `ACHTUNG!`
biy-in-header = byte { $offset }, en la cabecera: { $cause }
biy-in-layer = byte { $offset }, en la capa { $layer }: { $cause }
biy-layer-count = se esperaban de 1 a { $most } capas, pero hay { $count }
biy-bad-size = el tamaño es { $width } por { $height }; con su marco, un tablero mide de { $least } por { $least } a { $most } por { $most }
biy-sizes-differ = el tamaño es { $width } por { $height }, distinto del de la capa 1
biy-part-count = se esperaban 1 o 2 partes, pero hay { $parts }
biy-tile-count = se esperaban { $wanted } fichas, pero hay { $found }
biy-cut-short = el archivo se corta a los { $count } bytes
biy-bad-tag = se esperaba `{ $tag }`, pero se encontró `{ $found }`
biy-data-damaged = { $what } están dañadas: { $cause }
biy-data-too-large = { $what } ocupan más de { $count } bytes al descomprimirse
biy-tiles = las fichas
biy-facings = las orientaciones
biy-picture-left-out = esta imagen se deja fuera: { $cause }
biy-palette-size = una paleta mide { $columns } por { $rows }, y esta mide { $width } por { $height }
biy-too-many-pixels = las imágenes del paquete tienen más de { $millions } millones de píxeles
biy-bad-png = no es un PNG legible: { $cause }
biy-picture-size = mide { $width } por { $height }; el límite es { $side } por { $side }

## What became of an imported pack

biy-summary = { $playing ->
    [one] Se puede
   *[other] Se pueden
} jugar { $playing } de { $all ->
    [one] 1 nivel
   *[other] { $all } niveles
}.
biy-scripts = El paquete usa scripts de Lua ({ $scripts }). MIAU nunca los ejecuta, así que cualquier nivel puede comportarse de otro modo aquí.
biy-scripts-absent = no venían incluidos
biy-more-scripts = { $named } y { $count } más
biy-heading-made-up = Estos niveles se pueden jugar, con propiedades inventadas que no hacen nada:
biy-heading-unsupported = Estos niveles no se pueden jugar, y se guardan en unsupported/:
biy-heading-unreadable = Estos archivos no se pueden leer:
biy-does-not-load = { $level } no carga: { $cause }
biy-needs-script = { $count ->
    [one] { $level } necesita un script para la palabra { $words }
   *[other] { $level } necesita un script para las palabras { $words }
}
biy-needs-words = { $count ->
    [one] { $level } necesita la palabra { $words }
   *[other] { $level } necesita las palabras { $words }
}
biy-has-words = { $count ->
    [one] { $level } tiene la palabra { $words }
   *[other] { $level } tiene las palabras { $words }
}
biy-maps = { $count ->
    [one] Los niveles se encuentran en el mapa del paquete, que está en maps/.
   *[other] Los niveles se encuentran en los { $count } mapas del paquete, que están en maps/.
}
