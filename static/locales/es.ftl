### Card Trick in Spanish, model-translated from en.ftl.

## The shell

product = Card Trick
language-name = Español
title = { $page } · Card Trick
tabs = Principal
tab-table = Mesa
tab-play = Jugar
tab-learn = Lección
tab-odds = Azar
tab-code = Código
settings = Ajustes
help = Ayuda
close = Cerrar
dismiss = Descartar
language = Idioma
translation-credit = Esta traducción la hizo un modelo de lenguaje y puede tener errores.
language-not-loaded = No se pudo cargar el idioma { $language }. Revisa la conexión.
try-again = Reintentar
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-projector = Proyector
numbering = Numerar cartas y posiciones
numbering-zero = Desde 0
numbering-one = Desde 1
faces = Mostrar cartas como
faces-off = Números
faces-on = Naipes
faces-why = Con naipes, las posiciones toman los mismos nombres. La lección y las barajas de más de 52 cartas siempre usan números.
sound = Sonido y vibración
stored = Guardado en este navegador
stored-what = Tus estrellas, partidas, código y estas preferencias. Nada sale de este dispositivo, pero un archivo de progreso puede llevarlo todo a otro, salvo las preferencias.
progress-save = Guardar progreso
progress-open = Abrir progreso…
progress-merged = Las estrellas, las partidas y el código del archivo se han unido a los tuyos. De dos resultados queda el mejor.
progress-drafts-commented = Donde ambos tenían código, el del archivo está ahora debajo del tuyo, como comentarios.
progress-foreign = No es un archivo de progreso de Card Trick.
progress-newer = Tiene la versión { $version } del formato, de un Card Trick más nuevo. Ábrelo allí.
progress-malformed = Está dañado o cortado, en la línea { $line }.
progress-unknown-entry = Está dañado: la entrada «{ $entry }» no tiene sentido.
reset = Borrar…
reset-sure = ¿Borrar todas las estrellas y preferencias? No se puede deshacer.
reset-keep = Conservar
reset-confirm = Borrarlas
reset-done = Se borraron tus resultados y preferencias.
unsaved-preferences = Este navegador no guarda nada, así que estas preferencias solo durarán hasta que cierres la página.
unsaved-results = El almacenamiento de este navegador está lleno o bloqueado, así que tus estrellas e intentos solo durarán hasta que cierres la página.
unsaved-deck = El almacenamiento de este navegador está lleno o bloqueado. Copia este texto en otro sitio si quieres conservarlo.
unsaved-draft = No se pudo guardar tu código: el almacenamiento de este navegador está lleno o bloqueado. Se perderá al cerrar la página.
save-draft = Guardar en archivo
help-swaps = Las cartas están en fila, boca arriba. El primer jugador las mira y puede intercambiar algunos pares.
help-turn-over = Las cartas se ponen boca abajo, y solo entonces se nombra un objetivo.
help-flips = El segundo jugador, que no ha visto nada, tiene unos pocos volteos para encontrar el objetivo.
help-numbers = Cada carta lleva escrito su valor. Su posición está impresa debajo, en la mesa. Ambos se cuentan desde { $first }.
help-secret = ¿Cómo se hace? Lo explica la pestaña Lección, y también «Ver cómo» después del truco.
help-rings = El valor de una carta apunta a la posición con ese número. Sigue esas flechas y recorrerás un anillo.
help-play-duel = En un duelo, tú y la máquina o un amigo cortáis por turnos los anillos de una baraja.
help-play-daily = El reparto del día es igual para todos. La primera partida que terminas es tu resultado.
help-play-practice = Cada uno de los tres retos entrena una parte del truco.
help-duel-moving = Para jugar, elige dos cartas o desliza el dedo a través de un anillo. Tras elegir la primera, las demás muestran cuánto ganarían. Un corte es seguro si no deja ningún anillo que pueda llevarse entero.
help-challenge = Un reto son unas rondas de una parte de este truco. La frase bajo las cartas dice qué hacer, y «Pista» ayuda.
help-learn = «Lección» explica el truco paso a paso. La frase bajo el dibujo dice qué hacer a continuación.
help-odds-question = «Azar» muestra con qué frecuencia se puede encontrar cada carta de una baraja mezclada, con S cambios y T volteos.
help-odds-map = Elige una casilla del mapa para fijar S y T. Cuanto más oscura, más probable es ganar.
help-odds-experiment = «Repartir» mezcla muchas barajas y cuenta las victorias, para que compruebes la probabilidad exacta.
help-code-write = Escribe swapCards para el primer jugador y guessCard para el segundo, meta a meta.
help-code-run = «Probar» juega una baraja. Recórrela jugada a jugada o, en Python, línea a línea.
help-code-judge = «Evaluar» prueba unas 3 000 barajas y abre una que tus jugadores pierden.
help-class = El alumnado entra desde sus móviles con el código de esta pantalla, y cada cual busca su propia carta. Tú guías la lección, parte por parte.
keys = Teclas
keys-forward = → o Av Pág
keys-back = ← o Re Pág
keys-ends = Inicio, Fin
keys-ends-do = Ir al inicio o al final
keys-toggle = Espacio
keys-toggle-do = Reproducir o pausar
keys-next = Intro
keys-next-do = Dar el siguiente paso disponible, como «Elegir carta» o «Saltar»
keys-row = Tab hasta la fila
keys-row-do = Las flechas pasan de una carta a otra, e Intro elige una
keys-help = ?

## Sharing

share = Compartir
share-what = Qué compartir
share-link = Enlace
share-moment = Este momento
share-moment-why = El enlace abre justo lo que ves ahora, con todas las jugadas hechas.
share-settings = Estos ajustes
share-settings-why = El enlace abre esta casilla del mapa. También lleva la semilla, así que el experimento da a todos los mismos resultados.
share-class = Para la clase
share-class-why = Todos reciben esta baraja, boca abajo, y eligen su propio número como objetivo. Al levantar la mano se ve que las búsquedas suelen salir bien o fallar juntas. Pruébalo con la baraja «100 prisioneros» y con «Tú» en «Voltea».
share-challenge = Este reto
share-challenge-why = Quien abra el enlace recibirá los mismos repartos que tú, desde la primera ronda.
share-duel = Este reparto
share-duel-why = Otra persona empieza con las mismas cartas, contra el mismo rival.
share-turn = El siguiente turno
share-turn-why = Envía esto al otro jugador. Hará su jugada y te devolverá su enlace.
share-result = Mi resultado
share-result-why = Dice cómo te fue, sin revelar ninguna jugada.
share-slide = Diapositiva
share-slide-why = El enlace abre esto en modo presentación, sin nada alrededor. Sirve como dirección de un iframe.
share-page = Esta página
share-page-why = El enlace abre esta página desde el principio.
share-local = Esta copia de Card Trick solo está en tu dispositivo, así que los demás no pueden abrir el enlace con un clic. Pueden pegarlo en «Compartir», en su propia copia.
paste = Abrir un enlace de otra copia
paste-open = Abrir
paste-not-a-link = No es un enlace de Card Trick: estos tienen una parte que empieza por #/.
copied = Copiado
copy-again = Copiar otra vez
copy-link = Copiar el enlace
copy-by-hand = El navegador no deja copiar a esta página. El texto está seleccionado: cópialo con Ctrl+C o mantenlo pulsado.
copy-secret = No se muestra lo copiado, porque revelaría las cartas.
copy-secret-failed = El navegador no deja copiar a esta página, y mostrar el texto revelaría las cartas. Vuelve cuando acabe la partida, o copia la barra de direcciones.
qr-code = El enlace como código QR
qr-too-long = Este enlace es demasiado largo para un código QR.
class-choose = Toda la clase tiene esta misma baraja. Elige como objetivo tu propio número, por ejemplo tu número de lista.
class-method = Empieza en la posición { $position } y ve siempre a la posición que indique la carta que voltees.
class-compare = Ahora, a comparar: que levante la mano quien haya encontrado su número.

## The classroom

classroom = Aula
present = Presentar
present-why = Llena la pantalla con las cartas, la narración y los contadores. Se avanza con un presentador inalámbrico o con las flechas; Esc sale.
present-leave = Dejar de presentar
pseudocode = Pseudocódigo
pseudocode-why = Muestra los programas de los dos jugadores junto a la Mesa, con la línea actual resaltada.
picture = Guardar SVG
picture-why = La fila y los anillos que se ven, como imagen para diapositivas.
animation = Guardar GIF
animation-why = La partida que se ve, paso a paso, como animación para PowerPoint y Google Slides.
animation-making = Dibujando la animación…
film-target = Busca la carta { $card }
animation-failed = El navegador no pudo dibujar la animación.
cancel = Cancelar
offline = Guardar copia local
offline-why = Un solo archivo con todo. Se abre con doble clic, sin conexión.
offline-keeps-game = Que se abra con lo que se ve ahora
offline-failed = No se pudo descargar la copia. Revisa la conexión e inténtalo de nuevo.
print = Imprimir
worksheet = Ejercicios
worksheet-why = Cinco barajas para lápiz y papel, con soluciones.
worksheet-how = Cada semilla da otras barajas. Las soluciones se imprimen en una página aparte.
worksheet-title = Card Trick: anillos y cambios
worksheet-name = Nombre
worksheet-seed = Semilla { $seed }
worksheet-task = Cada carta apunta a la posición que lleva su número. Escribe los anillos de cada baraja: (1 → 6 → 2) va de la posición 1 a la 6, a la 2 y de vuelta a la 1. Después elige el mínimo de cambios para que ningún anillo supere el número de volteos. Por último, anota los volteos que encuentran el objetivo.
worksheet-key = Soluciones
worksheet-key-note = Un anillo puede empezar en cualquier punto. También valen otros cambios, si no son más y no dejan ningún anillo demasiado largo; los volteos serán entonces distintos. Cada volteo es una posición seguida de su carta.
worksheet-problem = Encuentra la carta { $card } en { $flips } volteos.
worksheet-cycles = Anillos
worksheet-swaps = Cambios
worksheet-flips = Volteos
worksheet-cycle = ({ $positions })
mat = Tapete
mat-why = Casillas con nombre para colocar una baraja de verdad.
mat-how = Imprime al 100 % y coloca las hojas en orden, con una carta en cada casilla. Cada carta indica adónde ir después: la reina de tréboles te manda a la casilla Q♣. Para 13 casillas, usa solo los tréboles.
mat-place = Posición { $position }
code-first = Primer jugador
code-list-cycles = seguir las flechas y anotar los anillos
code-while-long = mientras un anillo mida más de T y queden cambios:
code-swap = intercambiar dos de sus cartas y separar T como máximo
code-turn-over = poner las cartas boca abajo
code-second = Segundo jugador
code-hear-target = oír el objetivo
code-first-flip = carta ← voltear(posición objetivo)
code-while-missing = mientras carta no sea el objetivo y queden volteos:
code-next-flip = carta ← voltear(posición carta)
code-verdict = ganar si carta = objetivo

## Your own deck

deck = Baraja…
deck-title = Tu propia baraja
deck-how = Escribe o pega las cartas de izquierda a derecha, como números o con sus letras inglesas. También vale una entrada del evaluador.
deck-example = 3 0 2 1    o    AS 10h Q♥ 2c
deck-preview = Las cartas leídas, de izquierda a derecha
deck-use = Usar esta baraja
deck-use-last = Usar mi última baraja
deck-open = Abrir archivo…
deck-copy-task = Copiar como entrada del evaluador
deck-copy-bare = Copiar la baraja actual
deck-too-many = Esta baraja tiene { $cards } cartas, y en la fila caben hasta { $most }.
deck-file-refused = No se usó el archivo «{ $file }».
file-too-large = Supera el límite de { $limit } MiB.
deck-unreadable = El navegador no pudo leerlo.
presets = O empieza con una de estas
preset-eight-cards = Ocho cartas
preset-one-swap = Un cambio y 26 volteos
preset-one-cycle = Un solo anillo de 52
preset-reversed = Al revés
preset-full-sort = Ordenar todo
preset-prisoners = 100 prisioneros
preset-sample = Ejemplo del problema

## Play: the menu and the rounds

menu-stars = Ganar un duelo sin ayuda da tres estrellas, igual que el mejor juego en la práctica. Con una pista o una jugada deshecha son dos como máximo, y si te muestran una jugada, una.
menu-practice = Práctica
continue = Seguir: { $title }, nivel { $level }
level-title = { $title }: nivel { $level }
level-under-way = en curso
attempt-resumed = Sigues donde lo dejaste.
start-again = Reiniciar
attempt-full = Este intento llegó al límite de { $most } jugadas y no admite más.
practice = Esto es práctica. No se guarda nada.
practice-early = Este día aún no ha llegado, así que su reparto es solo práctica.
practice-result = Tu resultado
practice-game = Tu partida
level-cards = { $cards } cartas
level-flips = { $flips } volteos
level-one-deck = gánale de memoria
level-pen = sin anillos, con lápiz
level-sabotage = { $yours ->
        [one] un cambio
       *[other] { $yours } cambios
    }
stars = { $stars } de 3 estrellas
all-challenges = Más juegos
progress = Ronda { $round } de { $rounds }; ganadas: { $won }
progress-flips = Volteos: tú { $cost }, máquina { $par }
round-won = Ronda ganada
round-lost = Ronda perdida
round-done = Listo
next-round = Otra ronda
see-results = Ver resultados
concede = Acabar el intento
skip = Saltar
call = No puede fallar
tool = Usar
tool-pen = Lápiz
tool-swap = Cambio
solver-found = La máquina encontró la carta { $card }.
solver-missed = La máquina no encontró la carta { $card }.
ask-nudge = Pista
ask-idea = Otra pista
ask-move = Ver jugada
hint-flip = Voltea la posición { $position }.
hint-swap = Intercambia las posiciones { $a } y { $b }.
hint-name = Elige la carta { $card }.
hint-naming = Busca un anillo que siga siendo demasiado largo: la máquina falla con todas sus cartas.
hint-undo = Desde aquí no puedes ganar: deshaz tu último cambio.
hint-done = Con eso basta: pulsa «Listo».
hint-call = Cambies lo que cambies, la máquina gana este reparto: pulsa «No puede fallar».
play-premise = Una búsqueda recorre un anillo, y la máquina solo tiene { $flips } volteos.

## The duel. $who is 0 for the person, 1 for the solver, and 2 and 3 for two people.

duel = El duelo
duel-premise = Se cortan por turnos los anillos de una baraja. Los trozos cortos son tuyos, y gana quien reúne más cartas.
duel-play = Retar a { $rival }
duel-continue = Seguir tu duelo
duel-again = Repartir
duel-opponents = Rivales
duel-two-people = Dos jugadores
duel-send = Enviar enlace
duel-title = Duelo con { $rival }
duel-title-daily = { $day }: { $rival }
duel-limit = Trozos de hasta { $limit }: tuyos
duel-take-back = Deshacer
rival-hasty = Impulsiva
rival-greedy = Glotona
rival-careful = Prudente
rival-cunning = Astuta
rival-perfect = Perfecta
habit-hasty = solo ve el anillo más largo
habit-greedy = siempre toma el máximo
habit-careful = piensa en tu respuesta
habit-cunning = prevé cuatro jugadas
habit-perfect = nunca se equivoca
duel-side = { $who ->
        [0] Tú
        [1] Máquina
        [2] Jug. 1
       *[3] Jug. 2
    }
duel-cut = { $who ->
        [0] Cortaste
        [1] La máquina cortó
        [2] El jugador 1 cortó
       *[3] El jugador 2 cortó
    } el anillo de { $length } en { $piece } y { $rest }, { $taken ->
        [0] sin ganar cartas
        [one] ganando una carta
       *[other] ganando { $taken } cartas
    }.
because-longest = Eligió el anillo más largo, sin mirar los demás.
because-greedy = Era lo máximo que podía llevarse de una vez.
because-later = Renunció a { $most } para recuperar más después.
because-safe = Renunció a { $most } para no dejarte ningún anillo que puedas llevarte entero.
because-no-better = Deja un anillo que puedes llevarte entero, porque no vio nada mejor.
because-most-and-safe = Era lo máximo posible, y no deja ningún anillo que puedas llevarte entero.
duel-solver-starts = Empieza la máquina.
duel-turn = { $who ->
        [0] Tu turno
        [1] Turno de la máquina
        [2] Turno del jugador 1
       *[3] Turno del jugador 2
    }.
duel-rules = { $who ->
        [0] Tu turno
        [1] Turno de la máquina
        [2] Turno del jugador 1
       *[3] Turno del jugador 2
    }: intercambia dos cartas de un anillo para cortarlo. Todo trozo de { $limit } o menos es para quien lo corta, y gana quien reúne más cartas.
duel-turn-by-link = Turno del { $who ->
        [2] jugador 1
       *[3] jugador 2
    }. Si te han enviado este enlace, eres tú: juega y devuelve el enlace.
duel-rules-title = Las reglas
duel-rule-cut = Por turnos, se cambian dos cartas de un anillo. Eso lo parte en dos.
duel-rule-take = Si separas { $limit } cartas o menos, te las llevas.
duel-rule-win = Cuando no quedan anillos, gana quien tiene más.
duel-teach-cut = Intercambia dos cartas de un anillo y se partirá en dos. Un trozo de { $limit } o menos es tuyo. Prueba: elige las posiciones marcadas, { $a } y { $b }.
duel-teach-whole = Ahora corta el anillo de { $length } sin que ningún trozo tenga más de { $limit }, y será todo tuyo.
duel-teach-beware = Elige una carta, y las demás mostrarán cuánto te llevarías. Cuidado: un anillo de { $double } o menos se puede ganar entero.
duel-refused-same = Elige dos cartas distintas.
duel-refused-across = Las posiciones { $a } y { $b } están en anillos distintos, así que intercambiarlas los uniría. Elige las dos en un mismo anillo.
duel-refused-short = La posición { $position } ya no está en juego: su anillo tiene { $limit } cartas o menos. Elige en uno más largo.
duel-nudge = Un anillo de { $double } o menos se puede ganar entero. ¿Quién tendrá que dejar uno?
duel-idea-take = Juega en el anillo de { $length } y llévate todo lo que puedas.
duel-idea-wait = Juega en el anillo de { $length }, pero no busques ahora el máximo de cartas.
duel-move = Intercambia { $a } y { $b }: su anillo se corta en { $piece } y { $rest }.
duel-winner = { $who ->
        [0] Ganas tú
        [1] Gana la máquina
        [2] Gana el jugador 1
       *[3] Gana el jugador 2
    }
duel-no-winner = Empate
duel-won = { $who ->
        [0] Ganas
        [1] Gana la máquina
        [2] Gana el jugador 1
       *[3] Gana el jugador 2
    } por { $more } a { $fewer }
duel-drawn = Empate a { $more }
duel-over = { $result }.
duel-no-rings = Esta baraja no tiene ningún anillo de más de { $limit }, así que no hay nada que cortar: empate.
duel-for-three-stars = Para tres estrellas hay que ganar sin ayuda.

review = Análisis
review-close = Cerrar el análisis
review-play-on = Jugar desde aquí
review-graph = Quién ganaría con el mejor juego, tras cada jugada
review-deal = inicio
review-move = Jugada { $number }: { $outlook }
review-ahead = { $who ->
        [0] ganarías
        [1] la máquina ganaría
        [2] el jugador 1 ganaría
       *[3] el jugador 2 ganaría
    } por { $cards }
review-level = camino del empate
review-lines = Jugando ambos lo mejor posible, se llevan:
review-played = Esta jugada
review-instead = Mejor
idea-hasty = Contra Impulsiva, llévate todo lo que puedas: un anillo de { $double } o menos se gana entero.
idea-greedy = Contra Glotona, no dejes ningún anillo de { $double } o menos, porque se lo lleva entero.
idea-careful = Contra Prudente, cuenta su mejor respuesta: llevarte menos ahora puede dejarle menos.
idea-cunning = Contra Astuta, mira más allá de su respuesta: quien se queda sin cortes seguros regala un anillo entero.
idea-perfect = Contra Perfecta, cuenta desde el principio los cortes seguros de todos los anillos, para que se le acaben antes.
review-best = No había jugada mejor.
review-slip = { $cards ->
        [one] Costó una carta
       *[other] Costó { $cards } cartas
    }, pero no cambió el resultado.
review-blunder = Ahí se escapó un resultado mejor.
review-decisive = Esta jugada decidió la partida.
review-better = Mejor: intercambiar { $a } y { $b }, para cortar { $length } en { $piece } y { $rest }.
flaw-missed = Se podía ganar entero un anillo de { $length }.
flaw-left = Dejó un anillo de { $length } que se podía ganar entero.
flaw-later = Así, los cortes seguros se acaban en mal momento: el rival se lleva { $given } cartas en anillos enteros, en vez de { $needed }.
flaw-fewer = Tras esta jugada, los cortes que quedan dan menos cartas.

daily = Reparto del día
daily-today = { $day }, contra { $rival }. Es el mismo para todos, y se complica a lo largo de la semana.
daily-play = Jugar el de hoy
daily-return = Abrir el de hoy
daily-share = Compartir resultado
daily-streak = Racha: { $streak ->
        [one] un día
       *[other] { $streak } días
    }
daily-earlier = Días anteriores
daily-this-week = Solo esta semana
daily-month-before = Mes anterior
daily-month-after = Mes siguiente
daily-day-won = { $day }: { $stars } de 3 estrellas
daily-day-unfinished = { $day }: sin terminar
daily-finish = Terminar el reparto del { $day }
daily-day-played = { $day }: jugado, sin ganar
boast-title = Card Trick { $date }, nivel { $level }
boast-won = Gané { $yours }–{ $theirs } { $stars }
boast-drawn = Empaté { $yours }–{ $theirs }
boast-lost = Perdí { $yours }–{ $theirs }
boast-moves = Mis jugadas: { $marks } (● la mejor, ◐ desliz, ○ error grave)

## The class: its parts, and the projector

class-title = Clase
class-run = Dar una clase
class-run-why = Cada estudiante busca en su teléfono, y el proyector muestra cómo ganan y pierden juntos.
class-join-why = Para estudiantes: escribe el código del proyector o vuelve a tu sala.
class-rehearse = Ensayar
class-rehearse-why = La misma clase con estudiantes simulados. No necesita servidor.
class-rehearsal = Ensayo: clase simulada
class-student = Estudiante { $label }
class-solver = Máquina
class-no-code = En una clase real, aquí va el código QR.
class-no-server = Una clase en vivo necesita el servidor del docente, y esta copia de la página no lo tiene. Usa el enlace que muestra el servidor o el código del proyector.
class-connecting = Conectando…
class-lost = Se perdió la conexión. Reintentando; no se pierde nada de lo ya contado.
part-lobby = Entrada
part-predict = Predecir
part-guess = Adivinar
part-together = Juntos
part-follow = Seguir
part-swap = Cambio
part-again = Otra vez
part-finale = Final
part-ticket = Test final
slide-lobby = ¿Encontraremos todos nuestra carta?
slide-guess = Busca tu carta como quieras
slide-together = Esta vez, sigue las cartas
slide-follow = ¿Fue suerte?
slide-stand-up = Levántate si has fallado
slide-swap = Un cambio. ¿Por dónde cortarías?
slide-cut = Un cambio corta el anillo en dos
slide-again = La misma baraja, tras un cambio
slide-finale = ¿Qué probabilidades teníamos?
class-scan = Escanea el código o entra en
class-address = Dirección de este equipo
class-unreachable = Solo este ordenador puede abrir esta dirección.
class-nobody = Aún no ha entrado nadie. Los móviles deben estar en la wifi de este ordenador, y su cortafuegos debe dejarlos pasar. Si la red del centro aísla los dispositivos, da la clase a mano alzada desde una copia alojada.
class-joined = { $students ->
        [0] Aún no hay nadie.
        [one] Hay un estudiante.
       *[other] Hay { $students } estudiantes.
    }
class-locked = La sala está cerrada
class-premise = Una baraja mezclada, boca abajo. Cada uno tiene que encontrar una carta y puede voltear la mitad de la baraja.
class-question = ¿Qué probabilidad hay de que todos encontremos nuestra carta?
class-a-third = Cerca de 1/3
class-vote = Vota en tu móvil.
class-voted = de { $all } han votado
class-vote-kept = La respuesta llega al final.
class-guessing = Tienes { $flips } volteos. La clase solo gana si todos encuentran su carta.
class-guessed = Con { $flips } volteos entre { $cards } cartas, más o menos la mitad encuentra la suya. Lograrlo todos a la vez sería como lanzar una moneda cada uno y que siempre saliera cara.
class-following = Empieza en tu propio número y ve adonde apunte cada carta. Tienes { $flips } volteos.
class-together-won = Nadie tuvo más volteos, y nadie ayudó.
class-who-failed = ¿Quiénes fallaron, y qué tienen en común?
class-long-ring = Todos están en un mismo anillo. Tiene { $longest } cartas, demasiadas para { $flips } volteos.
class-short-rings = El anillo más largo tiene { $longest } cartas, así que { $flips } volteos bastan a todos.
class-unfinished = Sin terminar: { $unfinished }.
class-chosen = Esta baraja se eligió, no se barajó.
class-chosen-to-win = Esta baraja se eligió para ganar.
class-chosen-to-lose = Esta baraja se eligió para perder.
class-found = de { $all } con su carta
class-spare = La máquina busca { $spare ->
        [one] un número libre
       *[other] { $spare } números libres
    }.
class-all-win = Todos ganan
class-all-would-win = Todos ganarían
class-all-lose = La clase pierde
class-last-find = { $name } encuentra la última carta.
class-climax = Un cambio, y { $all } de { $all }.
class-mend = Un anillo de { $longest } es demasiado largo para { $flips } volteos. ¿Cómo se arregla con un solo cambio?
class-proposed = de { $all } han propuesto
class-mended = Intercambiar { $a } y { $b } lo corta en dos, y ya ningún anillo tiene más de { $flips }.
class-not-mended = Intercambiar { $a } y { $b } deja un anillo de { $longest }, que es demasiado largo.
finale-premise = Cada una es la probabilidad de que los { $hunters } encuentren su carta en una baraja barajada.
finale-guessing = Adivinar
finale-following = Seguir las cartas
finale-swap = Tras un cambio
finale-one-in = 1 entre { $odds }
finale-about-one-in = Cerca de 1 entre { $odds }
finale-always = Siempre
finale-guessing-why = { $flips } de { $cards } cada uno, { $hunters } veces seguidas
finale-following-why = El { $chance } de las veces, ningún anillo pasa de { $flips }
finale-swap-why = Solo un anillo puede pasar de { $flips }, y un cambio lo parte
finale-vote = Votamos
finale-moral = Una baraja está hecha de anillos, y un cambio corta uno en dos.
class-ticket = Responde las { $count } preguntas en tu móvil.
class-answered = de { $all } han entregado
class-play-again = Repetir
class-next = Sigue: { $part }
class-show-votes = Ver los votos
class-end-hunt = Parar búsqueda
class-untangle = Desenredar
class-best-swap = Hacer el mejor cambio
class-another-swap = Probar otro cambio
class-reveal = Mostrar: { $way }
class-review = Repasar la pregunta { $number }
class-show-answer = Mostrar la respuesta
class-leave = Salir del proyector
class-full-screen = Pantalla completa
class-invite = Mostrar el QR
class-hide-invitation = Ocultar el QR
class-teachers-view = Vista del docente
class-claim = { $name } pide recuperar su sitio desde otro navegador.
class-claim-grant = Devolverlo
class-claim-refuse = Rechazar

## The class: the teacher's view

class-parts = Partes de la clase
class-open-projector = Proyector
class-on-projector = En el proyector
class-vote-again = Votar otra vez
class-new-deck = Otra baraja
class-proposals = Propuestas de la clase
class-supporters = { $supporters ->
        [one] un estudiante
       *[other] { $supporters } estudiantes
    }
class-swap-works = Funciona
class-swap-fails = No funciona
class-waiting-for = Faltan { $count }
class-flips-so-far = { $name }: { $flips ->
        [0] sin empezar
        [one] un volteo
       *[other] { $flips } volteos
    }
class-absent = Ausentes: { $count }
class-clear-absent = Quitar ausentes
class-hide-names = Ocultar nombres
class-lock = Cerrar la sala
class-name = Nombre de la clase
class-phone = El móvil de un estudiante
class-results = Resultados
class-column-name = Nombre
class-found-in = Volteo { $flips }
class-unfinished-at = Sin terminar ({ $flips })
class-remove = Quitar a { $name }
class-is-removed = Expulsado
class-save = Guardar datos
class-end-ask = { $classes ->
        [one] Terminar…
       *[other] Terminar { $classes } clases…
    }
class-end-why = Esto borra para siempre los nombres y las respuestas. Si quieres los resultados, guárdalos antes.
class-size = { $students ->
        [one] un estudiante
       *[other] { $students } estudiantes
    }
class-end = Terminar y borrar
class-notes = Guion
class-notes-time = { $part }: unos { $minutes } minutos
notes-lobby = Los estudiantes escanean el código y escriben un nombre.
notes-lobby-say = Di: somos prisioneros, y solo quedaremos libres si cada uno encuentra su propia carta.
notes-lobby-tip = El mando funciona en las dos ventanas, y Atrás deshace cualquier pulsación. Quien llegue tarde puede entrar en cualquier momento.
notes-predict = Votan qué probabilidad hay de que todos lo logren.
notes-predict-say = Pregunta: ¿qué probabilidad tiene uno de nosotros? ¿Y dos?
notes-predict-tip = No lo digas aún. La votación vuelve en el final.
notes-guess = Cada uno busca su número, y más o menos la mitad lo encuentra.
notes-guess-say = Pregunta: ¿hay algún plan que dé más suerte a una sola persona? No lo hay.
notes-guess-tip = La búsqueda acaba cuando todos terminan. No esperes al último.
notes-together = Siguen las cartas, y ganan todos.
notes-together-say = Di: ve a la posición con tu número. Su carta dice adónde ir después.
notes-together-tip = Cuenta en voz alta con el proyector y espera al último. Esta baraja se eligió para ganar.
notes-follow = En otra baraja fallan muchos, y todos ellos están en un anillo.
notes-follow-say = Pregunta a quienes ganaron cuántos volteos usaron. Luego desenreda los hilos y pide a quienes fallaron que se levanten.
notes-follow-tip = La primera baraja se eligió para perder. Cada baraja nueva se baraja sin más.
notes-swap = Ven los anillos y proponen un cambio.
notes-swap-say = Pregunta: ¿qué hace un cambio dentro de un anillo? ¿Y entre dos anillos?
notes-swap-tip = Prueba primero una propuesta que falle. El presentador aplica la más votada de las que funcionan o, si no hay, la de la máquina.
notes-again = Buscan en la baraja arreglada, y todos ganan.
notes-again-say = Di: quien esté de pie, que se siente al encontrar su carta.
notes-again-tip = Espera al último hallazgo, que ocupa toda la pantalla.
notes-finale = Las tres probabilidades aparecen juntas, sobre su votación.
notes-finale-say = Pregunta: seguir las cartas no da más suerte a nadie; ¿qué ha cambiado? Ahora ganamos y perdemos juntos.
notes-finale-tip = Pide una estimación antes de cada revelación. En general, S cambios y T volteos bastan para (S + 1) × T cartas.
notes-ticket = Responden tres preguntas, y repasas cada una.
notes-ticket-say = Pide a alguien que defienda el error más común antes de que el proyector lo juegue.
notes-ticket-tip = Guarda los resultados antes de terminar la clase, porque al terminar se borran.
notes-hands-lobby = Escanean el código y tocan su número de lista.
notes-hands-lobby-tip = En el proyector, toca los números de los ausentes. Quien no tenga móvil se turna con un compañero, cambiando el número.
notes-hands-count = Escriben el código para seguir. Cuenta las manos y anota el número.
notes-hands-hunt = Escriben el código y buscan. Cuando terminen, el siguiente clic juega cada búsqueda en el proyector.
notes-hands-swap = Dicen un cambio en voz alta. Elige sus dos cuentas en el proyector, o deja que el mando haga el de la máquina.
notes-hands-ticket = El código da a cada uno sus preguntas, y luego un enlace para enviarte. Pega los enlaces en Corregir los tests.

## The class: starting one

guide-premise = Cada estudiante busca su número en una misma baraja, pierden juntos y, tras un solo cambio, ganan todos.
guide-start-live = Empezar una clase
guide-start-hands = Empezar a mano alzada
guide-resume-hands = Volver a tu última clase a mano alzada
guide-others-live = Si los móviles no llegan a este servidor, cualquier copia alojada de Card Trick da la misma clase a mano alzada.
guide-others-hands = Así solo hacen falta móviles con navegador; para ver resultados en directo, usa el enlace del profesorado al servidor del centro, o el programa Card Trick en tu portátil.
guide-others-file = Los móviles no pueden abrir un archivo de tu ordenador; para una clase real usa una copia alojada de Card Trick, el servidor del centro o el programa en tu portátil.
guide-download = Descargar el programa
guide-with-phones = 45 minutos, con teléfonos
guide-without-phones = 45 minutos, solo con el proyector
guide-minutes = { $minutes } min
plan-perform = Haz el truco
plan-perform-what = Alguien de la clase nombra una carta. La carta aparece. Pregunta cómo, y no lo reveles.
plan-rings = De adivinar a los anillos
plan-rings-what = El primer capítulo, hasta las 52 cartas. Haz una votación antes de cada clic.
plan-worksheet-what = En parejas. Las más rápidas pueden probar el duelo.
plan-rule-what = Contar los cambios y hallar su regla.
plan-prisoners-what = Adivinos contra seguidores, con la misma mezcla.
plan-ticket-what = Cinco preguntas de práctica.
classes = Mis clases
classes-none = Aún no has empezado ninguna clase.
classes-date = Fecha
classes-students = Estudiantes
classes-right = { $share } de aciertos
classes-tick = Seleccionar { $name }
classes-own-link = Usar otro navegador
classes-others = Mostrar las clases que este navegador tiene con otro enlace
classes-own-link-why = Este enlace abre tus clases en cualquier navegador. Guárdalo bien y no se lo des a nadie.
classes-sign-out = Cerrar sesión
classes-sign-out-ask = Cerrar sesión…
classes-sign-out-why = Quien use este navegador podrá abrir tus clases hasta que cierres sesión. Guarda antes este enlace, porque con él vuelves a entrar.
classes-sign-out-others = Este navegador también tiene clases con otro enlace, y también lo olvidará.

## The class: a student's phone

join = Entrar
join-title = Entrar en una clase
join-room = Sala { $room }
join-code = El código del proyector
join-name = Tu nombre
join-not-a-code = Un código tiene cinco letras, sin vocales ni cifras.
join-another = Escribir código
join-name-taken = { $name } ya ha entrado. ¿Eres tú?
join-same-person = Sí: pedir mi sitio
join-another-person = No: nos llamamos igual
join-awaiting = Pide al docente que te devuelva tu sitio.
join-turned-down = No te han dado ese sitio.
join-moved = Tu sitio ha pasado a otro navegador.
class-removed = Tu docente te ha quitado de la sala.
phone-waiting = Esperando al servidor…
phone-teacher-away = La página del docente está cerrada. Tu trabajo se conserva.
share-join-why = Los estudiantes abren esto para entrar en la sala.
link-not-a-room = En el enlace, «room» es «{ $word }», pero el código de una sala tiene cinco letras y ninguna vocal.
phone-welcome = Ya estás dentro. Busca tu nombre en la proyección.
phone-look-up = Mira la proyección.
phone-voted = Voto contado. Aún puedes cambiar de idea.
phone-guess = Tu carta es { $card }. Voltea las cartas que quieras.
phone-start = Tu carta es { $card }. Empieza en la posición { $next }, que le corresponde.
phone-go-on = Salió { $last }, así que ve a la posición { $next }.
phone-won = Hallada
phone-lost = No hallada
phone-found = Encontraste la carta { $card } en { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    }.
phone-missed = Se te acabaron los volteos antes de que saliera la carta { $card }.
phone-stopped = La búsqueda terminó.
phone-propose = Elige dos para proponer un cambio.
phone-proposed = Propones { $a } y { $b }. Puedes elegir otro par.
phone-handed-in = Entregado. Las respuestas saldrán en el proyector.
phone-right = Correcto: { $right }
phone-wrong = Dijiste { $given }, y es { $right }
phone-unanswered = Es { $right }
denied-no-name = Escribe primero un nombre.
denied-long-name = Un nombre puede tener hasta { $most } caracteres.
denied-locked = Tu docente ha cerrado esta sala.
denied-full = Esta sala está llena: caben { $most } estudiantes.
denied-late = La clase ya avanzó, así que eso no contó.
denied-off-trail = Sigue las cartas: ve a la posición { $position }. Eso no te costó nada.
denied-unreadable = El servidor no pudo entender eso.
denied-no-room = No hay ninguna sala con este código. Puede que esté mal escrito o que la clase haya terminado.
denied-ended = La clase terminó, y sus nombres y respuestas se borraron.
denied-key = Solo un docente puede dar clase en este servidor. Abre el enlace del docente que mostró, o el del profesorado.
denied-not-yours = Eso no te corresponde a ti.
denied-rooms = Este servidor llegó a su límite de { $most } salas. Termina una primero.
denied-guesses = Han llegado demasiados códigos incorrectos desde esta red. Espera un momento o escanea el código QR.
denied-tabs = Tienes esta clase abierta en demasiadas pestañas. Cierra una.
denied-fast = Fueron más de { $most } mensajes por segundo. Conectando de nuevo.
denied-long = Un mensaje puede ocupar hasta { $most } KB.
denied-version = Esta página es de una versión distinta a la del servidor. Recárgala.
denied-not-saved = El servidor no puede guardar, así que eso no contó. Quizá su disco esté lleno: libera espacio e inténtalo de nuevo.
denied-name-taken = Alguien de la sala ya se llama así.

## The class: a show of hands

hands-register = Estudiantes en la lista
hands-lobby = Escanea el código y toca tu número de lista. El docente toca los de los ausentes.
hands-mark-absent = Estudiante { $number } está ausente
hands-pick-number = Toca tu número de lista
hands-share-phone = Para compartir este móvil, hagan turnos y toquen el número de arriba para cambiarlo.
hands-welcome = Ya estás dentro. Cuando el proyector muestre un código, escríbelo abajo.
hands-code = Código
hands-next-code = Código
hands-go = Ir
hands-not-digits = Un código tiene { $digits } cifras.
hands-unknown-code = Ese no es el código del proyector. Revisa cada cifra. Si están bien, vuelve a escanear el QR.
hands-vote = Escribe el código, elige una respuesta y levanta la mano cuando la nombren.
hands-voted = Levanta la mano cuando el docente nombre esta respuesta.
hands-guess = Luego levanta la mano si encontraste la tuya.
hands-found = Manos arriba: encontrada
hands-show = Mostrar el resultado
hands-playing = La baraja por sí sola dice cómo va cada búsqueda.
hands-proposed = Propones { $a } y { $b }. Dilo en voz alta.
hands-ticket = Escribe el código, responde tus preguntas y envía al docente el enlace que recibas.
hands-mark-tickets = Corregir los tests

## The exit ticket, and homework

ticket-flips = Buscas { $card }. Empieza en la posición { $start } y sigue las cartas. ¿Cuántos volteos hacen falta?
ticket-fail = { $cards } estudiantes siguen las cartas en esta baraja, con { $flips } volteos cada uno. ¿Cuántos fallan?
ticket-swap = Cambiamos las cartas de { $a } y { $b }. ¿Cuántas cartas tiene entonces el anillo más largo?
ticket-commonest = Respuesta { $wrong }, dada por { $students }: { $why }.
ticket-which = ¿Qué respuesta es la correcta, y por qué?
ticket-tempting = Una respuesta tentadora es { $wrong }: { $why }.
ticket-flips-why = Hacen falta { $right }, un volteo por cada carta de su anillo.
ticket-fail-why = Fallan los { $right } del anillo largo, pues cada uno debe dar la vuelta entera.
ticket-swap-why = El cambio corta el anillo en dos, y el trozo más largo tiene { $right }.
mistake-last-flip = eso omite el último volteo
mistake-start-twice = eso cuenta el inicio dos veces
mistake-every-card = eso pasa por todas las cartas
mistake-far-end = eso cuenta solo las cartas que sobran
mistake-half = eso es la mitad, como al adivinar
mistake-everyone = eso cuenta también el anillo corto
mistake-no-change = eso deja el anillo entero
mistake-two-cards = eso saca las dos cartas del anillo
mistake-shorter-piece = ese es el trozo más corto
mistake-miscounted = eso está mal contado
homework = Deberes
homework-why = Comparte un enlace. Te devuelven otro, y obtienes una tabla corregida.
homework-title = Tres preguntas y una frase
homework-intro = Cada uno busca su carta: empieza en la posición con tu número y ve adonde apunte cada carta. Tus barajas son solo tuyas, y esto no es un examen.
homework-learn = ¿Faltaste a clase? Aprende antes el truco.
homework-start = Empezar
homework-resume = Seguir como { $name }
homework-why-it-works = En una frase: ¿por qué un cambio hace ganar a todos?
homework-too-long = Eso tiene { $length } caracteres, y una frase puede tener hasta { $most }.
homework-finish = Terminar y ver mi enlace
homework-hand-in = Ahora envía este enlace a tu docente
homework-hand-in-how = Tus respuestas van en él, y aún no se ha enviado nada. Pégalo entero en un correo, o donde entregues los trabajos.
homework-link = Tu enlace para entregar
unsaved-homework = El almacenamiento de este navegador está lleno o bloqueado, así que este trabajo solo durará hasta que cierres la página.
receipt-title = Trabajo de { $name }
receipt-whole = Este enlace está entero y es de la tarea { $assignment }. Si es tuyo, envíalo a tu docente.
receipt-add = Soy el docente: corregir
marks-title = Tarea { $assignment }
marks-new = Nueva tarea
marks-how = Cada estudiante responde tres preguntas con sus propias barajas, escribe una frase y te envía un enlace. Las notas se quedan en este navegador.
marks-no-exam = Esto no es un examen: se puede repetir, poner cualquier nombre o corregir el propio enlace.
marks-share = Da este enlace a tus estudiantes
marks-paste = Pega lo que te devuelvan
marks-paste-how = Valen correos enteros, hasta { $megabytes } MB cada vez.
marks-read = Buscar enlaces
marks-too-long = Eso pasa de { $megabytes } MB, así que no se leyó nada. Pégalo por partes.
marks-no-links = Ese texto no tiene ningún enlace de entrega. El de un estudiante contiene «homework?work=».
marks-added = { $count ->
        [0] No se añadió ningún trabajo.
        [one] Se añadió un trabajo.
       *[other] Se añadieron { $count } trabajos.
    }
marks-repeats = { $count ->
        [one] Un enlace estaba repetido
       *[other] { $count } enlaces estaban repetidos
    }, y nadie cuenta dos veces: { $names }.
marks-other-assignment = El enlace de { $name } es de otra tarea, y está en su tabla:
marks-unread = { $count ->
        [one] No se pudo leer un enlace.
       *[other] No se pudieron leer { $count } enlaces.
    }
marks-damaged = El enlace de la línea { $line } está dañado: se cortó o se alteró. Pídelo de nuevo.
marks-damaged-from = El enlace de la línea { $line } está dañado: se cortó o se alteró. Parece de { $name }, así que pídeselo de nuevo.
marks-newer = El enlace de la línea { $line } es de un Card Trick más nuevo. Recarga la página y pégalo otra vez.
marks-count = Entregados: { $count }
marks-separator = Columnas separadas por
marks-commas = Comas
marks-semicolons = Punto y coma
marks-save = Guardar como CSV
marks-score = Nota
marks-flips = 1. Volteos hasta la carta
marks-fail = 2. Cuántos fallan
marks-swap = 3. Tras un cambio
marks-sentence = Por qué funciona
marks-wrong = { $given }, y no { $right }
marks-namesake = Otra persona con este nombre, u otro intento
marks-delete-ask = Borrar esta tarea…
marks-delete-why = Esto borra sus nombres y respuestas de este navegador. Guarda antes el CSV si los quieres.
marks-delete = Borrarla
link-damaged-hand-in = Este enlace de entrega está dañado: se cortó o se alteró.
link-newer-hand-in = Este enlace de entrega es de un Card Trick más nuevo.

## Play: Find the card

find-title = Encuentra la carta
find-goal = La máquina ha intercambiado algunas cartas para ayudar, y puede encontrar los cinco objetivos: iguálala.
find-goal-one-deck = Encuentra cinco objetivos en una misma baraja con menos volteos que la máquina, que olvida lo que ve.
find-same-deck = Es la misma baraja, otra vez boca abajo. ¿Ya habías visto esta carta?
find-solvers-flips = La máquina necesitó { $count ->
        [one] un volteo
       *[other] { $count } volteos
    }: { $flips }
find-same-flips = La máquina hace exactamente los mismos volteos.
find-dead-end-missed = Para ganar hacen falta los cinco objetivos, así que este intento ya no se puede ganar.
find-dead-end-flips = Ni con un solo volteo por ronda superarías ya a la máquina, así que este intento no se puede ganar.
find-nudge = A cada carta le corresponde una posición. ¿Qué podría estar diciéndote una carta?
find-idea = Empieza en la posición que corresponde al objetivo. Después ve siempre a la posición que indique la carta que volteaste.
find-nudge-one-deck = La baraja no cambia, y cada búsqueda te muestra más cartas que la que buscabas.
find-idea-one-deck = Si ya viste la carta, ve directamente a ella. Si no, empieza en la posición que le corresponde y ve adonde apunte cada carta.

## Play: Make the swaps

swaps-title = Haz los cambios
swaps-goal = Intercambia cartas para que la máquina encuentre hasta el objetivo más difícil, en tres repartos seguidos.
swaps-prompt = Con { $left ->
        [one] un cambio
       *[other] { $left } cambios
    }, no dejes ningún anillo de más de { $flips }: elige dos cartas o desliza el dedo a través de un anillo.
swaps-prompt-pen = Con { $left ->
        [one] un cambio
       *[other] { $left } cambios
    }, no dejes ningún anillo de más de { $flips }. El lápiz numera el anillo de la carta que elijas; después pasa a «Cambio».
swaps-used = Ya usaste tus cambios. Pulsa «Listo» y la máquina buscará el objetivo más difícil.
swaps-dead-end = Estos anillos necesitan { $need ->
        [one] un cambio más
       *[other] { $need } cambios más
    }, y { $left ->
        [0] no te queda ninguno
        [one] te queda uno
       *[other] te quedan { $left }
    }: deshaz, o pulsa «Listo» para acabar el intento.
swaps-nudge = Un cambio dentro de un anillo lo corta en dos. No te sobra ninguno, así que ningún trozo puede quedar con menos de { $flips }.
swaps-idea = Toma un anillo demasiado largo e intercambia dos posiciones que estén en él a exactamente { $flips } pasos.

## Play: Stump the solver

stump-title = Hazla fallar
stump-goal = En cuatro repartos seguidos, estropea la baraja para que la máquina falle, o di que no puede fallar.
stump-prompt = { $left ->
        [0] Ya usaste tus cambios.
        [one] Tienes un cambio para unir anillos.
       *[other] Tienes { $left } cambios para unir anillos.
    } Después la máquina tendrá { $solvers ->
        [one] un cambio
       *[other] { $solvers } cambios
    } para dejar cada anillo en { $flips } o menos.
stump-name = Elige una carta que la máquina no vaya a encontrar: ya hizo su último cambio.
stump-nudge = Un cambio entre dos anillos los une. ¿Qué longitudes le costarían a la máquina un corte más? La mayor no siempre es la mejor.
stump-idea = Ve restando { $flips } a la longitud de cada anillo hasta que quede { $flips } o menos. Una unión le cuesta a la máquina un cambio más solo si los dos sobrantes suman más de { $flips }.

## Play: the results

results-won = { $title }, nivel { $level }: ganas
results-lost = { $title }, nivel { $level }: esta vez no
results-drawn = { $title }, nivel { $level }: empate
results-best = El mejor juego
next-level = Subir de nivel
play-again = Jugar otra vez
summary-flips = Encontraste { $rounds_won } de { $rounds } en { $cost ->
        [one] un volteo
       *[other] { $cost } volteos
    }; la máquina los encontró todos en { $par }.
summary-swaps = Ganaste los { $rounds } repartos y probaste { $cost } cambios, contando los deshechos; la marca es { $par }.
summary-sabotage = Ganaste los { $rounds } repartos. En los que la máquina podía fallar probaste { $cost } cambios, contando los deshechos; la marca es { $par }.
summary-streak = Necesitas los { $rounds } repartos, y perdiste el reparto { $lost }.
summary-hints = { $hints ->
        [0] No pediste pistas.
        [one] Pediste una pista.
       *[other] Pediste { $hints } pistas.
    }
summary-not-fewer = Para ganar necesitas menos volteos que la máquina.
summary-without-hints = Para tres estrellas, juega sin pistas.
advice-flips = Para tres estrellas, no uses más volteos que la máquina.
advice-remember = Para tres estrellas, ve directamente a cada carta que ya viste y sigue las cartas para las demás. Aquí eso lleva { $perfect } volteos.
advice-no-undo = Para tres estrellas, no deshagas ningún cambio.
advice-no-hints-either = Tampoco pidas pistas.
results-round = Ronda
results-round-won = { $round } ganada
results-round-lost = { $round } perdida
results-yours = Tu juego
results-solvers = El de la máquina
results-replay = Repetir en la Mesa
results-flips = { $count ->
        [0] Ningún volteo.
        [one] Un volteo: { $flips }
       *[other] { $count } volteos: { $flips }
    }
results-swap = Cambio de las posiciones { $a } y { $b }.
results-solvers-swap = La máquina intercambió las posiciones { $a } y { $b }.
results-solvers-flips = Luego volteó { $flips }
results-no-swaps = Ningún cambio.
difference-followed = Hiciste justo lo que hace la máquina: empezar en la posición que corresponde al objetivo e ir adonde apunta cada carta.
difference-no-flip = Te rendiste antes del primer volteo. La máquina empieza en la posición que corresponde al objetivo y va adonde apunta cada carta.
difference-stopped = Ibas por el camino de la máquina, y te rendiste a { $short_by ->
        [one] un volteo
       *[other] { $short_by } volteos
    } del objetivo.
difference-start = Empezaste en la posición { $yours }. La máquina empieza en { $solvers }, que corresponde al objetivo, y va adonde apunta cada carta: ese camino tiene que llegar al objetivo.
difference-strayed = En el volteo { $flip } fuiste a la posición { $yours }. La máquina fue a { $solvers }, adonde apuntaba la carta anterior.
difference-remembered = Tú ya habías visto esta carta y la máquina empieza de cero, así que te ahorraste { $saved ->
        [one] un volteo
       *[other] { $saved } volteos
    }.
difference-forgot = Ya habías volteado esta carta en la ronda { $round }, en la posición { $position }. Si lo recuerdas, basta un volteo.
difference-clean = Todos los anillos quedaron de exactamente { $flips }, sin malgastar ningún cambio.
difference-unused = Paraste con cambios sin usar y dejaste un anillo de { $longest }: demasiado largo para { $flips } volteos.
difference-uneven = El cambio { $swap } dejó anillos de { $one } y { $other }. Si no sobra ningún cambio, cada corte debe separar un múltiplo de { $flips }.
difference-needless = El cambio { $swap } cortó un anillo de { $length }, que ya era lo bastante corto.
difference-joined = El cambio { $swap } no cortó nada: para cortar, las dos cartas deben ser del mismo anillo.
difference-stumped = Tu baraja necesitaba { $need } cambios, más de los que tiene la máquina.
difference-target = Tu carta estaba en un anillo de { $length }, lo bastante corto para recorrerlo. Habrías ganado con cualquier carta del anillo de { $longest }.
difference-mild = Tu baraja { $need ->
        [0] no necesitaba cambios
        [one] solo necesitaba un cambio
       *[other] solo necesitaba { $need } cambios
    }. Con el mejor juego necesita { $best }, más de los que tiene la máquina. Su primer cambio une los anillos de { $one } y { $other }.
difference-wrong-call = La máquina sí podía fallar: con el mejor juego la baraja necesita { $best } cambios, más de los que tiene la máquina. Su primer cambio une los anillos de { $one } y { $other }.
difference-right-call = Acertaste: con las mejores uniones, esta baraja solo necesita { $best ->
        [one] un cambio
       *[other] { $best } cambios
    }, y a la máquina le alcanza.
difference-missed-call = Aquí la máquina no podía fallar: con las mejores uniones solo necesita { $best ->
        [one] un cambio
       *[other] { $best } cambios
    }, y le alcanza.

## The Table

toolbar-summary = { $cards } cartas · { $swaps ->
        [one] 1 cambio
       *[other] { $swaps } cambios
    } · { $flips ->
        [one] 1 volteo
       *[other] { $flips } volteos
    }
game-settings = Ajustes del juego
seats-summary = { $first }, { $second }
solver-plays-both = La máquina sola
solver-swaps = Cambia la máquina
you-swap = Cambias tú
program-swaps = Cambia el programa
solver-flips = voltea la máquina
you-flip = volteas tú
program-flips = voltea el programa
settings-close = Cerrar ajustes
setting-key = Clave
solver-what = La máquina es este dispositivo, y puede hacer cualquiera de los dos papeles.
dare = Hago { $swaps ->
        [one] un cambio
       *[other] { $swaps } cambios
    }. Mi cómplice, que no ve nada, encuentra cualquier carta en { $flips } volteos.
player-sees = ve las cartas
player-blind = no ve nada
perform-swap = Cambio { $count }: intercambia la carta { $one }, en la posición { $a }, con la carta { $other }, en la posición { $b }.
perform-done = Ya las cambié
coach-start = Empieza en la posición { $position }, que le corresponde, y luego ve adonde apunte cada carta.
coach-strayed = Esa carta está fuera del camino, que sigue en la posición { $position }.
go-play = Ir a jugar
setting-cards = Cartas
setting-swaps = Cambios
setting-flips = Volteos
setting-target = Objetivo
setting-first = Cambia
setting-second = Voltea
setting-rings = Anillos
field-fewer = { $name }: restar uno
field-more = { $name }: sumar uno
field-refused = El campo «{ $name }» debe ser un número entero de { $least } a { $most }. Sigue en { $value }.
seat-solver = Máquina
seat-you = Tú
seat-program = Programa
target-random = Al azar
target-chosen = Elegido
shuffle = Barajar
badge-label = La máquina
badge-always = Siempre gana
badge-label-alone = La máquina sola
badge-would-win = Ganaría
badge-label-chance = Halla todo objetivo en
badge-chance = { $chance } de barajas
badge-label-tiny = Prob. de hallarlos todos
watch-trick = Ver el truco
start = Empezar
name-a-card = Elegir carta
picker-why = La carta que quieras. El primer jugador nunca sabrá cuál.
picker-random = Elegir una al azar
try-yourself = Inténtalo tú
show-solver = Ver a la máquina con esta baraja
show-how = Ver cómo
another-target = Otra carta
try-swaps = Permitir { $need ->
        [one] un cambio
       *[other] { $need } cambios
    }
new-deal = Repartir
undo = Deshacer
finish-swapping = Listo: boca abajo
give-up = Rendirse
dealt-for-fair-play = Ese cambio habría delatado las cartas, así que esta es una baraja nueva.
hand-over = Cede el turno al segundo jugador
hand-over-why = Las cartas están boca abajo y seguirán ocultas hasta que acabe la búsqueda. ¡Sin pistas!
hand-over-ready = Soy el segundo jugador

every-title = Probar cada objetivo
every-why = La máquina busca las cartas una por una, con { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    } como máximo. Bajo cada carta están los volteos que usó, o una cruz si falló. Elige una carta del último grupo para jugar con ese objetivo.
every-before = Antes de los cambios: encuentra { $found } de { $cards }
every-after = { $swaps ->
        [0] Sin cambios
        [one] Tras el cambio
       *[other] Tras los { $swaps } cambios
    }: encuentra { $found } de { $cards }
every-found = { $card }: hallada en { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    }
every-missed = { $card }: no hallada

## Learn

lesson-contents = Capítulos
lesson-next = Seguir
lesson-show-me = Mostrar
lesson-deeper = Saber más
lesson-right = Correcto
lesson-wrong = No es eso
lesson-restart = Volver al inicio
lesson-retry = Reintentar
lesson-answer = La respuesta es «{ $answer }».
lesson-you-said = Dijiste «{ $answer }».
lesson-played-out = La mesa muestra lo que resulta.
lesson-split = El cambio corta el anillo de { $sum } en { $one } y { $other }.
lesson-joined = Ese cambio une { $one } y { $other } en un anillo de { $sum }.
story-title = El secreto
story-untangle = Desenredarlas
story-strayed = Busca el { $position } en la mesa y toca la carta que tiene encima.

guess-task = Encuentra el { $card }. { $flips ->
        [one] Te queda un volteo
       *[other] Tienes { $flips } volteos
    }: toca una carta.
guess-lucky = ¡Encontrada! Adivinar funciona la mitad de las veces, pero hay un método que funciona siempre.
guess-unlucky = Fallaste. Adivinar funciona la mitad de las veces, pero hay un método que funciona siempre.

arrows-start = Lee cada carta como una flecha. El { $card } apunta a la posición { $next }. Toca la carta que hay allí.
arrows-follow = El { $card } apunta a la posición { $next }.
arrows-closed = El { $card } apunta a la posición { $next }, donde empezaste. Las flechas han cerrado un anillo.

rings-appear = Toda baraja se desenreda en anillos de posiciones como estos. En matemáticas se llaman ciclos.
home-start = Ahora están boca abajo. Para encontrar el { $card }, empieza en la posición { $start }: toca esa carta.
home-found = ¡Encontrada! Solo el { $card } apunta de vuelta a { $start }, así que una vuelta al anillo llega a él.
long-start = Esta es una mezcla nueva. Encuentra el { $card } igual que antes: empieza en la posición { $start }.
long-missed = No te quedan volteos. Este anillo tiene { $length } cartas, y solo tenías { $flips } volteos.
long-fix = Arreglarlo


cut-task = El primer jugador puede cambiar dos cartas. Desliza a través del anillo largo, o toca las posiciones { $a } y { $b }.
cut-retry = Aún hay un anillo de más de 4.
cut-why = Las dos flechas resaltadas intercambiaron sus destinos.
cut-find = Busca otra vez el { $card }: empieza en la posición { $start }.
cut-moral = ¡Encontrada! Ya ningún anillo supera tus 4 volteos, así que encontrarías cualquier carta.
cut-to-pack = Ahora con 52
pack-own = Estas son las 52 cartas del truco que viste.
pack-any = Una baraja entera funciona igual, con 3 cambios y 13 volteos.
pack-rings = { $long ->
        [0] Ningún anillo es demasiado largo
        [one] Un anillo es demasiado largo
       *[other] { $long } anillos son demasiado largos
    } para { $flips } volteos. El primer jugador lo ve.
pack-way = Ya todos los anillos son cortos. El segundo jugador dio una vuelta a este y encontró el { $card }.
pack-worst = La peor mezcla es un solo anillo de 52 cartas, porque en él aún no hay nada cortado.
pack-cut = Cortar { $swaps } veces

count-three-rings = Anillos de 9, 5 y 2, y de nuevo cuatro volteos. ¿Cuántos cambios necesita esta baraja?
count-three-rings-why = El de 9 debe quedar en tres trozos, y eso lleva dos cambios. El de 5 lleva uno, y el de 2, ninguno.
count-moral = Para contar los cambios de una baraja: divide la longitud de cada anillo por los volteos, redondea hacia arriba y resta uno. Después súmalo todo.

rule-title = La regla
rule-longest = Supón que tienes { $swaps } cambios y { $flips } volteos. ¿Cuál es el anillo más largo que podrías cortar en trozos lo bastante cortos?
rule-longest-why = Dos cambios dan tres trozos, y cada uno puede tener 5 cartas: 3 × 5 = 15.
rule-which = Ahora en general: n cartas, S cambios y T volteos. ¿Cuándo funciona el truco con todas las barajas?
rule-sum = S + T ≥ n
rule-product = S × T ≥ n
rule-right = (S + 1) × T ≥ n
rule-moral = S cambios dan S + 1 trozos de hasta T cartas cada uno. Así que el truco siempre funciona si (S + 1) × T ≥ n.

pack-moral = { $swaps } cortes dan { $pieces } anillos de { $flips }. Así, { $flips } volteos encuentran cualquier carta, con cualquier mezcla.

prisoners-title = Los 100 prisioneros
prisoners-story = Un acertijo famoso: los números de 100 prisioneros se reparten al azar en 100 cajones. Cada prisionero, a solas, puede abrir 50. Solo quedan libres si todos encuentran su propio número.
prisoners-predict = Pueden acordar un plan, pero nadie intercambia nada. Con el mejor plan, ¿qué probabilidad tienen?
prisoners-next-to-none = Casi ninguna
prisoners-one-percent = Cerca de 1/100
prisoners-a-third = Casi 1/3
prisoners-rooms = Dos salas reciben la misma mezcla. Los adivinos abren cajones al azar. Los seguidores empiezan en su propio número y siguen las flechas.
prisoners-hunting = Cada punto es un prisionero, y todos buscan a la vez. Un cajón se ilumina cuando el dueño del número que contiene lo encuentra.
prisoners-lucky = { $guessers } adivinos encontraron su número, pero si uno falla pierden todos. Los 100 seguidores encontraron el suyo, por grupos enteros.
prisoners-why = Cada grupo es un anillo: todos terminan juntos, tras abrir tantos cajones como mide el anillo. Aquí el más largo tiene { $longest }, así que bastan 50.
prisoners-again = Con esa mezcla hubo suerte. Con esta otra, no.
prisoners-unlucky = En esta segunda mezcla, { $guessers } adivinos encontraron su número. Pero hay un anillo de { $longest }, así que { $longest } seguidores fallan juntos.
prisoners-many = Ahora, { $shuffles } mezclas, tal como salgan. Cada una hace crecer la barra de cuántos encontraron su número.
prisoners-together = En las dos salas lo logra la mitad, en promedio. Los adivinos siempre andan cerca de eso. Entre los seguidores, o lo logran los 100, o lo logra menos de la mitad; quedan libres con una probabilidad de { $chance }.
prisoners-guard = Estos son los anillos de la mezcla sin suerte. Supón que un guardia amable mira antes todos los cajones y puede hacer un cambio. ¿Qué probabilidad tienen ahora?
prisoners-a-half = 1/2
prisoners-two-thirds = Cerca de 2/3
prisoners-certain = Es seguro
prisoners-guard-why = Es nuestra regla: (1 + 1) × 50 = 100.
prisoners-moral = Los prisioneros y el truco de cartas son el mismo acertijo. A continuación: de dónde sale su 31 %.
prisoners-prisoners = prisioneros
prisoners-drawers = cajones
prisoners-openings = intentos c/u
prisoners-guessers = Adivinos
prisoners-followers = Seguidores
prisoners-found = lo hallaron
prisoners-free = Todos libres
prisoners-lost = Todos pierden
prisoners-opened = Intento { $openings } de { $most }
prisoners-axis = Cuántos hallaron su número, en { $shuffles ->
        [one] una mezcla
       *[other] { $shuffles } mezclas
    }
prisoners-times-free = { $times ->
        [one] vez todos libres
       *[other] veces todos libres
    }
prisoners-losses = Cuando perdieron, entre { $fewest } y { $most } prisioneros encontraron su número.
prisoners-rings = Longitudes de los anillos
prisoners-too-long = excesivo

fewer-title = Pocos cambios
fewer-try = ¿Puede un cambio añadir más de un anillo? Prueba cualquiera.
fewer-one-more = Un cambio solo mueve dos flechas. Corta un anillo en dos o une dos en uno, así que nunca añade más de un anillo.
fewer-pieces = ¿Le bastarían menos cambios a un cómplice más listo? Con cuatro volteos, ¿en cuántos anillos, como mínimo, deben quedar estas 13 cartas?
fewer-pieces-why = En tres anillos de 4 solo caben 12.
fewer-join = ¿Se ahorra un cambio uniendo antes los anillos? Intercambia dos cartas de anillos distintos.
fewer-join-why = Estos dos anillos pedían un cambio cada uno, y un anillo de 10 sigue pidiendo dos.
fewer-moral = Así que contar los cortes da el mínimo de cambios, siempre que la búsqueda siga las flechas.

chance-how-many = Los prisioneros pierden si un anillo tiene más de 50. ¿Cuántos anillos así puede haber con 100 cartas?
chance-only-one = Para dos harían falta 102 cartas. Así que las formas de perder se excluyen entre sí, y podemos sumar las probabilidades de un anillo de 51, de 52, y así hasta 100.
chance-whole = Empieza por el más largo. ¿Qué probabilidad hay de que una mezcla forme un solo anillo con las 100?
chance-one-in = 1/{ $count }
chance-whole-why = Sigue las flechas desde una carta: en cada paso, el anillo sigue abierto con probabilidad 99/100, luego 98/99, y así hasta 1/2. Al multiplicarlas, casi todo se simplifica.
chance-sixty = ¿Y la probabilidad de un anillo de exactamente 60?
chance-sixty-why = Hay 100! / (60! × 40!) formas de elegir sus cartas, 59! de unirlas en un anillo y 40! de mezclar el resto. En total, 100! / 60, de entre 100! mezclas.
chance-sum = Lo mismo vale para toda longitud mayor que 50. Así que pierden con probabilidad 1/51 + 1/52 + … + 1/100 = { $lost }, y ganan con la restante, { $won }.

practice-title = Práctica
practice-number = Pregunta { $number } de { $count }.
practice-flips = ¿Cuántos volteos hacen falta para encontrar la carta { $card }? Empieza en la posición con su número y sigue las cartas.
practice-flips-why = La búsqueda empieza en la posición { $start }, en un anillo de { $length }, y llega a la carta { $card } al final. Son { $length } volteos.
practice-need = Con { $flips } volteos, ¿cuál es el mínimo de cambios para poder encontrar cualquier carta?
practice-need-why = Divide la longitud de cada anillo por { $flips }, redondea hacia arriba, resta uno y suma.
practice-cut = Elige dos cartas para intercambiarlas, de modo que ningún anillo tenga más de { $flips }.
practice-cut-why = Hay que partir el anillo largo por la mitad, con dos posiciones a { $flips } pasos una de otra, como { $a } y { $b }.
practice-least-flips = Con { $cards } cartas y { $swaps ->
        [one] un cambio
       *[other] { $swaps } cambios
    }, ¿cuál es el mínimo de volteos que funciona con cualquier mezcla?
practice-least-flips-why = ({ $swaps } + 1) × { $flips } = { $reach }, que es mayor o igual que { $cards }. Con un volteo menos, sería solo { $short }.
practice-least-swaps = Con { $cards } cartas y { $flips } volteos, ¿cuál es el mínimo de cambios que funciona con cualquier mezcla?
practice-least-swaps-why = ({ $swaps } + 1) × { $flips } = { $reach }, que es mayor o igual que { $cards }. Con un cambio menos, sería solo { $short }.
practice-score = Acertaste { $right } de { $count }.
practice-end = Aquí termina la lección. Prueba con otras preguntas, o reta a la máquina en la pestaña Jugar.
practice-again = Otras preguntas

signal-title = Un cambio como mensaje
signal-can-it = Un cambio y 20 volteos no cumplen la regla, y este anillo de 47 necesita dos cambios. Cortando se gana en el { $chance } de las mezclas. ¿Podría ese único cambio hacer algo mejor que cortar?
signal-can-no = No, cortar es lo mejor
signal-can-yes = Sí, mucho mejor
signal-idea = Los anillos salen de haber decidido que cada carta apunta a su propio número. Si las cartas apuntan a otros sitios, la misma baraja tiene otros anillos.
signal-codebook = Así que las primeras { $header } cartas pasan a ser una cabecera, que ambos jugadores pueden leer. Con una receta acordada, la cabecera determina un diccionario: una lista mezclada de adónde apunta cada una de las demás cartas. Tras leerla quedan { $reach } volteos para un anillo.
signal-try = Intercambia una carta de la cabecera con cualquier otra, y mira los anillos.
signal-retry = La cabecera quedó igual. Toma una de las cartas marcadas al principio de la fila.
signal-many = Puede que tu cabecera no sea mejor, pero cada una es una nueva tirada de dados, y con un cambio se pueden formar unas 200.
signal-search = El cómplice prueba mentalmente una cabecera tras otra, y hace el cambio que no deja ningún anillo demasiado largo.
signal-moral = No hay garantía, pero es muy raro que una mezcla resista a todas las cabeceras. La pestaña Azar lo mide, y la Mesa ofrece esta máquina cuando es útil.

## The signal solver

solver-cycle = Clásica
solver-signal = Señal
solver-offer = Con estos ajustes, la máquina «{ $solver }» gana con más barajas.
signal-improvement = La cabecera y una clave acordada ({ $key }) son la semilla de una mezcla que ambos jugadores pueden repetir: el diccionario.
badge-over = más de { $chance }
badge-about = aprox. { $chance }
badge-better = Esta máquina no tiene una cifra exacta. Gana con más barajas que la clásica ({ $chance }), y la pestaña Azar mide con cuántas.
header = Cabecera
slot-in-header = { $slot }, en la cabecera
codebook = Diccionario
codebook-how = Carta → posición a la que apunta
codebook-unread = Depende de la cabecera. Voltea { $header ->
        [one] la primera carta
       *[other] las primeras { $header } cartas
    } para leerlo.
signal-deal = { $header ->
        [one] La primera carta es
       *[other] Las primeras { $header } cartas son
    } la cabecera. Leerla deja { $reach } de los { $flips } volteos para un anillo.
signal-dealt-well = Un reparto con suerte: la primera cabecera probada { $need ->
        [0] no necesita cortes
        [one] solo necesita un corte
       *[other] solo necesita { $need } cortes
    }, así que se queda.
signal-dealt-badly = Cortar los anillos de esta cabecera llevaría { $need } cambios, así que la máquina busca una mejor.
signal-swap = Intercambiar las posiciones { $a } y { $b } modifica la cabecera y, con ella, el diccionario y todos los anillos.
signal-to-come = La cabecera que quiere la máquina necesita { $to_come ->
        [one] un cambio más
       *[other] { $to_come } cambios más
    }.
signal-works = La máquina probó { $tried } cabeceras, y esta es la primera que sirve: { $need ->
        [0] ningún anillo tiene más de { $reach }
        [one] un cambio puede dejar sus anillos en { $reach } o menos
       *[other] { $need } cambios pueden dejar sus anillos en { $reach } o menos
    }.
signal-best-seen = La máquina probó { $tried } cabeceras. Ninguna salva todos los objetivos, y esta es la que más salva.
signal-out-of-reach = Ninguna cabecera de las que probó la máquina salva todos los objetivos: { $lost } cartas quedan fuera de alcance.
signal-no-promise = Con tan pocos cambios y volteos, esta máquina no puede prometer todas las cartas.
signal-read-header = Lee primero la cabecera, { $header ->
        [one] la carta
       *[other] las { $header } cartas
    } de la izquierda. Luego ve adonde su diccionario mande el objetivo, y después, cada carta que salga.
signal-flip-header = En la posición { $position } de la cabecera está la carta { $card }.
signal-unread = { $unread ->
        [one] Falta por leer una carta
       *[other] Faltan por leer { $unread } cartas
    } de la cabecera.
signal-look-up = El diccionario manda la carta { $card } a la posición { $position }.
signal-why-header = Está en la cabecera, que se lee primero.
signal-why-short = La cabecera gasta { $header }, y recorrer su anillo, { $length } más.
signal-why-long = La cabecera gasta { $header }, lo que deja { $reach } para un anillo de { $length }.
signal-code-choose-header = formar con cambios una cabecera que dé anillos cortos
signal-code-while-long = mientras un anillo mida más de T − { $header } y queden cambios:
signal-code-swap = intercambiar dos de sus cartas y separar T − { $header } como máximo
signal-code-read-header = voltear la cabecera para obtener el diccionario
signal-code-first-flip = carta ← voltear(diccionario[objetivo])
signal-code-next-flip = carta ← voltear(diccionario[carta])
measured-column = Con un cambio como mensaje, medido
measured-note = Los cuadrados muestran un método más listo, en el que un cambio lleva un mensaje (ver Lección). Cada uno se mide con { $decks } barajas. Donde no hay ninguno, ese método no mejora al de cortar.
measured-too-many = Un cambio también puede llevar un mensaje (ver Lección), pero aquí eso solo se mide con hasta { $most } cartas.

## The Odds

odds-title = ¿Cuánto ayudan cambios y volteos?
odds-plainly = Con { $swaps ->
        [0] ningún cambio
        [one] un cambio
       *[other] { $swaps } cambios
    } y { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    }, el truco funciona para todas las cartas en el { $chance } de las mezclas de { $cards } cartas.
odds-picture = El dibujo tiene 100 mezclas. En las rellenas, los cambios pueden acortar lo bastante todos los anillos.
axis-swaps = Cambios, S
axis-flips = Volteos, T
axis-longest = Cartas del anillo más largo
axis-decks = Barajas repartidas
axis-decks-share = Proporción de barajas
one-target = Se halla un objetivo
one-target-why = Nombras una carta. ¿Con qué frecuencia se encuentra?
every-target = Se halla todo objetivo
every-target-why = ¿En cuántas barajas se encontraría cualquier carta que se nombrara?
map-title = ¿Se puede ganar con toda baraja de { $cards } cartas?
map-why = Elige una casilla. Los ejes se estiran donde cambian las probabilidades.
map-how = Mapa de cambios y volteos. Las teclas de flecha eligen una casilla.
map-rule = (S + 1) × T ≥ { $cards }
map-tip = S = { $swaps }, T = { $flips }: { $chance }
map-corner = S \ T
map-listed = Las casillas que rodean a la elegida. En el CSV están todas.
legend-shades = La máquina gana al menos
region-guaranteed = Garantizado
region-open = Problema abierto
region-impossible = Imposible para todos
region-open-why = La máquina gana con el { $solvers } de las barajas. Quizá una estrategia más ingeniosa gane con todas: no conocemos ninguna, pero el techo común a toda estrategia no lo descarta.
region-impossible-why = Ninguna estrategia puede ganar con todas las barajas: el techo de cualquier estrategia es { $ceiling }. La máquina logra { $solvers }.
region-impossible-reached = Ninguna estrategia puede ganar con todas las barajas, ni siquiera con más que la máquina: su { $solvers } es el techo de cualquier estrategia.
ceiling = ¿Por qué hay un techo?
ceiling-why = Sin cambios, ninguna forma de voltear gana con más barajas que seguir las flechas. Los cambios solo ayudan si convierten una baraja en una de las ganadoras, y a S cambios o menos de cada una hay un número limitado de barajas. Multiplica las dos cantidades: si sale menos que el total de barajas, con alguna se pierde.
close-up = Las casillas vecinas
close-up-tiny = < 0,1 %
open-on-table = Abrir en la Mesa
open-typical = Una baraja típica
open-winning = Una en que gana
open-too-many = La Mesa muestra { $most } cartas como máximo, así que estas barajas no se pueden abrir allí.
open-defeating = Una en que pierde
curve-title = Más volteos, { $swaps ->
        [0] sin cambios
        [one] con un cambio
       *[other] con { $swaps } cambios
    }
curve-why = Es seguro a partir de T = { $sure }.{ $swaps ->
        [0] { "" }
       *[other] { " " }La línea discontinua es sin cambios.
    }
longest-title = ¿Cuánto mide el anillo más largo?
longest-why = Las barajas a la izquierda de la línea no necesitan cambios. Su proporción: { $chance }.
mark-flips = T = { $flips }
mark-exact = exacta: { $chance }
numbers = Los datos del gráfico
numbers-download = Descargar CSV
experiment-title = ¿Con cuántas barajas gana la máquina?
experiment-why = La máquina corta anillos y los sigue. Solo gana una baraja si puede encontrar todas las cartas. La misma semilla reparte las mismas barajas.
headline-exact = Prob. exacta
headline-counted = Ganadas en el experimento
experiment-decks = Barajas
experiment-seed = Semilla
experiment-baselines = Comparar con adivinar
experiment-start = Repartir
experiment-again = Repartir otras
experiment-resume = Seguir
experiment-stop = Parar
experiment-running = Repartiendo.
experiment-paused = En pausa.
experiment-stopped = Detenido.
experiment-finished = Terminado.
experiment-stale = Estos resultados son de los ajustes anteriores. Reparte otra vez para ver los nuevos.
experiment-decks-won = { $won } de { $decks } barajas
experiment-dealt = { $dealt } de { $decks } barajas: { $settings } · semilla { $seed }
convergence-why = La línea que oscila es la proporción hasta ahora, y la horizontal, la probabilidad exacta. La banda es el intervalo del 95 %: 19 de cada 20 veces contiene la probabilidad exacta.
interval-title = Intervalo del 95 %
brief-thousands = { $count }k
brief-millions = { $count }M
methods = Forma de jugar
methods-moral = Sin cambios, seguir las flechas no encuentra un objetivo más a menudo que voltear al azar. La diferencia es que las búsquedas de una baraja salen bien o fallan juntas. Bajo cada cifra está su intervalo del 95 %.

## Code, and the judge

code-title = Programa los jugadores
code-statement = Las cartas del 0 al 51 están en fila, en cualquier orden. El primer jugador las ve y puede intercambiar S pares. Luego se ponen boca abajo. El segundo solo conoce S, T y una carta objetivo, y tiene T volteos para encontrarla.
code-first-task = Recibe su propia copia de las cartas y puede llamar a doSwap(i, j) hasta S veces.
code-second-task = Puede llamar hasta T veces a guess(position), y obtiene la carta de esa posición. Descubrir el objetivo gana y termina la ejecución en el acto. Los jugadores no comparten variables.
code-editor-unused = Este editor no se usa, porque el otro también tiene { $player }.
code-drop = También puedes soltar un archivo .py o .js en la página. Un solo archivo puede tener a los dos jugadores.
code-kept = Tu código se guarda en este navegador.
code-keys = Tab añade sangría; pulsa antes Esc para salir con Tab.
code-judge = Evaluar
code-idle = «Probar» juega solo esta baraja, jugada a jugada. «Evaluar» usa unas 3 000 barajas de 52 cartas, para las cinco metas.
code-needs-full-deck = Tu código contiene el número { $number }, así que «Probar» juega con 52 cartas en vez de la baraja pequeña.
code-choose-failure = Elige una meta fallida para recorrer su baraja paso a paso.
code-other-size = Esta baraja tiene { $cards } cartas, pero el problema siempre tiene 52, y tu código contiene el número { $number }. Así que bien puede ser correcto.
code-running = Probando…
code-judging = Evaluando…
code-loading = Cargando lo necesario para ejecutar tu código…
code-run = Probar
code-language = Lenguaje
code-rules = { $cards } cartas, S = { $swaps }, T = { $flips }
code-deck = La baraja que usa «Probar»
code-small-deck = La baraja pequeña de la meta
code-full-deck = La baraja de 52 de la meta
code-goal-deck = La baraja de la meta
code-hardest-target = Buscar la más difícil
code-won = Tus jugadores encontraron la carta { $card } en { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    }. Recorre la partida paso a paso, o evalúa con todas las barajas.
code-solved = Tus jugadores encuentran cualquier carta siempre que (S + 1) · T ≥ 52.
code-not-repeated = El código jugó de otra forma al repetir esta partida, así que no se resalta ninguna línea.
code-memory = Usó demasiada memoria. Busca una lista que crezca sin fin.
code-no-flips = guessCard nunca llamó a guess, que es la única forma de voltear una carta.
code-endless = Busca un bucle que no termine nunca.
code-endless-on-line = El bucle de la línea { $line } no había terminado.
code-no-input = No hay entrada que leer: el problema lo pasa todo como argumentos.
code-nothing-shared = Los jugadores se ejecutan por separado, así que ninguno puede usar las variables ni las funciones del otro.
code-stale-copy = Los cambios encajan con las cartas tal como se repartieron. doSwap no modifica tu lista, así que cámbialas también ahí.
code-endless-recursion = Busca una función que se llame a sí misma sin fin.
code-first-flips = Solo guessCard puede llamar a guess. swapCards tiene todas las cartas en su lista.
code-second-swaps = Solo swapCards puede llamar a doSwap.
code-output = Salida
code-variables = Variables de { $function }
code-variables-after = Variables de { $function }, tras la línea { $line }
code-previous-line = Línea atrás
code-next-line = Otra línea
code-changed = (ha cambiado)
code-more-items = y { $count } más
code-too-many-lines = Se han ejecutado tantas líneas que a partir de aquí se avanza jugada a jugada.
code-file-opened = { $file } ya está en el editor.
code-file-undo = Recuperar mi código
code-file-other-language = Esta página ejecuta archivos .py y .js. Para C, C++ y Java, usa la orden card-trick judge.
code-file-not-text = No es texto UTF-8. Guárdalo como UTF-8.
code-file-empty = Está vacío.
odd-invisible = La línea { $line } tiene un carácter invisible, { $code }. Bórralo donde está marcado.
odd-look-alike = La línea { $line } tiene { $kind }, { $character } ({ $code }). Escribe { $meant } en su lugar.
odd-curly-quote = una comilla tipográfica
odd-dash = una raya
odd-full-width = un carácter de ancho completo
odd-foreign-letter = una letra cirílica o griega
odd-sign = un signo parecido a otro
code-first-line = Primer jugador, línea { $line }:
code-second-line = Segundo jugador, línea { $line }:
code-syntax-error = El código deja de tener sentido aquí, o justo antes.
code-see-starter = Ver código inicial
code-see-solution = Ver la solución
code-solution-later = La solución se ofrecerá aquí cuando hayas evaluado un código tuyo.
code-starter-note = Este es el código inicial. Puedes probarlo y copiar de él.
code-solution-note = Esta es la solución. Puedes probarla y copiar de ella.
code-back = Volver a tu código
code-licences = Licencias del editor y de Python
code-editor-not-loaded = No se pudo descargar el editor, así que se usa un cuadro de texto simple.
code-python-not-loaded = No se pudo descargar Python.
code-python-not-built = Esta página se compiló sin Python. Para tenerlo, instala Node.js 20 o posterior y vuelve a compilarla.
code-use-javascript = Usar JavaScript
flaw-first = No se puede ejecutar el código del primer jugador.
flaw-second = No se puede ejecutar el código del segundo jugador.
flaw-no-player = Tiene que definir una función llamada { $player }.
flaw-wrong-editor = Su editor tiene { $other }, pero debe definir { $player }. Pasa { $other } al otro editor, o pon las dos funciones en uno.
flaw-own-move = Define su propia función { $name }, que tapa la del juez. Quita la tuya.
flaw-test-call = Hace una llamada propia antes de que empiece la partida, como haría una prueba. Quítala: «Probar» y «Evaluar» llaman a los jugadores por ti.
flaw-test-call-on-line = La línea { $line } hace una llamada antes de que empiece la partida, como haría una prueba. Quítala: «Probar» y «Evaluar» llaman a los jugadores por ti.
flaw-no-interpreter = Python no pudo arrancar en este navegador, así que tu código no se ejecutó. Recarga la página o usa JavaScript.
flaw-interpreter-stopped = Python se rindió en este navegador, seguramente por una recursión muy profunda, así que no hay veredicto. La orden card-trick judge llega más hondo. El navegador dijo: { $detail }
flaw-generator = { $player } tiene que ser una función normal. Esta es un generador o una corrutina, así que al llamarla no se ejecuta ninguna de sus líneas.
flaw-sandbox-lost = El navegador lo detuvo, probablemente por usar demasiada memoria.
goals = Metas
goal-number = Meta { $number }
goal-hint = Pista
goal-detour = Mientras tanto pueden fallar las metas anteriores. La última las recupera todas.
goal-sort = Con un cambio por carta, encuentra cualquier carta en un volteo. El código inicial ya lo hace: pruébalo, recórrelo paso a paso y luego evalúalo.
goal-sort-hint = Los jugadores no comparten variables, así que solo pueden acordar un plan. Aquí el primero pone cada carta en la posición de su número, y el segundo mira allí.
goal-sum = Ahora no hay cambios suficientes para ordenar la baraja, pero cada cambio que falta te da un volteo. Encuentra cualquier carta.
goal-sum-hint = Los S cambios del código inicial ponen las cartas menores que S en sus propias posiciones. Cualquier otra está en una de las últimas T posiciones, y puedes voltearlas todas.
goal-roomy = Trece cambios dejan 39 cartas sin ordenar, y solo tienes 27 volteos. Buscar a ciegas no sirve: deja que cada carta te diga dónde mirar después.
goal-roomy-hint = Voltea la posición con el número del objetivo, luego la posición con el número de esa carta, y así sucesivamente. Recorres un anillo cuya última carta es el objetivo. Intercambiar dos posiciones de un anillo lo corta en dos, así que corta todo anillo de más de T.
goal-one-swap = Un cambio tiene que bastar para 26 volteos. Elígelo bien.
goal-one-swap-hint = Como máximo un anillo puede tener más de 26. Anota sus posiciones en orden. Si intercambias dos que estén a k pasos, uno de los trozos tendrá k cartas.
goal-tight = No sobra ningún cambio: 3 cambios para 13 volteos, 12 para 4, y todos los demás pares con los que se puede ganar.
goal-tight-hint = Partir por la mitad malgasta cambios. Haz que cada cambio separe un anillo de exactamente T cartas, hasta que lo que quede también sea lo bastante corto. Recorre paso a paso la baraja pequeña y cuenta las cartas de cada trozo.
group-pair = S = { $swaps }, T = { $flips }
group-sum = S + T = 52
group-tight = Justo al límite
judged-group = Grupo
judged-verdict = Veredicto
judged-all = { $decks } barajas
judged-failed-on = en la baraja { $deck } de { $decks }
judged-summary = Grupos superados: { $passed } de { $groups }.
judged-accepted = Aceptado
judged-swaps = Exceso de cambios
judged-flips = Exceso de volteos
judged-range = Posición fuera de rango
judged-crash = Error
judged-time = Tiempo agotado
judged-memory = Memoria agotada
fault-first = El fallo es del primer jugador.
fault-second = El fallo es del segundo jugador.
fault-either = El fallo puede ser de cualquiera de los dos.
fault-neither = Ningún jugador tiene la culpa.
cause-too-few-swaps = Reducir los anillos de esta baraja a T = { $flips } requiere { $needed ->
        [one] un cambio
       *[other] { $needed } cambios
    }, pero S = { $swaps }. El problema siempre permite los suficientes.
cause-crash = Se detuvo con: { $detail }
cause-crash-on-line = Se detuvo en la línea { $line }, con: { $detail }
cause-repeated-swap = Se hizo el mismo cambio dos veces seguidas: recuerda que doSwap no modifica tu copia de las cartas.
cause-time = Seguía ejecutándose cuando se le acabó el tiempo.
cause-memory = Pidió más de 512 MB.
cause-cycle = Cada volteo fue adonde apuntaba la carta anterior, pero el anillo que pasa por { $position } aún tiene { $length } cartas, más que T = { $flips }.
cause-stopped = Terminó tras { $used ->
        [one] un volteo
       *[other] { $used } volteos
    }. Siguiendo las flechas habría llegado a la carta { $card } con { $short_by } más.
cause-strayed = Los cambios no dejaron ningún anillo demasiado largo, así que siguiendo las flechas se habría encontrado la carta { $card }. Pero el volteo { $flip } fue a la posición { $went }, y no a { $wanted }.
cause-other = El objetivo { $card } estaba en la posición { $position }, que no se volteó a tiempo. El juez no sabe qué método usan los jugadores, así que comprueba que coincidan en dónde mirar.
cause-own-position = El objetivo { $card } estaba en su propia posición, { $position }, que no se volteó a tiempo.
cause-unsearched = Los cambios dejaron en orden { $sorted } de las cartas, en un extremo de la fila. Quedan { $rest } por revisar, y T = { $flips } basta para probarlas todas. El objetivo { $card } estaba entre ellas, en la posición { $position }, que no se volteó a tiempo.
cause-too-few-sorted = El objetivo { $card } estaba en la posición { $position }, que no se volteó a tiempo. Con S = { $swaps }, los cambios pueden ordenar ese número de cartas en un extremo de la fila y dejar solo T = { $flips } por revisar. Estos cambios ordenaron { $sorted }.

## The board

row = La fila de { $cards } cartas
slot-face-up = Posición { $place }, carta { $card }
slot-traced = Posición { $place }, carta { $card }, número { $order } en el trazo del lápiz
slot-taken = { $slot }, ganada
slot-out-of-play = { $slot }, ya no juega
slot-takes = { $slot }, gana { $taken }
pick-partner = Ahora elige con cuál intercambiarla
cut-preview = Lo corta en { $one } y { $other }
cut-preview-take = { $taken ->
        [0] Lo corta en { $one } y { $other }, y no gana nada
       *[other] Lo corta en { $one } y { $other }, y gana { $taken }
    }
traced-length = Este anillo tiene { $length ->
        [one] una carta
       *[other] { $length } cartas
    }
jump-to-row = Fila
jump-to-rings = Anillos
slot-face-down = Posición { $place }, boca abajo
name-number = { $card }
name-clubs = { $rank } de tréboles
name-diamonds = { $rank } de diamantes
name-hearts = { $rank } de corazones
name-spades = { $rank } de picas
# As printed in the corner of a playing card: one letter.
rank-ace = A
rank-jack = J
rank-queen = Q
rank-king = K
ring-cards = cartas
ring-too-long = excesivo
rings-described = Anillos de estas longitudes: { $lengths }. { $long ->
        [0] Ninguno tiene
        [one] Uno tiene
       *[other] { $long } tienen
    } más de { $limit }.
ring-listed = Un anillo de { $length }: posiciones { $positions }.
ring-listed-long = Un anillo de { $length }, demasiado largo: posiciones { $positions }.
score-target = Busca
score-swaps = Cambios restantes
score-flips = Volteos restantes
score-of = de { $allowed }
outcome-won = Hallada
outcome-not-found = No hallada
outcome-foul = Falta

## The transport

play = Reproducir
pause = Pausa
to-start = Ir al inicio
to-end = Ir al final
step-back = Paso atrás
step-forward = Paso adelante
timeline = Línea de tiempo
timeline-at = Paso { $step } de { $last }: { $phase }
speed = Velocidad
speed-factor = { $factor }×
speed-described = Velocidad: { $factor }×
phases = Fases
phase-deal = Reparto
phase-swaps = Cambios
phase-turn-over = Ocultar
phase-target = Objetivo
phase-flips = Volteos
phase-verdict = Final

## Narration: the deal

deal-replay = Esta es la repetición de la partida de un programa.
deal-plain = Hay { $cards } cartas en fila, boca arriba.
deal-task = { $swaps ->
        [0] El primer jugador no puede intercambiar ninguna.
        [one] El primer jugador puede intercambiar un par.
       *[other] El primer jugador puede intercambiar { $swaps } pares.
    } Luego se ponen boca abajo, y un segundo jugador debe encontrar la carta que se nombre en { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    }.
deal-rings = En la posición { $position } está la carta { $card }, así que apunta a la posición { $next }. Estas flechas se cierran en { $cycles ->
        [one] un anillo
       *[other] { $cycles } anillos
    }.
deal-all-short = Se { $flips ->
        [one] permite un volteo
       *[other] permiten { $flips } volteos
    } y ningún anillo tiene más cartas que eso, así que no hacen falta cambios.
deal-can-cut = Con solo { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    }, { $long ->
        [one] un anillo es demasiado largo para recorrerlo: cortarlo
       *[other] { $long } de ellos son demasiado largos para recorrerlos: cortarlos
    } lleva { $need ->
        [one] un cambio
       *[other] { $need } cambios
    }.
deal-cannot-cut = Cortar { $long ->
        [one] el largo
       *[other] los { $long } largos
    } en trozos de { $flips } o menos llevaría { $need ->
        [one] un cambio
       *[other] { $need } cambios
    }, pero { $swaps ->
        [0] no se permite ninguno
        [one] solo se permite uno
       *[other] solo se permiten { $swaps }
    }.

## Narration: the swaps

swap-plain = Cambio { $count }: se intercambian las cartas de las posiciones { $a } y { $b }.
swap-itself = Intercambiar la posición { $a } consigo misma no altera nada, pero gasta un cambio.
swap-even-cut = { $pieces ->
        [2] Este anillo tiene { $length } cartas, más de { $flips }. Intercambiar las posiciones { $a } y { $b } lo corta en { $piece } y { $rest }.
       *[other] Este anillo tiene { $length } cartas, así que hay que cortarlo en { $pieces } trozos de { $flips } como máximo. Intercambiar las posiciones { $a } y { $b } separa { $piece } y deja { $rest }.
    }
swap-rescue = No hay cambios suficientes para trocear todo este anillo de { $length }. Intercambiar las posiciones { $a } y { $b } separa un anillo de { $piece }, el más largo que puede recorrer una búsqueda.
swap-split = Las posiciones { $a } y { $b } estaban en un mismo anillo, así que el cambio lo corta en { $one } y { $other }.
swap-joined = Las posiciones { $a } y { $b } estaban en anillos distintos, así que el cambio une sus { $one } y { $other } cartas en un anillo de { $sum }.
concealed-deal = El primer jugador mira las cartas. A ti te toca buscar, así que para ti están boca abajo.
concealed-swap = El primer jugador hace el cambio { $count }, que tú no ves.
prompt-swap = Elige dos cartas para intercambiarlas, o arrastra una sobre otra.
prompt-cut = Corta { $long ->
        [one] el anillo
       *[other] los { $long } anillos
    } de más de { $flips }: elige dos cartas o desliza el dedo a través de un anillo.
prompt-all-short = Ningún anillo tiene más de { $flips }, así que puedes poner las cartas boca abajo.
prompt-no-swaps = No te quedan cambios.

## Narration: turning over, and the target

turn-over = { $swaps ->
        [0] Sin hacer ningún cambio, las cartas se ponen boca abajo.
       *[other] Las cartas se ponen boca abajo, cada una en su sitio.
    }
turn-over-unseen = El primer jugador se va, y el segundo se quita la venda.
turn-over-all-short = Ningún anillo tiene más de { $flips }, así que se puede encontrar cualquier carta que se pida.
turn-over-best-effort = Con tan pocos cambios, ahora se puede llegar a { $saved } de las cartas, lo máximo que logra esta estrategia; las otras { $lost } quedan fuera de alcance.
turn-over-some-long = Quedan { $lost } cartas en anillos de más de { $flips }, donde una búsqueda se queda sin volteos.
target = El objetivo es { $card }.
target-plain = El segundo jugador tiene { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    } para encontrarlo.
target-hunter = Tienes { $flips ->
        [one] un volteo
       *[other] { $flips } volteos
    } para encontrarlo: elige qué carta voltear.
target-plan = Esté donde esté, apunta a la posición { $position }. Así que empieza ahí y sigue las flechas: tienen que llegar a él.

## Narration: the flips

flip-plain = Volteo { $count }: en la posición { $position } está la carta { $card }.
flip-start = Empieza en la posición { $position }, que corresponde al objetivo. Ahí está la carta { $card }.
flip-follow = La carta de la posición { $from } apuntaba a la { $position }, donde está la carta { $card }.
flip-next = Así que ahora toca la posición { $next }.
flip-miss = { $left ->
        [0] No es el objetivo, y era el último volteo.
        [one] No es el objetivo; queda un volteo.
       *[other] No es el objetivo; quedan { $left } volteos.
    }
flip-is-target = ¡Es el objetivo!
flip-closes-cycle = Es el objetivo: apunta al inicio y cierra el anillo.

## Narration: the verdict

verdict-won = La carta { $card } salió en el volteo { $used }, de un máximo de { $flips }.
verdict-out-of-flips = { $flips ->
        [one] Se usó el único volteo
        [2] Se usaron los dos volteos
       *[other] Se usaron los { $flips } volteos
    }, y la carta { $card } estaba en la posición { $position }.
verdict-stopped = La búsqueda se abandonó con { $left ->
        [one] un volteo
       *[other] { $left } volteos
    } sin usar, y la carta { $card } estaba en la posición { $position }.
verdict-program-ended = Aquí acaban las jugadas del programa: terminó, falló o llegó a un límite. La carta { $card } estaba en la posición { $position }.
verdict-foul = Se incumplió una regla: { $cause }.
why-no-luck = No fue suerte: funciona con cualquier carta y cualquier mezcla.
why-solver-needs = La máquina necesita { $length ->
        [one] un volteo
       *[other] { $length } volteos
    } para esta carta, y no adivina.
why-guessing-fails = Adivinar solo funciona { $flips } de cada { $cards } veces. La máquina encuentra esta carta en { $length ->
        [one] un volteo
       *[other] { $length } volteos
    }.
why-swaps-fell-short = Para que la máquina encuentre todas las cartas, esta baraja necesita { $need ->
        [one] un cambio bien elegido
       *[other] { $need } cambios bien elegidos
    }.
why-walked-round = Su anillo tiene { $length ->
        [one] una carta
       *[other] { $length } cartas
    }, y recorrer un anillo lleva un volteo por carta.
why-lucky = Seguir las flechas desde la posición { $start } lleva { $length ->
        [one] un volteo
       *[other] { $length } volteos
    }.
why-strayed = Siguiendo las flechas desde la posición { $start } habría aparecido en { $length ->
        [one] un volteo
       *[other] { $length } volteos
    }.
why-too-long = Su anillo tiene { $length } cartas y el objetivo sale al final, así que las flechas no pueden alcanzarlo en { $flips }.

## Causes: they stand alone, or after a colon

foul-swap-limit = intercambiar las posiciones { $a } y { $b } fue un cambio de más
foul-flip-limit = voltear la posición { $position } fue un volteo de más
foul-invalid-swap = el cambio de { $a } y { $b } se sale de la fila
foul-invalid-flip = no hay ninguna posición { $position } que voltear
foul-late-swap = las posiciones { $a } y { $b } se intercambiaron con las cartas ya boca abajo
foul-early-flip = la posición { $position } se volteó antes de poner las cartas boca abajo
foul-second-turn-over = las cartas se pusieron boca abajo por segunda vez
foul-early-stop = la búsqueda se abandonó antes de poner las cartas boca abajo
deck-size = { $cards ->
        [0] hacen falta al menos 2 cartas, no 0
        [1] hacen falta al menos 2 cartas, no 1
       *[other] se admiten hasta { $most } cartas, no { $cards }
    }
deck-out-of-range = el valor { $value } de la posición { $position } está fuera de rango, pues { $cards } cartas van de { $lowest } a { $highest }; falta { $missing }
deck-repeated = la carta { $card } aparece en las posiciones { $a } y { $b }; falta { $missing }
deck-not-a-number = «{ $word }» no es un número

## Damaged links

link-not-opened = No se abrió.
link-too-long = El enlace supera el límite de 1 MiB.
link-cut-short = El enlace parece cortado, así que podría abrir otra partida. Pide el enlace completo.
link-too-many-items = En el enlace, «{ $key }» tiene { $count } elementos, y el límite es { $most }.
link-unknown-page = El enlace pide una página llamada «{ $page }», que no existe.
link-not-in-range = En el enlace, «{ $key }» debe ser un número entero de { $least } a { $most }, no «{ $value }».
link-not-a-choice = En el enlace, «{ $key }» debe ser una de las opciones { $choices }, no «{ $value }».
link-repeated = El enlace da a «{ $key }» dos valores distintos.
link-contradiction = En el enlace, «{ $one }» y «{ $other }» se contradicen.
link-lacks = El enlace tiene «{ $key }», que necesita también «{ $needed }».
link-not-a-date = En el enlace, «date» es «{ $word }», y tiene que ser una fecha real escrita como 2026-12-26.
link-not-a-face = En el enlace, «pack» contiene «{ $word }», pero sus cartas se escriben como AS o 10H.
link-deck = En el enlace, «deck» está dañado: { $cause }.
link-not-a-move = En el enlace, «moves» contiene «{ $word }», pero las jugadas se escriben como s3-17, done, f5 o stop.
link-not-a-reply = En el enlace, «replies» contiene «{ $word }», pero las respuestas se escriben como go, a1, f5, n5 o s3-7.
link-not-playable = En el enlace, el elemento { $count } de «moves» es «{ $word }», que está cortado o no se puede jugar en ese momento.

## Reading a deck

read-task = Se leyó una entrada del evaluador: S = { $swaps }, T = { $flips }, 52 cartas y un objetivo.
read-from-zero = Se leyeron { $cards } cartas numeradas desde 0.{ $first ->
        [0] { "" }
       *[other] { " " }Se muestran desde 1, así que a cada valor se le suma uno.
    }
read-from-one = Se leyeron { $cards } cartas numeradas desde 1.{ $first ->
        [0] { " " }El juego cuenta desde 0, así que a cada valor se le resta uno.
       *[other] { "" }
    }
read-full-pack = Se leyó una baraja completa de 52 naipes.
read-part-of-pack = Se leyeron { $cards } naipes y se numeraron por orden, de { $lowest } ({ $first }) a { $highest } ({ $last }). El as es la carta más baja, y los palos van así: tréboles, diamantes, corazones, picas.
read-missing = Para una baraja completa { $count ->
        [one] falta
       *[other] faltan
    } { $names }.
read-cycles = Los paréntesis se leyeron como ciclos (anillos): en cada posición está la carta escrita a continuación.
read-bracketed-row = Los paréntesis se leyeron como una fila de izquierda a derecha, y no como ciclos (anillos).
read-pairs = El número junto a cada carta se tomó como su posición.
read-two-lines = La línea superior se tomó como las posiciones, y la inferior, como las cartas.
read-column = Se leyó según los encabezados: las cartas son «{ $cards }», en el orden dado.
read-columns = Se leyó según los encabezados: las cartas son «{ $cards }», y sus posiciones, «{ $positions }».
read-note = Se omitieron notas como «{ $note }».
read-title = Se omitió el título «{ $title }».
input-on-line = Línea { $line }: { $cause }.
input-too-large = La entrada supera el límite de 1 MiB.
input-not-text = Esto no es texto UTF-8. Guárdalo como UTF-8: desde una hoja de cálculo o un procesador de textos, como CSV o texto sin formato.
input-empty = No hay cartas en la entrada.
input-only-title = no hay cartas, solo el título «{ $word }»; escribe las cartas como números o con nombres como AS o 10h, separadas por espacios o comas
input-not-a-deck = Esto no es una baraja: { $cause }.
input-unclear-columns = no está claro si las cartas están en la columna «{ $word }» o en otra; titula las columnas «position» y «card», en inglés, o pon solo las cartas
input-not-a-card = «{ $word }» no es un número entero ni un naipe con su palo, como AS, 10h o Q♥
input-not-a-card-at = «{ $word }», en la posición { $position }, no es un número entero ni un naipe con su palo, como AS, 10h o Q♥
input-number-among-names = «{ $word }», en la posición { $position }, no tiene palo, pero las demás cartas son nombres como 9H
input-name-among-numbers = «{ $word }», en la posición { $position }, es el nombre de un naipe, pero las demás cartas son números
input-only-positions = «{ $word }» indica que solo son posiciones; añade una columna con la carta de cada una, o titúlalas «card» si son las cartas
input-empty-cell = la celda «{ $heading }» junto a «{ $word }» está vacía; rellénala, o pon solo las cartas
input-no-heading = «{ $word }» está en una columna sin encabezado
input-ellipsis = los puntos suspensivos sustituyen a cartas omitidas; imprime la lista entera y cópiala
input-card-or-title = «{ $text }» podría ser un título o una carta; bórralo, o escribe solo la carta, como 7, AS o 10h
input-wrong-count = la entrada anuncia aquí { $stated } cartas, pero tiene { $found }
input-bad-position = las posiciones deben ir de { $least } a { $most }, una vez cada una, y «{ $word }» no encaja
input-stray-link = la flecha, los dos puntos o el signo igual antes de «{ $word }» no unen una posición con su carta; escribe las cartas de izquierda a derecha, o usa la notación de ciclos, como (0 2)(1)
input-outside-brackets = «{ $word }» está fuera de los paréntesis; pon todas las cartas entre paréntesis, o ninguna
input-unclosed-bracket = el paréntesis antes de «{ $word }» no se cierra; ciérralo o quítalo
input-colour-codes = el texto tiene códigos de color de un terminal; imprime la baraja sin colores
input-cycles-lack = es notación de ciclos, pero falta { $card }, así que no está claro cuántas cartas hay; escribe aparte cada carta que se queda en su sitio, como en ({ $card })
input-cycles-share = parece notación de ciclos, pero { $card } aparece dos veces; cada carta pertenece a un solo ciclo
input-repeated-name = la carta «{ $card }» aparece en las posiciones { $a } y { $b }
input-lone-count = el { $count } suelto podría ser una carta o el número de cartas que siguen; bórralo, o ponlo en la misma línea que las demás
input-task-length = una entrada del evaluador tiene 53 números tras S y T: los 52 valores y el objetivo. Esta tiene { $items }{ $items ->
        [52] , así que parece que falta el objetivo
       *[other] { "" }
    }
input-task-lacks-card = una entrada del evaluador tiene 53 números tras S y T: los 52 valores y el objetivo. Esta tiene { $items }, y falta la carta { $card }
input-task-swaps = en una entrada del evaluador, S debe estar entre { $least } y { $most }, y no ser { $value }
input-task-flips = en una entrada del evaluador, T debe estar entre { $least } y { $most }, y no ser { $value }
input-task-target = el objetivo debe estar entre { $least } y { $most }, y no ser { $value }

## Chances

percent = { $number }{ "\u00A0" }%
count = { $number }
count-grouped = { $thousands }{ "\u00A0" }{ $rest }
decimal = { $whole },{ $fraction }
interval = { $low } a { $high }
chance-always = siempre
chance-never = nunca
power-of-ten = { $digits }{ "\u00A0" }×{ "\u00A0" }10{ $power }
chance-vanishing = < 1e-300
headline-always = Siempre gana
headline-all = Todas
headline-none = Ninguna
figure-always = En toda baraja se puede encontrar cualquier objetivo, porque ({ $swaps } + 1) × { $flips } = { $reach }, que es mayor o igual que { $cards }.
figure-chance = La probabilidad de que en una baraja mezclada se puedan encontrar todos los objetivos es de { $chance }. La estrategia de la máquina no puede garantizarlo, porque ({ $swaps } + 1) × { $flips } = { $reach }, que es menor que { $cards }.
method-cycle = Seguir las flechas, con cambios
method-no-swaps = Seguir las flechas, sin cambios
method-random = Voltear al azar
method-sort = { $swaps ->
        [0] Voltear hasta { $flips }, en orden
        [one] Ordenar la primera carta y buscar en el resto
       *[other] Ordenar las primeras { $swaps } cartas y buscar en el resto
    }
