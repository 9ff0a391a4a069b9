### Digit Duel in German. A language model wrote it, and no native speaker has checked it.
###
### It says "du", and gives no person a gender. The game's terms, each of which keeps its word in every message:
###
###   match      Partie       room      Raum           race             Wettrechnen
###   game       Spiel        host      Spielleitung   expression       Rechnung
###   round      Runde        class     Klasse         seed             Mischwort
###   turn       Zug          pupil     Kind           review           Rückblick
###   hand       Hand         lesson    Stunde         standings        Tabelle
###   target     Ziel         homework  Hausaufgabe    daily challenge  Tagesrätsel
###   Skip card  Passkarte    card      Karte          recovery file    Rettungsdatei
###   skip       passen       rating    Wertung        operator         Serververwaltung
###   digit      Ziffer

## The language itself

language-name = Deutsch
language-direction = ltr
sign-times = ·
sign-divide = :
two-sentences = { $first } { $second }
two-labels = { $first } | { $second }
full-stop = { $text }.

## Starting, and what every screen has

start-overdue = Das dauert aber lange. Prüfe deine Verbindung und lade die Seite neu.
start-failed = Digit Duel konnte nicht starten
start-failed-detail = Eine Datei wurde nicht geladen. Prüfe deine Verbindung.
start-too-old = Dieser Browser ist zu alt
start-too-old-detail = Digit Duel braucht mindestens Chrome 120, Firefox 133 oder Safari 17.4. Diesem Browser fehlen diese Funktionen:
nav-label = Hauptmenü
nav-matches = Partien
nav-deck = Deck
nav-rules = Regeln
nav-profile = Profil
leaderboard = Bestenliste
notices-label = Hinweise
language = Sprache
language-failed = Die Sprache wurde nicht geladen. Prüfe deine Verbindung.
footer-api = Mit der API einen eigenen Client bauen
footer-privacy = Datenschutz
loading = Lädt…
nothing-here = Hier ist nichts
dead-link = Dieser Link führt ins Leere. Vielleicht fehlt ein Stück.
not-available = Das gibt es hier nicht
went-wrong = Da ist etwas schiefgegangen
back-to-start = Zur Startseite
try-again = Noch mal versuchen
window-title = { $title } · Digit Duel
window-title-plain = Digit Duel
dismiss = Schließen
keep-playing = Weiterspielen
link-copied = Link kopiert
copy-this-link = Kopiere diesen Link:
cancel = Abbrechen
your-name = Dein Name
default-name = Gast
file-too-large = Die Datei ist zu groß: Sie darf höchstens 64 kB haben.
file-empty = Die Datei ist leer.

## The rules

rules-title = So geht’s
rules-target = <b>Triff das Ziel</b> mit Ziffern aus deiner Hand. Rechne mit + − { sign-times } { sign-divide } und Klammern. Eine Ziffer allein geht auch, aber aus 1 und 2 wird nie 12.
rules-right-or-wrong = <b>Rechnest du richtig</b>, bist du diese Ziffern los. Wenn du falsch rechnest, passt oder zu lange brauchst, ziehst du zwei dazu.
rules-game = <b>Ist deine Hand leer</b>, gewinnst du das Spiel. Alle anderen bekommen eine Passkarte. Damit dürfen sie im nächsten Spiel einmal ohne Strafe passen.
rules-match = <b>Gewinne drei Spiele</b>, dann gehört die Partie dir.
rules-kinds = Beim <b>Wettrechnen</b> bekommen alle die gleichen Ziffern und spielen gleichzeitig. <b>Klassisch</b> spielt ihr reihum mit eigenen Ziffern. Gegen einen Bot wird dabei die letzte Runde zu Ende gespielt, also könnt ihr ein Spiel auch beide gewinnen. Je nach den Optionen der Partie gelten andere Zahlen als oben.
rules-close = Alles klar

## What happens in a match

former-player = Anonym
bot-easy = Bot (leicht)
bot-medium = Bot (mittel)
bot-hard = Bot (schwer)
bot-numbered = { $bot } { $number }
move-skipped = Gepasst.
move-timed-out = Zeit abgelaufen.
move-cleared = Die Hand ist leer.
move-left =
    { $count ->
        [one] Noch { $count } Ziffer.
       *[other] Noch { $count } Ziffern.
    }
move-card-used = Dank Passkarte keine Strafe.
move-no-penalty = Keine Strafe.
move-drew =
    { $count ->
        [one] Eine { $digits } gezogen.
       *[other] { $digits } gezogen.
    }
move-drew-hidden =
    { $count ->
        [one] { $count } Ziffer gezogen.
       *[other] { $count } Ziffern gezogen.
    }
game-won-you = Du gewinnst Spiel { $game }
game-won =
    { $count ->
        [one] { $names } gewinnt Spiel { $game }
       *[other] { $names } gewinnen Spiel { $game } gemeinsam
    }
game-won-many =
    { $count ->
        [one] { $count } Person gewinnt Spiel { $game }
       *[other] { $count } Personen gewinnen Spiel { $game } gemeinsam
    }
match-won-you = Du gewinnst die Partie
match-won =
    { $count ->
        [one] { $names } gewinnt die Partie
       *[other] { $names } gewinnen die Partie gemeinsam
    }
match-won-many =
    { $count ->
        [one] { $count } Person gewinnt die Partie
       *[other] { $count } Personen gewinnen die Partie gemeinsam
    }
host-removed-you = Die Spielleitung hat dich entfernt.
operator-removed-you = Die Serververwaltung hat dich entfernt.
host-removed = Die Spielleitung hat { $names } entfernt.
operator-removed = Die Serververwaltung hat { $names } entfernt.
timed-out-twice-you = Deine Zeit ist zweimal hintereinander abgelaufen.
timed-out-thrice-you = Deine Zeit ist dreimal hintereinander abgelaufen.
timed-out-twice = Bei { $names } ist die Zeit zweimal hintereinander abgelaufen.
timed-out-thrice = Bei { $names } ist die Zeit dreimal hintereinander abgelaufen.
resigned-you = Du hast aufgegeben.
resigned =
    { $count ->
        [one] { $names } hat aufgegeben.
       *[other] { $names } haben aufgegeben.
    }
daily-complete = Tagesrätsel geschafft
daily-over = Der Versuch ist vorbei
practice-over = Die Übung ist vorbei
match-cancelled = Die Partie wurde abgebrochen
match-given-up = Die Partie wurde aufgegeben
match-expired = Die Partie ist abgelaufen
get-ready = Gleich geht’s los
race-on = Das Wettrechnen läuft
waiting-for = Warten auf { $name }
waiting-for-players =
    { $count ->
        [one] Warten auf { $count } Person
       *[other] Warten auf { $count } Personen
    }
your-turn = Du bist dran
their-turn = { $name } ist dran
last-round-you = Letzte Runde: Du hast keine Ziffern mehr.
last-round =
    { $count ->
        [one] Letzte Runde: { $names } hat keine Ziffern mehr.
       *[other] Letzte Runde: { $names } haben keine Ziffern mehr.
    }
last-turn =
    { $count ->
        [one] Letzter Zug: { $names } hat keine Ziffern mehr. Leere deine Hand, dann gewinnst du das Spiel auch.
       *[other] Letzter Zug: { $names } haben keine Ziffern mehr. Leere deine Hand, dann gewinnst du das Spiel auch.
    }
event-joined = { $name } ist dabei.
event-left = { $name } ist gegangen.
event-removed = Die Spielleitung hat { $name } entfernt.
event-round = Spiel { $game }, Runde { $round }: Das Ziel ist { $target }.
event-move = { $name }: { $move }
event-move-you = Du: { $move }
event-clock-restarted = Der Server war weg, darum startet die Uhr neu.
event-rematch = Eine Revanche wurde angeboten.

## A match's options, in a few words each

race = Wettrechnen
chip-wins =
    { $count ->
        [one] { $count } Spiel zum Sieg
       *[other] { $count } Spiele zum Sieg
    }
chip-digits =
    { $count ->
        [one] Je { $count } Ziffer
       *[other] Je { $count } Ziffern
    }
chip-targets = Ziele { $min }–{ $max }
chip-penalty =
    { $count ->
        [one] { $count } Strafziffer
       *[other] { $count } Strafziffern
    }
chip-round-time = { $time } pro Runde
chip-turn-time = { $time } pro Zug
chip-pause = { $time } vor dem Austeilen
chip-plus-minus = Nur Plus und Minus
clearable-targets = Ziele passend zur Hand
chip-no-value = Ohne Zwischenergebnis
chip-finish-round = Runde wird zu Ende gespielt
chip-hidden = Verdeckte Hände
chosen-seed = Die Spielleitung hat das Mischwort gewählt und kann darum alle Hände und Ziele kennen.
rated = Gewertet
options = Optionen
seed-shown = Mischwort, um noch mal genauso auszuteilen: <code>{ $seed }</code>
caveat-bot-first = Wenn zufällig ein Bot anfängt, kann die Partie vor deinem ersten Zug verloren sein. Beim Wettrechnen oder mit „{ finish-round }“ haben alle die gleiche Chance.
caveat-penalty-first = So wenige Ziffern reichen nicht für diese Ziele. Darum beginnt jedes Spiel mit Strafziffern.
caveat-never-right = Kein Zug könnte je richtig sein: So wenige Ziffern reichen nicht für diese Ziele, und es kommen keine Strafziffern dazu.
caveat-stuck =
    { $count ->
        [one] Ohne Strafziffern steckt eine Hand, die keines dieser Ziele treffen kann, bis zu { $count } Runde lang fest.
       *[other] Ohne Strafziffern steckt eine Hand, die keines dieser Ziele treffen kann, bis zu { $count } Runden lang fest.
    }

## The table

no-digits-left = Keine Ziffern mehr
hand-label = Hand: { $digits }
hand-hidden =
    { $count ->
        [one] { $count } verdeckte Ziffer
       *[other] { $count } verdeckte Ziffern
    }
target = Ziel
clock-label = Restzeit für diesen Zug
countdown = Spiel { $game } beginnt in <b>{ $seconds }</b>
seconds-left =
    { $count ->
        [one] Noch { $count } Sekunde.
       *[other] Noch { $count } Sekunden.
    }
clock-hours = { $hours } h { $minutes } min
skip = Passen
play-move = Spielen
sending = Senden…
waiting = Warte …
skip-uses-card = Mit Passkarte
skip-free = Keine Strafe
skip-draws =
    { $count ->
        [one] { $count } Ziffer ziehen
       *[other] { $count } Ziffern ziehen
    }
move-being-sent = Dein Zug wird gesendet.
turn-over = Dieser Zug ist vorbei.
build-first = Lege erst eine Rechnung, oder passe.
hint = Tipp
hint-answer = Lösung
hint-digits = Ziffern
hint-skip = Tipp: Mit dieser Hand kommst du nicht auf { $target }. Passe lieber.
hint-whole-hand = Tipp: Nimm alle deine Ziffern, also { $digits }.
hint-use = Tipp: Nimm { $digits }.
hint-expression = Tipp: { $equation }
expression = Rechnung
key-plus = Plus
key-minus = Minus
key-times = Mal
key-divide = Geteilt durch
key-open = Klammer auf
key-close = Klammer zu
key-erase = Löschen
your-digits = Deine Ziffern
operators = Rechenzeichen
digits-not-joined = Zwischen zwei Ziffern gehört ein Rechenzeichen.
preview-empty = Ziffern antippen oder schreiben
preview-uses =
    { $count ->
        [one] { $used } von { $count } Ziffer
       *[other] { $used } von { $count } Ziffern
    }
preview-so-far = bisher = { $value }
preview-value = = { $value }
preview-on-target = = { $value }, Treffer
your-move = Dein Zug
their-move = Zug von { $name }
target-number = Ziel { $target }
best-show = Besten Zug zeigen
best-none = Mit dieser Hand konnte man nicht auf { $target } kommen.
best-played = Das war der beste Zug: Mehr Ziffern konnte man nicht loswerden.
best-was =
    { $count ->
        [one] Bester Zug, mit { $count } Ziffer: { $play }
       *[other] Bester Zug, mit { $count } Ziffern: { $play }
    }
good-skip = Passen war richtig: Mit deinen Ziffern wäre niemand auf { $target } gekommen.
rival-made = Ziel getroffen.
rival-missed = Ziel nicht getroffen.
players-label = Wer mitspielt, der Reihe nach
game-number = Spiel { $game }
round-number = Runde { $round }
moves-label = Züge, die neuesten zuerst
moves = Züge
review-game = Rückblick auf Spiel { $game }
news-label = Neuigkeiten
goal = Triff das Ziel mit deinen Ziffern. Bist du alle los, gewinnst du das Spiel.
seat-resigned = Aufgegeben
seat-removed = Entfernt
seat-timed-out = Zeit um
seat-moved = Fertig
seat-rating = <spoken>, Wertung </spoken>{ $rating }
you-mark = du
seat-wins =
    { $count ->
        [one] { $wins } von { $count } Spiel gewonnen
       *[other] { $wins } von { $count } Spielen gewonnen
    }
skip-card-title = Passkarte: einmal ohne Strafe passen
skip-card = Pass<spoken>karte</spoken>
match = Partie
next-game = Nächstes Spiel
watching = Du schaust zu.
game-begun = Spiel { $game } hat begonnen.
waiting-title = Warten auf die anderen
make-from = Triff die { $target } mit { $digits }.
warn-host-removed = Die Spielleitung hat dich aus dieser Partie entfernt.
warn-operator-removed = Die Serververwaltung hat dich entfernt.
warn-expires = Wenn die Zeit immer wieder abläuft, endet die Partie.
warn-attempt = Wenn deine Zeit noch mal abläuft, ist dein Versuch vorbei.
warn-forfeit = Wenn deine Zeit noch mal abläuft, verlierst du die Partie.
late-game = Das Spiel war schon vorbei, als dein Zug ankam.
late-turn = Der Zug war schon vorbei, als deine Antwort ankam.
late-ended = Die Partie war schon zu Ende.
late-started = Die Partie hatte schon begonnen.
late-cancel = Die Partie hatte schon begonnen und wurde darum nicht abgebrochen.
late-leave = Die Partie hatte schon begonnen, darum bist du noch dabei.
unanswered-cancel = Der Server hat nicht geantwortet. Vielleicht wurde die Partie nicht abgebrochen. Prüfe deine Verbindung und versuch es noch mal.
unanswered-start = Der Server hat nicht geantwortet. Vielleicht hat die Partie nicht begonnen. Prüfe deine Verbindung und versuch es noch mal.
paired-anyway = Bevor du gegangen bist, hat sich noch jemand gefunden. Die Partie läuft also.
copy-watch-link = Link zum Zuschauen kopieren
cancel-match = Partie abbrechen
end-practice = Übung beenden
end-practice-ask = Diese Übung beenden?
end-practice-detail = Deine fertigen Spiele kannst du dir weiter im Rückblick ansehen.
end-practice-yes = Ja, beenden
give-up = Aufhören
give-up-ask = Mit dieser Partie aufhören?
give-up-detail = Deine bisherigen Züge zählen, und du kannst neu anfangen.
give-up-daily-ask = Mit dem Tagesrätsel aufhören?
give-up-daily-detail = Dann kommst du heute nicht in die Rangliste. Es gibt keinen zweiten Versuch.
give-up-yes = Ja, aufhören
resign = Aufgeben
resign-ask = Diese Partie aufgeben?
resign-as = Als { $name } aufgeben
resign-as-ask = Als { $name } aufgeben?
resign-detail = Du kannst dann nicht mehr zurück an den Tisch.
resign-detail-loss = Die Partie zählt dann als verloren.
resign-yes = Ja, aufgeben
remove-guest-waiting = Wer entfernt wird, verliert den Platz und kann nicht zurück an diesen Tisch, auch nicht zur Revanche.
remove-guest-playing = Wer entfernt wird, scheidet aus wie beim Aufgeben und kann nicht zurück an diesen Tisch, auch nicht zur Revanche.
remove-late = Die Partie hatte schon begonnen, darum ist { $name } noch dabei.
remove-already = { $name } war schon nicht mehr dabei.
remove-ask = { $name } entfernen?
remove-yes = Ja, entfernen
remove-no = Lieber nicht
remove-named = { $name } entfernen
remove-beside = <spoken>{ $name } </spoken>Entfernen
cancel-match-detail = Die Partie endet dann auch für { $names }, und niemand gewinnt.
cancel-match-ask = Die Partie abbrechen?
cancel-match-yes = Ja, abbrechen
keep-it = Lieber nicht

## Results

after-rounds =
    { $count ->
        [one] Nach { $count } Runde
       *[other] Nach { $count } Runden
    }
review-this = Rückblick aufs Spiel
daily-challenge = Tagesrätsel
match-over = Partie zu Ende
resigned-heading =
    { $count ->
        [one] { $names } hat aufgegeben
       *[other] { $names } haben aufgegeben
    }
review = Rückblick
replay = Abspielen
standings = Tabelle
homework = Hausaufgabe
new-match = Neue Partie
home = Startseite
games-won = Gewonnene Spiele
card-given-you = Du bekommst eine Passkarte für das nächste Spiel.
card-given =
    { $count ->
        [one] { $names } bekommt eine Passkarte für das nächste Spiel.
       *[other] { $names } bekommen je eine Passkarte für das nächste Spiel.
    }
last-round-label = Die letzte Runde
card-expired-you = Deine unbenutzte Passkarte gilt nicht mehr.
card-expired =
    { $count ->
        [one] Die unbenutzte Passkarte von { $names } gilt nicht mehr.
       *[other] Die unbenutzten Passkarten von { $names } gelten nicht mehr.
    }
why-fewest =
    { $count ->
        [one] Nach { $count } Runde gewinnt, wer die wenigsten Ziffern hat.
       *[other] Nach { $count } Runden gewinnt, wer die wenigsten Ziffern hat.
    }
why-shared-game = Die Hände waren in derselben Runde leer.
why-operator-cancelled = Die Serververwaltung hat die Partie abgebrochen.
why-you-cancelled = Du hast die Partie abgebrochen.
why-host-cancelled = Die Spielleitung hat die Partie abgebrochen.
why-only-bots = Es waren nur noch Bots übrig, und die hatten gleich viele Spiele gewonnen.
why-shared-match =
    { $count ->
        [one] Gleichstand: je { $count } Sieg, erreicht im selben Spiel.
       *[other] Gleichstand: je { $count } Siege, erreicht im selben Spiel.
    }
why-never-started = Die Partie hat nicht innerhalb von 24 Stunden begonnen.
why-digits-left =
    { $count ->
        [one] Nach { $count } Runde waren noch Ziffern übrig.
       *[other] Nach { $count } Runden waren noch Ziffern übrig.
    }
why-idle = 30 Tage lang hat niemand einen Zug gemacht.
why-no-turn = Die Partie war schon vor deinem ersten Zug entschieden, weil zufällig jemand anders anfangen durfte. Beim Wettrechnen oder mit „{ finish-round }“ haben alle die gleiche Chance.
rematch = Revanche
practise-again = Noch mal üben
rematch-offered-you = Du hast eine Revanche angeboten.
rematch-offered =
    { $count ->
        [one] { $names } hat eine Revanche angeboten.
       *[other] { $names } haben eine Revanche angeboten.
    }
rematch-withdrawn-you = Du hast das Angebot zurückgenommen.
rematch-withdrawn =
    { $count ->
        [one] { $names } hat das Angebot zurückgenommen.
       *[other] { $names } haben das Angebot zurückgenommen.
    }
rematch-gone = Die Revanche wird nicht mehr angeboten.
rematch-go = Zur Revanche
rematch-missed = Die Revanche hat ohne dich begonnen.
rematch-watch = Bei der Revanche zuschauen
rematch-back = Zurück zur Revanche
rematch-join = Revanche annehmen
rematch-expired = Das Angebot gilt nicht mehr.

## Reviews and replays

played-right-you = Du hast { $expression } gespielt.
played-right = { $name } hat { $expression } gespielt.
played-wrong-you = Du hast { $expression } gespielt. Das ergibt nicht { $target }.
played-wrong = { $name } hat { $expression } gespielt. Das ergibt nicht { $target }.
played-not-in-hand-you = Du hast { $expression } gespielt. Das ging mit dieser Hand nicht.
played-not-in-hand = { $name } hat { $expression } gespielt. Das ging mit dieser Hand nicht.
played-number-you = Du hast eine Zahl benutzt, die nicht auf der Hand war.
played-number = { $name } hat eine Zahl benutzt, die nicht auf der Hand war.
played-zero-you = Du hast { $expression } gespielt. Durch null kann man nicht teilen.
played-zero = { $name } hat { $expression } gespielt. Durch null kann man nicht teilen.
played-invalid-you = Du hast keine gültige Rechnung gespielt.
played-invalid = { $name } hat keine gültige Rechnung gespielt.
played-skip-you = Du hast gepasst.
played-skip = { $name } hat gepasst.
played-late-you = Deine Zeit ist abgelaufen.
played-late = Bei { $name } ist die Zeit abgelaufen.
played-nothing-you = Das Spiel war entschieden, bevor du deinen Zug gemacht hast.
played-nothing = Das Spiel war entschieden, bevor { $name } einen Zug gemacht hat.
appraisal-emptied = Damit war die Hand leer.
appraisal-none = Auf { $target } konnte man nicht kommen.
appraisal-best = Das war der beste Zug.
appraisal-would-win = { $expression } hätte den Sieg gebracht.
appraisal-would-use =
    { $count ->
        [one] Mit { $expression } wäre { $count } Ziffer weg gewesen.
       *[other] Mit { $expression } wären { $count } Ziffern weg gewesen.
    }
elapsed-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
elapsed-minutes = { $minutes } min
elapsed-hours = { $hours } h
review-title = Rückblick auf Spiel { $game }
review-rounds =
    { $count ->
        [one] Es hat { $count } Runde gedauert.
       *[other] Es hat { $count } Runden gedauert.
    }
back-to-result = Zurück zum Ergebnis
back-to-match = Zurück zur Partie
review-running = Die Partie läuft weiter, während du das liest.
review-unfinished = Spiel { $game } dieser Partie wurde nicht zu Ende gespielt.
review-hidden = Die Hände bleiben bis zum Ende der Partie verdeckt.
games = Spiele
copy-step-link = Link zu diesem Schritt kopieren
replay-new-target = Ein neues Ziel
hand-before = Hand vorher
hand-after = Hand nachher
replay-move-after = { $name }, nach { $time }
step = Schritt
back = Zurück
next = Weiter
step-of = Schritt { $step } von { $total }

## Lobbies and codes

first-seat-warning = Der Zufall bestimmt, wer anfängt. Das ist ein Vorteil, denn schon ein Zug kann ein Spiel entscheiden. Beim Wettrechnen oder mit „{ finish-round }“ haben alle die gleiche Chance.
at-the-table = Am Tisch
seats-still-free =
    { $count ->
        [one] Noch { $count } Platz frei
       *[other] Noch { $count } Plätze frei
    }
start-now = Jetzt starten
leave-as = Als { $name } gehen
leave = Gehen
host-mark = Spielleitung
lobby-invite = Mit diesem Code oder dem Link können andere mitspielen.
lobby-ask-for-code = Du schaust zu. Willst du mitspielen? Frag die Spielleitung nach dem Code.
lobby-rematch-asked = Die anderen wurden gefragt, ob sie noch mal spielen.
lobby-rematch = Das ist eine Revanche. Die Plätze sind reserviert: Wer bei der letzten Partie dabei war, kommt über deren Ergebnis dazu.
join-code-label = Code zum Mitspielen: { $code }
copy-invitation = Einladungslink kopieren
lobby-removed = Die Spielleitung hat dich von diesem Tisch entfernt.
invitation-qr = QR-Code mit dem Einladungslink
loopback-warning = Dieser Link funktioniert nur auf diesem Computer. Um andere Geräte einzuladen, starte den Server mit <code>{ $flag }</code> und öffne ihn über die Netzwerkadresse dieses Computers.
code-or-link = Code oder Link
join = Mitspielen
join-with-code = Mit Code mitspielen
unknown-card = Keine Karte hat diesen Code. Prüfe jeden Buchstaben oder bitte deine Lehrkraft um eine neue Karte.
unknown-room = Mit dem Code { $code } ist kein Raum offen. Vielleicht hast du dich vertippt, oder der Raum ist schon beendet.
unknown-match = Mit dem Code { $code } wartet keine Partie. Vielleicht hast du dich vertippt, oder der Code ist zu alt.
check-code = Code prüfen
link-for-watching = Dieser Link ist zum Zuschauen. Frag die Spielleitung nach dem Code.
code-shape = Ein Code hat sechs Buchstaben und Ziffern. Für einen Raum sind es sieben, auf einer Karte zehn.
name-taken-at-table = Den Namen { $name } gibt es an diesem Tisch schon.
cannot-join = Du kannst hier nicht mitspielen
cannot-join-detail = Die Spielleitung hat dich aus dieser Partie entfernt.
take-seat = Nimm Platz
seats-free =
    { $count ->
        [one] { $count } Platz frei.
       *[other] { $count } Plätze frei.
    }
join-match = Mitspielen
seated = Am Tisch: { $names }.
start-own = Eigene Partie starten
closed-started = Diese Partie läuft schon
closed-too-late = Zum Mitspielen ist es zu spät, aber du kannst zuschauen.
watch-match = Zuschauen
see-result = Ergebnis ansehen
closed-cancelled = Diese Partie wurde abgebrochen
closed-cancelled-detail = Das hat die Spielleitung entschieden.
closed-ended = Diese Partie ist zu Ende
closed-expired = Die Partie ist abgelaufen, bevor genug Leute da waren.

## The home screen

home-title = Spielen
home-heading = Triff das Ziel. <em>Leere deine Hand.</em>
home-pitch = Mach aus deinen Ziffern die gesuchte Zahl. Jede benutzte Ziffer bist du los. Wer zuerst keine mehr hat, gewinnt.
home-example = 5 mal 2 minus 1 ergibt
home-bot = Gegen einen Bot
home-easy = <spoken>Bot </spoken>Leicht<spoken>:</spoken>
home-easy-race = Langsam
home-easy-classic = Bis 2 Ziffern
home-medium = <spoken>Bot </spoken>Mittel<spoken>:</spoken>
home-medium-race = Schneller
home-medium-classic = Bis 3 Ziffern
home-hard = <spoken>Bot </spoken>Schwer<spoken>:</spoken>
home-hard-race = Trifft immer
home-hard-classic = Bester Zug
home-more-bots = Mehr Bots und Optionen
host-online = Online einladen
home-online = Rechne mit anderen um die Wette. Lade sie mit einem Code oder Link ein.
home-open-table = Tisch öffnen
one-screen = An einem Gerät
home-one-screen = Zwei bis acht Leute spielen reihum an diesem Gerät.
home-choose-players = Namen eintragen
practice = Übung
home-practice = Nur du, ohne Uhr, und mit einem Tipp, wenn du magst.
home-play-alone = Allein spielen
home-practice-options = Optionen<spoken> für die Übung</spoken>
home-rooms = Klasse oder Turnier
home-rooms-detail = Bis zu 200 Leute mit einem Code, oder eine Klasse mit Karten und Hausaufgaben.
open-room = Raum öffnen
my-rooms = Meine Räume
my-classes = Meine Klassen
play-now = Jetzt spielen
playing-as = Du spielst als { $name }.
rename = Umbenennen
home-rated = Wettrechnen mit Wertung, gegen Unbekannte.
home-one-deal = Die gleichen Ziffern für alle.
todays-challenge = Rätsel des Tages
home-rating = Deine Wertung: { $rating }
home-daily-done =
    { $count ->
        [one] In { $count } Zug geschafft: Platz { $rank } von { $total }.
       *[other] In { $count } Zügen geschafft: Platz { $rank } von { $total }.
    }
home-daily-see = Sieh dir deinen Versuch und die Rangliste an.
home-daily-streak =
    { $count ->
        [one] Spiel mit, dann ist es { $count } Tag in Folge.
       *[other] Spiel mit, dann sind es { $count } Tage in Folge.
    }

## Setting a match up

setup-bots = Gegen Bots
deal = Austeilen
setup-open-table = Tisch öffnen
seed = Mischwort
seed-hint = Gleiches Wort, gleiche Ziffern
players = Wer spielt mit?
level = Stufe
player-number = Person { $number }
add-player = Person hinzufügen
open-seats = Plätze für andere
no-seat = Nur leiten, nicht mitspielen
no-seat-hint = Du öffnest den Tisch und schaust zu.
seats-wrong = Ein Tisch hat insgesamt { $min } bis { $max } Plätze. So wären es { $total }.
bots = Bots
bots-level = Stufe der Bots
easy = Leicht
medium = Mittel
hard = Schwer
classic = Klassisch
kind-of-match = Art der Partie
race-about = Alle bekommen die gleichen Ziffern und spielen gleichzeitig. Wer zuerst alle los ist, gewinnt das Spiel.
classic-about = Alle bekommen eigene Ziffern und spielen reihum.
turn-time = Zeit pro Zug
round-time = Zeit pro Runde
no-clock = Ohne Uhr
pause-time = Pause vor dem Austeilen
no-pause = Keine
clearable-targets-hint = Das Ziel wird so gewählt, dass sich eine Hand leeren lässt.
hide-hands = Hände verdecken
hide-hands-hint = Die anderen sehen nur, wie viele Ziffern du hast.
finish-round = Runde zu Ende spielen
finish-round-hint = Beim letzten Ziel kommen noch alle dran. So können mehrere ein Spiel gewinnen.
digits-dealt = Ziffern am Anfang
wins-needed = Spiele zum Sieg
target-min = Kleinstes Ziel
target-max = Größtes Ziel
penalty-digits = Strafziffern
operators-plus-minus = Nur + −
show-value = Zwischenergebnis zeigen
show-value-hint = Ohne diese Hilfe rechnen alle selbst.
targets-reversed = Das kleinste Ziel darf nicht über dem größten liegen.
unplayable = Kein Zug könnte je richtig sein. Teile mehr Ziffern aus, wähle kleinere Ziele oder stelle Strafziffern ein.
level-first = Erste Schritte
level-first-hint = Zwei Ziffern, + und −, keine Strafe
level-plus-minus = Plus und Minus
level-plus-minus-hint = Drei Ziffern, mit + und −
level-standard = Normal
level-standard-hint = Vier Ziffern, mit + − { sign-times } { sign-divide }
level-large = Große Ziele
level-large-hint = Ziele von 10 bis 36, mit + − { sign-times } { sign-divide }

## The list of matches, and notices

my-matches = Meine Partien
older-matches = Ältere Partien zeigen
no-matches = Hier findest du später die Partien, die du in diesem Browser spielst.
play-first = Erste Partie spielen
list-cancel = <spoken>{ $title } </spoken>Abbrechen
list-delete = <spoken>{ $title } </spoken>Löschen
list-cancel-ask = Diese Partie abbrechen?
list-cancel-detail = Die Partie endet dann für alle, und niemand gewinnt.
list-delete-ask = Diese Partie löschen?
list-delete-detail = Auch das Ergebnis und alle Züge sind dann weg, für alle.
delete-yes = Ja, löschen
list-changed = Die Partie hat gerade begonnen oder geendet. Darum bleibt alles, wie es ist.
room = Raum
versus = { $first } gegen { $second }
empty-table = Ein leerer Tisch
badge =
    { $count ->
        [one] <spoken>: </spoken>{ $count }<spoken> wartet auf dich</spoken>
       *[other] <spoken>: </spoken>{ $count }<spoken> warten auf dich</spoken>
    }
ongoing = Läuft gerade
ended-withdrawn = Dieses Gerät wurde abgemeldet: Der Schlüssel gilt nicht mehr, oder das Konto wurde gelöscht.
ended-pupil = Du wurdest abgemeldet. Gib den Code von deiner Karte ein, dann geht es weiter.
ended-left = Du hast dich abgemeldet.
ended-erased = Dein Konto wurde gelöscht.
sign-in-again = Wieder anmelden
unsaved = Dieser Browser darf nichts speichern. Wenn du neu lädst oder den Tab schließt, verlierst du deine Plätze und Räume.
call-go = Zur Partie
call-alone = Deine Partie läuft.
call-started = Deine Partie mit { $names } hat begonnen.
call-running = Deine Partie mit { $names } läuft noch.
reconnecting = Verbinde neu…
offline = Du bist offline. Verbinde neu…

## Rated play and the daily challenge

search-paused = Die Suche macht Pause
search-title = Wir suchen jemanden für dich
search-heading = Wir suchen jemanden für dich…
search-terms = Wer zuerst drei Spiele gewinnt, gewinnt die Partie.
search-pauses = Die Suche macht Pause, solange dieser Tab im Hintergrund ist.
search-stop = Suche beenden
search-nobody = Noch ist niemand da. Die Suche läuft weiter. Du kannst auch gegen einen Bot spielen, aber ohne Wertung.
search-bot = Lieber gegen einen Bot
search-needs-name = Wettrechnen mit Wertung, gegen Unbekannte. Du brauchst nur einen Namen.
name-first = Gib erst einen Namen ein. Die anderen können ihn sehen.
streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
until-ranked =
    { $count ->
        [one] Noch { $count } gewertete Partie bis zur Bestenliste.
       *[other] Noch { $count } gewertete Partien bis zur Bestenliste.
    }
rating-unchanged = Die Wertungen bleiben, wie sie sind.
play-again = Noch mal spielen
see-ranking = Zur Rangliste
rank-pending = Dein Platz wird berechnet…
rank-not-ready = Dein Platz steht noch nicht fest.
daily-score =
    { $count ->
        [one] { $count } Zug in { $time }
       *[other] { $count } Züge in { $time }
    }
daily-rank = Platz { $rank } von { $total }
daily-every-day = Jeden Tag gibt es ein neues Tagesrätsel.
rating-pending = Deine Wertung wird berechnet…
see-rating = Wertung ansehen
rating-number = Wertung { $rating }
share-title = Digit Duel, { $day }
share = Ergebnis teilen
copied = Kopiert
share-copied = Dein Ergebnis wurde kopiert.
share-label = Dein Ergebnis
share-by-hand = Kopiere dein Ergebnis
done = Fertig
daily-go-today = Zum heutigen Tagesrätsel
daily-future = Dieser Tag hat noch nicht begonnen.
daily-no-day = In diesem Link steht kein Tag.
daily-start = Starten
daily-about = Leere fünf Hände in möglichst wenigen Zügen. Alle bekommen die gleichen Ziffern. Bei Gleichstand zählt die Zeit.
daily-terms = Ein Versuch, zwei Minuten pro Zug, keine Tipps.
rank = Platz
rank-of = { $rank } von { $total }
turns = Züge
time = Zeit
your-moves = Deine Züge
daily-running = Dein Versuch hat begonnen, und die Uhr läuft.
carry-on = Weitermachen
daily-unranked = Dein Versuch war vorzeitig zu Ende und steht darum nicht in der Rangliste.
daily-next-hours = Das nächste Tagesrätsel kommt in { $hours } und { $minutes }.
daily-next = Das nächste Tagesrätsel kommt in { $minutes }.
daily-nobody-yet = Noch hat es niemand geschafft.
daily-nobody = Niemand hat es geschafft.
ranking = Rangliste
finishers =
    { $count ->
        [one] { $count } Person hat es geschafft
       *[other] { $count } Personen haben es geschafft
    }
day-before = Tag davor
day-after = Tag danach
player-heading = Name
chart-label = Die Wertung ging von { $start } auf { $end }.
leaderboard-about = Die Besten mit mindestens fünf gewerteten Partien, davon eine in den letzten 30 Tagen.
leaderboard-empty = Noch steht hier niemand. Der erste Platz ist frei.
won-lost = Gew.–verl.
rating = Wertung
leaderboard-own = Du bist auf Platz { $rank }, mit einer Wertung von { $rating }.
leaderboard-rating = Deine Wertung ist { $rating }.

## Profiles, devices and data

your-profile = Dein Profil
count-won = Gewonnen
count-drawn = Unentschieden
count-lost = Verloren
outcome-won = Sieg
outcome-drawn = Unentschieden
outcome-lost = Niederlage
provisional = Vorläufig: { $until }
profile-streak =
    { $count ->
        [one] Tagesrätsel: { $count } Tag in Folge
       *[other] Tagesrätsel: { $count } Tage in Folge
    }
profile-hidden = Die Serververwaltung hat dieses Profil in den Ranglisten ausgeblendet.
profile-no-matches = Noch keine gewerteten Partien.
profile-latest = Letzte gewertete Partien
profile-renamed = Dein Name wurde geändert.
name = Name
no-profile = Du hast noch kein Profil
no-profile-detail = Für eine Wertung und das Tagesrätsel brauchst du nur einen Namen.
create-profile = Profil anlegen
your-account = Dein Konto
no-account = Hast du schon mal gespielt? Mit einem Schlüssel von einem anderen Gerät oder einer Rettungsdatei holst du dein Konto hierher.
enter-key = Schlüssel eingeben
devices = Geräte
your-data = Deine Daten
your-data-detail = In der Datei steht alles, was dieser Server über dich speichert, auch jeder Zug.
download-all = Alles herunterladen
delete-profile = Mein Profil löschen
delete-profile-ask = Dein Profil löschen?
delete-profile-detail = Dein Name, deine Wertung und deine Plätze im Tagesrätsel sind dann für immer weg, auf allen Geräten. Spielst du gerade eine gewertete Partie oder das Tagesrätsel, gibst du damit auf. Private Partien, Partien mit Bots und deine Räume bleiben.
erase-all = Alles löschen
erase-all-ask = Alles löschen?
erase-all-detail = Alle Geräte werden abgemeldet. Dein Profil, deine Räume und die Partien, die du allein oder mit Bots gespielt hast, sind dann für immer weg. Die anderen behalten ihre Partien mit dir, aber ohne deinen Namen.
erase-all-yes = Ja, alles löschen
erase-classes-first = Lösche zuerst deine Klassen unter „{ my-classes }“. Damit werden auch die Daten der Kinder gelöscht.
identity-damaged = Die Anmeldung in diesem Browser war beschädigt und wurde zurückgesetzt. Die bisherigen Plätze sind verloren.
devices-about = Es gibt kein Passwort. Jedes Gerät hat einen Schlüssel. Verlierst du alle, kommst du mit einer Rettungsdatei wieder hinein.
add-device = Gerät hinzufügen
save-recovery = Rettungsdatei speichern
this-device = Dieses Gerät
device-added = Hinzugefügt am { $time }
device-until = Bis { $time }
unnamed-device = Gerät ohne Namen
first-device = Erstes Gerät
recovery-file = Rettungsdatei
recovered-device = Wiederhergestelltes Gerät
sign-out = <spoken>{ $name } </spoken>Abmelden
sign-out-ask = { $name } abmelden?
sign-out-file = Diese Datei funktioniert dann nicht mehr. Du kannst eine neue speichern.
sign-out-key = Der Schlüssel gilt ab sofort nicht mehr, auf keinem Gerät.
sign-out-yes = Ja, abmelden
not-now = Jetzt nicht
signed-out = Abgemeldet.
sign-out-this-ask = Dieses Gerät abmelden?
sign-out-last = Das ist dein einziger Schlüssel. Ohne ihn kann niemand mehr dein Konto benutzen oder löschen. Speichere zuerst eine Rettungsdatei.
sign-out-this = Zum Zurückkommen brauchst du ein anderes angemeldetes Gerät oder eine Rettungsdatei. Sonst ist dein Konto verloren.
sign-out-others = Alle anderen abmelden
sign-out-others-ask = Alle anderen abmelden?
sign-out-others-detail = Nur dieses Gerät bleibt angemeldet.
sign-out-others-files = Nur dieses Gerät bleibt angemeldet. Auch deine Rettungsdateien funktionieren dann nicht mehr. Speichere danach also eine neue.
add-device-warning = Wer den Schlüssel sieht oder fotografiert, kann unter deinem Namen spielen und dein Konto löschen, bis du das Gerät abmeldest. Achte darauf, dass niemand zuschaut und dein Bildschirm nicht geteilt wird.
device-name = Name des Geräts
device-default = Handy
show-key = Schlüssel zeigen
key-title = Der Schlüssel: Halte ihn geheim
key-qr = Der Schlüssel als QR-Code
key-how = Scanne ihn mit dem anderen Gerät und kopiere den Text. Füge ihn dann dort unter „{ nav-profile }“ ein.
copy = Kopieren
key-copied = Der Schlüssel wurde kopiert.
key-selected = Markiert: Jetzt kopieren
key-hide = Verbergen
enter-key-detail = Öffne auf deinem anderen Gerät „{ nav-profile }“ und wähle „{ add-device }“.
key = Schlüssel
open-recovery = Rettungsdatei öffnen
use-key = Schlüssel benutzen
key-malformed = Das ist kein Schlüssel und keine Rettungsdatei. Ein Schlüssel hat 46 Zeichen und beginnt mit dd_. Eine Rettungsdatei heißt digit-duel-recovery.txt.
key-same = Dieser Browser benutzt diesen Schlüssel schon.
key-ended = Dieser Schlüssel wurde abgemeldet, oder das Konto wurde gelöscht.
key-unknown = Mit diesem Schlüssel hat hier noch niemand gespielt. Schau nach, ob du dich vertippt hast.
switch-ask-name = Hier als { $name } spielen?
switch-ask = Diesen Schlüssel hier benutzen?
switch-detail = Dieser Browser verliert dann die bisherigen Partien. Nur ein anderes Gerät oder eine Rettungsdatei kann sie zurückholen.
switch-detail-profile = Dieser Browser verliert dann das Profil von { $name } und die Partien dazu. Nur ein anderes Gerät oder eine Rettungsdatei kann beides zurückholen.
switch-yes = Ja, wechseln
at-stake-rooms = Wenn die Daten dieses Browsers gelöscht werden, verlierst du deine Räume.
at-stake-classes = Wenn die Daten dieses Browsers gelöscht werden, verlierst du deine Klassen.
at-stake-rating = Wenn die Daten dieses Browsers gelöscht werden, verlierst du deine Wertung.
recovery-title = Rettungsdatei für Digit Duel
recovery-private = Gib diese Datei nicht weiter. Wer sie hat, kann unter deinem Namen spielen und dein Konto löschen.
recovery-how = So benutzt du sie: Öffne { $address } und wähle „{ enter-key }“.
recovery-saved = Die Rettungsdatei wurde gespeichert.

## The operator's screen

operator = Serververwaltung
operator-about = Das Token steht in der Servereinstellung { $setting }. Diese Seite speichert es nicht.
operator-token = Token der Serververwaltung
operator-token-malformed = Ein Token hat 46 Zeichen und beginnt mit dd_.
operator-token-wrong = Das ist nicht das Token dieser Serververwaltung.
operator-name = Anfang eines Namens
operator-find = Profile suchen
operator-first =
    { $count ->
        [one] Das ist nur { $count } Profil, das erste.
       *[other] Das sind die ersten { $count }.
    }
operator-found =
    { $count ->
        [one] { $count } Profil gefunden.
       *[other] { $count } Profile gefunden.
    }
operator-hidden = In den Ranglisten ausgeblendet
rename-beside = <spoken>{ $name } </spoken>Umbenennen
operator-show = <spoken>{ $name } </spoken>Einblenden
operator-hide = <spoken>{ $name } </spoken>Ausblenden
operator-export = <spoken>{ $name } </spoken>Exportieren
operator-erase = <spoken>{ $name } </spoken>Löschen
operator-changed = Das Profil wurde geändert.
new-name = Neuer Name
rename-title = { $name } umbenennen
operator-rename-detail = Die Person kann das nicht rückgängig machen.
operator-erase-ask = { $name } löschen?
operator-erase-detail = Das Profil, die Räume und der Name in allen Partien sind dann für immer weg.
operator-erase-yes = Ja, löschen
operator-erasing = Abgemeldet, wird gerade gelöscht.

## Rooms: opening one, joining it, and a member's screens

room-about = Alle kommen mit demselben Code herein. Sobald zwei frei sind, spielen sie gegeneinander.
room-open-it = Raum öffnen
room-default-name = Klasse
open-lesson = Stunde öffnen
lesson-about = Die Kinder melden sich mit ihren Karten an. Sobald zwei frei sind, spielen sie gegeneinander.
lesson-open-it = Stunde öffnen
lesson = Stunde
set-homework = Hausaufgabe stellen
homework-about = Jedes Kind spielt allein, beliebig oft und auf jedem Gerät.
homework-set-it = Hausaufgabe stellen
more-options = Mehr Optionen
room-name = Name des Raums
room-minutes = Spielzeit
room-unlimited = Bis ich den Raum beende
last-day = Letzter Tag
day-over = Dieser Tag ist schon vorbei.
my-lessons = Meine Stunden und Hausaufgaben
no-rooms = Hier findest du später die Räume, die du öffnest oder betrittst.
older-rooms = Ältere Räume zeigen
members =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
ordinal = { $nth }.
homework-until = Hausaufgabe bis { $day }
room-status-finished = Beendet
room-status-waiting = Nicht gestartet
room-status-active = Läuft
room-status-locked = Gesperrt
record-with-draws = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
record = { $wins } gewonnen, { $losses } verloren
solo-won =
    { $count ->
        [one] Du hast { $count } Partie gewonnen.
       *[other] Du hast { $count } Partien gewonnen.
    }
solo-none = Du hast noch keine Partie gewonnen.
place-none-final = Diesmal hast du keine Punkte geholt.
place-none = Du hast noch keine Punkte. Für einen Sieg gibt es 2.
place =
    { $count ->
        [one] Mit { $count } Punkt bist du auf dem { $ordinal } Platz von { $total }.
       *[other] Mit { $count } Punkten bist du auf dem { $ordinal } Platz von { $total }.
    }
place-joint =
    { $count ->
        [one] Mit { $count } Punkt teilst du dir den { $ordinal } Platz von { $total }.
       *[other] Mit { $count } Punkten teilst du dir den { $ordinal } Platz von { $total }.
    }
place-final =
    { $count ->
        [one] Mit { $count } Punkt hast du den { $ordinal } Platz von { $total } erreicht.
       *[other] Mit { $count } Punkten hast du den { $ordinal } Platz von { $total } erreicht.
    }
place-final-joint =
    { $count ->
        [one] Mit { $count } Punkt teilst du dir am Ende den { $ordinal } Platz von { $total }.
       *[other] Mit { $count } Punkten teilst du dir am Ende den { $ordinal } Platz von { $total }.
    }
last-matches =
    { $count ->
        [one] { $count } Partie läuft noch und zählt mit.
       *[other] { $count } Partien laufen noch und zählen mit.
    }
room-gone = Diesen Raum gibt es nicht mehr
room-gone-detail = Der Raum wurde gelöscht, mit allen Partien und der Tabelle.
no-room = Hier ist kein Raum
no-room-detail = Prüfe die Adresse. Den Raum einer Klasse sehen nur die Lehrkraft und die angemeldeten Kinder.
room-barred = Du kannst nicht in diesen Raum
room-barred-removed = Die Spielleitung hat dich aus dem Raum entfernt.
room-barred-class = Der Raum ist nur für die Kinder einer Klasse. Sie melden sich mit dem Code auf ihrer Karte an.
name-taken-in-room = Den Namen { $name } gibt es in diesem Raum schon.
name-taken-advice = Häng einen Buchstaben an oder nimm einen anderen Namen.
room-closed-advice = Bitte die Spielleitung, dich hereinzulassen, und versuch es dann noch mal.
join-named-room = Mitspielen: { $room }
join-room = Raum betreten
join-as-host = Du leitest diesen Raum und kannst auch mitspielen.
join-name-seen = Alle im Raum sehen deinen Namen.
renamed = Die Spielleitung hat deinen Namen geändert. Du heißt jetzt { $name }.
ok = OK
time-left = Noch <b>{ $time }</b>
room-clock = Raum: { $time }
last-match = Letzte Partie
match-still-counts = Diese Partie zählt noch.
removed-from-room = Die Spielleitung hat dich aus dem Raum entfernt.
left-room = Du hast den Raum verlassen.
go-to-match = Zu deiner Partie
homework-over = Diese Hausaufgabe ist beendet.
room-over = Der Raum ist beendet.
see-podium = Zum Treppchen
see-standings = Zur Tabelle
adding-points = Die Punkte werden gezählt…
next-match = Nächste Partie
joined =
    { $count ->
        [one] { $count } ist dabei
       *[other] { $count } sind dabei
    }
show-first =
    { $count ->
        [one] Nur Platz { $count } zeigen
       *[other] Nur die ersten { $count } zeigen
    }
show-all = Alle { $count } zeigen
hosts-view = Leitungsansicht
your-turns = Deine Züge
leave-room = Raum verlassen
leave-room-ask = Den Raum verlassen?
leave-room-detail = Du verlierst deine Punkte und auch die Partie, falls du gerade eine spielst.
leave-room-locked = Der Raum ist gesperrt, du kommst also nicht wieder hinein.
leave-room-open = Mit dem Code kommst du wieder hinein.
leave-yes = Ja, verlassen
leave-no = Bleiben
removed-title = Du wurdest entfernt
removed-may-return = Wenn du wieder hereingelassen wirst, kannst du neu mitspielen.
match-on-title = Deine Partie läuft
match-on-clock = Die Uhr tickt schon.
match-on-carry-on = Mach da weiter, wo du aufgehört hast.
homework-over-title = Diese Hausaufgabe ist beendet
room-over-title = Der Raum ist beendet
watching-title = Du schaust zu
watching-class = Die Kinder kommen über ihre Startseite dazu.
watching-room = Willst du mitspielen? Frag die Spielleitung nach dem Code.
hosting-title = Du hast die Spielleitung
hosting-play = Du kannst auch mitspielen.
join-as-player = Mitspielen
take-break = Pause machen
ready-title = Bist du bereit?
not-started = Die Spielleitung hat noch nicht gestartet.
ready-button = Ich bin bereit
you-are-in = Du bist dabei, { $name }
first-match = Deine erste Partie beginnt, wenn die Spielleitung startet.
dealing = Es wird ausgeteilt…
pairing-title = Wir suchen jemanden für dich
pairing-soon = Deine Partie beginnt in ein paar Sekunden.
no-opponent = Noch niemand zum Spielen
nobody-joined = Außer dir ist noch niemand da.
nobody-free = Gerade ist sonst niemand frei.
stay-here = Bleib hier. Deine Partie beginnt, sobald jemand bereit ist.

## Standings and the projector

watch-mark = : bei der Partie zuschauen
points-figure =
    { $count ->
        [one] <spoken>, </spoken>{ $count }<spoken> Punkt</spoken>
       *[other] <spoken>, </spoken>{ $count }<spoken> Punkte</spoken>
    }
no-points = Niemand hat Punkte geholt.
podium = Das Treppchen
and-more = und noch { $count }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
page-previous = Vorige Seite
page-next = Nächste Seite
page-range = { $from }–{ $to } von { $total }
board-empty = Wer dazukommt, steht gleich hier.
board-points = Ein Sieg bringt 2 Punkte, ein Unentschieden 1.
board-watch = Wähle einen markierten Namen, um bei der Partie zuzuschauen.
hosts-view-private = Leitungsansicht (privat)
full-screen = Vollbild
start-matches = Partien starten
code-hidden = Der Code ist nur im Browser der Spielleitung zu sehen.
projector-locked = Der Raum ist gesperrt: Nur wer schon dabei ist, kann zurückkommen.
projector-scan = Scanne deine Karte oder gib den Code unter dieser Adresse ein:
projector-then = Tippe dann auf diese Stunde.
projector-type = Gib den Code unter dieser Adresse ein:
nearly-over = Gleich vorbei
final-result = Endstand
window-blocked = Der Browser hat kein Fenster geöffnet. Öffne selbst eins und wähle diesen Raum unter „{ my-rooms }“.
back-to-standings = Zurück zur Tabelle
back-to-room = Zurück zum Raum

## The host's view

finish-room = Raum beenden
finish-room-ask = Den Raum beenden?
finish-room-detail = Es beginnen keine neuen Partien mehr. Laufende Partien werden zu Ende gespielt und zählen.
finish-room-yes = Ja, beenden
let-back = Entfernte wieder hereinlassen
let-back-ask = Entfernte Mitglieder wieder hereinlassen?
let-back-detail = Alle, die du aus diesem Raum entfernt hast, können dann wieder mitspielen. Sie fangen bei null Punkten an.
let-back-yes = Ja, hereinlassen
let-back-no = Lieber nicht
let-back-done = Alle dürfen wieder herein
let-back-locked = Entsperre den Raum und bitte die Entfernten, ihn neu zu betreten.
let-back-open = Bitte die Entfernten, den Raum neu zu betreten.
delete-room = Raum löschen
delete-room-ask = Diesen Raum löschen?
delete-room-detail = Auch die Tabelle und alle Partien sind dann weg, für alle. Lade vorher die Ergebnisse herunter, wenn du sie brauchst.
host-only = Nur für die Spielleitung
host-only-detail = Diese Ansicht gibt es nur auf den Geräten der Spielleitung. Füge dieses Gerät dort unter „{ nav-profile }“ hinzu.
host-covered = Zieh dieses Fenster auf deinen eigenen Bildschirm
host-covered-detail = Die Leitungsansicht zeigt, wer vielleicht Hilfe braucht. Wenn der Beamer deinen Bildschirm spiegelt, nimm dein Handy: Füge es unter „{ nav-profile }“ hinzu.
host-uncover = Leitungsansicht zeigen
host-title = Spielleitung: { $room }
not-joined = Nicht dabei
download-results = Ergebnisse herunterladen
download-csv = Als CSV herunterladen
results-file = { $room } Ergebnisse
projector-screen = Beameransicht
unlock-room = Raum entsperren
lock-room = Raum sperren
go-to-class = Zur Klasse
copy-join-link = Einladungslink kopieren
play-too = Mitspielen
needs-help = Wer vielleicht Hilfe braucht
needs-help-nobody = Bisher niemand. Wähle unten einen Namen, um die Züge zu sehen.
results-in = Alle Ergebnisse sind da.
pupils-find-it = Die Kinder melden sich mit ihren Karten an und können dann mitmachen.
struggle-wrong =
    { $count ->
        [one] { $right } von { $count } Zug richtig
       *[other] { $right } von { $count } Zügen richtig
    }
struggle-absent = In der letzten Partie lief mehrmals die Zeit ab
struggle-playing = Verfehlt oft das Ziel oder braucht zu lange, die laufende Partie mitgezählt
turns-right = { $count } richtig
turns-wrong = { $count } falsch
turns-skipped = { $count } gepasst
turns-late = { $count } zu spät
turns-no-play = { $all } (davon { $count } unlösbar)
roster-empty = Noch ist niemand dabei.
watch-beside = <spoken>{ $name } </spoken>Zuschauen
remove-member = Die Person verliert den Platz in der Tabelle und auch die Partie, falls gerade eine läuft.
remove-member-rival = Die Person verliert den Platz in der Tabelle, und eure Partie zählt für niemanden.
remove-member-barred = Der Weg zurück ist gesperrt, bis du Entfernte wieder hereinlässt.
rename-member-detail = Die Person bekommt einen Hinweis.
save-name = Namen speichern
member-playing = Spielt
member-ready = Bereit
member-waiting = Wartet
member-away = Abwesend
member-idle = Spielt nicht
matches-won =
    { $count ->
        [one] { $count } Partie gewonnen
       *[other] { $count } Partien gewonnen
    }
turns-link = { $name }<spoken>: Züge ansehen</spoken>
no-member = Dieses Mitglied ist nicht in diesem Raum.
older-turns = Ältere Züge zeigen
turns-title = Züge
turns-counted = In beendeten Partien: { $counts }
turns-of = Züge von { $name }
only-missed = Nur Züge, die nicht geklappt haben
newest-first = Die neuesten stehen oben.
none-missed = Alle diese Züge haben geklappt.
no-turns = Es wurde noch kein Zug gespielt.

## A teacher's classes

new-class = Neue Klasse
class-about = Jedes Kind bekommt eine Karte mit einem Code und wird damit auf jedem Gerät wiedererkannt, Woche für Woche.
pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
class-name = Name der Klasse
make-class = Klasse und Karten anlegen
class-too-large =
    { $count ->
        [one] Diese Seite zeigt Klassen mit bis zu { $count } Kind.
       *[other] Diese Seite zeigt Klassen mit bis zu { $count } Kindern.
    }
no-class = Dieser Browser kennt diese Klasse nicht. Ist es deine? Dann öffne „{ nav-profile }“ auf einem Gerät, das die Klasse hat, und füge dieses Gerät hinzu.
progress = Fortschritt
cards = Karten
rename-class = Klasse umbenennen
rename-class-detail = Die Karten gelten weiter.
delete-class = Klasse löschen
delete-class-ask = Diese Klasse löschen?
delete-class-detail = Die Daten der Kinder, die Karten, Stunden, Hausaufgaben und der Fortschritt sind dann für immer weg. Lade vorher den Fortschritt herunter, wenn du ihn brauchst.
names = Namen der Kinder
names-hint = Ein Name pro Zeile, oder Spalten aus einer Tabelle
names-new =
    { $count ->
        [one] { $count } neues Kind:
       *[other] { $count } neue Kinder:
    }
names-known = Schon in der Klasse und darum ausgelassen: { $names }.
names-twice = Häng zum Unterscheiden einen Buchstaben an: { $names }.
names-long = Das ist zu lang für einen Namen: { $name }…
names-many =
    { $count ->
        [one] Füge höchstens { $count } Kind auf einmal hinzu.
       *[other] Füge höchstens { $count } Kinder auf einmal hinzu.
    }
names-none = Gib die Namen der Kinder ein oder kopiere sie hierher.
names-adding = Kind { $number } von { $total } wird hinzugefügt…
add-pupils = Kinder hinzufügen
add-them = Hinzufügen
rename-pupil-detail = Die Karte gilt weiter.
pupil-gone = Dieses Kind wurde entfernt.
name-saved = Der Name wurde gespeichert.
new-card = Neue Karte<spoken> für { $name }</spoken>
new-card-ask = Eine neue Karte für { $name } anlegen?
new-card-detail = Die alte Karte gilt dann nicht mehr, und das Kind wird überall abgemeldet. Der Fortschritt bleibt.
new-card-yes = Ja, neue Karte
new-card-no = Alte behalten
remove-pupil-detail = Die Karte gilt dann nicht mehr. Name, Hausaufgaben und Fortschritt werden für immer gelöscht.
cards-of = Karten für { $class }
cards-private = Wer eine Karte hat, kann als dieses Kind spielen. Zeige diese Seite darum nicht auf dem Beamer.
card-choose = Karte von { $name } drucken
cards-print =
    { $count ->
        [one] { $count } Karte drucken
       *[other] { $count } Karten drucken
    }
cards-none = Keine auswählen
cards-all = Alle auswählen
cards-make =
    { $count ->
        [one] { $count } fehlende Karte anlegen
       *[other] { $count } fehlende Karten anlegen
    }
card-how = Scanne das Bild oder öffne { $address } und gib ein:
card-private = Diese Karte ist nur für dich.
card-qr = QR-Code für { $name }
progress-of = Fortschritt: { $class }
progress-about = Der Anteil richtiger Züge in den beendeten Partien aus Stunden und Hausaufgaben. Züge, in denen das Ziel nicht zu treffen war, zählen nicht mit.
progress-file = { $class } Fortschritt
download-workbook = Excel-Datei herunterladen
progress-empty = Noch hat niemand eine Partie zu Ende gespielt.
week-of = Woche ab { $day }
progress-table = Fortschritt pro Woche
pupil-heading = Kind
trend = Verlauf
week-empty = Nicht gespielt
week-right = { $right } von { $count } richtig
week-matches =
    { $count ->
        [one] { $count } Partie, { $wins } gewonnen
       *[other] { $count } Partien, { $wins } gewonnen
    }
trend-label = Anfangs { $first } richtig, zuletzt { $last }

## A pupil's screens

who-is-next = Wer ist jetzt dran?
who-is-next-detail = Gib den Code von deiner Karte ein oder scanne sie mit der Kamera.
not-me = Nicht { $name }?
hello = Hallo, { $name }
nothing-open = Gerade gibt es keine Stunde und keine Hausaufgabe. Sobald es eine gibt, siehst du sie hier.
race-bot = Wettrechnen mit Bot
out-of-bounds = Nicht für deine Klasse
out-of-bounds-detail = Mit deiner Karte kannst du üben und bei den Stunden und Hausaufgaben deiner Klasse mitmachen.

## Scoring a deck of playing cards

deck-title = Kartendeck auswerten
deck-rules = A und B decken abwechselnd eine Karte auf, A fängt an. Ein Bube (jack) bringt 1 Punkt, eine Dame (queen) 2, ein König (king) 3 und ein Ass (ace) 4. Das gilt nur, wenn noch ebenso viele Karten folgen und darunter weder Bube, Dame, König noch Ass ist.
deck-field = 52 Karten, als englische Namen oder Werte wie 7 und Q
deck-score = Auswerten
deck-shuffle = Mischen
deck-upload = Hochladen
deck-scoring = Wird ausgewertet…
deck-correct-file = Stattdessen die Datei im Feld korrigieren
deck-bad-file = Die Datei ist kein Deck. Darum bleibt deine Eingabe im Feld.
deck-tie =
    { $count ->
        [one] Unentschieden mit je { $count } Punkt
       *[other] Unentschieden mit je { $count } Punkten
    }
deck-winner = { $player } gewinnt { $high } zu { $low }
deck-total =
    { $count ->
        [one] { $player }: { $count } Punkt
       *[other] { $player }: { $count } Punkte
    }
deck-cards = Die Karten, wie sie aufgedeckt wurden
deck-card-scores = : { $points } für { $player }
deck-high = Die hohen Karten
deck-scored = Karte { $position }, { $card }: { $points } für { $player }
deck-unscored = Karte { $position }, { $card }: keine Punkte
deck-none-high =
    { $count ->
        [one] Die nächste Karte ist nicht hoch.
       *[other] Keine der nächsten { $count } Karten ist hoch.
    }
deck-too-soon = Karte { $position } ({ $card }) kommt zu früh.
deck-last-card =
    { $count ->
        [one] Es müsste noch { $count } Karte folgen, aber das ist die letzte.
       *[other] Es müssten noch { $count } Karten folgen, aber das ist die letzte.
    }
deck-ends =
    { $count ->
        [one] Es müsste noch { $count } Karte folgen, aber das Deck hat nur noch { $left }.
       *[other] Es müssten noch { $count } Karten folgen, aber das Deck hat nur noch { $left }.
    }

### What the API says. Each message is named for a reason of the contract, and other clients use these too.

## A verdict on an expression that could be read

reason-correct = { $expression } ergibt { $value }.
reason-wrong_value = { $expression } ergibt { $value }, nicht { $target }.
reason-wrong_number = { $value } ist nicht { $target }.
reason-division_by_zero = Bei { $expression } wird durch null geteilt. Das geht nicht.
reason-zero_used = In { $expression } steht eine 0. Die gibt es auf keiner Hand.
reason-digits_joined = { $number } gibt es auf keiner Hand: Zwischen zwei Ziffern gehört ein Rechenzeichen.
reason-digit_missing = Auf der Hand ist keine { $digit }.
reason-digit_overused = In { $expression } kommt die { $digit } öfter vor als auf der Hand.
reason-not_in_hand = Eine Ziffer ist nicht auf der Hand oder kommt zu oft vor.

## A verdict on an expression that could not be read

reason-syntax_error = Das war keine Rechnung.
reason-needs_number_before = Vor „{ $symbol }“ an Stelle { $position } fehlt eine Zahl.
reason-needs_number_after = Nach „{ $symbol }“ an Stelle { $position } fehlt eine Zahl.
reason-needs_operator = Vor der { $symbol } an Stelle { $position } fehlt ein Rechenzeichen.
reason-operator_doubled = „{ $symbol }“ an Stelle { $position } ist doppelt: Schreib es nur einmal.
reason-bracket_not_closed = Die Klammer „{ $symbol }“ an Stelle { $position } wird nicht geschlossen.
reason-bracket_not_opened = Die Klammer „{ $symbol }“ an Stelle { $position } wurde nicht geöffnet.
reason-bracket_mismatch = „{ $symbol }“ an Stelle { $position } gehört nicht zur Klammer an Stelle { $opened_at }.
reason-only_plus_minus = „{ $symbol }“ an Stelle { $position } geht nicht: In dieser Partie gibt es nur Plus und Minus.
reason-would_multiply = Mit „{ $symbol }“ an Stelle { $position } würde malgenommen: In dieser Partie gibt es nur Plus und Minus.
reason-no_equations = „{ $symbol }“ an Stelle { $position } geht nicht: Schreib nur eine Rechnung, ohne Zwischenschritte und ohne Ergebnis.
reason-no_decimals = „{ $symbol }“ an Stelle { $position } geht nicht: Nimm ganze Zahlen mit einem Rechenzeichen dazwischen.
reason-no_such_operator = „{ $symbol }“ an Stelle { $position } geht nicht: Potenzen, Wurzeln, Reste und Fakultäten gibt es hier nicht.
reason-unknown_symbol = „{ $symbol }“ an Stelle { $position } geht nicht: Nimm Ziffern, + − { sign-times } { sign-divide } und Klammern.

## A verdict on a turn with no expression

reason-blank_expression = Eine leere Rechnung zählt als Passen.
reason-skipped =
    { $drawn ->
        [0] Gepasst und keine Ziffer gezogen.
        [one] Gepasst und { $drawn } Ziffer gezogen.
       *[other] Gepasst und { $drawn } Ziffern gezogen.
    }
reason-skipped_with_card = Gepasst und die Passkarte eingelöst.
reason-timed_out =
    { $drawn ->
        [0] Zeit abgelaufen, keine Ziffer gezogen.
        [one] Zeit abgelaufen, { $drawn } Ziffer gezogen.
       *[other] Zeit abgelaufen, { $drawn } Ziffern gezogen.
    }
reason-timed_out_with_card = Zeit abgelaufen, Passkarte eingelöst.

## A fault in a field

reason-required = Das fehlt noch.
reason-blank = Das darf nicht leer sein.
reason-too_long =
    { $max ->
        [one] Erlaubt ist höchstens { $max } Zeichen, das hier sind { $length }.
       *[other] Erlaubt sind höchstens { $max } Zeichen, das hier sind { $length }.
    }
reason-unprintable = Hier steht ein Zeichen, das sich nicht anzeigen lässt.
reason-out_of_range = Erlaubt sind Zahlen von { $min } bis { $max }, nicht { $value }.
reason-same_name = So heißt schon Person { $player }.
reason-seat_count = Bei einer Partie müssen { $min } bis { $max } mitspielen, nicht { $count }.
reason-no_person = Mindestens ein Mensch muss mitspielen.
reason-min_above_max = Das kleinste Ziel ({ $min }) darf nicht über dem größten ({ $max }) liegen.
reason-needs_open_hands = Das geht nicht mit verdeckten Händen.
reason-race_with_finish_round = Beim Wettrechnen wird die Runde nicht zu Ende gespielt, denn die erste leere Hand gewinnt sofort.
reason-solo_needs_race = Allein geht nur Wettrechnen.
reason-given_twice = Das ist doppelt angegeben.
reason-unknown_field = Der Server kennt dieses Feld nicht.
reason-invalid_value = Mit diesem Wert kann der Server nichts anfangen.

## A fault in a deck

reason-not_a_card = „{ $word }“ an Stelle { $position } ist keine Karte.
reason-misspelt_card = „{ $word }“ an Stelle { $position } ist keine Karte (am ähnlichsten ist „{ $nearest }“).
reason-no_jokers = „{ $word }“ an Stelle { $position } ist keine Karte (hier gibt es keine Joker).
reason-card_count =
    { $unknown ->
        [0] { $cards ->
            [one] { $cards } Karte gefunden, aber ein Deck hat 52 Karten.
           *[other] { $cards } Karten gefunden, aber ein Deck hat 52 Karten.
        }
       *[other] Ein Deck hat 52 Karten. Gefundene Karten: { $cards }. Unbekannte Wörter: { $unknown }.
    }
reason-card_count_after_title =
    { $cards ->
        [one] Nach der Überschrift „{ $title }“ steht { $cards } Karte, aber ein Deck hat 52 Karten.
       *[other] Nach der Überschrift „{ $title }“ stehen { $cards } Karten, aber ein Deck hat 52 Karten.
    }
reason-rank_counts = Jeder Wert muss viermal vorkommen, aber bei { $ranks } ist die Anzahl { $counts }.
reason-rank_counts_at = Jeder Wert muss viermal vorkommen, aber bei { $ranks } ist die Anzahl { $counts }. Sieh dir die Stellen { $positions } an.
reason-misnumbered_line = Die Zeile „{ $line }“ müsste die Nummer { $number } haben.
reason-extra_field = Das Feld „{ $name }“ gehört nicht in ein Deck.
reason-more_faults = Insgesamt gibt es { $count } solche Fehler.
reason-not_text = Das Deck ist kein reiner Text: Speichere es als Text oder CSV.
reason-only_file_name = Das ist der Name einer Datei, nicht der Inhalt.
reason-unreadable_deck = Daraus ließ sich keine Liste von Karten lesen.

## A request that cannot be used

reason-invalid_request = Bei einer Eingabe stimmt etwas nicht.
reason-invalid_deck = Das ist kein Deck mit 52 Karten.
reason-malformed_json = Das ist kein gültiges JSON.
reason-malformed_deck = Das Deck ist kein gültiges JSON: Der Fehler liegt bei Byte { $byte }.
reason-body_too_large = Das ist zu lang zum Senden.
reason-request_timeout = Das Senden hat zu lange gedauert. Versuch es noch mal.
reason-method_not_allowed = Das kann der Server unter dieser Adresse nicht.
reason-idempotency_key_reused = Das wurde mit etwas verwechselt, das schon gesendet war. Versuch es noch mal.

## Something that is not there

reason-not_found = Das wurde nicht gefunden.
reason-no_match = Diese Partie gibt es nicht.
reason-no_lobby = Mit diesem Code wartet keine Partie.
reason-lobby_started = Die Partie hat schon begonnen.
reason-lobby_ended = Die Partie mit diesem Code ist zu Ende.
reason-rematch_deleted = Die Revanche wurde gelöscht.
reason-no_room = Diesen Raum gibt es nicht.
reason-no_open_room = Mit diesem Code ist kein Raum offen.
reason-room_deleted = Dieser Raum wurde gelöscht.
reason-no_group = Diese Klasse gibt es nicht.
reason-wrong_sign_in_code = Dieser Code gehört zu niemandem.
reason-no_such_player = Diese Person gibt es hier nicht.
reason-attempt_deleted = Du hattest heute schon deinen Versuch, und die Partie dazu wurde gelöscht.
reason-day_not_begun = Dieser Tag hat noch nicht begonnen.

## Something that the caller may not do

reason-unauthorized = Der Server weiß nicht, wer du bist.
reason-token_ended = Du wurdest abgemeldet.
reason-needs_lasting_token = Du bist nur für eine Weile angemeldet, darum geht das nicht.
reason-not_allowed = Das ist hier nicht erlaubt.
reason-no_public_play = Auf diesem Server gibt es keine gewerteten Partien, keine Bestenliste und kein Tagesrätsel.
reason-no_strangers = Du kannst nur allein, gegen Bots und in den Partien deiner Klasse spielen.
reason-not_in_match = Das ist nicht dein Platz in dieser Partie.
reason-not_in_room = Du bist nicht in diesem Raum.
reason-only_for_group = Dieser Raum ist nur für eine Klasse. Melde dich zuerst an.
reason-removed = Die Spielleitung hat dich entfernt.
reason-not_host = Das darf nur die Spielleitung.
reason-host_is_playing = Wer einen Raum leitet, kann die eigene Partie darin nicht abbrechen.
reason-not_operator = Das darf nur die Serververwaltung.
reason-no_user = Wähle zuerst einen Namen.
reason-rate_limited = Aus deinem Netzwerk wurde zu viel gesendet. Warte eine Minute und versuch es dann noch mal.
reason-too_many_guesses = Es wurden zu viele falsche Codes probiert. Warte eine Minute und versuch es dann noch mal.

## Something that the state of a match does not allow

reason-match_waiting = Für die Partie fehlen noch Leute.
reason-match_active = Die Partie läuft gerade.
reason-match_finished = Die Partie ist zu Ende.
reason-cancel_first = Andere spielen diese Partie gerade. Brich sie zuerst ab.
reason-review_waits = Ein Rückblick zeigt alle Hände. Bei verdeckten Händen gibt es ihn darum erst nach der Partie.
reason-not_your_turn = Du bist nicht dran.
reason-turn_of = { $name } ist dran.
reason-not_dealt = Für das nächste Spiel wurde noch nicht ausgeteilt.
reason-stale_version = Die Partie ist schon weiter. Schau noch mal hin und spiel dann.
reason-stale_round = Die Partie ist jetzt bei Spiel { $game }, Runde { $round }.
reason-already_resigned = Du hast schon aufgegeben.
reason-lobby_closed = Zu dieser Partie kann niemand mehr dazukommen.
reason-name_taken = Hier heißt schon jemand „{ $name }“.
reason-too_few_players = Für eine Partie braucht es zwei, und mindestens ein Mensch muss dabei sein.
reason-nobody_left = Für eine Revanche ist niemand mehr da.
reason-no_rematch = Zu dieser Partie gibt es keine Revanche.
reason-match_in_room = Eine Partie aus einem Raum lässt sich nur mit dem ganzen Raum löschen.

## Something that a room or an account does not allow

reason-room_locked = Die Spielleitung hat diesen Raum gesperrt.
reason-room_full = Dieser Raum ist mit { $max } Mitgliedern voll.
reason-too_many_removed = Die Spielleitung hat zu viele Mitglieder entfernt. Erst wenn diese wieder hereindürfen, kann jemand dazukommen.
reason-room_finished = Der Raum ist beendet.
reason-too_many_tokens = Du kannst höchstens { $max }-mal angemeldet sein. Melde dich zuerst irgendwo ab.
reason-too_many_groups = Du kannst höchstens { $max } Klassen haben. Lösche zuerst eine.
reason-group_too_large = Diese Klasse hat über { $max } Kinder. So viele lassen sich nicht auf einmal zeigen.
reason-hosts_group = Lösche zuerst deine Klassen.

## A failure of the server

reason-internal = Auf dem Server ist etwas schiefgegangen.
reason-unavailable = Das kann der Server gerade nicht. Versuch es gleich noch mal.

## The library's own errors

reason-unreachable = Der Server hat zehn Sekunden lang nicht geantwortet, darum wurde das abgebrochen. Prüfe deine Verbindung.
reason-bad_answer = Der Server hat mit Status { $status } geantwortet.
