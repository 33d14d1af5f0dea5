### Model-translated from the English file of the same name.

## Every screen

art-credit = Emojis: Twemoji, de Twitter, Inc. y otros colaboradores, CC BY 4.0. Tipografía: DejaVu, M PLUS.
and-more = y { $count } más
back = Atrás
key-space = Espacio
key-period = Punto
key-backspace = Retroceso
window-no-display = MIAU no pudo abrir una ventana, porque no hay pantalla o le falta OpenGL; con `miau play LEVEL --text` se juega en esta terminal
loading-generating = Creando un nivel y comprobando que es justo…
loading-failed = Este nivel no carga
loading-remedy = Se abrirá solo en cuanto se arregle su archivo o el mod que necesita.
story-begin = Empezar

## The ending

end-usual-text = Has llegado al final.
end-told = Fin. { $text }
end-title = Fin
done = Listo
end-tally = Has resuelto { $solved } de { $all } niveles.
end-author = { $game } es obra de { $author }.
end-made-with = Hecho con MIAU. { $credit }

## The title screen. Its buttons have room for about 18 letters.

by-author = de { $author }
title-continue = Continuar
play = Jugar
levels = Niveles
title-daily = Diario e Infinito
title-editor = Editor
title-mods = Mods
glossary = Glosario
settings = Ajustes
title-quit = Salir
title-motto = Empuja las palabras. Cambia las reglas.

## Settings

action-up = Arriba
action-right = Derecha
action-down = Abajo
action-left = Izquierda
action-wait = Esperar
action-undo = Deshacer
action-restart = Reiniciar
action-hint = Pista
hypotheses = Hipótesis
action-edit = Editar
settings-mute = Silenciar
settings-full-screen = Pantalla completa
action-why = Por qué
action-explore = Explorar el tablero
settings-off = no
settings-percent = { $value } %
settings-volume = Volumen
settings-music = Música
settings-scale = Tamaño de interfaz
settings-rate = { $rate } por seg.
settings-key-repeat = Repetir tecla
settings-picture = Imagen
settings-reduced-motion = Menos movimiento
settings-high-contrast = Alto contraste
settings-labels = Nombrar cada objeto
settings-sound = Sonido
settings-play = Juego
settings-open-worlds = Abrir cada mundo
settings-progress = Progreso
settings-keys = Teclas
settings-progress-help = Llévalo a otro navegador o equipo. Al cargarlo se suma a lo que tienes, sin perder ninguna victoria.
settings-save-progress = Guardar en archivo
settings-load-progress = Cargar de archivo
settings-scale-sample = El texto tendrá este tamaño cuando vuelvas.
settings-scale-limit = En esta ventana no cabe más.
settings-usual-keys = Restablecer teclas
settings-progress-file = El archivo de progreso
settings-key-kept = La tecla { $key } se reserva para los menús.
settings-last-key-taken = Se quitó { $key } de { $action }, que se queda sin tecla.
settings-key-taken = Se quitó { $key } de { $action }.
settings-press = pulsa…
no-key = sin tecla
settings-key-button = { $action }, tecla { $number }: { $key }
settings-press-told = Pulsa la tecla nueva, o Escape para conservar la anterior.
settings-language = Idioma
settings-language-automatic = Automático
settings-model-translated = Esta traducción la hizo un modelo de IA, y no la ha revisado ningún hablante nativo.
stepper-less = Menos: { $label }, ahora { $shown }
stepper-more = Más: { $label }, ahora { $shown }
settings-fixed = Esto se fijó con --set, y vale hasta que se cierre el juego.
settings-usual = Restablecer ajustes

## Daily and Endless

daily-title = Diario e Infinito
daily = Reto diario
endless = Infinito
endless-seed = Semilla
endless-kind = Tipo
endless-board = Tablero
endless-world = Mundo
endless-difficulty = Dificultad
endless-seed-question = Semilla: un número o una palabra
daily-again = Jugar de nuevo
daily-play = Jugar el nivel de hoy
daily-copy = Copiar
daily-copy-tip = Copia este resultado con un código que lo demuestra.
endless-help = Un nivel por cada semilla. Con la misma semilla y opciones, tus amigos tendrán el mismo nivel.
endless-new-seed = Otra
hidden-rules = Reglas ocultas
endless-words = Palabras
endless-compact = Compacto
endless-rooms = Salas
endless-make = Crear un nivel
daily-date = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}, { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }
daily-about-hidden = Un nivel de reglas ocultas, el mismo para todos. Llega uno nuevo a medianoche (UTC).
daily-about-words = Un nivel de palabras, el mismo para todos. Llega uno nuevo a medianoche (UTC).
daily-streak = { $count ->
    [one] Racha: 1 día
   *[other] Racha: { $count } días
}
daily-result = { $mark } { $date }: { $moves }, par { $par }
endless-go-on = Seguir con { $level }

## Links

link-title = Desde un enlace
link-remix = Remezclar
link-remix-tip = Edita tu propia copia
link-broken = No se puede abrir este enlace
link-reason = El motivo

## The list of levels

levels-solved = Resueltos: { $solved } de { $all }
levels-off-the-map = Sin mapa
levels-from-mods = De mods
levels-more = Más
levels-to-map = Ir al mapa
levels-to-ending = Ver el final
levels-locked = bloqueado
name-and-status = { $name }, { $status }
levels-lock = { $count ->
    [one] Resuelve 1 nivel más de { $game } para abrir este mundo.
   *[other] Resuelve { $count } niveles más de { $game } para abrir este mundo.
}
levels-broken = no carga
levels-at-par = ★ par, { $best }
levels-over-par = ✓ { $best }, par { $par }
levels-other-settings = ✓ otros ajustes
levels-unfound = búscalo en el mapa
levels-begun = empezado
levels-unsolved = sin resolver

## The glossary

glossary-letters = Fichas de letras
glossary-letters-help = Dos o más en línea forman una palabra en inglés, que se lee como cualquier otra. Hay de la A a la Z, cifras, AB y BA. Tras SUENA forman una nota: una letra de la A (la) a la G (sol) y, si quieres, ♯ o ♭ y una octava.
glossary-from-mod = De { $name }
glossary-introduction = Las palabras en fila o en columna, leídas de izquierda a derecha o de arriba abajo, forman una regla: ROCA ES EMPUJE. Todas se pueden empujar. Las marcadas como de formato 2 solo existen en niveles de ese formato.
glossary-all = Todas
glossary-format = formato { $number }

## Playing a level

play-keep-as-test-tip = Guarda las jugadas hechas, y el tablero tal como está, como una prueba de un mod.
play-keep-as-test = Guardar prueba
par = par { $par }
play-testing = Probando: { $name }
play-spoiler = El editor muestra las reglas ocultas de este nivel. Pídelo otra vez para abrirlo.
play-entrance-changed = Su entrada en el mapa también ha cambiado. Vuelve para verla.
play-opening = { $name }. { $rules } { $whereabouts }
play-solved-before = { $count ->
    [one] Resolviste este nivel en 1 jugada. Este es el intento que dejaste después.
   *[other] Resolviste este nivel en { $count } jugadas. Este es el intento que dejaste después.
}
play-resumed = { $count ->
    [one] Sigues tras 1 jugada. Con Reiniciar empiezas de cero.
   *[other] Sigues tras { $count } jugadas. Con Reiniciar empiezas de cero.
}
play-partly-resumed = Sigues tras { $played } de tus { $wanted } jugadas: las demás ya no sirven.
play-too-complex = Esa jugada es demasiado compleja: { $cause }.
play-world-open = Se ha abierto un mundo nuevo: { $name }.
play-sound-off = Sonido desactivado.
play-sound-on = Sonido activado.
play-stopped = El nivel cambió. Tus jugadas se detuvieron { $reason }.
play-level-error = El nivel tiene un error; se usa su última versión válida
cell-facing = mirando { $direction }
cell-locked = con candado
cell-hidden = invisible

## Exploring the board

explore-begun = Explorando: las flechas van de casilla en casilla, y Escape vuelve al juego. { $cell }
explore-edge = Ese es el borde. { $cell }
explore-ended = De vuelta al juego.
board-name = El tablero de { $name }. Las flechas mueven, { $undo } deshace, { $restart } reinicia, { $hint } da una pista, { $explore } explora el tablero, Tab va a los botones y Escape vuelve atrás.
board-table = El tablero, casilla por casilla

## Cards in play

hint-told = Pista: { $text }
card-discovery = ✦ Descubrimiento
card-died = Has muerto
card-died-help = El tablero vuelve a empezar. Lo aprendido se queda.
hint-ask-for-move = Pide otra{ $key } para ver la siguiente jugada.
hint-ask-for-more = Pide otra{ $key } para ver una pista más clara.
hint-searching = Esto puede tardar. Si te mueves, la búsqueda termina.
card-no-you = Nada es TÚ
card-still-moving = Las cosas siguen moviéndose si esperas.

## The panel beside the board, which is about 30 letters wide

side-daily = Este es { $what }
side-generated = Creado con { $what }
side-why = ¿Por qué?
side-why-tip = Repasa el último turno paso a paso.
side-new-words = Palabras nuevas
side-two-players = Dos jugadores
side-how-to-move = Cómo moverse
side-rules = Reglas
side-observations = Tus observaciones
side-this-life = Esta vida
side-author = Un nivel de { $author }
side-choose-swiped = Elige a quién mueves al deslizar.
side-keys-of-you = { $keys } mueven a TÚ.
side-keys-of-you2 = { $keys } mueven a TÚ2.
side-swipe = Deslizar
side-move-by-touch = Desliza el dedo por el tablero.
side-move-by-keys = Pulsa { $keys }, o desliza el dedo por el tablero.
side-clock = Reloj: { $left }
side-no-rules = No hay frases en el tablero.
side-rule-new = nueva
side-rule-overruled = anulada
side-rule-broken = rota
side-no-observations = Nada aún. Prueba cosas y fíjate en los destellos.
side-hypothesis = «{ $hypothesis }»: { $verdict }
side-notebook = Cuaderno
side-log-line = Jugada { $turn }: { $line }

## The card after a win. Its buttons have room for about 14 letters.

result-under-par = ★ ¡Bajo par!
result-at-par = ★ ¡Resuelto al par!
result-solved = ¡Resuelto!
result-keep-solution = Guardar como solución
result-next = Siguiente
result-go-on = Continuar
result-to-ending = Ir al final
result-new-best = nuevo récord
result-best = récord: { $best }
result-moves = Jugadas
result-time = Tiempo
result-deaths = Muertes
result-bonus = Extras
result-again = Jugar otra vez
result-watch = Ver repetición
result-just-go-back = Solo volver
result-leave = Salir
result-watch-best = Ver récord
result-copy = Copiar marca
result-save-png = Guardar PNG
result-save-gif = Guardar GIF
result-discovered = { $count ->
    [one] Has descubierto { $found } de 1 regla oculta
   *[other] Has descubierto { $found } de { $count } reglas ocultas
}

## The notebook

notebook-laws = Leyes
notebook-help = Haz una hipótesis sobre qué pasa al tocar algo. Solo cuenta lo que has visto.
notebook-close = Volver al tablero
notebook-confirm = Confirmar
notebook-revise = Corregir
notebook-drop = Quitar
notebook-subject = Qué tocas
notebook-claim = Qué hace
notebook-object = A qué
notebook-is-safe = no hace daño
notebook-is-dangerous = es un peligro
notebook-teleports = me teletransporta
notebook-makes-dangerous = hace de … un peligro
notebook-makes-safe = quita el peligro a …
notebook-removes = elimina …
notebook-affects = le hace algo a …
notebook-change = Cambiar a «{ $draft }»
notebook-add = Añadir «{ $draft }»

## Replays

replay-pause = Pausa
replay-play = Seguir
replay-back = Paso atrás
replay-on = Avanzar
replay-speed = Velocidad: { $speed }× (↑ y ↓)
replay-place = Jugadas reproducidas
replay-title = Repetición: { $name }
replay-tally = { $played } de { $all }

## The Why panel

panel-why-earlier = Antes
panel-why-later = Después
panel-why-close = Cerrar
panel-why-step = Paso { $step } de { $steps }
panel-why-before = Antes del turno
panel-why-after = Después del turno
panel-why-ask = Consultar una regla
panel-why-match = Coincide en { $at }
panel-why-no-match = No coincide en { $at }
panel-why-help = Haz clic en una casilla para ver si coincidió ahí, o qué parte falló.

## Maps

walk-opening = { $name }, un mapa. { $surroundings }
walk-won = Has ganado el propio mapa.
walk-ended = Deshaz, o reinicia el mapa.
walk-by-touch = Toca un nivel para ir hasta él.
walk-by-keys = Camina con las flechas, o haz clic en un nivel.
walk-in-test = En esta prueba, entrar en un nivel cuenta como una victoria y un extra.
walk-cleared-map = Un mapa, completado.
walk-map = Un mapa.
walk-solved = Resuelto.
walk-unsolved = Sin resolver.
walk-solved-in = { $count ->
    [one] Resuelto en 1 jugada.
   *[other] Resuelto en { $count } jugadas.
}
walk-underfoot = { $name }. { $status }
walk-enter = Entrar
walk-restore = Restaurar
walk-restore-tip = Devuelve a esta entrada su forma original
walk-restart = Reiniciar el mapa
walk-next = Ir al nivel siguiente
walk-previous = Ir al nivel anterior
gate-wins = { $count ->
    [one] Una barrera se abre con 1 victoria. Tienes { $has }.
   *[other] Una barrera se abre con { $count } victorias. Tienes { $has }.
}
gate-wins-here = { $count ->
    [one] Una barrera se abre con 1 victoria en este mapa. Tienes { $has }.
   *[other] Una barrera se abre con { $count } victorias en este mapa. Tienes { $has }.
}
gate-bonuses = { $count ->
    [one] Una barrera se abre con 1 extra. Tienes { $has }.
   *[other] Una barrera se abre con { $count } extras. Tienes { $has }.
}
gate-maps = { $count ->
    [one] Una barrera se abre con 1 mapa completado. Tienes { $has }.
   *[other] Una barrera se abre con { $count } mapas completados. Tienes { $has }.
}
walk-closed = Un nivel sigue cerrado hasta que ganas otro de camino a él.
walk-leads-to-done = Lleva a { $name }, que ya completaste.
walk-leads-to = Lleva a { $name }.

## A site in a browser

result-copied = Copiado. Cualquiera puede verificarlo pegándolo después de: miau replay --verify
page-loading = Cargando…
page-not-started = MIAU no pudo iniciarse:
page-stopped = MIAU se ha detenido:
page-no-webgl = este navegador no tiene WebGL.
page-graphics-lost = el navegador le retiró los gráficos. Recarga la página para seguir.
page-missing = no se encuentra
page-needs-server = un navegador solo carga este formato desde un servidor web. Si exportas a un nombre acabado en .html, se juega desde el disco.
page-by = De { $author }.
site-unusable = no se puede usar miau-site.json: { $fault }
site-damaged-file = { $file } está dañado
site-other-version = es para MIAU { $version }, y el reproductor es { $player }
site-unknown-world = { $kind } no es un tipo de mundo
site-missing-level = falta el nivel { $owner }:{ $id }
site-downloaded = { $file } está en tus descargas.
storage-full = el almacenamiento está lleno
storage-refused = el navegador no lo permite
storage-place = { $name } en este navegador

## The web player, which is the program that an exported site runs

player-would-be-built = sin --player ni MIAU_WEB_PLAYER, se compila un reproductor adecuado
player-unreadable = no se puede leer este reproductor: { $reason }
player-foreign = este reproductor no lo compiló MIAU
player-other-version = este reproductor es de la versión { $version }; se esperaba { $expected }
player-without-editor = este reproductor no tiene editor; se esperaba uno como { $file }

## The leaderboard

leaderboard-name-unseen = un nombre no puede llevar el carácter invisible { $code }
leaderboard-name-length = un nombre tiene de 1 a { $most } caracteres
leaderboard-bad-address = se esperaba una dirección como https://scores.example.org
leaderboard-no-daily = --leaderboard no hace nada aquí, porque solo un sitio con el juego incluido tiene el reto diario
leaderboard-name-taken = El nombre { $name } ya está ocupado en la clasificación. Elige otro.
leaderboard-left = Tu nombre y tus resultados se han borrado de la clasificación.
leaderboard-bar = { $count ->
    [one] { $moves } jugadas: 1 persona
   *[other] { $moves } jugadas: { $count } personas
}
leaderboard-question = ¿Enviar tus resultados diarios a { $board }? Allí cualquiera puede ver tu nombre y tus jugadas.
leaderboard-sending = Consultando la clasificación…
leaderboard-down = La clasificación no responde.
leaderboard-later = La clasificación no responde. Tu resultado se enviará más tarde.
leaderboard-refused = La clasificación no aceptó este resultado: { $reason }
leaderboard-rank = Puesto { $rank } de { $players }, con { $moves }
leaderboard-players = { $count ->
    [one] Hay 1 persona en la clasificación.
   *[other] Hay { $count } personas en la clasificación.
}
leaderboard-name = Tu nombre
leaderboard-post = Enviar
leaderboard-name-fault = Ese nombre no sirve: { $cause }.
leaderboard-decline = No, gracias
leaderboard-title = Clasificación
leaderboard-help = Indica una para comparar tus resultados diarios con otras personas. Mientras esto esté vacío, el juego no se conecta.
leaderboard-address = La dirección de la clasificación
leaderboard-will-ask = Se te preguntará antes de enviar nada.
leaderboard-declined = No se envía nada.
leaderboard-ask-again = Volver a preguntar
leaderboard-leaving = Tus resultados se borrarán en cuanto responda la clasificación.
leaderboard-leave-really = ¿Seguro que quieres borrarlos?
leaderboard-leave = Borrar mi nombre y resultados
leaderboard-posting-as = Tus resultados se envían como { $name }.
