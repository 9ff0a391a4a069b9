### Digit Duel in Spanish. It was written by a language model, and no native speaker has checked it.
###
### The game's terms:
###
###   match   partida    digit      cifra         room      sala              card       tarjeta (a pupil's)
###   game    juego      skip       pasar, paso   host      quien organiza    rating     puntuación
###   round   ronda      Skip card  carta Paso    class     clase             rank       puesto
###   turn    turno      move       jugada        pupil     estudiante        standings  posiciones
###   hand    mano       expression operación     lesson    lección           review     repaso
###   target  meta       penalty    cifras extra  homework  tarea             seat       lugar
###
### The reader is "tú", and the words suit both Spain and Latin America. Nobody's gender is known.

## The language itself

language-name = Español
language-direction = ltr
sign-times = ×
sign-divide = ÷
two-sentences = { $first } { $second }
two-labels = { $first } · { $second }
full-stop = { $text }.

## Starting, and what every screen has

start-overdue = Esto tarda mucho. Revisa tu conexión y recarga la página.
start-failed = Digit Duel no se pudo cargar
start-failed-detail = Uno de sus archivos no se cargó. Revisa tu conexión.
start-too-old = Este navegador es muy antiguo
start-too-old-detail = Digit Duel necesita Chrome 120, Firefox 133, Safari 17.4 o una versión más nueva. A este navegador le faltan estas funciones:
nav-label = Principal
nav-matches = Partidas
nav-deck = Baraja
nav-rules = Reglas
nav-profile = Perfil
leaderboard = Ranking
notices-label = Avisos
language = Idioma
language-failed = No se pudo cargar ese idioma. Revisa tu conexión.
footer-api = Crea tu propio cliente con la API
footer-privacy = Privacidad
loading = Cargando…
nothing-here = Aquí no hay nada
dead-link = Este enlace no lleva a ningún sitio. Puede que esté incompleto.
not-available = No está disponible aquí
went-wrong = Algo salió mal
back-to-start = Volver al inicio
try-again = Reintentar
window-title = { $title } · Digit Duel
window-title-plain = Digit Duel
dismiss = Cerrar
keep-playing = Seguir jugando
link-copied = Enlace copiado
copy-this-link = Copia este enlace:
cancel = Cancelar
your-name = Tu nombre
default-name = Alguien
file-too-large = Ese archivo es muy grande: el máximo es 64 kB.
file-empty = Ese archivo está vacío.

## The rules

rules-title = Cómo se juega
rules-target = <b>Llega a la meta</b> con las cifras de tu mano, usando + − { sign-times } { sign-divide } y paréntesis. Puedes usar una sola cifra, pero un 1 y un 2 nunca forman 12.
rules-right-or-wrong = <b>Si aciertas</b>, esas cifras salen de tu mano. Si fallas, pasas o se te acaba el tiempo, recibes dos cifras extra.
rules-game = <b>Vacía tu mano</b> para ganar el juego. El resto recibe una carta Paso, que sirve para pasar gratis una vez en el siguiente juego.
rules-match = <b>Gana tres juegos</b> y la partida es tuya.
rules-kinds = En una <b>carrera</b>, todo el mundo tiene las mismas cifras y juega a la vez. En la partida <b>clásica</b>, se juega por turnos y cada cual tiene sus cifras; contra un bot, la última ronda se juega completa, así que la victoria en un juego se puede compartir. Las opciones de la partida pueden cambiar los números de arriba.
rules-close = Entendido

## What happens in a match

former-player = Alguien que jugó
bot-easy = Bot fácil
bot-medium = Bot medio
bot-hard = Bot difícil
bot-numbered = { $bot } { $number }
move-skipped = Paso.
move-timed-out = Se acabó el tiempo.
move-cleared = Mano vacía.
move-left =
    { $count ->
        [one] Queda { $count } cifra.
       *[other] Quedan { $count } cifras.
    }
move-card-used = Gratis, con la carta Paso.
move-no-penalty = Sin cifras extra.
move-drew =
    { $count ->
        [one] Cifra extra: un { $digits }.
       *[other] Cifras extra: { $digits }.
    }
move-drew-hidden =
    { $count ->
        [one] { $count } cifra extra.
       *[other] { $count } cifras extra.
    }
game-won-you = Ganas el juego { $game }
game-won =
    { $count ->
        [one] { $names } gana el juego { $game }
       *[other] { $names } ganan el juego { $game }
    }
game-won-many =
    { $count ->
        [one] { $count } participante gana el juego { $game }
       *[other] { $count } participantes ganan el juego { $game }
    }
match-won-you = Ganas la partida
match-won =
    { $count ->
        [one] { $names } gana la partida
       *[other] { $names } ganan la partida
    }
match-won-many =
    { $count ->
        [one] { $count } participante gana la partida
       *[other] { $count } participantes ganan la partida
    }
host-removed-you = Quien organiza te sacó.
operator-removed-you = La administración del servidor te sacó.
host-removed = Quien organiza sacó a { $names }.
operator-removed = La administración del servidor sacó a { $names }.
timed-out-twice-you = Se te acabó el tiempo dos turnos seguidos.
timed-out-thrice-you = Se te acabó el tiempo tres turnos seguidos.
timed-out-twice =
    { $count ->
        [one] A { $names } se le acabó el tiempo dos turnos seguidos.
       *[other] A { $names } se les acabó el tiempo dos turnos seguidos.
    }
timed-out-thrice =
    { $count ->
        [one] A { $names } se le acabó el tiempo tres turnos seguidos.
       *[other] A { $names } se les acabó el tiempo tres turnos seguidos.
    }
resigned-you = Abandonaste.
resigned =
    { $count ->
        [one] { $names } abandonó.
       *[other] { $names } abandonaron.
    }
daily-complete = Reto superado
daily-over = Se acabó el intento
practice-over = Fin de la práctica
match-cancelled = La partida se canceló
match-given-up = La partida se abandonó
match-expired = La partida caducó
get-ready = Prepárate
race-on = Carrera en marcha
waiting-for = Esperando a { $name }
waiting-for-players =
    { $count ->
        [one] Esperando a { $count } participante
       *[other] Esperando a { $count } participantes
    }
your-turn = Te toca
their-turn = Le toca a { $name }
last-round-you = Última ronda: ya no te quedan cifras.
last-round =
    { $count ->
        [one] Última ronda: { $names } ya no tiene cifras.
       *[other] Última ronda: { $names } ya no tienen cifras.
    }
last-turn =
    { $count ->
        [one] Último turno: { $names } ya no tiene cifras. Vacía tu mano para ganar tú también.
       *[other] Último turno: { $names } ya no tienen cifras. Vacía tu mano para ganar tú también.
    }
event-joined = { $name } entró.
event-left = { $name } se fue.
event-removed = Quien organiza sacó a { $name }.
event-round = Juego { $game }, ronda { $round }: la meta es { $target }.
event-move = { $name }: { $move }
event-move-you = Tú: { $move }
event-clock-restarted = El servidor se detuvo, así que el reloj empieza de nuevo.
event-rematch = Se propuso una revancha.

## A match's options, in a few words each

race = Carrera
chip-wins =
    { $count ->
        [one] Se gana con { $count } juego
       *[other] Se gana con { $count } juegos
    }
chip-digits =
    { $count ->
        [one] { $count } cifra por mano
       *[other] { $count } cifras por mano
    }
chip-targets = Metas del { $min } al { $max }
chip-penalty =
    { $count ->
        [one] { $count } cifra extra por fallo
       *[other] { $count } cifras extra por fallo
    }
chip-round-time = { $time } por ronda
chip-turn-time = { $time } por turno
chip-pause = { $time } antes de repartir
chip-plus-minus = Solo sumas y restas
clearable-targets = Metas a medida de la mano
chip-no-value = Sin resultado al escribir
chip-finish-round = Rondas completas
chip-hidden = Manos ocultas
chosen-seed = Quien organiza eligió la semilla, así que puede conocer todas las manos y metas.
rated = Con puntuación
options = Opciones
seed-shown = Semilla para repetir este reparto: <code>{ $seed }</code>
caveat-bot-first = Si le toca empezar a un bot, puede ganar la partida antes de tu primer turno. Con una carrera o con rondas completas, nadie tiene ventaja.
caveat-penalty-first = Con tan pocas cifras no se llega a estas metas, así que cada juego empieza con cifras extra.
caveat-never-right = Sería imposible acertar: con tan pocas cifras no se llega a estas metas, y no hay cifras extra.
caveat-stuck =
    { $count ->
        [one] Sin cifras extra, una mano que no llegue a ninguna de estas metas se atasca durante { $count } ronda.
       *[other] Sin cifras extra, una mano que no llegue a ninguna de estas metas se atasca hasta { $count } rondas.
    }

## The table

no-digits-left = No quedan cifras
hand-label = Mano: { $digits }
hand-hidden =
    { $count ->
        [one] { $count } cifra oculta
       *[other] { $count } cifras ocultas
    }
target = Meta
clock-label = Tiempo que queda de este turno
countdown = El juego { $game } empieza en <b>{ $seconds }</b>
seconds-left =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
clock-hours = { $hours } h { $minutes } min
skip = Pasar
play-move = Jugar
sending = Enviando…
waiting = Espera…
skip-uses-card = Con tu carta Paso
skip-free = Sin cifras extra
skip-draws =
    { $count ->
        [one] { $count } cifra extra
       *[other] { $count } cifras extra
    }
move-being-sent = Tu jugada se está enviando.
turn-over = Ese turno ya terminó.
build-first = Primero escribe una operación, o pasa.
hint = Pista
hint-answer = Solución
hint-digits = Cifras
hint-skip = Pista: con esta mano no se llega a { $target }, así que pasa.
hint-whole-hand = Pista: usa todas tus cifras ({ $digits }).
hint-use = Pista: usa { $digits }.
hint-expression = Pista: { $equation }
expression = Operación
key-plus = Más
key-minus = Menos
key-times = Por
key-divide = Entre
key-open = Abrir paréntesis
key-close = Cerrar paréntesis
key-erase = Borrar
your-digits = Tus cifras
operators = Signos
digits-not-joined = Las cifras no se pueden juntar: toca antes un signo.
preview-empty = Toca las fichas o escribe
preview-uses =
    { $count ->
        [one] { $used } de { $count } cifra
       *[other] { $used } de { $count } cifras
    }
preview-so-far = = { $value } por ahora
preview-value = = { $value }
preview-on-target = = { $value }, justo la meta
your-move = Tu jugada
their-move = Jugada de { $name }
target-number = Meta { $target }
best-show = Ver la mejor jugada
best-none = Con esa mano no se podía llegar a { $target }.
best-played = Fue la mejor jugada: ninguna usa más cifras.
best-was =
    { $count ->
        [one] La mejor jugada, con { $count } cifra: { $play }
       *[other] La mejor jugada, con { $count } cifras: { $play }
    }
good-skip = Hiciste bien en pasar: con tus cifras nadie podía llegar a { $target }.
rival-made = Llegó a la meta.
rival-missed = No llegó a la meta.
players-label = Participantes, por orden de turno
game-number = Juego { $game }
round-number = Ronda { $round }
moves-label = Jugadas, de la última a la primera
moves = Jugadas
review-game = Repasar el juego { $game }
news-label = Novedades
goal = Llega a la meta con tus cifras. Úsalas todas para ganar el juego.
seat-resigned = Abandonó
seat-removed = Fuera
seat-timed-out = Sin tiempo
seat-moved = Ya jugó
seat-rating = <spoken>, puntuación </spoken>{ $rating }
you-mark = tú
seat-wins = Juegos ganados: { $wins } de { $count }
skip-card-title = Carta Paso: sirve para pasar gratis una vez
skip-card = <spoken>Carta </spoken>Paso
match = Partida
next-game = Siguiente juego
watching = Estás mirando.
game-begun = Empezó el juego { $game }.
waiting-title = Esperando participantes
make-from = Llega a { $target } con { $digits }.
warn-host-removed = Quien organiza te sacó de esta partida.
warn-operator-removed = La administración del servidor te sacó.
warn-expires = Si nadie juega a tiempo, la partida caduca.
warn-attempt = Si se te acaba el tiempo otra vez, termina tu intento.
warn-forfeit = Si se te acaba el tiempo otra vez, pierdes la partida.
late-game = Ese juego terminó antes de que llegara tu jugada.
late-turn = Ese turno terminó antes de que llegara tu jugada.
late-ended = La partida ya había terminado.
late-started = La partida ya había empezado.
late-cancel = La partida ya había empezado, así que no se canceló.
late-leave = La partida ya había empezado, así que sigues en ella.
unanswered-cancel = El servidor no respondió, y puede que la partida no se haya cancelado. Revisa tu conexión e inténtalo otra vez.
unanswered-start = El servidor no respondió, y puede que la partida no haya empezado. Revisa tu conexión e inténtalo otra vez.
paired-anyway = Ya tenías rival antes de salir, así que la partida está en marcha.
copy-watch-link = Copiar enlace para mirar
cancel-match = Cancelar la partida
end-practice = Terminar la práctica
end-practice-ask = ¿Terminar esta práctica?
end-practice-detail = Podrás repasar los juegos que ya terminaste.
end-practice-yes = Sí, terminar
give-up = Rendirme
give-up-ask = ¿Te rindes en esta partida?
give-up-detail = Las jugadas que hiciste cuentan, y puedes volver a empezar.
give-up-daily-ask = ¿Te rindes en el reto?
give-up-daily-detail = Hoy te quedas sin puesto, y no hay segundo intento.
give-up-yes = Sí, me rindo
resign = Abandonar
resign-ask = ¿Abandonar esta partida?
resign-as = Abandonar como { $name }
resign-as-ask = ¿Abandonar como { $name }?
resign-detail = No podrás volver a la mesa.
resign-detail-loss = Cuenta como derrota.
resign-yes = Sí, abandonar
remove-guest-waiting = Pierde su lugar y no podrá volver a esta mesa ni a su revancha.
remove-guest-playing = Queda fuera de la partida, como si abandonara, y no podrá volver a esta mesa ni a su revancha.
remove-late = La partida ya había empezado, así que { $name } sigue en ella.
remove-already = { $name } ya estaba fuera de la partida.
remove-ask = ¿Sacar a { $name }?
remove-yes = Sí, sacar
remove-no = Que se quede
remove-named = Sacar a { $name }
remove-beside = Sacar<spoken> a { $name }</spoken>
cancel-match-detail = También termina para { $names }, y no gana nadie.
cancel-match-ask = ¿Cancelar la partida?
cancel-match-yes = Sí, cancelarla
keep-it = Mejor no

## Results

after-rounds =
    { $count ->
        [one] Después de { $count } ronda
       *[other] Después de { $count } rondas
    }
review-this = Repasar este juego
daily-challenge = Reto diario
match-over = Fin de la partida
resigned-heading =
    { $count ->
        [one] { $names } abandonó
       *[other] { $names } abandonaron
    }
review = Repaso
replay = Repetición
standings = Posiciones
homework = Tarea
new-match = Nueva partida
home = Inicio
games-won = Juegos ganados
card-given-you = Recibes una carta Paso para el siguiente juego.
card-given =
    { $count ->
        [one] { $names } recibe una carta Paso para el siguiente juego.
       *[other] { $names } reciben sus cartas Paso para el siguiente juego.
    }
last-round-label = La última ronda
card-expired-you = La carta Paso que no usaste ya no vale.
card-expired =
    { $count ->
        [one] La carta Paso que no usó { $names } ya no vale.
       *[other] Las cartas Paso que no usaron { $names } ya no valen.
    }
why-fewest =
    { $count ->
        [one] Después de { $count } ronda, gana quien tiene menos cifras.
       *[other] Después de { $count } rondas, gana quien tiene menos cifras.
    }
why-shared-game = Vaciaron sus manos en la misma ronda.
why-operator-cancelled = La canceló la administración del servidor.
why-you-cancelled = La cancelaste tú.
why-host-cancelled = La canceló quien organiza.
why-only-bots = Solo quedaban bots, y estaban empatados en juegos ganados.
why-shared-match =
    { $count ->
        [one] Llegaron a { $count } victoria en el mismo juego.
       *[other] Llegaron a { $count } victorias en el mismo juego.
    }
why-never-started = Pasaron 24 horas sin que empezara.
why-digits-left =
    { $count ->
        [one] Después de { $count } ronda, aún quedaban cifras.
       *[other] Después de { $count } rondas, aún quedaban cifras.
    }
why-idle = Nadie jugó en 30 días.
why-no-turn = La partida terminó antes de tu primer turno, porque a quien ganó le tocó empezar. Con una carrera o con rondas completas, nadie tiene ventaja.
rematch = Revancha
practise-again = Practicar otra vez
rematch-offered-you = Propusiste una revancha.
rematch-offered =
    { $count ->
        [one] { $names } propuso una revancha.
       *[other] { $names } propusieron una revancha.
    }
rematch-withdrawn-you = Retiraste la propuesta.
rematch-withdrawn =
    { $count ->
        [one] { $names } retiró la propuesta.
       *[other] { $names } retiraron la propuesta.
    }
rematch-gone = La revancha ya no está disponible.
rematch-go = Ir a la revancha
rematch-missed = La revancha empezó sin ti.
rematch-watch = Mirar la revancha
rematch-back = Volver a la revancha
rematch-join = Entrar en la revancha
rematch-expired = La propuesta caducó.

## Reviews and replays

played-right-you = Jugaste { $expression }.
played-right = { $name } jugó { $expression }.
played-wrong-you = Jugaste { $expression }, que no da { $target }.
played-wrong = { $name } jugó { $expression }, que no da { $target }.
played-not-in-hand-you = Jugaste { $expression }, que no se podía hacer con esa mano.
played-not-in-hand = { $name } jugó { $expression }, que no se podía hacer con esa mano.
played-number-you = Usaste un número que no estaba en la mano.
played-number = { $name } usó un número que no estaba en la mano.
played-zero-you = Jugaste { $expression }, que divide entre cero.
played-zero = { $name } jugó { $expression }, que divide entre cero.
played-invalid-you = Jugaste algo que no era una operación válida.
played-invalid = { $name } jugó algo que no era una operación válida.
played-skip-you = Pasaste.
played-skip = { $name } pasó.
played-late-you = Se te acabó el tiempo.
played-late = A { $name } se le acabó el tiempo.
played-nothing-you = Aún no habías jugado cuando alguien ganó el juego.
played-nothing = { $name } aún no había jugado cuando alguien ganó el juego.
appraisal-emptied = Así se vació la mano.
appraisal-none = No se podía llegar a { $target }.
appraisal-best = Fue la mejor jugada.
appraisal-would-win = Con { $expression } se ganaba.
appraisal-would-use =
    { $count ->
        [one] Con { $expression } se usaba { $count } cifra.
       *[other] Con { $expression } se usaban { $count } cifras.
    }
elapsed-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
elapsed-minutes = { $minutes } min
elapsed-hours = { $hours } h
review-title = Repaso del juego { $game }
review-rounds =
    { $count ->
        [one] Duró { $count } ronda.
       *[other] Duró { $count } rondas.
    }
back-to-result = Volver al resultado
back-to-match = Volver a la partida
review-running = La partida sigue mientras lees esto.
review-unfinished = El juego { $game } de esta partida no se ha jugado hasta el final.
review-hidden = Las manos están ocultas hasta que termine la partida.
games = Juegos
copy-step-link = Copiar enlace a este momento
replay-new-target = Nueva meta
hand-before = Mano antes
hand-after = Mano después
replay-move-after = { $name }, tras { $time }
step = Momento
back = Anterior
next = Siguiente
step-of = Momento { $step } de { $total }

## Lobbies and codes

first-seat-warning = Quien empieza tiene ventaja, porque un juego se puede ganar con una sola jugada. Con una carrera o con rondas completas, eso no ocurre.
at-the-table = En la mesa
seats-still-free =
    { $count ->
        [one] Queda { $count } lugar libre
       *[other] Quedan { $count } lugares libres
    }
start-now = Empezar ya
leave-as = Salir como { $name }
leave = Salir
host-mark = Organiza
lobby-invite = Invita a quien quieras con este código o con el enlace.
lobby-ask-for-code = Estás mirando. Para jugar, pide el código a quien organiza.
lobby-rematch-asked = El resto ya tiene la invitación para jugar otra vez.
lobby-rematch = Esta es una revancha. Sus lugares son para quienes jugaron la partida anterior, que entran desde su resultado.
join-code-label = Código para entrar: { $code }
copy-invitation = Copiar enlace de invitación
lobby-removed = Quien organiza te sacó de esta mesa.
invitation-qr = Código QR del enlace para entrar
loopback-warning = Este enlace solo funciona en este equipo. Para invitar a otros dispositivos, inicia el servidor con <code>{ $flag }</code> y ábrelo con la dirección de red de este equipo.
code-or-link = Código o enlace
join = Entrar
join-with-code = Entrar con un código
unknown-card = Ninguna tarjeta tiene ese código. Revisa cada letra o pide a tu profe una tarjeta nueva.
unknown-room = No hay ninguna sala abierta con el código { $code }. Puede que esté mal escrito o que la sala haya terminado.
unknown-match = No hay ninguna partida esperando con el código { $code }. Puede que esté mal escrito o que ya no sirva.
check-code = Revisar el código
link-for-watching = Ese enlace es para mirar. Pide el código a quien organiza.
code-shape = Un código tiene seis letras y cifras; siete si es de una sala, o diez si es de una tarjeta.
name-taken-at-table = Ya hay alguien con el nombre { $name } en esta mesa.
cannot-join = No puedes entrar en esta partida
cannot-join-detail = Quien organiza te sacó de ella.
take-seat = Siéntate a jugar
seats-free =
    { $count ->
        [one] { $count } lugar libre.
       *[other] { $count } lugares libres.
    }
join-match = Entrar en la partida
seated = En la mesa: { $names }.
start-own = Crear mi partida
closed-started = Esta partida ya empezó
closed-too-late = Ya no puedes entrar, pero puedes mirar.
watch-match = Mirar la partida
see-result = Ver el resultado
closed-cancelled = Esta partida se canceló
closed-cancelled-detail = La canceló quien la organizaba.
closed-ended = Esta partida ya terminó
closed-expired = Caducó antes de que entrara suficiente gente.

## The home screen

home-title = Jugar
home-heading = Llega a la meta. <em>Vacía tu mano.</em>
home-pitch = Consigue el número con tus cifras. Las que usas se van, y gana quien vacía antes su mano.
home-example = 5 por 2 menos 1 da
home-bot = Juega contra un bot
home-easy = <spoken>Bot </spoken>Fácil<spoken>:</spoken>
home-easy-race = Lento
home-easy-classic = Hasta 2 cifras
home-medium = <spoken>Bot </spoken>Medio<spoken>:</spoken>
home-medium-race = Más rápido
home-medium-classic = Hasta 3 cifras
home-hard = <spoken>Bot </spoken>Difícil<spoken>:</spoken>
home-hard-race = Nunca falla
home-hard-classic = Mejor jugada
home-more-bots = Más bots y opciones
host-online = Partida en línea
home-online = Reta a quien quieras a una carrera, con un código o un enlace.
home-open-table = Abrir una mesa
one-screen = En una sola pantalla
home-one-screen = De dos a ocho personas se turnan en este dispositivo.
home-choose-players = Elegir quién juega
practice = Práctica
home-practice = Sin rival, sin reloj y con pistas cuando quieras.
home-play-alone = Jugar a solas
home-practice-options = Opciones<spoken> de práctica</spoken>
home-rooms = Una clase o un torneo
home-rooms-detail = Hasta 200 personas con un solo código, o una clase con tarjetas y tareas.
open-room = Abrir una sala
my-rooms = Mis salas
my-classes = Mis clases
play-now = Jugar ya
playing-as = Juegas como { $name }.
rename = Cambiar nombre
home-rated = Una carrera con puntuación y rival al azar.
home-one-deal = El mismo reparto para todo el mundo.
todays-challenge = Reto de hoy
home-rating = Tu puntuación: { $rating }
home-daily-done =
    { $count ->
        [one] Superado en { $count } turno: puesto { $rank } de { $total }.
       *[other] Superado en { $count } turnos: puesto { $rank } de { $total }.
    }
home-daily-see = Mira tu intento y el ranking.
home-daily-streak =
    { $count ->
        [one] Juega y llevarás { $count } día de racha.
       *[other] Juega y llevarás { $count } días seguidos.
    }

## Setting a match up

setup-bots = Jugar contra bots
deal = Repartir
setup-open-table = Abrir la mesa
seed = Semilla
seed-hint = Texto para repetir un reparto
players = Participantes
level = Nivel
player-number = Jugador { $number }
add-player = Añadir a alguien
open-seats = Lugares para más gente
no-seat = Organizar sin jugar
no-seat-hint = Abres la mesa y miras.
seats-wrong = Una mesa tiene de { $min } a { $max } lugares en total, y así tendría { $total }.
bots = Bots
bots-level = Nivel de los bots
easy = Fácil
medium = Medio
hard = Difícil
classic = Clásica
kind-of-match = Tipo de partida
race-about = Todo el mundo tiene las mismas cifras y juega a la vez. Gana el juego quien las usa todas primero.
classic-about = Cada cual tiene sus cifras, y se juega por turnos.
turn-time = Tiempo por turno
round-time = Tiempo por ronda
no-clock = Sin reloj
pause-time = Pausa antes de repartir
no-pause = Sin pausa
clearable-targets-hint = La meta se elige para que se pueda vaciar una mano.
hide-hands = Ocultar las manos
hide-hands-hint = El resto solo ve cuántas cifras tienes.
finish-round = Rondas completas
finish-round-hint = Todo el mundo tiene su turno con la última meta, así que la victoria se puede compartir.
digits-dealt = Cifras por mano
wins-needed = Juegos para ganar
target-min = Meta más baja
target-max = Meta más alta
penalty-digits = Cifras extra por fallo
operators-plus-minus = Solo + −
show-value = Ver el resultado al escribir
show-value-hint = Si no se ve, cada cual hace sus cálculos.
targets-reversed = La meta más baja no puede ser mayor que la más alta.
unplayable = Sería imposible acertar. Reparte más cifras, baja las metas o pon cifras extra por fallo.
level-first = Para empezar
level-first-hint = Dos cifras, con + y −, sin cifras extra
level-plus-minus = Sumas y restas
level-plus-minus-hint = Tres cifras, con + y −
level-standard = Normal
level-standard-hint = Cuatro cifras, con + − { sign-times } { sign-divide }
level-large = Metas grandes
level-large-hint = + − { sign-times } { sign-divide }, con metas del 10 al 36

## The list of matches, and notices

my-matches = Mis partidas
older-matches = Ver partidas anteriores
no-matches = Aquí verás las partidas que juegues en este navegador.
play-first = Jugar la primera
list-cancel = Cancelar<spoken> { $title }</spoken>
list-delete = Borrar<spoken> { $title }</spoken>
list-cancel-ask = ¿Cancelar esta partida?
list-cancel-detail = Termina para todo el mundo, y no gana nadie.
list-delete-ask = ¿Borrar esta partida?
list-delete-detail = También se borran su resultado y su repetición, para todo el mundo.
delete-yes = Sí, borrar
list-changed = Esa partida acaba de empezar o de terminar, así que se queda como está.
room = Sala
versus = { $first } contra { $second }
empty-table = Una mesa vacía
badge =
    { $count ->
        [one] <spoken>: </spoken>{ $count }<spoken> te espera</spoken>
       *[other] <spoken>: </spoken>{ $count }<spoken> te esperan</spoken>
    }
ongoing = En marcha
ended-withdrawn = Este dispositivo se desconectó: su clave ya no vale o su cuenta se borró.
ended-pupil = Se cerró tu sesión. Escribe el código de tu tarjeta para seguir.
ended-left = Cerraste tu sesión.
ended-erased = Tu cuenta se borró.
sign-in-again = Volver a entrar
unsaved = Este navegador no deja guardar datos: si recargas o cierras la pestaña, pierdes tus partidas y tus salas.
call-go = Ir a la partida
call-alone = Tu partida está en marcha.
call-started = Empezó tu partida con { $names }.
call-running = Tu partida con { $names } sigue en marcha.
reconnecting = Reconectando…
offline = No tienes conexión. Reconectando…

## Rated play and the daily challenge

search-paused = Búsqueda en pausa
search-title = Buscando rival
search-heading = Buscando rival…
search-terms = Quien gane primero tres juegos se lleva la partida.
search-pauses = La búsqueda se pausa mientras esta pestaña está oculta.
search-stop = Dejar de buscar
search-nobody = Aún no ha llegado nadie. Puedes seguir esperando o retar a un bot, sin puntuación.
search-bot = Retar a un bot
search-needs-name = Una carrera con puntuación y rival al azar. Solo necesitas un nombre.
name-first = Primero escribe un nombre. Otras personas lo verán.
streak =
    { $count ->
        [one] { $count } día de racha
       *[other] { $count } días seguidos
    }
until-ranked =
    { $count ->
        [one] Falta { $count } partida con puntuación para entrar en el ranking.
       *[other] Faltan { $count } partidas con puntuación para entrar en el ranking.
    }
rating-unchanged = No cambió ninguna puntuación.
play-again = Jugar otra vez
see-ranking = Ver el ranking
rank-pending = Calculando tu puesto…
rank-not-ready = Tu puesto aún no está calculado.
daily-score =
    { $count ->
        [one] { $count } turno en { $time }
       *[other] { $count } turnos en { $time }
    }
daily-rank = Puesto { $rank } de { $total }
daily-every-day = Cada día hay un reto nuevo.
rating-pending = Calculando tu puntuación…
see-rating = Ver mi puntuación
rating-number = Puntuación: { $rating }
share-title = Digit Duel, { $day }
share = Compartir resultado
copied = Copiado
share-copied = Tu resultado se copió.
share-label = Tu resultado
share-by-hand = Copia tu resultado
done = Hecho
daily-go-today = Ir al reto de hoy
daily-future = Ese día aún no ha empezado.
daily-no-day = Este enlace no indica ningún día.
daily-start = Empezar
daily-about = Vacía cinco manos usando pocos turnos: cuantos menos, mejor. Si hay empate, decide el tiempo. El reparto es igual para todo el mundo.
daily-terms = Un intento, dos minutos por turno y sin pistas.
rank = Puesto
rank-of = { $rank } de { $total }
turns = Turnos
time = Tiempo
your-moves = Tus jugadas
daily-running = Tu intento está en marcha, y el reloj corre.
carry-on = Seguir
daily-unranked = Tu intento terminó antes de tiempo, así que no tiene puesto.
daily-next-hours = El próximo llega en { $hours } y { $minutes }.
daily-next = El próximo llega en { $minutes }.
daily-nobody-yet = Nadie lo ha terminado todavía.
daily-nobody = Nadie lo terminó.
ranking = Ranking
finishers =
    { $count ->
        [one] { $count } persona lo terminó
       *[other] { $count } personas lo terminaron
    }
day-before = Día anterior
day-after = Día siguiente
player-heading = Nombre
chart-label = La puntuación pasó de { $start } a { $end }.
leaderboard-about = Quienes mejor juegan, con al menos cinco partidas con puntuación y una en los últimos 30 días.
leaderboard-empty = Aún no hay nadie en el ranking. El primer puesto está libre.
won-lost = Ganó–perdió
rating = Puntuación
leaderboard-own = Estás en el puesto { $rank }, con una puntuación de { $rating }.
leaderboard-rating = Tu puntuación es { $rating }.

## Profiles, devices and data

your-profile = Tu perfil
count-won = Victorias
count-drawn = Empates
count-lost = Derrotas
outcome-won = Victoria
outcome-drawn = Empate
outcome-lost = Derrota
provisional = Provisional. { $until }
profile-streak =
    { $count ->
        [one] Reto diario: { $count } día de racha
       *[other] Reto diario: { $count } días seguidos
    }
profile-hidden = La administración del servidor no muestra este perfil en los rankings.
profile-no-matches = Aún no hay partidas con puntuación.
profile-latest = Últimas partidas con puntuación
profile-renamed = Tu nombre se cambió.
name = Nombre
no-profile = No tienes perfil
no-profile-detail = Basta un nombre para tener puntuación y jugar el reto diario.
create-profile = Crear perfil
your-account = Tu cuenta
no-account = Si ya has jugado antes, trae aquí tu cuenta con una clave de otro dispositivo o con un archivo de recuperación.
enter-key = Usar una clave
devices = Dispositivos
your-data = Tus datos
your-data-detail = La descarga incluye todo lo que este servidor guarda sobre ti, con cada jugada.
download-all = Descargar todo
delete-profile = Borrar mi perfil
delete-profile-ask = ¿Borrar tu perfil?
delete-profile-detail = Tu nombre, tu puntuación y tus puestos en los retos se borran para siempre, en todos los dispositivos. Si estás jugando un reto o una partida con puntuación, la abandonas. Se conservan tus salas y tus partidas con amistades y bots.
erase-all = Borrar todo
erase-all-ask = ¿Borrar todo?
erase-all-detail = Se desconectan todos los dispositivos y se borran para siempre tu perfil, tus salas y las partidas que jugaste a solas o con bots. Las demás personas conservan sus partidas contigo, pero sin tu nombre.
erase-all-yes = Sí, borrar todo
erase-classes-first = Primero borra tus clases, en «{ my-classes }». Así se borran también sus estudiantes.
identity-damaged = La identidad guardada en este navegador estaba dañada y se reinició. Se perdió el acceso a sus partidas anteriores.
devices-about = No hay contraseña. Cada dispositivo tiene una clave; si las pierdes, puedes volver a entrar con un archivo de recuperación.
add-device = Añadir un dispositivo
save-recovery = Guardar archivo de recuperación
this-device = Este dispositivo
device-added = Añadido el { $time }
device-until = Hasta el { $time }
unnamed-device = Dispositivo sin nombre
first-device = Primer dispositivo
recovery-file = Archivo de recuperación
recovered-device = Dispositivo recuperado
sign-out = Desconectar<spoken> { $name }</spoken>
sign-out-ask = ¿Desconectar «{ $name }»?
sign-out-file = Ese archivo dejará de funcionar. Puedes guardar otro.
sign-out-key = Su clave deja de funcionar al instante, en todos los dispositivos que la tengan.
sign-out-yes = Sí, desconectar
not-now = Ahora no
signed-out = Se desconectó.
sign-out-this-ask = ¿Desconectar este dispositivo?
sign-out-last = Esta es tu única clave. Sin ella, nadie podrá volver a usar ni borrar tu cuenta. Guarda antes un archivo de recuperación.
sign-out-this = Para volver necesitas otro dispositivo conectado a tu cuenta o un archivo de recuperación. Si no tienes ninguno, pierdes la cuenta.
sign-out-others = Desconectar los demás
sign-out-others-ask = ¿Desconectar todos los demás?
sign-out-others-detail = Solo este dispositivo seguirá conectado.
sign-out-others-files = Solo este dispositivo seguirá conectado. Tus archivos de recuperación también dejarán de funcionar, así que guarda después uno nuevo.
add-device-warning = Quien vea o fotografíe su clave podrá jugar con tu nombre y borrar tu cuenta, hasta que desconectes ese dispositivo. Asegúrate de que nadie mira y de que no estás compartiendo la pantalla.
device-name = Nombre del dispositivo
device-default = Teléfono
show-key = Mostrar su clave
key-title = Su clave: guárdala en secreto
key-qr = La clave como código QR
key-how = Escanéala con el otro dispositivo y copia el texto. Luego pégalo allí, en «{ nav-profile }».
copy = Copiar
key-copied = La clave se copió.
key-selected = Seleccionada: cópiala
key-hide = Ocultarla
enter-key-detail = En tu otro dispositivo, abre «{ nav-profile }» y elige «{ add-device }».
key = Clave
open-recovery = Abrir archivo de recuperación
use-key = Usar esta clave
key-malformed = Eso no es una clave ni un archivo de recuperación. Una clave tiene 46 caracteres y empieza por dd_. El archivo de recuperación se guarda como digit-duel-recovery.txt.
key-same = Este navegador ya usa esa clave.
key-ended = Esa clave se desconectó, o su cuenta se borró.
key-unknown = Nadie ha jugado aquí con esa clave. Revisa si hay alguna letra mal escrita.
switch-ask-name = ¿Jugar aquí como { $name }?
switch-ask = ¿Usar esa clave aquí?
switch-detail = Este navegador perderá las partidas que tiene ahora. Solo se pueden recuperar con otro dispositivo o con un archivo de recuperación.
switch-detail-profile = Este navegador perderá el perfil de { $name } y sus partidas. Solo se pueden recuperar con otro dispositivo o con un archivo de recuperación.
switch-yes = Sí, cambiar
at-stake-rooms = Si se borran los datos de este navegador, pierdes tus salas.
at-stake-classes = Si se borran los datos de este navegador, pierdes tus clases.
at-stake-rating = Si se borran los datos de este navegador, pierdes tu puntuación.
recovery-title = Archivo de recuperación de Digit Duel
recovery-private = No compartas este archivo. Quien lo tenga puede jugar con tu nombre y borrar tu cuenta.
recovery-how = Para usarlo, abre { $address } y elige «{ enter-key }».
recovery-saved = El archivo de recuperación se guardó.

## The operator's screen

operator = Administración
operator-about = El token es el valor de { $setting } en el servidor. Esta página no lo guarda.
operator-token = Token de administración
operator-token-malformed = Un token tiene 46 caracteres y empieza por dd_.
operator-token-wrong = Ese no es el token de administración de este servidor.
operator-name = Principio de un nombre
operator-find = Buscar cuentas
operator-first =
    { $count ->
        [one] Solo se muestra { $count }.
       *[other] Estas son las { $count } primeras.
    }
operator-found =
    { $count ->
        [one] { $count } cuenta encontrada.
       *[other] { $count } cuentas encontradas.
    }
operator-hidden = No aparece en los rankings
rename-beside = Cambiar nombre<spoken> de { $name }</spoken>
operator-show = Mostrar<spoken> a { $name }</spoken>
operator-hide = Ocultar<spoken> a { $name }</spoken>
operator-export = Exportar<spoken> los datos de { $name }</spoken>
operator-erase = Borrar<spoken> la cuenta de { $name }</spoken>
operator-changed = La cuenta se modificó.
new-name = Nuevo nombre
rename-title = Cambiar el nombre de { $name }
operator-rename-detail = No podrá volver al nombre anterior.
operator-erase-ask = ¿Borrar la cuenta de { $name }?
operator-erase-detail = Se borran para siempre su perfil, sus salas y su nombre en todas las partidas.
operator-erase-yes = Sí, borrar
operator-erasing = La cuenta se desconectó y se está borrando.

## Rooms: opening one, joining it, and a member's screens

room-about = Todo el mundo entra con el mismo código y tiene rival en cuanto alguien queda libre.
room-open-it = Abrir la sala
room-default-name = Clase
open-lesson = Abrir una lección
lesson-about = Cada estudiante entra con su tarjeta y tiene rival en cuanto alguien queda libre.
lesson-open-it = Abrir la lección
lesson = Lección
set-homework = Asignar tarea
homework-about = Cada estudiante juega a solas, las veces que quiera y en cualquier dispositivo.
homework-set-it = Asignar la tarea
more-options = Más opciones
room-name = Nombre de la sala
room-minutes = Tiempo para jugar
room-unlimited = Hasta que yo la termine
last-day = Último día
day-over = Ese día ya pasó.
my-lessons = Mis lecciones y tareas
no-rooms = Aquí verás las salas que abras o en las que entres.
older-rooms = Ver salas anteriores
members =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
ordinal = { $nth }
homework-until = Tarea, hasta el { $day }
room-status-finished = Terminada
room-status-waiting = Sin empezar
room-status-active = En marcha
room-status-locked = Bloqueada
record-with-draws =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
solo-won =
    { $count ->
        [one] Has ganado { $count } partida.
       *[other] Has ganado { $count } partidas.
    }
solo-none = Aún no has ganado ninguna partida.
place-none-final = Esta vez no sumaste puntos.
place-none = Aún no tienes puntos. Una victoria da 2.
place =
    { $count ->
        [one] Vas en el puesto { $ordinal } de { $total }, con { $count } punto.
       *[other] Vas en el puesto { $ordinal } de { $total }, con { $count } puntos.
    }
place-joint =
    { $count ->
        [one] Compartes el puesto { $ordinal } de { $total }, con { $count } punto.
       *[other] Compartes el puesto { $ordinal } de { $total }, con { $count } puntos.
    }
place-final =
    { $count ->
        [one] Quedaste en el puesto { $ordinal } de { $total }, con { $count } punto.
       *[other] Quedaste en el puesto { $ordinal } de { $total }, con { $count } puntos.
    }
place-final-joint =
    { $count ->
        [one] Empataste en el puesto { $ordinal } de { $total }, con { $count } punto.
       *[other] Empataste en el puesto { $ordinal } de { $total }, con { $count } puntos.
    }
last-matches =
    { $count ->
        [one] Aún se está jugando { $count } partida, que también cuenta.
       *[other] Aún se están jugando { $count } partidas, que también cuentan.
    }
room-gone = Esta sala ya no existe
room-gone-detail = Se borró, junto con sus partidas y sus posiciones.
no-room = Aquí no hay ninguna sala
no-room-detail = Revisa la dirección. La sala de una clase solo la ven su profe y sus estudiantes, tras entrar con su tarjeta.
room-barred = No puedes entrar en esta sala
room-barred-removed = Quien organiza te sacó de ella.
room-barred-class = Es solo para estudiantes de una clase, que entran con el código de su tarjeta.
name-taken-in-room = Ya hay alguien con el nombre { $name } en esta sala.
name-taken-advice = Añade una inicial o usa otro nombre.
room-closed-advice = Pide a quien organiza que te deje entrar e inténtalo otra vez.
join-named-room = Entrar en { $room }
join-room = Entrar en la sala
join-as-host = Tú la organizas, y también puedes jugar.
join-name-seen = Toda la sala verá tu nombre.
renamed = Quien organiza cambió tu nombre a { $name }.
ok = De acuerdo
time-left = Quedan <b>{ $time }</b>
room-clock = Sala: { $time }
last-match = Última partida
match-still-counts = Esta partida todavía cuenta.
removed-from-room = Quien organiza te sacó de la sala.
left-room = Saliste de la sala.
go-to-match = Ir a mi partida
homework-over = Esta tarea ya terminó.
room-over = La sala ya terminó.
see-podium = Ver el podio
see-standings = Ver las posiciones
adding-points = Sumando los puntos…
next-match = Siguiente partida
joined =
    { $count ->
        [one] Ya entró { $count } persona
       *[other] Ya entraron { $count } personas
    }
show-first =
    { $count ->
        [one] Ver solo { $count } puesto
       *[other] Ver solo los { $count } primeros puestos
    }
show-all =
    { $count ->
        [one] Ver { $count } nombre
       *[other] Ver los { $count } nombres
    }
hosts-view = Panel de control
your-turns = Tus turnos
leave-room = Salir de la sala
leave-room-ask = ¿Salir de la sala?
leave-room-detail = Pierdes tus puntos y, si estás jugando, también la partida.
leave-room-locked = La sala está bloqueada, así que no podrás volver a entrar.
leave-room-open = Puedes volver a entrar con el código.
leave-yes = Sí, salir
leave-no = Me quedo
removed-title = Te sacaron de la sala
removed-may-return = Si te dan permiso, podrás volver a entrar.
match-on-title = Tu partida está en marcha
match-on-clock = El reloj corre.
match-on-carry-on = Sigue donde te quedaste.
homework-over-title = Esta tarea ya terminó
room-over-title = La sala ya terminó
watching-title = Estás mirando
watching-class = Cada estudiante entra desde su pantalla de inicio.
watching-room = Para jugar, pide el código a quien organiza.
hosting-title = Tú organizas
hosting-play = También puedes jugar.
join-as-player = Entrar a jugar
take-break = Descansar
ready-title = ¿Jugamos?
not-started = Quien organiza aún no ha empezado las partidas.
ready-button = ¡A jugar!
you-are-in = Ya estás dentro, { $name }
first-match = Tu primera partida empieza cuando lo decida quien organiza.
dealing = Repartiendo…
pairing-title = Buscando tu rival
pairing-soon = Tu partida empieza en unos segundos.
no-opponent = Aún no tienes rival
nobody-joined = No ha entrado nadie más.
nobody-free = No hay nadie más libre.
stay-here = Quédate aquí: tu partida empieza en cuanto alguien pueda jugar.

## Standings and the projector

watch-mark = : mirar la partida
points-figure =
    { $count ->
        [one] <spoken>, </spoken>{ $count }<spoken> punto</spoken>
       *[other] <spoken>, </spoken>{ $count }<spoken> puntos</spoken>
    }
no-points = Nadie ha sumado puntos.
podium = El podio
and-more = y { $count } más
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
page-previous = Página anterior
page-next = Página siguiente
page-range = { $from }–{ $to } de { $total }
board-empty = Aquí aparecen los nombres de quienes van entrando.
board-points = Una victoria vale 2 puntos, y un empate, 1.
board-watch = Elige un nombre con un círculo para mirar su partida.
hosts-view-private = Panel de control (privado)
full-screen = Pantalla completa
start-matches = Empezar las partidas
code-hidden = El código solo se ve en el navegador de quien organiza.
projector-locked = La sala está bloqueada: solo pueden volver quienes ya entraron.
projector-scan = Escanea tu tarjeta o escribe su código en esta dirección:
projector-then = Luego toca esta lección.
projector-type = Escribe el código en esta dirección:
nearly-over = Ya casi termina
final-result = Resultado final
window-blocked = El navegador no dejó abrir una ventana. Abre tú una y elige esta sala en «{ my-rooms }».
back-to-standings = Volver a las posiciones
back-to-room = Volver a la sala

## The host's view

finish-room = Terminar la sala
finish-room-ask = ¿Terminar la sala?
finish-room-detail = No empezarán más partidas. Las que están en marcha se juegan hasta el final y cuentan.
finish-room-yes = Sí, terminar
let-back = Readmitir a quienes sacaste
let-back-ask = ¿Readmitir a quienes sacaste?
let-back-detail = Todas las personas que sacaste de esta sala podrán volver a entrar, sin puntos.
let-back-yes = Sí, readmitir
let-back-no = No readmitir
let-back-done = Ya pueden volver a entrar
let-back-locked = Desbloquea la sala y pídeles que vuelvan a entrar.
let-back-open = Pídeles que vuelvan a entrar.
delete-room = Borrar la sala
delete-room-ask = ¿Borrar esta sala?
delete-room-detail = También se borran sus posiciones y todas sus partidas, para todo el mundo. Si quieres los resultados, descárgalos antes.
host-only = Este panel es de quien organiza
host-only-detail = Solo se ve en los dispositivos de quien organiza. Añade este desde uno de ellos, en «{ nav-profile }».
host-covered = Lleva esta ventana a tu propia pantalla
host-covered-detail = El panel de control muestra quién puede necesitar ayuda. Si el proyector duplica tu pantalla, usa tu teléfono: añádelo en «{ nav-profile }».
host-uncover = Mostrar el panel de control
host-title = Panel de { $room }
not-joined = Sin entrar
download-results = Descargar los resultados
download-csv = Descargar en CSV
results-file = Resultados de { $room }
projector-screen = Pantalla del proyector
unlock-room = Desbloquear la sala
lock-room = Bloquear la sala
go-to-class = Ir a la clase
copy-join-link = Copiar enlace para entrar
play-too = Jugar también
needs-help = Quién puede necesitar ayuda
needs-help-nobody = Por ahora, nadie. Elige un nombre abajo para ver qué jugó.
results-in = Ya están todos los resultados.
pupils-find-it = Cada estudiante la verá al entrar con su tarjeta.
struggle-wrong =
    { $count ->
        [one] Acertó en { $right } de { $count } turno
       *[other] Acertó en { $right } de { $count } turnos
    }
struggle-absent = Se le acabó el tiempo varias veces en su última partida
struggle-playing = Falla mucho o se le acaba el tiempo, contando la partida en curso
turns-right =
    { $count ->
        [one] { $count } acierto
       *[other] { $count } aciertos
    }
turns-wrong =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
turns-skipped =
    { $count ->
        [one] { $count } turno pasado
       *[other] { $count } turnos pasados
    }
turns-late = { $count } fuera de tiempo
turns-no-play = { $all } ({ $count } sin jugada posible)
roster-empty = Aún no ha entrado nadie.
watch-beside = Mirar<spoken> a { $name }</spoken>
remove-member = Pierde su puesto y, si está jugando, también la partida.
remove-member-rival = Pierde su puesto, y su partida contigo no cuenta para nadie.
remove-member-barred = No podrá volver a entrar hasta que lo permitas.
rename-member-detail = Recibirá un aviso.
save-name = Guardar el nombre
member-playing = Jugando
member-ready = Disponible
member-waiting = Esperando
member-away = Ausente
member-idle = No juega ahora
matches-won =
    { $count ->
        [one] { $count } partida ganada
       *[other] { $count } partidas ganadas
    }
turns-link = { $name }<spoken>: sus turnos</spoken>
no-member = Esa persona no está en esta sala.
older-turns = Ver turnos anteriores
turns-title = Turnos
turns-counted = En las partidas terminadas: { $counts }
turns-of = Turnos de { $name }
only-missed = Solo los turnos sin acierto
newest-first = Los más recientes van primero.
none-missed = Aquí no hay turnos sin acierto.
no-turns = Aún no se ha jugado ningún turno.

## A teacher's classes

new-class = Nueva clase
class-about = Cada estudiante recibe una tarjeta con un código, que le sirve en cualquier dispositivo, semana tras semana.
pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-name = Nombre de la clase
make-class = Crear la clase y sus tarjetas
class-too-large =
    { $count ->
        [one] Esta página muestra clases de hasta { $count } estudiante.
       *[other] Esta página muestra clases de hasta { $count } estudiantes.
    }
no-class = Este navegador no tiene esa clase. Si es tuya, añade este dispositivo desde otro que la tenga, en «{ nav-profile }».
progress = Progreso
cards = Tarjetas
rename-class = Cambiar nombre de la clase
rename-class-detail = Sus tarjetas seguirán funcionando.
delete-class = Borrar la clase
delete-class-ask = ¿Borrar esta clase?
delete-class-detail = Se borran para siempre sus estudiantes, tarjetas, lecciones, tareas y progreso. Si quieres el progreso, descárgalo antes.
names = Nombres de tus estudiantes
names-hint = Uno por línea, o columnas de una hoja de cálculo
names-new =
    { $count ->
        [one] { $count } estudiante por añadir:
       *[other] { $count } estudiantes por añadir:
    }
names-known =
    { $count ->
        [one] Ya está en la clase, así que no se añade: { $names }.
       *[other] Ya están en la clase, así que no se añaden: { $names }.
    }
names-twice = Añade una inicial para distinguir los nombres repetidos: { $names }.
names-long = Este nombre es demasiado largo: { $name }…
names-many =
    { $count ->
        [one] Añade como máximo { $count } estudiante a la vez.
       *[other] Añade como máximo { $count } estudiantes a la vez.
    }
names-none = Escribe o pega los nombres de tus estudiantes.
names-adding = Añadiendo { $number } de { $total }…
add-pupils = Añadir estudiantes
add-them = Añadir
rename-pupil-detail = Su tarjeta seguirá funcionando.
pupil-gone = Esa persona ya no está en la clase.
name-saved = El nombre se guardó.
new-card = Nueva tarjeta<spoken> para { $name }</spoken>
new-card-ask = ¿Crear una tarjeta nueva para { $name }?
new-card-detail = La tarjeta anterior deja de funcionar y su sesión se cierra en todas partes. Su progreso se conserva.
new-card-yes = Sí, crear una nueva
new-card-no = Conservar la anterior
remove-pupil-detail = Su tarjeta deja de funcionar, y su nombre, sus tareas y su progreso se borran para siempre.
cards-of = Tarjetas de { $class }
cards-private = Quien tenga una tarjeta puede jugar con ese nombre, así que no muestres esta pantalla en el proyector.
card-choose = Imprimir la tarjeta de { $name }
cards-print =
    { $count ->
        [one] Imprimir { $count } tarjeta
       *[other] Imprimir { $count } tarjetas
    }
cards-none = Desmarcar todas
cards-all = Marcar todas
cards-make =
    { $count ->
        [one] Crear { $count } tarjeta que falta
       *[other] Crear { $count } tarjetas que faltan
    }
card-how = Escanea esto, o ve a { $address } y escribe:
card-private = Esta tarjeta es solo para ti.
card-qr = Código QR de { $name }
progress-of = Progreso de { $class }
progress-about = El porcentaje de turnos acertados en las partidas terminadas de lecciones y tareas. No cuentan los turnos en los que no se podía llegar a la meta.
progress-file = Progreso de { $class }
download-workbook = Descargar hoja de cálculo
progress-empty = Aún nadie ha terminado una partida.
week-of = Semana del { $day }
progress-table = Progreso por semana
pupil-heading = Estudiante
trend = Tendencia
week-empty = No jugó
week-right =
    { $right ->
        [one] { $right } acierto de { $count }
       *[other] { $right } aciertos de { $count }
    }
week-matches =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }, { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }
trend-label = Del { $first } al { $last } de aciertos

## A pupil's screens

who-is-next = ¿Quién sigue?
who-is-next-detail = Escribe el código de tu tarjeta o escanéala con la cámara.
not-me = ¿No eres { $name }?
hello = Hola, { $name }
nothing-open = Ahora no hay lecciones ni tareas. Cuando haya alguna, la verás aquí.
race-bot = Retar a un bot
out-of-bounds = Esto no es para tu clase
out-of-bounds-detail = Con tu tarjeta puedes jugar las lecciones y tareas de tu clase, y practicar.

## Scoring a deck of playing cards

deck-title = Puntuar una baraja
deck-rules = A y B se turnan para destapar una carta, y empieza A. La J vale 1 punto, la Q 2, la K 3 y el as 4, siempre que detrás vengan otras tantas cartas y ninguna de ellas sea J, Q, K o as.
deck-field = 52 cartas, con su valor o su nombre en inglés
deck-score = Puntuar
deck-shuffle = Barajar
deck-upload = Subir
deck-scoring = Puntuando…
deck-correct-file = Corregir el archivo en el cuadro
deck-bad-file = Ese archivo no es una baraja, así que el cuadro conserva lo que escribiste.
deck-tie =
    { $count ->
        [one] Empate a { $count } punto
       *[other] Empate a { $count } puntos
    }
deck-winner = Gana { $player }, por { $high } a { $low }
deck-total =
    { $count ->
        [one] { $player }: { $count } punto
       *[other] { $player }: { $count } puntos
    }
deck-cards = Las cartas, en el orden en que salieron
deck-card-scores = : { $player } suma { $points }
deck-high = Las cartas altas
deck-scored = Carta { $position }, { $card }: { $player } suma { $points }
deck-unscored = Carta { $position }, { $card }: no suma
deck-none-high =
    { $count ->
        [one] La carta siguiente no es alta.
       *[other] Ninguna de las { $count } cartas siguientes es alta.
    }
deck-too-soon = La carta { $position } ({ $card }) sale demasiado pronto.
deck-last-card =
    { $count ->
        [one] Necesita { $count } carta detrás, pero es la última.
       *[other] Necesita { $count } cartas detrás, pero es la última.
    }
deck-ends =
    { $count ->
        [one] Necesita { $count } carta detrás, pero la baraja solo tiene { $left } más.
       *[other] Necesita { $count } cartas detrás, pero la baraja solo tiene { $left } más.
    }

### What the API says. Each message is named for a reason of the contract, and other clients use these too.

## A verdict on an expression that could be read

reason-correct = { $expression } da { $value }.
reason-wrong_value = { $expression } da { $value }, no { $target }.
reason-wrong_number = { $value } no es { $target }.
reason-division_by_zero = { $expression } divide entre cero.
reason-zero_used = { $expression } usa un 0, y ninguna mano tiene ceros.
reason-digits_joined = No hay ningún { $number } en la mano: las cifras no se pueden juntar.
reason-digit_missing = No hay ningún { $digit } en la mano.
reason-digit_overused = { $expression } usa el { $digit } más veces de las que está en la mano.
reason-not_in_hand = Eso usa una cifra que no está en la mano, o repite una demasiadas veces.

## A verdict on an expression that could not be read

reason-syntax_error = Eso no era una operación.
reason-needs_number_before = Falta un número antes de «{ $symbol }», en la posición { $position }.
reason-needs_number_after = Falta un número después de «{ $symbol }», en la posición { $position }.
reason-needs_operator = Falta un signo antes del { $symbol }, en la posición { $position }.
reason-operator_doubled = «{ $symbol }» está repetido en la posición { $position }: escríbelo una sola vez.
reason-bracket_not_closed = Falta cerrar el «{ $symbol }» de la posición { $position }.
reason-bracket_not_opened = El «{ $symbol }» de la posición { $position } cierra un paréntesis que no se abrió.
reason-bracket_mismatch = El «{ $symbol }» de la posición { $position } no hace pareja con el paréntesis de la posición { $opened_at }.
reason-only_plus_minus = No se puede usar «{ $symbol }» en la posición { $position }: en esta partida solo hay sumas y restas.
reason-would_multiply = Con «{ $symbol }» en la posición { $position } se multiplicaría: en esta partida solo hay sumas y restas.
reason-no_equations = No se puede usar «{ $symbol }» en la posición { $position }: escribe todo en una sola operación, sin el signo igual.
reason-no_decimals = No se puede usar «{ $symbol }» en la posición { $position }: usa números enteros, con un signo entre ellos.
reason-no_such_operator = No se puede usar «{ $symbol }» en la posición { $position }: no hay potencias, raíces, restos ni factoriales.
reason-unknown_symbol = No se puede usar «{ $symbol }» en la posición { $position }: usa cifras, + − × ÷ y paréntesis.

## A verdict on a turn with no expression

reason-blank_expression = Dejar la operación en blanco es pasar.
reason-skipped =
    { $drawn ->
        [0] Paso, sin cifras extra.
        [one] Paso, con { $drawn } cifra extra.
       *[other] Paso, con { $drawn } cifras extra.
    }
reason-skipped_with_card = Se usó la carta Paso para pasar.
reason-timed_out =
    { $drawn ->
        [0] Se acabó el tiempo: sin cifras extra.
        [one] Se acabó el tiempo: { $drawn } cifra extra.
       *[other] Se acabó el tiempo: { $drawn } cifras extra.
    }
reason-timed_out_with_card = Se acabó el tiempo y se usó la carta Paso.

## A fault in a field

reason-required = Falta este dato.
reason-blank = Esto no puede quedar en blanco.
reason-too_long =
    { $max ->
        [one] Esto puede tener como máximo { $max } carácter, y tiene { $length }.
       *[other] Esto puede tener como máximo { $max } caracteres, y tiene { $length }.
    }
reason-unprintable = Esto tiene un carácter que no se puede mostrar.
reason-out_of_range = Esto debe estar entre { $min } y { $max }, y es { $value }.
reason-same_name = Este nombre es igual al de «Jugador { $player }».
reason-seat_count = Una partida necesita de { $min } a { $max } participantes, no { $count }.
reason-no_person = Tiene que jugar al menos una persona.
reason-min_above_max = La meta más baja, { $min }, no puede ser mayor que la más alta, { $max }.
reason-needs_open_hands = Esto no se puede usar con manos ocultas.
reason-race_with_finish_round = Una carrera no puede tener rondas completas, porque la primera mano vacía gana al instante.
reason-solo_needs_race = Solo las carreras se pueden jugar a solas.
reason-given_twice = Esto aparece dos veces.
reason-unknown_field = El servidor no conoce este campo.
reason-invalid_value = El servidor no puede usar este valor.

## A fault in a deck

reason-not_a_card = «{ $word }», en la posición { $position }, no es una carta.
reason-misspelt_card = «{ $word }», en la posición { $position }, no es una carta (la más parecida es «{ $nearest }»).
reason-no_jokers = «{ $word }», en la posición { $position }, no es una carta (aquí no hay comodines).
reason-card_count =
    { $unknown ->
        [0] { $cards ->
            [one] Hay { $cards } carta, pero una baraja tiene 52.
           *[other] Hay { $cards } cartas, pero una baraja tiene 52.
        }
       *[other] Una baraja tiene 52 cartas. Cartas encontradas: { $cards }. Palabras desconocidas: { $unknown }.
    }
reason-card_count_after_title =
    { $cards ->
        [one] Hay { $cards } carta después del título «{ $title }», pero una baraja tiene 52.
       *[other] Hay { $cards } cartas después del título «{ $title }», pero una baraja tiene 52.
    }
reason-rank_counts = Cada valor debe salir cuatro veces, pero el recuento de { $ranks } da { $counts }.
reason-rank_counts_at = Cada valor debe salir cuatro veces, pero el recuento de { $ranks } da { $counts }. Mira las posiciones { $positions }.
reason-misnumbered_line = La línea «{ $line }» debería llevar el número { $number }.
reason-extra_field = El campo «{ $name }» no es parte de una baraja.
reason-more_faults = En total hay { $count } errores como estos.
reason-not_text = La baraja no es texto sin formato: guárdala como texto o CSV.
reason-only_file_name = Esto es el nombre de un archivo, no su contenido.
reason-unreadable_deck = Aquí no se pudo leer ninguna lista de cartas.

## A request that cannot be used

reason-invalid_request = Alguno de los datos no es correcto.
reason-invalid_deck = Eso no es una baraja de 52 cartas.
reason-malformed_json = Eso no es JSON válido.
reason-malformed_deck = La baraja no es JSON válido: el error está en el byte { $byte }.
reason-body_too_large = Eso es demasiado largo para enviarlo.
reason-request_timeout = El envío tardó demasiado. Inténtalo otra vez.
reason-method_not_allowed = El servidor no puede hacer eso en esta dirección.
reason-idempotency_key_reused = Eso se confundió con un envío anterior. Inténtalo otra vez.

## Something that is not there

reason-not_found = No se pudo encontrar eso.
reason-no_match = Esa partida no existe.
reason-no_lobby = No hay ninguna partida esperando con ese código.
reason-lobby_started = La partida ya empezó.
reason-lobby_ended = La partida con ese código ya terminó.
reason-rematch_deleted = La revancha se borró.
reason-no_room = Esa sala no existe.
reason-no_open_room = No hay ninguna sala abierta con ese código.
reason-room_deleted = Esta sala se borró.
reason-no_group = Esa clase no existe.
reason-wrong_sign_in_code = Ese código no es de nadie.
reason-no_such_player = No se encontró a esa persona.
reason-attempt_deleted = Ya usaste tu intento de hoy, y su partida se borró.
reason-day_not_begun = Ese día aún no ha empezado.

## Something that the caller may not do

reason-unauthorized = El servidor no sabe quién eres.
reason-token_ended = Se cerró tu sesión.
reason-needs_lasting_token = Tu sesión es temporal, así que no puedes hacer eso.
reason-not_allowed = Eso no se permite aquí.
reason-no_public_play = Este servidor no tiene partidas con puntuación, ranking ni reto diario.
reason-no_strangers = Tu clase solo te deja jugar a solas, contra bots y en sus propias partidas.
reason-not_in_match = Ese no es tu lugar en esta partida.
reason-not_in_room = No estás en esta sala.
reason-only_for_group = Esta sala es solo para su clase. Primero entra con tu tarjeta.
reason-removed = Quien organiza te sacó.
reason-not_host = Solo quien organiza puede hacer eso.
reason-host_is_playing = Quien organiza una sala no puede cancelar una partida en la que juega.
reason-not_operator = Solo la administración de este servidor puede hacer eso.
reason-no_user = Primero elige un nombre.
reason-rate_limited = Se enviaron demasiadas cosas desde tu red. Espera un minuto e inténtalo otra vez.
reason-too_many_guesses = Se probaron demasiados códigos incorrectos. Espera un minuto e inténtalo otra vez.

## Something that the state of a match does not allow

reason-match_waiting = La partida aún está esperando participantes.
reason-match_active = La partida se está jugando.
reason-match_finished = La partida ya terminó.
reason-cancel_first = Hay más gente jugando esta partida. Cancélala primero.
reason-review_waits = El repaso muestra todas las manos; como están ocultas, hay que esperar al final de la partida.
reason-not_your_turn = No es tu turno.
reason-turn_of = Le toca a { $name }.
reason-not_dealt = Aún no se ha repartido el siguiente juego.
reason-stale_version = La partida ya avanzó. Mira de nuevo y luego juega.
reason-stale_round = La partida ya va por el juego { $game }, ronda { $round }.
reason-already_resigned = Ya abandonaste.
reason-lobby_closed = Ya no puede entrar nadie más en la partida.
reason-name_taken = Aquí ya hay alguien que se llama «{ $name }».
reason-too_few_players = Una partida necesita dos participantes, y tiene que jugar al menos una persona.
reason-nobody_left = No queda nadie para la revancha.
reason-no_rematch = Esta partida no tiene revancha.
reason-match_in_room = Las partidas de una sala solo se borran junto con la sala.

## Something that a room or an account does not allow

reason-room_locked = Quien organiza bloqueó esta sala.
reason-room_full = Esta sala está llena: tiene { $max } participantes.
reason-too_many_removed = Quien organiza sacó a demasiadas personas, y nadie podrá entrar hasta que las readmita.
reason-room_finished = La sala ya terminó.
reason-too_many_tokens = Puedes tener como máximo { $max } sesiones abiertas. Primero desconecta algún dispositivo.
reason-too_many_groups = Puedes tener como máximo { $max } clases. Primero borra una.
reason-group_too_large = Esta clase tiene más de { $max } estudiantes, y no se puede mostrar entera de una vez.
reason-hosts_group = Primero borra tus clases.

## A failure of the server

reason-internal = Algo salió mal en el servidor.
reason-unavailable = El servidor no puede hacer eso ahora. Inténtalo otra vez en un momento.

## The library's own errors

reason-unreachable = El servidor no respondió en diez segundos, así que se dejó de esperar. Revisa tu conexión.
reason-bad_answer = El servidor respondió con el estado { $status }.
