### Model-translated from the English file of the same name.

## What a mod adds, as a list, and how its tests went

contents-nouns = { $count ->
    [one] 1 sustantivo
   *[other] { $count } sustantivos
}
contents-properties = { $count ->
    [one] 1 propiedad
   *[other] { $count } propiedades
}
contents-verbs = { $count ->
    [one] 1 verbo
   *[other] { $count } verbos
}
contents-conditions = { $count ->
    [one] 1 condición
   *[other] { $count } condiciones
}
contents-colours = { $count ->
    [one] 1 color
   *[other] { $count } colores
}
contents-sounds = { $count ->
    [one] 1 sonido
   *[other] { $count } sonidos
}
contents-tunes = { $count ->
    [one] 1 melodía
   *[other] { $count } melodías
}
contents-settings = { $count ->
    [one] 1 ajuste
   *[other] { $count } ajustes
}
contents-maps = { $count ->
    [one] 1 mapa
   *[other] { $count } mapas
}
contents-nothing = nada
tally-no-tests = sin pruebas
tally-all-pass = { $count ->
    [one] 1 prueba superada
   *[other] { $count } pruebas superadas
}
tally-only-test-fails = falla 1 prueba
tally-some-fail = { $count ->
    [one] falla 1 de { $tests } pruebas
   *[other] fallan { $count } de { $tests } pruebas
}

## The language

lang-unknown = --lang: no existe el idioma { $tag }; los idiomas son { $tags }, y un mod puede añadir más

## What all commands share

set-refused = --set no sirve con este comando: { $reason }
set-refused-by-edit = el editor usa los valores predeterminados, que son los de la solución guardada
set-refused-by-replay = una repetición lleva los ajustes con los que se grabó
set-refused-by-export = quienes juegan en un sitio eligen los suyos
set-refused-by-others = es para play, run, solve, check y render
cli-mark-ok = ok
cli-mark-failed = MAL
cli-cannot-write = no se puede escribir la salida: { $reason }
cli-several-mods = hay varios mods llamados { $name }; indica uno por su ruta:
cli-the-link = el enlace
cli-file-in-link = { $file } en el enlace
cli-link-lacks-level = su paquete no tiene el nivel { $id }{ $guess }
cli-link-has-no-puzzle = no contiene ningún nivel que resolver
cli-link-holds-pack = contiene un paquete; indica un nivel a continuación, como en ENLACE:{ $id }
cli-mods-expected = se esperaba un archivo .lua, un .zip o una carpeta
cli-no-such-mod-path = no existe ese archivo o carpeta, ni hay un mod con ese id en `miau mod list`
cli-mods-empty-folder = --mods: esta carpeta no tiene mod.lua ni contiene mods
cli-folder-for-level = esto es una carpeta; se esperaba un nivel
cli-mod-skipped = se omitió el mod { $path }
set-expected = se esperaba MOD:NOMBRE=VALOR, como weather:wind=on
set-no-settings = el mod no tiene el ajuste { $name }; no tiene ninguno
set-unknown = el mod no tiene el ajuste { $name }; tiene { $names }
set-mod-not-loaded = el mod { $id } no está cargado; actívalo o indícalo con --mods
set-mod-misspelt = el mod { $id } no está cargado{ $guess }

## The window on a desktop

desktop-cannot-save = No se puede guardar nada: { $reason }. Aun así puedes jugar.
desktop-cannot-edit-mod = No se puede editar { $name }: el mod debe ser una carpeta y cargar bien
desktop-mod-error = { $is_running ->
    [true] El mod { $id } tiene un error; se usa su última versión válida
   *[false] El mod { $id } tiene un error; se deja fuera
}
desktop-no-data-folder = no hay carpeta de datos
drop-reading = Leyendo lo que soltaste…
drop-no-data-folder = no hay carpeta de datos donde ponerlo
drop-failed = No se añadió nada. { $problem }
drop-imported = Se importó { $name }. { $summary } Lo encontrarás en Niveles.
drop-see-account = { $file } explica lo que falta.
desktop-not-progress = esto no es un archivo de progreso, así que no se toca; elige otro nombre
desktop-saved = Se guardó { $path }
place-your-levels = Tus niveles
place-working-folder = Carpeta de trabajo
place-home = Inicio
test-list-not-plain = su `tests` no está escrito como una lista
test-list-syntax-error = tiene un error de sintaxis
test-list-no-table = la tabla que devuelve no está escrita de forma literal

## The Mods screen

mods-page-title = Mods
mods-page-trust = Un mod es un programa. Ninguno se ejecuta hasta que lo activas, así que activa solo los de confianza.
mods-page-no-mod = { $path } no es un mod. Un mod es un archivo .lua, un .zip o una carpeta con mod.lua.
mods-page-no-file = No existe el archivo o la carpeta { $path }.
mods-page-console = Consola
mods-page-console-empty = Aquí aparece lo que imprime un mod.
mods-page-path-hint = Ruta de un mod, o suelta su archivo en la ventana
mods-page-add = Añadir
mods-page-remove = Quitar
mods-page-remove-tip = Lo quita de esta lista. Sus archivos se conservan.
mods-page-tests-tip = Muestra sus pruebas.
mods-page-has-errors = tiene errores
mods-page-added = { $count ->
    [one] Se añadió 1 mod. No se ejecuta hasta que lo actives en Mods.
   *[other] Se añadieron { $count } mods. No se ejecutan hasta que los actives en Mods.
}
mods-page-forced = { $path }, indicado en la línea de comandos

## The results of a mod's tests

results-running = probando…
results-hide = Ocultar
results-show = Ver
results-show-difference = Ver la diferencia
results-first-failure = «{ $test }»: { $cause }
results-expected = Esperado
results-actual = Obtenido
results-part-of-board = Esto es una parte del tablero, desde la casilla ({ $x }, { $y }).
results-title = Pruebas
results-none = El mod ya no tiene pruebas, o no se está ejecutando.
results-title-of = Pruebas de { $id }
results-also-failing = También fallan
results-passing = Superadas
results-run-again = Las pruebas se repiten cada vez que guardas el mod.
results-watch = Ver las jugadas

## miau play --text

terminal-help =
    Escribe jugadas y pulsa Enter: u (arriba), r (derecha), d (abajo), l (izquierda), w para esperar, z para deshacer, x para reiniciar; puedes poner varias seguidas.
    O escribe: look (qué hay y dónde), board (tablero), rules (reglas), words (qué hace cada palabra), notes (notas), hint (pista), why (el último turno), help (ayuda), quit (salir).
terminal-settings = Este nivel se juega { $settings }.
terminal-hidden-rules = Este nivel tiene reglas ocultas. Para probar una idea, escribe: guess, guesses, confirm 1, drop 1.
terminal-second-player = Lo que es TÚ2 tiene sus propias jugadas, como en un teclado numérico: 8 es arriba, 6 derecha, 2 abajo y 4 izquierda.
terminal-no-clock = En una ventana, este nivel avanza solo. Aquí el tiempo solo pasa cuando te mueves o esperas.
terminal-no-observations = Aún no has observado nada.
terminal-not-understood = Eso no es una jugada ni un comando. { $help }
terminal-left-off = { $count ->
    [one] Lo dejaste tras 1 jugada; con x empiezas de nuevo.
   *[other] Lo dejaste tras { $count } jugadas; con x empiezas de nuevo.
}
terminal-streak = { $count ->
    [one] Racha: 1 día.
   *[other] Racha: { $count } días.
}
terminal-hint = { $is_last ->
    [true] { $hint } Pide otra para ver la siguiente jugada.
   *[false] { $hint } Pide otra para ver una pista más clara.
}
terminal-guess-by-number = Indica la hipótesis por su número; escribe guesses para ver la lista.
terminal-guess-unsupported = Solo se puede confirmar una hipótesis respaldada.
terminal-no-guesses = No has hecho ninguna hipótesis.
terminal-typed-and-meaning = { $typed } ({ $meaning })
terminal-guess-forms = Una hipótesis tiene una de estas formas:
terminal-guess-nouns = A y B pueden ser: { $nouns }.

## miau levels, run, replay, render, link and import

cli-world-off-map = { $name } (no está en el mapa)
cli-move-too-complex = La jugada { $number } se rechazó por demasiado compleja: { $cause }.
cli-cell-off-board = --cell: { $x },{ $y } queda fuera del tablero, que acaba en { $last }
cli-cell-no-patterns = --cell: este nivel no tiene reglas de patrón que consultar
cli-rule-unknown = --rule: este nivel no tiene ninguna regla de patrón llamada { $name }; tiene { $names }
cli-rule-misspelt = --rule: este nivel no tiene ninguna regla de patrón llamada { $name }{ $guess }
verify-won = Verificado: { $level } se gana en { $score }.
verify-not-won = Verificado: { $level }. { $standing }
verify-failed = no verificado: { $cause }
verify-doubt = Puede que no se reproduzca igual que entonces: { $cause }.
verify-other-date = este no es el nivel del { $date }
verify-other-score = la línea declara un resultado distinto del de su código, { $score }
cli-render-bad-name = se esperaba un nombre acabado en .png o .gif
cli-link-expected-one = se esperaba un solo nivel o paquete, y { $path } tiene { $count }
cli-link-mod-broken = { $path } no carga
cli-link-no-levels = { $id } no tiene niveles
cli-import-no-pack = esto no es un paquete de niveles de Baba Is You, que tiene archivos .l y .ld
cli-import-differs = este archivo ya existe y es distinto; --force lo reemplaza
cli-import-wrote-mod = Se escribió el mod `{ $id }` en { $folder }. Se juega con `miau --mods { $folder }`.
cli-import-wrote-levels = { $count ->
    [one] Se escribió 1 nivel en { $folder }.
   *[other] Se escribieron { $count } niveles en { $folder }.
}
cli-import-kept = { $count ->
    [one] Se conservó 1 solución; descartadas por no ganar con las reglas de MIAU: { $lost }.
   *[other] Se conservaron { $count } soluciones; descartadas por no ganar con las reglas de MIAU: { $lost }.
}
cli-import-out-is-file = esto es un archivo; se esperaba una carpeta
cli-import-one-differs = este archivo ya existe y es distinto; no se escribió nada. --force lo reemplaza
cli-import-several-differ = este archivo ya existe y es distinto, igual que { $count } más; no se escribió nada. --force lo reemplaza
cli-import-lacks-word = el nivel necesita la palabra { $word }, que aquí no hace nada
cli-import-several-packs = esto contiene varios paquetes, como { $first } y { $second }; indica uno
zip-cannot-unpack-file = no se puede descomprimir este archivo: { $error }
zip-file-too-large = el archivo supera el límite de { $megabytes } MB

## miau solve and miau check

solve-line = { $count ->
    [one] { $level }: { $verdict } (1 estado, { $seconds } s)
   *[other] { $level }: { $verdict } ({ $count } estados, { $seconds } s)
}
solve-shortest = { $count ->
    [one] resuelto en 1 jugada, el mínimo: { $moves }
   *[other] resuelto en { $count } jugadas, el mínimo: { $moves }
}
solve-solved = { $count ->
    [one] resuelto en 1 jugada, sin saber si es el mínimo: { $moves }
   *[other] resuelto en { $count } jugadas, sin saber si es el mínimo: { $moves }
}
solve-out-of-time = se abandonó al llegar al límite de tiempo
solve-out-of-states = se abandonó al llegar al límite de estados
solve-out-of-memory = se abandonó al llegar al límite de memoria
solve-unsolvable = sin solución: se vieron todos los estados
solve-piece = { $thing } en { $cell }
solve-untouched = Ninguna forma de ganar toca { $pieces }.
solve-progress = buscando: { $states } estados en { $seconds } s
check-tally = { $count ->
    [one] comprobados: { $checked }, con fallos: { $failed }, 1 aviso
   *[other] comprobados: { $checked }, con fallos: { $failed }, { $count } avisos
}
check-mod = mod { $id }: { $version } { $contents }
check-broken-mod = mod { $id }
check-mod-with-tests = { $about }; { $tests }
check-mod-with-failures = { $about }; { $tests }, como detalla `miau mod test`
check-won-shortest = { $count ->
    [one] ganado en 1 jugada, el mínimo
   *[other] ganado en { $count } jugadas, el mínimo
}
check-won = { $count ->
    [one] ganado en 1 jugada
   *[other] ganado en { $count } jugadas
}
check-unsolvable = sin solución
check-no-solution = no se encontró solución
check-map = un mapa
check-invalid = no carga
check-nothing = ahí no hay ningún nivel ni mod que comprobar
check-intended-proved = { $solution }; se demostró que no hay victorias imprevistas
check-intended-unknown = { $solution }; no se encontró ninguna victoria imprevista, pero eso no lo demuestra
check-intended-refuted = { $solution }; tiene una victoria imprevista
check-fairness = { $solution }; resoluble: { $solvable }, descubrible: { $discoverable }, ruta a ciegas: { $blind_route }, las reglas importan: { $rules_matter }
check-proved = demostrado
check-refuted = refutado
check-unknown = se desconoce

## miau export and miau build-player

cli-export-done = { $count ->
    [one] Se exportó 1 nivel a { $path }. { $advice }
   *[other] Se exportaron { $count } niveles a { $path }. { $advice }
}
cli-export-advice-file = Se juega con un doble clic.
cli-export-advice-zip = Súbelo a un portal de juegos de navegador.
cli-export-advice-folder = Pon esa carpeta en cualquier alojamiento web.
cli-export-mod-broken = no se exportó nada, porque { $path } no carga
cli-export-not-ours = este archivo no viene de `miau export`, así que no se toca; elige otro --out
cli-export-out-is-file = --out: esto es un archivo; se esperaba una carpeta, o un nombre acabado en .html o .zip
build-begun = Compilando el reproductor web. Tarda unos minutos, y solo hace falta una vez.
build-done = Se compiló { $path }
build-crates-done = crates compilados: { $count }
build-no-source = hay que compilar un reproductor web, y el código fuente de MIAU { $version } no está en { $folder }; indica su carpeta en MIAU_SOURCE, o un reproductor con --player
build-failed =
    no se pudo compilar el reproductor web. Cargo dijo:
    { $log }
build-lacks-crate = Cargo no compiló { $name }
build-needs-rust = hay que compilar un reproductor web, lo que requiere Rust, y no se puede ejecutar { $program }: { $reason }
build-needs-target =
    hay que compilar un reproductor web, y este Rust aún no puede compilar para navegadores. Ejecuta esto y vuelve a intentarlo:
        rustup target add { $target }

## miau mod

mod-test-none-chosen = --only: ninguna prueba lleva { $text } en el nombre
mod-test-broken = no carga, así que no se ejecutó ninguna prueba
mod-expected = se esperaba un mod: una carpeta con mod.lua, un archivo .lua o un .zip
mod-list-broken = roto
mod-list-enabled = activo
mod-list-disabled = inactivo
mod-enabled = { $is_broken ->
    [true] Se activó { $id }, pero tiene errores.
   *[false] Se activó { $id }.
}
mod-made =
    Se creó el mod { $id } en { $folder }. Juégalo, y edítalo sobre la marcha:
      miau play { $id }:first --mods { $argument }
mod-unknown = no existe el mod { $name }{ $guess }
mod-forget-built-in = { $id } viene incluido; desactívalo con: miau mod disable { $id }
mod-forget-installed = { $id } está instalado; para quitarlo, desactívalo y borra { $path }
mod-forgotten = Se olvidó { $id }. No se cambió nada en { $path }.
mod-disabled = Se desactivó { $id }.
mod-disabled-rival = Se desactivó { $path }, que tiene el mismo id.
mod-pack-expected = se esperaba una carpeta con mod.lua
mod-install-no-data-folder = no hay carpeta de datos; indica una con --data-dir
mod-installed = Se instaló { $id } como { $path }.
mod-installed-not-run = No se ha ejecutado. Si es de confianza, actívalo con: miau mod enable { $name }
mod-new-not-empty = esto no es una carpeta vacía; un mod nuevo necesita una
mod-pack-too-many-files = un mod empaquetado puede tener como máximo { $most } archivos
mod-pack-too-large = un mod empaquetado puede ocupar como máximo { $megabytes } MB al descomprimirse
mod-install-expected = se esperaba un solo mod: un archivo .lua, un .zip o una carpeta con mod.lua
mod-texts-heading = Traduce lo que sigue a cada id. Deja cada .source como está, pues el juego lo usa para encontrar el mensaje.
mod-texts-broken = { $path } no carga, así que no se pueden listar sus textos
mod-texts-too-many-brackets = Este texto tiene demasiadas llaves o paréntesis para traducirlo:

## Faults of mods

file-cannot-read-zip = no se puede leer este zip: { $reason }
mod-zip-no-manifest = el zip no contiene { $file }
mod-zip-several = el zip contiene varios mods, como { $first } y { $second }; descomprímelo e indica la carpeta de uno
mod-file-outside = { $file } está fuera de la carpeta del mod
mod-not-built-in = esta versión de MIAU no incluye ese mod
mod-wrong-kind-of-file = se esperaba un archivo .lua, un .zip o una carpeta con mod.lua
mod-gone = no existe ese archivo o carpeta
mod-file-unreadable = no se puede leer { $file }: { $reason }
mod-file-not-ordinary = { $file } no es un archivo normal
mod-stand-in = { $file } se indicó con --mods y tiene el mismo id, así que se usa en su lugar
mod-level-in-doubt = el nivel { $level } { $doubt }
mod-uneven-sheet = { $file } mide { $width } por { $height }, y no se puede cortar en { $columns } por { $rows } piezas iguales
mod-clash = los mods { $loser } y { $winner } definen { $word } de forma distinta; se usa la de { $winner }
sound-guess = ; ¿querías decir `{ $key }`?
sound-unknown-key = nada se llama { $key }, así que esto nunca suena{ $guess }
sound-file-empty = no contiene sonido
sound-file-opus = es Ogg Opus; guárdalo como Ogg Vorbis
sound-file-unreadable = no es un archivo WAV, Ogg Vorbis, MP3 o FLAC legible

## Running a mod's Lua

lua-out-of-time = el mod se ejecutó más de { $seconds } segundos y se detuvo; ¿tiene un bucle sin fin?
lua-cannot-start = no se puede iniciar el proceso que ejecuta los mods: { $error }
lua-crashed = Lua falló mientras ejecutaba este mod
lua-with-advice = { $message }; { $advice }
lua-undefined = no se ha definido { $name }, así que vale nil{ $guess }
lua-advice-undefined = ¿está mal escrito, se define más abajo o es un texto sin comillas?
lua-advice-withheld = los mods no tienen `io`, `os` ni carga de archivos
lua-advice-recursion = ¿hay una función que se llama a sí misma, o un archivo que se requiere a sí mismo, sin fin?
lua-advice-not-as-key = `not` es una palabra reservada de Lua; como clave, escribe ["not"] o `except`
lua-advice-keyword-as-key = `{ $keyword }` es una palabra reservada de Lua; como clave, escribe ["{ $keyword }"]
lua-advice-letters = fuera de las comillas, Lua solo admite letras de la A a la Z; escribe esas claves como ["café"] y pon el texto entre comillas
lua-advice-hyphen = escribe las claves con guion como ["my-mod"]
lua-advice-backslash = la barra invertida inicia un escape; escribe las rutas con /
lua-advice-list = en Lua, una lista va entre {"{"} {"}"}
lua-advice-entry = en Lua, una entrada de tabla se escribe clave = valor
lua-advice-comma = ¿falta una coma antes?
lua-out-of-memory = el mod usó más de { $megabytes } MB de memoria
lua-cannot-require = no se puede requerir { $name }: { $reason }; `require` solo llega a `miau` y a los archivos del propio mod
lua-printed-too-much = (solo se conservan las primeras { $most } líneas)
lua-too-many-values = el manifiesto tiene más de { $most } valores
lua-not-utf8 = se esperaba texto UTF-8
lua-too-much-text = el manifiesto tiene más de { $megabytes } MB de texto
lua-too-deep = hay tablas anidadas a más de { $most } niveles; ¿alguna se contiene a sí misma?
lua-bad-key = se esperaba texto o un número entero como clave, pero hay un { $kind }
lua-nil-entry = la entrada { $number } es nil; ¿hay un nombre mal escrito o sin comillas?
lua-mixed-table = esta tabla mezcla entradas `key = value` con otras sueltas; ¿falta una clave o un par de llaves?

## Files

file-cannot-read = no se puede leer este archivo: { $reason }
file-cannot-write = no se puede escribir este archivo: { $reason }
file-cannot-write-here = no se puede escribir aquí: { $reason }
file-cannot-move = no se puede mover este archivo: { $reason }
file-cannot-make-folder = no se puede crear esta carpeta: { $reason }
file-cannot-remove-sound = no se puede borrar este sonido antiguo: { $reason }
file-cannot-remove-version = no se puede borrar esta versión anterior: { $reason }
file-not-found = no existe el archivo o la carpeta
file-permission-denied = permiso denegado
file-is-folder = es una carpeta
file-is-no-folder = no es una carpeta
file-disk-full = no queda espacio en el dispositivo
file-disk-read-only = sistema de archivos de solo lectura
file-over-limit = supera el límite de { $megabytes } MB
file-read-only = es de solo lectura, o no es un archivo normal
