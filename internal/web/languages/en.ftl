### Digit Duel in English, which is the source of the other languages. docs/languages.md says how to add one.
###
### The game's terms. Each has one short word, which a child of eight knows, and keeps it in every message:
###
###   match      all the games, until someone has won enough of them
###   game       from one deal until a hand is empty
###   round      everyone's try at one target
###   turn       one player's try at one target; what they then do is their move
###   hand       the digits that a player holds
###   target     the number to make
###   Skip card  pays for one skip, which is passing a turn
###
### $name is one player and $names a list of them, whose length is $count. Nobody's gender is known.
### <b>, <em>, <small> and <code> style a part of a message. Only a screen reader says what is inside <spoken>.

## The language itself

# Its own name, for the switch.
language-name = English
# ltr, or rtl for a language that is written from right to left.
language-direction = ltr
# The signs on the keys and in expressions, as schools write them: × or ·, and ÷ or :.
sign-times = ×
sign-divide = ÷
# What stands between two whole sentences.
two-sentences = { $first } { $second }
# What stands between two short labels. It must not look like a sign of arithmetic.
two-labels = { $first } · { $second }
# Makes a sentence of a heading or an equation.
full-stop = { $text }.

## Starting, and what every screen has

start-overdue = This is taking long. Check your connection, and reload the page.
start-failed = Digit Duel could not load
start-failed-detail = One of its files did not load. Check your connection.
start-too-old = This browser is too old
start-too-old-detail = Digit Duel needs Chrome 120, Firefox 133, Safari 17.4 or later. This browser lacks these features:
# The links of the header have to fit in one line on a phone.
nav-label = Main
nav-matches = Matches
nav-deck = Deck
nav-rules = Rules
nav-profile = Profile
leaderboard = Leaderboard
notices-label = Notices
language = Language
language-failed = That language did not load. Check your connection.
footer-api = Build your own client with the API
footer-privacy = Privacy
loading = Loading…
nothing-here = Nothing here
dead-link = This link leads nowhere. It may have been cut short.
not-available = Not available here
went-wrong = Something went wrong
back-to-start = Back to the start
try-again = Try again
window-title = { $title } · Digit Duel
window-title-plain = Digit Duel
dismiss = Dismiss
keep-playing = Keep playing
link-copied = Link copied
copy-this-link = Copy this link:
cancel = Cancel
your-name = Your name
# The name of someone who has typed none.
default-name = Player
file-too-large = That file is too large: it may have 64 kB at most.
file-empty = That file is empty.

## The rules

rules-title = How to play
rules-target = <b>Make the target</b> from digits in your hand, with + − { sign-times } { sign-divide } and brackets. One digit alone will do, but 1 and 2 never make 12.
rules-right-or-wrong = <b>Get it right</b> and those digits leave your hand. Get it wrong, skip or run out of time, and you draw two more.
rules-game = <b>Empty your hand</b> to win the game. Everyone else gets a Skip card, good for one free skip in the next game.
rules-match = <b>Win three games</b> to take the match.
rules-kinds = In a <b>race</b>, everyone gets the same digits and plays at once. In the <b>classic</b> match, you take turns with your own digits; against a bot its last round is played out, so both of you can win a game. A match’s options can change the numbers above.
rules-close = Got it

## What happens in a match

former-player = Former player
bot-easy = Easy Bot
bot-medium = Medium Bot
bot-hard = Hard Bot
# The second bot of one level at a table, and so on.
bot-numbered = { $bot } { $number }
move-skipped = Skipped.
move-timed-out = Ran out of time.
move-cleared = Hand cleared.
move-left =
    { $count ->
        [one] { $count } digit left.
       *[other] { $count } digits left.
    }
move-card-used = The Skip card paid for it.
move-no-penalty = No penalty.
# $digits is a list, such as "3 and 7".
move-drew =
    { $count ->
        [one] Drew the digit { $digits }.
       *[other] Drew { $digits }.
    }
move-drew-hidden =
    { $count ->
        [one] Drew { $count } digit.
       *[other] Drew { $count } digits.
    }
# $game is the game's number.
game-won-you = You win game { $game }
game-won =
    { $count ->
        [one] { $names } wins game { $game }
       *[other] { $names } share game { $game }
    }
game-won-many =
    { $count ->
       *[other] { $count } players share game { $game }
    }
match-won-you = You win the match
match-won =
    { $count ->
        [one] { $names } wins the match
       *[other] { $names } share the match
    }
match-won-many =
    { $count ->
       *[other] { $count } players share the match
    }
host-removed-you = The host removed you.
operator-removed-you = The server’s operator removed you.
host-removed =
    { $count ->
       *[other] The host removed { $names }.
    }
operator-removed =
    { $count ->
       *[other] The server’s operator removed { $names }.
    }
timed-out-twice-you = You ran out of time two turns in a row.
timed-out-thrice-you = You ran out of time three turns in a row.
timed-out-twice =
    { $count ->
       *[other] { $names } ran out of time two turns in a row.
    }
timed-out-thrice =
    { $count ->
       *[other] { $names } ran out of time three turns in a row.
    }
resigned-you = You resigned.
resigned =
    { $count ->
       *[other] { $names } resigned.
    }
daily-complete = Challenge complete
daily-over = The attempt is over
practice-over = Practice is over
match-cancelled = The match was cancelled
match-given-up = The match was given up
match-expired = The match expired
get-ready = Get ready
race-on = The race is on
waiting-for = Waiting for { $name }
waiting-for-players =
    { $count ->
        [one] Waiting for { $count } player
       *[other] Waiting for { $count } players
    }
your-turn = Your turn
their-turn = { $name }’s turn
last-round-you = Last round: you have no digits left.
last-round =
    { $count ->
        [one] Last round: { $names } has no digits left.
       *[other] Last round: { $names } have no digits left.
    }
last-turn =
    { $count ->
        [one] Last turn: { $names } has no digits left. Empty your hand to share the game.
       *[other] Last turn: { $names } have no digits left. Empty your hand to share the game.
    }
event-joined = { $name } joined.
event-left = { $name } left.
event-removed = { $name } was removed by the host.
event-round = Game { $game }, round { $round }: the target is { $target }.
# $move is a sentence, such as "5 + 1 = 6." or "Skipped."
event-move = { $name }: { $move }
event-move-you = You: { $move }
event-clock-restarted = The server was away, so the clock starts again.
event-rematch = A rematch was offered.

## A match's options, in a few words each

race = Race
chip-wins =
    { $count ->
        [one] First to { $count } game
       *[other] First to { $count } games
    }
chip-digits =
    { $count ->
        [one] { $count } digit each
       *[other] { $count } digits each
    }
chip-targets = Targets { $min }–{ $max }
chip-penalty =
    { $count ->
        [one] Penalty of { $count } digit
       *[other] Penalty of { $count } digits
    }
# $time is a length of time, such as "30 seconds".
chip-round-time = { $time } a round
chip-turn-time = { $time } a turn
chip-pause = { $time } before a deal
chip-plus-minus = Plus and minus only
clearable-targets = Targets that fit the hand
chip-no-value = No running value
chip-finish-round = Rounds played out
chip-hidden = Hidden hands
chosen-seed = The host chose the seed, and so can know every hand and target.
rated = Rated
options = Options
# A seed is the text from which a match's deals are drawn.
seed-shown = Seed, to repeat this deal: <code>{ $seed }</code>
caveat-bot-first = If a bot is drawn to move first, it may win the match before your first turn. A race, or playing out the round, gives everyone the same chance.
caveat-penalty-first = So few digits cannot make these targets, so every game begins with a penalty.
caveat-never-right = No move could ever be right: so few digits cannot make these targets, and no penalty adds more.
caveat-stuck =
    { $count ->
       *[other] With no penalty, a hand that can make none of these targets is stuck for up to { $count } rounds.
    }

## The table

no-digits-left = No digits left
hand-label = Hand: { $digits }
hand-hidden =
    { $count ->
        [one] { $count } hidden digit
       *[other] { $count } hidden digits
    }
# Above the number, in a small disc.
target = Target
clock-label = Time left for this turn
countdown = Game { $game } starts in <b>{ $seconds }</b>
seconds-left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
clock-hours = { $hours } h { $minutes } min
# The buttons under the keys. Three stand side by side on a phone.
skip = Skip
play-move = Play
sending = Sending…
waiting = Waiting…
skip-uses-card = Uses your Skip card
skip-free = No penalty
skip-draws =
    { $count ->
        [one] Draw { $count } digit
       *[other] Draw { $count } digits
    }
move-being-sent = Your move is being sent.
turn-over = That turn is over.
build-first = Build an expression first, or skip.
hint = Hint
hint-answer = Answer
hint-digits = Digits
hint-skip = Hint: this hand cannot make { $target }, so skip.
hint-whole-hand = Hint: use your whole hand, { $digits }.
hint-use = Hint: use { $digits }.
hint-expression = Hint: { $equation }
expression = Expression
key-plus = Plus
key-minus = Minus
key-times = Times
key-divide = Divided by
key-open = Open bracket
key-close = Close bracket
key-erase = Delete
your-digits = Your digits
operators = Operators
digits-not-joined = Digits cannot be joined: tap a sign first.
preview-empty = Tap the tiles, or type
preview-uses =
    { $count ->
        [one] { $used } of { $count } digit
       *[other] { $used } of { $count } digits
    }
# $value is what the typed expression comes to, such as 7 or −3/2.
preview-so-far = = { $value } so far
preview-value = = { $value }
preview-on-target = = { $value }, on target
your-move = Your move
their-move = { $name }’s move
target-number = Target { $target }
best-show = Show the best play
best-none = There was no way to make { $target } from that hand.
best-played = That was the best play: nothing uses more of the hand.
best-was =
    { $count ->
        [one] Best play, with { $count } digit: { $play }
       *[other] Best play, with { $count } digits: { $play }
    }
good-skip = Good skip: nobody could have made { $target } from the digits that you had.
rival-made = Made the target.
rival-missed = Missed the target.
players-label = Players, in playing order
game-number = Game { $game }
round-number = Round { $round }
moves-label = Moves, newest first
moves = Moves
review-game = Review game { $game }
news-label = Latest news
goal = Make the target from your digits. Use them all to win the game.
# Labels on a player's card.
seat-resigned = Resigned
seat-removed = Removed
seat-timed-out = Timed out
seat-moved = Moved
seat-rating = <spoken>, rated </spoken>{ $rating }
# After the viewer's own name in a list.
you-mark = you
seat-wins =
    { $count ->
        [one] { $wins } of { $count } game won
       *[other] { $wins } of { $count } games won
    }
skip-card-title = Skip card: one skip at no cost
# On a very small card.
skip-card = Skip<spoken> card</spoken>
match = Match
next-game = Next game
watching = You are watching.
game-begun = Game { $game } has begun.
waiting-title = Waiting for players
make-from = Make { $target } from { $digits }.
warn-host-removed = The host has removed you from this match.
warn-operator-removed = The server’s operator has removed you.
warn-expires = If time keeps running out, the match expires.
warn-attempt = If your time runs out again, your attempt is over.
warn-forfeit = If your time runs out again, you forfeit the match.
late-game = That game was over before your move arrived.
late-turn = That turn was over before your move arrived.
late-ended = The match had already ended.
late-started = The match had already started.
late-cancel = The match had already started, so it was not cancelled.
late-leave = The match had already started, so you are still in it.
unanswered-cancel = The server did not answer, so the match may not be cancelled. Check your connection, and try again.
unanswered-start = The server did not answer, so the match may not have started. Check your connection, and try again.
paired-anyway = You were paired before you left, so the match is on.
copy-watch-link = Copy link to watch
cancel-match = Cancel the match
end-practice = End practice
end-practice-ask = End this practice?
end-practice-detail = The games that you finished can still be reviewed.
end-practice-yes = Yes, end it
give-up = Give up
give-up-ask = Give up this match?
give-up-detail = Your moves so far count, and you can start again.
give-up-daily-ask = Give up the challenge?
give-up-daily-detail = You get no rank today, and there is no second attempt.
give-up-yes = Yes, give up
resign = Resign
resign-ask = Resign this match?
resign-as = Resign as { $name }
resign-as-ask = Resign as { $name }?
resign-detail = There is no way back to the table.
resign-detail-loss = It counts as a loss.
resign-yes = Yes, resign
remove-guest-waiting = They lose their seat, and cannot come back to this table or its rematch.
remove-guest-playing = They are out of the match, as if they had resigned, and cannot come back to this table or its rematch.
remove-late = The match had already started, so { $name } is still in it.
remove-already = { $name } was already out of the match.
remove-ask = Remove { $name }?
remove-yes = Yes, remove
remove-no = Keep them
remove-named = Remove { $name }
remove-beside = Remove<spoken> { $name }</spoken>
cancel-match-detail = It ends for { $names } too, with no winner.
cancel-match-ask = Cancel the match?
cancel-match-yes = Yes, cancel it
keep-it = Keep it

## Results

after-rounds =
    { $count ->
        [one] After { $count } round
       *[other] After { $count } rounds
    }
review-this = Review this game
daily-challenge = Daily challenge
match-over = Match over
resigned-heading =
    { $count ->
       *[other] { $names } resigned
    }
# Buttons. A review shows each turn beside the best play, and a replay steps through the match.
review = Review
replay = Replay
standings = Standings
homework = Homework
new-match = New match
home = Home
games-won = Games won
card-given-you = You get a Skip card for the next game.
card-given =
    { $count ->
        [one] { $names } gets a Skip card for the next game.
       *[other] { $names } each get a Skip card for the next game.
    }
last-round-label = The last round
card-expired-you = Your unspent Skip card has expired.
card-expired =
    { $count ->
        [one] { $names }’s unspent Skip card has expired.
       *[other] The unspent Skip cards of { $names } have expired.
    }
why-fewest =
    { $count ->
       *[other] After { $count } rounds, the fewest digits win.
    }
why-shared-game = They emptied their hands in the same round.
why-operator-cancelled = The server’s operator cancelled it.
why-you-cancelled = You cancelled it.
why-host-cancelled = The host cancelled it.
why-only-bots = Only bots were left, and they had won equally many games.
why-shared-match =
    { $count ->
        [one] They reached { $count } win in the same game.
       *[other] They reached { $count } wins in the same game.
    }
why-never-started = It did not start within 24 hours.
why-digits-left =
    { $count ->
       *[other] Digits were still left after { $count } rounds.
    }
why-idle = Nobody moved for 30 days.
why-no-turn = The match was over before your first turn, because the winner was drawn to move first. A race, or playing out the round, gives everyone the same chance.
rematch = Rematch
practise-again = Practise again
rematch-offered-you = You offered a rematch.
rematch-offered =
    { $count ->
       *[other] { $names } offered a rematch.
    }
rematch-withdrawn-you = You withdrew the offer.
rematch-withdrawn =
    { $count ->
       *[other] { $names } withdrew the offer.
    }
rematch-gone = The rematch is no longer on offer.
rematch-go = Go to the rematch
rematch-missed = The rematch started without you.
rematch-watch = Watch the rematch
rematch-back = Back to the rematch
rematch-join = Join the rematch
rematch-expired = The offer has expired.

## Reviews and replays

played-right-you = You played { $expression }.
played-right = { $name } played { $expression }.
played-wrong-you = You played { $expression }, which is not { $target }.
played-wrong = { $name } played { $expression }, which is not { $target }.
played-not-in-hand-you = You played { $expression }, which the hand could not make.
played-not-in-hand = { $name } played { $expression }, which the hand could not make.
played-number-you = You used a number that was not in the hand.
played-number = { $name } used a number that was not in the hand.
played-zero-you = You played { $expression }, which divides by zero.
played-zero = { $name } played { $expression }, which divides by zero.
played-invalid-you = You played something that was no valid expression.
played-invalid = { $name } played something that was no valid expression.
played-skip-you = You skipped.
played-skip = { $name } skipped.
played-late-you = You ran out of time.
played-late = { $name } ran out of time.
played-nothing-you = You had not moved when the game was won.
played-nothing = { $name } had not moved when the game was won.
appraisal-emptied = That emptied the hand.
appraisal-none = There was no way to make { $target }.
appraisal-best = That was the best play.
appraisal-would-win = { $expression } would have won.
appraisal-would-use =
    { $count ->
        [one] { $expression } would have used { $count } digit.
       *[other] { $expression } would have used { $count } digits.
    }
# The space before each unit is a no-break space.
elapsed-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
elapsed-minutes = { $minutes } min
elapsed-hours = { $hours } h
review-title = Review of game { $game }
review-rounds =
    { $count ->
        [one] It took { $count } round.
       *[other] It took { $count } rounds.
    }
back-to-result = Back to the result
back-to-match = Back to the match
review-running = The match goes on while you read this.
review-unfinished = Game { $game } of this match has not been played to its end.
review-hidden = Hands are hidden until the match is over.
games = Games
copy-step-link = Copy link to this step
replay-new-target = A new target
hand-before = Hand before
hand-after = Hand after
replay-move-after = { $name }, after { $time }
step = Step
back = Back
next = Next
step-of = Step { $step } of { $total }

## Lobbies and codes

first-seat-warning = Whoever is drawn to move first has the advantage, since one move can win a game. A race, or playing out the round, gives everyone the same chance.
at-the-table = At the table
seats-still-free =
    { $count ->
        [one] { $count } seat still free
       *[other] { $count } seats still free
    }
start-now = Start now
leave-as = Leave as { $name }
leave = Leave
host-mark = Host
lobby-invite = Friends can join with this code, or with the link.
lobby-ask-for-code = You are watching. To play, ask the host for the code.
lobby-rematch-asked = The others have been asked to play again.
lobby-rematch = This is a rematch. Its seats are kept for the players of the last match, who join from its result.
join-code-label = Join code: { $code }
copy-invitation = Copy the invitation link
lobby-removed = The host has removed you from this table.
invitation-qr = QR code of the link to join
loopback-warning = This link works only on this machine. To invite other devices, start the server with <code>{ $flag }</code> and open it by this machine’s network address.
code-or-link = Code or link
join = Join
join-with-code = Join with a code
unknown-card = No card has that code. Check each letter, or ask your teacher for a new card.
unknown-room = No room is open under { $code }. The code may be mistyped, or the room may have finished.
unknown-match = No match is waiting under { $code }. The code may be mistyped or out of date.
check-code = Check the code
link-for-watching = That link is for watching. Ask the host for the code.
code-shape = A code is six letters and digits, seven for a room, or ten on a pupil’s card.
name-taken-at-table = { $name } is taken at this table.
cannot-join = You cannot join this match
cannot-join-detail = The host has removed you from it.
take-seat = Take a seat
seats-free =
    { $count ->
        [one] { $count } seat free.
       *[other] { $count } seats free.
    }
join-match = Join the match
seated = At the table: { $names }.
start-own = Start your own
closed-started = This match has started
closed-too-late = It is too late to join, but you can watch.
watch-match = Watch the match
see-result = See the result
closed-cancelled = This match was cancelled
closed-cancelled-detail = Its host called it off.
closed-ended = This match has ended
closed-expired = It expired before enough players joined.

## The home screen

home-title = Play
home-heading = Hit the target. <em>Empty your hand.</em>
home-pitch = Make the number from your digits. Those you use are gone, and the first empty hand wins.
# What a screen reader says before "Target 9".
home-example = 5 times 2 minus 1 makes
home-bot = Play a bot
# Three buttons side by side on a phone, each with a word on how that bot plays.
home-easy = Easy<spoken> bot:</spoken>
home-easy-race = Slow
home-easy-classic = Up to 2 digits
home-medium = Medium<spoken> bot:</spoken>
home-medium-race = Quicker
home-medium-classic = Up to 3 digits
home-hard = Hard<spoken> bot:</spoken>
home-hard-race = Never misses
home-hard-classic = Best play
home-more-bots = More bots and options
host-online = Host online
home-online = Race your friends, who join by a code or a link.
home-open-table = Open a table
one-screen = Share one screen
home-one-screen = Two to eight players take turns on this device.
home-choose-players = Choose players
practice = Practice
home-practice = No rival and no clock, and a hint when you want one.
home-play-alone = Play alone
home-practice-options = <spoken>Practice </spoken>Options
home-rooms = A class or a tournament
home-rooms-detail = Up to 200 under one code, or a class with cards and homework.
open-room = Open a room
my-rooms = My rooms
my-classes = My classes
play-now = Play now
playing-as = You play as { $name }.
rename = Rename
home-rated = Race a stranger, for a rating.
home-one-deal = One deal for everyone.
todays-challenge = Today’s challenge
home-rating = Your rating: { $rating }
home-daily-done =
    { $count ->
        [one] Done in { $count } turn: rank { $rank } of { $total }.
       *[other] Done in { $count } turns: rank { $rank } of { $total }.
    }
home-daily-see = See your attempt and the ranking.
home-daily-streak =
    { $count ->
       *[other] Play to make it { $count } days in a row.
    }

## Setting a match up

setup-bots = Play bots
# A button that starts the match.
deal = Deal
setup-open-table = Open the table
seed = Seed
seed-hint = Any text, to repeat a deal
players = Players
level = Level
player-number = Player { $number }
add-player = Add a player
open-seats = Seats for others
no-seat = Host without a seat
no-seat-hint = You open the table and watch.
seats-wrong = A table seats { $min } to { $max } in all, and this makes { $total }.
bots = Bots
bots-level = Level of the bots
easy = Easy
medium = Medium
hard = Hard
classic = Classic
kind-of-match = Kind of match
race-about = Everyone gets the same digits and plays at once. The first to use them all wins the game.
classic-about = Everyone gets their own digits, and takes turns.
turn-time = Time for a turn
round-time = Time for a round
no-clock = No clock
pause-time = Pause before a deal
no-pause = None
clearable-targets-hint = A target is chosen so that a hand can be emptied.
hide-hands = Hide hands
hide-hands-hint = Others see only how many digits you hold.
finish-round = Play out the round
finish-round-hint = Everyone gets a turn at the last target, so a game can be shared.
digits-dealt = Digits dealt
wins-needed = Games to win
target-min = Lowest target
target-max = Highest target
penalty-digits = Penalty digits
operators-plus-minus = + − only
show-value = Show the running value
show-value-hint = Without it, players do the arithmetic themselves.
targets-reversed = The lowest target cannot be above the highest.
unplayable = No move could ever be right. Deal more digits, lower the targets or set a penalty.
level-first = First steps
level-first-hint = Two digits, + and −, and no penalty
level-plus-minus = Plus and minus
level-plus-minus-hint = Three digits, with + and −
level-standard = Standard
level-standard-hint = Four digits, with + − { sign-times } { sign-divide }
level-large = Large targets
level-large-hint = + − { sign-times } { sign-divide }, with targets from 10 to 36

## The list of matches, and notices

my-matches = My matches
older-matches = Show older matches
no-matches = The matches that you play in this browser will be listed here.
play-first = Play your first
list-cancel = Cancel<spoken> { $title }</spoken>
list-delete = Delete<spoken> { $title }</spoken>
list-cancel-ask = Cancel this match?
list-cancel-detail = It ends for everyone, with no winner.
list-delete-ask = Delete this match?
list-delete-detail = Its result and replay go too, for everyone.
delete-yes = Yes, delete it
list-changed = That match has just started or ended, so it was left as it is.
room = Room
# The title of a match. With more players, $first is the title so far.
versus = { $first } v { $second }
empty-table = An empty table
# How many matches wait for the player, after the link "Matches".
badge =
    { $count ->
       *[other] <spoken>: </spoken>{ $count }<spoken> waiting for you</spoken>
    }
ongoing = Going on now
ended-withdrawn = This device was signed out: its key has ended, or its account was erased.
ended-pupil = You were signed out. Type the code on your card to carry on.
ended-left = You have signed out.
ended-erased = Your account has been erased.
sign-in-again = Sign in again
unsaved = This browser blocks storage, so a reload or closing the tab loses your seats and rooms.
call-go = Go to it
call-alone = Your match is on.
call-started = Your match with { $names } has started.
call-running = Your match with { $names } is still going on.
reconnecting = Reconnecting…
offline = You are offline. Reconnecting…

## Rated play and the daily challenge

search-paused = Search paused
search-title = Finding an opponent
search-heading = Finding an opponent…
search-terms = The first to win three games takes the match.
search-pauses = The search pauses while this tab is hidden.
search-stop = Stop searching
search-nobody = Nobody has come yet. The search goes on, or you can race a bot, which is not rated.
search-bot = Race a bot instead
search-needs-name = A rated race against a stranger. All you need is a name.
name-first = Type a name first. Other players will see it.
streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
until-ranked =
    { $count ->
        [one] { $count } more rated match to be ranked.
       *[other] { $count } more rated matches to be ranked.
    }
rating-unchanged = No rating has changed.
play-again = Play again
see-ranking = See the ranking
rank-pending = Working out your rank…
rank-not-ready = Your rank is not ready yet.
daily-score =
    { $count ->
        [one] { $count } turn in { $time }
       *[other] { $count } turns in { $time }
    }
daily-rank = Rank { $rank } of { $total }
daily-every-day = There is a new challenge every day.
rating-pending = Working out your rating…
see-rating = See your rating
rating-number = Rating { $rating }
share-title = Digit Duel, { $day }
share = Share result
copied = Copied
share-copied = Your result was copied.
share-label = Your result
share-by-hand = Copy your result
done = Done
daily-go-today = Go to today’s challenge
daily-future = That day has not begun yet.
daily-no-day = This link names no day.
daily-start = Start
daily-about = Empty five hands in as few turns as you can. Time breaks a tie, and everyone gets the same deal.
daily-terms = One attempt, two minutes a turn, and no hints.
rank = Rank
rank-of = { $rank } of { $total }
turns = Turns
time = Time
your-moves = Your moves
daily-running = Your attempt is under way, and its clock is running.
carry-on = Carry on
daily-unranked = Your attempt ended early, so it has no rank.
# $hours and $minutes come with their units, such as "3 hours".
daily-next-hours = The next one comes in { $hours } { $minutes }.
daily-next = The next one comes in { $minutes }.
daily-nobody-yet = Nobody has finished it yet.
daily-nobody = Nobody finished it.
ranking = Ranking
finishers =
    { $count ->
        [one] { $count } finisher
       *[other] { $count } finishers
    }
day-before = The day before
day-after = The day after
player-heading = Player
chart-label = The rating went from { $start } to { $end }.
leaderboard-about = The best players with five rated matches, and one in the last 30 days.
leaderboard-empty = Nobody is ranked yet. The first place is free.
won-lost = Won–lost
rating = Rating
leaderboard-own = You are number { $rank }, with a rating of { $rating }.
leaderboard-rating = Your rating is { $rating }.

## Profiles, devices and data

your-profile = Your profile
# Above the number of matches.
count-won = Won
count-drawn = Drawn
count-lost = Lost
# Of one match.
outcome-won = Win
outcome-drawn = Draw
outcome-lost = Loss
provisional = Provisional: { $until }
profile-streak =
    { $count ->
        [one] Daily challenge: { $count } day in a row
       *[other] Daily challenge: { $count } days in a row
    }
profile-hidden = The server’s operator keeps this profile out of the rankings.
profile-no-matches = No rated matches yet.
profile-latest = Latest rated matches
profile-renamed = Your name has been changed.
name = Name
no-profile = You have no profile
no-profile-detail = A name is all it takes to have a rating and to play the daily challenge.
create-profile = Create it
your-account = Your account
no-account = If you have played before, a key from another device or a recovery file brings your account here.
enter-key = Enter a key
devices = Devices
your-data = Your data
your-data-detail = The download has all that this server keeps about you, with every move.
download-all = Download everything
delete-profile = Delete my profile
delete-profile-ask = Delete your profile?
delete-profile-detail = Your name, rating and daily ranks go for good, on every device, and a rated or daily match that you are playing is resigned. Matches with friends and bots, and your rooms, stay.
erase-all = Erase everything
erase-all-ask = Erase everything?
erase-all-detail = Every device is signed out, and your profile, your rooms and the matches that you played alone or with bots go for good. Other players keep their matches with you, but without your name.
erase-all-yes = Yes, erase everything
erase-classes-first = Delete your classes first, under My classes. That erases their pupils.
identity-damaged = This browser’s saved identity was damaged and has been reset. Its earlier seats are lost.
devices-about = There is no password. Each device holds a key, and a recovery file gets you back in if you lose them.
add-device = Add a device
save-recovery = Save a recovery file
this-device = This device
device-added = Added { $time }
device-until = Until { $time }
unnamed-device = Unnamed device
first-device = First device
recovery-file = Recovery file
recovered-device = Recovered device
sign-out = Sign out<spoken> { $name }</spoken>
sign-out-ask = Sign out { $name }?
sign-out-file = That file stops working. You can save another.
sign-out-key = Its key stops working at once, on every device that has it.
sign-out-yes = Yes, sign out
not-now = Not now
signed-out = Signed out.
sign-out-this-ask = Sign out this device?
sign-out-last = This is your only key. Without it nobody can use or erase your account again. Save a recovery file first.
sign-out-this = To come back, you need another device that is signed in, or a recovery file. With neither, your account is lost.
sign-out-others = Sign out all others
sign-out-others-ask = Sign out all others?
sign-out-others-detail = Only this device stays signed in.
sign-out-others-files = Only this device stays signed in. Your recovery files stop working too, so save a new one afterwards.
add-device-warning = Anyone who sees or photographs its key can play as you and erase your account, until you sign that device out. Make sure that nobody is watching and that your screen is not shared.
device-name = Name of the device
device-default = Phone
show-key = Show its key
key-title = Its key: keep it secret
key-qr = The key as a QR code
key-how = Scan it on the other device and copy the text. Then paste it under Profile there.
copy = Copy
key-copied = The key was copied.
key-selected = Selected: now copy it
key-hide = Hide it
enter-key-detail = On your other device, open Profile and choose “Add a device”.
key = Key
open-recovery = Open a recovery file
use-key = Use this key
key-malformed = That is neither a key nor a recovery file. A key is 46 characters long and starts with dd_. A recovery file is saved as digit-duel-recovery.txt.
key-same = This browser already uses that key.
key-ended = That key has been signed out, or its account erased.
key-unknown = Nobody has played here with that key. Check it for a mistyped letter.
switch-ask-name = Play as { $name } here?
switch-ask = Use that key here?
switch-detail = This browser gives up its present matches. Only another device or a recovery file can bring them back.
switch-detail-profile = This browser gives up the profile of { $name } and its matches. Only another device or a recovery file can bring them back.
switch-yes = Yes, switch
at-stake-rooms = If this browser’s data is cleared, you lose your rooms.
at-stake-classes = If this browser’s data is cleared, you lose your classes.
at-stake-rating = If this browser’s data is cleared, you lose your rating.
recovery-title = Digit Duel recovery file
recovery-private = Keep this file private. Whoever has it can play as you, and erase your account.
recovery-how = To use it, open { $address } and choose "{ enter-key }".
recovery-saved = The recovery file was saved.

## The operator's screen

operator = Operator
operator-about = The token is the server’s { $setting }. This page does not keep it.
operator-token = Operator’s token
operator-token-malformed = A token is 46 characters long and starts with dd_.
operator-token-wrong = That is not this server’s operator’s token.
operator-name = Start of a name
operator-find = Find users
operator-first =
    { $count ->
       *[other] These are the first { $count }.
    }
operator-found =
    { $count ->
        [one] { $count } user found.
       *[other] { $count } users found.
    }
operator-hidden = Hidden from the rankings
rename-beside = Rename<spoken> { $name }</spoken>
operator-show = Show<spoken> { $name }</spoken>
operator-hide = Hide<spoken> { $name }</spoken>
operator-export = Export<spoken> { $name }</spoken>
operator-erase = Erase<spoken> { $name }</spoken>
operator-changed = The user was changed.
new-name = New name
rename-title = Rename { $name }
operator-rename-detail = They cannot change it back.
operator-erase-ask = Erase { $name }?
operator-erase-detail = Their profile, their rooms and their name in every match go for good.
operator-erase-yes = Yes, erase
operator-erasing = Signed out, and being erased.

## Rooms: opening one, joining it, and a member's screens

room-about = Everyone joins with one code, and is paired as soon as someone is free.
room-open-it = Open the room
# The name of a room whose host has typed none.
room-default-name = Class
open-lesson = Open a lesson
lesson-about = Pupils sign in with their cards, and are paired as soon as someone is free.
lesson-open-it = Open the lesson
lesson = Lesson
set-homework = Set homework
homework-about = Each pupil plays alone, as often as they like, on any device.
homework-set-it = Set it
more-options = More options
room-name = Name of the room
room-minutes = Time to play
room-unlimited = Until I finish it
last-day = Last day
day-over = That day is over.
my-lessons = My lessons and homework
no-rooms = The rooms that you open or join will be listed here.
older-rooms = Show older rooms
members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
# A place in the standings. It stands alone on the podium, and is the $ordinal of the sentences below.
# $nth chooses among the language's forms for ordinal numbers.
ordinal =
    { $nth ->
        [one] { $nth }st
        [two] { $nth }nd
        [few] { $nth }rd
       *[other] { $nth }th
    }
homework-until = Homework, until { $day }
room-status-finished = Finished
room-status-waiting = Not started
room-status-active = Under way
room-status-locked = Locked
record-with-draws = { $wins } won, { $draws } drawn, { $losses } lost
record = { $wins } won, { $losses } lost
solo-won =
    { $count ->
        [one] You have won { $count } match.
       *[other] You have won { $count } matches.
    }
solo-none = You have won no match yet.
place-none-final = You scored no points this time.
place-none = You have no points yet. A win brings 2.
place =
    { $count ->
        [one] You are { $ordinal } of { $total }, with { $count } point.
       *[other] You are { $ordinal } of { $total }, with { $count } points.
    }
place-joint =
    { $count ->
        [one] You are joint { $ordinal } of { $total }, with { $count } point.
       *[other] You are joint { $ordinal } of { $total }, with { $count } points.
    }
place-final =
    { $count ->
        [one] You finished { $ordinal } of { $total }, with { $count } point.
       *[other] You finished { $ordinal } of { $total }, with { $count } points.
    }
place-final-joint =
    { $count ->
        [one] You finished joint { $ordinal } of { $total }, with { $count } point.
       *[other] You finished joint { $ordinal } of { $total }, with { $count } points.
    }
last-matches =
    { $count ->
        [one] { $count } match is still being played, and will count.
       *[other] { $count } matches are still being played, and will count.
    }
room-gone = This room is gone
room-gone-detail = It has been deleted, along with its matches and standings.
no-room = No room is here
no-room-detail = Check the address. A class’s room shows only to its teacher, and to pupils who have signed in.
room-barred = You cannot join this room
room-barred-removed = The host has removed you from it.
room-barred-class = It is only for the pupils of one class, who sign in with the codes on their cards.
name-taken-in-room = { $name } is taken in this room.
name-taken-advice = Add an initial, or use another name.
room-closed-advice = Ask the host to let you in, then try again.
join-named-room = Join { $room }
join-room = Join the room
join-as-host = You are its host, and can play too.
join-name-seen = Everyone in the room will see your name.
renamed = The host has changed your name to { $name }.
ok = OK
time-left = <b>{ $time }</b> left
room-clock = Room: { $time }
last-match = Last match
match-still-counts = This match still counts.
removed-from-room = The host has removed you from the room.
left-room = You have left the room.
go-to-match = Go to your match
homework-over = This homework has ended.
room-over = The room has finished.
see-podium = See the podium
see-standings = See the standings
adding-points = Adding up the points…
next-match = Next match
joined =
    { $count ->
       *[other] { $count } joined
    }
show-first =
    { $count ->
       *[other] Show only the first { $count }
    }
show-all =
    { $count ->
       *[other] Show all { $count }
    }
hosts-view = Host’s view
your-turns = Your turns
leave-room = Leave the room
leave-room-ask = Leave the room?
leave-room-detail = You lose your points, and any match that you are in.
leave-room-locked = The room is locked, so you cannot join again.
leave-room-open = You can join again with the code.
leave-yes = Yes, leave
leave-no = Stay
removed-title = You were removed
removed-may-return = If they let you back in, you can join again.
match-on-title = Your match is on
match-on-clock = Its clock is running.
match-on-carry-on = Carry on where you stopped.
homework-over-title = This homework has ended
room-over-title = The room has finished
watching-title = You are watching
watching-class = Pupils join from their home screen.
watching-room = To play, ask the host for the code.
hosting-title = You are the host
hosting-play = You can play too.
join-as-player = Join as a player
take-break = Take a break
ready-title = Ready to play?
not-started = The host has not started yet.
ready-button = I am ready
you-are-in = You are in, { $name }
first-match = Your first match begins when the host starts.
dealing = Dealing…
pairing-title = Finding your opponent
pairing-soon = Your match begins in a few seconds.
no-opponent = No opponent yet
nobody-joined = Nobody else has joined.
nobody-free = Nobody else is free.
stay-here = Stay here, and your match begins as soon as someone is ready.

## Standings and the projector

# After a name, for a screen reader.
watch-mark = : watch the match
points-figure =
    { $count ->
        [one] <spoken>, </spoken>{ $count }<spoken> point</spoken>
       *[other] <spoken>, </spoken>{ $count }<spoken> points</spoken>
    }
no-points = Nobody has scored a point.
podium = The podium
and-more =
    { $count ->
       *[other] and { $count } more
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
page-previous = Previous page
page-next = Next page
page-range = { $from }–{ $to } of { $total }
board-empty = Names appear here as people join.
board-points = A win is 2 points, and a draw 1.
board-watch = Choose a name with a dot to watch that match.
hosts-view-private = Host’s view (private)
full-screen = Full screen
start-matches = Start the matches
code-hidden = The code is shown only in the host’s browser.
projector-locked = The room is locked: only those who have joined can come back.
projector-scan = Scan your card, or type its code at this address:
projector-then = Then tap this lesson.
projector-type = Type the code at this address:
nearly-over = Nearly over
final-result = Final result
window-blocked = The browser would not open a window. Open one yourself, and choose this room under My rooms.
back-to-standings = Back to the standings
back-to-room = Back to the room

## The host's view

finish-room = Finish the room
finish-room-ask = Finish the room?
finish-room-detail = No new matches begin. Matches that are under way are played out, and count.
finish-room-yes = Yes, finish
let-back = Let removed members back in
let-back-ask = Let removed members back in?
let-back-detail = Everyone whom you have removed from this room can then join again, with no points.
let-back-yes = Yes, let them in
let-back-no = Keep them out
let-back-done = They can join again
let-back-locked = Unlock the room, and ask them to join again.
let-back-open = Ask them to join again.
delete-room = Delete the room
delete-room-ask = Delete this room?
delete-room-detail = Its standings and all its matches go too, for everyone. Download the results first if you want them.
host-only = This view is the host’s
host-only-detail = Only the host’s own devices have it. Add this one under Profile there.
host-covered = Move this window to your own screen
host-covered-detail = The host’s view names those who may need help. If the projector mirrors your screen, use your phone: add it under Profile.
host-uncover = Show the host’s view
host-title = Host of { $room }
not-joined = Not joined
download-results = Download the results
download-csv = Download as CSV
# The name of a file.
results-file = { $room } results
projector-screen = Projector’s screen
unlock-room = Unlock the room
lock-room = Lock the room
go-to-class = Go to the class
copy-join-link = Copy the link to join
play-too = Play too
needs-help = Who may need help
needs-help-nobody = Nobody so far. Choose a name below to see what they played.
results-in = All the results are in.
pupils-find-it = Pupils find it when they sign in with their cards.
struggle-wrong =
    { $count ->
       *[other] Right in { $right } of { $count } turns
    }
struggle-absent = Kept running out of time in their last match
struggle-playing = Is missing the target or running out of time, counting the match that is on
# How a member's turns went. These are put in a list.
turns-right =
    { $count ->
       *[other] { $count } right
    }
turns-wrong =
    { $count ->
       *[other] { $count } wrong
    }
turns-skipped =
    { $count ->
       *[other] { $count } skipped
    }
turns-late =
    { $count ->
       *[other] { $count } out of time
    }
# $all is that list. In $count of its turns the target could not be made.
turns-no-play =
    { $count ->
       *[other] { $all } ({ $count } with no play)
    }
roster-empty = Nobody has joined yet.
watch-beside = Watch<spoken> { $name }</spoken>
remove-member = They lose their place in the standings and any match that they are in.
remove-member-rival = They lose their place in the standings, and your match with them counts for nobody.
remove-member-barred = They cannot join again until you let them back in.
rename-member-detail = They are told of it.
save-name = Save the name
# Beside a member's name.
member-playing = Playing
member-ready = Ready
member-waiting = Waiting
member-away = Away
member-idle = Not playing
matches-won =
    { $count ->
        [one] { $count } match won
       *[other] { $count } matches won
    }
turns-link = { $name }<spoken>: their turns</spoken>
no-member = That member is not in this room.
older-turns = Show older turns
turns-title = Turns
turns-counted = In finished matches: { $counts }
turns-of = Turns of { $name }
only-missed = Only the turns that were missed
newest-first = The newest come first.
none-missed = None of these turns was missed.
no-turns = No turn has been played yet.

## A teacher's classes

new-class = A new class
class-about = Each pupil gets a card with a code, and is the same pupil on any device, week after week.
pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-name = Name of the class
make-class = Make the class and its cards
class-too-large =
    { $count ->
       *[other] This page shows classes of up to { $count }.
    }
no-class = This browser has no such class. If it is yours, add this device under Profile on one that has it.
progress = Progress
cards = Cards
rename-class = Rename the class
rename-class-detail = Its cards still work.
delete-class = Delete the class
delete-class-ask = Delete this class?
delete-class-detail = Its pupils, cards, lessons, homework and progress go for good. Download the progress first if you want it.
names = Pupils’ names
names-hint = One on each line, or columns from a spreadsheet
names-new =
    { $count ->
        [one] { $count } new pupil:
       *[other] { $count } new pupils:
    }
names-known =
    { $count ->
       *[other] Already in the class, and so left out: { $names }.
    }
names-twice = Add an initial to tell these apart: { $names }.
names-long = This is too long for a name: { $name }…
names-many =
    { $count ->
       *[other] Add at most { $count } pupils at once.
    }
names-none = Type or paste the pupils’ names.
names-adding = Adding { $number } of { $total }…
add-pupils = Add pupils
add-them = Add them
rename-pupil-detail = Their card still works.
pupil-gone = That pupil has been removed.
name-saved = The name was saved.
new-card = New card<spoken> { $name }</spoken>
new-card-ask = Make a new card for { $name }?
new-card-detail = The old card stops working, and they are signed out everywhere. Their progress stays.
new-card-yes = Yes, make a new card
new-card-no = Keep the old one
remove-pupil-detail = Their card stops working, and their name, homework and progress are erased for good.
cards-of = Cards of { $class }
cards-private = Whoever has a card can play as that pupil, so keep this screen off the projector.
card-choose = Print the card of { $name }
cards-print =
    { $count ->
        [one] Print { $count } card
       *[other] Print { $count } cards
    }
cards-none = Choose none
cards-all = Choose all
cards-make =
    { $count ->
        [one] Make { $count } missing card
       *[other] Make { $count } missing cards
    }
# On a printed card, above its code.
card-how = Scan this, or go to { $address } and type:
card-private = Keep this card to yourself.
card-qr = QR code for { $name }
progress-of = Progress of { $class }
progress-about = The share of turns that were right, in the finished matches of lessons and homework. Turns in which the target could not be made are left out.
# The name of a file.
progress-file = { $class } progress
download-workbook = Download the workbook
progress-empty = Nobody has finished a match yet.
week-of = Week of { $day }
progress-table = Progress by week
pupil-heading = Pupil
trend = Trend
week-empty = Did not play
week-right =
    { $count ->
       *[other] { $right } of { $count } right
    }
week-matches =
    { $count ->
        [one] { $count } match, { $wins } won
       *[other] { $count } matches, { $wins } won
    }
# $first and $last are percentages.
trend-label = From { $first } to { $last } right

## A pupil's screens

who-is-next = Who is next?
who-is-next-detail = Type the code on your card, or scan it with the camera.
# A button for the next child at a shared tablet.
not-me = Not { $name }?
hello = Hello, { $name }
nothing-open = No lesson or homework is open. It will show here when there is one.
race-bot = Race a bot
out-of-bounds = Not for your class
out-of-bounds-detail = With your card you can play your class’s lessons and homework, and practise.

## Scoring a deck of playing cards

deck-title = Score a deck
deck-rules = A and B take turns to flip a card, A first. A jack scores 1, a queen 2, a king 3 and an ace 4, provided that as many cards follow it and none of those is a jack, queen, king or ace.
# The server reads English names, and ranks such as 7 and Q.
deck-field = 52 cards, as names or ranks
deck-score = Score
deck-shuffle = Shuffle
deck-upload = Upload
deck-scoring = Scoring…
deck-correct-file = Correct the file in the box instead
deck-bad-file = That file is no deck, so the box keeps what you typed.
deck-tie =
    { $count ->
        [one] A tie at { $count } point each
       *[other] A tie at { $count } points each
    }
# $player is A or B.
deck-winner = Player { $player } wins, { $high } to { $low }
deck-total =
    { $count ->
        [one] Player { $player }: { $count } point
       *[other] Player { $player }: { $count } points
    }
deck-cards = The cards, in the order turned
deck-card-scores = : player { $player } scores { $points }
deck-high = The high cards
# $card is a card's name, such as "jack", which stays the same in every language.
deck-scored = Card { $position }, { $card }: { $player } scores { $points }
deck-unscored = Card { $position }, { $card }: no score
deck-none-high =
    { $count ->
        [one] The next card is not high.
       *[other] None of the next { $count } cards is high.
    }
deck-too-soon = The { $card } at { $position } comes too soon.
deck-last-card =
    { $count ->
        [one] It needs { $count } more card, but it is the last card.
       *[other] It needs { $count } more cards, but it is the last card.
    }
deck-ends =
    { $count ->
       *[other] It needs { $count } more cards, but the deck ends after { $left }.
    }

### What the API says. Each message is named for a reason of the contract, and other clients use these too.

## A verdict on an expression that could be read

# $expression is as the server read it, in ASCII. $value is text, since it may be a fraction such as -7/2.
reason-correct = { $expression } is { $value }.
reason-wrong_value = { $expression } is { $value }, not { $target }.
# The expression was only a number or a fraction.
reason-wrong_number = { $value } is not { $target }.
reason-division_by_zero = { $expression } divides by zero.
reason-zero_used = { $expression } uses a 0, which no hand holds.
# $number has two digits or more, such as 99.
reason-digits_joined = No hand holds { $number }: digits cannot be joined.
reason-digit_missing = The hand has no { $digit }.
reason-digit_overused = { $expression } uses more { $digit }s than the hand holds.
# Said when the digits must not be named.
reason-not_in_hand = That uses a digit that the hand lacks, or uses one too often.

## A verdict on an expression that could not be read

# Said when what was typed must not be shown.
reason-syntax_error = That was not an expression.
# Here and below, $symbol is what was typed at the fault, and $position counts characters from 1.
reason-needs_number_before = “{ $symbol }” at position { $position } needs a number before it.
reason-needs_number_after = “{ $symbol }” at position { $position } needs a number after it.
# Here $symbol is a number.
reason-needs_operator = { $symbol } at position { $position } needs an operator before it.
reason-operator_doubled = “{ $symbol }” at position { $position } is doubled: write it once.
reason-bracket_not_closed = “{ $symbol }” at position { $position } is never closed.
reason-bracket_not_opened = “{ $symbol }” at position { $position } has no opening bracket.
reason-bracket_mismatch = “{ $symbol }” at position { $position } does not match the bracket at position { $opened_at }.
reason-only_plus_minus = “{ $symbol }” at position { $position } is not allowed: this match has only plus and minus.
# As in 2(3), where no sign is written.
reason-would_multiply = “{ $symbol }” at position { $position } would multiply: this match has only plus and minus.
reason-no_equations = “{ $symbol }” at position { $position } is not allowed: write one expression, not steps or an equation.
reason-no_decimals = “{ $symbol }” at position { $position } is not allowed: use whole numbers, with an operator between them.
reason-no_such_operator = “{ $symbol }” at position { $position } is not allowed: there are no powers, roots, remainders or factorials.
reason-unknown_symbol = “{ $symbol }” at position { $position } is not allowed: use digits, + − { sign-times } { sign-divide } and brackets.

## A verdict on a turn with no expression

reason-blank_expression = A blank expression is a skip.
# $drawn is how many digits were added to the hand.
reason-skipped =
    { $drawn ->
        [0] Skipped and drew no digits.
        [one] Skipped and drew { $drawn } digit.
       *[other] Skipped and drew { $drawn } digits.
    }
reason-skipped_with_card = Skipped and spent the Skip card.
reason-timed_out =
    { $drawn ->
        [0] Ran out of time and drew no digits.
        [one] Ran out of time and drew { $drawn } digit.
       *[other] Ran out of time and drew { $drawn } digits.
    }
reason-timed_out_with_card = Ran out of time and spent the Skip card.

## A fault in a field

reason-required = This is needed.
reason-blank = This must not be blank.
reason-too_long =
    { $max ->
        [one] This must be at most { $max } character long, not { $length }.
       *[other] This must be at most { $max } characters long, not { $length }.
    }
reason-unprintable = This has a character that cannot be shown.
reason-out_of_range = This must be from { $min } to { $max }, not { $value }.
# $player counts from 1.
reason-same_name = This is the same name as Player { $player }.
reason-seat_count = A match needs from { $min } to { $max } players, not { $count }.
reason-no_person = At least one player must be a person.
reason-min_above_max = The lowest target, { $min }, must not be above the highest, { $max }.
reason-needs_open_hands = This cannot go with hidden hands.
reason-race_with_finish_round = A race cannot go with finishing the round, since the first empty hand wins at once.
reason-solo_needs_race = Only a race can be played alone.
reason-given_twice = This is given twice.
reason-unknown_field = The server does not know this field.
reason-invalid_value = The server cannot use this value.

## A fault in a deck

# $position counts cards from 1.
reason-not_a_card = “{ $word }” at position { $position } is not a card.
# $nearest is a card as it must be typed, such as queen. Cards are not translated.
reason-misspelt_card = “{ $word }” at position { $position } is not a card (the nearest is “{ $nearest }”).
reason-no_jokers = “{ $word }” at position { $position } is not a card (this game has no jokers).
# $unknown is how many words were not cards.
reason-card_count =
    { $unknown ->
        [0] { $cards ->
            [one] Found { $cards } card, but a deck has 52 cards.
           *[other] Found { $cards } cards, but a deck has 52 cards.
        }
       *[other] A deck has 52 cards. Cards found: { $cards }. Unknown words: { $unknown }.
    }
# $title is a line above the cards, which was passed over.
reason-card_count_after_title =
    { $cards ->
        [one] Found { $cards } card after the title “{ $title }”, but a deck has 52 cards.
       *[other] Found { $cards } cards after the title “{ $title }”, but a deck has 52 cards.
    }
# Two lists in the same order, such as “two and ace” and “5 and 3”. Each may have one item.
reason-rank_counts = Each rank must occur four times, but the count for { $ranks } is { $counts }.
# $positions lists where the ranks that occur too often are. It has five items or more.
reason-rank_counts_at = Each rank must occur four times, but the count for { $ranks } is { $counts }. Look at positions { $positions }.
reason-misnumbered_line = The line “{ $line }” should be number { $number }.
reason-extra_field = The field “{ $name }” does not belong in a deck.
# Follows the first ten of them, so $count is 11 or more.
reason-more_faults = There are { $count } mistakes like these in all.
reason-not_text = The deck is not plain text: save it as text or CSV.
reason-only_file_name = This is the name of a file, not its content.
reason-unreadable_deck = No list of cards could be read from this.

## A request that cannot be used

reason-invalid_request = Something that was filled in is not right.
reason-invalid_deck = That is not a deck of 52 cards.
reason-malformed_json = That is not valid JSON.
reason-malformed_deck = The deck is not valid JSON: it goes wrong at byte { $byte }.
# $max is in bytes.
reason-body_too_large = That is too long to send.
reason-request_timeout = That took too long to send. Try again.
reason-method_not_allowed = The server cannot do that at this address.
reason-idempotency_key_reused = That was mixed up with something sent earlier. Try again.

## Something that is not there

reason-not_found = That could not be found.
reason-no_match = There is no such match.
reason-no_lobby = No match is waiting under that code.
reason-lobby_started = The match has already started.
reason-lobby_ended = The match under that code has ended.
reason-rematch_deleted = The rematch has been deleted.
reason-no_room = There is no such room.
reason-no_open_room = No room is open under that code.
reason-room_deleted = This room has been deleted.
reason-no_group = There is no such class.
reason-wrong_sign_in_code = Nobody signs in with that code.
reason-no_such_player = There is no such player.
reason-attempt_deleted = You have had today’s attempt, and its match has been deleted.
reason-day_not_begun = That day has not begun.

## Something that the caller may not do

reason-unauthorized = The server does not know who you are.
reason-token_ended = You have been signed out.
reason-needs_lasting_token = You are signed in only for a while, so you cannot do that.
reason-not_allowed = That is not allowed here.
reason-no_public_play = This server has no rated matches, leaderboard or daily challenge.
reason-no_strangers = Your class lets you play only alone, against bots, and in its own matches.
reason-not_in_match = That is not your seat in this match.
reason-not_in_room = You are not in this room.
reason-only_for_group = This room is only for its class. Sign in first.
reason-removed = The host has removed you.
reason-not_host = Only the host may do that.
reason-host_is_playing = A host cannot cancel a room’s match in which they play.
reason-not_operator = Only this server’s operator may do that.
reason-no_user = Choose a name first.
reason-rate_limited = Too much has been sent from your network. Wait a minute, then try again.
reason-too_many_guesses = Too many wrong codes have been tried. Wait a minute, then try again.

## Something that the state of a match does not allow

reason-match_waiting = The match is still waiting for players.
reason-match_active = The match is being played.
reason-match_finished = The match has finished.
reason-cancel_first = Others are playing this match. Cancel it first.
reason-review_waits = A review shows every hand, so with hidden hands it waits for the match’s end.
reason-not_your_turn = It is not your turn.
reason-turn_of = It is { $name }’s turn.
reason-not_dealt = The next game has not been dealt yet.
reason-stale_version = The match has moved on. Look again, then play.
reason-stale_round = The match is now in game { $game }, round { $round }.
reason-already_resigned = You have already resigned.
reason-lobby_closed = The match takes no more players.
reason-name_taken = Someone here is already called “{ $name }”.
reason-too_few_players = A match needs two players, and one of them must be a person.
reason-nobody_left = Nobody is left for a rematch.
reason-no_rematch = This match has no rematch.
reason-match_in_room = A room’s match is deleted only with its room.

## Something that a room or an account does not allow

reason-room_locked = The host has locked this room.
# $max is in the hundreds.
reason-room_full = This room is full: it has { $max } members.
reason-too_many_removed = The host has removed too many members, and nobody can join until they are let back in.
reason-room_finished = The room has finished.
reason-too_many_tokens = You can be signed in at most { $max } times. Sign out somewhere first.
reason-too_many_groups = You can have at most { $max } classes. Delete one first.
reason-group_too_large = This class has over { $max } pupils, which is too many to show at once.
reason-hosts_group = Delete your classes first.

## A failure of the server

reason-internal = Something went wrong on the server.
reason-unavailable = The server cannot do that just now. Try again shortly.

## The library's own errors

reason-unreachable = The server did not answer for ten seconds, so this was given up. Check your connection.
# $status is an HTTP status, such as 502.
reason-bad_answer = The server answered with status { $status }.
