### Model-translated from the English file of the same name.

## Used in several places

editor-cancel = Cancelar
editor-close = Cerrar
editor-ok = Aceptar
editor-remove = Quitar
editor-earlier = Antes
editor-later = Después
editor-save = Guardar
editor-undo = Deshacer
editor-redo = Rehacer
editor-play = ▶ Jugar
editor-share = Enviar
editor-search-harder = Buscar más
editor-checking = Comprobando…
editor-proved = ✔ demostrado
editor-and-more = y { $count } más
editor-its-name = Su nombre
editor-use-picture = Usarla
editor-tip-with-keys = { $text } ({ $keys })
editor-in-files = En los archivos: { $name }
editor-copy-colour = Copiar el color
editor-scroll-bar = Barra de desplazamiento
editor-scroll-area = Área desplazable

## Labels that several forms have

editor-field-name = Nombre
editor-field-id = Id
editor-field-mod = Mod

## Names of keys

editor-key-ctrl = Ctrl
editor-key-shift = Mayús
editor-key-delete = Supr
editor-key-home = Inicio
editor-key-enter = Enter
editor-key-left = Izquierda
editor-key-right = Derecha

## Menus

editor-menu-file = Archivo
editor-menu-edit = Editar
editor-menu-tools = Útiles
editor-menu-view = Ver
editor-command-that-asks = { $command }…
editor-command-new = Nivel nuevo
editor-command-generate = Generar un punto de partida
editor-command-open = Abrir
editor-command-open-from-game = Abrir desde el juego
editor-command-import = Importar colección Keke
editor-command-save-as = Guardar como
editor-command-save-into-mod = Guardar en un mod
editor-command-save-test = Guardar la partida como prueba
editor-command-export-picture = Exportar una imagen
editor-command-export-gif = Exportar GIF de la solución
editor-command-pack = Paquete de este nivel
editor-command-packs = Abrir o crear un paquete
editor-command-share = Compartir este nivel
editor-command-leave = Cerrar el editor
editor-command-cut = Cortar
editor-command-copy = Copiar como texto
editor-command-paste = Pegar
editor-command-delete = Borrar
editor-command-select-all = Seleccionar todo
editor-command-move = Mover
editor-command-rotate = Girar
editor-command-flip-across = Voltear en horizontal
editor-command-flip-down = Voltear en vertical
editor-tool-brush = Pincel
editor-tool-eraser = Goma
editor-tool-line = Línea
editor-tool-rectangle = Rectángulo
editor-tool-fill = Relleno
editor-tool-eyedropper = Cuentagotas
editor-tool-select = Selección
editor-tool-pan = Mano
editor-command-stack = Apilar o reemplazar
editor-command-solid = Rectángulos rellenos
editor-command-face = Girar la orientación
editor-command-other-form = Palabra u objeto
editor-command-sentence = Escribir una frase
editor-command-search = Buscar en la paleta
editor-command-add-noun = Añadir sustantivo
editor-command-test = Jugar y volver
editor-command-as-new-player = Jugar como la primera vez
editor-command-route = Dibujar la solución
editor-command-walk-on = Solución: avanzar
editor-command-walk-back = Solución: retroceder
editor-command-zoom-in = Acercar
editor-command-zoom-out = Alejar
editor-command-fit = Encajar tablero
editor-command-panels = Ocultar o ver los paneles
editor-command-show-check = Reglas y problemas
editor-command-show-cell = Casilla del cursor
editor-command-show-level = Claves del nivel
editor-command-show-hidden = Reglas ocultas
editor-command-help = Atajos

## The sheet of keys

editor-help = Teclas
editor-help-board = En el tablero
editor-help-cursor = Mover el cursor
    .keys = Flechas
editor-help-use = Usar; terminar una forma
    .keys = Espacio, Enter
editor-help-erase-with-tool = Borrar con la herramienta
    .keys = Mayús+Espacio
editor-help-select = Seleccionar
    .keys = Mayús+Flechas
editor-help-grow = Añadir fila o columna
    .keys = Ctrl+Flechas
editor-help-shrink = Quitar una
    .keys = Ctrl+Mayús+Flechas
editor-help-pan = Desplazar
    .keys = Alt+Flechas
    .pointer = Botón central
editor-help-hotbar-take = Tomar de la barra rápida
    .keys = 1 a 0
editor-help-hotbar-put = Poner en la barra rápida
    .keys = Ctrl+1 a 0
editor-help-panels = Recorrer los paneles
    .keys = Tab
editor-help-back = Atrás, cancelar
    .keys = Esc
editor-help-pointer = Puntero
editor-help-erase = Borrar
    .keys = Botón derecho
editor-help-pick = Cuentagotas
    .keys = Alt+clic
editor-help-zoom = Zoom
    .keys = Rueda
editor-help-resize = Tamaño
    .keys = Arrastrar un asa

## The bars round the board

editor-tab-check = Revisar
editor-tab-cell = Casilla
editor-tab-level = Nivel
editor-tab-hidden = Ocultas
editor-pack = Paquete
editor-status-cursor = { $cursor } de { $width } × { $height }
editor-status-unsaved = { $title } (sin guardar)
editor-advice-aiming = Elige el destino del teletransporte · Esc cancela
editor-advice-walking = Recórrela con , y . · Esc vuelve a la edición
editor-advice-sentence = Clic o Enter la coloca · O: horizontal o vertical
editor-advice-floating = Clic o Enter lo coloca · O gira · X, Y voltean
editor-advice-brush = Clic derecho borra · Alt+clic toma
editor-advice-rectangle = Arrastra un marco · Mayús+R lo rellena
editor-advice-eraser-of-stacks = Quita lo de arriba de cada pila
editor-advice-eraser = Vacía casillas enteras
editor-advice-eyedropper = Haz clic en una casilla para tomar su contenido
editor-advice-select = Arrastra para seleccionar · arrastra la selección para moverla
editor-advice-pan = Arrastra para desplazar · rueda: zoom · Inicio encaja
editor-hotbar-slot = Ranura { $digit }: { $name }
    .tip = Clic derecho o Ctrl+{ $digit } pone aquí el pincel.
editor-untitled = Nivel nuevo

## The board

editor-first-steps =
    Elige algo a la izquierda y dibuja.
    Pulsa T y escribe una frase en inglés: miau is you
editor-drag-to-resize = Arrastra para cambiar el tamaño: { $width } × { $height }
editor-board = El tablero, de { $width } por { $height } casillas
editor-cursor-on = { $cell }: { $things }
editor-cursor-on-nothing = { $cell }: vacía

## The palette

editor-palette-this-level = Este nivel
editor-palette-grammar = Gramática
editor-palette-properties = Propiedades
editor-palette-sentence = Escribe una frase (T)
editor-palette-search = Buscar (/)
editor-palette-add-noun = Añadir sustantivo (N)
editor-palette-needs-upgrade = Este nivel es de formato { $format }. Las palabras de abajo necesitan uno más nuevo.
editor-palette-nothing-found = Ninguna palabra se llama así. Añádela como sustantivo con +.
editor-about-level-icon = El icono de un nivel en un mapa. Es TOPE.
editor-about-noun = Un sustantivo. En una frase representa a todos sus objetos.
editor-about-object = Un objeto. Solo hace lo que las reglas dicen de él.
editor-about-unknown = Ningún mod activo tiene este nombre. Se conserva y se guarda tal cual.
editor-sentence-needs-format = { $word } es una palabra del formato { $format }
editor-sentence-length = escribe de 1 a { $most } palabras en inglés, como: wall is stop

## The Check tab

editor-verdict-invalid = No carga
editor-verdict-unfinished = Sin terminar
editor-verdict-map = Un mapa
editor-verdict-searching = Buscando aún
editor-verdict-solvable = Resoluble en { $count }
editor-verdict-unsolvable = Sin solución
editor-verdict-gave-up = No se halló solución
editor-meaning-invalid = Corrige los problemas de abajo.
editor-meaning-map = Se recorre para elegir niveles.
editor-meaning-searching = El solucionador se ejecuta tras cada cambio.
editor-meaning-shortest = No hay solución más corta.
editor-meaning-solvable = Puede haber una más corta.
editor-meaning-unsolvable = Se exploraron todos los estados.
editor-meaning-gave-up = Busca más, o juégalo y guarda tu victoria como demostración.
editor-needs-player = Necesita un jugador: por ejemplo, la frase MIAU ES TÚ y un gato.
editor-needs-goal = Necesita un objetivo: por ejemplo, la frase BANDERA ES META y una bandera.
editor-solution-back = Retroceder (,)
editor-solution-next = Avanzar (.)
editor-solution-step = Jugadas de la solución reproducidas
editor-solution-draw = Dibujarla en el tablero
editor-solution-arrows-end = Las flechas llegan hasta la jugada { $number }. Avanza para ver el resto.
editor-solution-keep = Guardar como solución
editor-problems = Problemas
editor-problems-none = Ninguno.
editor-plain-win-advice = marca «Sin cambiar reglas» en Nivel
editor-problems-in-file = En el archivo
    .note = El juego rechaza un archivo con errores. Corrígelo en un editor de texto y se recargará aquí.
editor-problem-in-line = línea { $line }: { $problem }
editor-rules = Reglas
editor-rule-given = { $sentence } (dada)
editor-rules-none = Aún no hay palabras que formen una frase.
editor-label-twice = algo en { $cell } también tiene la etiqueta { $label }

## The fairness of hidden rules

editor-fairness = Juego limpio
editor-fairness-solvable = Resoluble
    .tip = Hay jugadas que ganan.
editor-fairness-discoverable = Descubrible
    .tip = Cada regla puede manifestarse dos veces antes de ganar.
editor-fairness-rules-matter = Reglas influyen
    .tip = Las reglas ocultas cambian la solución más corta.
editor-fairness-blind-route = Ruta a ciegas
    .tip = Una forma de ganar sin que se active ninguna regla oculta.
    .some = hay una
    .none = no hay
editor-fairness-refuted = ✘ refutado
editor-fairness-unknown = ? no se sabe
editor-fairness-invalid = no carga
editor-fairness-unfinished = aún no
editor-fairness-searching = buscando…

## Ways to win

editor-difficulty = Dificultad: { $difficulty } ({ $grade } de 5)
    .estimating = Dificultad: estimando…
    .tip = Una estimación, según cuánto tiene que probar el solucionador hasta dar con una victoria.
editor-ways = Formas de ganar
editor-search-harder-tip = Diez veces más tiempo, con todos los núcleos (F6)
editor-way-play = { $count ->
    [one] ▶ Ver 1 jugada
   *[other] ▶ Ver { $count } jugadas
}
editor-way-is-meant = ✔ prevista
editor-way-mark-as-meant = Esta es la que yo quería
editor-ways-searching = Buscando: { $seen } de { $most } millones de estados.
editor-untouched = Ninguna forma toca
editor-untouched-select = Seleccionar { $cell }
editor-intents = Toda victoria, según lo previsto
editor-intent-forms = Forma { $sentence }
editor-intent-breaks = Rompe { $sentence }
editor-intent-never = Nunca forma { $sentence }
editor-intents-no-win = Aún no hay victorias que comprobar.
editor-intent-unknown = sin excepciones, pero sin demostrar
editor-intent-refuted = ⚠ no toda victoria
editor-intent-play-exception = ▶ Ver la excepción
editor-intents-note = Estas frases se cambian en la pestaña Nivel.

## The Cell tab

editor-cell = Casilla { $cell }, desde arriba
editor-cell-lower = Bajar
editor-cell-raise = Subir
editor-cell-facing = Orientación
editor-cell-label = Etiqueta
    .hint = para reglas ocultas
editor-cell-empty = Está vacía.
editor-cell-note = Haz clic en una casilla con la herramienta Selección (S) para fijarla aquí.

## Maps

editor-map-note = Sus caminos se abren nivel a nivel. En la pestaña Casilla puedes hacer de una cosa una entrada, una barrera o un secreto.
editor-map-without-entrance = Sin entrada
editor-map-place = Poner
    .tip = Toma su entrada y haz clic en el tablero.
editor-map-no-pack = Guarda este mapa en un paquete para que tenga niveles a los que llevar.
editor-map-all-entered = Todos los niveles del paquete tienen una.
editor-map-unknown-level = La entrada de { $cell } lleva a `{ $id }`, que no está en el paquete.
editor-map-opens = Abre
    .nothing = nada
editor-gate-for = Barrera de
    .none = sin barrera
    .wins = victorias
    .wins-here = victorias en el mapa
    .bonuses = extras
    .maps = mapas completados
editor-gate-needs = Requiere
editor-gate-wins = Victorias: { $count }
editor-gate-wins-here = Victorias aquí: { $count }
editor-gate-bonuses = Extras: { $count }
editor-gate-maps = Mapas completos: { $count }
editor-map-unlocked = Abierto desde el inicio
editor-map-secret = Secreto
    .tip = No aparece hasta que se gana el camino que lleva ahí.

## The Level tab

editor-level-about = Datos
editor-level-name-hint = el id
editor-level-id-hint = el nombre del archivo
editor-level-author = Autor
editor-level-story = Historia
    .hint = se cuenta al empezar
editor-level-hint = Pista
editor-level-further-hint = Pista { $number }
    .hint = una más clara
editor-level-notebook = Cuaderno
    .hint = se comparte por nombre
editor-level-solution = Solución
editor-level-plain-win = Sin cambiar reglas
    .tip = Está pensado para ganarse con las reglas iniciales.
editor-level-is-map = Es un mapa
    .tip = Se recorre para elegir niveles.
editor-level-cleared-at = Completo con
    .note = Sin número, hacen falta todos sus niveles.
editor-unit-wins = { $count ->
    [one] {" "}victoria
   *[other] {" "}victorias
}
editor-unit-turns = { $count ->
    [one] {" "}turno
   *[other] {" "}turnos
}
editor-unit-ms = { " " }ms
editor-level-board = Tablero: { $width } × { $height }
editor-edge-left = Izquierda
editor-edge-right = Derecha
editor-edge-top = Arriba
editor-edge-bottom = Abajo
editor-column = una columna
    .remove = Quitar una columna
    .add = Añadir una columna
editor-row = una fila
    .remove = Quitar una fila
    .add = Añadir una fila
editor-level-size = Tamaño
editor-width = Ancho
editor-height = Alto
editor-given = Frases dadas
    .field = Una frase dada
editor-given-add = Añadir una frase
    .tip = Rige sin estar en el tablero.
editor-intended = Previsto: toda victoria
editor-intended-forms = Forma
    .add = Forma una frase…
editor-intended-breaks = Rompe
    .add = Rompe una frase…
editor-intended-never = Nunca forma
    .add = Nunca forma una frase…
editor-turns = Turnos
editor-option-blocked = Bloqueo
    .ignored = se ignora
    .wait = es esperar
editor-option-sink = Hundir
    .both = se hunden ambos
    .stays = HUNDIR se queda
editor-option-tie = Empate
    .defeat = gana DERROTA
    .win = gana META
editor-option-on-death = Al morir
    .undo = deshacer
    .respawn = reaparecer
editor-option-clock = Reloj
editor-option-auto-wait = Autoespera
editor-level-nouns = Sustantivos del nivel
editor-decoration = Decoración
    .nouns = Sustantivos
    .note = Los objetos de estos sustantivos solo se dibujan. Ninguna regla los tiene en cuenta.
editor-requires = Mods necesarios
    .add = Añadir un mod
    .note = Al guardar se añaden los mods cuyas palabras se usan.
editor-legend = Leyenda
    .note = Abreviaturas para las casillas del mapa guardado.
editor-legend-short-name = Una abreviatura
editor-legend-add = Añadir para { $name }
    .disabled = Escribe una abreviatura que no sea una palabra.
editor-generated-from = Generado con
    .forget = Olvidarlo

## Formats

editor-format = Formato { $format }
editor-format-is-old = Un formato más nuevo tiene más palabras. Guardar no cambia el formato.
editor-upgrade-button = Pasar al formato { $format }…
editor-upgrade = ¿Pasar al formato { $format }?
    .word = { $word } es una palabra del formato { $format }.
    .text = El formato { $format } tiene muchas más palabras, y resuelve de otro modo algunos detalles del turno.
    .pinned = Estos nombres conservan aquí su significado actual: { $names }.
    .no-solution = El nivel no tiene una solución ganadora que probar. El solucionador volverá a examinarlo.
    .still-wins = ✔ Su solución sigue ganando.
    .no-longer-wins = ✘ Su solución ya no gana. El solucionador buscará otra.
    .yes = Actualizar
editor-inert = Inertes
    .hint = propiedades propias
    .note = Propiedades de este nivel. Solo hacen lo que digan sus patrones, y SIENDO las detecta.
    .help-hint = lo que lee el jugador
editor-paths = Caminos
    .hint = sustantivos
    .note = Por dónde puede ir un cursor, además de los niveles.
editor-spellable = Formables
    .hint = palabras
    .switch = Las letras solo forman ciertas palabras

## Patterns and counters

editor-patterns = Patrones
    .note = Reglas que muestran unas casillas antes y después, como [you | rock] -> [you | ].
editor-pattern-field = El patrón
editor-pattern-remove = Quitar este patrón
editor-pattern-runs-when = Se ejecuta cuando { $event }.
editor-pattern-order = Orden
    .tip = Los de orden menor se ejecutan antes que los patrones de las palabras.
editor-pattern-add = Añadir un patrón
editor-counters = Contadores
editor-counter-add = Añadir el contador
editor-counter-name = Nombre del nuevo contador
editor-counter-exists = El nivel ya tiene este contador.
editor-counters-full = El nivel ya tiene el máximo de contadores.
editor-counter-remove = Quitar este contador
editor-counter-label = Etiqueta
editor-counter-emoji = Emoji
    .hint = ninguno
editor-counter-start = Empieza en
editor-counter-most = Valor máximo
    .before = hasta{" "}
    .after = { "" }
editor-counter-hidden = No se ve al jugar

## Nouns and pictures

editor-noun-for-level = Un sustantivo para este nivel
editor-noun-for-pack = Un sustantivo para todo el paquete
editor-noun-picture = Imagen
editor-emoji-search = Buscar emoji (en inglés)
editor-emoji-not-found = Ningún emoji se llama así; el sustantivo recibe una ficha con letras.
editor-noun-confirm-change = Cambiar
editor-noun-confirm-add = Añadir
editor-use-picture-file = Usar archivo de imagen…
editor-pack-picture = La imagen del paquete
editor-noun-change-picture = Cambiar la imagen
editor-noun-label = Etiqueta
editor-noun-colour = Color
editor-noun-terrain = Terreno
editor-noun-points = Apunta
    .none = no
editor-noun-animated = Tiene varias imágenes, que se definen en su archivo.
editor-noun-add = Añadir sustantivo…
editor-usual-colour = Usar el color habitual
editor-noun-from-lua = mod.lua define `{ $name }`; cámbialo allí
editor-noun-name-taken = `{ $name }` es una propiedad o está en la leyenda; elige otro nombre
editor-picture-name-taken = Ya hay otra imagen llamada { $file }; cambia el nombre del archivo.
editor-terrain-none = ninguno
editor-terrain-wall = muro
editor-terrain-thicket = matorral
editor-terrain-liquid = líquido
editor-terrain-floor = suelo

## The Hidden tab

editor-hidden = Reglas ocultas
    .note = Reglas que nadie enuncia. El jugador las deduce de lo que pasa.
editor-hidden-add-rule = Añadir regla oculta
editor-hidden-add-pattern = Añadir patrón oculto
editor-hidden-remove = Quitar
editor-hidden-pattern-summary = { $occasion }, se ejecuta el patrón { $id }.
editor-initial = Al empezar una vida
editor-initial-summary = Al principio, { $outcome }.
editor-initial-add = Añadir efecto inicial
    .tip = Ocurre sin aviso, como una salida que empieza oculta.
editor-rule-told-as = Descripción
    .pattern = el propio patrón
    .summary = la línea de arriba
editor-rule-id-taken = Otra regla tiene este id.
editor-rule-moment = Momento
editor-rule-when = Cuándo
editor-rule-object = Objeto
editor-rule-touches = Toca
editor-rule-deaths = Muertes
editor-rule-under = Menos de
editor-rule-every = Cada
editor-rule-direction = Dirección
editor-rule-rule = Regla
editor-rule-sentence = Frase
editor-rule-subject = Sujeto
editor-rule-verb = Verbo
editor-rule-value = Valor
editor-rule-if-some = Si hay
editor-rule-if-no = Si no hay
editor-rule-after = Tras
editor-rule-not-after = No tras
editor-rule-only = Solo
    .once = una vez por vida
editor-rule-and = Y
    .menu = si…
    .each = por cada objeto de un tipo
    .some = si hay…
    .none = si no hay…
    .after = tras otra regla
    .not-after = no tras otra regla
    .once = solo una vez por vida
editor-rule-then = Entonces
editor-rule-target = Objetivo
editor-rule-property = Propiedad
editor-rule-noun = Sustantivo
editor-rule-way = Sentido
    .facing = adonde mira
editor-rule-repeat = hasta chocar
editor-rule-pushes = puede empujar
editor-rule-to = A
    .cell = una casilla
    .next = el siguiente…
    .offset = una distancia
editor-rule-cell = Casilla
    .aiming = Clic en el tablero
    .pick = { $cell } Elegir…
editor-rule-next = Siguiente
editor-rule-by = Distancia

## What sets a hidden rule off

editor-trigger-player-touch = el jugador toca
editor-trigger-object-touch = un objeto toca
editor-trigger-death-count = n.º de muertes
editor-trigger-move-direction = dirección de jugada
editor-trigger-timer-below = reloj por debajo
editor-trigger-turn = turno
editor-trigger-destroyed = destrucción
editor-trigger-rule-fired = regla activada
editor-trigger-sentence-formed = frase formada
editor-trigger-sentence-broken = frase rota
editor-trigger-while = mientras

## What a hidden rule does

editor-effect-grant = otorgar
editor-effect-revoke = retirar
editor-effect-become-dangerous = volver peligroso
editor-effect-become-safe = volver inofensivo
editor-effect-disappear = desaparecer
editor-effect-become = convertir
editor-effect-spawn = crear
editor-effect-teleport-player = teletransportarte
editor-effect-move-exit = mover salida
editor-effect-nudge = impulsar
editor-effect-hide-exit = ocultar salida
editor-effect-reveal-exit = mostrar salida
editor-effect-lock = poner candado
editor-effect-unlock = quitar candado
editor-effect-reverse-gravity = invertir gravedad

## The moments of a turn at which a pattern runs

editor-moment-start = inicio
editor-moment-intent = intención
editor-moment-step = paso
editor-moment-blocked = bloqueo
editor-moment-moved = movido
editor-moment-act = acción
editor-moment-late = final

## Menus of things in a hidden rule

editor-role-player = jugador
editor-role-any = cualquiera
editor-role-self = ese objeto
editor-role-other = lo que tocó
editor-names-roles = Roles
editor-names-in-level = En este nivel
editor-names-labels = Etiquetas
editor-names-properties = Propiedades
editor-names-other-nouns = Otros sustantivos
editor-filter-add = Acotar
editor-filter-remove = No acotar
editor-filter-nested = un filtro
editor-filter-where = {"   "}dónde
editor-filter-except = {"   "}salvo
editor-filter-add-exception = Añadir una excepción
editor-reach-anywhere = donde sea
editor-reach-here = aquí
editor-reach-ahead = delante
editor-reach-adjacent = al lado
editor-reach-around = alrededor

## The pack view

editor-pack-close = ‹ Cerrar
    .tip = Cerrar el editor
editor-pack-others = Paquetes…
    .tip = Abrir o crear otro paquete
editor-pack-add-level = + Nivel
    .tip = Añadir un nivel y editarlo
editor-pack-add-world = + Mundo
    .tip = Añadir un mundo para agrupar niveles
editor-pack-add-map = + Mapa
    .tip = Añadir un mapa que lleve a los niveles que aún no tienen entrada
editor-pack-play-tip = Jugar el paquete
editor-pack-share-tip = Crear un archivo o un enlace para compartir
editor-check-all = Revisar todo
    .tip = Buscar una solución para cada nivel
    .stop = Parar en { $done } de { $all }
editor-pack-tally = Demostrados: { $proved } de { $all }
editor-pack-unsaved = El paquete no se guardó: { $reason }
editor-pack-name = Nombre del paquete
editor-pack-author = Su autor
editor-pack-no-picture = Imagen
    .tip = Elegir la imagen del paquete
editor-pack-about = Lema
    .hint = una línea para su portada
editor-ending = Final
editor-ending-text = Texto
    .hint = se cuenta al ganar el juego
editor-ending-after = Tras
    .all = todos los niveles
editor-credits = Créditos
    .hint = quién más participó
editor-pack-nouns = Sustantivos de todo el paquete
editor-pack-nouns-from-lua = mod.lua define { $count } más.
editor-colours = Colores
editor-colour-accent = Realce
editor-colour-background = Fondo
editor-colour-board = Tablero
editor-colour-panel = Paneles
editor-colour-ink = Texto
editor-pack-requires-note = Todos los niveles pueden usar sus palabras.
editor-pack-files = Archivos
    .note = Cada cambio se guarda al instante en { $folder }.
editor-pack-advice-pointer = Haz clic en un nivel para renombrarlo, duplicarlo o quitarlo, y doble clic para editarlo. Arrástralo para moverlo.
editor-pack-advice-keys = Las flechas seleccionan y, con Ctrl, mueven la selección. Enter edita y F2 renombra.
editor-selected-edit = Editar
    .tip = Abrirlo en el editor de niveles
editor-selected-duplicate = Duplicar
    .tip = Añadir una copia a continuación
editor-selected-remove-level-tip = Sacarlo del paquete
editor-selected-remove-world-tip = Quitar el mundo y conservar sus niveles
editor-selected-built-by-lua = mod.lua construye este nivel, así que se abre como copia.
editor-world-blurb = Una línea sobre él
editor-world-needs = Victorias que abren el mundo
    .before = se abre con{" "}
    .after = { $count ->
        [one] {" "}victoria
       *[other] {" "}victorias
    }
editor-world-size-and-needs = { $levels } · se abre con { $count ->
    [one] 1 victoria
   *[other] { $count } victorias
}

## The cards of a pack's levels

editor-cards-maps = Mapas
editor-cards-levels = Niveles
editor-card-add = Añadir nivel
    .name = Añadir un nivel aquí
editor-card-checking = comprobando…
editor-card-broken = ✘ no carga
editor-card-first-map = aquí se empieza
editor-card-map = un mapa
editor-card-unsolvable = ✘ no se puede ganar
editor-card-unproved = ? sin demostrar
editor-card-misstated = ⚠ solución errónea
editor-card-proved = { $count ->
    [one] ✔ 1 jugada
   *[other] ✔ { $count } jugadas
}
editor-card-proved-and-graded = { $count ->
    [one] ✔ 1 jug. · { $difficulty }
   *[other] ✔ { $count } jug. · { $difficulty }
}

## Doubts about a level

editor-doubt-about-selected = Este nivel { $doubt }.
editor-doubt-about-named = «{ $title }» { $doubt }
editor-doubt-unchecked = no se ha comprobado
editor-doubt-broken = no carga: { $reason }

## Sharing

editor-share-title = Compartir «{ $name }»
editor-share-page = Un archivo
    .note = Una página que se abre con doble clic. No necesita internet.
editor-share-site = Sitio en zip
    .note = Para un portal de juegos, con index.html en la raíz.
editor-share-level-file = Archivo de nivel
    .note = Un .toml que otros pueden jugar y editar en MIAU.
editor-share-mod-zip = Mod en zip
    .note = Se instala soltándolo sobre MIAU, y se puede editar.
editor-share-link = Copiar enlace
    .hint = La dirección de un sitio de MIAU donde abrirlo
    .copied = Se copió un enlace de { $count } caracteres. Lo contiene todo menos los sonidos.
editor-share-checking = Comprobando que se puede ganar…
    .progress = Comprobando que se puede ganar… { $done } de { $all }
    .skip = No comprobar
editor-share-warning = ⚠ { $warning }.
editor-share-level-proved = ✔ Está demostrado.
editor-share-pack-proved = ✔ Todos los niveles están demostrados.
editor-share-anyway = Puedes compartirlo de todos modos.
editor-share-more-warnings = y { $count } más. Puedes compartirlo de todos modos.
editor-share-making = Creando el archivo…
editor-share-building = Compilando el reproductor web, lo que tarda unos minutos la primera vez. Partes listas: { $count }.
editor-share-note = Nunca se reemplaza un archivo: cada uno recibe su propio nombre.
editor-share-unproved = Este nivel no está demostrado: no se encontró solución
editor-share-lone-map = Un mapa no lleva a ninguna parte sin su paquete; comparte el paquete desde su propia vista
editor-share-unsolvable = Este nivel no se puede ganar
editor-share-empty-pack = Aún no hay nada que compartir. Añade primero un nivel.
editor-share-failed = No se puede compartir el paquete
editor-level-does-not-load = El nivel aún no carga; revisa sus problemas.
editor-share-picture-in-file = un archivo de nivel no puede contener su imagen { $file }; comparte un enlace, o su paquete
editor-making-gif = Creando el GIF…
editor-picture-busy = Todavía se está creando la imagen anterior.
editor-picture-not-saved = La imagen no se guardó: { $cause }.

## Choosing a file

editor-browse-open = Abrir un nivel
    .yes = Abrir
editor-browse-save = Guardar el nivel como
editor-browse-import = Importar colección Keke
    .yes = Importar
editor-browse-picture = Elige un PNG o SVG
editor-file-name-hint = Nombre de archivo o ruta completa
editor-browse-upload = De este dispositivo…
editor-browse-folder = en { $folder }
editor-browse-recent = Recientes
editor-browse-up = ↑ Subir

## Questions

editor-failure-text =
    { $reason }

    Tu borrador sigue como estaba.
editor-leave = ¿Cerrar el editor?
    .text = No hay nada que guardar.
    .no = Seguir editando
editor-unsaved = ¿Guardar antes?
    .text = { $title } tiene cambios sin guardar.
    .discard = Descartar los cambios
editor-conflict = El archivo cambió en el disco
    .text = Otro programa cambió { $title }, y aquí también tienes cambios.
    .keep = Usar mi borrador
    .load = Cargar el archivo
editor-lossy = ¿Descartar lo que no se pudo leer?
    .text =
        Estas partes del archivo no se pudieron leer, y al guardar se reemplazan:

        { $parts }
    .yes = Guardar igualmente
editor-replace = ¿Reemplazar el archivo?
    .exists =
        { $file } ya existe.

        Si lo reemplazas, se conserva junto al nuevo como archivo .bak.
    .unreadable =
        No se puede leer { $file }: { $reason }.

        Si lo reemplazas, se conserva junto al nuevo como archivo .bak.
    .yes = Reemplazar
editor-recovery = ¿Recuperar tu borrador?
    .text = MIAU se cerró cuando { $name } tenía cambios sin guardar.
    .unnamed = MIAU se cerró cuando un nivel nuevo tenía cambios sin guardar.
    .yes = Recuperar
    .discard = Descartarlo
    .later = Más tarde
editor-from-game = Abrir desde el juego
    .search = Buscar
    .note = Un nivel incluido, o construido con Lua, se abre como copia.

## Generating and importing

editor-generate = Generar un punto de partida
    .note = Las mismas opciones dan siempre el mismo nivel. Está demostrado que tiene solución.
    .yes = Generar
editor-generate-kind = Tipo
    .words = palabras
    .hidden = reglas ocultas
editor-generate-world = Mundo
editor-generate-difficulty = Dificultad
editor-generate-seed = Semilla
editor-import = Abre un nivel, o guárdalos todos
    .author = de { $author }
    .yes = Guardar todo como mod
editor-import-counts =
    Leídos: { $read }. Ilegibles: { $left_out }.
    Soluciones descartadas porque aquí no ganan: { $lost }.
editor-import-failed = No se pudo importar la colección
editor-import-empty = la colección no tiene niveles
editor-import-needs-name = Ponle nombre al mod.
editor-imported = La colección es ahora el mod «{ $name }». Sus niveles están en «Abrir desde el juego».

## Saving into a mod, and choosing a pack

editor-into-mod = Guardar en un mod
editor-into-mod-new = Un mod nuevo
editor-into-mod-file = Archivo
editor-into-mod-exists = Este mod ya tiene un { $file }. Si lo reemplazas, se conserva como archivo .bak.
    .yes = Reemplazarlo
editor-into-mod-save = Guardar el nivel
    .note = En la vista del paquete puedes ordenar sus niveles y compartirlo.
editor-into-mod-rename = Renombrar el nivel
    .note = Al renombrarlo, ocupa el lugar de { $file }. Una copia sería un nivel más.
editor-into-mod-move = Mover aquí el nivel
    .note = Al moverlo solo queda atrás { $file }.bak. Una copia deja { $file } como un nivel aparte.
editor-into-mod-copy = Guardar copia
    .note = { $file } pertenece a otro mod, que lo conserva.
editor-into-mod-view = Ver el paquete
editor-packs = Paquetes
    .note = Un paquete es tu propio juego: niveles, un mapa donde encontrarlos y un final.
editor-packs-new = Paquete nuevo
editor-packs-make = Crear el paquete
editor-packs-upload = Abrir un zip…
editor-packs-needs-name = Ponle nombre al paquete.
editor-into-mod-bad-name = Nombra el archivo del nivel con letras, cifras, _ y -.
editor-into-mod-lossy = Así se perderían partes del archivo que no se pudieron leer. Al guardar de la forma normal verás cuáles.
editor-into-mod-id-taken = { $pack } ya tiene un nivel con el id `{ $id }`; cambia el id de este nivel.
editor-into-mod-same-name = El nombre nuevo debe diferir del anterior en algo más que las mayúsculas.
editor-into-mod-saved = Guardado. Ahora estás editando { $file }.

## Saving a run as a test

editor-test = Guardar como prueba
    .note = Se escribe en { $file } y se anota en mod.lua.
    .yes = Guardar la prueba
editor-test-no-mod = No hay ningún mod que probar
    .text =
        Una prueba se guarda en la carpeta de un mod, y no hay ningún mod así activado.

        Puedes crear uno con «Guardar en un mod…», en el menú Archivo. Luego elige allí «Guardar la partida como prueba…».
editor-test-expects-at-start = Al empezar, espera el resultado «{ $outcome }» y este tablero:
editor-test-expects-after = { $count ->
    [one] Tras la jugada { $moves }, espera el resultado «{ $outcome }» y este tablero:
   *[other] Tras las jugadas { $moves }, espera el resultado «{ $outcome }» y este tablero:
}
editor-test-expects-after-many = Tras sus { $count } jugadas, espera el resultado «{ $outcome }» y este tablero:
editor-test-play-first = Juega primero el nivel (F5). Las jugadas que hagas serán la prueba.
editor-test-nothing = No hay nada que guardar.
editor-test-saved = Se guardó como { $file } en { $pack }.
editor-test-not-listed = El mod aún no incluye la prueba
    .text =
        La prueba se guardó, pero { $reason }

        Añade "{ $file }" a los `tests` del mod para que se ejecute.
editor-manifest-not-changed = { $file } no se modificó: { $cause }.

## Notices

editor-copied = Copiado como texto de mapa.
editor-tests-hide-rules = Ahora las partidas de prueba no muestran las reglas ocultas.
editor-tests-show-rules = Ahora las partidas de prueba muestran las reglas ocultas.
editor-paste-failed = No hay un mapa en el portapapeles: { $reason }.
editor-paste-empty = no hay texto
editor-board-limit = Un tablero tiene de 1 a { $most } casillas por lado.
editor-solution-kept = Tus jugadas son ahora la solución. El par es { $count }.
editor-upgraded = El nivel es ahora de formato { $format }. Puedes deshacerlo.
editor-opened-copy = Esto es una copia. Al guardarla tendrás tu propio archivo.
editor-saved = Se guardó { $file }
editor-saved-unlisted = Guardado, pero { $pack } no incluye este archivo. Añádelo con «Guardar en un mod».
editor-file-gone = El archivo ya no está en el disco. Guarda para volver a escribirlo.
editor-file-unreadable = El archivo cambió en el disco y no se puede leer: { $reason }
editor-file-reloaded = El archivo cambió en el disco y se recargó. Con Deshacer vuelve lo que había.
editor-gif-needs-solution = Un GIF necesita una solución que mostrar.
editor-pack-empty = Aún no hay nada que jugar. Añade primero un nivel.
editor-removed = Se quitó «{ $name }». Con Deshacer lo recuperas.
editor-draft-left-behind = Quedó un nivel sin guardar la última vez que se cerró MIAU. Abre el Editor para recuperarlo.
editor-pack-not-loaded-yet = El paquete aún no se ha cargado. Inténtalo de nuevo en un momento.
editor-autosave-failed = No se puede autoguardar el borrador: { $reason }.

## Failures: the titles of dialogs, and their reasons

editor-open-failed = No se pudo abrir
editor-pack-does-not-load = El paquete { $id } no carga.
editor-pack-open-failed = No se pudo abrir el paquete
editor-level-open-failed = No se pudo abrir el nivel
editor-level-save-failed = El nivel no se guardó
editor-pack-save-failed = El paquete no se guardó
    .text =
        { $reason }

        Si continúas de todos modos, pueden perderse los últimos cambios del paquete.
editor-add-failed = No se añadió nada
editor-too-many-worlds = Un paquete puede tener como máximo { $count } mundos.
editor-level-unreadable = No se puede leer este nivel.
editor-pack-file-unreadable = No se puede leer { $file }: { $reason }
editor-problem-in-file = { $file }: { $problem }
editor-problem-in-file-and-line = { $file }, línea { $line }: { $problem }
editor-other-picture-there = { $file } es una imagen distinta de la del nivel. Renómbrala, o guarda en otro lugar.
editor-other-music-there = { $file } es una música distinta de la del nivel. Renómbrala, o guarda en otro lugar.
editor-no-data-folder = No hay carpeta de datos donde crear un paquete.
editor-folder-in-the-way = { $folder } ocupa el lugar del mod { $id }.
editor-outside-pack = { $file } está fuera de la carpeta del paquete.

## Files in a browser

editor-place-levels = Tus niveles
editor-place-packs = Tus paquetes
editor-place-uploads = Subidas
editor-pack-left-out = El paquete { $id } tiene un error, y se deja fuera
editor-upload-pack-kept = { $file } ya está entre tus paquetes.
editor-upload-kept = Se guarda en este navegador como { $file }.
editor-upload-unknown = se esperaba un nivel, el zip de un paquete, una imagen, una colección de niveles o un archivo de progreso
editor-zip-lacks-manifest = el zip no contiene { $file }
editor-zip-has-lua = este paquete tiene Lua propio, que solo funciona en la versión de escritorio; ábrelo desde un enlace
editor-zip-outside-pack = { $file } está fuera de la carpeta del paquete
editor-tests-need-desktop = las pruebas de un mod se guardan en la versión de escritorio
editor-site-incomplete = aún no ha llegado una parte de este sitio; inténtalo de nuevo en un momento
editor-downloaded = { $file } está en tus descargas.
editor-stored-cannot-read = no se puede leer este archivo: { $reason }
editor-stored-cannot-write = no se puede escribir este archivo: { $reason }
editor-stored-cannot-read-named = no se puede leer { $file }: { $reason }
editor-stored-damaged = está dañado
editor-stored-missing = no existe ese archivo
editor-stored-outside = { $file } está fuera de la carpeta
editor-stored-bad-picture = { $file } { $cause }
