### Model-translated from the English file of the same name.

## Phrases

narration-clock = El reloj marca { $left }.
narration-cell = columna { $column }, fila { $row }
narration-and-more = Y más.
narration-labelled = { $label }: { $value }
narration-full-stop = { $clause }.
narration-input-wait = esperar
narration-input-second = TÚ2 { $direction }

## Scores and hints

narration-score = { $moves }, { $deaths }
narration-score-with-par = { $moves }, par { $par }, { $deaths }
narration-restart-undone = { $count ->
    [one] Se deshizo el reinicio, y vuelves a llevar 1 jugada.
   *[other] Se deshizo el reinicio, y vuelves a llevar { $count } jugadas.
}
advice-move = Siguiente jugada: { $direction } { $arrow }
advice-second-move = Siguiente jugada: TÚ2 { $direction } { $arrow }
advice-experiment-or-undo = { $count ->
    [one] Con lo que sabes, no hay forma de seguir desde aquí. Experimenta, o deshaz 1 jugada.
   *[other] Con lo que sabes, no hay forma de seguir desde aquí. Experimenta, o deshaz { $count } jugadas.
}
advice-lost = { $count ->
    [one] Así ya no se puede ganar: deshaz 1 jugada.
   *[other] Así ya no se puede ganar: deshaz { $count } jugadas.
}
advice-undo = { $count ->
    [one] No se encontró cómo ganar desde aquí. Hay una forma si deshaces 1 jugada.
   *[other] No se encontró cómo ganar desde aquí. Hay una forma si deshaces { $count } jugadas.
}
advice-searching = Buscando cómo ganar…
advice-searching-far = Buscando cómo ganar… { $thousands } mil posiciones probadas.
advice-wait = Siguiente jugada: esperar
advice-experiment = Para seguir hace falta una regla que no has descubierto. Experimenta.
advice-none = No se encontró cómo ganar este nivel.

## Guesses

verdict-confirmed-but-contradicted = confirmada por ti, pero desmentida
verdict-confirmed = confirmada por ti
verdict-trial = { $is_for ->
    [true] A favor: vida { $life }, jugada { $turn }, { $seen }
   *[false] En contra: vida { $life }, jugada { $turn }, { $seen }
}

## What a turn did

turn-nothing-is-you = Nada es TÚ. Puedes deshacer, reiniciar o esperar.
turn-undone = Deshecho.
turn-restarted = El nivel vuelve a empezar.
turn-noted = { $count ->
    [one] Anotado: 1 observación nueva.
   *[other] Anotado: { $count } observaciones nuevas.
}
turn-blocked-by = Corta el paso: { $thing }.
turn-blocked-by-something = Algo corta el paso.
turn-level-is-over = El nivel ha terminado. Puedes deshacer o reiniciar.
turn-ended = { $ending } Puedes deshacer o reiniciar.
turn-nothing-to-undo = No hay nada que deshacer.
turn-rule-broken = Regla rota: { $rule }.
turn-rule-made = Regla nueva: { $rule }.
turn-discovery = Descubrimiento: { $text }
turn-too-complex = Esa jugada es demasiado compleja: { $cause }.
turn-already-won = El nivel ya está ganado.
turn-forbidden = Una regla prohíbe esa jugada.
turn-blocked-by-edge = El borde corta el paso.
turn-died = Has muerto, y vuelves a empezar.
turn-note = Suena la nota { $note }.
turn-bonus = Tienes { $bonuses }.
turn-passes = Pasa un turno.
turn-pulse = Hay { $pulse }.
turn-pushed = { $thing } va de un empujón a { $cell }.
turn-pulled = { $thing } va de un tirón a { $cell }.
turn-carried = { $thing } se deja llevar a { $cell }.
turn-swapped = { $thing } pasa por intercambio a { $cell }.
turn-jumps = { $thing } salta a { $cell }.
turn-flees = { $thing } huye a { $cell }.
turn-falls = { $thing } cae a { $cell }.
turn-taken-along = { $thing } va a remolque a { $cell }.
turn-goes-back = { $thing } vuelve a { $cell }.
turn-moves = { $thing } se mueve a { $cell }.
turn-becomes = { $thing } se convierte en { $other } en { $cell }.
turn-spreads = { $thing } se extiende a { $cell }.
turn-appears = { $thing } aparece en { $cell }.
turn-sinks = { $thing } se hunde.
turn-breaks = { $thing } se rompe.
turn-melts = { $thing } se funde.
turn-defeated = { $thing } sufre una derrota.
turn-used-up = { $thing } se gasta.
turn-eaten = { $thing } sirve de comida.
turn-blown-up = { $thing } salta por los aires.
turn-done = { $thing } dice adiós.
turn-collected = Recoges { $thing }.
turn-leaves-the-board = { $thing } sale del tablero.
turn-crowded-out = { $thing } se queda sin espacio.
turn-vanishes = { $thing } desaparece.
turn-hides = { $thing } desaparece en { $cell }.
turn-locked = { $thing } recibe un candado en { $cell }.
turn-unlocked = { $thing } pierde su candado en { $cell }.
turn-floats = { $thing } flota en { $cell }.
turn-lands = { $thing } se posa en { $cell }.
pulse-from-to = un destello de { $thing } a { $things }
pulse-at = un destello en { $things }
pulse-all-round = un destello por todas partes

## How a level stands

ending-the-end = Fin
ending-the-end-cause = Esta victoria termina el juego.
ending-loop = Bucle infinito
ending-loop-cause = Las reglas nunca se estabilizaron.
ending-too-complex = Demasiado complejo
ending-too-complex-cause = Había más cosas o reglas de las que caben en un nivel.
ending-destroyed = El nivel se destruyó
ending-destroyed-cause = Una regla sobre NIVEL se lo llevó todo por delante.
ending-transformed = El nivel se convirtió en { $things }
ending-transformed-cause = Ha terminado, pero sin victoria.
ending-and = { $things } y { $thing }
ending-more = más
standing-won = { $count ->
    [one] Ganado en 1 jugada.
   *[other] Ganado en { $count } jugadas.
}
standing-not-won = { $count ->
    [one] Sin ganar tras 1 jugada.
   *[other] Sin ganar tras { $count } jugadas.
}
standing-nothing-is-you = Nada es TÚ.
standing-collected = Has recogido { $bonuses }.

## The board

board-rules = Reglas:
board-no-rules = Reglas: ninguna
board-overruled = { $rule } (anulada)
board-observations = Tus observaciones:
board-you-are = Eres { $thing } en { $cell }.
board-second-is = TÚ2 es { $thing } en { $cell }.
board-you-are-level = Eres el nivel.
board-you-are-empty = Eres todas las casillas vacías.
board-with-english = { $shown } ({ $english })
board-size = El tablero tiene { $columns } columnas y { $rows } filas.
board-faces = El nivel mira { $direction }.
board-cell = Columna { $column }, fila { $row }: { $things }.
board-row = Fila { $row }: { $things }.
board-empty = nada
board-at = { $things } en { $column }
board-from-to = { $things } de { $first } a { $last }
board-then = { $before }; { $next }

## A thing on the board

thing-letter = la letra { $name }
thing-word = la palabra { $name }
thing-read = { $name } (se lee como palabra)
thing-sleeping = { $thing } durmiendo
thing-sparkling = { $thing } brillando
thing-weeping = { $thing } llorando
thing-marvelling = { $thing } con cara de asombro
thing-celebrating = { $thing } de fiesta
thing-petted = { $thing } recibiendo mimos
thing-coloured = { $thing } de color { $colour }
thing-floating = { $thing } flotando
thing-locked = { $thing } con candado
thing-facing = { $thing } mirando { $direction }
thing-with = { $things } con { $thing }

## Why a turn went as it did

why-no-turn = Aún no hay ningún turno que explicar. Haz primero una jugada.
why-rule-of-pass = { $pass }, regla { $number }
why-title = Jugada { $number }: { $input }
why-too-complex = El turno se rechaza por demasiado complejo: { $cause }.
why-refused = El turno se rechaza, así que el tablero queda como estaba.
why-wins = El turno gana el nivel.
why-died = El turno acaba sin que nada sea TÚ, y empieza una vida nueva.
why-nothing-is-you = El turno acaba sin que nada sea TÚ.
why-stands = El turno es válido.
why-hidden-rule = { $rule } (oculta)
why-word-rules = Las reglas de palabras
why-match-skipped = Se omite: { $reason }.
why-nothing-changes = No cambia nada.
why-rule-at = { $rule } en { $cell }
why-second-input = TÚ2 { $direction }
why-cancelled = El turno se rechaza: lo canceló una regla.
why-cancelled-by = El turno se rechaza: lo canceló { $rule }.
why-more-steps = { $count ->
    [one] Y 1 paso más.
   *[other] Y { $count } pasos más.
}
why-more-matches = { $count ->
    [one] Y 1 coincidencia más.
   *[other] Y { $count } coincidencias más.
}
why-match = En { $cells }:
why-match-turned = En { $cells }, girada { $direction }:
why-cells-and-more = { $cells } y más
why-blocked-by = { $thing } en { $cell } no puede ir { $direction }: se lo impide { $other }.
why-blocked-by-edge = { $thing } en { $cell } no puede ir { $direction }: se lo impide el borde.
why-blocked-by-something = { $thing } en { $cell } no puede ir { $direction }: algo se lo impide.

## A visit to a level

narration-with-settings = con { $settings }
origin-daily = el Reto diario del { $date }
origin-seed = la semilla { $seed }: { $kind }, mundo { $world }, dificultad { $difficulty }
origin-gone = { $level } ya no está entre los niveles
origin-hidden-rules = { $is_compact ->
    [true] reglas ocultas, compacto
   *[false] reglas ocultas
}
origin-words = { $is_compact ->
    [true] palabras, compacto
   *[false] palabras
}
origin-seed-word = «{ $word }»
life-log-fired = { $rule } se activó
life-log-fired-idly = { $rule } se activó, sin cambiar nada
replaying-stopped-won = tras { $played } de { $all }: para entonces el nivel ya está ganado
replaying-stopped-refused = tras { $played } de { $all }: la siguiente, { $next }, se rechaza

## Saves

save-damaged = está dañado
save-set-aside = { $is_restored ->
    [true] { $file } estaba dañado ({ $damage }). Se conserva como { $aside }, y se usa la última versión válida.
   *[false] { $file } estaba dañado ({ $damage }). Se conserva como { $aside }, y se empieza uno nuevo.
}
save-failed = No se puede guardar nada en { $file }: { $reason }.
save-newer = es de una versión más reciente de MIAU, y se deja como está
save-no-object = no es un objeto JSON
save-damage-in-line = línea { $line }: { $cause }
save-unreadable = No se puede leer { $file }: { $reason }.
transfer-other-kind = esto no es un archivo de progreso de MIAU; puedes guardar uno desde Ajustes
transfer-too-many-levels = tiene más de { $most } niveles
transfer-newer = este progreso es de una versión más reciente de MIAU
transfer-damaged = esto no es un archivo de progreso, o está dañado ({ $damage })
transfer-bad-level = este progreso está dañado: { $name } no corresponde a ningún nivel
transfer-partly-loaded = solo se cargó una parte, porque el resto no se puede guardar: { $reason }
transfer-nothing-new = Progreso cargado. Ya tenías todas sus victorias.
transfer-loaded = { $count ->
    [one] Progreso cargado, con 1 victoria nueva.
   *[other] Progreso cargado, con { $count } victorias nuevas.
}

## Pictures

picture-too-many-pixels = mide { $width } por { $height }; el límite es { $most } por { $most }
picture-bad-png = no es un PNG legible: { $error }
picture-too-large = supera el límite de { $megabytes } MB
picture-bad-svg = no es un SVG legible: { $error }
picture-only-text = solo contiene <text>, que no se dibuja, así que el sustantivo recibe una ficha con letras; convierte el texto en trazados
picture-has-text = contiene <text>, que no se dibuja; convierte el texto en trazados
picture-draws-nothing = no dibuja nada, así que el sustantivo es invisible; las imágenes que enlace deben ir incrustadas
picture-too-costly = necesitaría demasiado tiempo o memoria para dibujarse: { $cause }
costly-repeats = sus elementos <use>, marcadores o reglas de estilo se repiten demasiado
costly-groups = tiene demasiados grupos transparentes, recortados o con filtros
costly-clips = tiene demasiados trazados de recorte
costly-masks = tiene demasiadas máscaras
costly-shapes = tiene demasiadas formas
costly-filters = sus filtros son demasiados o demasiado grandes
costly-points = sus trazados tienen demasiados puntos
costly-dashes = un `stroke-dasharray` genera demasiados trazos
costly-pattern = un <pattern> es mucho mayor que la imagen, o se usa demasiado
costly-large-shapes = tiene demasiadas formas grandes
costly-embedded = las imágenes que lleva incrustadas son demasiadas o demasiado grandes
gif-too-many-moves = un GIF puede mostrar como máximo { $most } jugadas, y aquí hay { $count }

## Zips, sites and links

zip-cannot-pack-file = no se puede comprimir { $file }: { $error }
zip-cannot-pack = no se puede comprimir esto: { $error }
zip-cannot-unpack = no se puede descomprimir este zip: { $error }
zip-too-many-files = el zip tiene más de { $most } archivos
zip-too-large = el zip ocupa más de { $megabytes } MB al descomprimirse
site-same-id = { $file } también tiene el id { $id }; cámbiaselo a uno de los dos
site-no-level = ahí no hay ningún nivel que exportar
link-needs-site = se esperaba la dirección de un sitio de MIAU, como https://example.org/miau/, pero no hay nada
link-bad-site = se esperaba la dirección de un sitio de MIAU, como https://example.org/miau/, pero se encontró { $found }
